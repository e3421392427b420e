"""Strings as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from game.terrain.theme import OUTLINE
from game.view.fonts import OWN, font, runs

_MEASURING_SIZE = 64


def letter(text: str, size: int, outline: int) -> Image.Image:
    """One line of white text. The middle of its capitals is the middle of the picture."""
    margin = outline + 2
    pieces, width = _set(text, size)
    image = Image.new("RGBA", (round(width) + 2 * margin, 2 * _half_height(size, margin)), (255, 255, 255, 0))
    for ink, stroke in ((OUTLINE, outline), ("white", 0)) if outline else (("white", 0),):
        for piece, path, x in pieces:
            image.paste(ink, (round(x) + margin - size, 0), _stencil(piece, path, size, margin, stroke))
    return image


def _half_height(size: int, margin: int) -> int:
    return round(size * 0.75) + margin


def _set(text: str, size: int) -> tuple[list[tuple[str, str, float]], float]:
    """Each piece with its font and its place, and the width of them all.

    In the game's own font a piece is a letter. Other scripts may join theirs, so those are left whole.
    """
    pieces, x = [], 0.0
    for run, path in runs(text):
        for piece, following in pairwise([*run, ""] if path == OWN else [run, ""]):
            pieces.append((piece, path, x))
            x += _advance(piece, following, path, size)
    return pieces, x


@lru_cache(maxsize=4096)
def _advance(piece: str, following: str, path: str, size: int) -> float:
    """With the pair's kerning."""
    return font(path, size).getlength(piece + following) - font(path, size).getlength(following)


@lru_cache(maxsize=512)
def _stencil(piece: str, path: str, size: int, margin: int, stroke: int) -> Image.Image:
    """It starts an em from the left. FreeType takes 0.3 ms over a letter, so a line could drop a frame."""
    face, half_height = font(path, size), _half_height(size, margin)
    stencil = Image.new("L", (round(face.getlength(piece)) + 2 * size, 2 * half_height))
    ImageDraw.Draw(stencil).text(
        (size, half_height + round(size * 0.35)), piece, 255, face, "ls", stroke_width=stroke
    )
    return stencil


@lru_cache(maxsize=2048)
def _ems(text: str) -> float:
    return sum(font(path, _MEASURING_SIZE).getlength(run) for run, path in runs(text)) / _MEASURING_SIZE


def width_of(text: str, size: float) -> float:
    return _ems(text) * size


@lru_cache(maxsize=512)
def shortened(text: str, size: float, room: float) -> str:
    """The text on one line, cut short with an ellipsis if it is too wide."""
    text = " ".join(text.splitlines())
    if width_of(text, size) <= room:
        return text
    text = text[: int(4 * room / size)]
    while text and width_of(text + "…", size) > room:
        text = text[:-1]
    return text + "…"


@lru_cache(maxsize=128)
def wrapped(text: str, size: float, room: float) -> tuple[str, ...]:
    """Lines that fit. A word too long for one, such as a path, is split."""
    lines = [""]
    for word in text.split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for character in word:
            if width_of(lines[-1] + character, size) > room:
                lines.append("")
            lines[-1] += character
    return tuple(filter(None, lines))
