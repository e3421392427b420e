"""What the blocks of a recording hold, and how they are compressed."""

import zlib
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

import game
from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.rules import Command, Event, Lineup, TurnStats
from game.rules.tables.units import Name, Number
from game.terrain import Edit

T = TypeVar("T")

HEADER, THUMBNAIL, MAP, PRIMER, STRETCH, CHECKPOINT, END = (bytes([letter]) for letter in b"HTMPSCE")
LONGEST_STRETCH = TICK_RATE
MOST_EVENTS = 2500  # of one tick; a stretch also ends early once it holds this many events and edits
LONGEST_PRIMER = 16 << 10
DEFLATE_WINDOW = 32 << 10  # it looks no further back in a dictionary
_LARGEST_RECORD = 4 << 20

Offset = Annotated[int, Meta(ge=0, lt=LONGEST_STRETCH)]
Length = Annotated[int, Meta(ge=1, le=LONGEST_STRETCH)]


class Header(Struct):
    date: datetime
    rules: str  # a fingerprint of the code that played it
    map: Name
    lineup: Lineup
    weapon_names: dict[Name, Name]
    scheme: dict[str, Any]  # left as plain data, since watching must not depend on today's rules
    mission: Annotated[str, Meta(max_length=40)] = ""  # its name


class Stretch(Struct, array_like=True):
    """Up to a second of play. It needs no other stretch, so any one is a key frame."""

    tick: int
    length: Length
    hash: bytes  # of the match at its last tick
    commands: list[tuple[Length, Command]]  # how many ticks in a row each one was given
    events: Annotated[list[tuple[Offset, Event]], Meta(max_length=2 * MOST_EVENTS)]
    edits: Annotated[list[tuple[Offset, Edit]], Meta(max_length=4 * MOST_EVENTS)]
    tracks: Raw  # decoded only when these Frames are wanted


class Checkpoint(Struct, array_like=True):
    team: int
    last_turn: TurnStats | None
    snapshot: bytes
    primer: Annotated[bytes, Meta(max_length=LONGEST_PRIMER)] = (
        b""  # added to the file's, for this turn's stretches
    )


class End(Struct):
    winner: int | None
    last_turn: TurnStats
    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    score: Number = 0


def squeeze(record: object, primer: bytes = b"", effort: int = 9) -> bytes:
    """The primer is text that records are likely to repeat, such as the worms' names."""
    packer = zlib.compressobj(effort, wbits=-15, zdict=primer)
    return packer.compress(msgspec.msgpack.encode(record)) + packer.flush()


def inflate(payload: bytes, primer: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(wbits=-15, zdict=primer)
    data = unpacker.decompress(payload, _LARGEST_RECORD)
    if not unpacker.eof:
        raise ValueError(tr("a block claims more than {most} MB", most=_LARGEST_RECORD >> 20))
    return data


def decode(data: bytes | Raw, model: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=model)


@cache
def rules_fingerprint() -> str:
    """It only explains a hash that differs: were these the same rules, or not?"""
    package, checksum = Path(game.__file__).parent, 0
    for pattern in ("engine/*.py", "rules/**/*.py", "terrain/land/mask.py"):
        for path in sorted(package.glob(pattern)):
            checksum = zlib.crc32(path.read_text(encoding="utf-8").encode(), checksum)
    return f"{checksum:08x}"
