"""Chimneys and cooling towers in a yellow smog, sheds and cranes, and a belt of bombs and helmets."""

import math
from collections.abc import Iterator
from random import Random

from game.terrain.painting.sheet import WATERLINE
from sources.themes.freehand import FLOOR, WIDTH, spread
from sources.themes.ground import TILE, grit
from sources.themes.nature import cloud, sun, wisp
from sources.themes.pen import Point, at, box, disc, faint, glow, line, marked, mix, oval, ring, shape
from sources.themes.water import SEA, swell, wave

MIST = ("#ecdca4", "#ccbc94", "#94887c")
_SHADE, _LIT = "#5c5068", "#ffe8a0"


def sky(dice: Random) -> Iterator[str]:
    yield sun(620, 130, 50, "#fff4d0", "#ffe8a0")
    for x, y, width in ((480, 150, 260), (90, 60, 300), (940, 84, 240), (1280, 210, 280)):
        yield wisp(x, y, width, "#d8d4b0", 0.5)


def _blimp() -> str:
    fins = shape("M-44 0-78-26H-88L-80 0-88 26H-78", "#b88478")
    bag = marked(
        oval(0, 0, 76, 27, "#ece0c0"), oval(-4, 24, 84, 16, "#c4b8a4") + box(-80, -5, 160, 8, "#c89078")
    )
    hat = (
        disc(6, -1, 16, "#fcf4dc")
        + box(-1, -11, 14, 16, "#7c7480")
        + box(-6, 4, 24, 3.4, "#7c7480", radius=1.5)
    )
    return fins + box(-14, 24, 38, 11, "#948888", radius=4) + bag + hat


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((170, 150, 230), (800, 76, 160), (1420, 130, 200)):
        yield cloud(dice, x, y, width, "#e0dcc0", "#a8ac9c", 0.8)
    yield at(1120, 104, _blimp(), 0.9)


def _chimney(x: float, y: float, half: float, wall: str, band: str) -> str:
    stack = shape([(x - half, y), (x + half, y), (x + half * 2, FLOOR), (x - half * 2, FLOOR)], wall)
    bands = "".join(box(x - 40, y + down, 80, 18, band) for down in (16, 52, 88))
    rim = box(x - half - 3, y - 2, 2 * half + 6, 8, mix(wall, _SHADE, 0.25), radius=2)
    return marked(stack, bands + box(x + half * 0.3, y, 60, FLOOR, _SHADE, 0.14)) + rim


def _cooling_tower(x: float, y: float, size: float) -> str:
    wall = shape("M-48 0H48C36 70 50 130 84 230V600H-84V230C-50 130-36 70-48 0", "#949c94")
    shade = shape("M20 0C14 70 22 130 40 230V600H99V0", _SHADE, 0.14) + box(-60, 10, 120, 7, "#c49888")
    return at(x, y, marked(wall, shade), size)


def _gas_holder(x: float, y: float, colour: str) -> str:
    frame = "".join(f"M{a} 0V300" for a in range(-75, 76, 30)) + "M-75 4H75M-75 44H75M-75 84H75"
    frame += "".join(f"M{a} 4l30 40m0-40-30 40" for a in range(-75, 75, 30))
    return at(
        x, y, shape("M-70 400V46Q0 16 70 46V400", mix(colour, "#ecdca4", 0.25)) + line(frame, colour, 2)
    )


def far(dice: Random) -> Iterator[str]:
    for x in spread(dice, 30):
        top = dice.uniform(230, 290)
        yield box(x, top, 90, FLOOR, "#c0bca0") + box(x + 20, top - dice.uniform(30, 110), 8, 120, "#c0bca0")
    yield _gas_holder(110, 170, "#748884") + _gas_holder(1230, 190, "#748884")
    yield _cooling_tower(1010, 140, 0.8) + _cooling_tower(880, 104, 1)
    for x, y, half in ((340, 40, 13), (400, 96, 10), (660, 130, 9), (1400, 60, 12), (1460, 120, 9)):
        yield _chimney(x, y, half, "#c89484", "#ece0c0")
    yield box(-2, 330, WIDTH + 4, FLOOR, "#b0b09c")


def _cog(x: float, y: float, radius: float, teeth: int, colour: str) -> str:
    tooth = radius * math.pi / teeth
    art = ring(0, 0, radius * 0.8, colour, radius * 0.26) + disc(0, 0, radius * 0.24, colour)
    art += "".join(
        at(
            0,
            0,
            box(-tooth / 2, -radius * 1.08, tooth, radius * 0.24, colour, radius=1.5),
            turn=360 * n / teeth,
        )
        for n in range(teeth)
    )
    spokes = (at(0, 0, line(f"M0 0V{-radius * 0.75}", colour, radius * 0.14), turn=72 * n) for n in range(5))
    return at(x, y, art + "".join(spokes), turn=x)


def _shed(dice: Random, x: float, y: float, bays: int, wall: str) -> str:
    art = box(x, y, 56 * bays, FLOOR, wall)
    for left in range(int(x), int(x) + 56 * bays, 56):
        art += shape([(left, y + 1), (left, y - 30), (left + 56, y + 1)], mix(wall, _SHADE, 0.25))
        art += line([(left, y - 30), (left + 56, y)], mix(wall, _LIT, 0.4), 2)
        for down in (16, 62):
            art += box(left + 14, y + down, 28, 30, mix(wall, _LIT, dice.choice((0.25, 0.7, 0.85))), radius=3)
            art += line(f"M{left + 28} {y + down}v30M{left + 14} {y + down + 15}h28", wall, 2)
    return art


def _crane(x: float, y: float, facing: int) -> str:
    steel = "#c89858"
    mast = "M-8 400V0L0-34 8 0V400" + "".join(f"M-8 {down}l16 12-16 12" for down in range(0, 300, 24))
    jib = "M-56 0H170L160 11H-56ZM-50 0 0-34 130 0" + "".join(
        f"M{a} 11l8-11 8 11" for a in range(-56, 150, 16)
    )
    load = line("M128 11V62l-18 14m18-14 18 14", "#847c78", 1.4) + box(104, 76, 48, 24, "#7ca098")
    art = (
        line(mast + jib, steel, 2.6)
        + load
        + box(-60, 6, 26, 20, "#948880")
        + box(6, 12, 20, 18, steel, radius=3)
    )
    return at(x, y, art + box(14, 15, 9, 8, _LIT), facing=facing)


def middle(dice: Random) -> Iterator[str]:
    for x in range(0, WIDTH, 100):
        yield box(x, dice.uniform(160, 200), 102, FLOOR, "#c0b89c")
    yield _crane(520, 60, 1) + _crane(1330, 96, -1)
    yield (
        _cog(850, 196, 74, 14, "#948c84")
        + _cog(958, 150, 40, 9, "#b09470")
        + _cog(90, 190, 52, 11, "#948c84")
    )
    for x, y, bays, wall in ((130, 196, 6, "#b08070"), (560, 236, 5, "#8c9890"), (990, 204, 4, "#a87c70")):
        yield _shed(dice, x, y, bays, wall)
    for x in (1400, 1456, 1512):
        silo = box(x, 170, 50, FLOOR, "#a4aca0", radius=24)
        yield marked(silo, box(x + 32, 160, 30, FLOOR, _SHADE, 0.18) + box(x, 206, 50, 8, "#c89858"))
    yield box(-2, 290, WIDTH + 4, FLOOR, "#94887c")


def _pipe(course: str, colour: str, width: float) -> str:
    return line(course, colour, width) + at(
        -width * 0.15, -width * 0.2, line(course, mix(colour, _LIT, 0.22), width / 4)
    )


def near(dice: Random) -> Iterator[str]:
    dark, fence = "#6c6870", "#988c84"
    yield box(-2, 178, WIDTH + 4, FLOOR, fence)
    yield line("".join(f"M{x} 182V300" for x in range(0, WIDTH, 16)), mix(fence, dark, 0.25), 5)
    yield _pipe("M900 300V120q0-24 24-24H1040q24 0 24 24V170q0 24 24 24H1500q24 0 24 24V300", "#70847c", 20)
    yield _pipe("M1160 300V150q0-16 16-16H1230", "#987068", 12) + ring(980, 72, 14, "#a86c64", 4)
    yield line("M980 60V90M967 72h26", "#a86c64", 3)
    for x, y, radius in ((1290, 150, 62), (40, 190, 50)):
        tank = marked(disc(x, y, radius, "#7c7c80"), disc(x - 12, y - 12, radius * 0.92, "#94948c"))
        yield line(f"M{x - radius * 0.8} {y}V300M{x + radius * 0.8} {y}V300", dark, 7) + tank
        yield box(x - radius - 3, y - 3, 2 * radius + 6, 6, dark)
    bomb = disc(0, -14, 14, "#7c7880") + box(3, -33, 8, 8, "#7c7880") + oval(-5, -19, 4, 3, "#a8a4a4")
    helmet = shape("M-13-3a13 14 0 0 1 26 0", "#d0ac5c") + box(-16, -4, 34, 4, "#d0ac5c", radius=2)
    for index, x in enumerate(range(190, 820, 56)):
        yield at(x, 170, helmet if index % 2 else bomb) + line(f"M{x} 186l-22 90m22-90 22 90", dark, 3)
    yield box(150, 170, 690, 20, dark, radius=10) + "".join(
        disc(x, 180, 5.5, "#94948c") for x in range(161, 840, 23)
    )
    yield box(-2, 246, WIDTH + 4, 60, dark)


def motes() -> Iterator[str]:
    for size in (6, 8, 10, 12):
        yield (
            disc(0, 0, size, "#d8ff90", 0.22)
            + ring(0, 0, size, "#ecffc0", 1.4, 0.85)
            + disc(size * 0.35, -size * 0.4, size * 0.2, "#ffffff")
        )
        yield at(0, 0, shape("M-5-2 0-4 5-1 3 3-3 4", "#4c4450", 0.7), size / 11)


def _plate(dice: Random, x: float, y: float, width: float, height: float) -> str:
    tone = dice.choice(("#4c7c94", "#447088", "#54849c", "#406880", "#4c7c94", "#a06448"))
    dark, light = mix(tone, "#201c34", 0.5), mix(tone, "#ffffff", 0.28)
    rust = "".join(
        box(
            x + dice.uniform(0, width),
            y,
            dice.uniform(3, 9),
            dice.uniform(20, 60),
            ["#b86c3c90", "#b86c3c00"],
        )
        for _ in range(2)
    )
    edges = box(x, y + 1, width, 2.4, light, 0.7) + box(x, y + height - 5, width, 5, dark, 0.5)
    art = marked(box(x + 1, y + 1, width - 2, height - 2, tone, radius=4), rust + edges)
    rivets: list[Point] = [(x + a, y + b) for a in range(10, int(width), 22) for b in (10, height - 11)]
    art += "".join(disc(a, b + 1, 2.8, dark) + disc(a, b, 2.2, light) for a, b in rivets)
    middle_x, middle_y, fitting = x + width / 2, y + height / 2, dice.random()
    if width > 100 and fitting < 0.2:
        art += "".join(box(middle_x - 30 + 11 * n, middle_y - 11, 6, 22, dark, radius=3) for n in range(6))
    elif width > 100 and fitting < 0.4:
        window = box(middle_x - 40, middle_y - 15, 80, 30, "#282840", radius=9)
        art += marked(
            window,
            _cog(middle_x - 16, middle_y + 6, 20, 9, "#c89848")
            + _cog(middle_x + 21, middle_y - 5, 16, 8, "#8c98a8"),
        )
    elif width < 100 and fitting < 0.25:
        dial = disc(0, 1, 13, dark) + disc(0, 0, 12, "#c89848") + disc(0, 0, 9, "#e4dcc4")
        art += at(middle_x, middle_y, dial + line("M0 0V-7", "#c4403c", 2), turn=dice.uniform(-80, 80))
    return art


def soil(dice: Random) -> Iterator[str]:
    yield box(0, 0, TILE, TILE, "#28344c")
    for y in range(0, TILE, 64):
        widths, x = [128, 128, 128, 64, 64], dice.randrange(0, 128, 32)
        dice.shuffle(widths)
        for width in widths:
            yield _plate(dice, x, y, width, 64)
            x += width
    yield faint("".join(grit(dice, 160, ["#b86c3c", "#28344c"], 1.2)), 0.7)


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#d0e870", "#a4dc38", "#6cbc2c", "#44942c", "#2c6c30")
    ground = swell(dice, (9, 7, 6, 5)[row], 8, pointed=False)
    drum = marked(
        box(-13, -18, 26, 36, "#c8604c", radius=3),
        box(-13, -10, 26, 7, "#ffd84a") + box(5, -18, 9, 36, _SHADE, 0.3),
    )
    for x in spread(dice, (3, 0, 2, 1)[row], SEA):
        yield at(x, ground(x), drum, 0.8 + row * 0.1, dice.uniform(-50, 50))
    for x in spread(dice, 9, SEA):
        size = dice.uniform(4, 10)
        yield disc(x, ground(x), size, mix(tones[row], "#f4ffb0", 0.45)) + disc(
            x + size * 0.3, ground(x) - size * 0.55, size * 0.2, "#ffffff"
        )
    yield wave(ground, row, tones, "#f4ffb0", 0.88)
    for x in spread(dice, 16, SEA):
        y = WATERLINE + dice.uniform(14, 30)
        yield glow(x, y, 26, 9, "#e8ff80", 0.3) + ring(x, y, dice.uniform(1.5, 4), "#f4ffb0", 1.2, 0.6)
