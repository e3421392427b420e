"""The sounds and the music are clean and are what their sources build."""

import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
RATE = 22_050
SOUNDS = sorted((ROOT / "assets/sounds").glob("*.wav"))
PIECES = sorted((ROOT / "assets/music").glob("*.wav"))


def read(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def decibels(level):
    return 20 * np.log10(level)


def share_between(samples, low, high):
    power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


def test_every_sound_is_audible_has_headroom_and_neither_clicks_nor_grates():
    assert SOUNDS
    for path in SOUNDS:
        samples = read(path)
        assert -30 < decibels(np.abs(samples).max()) < -3, path.name
        assert abs(samples.mean()) < 0.0001, path.name
        assert samples[0] == samples[-1] == 0, path.name
        assert np.abs(samples[-20:]).max() < 0.01, path.name
        assert share_between(samples, 2000, 5000) < 0.25, path.name


@pytest.mark.parametrize("piece", ["menu", "match", "march", "tiptoe"])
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


def test_the_music_is_under_14_mb():
    assert 0 < sum(path.stat().st_size for path in PIECES) < 14_000_000


@pytest.mark.parametrize(("builder", "paths"), [("build_sounds.py", SOUNDS), ("build_music.py", PIECES)])
def test_a_rebuild_makes_the_same_files(tmp_path, builder, paths):
    subprocess.run([sys.executable, ROOT / "tools" / builder, "--out", tmp_path], check=True)
    assert sorted(path.name for path in tmp_path.glob("*.wav")) == [path.name for path in paths]
    for path in paths:
        assert np.abs(read(tmp_path / path.name) - read(path)).max() < 0.001, path.name
