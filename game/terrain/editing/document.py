"""A map that is being edited. The editor and the command line both work through it."""

import zlib
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from msgspec import structs
from PIL import Image

from game.engine.language import tr
from game.terrain.editing import shapes
from game.terrain.editing.inks import Depth, Ink, Material, lay_behind, paint_behind, paint_land
from game.terrain.editing.layers import Layers
from game.terrain.editing.resizing import reframed, scaled
from game.terrain.editing.shapes import Shape, Spot
from game.terrain.formats.packing import PackedMap, pack_map, unpack_map
from game.terrain.land.layout import Layout
from game.terrain.land.map import FAR_WALL, OPAQUE, Map
from game.terrain.land.mask import Mask, Window
from game.terrain.land.tiles import Tile, tile_window, tiles_under
from game.terrain.painting.coats import coated, kinds_of
from game.terrain.painting.paint import paint_patch
from game.terrain.theme import load_theme

__all__ = ["UNDO_DEPTH", "Document", "Material"]

UNDO_DEPTH = 200
_TILE = 128
_FILL_TOLERANCE = 24


@dataclass(eq=False)
class _Step:
    """The other side of a change. One swap with the map undoes it, and another redoes it."""

    layout: Layout
    tiles: dict[Tile, bytes] = field(default_factory=dict)
    whole: PackedMap | None = None  # for a change of size


class Document:
    """Changes pile up until `commit`, which makes them one step of undo."""

    def __init__(self, battlefield: Map) -> None:
        self._adopt(battlefield)
        self._undo: deque[_Step] = deque(maxlen=UNDO_DEPTH)
        self._redo: list[_Step] = []
        self._open: _Step | None = None
        self._oldest: object = object()  # names the state that the undo list reaches back to
        self.mirror = False
        self.revision = 0  # counts every step, undo and redo
        self.changed: list[Window] = []  # since whoever draws the map last emptied it

    def _adopt(self, battlefield: Map) -> None:
        self.rock: Mask = np.zeros_like(battlefield.soil) if battlefield.rock is None else battlefield.rock
        self.map = replace(battlefield, rock=self.rock)

    @property
    def state(self) -> object:
        """Names the point in the history, so undoing back to a save leaves nothing unsaved."""
        return self._open or (self._undo[-1] if self._undo else self._oldest)

    def _step(self) -> _Step:
        self._open = self._open or _Step(self.map.layout)
        return self._open

    def commit(self) -> None:
        step, self._open = self._open, None
        if step:
            step.tiles = {tile: zlib.compress(data, 1) for tile, data in step.tiles.items()}
            if len(self._undo) == UNDO_DEPTH:
                self._oldest = self._undo[0]
            self._undo.append(step)
            self._redo.clear()
            self.revision += 1

    def undo(self) -> None:
        self.commit()
        if self._undo:
            self._redo.append(self._swap(self._undo.pop()))

    def redo(self) -> None:
        self.commit()
        if self._redo:
            self._undo.append(self._swap(self._redo.pop()))

    def _swap(self, step: _Step) -> _Step:
        layout = self.map.layout
        self.revision += 1
        if step.whole:
            other, step.whole = step.whole, pack_map(self.map)
            self._adopt(unpack_map(other, self.map.name, tr("the undo list")))
        for tile, packed in step.tiles.items():
            step.tiles[tile], data = zlib.compress(self._read_tile(tile), 1), zlib.decompress(packed)
            for layer in self.layers(tile_window(tile, _TILE)):
                layer[...] = np.frombuffer(data, layer.dtype, layer.size).reshape(layer.shape)
                data = data[layer.nbytes :]
            self.changed.append(tile_window(tile, _TILE))
        self.map, step.layout = replace(self.map, layout=step.layout), layout
        return step

    def layers(self, window: Window) -> Layers:
        """To look at. To change them, `open_up`."""
        return Layers(self.map.soil, self.rock, self.map.colours).part(window)

    def _read_tile(self, tile: Tile) -> bytes:
        return b"".join(layer.tobytes() for layer in self.layers(tile_window(tile, _TILE)))

    def open_up(self, window: Window) -> Layers:
        """The layers under a window, once their old contents are safe."""
        tiles = self._step().tiles
        for tile in tiles_under(window, _TILE):
            if tile not in tiles:
                tiles[tile] = self._read_tile(tile)
        self.changed.append(window)
        return self.layers(window)

    # Drawing

    def draw(self, shape: Shape, ink: Ink, depth: Depth = Depth.LAND, *, spare_rock: bool = False) -> None:
        for side in (shape, shape.mirrored(self.map.width)) if self.mirror else (shape,):
            self.draw_one(side, ink, depth, spare_rock=spare_rock)

    def draw_one(
        self, shape: Shape, ink: Ink, depth: Depth = Depth.LAND, *, spare_rock: bool = False
    ) -> None:
        """Whatever the mirror says."""
        if depth is not Depth.LAND:
            shape = Shape(shape.left - 1, shape.top - 1, np.pad(shape.mask, 1))
        window, own = shape.overlap(self.map.width, self.map.height)
        covered = shape.mask[own] & ~self.rock[window] if spare_rock else shape.mask[own]
        if not covered.any():
            return
        if depth is Depth.LAND:
            paint_land(self.open_up(window), window, covered, ink)
        else:
            paint_behind(self.open_up(window), window, covered, ink, depth, load_theme(self.map.layout.theme))

    def fill(self, spot: Spot, ink: Ink, depth: Depth = Depth.LAND) -> None:
        """Fill the pocket of air, or the piece of soil, rock, wall or one colour, that holds this pixel."""
        x, y = spot
        if not (0 <= x < self.map.width and 0 <= y < self.map.height):
            return
        soil, colours, solid = self.map.soil, self.map.colours, self.map.solid()
        coloured = colours[..., 3] >= OPAQUE
        alike = (solid == solid[y, x]) & (coloured == coloured[y, x]) & (self.rock == self.rock[y, x])
        if coloured[y, x]:
            for channel in (colours[..., index] for index in range(3)):
                alike &= np.abs(channel.astype(np.int16) - channel[y, x]) <= _FILL_TOLERANCE
        elif solid[y, x] and coated(soil, colours).any():
            kinds = kinds_of(soil, colours)
            alike &= kinds == kinds[y, x]
        elif depth is not Depth.LAND:
            is_wall = colours[..., 3] == FAR_WALL
            alike &= is_wall == is_wall[y, x]
        self.draw(shapes.region(alike, spot), ink, depth)

    def stamp(self, picture: Image.Image, centre: Spot, depth: Depth = Depth.LAND) -> None:
        """Lay a picture over the map, where its opaque pixels become land, or else behind the land."""
        pixels = np.asarray(picture)
        shape = shapes.centred(pixels[..., 3] > 0, centre)
        sides = [(shape, pixels)]
        if self.mirror:
            sides.append((shape.mirrored(self.map.width), pixels[:, ::-1]))
        for side, source in sides:
            window, own = side.overlap(self.map.width, self.map.height)
            if not (covered := side.mask[own]).any():
                continue
            if depth is not Depth.LAND:
                lay_behind(self.open_up(window), source[own], depth)
            else:
                under = Image.fromarray(paint_patch(self.map, window))
                blended = np.asarray(Image.alpha_composite(under, Image.fromarray(source[own].copy())))
                _, _, colours = self.open_up(window)
                colours[covered] = blended[covered]

    # Everything else

    def arrange(self, **changes: Any) -> None:
        """Change the theme, the water, the edges, the spawns or the objects."""
        layout = structs.replace(self.map.layout, **changes)
        if layout != self.map.layout:
            self._step()
            self.map = replace(self.map, layout=layout)

    def reframe(self, left: int, top: int, width: int, height: int) -> None:
        self._replace_all(reframed(self.map, left, top, width, height))

    def scale(self, width: int, height: int) -> None:
        self._replace_all(scaled(self.map, width, height))

    def _replace_all(self, battlefield: Map) -> None:
        self.commit()
        self._step().whole = pack_map(self.map)
        self._adopt(battlefield)
        self.commit()
