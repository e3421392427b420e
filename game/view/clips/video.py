"""Writing an MP4 that browsers play: H.264 and AAC. It needs the extra `video`."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace

from game.view.audio.samples import RATE
from game.view.clips.film import Exposure

_X264 = {"preset": "veryfast", "crf": "20"}
# Untagged, a player guesses the colours from the size.
_COLOURS = {"colorspace": "bt709", "color_primaries": "bt709", "color_trc": "bt709", "color_range": "tv"}
_SOUND_RATE, _SOUND_BITS = 44_100, 160_000  # a second


def write_video(exposures: Iterable[Exposure], path: Path, fps: int, size: tuple[int, int]) -> None:
    """The path must be absolute, or FFmpeg would take a name with a colon in it for an address."""
    try:
        with av.open(str(path), "w", format="mp4", options={"movflags": "+faststart"}) as file:
            video = file.add_stream("libx264", fps, _X264 | _COLOURS)
            (video.cctx.width, video.cctx.height), video.cctx.pix_fmt = size, "yuv420p"
            audio = file.add_stream("aac", _SOUND_RATE, layout="stereo", bit_rate=_SOUND_BITS)
            heard = 0
            for index, (picture, sound) in enumerate(exposures):
                frame = av.VideoFrame.from_ndarray(np.asarray(picture), "rgb24").reformat(
                    format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
                )
                frame.pts = index
                samples = av.AudioFrame.from_ndarray(sound, "fltp", "stereo")
                samples.sample_rate, samples.time_base, samples.pts = RATE, Fraction(1, RATE), heard
                heard += samples.samples
                file.mux([*video.encode(frame), *audio.encode(samples)])
            file.mux([*video.encode(), *audio.encode()])
    except av.FFmpegError as error:
        raise OSError(error.errno, error.strerror) from None
