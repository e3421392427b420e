"""A part of a recording as a GIF or a WebP, drawn off screen by the game's own view."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from pathlib import Path

from arcade import ArcadeContext
from PIL import Image

from game.engine.fixed import TICK_RATE
from game.recording import Recording
from game.storage.files import replacing
from game.view.gl import sprites
from game.view.gl.canvas import Canvas
from game.view.gl.capture import read_screen
from game.view.playback import Playback, view_of

FPS = 20
SIZE = (720, 404)
SHAREABLE_BYTES = 8_000_000
_PAGE = (1000, 560)  # a smaller page than the window's, so that names can still be read


def clip_ticks(span: range, fps: int = FPS) -> list[float]:
    """The moment that each picture shows."""
    return [span.start + index * TICK_RATE / fps for index in range(-(-len(span) * fps // TICK_RATE))]


def _delays(count: int, fps: int, unit: int) -> list[int]:
    """In milliseconds. Each is a multiple of `unit`, and their errors do not add up."""
    starts = (round(index * 1000 / fps / unit) * unit for index in range(count + 1))
    return [later - earlier for earlier, later in pairwise(starts)]


def render(
    ctx: ArcadeContext, recording: Recording, span: range, size: tuple[int, int] = SIZE, fps: int = FPS
) -> Iterator[Image.Image]:
    canvas = Canvas(ctx)
    canvas.begin(*size, _PAGE)
    target = ctx.framebuffer(color_attachments=[ctx.texture(size)])
    playback = Playback(view_of(canvas, recording, None), recording)
    try:
        for tick in clip_ticks(span, fps):
            playback.seek(tick)
            with target.activate():
                canvas.begin(*size, _PAGE)
                playback.draw(1 / fps)
                picture = read_screen(canvas)
            yield picture
    finally:
        playback.view.close()


def with_one_palette(pictures: Iterator[Image.Image]) -> Iterator[Image.Image]:
    """A palette for each frame would flicker, and would keep the GIF from storing only what moves."""
    first = next(pictures)
    sample = Image.new("RGB", (first.width, first.height + first.height // 4))
    sample.paste(first)
    cast = sprites.colours().resize((first.width, first.height // 4), Image.Resampling.NEAREST)
    sample.paste(cast, (0, first.height))
    palette = sample.quantize(255, kmeans=2)
    for picture in chain([first], pictures):
        yield picture.quantize(palette=palette, dither=Image.Dither.NONE)


def _save_gif(frames: Iterable[Image.Image], path: Path, duration: int | list[int] = 1000 // FPS) -> None:
    rest = iter(frames)
    next(rest).save(path, "GIF", save_all=True, append_images=rest, duration=duration, loop=0)


class _Reel(Image.Image):
    """Frames that are drawn as Pillow's WebP writer asks for them. Given a list, it would hold them all."""

    def __init__(self, pictures: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        self._pictures, self.n_frames, self._shown = pictures, count, 0
        first = next(pictures)
        self.im, self._mode, self._size = first.im, "RGB", first.size

    def seek(self, frame: int) -> None:
        if frame > self._shown:
            self.im, self._shown = next(self._pictures).im, frame


def write(pictures: Iterator[Image.Image], count: int, path: Path, fps: int = FPS) -> None:
    with replacing(path) as draft:
        if path.suffix.lower() == ".gif":
            _save_gif(with_one_palette(pictures), draft, _delays(count, fps, 10))
        else:
            _Reel(pictures, count).save(
                draft, "WEBP", save_all=True, duration=_delays(count, fps, 1), quality=75, method=2
            )
            next(pictures, None)  # lets the drawing finish


def write_shareable(frames: list[Image.Image], path: Path, most_bytes: int = SHAREABLE_BYTES) -> None:
    """Write frames that have a palette as a GIF, and shrink it until it is small enough to post."""
    with replacing(path) as draft:
        _save_gif(frames, draft)
        scale = 1.0
        while (size := draft.stat().st_size) >= most_bytes:
            scale *= 0.9 * (most_bytes / size) ** 0.5
            smaller = max(round(SIZE[0] * scale), 1), max(round(SIZE[1] * scale), 1)
            shrunk = (frame.convert("RGB").resize(smaller, Image.Resampling.BOX) for frame in frames)
            _save_gif(
                (frame.quantize(palette=frames[0], dither=Image.Dither.NONE) for frame in shrunk), draft
            )
