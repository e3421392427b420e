"""The sounds and the music are clean and are what their sources build, and every action has a sound."""

import ast
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from game.rules import IDLE, Command, Phase
from game.rules.objects import Mine

from support import SCHEME, arena, run, scheme_with, unavailable

ROOT = Path(__file__).resolve().parents[2]
RATE = 22_050
SOUNDS = sorted((ROOT / "assets/sounds").glob("*.wav"))
PIECES = sorted((ROOT / "assets/music").glob("*.wav"))
NAMES = {path.stem for path in SOUNDS}


def read(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def decibels(level):
    return 20 * np.log10(level)


def share_between(samples, low, high):
    power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


# The files


def test_every_sound_is_audible_has_headroom_and_neither_clicks_nor_grates():
    assert SOUNDS
    for path in SOUNDS:
        samples = read(path)
        assert -30 < decibels(np.abs(samples).max()) < -3, path.name
        assert abs(samples.mean()) < 0.0001, path.name
        assert samples[0] == samples[-1] == 0, path.name
        assert np.abs(samples[-20:]).max() < 0.01, path.name
        assert share_between(samples, 2000, 5000) < 0.25, path.name


@pytest.mark.parametrize("piece", ["menu", "match"])
def test_a_piece_is_long_soft_and_even_and_has_no_seam(piece):
    samples = read(ROOT / f"assets/music/{piece}.wav")
    assert len(samples) >= 60 * RATE
    assert np.abs(samples).max() < 0.5  # the speaker keeps this much room for it
    assert abs(samples.mean()) < 0.0001
    assert share_between(samples, 2000, 5000) < 0.02
    levels = [decibels(stretch.std()) for stretch in np.array_split(samples, 16)]
    assert max(levels) - min(levels) < 6
    # A click is a sharp bend in the wave, so the join must bend no more than what leads up to it.
    bends = np.abs(np.diff(np.concatenate([samples[-2000:], samples[:2]]), 2))
    assert bends[-2:].max() <= bends[:-2].max()


def test_the_music_is_under_8_mb():
    assert 0 < sum(path.stat().st_size for path in PIECES) < 8_000_000


@pytest.mark.parametrize(("builder", "paths"), [("build_sounds.py", SOUNDS), ("build_music.py", PIECES)])
def test_a_rebuild_makes_the_same_files(tmp_path, builder, paths):
    subprocess.run([sys.executable, ROOT / "tools" / builder, "--out", tmp_path], check=True)
    assert sorted(path.name for path in tmp_path.glob("*.wav")) == [path.name for path in paths]
    for path in paths:
        assert np.abs(read(tmp_path / path.name) - read(path)).max() < 0.001, path.name


# A sound for every action


def first_arguments(folder, *callees):
    """The strings that the source passes first to functions of these names, on either side of an `if`."""

    def strings(node):
        if isinstance(node, ast.IfExp):
            return strings(node.body) | strings(node.orelse)
        return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()

    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).endswith(callees):
                found |= strings(node.args[0])
    return found


@pytest.fixture
def cues(window):
    from game.view import cues

    return cues


def test_every_kind_of_event_and_every_weapon_has_a_sound(cues):
    emitted = first_arguments("game/rules", ".tell", "Event")
    assert emitted > {"blast", "splash", "over"}
    assert emitted - {*cues.EVENTS, *cues.BY_WEAPON} == set()
    assert {*cues.EVENTS.values(), *(weapon.sound for weapon in SCHEME.weapons.values())} - NAMES == set()


def test_every_sound_that_a_screen_or_a_cue_names_exists():
    named = first_arguments("game", "speaker.play", ".sound", "Cue")
    assert named > {"click", "select", "charge"}
    assert named - NAMES == set()


def heard(cues, match, *commands):
    """Play a tick for each command."""
    frame, sounds = match.frame(), []
    for command in commands:
        match.step(command)
        before, frame = frame, match.frame()
        sounds += [cue.sound for cue in cues.cues(frame, before)]
    return sounds


FIRE = [IDLE, IDLE, *[Command(fire=True)] * 14, IDLE]


@pytest.mark.parametrize("key", SCHEME.arsenal)
def test_using_a_weapon_or_a_tool_is_heard(cues, key):
    match, weapon = arena(worms=((200, 500), (1400,))), SCHEME.weapons[key]
    run(match, 2, Command(weapon=key, aim=-450 if key == "rope" else 450))
    leap = [Command(jump=True), *[IDLE] * 20] if key == "parachute" else []
    assert weapon.sound in heard(cues, match, *leap, Command(target=(330, 250)), *FIRE)


@pytest.mark.parametrize(
    ("sound", "commands"),
    [
        ("step", [Command(walk=1)] * 40),
        ("equip", [Command(weapon="grenade")]),
        ("click", [Command(weapon="grenade"), Command(fuse=5)]),
        ("aim", [Command(aim=10 * tick) for tick in range(8)]),
        ("mark", [Command(weapon="homing"), Command(target=(900, 300))]),
        ("charge", FIRE),
        ("tick", [Command(weapon="grenade"), *FIRE, *[IDLE] * 70]),
        ("stow", [Command(weapon="jetpack"), *FIRE, *FIRE]),
    ],
)
def test_what_makes_no_event_is_heard_too(cues, sound, commands):
    match = arena()
    assert heard(cues, match, *[IDLE] * 60) == []
    assert sound in heard(cues, match, *commands)


def test_the_last_seconds_tick_and_then_time_runs_out_and_a_crate_floats_down(cues):
    match = arena(scheme=scheme_with(match={"turn_time": 7}, crate={"chance": 100}))
    sounds = heard(cues, match, Command(ready=True), *[IDLE] * 600)
    assert match.mode.phase is Phase.READY
    assert sounds == [*["tick"] * 5, "timeout", "turn", "chute"]


def test_a_mine_beeps_until_it_goes_off(cues):
    sounds = heard(cues, arena(things=[Mine(x=260)]), *[Command(walk=1)] * 300)
    assert sounds[: sounds.index("blast")].count("beep") > 2


# The speaker


@pytest.fixture
def speaker(window):
    from game.view.sound import Speaker

    speaker = Speaker(1, 1)
    yield speaker
    speaker.close()


def wait(speaker, seconds):
    for _ in range(round(seconds * 60)):
        speaker.update(1 / 60)


def test_one_piece_fades_out_before_the_next_begins_and_none_plays_at_no_volume(speaker):
    speaker.play_music("menu")
    wait(speaker, 2)
    speaker.play_music("match")
    wait(speaker, 0.3)
    assert speaker.music.playing == "menu"
    wait(speaker, 1)
    assert speaker.music.playing == "match"
    for speaker.music_volume, playing in ((0, None), (0.5, "match")):
        wait(speaker, 1)
        assert speaker.music.playing == playing


def test_the_stream_of_a_piece_goes_round_without_losing_a_sample(window):
    from game.view.music import Loop

    loop, piece, streamed = Loop("menu"), read(ROOT / "assets/music/menu.wav"), b""
    while len(streamed) < 4 * len(piece):
        streamed += loop.read(100_002)
    assert np.array_equal(np.frombuffer(streamed, "<i2")[: 2 * len(piece)] / 32768, np.tile(piece, 2))


def test_a_crowd_of_sounds_is_thinned_and_an_unknown_one_is_ignored(speaker):
    speaker.play("../music/menu")
    assert speaker.sounding == []
    for name in sorted(NAMES):
        speaker.play(name)
    assert 10 < len(speaker.sounding) <= 24
    speaker.stop()
    assert speaker.sounding == []


def test_closing_leaves_nothing_for_pyglets_thread_to_play(speaker):
    import pyglet.media

    playing = pyglet.media.get_audio_driver().worker.players
    others = set(playing)
    speaker.play("siren")
    speaker.play_music("menu")
    wait(speaker, 0.1)
    assert len(playing - others) == 2
    speaker.close()
    assert playing <= others


def test_the_charge_stops_when_the_shot_leaves(speaker):
    from game.view.canvas import Rect

    match, sounding = arena(), []
    for command in FIRE:
        before = match.frame()
        match.step(command)
        speaker.play_frame(match.frame(), before, Rect(0, 0, 1280, 720))
        sounding.append(speaker.sounding)
    assert sounding[-2:] == [["charge"], ["launch"]]


def test_a_quip_is_as_long_as_its_words_in_any_script(window):
    from game.view.samples import babble

    lengths = [len(babble(words)) / RATE for words in ("Ow!", "시바", "Is that all of it?", "blah " * 99)]
    assert lengths == sorted(set(lengths))
    assert lengths[-1] < 1.2


_PERFORMANCE = """
import time
from game.view.canvas import Rect
from game.view.sound import Speaker

def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        speaker.update(1 / 60)
        time.sleep(1 / 60)

speaker = Speaker(1, 1)
for x in (0, 500, 1000):
    speaker.say(0, "Oh", x, Rect(0, 0, 1000, 600))
    wait(0.7)
speaker.play_music("menu")
wait(1.2)
for link in range(20):
    for name in ("blast", "boom", "pop", "ouch"):
        speaker.play(name, pan=1)
    wait(0.05)
"""


def test_what_reaches_the_device_is_placed_and_twenty_blasts_over_music_do_not_clip(
    display, tmp_path, monkeypatch
):
    """OpenAL Soft writes its mix to a file, in floats and with its limiter off, so nothing hides a peak."""
    output, settings = tmp_path / "mix.wav", tmp_path / "alsoft.conf"
    general = "drivers=wave\nchannels=stereo\nsample-type=float32\nfrequency=44100\noutput-limiter=false"
    settings.write_text(f"[general]\n{general}\n[wave]\nfile={output}\n")
    monkeypatch.setenv("ALSOFT_CONF", str(settings))
    monkeypatch.delenv("ALSOFT_DRIVERS", raising=False)
    subprocess.run([sys.executable, "-c", _PERFORMANCE], check=True)
    if not output.exists():
        unavailable("this needs OpenAL Soft: install libopenal1")
    mix = np.frombuffer(output.read_bytes().partition(b"data")[2][4:], "<f4").reshape(-1, 2)
    sounding = np.flatnonzero(np.abs(mix).max(axis=1) > 1e-4)
    left, middle, right, *_ = np.split(sounding, np.flatnonzero(np.diff(sounding) > 4410) + 1)
    leans = [decibels(mix[part, 1].std() / mix[part, 0].std()) for part in (left, middle, right)]
    assert leans == pytest.approx([-10, 0, 10], abs=2)
    assert 0.3 < np.abs(mix).max() < 0.95
