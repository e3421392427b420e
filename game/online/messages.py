"""All that a host and a guest can say to each other. It travels as MessagePack, and is checked by type."""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct, msgpack

from game.engine.language import tr
from game.recording.blocks import Block
from game.recording.limits import LARGEST_FILE, LONGEST_MATCH
from game.recording.records import LONGEST_STRETCH, Length
from game.rules import Command, Team, TurnStats
from game.rules.tables.units import Line as Sentence
from game.rules.tables.units import Name, Number
from game.rules.teams import MOST_TEAMS
from game.terrain import Edit

# Raise it with any change to how a match plays, to a snapshot or to these messages. A test holds it to that.
RULES_VERSION = 3
MOST_SPECTATORS = 24
MOST_MEMBERS = MOST_TEAMS + MOST_SPECTATORS
LARGEST_FROM_GUEST, LARGEST_FROM_HOST = 8 << 10, 1 << 20  # bytes
MISSING_AFTER = 3.5  # seconds of silence

Tick = Annotated[int, Meta(ge=0, le=LONGEST_MATCH)]
Count = Annotated[int, Meta(ge=0, lt=1 << 32)]
SeatIndex = Annotated[int, Meta(ge=0, lt=MOST_TEAMS)]
Token = Annotated[bytes, Meta(max_length=32)]


class Message(Struct, tag=True, array_like=True):
    """Its class's name is its tag."""


class Refusal(StrEnum):
    WRONG_INVITE = auto()
    FULL = auto()
    LOCKED = auto()
    OTHER_VERSION = auto()
    TURNED_AWAY = auto()
    REMOVED = auto()
    CLOSED = auto()
    REPLACED = auto()

    def words(self) -> str:
        return {
            Refusal.WRONG_INVITE: tr("That invite is wrong or out of date. Ask the host for a new one."),
            Refusal.FULL: tr("That room is full."),
            Refusal.LOCKED: tr("The host has locked that room."),
            Refusal.OTHER_VERSION: tr("The host has another version of the game. Both of you should update."),
            Refusal.TURNED_AWAY: tr("The host did not let you in."),
            Refusal.REMOVED: tr("The host has removed you from the room."),
            Refusal.CLOSED: tr("The host has closed the room."),
            Refusal.REPLACED: tr("You have joined that room from another copy of the game."),
        }[self]


class Moves(Message):
    """Commands for the ticks from `tick` on. It goes both ways."""

    tick: Tick
    runs: Annotated[list[tuple[Length, Command]], Meta(max_length=LONGEST_STRETCH)]
    epoch: Count = 0  # of the Sync that a guest's follow from

    def __iter__(self) -> Iterator[tuple[int, Command]]:
        return enumerate((command for count, command in self.runs for _ in range(count)), self.tick)


# From a guest


class Version(Message):
    """The first message. Its shape must never change, so that any two releases can tell that they differ."""

    number: int


class Hello(Message):
    secret: Token  # empty to ask for the host's yes
    team: Team
    watches: bool = False
    blocks: Count = 0  # of the match's recording that it has already
    checksum: Count = 0  # of those
    map_digest: Token = b""  # of a map that it holds
    match: Token = b""  # the digest of that recording's header
    seats: Annotated[list[SeatIndex], Meta(max_length=MOST_TEAMS)] = []  # that it had in it
    run: Token = b""  # the same in every call that one copy of the game makes
    call: Count = 0  # which of them this is


class Pong(Message):
    stamp: Count


class Say(Message):
    text: Sentence


class Ready(Message):
    is_ready: bool


class Bring(Message):
    team: Team


class Withdraw(Message):
    seat: SeatIndex


class PickSide(Message):
    seat: SeatIndex
    side: SeatIndex


class Resync(Message):
    """Its hash differs from the host's."""


class Synced(Message):
    """It has the map, and can play."""


class Bye(Message):
    pass


FromGuest = Version | Hello | Moves | Pong | Say | Ready | Bring | Withdraw | PickSide | Resync | Synced | Bye


# From the host


class Refused(Message):
    """Like Version, it must keep its shape."""

    why: Refusal


class Knocking(Message):
    """The host has been asked whether to let this guest in."""


class MemberView(Struct, array_like=True):
    number: Count
    name: Name
    is_here: bool
    is_ready: bool


class SeatView(Struct, array_like=True):
    team: Team  # its `player` is "human" for any guest's
    side: SeatIndex
    member: Count = 0  # 0 for nobody's
    wins: Count = 0


class Terms(Struct, array_like=True):
    """What the next match will be."""

    map: Sentence = ""
    scheme: Sentence = ""
    worms: Number = 0
    health: Number = 0
    turn_time: Number = 0
    best_of: Number = 1


class RoomView(Message):
    members: Annotated[list[MemberView], Meta(max_length=MOST_MEMBERS)] = []
    seats: Annotated[list[SeatView], Meta(max_length=MOST_TEAMS)] = []
    terms: Terms | None = None
    is_playing: bool = False
    is_paused: bool = False
    is_locked: bool = False
    is_loading: bool = False  # the match waits for its players to get the map
    you: Count = 0

    def member(self, number: int) -> MemberView | None:
        return next((member for member in self.members if member.number == number), None)


class Preview(Message):
    jpeg: bytes


class Said(Message):
    member: Count
    text: Sentence


class Pulse(Message):
    """Twice a second."""

    stamp: Count
    pings: Annotated[dict[Count, Count], Meta(max_length=MOST_MEMBERS)]  # in ms, by member; 0 is the host's
    tick: Tick = 0
    grace: Count | None = None  # the seconds that are left, while the match waits for the team in play


class State(Struct, array_like=True):
    snapshot: bytes
    edits: list[Edit]
    history: list[TurnStats]


class Sync(Message):
    """The match as it stands, to play on from."""

    match: Token  # the digest of its recording's header
    epoch: Count
    teams: Annotated[list[SeatIndex], Meta(max_length=MOST_TEAMS)]  # this guest's
    stand_in_turn: Count  # a turn that is not its own to play after all
    is_held: bool  # whether the blocks that the guest said it has are the start of this recording
    salt: int
    state: bytes  # a State, squeezed


class Salt(Message):
    """For the ticks between this turn's control and the next turn."""

    turn: Count
    salt: int


class Hash(Message):
    tick: Tick
    hash: Annotated[str, Meta(max_length=16)]


class Part(Message):
    """A piece of a block of the recording. A map of no size is the one that the guest holds."""

    index: Count
    kind: Token
    size: Annotated[int, Meta(ge=0, le=LARGEST_FILE)]
    offset: Count
    data: bytes


FromHost = Refused | Knocking | RoomView | Preview | Said | Pulse | Moves | Sync | Salt | Hash | Part

encode = msgpack.Encoder().encode
read_from_guest = msgpack.Decoder(FromGuest).decode
read_from_host = msgpack.Decoder(FromHost).decode


def digest(block: Block) -> bytes:
    return hashlib.sha256(block.payload).digest()[:16]


def checksum_of(blocks: Sequence[Block]) -> int:
    return reduce(lambda chain, block: zlib.crc32(block.payload, chain), blocks, 0)
