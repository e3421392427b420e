"""Recipes for the sounds that tell the player something, in the menus and in a match. All are in C."""

from collections.abc import Callable

from sources.art.strokes import BELL, BRASS, WOOD, burst, note, run, thump
from sources.art.synth import Signal, glide, mix, tone


def click() -> Signal:
    return mix(thump(0.045, 1100), burst(0.012, 1500, 3500) * 0.3)


def select() -> Signal:
    return mix(note(7, 0.09), (0.055, note(12, 0.16)))


def back() -> Signal:
    return mix(note(7, 0.09), (0.055, note(0, 0.16)))


def unfold() -> Signal:
    return run(0.035, 0.14, WOOD, -5, 0, 4)


def refuse() -> Signal:
    return mix(note(-15, 0.11, BRASS, ring=0.5), (0.12, note(-17, 0.2, BRASS, ring=0.4)))


def letter() -> Signal:
    return mix(thump(0.035, 700), burst(0.02, 600, 1800) * 0.5)


def turn() -> Signal:
    return mix(note(2, 0.3), (0.11, note(7, 0.55)))


def tick() -> Signal:
    return mix(note(9, 0.08, ring=0.14), burst(0.015, 1200, 3000) * 0.4)


def timeout() -> Signal:
    return run(0.14, 0.4, BRASS, -5, -8, -12)


def count() -> Signal:
    return note(12, 0.05, (1, 0.15))


def siren() -> Signal:
    pitch = glide(2.2, 330, 560, 620, 440, 580, 620, 470, 300)
    horns = tone(pitch, (1, 0.35, 0.2)) + tone(pitch * 1.19) * 0.5
    return horns * glide(2.2, 0, 1, 1, 0.8, 1, 1, 0.6, 0)


def horn() -> Signal:
    """A hunting call in open fifths, for a new wave of Sivas."""
    calls = ((0, -17, 0.16), (0.17, -17, 0.16), (0.34, -12, 0.9))
    return mix(*((at, note(low + up, long, BRASS, ring=0.5)) for at, low, long in calls for up in (0, 7)))


def score() -> Signal:
    return run(0.05, 0.18, BELL, 12, 16)


def goal() -> Signal:
    return run(0.07, 0.5, BELL, 0, 7, 12, 16)


def done() -> Signal:
    return mix(note(4, 0.2), (0.1, note(7, 0.2)), (0.2, note(12, 0.7, BELL)), (0.2, note(4, 0.7, BELL) / 2))


def star() -> Signal:
    return mix(thump(0.12, 330) * 0.6, note(12, 0.9, BELL), (0.04, note(19, 0.7, BELL) / 2))


def win() -> Signal:
    tune = ((0, -5), (0.13, 0), (0.26, 4), (0.39, 7), (0.65, 4), (0.78, 9))
    climb = ((start, note(pitch, 0.2, BRASS, ring=0.6)) for start, pitch in tune)
    chord = ((1.0, note(pitch, 1.1, BRASS, ring=0.3) * 0.5) for pitch in (-12, 4, 7, 12))
    return mix(*climb, *chord, (1.0, thump(0.3, 180)))


def lost() -> Signal:
    """The fanfare's opposite: it steps down, and settles on A minor."""
    tune = ((0, 4), (0.24, 2), (0.48, 0), (0.72, -1))
    descent = ((start, note(pitch, 0.3, BRASS, ring=0.5)) for start, pitch in tune)
    chord = ((1.05, note(pitch, 1.3, BRASS, ring=0.3) * 0.5) for pitch in (-27, -12, -8, -3))
    return mix(*descent, *chord)


# In dBFS, on the same scale as in sounds.py.
LOUDNESS: dict[int, tuple[Callable[[], Signal], ...]] = {
    -16: (win,),
    -18: (lost, horn, goal, star),
    -20: (turn, siren, done, timeout),
    -22: (select, back, refuse, score),
    -25: (tick, click, unfold),
    -29: (count, letter),
}
