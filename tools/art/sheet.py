"""Pack animations into sheet.png, and say where they are in sheet.json."""

import json
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from art.frame import Animation

WIDTH, MAX_HEIGHT = 2048, 2048


def write_sheet(sprites: dict[str, Animation], folder: Path) -> None:
    # Keyed by content, so that a picture used many times is stored once.
    images = {frame.image.tobytes(): frame.image for sprite in sprites.values() for frame in sprite.frames}
    corners = dict(zip(images, pack([image.size for image in images.values()]), strict=True))
    height = max(corners[key][1] + image.height for key, image in images.items())
    sheet = Image.new("RGBA", (WIDTH, height))
    for key, image in images.items():
        sheet.paste(bleed(image), corners[key])
    sheet.save(folder / "sheet.png")

    lines = []
    for name, sprite in sorted(sprites.items()):
        frames = [[*corners[f.image.tobytes()], *f.image.size, *f.anchor] for f in sprite.frames]
        heads = {"heads": sprite.heads} if sprite.heads else {}
        entry = {"fps": sprite.fps, "loop": sprite.loop, "frames": frames} | heads
        lines.append(f'  "{name}": {json.dumps(entry)}')
    (folder / "sheet.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def pack(sizes: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The top left corner for each size: tallest first, each as near the top as the filled columns allow."""
    filled = np.zeros(WIDTH, dtype=np.int16)
    corners = [(0, 0)] * len(sizes)
    for index, (width, height) in sorted(enumerate(sizes), key=lambda item: -item[1][1]):
        tops = sliding_window_view(filled, width).max(axis=1)
        x = int(tops.argmin())
        corners[index] = x, int(tops[x])
        filled[x : x + width] = tops[x] + height
    if filled.max() > MAX_HEIGHT:
        raise ValueError(f"the sprites need {filled.max()} rows, and the sheet has {MAX_HEIGHT}")
    return corners


def bleed(image: Image.Image) -> Image.Image:
    """Colour clear pixels like their neighbours, or filtering would mix black into the sprite's edge."""
    pixels = np.array(image)
    alpha = pixels[..., 3:].astype(np.int64)
    weighted = np.pad(np.concatenate([pixels[..., :3] * alpha, alpha], axis=2), ((1, 1), (1, 1), (0, 0)))
    nearby = sliding_window_view(weighted, (3, 3), axis=(0, 1)).sum(axis=(3, 4))
    clear = pixels[..., 3] == 0
    pixels[clear, :3] = (nearby[..., :3] // np.maximum(nearby[..., 3:], 1))[clear]
    return Image.fromarray(pixels)
