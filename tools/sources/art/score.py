"""A notation for music, and its performance as a loop.

Bars are divided by `|`, and a bar of a line has eight steps. A step is a note, `-` to hold the last, or `.`
to rest. A note is a name such as `F#5`, or follows the chord: `R` is its root in the bass, `V` the fifth of
that, `1` to `6` are its upper notes over two octaves, and `X` strums three of them. A short line repeats.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from sources.art.instruments import Instrument
from sources.art.synth import RATE, Signal, band, echoes, loudness_of

STEPS = 8
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Semitones above the root. A chord of four notes leaves its root to the bass.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (4, 7, 10),
    "maj7": (4, 7, 11),
    "m7": (3, 7, 10),
    "m6": (3, 7, 9),
}
# MIDI numbers. Chords keep within an octave, so their voices move by step.
_LOWEST_BASS, _LOWEST_CHORD = 40, 55
_ACCENTS = (1, 0.78, 0.9, 0.78, 0.95, 0.78, 0.9, 0.8)
_STRUM, _RING = 0.012, 3  # seconds


class Part(NamedTuple):
    instrument: Instrument
    decibels: float  # of its loudest second, against the other parts
    line: str
    transposed: int = 0


class Section(NamedTuple):
    chords: str  # one or two to a bar
    parts: tuple[Part, ...]


class Piece(NamedTuple):
    tempo: float  # beats a minute
    swing: float  # the share of a beat that its first step takes
    room: float  # seconds
    decibels: float  # RMS
    sections: tuple[Section, ...]


class Note(NamedTuple):
    step: int
    steps: int
    pitches: tuple[int, ...]


def _split(name: str) -> tuple[int, str]:
    """A note or a chord, such as Bb4 or Bbm7, as semitones above C, and what follows."""
    found = re.fullmatch("([A-G])([#b]?)(.*)", name)
    assert found, name
    return _LETTERS[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]], found[3]


def _above(lowest: int, semitones: int) -> int:
    return lowest + (semitones - lowest) % 12


def _pitches(symbol: str, chord: str) -> tuple[int, ...]:
    root, quality = _split(chord)
    upper = sorted(_above(_LOWEST_CHORD, root + interval) for interval in _QUALITIES[quality])
    if symbol in ("R", "V"):
        return (_above(_LOWEST_BASS, root + 7 * (symbol == "V")),)
    if symbol == "X":
        return tuple(upper)
    if symbol.isdigit():
        octave, place = divmod(int(symbol) - 1, 3)
        return (upper[place] + 12 * octave,)
    semitones, number = _split(symbol)
    return (12 * (int(number) + 1) + semitones,)


def chord_at_each_step(chords: str) -> list[str]:
    bars = [bar.split() for bar in chords.split("|")]
    return [bar[step * len(bar) // STEPS] for bar in bars for step in range(STEPS)]


def notes(line: str, chords: list[str]) -> Iterator[Note]:
    """A held note that follows the chord is struck again if the chord changes under it."""
    bars = [bar.split() for bar in line.split("|")]
    assert all(len(bar) == STEPS for bar in bars), line
    symbol, start = ".", 0
    sounding: tuple[int, ...] = ()
    for step, chord in enumerate(chords):
        written = bars[step // STEPS % len(bars)][step % STEPS]
        symbol = symbol if written == "-" else written
        pitches = () if symbol == "." else _pitches(symbol, chord)
        if written != "-" or pitches != sounding:
            if sounding:
                yield Note(start, step - start, sounding)
            start, sounding = step, pitches
    if sounding:
        yield Note(start, len(chords) - start, sounding)


@cache
def _sound(instrument: Instrument, pitch: int, seconds: float) -> Signal:
    return instrument(440 * 2 ** ((pitch - 69) / 12), seconds)


def _play(part: Part, chords: list[str], piece: Piece, hand: np.random.Generator) -> Signal:
    """No two notes are quite as loud or as punctual as each other."""
    beat = 60 / piece.tempo

    def when(step: int) -> float:
        return (step // 2 + step % 2 * piece.swing) * beat

    take = np.zeros(round((when(len(chords)) + _RING) * RATE))
    for step, steps, pitches in notes(part.line, chords):
        seconds = round(when(step + steps) - when(step), 3)
        for string, pitch in enumerate(pitches):
            sound = _sound(part.instrument, pitch + part.transposed, seconds)
            start = round((when(step) + string * _STRUM + hand.uniform(0, 0.012)) * RATE)
            take[start : start + len(sound)] += sound * _ACCENTS[step % STEPS] * hand.uniform(0.85, 1)
    return np.asarray(take / loudness_of(take, 1) * 10 ** (part.decibels / 20))


def perform(piece: Piece) -> Signal:
    """What rings on past the end, the room too, is laid over the start. So the loop has no seam."""
    hand, per_step = np.random.Generator(np.random.PCG64(1)), 30 / piece.tempo * RATE
    harmony = [chord_at_each_step(section.chords) for section in piece.sections]
    length = round(sum(map(len, harmony)) * per_step)
    tape, step = np.zeros(2 * length), 0
    for section, chords in zip(piece.sections, harmony, strict=True):
        for part in section.parts:
            take, start = _play(part, chords, piece, hand), round(step * per_step)
            tape[start : start + len(take)] += take
        step += len(chords)
    dry = tape[:length] + tape[length:]
    loop = band(dry + echoes(dry, piece.room) * 0.3, 45, 8000)
    return np.asarray(loop / loop.std() * 10 ** (piece.decibels / 20))
