"""Drawing sprites, text and shapes in call order. x runs right and y down, as in the rules."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from game.view.gl import lettering, sprites
from game.view.gl.atlas import Atlas, Region
from game.view.palette import WHITE, Tint

_SHADERS = Path(__file__).with_name("shaders")
_FLOATS = 17  # in a quad
_ALPHA = 14  # which of them
_PICTURE = (-1.0, 0.0)
_RING_PIECES = 48
_SOFT_EDGE = np.array((-2.0, -2.0, 2.0, 2.0))  # pixels by which a box may overreach
# The interface is laid out on a page of at least this size, and scaled to the window.
USUAL_PAGE = (1000, 720)

Quads = NDArray[np.float32]  # a row for each, laid out as shaders/quads.vert reads it
Pixels = tuple[int, int, int, int]  # a box of the screen: left, top, right, bottom


class Transform(NamedTuple):
    """From some space to the screen's pixels."""

    x: float
    y: float
    scale: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        x, y, width, height = other
        return (
            x < self.x + self.width
            and self.x < x + width
            and y < self.y + self.height
            and self.y < y + height
        )

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


class Canvas:
    """Quads pile up in a list, and go to OpenGL together when the transform changes or the frame ends."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.screen = (1, 1)
        self.page = Rect(0, 0, 1, 1)
        self.magnification = 1.0
        self.page_transform = self._transform = Transform(0, 0, 1)
        self._atlas = Atlas(ctx)
        self._quads: list[float] = []
        self._take_quads: Callable[[Quads], None] = self.render
        self._programs: dict[Hashable, Program] = {}
        self._program = self.program("quads", "quads")
        self._buffer = ctx.buffer(reserve=4 * _FLOATS * 6 * 512, usage="stream")
        names = ["in_place", "in_box", "in_region", "in_tint", "in_shape"]
        self._geometry = ctx.geometry([BufferDescription(self._buffer, "3f 4f 4f 4f 2f", names)])

    def program(self, vertex: str, fragment: str) -> Program:
        """A shader, compiled once however many matches use it."""
        key = vertex, fragment
        if key not in self._programs:
            self._programs[key] = self.ctx.program(
                vertex_shader=(_SHADERS / f"{vertex}.vert").read_text(encoding="utf-8"),
                fragment_shader=(_SHADERS / f"{fragment}.frag").read_text(encoding="utf-8"),
            )
        return self._programs[key]

    def begin(
        self, width: int, height: int, least_page: tuple[int, int] = USUAL_PAGE, wanted: float | None = None
    ) -> None:
        """Start a frame of this many pixels. The page is magnified as `wanted`, while `least_page` fits."""
        self.flush()
        self.screen = width, height
        scale = min(width / least_page[0], height / least_page[1])
        usual = min(width / USUAL_PAGE[0], height / USUAL_PAGE[1]) if wanted else scale
        scale = min(scale, usual * (wanted or 1))
        self.magnification = scale / usual
        self.page, self.page_transform = Rect(0, 0, width / scale, height / scale), Transform(0, 0, scale)
        self.ctx.blend_func = self.ctx.ONE, self.ctx.ONE_MINUS_SRC_ALPHA  # all colours are premultiplied
        self.use(self.page_transform)

    def use(self, transform: Transform) -> None:
        if transform != self._transform:
            self.flush()
            self._transform = transform

    def divert(self, take_quads: Callable[[Quads], None]) -> None:
        """The next batch goes to this function, which is to `render` it."""
        self.flush()
        self._take_quads = take_quads

    def flush(self) -> None:
        take_quads, self._take_quads = self._take_quads, self.render
        if self._quads:
            quads = np.array(self._quads, dtype=np.float32).reshape(-1, _FLOATS)
            self._quads.clear()
            take_quads(quads)

    @property
    def mark(self) -> int:
        """How far the batch has got, for `fade_since`."""
        return len(self._quads)

    def fade_since(self, mark: int, opacity: float) -> None:
        """Make what has been drawn since a mark see-through, as far as it has not been flushed."""
        if opacity < 1:
            alphas = slice(mark + _ALPHA, None, _FLOATS)
            self._quads[alphas] = [alpha * opacity for alpha in self._quads[alphas]]

    def render(self, quads: Quads) -> None:
        vertices = quads.repeat(6, axis=0)
        self._buffer.orphan(size=max(vertices.nbytes, self._buffer.size))
        self._buffer.write(vertices.tobytes())
        self._program["screen"], self._program["transform"] = self.screen, self._transform
        self._atlas.texture.use(0)
        self.ctx.enable(self.ctx.BLEND)
        self._geometry.render(self._program, vertices=len(vertices))

    def meaning_within(self, box: Pixels) -> Hashable:
        """While this stays the same, the same quads make the same picture in the box, wherever that is."""
        (left, top, right, bottom), (x, y, scale) = box, self._transform
        return left - x, top - y, right - x, bottom - y, scale, self._atlas.edition

    def bounds_of(self, quads: Quads) -> NDArray[np.float64]:
        """For each quad, a box of the screen that holds all of it."""
        x, y, angle, left, top, right, bottom = quads[:, :7].T
        (offset_x, offset_y, scale), cosine, sine = self._transform, np.cos(angle), np.sin(angle)
        across, down = np.array([left, right, left, right]), np.array([top, top, bottom, bottom])
        xs = (x + across * cosine - down * sine) * scale + offset_x
        ys = (y + across * sine + down * cosine) * scale + offset_y
        return np.asarray(np.stack([xs.min(0), ys.min(0), xs.max(0), ys.max(0)], axis=1) + _SOFT_EDGE)

    def pixels_of(self, rect: Rect) -> Pixels:
        """As much of it as can be drawn on."""
        (x, y, scale), (least_x, least_y, most_x, most_y) = self._transform, self.drawable
        left, right = (min(max(round(edge * scale + x), least_x), most_x) for edge in (rect.x, rect.right))
        top, bottom = (min(max(round(edge * scale + y), least_y), most_y) for edge in (rect.y, rect.bottom))
        return left, top, max(right, left), max(bottom, top)

    @property
    def drawable(self) -> Pixels:
        """The whole screen, unless a scissor is set."""
        scissor = (gl.GLint * 4)()
        gl.glGetIntegerv(gl.GL_SCISSOR_BOX, scissor)
        left, rise, width, height = scissor  # OpenGL counts the screen's rows from the bottom
        return left, self.screen[1] - rise - height, left + width, self.screen[1] - rise

    @contextmanager
    def only_within(self, box: Pixels) -> Iterator[None]:
        before = self.drawable
        self._set_scissor(*box)
        yield
        self._set_scissor(*before)

    def _set_scissor(self, left: int, top: int, right: int, bottom: int) -> None:
        gl.glScissor(left, self.screen[1] - bottom, right - left, bottom - top)

    def clear(self, tint: Tint) -> None:
        gl.glClearColor(*tint)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def _add(self, key: Hashable, image: Image.Image) -> Region:
        while not (region := self._atlas.add(key, image)):
            self.flush()
            self._atlas.empty()
        return region

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        *,
        age: float = 0.0,
        frame: int | None = None,
        scale: float = 1.0,
        facing: float = 1,
        angle: float = 0.0,
        pivot: float = 0.0,
        tint: Tint = WHITE,
    ) -> None:
        """An animation, `age` seconds in. It turns clockwise about `pivot` px above its anchor.

        Its width is multiplied by `facing`, so -1 mirrors it.
        """
        animation = sprites.animations()[name]
        cell = animation.at(age) if frame is None else animation.frames[frame % len(animation.frames)]
        # Shown small, the large original would shimmer.
        shrink = 1 if scale * self._transform.scale > 0.8 else 2
        region = self._atlas.regions.get((cell, shrink)) or self._add(
            (cell, shrink), sprites.picture(cell, shrink)
        )
        unit = scale / sprites.DENSITY
        left, top = -cell.anchor_x * unit, pivot - cell.anchor_y * unit
        right, bottom = left + region[0] * shrink * unit, top + region[1] * shrink * unit
        self._quads += (x, y - pivot, math.radians(angle), left * facing, top, right * facing, bottom)
        self._quads += region[2:] + tint + _PICTURE

    def fitted(self, name: str, rect: Rect) -> Transform:
        """A sprite in the middle of a rectangle, shrunk if it is too large. Returns where its anchor went."""
        width, height, left, top = (
            part / sprites.DENSITY for part in sprites.animations()[name].frames[0][1:]
        )
        scale, (x, y) = min(rect.width / width, rect.height / height, 1), rect.centre
        place = Transform(x + (left - width / 2) * scale, y + (top - height / 2) * scale, scale)
        self.sprite(name, place.x, place.y, scale=scale)
        return place

    def picture(
        self,
        key: Hashable,
        make: Callable[[], Image.Image],
        rect: Rect,
        tint: Tint = WHITE,
        angle: float = 0.0,
    ) -> None:
        """Any picture, stretched to a rectangle. It is made only if `key` is not already in the atlas."""
        region, x, y = self._atlas.regions.get(key) or self._add(key, make()), rect.width / 2, rect.height / 2
        self._quads += (*rect.centre, math.radians(angle), -x, -y, x, y, *region[2:], *tint, *_PICTURE)

    def stretched(
        self,
        key: Hashable,
        make: Callable[[], Image.Image],
        rect: Rect,
        corner: float,
        density: float,
        *,
        hollow: bool = False,
    ) -> None:
        """As `picture`, but its corners keep their size. It has `density` pixels to a unit of the page."""
        width, height, u0, v0, u1, v1 = self._atlas.regions.get(key) or self._add(key, make())
        du, dv = (u1 - u0) * corner * density / width, (v1 - v0) * corner * density / height
        corner = min(corner, rect.width / 2, rect.height / 2)
        xs = rect.x, rect.x + corner, rect.right - corner, rect.right
        ys = rect.y, rect.y + corner, rect.bottom - corner, rect.bottom
        us, vs = (u0, u0 + du, u1 - du, u1), (v0, v0 + dv, v1 - dv, v1)
        for row, column in product(range(3), repeat=2):
            if not (hollow and row == column == 1):
                self._quads += (0.0, 0.0, 0.0, xs[column], ys[row], xs[column + 1], ys[row + 1])
                self._quads += (us[column], vs[row], us[column + 1], vs[row + 1], *WHITE, *_PICTURE)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        tint: Tint = WHITE,
        *,
        align: float = 0.5,
        outline: float = 0.0,
        swell: float = 1.0,
        room: float | None = None,
    ) -> None:
        """One line, centred on y. `align` is 0 to start at x and 1 to end there. `swell` animates cheaply.

        Give the `room` that it has wherever its length depends on the player or the language.
        """
        if room is not None:
            text, size = lettering.fitted(text, size, room)
        offset_x, offset_y, scale = self._transform
        key = text, round(size * scale), round(outline * scale)
        region = self._atlas.regions.get(key) or self._add(key, lettering.letter(*key))
        margin = key[2] + 2
        left, half_height = -round(margin + (region[0] - 2 * margin) * align), region[1] // 2
        # On whole pixels the letters stay sharp.
        x, y = (
            (round(x * scale + offset_x) - offset_x) / scale,
            (round(y * scale + offset_y) - offset_y) / scale,
        )
        unit = swell / scale
        self._quads += (
            x,
            y,
            0.0,
            left * unit,
            -half_height * unit,
            (left + region[0]) * unit,
            half_height * unit,
        )
        self._quads += region[2:] + tint + _PICTURE

    def box(self, rect: Rect, tint: Tint, radius: float = 0.0, line: float = 0.0) -> None:
        """A rectangle with round corners: filled, or with `line` only its border."""
        self._quads += (rect[0], rect[1], 0.0, 0.0, 0.0, rect[2], rect[3])
        self._quads += self._atlas.white[2:] + tint + (radius, line)

    def fill(self, rect: Rect, tint: Tint) -> None:
        """An opaque rectangle, cleared and not shaded, which with no GPU costs half as much."""
        self.flush()
        with self.only_within(self.pixels_of(rect)):
            self.clear(tint)

    def disc(self, x: float, y: float, radius: float, tint: Tint, line: float = 0.0) -> None:
        self.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), tint, radius, line)

    def ring(self, x: float, y: float, radius: float, tint: Tint, line: float) -> None:
        """A large circle's border, as straight pieces, which leaves all the pixels inside it alone."""
        half = (radius - line / 2) * math.tan(math.pi / _RING_PIECES)
        for piece in range(_RING_PIECES):
            self._quads += (x, y, piece * math.tau / _RING_PIECES, -half, -radius, half, line - radius)
            self._quads += self._atlas.white[2:] + tint + (0.0, 0.0)

    def line(self, x0: float, y0: float, x1: float, y1: float, width: float, tint: Tint) -> None:
        half, length = width / 2, math.hypot(x1 - x0, y1 - y0)
        self._quads += (x0, y0, math.atan2(y1 - y0, x1 - x0), -half, -half, length + half, half)
        self._quads += self._atlas.white[2:] + tint + (half, 0.0)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        turns: tuple[float, float],
        width: float,
        tint: Tint,
        dash: float = 1,
    ) -> None:
        """Part of a circle, clockwise from the top, as short lines. `dash` is how much of each shows."""
        start, stop = turns
        count = max(round(abs(stop - start) * (12 + radius / 6 if dash < 1 else 16 + radius / 3)), 1)
        step = (stop - start) * math.tau / count
        for index in range(count):
            a = start * math.tau + index * step
            b = a + step * dash
            x0, y0 = x + radius * math.sin(a), y - radius * math.cos(a)
            self.line(x0, y0, x + radius * math.sin(b), y - radius * math.cos(b), width, tint)
