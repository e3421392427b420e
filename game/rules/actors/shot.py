"""Whatever a weapon sends out: shells, grenades, bullets, blows and wind-up toys."""

from collections.abc import Sequence
from enum import Enum
from functools import cached_property
from typing import Annotated

from msgspec import Meta, structs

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
from game.engine.generators import at_once
from game.rules.actors.body import Body
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.physics import crawling, movement, steering
from game.rules.physics.movement import Stride
from game.rules.physics.pathfinding import STEP, find_way
from game.rules.tables.units import Build, Count
from game.rules.tables.weapons import Boring, Homing, Steering, Travel, Walking
from game.rules.world import Target
from game.terrain import Edit

# For this many ticks a shot cannot hit the worm that fired it, out of whose box it starts.
_ARMING = 20
POINT_BLANK = 45  # a shot that starts this near a creature first flies clear of it
_WIDEST_TARGET = 110  # half a boss's hitbox, and what a shot can gain in speed within a tick
_OUT_OF_SIGHT = 2000  # from the map
_AUDIBLE_BOUNCE = velocity(60)
_MOTIONLESS = Travel(speed=0)
_YAWN = ticks(1.6)  # between coming to rest and going off
WINGSPAN, MOST_TRIES = Point(12, 12), 1500  # of what finds its way


class Flight(Enum):
    FLYING = 1
    BOUNCED = 2
    ARRIVED = 3
    SUNK = 4
    LOST = 5


_FLYING = Flight.FLYING  # the usual answer, and on Python 3.11 an enum's members are slow to look up


class Shot(Body, kw_only=True, tag="shot"):
    is_missile = is_metal = True

    weapon: str = ""
    owner: int = 0
    spared: tuple[int, ...] = ()  # the ids of those that it starts among
    arming: int = _ARMING  # the ticks for which it spares them
    aim: int = 0
    setting: int = 3  # the player's 1 to 5
    goal: Point | None = None  # what it homes on or, if it walks, where it last hopped
    age: int = 0
    fuse: int = 0  # the age at which it goes off, or 0 to go off on what it touches
    struck: int = 0  # the id of the creature that stopped it
    bored: int = 0  # pixels of land that it has drilled through
    is_due: bool = False  # it has arrived, and waits for a tick that has time for its effects
    high_bounce: bool = False
    helm: Point = Point(0, 0)  # the way that it is being steered, or is crawling
    way: Annotated[tuple[Point, ...], Meta(max_length=MOST_TRIES + 1)] = ()  # that it has yet to fly
    done: Count = 0  # stamps made, or bombs dropped

    @classmethod
    def made(cls, source: Body, weapon: str, setting: int = 3) -> "Shot":
        """A shot at rest where its source stands, and not yet in the level."""
        shot = cls(
            x=source.x, y=source.y, facing=source.facing, team=source.author, weapon=weapon, setting=setting
        )
        shot.level = source.level
        fuse = shot.travel.fuse
        shot.fuse = ticks(
            setting if fuse == "chosen" else shot.travel.flight_time if fuse == "rest" else fuse or 0
        )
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
        shot.owner, shot.team, shot.aim, shot.facing = worm.id, worm.team, aim, facing
        shot.spared, shot.high_bounce = (worm.id,), high_bounce and scheme.weapons[weapon].has_bounce
        if (
            shot.travel.gravity or shot.travel.steers
        ):  # a calm Siva that strolls by must not set off a shell in the worm's face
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

    @cached_property
    def _passes(self) -> bool:
        return self.travel.passes or bool(self.travel.stamps)

    @cached_property
    def _is_guided(self) -> bool:
        return bool(self.travel.homing or self.travel.steers)

    @property
    def author(self) -> int:
        return self.team

    @property
    def holds_up_turn(self) -> bool:
        return True

    @property
    def load(self) -> int:
        """What it has left to drop."""
        return self.travel.carries.count - self.done if self.travel.carries else 0

    def press(self) -> None:
        """Its player's fire key drops a bomb or, with none left, sets it off."""
        if not (self.travel.carries and self.load > 0):
            self.fuse = self.age + 1
            return
        self.done += 1
        bomb = Shot.made(self, self.travel.carries.weapon)
        bomb.vx, bomb.vy = scale(self.vx, 1, 2), max(self.vy, 0)
        if movement.fits(self.level.land, bomb.build, bomb.x, bomb.y):
            self.level.spawn(bomb)
            self.tell(EventKind.FIRE, weapon=bomb.weapon)

    def connect(self) -> None:
        if self.fuse:  # no other ever lies on the land
            super().connect()

    def on_land_changed(self, edit: Edit) -> None:
        if self.travel.crawls:
            return  # it feels for the land at each step
        if not self.travel.sticks or self.position.distance_to(Point(edit.x, edit.y)) <= edit.radius + 8:
            super().on_land_changed(edit)

    def advance(self, targets: Sequence[Target]) -> Flight:
        """Travel for a tick and touch nothing, so that a bot and the aim guide can try a shot with it too."""
        self.age += 1
        flight = self._lie_in_wait() if self.fuse else self._fly(targets)
        if self.is_sunk:
            return Flight.ARRIVED if self.travel.floats else Flight.SUNK
        if self.age >= (self.fuse or self._flight_ticks) and flight is not Flight.ARRIVED:
            return Flight.ARRIVED if self.fuse or self.travel.steers else Flight.LOST
        return Flight.ARRIVED if self.travel.senses and self._senses_an_enemy() else flight

    def _senses_an_enemy(self) -> bool:
        world, here, reach = self.level, self.position, self.travel.senses
        return any(
            w.is_near(*here, reach) and not world.are_allies(w.team, self.team) for w in world.all(Worm)
        )

    def _fly(self, targets: Sequence[Target]) -> Flight:
        wind, gravity = self.pull
        if not (self._is_guided and self._guide()):
            self.vx += wind
            self.vy += gravity
        if targets and (self.age <= self.arming or self._passes):
            targets = () if self._passes else self._unspared(targets)
        before = Point(self.x, self.y) if self.level.fields else None
        hit = movement.fly(self, self.build, self.level.land, targets)
        if before and self.meet_fields(before):
            return _FLYING
        if hit:
            self.struck = hit.target
            return Flight.ARRIVED
        return Flight.LOST if not (gravity or wind or self._is_guided) and self._has_left() else _FLYING

    def _guide(self) -> bool:
        """Returns whether it is under its own power in this tick."""
        travel = self.travel
        return (
            self._steer(travel.steers) if travel.steers else bool(travel.homing and self._home(travel.homing))
        )

    def _steer(self, steers: Steering) -> bool:
        """What digs can steer only while it has land about it, and clears its own path."""
        x, y = self.position
        land, feelers = self.level.land, steers.digs + 6
        if steers.digs and land.is_clear(x - feelers, y - feelers, x + feelers, y + feelers):
            return False
        steering.turn_toward(self, self.helm, steers.turn, self.travel.speed)
        near = abs(self.vx) // SUBPIXELS + abs(self.vy) // SUBPIXELS + self.build.height
        if steers.digs and not self.is_ghost and not land.is_clear(x - near, y - near, x + near, y + near):
            self.level.edit_land(Edit(x + self.vx // SUBPIXELS, y + self.vy // SUBPIXELS, steers.digs))
            self.tell(EventKind.SPARKS)
        return True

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
        if homing.finds_way and self.age == ticks(homing.after) + 1:
            world = self.level
            way, work = at_once(
                find_way(world.land, world.water, self.position, self.goal, WINGSPAN, MOST_TRIES)
            )
            self.way, world.work = tuple(way[1:]), world.work + work
        if self.way:
            if steering.home_on(self, self.way[0], homing.pull, homing.speed) < STEP * 3 // 4:
                self.way = self.way[1:]
        elif steering.home_on(self, self.goal, homing.pull, homing.speed) <= homing.speed // TICK_RATE + 2:
            self.fuse = self.age
        return True

    def _lie_in_wait(self) -> Flight:
        """What has a fuse bounces, sticks, walks or crawls until that runs out."""
        (wind, gravity), travel = self.pull, self.travel
        if self.grounded and travel.walks:
            self._walk(travel.walks)
            return _FLYING
        if self.is_still:
            if travel.crawls:
                self._crawl(travel.crawls)
            elif travel.fuse == "rest" and self.fuse > self.age + _YAWN:
                self.fuse = self.age + _YAWN
            return _FLYING
        impact = self.move(gravity, wind)
        if impact and (travel.sticks or travel.crawls):
            self.vx, self.vy, self.grounded = 0, 0, True
            self.helm = crawling.first_heading(self, self.build, self.level.land, self.facing)
        return Flight.BOUNCED if abs(impact) > _AUDIBLE_BOUNCE else _FLYING

    def _crawl(self, speed: int) -> None:
        land = self.level.land
        for _ in range(self.age * speed // TICK_RATE - (self.age - 1) * speed // TICK_RATE):
            if not crawling.touches(self, self.build, land):
                self.grounded = False
                return
            self.helm = crawling.crawl(self, self.build, land, self.helm, self.facing)

    def _walk(self, walking: Walking) -> None:
        """It hops at a wall, and turns round if that gets it nowhere. `goal` is where it last hopped."""
        stride = self.walk(self.level.land, velocity(walking.speed))
        if stride is Stride.BLOCKED and self.goal and abs(self.goal.x - self.x) < 8:
            self.facing, self.goal = -self.facing, None
        elif stride is not Stride.WALKED:
            self.goal = Point(self.x, self.y)
            self.jump(walking.speed, walking.hop)

    def tick(self) -> None:
        travel, bores = self.travel, self.travel.bores
        is_in_the_open = not (self.is_due or self.bored)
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
        if travel.pulse and is_in_the_open and not self.age % ticks(travel.pulse) and not self.level.is_busy:
            self._set_off()
        if travel.fuse == "rest" and self.fuse == self.age + _YAWN:
            self.tell(EventKind.SNORE)
        if flight is _FLYING:
            return
        match flight:
            case Flight.BOUNCED:
                self.tell(EventKind.BOUNCE)
            case Flight.ARRIVED if self.level.is_busy:
                self.is_due = True
            case Flight.ARRIVED if travel.stamps and self.done + 1 < travel.stamps.count and not self.fuse:
                self.done, self.is_due, self.vy = self.done + 1, False, -velocity(travel.stamps.hop)
                self._set_off()
            case Flight.ARRIVED:
                self.level.destroy(self)
                self._set_off()
            case Flight.SUNK:
                self.sink()
            case Flight.LOST:
                self.level.destroy(self)

    def _set_off(self) -> None:
        self.level.set_off(self, self.level.scheme.weapons[self.weapon].effects)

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
        if (
            movement.fly(self, self.build, land, self._targets())
            or is_through
            or self._senses_an_enemy()
            or self.bored >= bores.depth
        ):
            return Flight.ARRIVED
        return Flight.SUNK if self.is_sunk else Flight.FLYING

    def thing(self) -> Thing:
        weapon, travel, (x, y) = self.level.scheme.weapons[self.weapon], self.travel, self.position
        left = (self.fuse or self._flight_ticks * bool(travel.steers)) - self.age
        is_counting = left <= (_YAWN if travel.fuse == "rest" else ticks(5) if travel.steers else left)
        seconds = max(-(-left // TICK_RATE), 0) * is_counting
        pose = "rest" if self.is_still and not (travel.walks or travel.crawls) else travel.trail
        if pose == "streak" and not self.age:
            pose = "unseen"  # still in the barrel
        angle = 0 if self.fuse else scale(elevation_of(self.vx, self.vy), 1, 10)
        if travel.crawls and self.grounded:
            angle = crawling.tilt(self.position, self.level.land, self.facing)
        look = weapon.look or self.weapon
        return Thing(self.id, "shot", look, pose, 0, x, y, self.facing, angle, self.team, fuse=seconds)
