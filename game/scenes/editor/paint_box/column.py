"""The side panel's rows, laid one under another as they are drawn."""

from collections.abc import Mapping
from typing import TypeVar

from game.input.bindings import caption
from game.ui import value_widgets
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, INK, RAISED, WHITE

T = TypeVar("T")
_GAP = 6


class Column:
    def __init__(self, ui: Ui, left: float, top: float, width: float) -> None:
        self.ui, self.top, self._left, self._width = ui, top, left, width

    def row(self, height: float) -> Rect:
        self.top += height + _GAP
        return Rect(self._left, self.top - height - _GAP, self._width, height)

    def cells(self, count: int, across: int, height: float, gap: float = 3) -> list[Rect]:
        """A grid."""
        grid, step = self.row(-(-count // across) * (height + gap) - gap), (self._width + gap) / across
        return [
            Rect(
                grid.x + index % across * step, grid.y + index // across * (height + gap), step - gap, height
            )
            for index in range(count)
        ]

    def one_of(self, id: str, options: Mapping[T, str], chosen: T, first_key: int) -> T:
        """Buttons that the number keys also press."""
        cells, was = self.cells(len(options), 3, 28), chosen
        for index, ((value, name), cell) in enumerate(zip(options.items(), cells, strict=True)):
            self.ui.canvas.box(cell, GOLD if value == was else RAISED, 9)
            self.ui.canvas.text(name, *cell.centre, 13, INK if value == was else WHITE, room=cell.width - 2)
            if self.ui.spot(f"{id}_{index + 1}", cell, f"{name}  ({first_key + index})"):
                chosen = value
        return chosen

    def button(self, id: str, label: str) -> bool:
        return self.ui.button(id, label, self.row(32), 15)

    def slider(self, label: str, value: float, ends: tuple[float, float]) -> float:
        return value_widgets.slider(self.ui, label, value, ends, self.row(34))

    def key_at(self, place: str) -> str:
        """What is printed on the key that lies there."""
        return caption((self.ui.input.layout.name_at(place),))
