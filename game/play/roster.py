"""The player's teams: the eight stock ones as they have been changed, and any number more."""

import random
import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import Annotated, get_args

from msgspec import Meta, structs

from game.engine import GameError
from game.engine.language import tr
from game.play.looks import Kind, looks_of
from game.play.players import HUMAN
from game.rules.tables.units import Name
from game.rules.teams import MOST_TEAMS, MOST_WORMS, Looks, Team, TeamNumber, pick_teams
from game.storage.files import Table
from game.storage.formats import Format
from game.storage.store import Store
from game.storage.validation import BadKeyError
from game.terrain.theme import Colour

FORMAT = Format()
_NUMBER = re.compile(r"[1-9][0-9]{0,3}")


class Outfit(Looks, frozen=True):
    name: Name
    colour: Colour
    worms: Annotated[tuple[Name, ...], Meta(max_length=MOST_WORMS)] = ()

    def __post_init__(self) -> None:
        Looks.__post_init__(self)
        structs.force_setattr(self, "colour", self.colour.lower())

    def in_hats(self, hats: Iterable[str]) -> "Outfit":
        """One for each worm. The leader's is also the team's."""
        first, *rest = hats
        return structs.replace(self, hat=first, hats=(first, *rest) if set(rest) - {first} else ())


class _File(Table, frozen=True):
    team: dict[str, Outfit]  # by number, from "1"
    own: TeamNumber = 1  # the player's, in a quick match, in single player and online

    def __post_init__(self) -> None:
        for key in self.team:
            if not _NUMBER.fullmatch(key):
                message = tr("there is no `team.{key}`: teams are numbered from 1 to 9999", key=key)
                raise BadKeyError(message, "team", key)


class Roster:
    """A team's number never changes. Its index is its place in a match that nobody has picked teams for."""

    def __init__(self, notify: Callable[[str], object]) -> None:
        stock = pick_teams([HUMAN] * MOST_TEAMS, MOST_WORMS)
        self.stock = [Outfit(team.name, team.colour, team.worms, **team.looks) for team in stock]
        default = _File({str(number): outfit for number, outfit in enumerate(self.stock, start=1)})
        self._store = Store("teams", default, FORMAT, notify)
        self._file = self._store.load()

    @property
    def numbers(self) -> list[int]:
        return sorted(map(int, self._file.team))

    @property
    def own(self) -> int:
        return self._file.own if str(self._file.own) in self._file.team else 1

    def outfit(self, number: int) -> Outfit:
        return self._outfit(self._file, number)

    def _outfit(self, file: _File, number: int) -> Outfit:
        """A file may name only a team's first few worms."""
        outfit, stock = file.team[str(number)], self.stock[(number - 1) % MOST_TEAMS]
        return structs.replace(outfit, worms=outfit.worms + stock.worms[len(outfit.worms) :])

    def line_up(self, numbers: Iterable[int]) -> list[Team]:
        """Up to eight. One whose colour an earlier team has plays in a colour that none of them has."""
        outfits = {number: self.outfit(number) for number in numbers}
        colours, teams = [outfit.colour for outfit in outfits.values()], []
        spare = (stock.colour for stock in self.stock if stock.colour not in colours)
        for index, (number, outfit) in enumerate(outfits.items()):
            colour = next(spare) if outfit.colour in colours[:index] else outfit.colour
            teams.append(Team(outfit.name, colour, outfit.worms, number=number, **outfit.looks))
        return teams

    @property
    def order(self) -> list[int]:
        """The numbers of the eight that have an index: the player's own, and then the first of the rest."""
        return list(dict.fromkeys([self.own, *range(1, MOST_TEAMS + 1)]))[:MOST_TEAMS]

    def __getitem__(self, index: int) -> Team:
        return self.line_up(self.order)[index]

    def team(self, index: int, player: str, worms: int) -> Team:
        return self[index].fielded(player, worms)

    @property
    def hero(self) -> Team:
        """The player's team in a mission."""
        return self.team(0, HUMAN, MOST_WORMS)

    def change(self, number: int, change: Callable[[Outfit], Outfit]) -> None:
        """A stock team that takes another's colour gives it its own, so that no two of those look alike."""

        def changed(file: _File) -> _File:
            if str(number) not in file.team:  # another copy of the game has deleted it
                return file
            old = self._outfit(file, number)
            new, teams = change(old), dict(file.team)
            for key, other in file.team.items():
                if other.colour == new.colour and max(number, int(key)) <= MOST_TEAMS:
                    teams[key] = structs.replace(other, colour=old.colour)
            return structs.replace(file, team=teams | {str(number): new})

        self._update(changed)

    def add(self, name: str, hats: Iterable[str], after: int = 0) -> int:
        """With names and looks picked by chance. Returns its number, which is above `after`."""
        stored = self._store.load().team  # another copy of the game may have added some
        number = next(n for n in count(max(*self.numbers, after) + 1) if str(n) not in stored)
        if not _NUMBER.fullmatch(str(number)):
            raise GameError(tr("There is no number left for another team."))
        looks = {kind: random.choice(list(looks_of(kind))) for kind in get_args(Kind)}
        worms = random.sample([worm for stock in self.stock for worm in stock.worms], MOST_WORMS)
        outfit = Outfit(name, random.choice(self.stock).colour, tuple(worms))
        outfit = structs.replace(outfit, **looks).in_hats([random.choice(list(hats))])
        self._update(lambda file: structs.replace(file, team=file.team | {str(number): outfit}))
        return number

    def delete(self, number: int) -> None:
        """Not for a stock team."""

        def without(file: _File) -> _File:
            teams = {key: outfit for key, outfit in file.team.items() if key != str(number)}
            return _File(teams, 1 if file.own == number else file.own)

        self._update(without)

    def play_as(self, number: int) -> None:
        self._update(lambda file: structs.replace(file, own=number))

    def _update(self, change: Callable[[_File], _File]) -> None:
        self._file = change(self._file)
        self._store.update(change)
