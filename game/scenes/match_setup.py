"""The page on which a player makes up a match."""

from PIL import Image

from game.bots import load_skills
from game.engine import GameError
from game.play import Options, Session, Setup
from game.play.setup import DUMMY, HUMAN, QUICK_MATCH, new_seed
from game.rules.scheme import DEFAULT_SCHEME, load_scheme, named_schemes
from game.rules.teams import MOST_TEAMS, MOST_WORMS, pick_teams
from game.scenes.match import MatchScreen
from game.scenes.scene import App
from game.terrain import DEFAULT_MAP, find_map
from game.terrain.catalogue import map_names
from game.terrain.generator import STYLES
from game.terrain.preview import preview
from game.view.canvas import Rect
from game.view.lettering import shortened
from game.view.palette import GOLD, MUTED, WHITE, mixed, tint

_NOBODY = ""
_PREVIEW = (420, 176)
_ROW = 46
_SIDES = {"alone": "Each for itself", "halves": "Two alliances", "pairs": "Allied in pairs"}


class MatchSetup:
    def __init__(self, app: App) -> None:
        self._app = app
        self._teams = pick_teams([HUMAN] * MOST_TEAMS, 1)
        self._players = [*QUICK_MATCH, *[_NOBODY] * (MOST_TEAMS - len(QUICK_MATCH))]
        bots = {f"bot:{level}": f"Bot, level {level}" for level in range(1, len(load_skills()) + 1)}
        self._kinds = {HUMAN: "Human", **bots, DUMMY: "Dummy"}
        self._maps = {name: name[0].upper() + name[1:].replace("-", " ") for name in map_names()}
        self._map, self._seed, self._worms = DEFAULT_MAP, new_seed(), 4
        self._sivas: int | None = None
        self._schemes = {name: name.capitalize() for name in named_schemes()}
        self._scheme, self._about, self._best_of, self._sides = DEFAULT_SCHEME, "", 1, "alone"

    def draw(self) -> bool:
        app, ui = self._app, self._app.ui
        panel = ui.panel(860, 640, "Custom match")
        left, right, top = panel.x + 28, panel.x + 476, panel.y + 76
        if ui.button("Start", Rect(right, panel.bottom - 70, 356, 46)):
            app.open(self._start)
        rows = (Rect(left, top + 4 * _ROW + _ROW * row, _PREVIEW[0], 38) for row in range(6))
        scheme = ui.chooser("Scheme", self._schemes, self._scheme, next(rows))
        if scheme != self._scheme:
            self._scheme = scheme
            app.attempt(self._adopt_scheme)
        self._map = ui.chooser("Map", self._maps, self._map, next(rows))
        if ui.button("Another one like it" if self._map in STYLES else "Shuffle the seats", next(rows), 17):
            self._seed = new_seed()
        self._worms = ui.chooser("Worms", _numbers(1, MOST_WORMS), self._worms, next(rows))
        self._sivas = ui.chooser("Sivas", {None: "The usual"} | _numbers(0, 16), self._sivas, next(rows))
        self._best_of = ui.chooser("Best of", {n: str(n) for n in (1, 3, 5, 7, 9)}, self._best_of, next(rows))
        self._sides = ui.chooser("Sides", _SIDES, self._sides, Rect(right, top + 9 * _ROW, 356, 38))
        app.canvas.text(shortened(self._about, 15, 804), panel.centre[0], panel.bottom - 90, 15, MUTED)
        app.canvas.picture(("map", self._map, self._seed), self._preview, Rect(left, top, *_PREVIEW))
        allies = self._allied_players()
        for index, team in enumerate(self._teams):
            # Teams join in order, so only the last can be left out, and never the first two.
            if index and not self._players[index - 1]:
                break
            may_leave = index >= 2 and not any(self._players[index + 1 :])
            kinds = self._kinds | {_NOBODY: "Nobody"} if may_leave else self._kinds
            row, colour = Rect(right, top + _ROW * index, 356, 38), mixed(tint(team.colour), WHITE, 0.35)
            if allies[index:] and allies[index].startswith("+"):
                app.canvas.line(row.x - 10, row.centre[1] - _ROW, row.x - 10, row.centre[1], 5, GOLD)
            self._players[index] = ui.chooser(team.name, kinds, self._players[index], row, colour)
        return not ui.button("Back", Rect(left, panel.bottom - 70, 200, 46))

    def _adopt_scheme(self) -> None:
        scheme = load_scheme(self._scheme)
        self._about, self._best_of = scheme.about, scheme.match.best_of
        if self._map in STYLES and scheme.match.map in self._maps:
            self._map = scheme.match.map

    def _allied_players(self) -> list[str]:
        players = list(filter(None, self._players))
        leaders = {"halves": (0, (len(players) + 1) // 2), "pairs": range(0, len(players), 2)}.get(
            self._sides
        )
        if not leaders or len(players) == 2:
            return players
        return [player if index in leaders else f"+{player}" for index, player in enumerate(players)]

    def _start(self) -> MatchScreen:
        players = self._allied_players()
        options = Options(
            self._map, self._seed, tuple(players), self._worms, self._sivas, None, self._scheme, self._best_of
        )
        return MatchScreen(self._app, Session(Setup.load(options)))

    def _preview(self) -> Image.Image:
        size = _PREVIEW[0] * 2, _PREVIEW[1] * 2
        try:
            return preview(find_map(self._map, self._seed), size)
        except GameError as error:
            self._app.ui.notify(str(error))
            return Image.new("RGBA", size)


def _numbers(low: int, high: int) -> dict[int, str]:
    return {number: str(number) for number in range(low, high + 1)}
