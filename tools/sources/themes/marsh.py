"""Great mossy trees in a green mist, a village on stilts, and herons in the reeds."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import FLOOR, WIDTH, Ground, rolling, spread, trace, under
from sources.themes.ground import TILE, buried, grit, scatter, stone, strata
from sources.themes.nature import hill, moon, stars, tree, wisp
from sources.themes.pen import at, box, disc, faint, glow, line, marked, mix, oval, ring, shape
from sources.themes.water import SEA, glints, swell, wave

MIST = ("#c4dca0", "#8cbc90", "#4c8874")
_LAMP = "#ffe890"


def sky(dice: Random) -> Iterator[str]:
    yield faint("".join(stars(dice, 60)), 0.6)
    yield glow(1010, 190, 520, 205, "#f0f8a8", 0.5) + faint(moon(1010, 170, 92, "#e8f8b0"), 0.9)
    yield disc(1010, 170, 92, "#f0f890", 0.3)
    bat = shape("M0-2 2-5 3-1Q9-8 17-2Q12-2 11 3Q7 0 0 6Q-7 0-11 3Q-12-2-17-2Q-9-8-3-1L-2-5", "#3c6c64")
    for x, y, size in ((950, 130, 1), (1062, 104, 0.7), (1130, 150, 0.55)):
        yield at(x, y, bat, size, dice.uniform(-25, 25))


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((120, 110, 230), (620, 250, 190), (1240, 205, 250)):
        yield wisp(x, y, width, "#dcf0c0", 0.25)


def _beard(dice: Random, x: float, y: float, half: float, longest: float, colour: str) -> str:
    """Moss that hangs from a bough."""
    art = ""
    for step in range(-int(half), int(half), 7):
        drop = dice.uniform(0.25, 1) * longest
        art += shape(f"M{x + step - 4} {y}q2 {drop * 0.6} 4 {drop}q2 {-drop * 0.4} 4 {-drop}", colour)
    return art


def _cypress(dice: Random, x: float, y: float, size: float, wood: str, leaf: str) -> str:
    """Its crown's top is at y."""
    art = shape(
        "M-9 30C-4 120-22 200-24 260S-50 340-90 400V900H90V400C46 340 22 320 16 250S18 110 9 30", wood
    )
    crowns = ((0, 30, 78), (-92, 78, 62), (98, 96, 68), (-66, 160, 40))
    for a, b, _ in crowns:
        art += line(f"M0 {b + 84}Q{a * 0.9} {b + 62} {a} {b}", wood, 9)
    for a, b, half in crowns:
        puffs = [
            (a + half * u, b - half * v, half * r)
            for u, v, r in ((-0.6, 0.04, 0.42), (0, 0.14, 0.56), (0.6, 0.02, 0.44))
        ]
        art += _beard(dice, a, b, half * 0.9, 70, mix(wood, leaf, 0.5)) + marked(
            "".join(oval(u, v, r, r * 0.5, wood) for u, v, r in puffs),
            "".join(oval(u + 3, v - 7, r, r * 0.46, leaf) for u, v, r in puffs),
        )
    return at(x, y, art, size, facing=dice.choice((-1, 1)))


def _ruin(wall: str) -> str:
    tower = shape("M-26 300V18H-33V-10H-21V0H-9V-10H4V4L16 12 24 6 26 40V300", wall)
    return tower + box(-6, 40, 12, 22, _LAMP, 0.8, 6) + box(-5, 100, 10, 18, "#b8d8a0", radius=5)


def _thicket(dice: Random, ground: Ground, count: int, fill: str, rim: str) -> str:
    """A solid wall of treetops. Whatever is drawn over it needs no blending, however ragged."""
    tops = [
        (x, ground(x) + dice.uniform(20, 34), WIDTH / count * dice.uniform(0.9, 1.3))
        for x in spread(dice, count)
    ]
    lit = "".join(oval(x, y, half, 26, rim) for x, y, half in tops)
    return (
        lit
        + "".join(oval(x - 4, y + 7, half, 26, fill) for x, y, half in tops)
        + shape(under(trace(lambda x: ground(x) + 34)), fill)
    )


def far(dice: Random) -> Iterator[str]:
    yield _thicket(dice, rolling(dice, 134, {2: 10, 5: 8}), 30, "#74ac80", "#88bc88")
    for place in ((310, 170), (650, 190), (960, 180)):
        yield _cypress(dice, *place, 0.55, "#74a484", "#84b48c")
    yield at(790, 96, _ruin("#447470"), turn=7)
    ground = rolling(dice, 330, {3: 10, 8: 5})
    for x in spread(dice, 50):
        yield tree(x, ground(x) + 14, dice.uniform(40, 80), "#84b48c", "#7cac88")
    for x, y, size in ((150, 50, 1), (480, 14, 1.2), (1180, 96, 0.85), (1430, 26, 1.1)):
        yield _cypress(dice, x, y, size, "#245458", "#3c7c68")
    yield hill(ground, "#7cac88", "#84b48c")


def _hut(x: float, y: float, size: float, turn: float) -> str:
    """Its floor is at y, and its chimney's top 18 to the right and 78 above."""
    dark, wall = "#3c6c64", "#64846c"
    art = line("M-30 0-36 130M30 0 36 130M0 0V130M-32 20 33 60M32 20-33 60", dark, 4)
    art += box(14, -78, 8, 36, dark) + box(-32, -42, 64, 42, wall) + box(-44, -3, 88, 6, dark)
    art += line("M-32-32H32M-32-22H32M-32-12H32", dark, 1, 0.5)
    art += shape("M-46-36Q-14-50-4-82Q10-52 46-36Q0-28-46-36", "#849864")
    window = (
        glow(-12, -19, 34, 30, _LAMP, 0.5)
        + disc(-12, -19, 8, _LAMP)
        + line("M-20-19H-4M-12-27v16", dark, 1.6)
    )
    return at(x, y, art + window + box(9, -27, 14, 24, dark, radius=4), size, turn)


def _lanterns(left: tuple[float, float], right: tuple[float, float]) -> str:
    course = [
        (left[0] + (right[0] - left[0]) * t, left[1] + (right[1] - left[1]) * t + 26 * math.sin(t * math.pi))
        for t in (step / 8 for step in range(9))
    ]
    lamps = (glow(x, y + 4, 11, 11, _LAMP, 0.6) + disc(x, y + 4, 2.8, _LAMP) for x, y in course[1:-1])
    return line(course, "#3c6c64", 1.4) + "".join(lamps)


def _willow(dice: Random, x: float, y: float, size: float) -> str:
    art = shape("M-7-70Q-4-20-16 16H16Q4-20 7-70", "#3c6c64") + oval(0, -92, 52, 32, "#4c8c6c")
    for step in sorted(range(-60, 61, 6), key=lambda step: -abs(step)):
        drop, tone = (
            dice.uniform(-52, -16) - 24 * (abs(step) < 20),
            dice.choice(("#5c9c70", "#6cac74", "#4c8c6c")),
        )
        art += line(f"M{step * 0.15} -122Q{step * 1.1} -126 {step * 1.1} {drop}", tone, 6)
    return at(x, y, art, size)


def middle(dice: Random) -> Iterator[str]:
    yield _thicket(dice, rolling(dice, 140, {3: 10, 7: 6}), 44, "#94c090", "#a8d098")
    yield box(-2, 232, WIDTH + 4, FLOOR, "#a4c898")
    for x in spread(dice, 60):
        yield box(x, dice.uniform(240, 330), dice.uniform(20, 70), 2.4, "#e4f4b8", 0.6, 1.2)
    for x, size in ((90, 1.1), (300, 0.8), (1010, 0.9), (1270, 1.25), (1480, 0.75)):
        yield _willow(dice, x, 226, size) + oval(x, 250, 84 * size, 17, "#5c9474")
    yield _lanterns((520, 130), (680, 104)) + _lanterns((730, 104), (850, 150))
    yield line("M380 204H960", "#3c6c64", 5) + line(
        "".join(f"M{x} 192v66" for x in range(384, 960, 36)), "#3c6c64", 3
    )
    yield _hut(490, 168, 0.9, -3) + _hut(700, 150, 1.15, 0) + _hut(870, 182, 0.75, 4)


def _heron(colour: str) -> str:
    body = shape("M-26-52Q-8-84 14-74Q20-54-26-52", colour) + oval(15, -116, 8, 5, colour)
    neck = line("M10-72C30-88 0-98 12-115", colour, 6) + line("M-2-58V30M0-58l14 20-14 4", colour, 2)
    return body + neck + shape("M20-119 44-113 20-113", "#d0c070") + line("M10-119l-13 1", colour, 1.6)


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 215, {3: 12, 7: 7})
    yield _thicket(dice, lambda x: ground(x) - 72, 50, "#68a480", "#7cb484")
    yield at(330, ground(330) - 8, _heron("#386874")) + at(
        1130, ground(1130), _heron("#386874"), 0.85, facing=-1
    )
    for tone, tall in (("#4c8c6c", 110), ("#38745f", 76)):
        for x in spread(dice, 120):
            height = dice.uniform(0.45, 1) * tall * (0.7 + 0.3 * math.cos((x - 730) * math.tau / 800))
            lean = dice.uniform(-22, 22)
            blade = shape(f"M-4 20Q-3 {-height * 0.6} {lean} {-height}Q3 {-height * 0.5} 5 20", tone)
            if dice.random() < 0.25:
                head = line(f"M0 0V{-height - 24}", tone, 2) + box(
                    -4, -height - 16, 8, 26, "#64644c", radius=4
                )
                blade += at(0, 0, head, turn=lean / 3)
            yield at(x, ground(x), blade)
    yield hill(ground, "#38745f", "#38745f")


def motes() -> Iterator[str]:
    for index in range(8):
        light = "#a8fff0" if index == 7 else "#f0ff70"
        yield glow(0, 0, 9 + index * 0.8, 9 + index * 0.8, light, 0.85) + disc(
            0, 0, 2 + index * 0.15, "#ffffe0"
        )


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#5c4834", "#4e3c30", "#645036", "#483830"], 12, 10)
    yield from grit(dice, 380, ["#847048", "#30242a", "#64703c"])
    for level in (70, 250, 400):
        root = trace(rolling(dice, level, {1: 30, 2: 18, 5: 7}, TILE), TILE)
        twigs = ""
        for x, y in root[4:-4:15]:
            reach, way = dice.uniform(4, 20), dice.choice((-1, 1))
            twigs += line(f"M{x} {y}q{reach} {way * 4} 22 {way * 20}t16 {way * 14}", "#806440", 2.6)
        yield (
            at(0, 3, line(root, "#30242a", 8))
            + twigs
            + line(root, "#806440", 7)
            + at(0, -2, line(root, "#9c7c4c", 1.6))
        )
    whorl = [(t * 0.7 * math.cos(t), t * 0.7 * math.sin(t)) for t in (step / 3 for step in range(40))]
    boot = shape("M-9-18H7V2Q22 2 22 13H-9", "currentColor")
    for index, (x, y) in enumerate(scatter(dice, 34)):
        if index < 1:
            yield buried(x, y, boot, "#c4a03c", "#30242a", 28)
        elif index < 6:
            yield at(
                x, y, disc(0, 2, 11, "#30242a") + disc(0, 0, 10, "#bca478") + line(whorl, "#74583c", 1.5), 0.9
            )
        elif index < 14:
            yield (
                glow(x, y, 16, 16, "#b0f060", 0.3)
                + disc(x, y, 2.6, "#b8e868")
                + disc(x + 6, y + 3, 1.6, "#b8e868")
            )
        else:
            yield stone(dice, x, y, dice.uniform(3, 8), "#7c7c5c", "#2c2228")


def _lily(*, flowering: bool) -> str:
    pad = shape("M0 0 13 5A21 6.5 0 1 1 20 2", "#2c6c40") + shape("M0-2 13 3A21 6.5 0 1 1 20 0", "#84cc54")
    petals = (
        at(-3, -3, shape("M0 0Q-6-7 0-15Q6-7 0 0", tone), turn=turn)
        for turn, tone in (
            (-64, "#f490b8"),
            (64, "#f490b8"),
            (-30, "#ffc0d8"),
            (30, "#ffc0d8"),
            (0, "#fff0f4"),
        )
    )
    return pad + "".join(petals) * flowering


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#78b088", "#3c8870", "#286c60", "#1c5450", "#143c40")
    ground = swell(dice, (7, 6, 5, 4)[row], 4, pointed=False)
    if row == 2:
        eye = disc(0, 0, 7, "#74b848") + disc(0, -1, 4.4, _LAMP) + box(-3, -2, 6, 2.4, "#143c40", radius=1)
        yield at(300, ground(300) - 5, oval(0, 6, 19, 7, "#74b848") + at(-8, 0, eye) + at(8, 0, eye))
    yield wave(ground, row, tones, "#c8ec98", 0.88)
    yield from glints(dice, 30, "#9cd860", 0.4)
    for x in spread(dice, (7, 6, 6, 5)[row], SEA):
        lily = _lily(flowering=dice.random() < 0.35)
        yield at(x, WATERLINE + dice.uniform(9, 16), lily, 0.7 + 0.14 * row, facing=dice.choice((-1, 1)))
        yield ring(x + 60, WATERLINE + 20, 2.4, "#c8ec98", 1, 0.5)
