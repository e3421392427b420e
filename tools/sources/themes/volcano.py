"""A mountain in eruption, crags with falls of lava, and a dead wood."""

import math
from collections.abc import Iterator
from random import Random

from sources.themes.freehand import FLOOR, jagged, rolling, spread
from sources.themes.ground import TILE, cells, grit, scatter
from sources.themes.nature import cloud, hill, mountain, wisp
from sources.themes.pen import Point, at, blurred, box, disc, glow, line, marked, mix, oval, shape, through
from sources.themes.water import SEA, glints, swell, wave

MIST = ("#cc6448", "#a84440", "#88303a")


def sky(dice: Random) -> Iterator[str]:
    yield glow(800, 220, 560, 178, "#ff9648", 0.55)
    yield glow(1210, 150, 150, 150, "#ff8a5c", 0.5) + disc(1210, 150, 46, ["#ffb47c", "#e8604c"], 0.85)
    for x, y, width in ((1120, 160, 150), (260, 190, 220), (1400, 250, 160)):
        yield wisp(x, y, width, "#7c2c48", 0.55)


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((190, 110, 280), (640, 66, 170), (1010, 130, 200), (1390, 84, 230)):
        yield cloud(dice, x, y, width, "#7c3454", "#c85850", 0.8)


def _stream(dice: Random, start: Point, end: Point, width: float) -> str:
    course = jagged(dice, start, end, 0.12, 4)
    return (
        blurred(line(course, "#ff6a2c", width * 3.4, 0.6), 6, 6)
        + line(course, "#ff8a34", width)
        + line(course[:12], "#ffd25c", width * 0.4)
    )


def _cone(dice: Random, x: float, y: float, scale: float, rock: str) -> str:
    cone = shape(
        "M-620 520C-300 330-130 170-64 4L-44-4-28 8-6 2 16 9 40-5 62 2C130 170 300 330 620 520V900H-620", rock
    )
    ribs = "".join(
        shape([*jagged(dice, (top, 6), (top * 7.5, 480), 0.06), (top * 7.5 - 70, 480)], "#3c1838", 0.26)
        for top in (-58, -40, -18, 8, 30, 52)
    )
    flows = "".join(
        _stream(dice, (top, 0), (foot, down), width)
        for top, foot, down, width in ((-28, -170, 330, 6), (14, 40, 400, 9), (20, 170, 290, 5))
    )
    fire = glow(0, -6, 130, 86, "#ffc04c", 0.9)
    return at(x, y, fire + marked(cone, ribs + glow(0, 0, 150, 120, "#ff7a34", 0.9) + flows), scale)


def far(dice: Random) -> Iterator[str]:
    for x, y in ((60, 190), (470, 205), (1130, 215), (1400, 160)):
        yield mountain(dice, x, y, 1.1, "#b0505a", "#7c3050")
    yield _cone(dice, 250, 170, 0.5, "#96425a")
    yield _cone(dice, 800, 96, 1, "#6e2e4c")


def middle(dice: Random) -> Iterator[str]:
    for x in spread(dice, 13):
        y = dice.uniform(110, 200) + 70 * (abs(x - 800) < 230)
        yield mountain(dice, x, y, dice.uniform(0.4, 0.62), "#8c3848", "#4c1c3c")
    for x, y in ((330, 215), (1220, 200)):
        cliff = shape(
            f"M{x - 150} {FLOOR}L{x - 84} {y + 10}l14-14 50 3 8 7h26l6-9 44 2 16 16L{x + 150} {FLOOR}",
            "#74304a",
        )
        fall = box(x - 11, y, 24, 300, ["#ffd25c", "#ff7a2c"]) + line(
            f"M{x - 4} {y + 20}v50M{x + 6} {y + 50}v70", "#fff0a0", 2
        )
        yield marked(cliff, glow(x, y + 70, 80, 170, "#ff7a34", 0.8) + fall)


def _snag(dice: Random, x: float, y: float, turn: float, length: float, depth: int) -> str:
    a, b = x + length * math.sin(turn), y - length * math.cos(turn)
    forks = (
        _snag(dice, a, b, turn + way * dice.uniform(0.3, 0.75), length * dice.uniform(0.5, 0.75), depth - 1)
        for way in (-1, 1)
        if depth
    )
    return line([(x, y), (a, b)], "#742c40", 1.6 + depth * 1.9) + "".join(forks)


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 200, {2: 16, 5: 12, 23: 3})
    for x in spread(dice, 9):
        yield _snag(dice, x, ground(x) + 8, dice.uniform(-0.15, 0.15), dice.uniform(34, 52), 3)
    for x in spread(dice, 6):
        for step, height in enumerate((30, 62, 84, 48, 22)):
            left, top = x + 17 * step, ground(x) - height * dice.uniform(0.7, 1.1)
            yield marked(
                shape(f"M{left} {FLOOR}V{top + 4}l11-4 7 3V{FLOOR}", "#6c283e"),
                box(left + 11, top, 7, 300, "#8e3644"),
            )
    yield hill(ground, "#6c283e", "#a8443e")


def motes() -> Iterator[str]:
    for index in range(6):
        yield glow(0, 0, 15, 11, "#ff8a2a", 0.9) + oval(0, 0, 5 + index % 3 * 1.5, 2.6, "#ffe890")
    for _ in range(2):
        yield shape("M-6-2 0-5 7-1 3 4-4 4", "#c8b0b4", 0.8)


def _plate(centre: Point, corners: list[Point], tone: str) -> str:
    def shrunk(by: float) -> str:
        return through((a + (centre[0] - a) * by, b + (centre[1] - b) * by) for a, b in corners) + "Z"

    return (
        shape(shrunk(0.13), "#3a2c40")
        + line(shrunk(0.13), "#3a2c40", 5)
        + at(0.6, -1.4, line(shrunk(0.19), mix(tone, "#ffffff", 0.1), 5))
        + shape(shrunk(0.19), tone)
        + line(shrunk(0.2), tone, 4)
    )


def soil(dice: Random) -> Iterator[str]:
    """Plates of basalt, with fire in the cracks between some of them."""
    yield box(0, 0, TILE, TILE, "#2c202e")
    plates = cells(scatter(dice, 84))
    for x, y in scatter(dice, 7):
        yield glow(x, y, 120, 96, "#ff4a1c") * 2 + glow(x, y, 70, 56, "#ffc83c") * 2
    for centre, corners in plates:
        yield _plate(centre, corners, dice.choice(("#5c4e64", "#54465c", "#625264", "#4e4054")))
    yield from grit(dice, 260, ["#2c202e", "#74647a"], 1.4)


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#ffd860", "#ffb02e", "#ff801e", "#ea5216", "#c42a14")
    ground = swell(dice, (8, 6, 5, 4)[row], 9, pointed=False)
    if row == 0:
        yield box(0, 0, SEA, 50, ["#ffb84000", "#ffb84040", "#ffb840c0"])
    for x in spread(dice, 5, SEA):
        size = dice.uniform(5, 11)
        yield disc(x, ground(x) + 1, size, ["#fff4a8", tones[row]]) + oval(
            x + size * 0.3, ground(x) - size * 0.45, size * 0.28, size * 0.16, "#ffffff", 0.8
        )
    yield wave(ground, row, tones, "#fff6b0", 0.94)
    for x in spread(dice, 9 if row else 0, SEA):
        y, half = ground(x) + dice.uniform(15, 21), dice.uniform(9, 30)
        raft = [
            *jagged(dice, (x - half, y), (x + half, y), 0.1, 2),
            (x + half * 0.6, y + 4),
            (x - half * 0.7, y + 5),
        ]
        yield (
            line(through(raft) + "Z", "#ffe070", 7, 0.5)
            + shape(raft, "#8c2c1e")
            + line(through(raft) + "Z", "#8c2c1e", 3)
        )
    yield from glints(dice, 12, "#ffe890", 0.5)
