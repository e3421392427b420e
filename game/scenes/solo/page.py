"""The page from which to pick something to play alone."""

from datetime import date

from game.engine import GameError
from game.engine.language import tr
from game.play.missions.campaign import HUNT, Chapter, MissionEntry, chapters
from game.play.missions.daily import day_of
from game.play.missions.file import MissionFile
from game.play.missions.progress import progress_store
from game.scenes.screen import App
from game.scenes.solo import cards
from game.scenes.solo.screen import start
from game.scenes.solo.sharing import draw_best
from game.ui import skin
from game.ui.map_preview import MapPreview
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, MUTED, WHITE, mixed

_COLUMNS, _ROWS = 4, 3
_PAGEFUL = _COLUMNS * _ROWS
_TILE = (123, 114)
_GAP = 10
_MOST_LISTED = 5  # a longer chapter is a grid
_DETAILS_WIDTH = 360
_PICTURE_HEIGHT = 140


class SoloPage:
    def __init__(self, app: App, key: str = "") -> None:
        """It opens on the mission with this key, or else on the first that is not yet won."""
        self._app = app
        self._progress = progress_store(app.ui.warn).load()
        self._chapters = [chapter for chapter in chapters() if chapter.entries]
        self._missions: dict[MissionEntry, MissionFile | str] = {}  # or what is wrong with it
        places = [(chapter, entry) for chapter in self._chapters for entry in chapter.entries]
        self._chapter, self._entry = min(
            places,
            key=lambda place: (
                place[1].key != key,
                bool(place[1].day) != bool(day_of(key)),  # yesterday's challenge leads to today's
                bool(self._progress.stars_of(place[1].key)),
            ),
        )
        self._wants_focus, self._preview = True, MapPreview(app.ui)

    def _mission(self, entry: MissionEntry) -> MissionFile | str:
        if entry not in self._missions:
            try:
                self._missions[entry] = entry.read()
            except GameError as error:
                self._missions[entry] = str(error)
        return self._missions[entry]

    def draw(self) -> bool:
        ui = self._app.ui
        panel = ui.panel(960, 560, tr("Single player"))
        grid = Rect(
            panel.x + 28, panel.y + 112, _COLUMNS * (_TILE[0] + _GAP) - _GAP, _ROWS * (_TILE[1] + _GAP) - _GAP
        )
        first = self._chapter.entries.index(self._entry) // _PAGEFUL * _PAGEFUL
        if self._wants_focus:
            ui.focus, self._wants_focus = self._chapter.entries.index(self._entry) - first, False
        if self._entry.key == HUNT:
            self._hunt(grid)
        elif self._entry.day:
            self._daily(self._entry.day, grid)
        else:
            self._tiles(grid, first)
        self._details(Rect(panel.right - 28 - _DETAILS_WIDTH, grid.y, _DETAILS_WIDTH, grid.height))
        self._total(panel.right - 28, panel.bottom - 52)
        stays = not ui.button("back", tr("Back"), Rect(grid.x, panel.bottom - 74, 180, 48))
        entries = self._chapter.entries
        if len(entries) > _PAGEFUL and ui.button(
            "more", tr("More"), Rect(grid.right - 180, panel.bottom - 74, 180, 48)
        ):
            self._entry = (entries[first + _PAGEFUL :] or entries)[0]
            self._wants_focus = True
        titles = {chapter.key: chapter.title for chapter in self._chapters}
        shown = self._chapters.index(self._chapter)
        if (chosen := ui.tabs(titles, shown, Rect(grid.x - 3, panel.y + 56, panel.width - 50, 44))) != shown:
            self._turn_to(self._chapters[chosen])
        return stays

    def _turn_to(self, chapter: Chapter) -> None:
        self._chapter, self._wants_focus = chapter, True
        self._entry = min(chapter.entries, key=lambda entry: entry.key in self._progress.stars)

    def _tiles(self, grid: Rect, first: int) -> None:
        ui, entries, open_keys = self._app.ui, self._chapter.entries, self._progress.open_keys(self._chapter)
        is_list = len(entries) <= _MOST_LISTED
        for index, entry in enumerate(entries[first : first + _PAGEFUL]):
            row, column = divmod(index, _COLUMNS)
            tile = Rect(grid.x + column * (_TILE[0] + _GAP), grid.y + row * (_TILE[1] + _GAP), *_TILE)
            if is_list:
                tile = Rect(grid.x, grid.y + index * (grid.height + 6) / _MOST_LISTED, grid.width, 67)
            stars = self._progress.stars.get(entry.key, 0) if entry.key in open_keys else None
            colour = skin.SLATE if stars is None else skin.GREEN if stars else skin.VIOLET
            focused, chosen = ui.card(f"mission_{entry.key}", tile, mixed(colour, skin.WELL, 0.2))
            if focused:
                self._entry = entry
            self._draw_tile(entry, first + index + 1, stars, tile, is_wide=is_list)
            if chosen and stars is None:
                ui.warn(tr("Win an earlier one to open this."))
            elif chosen:
                self._start()

    def _draw_tile(
        self, entry: MissionEntry, number: int, stars: int | None, tile: Rect, *, is_wide: bool
    ) -> None:
        """One that is locked has no `stars`."""
        canvas, mission, (x, y) = self._app.canvas, self._mission(entry), tile.centre
        name, ink = (
            entry.key if isinstance(mission, str) else tr(mission.name),
            MUTED if stars is None else WHITE,
        )
        badge = (tile.x + 74, y - 2) if is_wide else (x, tile.y + 31)
        canvas.disc(*badge, 23, skin.WELL if stars is None else skin.CREAM)
        if stars is None or isinstance(mission, str):
            canvas.sprite("ui/lock" if stars is None else "ui/skull", *badge, tint=MUTED)
        else:
            canvas.fitted(cards.emblem_of(mission), Rect.around(*badge, 34, 34))
        corner = (tile.x + 26, y - 2) if is_wide else (tile.x + 19, tile.y + 19)
        canvas.text(str(number), *corner, 18, MUTED if stars is None else GOLD)
        if is_wide:
            canvas.text(name, tile.x + 112, y - 2, 20, ink, align=0, room=tile.width - 230)
            cards.draw_stars(canvas, stars or 0, tile.right - 62, y - 2, 0.7)
            return
        lines, size = paragraph(name, 13, tile.width - 10, 2)
        for index, line in enumerate(lines):
            canvas.text(line, x, tile.y + 77 + 14 * index - 7 * len(lines), size, ink)
        cards.draw_stars(canvas, stars or 0, x, tile.bottom - 19, 0.45)

    def _hunt(self, place: Rect) -> None:
        ui = self._app.ui
        if ui.button(
            "go_hunting", tr("Go hunting"), place._replace(height=56), 24, icon="ui/paw", colour=skin.GREEN
        ):
            self._start()
        ui.canvas.text(tr("Best scores"), place.x + 4, place.y + 84, 18, MUTED, align=0)
        cards.draw_stars(ui.canvas, self._progress.stars.get(HUNT, 0), place.right - 38, place.y + 84, 0.55)
        table = Rect(place.x, place.y + 106, place.width, place.height - 104)
        cards.draw_scores(ui.canvas, self._progress.scores.get(HUNT, ()), table)

    def _daily(self, day: date, place: Rect) -> None:
        ui, mission, button = self._app.ui, self._mission(self._entry), place._replace(height=56)
        if ui.button(
            "play_daily", tr("Play today's challenge"), button, 24, icon="ui/dice", colour=skin.GREEN
        ):
            self._start()
        about = tr("Everybody gets the same one today, and a new one tomorrow. Try it as often as you like.")
        cards.draw_brief(ui.canvas, about, Rect(place.x + 4, place.y + 72, place.width - 8, 46))
        if not isinstance(mission, str):
            best = Rect(place.x, place.y + 132, place.width, place.height - 132)
            draw_best(self._app, day, mission, self._progress.daily.get(self._entry.key), best)

    def _start(self) -> None:
        start(self._app, self._entry, briefed=True)

    def _details(self, place: Rect) -> None:
        canvas, entry, mission = self._app.canvas, self._entry, self._mission(self._entry)
        if isinstance(mission, str):
            cards.draw_brief(canvas, mission, place)
            return
        self._preview.draw(entry, lambda: entry.set_up().map, place._replace(height=_PICTURE_HEIGHT))
        canvas.text(
            tr(mission.name), place.x, place.y + _PICTURE_HEIGHT + 24, 22, GOLD, align=0, room=place.width
        )
        height = cards.STARS * cards.LINE
        terms = Rect(place.x, place.bottom - height + 8, place.width, height)
        top = place.y + _PICTURE_HEIGHT + 44
        cards.draw_brief(canvas, tr(mission.brief), Rect(place.x, top, place.width, terms.y - top))
        stars = self._progress.stars_of(entry.key)
        cards.draw_terms(canvas, mission, [stars > index for index in range(cards.STARS)], terms)

    def _total(self, right: float, y: float) -> None:
        keys = [entry.key for chapter in self._chapters for entry in chapter.entries if not entry.day]
        earned = sum(self._progress.stars.get(key, 0) for key in keys)
        self._app.canvas.text(
            tr("{earned} of {stars}", earned=earned, stars=cards.STARS * len(keys)),
            right - 34,
            y + 6,
            18,
            MUTED,
            align=1,
        )
        self._app.canvas.sprite("ui/star", right - 14, y + 6, scale=0.65, tint=GOLD)
