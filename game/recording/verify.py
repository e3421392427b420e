"""Playing a recording's Commands again, to see whether today's rules reach the same states."""

from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.recording.reader import Recording, clock_time
from game.recording.records import rules_fingerprint


def verify(recording: Recording) -> str:
    """Returns the last hash. Raises GameError to say what is wrong."""
    if recording.damage:
        raise GameError(recording.damage)
    same_rules = recording.header.rules == rules_fingerprint()
    changed = f"The rules have changed since {recording.source} was recorded, so it cannot be verified."
    try:
        match = recording.match_at(0)
    except GameError as error:
        raise error if same_rules else GameError(f"{changed} It still plays.") from None
    step = match.step
    for stretch in recording.stretches():
        if stretch.tick:  # tick 0 is the start itself, which no Command led to
            for run, command in stretch.commands:
                for _ in range(run):
                    step(command)
        if match.hash() != stretch.hash.hex():
            where = f"second {stretch.tick // TICK_RATE} ({clock_time(stretch.tick)})"
            differs = f"{recording.source} differs from its re-simulation in {where}."
            raise GameError(
                differs if same_rules else f"{changed} It parts from today's in {where}, and still plays."
            )
    if recording.is_cut_off:
        raise GameError(
            f"{recording.source} is cut off after {clock_time(recording.ticks)}. It agrees up to there."
        )
    return match.hash()
