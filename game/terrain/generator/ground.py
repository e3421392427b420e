"""The stages that lay down a style's main masses of land."""

from itertools import pairwise

import numpy as np

from game.terrain.generator.features import islet
from game.terrain.generator.sketch import Field, Sketch


def raise_ground(sketch: Sketch, heights: Field, left: float, right: float, beach: float = 260) -> None:
    """Fill up to heights above the water, and let them fall away into the sea at both ends."""
    shore = np.clip(np.minimum(sketch.x - left, right - sketch.x) / beach, 0, 1)
    depth = sketch.height - sketch.water + 10
    sketch.land |= sketch.y > sketch.water + depth - (heights + depth) * shore * (2 - shore)


def hills(sketch: Sketch) -> None:
    relief = 0.37 + 0.2 * sketch.noise(400) + 0.055 * sketch.noise(170)
    raise_ground(sketch, relief * sketch.water, 60, sketch.width - 60)


def isles(sketch: Sketch) -> None:
    """Low and high islands by turns, with straits too wide to jump."""
    straits = sketch.spread(560, margin=300) if sketch.width > 900 else []
    first = sketch.random.between(0, 1)
    for index, (left, right) in enumerate(pairwise([0, *straits, sketch.width])):
        level = sketch.pick(0.34, 0.48) if (index + first) % 2 else sketch.pick(0.17, 0.27)
        relief = level + 0.08 * sketch.noise(230) + 0.025 * sketch.noise(110)
        gap = sketch.pick(25, 55)
        raise_ground(sketch, relief * sketch.water, left + gap, right - gap, sketch.pick(110, 170))


def peaks(sketch: Sketch) -> None:
    """Summits over foothills. Their flanks are terraced, so that there is somewhere to stand."""
    heights = (0.17 + 0.05 * sketch.noise(260)) * sketch.water
    for x in sketch.spread(720, margin=90):
        slopes = np.where(sketch.x < x, sketch.pick(1.25, 1.9), sketch.pick(1.25, 1.9))
        heights = np.maximum(heights, sketch.pick(0.56, 0.86) * sketch.water - np.abs(sketch.x - x) * slopes)
    terrace = sketch.pick(130, 170)
    whole, part = np.divmod((heights + 45 * sketch.noise(330)) / terrace, 1)
    stepped = (whole + np.clip(part * 1.7, 0, 1)) * terrace - 35
    raise_ground(sketch, 0.25 * heights + 0.75 * stepped, 20, sketch.width - 20, 170)


def sky_tiers(sketch: Sketch) -> None:
    """Staggered rows of islands, so that whoever falls from one may land on another."""
    tiers = max(round((sketch.water - 230) / 360), 1)
    columns = max(round(sketch.width / 760), 2)
    pitch, first = (sketch.width - 60) / columns, sketch.random.between(0, min(tiers - 1, 1))
    for tier in range(tiers):
        # A row has a place every half pitch. Large islands and stepping stones take them by turns.
        for place in range(1, 2 * columns):
            x = 30 + pitch * (place / 2 + sketch.pick(-0.06, 0.06))
            y = sketch.water - 250 - tier * 320 + sketch.pick(-55, 45)
            if (place + tier + first) % 2:
                _sky_island(sketch, x, y, min(pitch, 800) * sketch.pick(0.26, 0.38))
            elif sketch.random.between(0, 3):
                islet(sketch, x, y + sketch.pick(0, 70), sketch.pick(62, 90))


def _sky_island(sketch: Sketch, x: float, y: float, half_width: float) -> None:
    islet(sketch, x, y, half_width)
    sketch.ellipse(x, y + 52, half_width * 0.84, 76, solid=True)
    for side in (-1, 1):
        root = x + side * half_width * sketch.pick(0.1, 0.4)
        sketch.ellipse(root, y + 90, half_width * 0.32, sketch.pick(55, 90), solid=True)
    way = sketch.random.choice((-1, 1))
    _knoll(sketch, x - way * half_width * sketch.pick(0.2, 0.5), y)
    if half_width > 250:
        burrow = [
            (x + way * half_width * 0.5, y - 35),
            (x + way * half_width * 0.3, y + 55),
            (x - way * 30, y + 58),
        ]
        sketch.stroke(burrow, 31, solid=False)


def _knoll(sketch: Sketch, x: float, y: float) -> None:
    """Cover on an island's top: a hump, or a hook to shelter under."""
    if way := sketch.random.choice((-1, 0, 0, 1)):
        sketch.stroke([(x, y), (x - way * 35, y - 135), (x + way * 85, y - 120)], 27, solid=True)
    else:
        sketch.ellipse(x, y - 12, sketch.pick(60, 95), sketch.pick(42, 62), solid=True)


def cave_floor(sketch: Sketch) -> None:
    """Ground from wall to wall, with pools to be knocked into."""
    relief = 0.23 + 0.13 * sketch.noise(330) + 0.04 * sketch.noise(140)
    pools = sketch.spread(1100, margin=250)
    for left, right in pairwise([-500, *pools, sketch.width + 500]):
        raise_ground(sketch, relief * sketch.water, left + 20, right - 20, 220)


def cave_roof(sketch: Sketch) -> None:
    """Rock right across, lined with soil that hangs down in stalactites."""
    scale = min(sketch.height / 1000, 1)
    rock = 24 + scale * (26 + 18 * sketch.noise(190))
    roof = rock + 36 + scale * (30 + 26 * sketch.noise(240))
    for x in sketch.spread(340):
        spike = 1 - np.abs(sketch.x - x) / sketch.pick(85, 130)
        roof = roof + scale * sketch.pick(70, 230) * np.maximum(spike, 0) * spike
    sketch.rock |= sketch.y < rock
    sketch.land |= sketch.y < roof
    sketch.walled = True
