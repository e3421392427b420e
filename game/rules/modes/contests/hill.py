"""Hill: a point for each of your worms that is in the zone as your turn comes round. The zone moves on."""

from game.engine.fixed import Point
from game.rules.actors.worm import Worm
from game.rules.actors.zone import Zone
from game.rules.events import EventKind
from game.rules.modes.contests.contest import Contest, is_mined
from game.rules.modes.turn_order import TurnOrder
from game.rules.modes.victory import Destination
from game.rules.reasons import Reason
from game.rules.tables.units import Number
from game.rules.world import World

_ROUNDS_IN_ONE_PLACE = 4
_NEXT_HILL = 600  # about how far off
_A_HOLDER = 25  # what one is worth, in damage


class Hill(Contest, tag="hill"):
    moved_in: Number = 1  # the round

    def begin(self, world: World) -> None:
        """It starts where the sides' first worms are as equally far from it as can be."""
        super().begin(world)
        firsts = {world.side_of(worm.team): worm.position for worm in reversed(world.all(Worm))}.values()

        def unfairness(spot: Point) -> int:
            gaps = [spot.distance_to(first) for first in firsts]
            is_taken = any(w.is_near(*spot, radius) for w in world.all(Worm))
            return 2 * max(gaps) - min(gaps) + 1000 * is_taken + 3000 * is_mined(world, spot)

        radius = world.scheme.match.zone
        x, y = self.posts[0] if self.posts else min(self.spots, key=unfairness)
        world.spawn(Zone(x=x, y=y, pose="next", radius=radius))

    def _holders(self, world: World) -> list[Worm]:
        return [worm for hill in world.all(Zone) for worm in world.all(Worm) if hill.holds(worm)]

    def score_before(self, world: World, team: int) -> None:
        if holders := [worm for worm in self._holders(world) if world.are_allies(worm.team, team)]:
            self.award(holders[0], team, len(holders))

    def begin_turn(self, world: World, turns: TurnOrder) -> None:
        for hill in world.all(Zone) if turns.round >= self.moved_in + _ROUNDS_IN_ONE_PLACE else ():
            if ground := self._next_place(world, hill):
                hill.move_to(ground)
                hill.tell(EventKind.NEWS, reason=Reason.HILL_MOVED)
            self.moved_in = turns.round

    def _next_place(self, world: World, hill: Zone) -> Point | None:
        """Posts are taken in turn, so with only one it stays."""
        if self.posts:
            self.posts.append(self.posts.pop(0))
            return self.posts[0] if self.posts[1:] else None
        spots = sorted(self.spots, key=lambda spot: abs(spot.distance_to(hill.position) - _NEXT_HILL))
        return self.free_ground(world, hill.build, world.random.choice(spots[:4]))

    def comeback(self, worm: Worm) -> Point:
        hills = [hill.position for hill in worm.level.all(Zone)]
        far = [spot for spot in self.spots if all(spot.distance_to(hill) > _NEXT_HILL for hill in hills)]
        return worm.level.random.choice(far or self.spots)

    def destination(self, worm: Worm) -> Destination | None:
        return next((Destination(hill.position, hill.radius * 3 // 4) for hill in worm.level.all(Zone)), None)

    def prize(self, worm: Worm) -> int:
        return 150 if any(hill.holds(worm) for hill in worm.level.all(Zone)) else 60

    def advantage(self, world: World, team: int) -> int:
        return _A_HOLDER * sum(
            1 if world.are_allies(worm.team, team) else -1 for worm in self._holders(world)
        )
