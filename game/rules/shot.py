"""Whatever a weapon sends out: shells, grenades, dynamite and bullets."""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property

from game.engine import Observer
from game.engine.fixed import TICK_RATE, aimed, elevation_of, scale, sign, ticks, velocity
from game.rules import movement
from game.rules.body import Body, Creature
from game.rules.frame import Thing
from game.rules.movement import Target
from game.rules.scheme import Blast, Build, Dig, Strike, Travel
from game.rules.world import SIVA_DAMAGE, WORM_DAMAGE, World
from game.rules.worm import Worm
from game.terrain import Edit

# For this many ticks a shot cannot hit the worm that fired it, out of whose box it starts.
_ARMING = 20
_AUDIBLE_BOUNCE = velocity(60)


class Flight(Enum):
    FLYING = 1
    BOUNCED = 2
    ARRIVED = 3
    SUNK = 4
    LOST = 5


def targets_in(world: World) -> list[Target]:
    return [Target(creature.id, creature.hitbox.bounds) for creature in world.all(Creature)]


class _Exploding:
    """Outside the Struct: a shot has a blast only while the Observer passes it round."""

    __slots__ = ()
    blast: Blast


class Shot(Body, _Exploding, kw_only=True, tag="shot"):
    weapon: str = ""
    owner: int = 0
    age: int = 0
    fuse: int = 0  # the age at which it goes off, or 0 to go off on what it touches
    struck: int = 0  # the id of the creature that stopped it

    @classmethod
    def fired_by(cls, worm: Worm, weapon: str, aim: int, facing: int, power: int, fuse: int) -> "Shot":
        """A shot in the worm's hand, not yet in the level. `power` is in thousandths."""
        world = worm.level
        spec = world.scheme.weapons[weapon]
        shot = cls(x=worm.x, y=worm.y, facing=facing, team=worm.team, weapon=weapon, owner=worm.id)
        shot.level = world
        # Starting within the worm's own body keeps the shot out of the land.
        room = worm.build.height - shot.build.height
        shot.y -= min(max(world.scheme.worm.hand_height - shot.build.height // 2, 0), room)
        speed = scale(velocity(spec.travel.speed), power, 1000)
        shot.vx, shot.vy = aimed(speed, 0 if spec.aim == "place" else aim, facing)
        shot.fuse = ticks(fuse if spec.travel.fuse == "chosen" else spec.travel.fuse or 0)
        shot.tumbling = True
        return shot

    @cached_property
    def travel(self) -> Travel:
        return self.level.scheme.weapons[self.weapon].travel

    @cached_property
    def build(self) -> Build:
        return self.travel.build

    @cached_property
    def pull(self) -> tuple[int, int]:
        """The wind's and gravity's acceleration. The wind never changes while a shot is out."""
        physics = self.level.scheme.physics
        wind = scale(scale(physics.wind, self.level.wind), self.travel.wind)
        return wind, scale(physics.gravity, self.travel.gravity)

    @cached_property
    def last_age(self) -> int:
        return self.fuse or ticks(self.travel.flight_time)

    @property
    def holds_up_turn(self) -> bool:
        return True

    def advance(self, targets: Sequence[Target]) -> Flight:
        """Travel for a tick and touch nothing, so that a bot can try a shot with this too."""
        wind, gravity = self.pull
        self.age += 1
        if self.fuse:
            impact = self.move(gravity, wind)
            self.tumbling = True
            flight = Flight.BOUNCED if abs(impact) > _AUDIBLE_BOUNCE else Flight.FLYING
        else:
            self.vx += wind
            self.vy += gravity
            if self.age <= _ARMING:
                targets = [target for target in targets if target[0] != self.owner]
            if hit := movement.fly(self, self.build, self.level.land, targets):
                self.struck = hit.target
                return Flight.SUNK if self.is_sunk else Flight.ARRIVED
            flight = Flight.FLYING
        if self.y >= self.level.water and self.is_sunk:
            return Flight.SUNK
        if self.age >= self.last_age:
            return Flight.ARRIVED if self.fuse else Flight.LOST
        return flight

    def tick(self) -> None:
        flight = self.advance(() if self.fuse else targets_in(self.level))
        self.facing = sign(self.vx) or self.facing
        match flight:
            case Flight.BOUNCED:
                self.tell("bounce")
            case Flight.ARRIVED:
                self.go_off()
            case Flight.SUNK:
                self.sink("shot")
            case Flight.LOST:
                self.level.destroy(self)

    def go_off(self) -> None:
        self.level.destroy(self)
        for effect in self.level.scheme.weapons[self.weapon].effects:
            match effect:
                case Blast():
                    self.explode(effect)
                case Strike():
                    if victim := self.level.find(Creature, self.struck):
                        victim.strike(self, effect.damage, effect.push)
                case Dig():
                    self.level.edit_land(Edit(*self.position, effect.crater))
                    self.tell("dig", effect.crater)

    def explode(self, blast: Blast) -> None:
        self.blast = blast
        self.level.edit_land(Edit(*self.position, blast.crater))
        self.tell("blast", blast.crater)
        Observer.get().execute_param_events(WORM_DAMAGE, self, self.level.scope)
        Observer.get().execute_param_events(SIVA_DAMAGE, self, self.level.scope)

    def thing(self) -> Thing:
        x, y = self.position
        seconds = -((self.age - self.fuse) // TICK_RATE) if self.fuse else 0
        pose = "rest" if self.is_still else "fly"
        angle = 0 if self.fuse else scale(elevation_of(self.vx, self.vy), 1, 10)
        return Thing(self.id, "shot", self.weapon, pose, 0, x, y, self.facing, angle, self.team, fuse=seconds)
