"""Playing a clip off screen, for its pictures and its sound."""

import math
from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from PIL import Image

from game.engine.fixed import TICK_RATE
from game.recording import Recording
from game.terrain.theme import load_theme
from game.view.audio.mixer import Mixer, Stereo
from game.view.audio.speaker import Speaker
from game.view.clips.clip import Clip, Step
from game.view.comfort import Comfort
from game.view.gl.canvas import USUAL_PAGE, Canvas
from game.view.gl.capture import off_screen, read_screen
from game.view.playback import FASTEST_HEARD, Playback, view_of

_LEAST_PAGE = 560  # its height for a small clip: less than the window's, so that names can still be read
_FADE_OUT = 0.1  # seconds at the end, or the sound would stop with a click


class Exposure(NamedTuple):
    picture: Image.Image
    sound: Stereo  # until the next


class Film:
    def __init__(
        self,
        recording: Recording,
        clip: Clip,
        size: tuple[int, int],
        fps: int,
        music: float = 0,
        comfort: Comfort | None = None,
    ) -> None:
        self.recording, self.clip, self.size, self.fps = recording, clip, size, fps
        self._music, self._comfort = music, comfort
        self._page = USUAL_PAGE[0], min(max(size[1], _LEAST_PAGE), USUAL_PAGE[1])
        self._steps = math.ceil(TICK_RATE / fps)  # to a picture: sounds start between pictures too
        self.count = math.ceil(sum(1 for _ in clip.steps(fps * self._steps)) / self._steps)

    def expose(self, ctx: ArcadeContext, *, aloud: bool) -> Generator[Exposure, None, None]:
        canvas, mixer, rate = Canvas(ctx), Mixer(), self.fps * self._steps
        canvas.begin(*self.size, self._page)
        speaker = Speaker(aloud, aloud * self._music, mixer.outlet)
        speaker.play_music(load_theme(self.recording.map.layout.theme).music)
        playback = Playback(view_of(canvas, self.recording, speaker, self._comfort), self.recording)
        target, steps = off_screen(ctx, self.size), self.clip.steps(rate)
        try:
            for index in range(self.count):
                sounds = []
                for part, step in enumerate(islice(steps, self._steps)):
                    if step.is_a_cut:
                        speaker.stop()
                    is_heard = aloud and not step.is_a_cut and step.take.speed <= FASTEST_HEARD
                    playback.seek(step.position, aloud=is_heard)
                    if part == 0:
                        with target.activate():
                            picture = self._picture(canvas, playback, step)
                    speaker.update(1 / rate)
                    sounds.append(mixer.take_until((index * self._steps + part + 1) / rate))
                sounds.append(mixer.take_until((index + 1) / self.fps))  # the last picture outlasts its steps
                yield Exposure(picture, self._faded(np.concatenate(sounds, axis=1), index))
        finally:
            speaker.close()
            playback.view.close()
            target.color_attachments[0].delete()
            target.delete()

    def _picture(self, canvas: Canvas, playback: Playback, step: Step) -> Image.Image:
        canvas.begin(*self.size, self._page)
        playback.view.camera.adopt(step.take.pose)
        playback.speed, playback.afterwards = step.take.speed, step.position - playback.position
        playback.draw(1 / self.fps, labelled=self.clip.labelled)
        if self.clip.labelled and playback.afterwards >= 1:
            playback.announce_the_end(playback.afterwards / TICK_RATE)
        return read_screen(canvas)

    def _faded(self, sound: Stereo, index: int) -> Stereo:
        left = np.linspace(self.count - index, self.count - index - 1, sound.shape[1]) / self.fps
        return sound * np.minimum(left / _FADE_OUT, 1).astype(np.float32)
