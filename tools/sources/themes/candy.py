"""Mountains of ice cream under a rainbow, a town of cakes, and a wood of lollipops."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from sources.themes.freehand import FLOOR, WIDTH, rolling, spread, trace
from sources.themes.ground import TILE, grit, scatter, stone, strata
from sources.themes.nature import cloud, hill, sparkle, sun
from sources.themes.pen import at, box, disc, line, marked, oval, ring, shape
from sources.themes.water import SEA, swell, wave

MIST = ("#dcc4f8", "#c4acf0", "#a08ce0")
_SPRINKLES = ("#ff7cb4", "#ffe066", "#6ce0c0", "#7cc0ff", "#ffffff", "#c08cff")


def sky(dice: Random) -> Iterator[str]:
    colours = ("#ff9cb8", "#ffc49c", "#fff2a8", "#aef4c4", "#a4dcff")
    for index, colour in enumerate(colours):
        outer, inner = 440 - 17 * index, 422.6 - 17 * index
        bow = f"M{-outer} 0a1 1 0 0 1 {2 * outer} 0H{inner}a1 1 0 0 0 {-2 * inner} 0"
        yield at(1010, 500, shape(bow, [colour + alpha for alpha in ("d0", "70", "00", "00")]))
    yield sun(400, 110, 38, "#fffbe8", "#ffe6f2")
    for x in spread(dice, 22):
        yield sparkle(x, dice.uniform(10, 260), dice.uniform(3, 7), opacity=0.55)


def clouds(dice: Random) -> Iterator[str]:
    for index, (x, y, width) in enumerate(
        ((170, 170, 220), (560, 96, 150), (930, 180, 160), (1350, 130, 210))
    ):
        yield cloud(dice, x, y, width, *(("#fff0f8", "#f8b8dc"), ("#f2faff", "#b8ccfa"))[index % 2], 1.25)


def _icing(
    dice: Random, left: float, right: float, y: float, drip: float, longest: float, colour: str
) -> str:
    """Everything above a dripping hem."""
    path = f"M{left} {y - 400}V{y}"
    for _ in range(math.ceil((right - left) / (2 * drip))):
        length = dice.uniform(0.1, 1) * longest
        path += f"v{length}a1 1 0 0 0 {drip} 0v{-length}a1 1 0 0 1 {drip} 0"
    return shape(path + "v-400", colour)


def _sprinkled(dice: Random, x: float, y: float, across: float, down: float, count: int) -> str:
    bits = (box(-5, -1.7, 10, 3.4, dice.choice(_SPRINKLES), radius=1.7) for _ in range(count))
    return "".join(
        at(x + dice.uniform(-across, across), y + dice.uniform(-down, down), bit, turn=dice.uniform(0, 180))
        for bit in bits
    )


def _cherry(x: float, y: float, size: float) -> str:
    return at(
        x,
        y,
        line("M0-8q2-12 12-16", "#b890b0", 1.8)
        + disc(0, 0, 10, "#f680a8")
        + oval(3.5, -4, 3, 2, "#ffffff", 0.7),
        size / 10,
    )


def _sundae(dice: Random, x: float, y: float, flavour: str, sauce: str) -> str:
    peak = shape(
        f"M{x - 440} {FLOOR}C{x - 260} {y + 330} {x - 130} {y} {x} {y}S{x + 260} {y + 330} {x + 440} {FLOOR}",
        flavour,
    )
    folds = "".join(
        line(f"M{x - 400} {y + down + 70}q400 30 800-150", "#ffffff", 16, 0.25) for down in (150, 215, 280)
    )
    shadow = shape(
        f"M{x - 20} {y - 9}C{x - 90} {y + 60} {x - 130} {y + 300} {x - 170} {FLOOR}H{x - 500}V{y - 9}",
        "#9878dc",
        0.22,
    )
    topping = _icing(dice, x - 200, x + 200, y + 76, 21, 52, sauce) + _sprinkled(dice, x, y + 38, 90, 26, 18)
    return marked(peak, folds + topping + shadow) + _cherry(x + 4, y - 10, 16)


def far(dice: Random) -> Iterator[str]:
    for x, y, flavour, sauce in (
        (90, 160, "#c4d4fa", "#fff6fa"), (880, 176, "#fbe6c4", "#f8b4d4"), (1460, 130, "#f8c8e4", "#fff6fa"),
        (330, 104, "#bcecdc", "#c8a0bc"), (1170, 110, "#d4c0f8", "#fff2c4"), (630, 56, "#fac4e0", "#fffafc"),
    ):  # fmt: skip
        yield _sundae(dice, x, y, flavour, sauce)


def _cake(dice: Random, x: float, y: float, sponge: str, icing: str) -> str:
    art = ""
    for tier, half in enumerate((30, 52, 76)):
        top = y - 126 + 42 * tier
        filling = box(x - half, top + 27, 2 * half, 5, "#ffffff", 0.6) + _icing(
            dice, x - half, x + half, top + 11, 7, 9, icing
        )
        art += marked(
            box(x - half, top, 2 * half, 130, sponge, radius=8),
            filling + box(x - half, top, half * 0.4, 130, "#9878dc", 0.2),
        )
    return art + _cherry(x, y - 133, 9)


def _doughnut(dice: Random, x: float, y: float, size: float, icing: str) -> str:
    art = ring(0, 0, 36, "#f0ccb4", 36) + ring(1.5, -1.5, 35, icing, 27)
    for index in range(14):
        art += at(0, 0, _sprinkled(dice, 35, 0, 7, 3, 1), turn=index * 360 / 14)
    return at(x, y, art + line("M14-39a42 42 0 0 1 22 17", "#ffffff", 4, 0.6), size / 54)


def middle(dice: Random) -> Iterator[str]:
    back = rolling(dice, 215, {3: 16, 5: 12})
    for x, sponge, icing in ((440, "#f4c4dc", "#fffafc"), (1210, "#e2c0c0", "#c4f4e4")):
        yield _cake(dice, x, back(x) + 4, sponge, icing)
    for x, size, icing in ((130, 50, "#f8acd4"), (860, 62, "#b4c4fa"), (955, 36, "#fff0b8")):
        yield _doughnut(dice, x, back(x) - size * 0.6, size, icing)
    for x in (270, 640, 700, 1060, 1400, 1490):
        scoop = dice.choice(("#c4f4e4", "#fff0c8", "#fad0e8"))
        wafer = marked(
            shape("M-17-44H17L0 20", "#f0d0b4"),
            line("M-20-44 10-6M-6-46 16-20M20-44-10-6M6-46-16-20", "#dcb4ac", 1.6),
        )
        yield at(
            x,
            back(x),
            wafer
            + disc(0, -58, 20, scoop)
            + box(-22, -50, 44, 10, scoop, radius=5)
            + oval(7, -66, 6, 4, "#ffffff", 0.6),
            dice.uniform(0.7, 1.05),
        )
    stripes = "".join(
        line(f"M{x} 150q-20 120-160 280", "#ffffff", 26, 0.22) for x in range(0, WIDTH + 200, 80)
    )
    yield hill(back, "#c8a8f0", "#f6e6ff", stripes)


def _lollipop(x: float, y: float, height: float, colours: Sequence[str]) -> str:
    whorl = [(t * 1.55 * math.cos(t), t * 1.55 * math.sin(t)) for t in (step / 5 for step in range(90))]
    sweet = marked(disc(0, 0, 25, colours[0]), line(whorl, colours[1], 4.4))
    return at(x, y, box(-2.5, -80, 5, 110, "#e6dcfc") + at(0, -90, sweet), height / 115)


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 190, {2: 18, 5: 14})
    for x in spread(dice, 13):
        colours = dice.choice((("#e8a0dc", "#f8d8f6"), ("#98b4f4", "#d8e4ff"), ("#94d4dc", "#d8f6f4")))
        yield _lollipop(x, ground(x), dice.uniform(64, 128), colours)
    for x in spread(dice, 28):
        colour, size = dice.choice(("#c49cec", "#a4acf4", "#dca4e4")), dice.uniform(0.7, 1.4)
        drop = shape("M-24 20C-24-44 24-44 24 20", colour) + line("M5-20q8 4 10 14", "#ffffff", 3, 0.45)
        yield at(x, ground(x) + 2, drop, size)
    yield hill(ground, "#9880dc", "#c4b0f4")


def motes() -> Iterator[str]:
    for colour in (*_SPRINKLES, "#ff7cb4"):
        yield box(-11, -4, 22, 8, colour, radius=4) + line("M-7-1.5H4", "#ffffff", 1.6, 0.6)
    yield sparkle(0, 0, 13, "#fff6b0")


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#965a38", "#885032"], 8, 6)
    yield from grit(dice, 620, ["#5c3020", "#5c3020", "#a86c44"], 2)
    for x, y in scatter(dice, 30):
        yield stone(dice, x, y, dice.uniform(4, 8), "#54301f", "#341812", 4)
    for level, colour, light in (
        (60, "#f0d4a4", "#fff0cc"),
        (190, "#c04460", "#e8708a"),
        (316, "#f0d4a4", "#fff0cc"),
        (446, "#d08c44", "#f0b464"),
    ):
        top = trace(rolling(dice, level, {1: 6, 3: 3}, TILE), TILE, 2)
        ooze = rolling(dice, 12, {5: 2, 9: 2.2, 14: 1.4}, TILE)
        band = [*top, *((x, y + ooze(x)) for x, y in reversed(top))]
        yield at(0, 3, shape(band, "#5c3020")) + shape(band, colour) + at(0, 3, line(top, light, 2))


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#ffa8d0", "#ff78b4", "#f04c98", "#d43080", "#b81f66")
    ground = swell(dice, (7, 6, 5, 4)[row], 11, pointed=False)
    for x in spread(dice, (4, 0, 4, 3)[row], SEA):
        mallow = marked(box(-13, -11, 26, 22, "#fff8fa", radius=6), box(-13, -11, 8, 22, "#f0d4e8"))
        yield at(
            x,
            ground(x) - 1,
            mallow if dice.random() < 0.6 else ring(0, 0, 9, dice.choice(_SPRINKLES[1:4]), 8),
            turn=dice.uniform(-25, 25),
        )
    yield wave(ground, row, tones, "#ffe4f2", 0.86)
    for x in spread(dice, 9, SEA):
        gloss = [(x + step, ground(x + step) + 11) for step in range(0, dice.choice((20, 32, 48)), 4)]
        yield line(gloss, "#ffffff", 3.4, 0.55) + disc(x - 8, ground(x - 8) + 11, 1.8, "#ffffff", 0.55)
