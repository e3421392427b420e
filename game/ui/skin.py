"""How controls look: chunky slabs with the plum outline that everything in the game wears."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import fitted, width_of, wrapped
from game.view.gl.pane import Pane
from game.view.palette import GOLD, INK, WHITE, Tint, faded, mixed, tint

VIOLET = tint("#6f5ce6")
GREEN = tint("#3dbb5e")
BLUE = tint("#2f9df0")
CORAL = tint("#f2634f")
ORANGE = tint("#f5922f")
SLATE = tint("#4b4190")
WELL = tint("#211b48")
CREAM = tint("#fff4dc")
_BOARD = tint("#332b6e")
_PAD_FACES = {"A": GREEN, "B": CORAL, "X": BLUE, "Y": ORANGE}

LIP = 4  # a slab's thickness, which shows under its face
_DENSITY = 2  # of the pictures, to the page
_SMOOTH = 4  # they are drawn this much larger than the page, and reduced
_SHADOW = 10


def _bytes(colour: Tint) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colour[:3])


def _rounded(size: tuple[int, int], inset: float, radius: float, lift: float = 0) -> Image.Image:
    """The mask of a rounded box, `inset` from the picture's edges and a further `lift` from its foot."""
    mask, edge = Image.new("L", (size[0] * _SMOOTH, size[1] * _SMOOTH)), inset * _SMOOTH
    box = edge, edge, mask.width - 1 - edge, mask.height - 1 - edge - lift * _SMOOTH
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _SMOOTH, 255)
    return mask.reduce(_SMOOTH // _DENSITY)


def _slab(
    size: tuple[int, int], radius: float, face: tuple[Tint, Tint], rim: Tint, margin: float = 0
) -> Image.Image:
    outline = _rounded(size, margin, radius)
    picture = Image.new("RGB", outline.size, _bytes(INK))
    picture.paste(_bytes(mixed(face[1], INK, 0.42)), mask=_rounded(size, margin + 2.5, radius - 2.5))
    top = _rounded(size, margin + 2.5, radius - 2.5, LIP)
    ramp = Image.linear_gradient("L").resize(outline.size)
    picture.paste(ImageOps.colorize(ramp, _bytes(face[0]), _bytes(face[1])), mask=top)
    # A button catches the light along its top. A panel does all round, or a night sky would swallow it.
    unlit = _rounded(size, margin + 5, radius - 5, LIP) if margin else ImageChops.offset(top, 0, 2 * _DENSITY)
    picture.paste(_bytes(rim), mask=ImageChops.subtract(top, unlit))
    if margin:
        shadow = ImageChops.offset(outline, 0, 4 * _DENSITY).filter(ImageFilter.GaussianBlur(margin / 2))
        outline = ImageChops.lighter(outline, shadow.point(lambda level: level * 0.4))
    picture.putalpha(outline)
    return picture


def slab(canvas: Canvas, rect: Rect, colour: Tint) -> None:
    """A button's body. The middle of its face is LIP / 2 above the middle of `rect`."""
    face = mixed(colour, WHITE, 0.16), mixed(colour, INK, 0.06)
    make = partial(_slab, (36, 48), 14, face, mixed(colour, WHITE, 0.5))
    canvas.stretched(("slab", colour), make, rect, 15, _DENSITY)


def board(canvas: Canvas, pane: Pane, rect: Rect) -> None:
    """A panel's body."""
    make = partial(_slab, (96, 96), 26, (_BOARD, _BOARD), mixed(VIOLET, WHITE, 0.15), _SHADOW)
    pane.lay(rect.grown(-9), _BOARD)  # as much as its round corners allow
    canvas.stretched("board", make, rect.grown(_SHADOW), 26 + _SHADOW, _DENSITY, hollow=True)


def framed(canvas: Canvas, key: Hashable, make: Callable[[], Image.Image], rect: Rect) -> None:
    """A picture with round corners and an outline."""

    def outlined() -> Image.Image:
        size = round(rect.width), round(rect.height)
        inside = _rounded(size, 2.5, 10.5)
        frame = Image.new("RGBA", inside.size, _bytes(INK))
        frame.alpha_composite(make().convert("RGBA").resize(frame.size))
        frame.paste(_bytes(INK), mask=ImageChops.invert(inside))
        frame.putalpha(_rounded(size, 0, 13))
        return frame

    canvas.picture(key, outlined, rect)


def well(canvas: Canvas, rect: Rect, radius: float = 14) -> None:
    """A hollow in a panel, for things that are only read."""
    canvas.box(rect, WELL, radius)


def label(
    canvas: Canvas, text: str, x: float, y: float, size: float, on: Tint, *, align: float = 0.5
) -> None:
    """Words on a slab: dark on gold, and white with an outline on any other colour."""
    if on == GOLD:
        canvas.text(text, x, y, size, INK, align=align)
    else:
        canvas.text(text, x, y, size, align=align, outline=size / 9 if size >= 17 else 0)


def ribbon(canvas: Canvas, title: str, panel: Rect, colour: Tint = CORAL) -> None:
    """A panel's title, on a banner across its top edge."""
    title, size = fitted(title, 28, panel.width - 130)
    rect = Rect.around(panel.centre[0], panel.y + 16, max(width_of(title, size) + 64, 200), 56)
    for x in (rect.x - 4, rect.right + 4):
        slab(canvas, Rect.around(x, rect.centre[1] + 6, 52, 40), mixed(colour, INK, 0.3))
    slab(canvas, rect, colour)
    canvas.text(title, rect.centre[0], rect.centre[1] - LIP / 2, size, outline=3.5)


def cap_width(name: str) -> float:
    return max(width_of(name, 13) + 14, 22)


def cap(canvas: Canvas, name: str, x: float, y: float, *, of_pad: bool) -> None:
    """A key or a pad's button, starting at x."""
    rect = Rect(x, y - 11, cap_width(name), 22)
    if of_pad and name in _PAD_FACES:
        canvas.disc(*rect.centre, 11, _PAD_FACES[name])
        canvas.text(name, *rect.centre, 13)
        return
    canvas.box(Rect(x, rect.bottom - 12, rect.width, 12), mixed(CREAM, INK, 0.4), 6)
    canvas.box(rect._replace(height=19), CREAM, 6)
    canvas.text(name, rect.centre[0], y - 1.5, 13, INK)


def _rays() -> Image.Image:
    size, mask = 256, Image.new("L", (1024, 1024))
    for start in range(0, 360, 30):
        ImageDraw.Draw(mask).pieslice((0, 0, 1023, 1023), start, start + 15, 255)
    glow = Image.radial_gradient("L").point(lambda level: max(255 - level * 1.45, 0))
    picture = Image.new("RGB", (size, size), "white")
    picture.putalpha(ImageChops.multiply(glow, mask.reduce(4).point(lambda level: 110 + level * 0.57)))
    return picture


def rays(canvas: Canvas, x: float, y: float, radius: float, seconds: float, colour: Tint) -> None:
    """A slowly turning sunburst, for behind somebody important."""
    canvas.picture("rays", _rays, Rect.around(x, y, 2 * radius, 2 * radius), colour, angle=seconds * 12)


def bubble(canvas: Canvas, text: str, x: float, bottom: float, width: float) -> None:
    """Something thought by whoever stands below."""
    lines = wrapped(text, 16, width - 30)
    rect = Rect(x - width / 2, bottom - 22 * len(lines) - 24, width, 22 * len(lines) + 24)
    canvas.box(rect, CREAM, 16)
    canvas.disc(x - 14, bottom + 10, 7, CREAM)
    canvas.disc(x - 20, bottom + 24, 4, CREAM)
    for index, line in enumerate(lines):
        canvas.text(line, x, rect.y + 23 + 22 * index, 16, INK)


def note_size(lines: Sequence[str], size: float) -> tuple[float, float]:
    leading = _leading(size)
    widest = max((width_of(line, size) for line in lines), default=0)
    return widest + 2 * leading - 4, leading * (len(lines) + 1) - 4


def note(canvas: Canvas, lines: Sequence[str], size: float, rect: Rect, alpha: float = 1) -> None:
    """Dark words on cream, in a rectangle of `note_size`."""
    leading, ink = _leading(size), faded(INK, alpha)
    canvas.box(rect.grown(2.5), ink, leading - 4)
    canvas.box(rect, faded(CREAM, alpha), leading - 6)
    for row, line in enumerate(lines, start=1):
        canvas.text(line, rect.centre[0], rect.y + leading * row - 2, size, ink)


def _leading(size: float) -> int:
    return round(size * 1.4)
