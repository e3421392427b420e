"""Recipes for the sounds of the special weapons, the tools and the crates, and how loud each is."""

from collections.abc import Callable

import numpy as np

from sources.art.strokes import BRASS, burst, note, run, thump
from sources.art.synth import RATE, Signal, clock, glide, mix, noise, struck, tone, wobble

BUZZ = (1, 0.7, 0.55, 0.45, 0.35, 0.25, 0.2, 0.12)


def metal(seconds: float, hertz: float) -> Signal:
    """A struck bar: its overtones are not harmonics, and the higher ones die sooner."""
    partials = enumerate((1, 1.51, 2.76, 4.07, 5.4), start=1)
    return mix(*(struck(tone(glide(seconds, hertz * ratio)), seconds / (4 + n)) / n for n, ratio in partials))


def whoosh(seconds: float, low: float, high: float) -> Signal:
    return noise(seconds, low, high) * glide(seconds, 0, 0.4, 1, 0.3, 0)


def ratchet(clicks: int, gap: float) -> Signal:
    return mix(*((gap * i, metal(0.04, 1300 + 60 * i) + burst(0.04, 1500, 4500)) for i in range(clicks)))


def running(signal: Signal) -> Signal:
    """Fade both ends, so that copies which overlap by 50 ms make one level sound."""
    time = clock(len(signal) / RATE)
    return np.asarray(signal * np.sin(np.pi / 2 * np.minimum(np.minimum(time, time[::-1]) / 0.05, 1)))


def homing() -> Signal:
    """Three pips as it locks on, then the motor."""
    pips = ((0.08 * i, note(pitch, 0.07, (1, 0.2), ring=0.7)) for i, pitch in enumerate((14, 14, 21)))
    motor = noise(0.55, 700, 3000) + tone(glide(0.55, 500, 1100) * wobble(0.55, 18, 0.04)) * 0.4
    return mix(*pips, (0.18, motor * glide(0.55, 0, 0.9, 0.6, 0.3, 0)))


def mortar() -> Signal:
    tube = struck(tone(glide(0.3, 170, 290, 310), (1, 0.2, 0.35)), 0.05)
    return mix(thump(0.3, 170), tube, burst(0.25, 250, 1300) * 0.6)


def drill() -> Signal:
    blow = mix(thump(0.05, 330), metal(0.05, 880) * 0.5, burst(0.05, 700, 3200) * 0.8)
    return mix(noise(0.5, 1500, 4000) * 0.1, *((0.05 * i, blow * (1 - 0.2 * (i % 2))) for i in range(10)))


def rattle() -> Signal:
    return mix(burst(0.06, 900, 4800), burst(0.12, 200, 1500) * 0.8, thump(0.08, 280))


def rifle() -> Signal:
    crack = mix(burst(0.07, 1500, 7000) * 1.6, burst(0.3, 300, 2400), thump(0.14, 300))
    echoes = ((0.17 * i, burst(0.45, 250, 1800 / i) * 0.22 / i) for i in (1, 2, 3))
    return mix(crack, struck(tone(glide(0.4, 2800, 1700, 1200)), 0.09) * 0.2, *echoes)


def bat() -> Signal:
    knock = mix(burst(0.03, 1200, 5000), note(10, 0.16, ring=0.13), note(17.5, 0.1, ring=0.13) * 0.7)
    return mix(whoosh(0.09, 500, 1800) * 0.25, (0.07, knock), (0.07, thump(0.1, 380) * 0.6))


def punch() -> Signal:
    blow = mix(thump(0.22, 220), burst(0.09, 500, 2800))
    return mix(whoosh(0.08, 350, 1300) * 0.25, (0.06, blow))


def shove() -> Signal:
    squeak = struck(tone(glide(0.14, 320, 520, 560), (1, 0.25)), 0.04, attack=0.01)
    return mix(burst(0.07, 400, 1700) * 0.7, thump(0.08, 260) * 0.6, (0.03, squeak))


def beep() -> Signal:
    return tone(glide(0.1, 1319), (1, 0, 0.08)) * glide(0.1, 0, 1, 1, 1, 1, 0.9, 0.7, 0.3, 0)


def place() -> Signal:
    return mix(thump(0.09, 310), burst(0.04, 600, 2000) * 0.4, (0.07, thump(0.06, 420) * 0.4))


def plane() -> Signal:
    """The engine drops in pitch as it passes overhead."""
    pitch = glide(2.4, 138, 138, 135, 122, 106, 101, 100)
    engine = (tone(pitch, BUZZ) + tone(pitch * 1.012, BUZZ) * 0.4) * (1 + 0.35 * tone(pitch / 5))
    return (engine + noise(2.4, 300, 1500) * 0.5) * glide(2.4, 0, 0.3, 0.7, 1, 0.6, 0.25, 0)


def windup() -> Signal:
    return mix(*((0.24 * twist, ratchet(5, 0.032)) for twist in range(3)))


def whistle() -> Signal:
    def blow(seconds: float) -> Signal:
        pea = tone(glide(seconds, 1480, 1660, 1680, 1660, 1600) * wobble(seconds, 38, 0.035))
        air = pea * wobble(seconds, 38, 0.4) + noise(seconds, 1300, 2400) * 0.15
        return air * glide(seconds, 0, 1, 1, 1, 1, 0.9, 0)

    return mix(blow(0.13), (0.17, blow(0.42)))


def rope() -> Signal:
    reel = (noise(0.28, 1200, 3600) + tone(glide(0.28, 700, 1500)) * 0.5) * wobble(0.28, 60, 0.7)
    return mix(thump(0.07, 480), (0.02, struck(reel, 0.1) * 0.5))


def hook() -> Signal:
    return mix(metal(0.2, 1250), burst(0.04, 900, 3800), thump(0.07, 360) * 0.7)


def jet() -> Signal:
    return running(noise(0.3, 120, 800) + noise(0.3, 900, 3000) * 0.35)


def chute() -> Signal:
    flutter = noise(0.22, 500, 2400) * wobble(0.22, 30, 0.8) * glide(0.22, 0, 0.3, 0.45, 0.2)
    return mix(flutter, (0.2, thump(0.2, 190)), (0.2, burst(0.22, 200, 1200)))


def teleport() -> Signal:
    sweep = tone(300 * 2 ** glide(0.55, 0, 2.6) * wobble(0.55, 24, 0.1)) * glide(0.55, 0, 1, 0.8, 0.5, 0)
    chimes = ((0.2 + 0.06 * i, note(pitch, 0.25, (1,)) * 0.5) for i, pitch in enumerate((12, 19, 24, 28, 31)))
    return mix(sweep, *chimes)


def switch() -> Signal:
    down, up = (struck(tone(glide(0.11, *hertz), (1, 0.2)), 0.05) for hertz in ((880, 560), (620, 1150)))
    return mix(down, (0.1, up))


def torch() -> Signal:
    return running(noise(0.4, 900, 3000) * 0.6 + noise(0.4, 200, 700) * wobble(0.4, 25, 0.4))


def clang() -> Signal:
    return mix(metal(0.8, 392), metal(0.6, 397) * 0.5, burst(0.04, 900, 4000) * 0.7, thump(0.1, 240) * 0.6)


def dirt() -> Signal:
    clods = ((0.08 + 0.055 * i, burst(0.06, 350 + 70 * i, 1900) * 0.45 * 0.8**i) for i in range(6))
    return mix(thump(0.22, 160), burst(0.45, 120, 850), *clods)


def flame() -> Signal:
    roar = struck(noise(0.75, 110, 800) + noise(0.75, 800, 2600) * 0.35, 0.17, attack=0.1)
    return mix(roar, *((start, burst(0.015, 1500, 4500) * 0.4) for start in (0.22, 0.35, 0.41, 0.56)))


def pickup() -> Signal:
    return mix(ratchet(2, 0.05) * 0.4, (0.08, note(7, 0.12, BRASS)), (0.16, note(14, 0.35, BRASS)))


def heal() -> Signal:
    return run(0.075, 0.45, (1, 0.12), 0, 4, 7, 12, 16)


def crunch() -> Signal:
    def chew(low: float) -> Signal:
        crumbs = ((0.018 * i, burst(0.04, low + 150 * i, 3800) * 0.8**i) for i in range(5))
        return mix(thump(0.07, 260) * 0.5, *crumbs)

    return mix(chew(900), (0.19, chew(700) * 0.8), (0.37, chew(550) * 0.6))


def surrender() -> Signal:
    """A muted trombone sags down three notes."""

    def wah(seconds: float, hertz: float, sag: float) -> Signal:
        pitch = hertz * glide(seconds, 1, 1, sag) * wobble(seconds, 6, 0.015)
        bell = tone(pitch, BUZZ) * glide(seconds, 0, 1, 0.5, 0.1)
        return (tone(pitch) * 0.6 + bell) * glide(seconds, 0, 1, 1, 0.9, 0.7, 0.5, 0)

    return mix(wah(0.3, 311, 0.99), (0.3, wah(0.3, 294, 0.99)), (0.6, wah(0.85, 277, 0.88)))


def knock() -> Signal:
    return mix(thump(0.14, 260), burst(0.06, 400, 1800) * 0.7)


def grind() -> Signal:
    return running(noise(0.22, 250, 1500) * wobble(0.22, 55, 0.7))


def scrape() -> Signal:
    """Wood on soil sticks and slips."""
    judder = 1 + 0.7 * tone(38 + 14 * noise(0.38, 2, 12))
    return running((noise(0.38, 140, 600) + noise(0.38, 700, 1500) * 0.3) * judder)


def crackle() -> Signal:
    snaps = ((start, burst(0.02, 700 + 900 * start, 2200) * 1.5) for start in (0.08, 0.21, 0.26, 0.43))
    return mix(running(noise(0.56, 100, 600)) * 0.5, *snaps)


def shimmer() -> Signal:
    return run(0.05, 0.3, (1,), 19, 16, 12, 19)


def equip() -> Signal:
    return mix(whoosh(0.09, 400, 1300) * 0.4, (0.06, metal(0.09, 620)), (0.06, thump(0.06, 380)))


def stow() -> Signal:
    return mix(thump(0.05, 520), whoosh(0.16, 350, 1200) * 0.6)


def aim() -> Signal:
    return mix(thump(0.03, 900), burst(0.015, 700, 1800) * 0.4)


def mark() -> Signal:
    return mix(note(14, 0.07, (1,), ring=0.5), (0.08, note(14, 0.22, (1,))))


# In dBFS, on the same scale as in sounds.py.
LOUDNESS: dict[int, tuple[Callable[[], Signal], ...]] = {
    -13: (rifle,),
    -16: (mortar, bat, punch),
    -18: (rattle, clang, dirt, flame, plane, knock),
    -20: (homing, shove, chute, teleport, pickup, heal, crunch, surrender),
    -22: (drill, place, windup, whistle, rope, hook, switch, equip, mark),
    -25: (beep, jet, torch, scrape, stow),
    -28: (grind, shimmer, crackle),
    -35: (aim,),
}
