"""Several machines in one: a network namespace each, joined by a router that delays and drops packets.

Nothing that they send can reach anything else. It needs Linux, root and iproute2.
"""

import heapq
import os
import random
import select
import socket
import struct
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from threading import Thread
from typing import Any, Self

_SET_INTERFACE, _BARE_TUNNEL = 0x400454CA, 0x1001
_UDP = 17
_HOME, _GATEWAY = socket.inet_aton("192.168.0.2"), socket.inet_aton("10.9.0.254")


def _address_of(machine: int) -> bytes:
    return socket.inet_aton(f"10.9.0.{machine + 1}")


def _readdressed(packet: bytes, *, is_source: bool, address: bytes, port: bytes) -> bytes:
    """A UDP packet from, or to, somewhere else. Over IPv4 it may go without a checksum of its own."""
    data, at = bytearray(packet), 0 if is_source else 1
    data[12 + 4 * at : 16 + 4 * at], data[20 + 2 * at : 22 + 2 * at] = address, port
    data[10:12] = data[26:28] = b"\0\0"
    data[10:12] = (-sum(struct.unpack("!10H", data[:20])) % 0xFFFF).to_bytes(2)
    return bytes(data)


class Lan(ExitStack):
    """`behind_nat` is a machine whose router gives each destination a port, and lets only replies in."""

    def __init__(
        self, machines: int, delay: float = 0, jitter: float = 0, loss: float = 0, behind_nat: int = -1
    ) -> None:
        super().__init__()
        self._count, self._line, self._behind_nat = machines, (delay, jitter, loss), behind_nat
        self._holders: list[subprocess.Popen[bytes]] = []
        self._tunnels: list[int] = []
        self._mappings: list[
            tuple[bytes, bytes]
        ] = []  # an inner port and a far end; the index gives the outer port
        self.received = Counter[int]()  # bytes, by machine
        self.astray = set[str]()  # addresses beyond this network that anything was sent to
        self._is_open = True

    def __enter__(self) -> Self:
        for machine in range(self._count):
            self._add(machine)
        router = Thread(target=self._route)
        router.start()
        self.callback(router.join)
        self.callback(setattr, self, "_is_open", False)
        return self

    def _add(self, machine: int) -> None:
        import fcntl  # which Windows lacks

        pipe = subprocess.PIPE
        holder = self.enter_context(
            subprocess.Popen(["unshare", "-n", "sh", "-c", "echo; cat"], stdin=pipe, stdout=pipe)
        )
        if not (holder.stdout and holder.stdout.readline()):
            raise OSError("a network namespace could not be made")
        self._holders.append(holder)
        self._tunnels.append(tunnel := os.open("/dev/net/tun", os.O_RDWR))
        self.callback(os.close, tunnel)
        name = f"siva{holder.pid}"
        fcntl.ioctl(tunnel, _SET_INTERFACE, struct.pack("16sH", name.encode(), _BARE_TUNNEL))
        subprocess.run(["ip", "link", "set", name, "netns", str(holder.pid)], check=True)
        address = socket.inet_ntoa(_HOME if machine == self._behind_nat else _address_of(machine))
        steps = (
            "link set lo up",
            f"addr add {address}/24 dev {name}",
            f"link set {name} up",
            f"route add default dev {name}",
        )
        subprocess.run([*self._on(machine), "ip", "-batch", "-"], input="\n".join(steps).encode(), check=True)

    def _on(self, machine: int) -> list[str]:
        return ["nsenter", f"--net=/proc/{self._holders[machine].pid}/ns/net"]

    def start(self, machine: int, *command: object, **more: Any) -> subprocess.Popen[str]:
        """It is killed when the network is closed."""
        process = subprocess.Popen([*self._on(machine), *map(str, command)], text=True, **more)
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def _route(self) -> None:
        (delay, jitter, loss), dice = self._line, random.Random(0)
        flying: list[tuple[float, int, bytes]] = []
        while self._is_open:
            pause = min(max(flying[0][0] - time.monotonic(), 0), 0.1) if flying else 0.1
            for tunnel in select.select(self._tunnels, [], [], pause)[0]:
                for machine, packet in self._deliveries(
                    self._tunnels.index(tunnel), os.read(tunnel, 1 << 16)
                ):
                    if dice.random() >= loss:
                        heapq.heappush(
                            flying,
                            (time.monotonic() + delay + dice.uniform(-jitter, jitter), machine, packet),
                        )
            while flying and flying[0][0] <= time.monotonic():
                _, machine, packet = heapq.heappop(flying)
                self.received[machine] += os.write(self._tunnels[machine], packet)

    def _deliveries(self, sender: int, packet: bytes) -> list[tuple[int, bytes]]:
        if packet[0] != 0x45:  # plain IPv4
            return []
        if packet[16] < 224 and packet[16] not in (10, 192):
            self.astray.add(socket.inet_ntoa(packet[16:20]))
        if packet[9] != _UDP:
            return []
        source, target = packet[12:16] + packet[20:22], packet[16:20]
        outside = [machine for machine in range(self._count) if machine not in (sender, self._behind_nat)]
        if target[0] >= 224:  # multicast
            return [(machine, packet) for machine in outside if sender != self._behind_nat]
        if target == _GATEWAY:
            index = int.from_bytes(packet[22:24]) - 1024
            if index in range(len(self._mappings)) and self._mappings[index][1] == source:
                inward = _readdressed(packet, is_source=False, address=_HOME, port=self._mappings[index][0])
                return [(self._behind_nat, inward)]
        elif sender == self._behind_nat:
            if (mapping := (packet[20:22], target + packet[22:24])) not in self._mappings:
                self._mappings.append(mapping)
            port = (1024 + self._mappings.index(mapping)).to_bytes(2)
            packet = _readdressed(packet, is_source=True, address=_GATEWAY, port=port)
        return [(machine, packet) for machine in outside if _address_of(machine) == target]
