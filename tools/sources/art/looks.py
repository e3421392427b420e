"""Hats, graves and flags, each as two layers: itself, and the part that the game tints in a team's colour."""

import math

import numpy as np
from PIL import Image

from sources.art import worm
from sources.art.catalogue import read_catalogue
from sources.art.frame import Animation, Frame

_RIPPLES, _RIPPLE_FPS = 6, 8  # a flag's frames
_SWELL = 5  # pixels that its free end rises and falls


def team_part(dark: Frame, light: Frame) -> Frame:
    """White, and as opaque as the team's colour shows through whatever is drawn over it."""
    shows = np.asarray(light.image)[..., 0].astype(np.int16) - np.asarray(dark.image)[..., 0]
    image = Image.new("RGBA", dark.image.size, "white")
    image.putalpha(Image.fromarray(shows.clip(0).astype(np.uint8)))
    return Frame(image, dark.anchor)


def rippled(cloth: Frame, phase: float) -> Frame:
    """Each column rides a wave that grows away from the pole, and darkens where it turns from the light."""
    pixels = np.pad(np.asarray(cloth.image.convert("RGBa"), float), ((_SWELL, _SWELL), (0, 0), (0, 0)))
    rows, along = np.arange(len(pixels)), np.linspace(0, 1, cloth.image.width)
    for column, (share, angle) in enumerate(zip(along, along * 7 - phase, strict=True)):
        lift = _SWELL * math.sqrt(share) * math.sin(angle)
        for channel in range(4):
            pixels[:, column, channel] = np.interp(rows + lift, rows, pixels[:, column, channel])
        pixels[:, column, :3] *= 1 - 0.16 * round(max(math.cos(angle), 0) * 2) / 2
    image = Image.frombytes("RGBa", pixels.shape[1::-1], pixels.round().astype(np.uint8).tobytes())
    return Frame(image.convert("RGBA"), (cloth.anchor[0], cloth.anchor[1] + _SWELL))


def animations() -> dict[str, Animation]:
    sprites = {}
    for kind in ("hat", "grave", "flag"):
        layers = [read_catalogue(f"{kind}s", worm.CLOSE_UP, color=colour) for colour in ("#000", "#fff")]
        for name in layers[0]:
            dark, light = (layer[name].frames for layer in layers)
            if kind == "flag":
                phases = [math.tau * step / _RIPPLES for step in range(_RIPPLES)]
                dark, light = ([rippled(still[0], phase) for phase in phases] for still in (dark, light))
            fps = _RIPPLE_FPS if kind == "flag" else 1
            sprites[f"{kind}/{name}"] = Animation(dark, fps)
            sprites[f"{kind}/{name}.band"] = Animation(list(map(team_part, dark, light)), fps)
    return sprites
