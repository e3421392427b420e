"""The worms' voices. Each is a throat, and all say the same things.

The chirpy one's cries and syllables are in sounds.py, since they also stand in for a voice that is not known.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from sources.art.synth import RATE, Signal, band, clock, glide, mix, noise, tone, voice, wobble

Mouth = tuple[tuple[float, float], ...]  # the two formants, in hertz, at even steps through a sound
B, D, W, N = (300, 900), (300, 2100), (350, 700), (300, 1700)
AH, EH, EE, OH, OO = (1000, 1550), (680, 2050), (430, 2550), (650, 1050), (430, 1000)
_SYLLABLES = {"ba": (B, AH), "de": (D, EH), "bi": (B, EE), "wo": (W, OH), "du": (D, OO)}
# The playground's chant: each note's pitch, and its length in syllables.
_CHANT = ((1.19, 1.3), (1, 0.9), (1.33, 0.7), (1.19, 1.3), (1, 1.8))


def _seconds(signal: Signal) -> float:
    return len(signal) / RATE


def chirpy(tune: Signal, low: Signal, high: Signal) -> Signal:
    return voice(490 * tune, low, high)


def gruff(tune: Signal, low: Signal, high: Signal) -> Signal:
    """A big throat, with gravel in it."""
    seconds = _seconds(tune)
    pitch = 104 * tune * (1 + 0.05 * noise(seconds, 30, 160))
    chest = tone(pitch, (0.7, 0.6, 0.3))
    return band(chest + voice(pitch, low * 0.58, high * 0.62), 70, 1300) * wobble(seconds, 38, 0.45)


def robot(tune: Signal, low: Signal, high: Signal) -> Signal:
    """It has a few fixed notes, and the ring of a tin."""
    pitch = 175 * 2 ** (np.round(np.log2(tune) * 3) / 3)
    buzz = voice(pitch, low, high * 0.8)
    return band(np.tanh(3 * buzz * tone(np.full_like(pitch, 700))), 500, 1900)


def diva(tune: Signal, low: Signal, high: Signal) -> Signal:
    pitch = 760 * tune * wobble(_seconds(tune), 7.5, 0.055)
    return tone(pitch, (1, 0.3, 0.06)) + 0.25 * voice(pitch, low, high)


def spooky(tune: Signal, low: Signal, high: Signal) -> Signal:
    """All breath: a band of noise rides on each formant."""
    seconds = _seconds(tune)
    lower, upper = noise(seconds, 20, 260) * tone(low * tune), noise(seconds, 25, 330) * tone(high * 0.75)
    return band(0.7 * lower + upper + 0.2 * noise(seconds, 800, 3500), 550, 6000)


def bubbly(tune: Signal, low: Signal, high: Signal) -> Signal:
    """A gargle: twenty times a second a bubble rises in pitch and bursts."""
    age = clock(_seconds(tune)) * 20 % 1
    gargle = voice(250 * tune * (0.8 + 0.6 * age), low * 0.7, high * 0.6)
    return band(gargle * np.sin(np.pi * age) ** 2, 120, 1100)


class Throat(NamedTuple):
    sound: Callable[[Signal, Signal, Signal], Signal]
    syllable: float  # seconds
    swell: tuple[float, ...] = (0, 0.9, 1, 0.9, 0.7, 0.2, 0)

    def say(self, syllables: float, tune: tuple[float, ...], mouth: Mouth) -> Signal:
        seconds = min(syllables * self.syllable, 0.6)
        low, high = (glide(seconds, *formant) for formant in zip(*mouth, strict=True))
        return self.sound(glide(seconds, *tune), low, high) * glide(seconds, *self.swell)

    def taunt(self) -> Signal:
        hurried = self._replace(syllable=(self.syllable + 0.2) / 2)
        notes = (hurried.say(length, (pitch, pitch), (N, EH, AH, AH)) for pitch, length in _CHANT)
        return np.concatenate(list(notes))


THROATS = (
    Throat(gruff, 0.17),
    Throat(robot, 0.1, (0, *[1] * 14, 0, 0, 0, 0)),
    Throat(diva, 0.23, (0, 0.7, 0.9, 1, 1, 0.8, 0)),
    Throat(spooky, 0.21, (0, 0.4, 0.8, 1, 0.7, 0.3, 0)),
    Throat(bubbly, 0.15, (0, 1, 1, 1, 1, 0.8, 0)),
)


def sounds() -> Iterator[tuple[str, Signal, int]]:
    """Each with its name, and its loudness in dBFS."""
    yield "taunt", Throat(chirpy, 0.125).taunt(), -18
    for throat in THROATS:
        name, bye = throat.sound.__name__, (B, AH, AH, EE)
        for syllable, (consonant, vowel) in _SYLLABLES.items():
            yield f"{name}_say_{syllable}", throat.say(1, (0.96, 1.06, 1), (consonant, *[vowel] * 4)), -20
        yield f"{name}_ouch", throat.say(2.2, (1.06, 1.39, 1.14, 0.82), (AH, AH, OO)), -18
        first, second = throat.say(1.6, (1.2, 1.3, 1.2), bye), throat.say(3.5, (1.06, 1, 0.9, 0.75), bye)
        yield f"{name}_death", mix(first, (_seconds(first) + 0.02, second)), -18
        yield f"{name}_taunt", throat.taunt(), -18
