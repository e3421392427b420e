"""The page on which a mission's team is given its weapons."""

from game.engine.language import tr
from game.rules import load_scheme
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.scheme_files import amended
from game.scenes.editor.mission.form import Desk, figures
from game.storage.names import as_spelt
from game.ui import skin, value_widgets
from game.ui.pager import Pager
from game.view.gl.canvas import Rect
from game.view.hud.hud_view import weapon_icon
from game.view.palette import GOLD, INK, MUTED, WHITE, faded, mixed

_COLUMNS, _ROWS = 14, 6
_CELL = (65, 57)
_AMOUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)
_HELD, _LACKED = mixed(skin.BLUE, INK, 0.15), mixed(skin.SLATE, INK, 0.35)
Amount = int | str | None


class StockPage:
    def __init__(self, desk: Desk, team: int) -> None:
        self._desk, self._team, mission = desk, team, desk.draft.mission
        scheme = amended(load_scheme(mission.scheme or DEFAULT_SCHEME), mission.rules, mission.name)
        self._weapons = {key: weapon for key, weapon in scheme.arsenal.items() if not weapon.is_pass}
        self._pager, self._chosen = Pager(desk.ui, _COLUMNS * _ROWS), next(iter(self._weapons), "")

    @property
    def _own(self) -> dict[str, Amount] | None:
        stock = self._desk.draft.mission.teams[self._team].weapons
        return None if stock is None else dict(stock)

    def _amount(self, key: str) -> Amount:
        if (own := self._own) is None:
            return self._weapons[key].ammo or None
        return own.get(as_spelt(key, own))

    def _set(self, key: str, amount: Amount) -> None:
        """The first change to the scheme's stock starts from all of it."""
        draft, table = self._desk.draft, ("teams", self._team)
        if (own := self._own) is None:
            stock = {other: self._amount(other) for other in self._weapons} | {key: amount}
            draft.change(table, weapons={other: n for other, n in stock.items() if n is not None})
        else:
            draft.change((*table, "weapons"), **{as_spelt(key, own): amount})

    def draw(self) -> None:
        ui, draft, table = self._desk.ui, self._desk.draft, ("teams", self._team)
        panel = ui.panel(960, 560, tr("Weapons of team {team}", team=self._team + 1), skin.BLUE)
        left, foot = panel.x + 26, panel.bottom - 72
        if ui.button("done", tr("Done"), Rect(panel.right - 226, foot, 200, 48), colour=skin.GREEN):
            self._desk.modal.close()
        if ui.button("nothing", tr("Take all away"), Rect(left, foot, 220, 48), 18, colour=skin.SLATE):
            draft.change(table, weapons={})
        colour = skin.BLUE if self._own is None else skin.SLATE
        if ui.button("usual", tr("As the scheme"), Rect(left + 230, foot, 220, 48), 18, colour=colour):
            draft.change(table, weapons=None)
        shown = self._pager.turn(list(self._weapons))
        self._pager.draw(Rect(left + 470, foot + 4, 220, 40))
        if self._chosen:
            self._amount_row(Rect(left, foot - 52, 450, 40))
        for index, key in enumerate(shown):
            down, across = divmod(index, _COLUMNS)
            x, y = left + _CELL[0] * across, panel.y + 72 + _CELL[1] * down
            self._cell(key, Rect(x, y, _CELL[0] - 3, _CELL[1] - 3))

    def _amount_row(self, row: Rect) -> None:
        ui, amount = self._desk.ui, self._amount(self._chosen)
        amounts: dict[Amount, str] = {None: tr("None"), 0: tr("Only from crates")}
        amounts.update(figures(_AMOUNTS, amount if isinstance(amount, int) and amount else None).items())
        amounts["unlimited"] = tr("Unlimited")
        name = tr(self._weapons[self._chosen].name)
        if (wanted := value_widgets.chooser(ui, "amount", name, amounts, amount, row, WHITE)) != amount:
            self._set(self._chosen, wanted)
        words = tr("Click a weapon to give it, and again to take it away.")
        ui.canvas.text(words, row.right + 20, row.centre[1], 15, MUTED, align=0, room=436)

    def _cell(self, key: str, rect: Rect) -> None:
        ui, weapon, amount = self._desk.ui, self._weapons[key], self._amount(key)
        focused, chosen = ui.card(f"weapon_{key}", rect, _LACKED if amount is None else _HELD)
        if focused:
            ui.tooltip(tr(weapon.name), rect.centre[0], rect.y - 16)
        elif key == self._chosen:
            ui.canvas.box(rect.grown(1), WHITE, 15, line=2.5)
        ink, corner = faded(WHITE, 0.6 if amount is None else 1), (rect.right - 14, rect.bottom - 16)
        ui.canvas.sprite(weapon_icon(weapon.look or key), rect.x + 27, rect.y + 24, scale=0.7, tint=ink)
        if amount == "unlimited":
            ui.canvas.sprite("ui/infinity", *corner, scale=0.6, tint=GOLD)
        elif amount is not None:
            ui.canvas.text(str(amount), *corner, 15, GOLD, outline=2)
        if chosen and (amount is None or key == self._chosen):
            self._set(key, (weapon.ammo or 1) if amount is None else None)
        if chosen:
            self._chosen = key
