"""Opening a stranger's picture safely."""

import struct
import warnings
from importlib.resources.abc import Traversable
from typing import IO

from PIL import Image, ImageOps, UnidentifiedImageError

from game.engine import GameError

FORMATS = ("PNG", "BMP", "GIF", "JPEG", "WEBP", "TGA")
LONGEST_SIDE = 16_384
MOST_PIXELS = 64_000_000
SUFFIXES = (".png", ".bmp", ".gif", ".jpg", ".jpeg", ".webp", ".tga")
_LIMITS = f"The limits are {LONGEST_SIDE:,} px a side and {MOST_PIXELS // 10**6} megapixels. Scale it down."


def check_size(width: int, height: int, name: object) -> None:
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE and width * height <= MOST_PIXELS):
        raise GameError(f"{name} is {width}×{height}. {_LIMITS}")


def read_picture(source: Traversable | IO[bytes], name: object = None) -> Image.Image:
    """A picture by its content, the right way up. One that is too large is never decoded."""
    name = name or source
    try:
        with (
            source.open("rb") if isinstance(source, Traversable) else source as file,
            warnings.catch_warnings(action="ignore"),
        ):
            image = Image.open(file, formats=FORMATS)
            check_size(image.width, image.height, name)
            file.seek(0)
            image.info["lossy"] = image.format in ("JPEG", "MPO") or (
                image.format == "WEBP" and b"VP8L" not in file.read(1 << 16)
            )
            ImageOps.exif_transpose(image, in_place=True)  # which also decodes it
            return image
    except Image.DecompressionBombError:
        raise GameError(f"{name} is too large. {_LIMITS}") from None
    except UnidentifiedImageError:
        raise GameError(f"{name} is not a picture. Save it as {', '.join(FORMATS[:-1])} or TGA.") from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error) as error:
        if reason := getattr(error, "strerror", None):
            raise GameError(f"{name}: {reason}.") from None
        raise GameError(f"{name} is damaged ({error}). Save or download it again.") from None
