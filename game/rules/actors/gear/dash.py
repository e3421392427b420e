"""A worm that hurls itself through land and all, and goes off at the end."""

from msgspec import Struct

from game.engine.fixed import SUBPIXELS, aimed, length, velocity
from game.rules.actors.body import Creature
from game.rules.command import Command
from game.rules.events import EventKind
from game.rules.physics import movement
from game.rules.tables.units import Degrees, Name, Number
from game.rules.tables.weapons import DashSpec
from game.terrain import Edit

_ELBOWS = 8  # pixels beyond its box that it clears, and hits


class Dash(Struct, tag="dash"):
    spec: DashSpec
    degrees: Degrees
    weapon: Name  # whose effects end it
    age: Number = 0
    is_over: bool = False  # until then nothing stops it
    struck: list[int] = []  # each creature is hit once

    look = "dash"
    fuel = 0
    is_attacking = True

    def trigger(self, worm: Creature, command: Command) -> bool:
        self._go_off(worm)
        return False

    def move(self, worm: Creature, command: Command) -> bool:
        world, spec, self.age = worm.level, self.spec, self.age + 1
        worm.vx, worm.vy = aimed(velocity(spec.speed), self.degrees * 10, worm.facing)
        worm.grounded = False
        worm.show("strain")
        radius = length(worm.build.half_width, worm.build.height // 2) + _ELBOWS
        x, y = worm.position.x + worm.vx // SUBPIXELS, worm.position.y + worm.vy // SUBPIXELS
        if world.land.would_change(hole := Edit(x, y, radius)):
            world.edit_land(hole)
            worm.tell(EventKind.SPARKS)
        for other in world.all(Creature):
            if other is not worm and other.id not in self.struck and other.is_near(x, y, radius + _ELBOWS):
                self.struck.append(other.id)
                other.strike(spec.damage, spec.push, 700, worm.facing)
                other.tell(EventKind.KNOCK)
        is_blocked = movement.fly(worm, worm.build, world.land)
        if is_blocked or self.age * velocity(spec.speed) >= spec.length * SUBPIXELS:
            self._go_off(worm)
            return False
        return True

    def _go_off(self, worm: Creature) -> None:
        self.is_over = True
        if weapon := worm.level.scheme.weapons.get(self.weapon):
            worm.level.set_off(worm, weapon.effects)
        worm.strike(worm.health, 0, 0, worm.facing)
