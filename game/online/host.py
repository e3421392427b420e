"""The host of a room: it lets guests in, passes on what they say, and starts each match."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec import structs

from game.engine.language import tr, tr_name
from game.online import messages as m
from game.online.line import Line
from game.online.messages import MISSING_AFTER, Refusal
from game.online.next_match import NextMatch
from game.online.peer import Peer, Quota, Rate
from game.online.referee import Referee
from game.online.room import HOST, Room
from game.play import Options, Session, Setup
from game.play.players import HUMAN
from game.recording import Recording, library
from game.recording.blocks import Block
from game.recording.file import RecordingFile
from game.storage.names import printable

_PULSE, _VIEW = 0.5, 0.2  # seconds between two
_TO_GREET, _TO_ANSWER, _TO_FORGET = 10, 60, 20  # seconds
_TO_LOAD, _TO_GATHER = 60, 120  # seconds for which a match waits for its map to arrive, and for open seats
_MOST_STRANGERS, _MOST_KNOCKING = 16, 4
_EPOCHS = 1 << 12  # more than one line will see
_CROWD = 10  # members, beyond which spectators are sent to less often


class Host:
    def __init__(self, room: Room, notify: Callable[[str], object], stand_in: str = "bot:3") -> None:
        self.room, self._notify, self._stand_in = room, notify, stand_in
        self.referee: Referee | None = None  # of the match that is being played, or else of the last
        self.is_paused = False
        self.record: Path | None = None  # the first match's file. Later ones take names like it.
        self.on_change: Callable[[], object] = lambda: None  # of anything that a crash must not lose
        self._peers: dict[str, Peer] = {}  # the members', by key
        self._strangers: list[Peer] = []
        self._now = self._pulsed = self._viewed = 0.0
        self._heard: dict[str, float] = {}
        self._view = m.RoomView()
        self._next: NextMatch | None = None
        self._is_scored, self._played, self._datagrams = True, 0, 0
        self._loading_until = self._gathering_until = 0.0
        self._quotas, self._door = defaultdict[str, Quota](Quota), Rate(10, 2 * m.MOST_MEMBERS)
        self._earlier: Sequence[Block] = ()  # the recording before this one

    @property
    def is_playing(self) -> bool:
        return self.referee is not None and not self.referee.session.is_over

    @property
    def is_in_series(self) -> bool:
        return self._next is not None and self._next.is_in_series

    def is_here(self, key: str) -> bool:
        peer = self._peers.get(key)
        return peer is not None and self._now - peer.heard < MISSING_AFTER

    # Guests come and go

    def connect(self, line: Line) -> None:
        if (
            len(self._strangers) >= _MOST_STRANGERS
        ):  # the oldest gives way, so that idlers cannot bar the door
            min(self._strangers, key=lambda peer: (peer.hello is not None, peer.opened)).line.close()
            self._strangers = [peer for peer in self._strangers if not peer.line.is_closed]
        self._strangers.append(Peer(line, self._now))

    @property
    def knocking(self) -> list[Peer]:
        """Those who found the room on the local network, and wait for a yes."""
        return [peer for peer in self._strangers if peer.hello and not peer.line.is_closed]

    def answer(self, peer: Peer, *, yes: bool) -> None:
        if peer in self.knocking:  # it may have tired of waiting
            self._admit(peer, may_play=True) if yes else self._refuse(peer, Refusal.TURNED_AWAY)

    def _hear_stranger(self, peer: Peer, message: m.FromGuest) -> None:
        if isinstance(message, m.Version) and message.number != m.RULES_VERSION:
            self._refuse(peer, Refusal.OTHER_VERSION)
        elif isinstance(message, m.Version):
            peer.has_version = True
        elif isinstance(message, m.Hello) and peer.has_version and not peer.hello:
            is_crowded, peer.hello = len(self.knocking) >= _MOST_KNOCKING, message
            if (may_play := self.room.may_play(peer.key, message.secret)) is not None:
                self._admit(peer, may_play=may_play)
            elif message.secret:
                self._refuse(peer, Refusal.WRONG_INVITE)
            elif self.room.is_locked:
                self._refuse(peer, Refusal.LOCKED)
            elif is_crowded or HOST not in self._peers:  # with no window, there is nobody to ask
                self._refuse(peer, Refusal.TURNED_AWAY)
            else:
                peer.send(m.Knocking())

    def _admit(self, peer: Peer, *, may_play: bool) -> None:
        assert peer.hello
        former = self._peers.get(peer.key)
        if (
            former
            and former.hello
            and former.hello.run == peer.hello.run
            and former.hello.call > peer.hello.call
        ):
            peer.line.close()  # a call that was given up, and has been overtaken
            return
        if not (self._quotas[peer.key].hellos.allows(self._now) and self._door.allows(self._now)):
            peer.line.close()  # it will call again
            return
        if not (self.referee and peer.hello.match == m.digest(self.referee.recorder.recording.blocks[0])):
            peer.hello.seats = []
        if refusal := self.room.admit(peer.key, peer.hello, may_play=may_play, is_playing=self.is_playing):
            self._refuse(peer, refusal)
            return
        if former:
            self._refuse(former, Refusal.REPLACED)
        self._strangers.remove(peer)
        self._peers[peer.key], peer.is_member, peer.heard = peer, True, self._now
        # Until its Sync arrives, a guest may send what it played on its last line, which must not count.
        peer.epoch = peer.hello.call % _EPOCHS * _EPOCHS
        self._show_the_room(to=peer)
        if self._next:
            peer.line.send(m.encode(self._next.preview), bulk=True)
        # One who was cut off as the match ended is still owed its end.
        if peer.has_part_of(self._earlier):
            peer.follow(self._earlier)
        if self.referee and (
            self.is_playing or peer.hello.match == m.digest(self.referee.recorder.recording.blocks[0])
        ):
            peer.follow(self.referee.recorder.recording.blocks)
            self._sync(peer.key)

    def _refuse(self, peer: Peer, why: Refusal) -> None:
        peer.send(m.Refused(why))
        peer.line.close()

    def _key_of(self, number: int) -> str:
        return next((key for key, member in self.room.members.items() if member.number == number), "")

    def remove(self, number: int) -> None:
        if (key := self._key_of(number)) and key != HOST:
            if peer := self._peers.pop(key, None):
                self._refuse(peer, Refusal.REMOVED)
            self.room.part_with(key, is_playing=self.is_playing)
            self.room.shut_out(key)

    def give_seat(self, index: int, number: int) -> None:
        """One whose player is absent."""
        seat, key = self.room.seats[index], self._key_of(number)
        if key and seat.team.player == HUMAN and not self.is_here(seat.owner):
            former, seat.owner = seat.owner, key
            self._sync(former)
            self._sync(key)

    def close(self, *, for_good: bool) -> None:
        """Guests wait for a room that may be resumed."""
        for peer in (*self._peers.values(), *self._strangers):
            self._refuse(peer, Refusal.CLOSED) if for_good else peer.line.close()
        if self.referee:
            self.referee.recorder.close()

    # What they say

    def update(self, seconds: float) -> None:
        self._now += seconds
        for peer in (*self._strangers, *self._peers.values()):
            for message in peer.read(self._now):
                if peer.is_member and self._peers.get(peer.key) is peer:
                    self._hear(peer, message)
                elif not peer.line.is_closed:
                    self._hear_stranger(peer, message)
        self._drop_the_silent()
        self._release_the_match()
        if self.referee and not (self.is_paused or self._loading_until):
            self.referee.update(seconds, self.is_here)
        if not (self.is_playing or self._is_scored):
            self._score()
        for peer in self._peers.values():
            if peer.wants_sync and self._quotas[peer.key].syncs.allows(self._now):
                self._sync(peer.key)
            peer.send_blocks()
        if self._now - self._viewed >= _VIEW:
            self._show_the_room()
        if self._now - self._pulsed >= _PULSE:
            self._pulse()

    def _release_the_match(self) -> None:
        players = (
            [peer for key, peer in self._peers.items() if self.room.seats_of(key)]
            if self._loading_until
            else []
        )
        if self._now > self._loading_until or all(peer.has_match for peer in players):
            self._loading_until = 0
        if self._gathering_until and not (
            self.is_paused
            and self._now < self._gathering_until
            and any(seat.is_open for seat in self.room.seats)
        ):
            self._gathering_until, self.is_paused = 0, False

    def _hear(self, peer: Peer, message: m.FromGuest) -> None:
        room, key = self.room, peer.key
        member, own = room.members[key], [] if self.is_playing else room.seats_of(key)
        match message:
            case m.Moves() if self.referee and message.epoch == peer.epoch and room.seats_of(key):
                self.referee.take(key, message)
            case m.Pong(stamp) if key != HOST:
                peer.ping = min(max((round(self._now * 1000) - stamp) % (1 << 32), 1), 9999)
            case m.Say(text) if text.strip() and self._quotas[key].chat.allows(self._now):
                self._broadcast(m.Said(member.number, printable(text)[:200]))
            case m.Ready(is_ready):
                member.is_ready = is_ready
            case m.Synced():
                peer.has_match = True
            case m.Bring() | m.Withdraw() | m.PickSide() if not self._quotas[key].seating.allows(self._now):
                pass
            case m.Bring(team) if member.may_play and not self.is_playing:
                room.seat(key, team)
            case m.Withdraw(seat) if seat in own:
                room.unseat(seat, is_playing=False)
            case m.PickSide(seat, side) if seat in own and room.grows:
                room.seats[seat].side = side
            case m.Resync():
                peer.wants_sync = True
            case m.Bye():
                self._peers.pop(key).line.close()
                self._heard[key] = self._now - _TO_FORGET

    def _drop_the_silent(self) -> None:
        for peer in self._strangers:
            if self._now - peer.opened > (_TO_ANSWER if peer.hello else _TO_GREET):
                self._refuse(peer, Refusal.TURNED_AWAY)
        self._strangers = [peer for peer in self._strangers if not peer.line.is_closed]
        for key, peer in list(self._peers.items()):
            if key != HOST and (peer.line.is_closed or self._now - peer.heard > _TO_FORGET):
                self._peers.pop(key).line.close()
            else:
                self._heard[key] = peer.heard
        for key in self.room.members.keys() - self._peers.keys():
            is_kept = self.is_playing and self.room.seats_of(key)
            if not is_kept and self._now - self._heard.setdefault(key, self._now) > _TO_FORGET:
                self.room.part_with(key, is_playing=self.is_playing)
                del self._heard[key]
        if len(self._quotas) > 10 * m.MOST_MEMBERS:
            self._quotas = defaultdict(Quota, {key: self._quotas[key] for key in self.room.members})

    # What they are told

    def _broadcast(self, message: m.Message, may_be_lost: bool = False) -> None:
        data, seated = m.encode(message), {seat.owner for seat in self.room.seats}
        self._datagrams += may_be_lost
        has_room = (
            len(self._peers) <= _CROWD or self._datagrams % 3 == 0
        )  # each repeats those that are left out
        for peer in self._peers.values():
            if not may_be_lost:
                peer.send(data)
            elif has_room or peer.key in seated:
                peer.line.send_datagram(data)

    def _pulse(self) -> None:
        pings = {
            self.room.members[key].number: peer.ping
            for key, peer in self._peers.items()
            if peer.ping or key == HOST
        }
        pulse, self._pulsed = m.Pulse(round(self._now * 1000) % (1 << 32), pings), self._now
        if self.referee:
            pulse.tick, pulse.grace = self.referee.session.match.tick_count, self.referee.grace_left
        self._broadcast(pulse)
        for peer in self.knocking:
            peer.send(m.Knocking())

    def _show_the_room(self, to: Peer | None = None) -> None:
        room, self._viewed = self.room, self._now
        members = [
            m.MemberView(member.number, room.name_of(key), self.is_here(key), member.is_ready or key == HOST)
            for key, member in room.members.items()
        ]
        seats = [
            m.SeatView(seat.team, seat.side, room.members[seat.owner].number if seat.owner else 0, seat.wins)
            for seat in room.seats
        ]
        view = m.RoomView(
            members,
            seats,
            self._next.terms if self._next else None,
            self.is_playing,
            self.is_paused,
            room.is_locked,
            self._loading_until > 0,
        )
        if has_changed := view != self._view and not to:
            self._view = view
            self.on_change()
        for peer in self._peers.values() if has_changed else [to] if to else ():
            peer.send(structs.replace(view, you=room.members[peer.key].number))

    def _sync(self, key: str) -> None:
        if (peer := self._peers.get(key)) and (referee := self.referee):
            state, peer.wants_sync = referee.state_for(key), False
            peer.epoch += 1
            teams = self.room.seats_of(key) if self.is_playing else []
            header = referee.recorder.recording.blocks[0]
            peer.send(
                m.Sync(
                    m.digest(header),
                    peer.epoch,
                    teams,
                    referee.stand_in_turn,
                    peer.is_held,
                    referee.salt,
                    state,
                )
            )

    # Matches

    def choose(self, options: Options) -> None:
        """The map and the rules of the next match. A series that is under way is given up."""
        self._announce(NextMatch(options))

    def _announce(self, next_match: NextMatch) -> None:
        self._next = next_match
        for peer in self._peers.values():
            peer.line.send(m.encode(next_match.preview), bulk=True)

    def hindrances(self, *, needs_ready: bool = True) -> Iterator[str]:
        """Why the next match cannot start yet."""
        room = self.room
        if self.is_playing or not self._next:
            yield tr("Choose a map and the rules first.")
        if len({seat.side for seat in room.seats if not seat.is_open}) < 2 or (
            not room.grows and any(seat.is_open for seat in room.seats)
        ):
            yield tr("Waiting for more teams.")
        for key in dict.fromkeys(seat.owner for seat in room.seats if seat.owner not in ("", HOST)):
            is_set = self.is_here(key) and self._peers[key].has_everything
            if not is_set or (needs_ready and not room.members[key].is_ready):
                yield tr("Waiting for {team}.", team=tr_name(room.name_of(key)))

    def start(self) -> None:
        assert self._next
        self._begin(self._next.session(self.room.line_up(self._next.terms.worms), self._played))

    def resume(self, recording: Recording) -> None:
        """From its last tick, so that quitting undoes no shot. After one that has ended, the room goes on."""
        setup = Setup(recording.map, recording.scheme, recording.header.lineup)
        session = Session(setup, match=recording.match_at_end())
        if recording.end:
            self._earlier, self._played = recording.blocks, 1
        else:
            self._begin(session, recording)
            self.is_paused = any(seat.is_open for seat in self.room.seats)
            self._gathering_until = (self._now + _TO_GATHER) * self.is_paused
        self._announce(NextMatch.after(session))

    def _begin(self, session: Session, so_far: Recording | None = None) -> None:
        is_exact = self.record is not None and not self.referee
        file = RecordingFile(self.record or library.new_path(), self._notify, exactly=is_exact)
        recorder, self._loading_until = session.record(file, so_far), self._now + _TO_LOAD
        self._earlier = self.referee.recorder.recording.blocks if self.referee else self._earlier
        self.referee = Referee(
            session, recorder, self.room.seats, self._stand_in, self._broadcast, self._sync
        )
        self._is_scored = self.is_paused = False
        self._show_the_room()
        self.on_change()
        for peer in self._peers.values():
            peer.follow(recorder.recording.blocks)
            self._sync(peer.key)

    def _score(self) -> None:
        assert self.referee
        self.referee.recorder.close()
        session, self._is_scored = self.referee.session, True
        self._played += 1
        if self._next:
            self._next.last = session
        for seat, side in zip(self.room.seats, session.setup.lineup.sides, strict=True):
            seat.wins += side == session.match.winner
        self.room.seats = [seat for seat in self.room.seats if seat.owner or not seat.is_brought]
        for key, member in self.room.members.items():
            member.is_ready, self._heard[key] = False, self._now
        self.on_change()
