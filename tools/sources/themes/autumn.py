"""Balloons in a low sun, a train on a viaduct, a farm and a fair, and an orchard in red and gold."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import WIDTH, rolling, spread
from sources.themes.ground import buried, grit, scatter, stone, strata
from sources.themes.nature import cloud, cottage, hill, sun, tree, wisp
from sources.themes.pen import at, box, disc, line, marked, mix, oval, shape
from sources.themes.water import SEA, glints, swell, wave

MIST = ("#fcd8b0", "#f4bc98", "#d08878")
_LEAVES = ("#ff8a2a", "#e8482e", "#ffc83c", "#d0602a")
_FOLIAGE = (("#f6b060", "#e49060"), ("#ec8c68", "#d4706c"), ("#f8cc74", "#e6ac68"), ("#c8c078", "#b0a474"))
_MAPLE = "M0-13 3-6 7-8 6-1 12-3 10 2 12 4 4 8 1 7V13H-1V7L-4 8-12 4-10 2-12-3-6-1-7-8-3-6"


def sky(dice: Random) -> Iterator[str]:
    for x, y, width in ((180, 96, 260), (820, 60, 200), (1240, 150, 280), (640, 200, 150)):
        yield wisp(x, y, width, "#ffe2c8", 0.35)
    yield sun(470, 196, 62, "#fff6d0", "#ffe090")
    for place in range(-4, 6):
        goose = line("M-8-2Q-3-5 0 0Q3-5 8-2", "#8c6490", 1.8)
        yield at(930 + abs(place) * 19, 112 + place * 9, goose, turn=dice.uniform(-14, 14))


def _balloon(x: float, y: float, size: float, silk: str, stripe: str) -> str:
    envelope = shape("M-9 40C-16 26-38 14-38-12a38 38 0 0 1 76 0C38 14 16 26 9 40", silk)
    gores = "".join(
        oval(0, -6, half, 50, tone) for half, tone in ((29, stripe), (18, silk), (6.5, stripe))
    ) + shape("M10-52C46-30 30 20 2 44H50V-52", "#8c5484", 0.22)
    basket = line("M-8 40-5 51M8 40 5 51", "#9c7080", 1) + box(-7, 50, 14, 10, "#b07c6c", radius=2)
    return at(x, y, basket + marked(envelope, gores), size)


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((130, 200, 190), (760, 120, 150), (1330, 96, 210)):
        yield cloud(dice, x, y, width, "#fff0d8", "#f4b0a0", 0.75)
    yield _balloon(300, 96, 0.62, "#84b8c4", "#fff0d8")
    yield _balloon(1090, 130, 1.15, "#ec7c68", "#ffe4a8")
    yield _balloon(1200, 226, 0.45, "#c890b8", "#ffe4c8")


def _viaduct() -> str:
    """Its rails are at the origin's height."""
    arches = "".join(f"M{x} 220V38a19 19 0 0 1 38 0V220Z" for x in range(-256, 250, 52))
    art = shape(f"M-290 0V220H290V0Z{arches}", "#b47c90") + box(-290, -2, 580, 7, "#f0c4b0")
    train = shape("M-2-5V-19H3V-29H10V-19H26V-28H42V-5", "#a87490") + "".join(
        box(x, -23, 42, 18, "#c4808c", radius=3)
        + "".join(box(x + 5 + 9 * pane, -19, 5, 6, "#ffe8b8") for pane in range(4))
        for x in (46, 92, 138)
    )
    return art + at(-80, 0, train + "".join(disc(x, -5, 3.4, "#a87490") for x in range(4, 180, 15)))


def _castle(wall: str) -> str:
    return box(-34, -26, 68, 60, wall) + "".join(
        box(x - 8, -height, 16, 90, wall)
        + shape([(x - 11, -height), (x, -height - 24), (x + 11, -height)], wall)
        for x, height in ((-36, 38), (-4, 62), (16, 44), (38, 32))
    )


def far(dice: Random) -> Iterator[str]:
    back = rolling(dice, 150, {2: 20, 3: 22, 7: 6})
    yield at(1330, back(1330) + 4, _castle("#bc8ca8")) + hill(back, "#d8a8b4", "#f4c4b4")
    yield hill(rolling(dice, 225, {3: 12, 5: 8}), "#f0c0ac", "#fcd4b0")
    yield at(800, 168, _viaduct())
    bumps = rolling(dice, 0, {7: 6, 13: 3})

    def valley(x: float) -> float:
        return (
            160
            + bumps(x)
            + 150 * math.exp(-(((x - 800) / 215) ** 4))
            + 50 * math.cos(x * math.pi / WIDTH) ** 8
        )

    for x in spread(dice, 90):
        if abs(x - 800) > 270:
            yield tree(x, valley(x) + 8, dice.uniform(16, 28), "#e0a090", "#cc9098")
    yield hill(valley, "#cc949c", "#e8ac98")


def _barn() -> str:
    silo = marked(
        disc(54, -84, 14, "#b07c8c") + box(40, -84, 28, 110, "#fcecd4"),
        box(58, -100, 12, 130, "#a8708c", 0.25),
    )
    walls = shape("M-40 26V-36L-26-60 0-72 26-60 40-36V26", "#d4706c")
    trim = line("M-15 4V-28H15V4L-15-28M15-28-15 4", "#fcecd4", 2.4) + disc(0, -47, 5, "#fcecd4")
    return silo + walls + trim + line("M-44-32-27-61 0-73 27-61 44-32", "#9c6878", 5)


def _tent(stripe: str) -> str:
    canvas = shape("M-52 30V-26Q-14-38 0-68Q14-38 52-26V30", "#fcecd4")
    bands = "".join(shape(f"M0-70 {x} -26V30h12V-26", stripe) for x in range(-54, 50, 24))
    door = shape("M-11 30V0Q-2-8 0-20Q2-8 11 0V30", "#9c6878")
    flag = line("M0-68v-16", "#9c6878", 1.6) + shape("M0-85 15-80 0-75", stripe)
    return flag + marked(canvas, bands + line("M-52-25H52", "#f8cc74", 4) + door)


def middle(dice: Random) -> Iterator[str]:
    back, front = rolling(dice, 178, {2: 16, 3: 14}), rolling(dice, 250, {2: 16, 5: 10})
    yield at(420, back(420), _barn()) + cottage(334, back(334) + 2, "#fcecd4", "#b87c80", "#c89890")
    yield at(1160, back(1160), _tent("#e47c74")) + at(1250, back(1250), _tent("#84b0b8"), 0.66)
    for x in spread(dice, 36):
        if abs(x - 400) > 110 and abs(x - 1190) > 110:
            yield tree(x, back(x) + 7, dice.uniform(30, 50), *dice.choice(_FOLIAGE))
    furrows = "".join(line(f"M{x} 140q-20 70-130 150", "#e4a468", 5, 0.5) for x in range(0, WIDTH + 150, 25))
    yield hill(back, "#f2c074", "#fcdc90", furrows)
    for x in spread(dice, 16):
        y = back(x) + dice.uniform(22, 44)
        yield (
            box(x, y - 7, 18, 14, "#d8985c", radius=6) + disc(x, y, 7, "#fce0a0") + disc(x, y, 2.5, "#e4b070")
        )
    yield hill(front, "#dca068", "#ecbc74")
    for row, size in ((4, 34), (34, 44)):
        for x in range(row, WIDTH, 50):
            yield tree(x, front(x) + row, size, *_FOLIAGE[(x // 400 + row // 30) % 3])


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 190, {2: 20, 5: 12})
    for x in spread(dice, 14):
        poplar = oval(x, ground(x) - 56, 15, 66, "#dc9858")
        yield marked(poplar, oval(x - 7, ground(x) - 62, 14, 64, "#f0b858"))
    for x in spread(dice, 30):
        light, dark = (mix(tone, "#b04c50", 0.3) for tone in dice.choice(_FOLIAGE))
        height, y = dice.uniform(64, 104), ground(x) + 22
        apples = "".join(
            disc(x + a * height, y - b * height, 3, "#c4484c")
            for a, b in ((-0.2, 0.5), (0.04, 0.76), (0.24, 0.54))
        )
        yield tree(x, y, height, light, dark) + apples
    yield hill(lambda x: ground(x) + 14, "#b06c60", "#cc845c")


def motes() -> Iterator[str]:
    for colour in _LEAVES:
        vein = mix(colour, "#501810", 0.45)
        yield shape(_MAPLE, colour) + line("M0 12V-7M0 5-7 0M0 5 7 0", vein, 1)
        yield shape("M-11 0Q-3-11 12 0Q-3 11-11 0", colour) + line("M-14 0H7", vein, 1.2)


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#7c4a44", "#6c3e40", "#845046", "#643a3e"], 12, 14)
    yield from grit(dice, 340, ["#a87058", "#48262e"])
    acorn = (
        oval(0, 3, 6, 8, "#d89850")
        + shape("M-8 0a8 7 0 0 1 16 0", "#9c7048")
        + line("M0-7l2-4", "#9c7048", 2)
    )
    carrot = line("M-16 0l-9-5M-16 0l-11 1M-16 0l-8 6", "#8c9c48", 2.4) + shape(
        "M-16-6Q-20 0-16 6L22 0", "#e4803c"
    )
    shoe = line("M-9 10C-18-16 18-16 9 10", "currentColor", 5)
    for index, (x, y) in enumerate(scatter(dice, 50)):
        turn = dice.uniform(0, 360)
        if index < 1:
            yield buried(x, y, shoe, "#a89ca0", "#48262e", turn)
        elif index < 3:
            yield at(x, y, carrot, turn=dice.uniform(50, 110))
        elif index < 10:
            yield at(x, y, disc(0, 2, 9, "#48262e", 0.5) + acorn, turn=turn)
        elif index < 24:
            tone = mix(dice.choice(_LEAVES), "#74443f", 0.58)
            yield buried(x, y, shape(_MAPLE, "currentColor"), tone, "#502c32", turn)
        else:
            yield stone(dice, x, y, dice.choice((3, 4, 5, 7, 10)), "#a47c6c", "#3c2028")


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#d8b4a4", "#7c94b0", "#4c7098", "#385680", "#2c4068")
    yield wave(swell(dice, (11, 9, 7, 6)[row], 7, pointed=False), row, tones, "#ffe4b0")
    yield from glints(dice, 26, "#ffd078", 0.75 - 0.14 * row)
    for x in spread(dice, 9, SEA):
        leaf = at(0, 0, shape(_MAPLE, dice.choice(_LEAVES)), 0.8, dice.uniform(0, 360))
        yield at(x, WATERLINE + dice.uniform(11, 22), f'<g transform="scale(1 .5)">{leaf}</g>')
