import random

import pytest
from length import length

from game.engine.fixed import ticks
from game.play import Options, Session, Setup
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.recording.verify import verify
from game.rules.scheme_files import named_schemes
from game.terrain.generator import STYLES

AFTERMATH = ticks(60)  # beyond its own clock, a turn that takes longer is not going to end
EVERY_ITEM = {"every_weapon": {"ammo": 3, "delay": 0}}
SHORT = {"match": {"points": 2, "sudden_death_round": 4}}


@pytest.mark.parametrize("seed", range(length(2, 3000)))
def test_a_bot_match_ends_and_its_recording_verifies(tmp_path, seed):
    dice, schemes = random.Random(seed), list(named_schemes())
    is_large = seed % 23 == 22  # most are small and short, or they would take all day
    teams = dice.randint(2, 8) if is_large else dice.choice((2, 2, 2, 2, 2, 3))
    levels = (1, 2, 3, 4, 5) if is_large else (1, 2, 2, 3, 3)
    players = [f"bot:{dice.choice(levels)}" for _ in range(teams)]
    players[2:] = [dice.choice(("", "+")) + player for player in players[2:]]
    options = Options(
        map=dice.choice(list(STYLES)),
        seed=50_000 + seed,
        players=tuple(players),
        worms=min(1 + seed % 8, 24 // teams) if is_large else dice.choice((1, 2)),
        scheme=schemes[seed % len(schemes)],
        changes=(EVERY_ITEM if seed % 2 else {}) | ({} if is_large else SHORT),
    )
    session = Session(Setup.load(options))
    recorder, match = session.record(RecordingFile(tmp_path / "match.siva", pytest.fail)), session.match
    longest = ticks(match.scheme.match.ready_time + match.scheme.match.turn_time) + AFTERMATH
    while not match.is_over:
        session.step()
        assert match.tick_count - match.turns.stats.tick < longest, match.turns.phase
    recorder.close()
    assert verify(read_recording(recorder.file.path)) == match.hash()
    recorder.file.path.unlink()
