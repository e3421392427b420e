"""A lit skyline, a fairground wheel and a bridge, and rooftops."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import FLOOR, WIDTH, spread
from sources.themes.ground import TILE, grit
from sources.themes.nature import cloud, moon, stars
from sources.themes.pen import Point, at, blurred, box, disc, glow, line, mix, oval, ring, shape
from sources.themes.water import SEA, swell, wave

MIST = ("#9858a4", "#64448e", "#3c3474")
_LAMPS = ("#ffd88a", "#ffd88a", "#ffc070", "#a8e8ff")
_NEON = ("#ff6cc4", "#5cecff", "#ffd860")


def sky(dice: Random) -> Iterator[str]:
    yield from stars(dice, 110)
    for x, turn in ((500, -17), (640, 13), (1420, -9)):
        yield at(
            x,
            398,
            blurred(shape("M-5 0-48-390H48L5 0", ["#c8c0ff00", "#c8c0ff30", "#c8c0ff38", "#c8c0ff00"]), 3, 3),
            turn=turn,
        )
    yield moon(1130, 118, 52, "#a8a0ff")


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((190, 112, 260), (640, 70, 170), (1020, 190, 170), (1390, 96, 220)):
        yield cloud(dice, x, y, width, "#454488", "#2c2c6c", 0.75)


def _block(dice: Random, x: float, y: float, width: float, wall: str, pane: float, lit: float) -> str:
    """A building, with windows `pane` wide of which the share `lit` are."""
    art = box(x, y, width, FLOOR, wall)
    top = dice.randrange(5)
    if top == 0:
        art += box(x + width * 0.18, y - 16, width * 0.64, 17, wall) + box(
            x + width * 0.36, y - 28, width * 0.28, 13, wall
        )
    elif top == 1:
        art += line(f"M{x + width * 0.6} {y}v-30", wall, 2.4) + disc(x + width * 0.6, y - 31, 1.8, "#ff7c8c")
    elif top == 2:
        art += shape(
            [(x, y + 1), (x + width * dice.choice((0, 0.5, 1)), y - width * 0.36), (x + width, y + 1)], wall
        )
    art += box(x + width - 3, y, 3, FLOOR, mix(wall, "#d0b8ff", 0.16))
    columns, lamp = int((width - 8) / (pane * 2)), dice.choice(_LAMPS)
    left = round(x + (width - columns * pane * 2 + pane) / 2 - 1)
    for row in range(int(y) + 10, 540, round(pane * 2.8)):
        busy = lit * dice.choice((0.2, 1, 1.8))
        for column in range(columns):
            colour = mix(wall, lamp, dice.uniform(0.35, 0.75) if dice.random() < busy else 0.05)
            art += box(left + column * pane * 2, row, pane, round(pane * 1.4), colour)
    return art


def far(dice: Random) -> Iterator[str]:
    yield box(-2, 330, WIDTH + 4, 300, "#6a4c9c")
    for x in spread(dice, 34):
        yield _block(dice, x, dice.uniform(170, 270), dice.uniform(44, 70), "#6a4c9c", 2, 0.15)
    spire = (
        shape("M-34 540-7 150V96H7V150L34 540", "#7462b0")
        + line("M0 96V8", "#7462b0", 3)
        + oval(0, 112, 30, 13, "#7462b0")
    )
    yield at(
        720,
        0,
        spire
        + glow(0, 112, 60, 26, _NEON[1], 0.4)
        + line("M-24 112H24", "#a8e8ff", 3)
        + disc(0, 9, 2.6, "#ff7c8c"),
    )
    for x in spread(dice, 20):
        if abs(x - 690) > 60:
            yield _block(
                dice,
                x,
                dice.uniform(110, 240) - 40 * math.cos((x - 900) * math.tau / 800),
                dice.uniform(46, 76),
                "#54469c",
                3,
                0.3,
            )


def _wheel() -> str:
    art = (
        line("M-50 190 0 0 50 190", "#40388a", 7)
        + ring(0, 0, 92, "#b874c8", 3)
        + ring(0, 0, 62, "#6c54a8", 2)
    )
    for index in range(16):
        x, y = 92 * math.cos(index * math.tau / 16), 92 * math.sin(index * math.tau / 16)
        art += line([(0, 0), (x, y)], "#7c5cb4", 1.5) + box(
            x - 6, y, 12, 11, mix(_NEON[index % 3], "#40388a", 0.35), radius=4
        )
    return art + disc(0, 0, 7, "#ffd8f0")


def _sign(x: float, y: float, colour: str, art: str) -> str:
    tube = line(art, colour, 7)
    return at(
        x,
        y,
        line("M-20 0v60M20 0v60", "#363276", 3)
        + box(-36, -22, 72, 44, "#2c2a68", radius=5)
        + blurred(tube, 5, 5)
        + line(art, mix(colour, "#ffffff", 0.4), 2.4),
    )


def middle(dice: Random) -> Iterator[str]:
    yield box(-2, 340, WIDTH + 4, 99, "#3a347c") + at(1130, 130, _wheel())
    yield _sign(400, 118, _NEON[0], "M-14-4H14a6 6 0 1 1 7 4a6 6 0 1 1-7 4H-14a6 6 0 1 1-7-4a6 6 0 1 1 7-4")
    yield _sign(1480, 130, _NEON[1], "M-24 8q6-18 14-6t14-2 12-6a5 5 0 1 1 5 8")
    for x in spread(dice, 22):
        low = 90 * (abs(x - 1090) < 160)
        yield _block(
            dice,
            x,
            dice.uniform(160, 240) + low,
            dice.uniform(60, 96),
            dice.choice(("#3a347c", "#403884")),
            4,
            0.28,
        )
    for x, y in ((355, 150), (1435, 162)):
        yield _block(Random(7), x, y, 90, "#363276", 4, 0.3)


def _bridge(colour: str) -> Iterator[str]:
    """One cable sags between two towers, and half of one runs out to each bank."""
    lamp = "#e8c490"

    def cable(course: list[Point]) -> str:
        hangers = "".join(line([(x, y), (x, 204)], colour, 1.2) + disc(x, y, 1.7, lamp) for x, y in course)
        return line(course, colour, 3) + hangers

    def tower(x: float) -> str:
        return box(x - 7, 62, 14, 300, colour) + box(x - 10, 72, 20, 6, colour)

    sag = [(step, 190 - 120 * ((step - 150) / 150) ** 2) for step in range(0, 301, 15)]
    yield cable([(520 + x, y) for x, y in sag])
    yield tower(520)
    yield cable([(820 + x, y) for x, y in sag[:11]])
    yield cable([(520 - x, y) for x, y in sag[:11]])
    yield tower(820)
    yield box(300, 202, 760, 11, colour) + "".join(disc(x, 207, 1.5, lamp) for x in range(310, 1050, 14))


def near(dice: Random) -> Iterator[str]:
    wall = "#2e2c68"
    yield from _bridge(wall)
    for x in range(1000, 1900, 82):
        y = dice.uniform(150, 215)
        if dice.random() < 0.4:
            yield at(
                x + 26, y, line("M-9 0-7-16M9 0 7-16", wall, 2.4) + shape("M-12-14V-36L0-45 12-36V-14", wall)
            )
        yield _block(dice, x, y, 84, wall, 6, 0.14)
    yield box(-2, 262, WIDTH + 4, 60, wall)


def motes() -> Iterator[str]:
    for index in range(8):
        yield shape(f"M{-16 + index} 0 14-0.9a0.9 0.9 0 0 1 0 1.8", "#c4d8ff", 0.72)


def _pipe(course: str, colour: str, width: float) -> str:
    art = at(0, 3, line(course, "#341c30", width + 3, 0.6)) + line(
        course, mix(colour, "#241430", 0.55), width + 2
    )
    return (
        art
        + line(course, colour, width - 1)
        + at(-0.8, -width * 0.2, line(course, mix(colour, "#ffffff", 0.3), width * 0.22))
    )


def soil(dice: Random) -> Iterator[str]:
    yield box(0, 0, TILE, TILE, "#70444a")
    for row in range(32):
        course = ""
        for column in range(16):
            x, y = column * 32 + row % 2 * 16, row * 16
            tone = dice.choice(("#b86c5c", "#ae6458", "#ae6458", "#a45e56", "#c27662", "#9a5854"))
            course += box(x + 1, y + 1, 30, 14, tone, radius=2) + box(x + 2, y + 1, 28, 2, "#ffd8c0", 0.13)
        yield course
    yield from grit(dice, 240, ["#70444a", "#c48470"], 1.2)
    yield _pipe("M0 120H150q20 0 20 20v50q0 20 20 20H360q20 0 20-20V140q0-20 20-20H512", "#6c8ca0", 12)
    yield _pipe("M0 420H60q14 0 14-14V364q0-14 14-14H290q14 0 14 14v42q0 14 14 14H512", "#b08c58", 7)
    for x, y, size in ((0, 120, 9), (90, 120, 9), (270, 210, 9), (0, 420, 6), (190, 350, 6), (420, 420, 6)):
        yield box(x - 5, y - size, 10, 2 * size, "#48506c", radius=2) + box(
            x - 3, y - size + 1, 6, 2 * size - 3, "#9cb0c4", radius=1.5
        )


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#5c50a4", "#3c4498", "#283480", "#1a2464", "#10184a")
    ground = swell(dice, (16, 13, 11, 9)[row], 5)
    yield wave(ground, row, tones, "#b8b4f8", 0.84)
    for x in spread(dice, 17, SEA):
        colour, half = dice.choice((*_NEON, *_LAMPS)), dice.uniform(7, 17)
        yield glow(x, WATERLINE + 22, half * 2, 18, colour, 0.22)
        for step in range(7):
            width = half * dice.uniform(0.5, 1.2) * (1 - step / 10)
            yield box(
                x - width + dice.uniform(-4, 4),
                WATERLINE + 8 + 4.6 * step,
                2 * width,
                2.2,
                colour,
                (0.85 - step * 0.09) * (1 - row * 0.16),
                1.1,
            )
