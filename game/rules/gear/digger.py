"""The blowtorch and the pneumatic drill."""

from msgspec import Struct

from game.engine.fixed import TICK_RATE, aimed, sign, ticks, velocity
from game.rules import movement
from game.rules.body import Creature
from game.rules.command import Command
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
            movement.walk(worm, worm.build, worm.level.land, worm.facing, velocity(self.spec.speed))
        worm.show("aim")
        worm.fall()
        self.age += 1
        return self.fuel > 0

    def _bite(self, worm: Creature) -> None:
        spec = self.spec
        if spec.direction == "ahead":
            dx, dy = aimed(_AHEAD, min(max(self.aim, -_STEEPEST), _STEEPEST), worm.facing)
        else:
            dx, dy = 0, spec.speed * _BITE_INTERVAL // TICK_RATE + 3
        # A circle's lowest row is a single pixel, so the one above it makes the floor.
        x, y = worm.x + dx, worm.y - spec.radius + dy + 1
        worm.level.edit_land(Edit(x, y, spec.radius))
        worm.tell("sparks", look=self.look)
        for other in worm.level.all(Creature):
            if (
                other is not worm
                and other.id not in self.struck
                and other.is_near(x, y + dy, spec.radius + 8)
            ):
                self.struck.append(other.id)
                other.strike(spec.damage, spec.push, 450, sign(other.x - worm.x) or worm.facing)
