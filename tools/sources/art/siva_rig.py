"""Turn a Siva's pose into a drawing."""

import cmath
import math
from dataclasses import dataclass

from sources.art.drawing import Drawing
from sources.art.shapes import Disc, tube, union

LEG = 34
PAW = -10j  # where the middle of a paw is when it rests on the ground
HEAD_SIZES = {"akita": 0.92, "mame": 1.22}


@dataclass(frozen=True)
class Pose:
    hip: complex = -28 - 46j
    chest: complex = 10 - 46j
    head: complex = 28 - 75j
    hind: tuple[complex, complex] = (-36 + PAW, -22 + PAW)  # the near paw, then the far one
    fore: tuple[complex, complex] = (10 + PAW, 26 + PAW)
    nod: float = 0  # degrees, forwards
    ears: float = 0  # degrees, back and down
    wag: float = 0  # degrees, forwards
    eyes: str = "open"
    mouth: str = "pant"
    sitting: bool = False


def leg(top: complex, paw: complex, thigh: float) -> list[Disc]:
    """The knee bends backwards by as much as the leg has length to spare."""
    span = paw - top
    bend = math.sqrt(max(LEG**2 - abs(span) ** 2, 0)) / 3
    knee = top + span * 0.55 + cmath.rect(bend, cmath.phase(span * 1j))
    knee = complex(knee.real, min(knee.imag, PAW.imag - 3))  # a sitting dog's would sink into the ground
    return tube([top, knee, paw, paw + 3 + 0.5j], [thigh, 7, 5.8, 6], steps=10)


def posed(pose: Pose, breed: str) -> Drawing:
    drawing = Drawing("siva")
    drawing.part("dog").set("class", breed)
    waist = (pose.hip + pose.chest) / 2
    drawing.shape("torso", union(tube([pose.hip, waist, pose.chest], [18.5, 17.5, 21])))
    forward = cmath.rect(1, cmath.phase(pose.chest - pose.hip))
    underside = [waist + forward * (-8 + 20j), pose.chest + forward * (4 + 20j), pose.chest + 19]
    drawing.shape("underside", union(tube(underside, [8, 11, 15])))
    for index, side in enumerate(("near", "far")):
        legs = [
            leg(pose.hip + 4j - 2, pose.hind[index], thigh=14),
            leg(pose.chest + 5j + 10 * index - 2, pose.fore[index], thigh=10),
        ]
        drawing.shape(f"{side}-legs", union(disc for discs in legs for disc in discs))
        drawing.shape(f"{side}-socks", union(disc for discs in legs for disc in discs[16:]))
        if side == "near":
            # Outlined again over the torso, or a tucked leg would vanish into it.
            drawing.shape("shins", union(disc for discs in legs for disc in discs[9:]))
    drawing.show("haunch", pose.sitting)
    drawing.place("tail", pose.hip + (-16 - 2j if pose.sitting else -10 - 13j), pose.wag)
    drawing.place("head", pose.head, pose.nod, HEAD_SIZES.get(breed, 1))
    drawing.place("near-ear", -17 - 22j, -pose.ears)
    drawing.place("far-ear", 17 - 22j, -pose.ears * 0.8)
    drawing.choose("eyes", pose.eyes)
    drawing.choose("mouth", pose.mouth)
    return drawing
