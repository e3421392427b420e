"""Blue mountains, patchwork fields with a mill, and a wood."""

from collections.abc import Iterator
from random import Random

from sources.themes.freehand import WIDTH, Ground, rolling, spread
from sources.themes.ground import buried, grit, scatter, stone, strata
from sources.themes.nature import cloud, cottage, fir, hill, mountain, sun, tree
from sources.themes.pen import at, box, disc, faint, line, marked, mix, oval, shape
from sources.themes.water import glints, swell, wave

MIST = ("#d2ecf8", "#bfe6d2", "#86c4a4")


def sky(dice: Random) -> Iterator[str]:
    yield sun(1170, 112, 44, "#fffbe2", "#fff6c8")
    for x, y, width in ((300, 262, 130), (1400, 250, 150), (560, 215, 80), (980, 290, 100)):
        yield faint(cloud(dice, x, y, width, "#ffffff", "#e0f0ff", 0.8), 0.45)


def clouds(dice: Random) -> Iterator[str]:
    for x, y, width in ((150, 160, 250), (520, 84, 140), (880, 176, 200), (1130, 255, 120), (1400, 120, 180)):
        yield cloud(dice, x, y, width, "#ffffff", "#c4e0f8")


def far(dice: Random) -> Iterator[str]:
    for x, y in ((120, 150), (520, 120), (940, 170), (1420, 130)):
        yield mountain(dice, x, y, 1.15, "#abd0f2", "#8cb4e8", 40, "#e6f4ff")
    for x, y in ((330, 78), (740, 26), (1200, 96)):
        yield mountain(dice, x, y, 1.05, "#93bde8", "#5c86d0", 78)
    yield hill(rolling(dice, 275, {3: 18, 7: 10, 17: 3}), "#7fb8cc", "#8ec6d0")


def _windmill() -> str:
    sail = line("M0 0V-46", "#8f9a98", 2) + box(1, -46, 10, 35, "#fbf6e6")
    tower = marked(shape("M-17 20-10-52H10L17 20", "#f6efdc"), box(-20, -60, 16, 90, "#cfd6cc"))
    tower += shape("M-13-51Q0-76 13-51", "#d0897c") + box(-3, -14, 8, 14, "#8f9a98", radius=3)
    return (
        tower
        + "".join(at(0, -52, sail, turn=28 + 90 * index) for index in range(4))
        + disc(0, -52, 3, "#8f9a98")
    )


def _fields(dice: Random, ground: Ground, tones: list[str]) -> str:
    art = ""
    for x in range(0, WIDTH, 160):
        top = ground(x) - 6
        edge = f"M{x} {top}q{-30} 60 {-150} 150"
        patch = shape(f"{edge}h160q120-90 150-150v-90h-160", dice.choice(tones))
        rows = "".join(
            line(f"M{x + step} {top - 40}v40q-30 60-150 150", "#ffffff", 3, 0.13)
            for step in range(20, 160, 20)
        )
        art += patch + (rows if dice.random() < 0.5 else "") + line(edge, "#72b68c", 4)
    return art + at(WIDTH, 0, art)


def middle(dice: Random) -> Iterator[str]:
    back, front = rolling(dice, 150, {2: 22, 3: 20, 7: 5}), rolling(dice, 228, {2: 20, 4: 18})
    yield at(470, back(470) + 2, _windmill())
    yield cottage(1060, 140, "#f6efdc", "#d0897c", "#8fa8b8") + oval(1075, 200, 150, 62, "#98d096")
    yield cottage(1112, 146, "#f6efdc", "#bf8f8a", "#8fa8b8", 0.75)
    for x in (*spread(dice, 26), 1015, 1150):
        if abs(x - 470) > 50 and abs(x - 1082) > 60:
            yield tree(x, back(x) + 8, dice.uniform(24, 42), "#7fc48e", "#68b08c")
    yield hill(back, "#98d096", "#b4e09e", _fields(dice, back, ["#98d096", "#a8d894", "#cfe096", "#8cc896"]))
    for x in spread(dice, 12):
        yield marked(oval(x, front(x) - 20, 8, 28, "#5fae84"), oval(x + 5, front(x) - 24, 8, 28, "#76c086"))
    yield hill(front, "#84c886", "#a6dc8e", _fields(dice, front, ["#84c886", "#98d284", "#c4d880"]))


def near(dice: Random) -> Iterator[str]:
    ground = rolling(dice, 175, {2: 24, 5: 14})
    for x in spread(dice, 40):
        kind = fir if dice.random() < 0.35 else tree
        yield kind(x, ground(x) + 14, dice.uniform(52, 100), "#6cbc88", "#56a682")
    for x in spread(dice, 34):
        yield tree(x, ground(x) + 52, dice.uniform(56, 84), "#5bb07c", "#489a78")
    yield hill(lambda x: ground(x) + 34, "#52a67a", "#66b880")


def motes() -> Iterator[str]:
    for colour in ("#9be05a", "#74cf48", "#ffd24a", "#b6ee6a", "#58b448", "#ffa63c", "#9be05a"):
        yield shape("M-12 0Q-3-13 13 0Q-3 13-12 0", colour) + line(
            "M-14 0H7", mix(colour, "#205020", 0.45), 1.4
        )
    yield shape("M-8 0Q6-11 8-2L5 0 8 2Q6 11-8 0", "#fff0f6")


def soil(dice: Random) -> Iterator[str]:
    yield from strata(dice, ["#c4834a", "#b47340", "#bd7c46", "#aa693c"], 12, 12)
    yield from grit(dice, 330, ["#dba46a", "#8c5230"])
    bone = line("M-13 0H13", "currentColor", 6) + "".join(
        disc(a, b, 4.4, "currentColor") for a in (-15, 15) for b in (-3.4, 3.4)
    )
    root = line("M-26-8q14-2 22 6t28 8M-8-5q10-8 20-7M4 3q0 9-7 14", "currentColor", 2.2)
    for index, (x, y) in enumerate(scatter(dice, 44)):
        if index < 1:
            yield buried(x, y, bone, "#e8cc9e", "#8c5230", -24)
        elif index < 6:
            yield buried(x, y, root, "#8f5632", "#cf935a", dice.uniform(0, 180))
        else:
            yield stone(
                dice,
                x,
                y,
                dice.choice((3, 4, 4, 5, 7, 9, 12)),
                dice.choice(("#dcb088", "#c9a488", "#d29a62")),
                "#6e3c26",
            )


def waves(dice: Random, row: int) -> Iterator[str]:
    tones = ("#8fdcf4", "#4cc0f2", "#2c9ce4", "#207cd0", "#1b62b8")
    yield wave(swell(dice, (13, 10, 8, 7)[row], 11), row, tones, "#ffffff")
    yield from glints(dice, 18, "#ffffff", 0.45 - 0.09 * row)
