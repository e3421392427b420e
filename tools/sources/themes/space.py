"""The Earth and a ringed planet over the craters of a moon, with an observatory and a base."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import FLOOR, WIDTH, rolling, spread
from sources.themes.ground import grit, scatter, stone, strata
from sources.themes.nature import hill, mountain, sparkle, stars
from sources.themes.pen import at, box, disc, glow, inside, line, marked, mix, oval, ring, shape
from sources.themes.water import SEA, swell, wave

MIST = ("#245468", "#1c3c54", "#14243c")
_LAMP, _HULL, _DARK = "#9cfff0", "#8ca4b8", "#3c546c"


def _earth() -> str:
    lands = (
        "M-70-50Q-40-78-14-62T-22-30-34-6-12 8 2 34-20 72Q-34 44-36 22T-60-10-70-50",
        "M22-62Q60-70 84-30T58-18 66 14 44 52Q30 30 32 12T14-14 30-36 22-62",
    )
    weather = line(
        "M-78 14q20-10 38 0M-16-42q24-12 46-2M6 58q24 6 44-8M40-2q18-8 40 2M-50 50h20", "#ffffff", 7, 0.8
    )
    night = shape("M-30-90C-64-30-40 56 50 84H-99V-90", "#0c1440", 0.6)
    face = (
        "".join(shape(land, "#6ccc78") for land in lands) + oval(6, -84, 40, 12, "#f0f8ff") + weather + night
    )
    return glow(0, 0, 150, 150, "#58b8ff", 0.7) + marked(disc(0, 0, 84, "#3c94ec"), face)


def _ringed_planet() -> str:
    hoop = line("M-92 0a92 20 0 0 0 184 0a92 20 0 0 0-184 0", "#f0d0a0", 8) + line(
        "M-76 0a76 14 0 0 0 152 0a76 14 0 0 0-152 0", "#c88c78", 4
    )
    belts = "".join(box(-50, y, 100, 8, "#d87c5c") for y in (-32, -14, 18)) + shape(
        "M-14-48C-36-10-20 30 30 46H-60V-48", "#281848", 0.5
    )
    return hoop + marked(disc(0, 0, 44, "#f4ac6c"), belts) + inside(box(-110, 0, 220, 40, "#000000"), hoop)


def sky(dice: Random) -> Iterator[str]:
    for x in spread(dice, 14):
        y = 190 + 70 * math.sin(x * math.tau / WIDTH + 2)
        yield glow(x, y, dice.uniform(160, 260), 110, dice.choice(("#c03c98", "#2cb0b0", "#6048d0")), 0.3)
    yield from stars(dice, 320)
    dog = (
        (760, 60),
        (778, 84),
        (800, 62),
        (812, 104),
        (868, 108),
        (886, 78),
        (874, 150),
        (812, 150),
        (764, 112),
    )
    course = [dog[index] for index in (3, 2, 1, 0, 8, 3, 7, 3, 4, 5, 4, 6)]
    yield line(course, "#b8d8ff", 1, 0.3) + "".join(sparkle(x, y, 5) for x, y in dog)
    yield at(1150, 150, _earth()) + at(420, 120, _ringed_planet(), 0.9, -18) + disc(560, 70, 8, "#c8b8d8")
    yield at(960, 40, shape("M0-2-120 0 0 2", "#c8fff8", 0.4) + glow(0, 0, 12, 12, "#ffffff"), turn=160)


def _satellite() -> str:
    panel = box(12, -9, 34, 18, "#4c70c0") + line("M23-9V9M35-9V9M12 0H46", "#a0c0f0", 1)
    dish = line("M0-10v-12", _HULL, 1.6) + shape("M-9-22a9 7 0 0 0 18 0", "#c8d8e4")
    return (
        line("M-20 0H20", _HULL, 2)
        + panel
        + at(0, 0, panel, facing=-1)
        + dish
        + box(-8, -11, 16, 22, "#d8b060", radius=3)
    )


def clouds(dice: Random) -> Iterator[str]:
    """There is no air, so what drifts by is rubble, a satellite and a lost bone."""
    for x in spread(dice, 9):
        yield stone(dice, x, dice.uniform(50, 280), dice.uniform(5, 17), "#60708c", "#1c2440")
    yield at(640, 190, _satellite(), 0.9, -24)
    bone = line("M-13 0H13", "#c8ccd8", 6) + "".join(
        disc(a, b, 4.4, "#c8ccd8") for a in (-15, 15) for b in (-3.4, 3.4)
    )
    yield at(1420, 110, bone, turn=35)


def _crater(x: float, y: float, half: float, ground: str) -> str:
    rim = oval(x, y, half * 1.14, half * 0.27, mix(ground, "#c0f0f0", 0.2))
    bowl = oval(x, y - half * 0.02, half, half * 0.19, mix(ground, "#081028", 0.42))
    return rim + marked(
        bowl, oval(x - half * 0.25, y + half * 0.1, half, half * 0.17, mix(ground, "#081028", 0.16))
    )


def _observatory() -> str:
    telescope = at(
        6, -52, box(0, -8, 70, 16, "#b8ccd8") + box(62, -11, 14, 22, "#d8b060", radius=2), turn=-42
    )
    dome = marked(
        shape("M-46-30a46 46 0 0 1 92 0", "#b0c8d8"),
        shape("M-10-80Q-34-60-28-28H-50V-80", _DARK, 0.35)
        + shape("M6-80Q24-60 22-30H38Q40-62 20-80", "#243850"),
    )
    windows = "".join(box(x, -18, 8, 13, "#ffe090", radius=3) for x in range(-32, 30, 19))
    return (
        dome + telescope + box(-44, -30, 88, 90, "#7890a8") + box(-50, -33, 100, 6, _HULL, radius=2) + windows
    )


def far(dice: Random) -> Iterator[str]:
    for x, y in ((80, 190), (330, 150), (600, 200), (1060, 190), (1290, 160), (1490, 130)):
        yield mountain(dice, x, y, 1.0, "#44748c", "#102848")
    yield at(800, 138, _observatory())
    mesa = shape(f"M560 {FLOOR}L690 260 722 170 742 146H862L884 190 905 250 1040 {FLOOR}", "#50809a")
    yield marked(mesa, shape(f"M770 140 758 210 776 260 730 {FLOOR}H500V140", "#102848", 0.42))
    yield hill(rolling(dice, 300, {3: 14, 8: 6}), "#38647c", "#5890a0")


def _dome(x: float, y: float, radius: float) -> str:
    garden = "".join(
        line(f"M{a} 0V{-b}", "#2c7868", 3) + disc(a, -b, b * 0.42, "#54b884")
        for a, b in ((-24, 16), (0, 28), (25, 19))
    )
    ribs = line("M0-50V0M0-50Q-30-40-30 0M0-50Q30-40 30 0M-44-22Q0-30 44-22", _LAMP, 1, 0.5)
    glass = marked(shape("M-50 0a50 50 0 0 1 100 0", "#347c88"), garden + ribs)
    return at(
        x,
        y,
        glass + line("M18-40q14 6 21 20", "#ffffff", 3, 0.5) + box(-54, -2, 108, 40, _HULL, radius=4),
        radius / 50,
    )


def _dish(x: float, y: float, size: float) -> str:
    bowl = (
        shape("M-40-12Q0 30 40-12", _HULL)
        + oval(0, -12, 40, 7, "#5c7890")
        + line("M-26-12 0-42 26-12", _HULL, 1.6)
    )
    return at(
        x,
        y,
        shape("M-20 30-4-46H4L20 30", _DARK) + at(0, -52, bowl + disc(0, -42, 3, "#ff7c8c"), turn=32),
        size,
    )


def _rocket() -> str:
    tower = line(
        "M30 20V-110H44V20M30-84H10" + "".join(f"M30 {y}l14 10-14 10" for y in range(-110, 10, 20)), _DARK, 2
    )
    hull = marked(
        shape("M-11-8C-24-60-14-100 0-128C14-100 24-60 11-8", "#b8ccd8"),
        box(-30, -130, 60, 34, "#c86c78") + box(-30, -130, 24, 130, _DARK, 0.3),
    )
    return (
        tower
        + shape("M-12-44Q-34-24-28 14L-10-10H10L28 14Q34-24 12-44", "#c86c78")
        + hull
        + disc(0, -72, 6, _LAMP)
    )


def middle(dice: Random) -> Iterator[str]:
    ground, tone = rolling(dice, 215, {2: 12, 5: 7}), "#34587c"
    yield line([(x, ground(x) - 8) for x in range(360, 600, 20)], _DARK, 16)
    yield "".join(disc(x, ground(x) - 9, 2.6, "#ffe090") for x in range(370, 600, 14))
    for x, radius in ((350, 44), (470, 72), (600, 38)):
        yield _dome(x, ground(x) - 10, radius)
    for x, size in ((1010, 1.2), (1110, 0.85), (1180, 0.6)):
        yield _dish(x, ground(x), size)
    yield at(1400, ground(1400) - 6, _rocket())
    pits = (
        _crater(x, ground(x) + dice.uniform(24, 90), dice.uniform(16, 48), tone) for x in spread(dice, 24)
    )
    yield hill(ground, tone, "#5c8ca4", "".join(pits))


def near(dice: Random) -> Iterator[str]:
    ground, tone = rolling(dice, 205, {3: 16, 7: 8, 19: 3}), "#24385c"
    for x in spread(dice, 9):
        light, size = dice.choice(("#48b8b8", "#9060c8")), dice.uniform(0.6, 1.2)
        shard = shape("M-8 10V-48L0-62 8-48V10", mix(light, tone, 0.45)) + shape("M0 10V-62L8-48V10", light)
        cluster = at(-8, 4, shard, 0.66, -30) + at(9, 4, shard, 0.76, 26) + shard
        yield at(x, ground(x) + 4, cluster, size, dice.uniform(-12, 12))
    pits = (
        _crater(x, ground(x) + dice.uniform(30, 64), dice.uniform(30, 64), tone) for x in spread(dice, 10)
    )
    yield hill(ground, tone, "#40648c", "".join(pits))


def motes() -> Iterator[str]:
    for index, colour in enumerate(("#ffffff", _LAMP, "#ffc0f0", "#fff0b0") * 2):
        yield glow(0, 0, 10, 10, colour, 0.5) + (
            sparkle(0, 0, 13, colour) if index < 4 else disc(0, 0, 2.6, colour)
        )


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#a8a4b8", "#a09cb2", "#aeaabc", "#9c96ae"], 8, 20)
    yield from grit(dice, 420, ["#d4d0dc", "#746c90"], 1.5)
    for index, (x, y) in enumerate(scatter(dice, 46)):
        if index < 30:
            size = 34 - 4 * index if index < 5 else dice.uniform(5, 14)
            bowl = marked(
                disc(0, 0, size, "#6c648c"), disc(-size * 0.16, size * 0.24, size * 0.94, "#8c86a4")
            )
            yield at(
                x, y, disc(0, size * 0.14, size * 1.2, "#8c86a4") + disc(0, 0, size * 1.18, "#c8c4d4") + bowl
            )
        elif index < 35:
            gem = shape("M0-10 6-2 0 10-6-2", "#38c0c0") + shape("M0-10 6-2 0 10", "#a8fff0")
            yield at(x, y, glow(0, 0, 20, 20, _LAMP, 0.5) + gem, turn=dice.uniform(-50, 50))
        else:
            yield stone(dice, x, y, dice.uniform(3, 7), "#c0bcd0", "#544c74", 5)


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#b870e8", "#8c48e0", "#6030c0", "#402094", "#281464")
    ground = swell(dice, (6, 5, 4, 3)[row], 12, pointed=False)
    for x in spread(dice, 6, SEA):  # drops are slow to fall back
        yield disc(x, ground(x) - dice.uniform(9, 24), dice.uniform(2, 4.5), mix(tones[row], "#ffffff", 0.3))
    yield wave(ground, row, tones, "#a8fff4", 0.86)
    for x in spread(dice, 34, SEA):
        y, colour = WATERLINE + dice.uniform(14, 44), dice.choice(("#ffffff", _LAMP, "#ffc0f0"))
        yield sparkle(x, y, 5, colour, 0.9) if dice.random() < 0.25 else ring(x, y, 0.6, colour, 1.4, 0.7)
