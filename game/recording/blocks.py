"""The container: a signature, then blocks that each prove their own wholeness and their place."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from game.engine import GameError
from game.engine.language import tr

SUFFIX = ".siva"
MAGIC = b"\x89SIVA\r\n\x1a"
SIGNATURE_SIZE = len(MAGIC) + 2
_HEAD = struct.Struct("<cII")  # kind, length, checksum of the payload
_CHECK = struct.Struct("<I")  # checksum of the head, so that a damaged length is not taken for a cut
HEAD_SIZE = _HEAD.size + _CHECK.size


class Block(NamedTuple):
    kind: bytes
    payload: bytes


class CutOffError(Exception):
    """The file ends inside a block, as it may after a crash or a broken download."""


def frame_block(block: Block, chain: int) -> tuple[bytes, int]:
    """The bytes to append, and the checksum to chain to. A block that is lost or moved breaks the chain."""
    chain = zlib.crc32(block.payload, chain)
    head = _HEAD.pack(block.kind, len(block.payload), chain)
    return head + _CHECK.pack(zlib.crc32(head)) + block.payload, chain


def signature(version: int) -> bytes:
    return MAGIC + struct.pack("<H", version)


def read_signature(start: bytes, source: object) -> int:
    """Returns the format's version."""
    if not start:
        raise GameError(tr("{source} is empty.", source=source))
    if not MAGIC.startswith(start[: len(MAGIC)]):
        raise GameError(tr("{source} is not a Siva Siege recording.", source=source))
    if len(start) < SIGNATURE_SIZE:
        raise GameError(tr("{source} is cut off before the match begins.", source=source))
    (version,) = struct.unpack_from("<H", start, len(MAGIC))
    if version < 1:
        raise GameError(tr("{source} is damaged: it has no format number.", source=source))
    return int(version)


def read_blocks(data: bytes) -> Iterator[Block]:
    """The blocks after the signature. Raises CutOffError or ValueError at the first that is not whole."""
    place, chain = 0, 0
    while place < len(data):
        start = place + HEAD_SIZE
        if start > len(data):
            raise CutOffError
        kind, length, checksum = _HEAD.unpack_from(data, place)
        (head_checksum,) = _CHECK.unpack_from(data, place + _HEAD.size)
        whole = zlib.crc32(data[place : place + _HEAD.size]) == head_checksum
        if whole and start + length > len(data):
            raise CutOffError
        payload = data[start : start + length] if whole else b""
        chain = zlib.crc32(payload, chain)
        if not whole or chain != checksum:
            raise ValueError(tr("the block at byte {byte} fails its checksum", byte=place + SIGNATURE_SIZE))
        yield Block(kind, payload)
        place = start + length
