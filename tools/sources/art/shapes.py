"""Soft bodies as SVG paths. A point is a complex number: x + y*1j, with y growing downwards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np


class Disc(NamedTuple):
    centre: complex
    radius: float


def tube(joints: Sequence[complex], radii: Sequence[float], steps: int = 14) -> list[Disc]:
    """Overlapping discs along a Catmull-Rom curve through the joints, `steps` from each to the next."""
    knots = np.pad(np.array([joints, radii], dtype=complex).T, ((1, 1), (0, 0)), mode="edge")
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.arange(steps) / steps, 4, increasing=True) @ basis
    samples = np.vstack([*(weights @ knots[i : i + 4] for i in range(len(joints) - 1)), knots[-1]])
    return [Disc(complex(centre), float(radius.real)) for centre, radius in samples]


def point(at: complex) -> str:
    return f"{at.real:.2f} {at.imag:.2f}"


def union(discs: Iterable[Disc]) -> str:
    """A path that fills as one shape. To outline it, stroke a copy underneath."""
    return "".join(
        f"M{point(centre - r)}A{r:.2f} {r:.2f} 0 0 1 {point(centre + r)}"
        f"A{r:.2f} {r:.2f} 0 0 1 {point(centre - r)}z"
        for centre, r in discs
        if r > 0.5
    )
