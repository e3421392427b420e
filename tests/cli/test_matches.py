import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image

from game.cli import main
from game.engine import GameError
from game.recording import read_recording

from support import assert_refused, cli, flat, unavailable


def save_map(path, mask):
    Image.fromarray(np.dstack([mask * np.uint8(level) for level in (90, 60, 30, 255)])).save(path)
    return path


def test_simulate_prints_a_line_for_each_seed_in_order_and_the_same_alone():
    together = cli("simulate", "--seed", 5, "--matches", 3, "--worms", 1, "--json")
    reports = [json.loads(line) for line in together.stdout.splitlines()]
    assert [report["seed"] for report in reports] == [5, 6, 7]
    assert list(reports[0]) == ["seed", "winner", "ticks", "hash", "turns"]
    assert list(reports[0]["turns"][0]) == ["team", "weapon", "enemy_damage", "own_damage", "think_s"]
    assert reports[0]["turns"][0]["team"] == 0
    alone = cli("simulate", "--seed", 6, "--worms", 1, "--size", "800x600", PYTHONHASHSEED="9")
    assert reports[1]["hash"] in alone.stdout


def test_simulate_plays_on_a_png_and_never_imports_arcade(tmp_path):
    result = cli(
        "simulate", "--map", save_map(tmp_path / "a b.png", flat()), "--worms", 1, PYTHONPROFILEIMPORTTIME="1"
    )
    assert result.returncode == 0
    assert "numpy" in result.stderr
    assert "arcade" not in result.stderr
    assert "pyglet" not in result.stderr


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["--map", "nowhere.png"], "nowhere.png"),
        (["--teams", "bot:9,bot:1"], "bot:1 to bot:5"),
        (["--teams", "bot:1"], "2 to 8 teams"),
        (["--teams", "human,bot:1"], "Use bots"),
        (["--worms", "9"], "from 1 to 8"),
        (["--size", "big"], "1280x720"),
    ],
)
def test_a_wrong_option_says_what_is_allowed(words, told):
    assert_refused(cli("simulate", *words), told)


def test_a_broken_map_or_one_with_no_room_is_refused_before_any_window(tmp_path):
    whole = save_map(tmp_path / "small.png", flat(width=90))
    assert_refused(cli("play", "--map", whole), "small", "fewer worms")
    (cut := tmp_path / "cut.png").write_bytes(whole.read_bytes()[:90])
    assert_refused(cli("play", "--map", cut), "cut.png", "damaged")


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can have no display")
def test_no_display_says_what_to_do():
    assert_refused(cli(DISPLAY=""), "no display")


@pytest.mark.skipif(sys.platform != "linux", reason="the override is Mesa's")
def test_old_opengl_says_what_to_do(display):
    assert_refused(cli(MESA_GL_VERSION_OVERRIDE="2.1", LIBGL_ALWAYS_SOFTWARE="1"), "OpenGL 3.3")


@pytest.mark.skipif(sys.platform != "linux", reason="Xft is X11's")
def test_a_fractional_dpi_and_no_sound_device_open_a_window_without_a_word(display):
    if not shutil.which("xprop") or not shutil.which("Xvfb"):
        unavailable("this needs xvfb and xprop: install xvfb and x11-utils")
    subprocess.run(
        ["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144.0"],
        check=True,
    )
    code = "from game.scenes.launch import open_window; open_window().app.speaker.play('blast')"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    subprocess.run(["xprop", "-root", "-remove", "RESOURCE_MANAGER"], check=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_play_starts_running_and_its_recording_outlives_a_kill(display, tmp_path):
    path = tmp_path / "m.siva"
    with subprocess.Popen([sys.executable, "-m", "game", "play", "--record", path]) as game:
        try:
            for _ in range(300):
                time.sleep(0.1)
                with suppress(GameError):
                    if read_recording(path).ticks >= 60:
                        break
        finally:
            game.kill()
    assert read_recording(path).ticks >= 60
    assert cli("replay", path, "--verify").returncode == 0


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "junk").write_text("=")
    for option in ("--map", "--scheme", "--mission"):
        with pytest.raises(SystemExit, match=re.escape(str(tmp_path)) + ".junk.* is not "):
            main(["play", f"{option}=~/junk"])
