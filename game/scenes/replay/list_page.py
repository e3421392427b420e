"""The page that lists the player's recordings."""

from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path

from game.engine import GameError
from game.engine.language import tr, tr_name
from game.recording import Recording, library, read_recording
from game.recording.reader import clock_time
from game.scenes.replay.screen import ReplayScreen
from game.scenes.screen import App
from game.storage.names import translated_title
from game.ui import skin
from game.ui.modal import Modal
from game.ui.pager import Pager
from game.ui.widgets import Choice
from game.view.gl.canvas import Rect
from game.view.palette import DANGER, GOLD, MUTED

_ROWS = 5
_ROW_HEIGHT = 83


class ReplayList:
    def __init__(self, app: App, leave_viewer: Callable[[], object]) -> None:
        self._app, self._leave_viewer = app, leave_viewer
        self._paths = library.recordings()
        self._pager = Pager(app.ui, _ROWS)
        self._open_files: dict[Path, Recording | str] = {}  # of this page; for a bad file, what is wrong
        self._modal = Modal(app.ui)

    def draw(self) -> bool:
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            if not self._modal.is_open:
                self._paths = library.recordings()
            return True
        panel = ui.panel(960, 560, tr("Replays"))
        shown = self._pager.turn(self._paths)
        self._open_files = {path: self._open_files.get(path) or _read(path) for path in shown}
        for index, path in enumerate(shown):
            top = panel.y + 60 + index * _ROW_HEIGHT
            self._row(index + 1, path, Rect(panel.x + 26, top, panel.width - 52, _ROW_HEIGHT - 5))
        if not shown:
            x, y = panel.centre
            skin.bubble(ui.canvas, tr("Every match that you play will be here."), x, y - 70, 260)
            ui.canvas.sprite("shiba/portrait", x, y + 70, age=ui.clock, scale=1.1)
        stays = not ui.button("back", tr("Back"), Rect(panel.x + 26, panel.bottom - 76, 200, 50))
        if self._pager.draw(Rect(panel.right - 276, panel.bottom - 73, 250, 44)):
            # The last page has fewer rows, each of three controls, and the focus stays on this one.
            ui.reset(3 * len(self._pager.shown(self._paths)) + 1)
        return stays

    def _row(self, number: int, path: Path, row: Rect) -> None:
        ui, canvas, recording = self._app.ui, self._app.canvas, self._open_files[path]
        card = row._replace(width=row.width - 196)
        chosen = ui.card(f"replay_{number}", card)[1]
        left, room = card.x + 170, card.width - 184
        title = path.stem
        if isinstance(recording, str):
            canvas.sprite("ui/skull", card.x + 80, card.centre[1], scale=1.3, tint=MUTED)
            problem = recording.replace(str(path), path.name)
            canvas.text(problem, left, card.y + 46, 14, DANGER, align=0, room=room)
        else:
            picture = Rect(card.x + 10, card.y + 9, 140, 57)
            skin.framed(canvas, ("thumbnail", path, recording.header.date), recording.thumbnail.copy, picture)
            teams = reduce(_versus, (tr_name(team.name) for team in recording.header.lineup.teams))
            date = f"{recording.header.date:%Y-%m-%d  %H:%M}"
            details = f"{date}  ·  {clock_time(recording.ticks)}"
            mission = recording.header.mission
            if library.has_default_name(path) and mission:
                title = tr(mission)
            elif library.has_default_name(path):
                title, teams = teams, translated_title(recording.header.map)
            else:
                details += f"  ·  {translated_title(recording.header.map)}"
            canvas.text(teams, left, card.y + 40, 14, align=0, room=room)
            canvas.text(details, left, card.y + 58, 13, MUTED, align=0, room=room)
            result, colour = (tr("Damaged"), DANGER) if recording.damage else (recording.outcome, GOLD)
            canvas.text(result, card.right - 14, card.y + 19, 15, colour, align=1, room=210)
        canvas.text(title, left, card.y + 19, 17, align=0, room=room - 220)
        if chosen:
            self._app.open(lambda: ReplayScreen(self._app, read_recording(path), self._leave_viewer))
        if ui.button(f"rename_{number}", tr("Rename"), Rect(card.right + 10, row.y + 16, 90, 44), 15):
            self._modal.ask_for_name(tr("Rename"), path.stem, tr("Rename"), partial(library.rename, path))
        if ui.button(
            f"delete_{number}",
            tr("Delete"),
            Rect(card.right + 106, row.y + 16, 90, 44),
            15,
            colour=skin.SLATE,
        ):
            answers = [
                Choice("keep_it", tr("Keep it")),
                Choice("delete_it", tr("Delete it"), partial(library.delete, path)),
            ]
            self._modal.ask(tr("Delete {name}?", name=path.stem), answers)


def _versus(one: str, other: str) -> str:
    return tr("{one} v {other}", one=one, other=other)


def _read(path: Path) -> Recording | str:
    try:
        return read_recording(path)
    except GameError as error:
        return str(error)
