"""Writing a match down as it is played."""

import io
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path

import msgspec

from game.engine.language import tr
from game.recording import records
from game.recording.art import art_of
from game.recording.blocks import Block
from game.recording.file import RecordingFile
from game.recording.reader import MALFORMED, Recording
from game.recording.records import Checkpoint, End, Header, Stretch, squeeze
from game.recording.tracks import encode_tracks
from game.rules import IDLE, Command, Frame, Lineup, Match, Phase
from game.terrain import Map
from game.terrain.formats.packing import pack_map
from game.terrain.painting.preview import thumbnail

THUMBNAIL_SIZE = (240, 100)
# What a match goes on to say that its first tick does not. It only helps compression.
_COMMON_WORDS = (
    [
        "watch",
        "hop",
        "run",
        "walk",
        "tumble",
        "dazed",
        "hurt",
        "smoke",
        "none",
        "rest",
        "fire",
        "launch",
        "throw",
        "blast",
        "bounce",
        "land",
        "turn",
        "grave",
        "shot",
    ],
    list(Phase),
    [Command(fire=True), Command(aim=0), Command(walk=1, ready=True), Command(weapon="", fuse=1)],
    [0] * 60,
    [-1] * 60,
    [[step, step, step, 2 * step] * 15 for step in (1, -1)],
)


class BlockWriter:
    """The recording is always kept in memory, so the last shot can be seen again even with no disk."""

    def __init__(self, opening: Sequence[Block], file: RecordingFile | None) -> None:
        self._file, self.recording = file, Recording(tr("This match's recording"))
        self.has_stopped = False  # the match has passed a limit of the format, and goes on unrecorded
        for block in opening:
            self.add(block)

    @property
    def path(self) -> Path | None:
        """Of its file, if that holds all of it."""
        return self._file.path if self._file and not self._file.has_failed else None

    def add(self, block: Block) -> None:
        if self.has_stopped:
            return
        try:
            self.recording.add(block)
        except MALFORMED as error:
            self.has_stopped = True
            if self._file:
                self._file.fail(error)
        else:
            if self._file:
                self._file.write(block)

    def flush(self) -> None:
        """Bring the recording up to this very tick, if it can be."""

    def close(self) -> None:
        self.flush()
        if self._file:
            self._file.close()


class Recorder(BlockWriter):
    def __init__(self, match: Match, opening: Sequence[Block], file: RecordingFile) -> None:
        super().__init__(opening, file)
        self._match, self.file = match, file
        self._frames: list[Frame] = []
        self._commands: list[Command] = []
        self._load = 0

    @classmethod
    def start(cls, match: Match, battlefield: Map, lineup: Lineup, file: RecordingFile) -> "Recorder":
        names = match.scheme.weapon_names
        title = "".join(filter(str.isprintable, battlefield.name))[:40] or "map"
        scheme, mission = msgspec.to_builtins(match.scheme), match.scheme.mission
        header = Header(
            _now(), records.rules_fingerprint(), title, lineup, names, scheme, mission.name if mission else ""
        )
        picture, frame = io.BytesIO(), match.frame()
        thumbnail(battlefield, THUMBNAIL_SIZE).save(picture, "JPEG", quality=88)
        opening = (
            Block(records.HEADER, squeeze(header)),
            Block(records.THUMBNAIL, picture.getvalue()),
            Block(
                records.MAP,
                msgspec.msgpack.encode(pack_map(battlefield, art_of(battlefield, match.scheme, lineup))),
            ),
            Block(records.PRIMER, squeeze((_COMMON_WORDS, match.snapshot(), _at_rest(frame)))),
        )
        recorder = cls(match, opening, file)
        recorder.record(IDLE, frame)
        return recorder

    @classmethod
    def branch(
        cls, match: Match, source: Recording, turn: int, lineup: Lineup, file: RecordingFile
    ) -> "Recorder":
        """A new recording that begins as another did, up to the start of one of its turns."""
        header = msgspec.structs.replace(source.header, date=_now(), lineup=lineup)
        shared = source.blocks[1 : source.turns[turn].block + 1]
        recorder = cls(match, [Block(records.HEADER, squeeze(header)), *shared], file)
        if file.has_failed:  # a part of the copy would pass for an earlier turn of the match
            file.discard()
        return recorder

    def record(self, command: Command, frame: Frame) -> None:
        """Call after each step, with the Command that was given and the Frame that came of it."""
        match = self._match
        if self.recording.end or self.has_stopped:
            return
        self._frames.append(frame)
        self._commands.append(command)
        self._load += len(frame.events) + len(frame.edits)
        if match.is_over:
            self.flush()
            self._write(records.END, end_of(match))
        elif match.turns.is_checkpoint(match):
            self.flush()
            self._write(records.CHECKPOINT, checkpoint_of(match, _at_rest(frame)))
        elif len(self._frames) == records.LONGEST_STRETCH or self._load >= records.MOST_EVENTS:
            self.flush()

    def flush(self) -> None:
        if self._frames:
            stretch = stretch_of(self._match, self._commands, self._frames)
            self._frames, self._commands, self._load = [], [], 0
            self._write(records.STRETCH, stretch, self.recording.turn_primer)

    def _write(self, kind: bytes, record: object, turn_primer: bytes = b"") -> None:
        self.add(Block(kind, squeeze(record, self.recording.primer + turn_primer)))


def stretch_of(match: Match, commands: Sequence[Command], frames: Sequence[Frame]) -> Stretch:
    """Of the ticks that the match has just played."""
    return Stretch(
        tick=frames[0].tick,
        length=len(frames),
        hash=bytes.fromhex(match.hash()),
        commands=runs_of(commands),
        events=[
            (offset, event)
            for offset, frame in enumerate(frames)
            for event in frame.events[: records.MOST_EVENTS]
        ],
        edits=[(offset, edit) for offset, frame in enumerate(frames) for edit in frame.edits],
        tracks=encode_tracks(frames),
    )


def runs_of(commands: Sequence[Command]) -> list[tuple[int, Command]]:
    return [(len(list(run)), command) for command, run in groupby(commands)]


def checkpoint_of(match: Match, primer: bytes) -> Checkpoint:
    return Checkpoint(
        match.turns.team, match.history[-1] if match.history else None, match.snapshot(), primer
    )


def end_of(match: Match) -> End:
    return End(match.winner, match.history[-1], *match.victory.reward(match.scheme))


def _at_rest(frame: Frame) -> bytes:
    """A stretch's tracks if nothing moved. With these in its primer, it pays only for what does."""
    return bytes(encode_tracks([frame] * records.LONGEST_STRETCH))[: records.LONGEST_PRIMER]


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
