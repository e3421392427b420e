"""Who made a map, as a picture's metadata or another game's files say."""

import html
import re
import warnings
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs
from PIL import ExifTags, Image

from game.storage.names import printable
from game.terrain.land.layout import LONGEST_AUTHOR, LONGEST_CREDITS, Layout

_LONGEST_XMP = 1 << 16  # the rest of a longer one is an editing history or a thumbnail


class Credit(NamedTuple):
    author: str = ""
    credits: str = ""

    @classmethod
    def of(cls, authors: Iterable[object], credits: Iterable[object]) -> "Credit":
        """From whatever a stranger's file holds, each said once, and cut to what a map can carry."""
        return cls(_line(authors, ", ")[:LONGEST_AUTHOR], _line(credits, "; ")[:LONGEST_CREDITS])

    def added_to(self, layout: Layout) -> Layout:
        """What the map's own TOML file says comes first."""
        return structs.replace(
            layout, author=layout.author or self.author, credits=layout.credits or self.credits
        )


def _line(parts: Iterable[object], joint: str) -> str:
    texts = (" ".join(part.replace("\0", " ").split()) for part in parts if isinstance(part, str))
    return printable(joint.join(dict.fromkeys(filter(None, texts))))


def credit_of(picture: Image.Image) -> Credit:
    """From a PNG's text, and from any picture's EXIF and XMP."""
    info = {key.lower(): value for key, value in picture.info.items() if isinstance(key, str)}
    with warnings.catch_warnings(action="ignore"):
        exif = picture.getexif()
        artist, rights = (_as_utf8(exif.get(tag)) for tag in (ExifTags.Base.Artist, ExifTags.Base.Copyright))
    xmp = info.get("xmp", b"")[:_LONGEST_XMP]
    xmp = xmp.decode(errors="replace") if isinstance(xmp, bytes) else xmp
    return Credit.of(
        (info.get("author"), artist, *_listed(xmp, "dc:creator")),
        (info.get("copyright"), info.get("license"), rights, *_listed(xmp, "dc:rights")),
    )


def _as_utf8(text: object) -> object:
    """EXIF allows only ASCII, so Pillow reads Latin-1 where most programs write UTF-8."""
    try:
        return text.encode("latin-1").decode() if isinstance(text, str) else text
    except UnicodeError:
        return text


def _listed(xmp: str, tag: str) -> list[str]:
    inside = xmp.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]
    return [html.unescape(item) for item in re.findall(r"<rdf:li[^<>]*>([^<]*)", inside)]
