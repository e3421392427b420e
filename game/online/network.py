"""The one module that uses iroh: QUIC, dialled by public key. It runs in a thread of its own."""

import asyncio
import atexit
import gc
import struct
from collections import deque
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any, ClassVar, TypeVar, cast

import iroh

from game.engine import GameError
from game.engine.language import tr
from game.online.invite import Invite
from game.online.messages import LARGEST_FROM_GUEST, LARGEST_FROM_HOST

T = TypeVar("T")
_PROTOCOL = b"siva-siege"
_SIZE = struct.Struct("<I")
_MOST_UNREAD, _MOST_CONNECTIONS = 64, 100
_TO_SHAKE_HANDS, _TO_FLUSH, _TO_FIND_A_RELAY = 10, 1.5, 8  # seconds
_FAILURES = (iroh.IrohError, TimeoutError, ValueError)


class QuicLine:
    """The game's thread and the network's meet only in its deques."""

    def __init__(self, loop: asyncio.AbstractEventLoop, key: str, largest: int) -> None:
        self.key, self.is_closed = key, False
        self._loop, self._largest = loop, largest
        self._connection: iroh.Connection | None = None
        self._inbox: deque[bytes] = deque()
        self._outboxes: tuple[deque[bytes], deque[bytes]] = deque(), deque()  # the second is for bulk
        self._queued, self._written = [0, 0], [0, 0]
        self._stirred, self._closing = (asyncio.Event(), asyncio.Event()), asyncio.Event()

    def send(self, data: bytes, *, bulk: bool = False) -> None:
        if not self.is_closed:
            self._queued[bulk] += _SIZE.size + len(data)
            self._outboxes[bulk].append(_SIZE.pack(len(data)) + data)
            if len(self._outboxes[bulk]) == 1:
                self._loop.call_soon_threadsafe(self._stirred[bulk].set)

    def send_datagram(self, data: bytes) -> None:
        if (connection := self._connection) and not self.is_closed:
            with suppress(iroh.IrohError):  # one that is too large is only lost
                connection.send_datagram(data)

    def backlog(self, *, bulk: bool = False) -> int:
        return self._queued[bulk] - self._written[bulk]

    def receive(self) -> bytes | None:
        return self._inbox.popleft() if self._inbox else None

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            for event in (*self._stirred, self._closing):
                self._loop.call_soon_threadsafe(event.set)

    async def serve(self, connection: iroh.Connection, *, is_host: bool) -> None:
        """Until either end closes it. A guest opens the main stream, and the host the one for bulk."""
        tasks: list[asyncio.Task[None]] = []
        try:
            connection.set_max_concurrent_bi_streams(1)
            connection.set_max_concurrent_uni_streams(int(not is_host))
            connection.set_receive_window(4 * self._largest)
            opening = connection.accept_bi() if is_host else connection.open_bi()
            stream = await asyncio.wait_for(opening, _TO_SHAKE_HANDS)
            tasks.append(asyncio.create_task(self._write(stream.send(), bulk=False)))
            tasks.append(asyncio.create_task(self._carry_bulk(connection, is_host=is_host)))
            tasks.append(asyncio.create_task(self._read(stream.recv())))
            tasks.append(asyncio.create_task(self._read_datagrams(connection)))
            self._connection = connection
            await self._closing.wait()
            await asyncio.wait(tasks[:2], timeout=_TO_FLUSH)
        finally:
            for task in tasks:
                task.cancel()
            self._connection = None
            self.close()
            connection.close(0, b"")

    async def _carry_bulk(self, connection: iroh.Connection, *, is_host: bool) -> None:
        with suppress(*_FAILURES):
            if is_host:
                await (stream := await connection.open_uni()).set_priority(-1)
                await self._write(stream, bulk=True)
            else:
                await self._read(await connection.accept_uni())

    async def _write(self, stream: iroh.SendStream, *, bulk: bool) -> None:
        outbox, stirred = self._outboxes[bulk], self._stirred[bulk]
        with suppress(*_FAILURES):
            while outbox or not self.is_closed:
                if not outbox:
                    await stirred.wait()
                stirred.clear()
                if data := b"".join([outbox.popleft() for _ in range(len(outbox))]):
                    await stream.write_all(data)
                    self._written[bulk] += len(data)
            await stream.finish()
            await stream.stopped()
        self.close()

    async def _read_datagrams(self, connection: iroh.Connection) -> None:
        with suppress(*_FAILURES):
            while True:
                data = await connection.read_datagram()
                if len(self._inbox) < _MOST_UNREAD:
                    self._inbox.append(data)
                else:
                    await asyncio.sleep(0.005)

    async def _read(self, stream: iroh.RecvStream) -> None:
        data = bytearray()
        with suppress(*_FAILURES):
            while more := await stream.read(1 << 16):
                data += more
                while len(data) >= _SIZE.size:
                    (size,) = _SIZE.unpack_from(data)
                    if size > self._largest:
                        raise ValueError("too large")
                    if len(data) < _SIZE.size + size:
                        break
                    self._inbox.append(bytes(data[_SIZE.size : _SIZE.size + size]))
                    del data[: _SIZE.size + size]
                while len(self._inbox) > _MOST_UNREAD:
                    await asyncio.sleep(0.005)
        self.close()


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """iroh has room for only one."""
    loop = asyncio.new_event_loop()
    iroh.iroh_ffi.uniffi_set_event_loop(cast(asyncio.BaseEventLoop, loop))
    Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop


class Network:
    _last_closing: ClassVar[Future[None] | None] = None  # which may still hold the port that is wanted

    def __init__(self, private_key: bytes, *, port: int | None = None, relay: str | None = None) -> None:
        """It listens if it has a `port`; 0 is any. With no `relay` it calls nobody; "" means iroh's."""
        self._loop, self._relay = _event_loop(), relay
        self._tasks: set[asyncio.Task[None]] = set()
        self.arrivals: deque[QuicLine] = deque()
        self._listener: asyncio.Task[None] | None = None
        if Network._last_closing:
            Network._last_closing.result()
        try:
            self._endpoint = self._wait_for(self._bind(private_key, port))
        except iroh.IrohError as error:
            reason = error.message().partition("\n")[0][:200]
            raise GameError(tr("The network could not be used: {error}", error=reason)) from None
        self._closing: Future[None] | None = None
        atexit.register(self.close, wait=True)  # iroh's threads abort a Python that exits under them

    def _wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _bind(self, private_key: bytes, port: int | None) -> iroh.Endpoint:
        if self._relay == "":
            preset, relays = iroh.preset_n0(), iroh.RelayMode.default_mode()
        elif self._relay:
            preset, relays = iroh.preset_minimal(), iroh.RelayMode.custom_from_urls([self._relay])
        else:
            preset, relays = iroh.preset_minimal(), iroh.RelayMode.disabled()
        options = iroh.EndpointOptions(
            preset=preset,
            relay_mode=relays,
            secret_key=private_key,
            bind_addr=f"0.0.0.0:{port or 0}",
            alpns=[] if port is None else [_PROTOCOL],
        )
        endpoint = await iroh.Endpoint.bind(options)
        if port is not None:
            if self._relay is not None:  # the invite has to name it
                try:
                    await asyncio.wait_for(endpoint.online(), _TO_FIND_A_RELAY)
                except TimeoutError:
                    await endpoint.close()
                    raise GameError(
                        tr("The internet cannot be reached. Host on this network instead.")
                    ) from None
            self._listener = self._loop.create_task(self._listen(endpoint))  # it ends when the endpoint does
        return endpoint

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := self._loop.create_task(work))
        task.add_done_callback(self._tasks.discard)

    @property
    def port(self) -> int:
        return int(self._endpoint.bound_sockets()[0].rpartition(":")[2])

    def invite(self, secret: bytes) -> Invite:
        address = self._endpoint.addr()
        direct = sorted(address.direct_addresses(), key=len)[:4] or [f"127.0.0.1:{self.port}"]
        return Invite(address.id().to_bytes(), tuple(direct), address.relay_url() or "", secret)

    async def _listen(self, endpoint: iroh.Endpoint) -> None:
        while incoming := await endpoint.accept_next():
            self._spawn(self._answer(incoming))

    async def _answer(self, incoming: iroh.Incoming) -> None:
        with suppress(*_FAILURES):
            if len(self._tasks) > _MOST_CONNECTIONS:
                await incoming.refuse()
                return
            connection = await asyncio.wait_for((await incoming.accept()).connect(), _TO_SHAKE_HANDS)
            line = QuicLine(self._loop, connection.remote_id().to_bytes().hex(), LARGEST_FROM_GUEST)
            self.arrivals.append(line)
            await line.serve(connection, is_host=True)

    def dial(self, invite: Invite) -> QuicLine:
        """At once. What is sent waits for the connection."""
        line = QuicLine(self._loop, invite.host.hex(), LARGEST_FROM_HOST)
        self._loop.call_soon_threadsafe(self._spawn, self._connect(invite, line))
        return line

    async def _connect(self, invite: Invite, line: QuicLine) -> None:
        with suppress(*_FAILURES):
            host = iroh.EndpointId.from_bytes(invite.host)
            address = iroh.EndpointAddr(host, invite.relay or None, list(invite.addresses))
            connection = await asyncio.wait_for(self._endpoint.connect(address, _PROTOCOL), _TO_SHAKE_HANDS)
            if line.is_closed:  # its greeting would take the place of the line that has been dialled since
                connection.close(0, b"")
            else:
                await line.serve(connection, is_host=False)
        line.close()

    def close(self, *, wait: bool) -> None:
        """Close the lines first. Their last words get a moment to leave."""
        if not self._closing:
            self._closing = asyncio.run_coroutine_threadsafe(self._shut_down(), self._loop)
            Network._last_closing = self._closing
        if wait:
            self._closing.result()

    async def _shut_down(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_TO_FLUSH)
        with suppress(*_FAILURES):
            await asyncio.wait_for(self._endpoint.close(), _TO_FLUSH)
        for task in (tasks := [*self._tasks, *filter(None, [self._listener])]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        del self._endpoint, self._listener, tasks  # the port is free only once nothing refers to it
        gc.collect()
