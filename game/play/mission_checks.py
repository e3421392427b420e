"""The mistakes in a mission that no one key shows: those between its goals, its teams and its land."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.engine.files import CONFIG, read_toml
from game.play.mission_file import IDLE, KEY_IN_HINT, Mission
from game.play.players import DUMMY, HUMAN, bot_skills
from game.rules import Scheme, Team, seating
from game.rules.population import build_of
from game.rules.tables import quest as parts
from game.rules.teams import sides_of
from game.terrain import Map


def mission_problems(
    mission: Mission, scheme: Scheme, battlefield: Map, teams: tuple[Team, ...], sivas: int
) -> Iterator[str]:
    yield from _hint_problems(mission)
    yield from _team_problems(mission)
    yield from _object_problems(scheme, battlefield)
    yield from _goal_problems(mission, battlefield, teams, sivas)
    yield from _wave_problems(mission)


def _hint_problems(mission: Mission) -> Iterator[str]:
    actions = read_toml(CONFIG / "settings.toml", dict[str, Any])["keys"]
    for number, goal in enumerate(mission.goals, start=1):
        for name in re.findall(KEY_IN_HINT, goal.hint):
            if name not in actions:
                yield f"`goals[{number}].hint` has {{{name}}}, and the keys are {', '.join(actions)}"


def _team_problems(mission: Mission) -> Iterator[str]:
    if mission.teams[0].player != HUMAN:
        yield f'the first team is the player\'s, so its `player` must be "{HUMAN}"'
    others = [IDLE] if mission.mode == "real_time" else [IDLE, DUMMY, *bot_skills()]
    for number, squad in enumerate(mission.teams[1:], start=2):
        if squad.player not in others:
            yield f"`teams[{number}].player` is {squad.player!r}, and must be {' or '.join(others)}"


def _object_problems(scheme: Scheme, battlefield: Map) -> Iterator[str]:
    land = battlefield.land()
    for number, placed in enumerate(battlefield.layout.objects, start=1):
        build = build_of(placed.kind, scheme)
        seat = build and seating.seat_under(land, build, battlefield.water, placed.x, placed.y)
        if not build and not (land.contains(placed.x, max(placed.y, 0)) and placed.y < battlefield.water):
            seat = "off the map, or under water"
        if isinstance(seat, str):
            yield f"object {number}, the {placed.kind} at {placed.x}, {placed.y}, is {seat}"


def _goal_problems(mission: Mission, battlefield: Map, teams: tuple[Team, ...], sivas: int) -> Iterator[str]:
    has = Counter(placed.kind for placed in battlefield.layout.objects) + Counter(Siva=sivas)
    wants = Counter[str]()  # flags and targets are used up, and so add; the others serve again
    enemies = [team + 1 for team, side in enumerate(sides_of(teams)) if side]
    for number, goal in enumerate(mission.goals, start=1):
        match goal:
            case parts.Reach():
                wants["flag"] += goal.count
            case parts.Shoot():
                wants["target"] += goal.count
            case parts.Herd():
                wants |= Counter(kennel=1, Siva=goal.count)
            case parts.Push():
                wants |= Counter(pad=1, box=has["pad"])
            case parts.Defeat() if not enemies or goal.team not in (None, *enemies):
                yield f"`goals[{number}]` is to defeat an enemy team that `teams` does not have"
    for kind in wants - has:
        yield f"the goals need {wants[kind]} of the kind {kind!r}, and the map has {has[kind]}"


def _wave_problems(mission: Mission) -> Iterator[str]:
    if not mission.waves and any(star.score for star in mission.stars):
        yield "a star asks for a `score`, which only `waves` can bring"
    if mission.waves and mission.mode != "real_time":
        yield '`waves` needs mode = "real_time"'
