"""The interface's colours, as red, green, blue and alpha from 0 to 1."""

from functools import lru_cache

from game.terrain.theme import rgb

Tint = tuple[float, float, float, float]
_LEGIBLE = 0.64  # the luminance that has a contrast of 7 with PLATE, even over snow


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


def lightened(colour: Tint) -> Tint:
    """Mixed with white until small letters of it stand out from a dark plate, however dark it was."""
    paler = (mixed(colour, WHITE, percent / 100) for percent in range(45, 101, 5))
    return next(pale for pale in paler if _luminance(pale) >= _LEGIBLE)


def _luminance(colour: Tint) -> float:
    return float(0.21 * colour[0] ** 2.2 + 0.72 * colour[1] ** 2.2 + 0.07 * colour[2] ** 2.2)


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
SPIT = tint("#9be564")
