"""Saving a shot as a GIF while the game goes on."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from game.engine.language import tr
from game.recording import Recording, library
from game.storage.files import claiming, user_folder
from game.ui.widgets import Ui
from game.view import clip


def last_shot(ui: Ui, recording: Recording, tick: int) -> range | None:
    """If there is none, the player is told so."""
    if not (shot := recording.last_shot(tick)):
        ui.notify(tr("Nobody has fired yet."))
    return shot


def save_gif(ui: Ui, recording: Recording, shot: range) -> Iterator[None]:
    """A job for App.start: one picture in each frame of the window, then the writing in a thread."""
    frames, count = [], len(clip.clip_ticks(shot))
    for frame in clip.with_one_palette(clip.render(ui.canvas.ctx, recording, shot)):
        frames.append(frame)
        ui.notify(tr("Making a GIF: {percent}%", percent=100 * len(frames) // count))
        yield
    with ThreadPoolExecutor(1) as pool:
        writing: Future[Path] = pool.submit(_write, frames)
        while not writing.done():
            ui.notify(tr("Saving the GIF…"))
            yield
    ui.notify(tr("Saved {path}", path=writing.result()))


def _write(frames: list[Image.Image]) -> Path:
    with claiming(user_folder("clips") / f"{library.timestamp()}.gif") as path:
        clip.write_shareable(frames, path)
    return path
