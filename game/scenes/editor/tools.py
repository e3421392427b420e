"""What the pointer does to the map. A tool hears of a press, a drag and a release, and draws its preview."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise

from PIL import Image

from game.engine import GameError
from game.engine.fixed import Point
from game.engine.language import tr, translatable
from game.scenes.editor.map_view import MapView
from game.terrain import Spawn
from game.terrain.editing import shapes
from game.terrain.editing.document import Document
from game.terrain.editing.inks import Depth, Ink, Material
from game.terrain.editing.shapes import Shape, Spot
from game.terrain.formats.air import Rgb
from game.terrain.land.layout import Marker
from game.terrain.painting.coats import FLAT, Coat
from game.terrain.painting.paint import paint_patch
from game.terrain.theme import load_theme, theme_names
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import INK, WHITE, Tint, faded, tint

BRUSH_SIZES = (1, 240)
GRAB = 14  # on the page: how near the pointer must be to take hold of something
_LONGEST_DAB = 160  # a fast stroke is laid in pieces, so that little more than its own area is repainted


class Paint(Enum):
    SOIL = "soil"
    ROCK = "rock"
    COLOUR = "colour"
    AIR = "air"
    PICTURE = "picture"


@dataclass
class ToolKit:
    """What the tools share, and what the side panel sets."""

    canvas: Canvas
    document: Document
    map_view: MapView
    paint: Paint = Paint.SOIL
    soil: str = ""  # the theme whose soil it is; empty for the map's own
    colour: Rgb = (235, 87, 87)
    pattern: Coat | None = None
    depth: Depth = Depth.LAND
    size: int = 60
    marker: Marker = field(default_factory=lambda: Spawn(0, 0, 1))

    @property
    def _soil_theme(self) -> str:
        return self.soil if self.soil in theme_names() else self.document.map.layout.theme

    @property
    def ink(self) -> Ink:
        if self.paint is Paint.COLOUR:
            return Coat.of_colour(self.colour)
        if self.paint is Paint.PICTURE:
            if not self.pattern:
                raise GameError(tr("Choose, drop or paste a picture to paint with."))
            return self.pattern
        if self.paint is Paint.SOIL and self._soil_theme != self.document.map.layout.theme:
            return Coat.of_theme(self._soil_theme)
        return Material(self.paint.value)

    @property
    def ink_tint(self) -> Tint:
        theme = load_theme(self.document.map.layout.theme)
        colours = {
            Paint.SOIL: load_theme(self._soil_theme).soil[0],
            Paint.ROCK: theme.rock,
            Paint.COLOUR: f"#{bytes(self.colour).hex()}",
            Paint.AIR: theme.sky[1],
        }
        return tint(colours[self.paint]) if self.paint in colours else WHITE

    def draw(self, shape: Shape, ink: Ink | None = None) -> None:
        self.document.draw(shape, ink or self.ink, self.depth)


class Tool:
    hint = ""
    uses_ink = False

    def __init__(self, kit: ToolKit) -> None:
        self.kit = kit
        self.start: Spot | None = None  # where the button went down, while it is held

    def press(self, spot: Spot) -> None: ...
    def drag(self, spot: Spot) -> None: ...
    def release(self, spot: Spot) -> None: ...
    def preview(self, spot: Spot) -> None: ...
    def turn(self, degrees: float) -> None: ...
    def flip(self, *, upside_down: bool = False) -> None: ...

    def advice(self) -> str:
        """The line at the foot of the page, yet to be translated."""
        return self.hint

    def grow(self, factor: float) -> None:
        """The brush, or whatever is in hand."""
        size = round(self.kit.size * factor + math.copysign(0.5, factor - 1))
        self.kit.size = min(max(size, BRUSH_SIZES[0]), BRUSH_SIZES[1])

    def confirm(self) -> None:
        """Enter."""

    def delete(self, spot: Spot) -> None:
        """Delete or Backspace."""

    def cancel(self) -> bool:
        """Esc. Returns whether there was anything to abandon."""
        was_busy, self.start = self.start is not None, None
        return was_busy

    def _ring(self, spot: Spot, radius: float) -> None:
        thin = 1 / self.kit.map_view.camera.zoom
        for x in (spot[0], self.kit.document.map.width - 1 - spot[0])[: 1 + self.kit.document.mirror]:
            self.kit.canvas.disc(x + 0.5, spot[1] + 0.5, radius + 2.5 * thin, INK, line=3.5 * thin)
            self.kit.canvas.disc(x + 0.5, spot[1] + 0.5, radius + 1.5 * thin, WHITE, line=1.5 * thin)


def _stroke(kit: ToolKit, start: Spot, end: Spot, ink: Ink) -> None:
    (x0, y0), (x1, y1) = start, end
    pieces = max(abs(x1 - x0), abs(y1 - y0)) // _LONGEST_DAB + 1
    spots = [(x0 + (x1 - x0) * i // pieces, y0 + (y1 - y0) * i // pieces) for i in range(pieces + 1)]
    for index in range(pieces):
        kit.draw(shapes.line(spots[index], spots[index + 1], kit.size / 2), ink)


class Brush(Tool):
    hint = translatable("Drag to paint")
    uses_ink = True

    def __init__(self, kit: ToolKit) -> None:
        super().__init__(kit)
        self._last = (0, 0)

    @property
    def _ink(self) -> Ink:
        return self.kit.ink

    def press(self, spot: Spot) -> None:
        self._last = spot
        _stroke(self.kit, spot, spot, self._ink)

    def drag(self, spot: Spot) -> None:
        if spot != self._last:
            _stroke(self.kit, self._last, spot, self._ink)
            self._last = spot

    def preview(self, spot: Spot) -> None:
        self._ring(spot, self.kit.size / 2)


class Eraser(Brush):
    uses_ink = False

    @property
    def _ink(self) -> Ink:
        return Material.AIR


class Line(Tool):
    hint = translatable("Drag from one end to the other")
    uses_ink = True

    def release(self, spot: Spot) -> None:
        _stroke(self.kit, self.start or spot, spot, self.kit.ink)

    def preview(self, spot: Spot) -> None:
        if self.start:
            self.kit.canvas.line(*self.start, *spot, self.kit.size, faded(self.kit.ink_tint, 0.7))
        self._ring(spot, self.kit.size / 2)


class Boxed(Tool):
    """A rectangle or an ellipse."""

    hint = translatable("Drag from corner to corner")
    uses_ink = True

    def __init__(self, kit: ToolKit, shape: Callable[[Spot, Spot], Shape]) -> None:
        super().__init__(kit)
        self._shape = shape

    def release(self, spot: Spot) -> None:
        self.kit.draw(self._shape(self.start or spot, spot))

    def preview(self, spot: Spot) -> None:
        if self.start:
            (left, right), (top, bottom) = (sorted(pair) for pair in zip(self.start, spot, strict=True))
            rect = Rect(left, top, right - left + 1, bottom - top + 1)
            self.kit.canvas.picture(self._shape, self._silhouette, rect, faded(self.kit.ink_tint, 0.7))
            self.kit.map_view.frame(rect, WHITE)
        self._ring(spot, 0)

    def _silhouette(self) -> Image.Image:
        picture = Image.new("RGBA", (256, 256), "white")
        picture.putalpha(Image.fromarray(self._shape((0, 0), (511, 511)).mask).convert("L").reduce(2))
        return picture


class Polygon(Tool):
    hint = translatable("Click each corner, then the first again, or Enter")
    uses_ink = True

    def __init__(self, kit: ToolKit) -> None:
        super().__init__(kit)
        self._corners: list[Spot] = []
        self.is_rounded = False  # of the corners still to come
        self._sharp: set[Spot] = set()

    def press(self, spot: Spot) -> None:
        ends = self._corners[:1] + self._corners[-1:] if len(self._corners) > 2 else []
        if any(Point(*spot).distance_to(Point(*end)) * self.kit.map_view.camera.zoom < GRAB for end in ends):
            self.confirm()
        else:
            self._corners.append(spot)
            (self._sharp.discard if self.is_rounded else self._sharp.add)(spot)

    def confirm(self) -> None:
        if len(self._corners) > 2:
            self.kit.draw(shapes.polygon(shapes.rounded(self._corners, self._sharp)))
            self._corners, self._sharp = [], set()

    def delete(self, spot: Spot) -> None:
        del self._corners[-1:]

    def cancel(self) -> bool:
        corners, self._corners = self._corners, []
        return super().cancel() or bool(corners)

    def preview(self, spot: Spot) -> None:
        thin = 1 / self.kit.map_view.camera.zoom
        outline = shapes.rounded([*self._corners, spot], self._sharp | (set() if self.is_rounded else {spot}))
        for width, colour in ((6, INK), (3, self.kit.ink_tint)):
            for start, end in pairwise(outline):
                self.kit.canvas.line(*start, *end, width * thin, colour)
        for corner in (*self._corners[:1], spot):
            self._ring(corner, 4 * thin)


class Fill(Tool):
    hint = translatable("Click a pocket of air, or a patch of one kind of land")
    uses_ink = True

    def press(self, spot: Spot) -> None:
        self.kit.document.fill(spot, self.kit.ink, self.kit.depth)

    def preview(self, spot: Spot) -> None:
        self._ring(spot, 6 / self.kit.map_view.camera.zoom)
        self.kit.canvas.disc(*spot, 6 / self.kit.map_view.camera.zoom, self.kit.ink_tint)


class Picker(Fill):
    hint = translatable("Click the land to take its colour")

    def press(self, spot: Spot) -> None:
        (x, y), battlefield = spot, self.kit.document.map
        if 0 <= x < battlefield.width and 0 <= y < battlefield.height:
            pixel = battlefield.colours[y, x]
            # A coat's own colour, unshaded, is the one that joins it without a seam.
            if not (battlefield.soil[y, x] and pixel[3] == FLAT):
                pixel = paint_patch(battlefield, (slice(y, y + 1), slice(x, x + 1)))[0, 0]
            red, green, blue, alpha = pixel.tolist()
            if alpha:
                self.kit.paint, self.kit.colour = Paint.COLOUR, (red, green, blue)
