"""Pyramids and mesas, dunes with a caravan, and the palms of an oasis."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import FLOOR, jagged, rolling, spread
from sources.themes.ground import buried, grit, scatter, stone, strata
from sources.themes.nature import hill, sparkle, sun, wisp
from sources.themes.pen import Point, at, box, disc, line, marked, oval, shape
from sources.themes.water import SEA, glints, swell, wave

MIST = ("#ffe9c8", "#fce0b4", "#dca47c")


def sky(dice: Random) -> Iterator[str]:
    yield sun(470, 130, 62, "#fffdf0", "#fff4c4")


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((100, 90, 190), (620, 200, 240), (1010, 70, 130), (1290, 165, 170)):
        yield wisp(x, y, width, "#ffffff", 0.5)


def _pyramid(x: float, y: float) -> str:
    reach = (FLOOR - y) * 1.05
    courses = "".join(
        box(x - reach, row, 2 * reach, 1.6, "#b47c74", 0.2) for row in range(int(y) + 30, FLOOR, 15)
    )
    gilt = box(x - 40, y, 80, 30, "#fff2b4")
    shadow = shape([(x, y), (x + reach * 0.3, FLOOR), (x + reach, FLOOR), (x + reach, y)], "#a8748c", 0.46)
    return marked(shape([(x, y), (x + reach, FLOOR), (x - reach, FLOOR)], "#fad49c"), courses + gilt + shadow)


def _mesa(dice: Random, x: float, y: float, half: float) -> str:
    def flank(way: int) -> list[Point]:
        steps = ((0, 0), (9, 8), (15, 62), (34, 70), (42, 108), (130, 170), (380, 400))
        return [(x + way * (half + out + dice.uniform(-3, 3)), y + down) for out, down in steps]

    beds = "".join(box(x - 400, y + down, 800, 7, "#c08c90", 0.3) for down in (16, 38, 72, 96))
    shadow = shape(
        [
            *jagged(dice, (x + half * 0.45, y - 5), (x + half + 40, y + 300), 0.08),
            (x + 600, y + 300),
            (x + 600, y - 5),
        ],
        "#b48aa0",
        0.45,
    )
    return marked(shape([*reversed(flank(-1)), *flank(1)], "#ecbca4"), beds + shadow)


def far(dice: Random) -> Iterator[str]:
    for x, y, half in ((90, 150, 70), (250, 118, 20), (420, 190, 48), (1430, 128, 44), (1540, 176, 14)):
        yield _mesa(dice, x, y, half)
    for x, y in ((1130, 112), (690, 168), (900, 30)):
        yield _pyramid(x, y)
    yield hill(rolling(dice, 300, {3: 12, 7: 7}), "#f8d49c", "#fde2b0")


def _dune(x: float, y: float, half: float, lit: str, shade: str) -> str:
    """Its crest snakes toward the eye, with the lee in shadow."""
    outline = f"M{x - half * 1.6} {y + 150}C{x - half * 0.7} {y + 100} {x - half * 0.4} {y + 8} {x} {y}"
    outline += f"C{x + half * 0.3} {y + 25} {x + half * 0.7} {y + 110} {x + half * 1.6} {y + 150}"
    outline += f"V{FLOOR}H{x - half * 1.6}"
    crest = f"M{x} {y - 2}c-50 36 {half * 0.26} 50 {half * 0.12} 92s{-half * 0.3} 50 {half * 0.2} 140"
    ripples = "".join(
        line(
            f"M{x - half * (0.3 + 0.09 * step)} {y + 44 + 17 * step}q30-12 {half * 0.16} -8", shade, 1.6, 0.4
        )
        for step in range(5)
    )
    return marked(
        shape(outline, lit), ripples + shape(f"{crest}H{x + half * 2}V{y - 2}", [shade, shade, lit])
    )


def _camel(colour: str) -> str:
    body = shape("M-14-17q0-8 5-8 3-8 8-1 4-6 8 1 5 4 6-6 1-5 6-4l5 3-1 2h-4q0 13-11 15H-8", colour)
    return body + line("M-11-18-14 2M-8-17-6 2M4-17 2 2M7-17 11 2", colour, 2)


def middle(dice: Random) -> Iterator[str]:
    for index in range(4):
        yield at(452 + 36 * index, 151 - 3 * index, _camel("#c08c7c"), 0.9)
    yield oval(560, 262, 330, 122, "#f8d294")
    for x, y in ((160, 110), (830, 140), (1260, 118)):
        yield _dune(x, y, 250, "#fad696", "#dea884")
    for x, y in ((0, 205), (400, 190), (720, 222), (1050, 186), (1380, 215)):
        yield _dune(x, y, 230, "#f6c880", "#d69878")


def _palm(dice: Random, x: float, y: float, height: float) -> str:
    lean = dice.uniform(-26, 26)
    frond = "M0 0Q22-22 50 6L40 0 38 5 31-3 27 2 21-5 16 0 11-4"
    crown = "".join(
        at(0, 0, at(0, 0, shape(frond, tone), size, turn), facing=way)
        for way in (-1, 1)
        for turn, size, tone in ((32, 0.8, "#7ca084"), (-4, 1, "#8cb088"), (-44, 0.8, "#9cbc8c"))
    )
    trunk = shape(f"M-5 30Q-5-50 {lean - 2}-100h5Q3-50 6 30", "#bc906e")
    return at(x, y, trunk + at(lean, -100, crown), height / 100)


def _column(x: float, y: float, height: float) -> str:
    flutes = box(x + 3, y - height - 9, 9, height + 50, "#b88474") + box(
        x - 5, y - height, 2, height + 40, "#cc9c7c"
    )
    return marked(shape(f"M{x - 10} {y + 30}V{y - height}l7-6 5 6 8-3V{y + 30}", "#e4b48c"), flutes)


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 185, {2: 18, 5: 14})
    for x in (130, 175, 230, 690, 730, 1120, 1170, 1205, 1270):
        yield _palm(dice, x, ground(x), dice.uniform(72, 122))
    for x, height in ((410, 50), (455, 92), (505, 92), (550, 28), (1440, 64), (1480, 30)):
        yield _column(x, ground(480 if x < 600 else x), height)
    yield box(438, ground(480) - 106, 84, 15, ["#ecc094", "#c49078"], radius=2)
    yield hill(ground, "#dfa470", "#f6cc8c")
    yield hill(rolling(dice, 235, {3: 14, 4: 9}), "#d09468", "#eab47c")


def motes() -> Iterator[str]:
    for index in range(8):
        colour = ("#fff6d4", "#d89c58")[index % 3 == 0]
        yield shape("M-15 0 9-1.5a1.5 1.5 0 0 1 0 3", colour, 0.85) + disc(
            index - 6, 4 - index % 2 * 8, 1.4, colour
        )


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#c46c40", "#ac5638", "#d4844c", "#b65e3a", "#9e4a36"], 20, 7, "#94452f")
    yield from grit(dice, 260, ["#eaa868", "#7e3828"], 1.3)
    whorl = [
        ((1 + t * 0.9) * math.cos(t), (1 + t * 0.9) * math.sin(t)) for t in (step / 4 for step in range(60))
    ]
    fish = line(
        "M-20 0H12M-11-6q-3 6 0 12M-4-8q-3 8 0 16M3-9q-3 9 0 18M-26-6l6 6-6 6", "currentColor", 2.2
    ) + shape("M9-8q12 2 15 8-3 6-15 8", "currentColor")
    for index, (x, y) in enumerate(scatter(dice, 36)):
        if index < 4:
            yield buried(
                x,
                y,
                fish if index % 2 else line(whorl, "currentColor", 3),
                "#ecbc88",
                "#7e3828",
                dice.uniform(-30, 30),
            )
        elif index < 18:
            yield line(
                jagged(dice, (x, y), (x + dice.uniform(-9, 9), y + dice.uniform(18, 44)), 0.25, 2),
                "#7e3828",
                1.6,
                0.7,
            )
        else:
            yield stone(dice, x, y, dice.uniform(3, 7), "#e0a06a", "#6a2c24", 5)


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#a4f0dc", "#48dccc", "#22bcc0", "#149cb0", "#0f7f9c")
    yield wave(swell(dice, (9, 7, 6, 5)[row], 7, pointed=False), row, tones, "#f4fff4", 0.78)
    yield from glints(dice, 26, "#eafff4", 0.5 - 0.1 * row)
    for x in spread(dice, 5 if row else 0, SEA):
        yield sparkle(x, WATERLINE + dice.uniform(9, 22), dice.uniform(4, 7), opacity=0.85)
