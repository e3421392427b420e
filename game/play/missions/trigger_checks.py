"""The mistakes in a mission's triggers, its pet and its bosses: names, teams and places that it lacks."""

from collections.abc import Collection, Iterator

from msgspec import structs

from game.engine.language import tr
from game.play.missions.file import IDLE, MissionFile
from game.rules import Scheme
from game.rules.reasons import Reason
from game.rules.setup import placement
from game.rules.tables import triggers as parts
from game.storage.files import Table
from game.terrain import Map

_ABOVE = 2000  # how far over the map a place may be
_ASIDE = 500


def steps_of(mission: MissionFile) -> Iterator[tuple[str, parts.Step]]:
    """Each after its key."""
    for number, trigger in enumerate(mission.triggers, start=1):
        for place, step in enumerate(trigger.do, start=1):
            yield f"triggers[{number}].do[{place}]", step


def weapons_given(mission: MissionFile) -> set[str]:
    givers = (step for _, step in steps_of(mission) if isinstance(step, parts.Give | parts.Spawn))
    return {step.weapon for step in givers if step.weapon}


def weapons_fired(mission: MissionFile) -> set[str]:
    steps = [step for _, step in steps_of(mission)]
    trails = {step.trail for step in steps if isinstance(step, parts.Move) and step.trail}
    return trails | {step.weapon for step in steps if isinstance(step, parts.Fire)}


def not_one_of(key: str, value: object, choices: Collection[object]) -> str:
    listed = ", ".join(map(str, choices))
    return tr("`{key}` has {value!r}, and must have one of {choices}", key=key, value=value, choices=listed)


def pet_problems(mission: MissionFile, scheme: Scheme, battlefield: Map) -> Iterator[str]:
    if not (pet := mission.pet):
        return
    if not (breed := scheme.sivas.breeds.get(pet.breed)):
        yield not_one_of("pet.breed", pet.breed, scheme.sivas.breeds)
        return
    seat = placement.seat_under(battlefield.land(), breed.build, battlefield.water, pet.x, pet.y)
    if isinstance(seat, Reason):
        yield tr("`pet` cannot stand at {x}, {y}: {reason}", x=pet.x, y=pet.y, reason=seat.words())


def boss_problems(mission: MissionFile, battlefield: Map) -> Iterator[str]:
    for number, squad in enumerate(mission.teams, start=1):
        if not squad.boss:
            continue
        worms = squad.worms if isinstance(squad.worms, int) else len(squad.worms)
        if worms > 1 or squad.player != IDLE:
            yield tr('`teams[{number}]` is a boss, so it needs one worm and player = "idle"', number=number)
        yield from _off_the_map(f"teams[{number}].boss.at", squad.boss.at, battlefield)


def trigger_problems(mission: MissionFile, scheme: Scheme, battlefield: Map) -> Iterator[str]:
    choices = _Choices(mission, scheme)
    occasions = ((f"triggers[{n}].when", trigger.when) for n, trigger in enumerate(mission.triggers, start=1))
    for key, table in (*occasions, *steps_of(mission)):
        for field in structs.fields(table):
            value, here = getattr(table, field.name), f"{key}.{field.encode_name}"
            if isinstance(value, tuple):
                yield from _off_the_map(here, value, battlefield)
            elif value is not None and (allowed := choices.of(table, field.name)) and value not in allowed:
                yield not_one_of(here, value, allowed)
        if isinstance(table, parts.Enter):
            yield from _off_the_map(key, (table.x, table.y), battlefield)
        elif isinstance(table, parts.Spawn) and table.kind == "worm" and not table.team:
            yield tr("`{key}` spawns a worm, so it needs a `team`", key=key)
        elif isinstance(table, parts.Pose) and not any(squad.boss for squad in mission.teams):
            yield tr("`{key}` is for a boss, and `teams` has none", key=key)
    for number, trigger in enumerate(mission.triggers, start=1):
        if trigger.stage not in (None, *choices.stages):
            yield not_one_of(f"triggers[{number}].stage", trigger.stage, choices.stages)


def _off_the_map(key: str, spot: parts.Spot, battlefield: Map) -> Iterator[str]:
    (x, y), width, height = spot, battlefield.width, battlefield.height
    if not (-_ASIDE <= x < width + _ASIDE and -_ABOVE <= y < height):
        yield tr(
            "`{key}` is at {x}, {y}, and the map is {width} by {height}",
            key=key,
            x=x,
            y=y,
            width=width,
            height=height,
        )


class _Choices:
    """What a mission's triggers can name."""

    def __init__(self, mission: MissionFile, scheme: Scheme) -> None:
        self._mission, self._scheme = mission, scheme
        steps = [step for _, step in steps_of(mission)]
        spawns = [step for step in steps if isinstance(step, parts.Spawn)]
        self.stages = sorted({1, *(step.to for step in steps if isinstance(step, parts.SetStage))})
        self._teams = range(1, len(mission.teams) + 1)
        self._bosses = [number for number, squad in enumerate(mission.teams, start=1) if squad.boss]
        worms = [name for squad in mission.teams if isinstance(squad.worms, tuple) for name in squad.worms]
        worms += [step.name for step in spawns if step.name and step.kind == "worm"]
        self._sivas = [step.name for step in spawns if step.name and step.kind in scheme.sivas.breeds]
        self._sivas += [*([mission.pet.name] if mission.pet else []), *scheme.sivas.breeds]
        self._whos = list(dict.fromkeys([*self._teams, *worms, *self._sivas]))

    def of(self, table: Table, field: str) -> Collection[object]:
        """Empty where the field's type says all."""
        scheme = self._scheme
        match table, field:
            case parts.Befriend(), "who":
                return self._sivas
            case parts.Pose(), "who":
                return self._bosses
            case parts.Remove(), "who":
                return [*self._whos, parts.WARNINGS]
            case _, "who":
                return self._whos
            case (parts.Scattered(), "at" | "origin") | (parts.Move(), "to"):
                return [*self._whos, parts.NEXT, parts.WARNINGS]
            case parts.Spawn(kind="worm"), "team":
                return [team for team in self._teams if team not in self._bosses]
            case _, "team":
                return self._teams
            case _, "goal":
                return range(1, len(self._mission.goals) + 1)
            case _, "kind":
                return ["worm", *scheme.sivas.breeds, *parts.OBJECTS]
            case parts.Fire(origin=origin, height=height), "weapon" if origin or height:
                return [key for key, weapon in scheme.weapons.items() if weapon.travel]
            case (parts.Give() | parts.Spawn(), "weapon"):
                return scheme.arsenal
            case _, "weapon" | "trail":
                return scheme.weapons
        return ()
