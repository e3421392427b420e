"""Continue, with a second copy of the game, a full disk or a data folder that has moved."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from game.engine import GameError
from game.play import Options, Session, Setup
from game.recording import library
from game.recording.file import RecordingFile
from game.storage.files import ASSETS


def play_until(turn):
    session = Session(Setup.load(Options(seed=1, players=("dummy", "dummy"), sivas=0)))
    recorder = session.record(RecordingFile(library.new_path(), pytest.fail))
    library.remember(recorder.file.path)
    while session.match.turns.turn < turn:
        session.step()
    return recorder


@contextmanager
def disk_with_room_for(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_recording_that_is_being_written_is_neither_offered_nor_moved():
    recorder = play_until(2)
    path, ask = recorder.file.path, "from game.recording import library; print(library.unfinished())"
    second_copy = subprocess.run([sys.executable, "-c", ask], capture_output=True, text=True, check=True)
    assert second_copy.stdout == "None\n"
    for meddle in (
        library.delete,
        lambda path: library.rename(path, "x"),
        lambda path: RecordingFile(path, print, exactly=True),
    ):
        with pytest.raises(GameError, match="still being recorded"):
            meddle(path)
    recorder.close()
    assert library.unfinished()[0] == path
    assert list(library.folder().iterdir()) == [path]


def test_continuing_on_a_full_disk_leaves_the_match_at_its_last_turn(player):
    recorder = play_until(21)
    recorder.close()
    player.open_menu()
    with disk_with_room_for(recorder.file.path.stat().st_size - 2000):
        player.choose("continue")
    assert player.sees("not being recorded")
    player.open_menu()
    assert (len(library.unfinished()[1].turns), library.recordings()) == (21, [recorder.file.path])


def test_a_humans_match_is_not_offered_from_half_a_copy(player):
    from game.scenes.match.screen import MatchScreen

    recorder = play_until(21)
    recorder.close()
    taken_over = Session.resume(recorder.recording, 20, ["human", "dummy"])
    with disk_with_room_for(recorder.file.path.stat().st_size - 2000):
        player.open(MatchScreen(player.app, taken_over))
    player.open_menu()
    assert len(library.unfinished()[1].turns) == 21


def test_continue_works_after_the_data_folder_has_moved(home, tmp_path, monkeypatch):
    play_until(3).close()
    shutil.move(home, tmp_path / "elsewhere")
    monkeypatch.setitem(os.environ, "SIVA_SIEGE_HOME", str(tmp_path / "elsewhere"))
    assert len(library.unfinished()[1].turns) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems hold only Unicode names")
def test_a_scheme_and_a_map_whose_names_are_not_utf8_can_be_chosen_and_played(player, home):
    name = os.fsdecode("시바".encode("cp949"))
    for folder in ("schemes", "maps"):
        (home / folder).mkdir(parents=True)
    (home / "schemes" / f"{name}.toml").write_text("[worm]\nhealth = 77")
    shutil.copy(ASSETS / "maps" / "cake.png", home / "maps" / f"{name}.png")
    player.open_menu("setup")
    for row in ("map", "scheme"):
        player.go_to(row)
        player.tap("LEFT")
    player.choose("start")
    assert player.screen.view.frame.worm(1).health == 77
