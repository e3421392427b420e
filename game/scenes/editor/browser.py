"""A dialog for picking a map or a picture."""

from collections.abc import Callable
from pathlib import Path

from game.engine.language import tr
from game.terrain.formats.catalogue import SHIPPED_MAPS, maps_in, user_maps
from game.terrain.formats.opening import is_map_folder
from game.ui.pager import Pager
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.palette import MUTED

_ROWS = 9


class Browser:
    def __init__(
        self, ui: Ui, title: str, choose: Callable[[Path], object], cancel: Callable[[], object]
    ) -> None:
        self._ui, self._title, self._choose, self._cancel = ui, title, choose, cancel
        self._enter(user_maps() if maps_in(user_maps()) else Path.cwd())

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager = folder, Pager(self._ui, _ROWS)
        self._entries = sorted(maps_in(folder), key=lambda path: not _is_plain_folder(path))
        self._ui.reset()

    def draw(self) -> None:
        ui, canvas = self._ui, self._ui.canvas
        panel = ui.panel(820, 600, self._title)
        left, top = panel.x + 204, panel.y + 104
        canvas.text(str(self._folder)[-70:], left, top - 18, 14, MUTED, align=0, room=590)
        if not self._entries:
            canvas.text(tr("No maps or pictures here"), left + 296, top + 150, 17, MUTED)
        for index, path in enumerate(self._pager.turn(self._entries)):
            row, is_folder = Rect(left, top + 45 * index, 592, 40), _is_plain_folder(path)
            chosen = ui.card(f"file_{path.name}", row)[1]
            canvas.sprite(
                "ui/folder" if is_folder else "ui/flag", row.x + 24, row.centre[1], scale=0.8, tint=MUTED
            )
            canvas.text(path.name, row.x + 48, row.centre[1], 17, align=0, room=520)
            if chosen:
                (self._enter if is_folder else self._choose)(path)
        places = {
            "up": (tr("Up a folder"), self._folder.parent),
            "my_maps": (tr("My maps"), user_maps()),
            "shipped_maps": (tr("Shipped maps"), SHIPPED_MAPS),
            "home": (tr("Home"), Path.home()),
            "here": (tr("Here"), Path.cwd()),
        }
        for index, (id, (label, folder)) in enumerate(places.items()):
            if ui.button(id, label, Rect(panel.x + 24, top + 45 * index, 164, 40), 16):
                self._enter(folder)
        if ui.button("cancel", tr("Cancel"), Rect(panel.x + 24, panel.bottom - 66, 164, 44)):
            self._cancel()
        self._pager.draw(Rect(panel.right - 274, panel.bottom - 66, 250, 44))


def _is_plain_folder(path: Path) -> bool:
    return path.is_dir() and not is_map_folder(path)
