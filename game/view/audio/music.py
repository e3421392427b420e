"""A piece of music, streamed from its file round and round."""

import wave

from game.storage import assets
from game.view.audio.outlet import Outlet, Stream

LOUDEST = 0.22  # of full scale, at full volume
_GAIN = 0.44  # the files peak under half of full scale
_HUSHED = 0.45  # how far up the fade stays under a fanfare
_FADE_OUT, _FADE_IN = 0.7, 1.2  # seconds
_RETRY = 2  # seconds between tries, while there is no device to start on


class Loop:
    """A piece's samples with no end. A Player's own `loop` stops and starts again, which leaves a gap."""

    def __init__(self, piece: str) -> None:
        # The audio thread may still be reading when a piece is stopped, so the file is left to close itself.
        self._file = wave.open(str(assets.shipped("music") / f"{piece}.wav"))  # noqa: SIM115

    def read(self, size: int) -> bytes:
        if self._file.tell() == self._file.getnframes():
            self._file.rewind()
        data: bytes = self._file.readframes(size // self._file.getsampwidth())
        return data


class Music:
    """One piece at a time: the last fades out before the next fades in, so that their keys never clash."""

    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self.wanted: str | None = None
        self.playing: str | None = None
        self._channel: Stream | None = None
        self._fade = self._age = 0.0

    def update(self, seconds: float, volume: float, *, is_hushed: bool) -> None:
        wanted = self.wanted if volume else None
        goal = 0 if wanted != self.playing else _HUSHED if is_hushed else 1
        seconds = min(seconds, 0.05)  # the long frame in which a match loads must not swallow the fade
        self._fade = min(max(goal, self._fade - seconds / _FADE_OUT), self._fade + seconds / _FADE_IN)
        self._age += seconds
        has_failed = self._channel and not self._channel.has_started and self._age > _RETRY
        if has_failed or (wanted != self.playing and not (self._channel and self._fade)):
            self._start(wanted)
        if self._channel:
            self._channel.set_volume(volume * self._fade**2)

    def close(self) -> None:
        if self._channel:
            self._channel.close()
        self.playing, self._channel, self._fade, self._age = None, None, 0, 0

    def _start(self, piece: str | None) -> None:
        self.close()
        self.playing = piece
        if piece:
            self._channel = self._outlet.open(Loop(piece).read, (_GAIN, _GAIN), 1)
            self._channel.play()
