"""The effects that billow and flow: the fireball and the splash."""

import cmath
import math

import numpy as np

from sources.art.drawing import SPRITE_SCALE, Drawing
from sources.art.frame import Animation, Frame
from sources.art.shapes import Disc, tube, union

# For each frame: how far the billows have spread, how big they are, their heat, and the size of the flash.
BLAST = (
    (0.2, 0.3, 2.0, 0.6),
    (0.5, 0.7, 1.9, 1.0),
    (0.8, 0.95, 1.6, 0),
    (0.96, 1.05, 1.3, 0),
    (1.0, 1.0, 1.0, 0),
    (1.03, 0.94, 0.7, 0),
    (1.06, 0.84, 0.4, 0),
    (1.1, 0.66, 0, 0),
    (1.14, 0.5, 0, 0),
    (1.18, 0.32, 0, 0),
)
IGNITION = {"ember": 0, "flame": 0.4, "gold": 0.78, "core": 1.15}  # the heat at which each layer appears


def billows() -> list[Disc]:
    """A ring of large billows round a smaller ring, wider than it is tall."""
    random = np.random.Generator(np.random.PCG64(4))
    discs = [Disc(0, 24)]
    for count, distance in ((6, 21), (10, 42)):
        for index in range(count):
            angle = math.tau * (index + random.uniform(-0.1, 0.1)) / count
            at = cmath.rect(distance * random.uniform(0.9, 1.08), angle)
            discs.append(Disc(complex(at.real, at.imag * 0.86), random.uniform(16, 22)))
    return discs


def lobes(billow: Disc) -> list[Disc]:
    """Three discs in place of one, which would look like a ball once it drifted free."""
    at, r = billow
    sizes = enumerate((0.78, 0.62, 0.7))
    return [Disc(at + cmath.rect(r * 0.42, cmath.phase(at) * 5 + 2.1 * i), r * size) for i, size in sizes]


def blast(spread: float, size: float, heat: float, flash: float) -> Frame:
    drawing = Drawing("blast")
    # The middle burns out first, which leaves a ring of smoke that breaks apart.
    cloud = [Disc(at * spread, r * size - max(0.9 - heat, 0) * (42 - abs(at)) * 0.5) for at, r in billows()]
    smoke = [lobe for billow in cloud for lobe in lobes(billow)]
    drawing.shape("cloud", union(smoke))
    drawing.shape("smoke", union(Disc(at - r * (0.12 + 0.2j), r * 0.76) for at, r in smoke))
    drawing.part("fireball").set("opacity", str(1 if heat else size * 1.5))
    for name, ignition in IGNITION.items():
        fire = []
        for at, r in cloud:
            # The rim cools first, so the fire retreats towards the middle.
            share = min(max(heat - ignition - abs(at) / 200, 0) ** 0.7, 1 - ignition * 0.42)
            fire += lobes(Disc(at * share**0.8, r * share**0.6))
        drawing.shape(name, union(fire))
    drawing.show("flash", flash > 0)
    drawing.place("flash", turn=flash * 40, scale=flash)
    return drawing.render(SPRITE_SCALE)


def splash(age: float) -> Frame:
    """Jets that rise and sink as `age` goes from 0 to 1, each throwing a drop."""
    drawing = Drawing("splash")
    rise = math.sin(math.pi * age**0.7)
    water = []
    for lean, height in ((-22, 20), (-12, 34), (1, 46), (12, 31), (23, 22)):
        foot = lean * (0.35 + 0.4 * age) - 1j
        top = complex(lean * (0.5 + 0.6 * age), -height * rise)
        middle = complex(foot.real * 0.8 + top.real * 0.2, top.imag / 2)
        water += tube([foot, middle, top], [6.5 - 3.5 * age, 3.6 - 2 * age, 3.8 - 2.2 * age])
        flight = complex(lean * (0.5 + 0.8 * age), -height * 1.25 * math.sin(2.6 * age**0.8))
        water.append(Disc(flight, 3.2 - 1.8 * age))
    foam = 12 + 14 * age
    water += tube([-foam, -2j, foam], [1.5, 5 - 3 * age, 1.5])
    drawing.shape("water", union(water))
    return drawing.render(SPRITE_SCALE)


def animations() -> dict[str, Animation]:
    return {
        "fx/blast": Animation([blast(*stage) for stage in BLAST], fps=20, loop=False),
        "fx/splash": Animation([splash(age) for age in (0.05, 0.2, 0.42, 0.62, 0.8, 0.95)], 14, loop=False),
    }
