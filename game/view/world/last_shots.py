"""The paths that shots took, so that a player can correct the next one."""

import math
from dataclasses import dataclass

from game.engine.fixed import Point
from game.rules import Frame
from game.rules.events import EventKind
from game.view.world.figures import FLYING

_GAP = 24  # px between the points of a path
_MOST_POINTS = 200


@dataclass
class _Flight:
    tick: int
    team: int
    worm: int
    shot: int
    path: list[Point]  # the last point is where the shot is, or ended
    latest_until: float = math.inf  # past a jump ahead, a later shot may have gone unseen


class LastShots:
    """This alone remembers more than two seconds, so it knows nothing of shots that a seek skipped."""

    def __init__(self) -> None:
        self._flights: list[_Flight] = []
        self._tick = self._newest_shot = -1
        self._fired = False

    def observe(self, frame: Frame) -> None:
        if frame.tick <= self._tick:
            return  # it is being shown again
        if frame.tick > self._tick + 1:
            for flight in self._flights:
                flight.latest_until = min(flight.latest_until, self._tick)
        self._tick, hud = frame.tick, frame.hud
        was_fired, self._fired = self._fired, any(event.kind == EventKind.FIRE for event in frame.events)
        shots = [thing for thing in frame.things if thing.kind == "shot"]
        if not shots:
            return
        newest = shots[-1]
        if (was_fired or self._fired) and hud.pointed and newest.id > self._newest_shot:
            if newest.pose in FLYING and newest.team == hud.team:
                start = Point(newest.x, newest.y)
                self._flights.append(_Flight(frame.tick, hud.team, hud.worm, newest.id, [start, start]))
            self._newest_shot = newest.id
        for flight in self._flights[-1:]:
            for shot in shots:
                if shot.id == flight.shot:
                    path = flight.path
                    path[-1] = Point(shot.x, shot.y)
                    if math.dist(path[-2], path[-1]) >= _GAP and len(path) < _MOST_POINTS:
                        path.append(path[-1])

    def path_for(self, frame: Frame) -> list[Point]:
        """The last shot of the worm whose turn it is or, if it has fired none, of its team."""
        ours = [
            f for f in self._flights if f.team == frame.hud.team and f.tick <= frame.tick <= f.latest_until
        ]
        own = [flight for flight in ours if flight.worm == frame.hud.worm]
        return (own or ours)[-1].path if ours else []
