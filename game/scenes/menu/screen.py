"""The title screen, with two bots playing behind it. Its pages are imported when opened, to start sooner."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.language import tr, tr_name
from game.play.missions.story import CAMPAIGN
from game.play.roster import Roster
from game.recording import Recording, library
from game.scenes.match.hints import caps
from game.scenes.menu.background_match import BackgroundMatch
from game.scenes.screen import App, Screen
from game.storage import assets
from game.storage.files import user_folder
from game.storage.names import translated_title
from game.ui import skin
from game.ui.modal import Modal
from game.ui.widgets import Action
from game.view.gl.canvas import Rect
from game.view.palette import Tint

if TYPE_CHECKING:
    from game.scenes.menu.match_setup import MatchSetup
    from game.scenes.online.front_page import OnlinePage

Page = Callable[[], bool]  # draws itself, and returns whether it stays
_WIDTH = 340
_LONGEST_EVENING = 6 * 3600  # seconds, after which nobody is still waiting in a room


class MenuItem(NamedTuple):
    id: str
    label: str
    icon: str
    about: str
    action: Action
    colour: Tint = skin.VIOLET


class MainMenu(Screen):
    music = "menu"

    def __init__(self, app: App, mission: str | None = None) -> None:
        super().__init__(app)
        assets.set_down()
        self._roster = Roster(app.ui.warn)
        self._background = BackgroundMatch(self)
        self._unfinished: tuple[Path, Recording] | None = None
        self._is_stale = True  # at first too: a match that has just been left still holds its recording
        self._page = Modal(app.ui)  # any but the front one
        self._siva_y: float | None = None
        self._online: OnlinePage | None = None
        self._setup: MatchSetup | None = None  # the latest, which may have a scheme open
        self._has_visit = False
        if app.party:
            self.show_online()
        elif mission:
            self.show_solo(mission)

    def close(self) -> None:
        self._background.close()
        self._close_online()

    def on_close_request(self) -> None:
        if self._setup and self._setup.editor and not self._setup.editor.is_asking_to_leave:
            self._setup.editor.leave(self.app.quit)
        else:
            self.app.quit()

    def _close_online(self) -> None:
        if self._online:
            self._online.close()
        self._online = None

    def on_file_drop(self, path: Path) -> None:
        from game.scenes.menu.opening import open_file

        if not self._page.is_open:  # which may hold a room, or a scheme that is not saved
            open_file(self.app, path)

    def on_pack_drop(self) -> None:
        if not self._page.is_open:
            self.show_packs()

    def tick(self) -> None:
        self._background.tick()

    def draw(self, blend: float) -> None:
        ui, page = self.app.ui, self.app.canvas.page
        self._background.draw(blend)
        if not self._page.is_open:
            if self._is_stale:
                self._unfinished, self._is_stale = library.unfinished(), False
                self._has_visit = _is_online_match_newer(self._unfinished)
            self._front_page()
            return
        if page.height >= 690 and ui.places:
            yes, no = ("A", "B") if ui.input.uses_pad else ("ENTER", "ESCAPE")
            ui.footer([(caps((yes,)), tr("choose")), (caps((no,)), tr("back"))], page.centre[0])
        self._page.draw()
        if not self._page.is_open:
            self._is_stale, self._roster = True, Roster(ui.warn)
            self._close_online()
            self.app.leave_the_party()
            ui.sound("back")

    def _turn_to(self, page: Page) -> "MainMenu":
        def draw() -> None:
            if not page():
                self._page.close()

        self._page.open(draw)
        return self

    def _entries(self) -> tuple[list[MenuItem], list[MenuItem]]:
        """The ways to play, and the rest."""
        app, you, rival = self.app, tr_name(self._roster[0].name), tr_name(self._roster[1].name)
        ways = [
            MenuItem(
                "quick_match",
                tr("Quick match"),
                "ui/play",
                tr("You are {you}, and a bot is {rival}.", you=you, rival=rival),
                self._quick_match,
                skin.GREEN,
            )
        ]
        if self._has_visit:
            about = tr("Back to your online match.")
            ways.append(MenuItem("continue", tr("Continue"), "ui/next", about, self._rejoin, skin.GREEN))
        elif self._unfinished:
            _, recording = self._unfinished
            about = tr(
                "Turn {turn} on {map}.", turn=len(recording.turns), map=translated_title(recording.header.map)
            )
            ways.append(MenuItem("continue", tr("Continue"), "ui/next", about, self._continue, skin.GREEN))
        story = tr("Who took the Golden Bone? A story in three acts.")
        ways.append(
            MenuItem("campaign", tr("Campaign"), "ui/paw", story, lambda: app.go_home(CAMPAIGN), skin.ORANGE)
        )
        online = tr("Play friends on their own machines.")
        ways.append(MenuItem("online", tr("Online"), "ui/share", online, self.show_online, skin.VIOLET))
        solo = tr("Lessons, missions, a daily challenge, the hunt and the gauntlet.")
        custom = tr("Your land, your rules, up to eight teams.")
        ways.append(
            MenuItem("single_player", tr("Single player"), "ui/trophy", solo, self.show_solo, skin.CORAL)
        )
        ways.append(
            MenuItem("custom_match", tr("Custom match"), "ui/flag", custom, self.show_setup, skin.BLUE)
        )
        return ways, [
            MenuItem(
                "teams",
                tr("Teams"),
                "ui/pencil",
                tr("Names, hats, records and achievements."),
                self.show_teams,
            ),
            MenuItem(
                "replays",
                tr("Replays"),
                "ui/camera",
                tr("Watch any match again, or take it over."),
                self.show_replays,
            ),
            MenuItem(
                "map_editor",
                tr("Map editor"),
                "ui/brush",
                tr("Paint some land, or bring a picture."),
                self._open_editor,
            ),
            MenuItem(
                "settings",
                tr("Settings"),
                "ui/gear",
                tr("Sound, picture, keys and gamepad."),
                self.show_settings,
            ),
            MenuItem(
                "packs",
                tr("Packs"),
                "ui/folder",
                tr("Missions, weapons and art from others."),
                self.show_packs,
            ),
            MenuItem(
                "quit", tr("Quit"), "ui/cross", tr("The Sivas will wait for you."), app.quit, skin.SLATE
            ),
        ]

    def _front_page(self) -> None:
        ui, page, (ways, rest) = self.app.ui, self.app.canvas.page, self._entries()
        step = 60 if page.height >= 700 else 52
        height = step * len(ways) + 219
        logo = min((page.height - height + 30) / 200, 0.95)
        left = max(page.width / 2 - 580, 44)
        board = Rect(left, (page.height - height + 200 * logo - 62) / 2, _WIDTH + 44, height)
        left, top, half = board.x + 22, board.y + 48, _WIDTH / 2 + 3
        places = [Rect(left, top + step * row, _WIDTH, step - 6) for row in range(len(ways))]
        top += step * len(ways) + 2
        places += [Rect(left + half * (n % 2), top + 50 * (n // 2), half - 6, 45) for n in range(len(rest))]
        entries, chosen = ways + rest, None
        focus = min(ui.focus, len(entries) - 1)
        self._draw_guide(board.right, places[focus].bottom)
        ui.board(board)
        bob = 3 * math.sin(ui.clock * 1.5)
        ui.canvas.sprite(
            "ui/logo", board.centre[0], board.y + 34 - 88 * logo + bob, scale=logo, angle=bob / 4
        )
        for index, (entry, rect) in enumerate(zip(entries, places, strict=True)):
            size = 23 if index < len(ways) else 17
            if ui.button(entry.id, entry.label, rect, size, icon=entry.icon, colour=entry.colour):
                chosen = entry
        ui.footer(
            [(caps(("A",) if ui.input.uses_pad else ("ENTER",)), entries[focus].about)],
            (board.right + page.width) / 2,
        )
        if chosen:
            self.app.attempt(chosen.action)

    def _draw_guide(self, left: float, floor: float) -> None:
        """A Siva rides a ledge to the entry in focus."""
        canvas, y = self.app.canvas, self._siva_y or floor
        y = self._siva_y = floor + (y - floor) * math.exp(-14 * self.seconds)
        skin.slab(canvas, Rect(left - 20, y - 6, 92, 22), skin.ORANGE)
        pose = "shiba/hop" if abs(y - floor) > 5 else "shiba/idle"
        canvas.sprite(pose, left + 36, y - 3, age=self.app.ui.clock, scale=1.2, facing=-1)

    def _quick_match(self) -> None:
        from game.scenes.menu.quick_match import start_quick_match

        start_quick_match(self.app, self._roster, self._page, self.show_solo)

    def _continue(self) -> None:
        from game.scenes.menu.resuming import resume

        self._is_stale = True
        self.app.open(lambda: resume(self.app))

    def _rejoin(self) -> None:
        from game.scenes.online.front_page import rejoin

        self._is_stale = True
        rejoin(self.app)
        self.show_online()

    def show_online(self) -> "MainMenu":
        from game.scenes.online.front_page import OnlinePage

        page = self._online = OnlinePage(self.app, self._new_setup)
        return self._turn_to(page.draw)

    def show_solo(self, key: str = "") -> "MainMenu":
        from game.scenes.solo import SoloPage

        return self._turn_to(SoloPage(self.app, key).draw)

    def _open_editor(self) -> None:
        from game.scenes.editor import open_editor

        self.app.open(lambda: open_editor(self.app, None, None, self.app.go_home))

    def show_setup(self) -> "MainMenu":
        return self._turn_to(self._new_setup(self.app).draw)

    def _new_setup(self, app: App) -> "MatchSetup":
        from game.scenes.menu.match_setup import MatchSetup

        self._setup = MatchSetup(app)
        return self._setup

    def show_teams(self) -> "MainMenu":
        from game.scenes.teams.page import TeamsPage

        return self._turn_to(TeamsPage(self.app).draw)

    def show_packs(self) -> "MainMenu":
        from game.scenes.menu.packs_page import PacksPage

        return self._turn_to(PacksPage(self.app).draw)

    def show_settings(self) -> "MainMenu":
        from game.scenes.settings_page.page import SettingsPage

        return self._turn_to(SettingsPage(self.app).draw)

    def show_replays(self) -> "MainMenu":
        from game.scenes.replay.list_page import ReplayList

        app = self.app
        return self._turn_to(ReplayList(app, lambda: app.open(lambda: MainMenu(app).show_replays())).draw)


def _is_online_match_newer(offline: tuple[Path, Recording] | None) -> bool:
    if not user_folder("online").exists():
        return False
    from game.online.saved import last_visit

    since = max(offline[0].stat().st_mtime if offline else 0, time.time() - _LONGEST_EVENING)
    return (visit := last_visit()) is not None and visit.path.stat().st_mtime >= since
