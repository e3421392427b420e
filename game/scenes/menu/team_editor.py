"""The team editor: names, colour and hat."""

import math
import random
import unicodedata
from collections.abc import Callable
from functools import partial

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr, translatable
from game.play.roster import Outfit, Roster
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.scenes.screen import App
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Choice
from game.view.cast import hats
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, INK, MUTED, WHITE, faded, mixed, tint
from game.view.world.portrait import draw_portrait

_LONGEST_NAME = 20
_ROLES = (translatable("Yours in a quick match"), translatable("The bot's in a quick match"))


class TeamEditor:
    def __init__(self, app: App) -> None:
        self._app, self._roster = app, Roster(app.ui.warn)
        self._index = 0
        self._modal = Modal(app.ui)

    def draw(self) -> bool:
        ui = self._app.ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        panel = ui.panel(960, 560, tr("Teams"))
        self._tabs(Rect(panel.x + 24, panel.y + 56, 912, 84))
        self._stage(Rect(panel.x + 26, panel.y + 152, 250, 320))
        self._colours(panel.x + 294, panel.y + 152)
        self._hats(Rect(panel.x + 291, panel.y + 226, 376, 248))
        self._worms(panel.x + 682, panel.y + 152)
        foot = panel.bottom - 76
        stays = not ui.button("back", tr("Back"), Rect(panel.x + 26, foot, 250, 50))
        if ui.button(
            "restore_this_team",
            tr("Restore this team"),
            Rect(panel.x + 294, foot, 370, 50),
            17,
            colour=skin.SLATE,
        ):
            self._modal.ask(
                tr("Restore {name}?", name=self._outfit.name),
                [Choice("keep_it", tr("Keep it")), Choice("restore_it", tr("Restore it"), self._restore)],
            )
        if ui.button(
            "any_hat", tr("Any hat"), Rect(panel.x + 682, foot, 252, 50), 17, icon="ui/dice", colour=skin.BLUE
        ):
            self._set(hat=random.choice([hat for hat in hats() if hat != self._outfit.hat]))
        return stays

    @property
    def _outfit(self) -> Outfit:
        return self._roster.outfit(self._index + 1)

    def _set(self, **fields: object) -> None:
        self._roster.change(self._index + 1, lambda outfit: structs.replace(outfit, **fields))

    def _tabs(self, row: Rect) -> None:
        ui, width = self._app.ui, row.width / MOST_TEAMS
        self._index = (self._index + ui.input.take_page_turn()) % MOST_TEAMS
        for index in range(MOST_TEAMS):
            outfit, tab = self._roster[index], Rect(row.x + width * index + 2, row.y, width - 4, row.height)
            colour, is_shown, x = tint(outfit.colour), index == self._index, tab.centre[0]
            if ui.card(f"team_{index + 1}", tab, mixed(colour, skin.SLATE, 0.35) if is_shown else skin.SLATE)[
                1
            ]:
                self._index = index
            draw_portrait(ui.canvas, x, tab.y + 57, colour, outfit.hat, ui.clock + index * 0.7, 1)
            ui.canvas.text(
                outfit.name,
                x,
                tab.y + 67,
                14,
                WHITE if is_shown else MUTED,
                outline=2 * is_shown,
                room=tab.width - 14,
            )

    def _stage(self, rect: Rect) -> None:
        ui, outfit, x = self._app.ui, self._outfit, rect.centre[0]
        colour = tint(outfit.colour)
        skin.well(ui.canvas, rect)
        skin.rays(ui.canvas, x, rect.y + 126, 116, ui.clock, faded(colour, 0.55))
        ui.canvas.box(Rect.around(x, rect.y + 224, 130, 18), faded(INK, 0.6), 9)
        draw_portrait(ui.canvas, x, rect.y + 224, colour, outfit.hat, ui.clock, 4)
        if self._index < len(_ROLES):
            ui.canvas.text(tr(_ROLES[self._index]), x, rect.y + 247, 14, MUTED, room=rect.width - 12)
        if ui.button(
            "team_name", outfit.name, Rect(rect.x + 10, rect.bottom - 58, 230, 48), icon="ui/pencil"
        ):
            self._rename(tr("The team's name"), outfit.name, lambda name: self._set(name=name))

    def _colours(self, left: float, top: float) -> None:
        ui = self._app.ui
        ui.canvas.text(tr("Colour and hat"), left + 2, top + 8, 15, MUTED, align=0)
        for index, stock in enumerate(self._roster.stock):
            swatch = Rect(left + 47 * index, top + 24, 42, 42)
            if ui.card(f"colour_{index + 1}", swatch, tint(stock.colour))[1]:
                self._set(colour=stock.colour)
            if stock.colour == self._outfit.colour:
                ui.canvas.sprite("ui/tick", swatch.centre[0], swatch.centre[1] - 2, tint=INK)

    def _hats(self, area: Rect) -> None:
        ui, outfit, choices = self._app.ui, self._outfit, ("", *hats())
        columns = max(math.ceil(math.sqrt(len(choices) * 5 / 3)), 5)
        width, height = area.width / columns, area.height / -(-len(choices) // columns)
        for index, hat in enumerate(choices):
            cell = Rect(area.x + index % columns * width, area.y + index // columns * height, width, height)
            focused, chosen = ui.card(
                f"hat_{hat}", cell.grown(-3), skin.BLUE if hat == outfit.hat else skin.SLATE
            )
            x, y, scale = cell.centre[0], cell.bottom - 12, min(height, 76) / 62
            draw_portrait(ui.canvas, x, y, tint(outfit.colour), hat, ui.clock * focused, scale)
            if chosen:
                self._set(hat=hat)

    def _worms(self, left: float, top: float) -> None:
        ui = self._app.ui
        ui.canvas.text(tr("Worms"), left + 2, top + 8, 15, MUTED, align=0)
        for index, name in enumerate(self._outfit.worms):
            row = Rect(left, top + 24 + 37.3 * index, 252, 35)
            focused, chosen = ui.card(f"worm_{index + 1}", row)
            y = row.centre[1] - skin.LIP / 2
            ui.canvas.text(str(index + 1), row.x + 20, y, 14, MUTED)
            ui.canvas.text(name, row.x + 38, y, 17, align=0, room=176)
            ui.canvas.sprite("ui/pencil", row.right - 20, y, scale=0.65, tint=GOLD if focused else MUTED)
            if chosen:
                self._rename(
                    tr("Worm {number} of {count}", number=index + 1, count=MOST_WORMS),
                    name,
                    partial(self._name_worm, index),
                )

    def _name_worm(self, index: int, name: str) -> None:
        self._roster.change(
            self._index + 1,
            lambda outfit: structs.replace(
                outfit, worms=(*outfit.worms[:index], name, *outfit.worms[index + 1 :])
            ),
        )

    def _rename(self, title: str, name: str, keep: Callable[[str], None]) -> None:
        def accept(typed: str) -> None:
            if not typed.strip():
                raise GameError(tr("A name needs at least one letter."))
            keep(unicodedata.normalize("NFC", typed.strip()))

        self._modal.ask_for_name(title, name, tr("Rename"), accept, _LONGEST_NAME)

    def _restore(self) -> None:
        self._roster.change(self._index + 1, lambda _: self._roster.stock[self._index])
