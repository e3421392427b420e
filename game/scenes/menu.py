"""The title screen, with two bots playing behind it."""

import math
from collections.abc import Callable

from game.play import Options, Session, Setup
from game.scenes.match import MatchScreen, view_of
from game.scenes.match_setup import MatchSetup
from game.scenes.scene import App, Screen
from game.view.canvas import Rect
from game.view.palette import PLATE

_SHOW = Options(players=("bot:1", "bot:1"), sivas=6)


class MainMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._start_show()
        self._page: Callable[[], bool] | None = None  # draws itself, and returns whether it stays

    def _start_show(self) -> None:
        self._show = Session(Setup.load(_SHOW))
        self._view = view_of(self.app, self._show, None)

    def close(self) -> None:
        self._view.close()

    def tick(self) -> None:
        if self._show.match.is_over:
            self._view.close()
            self._start_show()
        self._show.step()
        self._view.show(self._show.match.frame())

    def draw(self, blend: float) -> None:
        self._view.draw(blend, self.seconds / 3, labelled=False)
        if self._page is None:
            self._front_page()
        elif not self._page() or self.app.input.take("ESCAPE"):
            self._turn_to(None)

    def _turn_to(self, page: Callable[[], bool] | None) -> None:
        self._page = page
        self.app.ui.reset()

    def _front_page(self) -> None:
        app, (x, y) = self.app, self.app.canvas.page.centre
        actions: dict[str, Callable[[], None]] = {
            "Quick match": lambda: app.open(lambda: MatchScreen(app, Session(Setup.load(Options())))),
            "Custom match": lambda: self._turn_to(MatchSetup(app).draw),
            "Quit": app.quit,
        }
        app.canvas.sprite("ui/logo", x, y - 205 + 4 * math.sin(self._show.match.tick_count / 40))
        app.canvas.box(Rect(x - 160, y - 80, 320, 30 + 54 * len(actions)), PLATE, 24)
        if choice := app.ui.menu(list(actions), x, y - 60):
            actions[choice]()
