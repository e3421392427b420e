"""These play every weapon of the scheme at random, so a new weapon or actor is covered as it is added."""

import random
import typing
import zlib
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

from game.play import Options, Session, Setup
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.recording.upgrades import FORMAT
from game.recording.verify import verify
from game.rules import Command, Match
from game.rules.actors.body import Body
from game.rules.match import AnyActor

from support import SCHEME, flat, map_of, mashing, recorded, scheme_with


def land_hash(land):
    return zlib.crc32(land.solid.tobytes())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    session = Session(Setup.load(Options(seed=11, players=("human",) * 4, worms=8, sivas=14)))
    recorder = session.record(RecordingFile(tmp_path_factory.mktemp("mash") / "m.siva", pytest.fail))
    frames, commands, lands = [session.frame], [None], {0: land_hash(session.match.land)}
    source = mashing(3)
    while session.match.turns.turn <= 2 * len(SCHEME.weapons) and not session.match.is_over:
        commands.append(next(source))
        session.step(commands[-1])
        frames.append(session.frame)
        if session.frame.edits:
            lands[session.frame.tick] = land_hash(session.match.land)
    recorder.close()
    return SimpleNamespace(
        path=recorder.file.path, frames=frames, commands=commands, lands=lands, match=session.match
    )


def test_every_kind_of_actor_can_be_saved():
    def leaves(kind):
        own = [kind] if kind.__struct_config__.tag != kind.__name__ else []
        return own + [leaf for child in kind.__subclasses__() for leaf in leaves(child)]

    assert set(leaves(Body)) == {typing.get_origin(kind) or kind for kind in typing.get_args(AnyActor)}


def test_any_tick_gives_the_same_frame_and_land_without_the_rules(played, monkeypatch):
    monkeypatch.setattr(Match, "step", lambda *_: pytest.fail("the rules ran"))
    recording, dice = read_recording(played.path), random.Random(0)
    assert recording.ticks == len(played.frames) - 1
    assert [recording.frame(tick) for tick in range(recording.ticks, -1, -1)] == played.frames[::-1]
    assert len(played.lands) > 5
    for edited in dice.sample(sorted(played.lands), 6):
        for tick in (edited, max(edited - 1, 0)):
            assert (
                land_hash(recording.land_at(tick)) == played.lands[max(t for t in played.lands if t <= tick)]
            )


def test_every_checkpoint_carries_on_to_the_next(played):
    recording = read_recording(played.path)
    for turn, following in enumerate(recording.turns[1:]):
        match = recording.match_at(turn)
        for command in played.commands[match.tick_count + 1 : following.tick + 1]:
            match.step(command)
        assert match.frame() == played.frames[following.tick]
        assert match.hash() == recording.match_at(turn + 1).hash()


def test_it_verifies(played):
    assert verify(read_recording(played.path)) == played.match.hash()


@pytest.mark.parametrize("turn", [0, 3, -1])
def test_a_resumed_bot_match_ends_as_one_never_interrupted_and_its_recording_is_whole(
    bot_match, tmp_path, turn
):
    original = read_recording(bot_match)
    session = Session.resume(original, turn % len(original.turns))
    recorder = session.record(RecordingFile(tmp_path / "again.siva", pytest.fail))
    while not session.match.is_over:
        session.step()
    recorder.close()
    again = read_recording(tmp_path / "again.siva")
    assert session.match.hash() == verify(original) == verify(again)
    assert again.blocks[1:] == original.blocks[1:]
    assert session.match.history == [turn.stats for turn in original.turns]


def test_an_older_scheme_takes_todays_values_for_what_it_lacks_and_gains_no_weapons(bot_match):
    recording = read_recording(bot_match)
    del recording.header.scheme["match"]["flood"], recording.header.scheme["weapons"]["dynamite"]
    recording.header.scheme["match"]["turn_time"] = 7
    assert recording.scheme.match == msgspec.structs.replace(SCHEME.match, turn_time=7)
    assert "dynamite" not in recording.scheme.weapons


def test_a_default_match_takes_under_40_kb_a_minute(tmp_path):
    path = recorded(tmp_path / "m.siva", worms=4)
    recording = read_recording(path)
    beside_the_map = path.stat().st_size - len(recording.blocks[2].payload)
    assert beside_the_map / (recording.ticks / 3600) < 40_000


def test_a_scheme_that_makes_thousands_of_edits_a_second_is_recorded(tmp_path):
    swarm = [{"type": "fragments", "weapon": "driller", "count": 64, "speed": 150}] * 3
    scheme = scheme_with(weapons={"mortar": {"effects": swarm}, "driller": {"effects": []}})
    setup = Setup.load(Options(seed=1, players=("human",) * 2, sivas=0), map_of(flat(height=900)))
    session = Session(Setup(setup.map, scheme, setup.lineup))
    recorder = session.record(RecordingFile(tmp_path / "m.siva", pytest.fail))
    for command in [Command(weapon="mortar", aim=-100), Command(fire=True), *[Command()] * 150]:
        session.step(command)
    recorder.close()
    assert len(recorder.recording.edits) > 2000
    assert verify(read_recording(tmp_path / "m.siva")) == session.match.hash()


ENDINGS = {
    1: ("Reds win", [("Noodle", 73), ("Mochi", 50)], 374783),
    2: ("Reds win", [("Noodle", 67), ("Mochi", 100)], 565172),
}


def test_a_recording_of_each_released_format_still_plays_seeks_and_can_be_taken_over():
    """Never replace these files: they stand for what players have stored."""
    for version in range(1, FORMAT.version + 1):
        recording = read_recording(Path(__file__).parents[1] / "released" / f"format-{version}.siva")
        assert (recording.version, recording.damage) == (version, "")
        frames = [recording.frame(tick) for tick in range(recording.ticks, -1, -1)]
        survivors = [(thing.look, thing.health) for thing in frames[0].things if thing.kind == "worm"]
        land = int(recording.land_at(recording.ticks).solid.sum())
        assert (recording.result, survivors, land) == ENDINGS[version]
        session = Session.resume(
            recording, len(recording.turns) // 2, ["bot:5"] * len(recording.header.lineup.teams)
        )
        while not session.match.is_over:
            session.step()
        assert session.match.history[0] == recording.turns[0].stats
