"""Making a clip's file, a step at a time."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import Empty, Full, Queue
from threading import Event
from typing import TypeVar

from arcade import ArcadeContext

from game.recording import clip_formats
from game.storage.files import replacing
from game.view.clips.animations import smaller_frames, write_gif, write_webp
from game.view.clips.film import Exposure, Film

T = TypeVar("T")
Progress = Generator[int, None, None]  # of the frames done so far. Closing it cancels the work.

_WAITING = 2  # frames between the drawing and the writing
_POLL = 0.02  # seconds


def export(ctx: ArcadeContext, film: Film, path: Path, most_bytes: int | None = None) -> Progress:
    """Nothing is at `path` until all of it is. A GIF is shrunk until it is under `most_bytes`."""
    kind = clip_formats.format_of(path)
    with replacing(path) as draft:
        with closing(film.expose(ctx, aloud=kind is clip_formats.MP4)) as exposures:
            yield from _piped(exposures, partial(_write, kind, film, draft.absolute()))
        while kind is clip_formats.GIF and most_bytes and (size := draft.stat().st_size) >= most_bytes:
            smaller = draft.with_suffix(".smaller")
            write = partial(write_gif, path=smaller, fps=film.fps, land=film.recording.thumbnail)
            with closing(smaller_frames(draft, most_bytes / size)) as frames:
                yield from _piped(frames, write)
            smaller.replace(draft)


def _write(kind: clip_formats.ClipFormat, film: Film, path: Path, exposures: Iterator[Exposure]) -> None:
    pictures = (exposure.picture for exposure in exposures)
    if kind is clip_formats.MP4:
        from game.view.clips.video import write_video

        write_video(exposures, path, film.fps, film.size)
    elif kind is clip_formats.GIF:
        write_gif(pictures, path, film.fps, film.recording.thumbnail)
    elif kind is clip_formats.WEBP:
        write_webp(pictures, path, film.fps, film.count)
    else:
        next(pictures).save(path, "PNG")


def _piped(frames: Iterable[T], write: Callable[[Iterator[T]], None]) -> Progress:
    """Frames are made in this thread, which OpenGL belongs to, while another writes them."""
    queue, has_ended, is_abandoned = Queue[T](_WAITING), Event(), Event()

    def arriving() -> Iterator[T]:
        while not (has_ended.is_set() and queue.empty()):
            if is_abandoned.is_set():
                raise CancelledError
            with suppress(Empty):
                yield queue.get(timeout=_POLL)

    with ThreadPoolExecutor(1) as pool:
        try:
            writing = pool.submit(write, arriving())
            for done, frame in enumerate(frames, 1):
                while not writing.done():
                    with suppress(Full):
                        queue.put(frame, timeout=_POLL)
                        break
                yield done
                if writing.done():
                    break
            has_ended.set()
            writing.result()
        except BaseException:
            is_abandoned.set()
            raise
