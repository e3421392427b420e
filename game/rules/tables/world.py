"""The tables for a match, its worms, its Sivas and its objects."""

from typing import Annotated, Generic, Literal

from msgspec import Meta, structs

from game.engine.language import tr
from game.rules.tables.effect import Effects, EffectT
from game.rules.tables.units import (
    AssetName,
    Build,
    Count,
    Damage,
    Degrees,
    Fuse,
    Launch,
    Moment,
    Name,
    Percent,
    Pixels,
    Positive,
    Push,
    Radius,
    Seconds,
    Size,
    Small,
)
from game.storage.files import Table
from game.storage.names import as_spelt


class MatchRules(Table, frozen=True):
    ready_time: Seconds
    turn_time: Annotated[float, Meta(ge=1, le=600)]
    retreat_time: Seconds
    settle_time: Seconds
    farewell_time: Seconds
    highlight_time: Annotated[float, Meta(ge=0, le=10)]
    long_shot: Positive
    sudden_death_round: Annotated[int, Meta(ge=0, le=1000)]
    sudden_death: Literal["flood", "last_gasp", "poison"]
    flood: Annotated[int, Meta(ge=1, le=500)]
    poison: Annotated[int, Meta(ge=1, le=1000)]
    best_of: Literal[1, 3, 5, 7, 9]
    aim_guide: bool
    map: AssetName
    turn_order: Literal["turns", "real_time"]  # a TurnOrder's tag
    victory: Literal["last_standing", "king", "fetch", "shepherd", "hill", "race", "goals"]  # a Victory's
    points: Annotated[int, Meta(ge=1, le=99)]
    zone: Annotated[int, Meta(ge=20, le=400)]
    # Each of these is a Twist's tag.
    crate_first: bool
    spoils: bool
    lucky_dip: bool
    choose_worm: bool
    place_worms: bool
    draft: Annotated[int, Meta(ge=0, le=8)]


class Physics(Table, frozen=True):
    gravity: Annotated[int, Meta(ge=50, le=5000)]
    wind: Pixels
    top_speed: Annotated[int, Meta(ge=100, le=6000)]
    safe_fall: Pixels
    fall_per_damage: Positive
    most_fall_damage: Damage
    knock: Annotated[int, Meta(ge=0, le=90)]
    throw_angle: Degrees
    steepest_throw: Degrees


class WormRules(Table, Generic[EffectT], frozen=True):
    health: Positive
    size: Size
    walk_speed: Push
    turn_delay: Seconds
    jump: Launch
    backflip: Launch
    jump_buffer: Seconds
    charge_time: Annotated[float, Meta(ge=0.1, le=10)]
    first_aim: Degrees
    first_fuse: Fuse
    hand_height: Small
    can_move: bool
    solid: bool
    push: Annotated[int, Meta(ge=0, le=300)]
    last_blast: Effects[EffectT]
    build: Build


class Bite(Table, frozen=True, tag="bite"):
    damage: Damage
    push: Push
    jaws: Size


class Spit(Table, frozen=True, tag="spit"):
    damage: Damage
    push: Push
    range: Pixels
    # Any faster, and it could skip past a worm between two ticks.
    speed: Annotated[int, Meta(ge=60, le=1000)]


class Breed(Table, frozen=True):
    health: Annotated[int, Meta(ge=2, le=5000)]
    size: Size
    hit_radius: Positive
    push: Percent
    patrol_speed: Push
    patrol_time: Seconds
    idle_time: Seconds
    hop: Push
    daze_time: Seconds
    charge_speed: Push
    leap: Launch
    attack_time: Seconds
    attack: Bite | Spit
    build: Build
    curiosity: Pixels = 0
    sight: Pixels = 0
    look: AssetName | None = None  # its coat; otherwise that of its own name
    sound: AssetName = "bark"

    def __post_init__(self) -> None:
        structs.force_setattr(self, "look", self.look and self.look.lower())
        structs.force_setattr(self, "sound", self.sound.lower())


class SivaRules(Table, frozen=True):
    count: Count
    pack: Annotated[tuple[str, ...], Meta(min_length=1, max_length=1000)]
    charge_time: Annotated[float, Meta(ge=0, le=10)]
    next_bite: Percent
    breeds: Annotated[dict[Name, Breed], Meta(max_length=250)]

    def __post_init__(self) -> None:
        structs.force_setattr(self, "pack", tuple(as_spelt(kind, self.breeds) for kind in self.pack))
        if unknown := sorted(set(self.pack) - set(self.breeds)):
            raise ValueError(
                tr(
                    "`pack` names {name!r}, but the breeds are {choices}",
                    name=unknown[0],
                    choices=", ".join(self.breeds),
                )
            )


class MineRules(Table, Generic[EffectT], frozen=True):
    count: Count
    trigger: Radius
    arming_time: Moment
    fuse: Moment
    effects: Effects[EffectT]
    build: Build


class BarrelRules(Table, Generic[EffectT], frozen=True):
    count: Count
    health: Positive
    size: Size
    effects: Effects[EffectT]
    build: Build


class CrateRules(Table, frozen=True):
    chance: Percent
    most: Count
    health_share: Percent
    health: Damage
    reach: Radius
    fall_speed: Annotated[int, Meta(ge=20, le=600)]
    build: Build


class FireRules(Table, frozen=True):
    time: Annotated[float, Meta(ge=0.2, le=10)]
    wind: Percent
    flow_speed: Push
    reach: Radius
    damage: Damage
    push: Push
    burn_interval: Annotated[float, Meta(ge=0.2, le=10)]
    bite: Annotated[int, Meta(ge=0, le=30)]
    build: Build
