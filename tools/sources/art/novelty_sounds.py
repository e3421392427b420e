"""Recipes for the sounds of the creatures, the disasters, the gadgets and the modes, and how loud each is."""

from collections.abc import Callable

from sources.art.arsenal_sounds import BUZZ, metal, ratchet, running, whoosh
from sources.art.strokes import BELL, BRASS, burst, note, run, thump
from sources.art.synth import Signal, glide, mix, noise, struck, tone, voice, wobble


def _blown(semitones: float, seconds: float) -> Signal:
    """A trumpet's note, which holds its volume where `note` would die away."""
    pitch = glide(seconds, 523.25 * 2 ** (semitones / 12)) * wobble(seconds, 6, 0.006)
    return struck(tone(pitch, BRASS), seconds, attack=0.015)


def _blip(seconds: float, *hertz: float) -> Signal:
    return struck(tone(glide(seconds, *hertz), (1, 0.12)), seconds / 3, attack=0.004)


def fanfare() -> Signal:
    pickups = ((0.09 * i, _blown(pitch, 0.085)) for i, pitch in enumerate((-5, 0, 4)))
    chord = _blown(7, 0.55) + _blown(0, 0.55) * 0.45
    return mix(*pickups, (0.29, chord), (0.25, whoosh(0.6, 400, 1600) * 0.4))


def propeller() -> Signal:
    """A whole number of beats fits between one copy and the next, so that they join in step."""
    engine = tone(glide(0.45, 180), BUZZ) * wobble(0.45, 30, 0.6)
    return running(engine + noise(0.45, 400, 1500) * 0.3)


def burrow() -> Signal:
    scrapes = ((0.075 * i, burst(0.1, 300 + 130 * (i % 2), 1500 + 50 * i)) for i in range(4))
    return mix(running(noise(0.34, 110, 500)) * 0.35, *scrapes)


def march() -> Signal:
    """A toy snare: one beat and a drag."""
    tap = mix(thump(0.06, 520) * 0.8, burst(0.08, 700, 2200))
    return mix(tap, (0.16, tap * 0.5), (0.24, tap * 0.6), (0.08, ratchet(1, 0) * 0.15))


def skitter() -> Signal:
    return mix(*((0.036 * i, _blip(0.02, 1150 + 170 * (i % 3), 800) * (1 - 0.3 * (i % 2))) for i in range(7)))


def squawk() -> Signal:
    def cry(seconds: float, hertz: float) -> Signal:
        pitch = hertz * glide(seconds, 0.8, 1.1, 1, 0.75) * wobble(seconds, 55, 0.05)
        throat = voice(pitch, glide(seconds, 800, 1150, 850), glide(seconds, 1500, 1800, 1400))
        return throat * glide(seconds, 0, 1, 0.9, 0.6, 0)

    return mix(cry(0.1, 480), (0.13, cry(0.24, 540)))


def snore() -> Signal:
    """A rattling breath in and a whistle out."""
    throat = voice(glide(0.6, 62, 74, 82), glide(0.6, 380, 560), glide(0.6, 900, 1100))
    breath = (throat + noise(0.6, 200, 900) * 0.6) * wobble(0.6, 26, 0.7) * glide(0.6, 0, 0.6, 1, 0.9, 0)
    sigh = tone(glide(0.5, 1150, 1000, 680)) * 0.45 + noise(0.5, 700, 1600) * 0.2
    return mix(breath, (0.68, sigh * glide(0.5, 0, 1, 0.7, 0.4, 0)))


def gong() -> Signal:
    bloom = metal(1.8, 311) * glide(1.8, 0, 1, 0.8, 0.6, 0.4, 0.2, 0)
    return mix(metal(2, 131), metal(2, 133.5) * 0.6, bloom * 0.8, thump(0.25, 150) * 0.7)


def omen() -> Signal:
    """A tritone swells under the whistle of something falling."""
    drone = mix(*(tone(glide(2, hertz, hertz * 0.97), BRASS) for hertz in (98, 138.6, 197.5)))
    falling = tone(glide(2, 1700, 1450, 1050, 560) * wobble(2, 7, 0.01)) * 0.45
    return (drone * 0.6 + falling + noise(2, 150, 900) * 0.5) * glide(2, 0, 0.4, 0.7, 0.9, 1, 0.8, 0)


def rumble() -> Signal:
    ground = (noise(3, 35, 170) + noise(3, 150, 520) * 0.45) * (1 + 0.6 * tone(9 + 5 * noise(3, 1, 4)))
    starts = (0.3, 0.75, 0.95, 1.5, 1.85, 2.3)
    cracks = ((start, mix(thump(0.25, 130 + 30 * start), burst(0.16, 300, 1500) * 0.6)) for start in starts)
    return mix(ground * glide(3, 0, 1, 0.9, 1, 0.9, 0.8, 0.4, 0), *cracks)


def wave() -> Signal:
    swell = noise(2, 90, 600) * glide(2, 0, 0.5, 1, 0.8, 0.4, 0.15, 0)
    foam = noise(2, 600, 2400) * glide(2, 0, 0.03, 0.25, 0.8, 0.5, 0.2, 0)
    drops = ((1.1 + 0.13 * i, _blip(0.06, 400 + 110 * (i % 3), 950) * 0.25) for i in range(6))
    return mix(swell + foam, *drops)


def dash() -> Signal:
    engine = tone(glide(0.6, 110, 260, 380, 420), BUZZ) * 0.5 + noise(0.6, 300, 2000)
    return mix(thump(0.18, 200), engine * glide(0.6, 0.2, 1, 0.8, 0.4, 0))


def hiss() -> Signal:
    """The gas is above and below the band that grates, and leaves with a rude noise."""
    gas = struck(noise(0.9, 6000, 9000) * 0.6 + noise(0.9, 600, 1700), 0.3, attack=0.05)
    raspberry = tone(glide(0.28, 120, 95, 70), BUZZ) * wobble(0.28, 32, 0.7)
    return mix(struck(raspberry, 0.14, attack=0.01) * 0.7, (0.05, gas))


def freeze() -> Signal:
    cracks = ((0.3 + 0.045 * i, burst(0.025, 1100 + 90 * i, 2600) * 0.7) for i in range(6))
    return mix(run(0.05, 0.3, (1,), 23, 21, 18, 16, 14, 11), whoosh(0.5, 5500, 8500) * 0.3, *cracks)


def thaw() -> Signal:
    drips = ((0.1 + 0.12 * i, _blip(0.08, hertz, hertz * 1.9)) for i, hertz in enumerate((520, 680, 600)))
    return mix(burst(0.06, 900, 2400) * 0.7, metal(0.14, 1050) * 0.4, *drips)


def blaze() -> Signal:
    """It lasts 50 ms longer than the gap between copies."""
    return running(noise(0.15, 130, 750) + noise(0.15, 750, 2000) * 0.4)


def deploy() -> Signal:
    servo = tone(glide(0.22, 240, 430), BRASS) * glide(0.22, 0, 0.4, 0.4, 0.4, 0)
    ready = run(0.08, 0.1, (1,), 12, 19) * 0.7
    return mix(thump(0.09, 280), (0.07, servo), (0.28, metal(0.08, 700) * 0.7), (0.38, ready))


def pea() -> Signal:
    return mix(_blip(0.07, 380, 820, 620), burst(0.035, 600, 1900) * 0.5)


def bubble() -> Signal:
    blown = tone(glide(0.4, 260, 420, 760) * wobble(0.4, 17, 0.09)) * glide(0.4, 0, 0.7, 1, 0.8, 0)
    return mix(blown, (0.36, _blip(0.1, 700, 1400)), (0.43, note(19, 0.25, (1,)) * 0.4))


def ping() -> Signal:
    return mix(_blip(0.04, 500, 1100) * 0.6, note(17, 0.35, BELL, ring=0.16), note(17.2, 0.35, (1,)) * 0.4)


def warp() -> Signal:
    pitch = glide(0.36, 1100, 420, 190, 520, 1400) * wobble(0.36, 36, 0.08)
    return (tone(pitch, (1, 0.2)) + tone(pitch * 0.75) * 0.4) * glide(0.36, 0, 1, 0.7, 1, 0.6, 0)


def boing() -> Signal:
    spring = glide(0.5, 130, 260, 320, 350, 370) * (1 + tone(glide(0.5, 19)) * glide(0.5, 0.25, 0.03))
    return mix(thump(0.08, 200) * 0.6, struck(tone(spring, (1, 0.5, 0.25, 0.1)), 0.14))


def hum() -> Signal:
    coil = tone(glide(0.8, 100), BUZZ) + tone(glide(0.8, 103), BRASS) * 0.6
    return coil * wobble(0.8, 9, 0.3) * glide(0.8, 0, 1, 1, 0.8, 0.5, 0)


def twang() -> Signal:
    pitch = glide(0.35, 235, 200, 196, 196) * wobble(0.35, 28, 0.025)
    string = struck(tone(pitch, BUZZ), 0.035) + struck(tone(pitch, (1, 0.4)), 0.09)
    return mix(string, (0.03, whoosh(0.18, 800, 2200) * 0.35))


def thunk() -> Signal:
    shaft = struck(tone(glide(0.3, 210, 190), BRASS) * wobble(0.3, 34, 0.9), 0.07)
    return mix(thump(0.08, 340), burst(0.03, 600, 2200) * 0.7, (0.03, shaft * 0.3))


def bonk() -> Signal:
    hollow = struck(tone(glide(0.24, 560, 400, 370, 360), (1, 0.1, 0.3)), 0.05)
    blow = mix(hollow, thump(0.16, 190) * 0.8, burst(0.025, 700, 2400) * 0.6)
    return mix(whoosh(0.08, 300, 1200) * 0.25, (0.06, blow))


def gust() -> Signal:
    howl = tone(glide(1, 380, 560, 640, 520, 400) * wobble(1, 6, 0.015)) * 0.22
    return (noise(1, 250, 1200) + howl) * glide(1, 0, 0.6, 1, 0.7, 0.3, 0)


def boost() -> Signal:
    rise = tone(glide(0.3, 196, 330, 784), (1, 0.3)) * glide(0.3, 0, 0.5, 0.5, 0)
    return mix(rise, (0.08, run(0.05, 0.25, (1, 0.1, 0.15), 2, 6, 9, 14, 18)))


def spray() -> Signal:
    puff = struck(noise(0.2, 6000, 9500) + noise(0.2, 900, 1800) * 0.7, 0.06, attack=0.015)
    return mix(puff, (0.17, puff), (0.32, note(21, 0.25, (1,)) * 0.35))


def whirr() -> Signal:
    air = noise(0.55, 500, 1500) + tone(glide(0.55, 620, 720, 560)) * 0.4
    return air * (1 + 0.8 * tone(glide(0.55, 30, 18))) * glide(0.55, 0, 1, 0.7, 0.4, 0)


def jingle() -> Signal:
    shakes = ((0, 1568), (0.06, 1760), (0.15, 1568), (0.2, 1865), (0.29, 1760))
    return mix(*((start, metal(0.22, hertz) * (1 - start)) for start, hertz in shakes))


def giddyup() -> Signal:
    """Two bars of galloping, and a whoop."""
    clops = ((0.26 * bar + 0.07 * i, _blip(0.05, 760 - 110 * i, 480)) for bar in range(2) for i in range(3))
    whoop = voice(glide(0.3, 380, 620, 700, 520), glide(0.3, 400, 850), glide(0.3, 1900, 1250))
    return mix(*clops, (0.42, whoop * glide(0.3, 0, 0.7, 0.7, 0.5, 0)))


def cough() -> Signal:
    def hack(seconds: float, hertz: float) -> Signal:
        throat = voice(hertz * glide(seconds, 1, 0.7), glide(seconds, 700, 520), glide(seconds, 1400))
        return struck(throat * 0.6 + noise(seconds, 450, 1700), seconds / 4, attack=0.008)

    return mix(hack(0.14, 330), (0.17, hack(0.2, 290) * 0.8))


def point() -> Signal:
    return mix(run(0.07, 0.14, BELL, 4, 9), (0.14, note(16, 0.45, BELL) + note(9, 0.45, BELL) * 0.5))


def checkpoint() -> Signal:
    return mix(whoosh(0.16, 500, 1700) * 0.4, (0.05, run(0.045, 0.28, BELL, 7, 11, 14, 19)))


# In dBFS, on the same scale as in sounds.py.
LOUDNESS: dict[int, tuple[Callable[[], Signal], ...]] = {
    -15: (gong, rumble),
    -16: (bonk, dash),
    -18: (fanfare, omen, wave, boing, twang, thunk),
    -20: (squawk, snore, freeze, deploy, bubble, warp, boost, giddyup, point, checkpoint),
    -22: (hiss, thaw, pea, ping, gust, whirr, cough),
    -25: (burrow, march, blaze, hum, spray, jingle),
    -28: (propeller, skitter),
}
