"""The band. Each instrument makes one note from its frequency and how long it is held."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from sources.art.synth import RATE, Signal, clock, glide, mix, noise, struck, tone, wobble

Instrument = Callable[[float, float], Signal]


def _held(signal: Signal, attack: float, release: float) -> Signal:
    time = clock(len(signal) / RATE)
    rise, fall = np.minimum(time / attack, 1), np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * (np.sin(np.pi / 2 * rise) * np.sin(np.pi / 2 * fall)) ** 2)


def _ringing(hertz: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """Something struck or plucked. A partial is its ratio, its strength and its half-life."""
    time, total = clock(seconds), np.zeros(len(clock(seconds)))
    for ratio, strength, half_life in partials:
        if ratio * hertz < 0.4 * RATE:
            total += strength * np.sin(2 * np.pi * ratio * hertz * time) * np.exp2(-time / half_life)
    return _held(total, 0.006, min(seconds / 3, 0.25))


def _blown(hertz: float, seconds: float, harmonics: Sequence[float], vibrato: float) -> Signal:
    """A player slides up into the note, adds vibrato only as it lasts, and runs a little out of breath."""
    seconds += 0.07
    time = clock(seconds)
    shake = vibrato * np.clip((time - 0.2) / 0.4, 0, 1) * np.sin(2 * np.pi * 5.2 * time)
    pitch = hertz * (1 + shake - 0.012 * np.exp(-time / 0.03))
    bright = glide(seconds, 0.7, 1, 0.8, 0.55)
    body = tone(pitch) * (1 - bright) + tone(pitch, harmonics) * bright
    breath = noise(seconds, hertz, hertz * 3) * (0.015 + 0.08 * np.exp(-time / 0.06))
    return _held((body + breath) * glide(seconds, 0.9, 1, 0.85, 0.7) * (1 + 12 * shake), 0.045, 0.12)


def marimba(hertz: float, seconds: float) -> Signal:
    return _ringing(hertz, 0.9, ((1, 1, 0.15), (2, 0.06, 0.08), (4, 0.25, 0.035), (9.2, 0.04, 0.012)))


def vibraphone(hertz: float, seconds: float) -> Signal:
    seconds += 0.3
    bar = _ringing(hertz, seconds, ((1, 1, 0.6), (2, 0.05, 0.3), (4, 0.12, 0.12)))
    return bar * wobble(seconds, 4.4, 0.2)


def bell(hertz: float, seconds: float) -> Signal:
    return _ringing(hertz, 1.4, ((1, 1, 0.28), (2, 0.14, 0.16), (3.01, 0.04, 0.08), (5.4, 0.03, 0.03)))


def guitar(hertz: float, seconds: float) -> Signal:
    """A nylon string, plucked a sixth of the way along."""
    partials = ((n, np.sin(n * np.pi / 6.3) / n**1.5, 0.4 / (1 + n * hertz / 900)) for n in range(1, 13))
    return _ringing(hertz, seconds + 0.06, partials)


def piano(hertz: float, seconds: float) -> Signal:
    """Felt hammers on two stiff strings that are not quite in tune."""
    partials = (
        (n * (1 + 0.0002 * n * n) * tuning, share / n**1.7, 1.1 / (1 + n * hertz / 600))
        for n in range(1, 8)
        for tuning, share in ((1, 1), (1.0015, 0.4))
    )
    return _ringing(hertz, seconds + 0.35, partials)


def bass(hertz: float, seconds: float) -> Signal:
    """Its overtones carry it on small speakers."""
    life = 0.2 + seconds / 3
    partials = (
        (n, strength, life / n**0.7) for n, strength in enumerate((1, 0.7, 0.35, 0.16, 0.06), start=1)
    )
    return _ringing(hertz, seconds + 0.05, partials)


def flute(hertz: float, seconds: float) -> Signal:
    return _blown(hertz, seconds, (1, 0.25, 0.08, 0.02), vibrato=0.005)


def clarinet(hertz: float, seconds: float) -> Signal:
    return _blown(hertz, seconds, (1, 0.05, 0.4, 0.04, 0.1, 0.01, 0.02), vibrato=0.002)


def strings(hertz: float, seconds: float) -> Signal:
    seconds += 0.5
    players = (
        tone(hertz * tuning * wobble(seconds, rate, 0.002), (1, 0.4, 0.2, 0.09, 0.04)) * share
        for tuning, rate, share in ((1, 4.1, 1), (0.996, 4.9, 0.45), (1.0047, 5.6, 0.4))
    )
    return _held(mix(*players), 0.6, 0.7)


def shaker(hertz: float, seconds: float) -> Signal:
    return struck(noise(0.12, 6000, 8500), 0.018, attack=0.012)


def woodblock(hertz: float, seconds: float) -> Signal:
    return _ringing(hertz, 0.12, ((1, 1, 0.014), (1.58, 0.4, 0.009), (2.6, 0.15, 0.006)))
