"""Saving a shot as a GIF while the game goes on."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from game.engine import GameError
from game.engine.files import claim, user_folder
from game.recording import Recording, library
from game.scenes.ui import Ui
from game.view import clip


def save_gif(ui: Ui, recording: Recording, shot: range) -> Iterator[None]:
    """A job for App.jobs: one picture in each frame of the window, then the writing in a thread."""
    frames, count = [], len(clip.clip_ticks(shot))
    for frame in clip.with_one_palette(clip.render(ui.canvas.ctx, recording, shot)):
        frames.append(frame)
        ui.notify(f"Making a GIF: {100 * len(frames) // count}%")
        yield
    with ThreadPoolExecutor(1) as pool:
        writing: Future[Path] = pool.submit(_write, frames)
        while not writing.done():
            ui.notify("Saving the GIF…")
            yield
    ui.notify(f"Saved {writing.result()}")


def _write(frames: list[Image.Image]) -> Path:
    folder = user_folder("clips")
    try:
        path = claim(folder / f"{library.timestamp()}.gif")
    except OSError as error:
        raise GameError(f"The GIF could not be saved in {folder}: {error.strerror}.") from None
    try:
        clip.write_shareable(frames, path)
    except GameError:
        path.unlink(missing_ok=True)
        raise
    return path
