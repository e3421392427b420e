"""The parts that the mission's tabs share: rows that edit one table, and a list to choose from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.engine.language import tr
from game.play.missions.draft import MissionDraft
from game.play.missions.text import Place
from game.terrain.editing.document import Document
from game.ui import skin, value_widgets
from game.ui.modal import Modal
from game.ui.pager import Pager
from game.ui.widgets import Action, Ui
from game.view.gl.canvas import Rect
from game.view.gl.lettering import shortened
from game.view.palette import GOLD, INK, MUTED, WHITE, faded, mixed

T = TypeVar("T")
PITCH = 45  # from one row to the next
_LABEL = 150  # the width of one that comes before words
_LIST_WIDTH = 290
_LISTED = 6


class Desk(NamedTuple):
    """What every tab works with."""

    ui: Ui
    modal: Modal
    draft: MissionDraft
    document: Document


def figures(
    usual: Iterable[int], own: int | None, words: Callable[[int], str] = str
) -> dict[int | None, str]:
    """With whatever other figure a file has asked for."""
    return {n: words(n) for n in sorted({*usual} if own is None else {*usual, own})}


def words_row(ui: Ui, id: str, label: str, words: str, rect: Rect) -> bool:
    """Shows a piece of text. Returns whether the player wants to change it."""
    focused, chosen = ui.control(id, rect)
    skin.well(ui.canvas, rect, 12)
    if focused:
        ui.ring(rect, 12)
    y, room = rect.centre[1], rect.width - _LABEL - 48
    ui.canvas.text(label, rect.x + 16, y, 17, WHITE if focused else MUTED, align=0, room=_LABEL - 24)
    ui.canvas.text(shortened(words, 17, room), rect.x + _LABEL, y, 17, align=0)
    ui.canvas.sprite("ui/pencil", rect.right - 22, y, scale=0.65, tint=GOLD if focused else MUTED)
    return chosen


class Form:
    """Rows down an area, each of which changes a key of one table."""

    def __init__(self, desk: Desk, table: Place, area: Rect) -> None:
        self._desk, self._table, self._area, self._rows = desk, table, area, 0

    def row(self) -> Rect:
        self._rows += 1
        return self._area._replace(y=self._area.y + PITCH * (self._rows - 1), height=PITCH - 5)

    @property
    def rest(self) -> Rect:
        used = PITCH * self._rows
        return self._area._replace(y=self._area.y + used, height=self._area.height - used)

    def change(self, **values: object) -> None:
        self._desk.draft.change(self._table, **values)

    def pick(self, id: str, label: str, options: Mapping[T, str], value: T) -> T:
        """For the caller to act on. A value that only a file offers is shown as it is written."""
        options = options if value in options else {**options, value: str(value)}
        return value_widgets.chooser(self._desk.ui, id, label, options, value, self.row())

    def choose(self, key: str, label: str, options: Mapping[T, str], value: T) -> None:
        if (chosen := self.pick(key, label, options, value)) != value:
            self.change(**{key: chosen})

    def switch(self, key: str, label: str, is_on: bool) -> None:
        if value_widgets.switch(self._desk.ui, key, label, is_on, self.row()) != is_on:
            self.change(**{key: not is_on})

    def words(self, key: str, label: str, words: str, longest: int, *, is_needed: bool = False) -> None:
        def accept(typed: str) -> None:
            if typed != words and (typed.strip() or not is_needed):
                self.change(**{key: typed.strip() or None})

        words = " ".join(words.split())
        if words_row(self._desk.ui, key, label, words, self.row()):
            self._desk.modal.ask_for_name(label, words, tr("Done"), accept, longest)


class Picklist:
    """Numbered cards down the left of a tab, of which one is chosen, and buttons under them."""

    def __init__(self, ui: Ui, id: str) -> None:
        self._ui, self._id, self._pager = ui, id, Pager(ui, _LISTED)
        self.chosen = 0

    def select(self, index: int) -> None:
        self.chosen = index
        self._pager.show(index)

    def draw(self, captions: Sequence[str], area: Rect) -> Rect:
        """Returns the rest of the area."""
        ui = self._ui
        for row, index in enumerate(self._pager.turn(range(len(captions)))):
            card = Rect(area.x, area.y + PITCH * row, _LIST_WIDTH, PITCH - 4)
            colour = skin.BLUE if index == self.chosen else mixed(skin.SLATE, INK, 0.2)
            if ui.card(f"{self._id}_{index + 1}", card, colour)[1]:
                self.chosen = index
            y = card.centre[1] - skin.LIP / 2
            ui.canvas.text(str(index + 1), card.x + 22, y, 17, GOLD, outline=2)
            ui.canvas.text(captions[index], card.x + 44, y, 16, align=0, room=card.width - 54)
        self._pager.draw(Rect(area.x, area.y + PITCH * _LISTED, _LIST_WIDTH, PITCH - 5))
        return area._replace(x=area.x + _LIST_WIDTH + 14, width=area.width - _LIST_WIDTH - 14)

    def buttons(
        self,
        area: Rect,
        count: int,
        add: Action | None,
        remove: Action | None,
        swap: Callable[[int, int], object] | None = None,
    ) -> None:
        """Draw them before the list, whose length would move their focus. An idle one is dimmed."""

        def move(way: int) -> Action | None:
            if swap and 0 <= self.chosen + way < count:
                return partial(self._move, swap, way)
            return None

        ui, width = self._ui, (_LIST_WIDTH + 6) / 4
        self.chosen = min(self.chosen, max(count - 1, 0))
        buttons = [
            ("add", tr("Add"), "ui/plus", 0, skin.GREEN, add),
            ("remove", tr("Remove"), "ui/cross", 0, skin.CORAL, remove),
            ("earlier", tr("Earlier"), "ui/chevron", -90, skin.VIOLET, move(-1)),
            ("later", tr("Later"), "ui/chevron", 90, skin.VIOLET, move(1)),
        ]
        for index, (id, tip, sprite, angle, colour, action) in enumerate(buttons[: 4 if swap else 2]):
            rect = Rect(area.x + width * index, area.bottom - 42, width - 6, 42)
            focused, chosen = ui.card(id, rect, colour if action else mixed(skin.SLATE, INK, 0.3))
            x, y = rect.centre
            ui.canvas.sprite(
                sprite, x, y - 2, scale=0.8, angle=angle, tint=faded(WHITE, 1 if action else 0.3)
            )
            if focused:
                ui.tooltip(tip, x, rect.y - 20)
            if chosen and action:
                ui.attempt(action)

    def _move(self, swap: Callable[[int, int], object], way: int) -> None:
        swap(self.chosen, self.chosen + way)
        self.select(self.chosen + way)
