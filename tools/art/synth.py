"""A small synthesiser: oscillators, noise, filters and envelopes."""

import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
CEILING = 10 ** (-3.5 / 20)

Signal = NDArray[np.float64]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, *values: float) -> Signal:
    """A line through evenly spaced values, for a pitch or a volume."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def wobble(seconds: float, hertz: float, depth: float) -> Signal:
    return 1 + depth * np.sin(2 * np.pi * hertz * clock(seconds))


def struck(signal: Signal, half_life: float, attack: float = 0.002) -> Signal:
    """A quick rise and an exponential decay, brought to silence at the end."""
    time = clock(len(signal) / RATE)
    envelope: Signal = np.minimum(time / attack, 1) * 0.5 ** (time / half_life) * (1 - (time / time[-1]) ** 6)
    return signal * envelope


def tone(pitch: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    total = np.zeros_like(pitch)
    for number, strength in enumerate(harmonics, start=1):
        # Harmonics fade out before half the sample rate, where they would alias.
        total += strength * np.sin(number * phase) * np.clip((0.45 * RATE - number * pitch) / 1000, 0, 1)
    return total


def voice(pitch: Signal, *formants: Signal) -> Signal:
    """A vowel: the harmonics near each moving formant ring loudest."""
    total = np.zeros_like(pitch)
    for number in range(1, int(5000 / pitch.max()) + 1):
        for rank, formant in enumerate(formants, start=1):
            total += tone(number * pitch) / rank / (1 + ((number * pitch - formant) / (160 * rank)) ** 2)
    return total


def noise(seconds: float, low: float, high: float) -> Signal:
    """Noise between two frequencies, about as loud as a tone. The band is the seed, so builds repeat."""
    count = len(clock(seconds))
    white = np.random.Generator(np.random.PCG64([int(low), int(high)])).uniform(-1, 1, count)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    band = np.fft.irfft(np.fft.rfft(white) * gain, count)
    return np.asarray(band * 0.5 / band.std())


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Add signals. One given as (seconds, signal) starts that much later."""
    delayed = [np.pad(p[1], (round(p[0] * RATE), 0)) if isinstance(p, tuple) else p for p in parts]
    total = np.zeros(max(map(len, delayed)))
    for signal in delayed:
        total[: len(signal)] += signal
    return total


def master(signal: Signal, loudness: float) -> Signal:
    """Bring the loudest 50 ms to `loudness` dBFS RMS, round off the peaks, fade the ends and remove DC."""
    window = min(RATE // 20, len(signal))
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window) / window, "valid").max())
    limited = CEILING * np.tanh(signal / loudest * 10 ** (loudness / 20) / CEILING)
    time = clock(len(signal) / RATE)
    fade = np.minimum(np.minimum(time / 0.001, time[::-1] / 0.012), 1)
    return np.asarray((limited - np.average(limited, weights=fade)) * fade)


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
