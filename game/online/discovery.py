"""Finding rooms on the local network, by mDNS. What is announced is an invite without its secret."""

import socket
from contextlib import suppress
from threading import Thread

from zeroconf import Error, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf

from game.engine import GameError
from game.online.invite import Invite
from game.storage.names import printable

_SERVICE = "_siva-siege._udp.local."
_MOST_ROOMS = 50


class Discovery:
    """Raises OSError where there is no network to speak of."""

    def __init__(self) -> None:
        self._zeroconf = Zeroconf()
        self.rooms: dict[str, tuple[str, Invite]] = {}  # each one's name and invite

    def announce(self, name: str, invite: Invite) -> None:
        places = [address.rpartition(":") for address in invite.addresses if "[" not in address]
        label, direct = invite.host[:8].hex(), tuple(map("".join, places))
        info = ServiceInfo(
            _SERVICE,
            f"{label}.{_SERVICE}",
            int(places[0][2]) if places else 0,
            properties={"name": name, "invite": Invite(invite.host, direct).text},
            server=f"{label}.local.",
            addresses=[socket.inet_aton(host) for host, _, _ in places],
        )

        def register() -> None:
            with suppress(Error, OSError):
                self._zeroconf.register_service(info, cooperating_responders=True)

        Thread(target=register, daemon=True).start()

    def browse(self) -> None:
        ServiceBrowser(self._zeroconf, _SERVICE, handlers=[self._on_change])

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        rooms = {service: room for service, room in self.rooms.items() if service != name}
        if state_change is not ServiceStateChange.Removed and len(rooms) < _MOST_ROOMS:
            with suppress(Error, GameError, UnicodeError):
                info = zeroconf.get_service_info(service_type, name)
                told = info.decoded_properties if info else {}
                found = Invite.read(told.get("invite") or "")
                rooms[name] = printable(told.get("name") or "?")[:40], Invite(found.host, found.addresses)
        self.rooms = rooms

    def close(self) -> None:
        Thread(target=self._zeroconf.close, daemon=True).start()
