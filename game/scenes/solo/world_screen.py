"""The campaign's screen: the world map, and under it the briefing for the chosen stop."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr
from game.play.missions.campaign import MissionEntry, find_mission
from game.play.missions.file import MissionFile
from game.play.missions.progress import progress_store
from game.play.missions.second_player import has_room_for_two
from game.play.missions.story import story
from game.play.roster import Roster
from game.scenes.match.hints import caps
from game.scenes.screen import App, Screen
from game.scenes.solo import cards
from game.scenes.solo.ending import draw_ending
from game.scenes.solo.screen import start
from game.scenes.solo.squad_page import SquadPage, draw_weapons
from game.scenes.solo.world_view import WorldView
from game.storage import assets
from game.ui import skin
from game.ui.map_preview import MapPreview
from game.ui.modal import Modal
from game.ui.widgets import Choice
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, MUTED, PLATE

_CARD_HEIGHT, _WIDEST_CARD = 200, 1256
_BUTTON_WIDTH, _TERMS_WIDTH, _PICTURE_WIDTH = 176, 350, 220
_BANNER_WIDTH = 360


class WorldScreen(Screen):
    music = "menu"

    def __init__(self, app: App, key: str) -> None:
        """The squad is at this stop, if it is one, and walks on if it has just opened new ground."""
        super().__init__(app)
        assets.set_down()
        self._store = progress_store(app.ui.warn)
        self._progress = progress = self._store.load()
        self._hero = progress.squad.named(Roster(app.ui.warn).hero)
        self._stops, self._open = story().stops, story().open_keys(progress.won)
        frontier = story().frontier(progress.won)
        here = key if key in self._stops else frontier
        self._chosen = frontier if here in progress.won and here in self._stops[frontier].after else here
        self._view = WorldView(app.canvas, progress, self._hero, here, story().act_of(here))
        self._view.walk_to(self._chosen)
        self._missions: dict[str, tuple[MissionEntry, MissionFile] | str] = {}  # or what is wrong with it
        self._modal, self._preview = Modal(app.ui), MapPreview(app.ui)
        if story().is_finished(progress.won) and not progress.has_seen_ending:
            self._show_ending()

    def close(self) -> None:
        self._view.close()

    def _choose(self, key: str) -> None:
        if key != self._chosen:
            self._chosen, self.app.ui.focus = key, 0
            self._view.walk_to(key)
            self.app.ui.sound("click")

    def _turn_to(self, act: int) -> None:
        if 0 <= act < len(story().acts):
            keys = [stop.key for stop in story().acts[act].stops]
            frontier = story().frontier(self._progress.won)
            self._choose(frontier if frontier in keys else keys[0])

    def update(self, seconds: float) -> None:
        """Left and Right follow the road, which leaves Up and Down to the buttons."""
        super().update(seconds)
        controls, keys = self.app.input, list(self._stops)
        if not self._modal.is_open:
            if way := controls.take_way(("LEFT",), ("RIGHT",)):
                self._choose(keys[min(max(keys.index(self._chosen) + way, 0), len(keys) - 1)])
            if way := controls.take_page_turn():
                self._turn_to(story().act_of(self._chosen) + way)
        self._view.update(seconds, story().act_of(self._chosen))

    def draw(self, blend: float) -> None:
        ui, page = self.app.ui, self.app.canvas.page
        width = min(page.width - 20, _WIDEST_CARD)
        card = Rect((page.width - width) / 2, page.height - _CARD_HEIGHT - 8, width, _CARD_HEIGHT)
        self._view.draw(page._replace(height=card.y), self._chosen)
        if self._modal.is_open:
            self._modal.draw()
            return
        self._card(card)
        self._banner(page)
        for stop in self._stops.values():
            place = self._view.rect_of(stop)
            if place.overlaps(page) and ui.spot(f"stop_{stop.key}", place, ""):
                (self._play if stop.key == self._chosen else partial(self._choose, stop.key))()
        if ui.button("back", tr("Back"), Rect(12, 12, 120, 42), 18) or ui.input.take("ESCAPE"):
            self.app.go_home()

    def _banner(self, page: Rect) -> None:
        ui, canvas, act = self.app.ui, self.app.canvas, story().act_of(self._chosen)
        banner = Rect.around(page.centre[0], 32, _BANNER_WIDTH + 88, 44)
        skin.slab(canvas, banner, skin.CORAL)
        title = tr("Act {number}: {name}", number=act + 1, name=tr(story().acts[act].name))
        canvas.text(title, banner.centre[0], 30, 22, outline=3, room=_BANNER_WIDTH - 10)
        for way, id, sprite in ((-1, "previous_act", "-ui/play"), (1, "next_act", "ui/play")):
            place = Rect.around(banner.centre[0] + way * (_BANNER_WIDTH / 2 + 20), 30, 34, 30)
            if 0 <= act + way < len(story().acts) and ui.tool(id, sprite, "", place):
                self._turn_to(act + way)
        earned, total = sum(map(self._progress.stars_of, self._stops)), cards.STARS * len(self._stops)
        canvas.box(plate := Rect(140, 15, 128, 34), PLATE, 17)
        canvas.sprite("ui/star", plate.x + 20, 32, scale=0.55, tint=GOLD)
        canvas.text(tr("{earned} of {stars}", earned=earned, stars=total), plate.x + 76, 32, 16, room=84)
        ui.hints([(caps(("LEFT",), ("RIGHT",)), tr("travel"))])

    def _mission(self) -> tuple[MissionEntry, MissionFile] | str:
        if self._chosen not in self._missions:
            try:
                entry = find_mission(self._chosen)
                self._missions[self._chosen] = entry, entry.read()
            except GameError as error:
                self._missions[self._chosen] = str(error)
        return self._missions[self._chosen]

    def _card(self, card: Rect) -> None:
        ui, found, inside = self.app.ui, self._mission(), card.grown(-20)
        ui.board(card)
        is_open = self._chosen in self._open
        choices = [Choice("play", tr("Play"), self._play, "ui/play" if is_open else "ui/lock")]
        words = inside._replace(width=inside.width - _BUTTON_WIDTH - 16)
        if isinstance(found, str):
            cards.draw_brief(ui.canvas, found, words)
        else:
            self._briefing(*found, words)
            if is_open and has_room_for_two(found[1]):
                choices.append(Choice("two_players", tr("Two players"), partial(self._play, True), "ui/pad"))
        choices.append(Choice("squad", tr("Squad"), self._show_squad, "ui/paw"))
        if story().is_finished(self._progress.won):
            choices.append(Choice("ending", tr("The ending"), self._show_ending, "ui/trophy"))
        step = min((inside.height + 6) / len(choices), 56)
        for index, choice in enumerate(choices):
            place = Rect(inside.right - _BUTTON_WIDTH, inside.y + step * index, _BUTTON_WIDTH, step - 6)
            colour = skin.VIOLET if index else skin.GREEN if is_open else skin.SLATE
            if ui.button(choice.id, choice.label, place, 19, icon=choice.icon, colour=colour):
                choice.action()

    def _briefing(self, entry: MissionEntry, mission: MissionFile, place: Rect) -> None:
        canvas, stop, left = self.app.canvas, self._stops[entry.key], place.x + 4
        if place.width > 3.8 * _PICTURE_WIDTH:
            self._preview.draw(entry, lambda: entry.set_up().map, place._replace(width=_PICTURE_WIDTH))
            left += _PICTURE_WIDTH + 14
        terms = Rect(place.right - _TERMS_WIDTH, place.y, _TERMS_WIDTH, place.height)
        room = terms.x - left - 16
        name = tr("Boss: {name}", name=tr(mission.name)) if stop.boss else tr(mission.name)
        canvas.text(name, left, place.y + 12, 23, GOLD, align=0, room=room)
        brief = tr(mission.brief) if stop.key in self._open else tr("Win an earlier one to open this.")
        cards.draw_brief(canvas, brief, Rect(left, place.y + 32, room, place.height - 26))
        skin.well(canvas, terms)
        terms, stars = terms.grown(-8), self._progress.stars_of(stop.key)
        cards.draw_terms(canvas, mission, [stars > n for n in range(cards.STARS)], terms, skin.SLATE)
        if mission.finds:
            canvas.text(tr("To be found"), terms.x + 4, terms.y + 94, 14, MUTED, align=0, room=terms.width)
            draw_weapons(self.app.ui, mission.finds, Rect(terms.x, terms.y + 106, terms.width, 38))

    def _play(self, together: bool = False) -> None:
        if self._chosen not in self._open:
            self.app.ui.warn(tr("Win an earlier one to open this."))
        elif not isinstance(found := self._mission(), str):
            start(self.app, found[0], briefed=True, together=together)

    def _show_squad(self) -> None:
        self._show(SquadPage(self.app.ui, self._progress, self._hero).draw)

    def _show(self, page: Callable[[], bool]) -> None:
        self._modal.open(lambda: None if page() else self._modal.close())

    def _show_ending(self) -> None:
        self._store.update(lambda old: structs.replace(old, has_seen_ending=True))
        self.app.ui.sound("fanfare")
        self._show(partial(draw_ending, self.app.ui, self._progress, self._hero))
