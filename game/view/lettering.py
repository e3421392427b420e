"""Strings as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from game.engine.files import ASSETS
from game.terrain.theme import OUTLINE

_MEASURING_SIZE = 64


@lru_cache(maxsize=48)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ASSETS / "fonts" / "Quicksand-Bold.ttf", max(size, 1))


def letter(text: str, size: int, outline: int) -> Image.Image:
    """One line of white text. The middle of its capitals is the middle of the picture."""
    font, margin = _font(size), outline + 2
    half_height = round(size * 0.75) + margin
    image = Image.new("RGBA", (round(font.getlength(text)) + 2 * margin, 2 * half_height), (255, 255, 255, 0))
    place = margin, half_height + round(size * 0.35)
    ImageDraw.Draw(image).text(place, text, "white", font, "ls", stroke_width=outline, stroke_fill=OUTLINE)
    return image


@lru_cache(maxsize=2048)
def _ems(text: str) -> float:
    return _font(_MEASURING_SIZE).getlength(text) / _MEASURING_SIZE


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
