"""The blowtorch and the pneumatic drill."""

from msgspec import Struct

from game.engine.fixed import TICK_RATE, aimed, sign, ticks, velocity
from game.rules.actors.body import Creature
from game.rules.command import Command
from game.rules.events import EventKind
from game.rules.physics import movement
from game.rules.physics.movement import Stride
from game.rules.tables.weapons import DiggerSpec
from game.terrain import Edit

_BITE_INTERVAL = 5  # ticks
_AHEAD = 12
_STEEPEST = 300  # tenths of a degree; a worm can still walk back up


class Digger(Struct, tag="digger"):
    spec: DiggerSpec
    aim: int
    age: int = 0
    struck: list[int] = []  # each creature is hit once

    is_attacking = True

    @property
    def look(self) -> str:
        return "torch" if self.spec.direction == "ahead" else "drill"

    @property
    def fuel(self) -> int:
        return max(100 - 100 * self.age // ticks(self.spec.time), 0)

    def trigger(self, worm: Creature, command: Command) -> bool:
        return False

    def move(self, worm: Creature, command: Command) -> bool:
        if worm.grounded and not self.age % _BITE_INTERVAL:
            self._bite(worm)
        if worm.grounded and self.spec.direction == "ahead":
            movement.walk(worm, worm.build, worm.ground, worm.facing, velocity(self.spec.speed))
        worm.show("aim")
        worm.fall()
        self.age += 1
        return self.fuel > 0

    def is_thwarted(self, worm: Creature) -> bool:
        """Whether it could neither dig, hit nor get on, for rock."""
        if not worm.grounded:
            return False
        bite, victims = self._next_bite(worm)
        land, is_ahead = worm.level.land, self.spec.direction == "ahead"
        can_walk = (
            is_ahead and movement.step(worm.ghost(), worm.build, land, worm.facing) is not Stride.BLOCKED
        )
        return not (can_walk or victims or land.would_change(bite))

    def _next_bite(self, worm: Creature) -> tuple[Edit, list[Creature]]:
        spec = self.spec
        if spec.direction == "ahead":
            dx, dy = aimed(_AHEAD, min(max(self.aim, -_STEEPEST), _STEEPEST), worm.facing)
        else:
            dx, dy = 0, spec.speed * _BITE_INTERVAL // TICK_RATE + 3
        # A circle's lowest row is a single pixel, so the one above it makes the floor.
        x, y = worm.x + dx, worm.y - spec.radius + dy + 1
        others = (other for other in worm.level.all(Creature) if other is not worm)
        near = [other for other in others if other.is_near(x, y + dy, spec.radius + 8)]
        return Edit(x, y, spec.radius), [other for other in near if other.id not in self.struck]

    def _bite(self, worm: Creature) -> None:
        bite, victims = self._next_bite(worm)
        worm.level.edit_land(bite)
        worm.tell(EventKind.SPARKS)
        for other in victims:
            self.struck.append(other.id)
            other.strike(self.spec.damage, self.spec.push, 450, sign(other.x - worm.x) or worm.facing)
