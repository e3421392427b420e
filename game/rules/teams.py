"""Who plays in a match."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from game.engine.language import tr, tr_name
from game.rules.tables.units import Name
from game.storage.files import CONFIG, Table, read_toml
from game.storage.names import printable
from game.terrain.theme import Colour

MOST_TEAMS = 8
MOST_WORMS = 8
MOST_SIVAS = 64
Handicap = Annotated[int, Meta(ge=1, le=500)]
TeamNumber = Annotated[int, Meta(ge=0, le=9999)]
LookName = Annotated[str, Meta(max_length=60)]


class Looks(Table, frozen=True, kw_only=True):
    """How a team looks and sounds. The rules never read it."""

    hat: LookName = ""
    hats: Annotated[tuple[LookName, ...], Meta(max_length=MOST_WORMS)] = ()  # the first worms' own
    grave: LookName = ""
    flag: LookName = ""
    dance: LookName = ""
    voice: LookName = ""

    def __post_init__(self) -> None:
        for key, value in self.looks.items():
            structs.force_setattr(self, key, tuple(map(_plain, value)) if key == "hats" else _plain(value))

    @property
    def looks(self) -> dict[str, Any]:
        """To pass on as keywords."""
        return {key: getattr(self, key) for key in Looks.__struct_fields__}

    def hat_of(self, worm: int) -> str:
        """By its place in the team, from 0."""
        return self.hats[worm] if 0 <= worm < len(self.hats) else self.hat


def _plain(look: str) -> str:
    return printable(look.lower())[:60]


class Team(Looks, frozen=True):
    name: Name
    colour: Colour
    worms: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_WORMS)]
    player: Name = "human"  # or "dummy", or "bot:" and a level; the rules never look
    allied: bool = False  # with the team before it
    # Handicaps. The first two are in percent of the scheme's.
    health: Handicap = 100
    clock: Handicap = 100
    guide: bool = False
    temper: Annotated[str, Meta(max_length=20)] = ""  # a bot's; the rules never look
    number: TeamNumber = 0  # in its player's roster, whose record it adds to; 0 for a team of nobody's

    def with_worms(self, names: Sequence[str]) -> "Team":
        """Each that is one of its own keeps its hat."""
        hats = (self.hat_of(self.worms.index(name)) if name in self.worms else self.hat for name in names)
        return structs.replace(self, worms=tuple(names), hats=tuple(hats) if self.hats else ())

    def fielded(self, player: str, worms: int) -> "Team":
        """With its first few worms. A player that starts with "+" is allied with the one before."""
        return structs.replace(
            self, player=player.lstrip("+"), allied=player.startswith("+"), worms=self.worms[:worms]
        )


class Lineup(Struct, frozen=True):
    """With the map and the scheme, this decides how a match starts."""

    seed: int
    teams: Annotated[tuple[Team, ...], Meta(min_length=1, max_length=MOST_TEAMS)]
    sivas: Annotated[int, Meta(ge=0, le=MOST_SIVAS)]
    winners: Annotated[
        tuple[int, ...], Meta(max_length=100)
    ] = ()  # of a series' earlier matches; -1 for a draw
    rematches: Annotated[int, Meta(ge=0)] = 0  # matches that were played before this series
    taken_over: bool = False  # from a replay, so that it earns nothing

    @property
    def sides(self) -> list[int]:
        return sides_of(self.teams)

    @property
    def order(self) -> list[int]:
        """Sides take turns as far as they can, and each match in a row is opened by the next team."""
        sides = self.sides
        order = sorted(range(len(sides)), key=lambda team: team - sides[team])
        first = (self.rematches + len(self.winners)) % len(order)
        return order[first:] + order[:first]


def sides_of(teams: Sequence[Team]) -> list[int]:
    """For each team, the first team of its alliance."""
    sides: list[int] = []
    for index, team in enumerate(teams):
        sides.append(sides[-1] if team.allied and sides else index)
    return sides


def side_name(teams: Sequence[Team], team: int) -> str:
    sides = sides_of(teams)
    names = [tr_name(ally.name) for ally, side in zip(teams, sides, strict=True) if side == sides[team]]
    return reduce(lambda one, other: tr("{one} and {other}", one=one, other=other), names)


class _TeamsFile(Table, frozen=True):
    teams: Annotated[tuple[Team, ...], Meta(min_length=MOST_TEAMS)]

    def __post_init__(self) -> None:
        for team in self.teams:
            if len(team.worms) < MOST_WORMS:
                raise ValueError(f"The team {team.name!r} needs {MOST_WORMS} names in `worms`")


def pick_teams(players: Sequence[str], worms: int) -> tuple[Team, ...]:
    stock = read_toml(CONFIG / "teams.toml", _TeamsFile).teams
    return tuple(team.fielded(player, worms) for team, player in zip(stock, players, strict=False))
