"""The springiness with which words, icons and buttons arrive."""

import math

GOLDEN_ANGLE = 2.4  # radians; steps of it spread any number of things evenly


def wobble(age: float, damping: float, rate: float) -> float:
    """How far from its rest a spring is, `age` seconds after it is let go. Until then it is held at 1."""
    age = max(age, 0)
    return math.exp(-age * damping) * math.cos(age * rate)
