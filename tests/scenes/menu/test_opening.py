"""Files that are dropped on the title screen, or opened with the game."""

import shutil
import subprocess
import sys
import time

import pytest

from game.play.missions.campaign import SHIPPED
from game.play.packs import library

from support import assert_refused, cli, example_pack


def drop(player, path, page=None):
    player.open_menu(page)
    player.window.on_file_drop(0, 0, [str(path)])
    player.wait(2, 0.3)
    return type(player.screen).__name__


def test_a_recording_is_watched_a_mission_played_and_a_map_edited(player, bot_match, tmp_path):
    assert drop(player, shutil.copy(bot_match, tmp_path / "FINAL.SIVA")) == "ReplayScreen"
    assert drop(player, SHIPPED / "golf.mission.toml") == "SoloScreen"
    assert drop(player, SHIPPED / "golf.png") == "EditorScreen"
    assert player.screen.kit.document.map.soil.any()


@pytest.mark.parametrize("name", ["bad.siva", "bad.mission.toml", "bad.png"])
def test_a_bad_file_is_named_and_the_menu_stays(player, tmp_path, name):
    (tmp_path / name).write_text("=")
    assert drop(player, tmp_path / name) == "MainMenu"
    assert player.sees(name)


def test_an_open_page_is_not_left_for_it(player, bot_match):
    assert drop(player, bot_match, "setup") == "MainMenu"


def test_a_file_alone_on_the_command_line_is_opened(display, tmp_path):
    with subprocess.Popen([sys.executable, "-m", "game", example_pack(tmp_path / "moon")]) as game:
        try:
            for _ in range(300):
                time.sleep(0.1)
                if library.packs():
                    break
        finally:
            game.kill()
    assert len(library.packs()) == 1


def test_a_file_that_is_not_there_is_refused_before_a_window_opens(tmp_path):
    assert_refused(cli("open", tmp_path / "gone.siva", DISPLAY=""), "gone.siva")
