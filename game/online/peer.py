"""One guest's connection, as the host keeps it: how much it may say, and what it has yet to be sent."""

from collections import deque
from collections.abc import Iterator, Sequence

from game.online import messages
from game.online.line import Line
from game.online.messages import FromGuest, Hello, Message, Part, checksum_of, digest
from game.recording import records
from game.recording.blocks import Block
from game.recording.reader import MALFORMED

_LARGEST_BACKLOG = 2 << 20
_PART, _PARTS_AHEAD = 16 << 10, 4


class Rate:
    """So many a second, with so many saved up."""

    def __init__(self, each_second: float, burst: float) -> None:
        self._each_second, self._burst, self._left, self._last = each_second, burst, burst, 0.0

    def allows(self, now: float, amount: float = 1) -> bool:
        self._left = min(self._left + (now - self._last) * self._each_second, self._burst)
        self._last = now
        if is_allowed := self._left >= amount:
            self._left -= amount
        return is_allowed


class Quota:
    """What a key may ask of the host. It outlives a line, so that calling again gains nothing."""

    def __init__(self) -> None:
        self.hellos, self.syncs = Rate(0.5, 6), Rate(0.2, 3)
        self.chat, self.seating = Rate(1, 5), Rate(4, 16)


class Peer:
    def __init__(self, line: Line, now: float) -> None:
        self.line, self.key = line, line.key
        self.opened = self.heard = now
        self.has_version = self.is_member = False
        self.hello: Hello | None = None
        self.epoch = self.ping = 0
        self.wants_sync = self.has_match = self.is_held = False
        self._rate, self._byte_rate = Rate(100, 400), Rate(32 << 10, 128 << 10)
        self._blocks: Sequence[Block] = ()
        self._later: deque[tuple[Sequence[Block], int]] = deque(maxlen=2)  # and where to start in each
        self._index = self._offset = 0
        self._map_digest = b""

    def read(self, now: float) -> Iterator[FromGuest]:
        """One that says too much, or nonsense, is cut off."""
        while (data := self.line.receive()) is not None:
            try:
                if not (self._rate.allows(now) and self._byte_rate.allows(now, len(data))):
                    raise ValueError("too fast")
                message = messages.read_from_guest(data)
            except MALFORMED:
                self.line.close()
                return
            self.heard = now
            yield message

    def send(self, message: Message | bytes) -> None:
        """So is one that does not read."""
        if self.line.backlog() > _LARGEST_BACKLOG:
            self.line.close()
        else:
            self.line.send(message if isinstance(message, bytes) else messages.encode(message))

    def has_part_of(self, blocks: Sequence[Block]) -> bool:
        assert self.hello
        return (
            0 < self.hello.blocks <= len(blocks)
            and checksum_of(blocks[: self.hello.blocks]) == self.hello.checksum
        )

    def follow(self, blocks: Sequence[Block]) -> None:
        """Send it this growing recording, after the last one and but for what it said that it has."""
        assert self.hello
        self.is_held, self.has_match = self.has_part_of(blocks), False
        self._later.append((blocks, self.hello.blocks * self.is_held))
        self._map_digest = self._map_digest or self.hello.map_digest

    @property
    def has_everything(self) -> bool:
        return self._index == len(self._blocks) and not self._later

    def send_blocks(self) -> None:
        while not self.has_everything and self.line.backlog(bulk=True) < _PARTS_AHEAD * _PART:
            if self._index == len(self._blocks):
                self._blocks, self._index = self._later.popleft()
                continue
            kind, payload = block = self._blocks[self._index]
            if kind == records.MAP and not self._offset and digest(block) == self._map_digest:
                payload = b""
            part = Part(
                self._index, kind, len(payload), self._offset, payload[self._offset : self._offset + _PART]
            )
            self.line.send(messages.encode(part), bulk=True)
            self._offset += _PART
            if self._offset >= len(payload):
                self._index, self._offset = self._index + 1, 0
                self._map_digest = digest(block) if kind == records.MAP else self._map_digest
