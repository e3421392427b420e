"""The dialog that lists who is in the room, to mute them and, for the host, to remove or seat them."""

from functools import partial

from game.engine.language import tr, tr_name
from game.online.guest import Guest
from game.online.host import Host
from game.online.messages import MemberView
from game.online.party import Party
from game.play.players import HUMAN
from game.scenes.screen import App
from game.storage.names import printable
from game.ui import skin, value_widgets
from game.ui.modal import Modal
from game.ui.pager import Pager
from game.ui.widgets import Choice
from game.view.gl.canvas import Rect
from game.view.palette import DANGER, GOLD, GOOD, MUTED, WHITE, Tint

_ROWS = 8


def ping_of(guest: Guest, member: MemberView) -> tuple[str, Tint]:
    if not member.is_here:
        return tr("Away"), DANGER
    if not (ping := guest.pulse.pings.get(member.number)):
        return tr("The host") if ping == 0 else "", WHITE
    return tr("{ping} ms", ping=ping), GOOD if ping < 200 else GOLD


def copy_invite(app: App, party: Party, *, to_watch: bool = False) -> None:
    app.copy(party.invite(to_watch=to_watch).text)
    app.ui.notify(tr("The invite is copied. Paste it to your friends."))


def ask_about_knocking(host: Host, modal: Modal) -> None:
    for peer in host.knocking[:1]:
        name = tr_name(printable(peer.hello.team.name)) if peer.hello else ""
        no = Choice("turn_away", tr("Turn them away"), partial(host.answer, peer, yes=False), "ui/cross")
        yes = Choice("let_in", tr("Let them in"), partial(host.answer, peer, yes=True), "ui/tick")
        modal.ask(tr("{team} would like to join", team=name), [no, yes])


class People:
    def __init__(self, app: App, party: Party, guest: Guest, modal: Modal) -> None:
        self._app, self._party, self._guest, self._modal = app, party, guest, modal
        self._pager = Pager(app.ui, _ROWS)

    def draw(self) -> None:
        ui, host = self._app.ui, self._party.host
        panel = ui.panel(720, 560, tr("Players"))
        if ui.button("done", tr("Done"), Rect(panel.x + 26, panel.bottom - 72, 170, 48), colour=skin.GREEN):
            self._modal.close()
        for index, member in enumerate(self._pager.turn(self._guest.room.members)):
            self._row(member, Rect(panel.x + 26, panel.y + 60 + 46 * index, 668, 42))
        self._pager.draw(Rect(panel.right - 276, panel.bottom - 70, 250, 44))
        if host:
            y = panel.bottom - 124
            lock = Rect(panel.x + 26, y, 290, 42)
            host.room.is_locked = value_widgets.switch(
                ui, "lock", tr("Lock the room"), host.room.is_locked, lock
            )
            if ui.button(
                "copy_watch_invite", tr("Copy an invite to watch"), Rect(lock.right + 12, y, 366, 42), 17
            ):
                copy_invite(self._app, self._party, to_watch=True)

    def _row(self, member: MemberView, row: Rect) -> None:
        ui, guest, host, number = self._app.ui, self._guest, self._party.host, member.number
        skin.well(ui.canvas, row, 12)
        y, (ping, colour) = row.centre[1], ping_of(guest, member)
        ui.canvas.text(tr_name(member.name), row.x + 14, y, 17, align=0, room=190)
        ui.canvas.text(ping, row.x + 280, y, 14, colour, align=1, room=70)
        if number == guest.room.you:
            ui.canvas.text(tr("You"), row.right - 60, y, 15, MUTED)
            return
        places = [Rect(row.right - 122 * (n + 1), row.y + 3, 118, 36) for n in range(3)]
        label = tr("Unmute") if number in guest.muted else tr("Mute")
        if ui.button(f"mute_{number}", label, places[0], 15, colour=skin.SLATE):
            guest.muted ^= {number}
        if not host:
            return
        if ui.button(f"remove_{number}", tr("Remove"), places[1], 15, colour=skin.CORAL):
            host.remove(number)
            ui.notify(tr("The invite has changed, so that they cannot come back with it."))
        seats = enumerate(host.room.seats)
        absent = [
            index for index, seat in seats if seat.team.player == HUMAN and not host.is_here(seat.owner)
        ]
        if absent and member.is_here and ui.button(f"seat_{number}", tr("Give a seat"), places[2], 15):
            choices = [
                Choice(
                    f"seat_{index}",
                    tr_name(host.room.seats[index].team.name),
                    partial(host.give_seat, index, number),
                )
                for index in absent
            ]
            self._modal.ask(tr("Which seat?"), [*choices, Choice("cancel", tr("Cancel"))])
