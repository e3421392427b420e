"""Arguments as people give them, numpy's included, or an error that says what was wanted."""

import difflib
import math
from collections.abc import Collection
from typing import Any

import numpy as np


def number(name: str, value: Any, least: float = -math.inf, most: float = math.inf) -> float:
    if isinstance(value, str) or not hasattr(value, "__float__") or np.ndim(value):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not (math.isfinite(value) and least <= value <= most):
        wanted = f"from {least} to {most}" if math.isfinite(most) else "a finite number"
        raise ValueError(f"{name} must be {wanted}, not {value}")
    return float(value)


def whole(name: str, value: Any, least: int, most: int) -> int:
    if number(name, value, least, most) % 1:
        raise ValueError(f"{name} must be a whole number, not {value}")
    return int(value)


def one_of(name: str, value: object, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        near = difflib.get_close_matches(str(value).lower(), known, 1)
        advice = f"Did you mean {near[0]!r}?" if near else f"There are {', '.join(known)}."
        raise ValueError(f"There is no {name} {value!r}. {advice}")
    return str(value)
