"""Whatever a weapon sends out: shells, grenades, bullets, blows and wind-up toys."""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property

from msgspec import structs

from game.engine.fixed import (
    SUBPIXELS,
    TICK_RATE,
    Point,
    aimed,
    elevation_of,
    length,
    scale,
    ticks,
    velocity,
)
from game.rules.actors.body import Body
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.physics.movement import Stride
from game.rules.tables.units import Build
from game.rules.tables.weapons import Boring, Homing, Travel, Walking
from game.rules.world import Target
from game.terrain import Edit

# For this many ticks a shot cannot hit the worm that fired it, out of whose box it starts.
_ARMING = 20
POINT_BLANK = 45  # a shot that starts this near a creature first flies clear of it
_WIDEST_TARGET = 60  # half a hitbox, and what a shot can gain in speed within a tick
_OUT_OF_SIGHT = 2000  # from the map
_AUDIBLE_BOUNCE = velocity(60)
_MOTIONLESS = Travel(speed=0)


class Flight(Enum):
    FLYING = 1
    BOUNCED = 2
    ARRIVED = 3
    SUNK = 4
    LOST = 5


_FLYING = Flight.FLYING  # the usual answer, and on Python 3.11 an enum's members are slow to look up


class Shot(Body, kw_only=True, tag="shot"):
    weapon: str = ""
    owner: int = 0
    spared: tuple[int, ...] = ()  # the ids of those that it starts among
    aim: int = 0
    setting: int = 3  # the player's 1 to 5
    goal: Point | None = None  # what it homes on or, if it walks, where it last hopped
    age: int = 0
    fuse: int = 0  # the age at which it goes off, or 0 to go off on what it touches
    struck: int = 0  # the id of the creature that stopped it
    bored: int = 0  # pixels of land that it has drilled through
    is_due: bool = False  # it has arrived, and waits for a tick that has time for its effects
    high_bounce: bool = False

    @classmethod
    def made(cls, source: Body, weapon: str, setting: int = 3) -> "Shot":
        """A shot at rest where its source stands, and not yet in the level."""
        shot = cls(
            x=source.x, y=source.y, facing=source.facing, team=source.team, weapon=weapon, setting=setting
        )
        shot.level = source.level
        shot.fuse = ticks(setting if shot.travel.fuse == "chosen" else shot.travel.fuse or 0)
        shot.tumbling = not shot.travel.walks
        return shot

    @classmethod
    def fired_by(
        cls,
        worm: Worm,
        weapon: str,
        aim: int,
        facing: int,
        power: int,
        setting: int,
        *,
        high_bounce: bool = False,
    ) -> "Shot":
        """A shot that is leaving a worm's hand. `power` is in thousandths."""
        shot, scheme = cls.made(worm, weapon, setting), worm.level.scheme
        shot.owner, shot.aim, shot.facing = worm.id, aim, facing
        shot.spared, shot.high_bounce = (worm.id,), high_bounce and scheme.weapons[weapon].has_bounce
        if shot.travel.gravity:  # a calm Siva that strolls by must not set off a shell in the worm's face
            shot.spared += tuple(
                siva.id for siva in worm.level.all(Siva) if worm.is_near(*siva.position, POINT_BLANK)
            )
        # Starting within the worm's own body keeps the shot out of the land.
        room = worm.build.height - shot.build.height
        shot.y -= min(max(scheme.worm.hand_height - shot.build.height // 2, 0), room)
        is_level = shot.travel.level or scheme.weapons[weapon].aim in ("place", "use")
        shot.vx, shot.vy = aimed(
            scale(velocity(shot.travel.speed), power, 1000), 0 if is_level else aim, facing
        )
        return shot

    @cached_property
    def travel(self) -> Travel:
        return self.level.scheme.weapons[self.weapon].travel or _MOTIONLESS

    @cached_property
    def build(self) -> Build:
        low, bounce = self.travel.build, self.travel.high_bounce
        if not self.high_bounce:
            return low
        return structs.replace(low, bounce=bounce, slide=max(low.slide, (bounce + 100) // 2))

    @cached_property
    def lightness(self) -> tuple[int, int]:
        return self.travel.wind, self.travel.gravity

    @cached_property
    def _flight_ticks(self) -> int:
        return ticks(self.travel.flight_time)

    @property
    def holds_up_turn(self) -> bool:
        return True

    def connect(self) -> None:
        if self.fuse:  # no other ever lies on the land
            super().connect()

    def on_land_changed(self, edit: Edit) -> None:
        if not self.travel.sticks or self.position.distance_to(Point(edit.x, edit.y)) <= edit.radius + 8:
            super().on_land_changed(edit)

    def advance(self, targets: Sequence[Target]) -> Flight:
        """Travel for a tick and touch nothing, so that a bot and the aim guide can try a shot with it too."""
        self.age += 1
        flight = self._lie_in_wait() if self.fuse else self._fly(targets)
        if self.is_sunk:
            return Flight.SUNK
        if self.age >= (self.fuse or self._flight_ticks) and flight is not Flight.ARRIVED:
            return Flight.ARRIVED if self.fuse else Flight.LOST
        return flight

    def _fly(self, targets: Sequence[Target]) -> Flight:
        wind, gravity = self.pull
        if not ((homing := self.travel.homing) and self._home(homing)):
            self.vx += wind
            self.vy += gravity
        if targets and self.age <= _ARMING:
            targets = self._unspared(targets)
        if hit := movement.fly(self, self.build, self.level.land, targets):
            self.struck = hit.target
            return Flight.ARRIVED
        return Flight.LOST if not (gravity or wind or homing) and self._has_left() else _FLYING

    def _has_left(self) -> bool:
        """Whether it is well off the map and going away, for what flies straight."""
        land, (x, y) = self.level.land, (self.x, self.y)
        is_aside = (x < -_OUT_OF_SIGHT and self.vx <= 0) or (x > land.width + _OUT_OF_SIGHT and self.vx >= 0)
        return is_aside or (y < -_OUT_OF_SIGHT and self.vy <= 0)

    def _unspared(self, targets: Sequence[Target]) -> list[Target]:
        return [target for target in targets if target.id not in self.spared]

    def _home(self, homing: Homing) -> bool:
        if not self.goal or not 0 < self.age - ticks(homing.after) < ticks(homing.time):
            return False
        dx, dy = self.goal.x - self.x, self.goal.y - self.y
        distance, speed = max(length(dx, dy), 1), velocity(homing.speed)
        # It corrects its velocity, and not only its heading, or it would orbit the goal.
        turn_x, turn_y = scale(speed, dx, distance) - self.vx, scale(speed, dy, distance) - self.vy
        turn = max(length(turn_x, turn_y), homing.pull, 1)
        self.vx += scale(turn_x, homing.pull, turn)
        self.vy += scale(turn_y, homing.pull, turn)
        if distance <= homing.speed // TICK_RATE + 2:
            self.fuse = self.age
        return True

    def _lie_in_wait(self) -> Flight:
        """What has a fuse bounces, sticks or walks until that runs out."""
        (wind, gravity), travel = self.pull, self.travel
        if self.grounded and travel.walks:
            self._walk(travel.walks)
            return _FLYING
        if self.is_still:
            return _FLYING
        impact = self.move(gravity, wind)
        if impact and travel.sticks:
            self.vx, self.vy, self.grounded = 0, 0, True
        return Flight.BOUNCED if abs(impact) > _AUDIBLE_BOUNCE else _FLYING

    def _walk(self, walking: Walking) -> None:
        """It hops at a wall, and turns round if that gets it nowhere. `goal` is where it last hopped."""
        stride = movement.walk(self, self.build, self.level.land, self.facing, velocity(walking.speed))
        if stride is Stride.BLOCKED and self.goal and abs(self.goal.x - self.x) < 8:
            self.facing, self.goal = -self.facing, None
        elif stride is not Stride.WALKED:
            self.goal = Point(self.x, self.y)
            self.jump(walking.speed, walking.hop)

    def tick(self) -> None:
        bores = self.travel.bores
        if self.is_due:
            flight = Flight.ARRIVED
        elif bores and self.bored:
            flight = _FLYING if self.level.is_busy else self._bore(bores)
        else:
            flight = self.advance(() if self.fuse else self._targets())
            if bores and flight is Flight.ARRIVED and not self.struck and not self.fuse:
                flight = self._bore(bores)
        if self.vx * self.facing < 0:
            self.facing = -self.facing
        if flight is _FLYING:
            return
        match flight:
            case Flight.BOUNCED:
                self.tell(EventKind.BOUNCE)
            case Flight.ARRIVED if self.level.is_busy:
                self.is_due = True
            case Flight.ARRIVED:
                self.level.destroy(self)
                self.level.set_off(self, self.level.scheme.weapons[self.weapon].effects)
            case Flight.SUNK:
                self.sink()
            case Flight.LOST:
                self.level.destroy(self)

    def _targets(self) -> list[Target]:
        reach = abs(self.vx) // SUBPIXELS + _WIDEST_TARGET
        return self.level.targets(self.x - reach, self.x + reach)

    def _bore(self, bores: Boring) -> Flight:
        """Drill on for a tick. It arrives at rock, at a creature, at its full depth, or in the open."""
        land, pace = self.level.land, max(length(self.vx, self.vy), 1)
        self.vx, self.vy = (scale(part, velocity(bores.speed), pace) for part in (self.vx, self.vy))
        if not self.bored:
            self.tell(EventKind.DRILL)
        self.bored += bores.speed // TICK_RATE
        self.level.edit_land(Edit(*self.position, bores.radius))
        self.tell(EventKind.SPARKS)
        beyond = bores.radius + 6
        x, y = (
            self.x + scale(self.vx, beyond, velocity(bores.speed)),
            self.y + scale(self.vy, beyond, velocity(bores.speed)),
        )
        is_through = self.bored > beyond and not land.count_row(y, x - 2, x + 2)
        if movement.fly(self, self.build, land, self._targets()) or is_through or self.bored >= bores.depth:
            return Flight.ARRIVED
        return Flight.SUNK if self.is_sunk else Flight.FLYING

    def thing(self) -> Thing:
        weapon, (x, y) = self.level.scheme.weapons[self.weapon], self.position
        seconds = -((self.age - self.fuse) // TICK_RATE) if self.fuse else 0
        pose = "rest" if self.is_still and not self.travel.walks else self.travel.trail
        if pose == "streak" and not self.age:
            pose = "unseen"  # still in the barrel
        angle = 0 if self.fuse else scale(elevation_of(self.vx, self.vy), 1, 10)
        look = weapon.look or self.weapon
        return Thing(self.id, "shot", look, pose, 0, x, y, self.facing, angle, self.team, fuse=seconds)
