"""Opening a stranger's picture safely."""

import struct
import warnings
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from typing import IO, Any

import numpy as np
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from game.engine import GameError
from game.engine.language import tr
from game.storage.pack_names import PICTURE_SUFFIXES
from game.terrain.land.map import Picture, clear_picture

FORMATS = ("PNG", "BMP", "GIF", "JPEG", "WEBP", "TGA")
LONGEST_SIDE = 16_384
MOST_PIXELS = 64_000_000
SUFFIXES = PICTURE_SUFFIXES
LARGEST_SPRITE = (1024, 1024)  # of a pack
_BAND = 1 << 20  # pixels
_PACKED_GREYS = {"1": 1, "L;2": 3, "L;4": 15}  # by Pillow's name for a PNG's samples: the value of white


def _limits() -> str:
    return tr(
        "The limits are {longest_side:,} px a side and {most_pixels} megapixels. Scale it down.",
        longest_side=LONGEST_SIDE,
        most_pixels=MOST_PIXELS // 10**6,
    )


def check_size(width: int, height: int, name: object) -> None:
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE and width * height <= MOST_PIXELS):
        raise GameError(
            tr(
                "{name} is {width}×{height}. {limits}",
                name=name,
                width=width,
                height=height,
                limits=_limits(),
            )
        )


def size_at(width: int, height: int, percent: int) -> tuple[int, int]:
    return max(round(width * percent / 100), 1), max(round(height * percent / 100), 1)


def read_picture(
    source: Traversable | IO[bytes], name: object = None, within: tuple[int, int] | None = None
) -> Image.Image:
    """A picture by its content, the right way up. One that is too large is never decoded."""
    name = name or source
    try:
        with (
            source.open("rb") if isinstance(source, Traversable) else source as file,
            warnings.catch_warnings(action="ignore"),
        ):
            image = Image.open(file, formats=FORMATS)
            check_size(image.width, image.height, name)
            if within and (image.width > within[0] or image.height > within[1]):
                raise GameError(
                    tr(
                        "{name} is {width}×{height}, and may be {within}×{within_2}.",
                        name=name,
                        width=image.width,
                        height=image.height,
                        within=within[0],
                        within_2=within[1],
                    )
                )
            if image.format == "PNG" and "transparency" in image.info:
                image = _with_true_colour_key(image, file)
            file.seek(0)
            image.info["lossy"] = image.format in ("JPEG", "MPO") or (
                image.format == "WEBP" and b"VP8L" not in file.read(1 << 16)
            )
            picture = _decoded_webp(image) if image.format == "WEBP" else image
            ImageOps.exif_transpose(picture, in_place=True)  # which also decodes it
            return picture
    except Image.DecompressionBombError:
        raise GameError(tr("{name} is too large. {limits}", name=name, limits=_limits())) from None
    except UnidentifiedImageError:
        raise GameError(
            tr(
                "{name} is not a picture. Save it as {formats} or TGA.",
                name=name,
                formats=", ".join(FORMATS[:-1]),
            )
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error) as error:
        if reason := getattr(error, "strerror", None):
            raise GameError(f"{name}: {tr(reason)}.") from None
        if str(error).lower().startswith(("unsupported", "unknown")):
            raise GameError(
                tr(
                    "{name} is of a kind that cannot be read ({error}). Save it as PNG.",
                    name=name,
                    error=error,
                )
            ) from None
        raise GameError(
            tr("{name} is damaged ({error}). Save or download it again.", name=name, error=error)
        ) from None


def _decoded_webp(image: Any) -> Image.Image:
    """Left to itself, Pillow holds four copies of the pixels at once, which is a gigabyte at the limit."""
    data, _ = vars(image).pop("_decoder").get_next()
    picture = Image.frombuffer(image.rawmode, image.size, data, "raw", image.rawmode, 0, 1)
    picture.info = image.info
    return picture


def _with_true_colour_key(image: ImageFile.ImageFile, file: IO[bytes]) -> ImageFile.ImageFile:
    """Pillow brings a PNG's pixels to 8 bits, and leaves its transparent colour at the file's own depth."""
    samples, key = image.tile[0].args, image.info["transparency"]
    if samples in _PACKED_GREYS and key <= _PACKED_GREYS[str(samples)]:
        image.info["transparency"] = key * 255 // _PACKED_GREYS[str(samples)]
    elif samples == "RGB;16B":
        low = Image.open(file, formats=["PNG"])
        low.tile = [low.tile[0]._replace(args="RGB;16L")]  # the other byte of each sample
        is_key = np.ones(image.size[::-1], dtype=np.bool_)
        for part, colour in ((low, np.bitwise_and(key, 255)), (image, np.right_shift(key, 8))):
            for rows, band in bands(part):
                is_key[rows] &= (np.asarray(band) == colour).all(axis=2)
        del image.info["transparency"]
        image.putalpha(Image.fromarray(~is_key))
    return image


def rows_of_bands(width: int, height: int) -> list[slice]:
    """Work on a large picture goes a band at a time, so that it needs no second copy."""
    step = max(_BAND // width, 1)
    return [slice(top, min(top + step, height)) for top in range(0, height, step)]


def bands(image: Image.Image) -> Iterator[tuple[slice, Image.Image]]:
    return (
        (rows, image.crop((0, rows.start, image.width, rows.stop))) for rows in rows_of_bands(*image.size)
    )


def as_rgba(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip and not scale
        levels = np.asarray(picture)
        grey = Image.fromarray((levels >> 8).astype(np.uint8)).convert("RGBA")
        grey.putalpha(Image.fromarray(levels != picture.info.get("transparency")).convert("L"))
        return grey
    return picture.convert("RGBA")


def pixels_of(image: Image.Image) -> Picture:
    pixels = clear_picture(*image.size)
    for rows, band in bands(image):
        pixels[rows] = np.asarray(as_rgba(band))
    return pixels
