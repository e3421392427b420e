"""Writing a GIF or a WebP from pictures that come one at a time."""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain, count, islice, pairwise
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image, ImageSequence

from game.view.gl import sprites

_UNCHANGED = 255  # the index that the palette leaves free, through which the last frame shows
_KEEP = 1  # the disposal that leaves a frame in place
_SAMPLE = (240, 135)  # of each picture that a palette is made from. More would only take longer.


def _delays(fps: int, unit: int) -> Iterator[int]:
    """In milliseconds. Each is a multiple of `unit`, and their errors do not add up."""
    starts = (round(index * 1000 / fps / unit) * unit for index in count())
    return (later - earlier for earlier, later in pairwise(starts))


def _palette_for(*pictures: Image.Image) -> Image.Image:
    sample = Image.new("RGB", (_SAMPLE[0], _SAMPLE[1] * len(pictures)))
    for index, picture in enumerate(pictures):
        sample.paste(picture.resize(_SAMPLE, Image.Resampling.NEAREST), (0, _SAMPLE[1] * index))
    return sample.quantize(_UNCHANGED, kmeans=2)


def write_gif(pictures: Iterator[Image.Image], path: Path, fps: int, land: Image.Image) -> None:
    """The palette comes from the first picture, the sprites and a picture of all the `land`.

    One for each frame would flicker, and would keep the file from storing only what moves.
    """
    first = next(pictures)
    palette = _palette_for(first, first, sprites.colours(), land)
    frames = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in chain([first], pictures))
    with path.open("wb") as file:
        file.writelines(_gif_parts(frames, fps))


def _gif_parts(frames: Iterable[Image.Image], fps: int) -> Iterator[bytes]:
    """Pillow's own `save_all` keeps every frame until the end, and is slow to compare them."""
    before = None
    for frame, delay in zip(frames, _delays(fps, 10), strict=False):
        indices = np.asarray(frame)
        if before is None:
            frame.putpalette(bytes(frame.getpalette() or ()).ljust(768, b"\0"))
            yield from GifImagePlugin.getheader(frame, info={"loop": 0, "optimize": False})[0]
        else:
            frame = Image.fromarray(np.maximum(indices, (indices == before) * np.uint8(_UNCHANGED)))
        clear = None if before is None else _UNCHANGED
        parts = GifImagePlugin.getdata(frame, (0, 0), duration=delay, disposal=_KEEP, transparency=clear)
        yield from parts
        parts.clear()  # they belong to a class, which only the garbage collector would free
        before = indices
    yield b";"


def smaller_frames(path: Path, share: float) -> Generator[Image.Image, None, None]:
    """A GIF's frames, at a size that should take that share of its bytes."""
    with Image.open(path) as gif:
        width, height = (max(int(side * 0.9 * share**0.5), 1) for side in gif.size)
        for frame in ImageSequence.Iterator(gif):
            yield frame.convert("RGB").resize((width, height), Image.Resampling.BOX)


class _Drawn(Image.Image):
    """Frames that are fetched as Pillow's WebP writer asks for them. Given a list, it would hold them all."""

    def __init__(self, pictures: Iterator[Image.Image], length: int) -> None:
        super().__init__()
        self._pictures, self.n_frames, self._shown = pictures, length, 0
        first = next(pictures)
        self.im, self._mode, self._size = first.im, "RGB", first.size

    def seek(self, frame: int) -> None:
        if frame > self._shown:
            self.im, self._shown = next(self._pictures).im, frame


def write_webp(pictures: Iterator[Image.Image], path: Path, fps: int, length: int) -> None:
    delays = list(islice(_delays(fps, 1), length))
    _Drawn(pictures, length).save(path, "WEBP", save_all=True, duration=delays, quality=75, method=2)
