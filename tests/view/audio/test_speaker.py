"""Mixing, placing and streaming, down to what reaches the device."""

import subprocess
import sys
import wave

import numpy as np
import pytest

from game.rules import IDLE, Command
from game.storage.files import ASSETS

from support import arena, cast, flat, map_of, unavailable

RATE = 22_050
NAMES = {path.stem for path in (ASSETS / "sounds").glob("*.wav")}


@pytest.fixture
def speaker(window):
    from game.view.audio.speaker import Speaker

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
    from game.view.audio.music import Loop

    with wave.open(str(ASSETS / "music/menu.wav")) as file:
        twice = file.readframes(file.getnframes()) * 2
    loop, streamed = Loop("menu"), b""
    while len(streamed) < len(twice):
        streamed += loop.read(100_002)
    assert streamed.startswith(twice)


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
    from game.view.gl.canvas import Rect

    match, sounding = arena(), []
    for command in [IDLE, IDLE, *[Command(fire=True)] * 14, IDLE]:
        before = match.frame()
        match.step(command)
        speaker.play_frame(match.frame(), before, cast(), Rect(0, 0, 1280, 720))
        sounding.append(speaker.sounding)
    assert sounding[-2:] == [["charge"], ["launch"]]


def test_a_quip_is_as_long_as_its_words_in_any_script(window):
    from game.view.audio.samples import babble

    lengths = [len(babble(words)) / RATE for words in ("Ow!", "시바", "Is that all of it?", "blah " * 99)]
    assert lengths == sorted(set(lengths))
    assert lengths[-1] < 1.2


_PERFORMANCE = """
import time
from game.view.gl.canvas import Rect
from game.view.audio.speaker import Speaker
from game.view.cast import Voice

def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        speaker.update(1 / 60)
        time.sleep(1 / 60)

speaker = Speaker(1, 1)
for x in (0, 500, 1000):
    speaker.say(Voice(), "Oh", x, Rect(0, 0, 1000, 600))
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
    leans = [20 * np.log10(mix[part, 1].std() / mix[part, 0].std()) for part in (left, middle, right)]
    assert leans == pytest.approx([-10, 0, 10], abs=2)
    assert 0.3 < np.abs(mix).max() < 0.95


def test_losing_the_last_sound_device_leaves_the_game_playing_in_silence(player, monkeypatch, home):
    """As on Windows, where pyglet's voices become None and no new one can be made."""
    from pyglet.media.drivers import get_audio_driver

    screen = player.play(map_of(flat()), sivas=0, worms=1)
    player.hold("LEFT", 30)
    speaker, driver = player.app.speaker, get_audio_driver()
    voice = type(speaker.music._channel.player._audio_player)
    with monkeypatch.context() as patch:
        for method in ("set_volume", "set_pitch", "play", "delete"):
            patch.setattr(voice, method, lambda *_: None.volume)
        patch.setattr(type(driver), "create_audio_player", lambda *_: None.CreateSourceVoice)
        player.down("ENTER")
        speaker.play_music(None)
        for _ in range(90):
            player.window.guarded_frame(1 / 20)
        speaker.close()
        player.window.guarded_frame(1 / 20)
    assert (player.screen, list(home.rglob("*.log"))) == (screen, [])
    wait(speaker, 3)
    assert speaker.music._channel.has_started
