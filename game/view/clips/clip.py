"""What a clip shows: which ticks, how fast, and through which camera."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.engine import GameError
from game.engine.fixed import TICK_RATE, ticks
from game.engine.language import tr
from game.recording import Recording
from game.recording.reel import best_scenes, spans_of
from game.view.camera import Pose

_SLOW, _SLOW_TICKS = 0.35, range(-4, 18)  # a reel's slow motion, around each scene's peak
_FULL_BLOOM = 8  # ticks after a blow, when its blast is at its largest
_CURTAIN = ticks(2.5)  # for which a reel shows the result
_ROUNDING = 1e-6


class Take(NamedTuple):
    """How a moment is shown."""

    speed: float = 1.0
    pose: Pose = Pose()


class Step(NamedTuple):
    position: float  # in ticks
    take: Take
    is_a_cut: bool


class Clip(NamedTuple):
    spans: Sequence[range]  # of ticks. Those past a match's end show its result.
    take_at: Callable[[float], Take] = lambda position: Take()
    labelled: bool = True  # with the HUD

    def steps(self, rate: int) -> Iterator[Step]:
        """This many for each second of the clip."""
        for span in self.spans:
            position = float(span.start)
            while position < span.stop - _ROUNDING:
                take = self.take_at(position)
                yield Step(round(position, 6), take, position == span.start)
                position += take.speed * TICK_RATE / rate

    @property
    def seconds(self) -> float:
        return sum(1 for _ in self.steps(TICK_RATE)) / TICK_RATE


def still(tick: int, pose: Pose | None = None, *, labelled: bool = True) -> Clip:
    return Clip([range(tick, tick + 1)], lambda _: Take(1, pose or Pose()), labelled)


def best_still(recording: Recording) -> Clip:
    best = max(best_scenes(recording), key=lambda scene: scene.merit, default=None)
    return still(min(best.peak + _FULL_BLOOM, recording.ticks) if best else 0)


def highlights(recording: Recording, *, labelled: bool = True) -> Clip:
    if not (scenes := best_scenes(recording)):
        raise GameError(tr("Nothing has happened in this match to make highlights of."))
    slow = {scene.peak + offset for scene in scenes for offset in _SLOW_TICKS}
    spans = spans_of(scenes)
    if recording.end and recording.ticks in spans[-1]:
        spans[-1] = range(spans[-1].start, spans[-1].stop + _CURTAIN)
    return Clip(spans, lambda position: Take(_SLOW if int(position) in slow else 1), labelled)
