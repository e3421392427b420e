"""The page that lists the player's recordings."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine import GameError
from game.recording import Recording, library, read_recording
from game.recording.reader import clock_time
from game.scenes import skin
from game.scenes.modal import Answers, Modal
from game.scenes.pager import Pager
from game.scenes.replay import ReplayScreen
from game.scenes.scene import App
from game.view.canvas import Rect
from game.view.lettering import shortened
from game.view.palette import DANGER, GOLD, MUTED

_ROWS = 5
_ROW_HEIGHT = 83


class ReplayList:
    def __init__(self, app: App, leave_viewer: Callable[[], object]) -> None:
        self._app, self._leave_viewer = app, leave_viewer
        self._paths = library.recordings()
        self._pager = Pager(app.ui, _ROWS)
        self._open_files: dict[Path, Recording | str] = {}  # of this page; for a bad file, what is wrong
        self._modal = Modal(app)

    def draw(self) -> bool:
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            if not self._modal.is_open:
                self._paths = library.recordings()
            return True
        panel = ui.panel(960, 560, "Replays")
        shown = self._pager.turn(self._paths)
        self._open_files = {path: self._open_files.get(path) or _read(path) for path in shown}
        for index, path in enumerate(shown):
            top = panel.y + 60 + index * _ROW_HEIGHT
            self._row(path, Rect(panel.x + 26, top, panel.width - 52, _ROW_HEIGHT - 5))
        if not shown:
            x, y = panel.centre
            skin.bubble(ui.canvas, "Every match that you play will be here.", x, y - 70, 260)
            ui.canvas.sprite("shiba/portrait", x, y + 70, age=ui.clock, scale=1.1)
        stays = not ui.button("Back", Rect(panel.x + 26, panel.bottom - 76, 200, 50))
        if self._pager.draw(Rect(panel.right - 276, panel.bottom - 73, 250, 44)):
            # The last page has fewer rows, each of three controls, and the focus stays on this one.
            ui.reset(3 * len(self._pager.shown(self._paths)) + 1)
        return stays

    def _row(self, path: Path, row: Rect) -> None:
        ui, canvas, recording = self._app.ui, self._app.canvas, self._open_files[path]
        card = row._replace(width=row.width - 196)
        chosen = ui.card(card)[1]
        left, room = card.x + 170, card.width - 184
        title = path.stem
        if isinstance(recording, str):
            canvas.sprite("ui/skull", card.x + 80, card.centre[1], scale=1.3, tint=MUTED)
            problem = shortened(recording.replace(str(path), "It"), 14, room)
            canvas.text(problem, left, card.y + 46, 14, DANGER, align=0)
        else:
            picture = Rect(card.x + 10, card.y + 9, 140, 57)
            skin.framed(canvas, ("thumbnail", path, recording.header.date), recording.thumbnail.copy, picture)
            teams = " v ".join(team.name for team in recording.header.lineup.teams)
            date = f"{recording.header.date:%d %b %Y, %H:%M}".lstrip("0")
            details = f"{date}  ·  {clock_time(recording.ticks)}"
            mission = recording.header.mission
            if library.has_default_name(path) and mission:
                title = mission
            elif library.has_default_name(path):
                title, teams = teams, recording.header.map.capitalize()
            else:
                details += f"  ·  {recording.header.map}"
            canvas.text(shortened(teams, 14, room), left, card.y + 40, 14, align=0)
            canvas.text(shortened(details, 13, room), left, card.y + 58, 13, MUTED, align=0)
            result, colour = ("Damaged", DANGER) if recording.damage else (recording.result, GOLD)
            if title == mission:
                result = result.removeprefix(f"{mission}: ").capitalize()
            canvas.text(shortened(result, 15, 210), card.right - 14, card.y + 19, 15, colour, align=1)
        canvas.text(shortened(title, 17, room - 220), left, card.y + 19, 17, align=0)
        if chosen:
            self._app.open(lambda: ReplayScreen(self._app, read_recording(path), self._leave_viewer))
        if ui.button("Rename", Rect(card.right + 10, row.y + 16, 90, 44), 15):
            self._modal.ask_for_name("Rename", path.stem, "Rename", partial(library.rename, path))
        if ui.button("Delete", Rect(card.right + 106, row.y + 16, 90, 44), 15, colour=skin.SLATE):
            answers: Answers = {"Keep it": None, "Delete it": partial(library.delete, path)}
            self._modal.ask(f"Delete {path.stem}?", answers)


def _read(path: Path) -> Recording | str:
    try:
        return read_recording(path)
    except GameError as error:
        return str(error)
