"""The numbers that a match is played by. The files in config/ say what each one means."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, structs, to_builtins

from game.engine.files import CONFIG, Table, read_toml, validate

Seconds = Annotated[float, Meta(ge=0, le=600)]
Pixels = Annotated[int, Meta(ge=0, le=2000)]
Speed = Annotated[int, Meta(ge=0, le=6000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=5000)]
Damage = Annotated[int, Meta(ge=0, le=1000)]
Degrees = Annotated[int, Meta(ge=-90, le=90)]
Small = Annotated[int, Meta(ge=1, le=100)]
Size = tuple[Small, Small]
Launch = tuple[Annotated[int, Meta(ge=-2000, le=2000)], Speed]
Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
Fuse = Annotated[int, Meta(ge=1, le=5)]


class Build(Table, frozen=True):
    """How a body meets the land. The default is a single pixel."""

    half_width: Annotated[int, Meta(ge=0, le=50)] = 0
    height: Small = 1
    probe: Small = 1
    climb: Annotated[int, Meta(ge=0, le=100)] = 0
    grip: Small = 1
    # Under 100, so that everything comes to rest.
    bounce: Annotated[int, Meta(ge=0, le=90)] = 0
    slide: Annotated[int, Meta(ge=0, le=95)] = 0
    friction: Annotated[int, Meta(ge=50, le=5000)] = 500


class MatchRules(Table, frozen=True):
    ready_time: Seconds
    turn_time: Annotated[float, Meta(ge=1, le=600)]
    retreat_time: Seconds
    settle_time: Seconds
    farewell_time: Seconds
    sudden_death_round: Annotated[int, Meta(ge=0, le=1000)]
    flood: Annotated[int, Meta(ge=1, le=500)]


class Physics(Table, frozen=True):
    gravity: Annotated[int, Meta(ge=50, le=5000)]
    wind: Pixels
    top_speed: Annotated[int, Meta(ge=100, le=6000)]
    safe_fall: Pixels
    fall_per_damage: Positive
    most_fall_damage: Damage
    throw_angle: Degrees
    steepest_throw: Degrees


class WormRules(Table, frozen=True):
    health: Positive
    size: Size
    walk_speed: Speed
    turn_delay: Seconds
    jump: Launch
    backflip: Launch
    jump_buffer: Seconds
    charge_time: Annotated[float, Meta(ge=0.1, le=10)]
    first_aim: Degrees
    first_fuse: Fuse
    hand_height: Small
    build: Build


class Blast(Table, frozen=True, tag="blast"):
    crater: Annotated[int, Meta(ge=0, le=500)]
    reach: Positive
    damage: Damage
    push: Speed


class Strike(Table, frozen=True, tag="strike"):
    damage: Damage
    push: Speed


class Dig(Table, frozen=True, tag="dig"):
    crater: Annotated[int, Meta(ge=0, le=500)]


class Travel(Table, frozen=True):
    speed: Speed
    gravity: Percent = 100
    wind: Percent = 0
    fuse: Annotated[float, Meta(ge=0.1, le=30)] | Literal["chosen"] | None = None
    flight_time: Annotated[float, Meta(ge=0.1, le=30)] = 30
    build: Build = Build()


class Weapon(Table, frozen=True):
    name: Name
    help: Annotated[str, Meta(max_length=200)]
    aim: Literal["charge", "point", "place", "none"]
    travel: Travel = Travel(speed=0)
    effects: Annotated[tuple[Blast | Strike | Dig, ...], Meta(max_length=8)] = ()
    ammo: Annotated[int, Meta(ge=0, le=99)] | None = None
    shots: Small = 1
    retreat: Seconds | None = None


class Bite(Table, frozen=True, tag="bite"):
    damage: Damage
    push: Speed
    jaws: Size


class Spit(Table, frozen=True, tag="spit"):
    damage: Damage
    push: Speed
    range: Pixels
    # Any faster, and it could skip past a worm between two ticks.
    speed: Annotated[int, Meta(ge=60, le=1000)]


class Breed(Table, frozen=True):
    health: Annotated[int, Meta(ge=2, le=5000)]
    size: Size
    hit_radius: Positive
    push: Percent
    patrol_speed: Speed
    patrol_time: Seconds
    idle_time: Seconds
    hop: Speed
    daze_time: Seconds
    charge_speed: Speed
    leap: Launch
    attack_time: Seconds
    attack: Bite | Spit
    build: Build


class SivaRules(Table, frozen=True):
    pack: Annotated[tuple[str, ...], Meta(min_length=1)]
    charge_time: Annotated[float, Meta(ge=0, le=10)]
    breeds: dict[Name, Breed]

    def __post_init__(self) -> None:
        if unknown := sorted(set(self.pack) - set(self.breeds)):
            raise ValueError(f"`pack` names {unknown[0]!r}, but the breeds are {', '.join(self.breeds)}")


class _RulesFile(Table, frozen=True):
    match: MatchRules
    physics: Physics
    worm: WormRules
    grave: Build


Arsenal = Annotated[dict[Name, Weapon], Meta(min_length=1, max_length=200)]


class Scheme(_RulesFile, frozen=True):
    weapons: Arsenal
    sivas: SivaRules

    @property
    def weapon_names(self) -> dict[str, str]:
        return {key: weapon.name for key, weapon in self.weapons.items()}

    def __post_init__(self) -> None:
        # These appear where a worm stands, which is the only room that is sure to be free.
        builds = {f"{key}.travel.build": weapon.travel.build for key, weapon in self.weapons.items()}
        for key, build in (builds | {"grave": self.grave}).items():
            if build.half_width > self.worm.build.half_width or build.height > self.worm.build.height:
                raise ValueError(f"`{key}` must be no larger than `worm.build`")
        if all(weapon.ammo is not None for weapon in self.weapons.values()):
            raise ValueError("At least one weapon must have no `ammo` limit")


def load_scheme(folder: Path = CONFIG) -> Scheme:
    parts = structs.asdict(read_toml(folder / "rules.toml", _RulesFile))
    parts["weapons"] = read_toml(folder / "weapons.toml", Arsenal)
    parts["sivas"] = read_toml(folder / "sivas.toml", SivaRules)
    return validate(parts, Scheme, folder)


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key. Anything else, and a table of another `type`, is replaced whole."""
    result = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        alike = isinstance(old, dict) and isinstance(value, dict)
        result[key] = (
            merged(base[key], value)
            if alike and value.get("type") in (None, base[key].get("type"))
            else value
        )
    return result


def revive_scheme(stored: dict[str, Any], source: object) -> Scheme:
    """A scheme from a recording. Numbers that have been invented since take today's values."""
    today = to_builtins(load_scheme())
    # Weapons that came later are not added: the match was not played with them.
    return validate(merged(today | {"weapons": {}}, stored), Scheme, source)
