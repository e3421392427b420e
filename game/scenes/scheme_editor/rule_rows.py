"""Rows of rules that stand out once they are changed, and the note that explains one."""

from game.engine.language import tr
from game.input.bindings import caption
from game.scenes.scheme_editor.draft import Draft
from game.scenes.scheme_editor.places import Place, Value
from game.scenes.scheme_editor.rules import Rule
from game.ui import skin, value_widgets
from game.ui.widgets import Ui
from game.view.gl.canvas import Canvas, Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, MUTED, Tint

_UNDO = 36  # the width kept for that button, beside a row
_LEADING = 21


def rule_row(ui: Ui, draft: Draft, rule: Rule, place: Place, rect: Rect, colour: Tint = MUTED) -> bool:
    """Returns whether it has the focus."""
    row, is_changed = rect._replace(width=rect.width - _UNDO), place in draft.changes
    value, label, colour = draft.value(place), tr(rule.label), GOLD if is_changed else colour
    chosen: Value
    if isinstance(value, bool):
        chosen = value_widgets.switch(ui, rule.key, label, value, row, colour)
    else:
        offered, room = rule.offered(draft.usual(place), value), min(row.width * 0.54, 220)
        chosen = value_widgets.chooser(ui, rule.key, label, offered, value, row, colour, room=room)
    draft.set(place, chosen)
    focused, undo = ui.has_focus(rule.key), Rect.around(row.right + 21, row.centre[1], 30, 30)
    if is_changed and (
        ui.tool(f"restore_{rule.key}", "ui/undo", tr("Restore"), undo, lit=True)
        or (focused and take_restore(ui))
    ):
        draft.restore(place)
    return focused


def take_restore(ui: Ui) -> bool:
    """Many a laptop has no Delete."""
    return ui.input.take("DELETE", "BACKSPACE")


def explain(canvas: Canvas, words: str, area: Rect, size: float = 16) -> None:
    lines, size = paragraph(words, size, area.width, int(area.height / _LEADING))
    for index, line in enumerate(lines):
        canvas.text(line, area.x, area.y + _LEADING * (index + 0.5), size, MUTED, align=0)


def offer_to_restore(ui: Ui, words: str, line: Rect) -> None:
    """The key that does it, and then the words."""
    key, y = caption(("PAD_X",) if ui.input.uses_pad else ("DELETE",)), line.centre[1]
    skin.cap(ui.canvas, key, line.x, y, of_pad=ui.input.uses_pad)
    indent = skin.cap_width(key) + 8
    ui.canvas.text(words, line.x + indent, y, 15, GOLD, align=0, room=line.width - indent)


class RuleList:
    """One tab's rules, and beside them a note on the one that last had the focus."""

    def __init__(self, ui: Ui, draft: Draft, rules: tuple[Rule, ...]) -> None:
        self._ui, self._draft, self._rules, self._noted = ui, draft, rules, rules[0]

    @property
    def is_changed(self) -> bool:
        return any(rule.place in self._draft.changes for rule in self._rules)

    def draw(self, area: Rect) -> None:
        ui, draft, pitch = self._ui, self._draft, (area.height + 5) / 8
        for index, rule in enumerate(self._rules):
            if rule_row(ui, draft, rule, rule.place, Rect(area.x, area.y + pitch * index, 572, pitch - 5)):
                self._noted = rule
        card, rule = Rect(area.x + 582, area.y, area.width - 582, area.height), self._noted
        skin.well(ui.canvas, card)
        inside = card.grown(-18)
        ui.canvas.text(tr(rule.label), inside.x, inside.y + 12, 22, align=0, room=inside.width)
        explain(ui.canvas, tr(rule.help), inside._replace(y=inside.y + 40, height=200))
        if rule.place in draft.changes:
            words = tr("Restore: {value}", value=rule.words(draft.usual(rule.place)))
            offer_to_restore(ui, words, inside._replace(y=inside.bottom - 24, height=24))
