"""A long list, a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.language import tr
from game.ui import value_widgets
from game.ui.widgets import Ui
from game.view.gl.canvas import Rect

T = TypeVar("T")


class Pager:
    def __init__(self, ui: Ui, rows: int) -> None:
        self._ui, self._rows = ui, rows
        self._page, self._pages = 0, 1

    def turn(self, items: Sequence[T]) -> Sequence[T]:
        """Obey the page keys and the wheel. Returns the items to show."""
        controls, self._pages = self._ui.input, max(-(-len(items) // self._rows), 1)
        wanted = self._page + controls.take_page_turn() - controls.notches
        self._page = min(max(wanted, 0), self._pages - 1)
        return self.shown(items)

    def show(self, index: int) -> None:
        """Turn to the page that has this item."""
        self._page = index // self._rows

    def shown(self, items: Sequence[T]) -> Sequence[T]:
        return items[self._page * self._rows :][: self._rows]

    def draw(self, rect: Rect) -> bool:
        """Its control, if there is more than one page. Returns whether that was used."""
        before = self._page
        if self._pages > 1:
            numbers = {
                page: tr("Page {page} of {pages}", page=page + 1, pages=self._pages)
                for page in range(self._pages)
            }
            self._page = value_widgets.chooser(self._ui, "page", "", numbers, self._page, rect)
        return self._page != before
