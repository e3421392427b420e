"""Online, from the title screen: host or join, and then the room. Nothing touches the network before it."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from game.engine import GameError
from game.engine.language import tr
from game.online import saved
from game.online.discovery import Discovery
from game.online.guest import Guest
from game.online.invite import Invite
from game.online.messages import Hello
from game.online.party import Party, check_available, open_discovery
from game.online.room import Room
from game.play.roster import Roster
from game.scenes.online.match_screen import OnlineMatchScreen, host_from_copy
from game.scenes.online.room_page import Chooser, RoomPage
from game.scenes.screen import App
from game.ui import skin, value_widgets
from game.view.gl.canvas import Rect
from game.view.gl.lettering import paragraph
from game.view.palette import GOLD, MUTED, RAISED

_MOST_LISTED = 4


def join(app: App, invite: Invite, *, watches: bool) -> None:
    app.party = Party.joining(invite, Hello(invite.secret, Roster(app.ui.warn).hero, watches), app.ui.warn)


def rejoin(app: App) -> None:
    """Go back to the match that was left, as its guest or its host."""
    if not (visit := saved.last_visit()):
        raise GameError(tr("That match has been carried on by another copy of the game."))
    if visit.invite:
        join(app, visit.invite, watches=not visit.teams)
    else:
        host_from_copy(app, visit.path, on_internet=False)


class OnlinePage:
    def __init__(self, app: App, chooser: Callable[[App], Chooser]) -> None:
        check_available()
        self._app, self._chooser, self._store = app, chooser, saved.settings_store(app.ui.warn)
        self._settings, self._visit = self._store.load(), saved.last_visit()
        self._room: RoomPage | None = None
        self._watches = self._is_browsing = False
        self._discovery: Discovery | None = None

    def close(self) -> None:
        if self._discovery:
            self._discovery.close()
        self._discovery, self._is_browsing = None, False

    def draw(self) -> bool:
        app, party = self._app, self._app.party
        if not (party and (guest := party.guest)):
            if self._room:
                self._room, self._visit = None, saved.last_visit()
                app.ui.reset()
            return self._draw_front()
        self.close()
        if guest.failure:
            app.leave_the_party()
            app.ui.reset()
            app.ui.warn(guest.failure)
        elif guest.live and not (guest.live.match.is_over or guest.is_loading):
            if not app.open(partial(OnlineMatchScreen, app, party, guest)):
                app.leave_the_party()
        elif guest.is_connected and not (guest.is_loading or guest.room.is_playing):
            if not self._room:
                self._room = RoomPage(app, party, guest, self._chooser)
                app.ui.reset()
            self._room.draw()
        else:
            self._draw_waiting(guest)
        return True

    def _draw_waiting(self, guest: Guest) -> None:
        ui = self._app.ui
        panel = ui.panel(560, 330, tr("Online"))
        words = tr("Waiting for the host to let you in") if guest.is_knocking else tr("Calling the host")
        x, y = panel.centre[0], panel.y + 226
        if guest.is_connected:
            words = tr("Fetching the map")
            ui.canvas.line(x - 200, y, x + 200, y, 8, RAISED)
            ui.canvas.line(x - 200, y, x - 200 + 400 * guest.progress, y, 8, GOLD)
        ui.canvas.sprite("shiba/run", x, panel.y + 160, age=ui.clock, scale=2)
        ui.canvas.text(words, x, panel.y + 196, 20, room=500)
        if ui.button("cancel", tr("Cancel"), Rect.around(x, panel.bottom - 50, 220, 48)) or ui.input.take(
            "ESCAPE"
        ):
            self._app.leave_the_party()

    def _draw_front(self) -> bool:
        ui = self._app.ui
        if not self._is_browsing:
            self._is_browsing, self._discovery = True, open_discovery()
            if self._discovery:
                self._discovery.browse()
        panel = ui.panel(900, 540, tr("Online"))
        self._draw_hosting(Rect(panel.x + 26, panel.y + 60, 416, 392))
        self._draw_joining(Rect(panel.x + 458, panel.y + 60, 416, 392))
        place = Rect(panel.right - 442, panel.bottom - 74, 416, 48)
        if (visit := self._visit) and ui.button("host_from_copy", tr("Host the unfinished match"), place, 18):
            is_far = bool(visit.invite and visit.invite.relay)
            self._app.attempt(partial(host_from_copy, self._app, visit.path, on_internet=is_far))
        return not ui.button("back", tr("Back"), Rect(panel.x + 26, panel.bottom - 74, 180, 48))

    def _draw_hosting(self, area: Rect) -> None:
        ui, x = self._app.ui, area.centre[0]
        skin.well(ui.canvas, area)
        ui.canvas.text(tr("Host"), x, area.y + 28, 24, GOLD)
        near = tr("For friends nearby. It calls no outside service.")
        far = tr("For friends anywhere. A relay helps you to find each other, and cannot read what you send.")
        ways = (
            ("host_here", tr("On this network"), near, skin.GREEN),
            ("host_far", tr("On the internet"), far, skin.BLUE),
        )
        for index, (id, label, about, colour) in enumerate(ways):
            button = Rect(area.x + 20, area.y + 58 + 130 * index, area.width - 40, 56)
            if ui.button(id, label, button, 22, colour=colour):
                self._app.attempt(partial(self._host, on_internet=bool(index)))
            lines, size = paragraph(about, 15, button.width, 2)
            for row, line in enumerate(lines):
                ui.canvas.text(line, x, button.bottom + 20 + 20 * row, size, MUTED)
        ways_out: dict[saved.Absent, str] = {"bot": tr("A bot plays"), "skip": tr("Turns are skipped")}
        place = Rect(area.x + 12, area.bottom - 54, area.width - 24, 42)
        absent = value_widgets.chooser(
            ui, "absent", tr("If one drops out"), ways_out, self._settings.absent, place
        )
        if absent != self._settings.absent:
            self._settings = structs.replace(self._settings, absent=absent)
            self._store.update(lambda old: structs.replace(old, absent=absent))

    def _host(self, *, on_internet: bool) -> None:
        warn = self._app.ui.warn
        self._app.party = Party.hosting(Room(is_on_internet=on_internet), Roster(warn).hero, warn)

    def _draw_joining(self, area: Rect) -> None:
        app, ui, x = self._app, self._app.ui, area.centre[0]
        skin.well(ui.canvas, area)
        ui.canvas.text(tr("Join"), x, area.y + 28, 24, GOLD)
        button = Rect(area.x + 20, area.y + 58, area.width - 40, 56)
        is_pasted = len(ui.input.typed) > 20
        if ui.button("paste_invite", tr("Paste an invite"), button, 22, colour=skin.ORANGE) or is_pasted:
            app.attempt(lambda: join(app, Invite.read(app.paste()), watches=self._watches))
        rooms = sorted(self._discovery.rooms.values(), key=lambda room: room[0]) if self._discovery else []
        heading = tr("On this network") if rooms else tr("Nobody is hosting on this network")
        ui.canvas.text(heading, x, button.bottom + 22, 15, MUTED, room=button.width)
        for index, (name, invite) in enumerate(rooms[:_MOST_LISTED]):
            row = Rect(button.x, button.bottom + 40 + 45 * index, button.width, 41)
            if ui.button(f"room_{index + 1}", name, row, 18, icon="ui/flag"):
                app.attempt(partial(join, app, invite, watches=self._watches))
        place = Rect(area.x + 12, area.bottom - 54, area.width - 24, 42)
        self._watches = value_widgets.switch(ui, "watch", tr("Only watch"), self._watches, place)
