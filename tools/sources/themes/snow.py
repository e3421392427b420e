"""High peaks under the northern lights, a cabin, and a forest of firs."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import WIDTH, jagged, rolling, spread
from sources.themes.ground import grit, scatter, stone, strata
from sources.themes.nature import cottage, fir, hill, moon, mountain, stars, wisp
from sources.themes.pen import at, blurred, box, disc, glow, line, marked, oval, shape
from sources.themes.water import SEA, glints, swell, wave

MIST = ("#a8b0e2", "#86a0d8", "#5878b8")


def sky(dice: Random) -> Iterator[str]:
    yield from stars(dice, 150)
    for level, colour, top in ((205, "#58ffc0", "#8a6cff"), (120, "#62f0e0", "#c070ff")):
        hem, strength = (
            rolling(dice, level, {2: 44, 5: 20, 11: 6}),
            rolling(dice, 0.42, {2: 0.3, 9: 0.14, 41: 0.1}),
        )
        tall = rolling(dice, 130, {7: 24, 31: 14})
        tones = [top + "00", top + "40", colour + "70", colour + "e0"]
        rays = (box(x, hem(x) - tall(x), 4, tall(x), tones, max(strength(x), 0)) for x in range(0, WIDTH, 4))
        yield blurred("".join(rays), 2, 5)
    yield moon(420, 96, 32, "#b8ccff")


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((200, 250, 190), (820, 290, 150), (1260, 225, 210)):
        yield wisp(x, y, width, "#e6dcff", 0.22)


def far(dice: Random) -> Iterator[str]:
    for x, y in ((60, 130), (470, 150), (800, 110), (1290, 140)):
        yield mountain(dice, x, y, 0.85, "#7c90d0", "#5468b8", 110, "#c4c8f0")
    for x, y in ((260, 66), (640, 104), (1030, 14), (1470, 84)):
        yield mountain(dice, x, y, 0.8, "#7484c4", "#2e4aa8", 150, "#f8e4f0")


def middle(dice: Random) -> Iterator[str]:
    back, front = rolling(dice, 178, {2: 16, 3: 18, 8: 4}), rolling(dice, 250, {3: 18, 4: 12})
    for x in spread(dice, 64):
        if abs(x - 550) > 55 and math.sin(x * math.tau / 400) > -0.5:
            yield fir(x, back(x) + 6, dice.uniform(28, 56), "#6488c4", "#5476b8", "#b4c8f0")
    yield hill(back, "#a8bcec", "#d0dafa")
    yield glow(556, 152, 70, 44, "#ffd88a", 0.6) + cottage(551, 166, "#8070a0", "#e6ecff", "#ffe08a", 1.1)
    yield oval(551, 226, 150, 62, "#a8bcec")
    for x in spread(dice, 30):
        yield fir(x, front(x) + 6, dice.uniform(40, 72), "#5680bc", "#466cb0", "#b4c8f0")
    yield hill(front, "#98b2e6", "#c4d2f6")


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 195, {2: 22, 5: 14})
    for x in spread(dice, 36):
        yield fir(x, ground(x) + 10, dice.uniform(66, 140), "#3f6aa4", "#325896", "#94b4e4")
    yield hill(ground, "#7498d4", "#a0bcea")


def motes() -> Iterator[str]:
    arm = line("M0 0V-13M-4-10 0-7 4-10", "#ffffff", 2.4)
    for index in range(8):
        flake = "".join(at(0, 0, arm, turn=60 * turn) for turn in range(6))
        yield (
            flake
            if index < 2
            else glow(0, 0, 12, 12, "#ffffff", 0.7) + disc(0, 0, 3 + index * 0.45, "#ffffff")
        )


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#806a7c", "#6e5a72", "#7a667c", "#64526c"], 12, 16)
    yield from grit(dice, 300, ["#b4c4e6", "#463a58"], 1.4)
    for index, (x, y) in enumerate(scatter(dice, 46)):
        if index < 7:
            vein = jagged(dice, (x - 44, y - dice.uniform(-20, 20)), (x + 44, y), 0.16)
            swollen = [(a, b + 7 * math.sin(step * math.pi / 8)) for step, (a, b) in enumerate(vein)]
            yield shape([*vein, *reversed(swollen)], "#8cb8dc") + line(vein, "#cfeaff", 1.4)
        elif index < 19:
            gem = shape("M-9-4 0-10 10-5 9 6-1 10-10 5", "#6ea4d4") + shape("M-9-4 0-10 10-5 1 0", "#d4f0ff")
            gem += shape("M1 0 10-5 9 6-1 10", "#9cd0f0")
            yield at(
                x, y, disc(0, 2, 11, "#3a3050", 0.5) + gem, dice.uniform(0.55, 1.3), dice.uniform(-40, 40)
            )
        else:
            yield stone(dice, x, y, dice.uniform(3, 9), "#968ca8", "#342a4a", 6)


def _floe(dice: Random, x: float, half: float) -> str:
    top = WATERLINE - dice.uniform(6, 12)
    slab = shape(
        [
            (x - half, top + 4),
            (x - half + 7, top),
            (x + half * 0.2, top - 3),
            (x + half - 5, top),
            (x + half, top + 6),
            (x + half - 4, top + 24),
            (x - half + 5, top + 24),
        ],
        "#8fd0f0",
    )
    return marked(
        slab,
        shape(
            [
                (x - half, top - 6),
                (x + half, top - 6),
                *jagged(dice, (x + half, top + 6), (x - half, top + 6), 0.07),
            ],
            "#f4faff",
        )
        + box(x - half, top + 6, half * 0.5, 30, "#5c9cd8", 0.4),
    )


def waves(dice: Random, row: int) -> Iterator[str]:
    for x in spread(dice, (6, 0, 5, 3)[row], SEA):
        yield _floe(dice, x, dice.uniform(16, 46))
    tones = ("#78bce0", "#4aa4d4", "#2c7cbc", "#1e589c", "#173f80")
    yield wave(swell(dice, (12, 9, 8, 6)[row], 5), row, tones, "#e8fbff", 0.82)
    yield from glints(dice, 14, "#9cffe0", 0.3)
