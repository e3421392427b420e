"""The player's eight teams: the stock ones, under whatever has been changed in the team editor."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, structs

from game.engine.language import tr
from game.play.players import HUMAN
from game.rules.tables.units import Name
from game.rules.teams import MOST_TEAMS, MOST_WORMS, Team, pick_teams
from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store
from game.storage.validation import BadKeyError
from game.terrain.theme import Colour

FORMAT = Format()


class Outfit(Table, frozen=True):
    name: Name
    colour: Colour
    hat: Annotated[str, Meta(max_length=40)]
    worms: Annotated[tuple[Name, ...], Meta(max_length=MOST_WORMS)]

    def __post_init__(self) -> None:
        structs.force_setattr(self, "hat", self.hat.lower())
        structs.force_setattr(self, "colour", self.colour.lower())


class _File(Table, frozen=True):
    team: dict[str, Outfit]  # by number, from "1"

    def __post_init__(self) -> None:
        for key in list(self.team)[MOST_TEAMS:]:
            raise BadKeyError(
                tr(
                    "there is no `team.{key}`: the teams are 1 to {most_teams}",
                    key=key,
                    most_teams=MOST_TEAMS,
                ),
                "team",
                key,
            )


class Roster:
    def __init__(self, notify: Callable[[str], object]) -> None:
        stock = pick_teams([HUMAN] * MOST_TEAMS, MOST_WORMS)
        self.stock = [Outfit(team.name, team.colour, team.hat, team.worms) for team in stock]
        default = _File({str(number): outfit for number, outfit in enumerate(self.stock, start=1)})
        self._store = Store("teams", default, FORMAT, notify)
        self._file = self._store.load()

    def __getitem__(self, index: int) -> Outfit:
        return self._outfit(self._file, index)

    def _outfit(self, file: _File, index: int) -> Outfit:
        """A file may name only a team's first few worms."""
        outfit = file.team[str(index + 1)]
        return structs.replace(outfit, worms=outfit.worms + self.stock[index].worms[len(outfit.worms) :])

    def team(self, index: int, player: str, worms: int) -> Team:
        outfit = self[index]
        return Team(outfit.name, outfit.colour, outfit.worms, hat=outfit.hat).fielded(player, worms)

    @property
    def hero(self) -> Team:
        """The player's team in a mission."""
        return self.team(0, HUMAN, MOST_WORMS)

    def change(self, index: int, change: Callable[[Outfit], Outfit]) -> None:
        """A team that takes another's colour gives it its own, so that no two look alike."""

        def changed(file: _File) -> _File:
            old = self._outfit(file, index)
            new, teams = change(old), dict(file.team)
            for number, other in file.team.items():
                if other.colour == new.colour:
                    teams[number] = structs.replace(other, colour=old.colour)
            return _File(teams | {str(index + 1): new})

        self._file = changed(self._file)
        self._store.update(changed)
