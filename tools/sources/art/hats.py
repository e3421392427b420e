"""Hats, each as two layers: the hat itself, and the part of it that the game tints in a team's colour."""

import numpy as np
from PIL import Image

from sources.art import worm
from sources.art.catalogue import read_catalogue
from sources.art.frame import Animation, Frame


def team_part(dark: Frame, light: Frame) -> Frame:
    """White, and as opaque as the team's colour shows through whatever is drawn over it."""
    shows = np.asarray(light.image)[..., 0].astype(np.int16) - np.asarray(dark.image)[..., 0]
    image = Image.new("RGBA", dark.image.size, "white")
    image.putalpha(Image.fromarray(shows.clip(0).astype(np.uint8)))
    return Frame(image, dark.anchor)


def animations() -> dict[str, Animation]:
    dark, light = (read_catalogue("hats", worm.CLOSE_UP, color=colour) for colour in ("#000", "#fff"))
    sprites = {}
    for name, hat in dark.items():
        sprites[f"hat/{name}"] = hat
        sprites[f"hat/{name}.band"] = Animation([team_part(hat.frames[0], light[name].frames[0])])
    return sprites
