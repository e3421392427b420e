"""One connection, as the rest of this package sees it."""

from collections import deque
from typing import Protocol


class Line(Protocol):
    """Messages arrive whole and in order. Bulk ones have their own order, and hold no others up."""

    key: str  # of whoever is at the other end, proven by the transport
    is_closed: bool

    def send(self, data: bytes, *, bulk: bool = False) -> None: ...
    def send_datagram(self, data: bytes) -> None:
        """It waits for nothing, and may be lost or overtaken."""

    def backlog(self, *, bulk: bool = False) -> int:
        """Bytes that have yet to leave."""

    def receive(self) -> bytes | None: ...
    def close(self) -> None:
        """What has been sent still leaves, if it can."""


class Pipe:
    """A Line within one program, by which a host's own player is a guest like any other."""

    def __init__(self, key: str, other: "Pipe | None" = None) -> None:
        self.key, self.is_closed = key, False
        self._inbox: deque[bytes] = deque()
        self.other: Pipe = other or Pipe(key, self)

    def send(self, data: bytes, *, bulk: bool = False) -> None:
        if not self.is_closed:
            self.other._inbox.append(data)

    def send_datagram(self, data: bytes) -> None:
        self.send(data)

    def backlog(self, *, bulk: bool = False) -> int:
        return 0

    def receive(self) -> bytes | None:
        return self._inbox.popleft() if self._inbox else None

    def close(self) -> None:
        self.is_closed = self.other.is_closed = True
