"""From what a player asks for to all that a match needs."""

import secrets

from msgspec import Struct

from game.rules import Lineup, Scheme, load_scheme, pick_teams
from game.rules.teams import MOST_SIVAS
from game.terrain import DEFAULT_MAP, Map, find_map
from game.terrain.air import Rgb

HUMAN = "human"
DUMMY = "dummy"
USUAL_SIVAS = 4
QUICK_MATCH = (HUMAN, "bot:1")


class Options(Struct, frozen=True):
    map: str = DEFAULT_MAP
    seed: int | None = None  # None for a new one each time
    players: tuple[str, ...] = QUICK_MATCH
    worms: int = 4
    sivas: int | None = None  # None for the ones that the map places, or else the usual number
    air: Rgb | None = None  # for a picture that does not say


class Setup(Struct, frozen=True):
    map: Map
    scheme: Scheme
    lineup: Lineup

    @classmethod
    def load(cls, options: Options, battlefield: Map | None = None) -> "Setup":
        """Read the map, unless one is given, and the config files."""
        seed = new_seed() if options.seed is None else options.seed
        battlefield, scheme = battlefield or find_map(options.map, seed, options.air), load_scheme()
        placed = sum(thing.kind in scheme.sivas.breeds for thing in battlefield.layout.objects)
        sivas = min(placed, MOST_SIVAS) or USUAL_SIVAS if options.sivas is None else options.sivas
        return cls(battlefield, scheme, Lineup(seed, pick_teams(options.players, options.worms), sivas))


def new_seed() -> int:
    return secrets.randbelow(1_000_000)
