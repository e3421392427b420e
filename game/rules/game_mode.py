"""The turn order and the victory that a scheme names, as they are before the first tick."""

from typing import Any, get_args

from game.rules.missions.progress import MissionProgress
from game.rules.modes.real_time import RealTime
from game.rules.modes.turns import Turns
from game.rules.modes.victory import LastStanding
from game.rules.scheme import Scheme
from game.rules.tables.missions import Role
from game.rules.teams import Lineup
from game.rules.weapons.inventory import Inventory
from game.terrain import Map

AnyTurnOrder = Turns | RealTime
AnyVictory = LastStanding | MissionProgress


def tag_of(part: Any) -> str:
    return str(part.__struct_config__.tag)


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
