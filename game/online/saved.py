"""What online play keeps: its settings, the player's key, and what brings back a room after a crash."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from game.engine import GameError
from game.online import room
from game.online.invite import Invite
from game.online.messages import digest
from game.recording import Recording
from game.rules.tables.units import Line
from game.storage.files import Table, is_held, path_from_stored, replacing, user_folder
from game.storage.formats import Format
from game.storage.store import Store

T = TypeVar("T")
Absent = Literal["bot", "skip"]
FORMAT = Format()


class OnlineSettings(Table, frozen=True):
    relay: Line = ""  # the address of one's own; empty for iroh's public ones
    absent: Absent = "bot"  # what becomes of the turns of a seat that has run out of grace


def settings_store(notify: Callable[[str], object]) -> Store[OnlineSettings]:
    return Store("online", OnlineSettings(), FORMAT, notify)


class Visit(Struct):
    """The room to come back to after a crash, or after leaving in the middle of a match."""

    recording: str  # a stored path
    invite: Invite | None  # None where this machine was the host
    teams: list[int] = []  # those that it played
    format: int = FORMAT.version

    @property
    def path(self) -> Path:
        return path_from_stored(self.recording)


def write_private(path: Path, data: bytes) -> None:
    """It is written in a folder that only this user can enter, and only they can read it."""
    with replacing(path) as draft:
        draft.write_bytes(data)
        draft.chmod(0o600)


def _read(path: Path, model: type[T], format: Format) -> T | None:
    with suppress(OSError, GameError, AttributeError, msgspec.MsgspecError):
        return msgspec.convert(format.read(msgspec.msgpack.decode(path.read_bytes()), path), model)
    return None


def player_key() -> bytes:
    path = user_folder("online") / "key"
    with suppress(OSError):
        if len(key := path.read_bytes()) == 32:
            return key
    write_private(path, key := secrets.token_bytes(32))
    return key


def _room_file(recording: Recording) -> Path:
    return user_folder("online") / f"{digest(recording.blocks[0]).hex()}.room"


def room_of(recording: Recording) -> room.Room | None:
    return _read(_room_file(recording), room.Room, room.FORMAT)


def keep_room(recording: Recording, kept: room.Room) -> None:
    """Beside its latest match, until it is closed."""
    write_private(_room_file(recording), msgspec.msgpack.encode(kept))


def forget_room(recording: Recording) -> None:
    with suppress(OSError):
        _room_file(recording).unlink()


def _visit_file() -> Path:
    return user_folder("online") / "last"


def last_visit() -> Visit | None:
    visit = _read(_visit_file(), Visit, FORMAT)
    return visit if visit and visit.path.is_file() and not is_held(visit.path) else None


def keep_visit(visit: Visit | None) -> None:
    if visit:
        write_private(_visit_file(), msgspec.msgpack.encode(visit))
    else:
        with suppress(OSError):
            _visit_file().unlink()
