"""The interface's colours, as red, green, blue and alpha from 0 to 1."""

from functools import lru_cache

from game.terrain.theme import rgb

Tint = tuple[float, float, float, float]


@lru_cache(maxsize=256)
def tint(colour: str, alpha: float = 1.0) -> Tint:
    red, green, blue = rgb(colour)
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Tint, alpha: float) -> Tint:
    return colour[0], colour[1], colour[2], colour[3] * (0.0 if alpha < 0 else 1.0 if alpha > 1 else alpha)


def mixed(one: Tint, other: Tint, share: float) -> Tint:
    red, green, blue, alpha = one
    return (
        red + (other[0] - red) * share,
        green + (other[1] - green) * share,
        blue + (other[2] - blue) * share,
        alpha + (other[3] - alpha) * share,
    )


WHITE = tint("#ffffff")
INK = tint("#3a1f2b")
PLATE = tint("#241f3d", 0.88)
PANEL = tint("#241f3d", 0.96)
RAISED = tint("#453d6e")
MUTED = tint("#b4aed6")
GOLD = tint("#ffc83d")
DANGER = tint("#ff5a52")
GOOD = tint("#7be08a")
BREEZE = tint("#8fdcff")
