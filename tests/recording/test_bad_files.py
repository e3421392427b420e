import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import GameError
from game.play import Options, Session, Setup
from game.recording import blocks, library, read_recording, records
from game.recording.blocks import Block
from game.recording.file import RecordingFile
from game.recording.upgrades import FORMAT
from game.recording.verify import verify
from game.rules import Command

from support import cli


def rewritten(path, recording, changes):
    """A file with other blocks, and checksums that are right for them."""
    file = RecordingFile(path, pytest.fail)
    for index, block in enumerate(recording.blocks):
        file.write(changes.get(index, block))
    file.close()
    return read_recording(file.path)


def size_of(first_blocks):
    return blocks.SIGNATURE_SIZE + sum(len(blocks.frame_block(block, 0)[0]) for block in first_blocks)


@given(share=st.floats(0, 1, exclude_max=True))
def test_a_file_cut_anywhere_plays_as_far_as_it_is_whole(bot_match, tmp_path, share):
    data, whole = bot_match.read_bytes(), read_recording(bot_match)
    (path := tmp_path / "cut.siva").write_bytes(data[: int(len(data) * share)])
    if path.stat().st_size < size_of(whole.blocks[:6]):
        with pytest.raises(GameError, match=r"empty|cut off"):
            read_recording(path)
        return
    cut = read_recording(path)
    kept = size_of(whole.blocks[: len(cut.blocks) + 1])
    assert kept > path.stat().st_size
    assert (cut.damage, cut.end, cut.frame(cut.ticks)) == ("", None, whole.frame(cut.ticks))


@given(share=st.floats(0, 1, exclude_max=True), bit=st.integers(0, 7))
def test_any_flipped_bit_is_noticed_and_what_still_plays_is_right(bot_match, tmp_path, share, bit):
    data, whole = bytearray(bot_match.read_bytes()), read_recording(bot_match)
    data[int(len(data) * share)] ^= 1 << bit
    (path := tmp_path / "flipped.siva").write_bytes(data)
    with pytest.raises(GameError, match=r"flipped\.siva (is damaged|is not a|has format)"):
        verify(read_recording(path))
    if len(data) * share > size_of(whole.blocks[:6]):
        damaged = read_recording(path)
        assert damaged.blocks == whole.blocks[: len(damaged.blocks)]


def huge_claim():
    head = struct.pack("<cII", b"H", 2**32 - 1, 0)
    return blocks.signature(FORMAT.version) + head + struct.pack("<I", zlib.crc32(head))


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"", "is empty"),
        (b"GIF89a and so on", "not a Siva Siege recording"),
        (blocks.MAGIC + b"\x63\x00", "format 99, newer.*Update"),
        (huge_claim(), "cut off"),
        (
            blocks.signature(FORMAT.version)
            + blocks.frame_block(Block(b"H", records.squeeze(bytes(50 << 20))), 0)[0],
            "more than 4 MB",
        ),
    ],
    ids=["empty", "other", "newer", "long", "inflating"],
)
def test_a_bad_file_gets_a_clear_message(tmp_path, content, told):
    (path := tmp_path / "bad.siva").write_bytes(content)
    with pytest.raises(GameError, match=f"bad.siva.*{told}"):
        read_recording(path)


def test_a_map_that_claims_a_huge_size_is_refused(bot_match, tmp_path):
    recording = read_recording(bot_match)
    packed = msgspec.msgpack.decode(recording.blocks[2].payload) | {"width": 10**6, "height": 10**6}
    with pytest.raises(GameError, match="limits"):
        verify(rewritten(tmp_path / "m.siva", recording, {2: Block(b"M", msgspec.msgpack.encode(packed))}))


@pytest.mark.parametrize(("rules", "told"), [(None, r"differs.*second 6 "), ("older", "rules have changed")])
def test_verify_names_the_first_second_that_differs_or_says_the_rules_changed(
    bot_match, tmp_path, rules, told
):
    recording = read_recording(bot_match)
    place, stretch = next(
        (n, stretch) for n, stretch in enumerate(recording.stretches()) if stretch.tick >= 360
    )
    index = recording._stretch_blocks[place]
    stretch.hash = bytes(8)
    header = msgspec.structs.replace(recording.header, rules=rules or recording.header.rules)
    changes = {
        0: Block(b"H", records.squeeze(header)),
        index: Block(b"S", records.squeeze(stretch, recording.primer + recording._stretch_primers[place])),
    }
    with pytest.raises(GameError, match=told):
        verify(rewritten(tmp_path / "v.siva", recording, changes))


def test_a_killed_game_loses_under_two_seconds(tmp_path):
    code = f"""
import os, pathlib
from game.play import *
from game.recording.file import RecordingFile
session = Session(Setup.load(Options(seed=1)))
session.record(RecordingFile(pathlib.Path({str(tmp_path / "k.siva")!r}), print))
for _ in range(779): session.step()
os.kill(os.getpid(), 9)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode != 0
    recording = read_recording(tmp_path / "k.siva")
    assert recording.ticks >= 779 - 60
    assert verify(recording)


def test_a_folder_that_cannot_be_written_gives_one_notice_and_the_match_goes_on(tmp_path):
    (tmp_path / "file").touch()
    notices, session = [], Session(Setup.load(Options(seed=1)))
    recorder = session.record(RecordingFile(tmp_path / "file" / "m.siva", notices.append))
    for _ in range(200):
        session.step(Command(walk=1))
    assert len(notices) == 1
    assert recorder.recording.ticks == 180


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_disk_that_fills_gives_one_notice_and_leaves_a_whole_file(bot_match, tmp_path):
    import resource

    room = bot_match.stat().st_size - 3000
    words = [
        "simulate",
        "--seed",
        "4",
        "--teams",
        "bot:4,bot:3",
        "--worms",
        "2",
        "--record",
        tmp_path / "f.siva",
    ]
    result = subprocess.run(
        [sys.executable, "-B", "-m", "game", *words],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1
    assert result.stderr.count("not being recorded") == 1
    assert verify(read_recording(bot_match)) in result.stdout
    assert verify(read_recording(tmp_path / "f.siva"))


def test_no_recording_or_other_file_is_ever_overwritten(bot_match, tmp_path):
    paths = {RecordingFile(library.new_path(), pytest.fail).path for _ in range(3)}
    assert len(paths) == 3
    (chosen := tmp_path / "m.siva").write_bytes(bot_match.read_bytes())
    assert "m (2).siva" in cli("simulate", "--worms", 1, "--record", chosen).stderr
    assert (tmp_path / "m (2).siva").read_bytes() == bot_match.read_bytes() != chosen.read_bytes()
    (notes := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(GameError, match="not a recording"):
        RecordingFile(notes, pytest.fail, exactly=True)
    assert notes.read_text() == "mine"


@pytest.mark.parametrize("name", ["../up", "a/b", "", ".hidden", "taken"])
def test_a_rename_stays_in_its_folder_and_replaces_nothing(name):
    library.folder().mkdir(parents=True)
    for stem in ("mine", "taken"):
        Path(library.folder(), f"{stem}.siva").write_text(stem)
    with pytest.raises(GameError):
        library.rename(library.folder() / "mine.siva", name)
    assert sorted(path.read_text() for path in library.recordings()) == ["mine", "taken"]
