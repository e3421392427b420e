"""What sets one level of bot apart from another, and how it errs."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.engine import Random
from game.engine.fixed import scale
from game.rules import Match
from game.rules.tables.units import Count, Percent, Seconds
from game.storage.files import CONFIG, Table, read_toml

# After each miss in a row, this percent of the misjudgement is left.
_UNLEARNED = 70


class Skill(Table, frozen=True):
    aim: Annotated[float, Meta(ge=0, le=90)]
    power: Percent
    wind: Percent
    marks: Annotated[int, Meta(ge=1, le=64)]
    specials: Count
    trials: Annotated[int, Meta(ge=1, le=200)]
    roam: Seconds
    content: Count
    sivas: Literal["ignores", "weighs", "herds"]
    whim: Count = 0
    ropes: Count = 0
    looks_ahead: bool = False
    wits: Annotated[int, Meta(ge=10, le=1000)] = 100
    temper: str = ""  # a team's, and not a level's
    pace: Annotated[int, Meta(ge=10, le=100)] = 70


class _BotsFile(Table, frozen=True):
    levels: Annotated[tuple[Skill, ...], Meta(min_length=1)]


def load_skills() -> tuple[Skill, ...]:
    return read_toml(CONFIG / "bots.toml", _BotsFile).levels


class AimError(NamedTuple):
    aim: int  # tenths of a degree
    power: int  # thousandths of the charge
    wind: int  # percent of the strongest


def error_of(skill: Skill, seed: int, match: Match) -> AimError:
    """This turn's error. While its team keeps missing it errs the same way, and less each time.

    That memory is read from the match's history, so a resumed match has it too.
    """
    team = match.turns.team
    own = [stats for stats in match.history if stats.team == team]
    misses = next((count for count, stats in enumerate(reversed(own)) if stats.enemy_damage), len(own))
    habit = Random.seeded(seed, team, len(own) - misses, 0)

    def misjudge(most: int) -> int:
        error = habit.between(most // 3, most) * habit.choice((-1, 1))
        for _ in range(misses):
            error = scale(error, _UNLEARNED)
        return error

    return AimError(misjudge(round(skill.aim * 10)), misjudge(skill.power * 10), misjudge(skill.wind))
