"""Files that are whole, and lie or ask too much. Each is forged afresh, under today's rules."""

import io

import msgspec
import pytest
from msgspec import structs
from PIL import Image

from game.engine import GameError
from game.play import Options, Session, Setup
from game.play.simulate import simulate
from game.recording import limits, read_recording, records
from game.recording.blocks import Block
from game.recording.file import RecordingFile
from game.recording.tracks import encode_tracks
from game.recording.verify import verify
from game.rules import Event, Thing
from game.terrain import Edit

from support import assert_refused, cli, flat, map_of


@pytest.fixture
def honest(bot_match):
    return read_recording(bot_match)


@pytest.fixture
def written(tmp_path):
    def write(blocks):
        file = RecordingFile(tmp_path / "forged.siva", pytest.fail)
        for block in blocks:
            file.write(block)
        file.close()
        return file.path

    return write


def with_block(recording, index, block):
    return [*recording.blocks[:index], block, *recording.blocks[index + 1 :]]


def with_header(recording, **changes):
    return with_block(
        recording, 0, Block(b"H", records.squeeze(structs.replace(recording.header, **changes)))
    )


def with_end(recording, count, **changes):
    end = structs.replace(recording.end, **changes)
    return [*recording.blocks[:count], Block(b"E", records.squeeze(end, recording.primer))]


def with_checkpoint(recording, **changes):
    forged = records.squeeze(structs.replace(recording.checkpoint(1), **changes), recording.primer)
    return with_block(recording, recording.turns[1].block, Block(b"C", forged))


def with_stretch(recording, **changes):
    forged = structs.replace(recording._stretch(2), **changes)
    block = Block(b"S", records.squeeze(forged, recording.primer + recording._stretch_primers[2]))
    return with_block(recording, recording._stretch_blocks[2], block)


def healthier(recording):
    state = msgspec.msgpack.decode(recording.checkpoint(1).snapshot)
    state["actors"][0]["health"] += 50
    return msgspec.msgpack.encode(state)


def tracks_with(recording, things):
    stretch = recording._stretch(2)
    frames = map(recording.frame, range(stretch.tick, stretch.tick + stretch.length))
    return encode_tracks([structs.replace(frame, things=things(frame.things)) for frame in frames])


LIES = {
    "winner": (lambda r: with_end(r, -1, winner=1 - r.end.winner), "its result"),
    "stars": (lambda r: with_end(r, -1, stars=3), "its result"),
    "early win": (lambda r: with_end(r, r.turns[1].block - 1), "the match was not over"),
    "seed": (lambda r: with_header(r, lineup=structs.replace(r.header.lineup, seed=999)), "its start"),
    "Sivas": (lambda r: with_header(r, lineup=structs.replace(r.header.lineup, sivas=1)), "its start"),
    "mission": (lambda r: with_header(r, mission="The boss"), "its mission"),
    "health": (lambda r: with_checkpoint(r, snapshot=healthier(r)), "the checkpoint of turn 2"),
    "damage": (
        lambda r: with_checkpoint(r, last_turn=structs.replace(r.turns[0].stats, enemy_damage=999)),
        "the checkpoint of turn 2",
    ),
    "frames": (
        lambda r: with_stretch(r, tracks=tracks_with(r, lambda all: all[1:])),
        "what it shows of second 1 ",
    ),
    "event": (lambda r: with_stretch(r, events=[(0, Event("death"))]), "what it shows of second 1 "),
    "crater": (lambda r: with_stretch(r, edits=[(0, Edit(9, 9, 9))]), "what it shows of second 1 "),
}


@pytest.mark.parametrize(("forge", "reason"), LIES.values(), ids=LIES)
def test_verify_names_each_lie_that_the_hashes_alone_would_pass(honest, written, forge, reason):
    forged = read_recording(written(forge(honest)))
    assert verify(forged, quick=True)
    with pytest.raises(GameError, match=f"differs.*{reason}"):
        verify(forged)


def test_a_quick_check_says_that_it_is_one(honest, written):
    path = written(LIES["winner"][0](honest))
    assert "the hashes alone" in cli("replay", path, "--verify", "--quick").stdout
    assert_refused(cli("replay", path, "--verify"), "its result")


def big_thumbnail(recording):
    Image.new("1", (8000, 8000)).save(picture := io.BytesIO(), "PNG")
    return with_block(recording, 1, Block(b"T", picture.getvalue()))


BOMBS = {
    "edits": (
        lambda r: with_stretch(r, edits=[(0, Edit(800, 500, 500, "girder", 500, 45))] * 100),
        "more land",
    ),
    "things": (lambda r: with_stretch(r, tracks=tracks_with(r, lambda _: MANY)), "more things"),
    "thumbnail": (big_thumbnail, "its thumbnail is 8000×8000"),
}
MANY = tuple(Thing(number, "worm") for number in range(4000))


@pytest.mark.parametrize(("forge", "reason"), BOMBS.values(), ids=BOMBS)
def test_a_small_file_that_asks_for_a_great_deal_is_refused(honest, written, forge, reason):
    with pytest.raises(GameError, match=reason):
        verify(read_recording(written(forge(honest))), quick=True)


def test_a_strangers_escape_codes_never_reach_the_terminal(honest, written, tmp_path):
    path = written(with_header(honest, mission="\x1b[2J\x9b1m\nResult:  Blues win"))
    (scheme := tmp_path / "s.toml").write_text('"\\u001b[31m\\u0007" = 1')
    runs = (
        cli("replay", path, "--info"),
        cli("replay", path, "--info", "--json"),
        cli("weapons", "--scheme", scheme),
    )
    for result in runs:
        assert all(line.isprintable() for line in (result.stdout + result.stderr).split("\n"))
    assert runs[0].stdout.count("\nResult:") == 1
    assert msgspec.json.decode(runs[1].stdout)["mission"].startswith("\x1b[2J\x9b")


def test_a_match_that_passes_a_limit_of_the_format_plays_on_and_leaves_a_whole_file(tmp_path, monkeypatch):
    options = Options(seed=4, players=("bot:4", "bot:3"), worms=1)
    monkeypatch.setattr(limits, "LONGEST_MATCH", 300)
    report, (notice,), is_unrecorded = simulate(options, tmp_path / "m.siva")
    assert (report.hash, is_unrecorded) == (simulate(options).report.hash, True)
    assert "24 hours" in notice
    assert verify(read_recording(tmp_path / "m.siva"))


def test_a_recording_that_was_taken_over_verifies(honest, tmp_path):
    session = Session.resume(honest, 1, ["bot:1", "dummy"])
    recorder = session.record(RecordingFile(tmp_path / "m.siva", pytest.fail))
    for _ in range(200):
        session.step()
    recorder.close()
    assert verify(read_recording(tmp_path / "m.siva")) == session.match.hash()


def test_the_hash_knows_the_rock_the_walls_and_the_scheme():
    maps = map_of(flat()), map_of(flat(), rock=flat()), map_of(flat(), edges="walled")
    setups = [Setup.load(Options(seed=1, sivas=0), battlefield) for battlefield in maps]
    setups.append(Setup.load(Options(seed=1, sivas=0, changes={"physics": {"gravity": 601}}), maps[0]))
    assert len({Session(setup).match.hash() for setup in setups}) == 4
