"""The jetpack and the parachute."""

from msgspec import Struct

from game.engine.fixed import scale, ticks, velocity
from game.rules.actors.body import Creature
from game.rules.command import Command
from game.rules.tables.weapons import JetpackSpec, ParachuteSpec


class Jetpack(Struct, tag="jetpack"):
    spec: JetpackSpec
    burnt: int = 0  # ticks of thrust
    is_thrusting: bool = False

    is_attacking = False

    @property
    def look(self) -> str:
        return "jet" if self.is_thrusting else "jetpack"

    @property
    def fuel(self) -> int:
        return max(100 - 100 * self.burnt // ticks(self.spec.fuel), 0)

    def trigger(self, worm: Creature, command: Command) -> bool:
        return False

    def move(self, worm: Creature, command: Command) -> bool:
        is_lifting, way = command.climb > 0, 0 if worm.grounded else command.walk
        self.is_thrusting = is_lifting or bool(way)
        self.burnt += self.is_thrusting
        worm.facing = command.walk or worm.facing
        if is_lifting:
            worm.grounded = False
        if not worm.grounded:
            most = velocity(self.spec.top_speed)
            worm.vx = min(max(worm.vx + way * self.spec.thrust, -most), most)
            worm.vy = max(worm.vy - is_lifting * self.spec.lift, -most)
        worm.show("idle" if worm.grounded else "hang")
        worm.fall()
        return self.fuel > 0


class Parachute(Struct, tag="parachute"):
    spec: ParachuteSpec

    look = "parachute"
    fuel = 0
    is_attacking = False

    def trigger(self, worm: Creature, command: Command) -> bool:
        return False

    def move(self, worm: Creature, command: Command) -> bool:
        drift = scale(velocity(self.spec.wind_speed), worm.level.wind) + command.walk * velocity(
            self.spec.steer_speed
        )
        worm.vx += scale(drift - worm.vx, 8)
        worm.vy = min(worm.vy, velocity(self.spec.fall_speed))
        worm.facing = command.walk or worm.facing
        worm.show("hang")
        worm.fall()
        return not worm.grounded
