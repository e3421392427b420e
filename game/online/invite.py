"""The line of text that says where a room is, and proves that its bearer was asked."""

import base64
import re
import zlib
from typing import Annotated

from msgspec import Meta, MsgspecError, Struct, msgpack

from game.engine import GameError
from game.engine.language import tr

_PREFIX = "siva-"
_START = "stc"  # how the first bytes of every one come out, which tells it from the command's name
_LONGEST = 2000
Short = Annotated[str, Meta(max_length=200)]


class Invite(Struct, frozen=True, array_like=True):
    host: Annotated[bytes, Meta(min_length=32, max_length=32)]  # its public key
    addresses: Annotated[tuple[Short, ...], Meta(max_length=8)]
    relay: Short = ""
    secret: Annotated[bytes, Meta(max_length=32)] = b""

    def __repr__(self) -> str:
        return "Invite()"  # it must never reach a log

    @property
    def text(self) -> str:
        """Letters and digits alone, which no chat program takes for markup."""
        data = msgpack.encode(self)
        data += zlib.crc32(data).to_bytes(4)
        return _PREFIX + base64.b32encode(data + bytes(-len(data) % 5)).decode().lower()

    @classmethod
    def read(cls, text: str) -> "Invite":
        """It may have been broken into lines, and have words before and after it."""
        _, _, rest = re.sub("[^a-z2-7-]", "", text[:_LONGEST].lower()).partition(_PREFIX + _START)
        letters = _START + rest.replace("-", "")
        data = base64.b32decode(letters[: len(letters) // 8 * 8].upper())
        for end in range(1, len(data) - 3):
            if zlib.crc32(data[:end]).to_bytes(4) == data[end : end + 4]:
                try:
                    return msgpack.decode(data[:end], type=cls)
                except (MsgspecError, ValueError):
                    break
        raise GameError(tr("That is not a whole invite. Copy all of it, from “siva-” to the end."))
