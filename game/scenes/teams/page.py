"""The Teams page: which team is shown, and what is done to a whole team."""

import random
import unicodedata
from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr, tr_name, translatable
from game.play.history.achievements import cabinet_store
from game.play.history.records import records_store
from game.play.looks import Kind, title_of_look
from game.play.roster import Outfit, Roster
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.scenes.screen import App
from game.scenes.teams.achievements_page import AchievementsPage
from game.scenes.teams.hat_picker import HatPicker
from game.scenes.teams.look_grid import draw_look_grid
from game.scenes.teams.record_sheet import draw_record
from game.scenes.teams.stage import Stage
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Choice
from game.view.cast import hats
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, INK, MUTED, WHITE, mixed, tint
from game.view.world.portrait import draw_portrait

_LONGEST_NAME = 20
_IN_A_ROW = 8  # teams
_SECTIONS = {
    "worms": translatable("Worms"),
    "flag": translatable("Flag"),
    "grave": translatable("Grave"),
    "dance": translatable("Dance"),
    "voice": translatable("Voice"),
    "record": translatable("History"),
}
_KINDS: dict[str, Kind] = {"flag": "flag", "grave": "grave", "dance": "dance", "voice": "voice"}


class TeamsPage:
    def __init__(self, app: App) -> None:
        self._ui, self._roster, self._modal = app.ui, Roster(app.ui.warn), Modal(app.ui)
        self._store = records_store(app.ui.warn)
        self._records, self._cabinet = self._store.load(), cabinet_store(app.ui.warn).load()
        self._number, self._section, self._worm = self._roster.own, "worms", 0
        self._first = 0  # the place of the leftmost team in the row
        self._stage = Stage(app.ui, app.speaker)

    def draw(self) -> bool:
        ui = self._ui
        if self._modal.is_open:
            self._modal.draw()
            return True
        panel = ui.panel(960, 560, tr("Teams"))
        self._teams(Rect(panel.x + 24, panel.y + 52, 912, 78))
        self._show(Rect(panel.x + 26, panel.y + 138, 270, 338))
        tabs = {f"show_{key}": tr(name) for key, name in _SECTIONS.items()}
        shown = ui.tabs(
            tabs, list(_SECTIONS).index(self._section), Rect(panel.x + 303, panel.y + 138, 634, 40)
        )
        self._section, body = list(_SECTIONS)[shown], Rect(panel.x + 306, panel.y + 186, 628, 290)
        stays = self._footer(panel.x + 26, panel.bottom - 74)  # before the body, whose controls come and go
        if self._section == "worms":
            self._colours(body._replace(height=42))
            self._worms(Rect(body.x - 3, body.y + 48, body.width + 6, body.height - 45))
        elif self._section == "record":
            draw_record(ui.canvas, self._records.of(self._number), self._roster, body)
        elif look := draw_look_grid(ui, self._outfit, _KINDS[self._section], body):
            self._set(**{self._section: look})
            self._stage.perform(self._outfit, aloud=self._section == "voice")
        return stays

    @property
    def _outfit(self) -> Outfit:
        return self._roster.outfit(self._number)

    def _set(self, **fields: object) -> None:
        self._roster.change(self._number, lambda outfit: structs.replace(outfit, **fields))

    def _teams(self, row: Rect) -> None:
        """The row always has as many controls, so that scrolling it leaves the focus where it is."""
        ui, numbers = self._ui, self._roster.numbers
        place = (numbers.index(self._number) + ui.input.take_page_turn() - ui.input.notches) % len(numbers)
        last, arrow = len(numbers) - _IN_A_ROW, 36 * (len(numbers) > _IN_A_ROW)
        self._number, self._first = numbers[place], min(max(self._first, place + 1 - _IN_A_ROW), place, last)
        width = (row.width - 2 * arrow) / (_IN_A_ROW + 1)
        for column, number in enumerate(numbers[self._first :][:_IN_A_ROW]):
            self._team(number, Rect(row.x + arrow + width * column + 2, row.y, width - 4, row.height))
        card = Rect(row.right - width + 2, row.y, width - 4, row.height)
        is_wanted = ui.card("new_team", card, skin.GREEN)[1]
        ui.canvas.sprite("ui/plus", card.centre[0], card.y + 28, scale=1.2)
        ui.canvas.text(tr("New team"), card.centre[0], card.y + 61, 14, outline=2, room=card.width - 12)
        if is_wanted:
            self._ask_for_team_name(self._spare_name(), tr("Create"), self._add, None)
        arrows = (("earlier_teams", row.x + 2, -1), ("later_teams", card.x - arrow, 1))
        for id, x, way in arrows if arrow else ():
            rect = Rect(x, row.y, arrow - 4, row.height)
            if ui.card(id, rect, skin.VIOLET)[1]:
                self._first = min(max(self._first + way * _IN_A_ROW, 0), last)
                self._number = numbers[self._first + (_IN_A_ROW - 1) * (way > 0)]
            ui.canvas.sprite("ui/chevron", rect.centre[0], rect.centre[1] - 2, scale=0.7, facing=way)

    def _team(self, number: int, card: Rect) -> None:
        ui, outfit, x = self._ui, self._roster.outfit(number), card.centre[0]
        colour, is_shown = tint(outfit.colour), number == self._number
        if ui.card(f"team_{number}", card, mixed(colour, skin.SLATE, 0.35) if is_shown else skin.SLATE)[1]:
            self._number = number
        draw_portrait(ui.canvas, x, card.y + 52, colour, outfit.hat_of(0), ui.clock + number * 0.7, 0.95)
        ink = WHITE if is_shown else MUTED
        ui.canvas.text(
            tr_name(outfit.name), x, card.y + 62, 14, ink, outline=2 * is_shown, room=card.width - 14
        )
        if number == self._roster.own:
            ui.canvas.disc(card.x + 17, card.y + 17, 11, INK)
            ui.canvas.sprite("ui/star", card.x + 17, card.y + 16, scale=0.42, tint=GOLD)

    def _show(self, rect: Rect) -> None:
        ui, outfit, roles = self._ui, self._outfit, self._roster.order[:2]
        skin.well(ui.canvas, rect)
        worm = self._worm if self._section == "worms" else 0
        self._stage.draw(outfit, worm, rect._replace(height=256), is_dancing=self._section == "dance")
        if self._number in roles:
            role = tr("Your team") if self._number == roles[0] else tr("The bot's in a quick match")
            ui.canvas.text(role, rect.centre[0], rect.y + 269, 14, MUTED, room=rect.width - 12)
        name = Rect(rect.x + 8, rect.bottom - 54, rect.width - 16, 48)
        if ui.button("team_name", tr_name(outfit.name), name, icon="ui/pencil"):
            self._ask_for_team_name(
                outfit.name, tr("Rename"), lambda name: self._set(name=name), self._number
            )

    def _footer(self, left: float, top: float) -> bool:
        ui, name = self._ui, tr_name(self._outfit.name)
        stays = not ui.button("back", tr("Back"), Rect(left, top, 130, 50))
        if ui.button(
            "taunt", tr("Taunt"), Rect(left + 138, top, 132, 50), 17, icon="ui/speaker", colour=skin.BLUE
        ):
            self._stage.perform(self._outfit, aloud=True)
        is_own, middle = self._number == self._roster.own, Rect(left + 492, top, 204, 50)
        label, icon = (tr("Your team"), "ui/tick") if is_own else (tr("Play as this team"), "")
        own = middle._replace(x=left + 280)
        if ui.button("play_as", label, own, 17, icon=icon, colour=skin.SLATE if is_own else skin.GREEN):
            self._roster.play_as(self._number)
            ui.notify(tr("You play as {name} in quick matches, in single player and online.", name=name))
        keep = Choice("keep_it", tr("Keep it"))
        if self._number > MOST_TEAMS:
            if ui.button("delete_this_team", tr("Delete this team"), middle, 17, colour=skin.CORAL):
                delete = Choice("delete_it", tr("Delete it"), self._delete)
                self._modal.ask(tr("Delete {name}, and its history?", name=name), [keep, delete])
        elif ui.button("restore_this_team", tr("Restore this team"), middle, 17, colour=skin.SLATE):
            restore = Choice("restore_it", tr("Restore it"), self._restore)
            self._modal.ask(tr("Restore {name}?", name=name), [keep, restore])
        last = middle._replace(x=left + 704)
        if ui.button("achievements", tr("Achievements"), last, 17, icon="ui/trophy", colour=skin.ORANGE):
            page = AchievementsPage(ui, self._cabinet, tint(self._outfit.colour), self._modal.close)
            self._modal.open(page.draw)
        return stays

    def _colours(self, row: Rect) -> None:
        ui = self._ui
        for index, stock in enumerate(self._roster.stock):
            swatch = Rect(row.x + 48 * index, row.y, row.height, row.height)
            if ui.card(f"colour_{index + 1}", swatch, tint(stock.colour))[1]:
                self._set(colour=stock.colour)
            if stock.colour == self._outfit.colour:
                ui.canvas.sprite("ui/tick", swatch.centre[0], swatch.centre[1] - 2, tint=INK)
        shuffle = Rect(row.right - 232, row.y, 232, row.height)
        if ui.button("any_hat", tr("Any hats"), shuffle, 17, icon="ui/dice", colour=skin.BLUE):
            others = [hat for hat in self._free_hats if hat != self._outfit.hat]
            self._wear(random.sample(others, MOST_WORMS))

    @property
    def _free_hats(self) -> list[str]:
        locked = self._cabinet.locked_hats
        return [hat for hat in hats() if hat not in locked]

    def _wear(self, worn: list[str]) -> None:
        self._roster.change(self._number, lambda outfit: outfit.in_hats(worn))

    def _worms(self, area: Rect) -> None:
        ui, outfit, width, height = self._ui, self._outfit, area.width / 4, area.height / 2
        for index, name in enumerate(outfit.worms):
            cell = Rect(area.x + index % 4 * width, area.y + index // 4 * height, width, height).grown(-3)
            top, label = (
                cell._replace(height=cell.height - 35),
                Rect(cell.x, cell.bottom - 34, cell.width, 34),
            )
            is_on_hat, wants_hat = ui.card(f"hat_of_{index + 1}", top)
            colour, hat = tint(outfit.colour), outfit.hat_of(index)
            draw_portrait(ui.canvas, top.x + 38, top.bottom - 9, colour, hat, ui.clock + index * 0.9, 1.4)
            lines, size = paragraph(title_of_look("hat", hat), 13, top.width - 78, 3)
            for row, line in enumerate(lines):
                y = top.centre[1] + 17 * (row - len(lines) / 2) + 7
                ui.canvas.text(line, top.right - 46, y, size, GOLD if is_on_hat else MUTED)
            is_on_name, wants_name = ui.card(f"worm_{index + 1}", label, mixed(skin.SLATE, INK, 0.2))
            y = label.centre[1] - skin.LIP / 2
            ui.canvas.text(str(index + 1), label.x + 15, y, 13, MUTED)
            ui.canvas.text(tr_name(name), label.x + 27, y, 16, align=0, room=label.width - 54)
            ui.canvas.sprite("ui/pencil", label.right - 16, y, scale=0.55, tint=GOLD if is_on_name else MUTED)
            if is_on_hat or is_on_name:
                self._worm = index
            if wants_hat:
                locked = self._cabinet.locked_hats
                self._modal.open(HatPicker(ui, outfit, index, locked, self._wear, self._modal.close).draw)
            if wants_name:
                title = tr("Worm {number} of {count}", number=index + 1, count=MOST_WORMS)
                self._ask_for_name(title, name, tr("Rename"), partial(self._name_worm, index))

    def _name_worm(self, index: int, name: str) -> None:
        self._roster.change(
            self._number,
            lambda outfit: structs.replace(
                outfit, worms=(*outfit.worms[:index], name, *outfit.worms[index + 1 :])
            ),
        )

    def _ask_for_name(self, title: str, name: str, verb: str, keep: Callable[[str], None]) -> None:
        def accept(typed: str) -> None:
            if not typed.strip():
                raise GameError(tr("A name needs at least one letter."))
            is_unchanged = typed == tr_name(
                name
            )  # a stock name stays one that each player reads in their own way
            keep(name if is_unchanged else unicodedata.normalize("NFC", typed.strip()))

        self._modal.ask_for_name(title, tr_name(name), verb, accept, _LONGEST_NAME)

    def _ask_for_team_name(
        self, name: str, verb: str, keep: Callable[[str], None], number: int | None
    ) -> None:
        def accept(typed: str) -> None:
            if typed != name and tr_name(typed) in self._names(but=number):
                raise GameError(tr("Another team has that name."))
            keep(typed)

        self._ask_for_name(tr("The team's name"), name, verb, accept)

    def _names(self, but: int | None = None) -> set[str]:
        return {tr_name(self._roster.outfit(number).name) for number in self._roster.numbers if number != but}

    def _spare_name(self) -> str:
        taken = self._names()
        return next(
            name for n in count(len(taken) + 1) if (name := tr("Team {number}", number=n)) not in taken
        )

    def _add(self, name: str) -> None:
        self._number = self._roster.add(name, self._free_hats, after=self._records.highest_number)
        self._section = "worms"

    def _delete(self) -> None:
        number, numbers = self._number, self._roster.numbers
        self._number = numbers[numbers.index(number) - 1]
        self._roster.delete(number)
        self._records = self._store.update(lambda old: old.without(number))

    def _restore(self) -> None:
        self._roster.change(self._number, lambda _: self._roster.stock[self._number - 1])
