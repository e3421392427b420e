"""What lies behind any map with a roof. It is all greys: black is a theme's dark, and white its glow."""

from collections.abc import Iterator
from random import Random

from sources.themes.freehand import WIDTH, rolling, spread, trace, under
from sources.themes.nature import sparkle
from sources.themes.pen import at, blurred, box, disc, glow, line, marked, mix, oval, shape

MIST = ("#b4b4b4", "#8c8c8c", "#585858")


def _grey(level: float) -> str:
    return mix("#000000", "#ffffff", level)


def _spike(dice: Random, x: float, base: float, tip: float, half: float, level: float) -> str:
    """Dripstone, which swells in rings toward its base."""
    sides = []
    for way in (-1, 1):
        widths = [
            3 + half * (step / 9) ** 1.5 + dice.uniform(0, half * 0.09) * (step > 0) for step in range(10)
        ]
        sides.append([(x + way * width, tip + (base - tip) * step / 9) for step, width in enumerate(widths)])
    outline = [*reversed(sides[0]), *sides[1]]
    lit = [*((a - (a - x) * 0.62, b) for a, b in reversed(sides[1])), *((a + 9, b) for a, b in sides[1])]
    return marked(
        shape(outline, _grey(level)) + disc(x, tip, 3, _grey(level)), shape(lit, _grey(level + 0.055))
    )


def sky(dice: Random) -> Iterator[str]:
    for x in spread(dice, 22):
        yield _spike(dice, x, -10, dice.uniform(190, 380), dice.uniform(50, 90), 0.3)
    for x, width in ((520, 60), (640, 24), (1120, 44)):
        shaft = shape(
            [(x, 0), (x + width, 0), (x + width * 2 - 130, 395), (x - 150, 395)],
            ["#ffffff38", "#ffffff28", "#ffffff00"],
        )
        yield blurred(shaft, 5, 1)
    for x in spread(dice, 60):
        y = dice.uniform(60, 300)
        yield glow(x, y, 7, 7, "#ffffff", 0.35) + disc(x, y, 1.2, "#ffffff", 0.7)


def clouds(dice: Random) -> Iterator[str]:
    for x in spread(dice, 24):
        yield _spike(dice, x, 50, dice.uniform(130, 330), dice.uniform(26, 54), 0.19)
    yield shape([(-4, -9), *trace(rolling(dice, 74, {5: 10, 13: 7})), (WIDTH + 4, -9)], _grey(0.19))


def far(dice: Random) -> Iterator[str]:
    for x in spread(dice, 17):
        yield _spike(dice, x, 545, dice.uniform(20, 250), dice.uniform(70, 130), 0.42)
    yield shape(under(trace(rolling(dice, 400, {3: 16, 8: 10}))), _grey(0.42))


def _crystals(dice: Random, x: float, y: float, size: float, level: float) -> str:
    art = glow(0, -30, 100, 84, "#ffffff", 0.6)
    for turn, length in ((-48, 34), (44, 40), (-22, 58), (20, 52), (0, 76)):
        top = -length * dice.uniform(0.85, 1.15)
        prism = marked(
            shape(f"M-7 20-9 {top + 12} 0 {top} 9 {top + 12} 7 20", _grey(level)),
            box(0, top, 10, 120, _grey(level + 0.13)),
        )
        art += at(turn * 0.2, 0, prism, turn=turn)
    return at(x, y, art + sparkle(9, -62, 8), size)


def middle(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 250, {3: 22, 7: 12, 19: 4})
    for x in spread(dice, 15):
        yield _spike(dice, x, 330, dice.uniform(70, 200), dice.uniform(40, 70), 0.33)
    yield shape(under(trace(ground)), _grey(0.33))
    for x in spread(dice, 5):
        yield _crystals(dice, x, ground(x) + 6, dice.uniform(0.7, 1.15), 0.8) + oval(
            x, ground(x) + 30, 56, 26, _grey(0.35)
        )


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 205, {2: 18, 6: 12, 17: 4})
    for x in spread(dice, 14):
        yield _spike(dice, x, 260, dice.uniform(60, 160), dice.uniform(28, 48), 0.23)
    for x in spread(dice, 12):
        toadstool = line("M0 20Q-4-10 0-26", _grey(0.5), 4) + shape("M-16-24Q0-48 16-24", _grey(0.72))
        yield at(x, ground(x), toadstool, dice.uniform(0.5, 1.1), dice.uniform(-14, 14))
    yield shape(under(trace(ground)), _grey(0.23))


def motes() -> Iterator[str]:
    for index in range(8):
        yield glow(0, 0, 15, 15, "#ffffff", 0.7) + disc(0, 0, 2.4 + index * 0.25, "#ffffff")
