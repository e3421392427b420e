"""Nobody has listened to the voices, so this measures that they differ. docs/teams.md has the figures."""

from itertools import combinations

import numpy as np

from game.play.looks import looks_of
from game.storage.files import ASSETS
from game.storage.wav import RATE, read_wav

WINDOW = 700  # samples
SYLLABLES = ("ba", "de", "bi", "wo", "du")


def speech(voice):
    files = (ASSETS / "sounds" / f"{voice}_say_{part}.wav".removeprefix("chirpy_") for part in SYLLABLES)
    return [read_wav(file).astype(float) for file in files]


def measures(voice):
    """Of its syllables: the mean pitch of its spectrum in hertz, how periodic it is, and their seconds."""
    parts = speech(voice)
    power = sum(np.abs(np.fft.rfft(part, 8192)) ** 2 for part in parts)
    centre = power @ np.fft.rfftfreq(8192, 1 / RATE) / power.sum()
    middles = [part[len(part) // 3 :][:WINDOW] for part in parts]
    echoes = [np.correlate(part, part, "full")[WINDOW - 1 :] / (part @ part) for part in middles]
    return centre, np.mean([echo[24:280].max() for echo in echoes]), len(parts[0]) / RATE


def bands(voice):
    """Its long-term spectrum in thirds of an octave from 100 Hz to 4 kHz, in dB down to −40."""
    power = sum(np.abs(np.fft.rfft(part, 8192)) ** 2 for part in speech(voice))
    levels = np.histogram(np.fft.rfftfreq(8192, 1 / RATE), 100 * 2 ** (np.arange(17) / 3), weights=power)[0]
    return 10 * np.log10(levels / levels.sum() + 1e-4)


def test_the_whisper_alone_has_no_pitch_and_each_voice_has_its_own_pace():
    figures = {voice: measures(voice) for voice in looks_of("voice")}
    assert [voice for voice, (_, periodic, _) in figures.items() if periodic < 0.4] == ["spooky"]
    assert min(np.diff(sorted(seconds for *_, seconds in figures.values()))) > 0.015


def test_every_two_voices_differ_in_spectrum_by_more_than_five_decibels():
    spectra = {voice: bands(voice) for voice in looks_of("voice")}
    assert len(spectra) == 6
    for one, other in combinations(spectra, 2):
        assert np.sqrt(np.mean((spectra[one] - spectra[other]) ** 2)) > 5, (one, other)
