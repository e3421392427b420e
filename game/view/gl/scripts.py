"""What other scripts need of a line of text. The libraries are imported late, since English needs none."""

import re
import unicodedata

from game.engine.language import is_right_to_left

_HANGUL = "[\u1100-\u11ff\u3131-\u318e가-힣]"
_FIRST_CJK = "\u2e80"
_MARKS = dict.fromkeys((0x200E, 0x200F, 0x061C))  # which only say which way the text runs


def in_drawing_order(text: str) -> str:
    """From left to right, with Arabic's letters in their joined forms."""
    if is_right_to_left(text):
        from arabic_reshaper import reshape  # type: ignore[import-untyped]
        from bidi import get_display  # type: ignore[import-untyped]

        is_mixed = any(unicodedata.bidirectional(letter) == "L" for letter in text)
        text = get_display(reshape(text), base_dir="L" if is_mixed else "R")
    return text.translate(_MARKS)


def unbreakable_parts(word: str) -> list[str]:
    """Of text with no spaces, by Unicode's rules. Korean, like English, reads best in whole words."""
    if word.isascii() or max(word) < _FIRST_CJK or re.search(_HANGUL, word):
        return [word]
    from uniseg.linebreak import line_break_units  # type: ignore[import-untyped]

    return list(line_break_units(word))


def letters(text: str) -> list[str]:
    """Each with its accents."""
    if text.isascii():
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters  # type: ignore[import-untyped]

    return list(grapheme_clusters(text))
