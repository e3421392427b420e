"""Frames as differences. Each record is stored once, with a column for each field that then changes.

Nothing here names a field or a kind of actor, so whatever a Frame shows is recorded.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, repeat
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, structs

from game.recording.records import Length, Offset, Stretch, decode
from game.rules import Frame, Hud, Thing

RecordT = TypeVar("RecordT", bound=Struct)
_Value = int | str | bool | list[int]
_SELDOM = 4


class _Track(Struct, array_like=True):
    start: Offset
    length: Length
    first: Annotated[list[_Value], Meta(max_length=64)]
    # By field: for a number, the step to each later value; otherwise the later values themselves.
    # A field that seldom changes has only the entries at which it does, by their offsets in the track.
    changes: dict[int, list[_Value] | dict[Offset, _Value]]


class _Tracks(Struct, array_like=True):
    hud: _Track
    things: Annotated[list[_Track], Meta(max_length=20_000)]


def _track(start: int, records: Sequence[Struct]) -> _Track:
    first = structs.astuple(records[0])
    changes: dict[int, Any] = {}
    if records.count(records[0]) < len(records):
        for index, column in enumerate(zip(*map(structs.astuple, records), strict=True)):
            if column.count(column[0]) < len(column):
                changes[index] = _changes(column)
    return _Track(start, len(records), list(first), changes)


def _changes(column: tuple[Any, ...]) -> list[Any] | dict[int, Any]:
    is_number = type(column[0]) is int
    later = [b - a for a, b in pairwise(column)] if is_number else list(column[1:])
    offsets = [offset for offset in range(1, len(column)) if column[offset] != column[offset - 1]]
    return later if len(offsets) > _SELDOM else {offset: later[offset - 1] for offset in offsets}


def _column(first: Any, changes: list[Any] | dict[int, Any], length: int) -> Iterable[Any]:
    is_number = type(first) is int
    if isinstance(changes, list):
        return accumulate([first, *changes]) if is_number else [first, *changes]
    if is_number:
        return accumulate([first, *(changes.get(offset, 0) for offset in range(1, length))])
    return accumulate(range(1, length), lambda last, offset: changes.get(offset, last), initial=first)


def _records(track: _Track, kind: type[RecordT]) -> list[RecordT]:
    if not track.changes:
        return [msgspec.convert(track.first, kind)] * track.length
    columns: list[Any] = [repeat(value, track.length) for value in track.first]
    for index, later in track.changes.items():
        columns[index] = _column(track.first[index], later, track.length)
    return [msgspec.convert(row, kind) for row in zip(*columns, strict=True)]


def encode_tracks(frames: Sequence[Frame]) -> Raw:
    starts: dict[int, int] = {}
    lives: defaultdict[int, list[Thing]] = defaultdict(list)
    for offset, frame in enumerate(frames):
        for thing in frame.things:
            life = lives[thing.id]
            if not life:
                starts[thing.id] = offset
            life.append(thing)
    things = [_track(starts[key], lives[key]) for key in sorted(lives)]
    return Raw(msgspec.msgpack.encode(_Tracks(_track(0, [frame.hud for frame in frames]), things)))


def count_things(stretch: Stretch) -> int:
    """Without decoding them."""
    return len(decode(stretch.tracks, tuple[Raw, list[Raw]])[1])


def decode_frames(stretch: Stretch) -> list[Frame]:
    """Raises ValueError, TypeError or LookupError for tracks that do not add up."""
    tracks = decode(stretch.tracks, _Tracks)
    things, events, edits = ([list[Any]() for _ in range(stretch.length)] for _ in range(3))
    for track in tracks.things:
        for offset, thing in enumerate(_records(track, Thing), start=track.start):
            things[offset].append(thing)
    for offset, event in stretch.events:
        events[offset].append(event)
    for offset, edit in stretch.edits:
        edits[offset].append(edit)
    return [
        Frame(
            stretch.tick + offset, shown, tuple(things[offset]), tuple(events[offset]), tuple(edits[offset])
        )
        for offset, shown in zip(range(stretch.length), _records(tracks.hud, Hud), strict=True)
    ]
