"""The turn order and the victory that a scheme names, as they are before the first tick."""

from typing import Any, get_args

from game.rules.missions.progress import MissionProgress
from game.rules.modes.contests.fetch import Fetch
from game.rules.modes.contests.hill import Hill
from game.rules.modes.contests.king import King
from game.rules.modes.contests.race import Race
from game.rules.modes.contests.shepherd import Shepherd
from game.rules.modes.real_time import RealTime
from game.rules.modes.turns import Turns
from game.rules.modes.twists import AnyTwist, tag_of
from game.rules.modes.victory import LastStanding
from game.rules.scheme import Scheme
from game.rules.tables.missions import Role
from game.rules.teams import Lineup
from game.rules.weapons.inventory import Inventory
from game.terrain import Map

AnyTurnOrder = Turns | RealTime
AnyVictory = LastStanding | King | Fetch | Shepherd | Hill | Race | MissionProgress


def tags_of_rules(scheme: Scheme) -> list[str]:
    """Its way to win, unless that is the usual one or a mission's, and its twists."""
    victory = [] if scheme.mission or scheme.match.victory == tag_of(LastStanding) else [scheme.match.victory]
    return [*victory, *(tag for tag in map(tag_of, get_args(AnyTwist)) if getattr(scheme.match, tag))]


def _named(kinds: object, tag: str) -> Any:
    return next(kind for kind in get_args(kinds) if tag_of(kind) == tag)


def first_turn_order(scheme: Scheme, lineup: Lineup) -> AnyTurnOrder:
    teams = lineup.teams
    roles = scheme.mission.roles if scheme.mission else [Role()] * len(teams)
    kind: type[AnyTurnOrder] = _named(AnyTurnOrder, scheme.match.turn_order)
    return kind(
        inventories=[Inventory.stocked(scheme, role.weapons) for role in roles],
        last_worms=[0] * len(teams),
        sides=lineup.sides,
        order=[team for team in lineup.order if not roles[team].is_idle],
        clocks={index: team.clock for index, team in enumerate(teams) if team.clock != 100},
        guided=[index for index, team in enumerate(teams) if team.guide],
    )


def first_victory(scheme: Scheme, lineup: Lineup, battlefield: Map) -> AnyVictory:
    kind: type[AnyVictory] = _named(AnyVictory, scheme.match.victory)
    return kind.at_start(scheme, lineup, battlefield)
