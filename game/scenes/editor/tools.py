"""What the pointer does to the map. A tool hears of a press, a drag and a release, and draws its preview."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PIL import Image, ImageOps

from game.engine.fixed import Point
from game.engine.language import tr, translatable
from game.scenes.editor.map_view import MapView
from game.terrain import Spawn
from game.terrain.editing import shapes
from game.terrain.editing.document import Document, Ink, Material
from game.terrain.editing.shapes import Shape, Spot
from game.terrain.formats.air import Rgb
from game.terrain.formats.pictures import check_size
from game.terrain.land.layout import Marker
from game.terrain.painting.paint import paint_patch
from game.terrain.theme import load_prop, load_theme
from game.view.gl.canvas import Canvas, Rect
from game.view.palette import INK, WHITE, Tint, faded, tint

BRUSH_SIZES = (1, 240)
GRAB = 14  # on the page: how near the pointer must be to take hold of something
_LONGEST_DAB = 160  # a fast stroke is laid in pieces, so that little more than its own area is repainted


@dataclass
class ToolKit:
    """What the tools share, and what the side panel sets."""

    canvas: Canvas
    document: Document
    map_view: MapView
    material: Material | None = Material.SOIL  # None to paint with `colour`
    colour: Rgb = (235, 87, 87)
    size: int = 60
    stamp: Image.Image = field(default_factory=lambda: load_prop("oak"))
    stamp_name: str = "oak"
    stamp_scale: float = 1.0
    marker: Marker = field(default_factory=lambda: Spawn(0, 0, 1))

    @property
    def ink(self) -> Ink:
        return self.material or self.colour

    @property
    def ink_tint(self) -> Tint:
        theme = load_theme(self.document.map.layout.theme)
        colours = {Material.SOIL: theme.soil[0], Material.ROCK: theme.rock, Material.AIR: theme.sky[1]}
        return tint(colours[self.material] if self.material else f"#{bytes(self.colour).hex()}")


class Tool:
    hint = ""

    def __init__(self, kit: ToolKit) -> None:
        self.kit = kit
        self.start: Spot | None = None  # where the button went down, while it is held

    def press(self, spot: Spot) -> None: ...
    def drag(self, spot: Spot) -> None: ...
    def release(self, spot: Spot) -> None: ...
    def preview(self, spot: Spot) -> None: ...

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
        kit.document.draw(shapes.line(spots[index], spots[index + 1], kit.size / 2), ink)


class Brush(Tool):
    hint = translatable("Drag to paint")

    def __init__(self, kit: ToolKit, ink: Ink | None = None) -> None:
        super().__init__(kit)
        self.ink, self._last = ink, (0, 0)

    def press(self, spot: Spot) -> None:
        self._last = spot
        _stroke(self.kit, spot, spot, self.ink or self.kit.ink)

    def drag(self, spot: Spot) -> None:
        if spot != self._last:
            _stroke(self.kit, self._last, spot, self.ink or self.kit.ink)
            self._last = spot

    def preview(self, spot: Spot) -> None:
        self._ring(spot, self.kit.size / 2)


class Line(Tool):
    hint = translatable("Drag from one end to the other")

    def release(self, spot: Spot) -> None:
        _stroke(self.kit, self.start or spot, spot, self.kit.ink)

    def preview(self, spot: Spot) -> None:
        if self.start:
            self.kit.canvas.line(*self.start, *spot, self.kit.size, faded(self.kit.ink_tint, 0.7))
        self._ring(spot, self.kit.size / 2)


class Boxed(Tool):
    """A rectangle or an ellipse."""

    hint = translatable("Drag from corner to corner")

    def __init__(self, kit: ToolKit, shape: Callable[[Spot, Spot], Shape]) -> None:
        super().__init__(kit)
        self._shape = shape

    def release(self, spot: Spot) -> None:
        self.kit.document.draw(self._shape(self.start or spot, spot), self.kit.ink)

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

    def __init__(self, kit: ToolKit) -> None:
        super().__init__(kit)
        self._corners: list[Spot] = []

    def press(self, spot: Spot) -> None:
        ends = self._corners[:1] + self._corners[-1:] if len(self._corners) > 2 else []
        if any(Point(*spot).distance_to(Point(*end)) * self.kit.map_view.camera.zoom < GRAB for end in ends):
            self.confirm()
        else:
            self._corners.append(spot)

    def confirm(self) -> None:
        if len(self._corners) > 2:
            self.kit.document.draw(shapes.polygon(self._corners), self.kit.ink)
            self._corners = []

    def delete(self, spot: Spot) -> None:
        del self._corners[-1:]

    def cancel(self) -> bool:
        corners, self._corners = self._corners, []
        return super().cancel() or bool(corners)

    def preview(self, spot: Spot) -> None:
        thin = 1 / self.kit.map_view.camera.zoom
        for start, end in zip(self._corners, [*self._corners[1:], spot], strict=False):
            self.kit.canvas.line(*start, *end, 6 * thin, INK)
            self.kit.canvas.line(*start, *end, 3 * thin, self.kit.ink_tint)
        for corner in (*self._corners[:1], spot):
            self._ring(corner, 4 * thin)


class Fill(Tool):
    hint = translatable("Click a pocket of air, or a patch of one kind of land")

    def press(self, spot: Spot) -> None:
        self.kit.document.fill(spot, self.kit.ink)

    def preview(self, spot: Spot) -> None:
        self._ring(spot, 6 / self.kit.map_view.camera.zoom)
        self.kit.canvas.disc(*spot, 6 / self.kit.map_view.camera.zoom, self.kit.ink_tint)


class Picker(Fill):
    hint = translatable("Click the land to take its colour")

    def press(self, spot: Spot) -> None:
        (x, y), battlefield = spot, self.kit.document.map
        if 0 <= x < battlefield.width and 0 <= y < battlefield.height:
            pixel = paint_patch(battlefield, (slice(y, y + 1), slice(x, x + 1)))[0, 0]
            red, green, blue, alpha = pixel.tolist()
            if alpha:
                self.kit.material, self.kit.colour = None, (red, green, blue)


class Stamp(Tool):
    hint = translatable("Click to stamp. Drop a picture here to stamp that")

    def _size(self) -> Spot:
        stamp, scale = self.kit.stamp, self.kit.stamp_scale
        return max(round(stamp.width * scale), 1), max(round(stamp.height * scale), 1)

    def press(self, spot: Spot) -> None:
        check_size(*self._size(), tr("The stamp"))
        self.kit.document.stamp(self.kit.stamp.resize(self._size()), spot)

    def preview(self, spot: Spot) -> None:
        (width, height), stamp = self._size(), self.kit.stamp
        rect = Rect(spot[0] - width // 2, spot[1] - height // 2, width, height)
        self.kit.canvas.picture(
            ("stamp", self.kit.stamp_name),
            lambda: ImageOps.contain(stamp, (400, 400)),
            rect,
            faded(WHITE, 0.7),
        )
