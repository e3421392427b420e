"""Choosing part of the map with a box or a lasso, and then moving it by its frame."""

import math
from itertools import pairwise, product

from PIL import Image

from game.engine.language import translatable
from game.scenes.editor.tools import GRAB, Tool, ToolKit
from game.terrain import Map
from game.terrain.editing import shapes
from game.terrain.editing.pose import Place, Pose
from game.terrain.editing.selection import Piece, Selection
from game.terrain.editing.shapes import Shape, Spot
from game.terrain.painting.paint import paint, premultiplied
from game.view.palette import GOLD, INK, WHITE, faded

Grip = tuple[int, int]  # a corner or a side of the frame, counted from its middle

_GRIPS: list[Grip] = [(x, y) for x, y in product((-1, 0, 1), repeat=2) if x or y]
_BODY: Grip = (0, 0)
_KNOB: Grip = (0, -2)  # it turns the frame
_STALK = 34  # on the page, from the frame to the knob
_SNAP = 3  # degrees, either side of each eighth of a turn
_LEAST_SIDE = 4
_LIKENESS = 1000  # the most pixels across in the picture that follows a drag


class Select(Tool):
    def __init__(self, kit: ToolKit, *, is_lasso: bool = False) -> None:
        super().__init__(kit)
        self._is_lasso = is_lasso
        self._selection: Selection | None = None
        self._left_as: object = None  # the document, after the selection's last change to it
        self._key = object()
        self._path: list[Spot] = []
        self._grip: Grip | None = None
        self._in_hand: tuple[Place, Pose] | None = None

    def advice(self) -> str:
        if self.selection:
            return translatable("Drag it to move, its dots to scale, its knob to turn. Enter lets go")
        return translatable("Drag round land and markers to select them")

    @property
    def selection(self) -> Selection | None:
        """Any other change to the map, such as an undo, lets go of it."""
        if self._left_as != self._now():
            self._selection = None
        return self._selection

    def _now(self) -> object:
        return self.kit.document.state, self.kit.document.mirror

    def _hold(self, selection: Selection | None) -> None:
        if selection is not self._selection:
            self._key = object()
        self._selection, self._left_as = selection, self._now()

    def select(self, shape: Shape) -> None:
        self._hold(Selection.within(self.kit.document, shape))

    def paste(self, piece: Piece, pose: Pose, centre: Place) -> None:
        self._put(Selection(self.kit.document, piece, centre), centre, pose)

    def _put(self, selection: Selection, centre: Place, pose: Pose) -> None:
        selection.put_down(centre, pose)
        self._hold(selection)

    def grow(self, factor: float) -> None:
        if held := self.selection:
            self._put(held, held.centre, held.pose.grown(factor))

    def turn(self, degrees: float) -> None:
        if held := self.selection:
            self._put(held, held.centre, held.pose.turned(degrees))

    def flip(self, *, upside_down: bool = False) -> None:
        if held := self.selection:
            self._put(held, held.centre, held.pose.flipped(upside_down=upside_down))

    def delete(self, spot: Spot = (0, 0)) -> None:
        if held := self.selection:
            held.take_up()
            self._hold(None)

    def confirm(self) -> None:
        self._hold(None)

    def cancel(self) -> bool:
        held, was_in_hand = self.selection, self._in_hand
        self._path, self._grip, self._in_hand = [], None, None
        if held and was_in_hand:
            self._put(held, held.centre, held.pose)
        else:
            self._hold(None)
        return super().cancel() or held is not None

    def _place_of(self, grip: Grip, size: Spot, centre: Place, pose: Pose) -> Place:
        width, height = pose.stretched(size)
        down = -height / 2 - _STALK / self.kit.map_view.camera.zoom if grip == _KNOB else grip[1] * height / 2
        x, y = Pose(angle=pose.angle).moved(grip[0] * width / 2, down)
        return centre[0] + x, centre[1] + y

    def _grip_at(self, held: Selection, spot: Spot) -> Grip | None:
        (width, height), zoom = held.pose.stretched(held.piece.size), self.kit.map_view.camera.zoom
        gap, grip = min(
            (math.dist(spot, self._place_of(grip, held.piece.size, held.centre, held.pose)), grip)
            for grip in (*_GRIPS, _KNOB)
        )
        x, y = Pose(angle=-held.pose.angle).moved(spot[0] - held.centre[0], spot[1] - held.centre[1])
        if abs(x) <= width / 2 and abs(y) <= height / 2:  # a small frame must not be all grips
            return grip if gap < min(GRAB / zoom, width / 4, height / 4) else _BODY
        return grip if gap < GRAB / zoom else None

    def press(self, spot: Spot) -> None:
        self._grip = self._grip_at(held, spot) if (held := self.selection) else None
        if not self._grip:
            self._hold(None)
            self._path = [spot]

    def drag(self, spot: Spot) -> None:
        held, start = self.selection, self.start or spot
        if not (held and self._grip):
            if spot not in self._path[-1:]:
                self._path = [*self._path, spot] if self._is_lasso else [start, spot]
        elif self._in_hand or spot != start:
            if not self._in_hand:
                held.take_up()
                self._hold(held)
            self._in_hand = self._dragged(held, self._grip, (spot[0] - start[0], spot[1] - start[1]))

    def _dragged(self, held: Selection, grip: Grip, shift: Spot) -> tuple[Place, Pose]:
        (x, y), pose, size = held.centre, held.pose, held.piece.size
        if grip == _BODY:
            return (x + shift[0], y + shift[1]), pose
        if grip == _KNOB:
            knob = self._place_of(grip, size, held.centre, pose)
            angle = math.degrees(math.atan2(knob[0] + shift[0] - x, y - knob[1] - shift[1]))
            snapped = round(angle / 45) * 45
            return held.centre, pose._replace(angle=snapped if abs(angle - snapped) < _SNAP else angle)
        # The opposite corner or side stays where it is, and a corner keeps the proportions.
        (width, height), pull = pose.stretched(size), Pose(angle=-pose.angle).moved(*shift)
        span = grip[0] * width, grip[1] * height
        factor = 1 + (pull[0] * span[0] + pull[1] * span[1]) / math.hypot(*span) ** 2
        factor = max(factor, _LEAST_SIDE / max(map(abs, span)))
        dx, dy = Pose((factor - 1) / 2, (factor - 1) / 2, pose.angle).moved(*span)
        across, down = (factor if side else 1 for side in grip)
        return (x + dx, y + dy), Pose(pose.across * across, pose.down * down, pose.angle)

    def release(self, spot: Spot) -> None:
        if (held := self.selection) and self._in_hand:
            try:
                self._put(held, *self._in_hand)
                self._in_hand = None
            finally:
                if self._in_hand:  # it was refused as too large
                    self.cancel()
        elif len(self._path) > 1:
            self.select(shapes.polygon(self._outline()))
        self._path, self._grip = [], None

    def _outline(self) -> list[Spot]:
        if self._is_lasso:
            return self._path
        (x0, y0), (x1, y1) = self._path[0], self._path[-1]
        return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]

    def preview(self, spot: Spot) -> None:
        if self._path:
            self._loop(list(self._outline()))
        elif held := self.selection:
            self._draw_frame(held, *(self._in_hand or (held.centre, held.pose)))
        else:
            self._ring(spot, 0)

    def _draw_frame(self, held: Selection, centre: Place, pose: Pose) -> None:
        canvas, map_view, size = self.kit.canvas, self.kit.map_view, held.piece.size
        if self._in_hand:
            map_view.draw_posed(
                self._key, lambda: self._likeness(held.piece), size, centre, pose, faded(WHITE, 0.9)
            )
            for marker in held.markers_at(centre, pose):
                map_view.draw_marker(marker)
        places = {grip: self._place_of(grip, size, centre, pose) for grip in (*_GRIPS, _KNOB)}
        self._loop([places[corner] for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1))])
        self._loop([places[0, -1], places[_KNOB]])
        for grip, place in places.items():
            radius = (7 if grip == _KNOB else 4.5) / map_view.camera.zoom
            canvas.disc(*place, radius * 1.35, INK)
            canvas.disc(*place, radius, GOLD if grip == _KNOB else WHITE)

    def _loop(self, points: list[Place]) -> None:
        for width, colour in ((3.5, INK), (1.5, WHITE)):
            for start, end in pairwise([*points, points[0]]):
                self.kit.canvas.line(*start, *end, width / self.kit.map_view.camera.zoom, colour)

    def _likeness(self, piece: Piece) -> Image.Image:
        every = slice(None, None, max(piece.size) // _LIKENESS + 1)
        soil, rock, colours = piece.layers.part((every, every)).copy()
        shown = premultiplied(paint(Map("", soil, colours, rock, self.kit.document.map.layout)))
        return Image.frombytes("RGBa", soil.shape[::-1], shown).convert("RGBA")
