"""A small synthesiser: oscillators, noise, filters and envelopes."""

import wave
from collections.abc import Callable, Sequence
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


def _padded(signal: Signal, least: int) -> Signal:
    """With silence after it, up to a length that is quick to transform."""
    return np.pad(signal, (0, 2 ** (len(signal) + least).bit_length() - len(signal)))


def _resampled(signal: Signal, length: int) -> Signal:
    return np.fft.irfft(np.fft.rfft(signal, norm="forward"), length, norm="forward")


def shaped(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    """Filter by a gain for each frequency. The end wraps round to the start, so a loop stays a loop."""
    hertz = np.asarray(np.fft.rfftfreq(len(signal), 1 / RATE) + 1e-6, np.float64)
    return np.fft.irfft(np.fft.rfft(signal) * gain(hertz), len(signal))


def band(signal: Signal, low: float, high: float) -> Signal:
    return shaped(signal, lambda hertz: 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)))


def noise(seconds: float, low: float, high: float) -> Signal:
    """Noise between two frequencies, about as loud as a tone. The band is the seed, so builds repeat."""
    white = np.random.Generator(np.random.PCG64([int(low), int(high)])).uniform(-1, 1, len(clock(seconds)))
    coloured = band(white, low, high)
    return np.asarray(coloured * 0.5 / coloured.std())


def echoes(loop: Signal, seconds: float) -> Signal:
    """A room's answer to a loop, as loud as the loop. It dies by 60 dB in this time, the treble sooner."""
    time = clock(seconds)
    lows = noise(seconds, 220, 1200) * 1000 ** (-time / seconds)
    highs = noise(seconds, 1200, 4500) * 1000 ** (-time / seconds * 1.8)
    answer = (lows + highs) * np.clip((time - 0.02) / 0.02, 0, 1)
    wet = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(answer, len(loop)), len(loop))
    return np.asarray(wet * loop.std() / wet.std())


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """Add signals. One given as (seconds, signal) starts that much later."""
    delayed = [np.pad(p[1], (round(p[0] * RATE), 0)) if isinstance(p, tuple) else p for p in parts]
    total = np.zeros(max(map(len, delayed)))
    for signal in delayed:
        total[: len(signal)] += signal
    return total


def loudness_of(signal: Signal, seconds: float) -> float:
    """The RMS of its loudest stretch, weighted as the ear is: deaf to the deep bass, keen above 2 kHz."""
    window = round(seconds * RATE)
    heard = shaped(
        _padded(signal, window),
        lambda hertz: (1 + 0.8 / (1 + (1800 / hertz) ** 2)) / np.sqrt(1 + (80 / hertz) ** 2),
    )
    energy = np.cumsum(np.pad(heard**2, (1, 0)))
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def master(signal: Signal, decibels: float) -> Signal:
    """Soften the band that grates, set the loudest 50 ms, round off the peaks, fade the ends, remove DC."""
    padded = _padded(signal, RATE // 10)
    softened = shaped(padded, lambda hertz: 1 - 0.45 * np.exp(-(np.log2(hertz / 3400) ** 2) / 0.6))
    levelled = softened / loudness_of(softened, 0.05) * 10 ** (decibels / 20)
    # Rounding off makes overtones. At four times the rate they can be filtered out before they alias.
    rounded = CEILING * np.tanh(_resampled(levelled, 4 * len(padded)) / CEILING)
    limited = _resampled(rounded, len(padded))[: len(signal)]
    time = clock(len(signal) / RATE)
    fade = np.minimum(np.minimum(time / 0.001, time[::-1] / 0.012), 1)
    return np.asarray((limited - np.average(limited, weights=fade)) * fade)


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
