"""Saving a clip into `clips/`: behind a panel that shows how far it has got, or while the game goes on."""

import time
from collections.abc import Generator
from contextlib import closing

from game.engine import GameError
from game.engine.language import tr
from game.input.bindings import caption
from game.recording import Recording, clip_formats, library
from game.recording.clip_formats import ClipFormat
from game.scenes.screen import App, Job
from game.storage.files import claiming, user_folder
from game.ui.widgets import Ui
from game.view.clips.clip import Clip, highlights
from game.view.clips.export import export
from game.view.clips.film import Film
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, RAISED

_STINT = 0.15  # seconds of work between two frames of the window, while the player waits

Saving = Generator[int, None, None]  # of percent. Closing it cancels the work.


def last_shot(ui: Ui, recording: Recording, tick: int) -> range | None:
    """If there is none, the player is told so."""
    if not (shot := recording.last_shot(tick)):
        ui.notify(tr("Nobody has fired yet."))
    return shot


def _saving(app: App, recording: Recording, kind: ClipFormat, clip: Clip, *remarks: str) -> Saving:
    kind.check(clip.seconds)
    size = app.canvas.screen if kind is clip_formats.PNG else kind.size
    film = Film(recording, clip, size, kind.fps, app.settings.music / 100, app.comfort)
    with (
        claiming(user_folder("clips") / f"{library.timestamp()}{kind.suffix}") as path,
        closing(export(app.canvas.ctx, film, path, clip_formats.SHAREABLE_BYTES)) as progress,
    ):
        for done in progress:
            yield 100 * done // film.count
    app.ui.notify("  ".join([*remarks, tr("Saved {path}", path=path)]))


def toggle_gif(app: App, recording: Recording, clip: Clip) -> None:
    """Make one picture in each frame of the window, or cancel the GIF that is being made."""

    def job() -> Job:
        with closing(_saving(app, recording, clip_formats.GIF, clip)) as saving:
            for percent in saving:
                keys = app.input.shown_keys.save_gif
                app.ui.notify(
                    tr("Making a GIF: {percent}%. {key} cancels it.", percent=percent, key=caption(keys))
                    if keys
                    else tr("Making a GIF: {percent}%", percent=percent)
                )
                yield

    if app.stop():
        app.ui.notify(tr("Cancelled. Nothing was saved."))
    else:
        app.start(job())


class ClipSaver:
    """While it is busy, its screen draws it in place of any other controls."""

    def __init__(self, app: App, recording: Recording) -> None:
        self._app, self._recording = app, recording
        self._saving: Saving | None = None
        self._percent = self._page_focus = 0

    @property
    def is_busy(self) -> bool:
        return self._saving is not None

    def save(self, kind: ClipFormat, clip: Clip, *remarks: str) -> None:
        """The remarks are whole sentences, to be said once it is saved."""
        self._saving = _saving(self._app, self._recording, kind, clip, *remarks)
        self._percent, self._page_focus = 0, self._app.ui.focus
        self._app.speaker.stop()
        self._app.ui.reset()

    def save_highlights(self, *, labelled: bool = True) -> None:
        """As a video if that can be, and as a GIF if not."""
        remarks = [] if clip_formats.has_video() else [clip_formats.how_to_get_video()]
        kind = clip_formats.GIF if remarks else clip_formats.MP4
        self._app.attempt(lambda: self.save(kind, highlights(self._recording, labelled=labelled), *remarks))

    def cancel(self) -> None:
        if self._saving:
            self._saving.close()
            self._saving = None

    def draw(self) -> None:
        ui = self._app.ui
        if ui.clock:  # the panel is seen before the first long wait
            self._work()
        panel = ui.panel(520, 230, tr("Saving the clip"))
        x, y = panel.centre[0], panel.y + 124
        ui.canvas.text(tr("{percent}%", percent=self._percent), x, y - 34, 24)
        ui.canvas.line(x - 200, y, x + 200, y, 10, RAISED)
        ui.canvas.line(x - 200, y, x - 200 + 4 * self._percent, y, 10, GOLD)
        is_cancelled = ui.button("cancel", tr("Cancel"), Rect(x - 110, panel.bottom - 76, 220, 50))
        if self._saving and (is_cancelled or ui.input.take("ESCAPE", *ui.input.keys.pause)):
            self.cancel()
            ui.notify(tr("Cancelled. Nothing was saved."))
        if not self._saving:
            ui.reset(self._page_focus)

    def _work(self) -> None:
        until = time.perf_counter() + _STINT
        try:
            while self._saving and time.perf_counter() < until:
                self._percent = next(self._saving)
        except StopIteration:
            self._saving, self._percent = None, 100
        except GameError as error:
            self._saving = None
            self._app.ui.warn(str(error))
