"""A WAV file as the game plays it: mono, 16 bits, at one rate."""

import wave
from importlib.resources.abc import Traversable

import numpy as np
from numpy.typing import NDArray

from game.engine import GameError
from game.engine.language import tr

RATE = 22_050
LONGEST = 10  # seconds
Samples = NDArray[np.int16]


def read_wav(file: Traversable) -> Samples:
    try:
        with file.open("rb") as stream, wave.open(stream) as sound:
            channels, width, rate, count = sound.getparams()[:4]
            if not 0 < count <= LONGEST * rate or channels > 8 or rate > 200_000:
                raise GameError(
                    tr("{file} must be a sound of up to {seconds} seconds.", file=file, seconds=LONGEST)
                )
            data = sound.readframes(count)
        samples = np.frombuffer(data[: len(data) - len(data) % (channels * width)], np.uint8).reshape(
            -1, width
        )
        # Each sample's two highest bytes. One of a single byte counts from 128.
        levels = samples[:, -2:].copy().view("<i2") if width > 1 else (samples.astype(np.int16) - 128) << 8
        mono = levels.reshape(-1, channels).mean(axis=1)
        step = rate / RATE
        smooth = np.convolve(mono, np.ones(max(round(step), 1)) / max(round(step), 1), "same")
        return np.asarray(np.interp(np.arange(0, len(mono), step), np.arange(len(smooth)), smooth), np.int16)
    except (wave.Error, EOFError, OSError, ValueError, RuntimeError):
        raise GameError(tr("{file} is not a plain WAV. Export it again as 16-bit PCM.", file=file)) from None
