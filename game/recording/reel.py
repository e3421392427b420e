"""Choosing a match's best moments."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.fixed import ticks
from game.recording.reader import Recording
from game.rules.events import Event, EventKind

LONGEST_REEL = ticks(50)  # which leaves room in a minute for the slow motion and the result
MOST_SCENES = 10
_LONGEST_SCENE = ticks(12)
_BEFORE, _AFTER = ticks(1), ticks(1.4)
_LULL = ticks(1)  # a shorter one is not worth a cut
_DULL = 0.2  # of the best scene's merit: one with less is left out, even if there is room
# In points of damage. Those worth nothing are shown because they lead up to the rest.
_MERITS = {
    EventKind.FIRE: 0,
    EventKind.BARK: 0,
    EventKind.SPLASH: 0,
    EventKind.BLAST: 1,
    EventKind.BITE: 10,
    EventKind.SIVA_HIT: 10,
    EventKind.HIGHLIGHT: 25,
    EventKind.GOAL: 25,
    EventKind.POINT: 25,
    EventKind.FINISH: 25,
    EventKind.DEATH: 40,
    EventKind.OVER: 100,
}


class Scene(NamedTuple):
    """One turn, without its lulls."""

    spans: list[range]
    peak: int  # the tick of its hardest blow
    merit: int


class _Beat(NamedTuple):
    tick: int
    merit: int
    kind: EventKind


def best_scenes(recording: Recording) -> list[Scene]:
    """In the order in which they happened. There are none if nothing did."""
    stops = [*(turn.tick for turn in recording.turns[1:]), recording.ticks]
    scenes = [_scene(beats, stops[turn] + 1) for turn, beats in _beats_by_turn(recording).items()]
    scenes.sort(key=lambda scene: -scene.merit)
    chosen: list[Scene] = []
    for scene in scenes:
        fits = len(chosen) < MOST_SCENES and sum(map(len, spans_of([*chosen, scene]))) <= LONGEST_REEL
        if fits and scene.merit > scenes[0].merit * _DULL:
            chosen.append(scene)
    return sorted(chosen, key=lambda scene: scene.peak)


def spans_of(scenes: Iterable[Scene]) -> list[range]:
    return _joined(span for scene in scenes for span in scene.spans)


def _merit(event: Event) -> int | None:
    return event.amount if event.kind == EventKind.HURT else _MERITS.get(event.kind)


def _beats_by_turn(recording: Recording) -> dict[int, list[_Beat]]:
    turns: dict[int, list[_Beat]] = defaultdict(list)
    for stretch in recording.stretches():
        for offset, event in stretch.events:
            if (merit := _merit(event)) is not None:
                tick = min(stretch.tick + offset, recording.ticks)
                turns[recording.turn_at(tick)].append(_Beat(tick, merit, event.kind))
    return turns


def _scene(beats: list[_Beat], stop: int) -> Scene:
    """Where not all of a turn fits, it keeps what matters most, and then what is nearest to its peak."""
    peak = max(beats, key=lambda beat: (beat.kind == EventKind.HURT, beat.merit)).tick
    shot = max((tick for tick, _, kind in beats if kind == EventKind.FIRE and tick <= peak), default=0)
    beats = [beat for beat in beats if beat.merit or beat.tick >= shot]
    spans: list[range] = []
    merit = 0
    for beat in sorted(beats, key=lambda beat: (beat.tick != peak, -beat.merit, abs(beat.tick - peak))):
        around = range(max(beat.tick - _BEFORE, 0), min(beat.tick + _AFTER, stop))
        if sum(map(len, wider := _joined([*spans, around]))) <= _LONGEST_SCENE:
            spans, merit = wider, merit + beat.merit
    return Scene(spans, peak, merit)


def _joined(spans: Iterable[range]) -> list[range]:
    joined: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if joined and span.start <= joined[-1].stop + _LULL:
            joined[-1] = range(joined[-1].start, max(joined[-1].stop, span.stop))
        else:
            joined.append(span)
    return joined
