"""Who and where a mission's triggers mean, at one moment of a match."""

from typing import NamedTuple

from game.engine.fixed import Point
from game.rules.actors.body import Body, Creature, Grave
from game.rules.actors.goal_markers import GoalMarker
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.tables.missions import Mission
from game.rules.tables.triggers import NEXT, WARNINGS, Place, Who
from game.rules.world import World


class Scene(NamedTuple):
    world: World
    mission: Mission
    names: dict[str, int]  # the id of the last to bear each
    worm: int = 0  # that is in play or, between turns, is about to be

    def everyone(self, who: Who) -> list[Creature]:
        """A team's worms, a breed's Sivas, or whoever has this name."""
        worms, sivas = self.world.all(Worm, arriving=True), self.world.all(Siva, arriving=True)
        if isinstance(who, int):
            return [worm for worm in worms if worm.team == who - 1]
        if who in self.names:
            return [creature for creature in (*worms, *sivas) if creature.id == self.names[who]]
        return [siva for siva in sivas if siva.kind == who]

    def someone(self, who: Who) -> Creature | None:
        """Of several, the nearest to the worm in play."""
        worm = self.world.find(Worm, self.worm)
        here = worm.position if worm else Point(0, 0)
        return min(self.everyone(who), key=lambda creature: here.distance_to(creature.position), default=None)

    def speaker(self, who: Who | None) -> Body | None:
        """A boss can still speak when it is beaten."""
        if who is None:
            return None
        return self.someone(who) or self._beaten_boss(who)

    def _beaten_boss(self, who: Who) -> Grave | None:
        graves = self.world.all(Grave, arriving=True)
        return next((g for g in graves if who == g.team + 1 and self.mission.roles[g.team].boss), None)

    def places(self, place: Place) -> list[Point]:
        """None for somebody who is gone. The warnings are used up."""
        if isinstance(place, tuple):
            return [Point(*place)]
        if place == WARNINGS:
            marks = warnings_in(self.world)
            for mark in marks:
                self.world.destroy(mark)
            return [mark.position for mark in marks]
        if isinstance(place, int) and (worms := self.everyone(place)):
            return [self.world.random.choice(worms).position]
        body = self.world.find(Worm, self.worm) if place == NEXT else self.speaker(place)
        return [body.position] if body else []


def warnings_in(world: World) -> list[GoalMarker]:
    return [mark for mark in world.all(GoalMarker) if mark.look == "warning"]
