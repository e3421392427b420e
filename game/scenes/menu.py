"""The title screen, with two bots playing behind it."""

import gc
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.play import Options, Session, Setup
from game.recording import Recording, library
from game.scenes.editor import open_editor
from game.scenes.match import MatchScreen, cast_of
from game.scenes.match_setup import MatchSetup
from game.scenes.replay_list import ReplayList
from game.scenes.scene import Action, App, Screen
from game.view.match_view import MatchView

_SHOW = Options(players=("bot:1", "bot:1"), sivas=6)


class MainMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._start_show()
        self._unfinished = library.unfinished()
        self._page: Callable[[], bool] | None = None  # draws itself, and returns whether it stays

    def _start_show(self) -> None:
        setup = Setup.load(_SHOW)
        self._show = Session(setup)
        self._view = MatchView(self.app.canvas, setup.map, cast_of(setup), self._show.frame, None)

    def close(self) -> None:
        self._view.close()

    def tick(self) -> None:
        if self._show.match.is_over:
            self._view.close()
            self._start_show()
            gc.collect()
        self._show.step()
        self._view.show(self._show.frame)

    def draw(self, blend: float) -> None:
        self._view.draw(blend, self.seconds / 3, labelled=False)
        if self._page is None:
            self._front_page()
        elif not self._page() or self.app.input.take("ESCAPE"):
            self._turn_to(None)

    def _turn_to(self, page: Callable[[], bool] | None) -> None:
        self._page, self._unfinished = page, library.unfinished()
        self.app.ui.reset()

    def _front_page(self) -> None:
        app, (x, y) = self.app, self.app.canvas.page.centre
        actions: dict[str, Action] = {
            "Quick match": lambda: app.open(lambda: MatchScreen(app, Session(Setup.load(Options())))),
        }
        if self._unfinished:
            actions["Continue"] = partial(app.open, partial(self._continue, *self._unfinished))
        actions["Custom match"] = lambda: self._turn_to(MatchSetup(app).draw)
        actions["Replays"] = self.show_replays
        actions["Map editor"] = lambda: app.open(lambda: open_editor(app, None, None, app.go_home))
        actions["Quit"] = app.quit
        app.canvas.sprite("ui/logo", x, y - 215 + 4 * math.sin(self._show.match.tick_count / 40))
        app.ui.menu(actions, x, y - 80)

    def _continue(self, path: Path, recording: Recording) -> Screen:
        screen = MatchScreen(self.app, Session.resume(recording, len(recording.turns) - 1))
        if screen.recorder.tape.is_working:
            library.forget(path)
        if recording.damage:
            self.app.ui.notify(f"{recording.damage} Play goes on from the last whole turn.")
        return screen

    def show_replays(self) -> "MainMenu":
        app = self.app
        self._turn_to(ReplayList(app, lambda: app.open(lambda: MainMenu(app).show_replays())).draw)
        return self
