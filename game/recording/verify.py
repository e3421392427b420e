"""Playing a recording's Commands again, to see whether today's rules give what it shows."""

from msgspec import structs

from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.recording.reader import Recording, clock_time
from game.recording.recorder import checkpoint_of, end_of, stretch_of
from game.recording.records import Stretch, rules_fingerprint
from game.rules import Frame, Match


class _DiffersError(Exception):
    """Its text ends the sentence "It differs from its re-simulation in …"."""


def verify(recording: Recording, *, quick: bool = False) -> str:
    """Returns the last hash. Raises GameError to say what is wrong. `quick` checks the hashes alone."""
    if recording.damage:
        raise GameError(recording.damage)
    same_rules = recording.header.rules == rules_fingerprint()
    changed = f"The rules have changed since {recording.source} was recorded, so it cannot be verified."
    try:
        match = _check_hashes(recording) if quick else _check_all(recording)
    except GameError as error:
        raise error if same_rules else GameError(f"{changed} It still plays.") from None
    except _DiffersError as where:
        differs = f"{recording.source} differs from its re-simulation in {where}."
        raise GameError(
            differs if same_rules else f"{changed} It parts from today's in {where}, and still plays."
        ) from None
    if recording.is_cut_off:
        raise GameError(
            f"{recording.source} is cut off after {clock_time(recording.ticks)}. It agrees up to there."
        )
    return match.hash()


def _second(stretch: Stretch) -> str:
    return f"second {stretch.tick // TICK_RATE} ({clock_time(stretch.tick)})"


def _check_hashes(recording: Recording) -> Match:
    match = recording.match_at(0)
    step = match.step
    for stretch in recording.stretches():
        if stretch.tick:  # tick 0 is the start itself, which no Command led to
            for run, command in stretch.commands:
                for _ in range(run):
                    step(command)
        if match.hash() != stretch.hash.hex():
            raise _DiffersError(_second(stretch))
    return match


def _check_all(recording: Recording) -> Match:
    """Start from the header, make every record again as the recorder would, and compare."""
    header, scheme = recording.header, recording.scheme
    if (header.weapon_names, header.mission) != (
        scheme.weapon_names,
        scheme.mission.name if scheme.mission else "",
    ):
        raise _DiffersError("the names of its weapons or its mission")
    match, turn = recording.match_at_start(), 0
    for stretch in recording.stretches():
        _check_stretch(stretch, match)
        is_recorded = turn < len(recording.turns) and recording.turns[turn].tick == match.tick_count
        if is_recorded or (match.turns.is_checkpoint(match) and match.tick_count < recording.ticks):
            stored = recording.checkpoint(turn) if is_recorded else None
            if not (
                stored and match.turns.is_checkpoint(match) and stored == checkpoint_of(match, stored.primer)
            ):
                raise _DiffersError(f"the checkpoint of turn {turn + 1}")
            turn += 1
    if turn < len(recording.turns):
        raise _DiffersError(f"the checkpoint of turn {turn + 1}")
    if recording.end != (end_of(match) if match.is_over else None) and not recording.is_cut_off:
        raise _DiffersError("its result" if match.is_over else "its result: the match was not over")
    return match


def _check_stretch(stored: Stretch, match: Match) -> None:
    commands, frames = [command for run, command in stored.commands for _ in range(run)], list[Frame]()
    for tick, command in enumerate(commands, start=stored.tick):
        if match.is_over or (frames and match.turns.is_checkpoint(match)):
            raise _DiffersError(f"{_second(stored)}, which runs past the end of a turn")
        if tick:
            match.step(command)
        frames.append(match.frame())
    played = stretch_of(match, commands, frames)
    if played.hash != stored.hash:
        start = "its start, which is not the one that its seed, map, teams and scheme give"
        raise _DiffersError(_second(stored) if stored.tick else start)
    if structs.replace(played, commands=stored.commands) != stored:
        raise _DiffersError(f"what it shows of {_second(stored)}")
