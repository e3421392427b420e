"""The parts that weapons are made of."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Literal

from msgspec import Meta, structs

from game.engine.language import tr
from game.rules.tables.effect import Effect, Effects, EffectT, Impact
from game.rules.tables.units import (
    AssetName,
    Build,
    Damage,
    Degrees,
    Flying,
    Line,
    Moment,
    Name,
    Percent,
    Pixels,
    Push,
    Radius,
    Seconds,
    Speed,
)
from game.storage.files import Table

# Ways to travel


class Homing(Table, frozen=True):
    after: Moment
    time: Flying
    pull: Annotated[int, Meta(ge=0, le=10_000)]
    speed: Push
    finds_way: bool = False  # round the land


class Steering(Table, frozen=True):
    turn: Annotated[int, Meta(ge=10, le=720)]  # degrees a second
    digs: Annotated[int, Meta(ge=0, le=50)] = 0  # a tunnel of this radius, and steers only in the land


class Load(Table, frozen=True):
    weapon: Name
    count: Annotated[int, Meta(ge=1, le=20)]


class Stamping(Table, frozen=True):
    count: Annotated[int, Meta(ge=2, le=30)]
    hop: Push


class Boring(Table, frozen=True):
    depth: Annotated[int, Meta(ge=1, le=600)]
    speed: Annotated[int, Meta(ge=60, le=600)]
    radius: Annotated[int, Meta(ge=2, le=50)]


class Walking(Table, frozen=True):
    speed: Push
    hop: Push


class Travel(Table, frozen=True):
    speed: Speed
    gravity: Annotated[int, Meta(ge=0, le=300)] = 100
    wind: Percent = 0
    fuse: Moment | Literal["chosen", "rest"] | None = None
    flight_time: Flying = 30
    build: Build = Build()
    high_bounce: Annotated[int, Meta(ge=0, le=90)] = 0
    trail: Literal["none", "smoke", "streak", "unseen"] = "none"
    level: bool = False
    sticks: bool = False
    remote: bool = False
    homing: Homing | None = None
    bores: Boring | None = None
    walks: Walking | None = None
    crawls: Annotated[int, Meta(ge=0, le=600)] = 0  # its speed along any surface
    steers: Steering | None = None
    carries: Load | None = None
    stamps: Stamping | None = None
    senses: Radius = 0  # it goes off this near to an enemy
    passes: bool = False  # by creatures, without hitting them
    floats: bool = False  # it goes off on the water, and does not sink
    pulse: Annotated[float, Meta(ge=0.1, le=30)] | None = None  # seconds between its effects, in flight

    @property
    def answers_fire(self) -> bool:
        """Whether its player keeps hold of it."""
        return self.remote or bool(self.steers or self.carries)

    @property
    def repeats(self) -> int:
        """The most times that it can set its effects off."""
        longest = max(self.flight_time, self.fuse if isinstance(self.fuse, float) else 5 * bool(self.fuse))
        return (self.stamps.count if self.stamps else 1) + (int(longest / self.pulse) if self.pulse else 0)


class Burst(Table, frozen=True):
    count: Annotated[int, Meta(ge=1, le=40)]
    interval: Annotated[float, Meta(ge=0.02, le=1)]
    spread: Annotated[float, Meta(ge=0, le=45)]


class Drop(Table, frozen=True):
    count: Annotated[int, Meta(ge=1, le=20)]
    spacing: Radius


# Gear


class RopeSpec(Table, frozen=True, tag="rope"):
    length: Annotated[int, Meta(ge=50, le=1200)]
    climb_speed: Annotated[int, Meta(ge=10, le=600)]
    swing: Pixels
    top_speed: Annotated[int, Meta(ge=100, le=1500)]
    bounce: Percent
    refire_angle: Degrees


class JetpackSpec(Table, frozen=True, tag="jetpack"):
    fuel: Moment
    lift: Annotated[int, Meta(ge=0, le=5000)]
    thrust: Pixels
    top_speed: Push


class ParachuteSpec(Table, frozen=True, tag="parachute"):
    fall_speed: Annotated[int, Meta(ge=20, le=600)]
    steer_speed: Push
    wind_speed: Push


class DiggerSpec(Table, frozen=True, tag="digger"):
    direction: Literal["ahead", "down"]
    time: Moment
    speed: Annotated[int, Meta(ge=10, le=200)]
    radius: Annotated[int, Meta(ge=4, le=60)]
    damage: Damage
    push: Push


class DashSpec(Table, frozen=True, tag="dash"):
    length: Annotated[int, Meta(ge=10, le=2000)]
    speed: Annotated[int, Meta(ge=60, le=900)]
    damage: Damage
    push: Push


GearSpec = RopeSpec | JetpackSpec | ParachuteSpec | DiggerSpec | DashSpec


class Weapon(Table, Generic[EffectT], frozen=True):
    name: Name
    aim: Literal["charge", "point", "place", "target", "use", "fragment"]
    help: Line = ""
    kind: Name = "Other"
    look: AssetName | None = None
    sound: AssetName = "throw"
    travel: Travel | None = None
    effects: Effects[EffectT] = ()
    burst: Burst | None = None
    drop: Drop | None = None
    gear: GearSpec | None = None
    ammo: Annotated[int, Meta(ge=0, le=99)] | Literal["unlimited"] = "unlimited"
    delay: Annotated[int, Meta(ge=0, le=99)] = 0
    crate: Annotated[int, Meta(ge=0, le=100)] = 0
    shots: Annotated[int, Meta(ge=1, le=10)] = 1
    retreat: Seconds | None = None
    ends_turn: bool = True
    refills: bool = False  # to its `ammo`, as each turn begins
    for_last: bool = False  # the team that plays last is given one, unless it is in neither stock nor crates

    def __post_init__(self) -> None:
        structs.force_setattr(self, "look", self.look and self.look.lower())
        structs.force_setattr(self, "sound", self.sound.lower())
        if not self.travel and (self.drop or (self.aim in ("charge", "place", "fragment") and not self.gear)):
            raise ValueError(
                tr("{name} needs a `travel` table, as in travel = {{ speed = 800 }}", name=self.name)
            )
        if (self.drop or (self.needs_spot and not self.travel)) and self.aim != "target":
            raise ValueError(tr('{name} needs aim = "target"', name=self.name))

    def has(self, effect: type[Effect]) -> bool:
        return any(isinstance(own, effect) for own in self.effects)

    def impacts(self, scheme: Any) -> Iterator[Impact]:
        return (impact for effect in self.effects for impact in effect.impacts(scheme))

    @property
    def needs_spot(self) -> bool:
        return any(effect.needs_spot for effect in self.effects)

    @property
    def is_from_the_sky(self) -> bool:
        return bool(self.drop) or any(effect.is_from_the_sky for effect in self.effects)

    @property
    def is_giving_up(self) -> bool:
        return any(effect.is_giving_up for effect in self.effects)

    @property
    def has_angle(self) -> bool:
        return any(effect.has_setting for effect in self.effects)

    @property
    def needs_target(self) -> bool:
        return self.aim == "target" or bool(self.travel and self.travel.homing)

    @property
    def is_pointed(self) -> bool:
        """Whether it goes where the worm aims."""
        return self.aim in ("charge", "point")

    @property
    def repeats_for_free(self) -> bool:
        """Whether one piece of ammunition pays for every use in a row."""
        return any(effect.repeats_for_free for effect in self.effects)

    @property
    def opens_in_a_fall(self) -> bool:
        return isinstance(self.gear, ParachuteSpec)

    @property
    def has_setting(self) -> bool:
        """Whether the keys 1 to 5 mean anything to it."""
        return self.has_angle or bool(self.travel and self.travel.fuse == "chosen")

    @property
    def has_bounce(self) -> bool:
        """Whether the player chooses a high or a low one."""
        return bool(self.travel and self.travel.fuse and self.travel.high_bounce)

    @property
    def call(self) -> Effect | None:
        """What it does to call Sivas, if anything."""
        return next((effect for effect in self.effects if effect.is_call), None)

    @property
    def is_pass(self) -> bool:
        return self.aim == "use" and self.ends_turn and not (self.effects or self.gear)

    @property
    def can_be_dropped(self) -> bool:
        """From a rope, a jetpack or a parachute."""
        return self.aim in ("charge", "place") and not self.needs_target and not self.gear
