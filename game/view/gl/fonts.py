"""Which font draws which letter: one of the game's own if it can, and otherwise one of the system's."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageFont

from game.engine.language import is_right_to_left
from game.storage import assets
from game.storage.names import printable
from game.view.gl.scripts import in_drawing_order

OWN = str(assets.shipped("fonts") / "Quicksand-Bold.ttf")
SHIPPED = (OWN, str(assets.shipped("fonts") / "NanumSquareRoundEB.ttf"))  # the second is for Hangul
_NO_LETTER = "\U0010fffe"  # so every font draws its mark for a missing one
_LIKED = ("round", "bold", "gothic", "sans")  # in a file's name: what goes best with the game's own
_DISLIKED = ("lastresort", "italic", "oblique", "mono", "coding", "serif", "light", "thin")


@lru_cache(maxsize=64)
def font(path: str, size: int, *, is_plain: bool = False) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.BASIC if is_plain else None
    return ImageFont.truetype(path, max(size, 1), layout_engine=layout)


def font_to_draw(text: str, path: str, size: int) -> ImageFont.FreeTypeFont:
    """Where Pillow finds FriBiDi, it would turn round what `runs` has turned round already."""
    return font(path, size, is_plain=True) if is_right_to_left(text) else font(path, size)


@cache
def _system_fonts() -> list[str]:
    # Imported here, since few players ever need it.
    from find_system_fonts_filename import get_system_fonts_filename  # type: ignore[import-untyped]

    def rank(path: str) -> tuple[object, ...]:
        name = Path(path).stem.lower()
        return [word in name for word in _DISLIKED], [word not in name for word in _LIKED], path

    return sorted(get_system_fonts_filename(), key=rank)


def _has(path: str, letter: str) -> bool:
    try:
        drawn, missing = (font(path, 24).getmask(text) for text in (letter, _NO_LETTER))
    except OSError:  # it is damaged, or comes in fixed sizes only
        return False
    return bytes(drawn) != bytes(missing) and drawn.getbbox() is not None


@lru_cache(maxsize=4096)
def _font_for(letter: str) -> str:
    if letter.isascii() or letter.isspace():
        return OWN
    if shipped := next((path for path in SHIPPED if _has(path, letter)), None):
        return shipped
    return next((path for path in _system_fonts() if _has(path, letter)), OWN)


def runs(text: str) -> list[tuple[str, str]]:
    """The text in stretches from left to right, each with the path of its font."""
    if text.isascii():
        return [(text, OWN)]
    # macOS spells Hangul and accents in pieces, which few fonts can join.
    letters = in_drawing_order(unicodedata.normalize("NFC", printable(text)))
    return [("".join(run), path) for path, run in groupby(letters, _font_for)]
