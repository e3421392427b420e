"""A piece of a map with its markers, which can be put down again and again with no harm to it or the map."""

from dataclasses import dataclass

import numpy as np
from msgspec import structs

from game.terrain.editing import shapes
from game.terrain.editing.document import Document
from game.terrain.editing.inks import Material
from game.terrain.editing.layers import Layers
from game.terrain.editing.markers import MIDRIFF, set_markers, twin_of
from game.terrain.editing.pose import Place, Pose
from game.terrain.editing.shapes import Shape, Spot
from game.terrain.land.layout import Marker
from game.terrain.land.map import FAR_WALL, OPAQUE
from game.terrain.land.mask import Window

_MIRRORED: Window = slice(None), slice(None, None, -1)


@dataclass(frozen=True, eq=False)
class Piece:
    layers: Layers
    markers: tuple[Marker, ...] = ()  # as they lay on the map
    corner: Spot = (0, 0)  # likewise

    @property
    def size(self) -> Spot:
        return self.layers.soil.shape[1], self.layers.soil.shape[0]

    @property
    def centre(self) -> Place:
        return self.corner[0] + self.size[0] / 2, self.corner[1] + self.size[1] / 2

    def posed(self, pose: Pose) -> Layers:
        if not pose.is_exact(self.size):
            return self.layers.warped(pose.apply)
        rows, columns = (slice(None, None, -1 if factor < 0 else 1) for factor in (pose.down, pose.across))
        (soil, rock, colours), turns = self.layers.part((rows, columns)), -round(pose.angle / 90)
        return Layers(np.rot90(soil, turns), np.rot90(rock, turns), np.rot90(colours, turns))


class Selection:
    """Each change is made by taking the piece up and putting it down."""

    def __init__(self, document: Document, piece: Piece, centre: Place, hole: Shape | None = None) -> None:
        """With a `hole` the piece is that part of the map, and without one it is yet to be put down."""
        self._document, self.piece, self.centre, self.pose = document, piece, centre, Pose()
        self._hole, self._is_copy = hole, hole is None
        self._covered: list[tuple[Window, Layers]] = []  # what lay where it has been put down
        self._others = document.map.layout.markers
        left, width = centre[0] - piece.size[0] / 2, document.map.width
        # What lies across the mirror's axis has no twin.
        self._is_paired = document.mirror and not left < width // 2 < left + piece.size[0] - 1

    @classmethod
    def within(cls, document: Document, shape: Shape) -> "Selection | None":
        """None if there is nothing but air."""
        window, own = shape.overlap(document.map.width, document.map.height)
        inside, top, left = shape.mask[own], window[0].start, window[1].start
        chosen, markers = inside & document.layers(window).used, []
        for marker in document.map.layout.markers:
            y, x = max(marker.y - MIDRIFF, 0) - top, marker.x - left
            if 0 <= y < inside.shape[0] and 0 <= x < inside.shape[1] and inside[y, x]:
                markers.append(marker)
                chosen[max(y - MIDRIFF, 0) : y + MIDRIFF, max(x - MIDRIFF, 0) : x + MIDRIFF] = True
        if not chosen.any():
            return None
        hole = shapes.trimmed(Shape(left, top, chosen & inside))
        layers = document.layers(hole.overlap(document.map.width, document.map.height)[0]).only(hole.mask)
        piece = Piece(layers, tuple(markers), (hole.left, hole.top))
        return cls(document, piece, piece.centre, hole)

    def take_up(self) -> None:
        document = self._document
        if self._hole:
            for hole in (self._hole, self._hole.mirrored(document.map.width))[: 1 + self._is_paired]:
                document.draw_one(hole, Material.AIR)
        while self._covered:
            window, layers = self._covered.pop()
            document.open_up(window).take(layers)
        self._hole = None
        self._place_markers({})

    def put_down(self, centre: Place, pose: Pose) -> None:
        """Raises GameError, with nothing changed, if it would be too large."""
        document, layers = self._document, self.piece.posed(pose)
        self.take_up()
        self.centre, self.pose, (height, width) = centre, pose, layers.soil.shape
        box = Shape(int((centre[0] - width / 2) // 1), int((centre[1] - height / 2) // 1), layers.soil)
        sides = (box, layers), (box.mirrored(document.map.width), layers.part(_MIRRORED))
        for side, source in sides[: 1 + self._is_paired]:
            window, own = side.overlap(document.map.width, document.map.height)
            if side.mask[own].size:
                under = document.open_up(window)
                self._covered.append((window, under.copy()))
                _lay(source.part(own), under)
        self._place_markers(dict(zip(self.piece.markers, self.markers_at(centre, pose), strict=True)))

    def markers_at(self, centre: Place, pose: Pose) -> list[Marker]:
        """They stay upright."""
        markers, (from_x, from_y) = [], self.piece.centre
        for marker in self.piece.markers:
            x, y = pose.moved(marker.x + 0.5 - from_x, marker.y + 0.5 - from_y)
            markers.append(structs.replace(marker, x=int((centre[0] + x) // 1), y=int((centre[1] + y) // 1)))
        return markers

    def _place_markers(self, moves: dict[Marker, Marker]) -> None:
        """Each keeps its place in the map's list. Those that are not in `moves` are in hand."""
        width, height = self._document.map.width, self._document.map.height
        fates = {marker: moves.get(marker) for marker in self.piece.markers}
        if self._is_paired:
            fates |= {twin_of(old, width): new and twin_of(new, width) for old, new in fates.items()}
        if self._is_copy:
            markers = [*self._others, *fates.values()]
        else:
            markers = [fates.get(marker, marker) for marker in self._others]
        kept = (
            marker
            for marker in markers
            if marker and (marker in self._others or (0 <= marker.x < width and 0 <= marker.y < height))
        )
        set_markers(self._document, list(dict.fromkeys(kept)))


def _lay(piece: Layers, under: Layers) -> None:
    """Land goes in front of everything, a far wall in front of all but land, and scenery in front of air."""
    solid, alpha, alpha_under = piece.solid, piece.colours[..., 3], under.colours[..., 3]
    rims = solid & (alpha >= OPAQUE) & (alpha < 255) & under.solid
    under.take(
        piece, solid | (~under.solid & (alpha > 0) & ((alpha_under != FAR_WALL) | (alpha == FAR_WALL)))
    )
    alpha_under[rims] = 255  # or the sky would show round a picture that lies on other land
