"""The tables for what a mission asks of the player."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, structs

from game.engine.fixed import TICK_RATE
from game.engine.language import tr
from game.rules.tables.triggers import MOST_TRIGGERS, BossBody, MissionTrigger, Pet
from game.rules.tables.units import Line, Many, Name, Seconds, Wind
from game.storage.files import Table

Figure = Annotated[int, Meta(ge=0, le=1_000_000)]
Stock = dict[Name, Annotated[int, Meta(ge=0, le=99)] | Literal["unlimited"]]


class _Goal(Table, frozen=True, kw_only=True):
    say: Line
    hint: Line = ""  # a key's name in braces, as in {jump}, shows as it is bound
    wind: Wind | None = None  # it holds from here on


class Reach(_Goal, frozen=True, tag="reach"):
    """Touch the map's next flags, in order."""

    count: Many = 1


class Shoot(_Goal, frozen=True, tag="shoot"):
    """Break the map's next targets."""

    count: Many = 1


class Herd(_Goal, frozen=True, tag="herd"):
    """Have this many Sivas in kennels at once."""

    count: Many = 1


class Push(_Goal, frozen=True, tag="push"):
    """Have a box on every pad."""


class Defeat(_Goal, frozen=True, tag="defeat"):
    team: Annotated[int, Meta(ge=2, le=8)] | None = None  # counted from 1; None for every enemy


class Survive(_Goal, frozen=True, tag="survive"):
    """For so many of the player's turns or, in real time, seconds."""

    count: Annotated[int, Meta(ge=1, le=3600)] = 1


class Witness(_Goal, frozen=True, tag="see"):
    """Make something happen."""

    event: Literal["jump", "blast", "yelp", "bite", "hearts", "pickup", "heal", "afflict"]
    count: Many = 1


class Win(_Goal, frozen=True, tag="win"):
    """Come first by the rules of a mode."""

    mode: Literal["king", "fetch", "shepherd", "hill", "race"]


Goal = Reach | Shoot | Herd | Push | Defeat | Survive | Witness | Win


class Star(Table, frozen=True):
    """The most that a player may take of each, or for `score` the least. All that are given must hold."""

    seconds: Figure | None = None
    turns: Figure | None = None
    shots: Figure | None = None
    pushes: Figure | None = None
    wounds: Figure | None = None
    losses: Figure | None = None
    score: Figure | None = None

    @property
    def terms(self) -> dict[str, int]:
        return {name: figure for name, figure in structs.asdict(self).items() if figure is not None}

    def __post_init__(self) -> None:
        if not self.terms:
            raise ValueError(
                tr("A star needs at least one of {choices}", choices=", ".join(self.__struct_fields__))
            )


class Waves(Table, frozen=True):
    """Packs of Sivas that drop in. The last pack comes again and again."""

    packs: Annotated[
        tuple[Annotated[tuple[Name, ...], Meta(min_length=1, max_length=30)], ...],
        Meta(min_length=1, max_length=100),
    ]
    every: Annotated[float, Meta(ge=1, le=600)] = 25  # or as soon as the land is clear
    most: Annotated[int, Meta(ge=1, le=64)] = 16  # on the land at once
    combo_time: Seconds = 3


class Role(Table, frozen=True):
    """What a mission says of a team, beyond its Team."""

    weapons: Stock | None = None  # None for the scheme's
    is_idle: bool = False  # it takes no turns
    is_vital: bool = False  # the mission is lost with it
    boss: BossBody | None = None  # of its one worm


class MissionTerms(Table, frozen=True, kw_only=True):
    """The part of a mission's file that goes to the rules as it stands."""

    name: Name
    goals: Annotated[tuple[Goal, ...], Meta(min_length=1, max_length=30)]
    brief: Annotated[str, Meta(max_length=400)] = ""
    mode: Literal["turns", "real_time"] = "turns"
    stars: Annotated[tuple[Star, ...], Meta(max_length=2)] = ()  # the second and the third
    limit: Annotated[int, Meta(ge=1, le=3600)] | None = None  # the player's turns or, in real time, seconds
    reload: Seconds = 0.6  # between shots, in real time
    waves: Waves | None = None
    pet: Pet | None = None
    triggers: Annotated[tuple[MissionTrigger, ...], Meta(max_length=MOST_TRIGGERS)] = ()

    def __post_init__(self) -> None:
        if any(isinstance(goal, Win) for goal in self.goals) and (self.goals[1:] or self.is_timed):
            raise ValueError(tr("A `win` goal must be the only one, in a mission that is played in turns"))

    @property
    def is_timed(self) -> bool:
        """Whether its limits count seconds, and not turns."""
        return self.mode == "real_time"

    @property
    def unit(self) -> int:
        """How much of a GoalTracker's `elapsed` makes one of those."""
        return TICK_RATE if self.is_timed else 1


class Mission(MissionTerms, frozen=True, kw_only=True):
    key: Annotated[str, Meta(max_length=300)]  # under which its stars are saved
    roles: tuple[Role, ...]

    def fits(self, weapons: Container[str], breeds: Container[str]) -> bool:
        has_its_pet = not self.pet or self.pet.breed in breeds
        return has_its_pet and all(each.fits(len(self.roles), weapons, breeds) for each in self.triggers)
