"""Actors that gravity pulls and the land holds up."""

from functools import lru_cache
from typing import Annotated, ClassVar, Self

from msgspec import Meta, structs

from game.engine import Actor, Collider
from game.engine.collider import Bounds
from game.engine.fixed import SUBPIXELS, TICK_RATE, Point, aimed, elevation_of, scale, sign, velocity
from game.rules.actors.status import Status, StatusKind
from game.rules.events import Event, EventKind
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.physics.ground import Ground
from game.rules.physics.movement import Stride
from game.rules.reasons import Reason
from game.rules.tables.units import NO_TEAM, Build, Number, Size
from game.rules.tables.world import Physics
from game.rules.world import LAND_CHANGED, TURN_ENDING, WATER_ROSE, Bomb, Force, Target, TurnEnd, World
from game.terrain import Edit

# Whole pixels can give back what a very lively bounce takes away, so after this many a body just lands.
_MOST_BOUNCES = 60
# Fields can add energy, so they leave a body alone once it has been deflected this much without landing.
MOST_DEFLECTION = 300
_SOFTLY = velocity(130)
BOWLED = 600  # the angle at which a running Siva throws whoever is in its way


class _Explosive:
    """Outside the Struct: a body has a blast only while the Observer passes it round as a Bomb."""

    __slots__ = ()
    blast: Force


class Body(Actor[World], _Explosive, kw_only=True):
    is_missile: ClassVar[bool] = False  # a shield turns it away
    is_metal: ClassVar[bool] = False  # a magnet pulls it

    # Bounded, since a checkpoint may come from a stranger and each pixel of a move takes time.
    vx: Number = 0
    vy: Number = 0
    rx: Number = 0
    ry: Number = 0
    facing: int = 1
    grounded: bool = False
    tumbling: bool = False  # thrown, and so bouncing and skidding; otherwise it lands on its feet
    bounces: int = 0  # since it was last thrown
    team: int = NO_TEAM
    deflection: Number = 0  # by fields, since it last landed

    @property
    def author(self) -> int:
        """The team that answers for the harm that it does. NO_TEAM leaves that to the team in play."""
        return NO_TEAM

    @property
    def build(self) -> Build:
        raise NotImplementedError

    @property
    def species(self) -> str:
        """For its events: "worm", a breed, or empty for what is not alive."""
        return ""

    @property
    def ground(self) -> Ground:
        """What it meets in this tick's move."""
        return self.level.land

    @property
    def prey(self) -> int:
        """The id of the worm that it is closing in on, if it is."""
        return 0

    @property
    def lightness(self) -> tuple[int, int]:
        """The percent of the wind, and of gravity, that it feels."""
        return 0, 100

    @property
    def pull(self) -> tuple[int, int]:
        """The wind's and gravity's acceleration."""
        world = self.level
        return _pull(world.scheme.physics.wind, world.wind, world.gravity, self.lightness)

    @property
    def position(self) -> Point:
        """Its middle."""
        return Point(self.x, self.y - self.build.height // 2)

    @property
    def is_still(self) -> bool:
        return self.grounded and not self.vx

    @property
    def holds_up_turn(self) -> bool:
        return not self.is_still

    @property
    def is_sunk(self) -> bool:
        depth = self.y - self.level.water
        return depth >= 0 and depth >= self.build.height // 2

    def bounds(self) -> Bounds:
        """Of the box that meets the land."""
        build = self.build
        return self.x - build.half_width, self.y - build.height + 1, self.x + build.half_width, self.y

    @property
    def is_buried(self) -> bool:
        return not movement.fits(self.level.land, self.build, self.x, self.y)

    def thing(self) -> Thing:
        """What the view needs to draw it."""
        raise NotImplementedError

    def connect(self) -> None:
        self.listen_for_param(LAND_CHANGED, self.on_land_changed)
        self.listen(WATER_ROSE, self.on_water_rose)

    def on_land_changed(self, edit: Edit) -> None:
        is_near = self.grounded and abs(edit.x - self.x) <= edit.radius + edit.length + self.build.half_width
        land, build = self.level.land, self.build
        if is_near and (
            not movement.is_supported(land, build, self.x, self.y)
            or (build.steepest < 90 and movement.slip_of(self, build, land))
        ):
            self.grounded = False
            self.wake()

    def on_water_rose(self) -> None:
        if self.is_sunk:
            self.wake()

    def ghost(self) -> Self:
        """A copy outside the level, on which to try a move."""
        twin = structs.replace(self)
        twin.level = self.level
        return twin

    @property
    def is_ghost(self) -> bool:
        return self.level.find(Body, self.id) is not self

    def meet_fields(self, before: Point) -> bool:
        """After a move from where its feet were. Returns whether one has sent it another way."""
        if self.deflection < MOST_DEFLECTION:
            for field in self.level.fields:
                if field.on_pass(self, before):
                    return True
        return False

    def walk(self, ground: Ground, speed: int) -> Stride:
        """The way that it faces, for a tick."""
        if not self.level.fields:
            return movement.walk(self, self.build, ground, self.facing, speed)
        before = Point(self.x, self.y)
        stride = movement.walk(self, self.build, ground, self.facing, speed)
        return Stride.WALKED if self.meet_fields(before) else stride

    def is_near(self, x: int, y: int, distance: int) -> bool:
        return abs(x - self.x) < distance and self.position.distance_to(Point(x, y)) < distance

    def jump(self, forward: int, up: int) -> None:
        self.vx, self.vy = velocity(forward) * self.facing, -velocity(up)
        self.rx = self.ry = 0
        self.grounded = False

    def fling(self, vx: int, vy: int) -> None:
        self.vx, self.vy, self.grounded, self.tumbling = vx, vy, False, True
        self.bounces = 0
        self.wake()

    def throw(self, source: Point, push: int, onward: int) -> None:
        """Fling it up and away from a blast, or onward if the blast is dead centre."""
        physics = self.level.scheme.physics
        dx, dy = self.position.x - source.x, self.position.y - source.y
        elevation = min(max(elevation_of(dx, dy), physics.throw_angle * 10), physics.steepest_throw * 10)
        self.fling(*aimed(velocity(push), elevation, sign(dx) or onward))

    def move(self, gravity: int | None = None, wind: int = 0) -> int:
        """Fall, fly or skid for a tick, telling nobody. Returns the speed at which it hit the land.

        What a field has deflected lands softly.
        """
        if not (self.level.fields or self.deflection):
            return self._move(gravity, wind)
        before, falling = Point(self.x, self.y), (self.vx, self.vy)
        impact = self._move(gravity, wind)
        after = self.vx, self.vy
        if impact:  # a field acts on how it came, since it was in the way of the land
            self.vx, self.vy = falling
        if self.meet_fields(before):
            return 0
        if impact:
            self.vx, self.vy = after
        impact, self.deflection = (
            min(impact, _SOFTLY) if self.deflection else impact,
            self.deflection * (not self.grounded),
        )
        return impact

    def _move(self, gravity: int | None, wind: int) -> int:
        if self.grounded:
            if self.vx:
                movement.skid(self, self.build, self.ground)
            else:
                self.tumbling = False
            return 0
        ground, build, physics = self.ground, self.build, self.level.scheme.physics
        vy = self.vy + (self.level.gravity if gravity is None else gravity)
        fastest = physics.top_speed * TICK_RATE
        self.vy = vy if vy < fastest else fastest
        self.vx += wind
        hit = movement.fly(self, build, ground)
        if hit is None:
            return 0
        impact = abs(self.vy if hit.dy else self.vx) * (1 if hit.dy > 0 else -1)
        self.bounces += self.tumbling
        meet = movement.bounce if self.tumbling and self.bounces < _MOST_BOUNCES else movement.glance
        meet(self, build, ground, hit)
        return impact

    def come_to_rest(self, *, may_sleep: bool = True) -> None:
        """End a tick of something that only falls: it sinks, or sleeps once it is still."""
        if self.is_sunk:
            self.sink()
        elif self.is_still and may_sleep:
            self.sleep()

    def tell(
        self, kind: EventKind, amount: int = 0, *, weapon: str = "", reason: Reason | None = None
    ) -> None:
        self.level.report(self.event(kind, amount, weapon, reason))

    def event(
        self, kind: EventKind, amount: int = 0, weapon: str = "", reason: Reason | None = None
    ) -> Event:
        """One of which it is the subject."""
        return Event(kind, *self.position, amount, self.team, self.id, self.species, weapon, reason)

    def sink(self) -> None:
        self.splash()
        self.level.destroy(self)

    def splash(self) -> None:
        place = self.x, self.level.water
        self.level.report(Event(EventKind.SPLASH, *place, self.facing, self.team, self.id, self.species))

    def strength_of(self, bomb: Bomb) -> int:
        """Of a blast, at this one point."""
        if abs(bomb.x - self.x) > bomb.blast.reach:
            return 0
        x, y = self.position
        return blast_strength(bomb.blast, bomb.position, (x, y, x, y))


@lru_cache(maxsize=64)
def _pull(strongest: int, wind: int, gravity: int, lightness: tuple[int, int]) -> tuple[int, int]:
    return scale(scale(strongest, wind), lightness[0]), scale(gravity, lightness[1])


def fall_damage(impact: int, physics: Physics) -> int:
    """What landing at this speed costs. An impact on a wall or a ceiling is negative, and free."""
    height = max(impact, 0) ** 2 // (2 * physics.gravity * SUBPIXELS)
    return min(max(height - physics.safe_fall, 0) // physics.fall_per_damage, physics.most_fall_damage)


def blast_strength(blast: Force, centre: Point, box: Bounds) -> int:
    """The percent of a blast that reaches a box: all on touching it, and none at the blast's reach."""
    left, top, right, bottom = box
    nearest = Point(min(max(centre.x, left), right), min(max(centre.y, top), bottom))
    return max(blast.reach - centre.distance_to(nearest), 0) * 100 // blast.reach


def standing_box(group: str, size: Size) -> Collider:
    """A collider centred over its owner's feet. Its width is made odd, to be the same both ways."""
    width, height = size
    return Collider(group, (-(width // 2), 1 - height), (width | 1, height))


class Creature(Body, kw_only=True):
    """A body that shots can hit: a worm, a Siva, or a barrel."""

    health: int = 0
    pose: str = "idle"
    since: int = 0
    statuses: Annotated[tuple[Status, ...], Meta(max_length=8)] = ()
    culprit: Number = NO_TEAM  # the author of the last thing to hit it, in this turn

    @property
    def hitbox(self) -> Collider:
        raise NotImplementedError

    def connect(self) -> None:
        super().connect()
        self.level.collisions.add(self.hitbox, self)
        self.listen_for_param(TURN_ENDING, self.on_turn_ending)

    def status(self, kind: StatusKind) -> Status | None:
        for status in self.statuses:
            if status.kind == kind:
                return status
        return None

    def gain(self, status: Status) -> None:
        """In place of any of its kind."""
        self.lose(status.kind)
        self.statuses += (status,)

    def lose(self, kind: StatusKind) -> None:
        self.statuses = tuple(status for status in self.statuses if status.kind != kind)

    @property
    def marks(self) -> str:
        return " ".join(status.kind for status in self.statuses) if self.statuses else ""

    def on_turn_ending(self, turn: TurnEnd) -> None:
        if self.statuses:
            older = (
                structs.replace(each, turns=max(each.turns - 1, 0))
                for each in self.statuses
                if each.turns != 1
            )
            self.statuses = tuple(older)

    def strike(self, damage: int, push: int, elevation: int, facing: int) -> None:
        """Take a bullet, a blow or a burn, which throws it this way."""
        raise NotImplementedError

    def as_target(self) -> Target:
        return Target(self.id, self.hitbox.at(self.x, self.y))

    def fall(self) -> None:
        """Move freely for a tick, and pay for a hard landing."""
        self.move()

    def show(self, pose: str) -> None:
        if pose != self.pose:
            self.pose, self.since = pose, self.level.tick_count


class Grave(Body, kw_only=True, tag="grave"):
    @property
    def build(self) -> Build:
        return self.level.scheme.grave

    @property
    def holds_up_turn(self) -> bool:
        return False

    def tick(self) -> None:
        self.move()
        self.come_to_rest()

    def thing(self) -> Thing:
        return Thing(self.id, "grave", x=self.x, y=self.y, facing=self.facing, team=self.team)
