"""A theme's one picture, and the strips that it is cut into. docs/maps.md shows where each lies."""

import io
from typing import NamedTuple

from PIL import Image, ImageOps

from game.engine import GameError
from game.engine.language import tr
from game.storage import assets
from game.terrain.theme import Range, Theme, rgb

# In Pillow's usual blocks of 16 MB, each sheet that is read and dropped leaves a hole as big in the heap.
Image.core.set_block_size(1 << 16)  # type: ignore[attr-defined]


class Strip(NamedTuple):
    """Part of the picture. Each repeats sideways."""

    left: int
    top: int
    width: int
    height: int

    def cut(self, sheet: Image.Image) -> Image.Image:
        return sheet.crop((self.left, self.top, self.left + self.width, self.top + self.height))


SIZE = (1600, 2512)
SKY = Strip(0, 0, 1600, 400)
CLOUDS = Strip(0, 400, 1600, 340)
RANGES: dict[Range, Strip] = {
    "far": Strip(0, 740, 1600, 540),
    "middle": Strip(0, 1280, 1600, 420),
    "near": Strip(0, 1700, 1600, 300),
}
SOIL = Strip(0, 2000, 512, 512)
WAVES = tuple(Strip(576, 2000 + 112 * row, 1024, 112) for row in range(4))  # from back to front
WATERLINE = 40  # the row of a wave's strip about which it rises and falls
MOTE = 32
MOTES = Strip(576, 2464, 8 * MOTE, MOTE)


@assets.cached(1)
def read_sheet(theme: Theme) -> Image.Image:
    """It takes 40 ms and 16 MB. A match needs it for its soil and then for its scenery, which lets it go."""
    if not (path := assets.find("themes", theme.picture, ".png")):
        raise GameError(tr("There is no picture {name!r} among the themes.", name=theme.picture))
    try:
        sheet = Image.open(io.BytesIO(path.read_bytes()), formats=["PNG"])
        if sheet.size == SIZE:
            sheet.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise GameError(tr("{file} is not a whole PNG picture.", file=path)) from None
    if sheet.size != SIZE:
        raise GameError(
            tr(
                "{path} is {width}×{height}, and must be {size}×{size_2}.",
                path=path,
                width=sheet.width,
                height=sheet.height,
                size=SIZE[0],
                size_2=SIZE[1],
            )
        )
    return sheet if sheet.mode == "RGBA" else sheet.convert("RGBA")


def read_cave(theme: Theme) -> Image.Image:
    """The same strips for a map with a roof. They are drawn in greys, which the theme colours."""
    grey, alpha = Image.open(assets.shipped("backdrops") / "cave.png").split()
    dark, middle, glow = map(rgb, theme.cave)
    ramp = ImageOps.colorize(Image.linear_gradient("L").resize((1, 256)), dark, glow, middle)
    grey.putpalette(ramp.tobytes())
    sheet = grey.convert("RGB")
    sheet.putalpha(alpha)
    return sheet


def sky(theme: Theme, size: tuple[int, int], *, roofed: bool) -> Image.Image:
    """The colours behind everything, from overhead down to the horizon."""
    stops = (theme.cave[0], theme.cave[1], theme.cave[1]) if roofed else theme.sky
    top, middle, bottom = map(rgb, stops)
    column = Image.linear_gradient("L").resize((1, size[1]))
    shaded = ImageOps.colorize(column, top, bottom, middle, midpoint=100, whitepoint=200)
    return shaded.convert("RGBA").resize(size, Image.Resampling.NEAREST)


def lay_across(picture: Image.Image, strip: Image.Image, top: int) -> None:
    """Repeat a strip over a picture, outward from their middles."""
    for left in range((picture.width - strip.width) // 2 % -strip.width, picture.width, strip.width):
        picture.alpha_composite(strip, (left, top))


@assets.cached(2)
def still(theme: Theme, roofed: bool) -> Image.Image:
    """The whole backdrop, flat and at half size."""
    sheet = read_cave(theme) if roofed else read_sheet(theme)
    picture = sky(theme, (SIZE[0] // 2, 360), roofed=roofed)
    for strip in (SKY, CLOUDS, *RANGES.values()):
        small = strip.cut(sheet).reduce(2)
        lay_across(picture, small, 0 if strip in (SKY, CLOUDS) else picture.height - small.height)
    return picture.convert("RGB")
