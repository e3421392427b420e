"""The panel that shapes a clip and saves it. All that the clip keys do is here too, for a pad."""

from functools import partial

from game.engine.language import tr
from game.recording import clip_formats
from game.recording.reader import clock_time
from game.scenes.match.clip_saver import ClipSaver
from game.scenes.replay.cutting import Cutting
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Choice, Ui
from game.view.gl.canvas import Rect
from game.view.palette import MUTED

_COLUMN, _ROW = 350, 54


class ClipPanel:
    def __init__(self, ui: Ui, modal: Modal, cutting: Cutting, saver: ClipSaver) -> None:
        self._ui, self._modal, self._cutting, self._saver = ui, modal, cutting, saver
        self._seconds = 0.0

    def open(self) -> None:
        self._measure()
        self._modal.open(self._draw)

    def save_picture(self) -> None:
        self._modal.close()
        self._saver.save(clip_formats.PNG, self._cutting.still())

    def _measure(self) -> None:
        self._seconds = self._cutting.clip(self._cutting.span).seconds

    def _save(self, kind: clip_formats.ClipFormat) -> None:
        if self._ui.attempt(partial(kind.check, self._seconds)):
            self._modal.close()
            self._saver.save(kind, self._cutting.clip(self._cutting.span))

    def _save_highlights(self) -> None:
        self._modal.close()
        self._saver.save_highlights(labelled=self._cutting.labelled)

    def _start_here(self) -> None:
        """The end is elsewhere, so there is no more to do here."""
        self._cutting.mark_in()
        self._modal.close()

    def _toggle_takes(self) -> None:
        self._cutting.as_played ^= True

    def _columns(self) -> tuple[list[Choice], list[Choice]]:
        cutting = self._cutting
        takes = tr("Camera, speed: as played") if cutting.as_played else tr("Camera, speed: as now")
        hud = tr("HUD: shown") if cutting.labelled else tr("HUD: hidden")
        return [
            Choice("save_video", tr("Save a video"), partial(self._save, clip_formats.MP4), "ui/camera"),
            Choice("save_as_gif", tr("Save a GIF"), partial(self._save, clip_formats.GIF), "ui/gif"),
            Choice("save_as_picture", tr("Save a picture"), self.save_picture, "ui/picture"),
            Choice("save_highlights", tr("Save highlights"), self._save_highlights, "ui/trophy"),
            Choice("go_on_watching", tr("Go on watching"), self._modal.close, "ui/play"),
        ], [
            Choice("start_here", tr("Start the clip here"), self._start_here),
            Choice("end_here", tr("End the clip here"), cutting.mark_out),
            Choice("clear_marks", tr("Clear the marks"), cutting.clear_marks),
            Choice("takes", takes, self._toggle_takes),
            Choice("hud", hud, cutting.toggle_hud),
        ]

    def _draw(self) -> None:
        ui, span, chosen = self._ui, self._cutting.span, None
        panel = ui.panel(2 * _COLUMN + 68, 130 + 5 * _ROW, tr("Make a clip"))
        summary = tr(
            "From {start} to {end}. The clip lasts {seconds:.1f} s.",
            start=clock_time(span.start),
            end=clock_time(span[-1]),
            seconds=self._seconds,
        )
        ui.canvas.text(summary, panel.centre[0], panel.y + 78, 18, MUTED, room=panel.width - 52)
        for column, choices in enumerate(self._columns()):
            for row, choice in enumerate(choices):
                x, y = panel.x + 26 + (_COLUMN + 16) * column, panel.y + 108 + _ROW * row
                place, colour = Rect(x, y, _COLUMN, _ROW - 7), skin.SLATE if column else skin.VIOLET
                if ui.button(choice.id, choice.label, place, icon=choice.icon, colour=colour):
                    chosen = choice
        if chosen:
            chosen.action()
            self._measure()
