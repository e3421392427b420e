"""The ending's picture. The game adds the player's squad and the Sivas."""

from random import Random

from game.view.world_map import ENDING_SIZE
from sources.themes.pen import box, disc, glow, inside, line, oval, shape
from sources.world.press import INK, part

_FLAGS = ("#f2634f", "#ffc83d", "#2f9df0", "#3dbb5e", "#ee7fa8")


def _bunting(left: float, right: float) -> str:
    string = [(left + (right - left) * n / 12, 6 + 44 * (1 - (n / 6 - 1) ** 2)) for n in range(13)]
    flags = [[(x - 11, y), (x + 11, y), (x, y + 24), (x - 11, y)] for x, y in string[1:-1]]
    return line(string, INK, 2) + "".join(
        shape(flag, _FLAGS[n % len(_FLAGS)]) + line(flag, INK, 1.6) for n, flag in enumerate(flags)
    )


def _rug() -> str:
    corners = [(110, 318), (200, 226), (700, 226), (790, 318), (110, 318)]
    checks = "".join(
        line([(450 + n * 50, 226), (450 + n * 68, 318)], "#f0453f", 26, 0.4) for n in range(-5, 6)
    )
    checks += "".join(box(100, y, 700, 13, "#f0453f", 0.4) for y in (236, 264, 294))
    cloth = shape(corners, "#fff4dc")
    return cloth + inside(cloth, checks) + line(corners, INK, 2.5)


def _treasures() -> str:
    """Both have been chewed."""
    plate = oval(450, 292, 82, 17, INK) + oval(450, 291, 80, 15, "#ffffff")
    bites = "".join(disc(x, y, 6, "#fff0c4") for x, y in ((499, 266), (501, 275)))
    teeth = line("M408 275h.1M415 273h.1M422 272h.1", "#b9792a", 3)
    bone, apple = part("bone", 416, 278, 2.1, -12, "#ffc83d"), part("apple", 486, 274, 2.4)
    return glow(450, 272, 130, 60, "#fff7b8", 0.9) + plate + bone + teeth + apple + bites


def draw() -> str:
    dice, (width, height) = Random(2), ENDING_SIZE
    art = box(0, 0, width, 220, ("#8f9be8", "#ffb9a0", "#ffe9a8")) + glow(450, 170, 330, 190, "#fff7c8")
    art += part("cloud", 270, 110, 1.1) + part("cloud", 620, 95, 0.8)
    art += oval(170, 230, 330, 85, "#b4dc8c") + oval(740, 240, 360, 90, "#a4d684")
    art += part("kennel_gate", 640, 172, 0.6) + part("orchard", 250, 160, 0.6)
    art += oval(450, 350, 760, 165, ("#9adb68", "#6fc058"))
    for _ in range(60):
        art += part(dice.choice(("tuft", "daisies")), dice.uniform(0, width), dice.uniform(222, height))
    art += part("apple-tree", 55, 255, 5) + part("blossom", 850, 255, 5) + _rug()
    return art + part("grandmother", 450, 256, 1.55) + _treasures() + _bunting(0, 450) + _bunting(450, 900)
