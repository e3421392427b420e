"""A mission's boss: a worm to all who aim at it, but huge, and moved only by the mission's triggers."""

from functools import cached_property

from msgspec import Struct, structs

from game.engine import Collider
from game.engine.fixed import Point, scale, sign
from game.rules.actors.body import Grave, standing_box
from game.rules.actors.shot import Shot
from game.rules.actors.worm import MOST_HEALTH, Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.reasons import Reason
from game.rules.tables.triggers import BossBody, Harm
from game.rules.tables.units import Number, Word
from game.rules.world import Bomb
from game.terrain import Edit

_TRAIL_GAP = 8  # ticks
_SINKING = 3  # pixels a tick, once the ground has gone from under it


class Trip(Struct, forbid_unknown_fields=True):
    start: Point
    end: Point
    ticks: Number
    leap: Number = 0  # how far above the straight way it is at the middle
    trail: Word = ""  # a weapon, whose effects it sets off as it goes
    age: Number = 0

    @property
    def place(self) -> Point:
        whole = max(self.ticks, 1)
        lift = scale(4 * self.leap, self.age * (whole - self.age), whole * whole)
        x, y = (a + scale(b - a, self.age, whole) for a, b in zip(self.start, self.end, strict=True))
        return Point(x, y - lift)


class Boss(Worm, kw_only=True, tag="boss"):
    post: Point  # where its feet belong, whatever a weapon tries
    trip: Trip | None = None
    stance: Word = "idle"
    harm: Harm = 100  # how much of a hit it feels

    @cached_property
    def body(self) -> BossBody:
        mission = self.level.scheme.mission
        if not (mission and (body := mission.roles[self.team].boss)):
            raise LookupError("its team has no boss")
        return body

    @cached_property
    def hitbox(self) -> Collider:
        return standing_box("worm", self.body.size)

    @property
    def position(self) -> Point:
        return Point(self.x, self.y - self.body.size[1] // 2)

    @property
    def is_buried(self) -> bool:
        return False

    @property
    def holds_up_turn(self) -> bool:
        return self.awake

    def take_stance(self, stance: str, harm: int) -> None:
        self.stance, self.harm, self.since = stance, harm, self.level.tick_count

    def set_out(self, end: Point, ticks: int, leap: int, trail: str) -> None:
        if not self.body.hovers:
            land = self.level.land
            above = end.y - self.body.size[1] * land.count_row(
                end.y, end.x, end.x
            )  # if that is in the ground
            end = Point(end.x, (land.pixel_height(end.x, above) or end.y + 1) - 1)
        self.trip = Trip(self.post, end, ticks, leap, trail)
        self.facing, self.since = sign(end.x - self.x) or self.facing, self.level.tick_count
        self.wake()

    def tick(self) -> None:
        self.toss, self.vx, self.vy, self.grounded = 0, 0, 0, True
        if self.trip:
            self._travel(self.trip)
        elif self._is_unsupported():
            self.post = Point(self.post.x, self.post.y + _SINKING)
        else:
            self.show("hurt" if self.wounds else "dying" if self.pose == "dying" else "idle")
            self.sleep()
        self.x, self.y = self.post
        if self.is_sunk and not self.trip:
            self.drown()

    def _travel(self, trip: Trip) -> None:
        trip.age += 1
        self.x, self.y = self.post = trip.place
        world, has_arrived = self.level, trip.age >= trip.ticks
        if (weapon := world.scheme.weapons.get(trip.trail)) and (has_arrived or not trip.age % _TRAIL_GAP):
            shot = Shot.made(self, trip.trail)
            shot.team, (shot.x, shot.y) = self.team, self.position
            world.set_off(shot, weapon.effects)
        if has_arrived:
            self.trip = None
            self.face_the_enemy()
            if trip.leap:
                self.tell(EventKind.LAND)

    def face_the_enemy(self) -> None:
        enemies = (worm for worm in self.level.all(Worm) if not self.level.are_allies(worm.team, self.team))
        self.facing = sign(min((worm.x - self.x for worm in enemies), key=abs, default=0)) or self.facing

    def _is_unsupported(self) -> bool:
        (x, y), half = self.post, self.body.size[0] // 4
        return not self.body.hovers and self.level.land.is_clear(x - half, y + 1, x + half, y + _SINKING)

    def on_land_changed(self, edit: Edit) -> None:
        self.wake()

    def on_blast(self, bomb: Bomb) -> None:
        if bomb.author != self.team:
            super().on_blast(bomb)

    def hurt(self, damage: int, *, by_siva: bool = False, reason: Reason | None = None) -> None:
        super().hurt(min(scale(damage, self.harm), MOST_HEALTH), by_siva=by_siva, reason=reason)
        self.wake()

    def fling(self, vx: int, vy: int) -> None:
        pass

    def put_at(self, feet: Point) -> None:
        pass

    def die(self) -> None:
        """It is beaten and not blown up: its Grave is drawn as itself, and can have the last word."""
        self._tell_of_death()
        self.level.destroy(self)
        self.level.spawn(Grave(x=self.x, y=self.y, facing=self.facing, team=self.team))

    def thing(self) -> Thing:
        """Its marks are its armour and its stance, and its radius is its height."""
        pose = "move" if self.trip else self.pose if self.pose in ("hurt", "dying") else self.stance
        armour = "armoured" if self.harm < 100 else "exposed" if self.harm > 100 else "plain"
        return structs.replace(
            super().thing(), pose=pose, marks=f"{armour} {self.stance}"[:60], radius=self.body.size[1]
        )
