"""Recipes for the sounds of worms, Sivas and basic weapons, and how loud each is."""

from collections.abc import Callable

from sources.art.strokes import burst, note, thump
from sources.art.synth import Signal, glide, mix, noise, struck, tone, voice, wobble


def bubble(hertz: float) -> Signal:
    return struck(tone(glide(0.07, hertz, hertz * 1.9)), 0.02)


def blast() -> Signal:
    debris = ((0.2 + 0.085 * i + 0.03 * (i % 3), burst(0.04, 600 + 90 * i, 2600) / (6 + i)) for i in range(8))
    return mix(thump(0.7, 130), burst(0.3, 400, 3500), burst(1.1, 150, 1000), burst(1.5, 40, 260), *debris)


def pop() -> Signal:
    """A bomblet. They come in handfuls, so it is short."""
    return mix(thump(0.3, 190), burst(0.14, 500, 3000) * 0.8, burst(0.55, 140, 1100))


def boom() -> Signal:
    rumble = struck(noise(2.2, 45, 320) * (1 + 0.5 * noise(2.2, 3, 14)), 0.45, attack=0.05)
    return mix(thump(1.1, 100), blast(), (0.09, burst(1.4, 110, 700) * 0.7), rumble)


def launch() -> Signal:
    rush = noise(0.7, 500, 2400) * glide(0.7, 0.3, 1, 0.6, 0.3, 0.12, 0)
    return mix(thump(0.18, 260), rush * 0.6, struck(tone(glide(0.6, 300, 700, 900)), 0.15) * 0.15)


def throw() -> Signal:
    swell = glide(0.2, 0, 1, 0.4, 0)
    return mix(*((0.04 * (i - 1), noise(0.2, 350 * i, 700 * i) * swell / i) for i in (1, 2, 3)))


def gunshot() -> Signal:
    pump = ((0.36, burst(0.05, 900, 2800) * 0.3), (0.47, burst(0.06, 600, 2000) * 0.35))
    return mix(burst(0.12, 700, 5000) * 1.3, burst(0.45, 120, 1400), thump(0.2, 200), *pump)


def bounce() -> Signal:
    return mix(thump(0.1, 420), note(7, 0.12) * 0.35, note(14.5, 0.08) * 0.2)


def fuse() -> Signal:
    sizzle = noise(0.9, 5000, 7000) * 0.5 + noise(0.9, 600, 1600) * 0.7
    return sizzle * (0.3 + abs(noise(0.9, 8, 45))) * glide(0.9, 0.8, 1, 0.9, 0.9, 0.8, 0)


def charge() -> Signal:
    pitch = 170 * 2 ** glide(1.5, 0, 2.2)
    flutter = 0.8 + 0.2 * tone(glide(1.5, 9, 26))
    return (tone(pitch, (1, 0.4, 0.2)) * flutter + noise(1.5, 400, 1600) * 0.12) * glide(1.5, 0.35, 0.8, 1)


def jump() -> Signal:
    return struck(tone(glide(0.24, 230, 480, 640, 700) * wobble(0.24, 32, 0.06), (1, 0.3)), 0.08)


def land() -> Signal:
    return mix(thump(0.16, 230), burst(0.12, 200, 1000) * 0.5)


def step() -> Signal:
    return (tone(glide(0.09, 300, 480, 400)) + noise(0.09, 500, 1500) * 0.4) * glide(0.09, 0, 1, 0.4, 0)


def ouch() -> Signal:
    cry = voice(glide(0.32, 520, 680, 560, 400), glide(0.32, 1050, 950, 480), glide(0.32, 1800, 1400, 950))
    return cry * glide(0.32, 0, 1, 1, 0.9, 0.7, 0.4, 0)


def splash() -> Signal:
    bubbles = ((0.14 + 0.08 * i, bubble(hz) * 0.5 * 0.8**i) for i, hz in enumerate((420, 640, 500, 780, 600)))
    return mix(thump(0.14, 300) * 0.7, struck(noise(0.8, 600, 3800), 0.13, attack=0.03), *bubbles)


def death() -> Signal:
    """Two falling syllables: "bye-bye"."""

    def bye(seconds: float, *pitch: float) -> Signal:
        vowel = glide(seconds, 600, 1050, 900, 500), glide(seconds, 1200, 1500, 2100, 2600)
        sung = voice(glide(seconds, *pitch) * wobble(seconds, 8, 0.02), *vowel)
        return sung * glide(seconds, 0, 1, 1, 0.8, 0.6, 0.3, 0)

    return mix(bye(0.26, 600, 640, 600), (0.28, bye(0.55, 520, 490, 440, 370)))


def woof(hertz: float) -> Signal:
    pitch = hertz * glide(0.15, 0.75, 1.1, 0.95, 0.6) * (1 + 0.07 * noise(0.15, 60, 300))
    throat = voice(pitch, glide(0.15, 500, 950, 800, 450), glide(0.15, 1100, 1700, 1100))
    return (throat + noise(0.15, 600, 2200) * 0.35) * glide(0.15, 0, 1, 1, 0.7, 0.4, 0.15, 0)


def bark() -> Signal:
    return mix(woof(440), (0.2, woof(400) * 0.9))


def yelp() -> Signal:
    def yip(seconds: float, hertz: float) -> Signal:
        pitch = hertz * glide(seconds, 0.7, 1.15, 1.05, 0.85, 0.65)
        return tone(pitch, (1, 0.5, 0.15)) * glide(seconds, 0, 1, 0.8, 0.4, 0)

    return mix(yip(0.18, 1050), (0.2, yip(0.12, 960) * 0.6), (0.35, yip(0.13, 880) * 0.35))


def growl() -> Signal:
    pitch = glide(0.85, 85, 105, 112, 88) * (1 + 0.1 * noise(0.85, 20, 120))
    throat = voice(pitch, glide(0.85, 350, 520, 400), glide(0.85, 950, 1250, 950))
    return (throat + noise(0.85, 200, 900) * 0.5) * wobble(0.85, 27, 0.6) * glide(0.85, 0, 0.8, 1, 1, 0.8, 0)


def bite() -> Signal:
    snap = mix(burst(0.04, 1400, 4500), thump(0.12, 340), (0.03, burst(0.14, 500, 2200) * 0.6))
    return mix(noise(0.06, 400, 1400) * glide(0.06, 0, 0.3), (0.06, snap))


def spit() -> Signal:
    whistle = struck(tone(glide(0.16, 600, 1200, 1400)), 0.05, attack=0.02)
    return mix(thump(0.05, 320), (0.02, burst(0.16, 1500, 4200)), (0.05, whistle * 0.5))


def splat() -> Signal:
    wet = burst(0.3, 350, 2400) * wobble(0.3, 45, 0.6)
    return mix(wet, thump(0.12, 280) * 0.7, (0.07, bubble(360) * 0.35), (0.15, bubble(520) * 0.2))


def pant() -> Signal:
    def breath(low: float) -> Signal:
        return (noise(0.1, low, low * 1.6) + noise(0.1, low * 2, low * 2.4) * 0.4) * glide(0.1, 0, 1, 0.6, 0)

    return mix(*((0.115 * i, breath(800 - 180 * (i % 2)) * (1 - 0.4 * (i % 2))) for i in range(6)))


def whine() -> Signal:
    """A puzzled dog: down, and up at the end like a question."""
    pitch = glide(0.55, 820, 900, 760, 640, 660, 880) * wobble(0.55, 11, 0.015)
    return tone(pitch, (1, 0.25, 0.06)) * glide(0.55, 0, 1, 0.8, 0.6, 0.9, 0)


def paws() -> Signal:
    pad = mix(thump(0.05, 300), burst(0.04, 400, 1400) * 0.6)
    return mix(pad, (0.055, pad * 0.6))


def arrive() -> Signal:
    """A slide whistle comes down, and a dog says hello."""
    slide = tone(glide(0.45, 1400, 1150, 850, 520), (1, 0.08)) * glide(0.45, 0, 0.8, 1, 1, 0.8, 0)
    return mix(slide * 0.5, (0.45, woof(520)))


def poof() -> Signal:
    return mix(struck(noise(0.4, 250, 1300), 0.07, attack=0.025), bubble(330) * 0.7)


def plop() -> Signal:
    return mix(bubble(380), (0.02, burst(0.25, 500, 2000) * 0.3), (0.11, bubble(600) * 0.3))


def flood() -> Signal:
    bubbles = ((0.15 + 0.12 * i, bubble(240 + 35 * i + 90 * (i % 3)) * 0.7) for i in range(9))
    return mix(noise(1.5, 150, 900) * glide(1.5, 0, 0.7, 1, 0.5, 0), *bubbles)


def syllable(consonant: tuple[float, float], vowel: tuple[float, float]) -> Signal:
    """The ear knows a consonant by where the two formants slide in from."""
    formants = (glide(0.125, start, end, end, end, end) for start, end in zip(consonant, vowel, strict=True))
    return voice(glide(0.125, 470, 520, 490), *formants) * glide(0.125, 0, 0.9, 1, 0.9, 0.7, 0.2, 0)


B, D, W = (300, 900), (300, 2100), (350, 700)  # each consonant's two formants, in hertz


def say_ba() -> Signal:
    return syllable(B, (1000, 1550))


def say_de() -> Signal:
    return syllable(D, (680, 2050))


def say_bi() -> Signal:
    return syllable(B, (430, 2550))


def say_wo() -> Signal:
    return syllable(W, (650, 1050))


def say_du() -> Signal:
    return syllable(D, (430, 1000))


# In dBFS. The more often a sound is heard, the quieter it is.
LOUDNESS: dict[int, tuple[Callable[[], Signal], ...]] = {
    -9: (boom,),
    -11: (blast,),
    -13: (gunshot, pop),
    -16: (launch, bark, bite, splash),
    -18: (ouch, death, yelp, growl, splat, arrive),
    -20: (throw, bounce, spit, poof, plop, flood, say_ba, say_de, say_bi, say_wo, say_du),
    -22: (charge, jump, land, whine),
    -26: (fuse, pant),
    -30: (step, paws),
}
