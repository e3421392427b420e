"""A match with friends. No menu stops it, and it tells who is missing."""

from functools import partial
from pathlib import Path

from game.engine.fixed import ticks
from game.engine.language import tr, tr_name, translatable
from game.online.guest import Guest
from game.online.party import Party
from game.play import Session
from game.play.clock import MatchClock
from game.play.players import HUMAN
from game.play.roster import Roster
from game.recording.recorder import BlockWriter
from game.scenes.match.hints import caps
from game.scenes.match.screen import MatchScreen, Overlay
from game.scenes.online.chat import ChatBox
from game.scenes.online.people import People, ask_about_knocking, copy_invite, ping_of
from game.scenes.replay.screen import ReplayScreen
from game.scenes.screen import App
from game.ui import skin
from game.ui.hint_plate import Hint
from game.ui.modal import Modal
from game.ui.widgets import Action, Choice
from game.view.gl.canvas import Rect
from game.view.gl.lettering import width_of, wrapped
from game.view.palette import PLATE

_CHAT_LIFETIME = 12  # seconds
_REWIND = ticks(10)


def host_from_copy(app: App, path: Path, *, on_internet: bool) -> None:
    app.leave_the_party()
    app.party = Party.resuming(path, Roster(app.ui.warn).hero, app.ui.warn, on_internet=on_internet)


class OnlineMatchScreen(MatchScreen):
    plays_online = True
    menu_title = translatable("The match goes on")

    def __init__(self, app: App, party: Party, guest: Guest) -> None:
        assert guest.live
        assert guest.copy
        self._party, self._guest, self._live, self._copy = party, guest, guest.live, guest.copy
        self._modal = Modal(app.ui)
        self._chat = ChatBox(app.ui, guest, self._modal)
        super().__init__(app, self._live.session)

    def _new_clock(self, session: Session) -> MatchClock:
        return self._live

    def _start_recording(self, path: Path | None) -> BlockWriter:
        return self._copy

    def _show_the_present(self) -> None:
        self.view.jump([self.session.frame], list(self._live.edits), len(self._live.edits))

    @property
    def pace(self) -> float:
        return 1.0  # no slow motion, or it would fall behind

    @property
    def recording_path(self) -> Path | None:
        return self._party.path

    def close(self) -> None:
        self.view.close()
        self.app.speaker.stop()

    def on_focus_lost(self) -> None: ...

    def update(self, seconds: float) -> None:
        app, guest = self.app, self._guest
        if guest.failure and not self.session.is_over:
            app.go_home()
        elif guest.live is not self._live and not app.open(
            partial(OnlineMatchScreen, app, self._party, guest)
        ):
            self._leave()
        if self.view.frame.tick != self.session.frame.tick and not self.instant_replay.is_showing:
            self._show_the_present()  # it has been played unseen
        self._chat.update()
        if self._chat.is_typing or self._modal.is_open or self.overlay is Overlay.SETTINGS:
            self.seconds = seconds
            self._worm.listen(seconds, enabled=False)
            self._fast_forward(enabled=False)
        elif self.overlay is Overlay.NONE and app.input.take(*app.input.keys.chat):
            self._chat.open()
        else:
            super().update(seconds)

    def tick(self) -> None:
        if not self.instant_replay.is_showing and self._guest.live is self._live:
            super().tick()

    def _show_last_shot(self) -> None:
        recording = self._copy.recording
        if not self._live.is_own_turn and recording.ticks > 0 and recording.turns:
            shot = recording.last_shot(recording.ticks)
            start = shot.start if shot else max(recording.ticks - _REWIND, 0)
            self.app.open(partial(RewindScreen, self.app, self._guest, start))

    def draw_extras(self) -> None:
        page, reserved = self.app.canvas.page, self.view.hud.reserved
        with self.view.see_through.fading(reserved):
            reserved += self._draw_players()
        field = Rect(14, page.height - 150, 420, 34)
        self._chat.draw_lines(Rect(14, field.y - 172, 420, 168), lifetime=_CHAT_LIFETIME, on_plates=True)
        if self._chat.is_typing:
            self._chat.draw_field(field)
        if news := self._news():
            lines = wrapped(news, 18, 420)
            with self.view.see_through.fading(reserved):
                reserved.append(Rect.around(page.width / 2, 200, *skin.note_size(lines, 18)))
                skin.note(self.app.canvas, lines, 18, reserved[-1])

    def _draw_players(self) -> list[Rect]:
        canvas, room, plates = self.app.canvas, self._guest.room, []
        seated = [
            member for member in room.members if any(seat.member == member.number for seat in room.seats)
        ]
        for row, member in enumerate(seated):
            (ping, colour), width = ping_of(self._guest, member), min(width_of(tr_name(member.name), 13), 120)
            plates.append(plate := Rect(14, 14 + 26 * row, width + 84, 23))
            canvas.box(plate, PLATE, 11)
            canvas.text(tr_name(member.name), plate.x + 10, plate.centre[1], 13, align=0, room=120)
            canvas.text(ping, plate.right - 10, plate.centre[1], 13, colour, align=1, room=58)
        return plates

    def _news(self) -> str:
        guest, host = self._guest, self._party.host
        if self.session.is_over:
            return ""
        if not guest.is_connected:
            return tr("Calling the host again. If they are gone for good, the menu lets you host.")
        if host and host.knocking:
            return tr("Someone would like to join. Open the menu to answer.")
        if guest.room.is_paused and any(
            seat.team.player == HUMAN and not seat.member for seat in guest.room.seats
        ):
            return tr("Waiting for the other players. The host's menu has the invite.")
        if guest.room.is_loading:
            return tr("Waiting for everyone to get the map.")
        if guest.room.is_paused:
            return tr("The host has paused the match.")
        if guest.pulse.grace is not None and self.hud.team < len(self.view.cast.teams):
            return tr(
                "Waiting for {team}: {seconds} s",
                team=self.view.cast.name(self.hud.team),
                seconds=guest.pulse.grace,
            )
        return ""

    def draw(self, blend: float) -> None:
        if self._modal.is_open:
            self.view.draw(1 if self.clock.is_stopped else blend, self.seconds)
            self._modal.draw()
        else:
            super().draw(blend)

    def hints(self) -> list[Hint]:
        hints, keys = super().hints(), self.app.input.shown_keys
        if self.session.is_over or not keys.chat:
            return hints
        return [*hints, (caps(keys.chat), tr("chat"))]

    def _open(self, dialog: Action) -> None:
        self._show(Overlay.NONE)
        dialog()

    def pause_menu(self) -> list[Choice]:
        app, party, host = self.app, self._party, self._party.host
        people = partial(self._modal.open, People(app, party, self._guest, self._modal).draw)
        choices = [
            Choice("resume", tr("Resume"), partial(self._show, Overlay.NONE), "ui/play"),
            Choice("chat", tr("Chat"), partial(self._open, self._chat.open), "ui/keyboard"),
            Choice("players", tr("Players"), partial(self._open, people), "ui/flag"),
        ]
        if not self._live.is_own_turn:
            choices.append(Choice("rewind", tr("Rewind"), self._show_last_shot, "ui/reverse"))
        if host and host.knocking:
            answer = partial(self._open, partial(ask_about_knocking, host, self._modal))
            choices.append(Choice("answer", tr("Answer the door"), answer, "ui/tick"))
        if host:
            label = tr("Play on") if host.is_paused else tr("Pause for everyone")
            choices.append(
                Choice(
                    "pause_all", label, partial(setattr, host, "is_paused", not host.is_paused), "ui/pause"
                )
            )
            choices.append(
                Choice("copy_invite", tr("Copy the invite"), partial(copy_invite, app, party), "ui/share")
            )
        elif not self._guest.is_connected and party.path:
            choices.append(
                Choice("host_from_copy", tr("Host it yourself"), self._take_over_hosting, "ui/share")
            )
        settings = Choice("settings", tr("Settings"), self._show_settings, "ui/gear")
        return [*choices, settings, Choice("leave", tr("Leave"), self._leave, "ui/paw")]

    def _take_over_hosting(self) -> None:
        if path := self._party.path:
            self.app.attempt(partial(host_from_copy, self.app, path, on_internet=self._party.is_on_internet))
            self.app.go_home()

    def _leave(self) -> None:
        self.app.leave_the_party()
        self.app.go_home()

    def _results_menu(self) -> list[Choice]:
        back = Choice("back_to_the_room", tr("Back to the room"), self.app.go_home)
        return [
            back,
            *(
                choice
                for choice in super()._results_menu()
                if choice.id in ("best_shot", "save_gif", "highlights")
            ),
        ]


class RewindScreen(ReplayScreen):
    """The viewer, on a match that is still being played. It ends when the player's own turn comes."""

    def __init__(self, app: App, guest: Guest, start: int) -> None:
        assert guest.copy
        super().__init__(app, guest.copy.recording, app.go_home)
        self._guest = guest
        self.playback.seek(start)

    def update(self, seconds: float) -> None:
        live, playback = self._guest.live, self.playback
        if self._guest.failure or (live and live.is_own_turn) or playback.tick >= playback.recording.ticks:
            self._back_to_now()
        super().update(seconds)

    def _back_to_now(self) -> None:
        app = self.app
        if not (app.party and app.open(partial(OnlineMatchScreen, app, app.party, self._guest))):
            app.go_home()

    def _menu(self) -> None:
        self._back_to_now()

    def _take_over_dialog(self) -> None:
        self._modal.close()
        self.app.ui.warn(tr("Nobody can take over a match until it has ended."))
