"""The stages that make land worth fighting over: shelter, ways through, and ways across."""

from itertools import pairwise

import numpy as np

from game.terrain.generator.sketch import CELL, Sketch


def overhangs(sketch: Sketch) -> None:
    """Push a ledge out from a hillside, and hollow out a shelter under it."""
    for x in sketch.spread(620, margin=200):
        way = 1 if sketch.surface(x + 130) > sketch.surface(x - 130) else -1
        top, reach = sketch.surface(x), sketch.pick(90, 150)
        if top < sketch.water - 190:
            sketch.ellipse(x + way * (reach + 25), top + 100, reach + 20, 62, solid=False)
            sketch.ellipse(x + way * reach * 0.45, top + 10, reach, 40, solid=True)


def caves(sketch: Sketch) -> None:
    """Chambers under the hills. Most have a tunnel that slopes up to the open air."""
    for x in sketch.spread(560, margin=260):
        roof = max(sketch.surface(x + dx) for dx in (-90, 0, 90))
        if sketch.water - roof < 250:
            continue
        y = sketch.pick(roof + 135, sketch.water - 105)
        sketch.ellipse(x, y, sketch.pick(90, 150), sketch.pick(50, 68), solid=False)
        exits = [(sketch.surface(x + dx), x + dx) for dx in (-340, -260, 260, 340)]
        exit_y, exit_x = max(exits)
        if y - exit_y < 170:
            exit_y = min(exit_y - 25, y + 10)
            sketch.stroke([(x, y + 15), ((x + exit_x) / 2, y + 25), (exit_x, exit_y)], 34, solid=False)


def islet(sketch: Sketch, x: float, y: float, half_width: float) -> None:
    sketch.ellipse(x, y, half_width, 30, solid=True)
    for share, drop in ((0.72, 28), (0.42, 58)):
        sketch.ellipse(x + sketch.pick(-14, 14), y + drop, half_width * share, 38, solid=True)


def sky_islets(sketch: Sketch) -> None:
    for x in sketch.spread(950, margin=300):
        y = min(sketch.surface(x + dx) for dx in range(-160, 161, 40)) - sketch.pick(215, 260)
        if y > 130:
            islet(sketch, x, y, sketch.pick(85, 140))


def _summits(sketch: Sketch, apart: int) -> list[tuple[float, float]]:
    """The points that are higher than any other within this distance, from left to right."""
    summits: list[tuple[float, float]] = []
    for y, x in sorted((sketch.surface(x), x) for x in range(0, sketch.width, 20)):
        if y < sketch.water - 100 and all(abs(x - other) > apart for other, _ in summits):
            summits.append((x, y))
    return sorted(summits)


def tunnels(sketch: Sketch) -> None:
    """Mine into each flank of the big hills, behind a porch. A tunnel right through would behead them."""
    for x, top in _summits(sketch, 450):
        way = sketch.random.choice((-1, 1))
        for drop in (sketch.pick(210, 260), sketch.pick(420, 500)):
            y, way = top + drop, -way
            mouth, back = (_reach(sketch, x, y, side, solid=True) for side in (way, -way))
            inland = 170 < mouth < sketch.width - 170
            if inland and y < sketch.water - 110 and 240 < abs(mouth - back) < 1100 and abs(mouth - x) < 520:
                end = mouth + (back - mouth) * sketch.pick(0.42, 0.56)
                bend = (mouth + end) / 2, y + sketch.pick(-20, 50)
                sketch.ellipse(mouth + way * 25, y + 48, 105, 30, solid=True)
                sketch.stroke([(mouth + way * 30, y - 14), bend, (end, y)], 35, solid=False)
                sketch.ellipse(end, y - 16, min(abs(mouth - back) * 0.2, 110), 52, solid=False)


def bridges(sketch: Sketch) -> None:
    """Arch over some of the valleys and straits, as high up as a short span allows."""
    for (start, start_y), (end, end_y) in pairwise(_summits(sketch, 330)):
        floor, x = max((sketch.surface(x), x) for x in range(int(start), int(end), 20))
        longest = sketch.pick(260, 480)
        if sketch.random.between(0, 2) == 0:
            continue
        for y in range(int(max(start_y, end_y)) + 40, int(floor) - 90, 20):
            left, right = (_reach(sketch, x, y, way, solid=False) for way in (-1, 1))
            if 120 < right - left < longest:
                crown = (left + right) / 2, y - (right - left) * 0.22
                sketch.stroke([(left - 25, y + 8), crown, (right + 25, y + 8)], 24, solid=True)
                break


def _reach(sketch: Sketch, x: float, y: float, way: int, *, solid: bool) -> float:
    """How far land, or air, goes on along a row."""
    while (
        0 <= x < sketch.width
        and 0 <= y < sketch.height
        and sketch.land[int(y / CELL), int(x / CELL)] == solid
    ):
        x += way * CELL
    return x


def shelves(sketch: Sketch) -> None:
    """A cavern's upper storey: ledges on its walls, and tables and islets with room to swing between."""
    for wall in (0, sketch.width):
        y = sketch.surface(wall) - sketch.pick(190, 290)
        if y > sketch.water * 0.36:
            islet(sketch, wall, y, sketch.pick(170, 260))
    for x in sketch.spread(560, margin=340):
        floor = min(sketch.surface(x + dx) for dx in range(-120, 121, 40))
        y = floor - sketch.pick(170, 290)
        if y > sketch.water * 0.42:
            islet(sketch, x, y, sketch.pick(100, 160))
            if (foot := sketch.surface_under(x, y + 110)) < sketch.water and sketch.random.between(0, 1):
                waist = x + sketch.pick(-60, 60), (y + foot) / 2
                sketch.stroke([(x, y + 30), waist, (x, foot + 20)], 30, solid=True)


def warp(sketch: Sketch) -> None:
    """Bend everything a little, so that no ellipse looks like one."""
    rows, columns = sketch.land.shape
    x = (sketch.x + 26 * sketch.noise(210, 130)) / CELL
    y = (sketch.y + 15 * sketch.noise(150, 190)) / CELL
    sketch.land = sketch.land[np.clip(y.astype(int), 0, rows - 1), np.clip(x.astype(int), 0, columns - 1)]
