"""From what a player asks for to all that a match needs."""

import secrets

from msgspec import Struct

from game.rules import Lineup, Scheme, load_scheme, pick_teams
from game.terrain import DEFAULT_MAP, Map, find_map

HUMAN = "human"
DUMMY = "dummy"
QUICK_MATCH = (HUMAN, "bot:1")


class Options(Struct, frozen=True):
    map: str = DEFAULT_MAP
    seed: int | None = None  # None for a new one each time
    players: tuple[str, ...] = QUICK_MATCH
    worms: int = 4
    sivas: int = 4


class Setup(Struct, frozen=True):
    map: Map
    scheme: Scheme
    lineup: Lineup

    @classmethod
    def load(cls, options: Options, battlefield: Map | None = None) -> "Setup":
        """Read the map, unless one is given, and the config files."""
        seed = new_seed() if options.seed is None else options.seed
        lineup = Lineup(seed, pick_teams(options.players, options.worms), options.sivas)
        return cls(battlefield or find_map(options.map, seed), load_scheme(), lineup)


def new_seed() -> int:
    return secrets.randbelow(1_000_000)
