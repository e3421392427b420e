"""The speaker: it places each sound, and keeps their sum from clipping."""

import io
import math
import random

import numpy as np

from game.rules import Frame
from game.view.audio import music
from game.view.audio.cues import cues
from game.view.audio.outlet import DEVICE, Outlet
from game.view.audio.samples import RATE, Samples, babble, in_voice, load, names
from game.view.cast import Cast, Voice
from game.view.gl.canvas import Rect

_ROOM = 0.92 - music.LOUDEST  # of full scale. What is left over is for a resampler's overshoot.
_MOST_VOICES, _MOST_ALIKE = 24, 4
_BLOCK = RATE // 50  # samples that share one measure of their peak
_LATENCY = 0.08  # seconds by which what is heard may lag the clock
_FADE, _RECOVERY = 0.08, 0.6  # seconds for a stopped voice to die away, and for the limiter to let go
# Seconds before a sound may begin again. Several at once would only be louder.
_LEAST_GAP = 0.045
_GAPS = {"scrape": 0.3, "grind": 0.16, "pant": 0.5, "ouch": 0.12, "jet": 0.12, "torch": 0.2, "drill": 0.3}
_GAPS["taunt"] = 1
_FANFARES = {"win", "lost", "siren", "surrender", "horn"}  # the music makes way for them
# These are in the music's key, or say something by their pitch. The rest vary, so that they do not tire.
_TUNED = _FANFARES | {
    *("aim", "back", "beep", "charge", "click", "count", "done", "goal", "heal", "mark", "unfold"),
    *("pickup", "refuse", "score", "select", "shimmer", "star", "teleport", "tick", "timeout", "turn"),
}
_SEMITONES = 0.8  # the most that they vary, either way


class _Voice:
    def __init__(
        self, outlet: Outlet, name: str, samples: Samples, pan: float, loudness: float, pitch: float
    ) -> None:
        self.name, self.began, self.is_stopping = name, outlet.now(), False
        self.fade, self._pitch = 1.0, pitch
        angle = (pan + 1) * math.pi / 4  # the same power wherever it is
        sides = math.cos(angle) * loudness, math.sin(angle) * loudness
        peaks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), _BLOCK))
        self._peaks: list[float] = (np.maximum.accumulate(peaks[::-1])[::-1] / 32768 * max(sides)).tolist()
        self.channel = outlet.open(io.BytesIO(samples.tobytes()).read, sides, pitch)

    def peak(self, now: float) -> float:
        """The loudest that it has yet to be, so that a late frame cannot let a peak through."""
        block = int(max(now - self.began - _LATENCY, 0) * self._pitch * RATE / _BLOCK)
        return self._peaks[min(block, len(self._peaks) - 1)] * self.fade

    def is_over(self, now: float) -> bool:
        seconds = len(self._peaks) * _BLOCK / RATE / self._pitch
        return self.fade <= 0 or now > self.began + seconds + 3 * _LATENCY


class Speaker:
    def __init__(self, volume: float, music_volume: float = 0, outlet: Outlet = DEVICE) -> None:
        self.volume, self.music_volume = volume, music_volume
        self.music, self._outlet = music.Music(outlet), outlet
        self._dice = random.Random(0)  # so that a clip sounds the same each time it is made
        self._voices: list[_Voice] = []
        self._limit = 1.0  # the gain at which all the voices fit

    @property
    def sounding(self) -> list[str]:
        return [voice.name for voice in self._voices if not voice.is_stopping]

    def play(self, name: str, pan: float = 0, loudness: float = 1, pitch: float = 1, voice: str = "") -> None:
        """`pan` runs from -1 on the left to 1 on the right. Schemes name sounds: an unknown one is silent."""
        if name in names():
            if name not in _TUNED:
                pitch *= 2 ** (self._dice.uniform(-_SEMITONES, _SEMITONES) / 12)
            self._start(name, load(in_voice(name, voice)), pan, loudness, pitch)

    def say(self, voice: Voice, words: str, x: float, in_view: Rect) -> None:
        self.stop("quip")
        self._start("quip", babble(words, voice.name), *_placed(x, in_view), voice.pitch)

    def play_frame(self, frame: Frame, before: Frame, cast: Cast, in_view: Rect) -> None:
        if before.hud.power and not frame.hud.power:
            self.stop("charge")
        for sound, x, pitch, voice in cues(frame, before, cast):
            self.play(sound, *_placed(x, in_view), pitch, voice)

    def play_music(self, piece: str | None) -> None:
        self.music.wanted = piece

    def stop(self, name: str | None = None) -> None:
        """Fade out one sound, or all but the music."""
        for voice in self._voices:
            voice.is_stopping |= name in (voice.name, None)

    def update(self, seconds: float) -> None:
        for voice in self._voices:
            voice.fade -= voice.is_stopping * seconds / _FADE
        self._limit = min(self._limit + seconds / _RECOVERY, 1)
        self._balance()
        self.music.update(seconds, self.music_volume, is_hushed=not _FANFARES.isdisjoint(self.sounding))

    def close(self) -> None:
        """pyglet's thread holds a Player weakly, and dies if one is collected while it plays."""
        while self._voices:
            self._voices.pop().channel.close()
        self.music.close()

    def _start(self, name: str, samples: Samples, pan: float, loudness: float, pitch: float) -> None:
        alike = [voice for voice in self._voices if voice.name == name and not voice.is_stopping]
        now = self._outlet.now()
        if not self.volume or (alike and now - alike[-1].began < _GAPS.get(name, _LEAST_GAP)):
            return
        if len(alike) >= _MOST_ALIKE:
            alike[0].is_stopping = True
        if len(self._voices) >= _MOST_VOICES:
            min(self._voices, key=lambda voice: voice.peak(now)).fade = 0
        self._voices.append(voice := _Voice(self._outlet, name, samples, pan, loudness, pitch))
        self._balance()
        voice.channel.play()

    def _balance(self) -> None:
        """Drop the voices that are over, and turn the rest down until their peaks fit even if they meet."""
        now = self._outlet.now()
        for voice in [voice for voice in self._voices if voice.is_over(now)]:
            voice.channel.close()
            self._voices.remove(voice)
        if total := self.volume * sum(voice.peak(now) for voice in self._voices):
            self._limit = min(self._limit, _ROOM / total)
        for voice in self._voices:
            voice.channel.set_volume(self.volume * self._limit * voice.fade)


def _placed(x: float | None, in_view: Rect) -> tuple[float, float]:
    """Pan and loudness for a sound from this column. It is never in one ear alone, nor out of earshot."""
    away = 0 if x is None else (x - in_view.centre[0]) / in_view.width
    return min(max(away * 1.2, -0.75), 0.75), min(max(1.15 - abs(away) * 0.5, 0.3), 1)
