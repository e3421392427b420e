"""The world map: an island for each act, with the road and a landmark at each of the campaign's stops."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.play.missions.story import road, story
from game.view.world_map import BOUNDS, SEA
from sources.themes.pen import Point, at, inside, line, mix, oval, shape, through
from sources.world.press import INK, part

_CLIFF = 15
_LANDMARK_LIFT = 22
_SAND, _ROAD = "#fbe3a4", "#fff0c4"


class Region(NamedTuple):
    corners: str  # x and y in turn, which `_coast` rounds off
    colour: str
    growth: str  # the parts that are scattered on it, the common ones more than once


_ISLANDS = (
    Region(
        "30 410 50 260 120 120 300 110 420 62 590 70 700 140 800 80 945 95 972 240 925 340 920 455 790 495 "
        "660 455 560 500 420 487 300 440 150 485",
        "#8fd460",
        "oak oak oak oak blossom bush bush tuft tuft tuft daisies daisies",
    ),
    Region("1040 385 1090 372 1145 385 1145 430 1090 440 1040 428", "#8fd460", "tuft"),
    Region(
        "1180 350 1170 220 1270 160 1305 70 1480 60 1505 170 1505 238 1610 235 1650 110 1800 80 1910 160 "
        "1968 290 1975 440 1860 492 1700 495 1560 440 1430 502 1280 478 1240 400",
        "#b3d468",
        "oak pine pine bush tuft tuft rock",
    ),
    Region(
        "2040 440 2055 300 2135 160 2280 135 2345 70 2490 75 2560 180 2660 130 2800 115 2950 140 2972 280 "
        "2880 335 2835 462 2700 498 2540 445 2400 500 2250 462 2125 497",
        "#d3bd62",
        "maple maple maple pine tuft tuft stump",
    ),
)
_DISTRICTS = (
    Region("740 60 990 60 990 300 890 305 770 270 730 170", "#b4e07a", "blossom blossom daisies daisies"),
    Region("1250 40 1540 40 1530 200 1460 262 1350 255 1260 190", "#f2f8ff", "snow-pine snow-pine peak"),
    Region("1230 400 1330 345 1470 335 1550 400 1560 530 1230 530", "#f7dc94", "cactus cactus rock palm"),
    Region("1640 60 2000 60 2000 530 1600 530 1600 370 1660 290", "#c2b49c", "stump stump rock drum tuft"),
    Region("2010 300 2130 275 2230 340 2270 430 2240 530 2010 530", "#6fae7c", "reeds reeds toadstool"),
    Region("2290 40 2560 40 2560 170 2490 262 2370 268 2300 200", "#a08c9c", "cinder"),
    Region("2290 370 2380 320 2480 370 2520 520 2280 520", "#8fb8a8", "pine pine rock"),
    Region("2640 90 3000 90 3000 400 2860 520 2610 520 2640 380 2670 290", "#a99ad0", "pine pine peak tuft"),
)
_AT_SEA = (
    ("compass", -60, 130), ("yacht", -50, 420), ("whale", 1085, 190), ("yacht", 1565, 105),
    ("serpent", 2020, 130), ("whale", 2935, 450), ("yacht", 3070, 300), ("cloud", 40, 95),
    ("cloud", 1180, 110), ("cloud", 1000, 505), ("cloud", 2180, 100), ("cloud", 2610, 95),
    ("cloud", 3040, 130), ("cloud", -120, 290),
)  # fmt: skip


def _coast(region: Region) -> list[Point]:
    numbers, dice = list(map(float, region.corners.split())), Random(region.corners)
    ring = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    for roughness in (0.13, 0, 0, 0):
        sides = list(pairwise([*ring, ring[0]]))
        ring = [
            a + (b - a) * (t + 1j * dice.uniform(-1, 1) * roughness) for a, b in sides for t in (0.25, 0.75)
        ]
    return [(point.real, point.imag) for point in ring]


def _holds(coast: Sequence[Point], x: float, y: float) -> bool:
    sides = pairwise([*coast, coast[0]])
    return (
        sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides) % 2 == 1
    )


def _rim(coast: Sequence[Point], colour: str, width: float, opacity: float = 1) -> str:
    return line(through(coast) + "Z", colour, width, opacity)


def _sea(coasts: Sequence[Sequence[Point]], dice: Random) -> str:
    left, top, width, height = BOUNDS
    art = shape([(left, top), (left + width, top), (left + width, top + height), (left, top + height)], SEA)
    for x in range(left + 30, left + width - 70, 70):
        for y in range(top + 20, top + height - 50, 55):
            wave = f"M{x + dice.uniform(0, 45):.0f} {y + dice.uniform(0, 35):.0f}q5 5 10 0q5 5 10 0"
            art += line(wave, "#ffffff", 2, 0.3) * (dice.random() < 0.5)
    rims = ((104, 0.1), (68, 0.22), (38, 0.38), (22, 0.95))
    for width, paleness in rims:
        art += at(0, _CLIFF, "".join(_rim(coast, mix(SEA, "#e6ffff", paleness), width) for coast in coasts))
    return art


def _island(island: Region, coast: Sequence[Point], dice: Random) -> str:
    beach = at(0, _CLIFF + 1, _rim(coast, _SAND, 14))
    foot = at(0, _CLIFF, _rim(coast, INK, 4.5))
    faces = "".join(at(0, drop, shape(coast, "#b9794a" if drop < 9 else "#9a6040")) for drop in (_CLIFF, 8))
    cracks = "".join(line([(x, y), (x, y + dice.uniform(6, 12))], "#7d4b3a", 1.5) for x, y in coast[::3])
    ground = ""
    for district in _DISTRICTS:
        edge = _coast(district)
        ground += _rim(edge, mix(district.colour, island.colour, 0.55), 20) + shape(edge, district.colour)
    xs = [x for x, _ in coast]
    for _ in range(len(coast) // 5):
        x, y, size = dice.uniform(min(xs), max(xs)), dice.uniform(70, 490), dice.uniform(16, 48)
        ground += oval(x, y, size, size * 0.36, dice.choice(("#ffffff", "#1d6b4a")), 0.07)
    top = shape(coast, island.colour)
    return beach + foot + faces + cracks + top + inside(top, ground + _rim(coast, "#ffffff", 11, 0.28))


def _roads() -> list[list[Point]]:
    stops = story().stops
    return [road(stops[key], stop) for stop in stops.values() for key in stop.after]


def _scattered(coasts: Sequence[Sequence[Point]], dice: Random) -> Iterator[tuple[float, str]]:
    """Each with its y. Nothing hides the road or a landmark, or hangs over a cliff."""
    regions = [(district, _coast(district)) for district in _DISTRICTS] + list(
        zip(_ISLANDS, coasts, strict=True)
    )
    paving, taken = [point for points in _roads() for point in points], list[Point]()
    for _ in range(5200):
        x, y = dice.uniform(0, 3000), dice.uniform(70, 500)
        corners = (x - 20, y), (x + 20, y), (x, y + 12), (x, y - 14)
        is_crowded = (
            any(math.dist((x, y), other) < 27 for other in taken)
            or any(abs(x - px) < 27 and -17 < y - py < 46 for px, py in paving)
            or any(abs(x - s.at[0]) < 72 and -100 < y - s.at[1] < 62 for s in story().stops.values())
        )
        if not is_crowded and any(all(_holds(coast, *corner) for corner in corners) for coast in coasts):
            region = next(region for region, edge in regions if _holds(edge, x, y))
            taken.append((x, y))
            yield y, part(dice.choice(region.growth.split()), x, y, dice.uniform(0.8, 1.05))


def draw() -> str:
    dice, coasts = Random(1), [_coast(island) for island in _ISLANDS]
    art = _sea(coasts, dice)
    art += "".join(f'<g stroke-dasharray="7 9">{line(points, "#ffffff", 4)}</g>' for points in _roads())
    art += "".join(_island(island, coast, dice) for island, coast in zip(_ISLANDS, coasts, strict=True))
    coats = (("#8a5f45", 17), (_ROAD, 13))
    paving = "".join(line(points, colour, width) for colour, width in coats for points in _roads())
    art += inside("".join(shape(coast, INK) for coast in coasts), paving)
    art += "".join(_rim(coast, INK, 2.4) for coast in coasts)
    standing = list(_scattered(coasts, dice))
    standing += [(s.at[1], part(key, s.at[0], s.at[1] - _LANDMARK_LIFT)) for key, s in story().stops.items()]
    return art + "".join(thing for _, thing in sorted(standing)) + "".join(part(*thing) for thing in _AT_SEA)
