"""A note inside a saved PNG that says which of its pixels are the theme's soil.

With it, a reopened map still grows grass when it is edited. It is believed only while the pixels are the
ones that it was written for, so a paint program that keeps it does no harm.
"""

import io
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

import msgspec
import numpy as np
from PIL import Image, PngImagePlugin

from game.engine import GameError
from game.terrain.formats.packing import pack_mask, unpack_mask
from game.terrain.formats.pictures import pixels_of, read_picture, rows_of_bands
from game.terrain.land.map import OPAQUE, Map, Picture, erase
from game.terrain.land.mask import Mask
from game.terrain.painting.coats import coated
from game.terrain.painting.textures import packed, unpacked

_KEY = "Siva Siege layers"
_COATS = b"siVA"  # a private chunk, which editors that change the pixels must drop: a PNG of the bare coats
_LARGEST = 900_000  # Pillow refuses a picture with a text chunk of over 1 MB


def note_for(battlefield: Map, picture: Picture) -> PngImagePlugin.PngInfo:
    masks = pack_mask(battlefield.soil), pack_mask(battlefield.colours[..., 3] > 0)
    text = b64encode(msgspec.msgpack.encode((zlib.crc32(picture.data), *masks)))
    note = PngImagePlugin.PngInfo()
    note.add_text(_KEY, text.decode() if len(text) < _LARGEST else "", zip=True)
    if (coats := coated(battlefield.soil, battlefield.colours)).any():
        png, bare = io.BytesIO(), unpacked(packed(battlefield.colours) * coats)
        Image.fromarray(bare).save(png, "PNG", compress_level=4)
        note.add(_COATS, png.getvalue())
    return note


def has_note(image: Image.Image) -> bool:
    return _KEY in image.info


def noted_layers(image: Image.Image) -> tuple[Mask, Picture] | None:
    """The soil and the colours, if the picture has a note that is true of it."""
    if not has_note(image) or image.mode != "RGBA":
        return None
    pixels = pixels_of(image)
    try:
        checksum, *masks = msgspec.msgpack.decode(b64decode(image.info[_KEY]), type=tuple[int, bytes, bytes])
        soil, coloured = (unpack_mask(mask, image.width, image.height) for mask in masks)
    except (ValueError, zlib.error, msgspec.DecodeError):
        return None
    if checksum != zlib.crc32(pixels.data):
        return None
    for rows in rows_of_bands(*image.size):
        solid = pixels[rows, :, 3] >= OPAQUE
        if not np.array_equal(solid, soil[rows] | (coloured[rows] & solid)):
            return None
        erase(pixels[rows], ~coloured[rows])
    _restore_coats(image, soil, pixels)
    return soil, pixels


def _restore_coats(image: Image.Image, soil: Mask, colours: Picture) -> None:
    """Without them the map looks the same, but its paint is only a picture."""
    chunks = {chunk[0]: chunk[1] for chunk in getattr(image, "private_chunks", ())}
    if _COATS in chunks:
        with suppress(GameError):
            picture = read_picture(io.BytesIO(chunks[_COATS]), _KEY, within=image.size)
            if picture.size == image.size:
                bare = pixels_of(picture)
                np.copyto(packed(colours), packed(bare), where=coated(soil, bare))
