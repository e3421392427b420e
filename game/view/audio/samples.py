"""The samples of the sounds, and how they reach pyglet."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from pyglet.media import Player
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.exceptions import MediaException

from game.engine import GameError
from game.storage import assets
from game.storage.wav import RATE, Samples, read_wav

__all__ = ["RATE", "Channel", "Samples", "babble", "in_voice", "load", "names"]

_SYLLABLES = {"a": "ba", "e": "de", "i": "bi", "o": "wo", "u": "du", "y": "bi"}
_HANGUL_VOWELS = dict(enumerate("aeaeoeoeoaeeouoeiuuii", start=0x1161))  # the nearest of ours to each
_MOST_SYLLABLES, _LONGEST_BABBLE = 8, 1.2  # and seconds
# What pyglet raises once the last sound device is unplugged. On Windows its voices become None.
_DEVICE_GONE = (AttributeError, LookupError, AssertionError, OSError, MediaException)

# pyglet cuts or pads sound that drifts from the wall clock, to keep it with a video. Each cut is a click.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e6


@assets.cached()
def names() -> frozenset[str]:
    return frozenset([*assets.own("sounds"), *assets.of_packs("sounds", carried=True)])


@assets.cached()
def load(name: str) -> Samples:
    """A pack's sound that cannot be read is silent. Checking the pack says why."""
    with suppress(GameError):
        if file := assets.find("sounds", name, ".wav"):
            return read_wav(file)
    return np.zeros(2, np.int16)


def in_voice(name: str, voice: str) -> str:
    """A voice's own version of a sound, if it has one."""
    return own if (own := f"{voice}_{name}") in names() else name


def babble(words: str, voice: str = "") -> Samples:
    """Gibberish with the vowels of the words. Its tune falls, but ends high for a question or a shout."""
    letters = unicodedata.normalize("NFD", words.lower()).translate(_HANGUL_VOWELS)
    most = min(int(_LONGEST_BABBLE * RATE / len(load(in_voice("say_ba", voice)))), _MOST_SYLLABLES)
    vowels = re.findall("([aeiouy])[aeiouy]*", letters)[:most] or ["o", "a"]
    tune = [1.08 - 0.025 * place + 0.06 * (-1) ** place for place in range(len(vowels))]
    tune[-1] = {"?": 1.3, "!": 1.18}.get(words[-1:], 0.85)
    spoken = []
    for vowel, pitch in zip(vowels, tune, strict=True):
        syllable = load(in_voice(f"say_{_SYLLABLES[vowel]}", voice))
        spoken.append(np.interp(np.arange(0, len(syllable), pitch), np.arange(len(syllable)), syllable))
    return np.concatenate(spoken).astype(np.int16)


class _Stereo(StreamingSource):
    def __init__(self, read: Callable[[int], bytes], sides: tuple[float, float]) -> None:
        self.audio_format = AudioFormat(2, 16, RATE)  # type: ignore[assignment]
        self._read, self._sides = read, np.array(sides, np.float32)

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        mono = np.frombuffer(self._read(num_bytes // 4 * 2), "<i2")
        data = np.outer(mono, self._sides).astype("<i2").tobytes()
        return AudioData(data, len(data)) if data else None

    def seek(self, timestamp: float) -> None:
        """A Player rewinds what it has finished, but nothing here is played twice."""


class _Player(Player):
    def delete(self) -> None:
        """pyglet calls it again when the Player is collected."""
        with suppress(*_DEVICE_GONE):
            self.pause()  # or it would play on when a device comes back
            super().delete()


class Channel:
    """Plays a stream of mono samples, with a gain for the left and one for the right, or else stays silent.

    pyglet's own placing is no use: PulseAudio ignores it, and each other driver has its own law of gain.
    """

    def __init__(self, read: Callable[[int], bytes], sides: tuple[float, float], pitch: float = 1) -> None:
        self.player, self.has_started = _Player(), False
        self.player.queue(_Stereo(read, sides))
        self.player.pitch, self.player.volume = pitch, 0

    def play(self) -> None:
        with suppress(*_DEVICE_GONE):
            self.player.play()
            self.has_started = True

    def set_volume(self, level: float) -> None:
        if level != self.player.volume:
            with suppress(*_DEVICE_GONE):
                self.player.volume = level

    def close(self) -> None:
        self.player.delete()
