"""Every weapon with its ammunition, its delay and its crate odds, and a card on which to change them."""

from functools import partial

from game.engine.language import tr
from game.scenes.scheme_editor.draft import Draft
from game.scenes.scheme_editor.places import Place
from game.scenes.scheme_editor.rule_rows import explain, offer_to_restore, rule_row, take_restore
from game.scenes.scheme_editor.rules import WEAPON_RULES, Rule
from game.ui import skin
from game.ui.pager import Pager
from game.ui.widgets import Action, Ui
from game.view.gl.canvas import Rect
from game.view.hud.hud_view import weapon_icon
from game.view.palette import BREEZE, GOLD, GOOD, INK, WHITE, faded, mixed

_COLUMNS, _ROWS = 8, 5
_WAYS_OUT = ("skip", "surrender")  # which a team with nothing else still needs
_CELL = (68, 63)
_COLOURS = (WHITE, BREEZE, GOOD)  # of the figures in a cell, and of the rows that change them
_PLAIN, _CHANGED = mixed(skin.SLATE, INK, 0.2), mixed(skin.ORANGE, INK, 0.5)


def _places(key: str) -> list[Place]:
    return [("weapons", key, rule.key) for rule in WEAPON_RULES]


class WeaponGrid:
    def __init__(self, ui: Ui, draft: Draft) -> None:
        self._ui, self._draft, self._weapons = ui, draft, draft.base.arsenal
        self._pager = Pager(ui, _COLUMNS * _ROWS)
        self._chosen = next(iter(self._weapons))
        self._focused = ""  # the cell that had the focus in the last frame

    @property
    def is_changed(self) -> bool:
        return any(place[0] == "weapons" for place in self._draft.changes)

    def draw(self, area: Rect) -> None:
        """The cells come last, so that turning to a shorter page moves no other control's focus."""
        ui, keys, width = self._ui, list(self._weapons), _COLUMNS * _CELL[0] - 3
        self._pager.turn(keys)
        # The grid lies under its tab, so that Down from there leads to a weapon.
        row = Rect(area.right - width, area.bottom - 40, width, 40)
        self._pager.draw(row._replace(x=row.right - 160, width=160))
        shown = self._pager.shown(keys)
        if self._chosen not in shown:
            self._chosen = shown[0]
        for_all: tuple[tuple[str, str, Action], ...] = (
            ("no_ammo", tr("No ammunition"), partial(self._set_all_to_none, "ammo")),
            ("stock_all", tr("Stock them all"), self._stock_all),
            ("no_crate", tr("None in crates"), partial(self._set_all_to_none, "crate")),
        )
        for index, (key, label, change) in enumerate(for_all):
            if ui.button(key, label, Rect(row.x + 127 * index, row.y, 123, 40), 14, colour=skin.SLATE):
                change()
        is_on_the_card = self._card(area._replace(width=area.width - width - 10))
        was_focused, self._focused = self._focused, ""
        for index, key in enumerate(shown):
            down, across = divmod(index, _COLUMNS)
            rect = Rect(row.x + _CELL[0] * across, area.y + _CELL[1] * down, _CELL[0] - 3, _CELL[1] - 3)
            self._cell(key, rect, has_just_come=key != was_focused)
        if is_on_the_card and ui.input.take("ESCAPE"):
            ui.focus_on(f"weapon_{self._chosen}")

    def _set_all_to_none(self, rule: str) -> None:
        for key in self._weapons:
            if key not in _WAYS_OUT:
                self._draft.set(("weapons", key, rule), 0)

    def _stock_all(self) -> None:
        for key in self._weapons:
            if key not in _WAYS_OUT and not self._draft.value(place := ("weapons", key, "ammo")):
                self._draft.set(place, 1)

    def _cell(self, key: str, rect: Rect, *, has_just_come: bool) -> None:
        ui, draft, weapon, places = self._ui, self._draft, self._weapons[key], _places(key)
        is_changed = any(place in draft.changes for place in places)
        focused, chosen = ui.card(f"weapon_{key}", rect, _CHANGED if is_changed else _PLAIN)
        if focused:
            self._focused = key
            # The mouse crosses other cells on its way to the card, so it chooses only with a click.
            if chosen or (has_just_come and not any(ui.input.pointer_motion)):
                self._chosen = key
            if key != self._chosen:
                ui.tooltip(tr(weapon.name), rect.centre[0], rect.y - 16)
            if take_restore(ui):
                for place in _places(self._chosen):
                    draft.restore(place)
            if chosen:
                ui.focus_on(WEAPON_RULES[0].key)
        elif key == self._chosen:
            ui.canvas.box(rect.grown(1), WHITE, 15, line=2.5)
        ammo, _, crate = values = [draft.value(place) for place in places]
        x, y = rect.x + 23, rect.centre[1] - skin.LIP / 2
        ink = WHITE if ammo or crate else faded(WHITE, 0.3)
        ui.canvas.sprite(weapon_icon(weapon.look or key), x, y, scale=0.68, tint=ink)
        for line, (value, colour) in enumerate(zip(values, _COLOURS, strict=True)):
            at = rect.right - 15, y + 15 * (line - 1)
            ink = GOLD if places[line] in draft.changes else colour if value else faded(colour, 0.35)
            if value == "unlimited":
                ui.canvas.sprite("ui/infinity", *at, scale=0.6, tint=ink)
            else:
                ui.canvas.text(str(value), *at, 13, ink)

    def _card(self, card: Rect) -> bool:
        """Returns whether one of its rows has the focus."""
        ui, key, inside = self._ui, self._chosen, card.grown(-16)
        weapon, places = self._weapons[key], _places(key)
        skin.well(ui.canvas, card._replace(height=124))
        ui.canvas.sprite(weapon_icon(weapon.look or key), inside.x + 22, inside.y + 16, scale=0.8)
        ui.canvas.text(tr(weapon.name), inside.x + 54, inside.y + 16, 22, align=0, room=inside.width - 54)
        explain(ui.canvas, tr(weapon.help), inside._replace(y=inside.y + 41, height=63), 15)
        noted: Rule | None = None
        for index, (rule, place, colour) in enumerate(zip(WEAPON_RULES, places, _COLOURS, strict=True)):
            row = Rect(card.x, card.y + 130 + 45 * index, card.width, 40)
            if rule_row(ui, self._draft, rule, place, row, colour):
                noted = rule
        words = tr(noted.help) if noted else tr("These are the three numbers beside each weapon.")
        explain(ui.canvas, words, inside._replace(y=card.y + 268, height=63), 15)
        if any(
            place in self._draft.changes for place in ([("weapons", key, noted.key)] if noted else places)
        ):
            offer_to_restore(ui, tr("Restore"), inside._replace(y=card.bottom - 26, height=24))
        return noted is not None
