"""A piece of music, streamed from its file round and round."""

import wave

from pyglet.media import Player

from game.engine.files import ASSETS
from game.view.samples import player_of

LOUDEST = 0.22  # of full scale, at full volume
_GAIN = 0.44  # the files peak under half of full scale
_HUSHED = 0.45  # how far up the fade stays under a fanfare
_FADE_OUT, _FADE_IN = 0.7, 1.2  # seconds


class Loop:
    """A piece's samples with no end. A Player's own `loop` stops and starts again, which leaves a gap."""

    def __init__(self, piece: str) -> None:
        # The audio thread may still be reading when a piece is stopped, so the file is left to close itself.
        self._file = wave.open(str(ASSETS / "music" / f"{piece}.wav"))  # noqa: SIM115

    def read(self, size: int) -> bytes:
        if self._file.tell() == self._file.getnframes():
            self._file.rewind()
        data: bytes = self._file.readframes(size // self._file.getsampwidth())
        return data


class Music:
    """One piece at a time: the last fades out before the next fades in, so that their keys never clash."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        self.playing: str | None = None
        self._player: Player | None = None
        self._fade = 0.0

    def update(self, seconds: float, volume: float, *, is_hushed: bool) -> None:
        wanted = self.wanted if volume else None
        goal = 0 if wanted != self.playing else _HUSHED if is_hushed else 1
        seconds = min(seconds, 0.05)  # the long frame in which a match loads must not swallow the fade
        self._fade = min(max(goal, self._fade - seconds / _FADE_OUT), self._fade + seconds / _FADE_IN)
        if wanted != self.playing and not (self._player and self._fade):
            self._start(wanted)
        if self._player and self._player.volume != (level := volume * self._fade**2):
            self._player.volume = level

    def close(self) -> None:
        if self._player:
            self._player.delete()
        self.playing, self._player, self._fade = None, None, 0

    def _start(self, piece: str | None) -> None:
        self.close()
        self.playing = piece
        if piece:
            self._player = player_of(Loop(piece).read, (_GAIN, _GAIN))
            self._player.volume = 0
            self._player.play()
