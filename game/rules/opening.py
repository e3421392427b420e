"""A match's mode and its mission, as they are before the first tick."""

from game.engine.fixed import Point
from game.rules.armoury import Armoury
from game.rules.attempt import PLAYER, Attempt
from game.rules.hunt import Hunt
from game.rules.real_time import RealTime
from game.rules.scheme import Scheme
from game.rules.tables.quest import Role
from game.rules.teams import Lineup
from game.rules.turns import Turns
from game.terrain import Map


def first_mode(scheme: Scheme, lineup: Lineup) -> Turns | RealTime:
    quest, teams = scheme.quest, lineup.teams
    roles = quest.roles if quest else [Role()] * len(teams)
    return (RealTime if quest and quest.mode == "real_time" else Turns)(
        armouries=[Armoury.stocked(scheme, role.weapons) for role in roles],
        last_worms=[0] * len(teams),
        sides=lineup.sides,
        order=[team for team in lineup.order if not roles[team].is_idle],
        clocks={index: team.clock for index, team in enumerate(teams) if team.clock != 100},
        guided=[index for index, team in enumerate(teams) if team.guide],
    )


def first_attempt(scheme: Scheme, lineup: Lineup, battlefield: Map) -> Attempt | None:
    if not scheme.quest:
        return None
    flags, targets = (
        [Point(placed.x, placed.y) for placed in battlefield.layout.objects if placed.kind == kind]
        for kind in ("flag", "target")
    )
    enemies = [team for team, side in enumerate(lineup.sides) if side != PLAYER]
    return Attempt(enemies, flags, targets, Hunt() if scheme.quest.waves else None)
