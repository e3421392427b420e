"""Put every frame into frames.zip, and say in animations.json which belongs where.

The game opens a frame when it first shows it. One large sheet would take 14 MB and slow the launch.
"""

import io
import json
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from sources.art.frame import Animation

_SAMPLE = (256, 128)


def write_sprites(sprites: dict[str, Animation], folder: Path) -> None:
    files: dict[bytes, str] = {}  # by content, so that a picture used many times is stored once
    lines, pictures = [], []
    with ZipFile(folder / "frames.zip", "w") as archive:
        for name, sprite in sorted(sprites.items()):
            cells = []
            for index, frame in enumerate(sprite.frames):
                if (content := _as_png(bleed(frame.image))) not in files:
                    files[content] = f"{name}-{index}.png"
                    archive.writestr(ZipInfo(files[content]), content)  # undated, so a rebuild is the same
                    pictures.append(frame.image)
                cells.append([files[content], *frame.image.size, *frame.anchor])
            heads = {"heads": sprite.heads} if sprite.heads else {}
            traits = {"traits": sprite.traits} if sprite.traits else {}
            entry = {"fps": sprite.fps, "loop": sprite.loop, "frames": cells} | heads | traits
            lines.append(f'  "{name}": {json.dumps(entry)}')
    (folder / "animations.json").write_text(
        "{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n"
    )
    _sample_of(pictures).save(folder / "colours.png")


def _as_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _sample_of(pictures: Iterable[Image.Image]) -> Image.Image:
    """Opaque pixels from all of them, from which a GIF's palette learns the colours that may yet appear."""
    pixels = np.concatenate([np.asarray(picture).reshape(-1, 4) for picture in pictures])
    opaque = pixels[pixels[:, 3] == 255, :3]
    chosen = np.linspace(0, len(opaque) - 1, _SAMPLE[0] * _SAMPLE[1]).astype(int)
    return Image.frombytes("RGB", _SAMPLE, opaque[chosen].tobytes())


def bleed(image: Image.Image) -> Image.Image:
    """Colour clear pixels like their neighbours, or filtering would mix black into the sprite's edge."""
    pixels = np.array(image)
    alpha = pixels[..., 3:].astype(np.int64)
    weighted = np.pad(np.concatenate([pixels[..., :3] * alpha, alpha], axis=2), ((1, 1), (1, 1), (0, 0)))
    nearby = sliding_window_view(weighted, (3, 3), axis=(0, 1)).sum(axis=(3, 4))
    clear = pixels[..., 3] == 0
    pixels[clear, :3] = (nearby[..., :3] // np.maximum(nearby[..., 3:], 1))[clear]
    return Image.fromarray(pixels)
