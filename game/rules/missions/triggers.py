"""Which of a mission's triggers have happened, and how far each has got with its steps."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.rules.actors.body import Creature
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.missions import steps
from game.rules.missions.scene import Scene
from game.rules.tables import triggers as parts
from game.rules.tables.missions import Mission
from game.rules.tables.triggers import MOST_STEPS, MOST_TRIGGERS
from game.rules.tables.units import Name, Number

_MOST_LINES = 60  # that wait to be said
_CLOSING = (parts.Won, parts.Lost, parts.GoalMet)


class Facts(NamedTuple):
    """How the mission stands."""

    time: int  # the round that is about to begin or, in real time, the second. 0 in the course of a round.
    goals_met: int
    side: Sequence[int]  # the player's teams
    is_decided: bool = False
    # These two wait until all lies still, since a win can yet be thrown away.
    is_won: bool = False
    is_lost: bool = False


class Run(Struct, forbid_unknown_fields=True):
    trigger: Number
    step: Number = 0  # the next
    left: Number = 0  # ticks of the one before


class TriggerTracker(Struct, forbid_unknown_fields=True):
    times: dict[int, Number] = {}  # that each has happened
    memory: dict[int, Number] = {}  # for each: the events seen, the last time, or whether it held just now
    runs: Annotated[list[Run], Meta(max_length=MOST_TRIGGERS)] = []
    lines: Annotated[list[Number], Meta(max_length=_MOST_LINES)] = []  # as `line_number` gives them
    names: dict[Name, Number] = {}
    stage: Number = 1
    has_acted: bool = False  # since the last pause between turns

    def fits(self, mission: Mission) -> bool:
        triggers = mission.triggers
        return all(
            0 <= run.trigger < len(triggers)
            and bool(run.left) <= run.step <= len(triggers[run.trigger].do)
            and run.left >= 0
            for run in self.runs
        ) and all(line_of(mission, number) for number in self.lines)

    def count(self, mission: Mission, events: Sequence[Event]) -> None:
        for index, trigger in enumerate(mission.triggers):
            if isinstance(seen := trigger.when, parts.Seen) and trigger.stage in (None, self.stage):
                count = self.memory.get(index, 0) + sum(_is_seen(seen, event) for event in events)
                self.memory[index] = min(count, seen.count)

    def notice(self, scene: Scene, facts: Facts) -> None:
        """Set going each trigger whose occasion has just come. Once all is decided, only closing ones do."""
        triggers = scene.mission.triggers
        if facts.is_decided:
            self.runs = [run for run in self.runs if _outlasts_the_end(triggers[run.trigger])]
        for index, trigger in enumerate(triggers):
            if facts.is_decided and not isinstance(trigger.when, _CLOSING):
                continue
            if (
                trigger.may_repeat(self.times.get(index, 0))
                and self._has_come(index, trigger, scene, facts)
                and all(run.trigger != index for run in self.runs)
            ):
                self.times[index] = self.times.get(index, 0) + 1
                self.runs.append(Run(index))

    def _has_come(self, index: int, trigger: parts.MissionTrigger, scene: Scene, facts: Facts) -> bool:
        when, before = trigger.when, self.memory.get(index, 0)
        is_on = trigger.stage in (None, self.stage)
        match when:
            case parts.Seen():
                self.memory[index] = before % when.count
                return before >= when.count
            case parts.AtTime():
                self.memory[index] = max(before, facts.time)
                return is_on and facts.time > before and when.includes(facts.time)
        holds = self.memory[index] = int(is_on and _holds(when, scene, facts))
        return holds > before

    def run(self, scene: Scene, *, is_calm: bool, is_new_tick: bool) -> Iterator[parts.SetWind | parts.End]:
        """Take every step that is due. It yields those that are for the mission's progress to take."""
        for run in self.runs[:]:
            todo = scene.mission.triggers[run.trigger].do
            if run.left and is_new_tick:
                run.left -= 1
                steps.go_on(todo[run.step - 1], run.left, scene.world)
            while not run.left and run.step < len(todo) and not scene.world.is_busy:
                step, run.step = todo[run.step], run.step + 1
                if isinstance(step, parts.Say):
                    self.lines = [*self.lines, line_number(run.trigger, run.step - 1)][:_MOST_LINES]
                    if is_calm:
                        self.speak(scene)
                elif isinstance(step, parts.SetStage):
                    self.stage = step.to
                elif isinstance(step, parts.SetWind | parts.End):
                    yield step
                else:
                    run.left, self.has_acted = steps.take(step, scene), True
            if not run.left and run.step == len(todo):
                self.runs.remove(run)

    def speak(self, scene: Scene) -> None:
        """The rules hold no words: the event says which step has them."""
        for number in self.lines:
            line = line_of(scene.mission, number)
            if line and (speaker := scene.speaker(line.who)):
                speaker.tell(EventKind.SAY, number)
            else:
                scene.world.report(Event(EventKind.SAY, amount=number))
        self.lines = []

    def has_worms_to_come(self, mission: Mission) -> bool:
        return any(
            isinstance(step, parts.Spawn) and step.kind == "worm"
            for run in self.runs
            for step in mission.triggers[run.trigger].do[run.step :]
        )


def line_number(trigger: int, step: int) -> int:
    return trigger * MOST_STEPS + step


def line_of(mission: Mission, number: int) -> parts.Say | None:
    trigger, step = divmod(number, MOST_STEPS)
    todo = mission.triggers[trigger].do if 0 <= trigger < len(mission.triggers) else ()
    return line if step < len(todo) and isinstance(line := todo[step], parts.Say) else None


def _outlasts_the_end(trigger: parts.MissionTrigger) -> bool:
    return isinstance(trigger.when, _CLOSING) or any(isinstance(step, parts.End) for step in trigger.do)


def _is_seen(seen: parts.Seen, event: Event) -> bool:
    return (
        event.kind == seen.event
        and seen.team in (None, event.team + 1)
        and seen.weapon in (None, event.weapon)
    )


def _holds(when: parts.Occasion, scene: Scene, facts: Facts) -> bool:
    match when:
        case parts.GoalMet():
            return facts.goals_met >= when.goal
        case parts.Enter():
            whos: list[parts.Who] = [when.who] if when.who else [team + 1 for team in facts.side]
            return any(
                one.is_near(when.x, when.y, when.radius) for who in whos for one in scene.everyone(who)
            )
        case parts.HealthBelow():
            counted: list[Creature] = scene.everyone(when.who)
            is_counting = any(isinstance(one, Worm) and one.wounds for one in counted)
            return not is_counting and 0 < sum(one.health for one in counted) <= when.below
        case parts.Gone():
            has_been = (
                isinstance(when.who, int)
                or when.who in scene.names
                or when.who in scene.world.scheme.sivas.breeds
            )
            return has_been and not scene.everyone(when.who)
        case parts.Won():
            return facts.is_won
        case parts.Lost():
            return facts.is_lost
    return True  # the start
