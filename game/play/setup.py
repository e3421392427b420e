"""From what a player asks for to all that a match needs."""

import secrets
from typing import Any

from msgspec import Struct, structs

from game.bots.tempers import temper_for
from game.engine import GameError
from game.engine.language import tr
from game.play.players import HUMAN, MakePlayer, bot_skills
from game.rules import Lineup, Scheme, Team, load_scheme, pick_teams
from game.rules.scheme import DEFAULT_SCHEME
from game.rules.scheme_files import amended
from game.rules.setup.population import with_known_objects
from game.rules.teams import MOST_SIVAS
from game.storage.names import as_spelt
from game.terrain import Map, find_map
from game.terrain.formats.air import Rgb
from game.terrain.formats.catalogue import map_names

QUICK_MATCH = (HUMAN, "bot:1")


class Options(Struct, frozen=True):
    map: str | None = None  # None for the scheme's
    seed: int | None = None  # None for a new one each time
    players: tuple[str, ...] = QUICK_MATCH
    worms: int = 4
    sivas: int | None = None  # None for the ones that the map places, or else the scheme's number
    air: Rgb | None = None  # for a picture that does not say
    scheme: str = DEFAULT_SCHEME
    teams: tuple[Team, ...] = ()  # in place of `players` and `worms`
    theme: str | None = None  # None for the map's
    changes: dict[str, Any] = {}  # to the scheme, laid out as its file is
    own_bots: dict[int, MakePlayer] = {}  # by team, in place of its named player
    any_theme: bool = False  # with no `theme`, whether the seed picks from all, and not just the first six


class Setup(Struct, frozen=True):
    map: Map
    scheme: Scheme
    lineup: Lineup
    own_bots: dict[int, MakePlayer] = {}

    @classmethod
    def load(cls, options: Options, battlefield: Map | None = None) -> "Setup":
        """Read the map, unless one is given, and the config files."""
        seed = new_seed() if options.seed is None else options.seed
        scheme = amended(load_scheme(options.scheme), options.changes, options.scheme)
        battlefield = battlefield or find_map(
            options.map or map_name_of(scheme, options.scheme),
            seed,
            options.air,
            options.theme,
            any_theme=options.any_theme,
        )
        battlefield = with_known_objects(battlefield, scheme)
        sivas = usual_sivas(battlefield, scheme) if options.sivas is None else options.sivas
        teams = tuple(
            structs.replace(team, temper=temper_for(seed, index)) if team.player in bot_skills() else team
            for index, team in enumerate(options.teams or pick_teams(options.players, options.worms))
        )
        return cls(battlefield, scheme, Lineup(seed, teams, sivas), options.own_bots)


def map_name_of(scheme: Scheme, source: str) -> str:
    """A player may give a path. A scheme, which may be a stranger's, can only give a name."""
    if as_spelt(scheme.match.map, map_names()) not in map_names():
        maps = ", ".join(map_names())
        raise GameError(
            tr(
                "{scheme}: `match.map` is {map!r}, and must be one of {maps}.",
                scheme=source,
                map=scheme.match.map,
                maps=maps,
            )
        )
    return as_spelt(scheme.match.map, map_names())


def usual_sivas(battlefield: Map, scheme: Scheme) -> int:
    """Those that the map places or, if it places none, the scheme's number."""
    placed = sum(thing.kind in scheme.sivas.breeds for thing in battlefield.layout.objects)
    return min(placed, MOST_SIVAS) or scheme.sivas.count


def new_seed() -> int:
    return secrets.randbelow(1_000_000)
