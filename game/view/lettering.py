"""Strings as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache
from itertools import accumulate

from PIL import Image, ImageDraw

from game.terrain.theme import OUTLINE
from game.view.fonts import font, runs

_MEASURING_SIZE = 64


def letter(text: str, size: int, outline: int) -> Image.Image:
    """One line of white text. The middle of its capitals is the middle of the picture."""
    pieces, margin = [(run, font(path, size)) for run, path in runs(text)], outline + 2
    starts = list(accumulate((face.getlength(run) for run, face in pieces), initial=float(margin)))
    half_height = round(size * 0.75) + margin
    image = Image.new("RGBA", (round(starts[-1]) + margin, 2 * half_height), (255, 255, 255, 0))
    draw, baseline = ImageDraw.Draw(image), half_height + round(size * 0.35)
    for (run, face), x in zip(pieces, starts, strict=False):
        draw.text((x, baseline), run, "white", face, "ls", stroke_width=outline, stroke_fill=OUTLINE)
    return image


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
