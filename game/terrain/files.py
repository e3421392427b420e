"""Maps on disk."""

from pathlib import Path

import numpy as np

from game.terrain.map import OPAQUE, Map, clear_picture
from game.terrain.pictures import read_picture


def read_map(path: Path) -> Map:
    pixels = np.array(read_picture(path).convert("RGBA"))
    solid = pixels[..., 3] >= OPAQUE
    height, width = solid.shape
    land = pixels[solid][:, :3]
    if (land == land[:1]).all():
        return Map(path.name, solid, clear_picture(width, height), height)
    return Map(path.name, np.zeros_like(solid), pixels, height)
