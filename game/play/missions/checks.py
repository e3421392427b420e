"""The mistakes in a mission that no one key shows: those between its goals, its teams and its land."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.engine.language import tr
from game.play.missions.file import IDLE, KEY_IN_HINT, MissionFile
from game.play.missions.trigger_checks import (
    boss_problems,
    not_one_of,
    pet_problems,
    steps_of,
    trigger_problems,
)
from game.play.players import DUMMY, HUMAN, bot_skills
from game.rules import Scheme, Team
from game.rules.reasons import Reason
from game.rules.setup import placement
from game.rules.setup.population import build_of
from game.rules.tables import missions as parts
from game.rules.tables.triggers import Say
from game.rules.teams import sides_of
from game.storage.files import CONFIG, read_toml
from game.terrain import Map, Placed


def mission_problems(
    mission: MissionFile, scheme: Scheme, battlefield: Map, teams: tuple[Team, ...], sivas: int
) -> Iterator[str]:
    yield from _hint_problems(mission)
    yield from _team_problems(mission)
    yield from (words for _, words in misplaced_objects(scheme, battlefield))
    yield from _goal_problems(mission, battlefield, teams, sivas)
    yield from _wave_problems(mission)
    yield from pet_problems(mission, scheme, battlefield)
    yield from boss_problems(mission, battlefield)
    yield from trigger_problems(mission, scheme, battlefield)
    for key in mission.finds.keys() - scheme.arsenal.keys():
        yield not_one_of("finds", key, scheme.arsenal)


def _hint_problems(mission: MissionFile) -> Iterator[str]:
    actions = read_toml(CONFIG / "settings.toml", dict[str, Any])["keys"]
    texts = {f"goals[{number}].hint": goal.hint for number, goal in enumerate(mission.goals, start=1)}
    texts |= {f"{key}.words": step.words for key, step in steps_of(mission) if isinstance(step, Say)}
    for key, text in texts.items():
        for name in re.findall(KEY_IN_HINT, text):
            if name not in actions:
                yield tr(
                    "`{key}` has {{{name}}}, and the keys are {actions}",
                    key=key,
                    name=name,
                    actions=", ".join(actions),
                )


def _team_problems(mission: MissionFile) -> Iterator[str]:
    if mission.teams[0].player != HUMAN:
        yield tr('the first team is the player\'s, so its `player` must be "{human}"', human=HUMAN)
    others = [IDLE] if mission.mode == "real_time" else [IDLE, DUMMY, *bot_skills()]
    for number, squad in enumerate(mission.teams[1:], start=2):
        if squad.player not in others:
            yield tr(
                "`teams[{number}].player` is {player!r}, and must be one of {others}",
                number=number,
                player=squad.player,
                others=", ".join(others),
            )


def misplaced_objects(scheme: Scheme, battlefield: Map) -> Iterator[tuple[Placed, str]]:
    land = battlefield.land()
    for number, placed in enumerate(battlefield.layout.objects, start=1):
        build = build_of(placed.kind, scheme)
        seat = build and placement.seat_under(land, build, battlefield.water, placed.x, placed.y)
        if not build and not (land.contains(placed.x, max(placed.y, 0)) and placed.y < battlefield.water):
            seat = Reason.OUT_OF_BOUNDS
        if isinstance(seat, Reason):
            thing = tr(
                "object {number}, the {kind} at {x}, {y}",
                number=number,
                kind=placed.kind,
                x=placed.x,
                y=placed.y,
            )
            yield placed, tr("{thing}, cannot stand there: {seat}", thing=thing, seat=seat.words())


def _goal_problems(
    mission: MissionFile, battlefield: Map, teams: tuple[Team, ...], sivas: int
) -> Iterator[str]:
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
            case parts.Win() if not enemies:
                yield tr("`goals[{number}]` is to win a mode, and `teams` has no enemy", number=number)
            case parts.Defeat() if not enemies or goal.team not in (None, *enemies):
                yield tr(
                    "`goals[{number}]` is to defeat an enemy team that `teams` does not have", number=number
                )
    for kind in wants - has:
        yield tr(
            "the goals need {wants} of the kind {kind!r}, and the map has {has}",
            wants=wants[kind],
            kind=kind,
            has=has[kind],
        )


def _wave_problems(mission: MissionFile) -> Iterator[str]:
    if not mission.waves and any(star.score for star in mission.stars):
        yield tr("a star asks for a `score`, which only `waves` can bring")
    if mission.waves and mission.mode != "real_time":
        yield tr('`waves` needs mode = "real_time"')
