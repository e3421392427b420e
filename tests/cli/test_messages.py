"""No option is silently ignored, names ignore case, and a refusal names its real cause."""

import os
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from game.engine import GameError
from game.play import Options, Session, Setup
from game.play import simulate as simulating
from game.play.missions.campaign import find_mission
from game.rules import load_scheme
from game.terrain.formats.opening import open_map

from support import assert_refused, cli, flat

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and /proc")


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("replay R --info --from 3", "--from goes with"),
        ("replay R --verify --size 800x600", "--size goes with"),
        ("replay R --force", "--force goes with --export"),
        ("replay R --info --quick", "--quick goes with --verify"),
        ("replay R --from 9999", "past the end"),
        ("replay R --export a.gif --fps 60", "from 1 to 50"),
        ("play --mission golf --worms 4", "--worms does not go with a mission"),
        ("simulate --map island --air white", "Leave out --air"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(bot_match, words, told):
    assert_refused(cli(*(bot_match if word == "R" else word for word in words.split())), told)


def test_simulate_says_that_a_windows_option_has_no_effect():
    result = cli("simulate", "--worms", 1, "--size", "800x600")
    assert (result.returncode, "--size has no effect" in result.stderr) == (0, True)


@pytest.mark.parametrize(("suffix", "fps"), [("webp", 60), ("gif", 30)])
def test_a_clip_has_the_size_and_the_rate_that_were_asked_for(display, bot_match, tmp_path, suffix, fps):
    path = tmp_path / f"a.{suffix}"
    cli("replay", bot_match, "--export", path, "--size", "480x300", "--fps", fps, "--from", 1, "--to", 1.5)
    with Image.open(path) as clip:
        length = 0
        for index in range(clip.n_frames):
            clip.seek(index)
            clip.load()
            length += clip.info["duration"]
        assert (clip.size, clip.n_frames, length) == ((480, 300), fps // 2, 500)


def test_a_misspelt_look_or_sound_plays_and_is_told_of_with_the_nearest_names(tmp_path):
    (path := tmp_path / "s.toml").write_text('[weapons.bazooka]\nlook = "grenad"\nsound = "lanch"')
    result = cli("simulate", "--worms", 1, "--scheme", path)
    assert result.returncode == 0
    assert ("nearest are grenade" in result.stderr, "nearest are launch" in result.stderr) == (True, True)
    assert not cli("weapons").stderr


def test_names_in_files_ignore_case(tmp_path):
    Image.fromarray(flat()).save(tmp_path / "hill.png")
    (tmp_path / "hill.toml").write_text(
        'theme = "SNOW"\nedges = "Walled"\nobjects = [{ kind = "Mine", x = 9, y = 9 }]'
    )
    layout = Setup.load(Options(), open_map(tmp_path / "hill.png").map).map.layout
    assert (layout.theme, layout.edges, layout.objects[0].kind) == ("snow", "walled", "mine")
    (path := tmp_path / "s.toml").write_text(
        '[match]\nmap = "Cavern"\nsudden_death = "POISON"\n[sivas]\npack = ["Kuro"]\n[weapons.Bazooka]\n'
        'ammo = "Unlimited"\nsound = "Rifle"\n'
        'effects = [{ type = "Fragments", weapon = "BOMBLET", count = 1, speed = 9 }]'
    )
    scheme = Setup.load(Options(scheme=str(path))).scheme
    assert (scheme.match.sudden_death, scheme.sivas.pack) == ("poison", ("kuro",))
    assert (scheme.weapons["bazooka"].sound, scheme.weapons["bazooka"].effects[0].weapon) == (
        "rifle",
        "bomblet",
    )
    for name in ("ISLAND", "Hill.PNG"):
        (path := tmp_path / "m.mission.toml").write_text(
            f'name = "M"\nmap = "{name}"\nscheme = "PRO"\ngoals = [{{ type = "Defeat", say = "Win" }}]\n'
            'teams = [{ weapons = { Grenade = 2 } }, { player = "Bot:1" }]'
        )
        assert Session(find_mission(str(path)).set_up(seed=1)).match.turns.inventory.ammo["grenade"] == 2


MANY_WEAPONS = "".join(f'[weapons.w{n}]\nname = "W"\naim = "use"\n' for n in range(300))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (MANY_WEAPONS, "`weapons` has 33\\d entries, and must have at most"),
        ("x = 1", "sivas, about, only, every_weapon.$"),
    ],
    ids=["many", "key"],
)
def test_a_scheme_is_refused_for_its_real_fault(tmp_path, text, told):
    (path := tmp_path / "s.toml").write_text(text)
    with pytest.raises(GameError, match=told):
        load_scheme(str(path))


def test_a_zip_is_not_called_text_in_the_wrong_encoding(tmp_path):
    with zipfile.ZipFile(tmp_path / "s.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("s.toml", "about = 'x'")
    with pytest.raises(GameError, match="not a text file"):
        load_scheme(str(tmp_path / "s.zip"))


@linux_only
def test_a_full_disk_is_named_and_fails_the_command():
    result = cli("simulate", "--worms", 1, "--record", "/dev/full")
    assert_refused(result, "No space left")
    assert "win" in result.stdout or "draw" in result.stdout
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "game", "weapons"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert result.stderr == "siva-siege: The output could not be written: No space left on device.\n"


@linux_only
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_simulation_ends_with_all_its_workers_and_no_traceback(tmp_path, how):
    (endless := tmp_path / "s.toml").write_text("[match]\nsudden_death_round = 1000\nsettle_time = 600")
    words = [
        "simulate",
        "--matches",
        "50",
        "--teams",
        "dummy,dummy",
        "--scheme",
        endless,
        "--record",
        tmp_path / "m.siva",
    ]
    command = subprocess.Popen(
        [sys.executable, "-m", "game", *words], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    try:
        while not list(tmp_path.glob("*.siva")) and command.poll() is None:
            time.sleep(0.05)
        command.send_signal(how)
        assert command.communicate(timeout=20)[1] == ""  # it returns only once no worker holds the pipe
    finally:
        with suppress(ProcessLookupError):
            os.killpg(command.pid, signal.SIGKILL)


def test_simulate_asks_for_no_more_workers_than_windows_allows(monkeypatch):
    def pool(workers, **_):
        raise GameError(f"{workers} workers")

    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(simulating, "ProcessPoolExecutor", pool)
    with pytest.raises(GameError, match="61 workers"):
        next(simulating.simulate_all([Options()] * 200))
