"""A member of a room: its line to the host, which it mends by itself, and all that it has been told."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from game.engine import GameError
from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.online import messages as m
from game.online.line import Line
from game.online.live_match import LiveMatch
from game.online.peer import Rate
from game.play.players import HUMAN, MakePlayer
from game.recording import records
from game.recording.blocks import Block
from game.recording.file import RecordingFile
from game.recording.reader import MALFORMED, read_thumbnail
from game.recording.recorder import BlockWriter
from game.rules import IDLE, Team
from game.storage.names import printable

_TO_CONNECT, _TO_REDIAL = 12, 5  # seconds
_OPENING = 4  # blocks of a recording, which hold the scheme and the map
_MOST_AT_ONCE = 500  # messages in one update


class Chat(NamedTuple):
    when: float
    member: int
    name: str
    text: str


class Guest:
    def __init__(
        self,
        dial: Callable[[], Line],
        hello: m.Hello,
        new_file: Callable[[], RecordingFile | None],
        player: str | MakePlayer = HUMAN,
        held: Sequence[Block] = (),
    ) -> None:
        """`held` is as much of the match's recording as it has from before."""
        self._dial, self._hello, self._new_file, self._player = dial, hello, new_file, player
        self.now = self._heard = self._owed = 0.0
        self.room = m.RoomView()
        self.preview: Image.Image | None = None
        self.pulse = m.Pulse(0, {})
        self.chat: deque[Chat] = deque(maxlen=100)
        self.muted: set[int] = set()
        self.failure = ""  # why it is no longer in the room
        self.is_knocking = self.has_joined = False
        self.copy: BlockWriter | None = None  # of the host's recording
        self._held = held  # until the host says whether it goes on
        self.live: LiveMatch | None = None
        self.progress = 0.0  # of the block that is arriving
        self.on_difference: Callable[[bytes, bytes], object] = lambda own, hosts: None  # two snapshots
        self._map = next((block for block in held if block.kind == records.MAP), None)
        self._block = bytearray()
        self._sync: m.Sync | None = None  # until its map is here
        self._early: list[m.FromHost] = []  # what has followed that
        self._heavy_rate, self._file_rate = Rate(3, 20), Rate(0.1, 10)
        self._log_rate = Rate(1 / 3600, 2)
        hello.run = secrets.token_bytes(8)
        self._line = self._call()

    @property
    def team(self) -> Team:
        return self._hello.team

    @property
    def is_connected(self) -> bool:
        return self._is_in and self.now - self._heard < m.MISSING_AFTER

    @property
    def is_loading(self) -> bool:
        return self._sync is not None

    @property
    def has_whole_match(self) -> bool:
        copy, live = self.copy, self.live
        return bool(copy and live and live.is_confirmed and (copy.recording.end or copy.has_stopped))

    def _call(self) -> Line:
        line, blocks = self._dial(), self.copy.recording.blocks if self.copy else self._held
        hello, self._is_in, self._dialled = self._hello, False, self.now
        # A host that has come back plays some ticks anew, so its hashes mean nothing before its Sync.
        self._is_synced = False
        hello.blocks, hello.checksum = len(blocks), m.checksum_of(blocks)
        hello.call += 1
        hello.match = m.digest(blocks[0]) if blocks else b""
        hello.map_digest = m.digest(self._map) if self._map else b""
        line.send(m.encode(m.Version(m.RULES_VERSION)))
        line.send(m.encode(hello))
        return line

    def send(self, message: m.Message, may_be_lost: bool = False) -> None:
        (self._line.send_datagram if may_be_lost else self._line.send)(m.encode(message))

    def leave(self, why: str = "") -> None:
        self.send(m.Bye())
        self._line.close()
        self.failure = self.failure or why
        if self.copy:
            self.copy.close()

    def update(self, seconds: float) -> None:
        if self.failure:
            return
        self.now += seconds
        try:
            for _ in range(_MOST_AT_ONCE):
                if self.failure or (data := self._line.receive()) is None:
                    break
                self._heard = self.now
                self._hear(m.read_from_host(data))
            self._catch_up()
            if self.live and self.live.fault:
                raise ValueError(repr(self.live.fault))
        except (*MALFORMED, GameError) as error:
            self.leave(tr("The host sent something that makes no sense ({error}).", error=str(error)[:100]))
        self._mend_the_line()
        if self.live:
            self.live.is_paused, self.live.is_lost = (
                self.room.is_paused or self.room.is_loading,
                not self.is_connected or self.is_loading,
            )
            self.live.ping = self.pulse.pings.get(self.room.you, 0)

    def _mend_the_line(self) -> None:
        silence = self.now - max(self._heard, self._dialled)
        if self.failure:
            return
        if not self.has_joined and self.now - self._heard > _TO_CONNECT:
            self.leave(
                tr("The host cannot be reached. Check that the room is open, and that you are online.")
            )
        elif silence > (_TO_REDIAL if self.has_joined else _TO_CONNECT) or (
            self._line.is_closed and silence > 1
        ):
            self._line.close()
            self._line = self._call()

    def _hear(self, message: m.FromHost) -> None:
        if isinstance(message, m.Sync | m.Preview) and not self._heavy_rate.allows(self.now):
            return
        match message:
            case m.Refused(why):
                self.leave(why.words())
            case m.Knocking():
                self.is_knocking = True
            case m.RoomView():
                self.room, self._is_in, self.has_joined, self.is_knocking = message, True, True, False
            case m.Preview(jpeg):
                self.preview = read_thumbnail(jpeg)
            case m.Said(number, text) if number not in self.muted and (member := self.room.member(number)):
                self.chat.append(Chat(self.now, number, member.name, printable(text)))
            case m.Part():
                self._add(message)
            case m.Sync():
                self._sync, self._early, self._is_synced = message, [], True
                if message.is_held:
                    self._carry_on()
            case m.Pulse(stamp):
                self.pulse = message
                self.send(m.Pong(stamp))
                self._follow(message)
            case _:
                self._follow(message)

    def _follow(self, message: m.FromHost) -> None:
        if self._sync:
            if len(self._early) > 20 * 600:  # ten minutes' worth
                raise ValueError(tr("its map never came"))
            self._early.append(message)
        elif live := self.live:
            match message:
                case m.Moves():
                    live.take(message)
                case m.Salt(turn, salt) if 0 <= turn - live.match.turns.turn < 1000:
                    live.salts[turn] = salt
                case m.Hash() if self._is_synced:
                    live.compare(message)
                case m.Pulse():
                    live.reached(message.tick)

    def _carry_on(self) -> None:
        if self._held:
            self.copy, self._held = BlockWriter(self._held, self._new_file()), ()
            if self.copy.recording.end:
                self.copy.close()

    def _add(self, part: m.Part) -> None:
        self._block[part.offset :] = part.data  # at 0, it drops any part of an earlier match's block
        self.progress = min(len(self._block) / max(part.size, 1), 1)
        if len(self._block) < part.size:
            return
        block = Block(part.kind, bytes(self._block))
        self._block.clear()
        if part.index == 0:
            if not self._file_rate.allows(self.now):
                raise ValueError(tr("it starts too many matches"))
            if self.copy:
                self.copy.close()
            self.copy, self._held = BlockWriter((), self._new_file()), ()
        self._carry_on()
        if block.kind == records.MAP:
            block = self._map = block if block.payload or not self._map else self._map
        if not self.copy or not (self.copy.has_stopped or part.index == len(self.copy.recording.blocks)):
            raise ValueError(tr("a block is out of place"))
        self.copy.add(block)
        if self.copy.has_stopped and part.index < _OPENING:
            raise ValueError(tr("its match cannot be opened"))
        if self.copy.recording.end:
            self.copy.close()

    def _catch_up(self) -> None:
        """Start from a Sync, once the map that it belongs to is here."""
        sync, blocks = self._sync, self.copy.recording.blocks if self.copy else []
        if not (sync and self.copy and len(blocks) >= _OPENING and m.digest(blocks[0]) == sync.match):
            return
        former, self.live = self.live, LiveMatch(self.copy.recording, sync, self._player, self.send)
        if former and former.differing and self._log_rate.allows(self.now):
            self.on_difference(former.differing, self.live.match.snapshot())
        self._sync = None
        self.send(m.Synced())
        for message in self._early:
            self._follow(message)

    def play_unseen(self, seconds: float) -> None:
        """Keep the match going while no screen does."""
        due, self._owed = divmod(self._owed + min(seconds, 0.25) * TICK_RATE, 1)
        if (live := self.live) and not live.match.is_over:
            for _ in range(int(due)):
                if not live.match.is_over:
                    live.tick(lambda: IDLE)
            for _ in live.extra_ticks(seconds) if due else ():
                live.tick(lambda: IDLE)
