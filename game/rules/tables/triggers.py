"""The tables of a mission's triggers: when something happens, and the steps that follow."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.tables.units import AssetName, Line, Many, Name, Wind
from game.storage.files import Table

MOST_TRIGGERS, MOST_STEPS = 100, 40
OBJECTS = ("mine", "barrel", "health_crate", "weapon_crate")  # that can be spawned
WARNINGS, NEXT = "warnings", "next"  # two places: every warning circle, and the worm that is about to move

Coordinate = Annotated[int, Meta(ge=-2000, le=20_000)]
Distance = Annotated[int, Meta(ge=0, le=5000)]
Reach = Annotated[int, Meta(ge=10, le=1000)]
Health = Annotated[int, Meta(ge=1, le=5000)]
Several = Annotated[int, Meta(ge=1, le=20)]
Time = Annotated[int, Meta(ge=1, le=3600)]  # rounds or, in real time, seconds
Harm = Annotated[int, Meta(ge=0, le=500)]  # percent
TeamNumber = Annotated[int, Meta(ge=1, le=8)]  # counted from 1
# Not a tuple of fixed length, on which msgspec 0.23 crashes in a union such as Place.
Spot = Annotated[tuple[Coordinate, ...], Meta(min_length=2, max_length=2)]
Who = TeamNumber | Name
Place = Spot | Who


class Pet(Table, frozen=True):
    """A Siva that guards the player's side."""

    name: Name
    x: Coordinate
    y: Coordinate
    breed: Name = "shiba"
    watch: Reach = 240


class BossBody(Table, frozen=True):
    look: AssetName
    size: tuple[Annotated[int, Meta(ge=20, le=200)], Annotated[int, Meta(ge=20, le=200)]]
    at: Spot  # its feet
    hovers: bool = False  # it goes just where it is sent, through air or land


# When


class Start(Table, frozen=True, tag="start"):
    pass


class AtTime(Table, frozen=True, tag="time"):
    at: Time = 1
    every: Time | None = None

    def includes(self, time: int) -> bool:
        return time == self.at or bool(self.every and time > self.at and not (time - self.at) % self.every)


class GoalMet(Table, frozen=True, tag="goal"):
    goal: Many


class Enter(Table, frozen=True, tag="enter"):
    x: Coordinate
    y: Coordinate
    radius: Reach = 80
    who: Who | None = None  # None for the player's side


class Seen(Table, frozen=True, tag="see"):
    event: Literal[
        "jump", "blast", "yelp", "bite", "hearts", "pickup", "heal",
        "fire", "hurt", "death", "splash", "goal", "afflict",
    ]  # fmt: skip
    count: Many = 1
    team: TeamNumber | None = None
    weapon: Name | None = None


class HealthBelow(Table, frozen=True, tag="health"):
    who: Who
    below: Health


class Gone(Table, frozen=True, tag="gone"):
    who: Who


class Won(Table, frozen=True, tag="win"):
    pass


class Lost(Table, frozen=True, tag="lose"):
    pass


Occasion = Start | AtTime | GoalMet | Enter | Seen | HealthBelow | Gone | Won | Lost

# What then


class Say(Table, frozen=True, tag="say"):
    words: Line
    who: Who | None = None


class Scattered(Table, frozen=True, kw_only=True):
    """A step that is taken `count` times, each up to `spread` to either side of its place."""

    at: Place
    count: Several = 1
    spread: Distance = 0


class Spawn(Scattered, frozen=True, kw_only=True, tag="spawn"):
    kind: Name
    team: TeamNumber | None = None
    name: Name | None = None
    health: Health | None = None
    weapon: Name | None = None
    drop: bool = False


class Fire(Scattered, frozen=True, kw_only=True, tag="fire"):
    weapon: Name
    origin: Place | None = field(default=None, name="from")
    height: Distance = 0
    seconds: Annotated[float, Meta(ge=0.2, le=10)] = 1.5
    team: TeamNumber | None = None


class Warn(Scattered, frozen=True, kw_only=True, tag="warn"):
    radius: Annotated[int, Meta(ge=10, le=400)] = 70


class Give(Table, frozen=True, tag="give"):
    weapon: Name
    count: Several = 1
    team: TeamNumber = 1


class MoveWater(Table, frozen=True, tag="water"):
    rise: Annotated[int, Meta(ge=-500, le=500)]


class SetWind(Table, frozen=True, tag="wind"):
    to: Wind


class Move(Table, frozen=True, tag="move"):
    who: Who
    to: Place
    # The rest is for a boss.
    seconds: Annotated[float, Meta(ge=0.2, le=10)] = 1.5
    most: Distance | None = None
    leap: Distance = 0
    trail: Name | None = None


class Pose(Table, frozen=True, tag="pose"):
    who: Who
    pose: Name = "idle"
    harm: Harm = 100


class Remove(Table, frozen=True, tag="remove"):
    who: Who


class Befriend(Table, frozen=True, tag="befriend"):
    who: Name
    team: TeamNumber = 1
    watch: Reach = 240


class Wait(Table, frozen=True, tag="wait"):
    seconds: Annotated[float, Meta(ge=0, le=10)]


class SetStage(Table, frozen=True, tag="stage"):
    to: Many


class End(Table, frozen=True, tag="end"):
    won: bool


Step = (
    Say
    | Spawn
    | Fire
    | Warn
    | Give
    | MoveWater
    | SetWind
    | Move
    | Pose
    | Remove
    | Befriend
    | Wait
    | SetStage
    | End
)


class MissionTrigger(Table, frozen=True):
    when: Occasion
    do: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    times: Many | None = None
    stage: Many | None = None

    def fits(self, teams: int, weapons: Container[str], breeds: Container[str]) -> bool:
        """Whether it can be played. A recording's triggers have not been through a file's checks."""

        def is_sound(step: Step) -> bool:
            keys = getattr(step, "weapon", None), getattr(step, "trail", None)
            if isinstance(step, Spawn) and step.kind not in OBJECTS and step.kind not in breeds:
                return step.kind == "worm" and 0 < (step.team or 0) <= teams
            return (getattr(step, "team", 0) or 0) <= teams and all(key in weapons for key in keys if key)

        return all(map(is_sound, self.do))

    def may_repeat(self, times: int) -> bool:
        """Once it has happened so often."""
        is_endless = self.times is None and isinstance(self.when, AtTime)
        return is_endless or times < (self.times or 1)
