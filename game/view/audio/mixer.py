"""An outlet that adds its streams up in memory, for a video. Its clock runs only as they are taken."""

import numpy as np
from numpy.typing import NDArray

from game.view.audio.outlet import Outlet, Read, Sides
from game.view.audio.samples import RATE

Stereo = NDArray[np.float32]  # [side, sample], from -1 to 1


class _MixedStream:
    def __init__(self, read: Read, sides: Sides, pitch: float) -> None:
        self._read, self._sides, self._pitch = read, np.array(sides) / 32768, pitch
        self._ahead = np.zeros(0, np.int16)  # read, and not yet passed
        self._place = 0.0  # between the first two of those
        self._level, self._last_level = 0.0, 0.0
        self.has_started = self.is_closed = False

    def play(self) -> None:
        self.has_started, self._last_level = True, self._level

    def set_volume(self, level: float) -> None:
        self._level = level

    def close(self) -> None:
        self.is_closed = True

    def add_to(self, mix: Stereo) -> None:
        count = mix.shape[1]
        places = self._place + np.arange(count + 1) * self._pitch
        while (lack := int(places[-1]) + 2 - len(self._ahead)) > 0:
            data = self._read(2 * lack) or bytes(2 * lack)
            self._ahead = np.concatenate([self._ahead, np.frombuffer(data, "<i2")])
        samples = np.interp(places[:-1], np.arange(len(self._ahead)), self._ahead)
        levels = np.linspace(self._last_level, self._level, count)  # a step would click
        mix += np.outer(self._sides, samples * levels)
        passed, self._place = divmod(places[-1], 1)
        self._ahead, self._last_level = self._ahead[int(passed) :], self._level


class Mixer:
    def __init__(self) -> None:
        self._streams: list[_MixedStream] = []
        self._taken = 0  # samples
        self.outlet = Outlet(lambda: self._taken / RATE, self._open)

    def _open(self, read: Read, sides: Sides, pitch: float) -> _MixedStream:
        self._streams.append(stream := _MixedStream(read, sides, pitch))
        return stream

    def take_until(self, seconds: float) -> Stereo:
        mix = np.zeros((2, round(seconds * RATE) - self._taken), np.float32)
        self._streams = [stream for stream in self._streams if not stream.is_closed]
        for stream in self._streams:
            if stream.has_started:
                stream.add_to(mix)
        self._taken += mix.shape[1]
        return mix
