"""The bots' match behind the title screen. The menu does not wait for it: it is made, and fades in, after."""

from game.engine.memory import reclaim
from game.play import Options, Session, Setup
from game.play.roster import Roster
from game.scenes.screen import Screen
from game.view.cast import Cast
from game.view.match_view import MatchView
from game.view.palette import faded, tint

_PLAYER = "bot:1"
_CURTAIN = tint("#1b1740")
_FADE = 0.35  # seconds


class BackgroundMatch:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._session: Session | None = None
        self._view: MatchView | None = None
        self._has_waited = False
        self._age = 0.0

    def close(self) -> None:
        if self._view:
            self._view.close()
        self._session = self._view = None

    def tick(self) -> None:
        if not (self._session and self._view):
            return
        self._session.step()
        self._view.show(self._session.frame)
        if self._session.is_over:
            self.close()
            reclaim()

    def draw(self, blend: float) -> None:
        canvas, seconds = self._screen.app.canvas, self._screen.seconds
        if not self._view:
            canvas.fill(canvas.page, _CURTAIN)
            self._prepare()
            return
        self._screen.keep_size(self._view.camera)
        self._view.draw(blend, seconds / 3, labelled=False)
        if self._age < _FADE:
            canvas.box(canvas.page, faded(_CURTAIN, 1 - self._age / _FADE))
            self._age += min(seconds, 1 / 30)  # the first frames are long ones

    def _prepare(self) -> None:
        """A step in each frame, so that a key pressed meanwhile is answered soon."""
        app = self._screen.app
        if not self._has_waited:
            self._has_waited = True
        elif not self._session:
            roster = Roster(app.ui.warn)
            teams = tuple(roster.team(index, _PLAYER, 4) for index in range(2))
            self._session = Session(Setup.load(Options(teams=teams, sivas=6, any_theme=True)))
        else:
            setup, frame = self._session.setup, self._session.frame
            cast = Cast.of(setup.lineup, setup.scheme)
            self._view = MatchView(app.canvas, setup.map, cast, frame, None, app.comfort)
            self._age = 0
