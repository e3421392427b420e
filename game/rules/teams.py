"""Who plays in a match."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.engine.files import CONFIG, Table, read_toml
from game.rules.scheme import Name

MOST_TEAMS = 8
MOST_WORMS = 8
MOST_SIVAS = 64


class Team(Table, frozen=True):
    name: Name
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    worms: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_WORMS)]
    player: Name = "human"  # or "dummy", or "bot:" and a level; the rules never look


class Lineup(Struct, frozen=True):
    """With the map and the scheme, this decides how a match starts."""

    seed: int
    teams: Annotated[tuple[Team, ...], Meta(min_length=2, max_length=MOST_TEAMS)]
    sivas: Annotated[int, Meta(ge=0, le=MOST_SIVAS)]


class _TeamsFile(Table, frozen=True):
    teams: Annotated[tuple[Team, ...], Meta(min_length=MOST_TEAMS)]

    def __post_init__(self) -> None:
        for team in self.teams:
            if len(team.worms) < MOST_WORMS:
                raise ValueError(f"The team {team.name!r} needs {MOST_WORMS} names in `worms`")


def pick_teams(players: Sequence[str], worms: int) -> tuple[Team, ...]:
    stock = read_toml(CONFIG / "teams.toml", _TeamsFile).teams
    return tuple(
        structs.replace(team, player=player, worms=team.worms[:worms])
        for team, player in zip(stock, players, strict=False)
    )
