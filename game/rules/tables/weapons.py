"""The parts that weapons are made of."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from game.rules.tables.units import (
    Build,
    Count,
    Damage,
    Degrees,
    Flying,
    Line,
    Moment,
    Name,
    Percent,
    Pixels,
    Positive,
    Push,
    Radius,
    Seconds,
    Small,
    Speed,
)
from game.storage.files import Table

# Effects


class Blast(Table, frozen=True, tag="blast"):
    crater: Radius
    reach: Positive
    damage: Damage
    push: Push


class Strike(Table, frozen=True, tag="strike"):
    damage: Damage
    push: Push
    angle: Degrees | Literal["aim"] = 45


class Dig(Table, frozen=True, tag="dig"):
    crater: Radius


class Fragments(Table, frozen=True, tag="fragments"):
    weapon: Name
    count: Count
    speed: Push
    spread: Annotated[int, Meta(ge=0, le=90)] = 35


class Fire(Table, frozen=True, tag="fire"):
    flames: Count
    speed: Push = 150


class Dirt(Table, frozen=True, tag="dirt"):
    radius: Radius


class Girder(Table, frozen=True, tag="girder"):
    length: Annotated[int, Meta(ge=10, le=400)]
    thickness: Small
    range: Pixels
    angles: tuple[Degrees, Degrees, Degrees, Degrees, Degrees]


class LayMine(Table, frozen=True, tag="mine"):
    pass


class Lure(Table, frozen=True, tag="lure"):
    reach: Pixels
    time: Moment


class Whistle(Table, frozen=True, tag="whistle"):
    reach: Pixels


class Teleport(Table, frozen=True, tag="teleport"):
    pass


class Switch(Table, frozen=True, tag="switch"):
    pass


class Surrender(Table, frozen=True, tag="surrender"):
    pass


Effect = (
    Blast
    | Strike
    | Dig
    | Fragments
    | Fire
    | Dirt
    | Girder
    | LayMine
    | Lure
    | Whistle
    | Teleport
    | Switch
    | Surrender
)
Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]

# Ways to travel


class Homing(Table, frozen=True):
    after: Moment
    time: Flying
    pull: Annotated[int, Meta(ge=0, le=10_000)]
    speed: Push


class Boring(Table, frozen=True):
    depth: Annotated[int, Meta(ge=1, le=600)]
    speed: Annotated[int, Meta(ge=60, le=600)]
    radius: Annotated[int, Meta(ge=2, le=50)]


class Walking(Table, frozen=True):
    speed: Push
    hop: Push


class Travel(Table, frozen=True):
    speed: Speed
    gravity: Percent = 100
    wind: Percent = 0
    fuse: Moment | Literal["chosen"] | None = None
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


class Weapon(Table, frozen=True):
    name: Name
    aim: Literal["charge", "point", "place", "target", "use", "fragment"]
    help: Line = ""
    kind: Name = "Other"
    look: Name | None = None
    sound: Name = "throw"
    travel: Travel | None = None
    effects: Effects = ()
    burst: Burst | None = None
    drop: Drop | None = None
    gear: RopeSpec | JetpackSpec | ParachuteSpec | DiggerSpec | None = None
    ammo: Annotated[int, Meta(ge=0, le=99)] | Literal["unlimited"] = "unlimited"
    delay: Annotated[int, Meta(ge=0, le=99)] = 0
    crate: Annotated[int, Meta(ge=0, le=100)] = 0
    shots: Annotated[int, Meta(ge=1, le=10)] = 1
    retreat: Seconds | None = None
    ends_turn: bool = True

    def __post_init__(self) -> None:
        structs.force_setattr(self, "look", self.look and self.look.lower())
        structs.force_setattr(self, "sound", self.sound.lower())
        if not self.travel and (self.drop or (self.aim in ("charge", "place", "fragment") and not self.gear)):
            raise ValueError(f"{self.name} needs a `travel` table, as in travel = {{ speed = 800 }}")
        if (
            (self.drop or self.has(Girder) or self.has(Teleport))
            and self.aim != "target"
            and not (self.travel and not self.drop)
        ):
            raise ValueError(f'{self.name} needs aim = "target"')

    def has(self, effect: type[Effect]) -> bool:
        return any(isinstance(own, effect) for own in self.effects)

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
        return self.has(Switch)

    @property
    def opens_in_a_fall(self) -> bool:
        return isinstance(self.gear, ParachuteSpec)

    @property
    def has_setting(self) -> bool:
        """Whether the keys 1 to 5 mean anything to it."""
        return self.has(Girder) or bool(self.travel and self.travel.fuse == "chosen")

    @property
    def has_bounce(self) -> bool:
        """Whether the player chooses a high or a low one."""
        return bool(self.travel and self.travel.fuse and self.travel.high_bounce)

    @property
    def call(self) -> Lure | Whistle | None:
        """What it does to call Sivas, if anything."""
        return next((effect for effect in self.effects if isinstance(effect, Lure | Whistle)), None)

    @property
    def is_pass(self) -> bool:
        return self.aim == "use" and self.ends_turn and not (self.effects or self.gear)

    @property
    def can_be_dropped(self) -> bool:
        """From a rope, a jetpack or a parachute."""
        return self.aim in ("charge", "place") and not self.needs_target and not self.gear
