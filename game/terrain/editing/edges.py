"""Smoothing and roughening the edge of the land, a dab at a time."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.terrain.editing import shapes
from game.terrain.editing.document import Document
from game.terrain.editing.layers import Layers
from game.terrain.editing.shapes import Spot
from game.terrain.land.map import FAR_WALL
from game.terrain.land.mask import Mask, Window

_WIDEST_BLUR = 14
_ROUGH_BLUR = 3
_PUSH = 85  # of the 127 levels between an edge and the open air: how far one dab can move it
_MARGIN = 2 * _WIDEST_BLUR + 2
_NOISE = 512  # the side of its tile
_WAYS = sorted(
    set(product((-1, 0, 1), repeat=2)) - {(0, 0)}, key=lambda way: (abs(way[0]) + abs(way[1]), way)
)


def work_edge(document: Document, spot: Spot, radius: float, *, roughen: bool) -> None:
    width, height = document.map.width, document.map.height
    dabs = []
    # Both sides are worked out before either is changed, so that they agree where they overlap.
    for x in (spot[0], width - 1 - spot[0])[: 1 + document.mirror]:
        window, _ = shapes.line((x, spot[1]), (x, spot[1]), radius + _MARGIN).overlap(width, height)
        solid = document.map.solid(window)
        if solid.any() and not solid.all():
            ys, xs = (np.arange(span.start, span.stop, dtype=np.float32) for span in window)
            reach = np.hypot(xs - x, ys[:, np.newaxis] - spot[1]) / radius
            push = _bumps(window, width) if roughen else 0
            blur = _ROUGH_BLUR if roughen else min(max(round(radius / 5), 2), _WIDEST_BLUR)
            flipped = _flipped(solid, np.clip(2.5 * (1 - reach), 0, 1), blur, push)
            if flipped.any():
                dabs.append((window, flipped, _grown(document.layers(window), flipped)))
    for window, flipped, new in dabs:
        document.open_up(window).take(new, flipped)


def _flipped(solid: Mask, strength: NDArray[np.float32], blur: int, push: NDArray[np.float32] | int) -> Mask:
    """The pixels that change sides. A slight blur keeps the edge where it is as the strength fades."""
    levels = Image.fromarray(solid * np.uint8(255))
    near, far = (
        np.asarray(levels.filter(ImageFilter.BoxBlur(reach)).filter(ImageFilter.BoxBlur(reach)), np.float32)
        for reach in (1, blur)
    )
    # Both slopes are made the same, so that the edge moves in proportion to the strength.
    level = (near - 127.5) * (1 - strength) / blur + (far - 127.5 + push) * strength
    return np.asarray(((level > 0) != solid) & (strength > 0))


@cache
def _noise() -> NDArray[np.float32]:
    """Crags with smaller bumps on them."""
    waves = np.fft.fftfreq(_NOISE)
    pitch = np.hypot(waves, waves[:, np.newaxis])
    spectrum = np.fft.fft2(np.random.default_rng(0).normal(size=pitch.shape))
    noise = np.fft.ifft2(spectrum * np.exp(-(((pitch - 1 / 55) * 60) ** 2))).real
    return np.asarray(_PUSH * np.clip(noise / noise.std() / 2, -1, 1), dtype=np.float32)


def _bumps(window: Window, width: int) -> NDArray[np.float32]:
    """The same at each pass, so that crags grow, and the same on both sides of the mirror."""
    ys, xs = (np.arange(span.start, span.stop) for span in window)
    return _noise().take(ys % _NOISE, axis=0).take(np.minimum(xs, width - 1 - xs) % _NOISE, axis=1)


def _grown(layers: Layers, flipped: Mask) -> Layers:
    """Each flipped pixel becomes like the nearest one of the side that it joins."""
    solid, (ys, xs) = layers.solid, np.nonzero(flipped)
    new = layers.only(~flipped)
    for distance, (dy, dx) in product(range(1, _MARGIN), _WAYS):
        if not ys.size:
            break
        near = (
            np.clip(ys + dy * distance, 0, solid.shape[0] - 1),
            np.clip(xs + dx * distance, 0, solid.shape[1] - 1),
        )
        found = solid[near] != solid[ys, xs]
        for to, source in zip(new, layers, strict=True):
            to[ys[found], xs[found]] = source[near[0][found], near[1][found]]
        ys, xs = ys[~found], xs[~found]
    new.colours[flipped & solid & (new.colours[..., 3] < FAR_WALL)] = 0  # or a picture's soft rim would smear
    return new
