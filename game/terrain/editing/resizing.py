"""Cropping, extending and scaling a map. Its markers and its water move with its land."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from game.engine.language import tr
from game.terrain.editing.layers import Layers
from game.terrain.editing.shapes import Shape, Spot
from game.terrain.formats.pictures import check_size
from game.terrain.land.layout import Layout, Placed, Spawn
from game.terrain.land.map import Map

Pixel = TypeVar("Pixel", np.bool_, np.uint8)
AnyMarker = TypeVar("AnyMarker", Spawn, Placed)


def reframed(old: Map, left: int, top: int, width: int, height: int) -> Map:
    """This rectangle of the old map, with air wherever it reaches past that."""
    check_size(width, height, tr("The map"))
    frame = Shape(left, top, np.empty((height, width), dtype=np.bool_))
    window, own = frame.overlap(old.width, old.height)

    def cut(layer: NDArray[Pixel]) -> NDArray[Pixel]:
        new = np.zeros((height, width, *layer.shape[2:]), dtype=layer.dtype)
        new[own] = layer[window]
        return new

    rock = None if old.rock is None else cut(old.rock)
    layout = _moved(old.layout, width, height, shift=(-left, -top))
    return Map(old.name, cut(old.soil), cut(old.colours), rock, layout)


def scaled(old: Map, width: int, height: int) -> Map:
    check_size(width, height, tr("The map"))
    layers = Layers(old.soil, np.zeros_like(old.soil) if old.rock is None else old.rock, old.colours)
    soil, rock, colours = layers.warped(lambda picture, how: picture.resize((width, height), how))
    layout = _moved(old.layout, width, height, factor=(width / old.width, height / old.height))
    return Map(old.name, soil, colours, None if old.rock is None else rock, layout)


def _moved(
    layout: Layout, width: int, height: int, factor: tuple[float, float] = (1, 1), shift: Spot = (0, 0)
) -> Layout:
    """The markers that end up off a map of this size are dropped, and the water is kept on it."""

    def moved(x: int, y: int) -> Spot:
        return round(x * factor[0]) + shift[0], round(y * factor[1]) + shift[1]

    def kept(markers: tuple[AnyMarker, ...]) -> Iterator[AnyMarker]:
        for marker in markers:
            x, y = moved(marker.x, marker.y)
            if 0 <= x < width and 0 <= y < height:
                yield structs.replace(marker, x=x, y=y)

    water = layout.water and min(max(moved(0, layout.water)[1], 1), height)
    return structs.replace(
        layout, water=water, spawns=tuple(kept(layout.spawns)), objects=tuple(kept(layout.objects))
    )
