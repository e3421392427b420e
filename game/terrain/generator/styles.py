"""The stages that shape land, and the order in which each style runs them."""

from collections.abc import Callable

import numpy as np

from game.terrain.generator.sketch import CELL, Field, Sketch

Stage = Callable[[Sketch], None]


def _raise_ground(sketch: Sketch, heights: Field) -> None:
    """Fill up to heights above the water, and let them fall away into the sea at both ends."""
    shore = np.clip((np.minimum(sketch.x, sketch.width - sketch.x) - 60) / 260, 0, 1)
    depth = sketch.height - sketch.water + 10
    sketch.land |= sketch.y > sketch.water + depth - (heights + depth) * shore * (2 - shore)


def hills(sketch: Sketch) -> None:
    relief = 0.37 + 0.2 * sketch.noise(400) + 0.055 * sketch.noise(170)
    _raise_ground(sketch, relief * sketch.water)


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


def _islet(sketch: Sketch, x: float, y: float, half_width: float) -> None:
    sketch.ellipse(x, y, half_width, 30, solid=True)
    for share, drop in ((0.72, 28), (0.42, 58)):
        sketch.ellipse(x + sketch.pick(-14, 14), y + drop, half_width * share, 38, solid=True)


def sky_islets(sketch: Sketch) -> None:
    for x in sketch.spread(950, margin=300):
        y = min(sketch.surface(x + dx) for dx in range(-160, 161, 40)) - sketch.pick(215, 260)
        if y > 130:
            _islet(sketch, x, y, sketch.pick(85, 140))


def warp(sketch: Sketch) -> None:
    """Bend everything a little, so that no ellipse looks like one."""
    rows, columns = sketch.land.shape
    x = (sketch.x + 26 * sketch.noise(210, 130)) / CELL
    y = (sketch.y + 15 * sketch.noise(150, 190)) / CELL
    sketch.land = sketch.land[np.clip(y.astype(int), 0, rows - 1), np.clip(x.astype(int), 0, columns - 1)]


STYLES: dict[str, tuple[Stage, ...]] = {
    "island": (hills, overhangs, caves, sky_islets, warp),
}
