"""The room between matches: the map, the seats and the chat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from msgspec import structs

from game.engine.language import tr, tr_name, trn
from game.online.guest import Guest
from game.online.messages import Bring, PickSide, Ready, SeatView, Withdraw
from game.online.party import Party
from game.online.room import Seat
from game.play import Options
from game.play.players import HUMAN, player_titles
from game.play.roster import Roster
from game.rules.teams import MOST_TEAMS, MOST_WORMS
from game.scenes.online.chat import ChatBox
from game.scenes.online.people import People, ask_about_knocking, copy_invite, ping_of
from game.scenes.screen import App
from game.storage.names import translated_title
from game.ui import skin, value_widgets
from game.ui.modal import Modal
from game.ui.widgets import Choice
from game.view.gl.canvas import Rect
from game.view.palette import GOLD, GOOD, INK, MUTED, WHITE, mixed, tint
from game.view.world.portrait import draw_portrait

_SIDES = "ABCDEFGH"
_SETTLE = 0.4  # seconds for which the host's choice must stand before the guests are shown it


class Chooser(Protocol):
    """Where the host picks the map and the rules."""

    saves: int  # of a scheme's file, which change the rules though the options stay the same

    def options(self) -> Options: ...
    def draw_map_and_rules(self) -> bool: ...


class RoomPage:
    def __init__(self, app: App, party: Party, guest: Guest, chooser: Callable[[App], Chooser]) -> None:
        self._app, self._party, self._guest, self._modal = app, party, guest, Modal(app.ui)
        self._host, self._chat = party.host, ChatBox(app.ui, guest, self._modal)
        self._chooser = chooser(app) if party.host and party.host.room.grows else None
        self._options: Options | None = None
        self._saves = 0
        self._changed_at: float | None = None
        if party.host and self._chooser and party.host.is_in_series:  # a series goes on where it began
            self._options = self._chooser.options()

    def draw(self) -> None:
        ui = self._app.ui
        self._chat.update()
        self._share_the_choice()
        if self._host and not (self._modal.is_open or self._chat.is_typing):
            ask_about_knocking(self._host, self._modal)
        if self._modal.is_open:
            self._modal.draw()
            return
        panel = ui.panel(960, 560, tr("Your room") if self._host else tr("The room"))
        self._footer(Rect(panel.x + 26, panel.bottom - 74, 908, 48))
        self._terms(Rect(panel.x + 26, panel.y + 60, 288, 414))
        self._seats(Rect(panel.x + 326, panel.y + 60, 340, 414))
        self._talk(Rect(panel.x + 678, panel.y + 60, 256, 414))
        if ui.input.take(*ui.input.keys.chat):
            self._chat.open()
        elif ui.input.take("ESCAPE"):
            self._ask_to_leave()

    def _share_the_choice(self) -> None:
        if not (self._host and self._chooser):
            return
        options, saves = self._chooser.options(), self._chooser.saves
        if (options, saves) != (self._options, self._saves):
            self._changed_at = self._guest.now - _SETTLE * (not self._options)
            self._options, self._saves = options, saves
        if self._changed_at is not None and self._guest.now - self._changed_at >= _SETTLE:
            self._changed_at = None
            self._app.attempt(partial(self._host.choose, options))

    def _ask_to_leave(self) -> None:
        question = tr("Close the room?") if self._host else tr("Leave the room?")
        leave = Choice("leave", tr("Leave"), self._app.leave_the_party, "ui/paw")
        self._modal.ask(question, [Choice("stay", tr("Stay")), leave])

    def _footer(self, row: Rect) -> None:
        ui, guest, host, room = self._app.ui, self._guest, self._host, self._guest.room
        main, me = Rect(row.right - 256, row.y, 256, 48), room.member(room.you)
        own = sum(seat.member == room.you for seat in room.seats)
        if host:
            hindrance = next(host.hindrances(), "")
            colour = skin.SLATE if hindrance else skin.GREEN
            if (
                ui.button("start", tr("Start"), main, 22, icon="ui/play", colour=colour)
                and self._changed_at is None
            ):
                ui.warn(hindrance) if hindrance else self._app.attempt(host.start)
        elif me and own:
            label, colour = (tr("Not ready"), skin.ORANGE) if me.is_ready else (tr("I am ready"), skin.GREEN)
            if ui.button("ready", label, main, 22, colour=colour):
                guest.send(Ready(not me.is_ready))
        choices = [Choice("leave", tr("Leave"), self._ask_to_leave)]
        choices.append(
            Choice(
                "players",
                tr("Players"),
                partial(self._modal.open, People(self._app, self._party, guest, self._modal).draw),
            )
        )
        if len(room.seats) < MOST_TEAMS or any(
            not seat.member and seat.team.player == HUMAN for seat in room.seats
        ):
            choices.append(Choice("add_a_team", tr("Add a team"), partial(self._bring, own)))
        if host and self._chooser and len(room.seats) < MOST_TEAMS:
            choices.append(Choice("add_a_bot", tr("Add a bot"), partial(host.room.add_seat, "bot:2")))
        ui.row(choices, row._replace(width=163 * len(choices) - 12), 17)

    def _bring(self, index: int) -> None:
        """For another player at this machine."""
        self._guest.send(Bring(Roster(self._app.ui.warn).team(index % MOST_TEAMS, HUMAN, MOST_WORMS)))

    def _terms(self, area: Rect) -> None:
        ui, terms, picture = self._app.ui, self._guest.room.terms, self._guest.preview
        frame = area._replace(height=120)
        skin.well(ui.canvas, frame)
        if picture:
            skin.framed(ui.canvas, ("room", id(picture), terms and terms.map), lambda: picture, frame)
        if terms:
            x, room = area.centre[0], area.width - 8
            ui.canvas.text(translated_title(terms.map), x, frame.bottom + 22, 20, GOLD, room=room)
            lines = [
                tr("{scheme} rules", scheme=translated_title(terms.scheme)),
                trn("{count} worm", "{count} worms", terms.worms)
                + "  ·  "
                + tr("{health} health", health=terms.health),
                tr("{seconds} s turns", seconds=terms.turn_time),
                *[tr("Best of {matches}", matches=terms.best_of)] * (terms.best_of > 1),
            ]
            for index, line in enumerate(lines):
                ui.canvas.text(line, x, frame.bottom + 54 + 24 * index, 16, MUTED, room=room)
        place = Rect(area.x, area.bottom - 50, area.width, 50)
        if self._host and ui.button(
            "copy_invite", tr("Copy the invite"), place, icon="ui/share", colour=skin.ORANGE
        ):
            copy_invite(self._app, self._party)
        place = place._replace(y=place.y - 58)
        if self._chooser and ui.button(
            "map_and_rules", tr("Map and rules"), place, icon="ui/gear", colour=skin.BLUE
        ):
            self._modal.open(self._draw_chooser)

    def _draw_chooser(self) -> None:
        if not (self._chooser and self._chooser.draw_map_and_rules()):
            self._modal.close()

    def _seats(self, area: Rect) -> None:
        ui, room = self._app.ui, self._guest.room
        height = min(area.height / max(len(room.seats), 1), 72)
        for index, seat in enumerate(room.seats):
            card = Rect(area.x, area.y + height * index, area.width, height - 5)
            if self._draw_seat(index, seat, card) and (self._chooser or seat.member == room.you):
                self._modal.open(partial(self._seat_dialog, seat.team.name))
        if self._host and len(room.seats) < 2:
            x, y = area.centre
            skin.bubble(ui.canvas, tr("Copy the invite, and send it to your friends."), x, y + 40, 260)
            ui.canvas.sprite("shiba/portrait", x, y + 180, age=ui.clock, scale=1.1)

    def _draw_seat(self, index: int, seat: SeatView, card: Rect) -> bool:
        ui, canvas, member = self._app.ui, self._app.canvas, self._guest.room.member(seat.member)
        colour, is_open, y = (
            tint(seat.team.colour),
            seat.team.player == HUMAN and not member,
            card.centre[1] - 2,
        )
        chosen = ui.card(f"seat_{index + 1}", card, skin.SLATE if is_open else mixed(colour, INK, 0.3))[1]
        scale = (card.height - 8) / 50
        draw_portrait(
            canvas, card.x + 34, y + 22 * scale, colour, seat.team.hat_of(0), ui.clock + index, scale
        )
        canvas.text(tr_name(seat.team.name), card.x + 68, y - 9, 18, align=0, outline=2, room=150)
        status, ink = _players().get(seat.team.player, ""), WHITE
        if member:
            status, ink = (tr("Ready"), GOOD) if member.is_ready else (tr("Not ready"), WHITE)
            ping, ping_ink = ping_of(self._guest, member)
            canvas.text(ping, card.right - 56, y + 11, 13, ping_ink, align=1, outline=2, room=64)
        canvas.text(status, card.x + 68, y + 11, 13, ink, align=0, outline=2, room=140)
        if seat.wins:
            canvas.sprite("ui/trophy", card.right - 64, y - 9, scale=0.6, tint=GOLD)
            canvas.text(str(seat.wins), card.right - 76, y - 9, 15, GOLD, align=1, outline=2)
        canvas.disc(card.right - 28, y, 17, INK)
        canvas.text(_SIDES[seat.side], card.right - 28, y, 18, GOLD)
        return chosen

    def _seat_dialog(self, name: str) -> None:
        """A seat is known by its team's name, since others may come and go meanwhile."""
        ui, room = self._app.ui, self._guest.room
        own = self._host.room.seats if self._host and self._chooser else None
        seats: Sequence[Seat | SeatView] = own or room.seats
        index = next((n for n, seat in enumerate(seats) if seat.team.name == name), None)
        if index is None:
            self._modal.close()
            return
        seat, panel = seats[index], ui.panel(480, 270, tr_name(name))
        row, sides = Rect(panel.x + 26, panel.y + 66, 428, 40), dict(enumerate(_SIDES))
        side = value_widgets.chooser(ui, "side", tr("Side"), sides, seat.side, row)
        if own:
            own[index].side = side
        elif side != seat.side:
            self._guest.send(PickSide(index, side))
        if own and seat.team.player != HUMAN:
            bots = {key: words for key, words in _players().items() if key != HUMAN}
            place = row._replace(y=row.y + 48)
            player = value_widgets.chooser(ui, "player", tr("Played by"), bots, seat.team.player, place)
            own[index].team = structs.replace(seat.team, player=player)
        else:
            ui.canvas.text(
                tr("Teams on one side are allies."), panel.centre[0], row.y + 68, 15, MUTED, room=420
            )
        if ui.button("done", tr("Done"), Rect(panel.x + 246, panel.bottom - 74, 208, 48), colour=skin.GREEN):
            self._modal.close()
        if ui.button(
            "remove", tr("Remove"), Rect(panel.x + 26, panel.bottom - 74, 208, 48), colour=skin.CORAL
        ):
            own.pop(index) if own else self._guest.send(Withdraw(index))
            self._modal.close()

    def _talk(self, area: Rect) -> None:
        ui, field = self._app.ui, Rect(area.x, area.bottom - 40, area.width, 40)
        lines = area._replace(height=area.height - 48)
        skin.well(ui.canvas, lines)
        self._chat.draw_lines(lines.grown(-6))
        if ui.button("chat", tr("Say something"), field, 16, colour=skin.SLATE):
            self._chat.open()
        if self._chat.is_typing:
            self._chat.draw_field(field.grown(3))


def _players() -> dict[str, str]:
    return player_titles() | {HUMAN: tr("An open seat")}
