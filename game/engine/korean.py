"""Korean's particles, which depend on the sound before them, and its syllables, which are typed in pieces."""

import re
import unicodedata

_FIRST, _LAST, _ENDINGS = (
    "가",
    "힣",
    28,
)  # the syllables run through every ending in turn, the first being none
_L = 8  # the ending ㄹ
_DIGITS = "영일이삼사오육칠팔구"  # tens, hundreds and thousands end in a consonant, as 영 does
_LETTERS = {"L": "엘", "R": "알", "M": "엠", "N": "엔"}  # every other letter's name ends in a vowel
# How English endings are spelt in Hangul: Noodle is 누들, Bean 빈 and Jack 잭, but Mint 민트 and Boat 보트.
_LIKE_L = r"le?$"
_LIKE_CONSONANT = r"(?:[mn]|[aeiouy][mn]e|ng|mb|ck|(?<![aeiou])[aeiou](?:[bckp]|tt?)|oo[kt])$"


def _last_sound(word: str) -> str:
    """A syllable that ends as the word does. Empty for a script that cannot be told."""
    word = re.sub(r"[\W_]+$", "", unicodedata.normalize("NFC", word.replace("%", "퍼센트")))
    if not word or _FIRST <= word[-1] <= _LAST:
        return word[-1:]
    if word[-1].isdecimal():
        return _DIGITS[int(word[-1])]
    if "ㄱ" <= word[-1] <= "ㅣ":
        return "을" if word[-1] == "ㄹ" else "음" if word[-1] <= "ㅎ" else "아"
    plain = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    if not plain[-1].isascii():
        return ""
    if re.search(r"(?<![A-Za-z])(?:[A-Z]{1,3}|[a-z])$", plain):  # it is read letter by letter
        return _LETTERS.get(plain[-1].upper(), "이")
    return (
        "을"
        if re.search(_LIKE_L, plain.lower())
        else "음"
        if re.search(_LIKE_CONSONANT, plain.lower())
        else "아"
    )


def particle(word: str, after_consonant: str, after_vowel: str) -> str:
    """The form that follows this word, or both where its sound cannot be told.

    >>> [word + particle(word, "이", "가") for word in ("콩", "시바", "Noodle", "Tofu", "7", "Ян")]
    ['콩이', '시바가', 'Noodle이', 'Tofu가', '7이', 'Ян이(가)']
    """
    if not (sound := _last_sound(word)):
        extra = after_consonant.removesuffix(after_vowel)
        return (
            f"{extra}({after_vowel})"
            if extra == after_consonant and after_vowel
            else f"({extra}){after_vowel}"
        )
    ending = (ord(sound) - ord(_FIRST)) % _ENDINGS
    is_open = ending == 0 or (ending == _L and after_consonant.startswith("으"))
    return after_vowel if is_open else after_consonant


# The letters that two keys make, by Unicode's names.
_VOWEL_PAIRS = {
    "O-A": "WA",
    "O-AE": "WAE",
    "O-I": "OE",
    "U-EO": "WEO",
    "U-E": "WE",
    "U-I": "WI",
    "EU-I": "YI",
}


def _name(jamo: str) -> str:
    return unicodedata.name(jamo).split()[-1]


def _jamo(kind: str, name: str) -> str:
    try:
        return unicodedata.lookup(f"HANGUL {kind} {name}")
    except KeyError:
        return ""


def spelt_on(text: str, key: str) -> str:
    """The text with one more key of a Korean keyboard, which joins the last syllable if it can.

    >>> from functools import reduce
    >>> reduce(spelt_on, "ㅅㅣㅂㅏ ㄷㅏㄹㄱㄱㅗㅏ ㅇㅏㄴㅈㅏ!", "")
    '시바 닭과 안자!'
    """
    last = text[-1:]
    if not "ㄱ" <= key <= "ㅣ":
        return text + key
    is_vowel, name = key >= "ㅏ", _name(key)
    if "ㄱ" <= last <= "ㅎ" and is_vowel:
        spellings = [_jamo("CHOSEONG", _name(last)) + _jamo("JUNGSEONG", name)]
    elif not _FIRST <= last <= _LAST:
        spellings = []
    else:
        first, vowel, *end = list(unicodedata.normalize("NFD", last))
        ends = _name(end[0]).split("-") if end else []
        if not is_vowel:
            spellings = [
                first + vowel + more for more in [_jamo("JONGSEONG", "-".join([*ends, name]))] if more
            ]
        elif ends:  # its last consonant begins the next syllable
            moved = _jamo("CHOSEONG", ends[-1]) + _jamo("JUNGSEONG", name)
            spellings = [first + vowel + _jamo("JONGSEONG", "".join(ends[:-1])) + moved]
        else:
            pair = _VOWEL_PAIRS.get(f"{_name(vowel)}-{name}")
            spellings = [first + _jamo("JUNGSEONG", pair)] if pair else []
    for joined in (unicodedata.normalize("NFC", spelling) for spelling in spellings):
        if all(_FIRST <= syllable <= _LAST for syllable in joined):
            return text[:-1] + joined
    return text + key
