"""A recording, open for seeking. Watching one never runs the rules."""

import io
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from PIL import Image

from game.engine import GameError
from game.engine.errors import reason_of
from game.engine.fixed import TICK_RATE, ticks
from game.engine.language import tr, trn
from game.recording import blocks, records
from game.recording.blocks import Block
from game.recording.limits import LARGEST_FILE, LARGEST_THUMBNAIL, Allowance
from game.recording.records import Checkpoint, End, Header, Stretch, decode, inflate
from game.recording.tracks import decode_frames
from game.recording.upgrades import FORMAT, upgraded
from game.rules import Frame, Match, Scheme, TurnStats
from game.rules.events import EventKind
from game.rules.scheme_files import revive_scheme
from game.rules.teams import side_name
from game.storage import assets
from game.terrain import Edit, Land, Map
from game.terrain.formats.packing import PackedMap, unpack_map
from game.terrain.formats.pictures import read_picture

BIG_HIT = 40
_OPENING = (records.HEADER, records.THUMBNAIL, records.MAP, records.PRIMER)
_PLAY = (records.STRETCH, records.CHECKPOINT, records.END)
MALFORMED = (
    ValueError,
    AttributeError,
    TypeError,
    LookupError,
    OverflowError,
    RecursionError,
    zlib.error,
    msgspec.MsgspecError,
)
_LEAD_IN, _FOLLOW_THROUGH, _LONGEST_SHOT = ticks(1.3), ticks(1.4), ticks(12)
_ACTION = (
    EventKind.FIRE,
    EventKind.BLAST,
    EventKind.DIG,
    EventKind.HURT,
    EventKind.SPLASH,
    EventKind.VANISH,
    EventKind.DIRT,
    EventKind.FLAME,
)


class TimelineMark(NamedTuple):
    """A moment to show on a timeline."""

    tick: int
    kind: str  # "hit" or "death"
    team: int


@dataclass
class Turn:
    tick: int
    team: int
    block: int  # the index of its checkpoint
    stats: TurnStats | None = None  # once it has ended
    fired: int | None = None
    last_action: int = 0


def clock_time(tick: int) -> str:
    """
    >>> clock_time(3725)
    '1:02'
    """
    minutes, seconds = divmod(tick // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


def read_thumbnail(payload: bytes) -> Image.Image:
    try:
        return read_picture(io.BytesIO(payload), tr("its thumbnail"), within=LARGEST_THUMBNAIL)
    except GameError as error:
        raise ValueError(str(error).partition(". ")[0].rstrip(".")) from None


class Recording:
    """It grows a block at a time, from a file or from a match that is still being played."""

    header: Header
    thumbnail: Image.Image

    def __init__(self, source: object, version: int = FORMAT.version) -> None:
        self.source, self.version = source, version  # of its file; its blocks are always of today's
        self.blocks: list[Block] = []
        self.ticks = -1  # the last one that it holds
        self.turns: list[Turn] = []
        self.marks: list[TimelineMark] = []
        self.edits: list[Edit] = []
        self.end: End | None = None
        self.is_cut_off = False
        self.damage = ""  # what is wrong with the file from where this ends, if anything
        self.primer = b""
        self.turn_primer = b""  # of the latest turn
        self._edit_ticks: list[int] = []
        self._stretch_ticks: list[int] = []
        self._stretch_blocks: list[int] = []
        self._stretch_primers: list[bytes] = []
        self._allowance = Allowance()
        self._frames_of = lru_cache(maxsize=6)(self._decode_frames)

    def add(self, block: Block) -> None:
        """Raises one of the MALFORMED errors, having added nothing, for a block that makes no sense."""
        index = len(self.blocks)
        expected = (_OPENING[index],) if index < len(_OPENING) else _PLAY
        if self.end or block.kind not in expected:
            raise ValueError(tr("a block is out of place"))
        match block.kind:
            case records.HEADER:
                self.header = decode(inflate(block.payload), Header)
            case records.THUMBNAIL:
                self.thumbnail = read_thumbnail(block.payload)
            case records.MAP:
                self._allowance.take_bytes(len(block.payload))
            case records.PRIMER:
                self.primer = inflate(block.payload)[-records.DEFLATE_WINDOW :]
            case records.STRETCH:
                stretch = decode(self._inflate(block, self.turn_primer), Stretch)
                self._allowance.take_stretch(stretch, len(block.payload))
                self._index(stretch)
            case records.CHECKPOINT:
                checkpoint = decode(self._inflate(block), Checkpoint)
                self._close_turn(checkpoint.team, checkpoint.last_turn)
                self.turns.append(Turn(self.ticks, checkpoint.team, index))
                self.turn_primer = checkpoint.primer
            case records.END:
                end = decode(self._inflate(block), End)
                self._close_turn(end.winner or 0, end.last_turn)
                self.end = end
        self.blocks.append(block)

    def _inflate(self, block: Block, turn_primer: bytes = b"") -> bytes:
        data = inflate(block.payload, self.primer + turn_primer)
        self._allowance.take_bytes(blocks.HEAD_SIZE + len(block.payload), len(data))
        return data

    def _close_turn(self, named_team: int, stats: TurnStats | None) -> None:
        teams = range(len(self.header.lineup.teams))
        if self.ticks < 0 or named_team not in teams or (stats and stats.team not in teams):
            raise ValueError(tr("a turn names a team that is not playing"))
        if self.turns:
            self.turns[-1].stats = stats

    def _index(self, stretch: Stretch) -> None:
        if stretch.tick != self.ticks + 1 or sum(run for run, _ in stretch.commands) != stretch.length:
            raise ValueError(tr("its ticks are out of order"))
        self._stretch_ticks.append(stretch.tick)
        self._stretch_blocks.append(len(self.blocks))
        self._stretch_primers.append(self.turn_primer)
        self.ticks += stretch.length
        for offset, edit in stretch.edits:
            self._edit_ticks.append(stretch.tick + offset)
            self.edits.append(edit)
        for offset, event in stretch.events:
            tick = stretch.tick + offset
            if event.kind == EventKind.DEATH or (event.kind == EventKind.HURT and event.amount >= BIG_HIT):
                self.marks.append(
                    TimelineMark(tick, "death" if event.kind == EventKind.DEATH else "hit", event.team)
                )
            if self.turns and event.kind in _ACTION:
                turn = self.turns[-1]
                turn.last_action = tick
                if event.kind == EventKind.FIRE and turn.fired is None:
                    turn.fired = tick

    @contextmanager
    def _reading(self, part: str) -> Iterator[None]:
        try:
            yield
        except MALFORMED as error:
            raise GameError(
                tr("{source} is damaged in {part}: {error}.", source=self.source, part=part, error=error)
            ) from None

    # Watching

    @cached_property
    def map(self) -> Map:
        """To open it is also to take up the art that came with it."""
        with self._reading(tr("its map")):
            packed = decode(self.blocks[_OPENING.index(records.MAP)].payload, PackedMap)
            assets.carry(packed.art)
            return unpack_map(packed, self.header.map, self.source)

    def stretches(self) -> Iterator[Stretch]:
        return map(self._stretch, range(len(self._stretch_blocks)))

    def _stretch(self, index: int) -> Stretch:
        block = self.blocks[self._stretch_blocks[index]]
        return decode(inflate(block.payload, self.primer + self._stretch_primers[index]), Stretch)

    def _decode_frames(self, index: int) -> list[Frame]:
        with self._reading(tr("the second at {time}", time=clock_time(self._stretch_ticks[index]))):
            return decode_frames(self._stretch(index))

    def frame(self, tick: int) -> Frame:
        index = bisect_right(self._stretch_ticks, tick) - 1
        return self._frames_of(index)[tick - self._stretch_ticks[index]]

    def edits_by(self, tick: int) -> int:
        """How many of the edits have been made by this tick."""
        return bisect_right(self._edit_ticks, tick)

    def land_at(self, tick: int) -> Land:
        land = self.map.land()
        for edit in self.edits[: self.edits_by(tick)]:
            land.apply(edit)
        return land

    def turn_at(self, tick: int) -> int:
        """The index of the turn that this tick is in."""
        return max(bisect_right(self.turns, tick, key=lambda turn: turn.tick) - 1, 0)

    def shot(self, turn: Turn) -> range:
        """The ticks from just before a turn's shot until its dust has settled."""
        start = max((turn.fired or turn.tick) - _LEAD_IN, turn.tick)
        stop = min(max(turn.last_action, start) + _FOLLOW_THROUGH, self.ticks) + 1
        return range(max(start, stop - _LONGEST_SHOT), stop)

    def last_shot(self, tick: int) -> range | None:
        """The shot on screen at this tick, or else the one before it."""
        shots = (self.shot(turn) for turn in reversed(self.turns) if turn.fired is not None)
        return next((shot for shot in shots if shot.start <= tick), None)

    def best_shot(self) -> range | None:
        def merit(turn: Turn) -> int:
            return turn.stats.enemy_damage - turn.stats.own_damage if turn.stats else 0

        best = max((turn for turn in self.turns if turn.fired is not None), key=merit, default=None)
        return self.shot(best) if best else None

    @property
    def outcome(self) -> str:
        if not (end := self.end):
            return tr("Unfinished")
        if self.header.mission and end.score:
            return trn("{count:,} point", "{count:,} points", end.score)
        if self.header.mission:
            return tr("Won") if end.stars else tr("Lost")
        if end.winner is None:
            return tr("A draw")
        return tr("{team} win", team=side_name(self.header.lineup.teams, end.winner))

    @property
    def result(self) -> str:
        mission = self.header.mission
        return f"{tr(mission)}: {self.outcome.lower()}" if mission else self.outcome

    # Playing on

    @cached_property
    def scheme(self) -> Scheme:
        with self._reading(tr("its scheme")):
            return revive_scheme(self.header.scheme, tr("The scheme in {source}", source=self.source))

    def checkpoint(self, turn: int) -> Checkpoint:
        return decode(inflate(self.blocks[self.turns[turn].block].payload, self.primer), Checkpoint)

    def match_at_start(self) -> Match:
        """As the header says that it began, whatever the first checkpoint says."""
        with self._reading(tr("its header")):
            return Match.start(self.map, self.scheme, self.header.lineup)

    def match_at(self, turn: int) -> Match:
        """The match as that turn began, under today's rules."""
        start = self.turns[turn]
        with self._reading(tr("turn {turn}", turn=turn + 1)):
            match = Match.restore(self.land_at(start.tick), self.scheme, self.checkpoint(turn).snapshot)
            if (match.tick_count, len(match.turns.inventories)) != (
                start.tick,
                len(self.header.lineup.teams),
            ):
                raise ValueError(tr("its state belongs to another match"))
        match.history = [earlier.stats for earlier in self.turns[:turn] if earlier.stats]
        return match

    def match_at_end(self) -> Match:
        """As it was at the last recorded tick."""
        match = self.match_at(len(self.turns) - 1)
        for index in range(bisect_right(self._stretch_ticks, match.tick_count), len(self._stretch_ticks)):
            for count, command in self._stretch(index).commands:
                for _ in range(count):
                    match.step(command)
        return match


def read_recording(path: Path) -> Recording:
    """As much of a file as is whole. See `damage` and `is_cut_off` for why it may end early."""
    try:
        with path.open("rb") as file:
            FORMAT.check(version := blocks.read_signature(file.read(blocks.SIGNATURE_SIZE), path), path)
            if path.stat().st_size > LARGEST_FILE:
                raise GameError(
                    tr(
                        "{path} is over the limit of {largest_file} MB.",
                        path=path,
                        largest_file=LARGEST_FILE >> 20,
                    )
                )
            data = file.read()
    except OSError as error:
        raise GameError(f"{path}: {reason_of(error)}.") from None
    recording = Recording(path, version)
    try:
        for block in upgraded(blocks.read_blocks(data), version):
            recording.add(block)
    except blocks.CutOffError:
        recording.is_cut_off = True
    except MALFORMED as error:
        time = clock_time(recording.ticks)
        recording.damage = (
            tr("{path} is damaged after {time}: {error}.", path=path, time=time, error=error)
            if recording.turns
            else tr("{path} is damaged before the match begins: {error}.", path=path, error=error)
        )
    if not recording.turns:
        raise GameError(recording.damage or tr("{path} is cut off before the match begins.", path=path))
    return recording
