"""A worm on a Siva's back: it gallops, leaps, lands softly, and bowls over whoever is in the way."""

from msgspec import Struct

from game.engine.collider import overlap
from game.engine.fixed import ticks, velocity
from game.rules.actors.body import BOWLED, Creature
from game.rules.command import Command
from game.rules.events import EventKind
from game.rules.tables.units import Damage, Moment, Number, Push


class Ride(Struct, tag="ride"):
    siva: Number  # its id
    time: Moment
    speed: Push
    leap: Push
    damage: Damage
    push: Push
    age: Number = 0
    struck: list[int] = []  # each worm is hit once

    look = "ride"
    is_attacking = False

    @property
    def fuel(self) -> int:
        return max(100 - 100 * self.age // ticks(self.time), 0)

    def trigger(self, worm: Creature, command: Command) -> bool:
        return False

    def move(self, worm: Creature, command: Command) -> bool:
        world, self.age = worm.level, self.age + 1
        worm.facing = command.walk or worm.facing
        worm.show("walk" if command.walk and worm.grounded else "idle" if worm.grounded else "jump")
        if worm.grounded and (command.jump or command.backflip or command.climb > 0):
            worm.jump(0, self.leap)
            worm.tell(EventKind.JUMP)
        elif worm.grounded and command.walk:
            worm.walk(world.land, velocity(self.speed))
        if not worm.grounded:
            worm.vx = command.walk * velocity(self.speed)
        worm.move()
        if command.walk:
            self._bowl(worm)
        mount = world.find(Creature, self.siva)
        return bool(mount and not mount.tumbling) and (self.fuel > 0 or not worm.grounded)

    def _bowl(self, worm: Creature) -> None:
        for other in worm.level.all(type(worm)):
            is_fair = other.id not in self.struck and not worm.level.are_allies(other.team, worm.team)
            if is_fair and overlap(worm.hitbox.bounds, other.hitbox.bounds):
                self.struck.append(other.id)
                other.strike(self.damage, self.push, BOWLED, worm.facing)
                other.tell(EventKind.KNOCK)
