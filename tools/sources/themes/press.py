"""From drawings to a theme's picture."""

import io
from collections.abc import Iterable, Sequence
from random import Random
from types import ModuleType

import numpy as np
import resvg_py
from PIL import Image

from game.terrain.painting import sheet
from game.terrain.painting.sheet import Strip
from game.terrain.theme import rgb
from sources.themes.pen import at

_MIST = {"far": (0.1, 0.86), "middle": (0.04, 0.6), "near": (0, 0.3)}  # at a range's top, and at its foot


def _render(strip: Strip, drawings: Iterable[str], *, both_ways: bool = False) -> Image.Image:
    """Each drawing is repeated a strip away before the next is begun, so that the strip tiles."""
    downs = (-strip.height, strip.height, 0) if both_ways else (0,)
    shifts = [(across, down) for across in (-strip.width, strip.width, 0) for down in downs]
    body = "".join(
        f'<defs><g id="d{index}">{drawing}</g></defs>'
        + "".join(f'<use href="#d{index}" x="{x}" y="{y}"/>' for x, y in shifts)
        for index, drawing in enumerate(drawings)
    )
    size = f'width="{strip.width}" height="{strip.height}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linecap="round" stroke-linejoin="round">'
    return Image.open(
        io.BytesIO(resvg_py.svg_to_bytes(f"{svg}{body}</svg>", skip_system_fonts=True))
    ).convert("RGBA")


def _misted(image: Image.Image, colour: str, shares: Sequence[float]) -> Image.Image:
    """Mist lies at the foot of each range. It sets off the one in front, and is quiet behind the worms."""
    pixels = np.array(image, dtype=np.float32)
    share = np.interp(np.linspace(0, 1, image.height), (0.15, 0.85), shares)[:, np.newaxis, np.newaxis]
    pixels[..., :3] += (np.array(rgb(colour)) - pixels[..., :3]) * share
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels.round().astype(np.uint8))


def press(theme: ModuleType) -> Image.Image:
    """A theme's module has a function for each strip, which draws with dice of its own."""
    picture = Image.new("RGBA", sheet.SIZE)

    def put(strip: Strip, image: Image.Image) -> None:
        picture.paste(image, (strip.left, strip.top))

    put(sheet.SKY, _render(sheet.SKY, theme.sky(Random(1))))
    put(sheet.CLOUDS, _render(sheet.CLOUDS, theme.clouds(Random(2))))
    for (name, strip), mist in zip(sheet.RANGES.items(), theme.MIST, strict=True):
        put(strip, _misted(_render(strip, getattr(theme, name)(Random(name))), mist, _MIST[name]))
    cells = (at((index + 0.5) * sheet.MOTE, sheet.MOTE / 2, mote) for index, mote in enumerate(theme.motes()))
    put(sheet.MOTES, _render(sheet.MOTES, cells))
    if hasattr(theme, "soil"):  # the cave has no soil or sea of its own
        put(sheet.SOIL, _render(sheet.SOIL, theme.soil(Random(3)), both_ways=True))
        for row, strip in enumerate(sheet.WAVES):
            put(strip, _render(strip, theme.waves(Random(row), row)))
    return picture
