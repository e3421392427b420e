"""Strings as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from game.terrain.theme import OUTLINE
from game.view.gl.fonts import SHIPPED, font_to_draw, runs
from game.view.gl.scripts import letters, unbreakable_parts

_MEASURING_SIZE = 64
_SMALLEST = 0.65  # of its size, to which text shrinks to fit


def letter(text: str, size: int, outline: int) -> Image.Image:
    """One line of white text. The middle of its capitals is the middle of the picture."""
    margin, (pieces, ems) = outline + 2, _set(text)
    extent = round(ems * size) + 2 * margin, 2 * _half_height(size, margin)
    image = Image.new("RGBA", extent, (255, 255, 255, 0))
    for ink, stroke in ((OUTLINE, outline), ("white", 0)) if outline else (("white", 0),):
        for piece, path, start in pieces:
            left = margin + round(start * size) - size
            image.paste(ink, (left, 0), _stencil(piece, path, size, margin, stroke))
    return image


def _half_height(size: int, margin: int) -> int:
    return round(size * 0.75) + margin


@lru_cache(maxsize=1024)
def _set(text: str) -> tuple[list[tuple[str, str, float]], float]:
    """Each piece that leaves ink, with its font and its start, and the width of them all, in ems.

    In the game's own fonts a piece is a letter. Other scripts may join theirs, so those are left whole.
    """
    pieces, ems = [], 0.0
    for run, path in runs(text):
        for piece, following in pairwise([*run, ""] if path in SHIPPED else [run, ""]):
            if piece != " ":
                pieces.append((piece, path, ems))
            ems += _ems(piece + following, path) - _ems(following, path)  # with the pair's kerning
    return pieces, ems


@lru_cache(maxsize=4096)
def _ems(text: str, path: str) -> float:
    return font_to_draw(text, path, _MEASURING_SIZE).getlength(text) / _MEASURING_SIZE


@lru_cache(maxsize=1024)
def _stencil(piece: str, path: str, size: int, margin: int, stroke: int) -> Image.Image:
    """It starts an em from the left. FreeType takes 0.3 ms over a letter, so a line could drop a frame."""
    face, half_height = font_to_draw(piece, path, size), _half_height(size, margin)
    stencil = Image.new("L", (round((_ems(piece, path) + 2) * size), 2 * half_height))
    ImageDraw.Draw(stencil).text(
        (size, half_height + round(size * 0.35)), piece, 255, face, "ls", stroke_width=stroke
    )
    return stencil


def width_of(text: str, size: float) -> float:
    return _set(text)[1] * size


@lru_cache(maxsize=512)
def shortened(text: str, size: float, room: float) -> str:
    """The text on one line, cut short with an ellipsis if it is too wide."""
    text = " ".join(text.splitlines())
    if width_of(text, size) <= max(room, 0):
        return text
    text = text[: int(4 * room / size)]
    while text and width_of(text + "…", size) > room:
        text = text[:-1]
    return text + "…"


def fitted(text: str, size: float, room: float) -> tuple[str, float]:
    """The text and the size at which to show it: smaller if it is too wide, and only then cut short."""
    if (width := width_of(text, size)) > max(room, 0):
        size = max(int(size * room / width), round(size * _SMALLEST))
    return shortened(text, size, room), size


def paragraph(text: str, size: float, room: float, most_lines: int) -> tuple[tuple[str, ...], float]:
    """As `fitted`, for several lines."""
    smallest = round(size * _SMALLEST)
    while len(lines := wrapped(text, size, room)) > most_lines and size > smallest:
        size -= 1
    if len(lines) > most_lines:
        lines = (*lines[: most_lines - 1], shortened(" ".join(lines[most_lines - 1 :]), size, room))
    return lines, size


@lru_cache(maxsize=128)
def wrapped(text: str, size: float, room: float) -> tuple[str, ...]:
    """Lines that fit. A word too long for one, such as a path, is split."""
    lines = [""]
    for word in text.split():
        for index, part in enumerate(unbreakable_parts(word)):
            longer = lines[-1] + (part if index else f" {part}")
            if lines[-1] and width_of(longer, size) <= room:
                lines[-1] = longer
            elif width_of(part, size) <= room:
                lines.append(part)
            else:
                lines.append("")
                for character in letters(part):
                    if width_of(lines[-1] + character, size) > room:
                        lines.append("")
                    lines[-1] += character
    return tuple(filter(None, lines))
