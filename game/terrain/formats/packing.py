"""A map as bytes, to travel inside another file."""

import io
import zlib

import numpy as np
from msgspec import Struct
from PIL import Image

from game.engine.language import tr
from game.terrain.formats.pictures import check_size, pixels_of, read_picture
from game.terrain.land.layout import Layout
from game.terrain.land.map import Map, clear_picture
from game.terrain.land.mask import Mask


class PackedMap(Struct):
    width: int
    height: int
    layout: Layout
    soil: bytes
    colours: bytes  # a PNG, or empty where there are none
    rock: bytes
    art: bytes = b""  # of packs, as `assets.bundle` makes it


def pack_mask(mask: Mask) -> bytes:
    return zlib.compress(np.packbits(mask).tobytes())


def unpack_mask(packed: bytes, width: int, height: int) -> Mask:
    """Raises ValueError or zlib.error for bytes that are not a mask of this size."""
    bits = np.frombuffer(zlib.decompressobj().decompress(packed, -(-width * height // 8)), dtype=np.uint8)
    return np.unpackbits(bits)[: width * height].view(np.bool_).reshape(height, width)


def pack_map(battlefield: Map, art: bytes = b"") -> PackedMap:
    png = io.BytesIO()
    if battlefield.colours[..., 3].any():
        Image.fromarray(battlefield.colours).save(png, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    rock = b"" if battlefield.rock is None else pack_mask(battlefield.rock)
    size = battlefield.width, battlefield.height
    return PackedMap(*size, battlefield.layout, pack_mask(battlefield.soil), png.getvalue(), rock, art)


def unpack_map(packed: PackedMap, name: str, source: object) -> Map:
    size = packed.width, packed.height
    check_size(*size, tr("The map in {source}", source=source))
    soil, colours = unpack_mask(packed.soil, *size), clear_picture(*size)
    if packed.colours:
        picture = read_picture(
            io.BytesIO(packed.colours), tr("The map in {source}", source=source), within=size
        )
        if picture.size != size:
            raise ValueError(tr("the map's colours are not the size of its land"))
        colours = pixels_of(picture)
    rock = unpack_mask(packed.rock, *size) if packed.rock else None
    return Map(name, soil, colours, rock, packed.layout)
