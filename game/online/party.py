"""This machine's part in a room: a Host, a Guest or both, joined to the network and to their files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import msgspec

from game.engine import GameError
from game.engine.language import tr
from game.online import saved
from game.online.guest import Guest
from game.online.host import Host
from game.online.invite import Invite
from game.online.line import Pipe
from game.online.messages import Hello
from game.online.room import HOST, Member, Room, Seat
from game.play.players import DUMMY, HUMAN, MakePlayer
from game.recording import Recording, library, read_recording
from game.recording.file import RecordingFile
from game.rules import Team
from game.storage.files import claiming, stored_path, user_folder

if TYPE_CHECKING:
    from game.online.discovery import Discovery
    from game.online.network import Network

Notify = Callable[[str], object]


def check_available() -> None:
    if not find_spec("iroh"):
        raise GameError(
            tr("Online play is off: the library that it needs is not built for this kind of computer.")
        )


def open_discovery() -> "Discovery | None":
    """None where the network has no multicast. Invites work without it."""
    from game.online.discovery import Discovery

    with suppress(OSError, RuntimeError):
        return Discovery()
    return None


def _open_network(private_key: bytes, port: int | None, relay: str | None) -> "Network":
    check_available()
    from game.online.network import Network

    return Network(private_key, port=port, relay=relay)


class Party:
    def __init__(self, network: "Network", notify: Notify) -> None:
        self._network, self._notify = network, notify
        self.host: Host | None = None
        self.guest: Guest | None = None
        self._discovery: Discovery | None = None
        self._invite: Invite | None = None  # by which it joined
        self._visit: tuple[Path, list[int]] | None = None  # as it was last kept
        self._superseded: tuple[Path, Recording] | None = None  # one that the next one carries on
        self._room_kept_with: Recording | None = None
        self._last, self.is_closed = monotonic(), False

    @classmethod
    def hosting(cls, room: Room, team: Team | None, notify: Notify) -> "Party":
        """`team` is of whoever sits at this machine. With none, it only hosts."""
        settings = saved.settings_store(notify).load()
        network = _open_network(room.private_key, room.port, settings.relay if room.is_on_internet else None)
        party, room.port = cls(network, notify), network.port
        host = party.host = Host(room, notify, "bot:3" if settings.absent == "bot" else DUMMY)
        host.on_change = party._keep_the_room
        if team:
            hello = Hello(b"", team, watches=not room.grows)
            party.guest = Guest(partial(_pipe_to, host), hello, lambda: None)
            if not room.is_on_internet and (discovery := open_discovery()):
                party._discovery = discovery
                discovery.announce(team.name, network.invite(b""))
        return party

    @classmethod
    def resuming(
        cls, path: Path, team: Team | None, notify: Notify, *, on_internet: bool, record: Path | None = None
    ) -> "Party":
        """Host a recorded match: in its own room if that was here, and otherwise in a new one."""
        library.check_at_rest(path)
        recording = read_recording(path)
        room = saved.room_of(recording)
        if (recording.end and not room) or recording.scheme.mission:
            raise GameError(tr("{path} is not an unfinished match between teams.", path=path))
        room = room or _room_for(recording, path, team, on_internet=on_internet)
        party = cls.hosting(room, team, notify)
        assert party.host
        party._superseded, party._room_kept_with = (path, recording), recording
        party.host.record = record
        try:
            party.host.resume(recording)
        except GameError:
            party.close()
            raise
        return party

    @classmethod
    def joining(
        cls,
        invite: Invite,
        hello: Hello,
        notify: Notify,
        player: str | MakePlayer = HUMAN,
        record: Path | None = None,
    ) -> "Party":
        party = cls(_open_network(saved.player_key(), None, invite.relay or None), notify)
        party._invite, held, wishes = invite, [], [record] if record else []
        if (visit := saved.last_visit()) and not hello.watches:
            hello.seats = visit.teams
        if visit:  # this may be that match, even under another host
            with suppress(GameError):
                party._superseded = visit.path, read_recording(visit.path)
                held = party._superseded[1].blocks

        def new_file() -> RecordingFile:
            """Later matches take names like the first's."""
            if wishes:
                return RecordingFile(wishes.pop(), notify, exactly=True)
            return RecordingFile(record or library.new_path(), notify)

        guest = party.guest = Guest(partial(party._network.dial, invite), hello, new_file, player, held)
        guest.on_difference = _log_difference
        return party

    @property
    def is_on_internet(self) -> bool:
        return self.host.room.is_on_internet if self.host else bool(self._invite and self._invite.relay)

    def invite(self, *, to_watch: bool = False) -> Invite:
        assert self.host
        return self._network.invite(self.host.room.watch_secret if to_watch else self.host.room.secret)

    @property
    def path(self) -> Path | None:
        """Of this machine's recording of the match."""
        if self.host:
            return self.host.referee.recorder.path if self.host.referee else None
        return self.guest.copy.path if self.guest and self.guest.copy else None

    def update(self) -> float:
        """Call often. Returns the seconds since the last call."""
        before, self._last = self._last, monotonic()
        seconds = self._last - before
        if self.host:
            while self._network.arrivals:
                self.host.connect(self._network.arrivals.popleft())
            self.host.update(seconds)
        if self.guest:
            self.guest.update(seconds)
        self._keep_the_visit()
        return seconds

    def _keep_the_room(self) -> None:
        assert self.host
        former = self._room_kept_with
        if latest := self.host.referee.recorder.recording if self.host.referee else former:
            self._room_kept_with = latest
            self._attempt(partial(saved.keep_room, latest, self.host.room))
            if former and former.blocks[0] != latest.blocks[0]:
                saved.forget_room(former)

    def _keep_the_visit(self) -> None:
        """So that Continue leads back here."""
        guest, path = self.guest, self.path
        if not (guest and guest.live and guest.copy and path) or guest.is_loading:
            return
        if self._superseded and (old := self._superseded[1].blocks) and self._superseded[0] != path:
            if guest.copy.recording.blocks[: len(old)] == old and not self._superseded[1].damage:
                library.shelve(self._superseded[0])
            self._superseded = None
        teams = [index for index, seat in enumerate(guest.room.seats) if seat.member == guest.room.you]
        if (path, teams) != self._visit:
            self._visit = path, teams
            self._attempt(partial(saved.keep_visit, saved.Visit(stored_path(path), self._invite, teams)))

    def _attempt(self, keep: Callable[[], None]) -> None:
        try:
            keep()
        except GameError as error:
            self._notify(str(error))

    def close(self, *, wait: bool = False) -> None:
        if self.is_closed:
            return
        self.is_closed = True
        if self.guest:
            self.guest.leave()
        if self.host:
            self._keep_the_room()
            self.host.close(for_good=not self.host.is_playing)
            if self._room_kept_with and not self.host.is_playing:
                saved.forget_room(self._room_kept_with)
        latest = self.guest.copy.recording if self.guest and self.guest.copy else None
        if (latest := latest or (self._superseded[1] if self._superseded else None)) and latest.end:
            saved.keep_visit(None)  # there is nothing to come back to
        if self._discovery:
            self._discovery.close()
        self._network.close(wait=wait)


def _pipe_to(host: Host) -> Pipe:
    host.connect(pipe := Pipe(HOST))
    return pipe.other


def _room_for(recording: Recording, path: Path, team: Team | None, *, on_internet: bool) -> Room:
    """Whoever hosts keeps the teams that they played. Guests take the rest in the order that they come."""
    lineup, visit = recording.header.lineup, saved.last_visit()
    seats = [Seat(one, side) for one, side in zip(lineup.teams, lineup.sides, strict=True)]
    humans = [index for index, seat in enumerate(seats) if seat.is_open]
    own = visit.teams if visit and visit.path == path.absolute() else humans[:1]
    return room_with(
        seats, [index for index in own if index in humans] if team else [], on_internet=on_internet
    )


def room_with(seats: list[Seat], own: list[int], *, on_internet: bool) -> Room:
    """One whose seats are fixed. `own` are those of the host's own machine."""
    room = Room(seats, grows=False, is_on_internet=on_internet)
    for index in own:
        seats[index].owner, room.joined = HOST, 1
        room.members[HOST] = Member(1, seats[index].team.name[:30], may_play=True)
    return room


def _log_difference(own: bytes, hosts: bytes) -> None:
    states = {"this machine": msgspec.msgpack.decode(own), "the host": msgspec.msgpack.decode(hosts)}
    with (
        suppress(GameError, OSError),
        claiming(user_folder("logs") / f"{library.timestamp()} out of step.log") as path,
    ):
        path.write_bytes(msgspec.json.encode(states))
