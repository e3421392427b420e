"""The tab for a mission's goals, in their order."""

from functools import partial

from game.engine.language import tr, translatable, trn
from game.play.missions.draft import GOAL_OF, USUAL_WORDS, usual_goal
from game.rules.tables.missions import Defeat, Goal, Herd, Reach, Shoot, Survive, Witness
from game.scenes.editor.mission.form import Desk, Form, Picklist, figures
from game.scenes.scheme_editor.rule_rows import explain
from game.view.gl.canvas import Rect

_MOST_GOALS = 30
_LONGEST_LINE = 200
_COUNTS = range(1, 21)
_SECONDS = (5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)
_KINDS = {
    "reach": translatable("Reach flags"),
    "shoot": translatable("Break targets"),
    "defeat": translatable("Defeat enemies"),
    "survive": translatable("Survive"),
    "herd": translatable("Kennel Sivas"),
    "push": translatable("Put boxes on pads"),
    "see": translatable("Cause an event"),
}
_EVENTS = {
    "jump": translatable("A jump"),
    "blast": translatable("A blast"),
    "yelp": translatable("A Siva is hit"),
    "bite": translatable("A Siva bites"),
    "hearts": translatable("A Siva smells a treat"),
    "pickup": translatable("A crate is taken"),
    "heal": translatable("A worm is healed"),
    "afflict": translatable("A collar, scent, ice or poison"),
}


def kind_of(goal: Goal) -> str:
    return str(goal.__struct_config__.tag)


def asked_for(goals: tuple[Goal, ...], kind: str) -> int:
    """How many flags, or targets, these goals use up."""
    return sum(goal.count for goal in goals if isinstance(goal, Reach | Shoot) and kind_of(goal) == kind)


class GoalsTab:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._list = desk, Picklist(desk.ui, "goal")

    def draw(self, area: Rect) -> None:
        draft = self._desk.draft
        count = len(draft.mission.goals)
        add = self._add if count < _MOST_GOALS else None
        remove = self._remove if count > 1 else None
        self._list.buttons(area, count, add, remove, partial(draft.swap, "goals"))
        rest = self._list.draw([tr(goal.say) for goal in draft.mission.goals], area)
        self._details(self._list.chosen, rest)

    def _placed(self, thing: str) -> int:
        return sum(placed.kind.lower() == thing for placed in self._desk.document.map.layout.objects)

    def _add(self) -> None:
        """It asks for whatever is on the map and in no goal yet."""
        draft = self._desk.draft
        goals = draft.mission.goals
        kinds = (kind for thing, kind in GOAL_OF.items() if self._placed(thing) > asked_for(goals, kind))
        draft.add("goals", usual_goal(next(kinds, "defeat" if draft.mission.teams[1:] else "survive")))
        self._list.select(len(goals))

    def _remove(self) -> None:
        self._desk.draft.remove("goals", self._list.chosen)
        self._list.select(max(self._list.chosen - 1, 0))

    def _details(self, index: int, area: Rect) -> None:
        goal, form = self._desk.draft.mission.goals[index], Form(self._desk, ("goals", index), area)
        kind = form.pick("type", tr("Goal"), {key: tr(words) for key, words in _KINDS.items()}, kind_of(goal))
        form.words("say", tr("On screen"), tr(goal.say), _LONGEST_LINE, is_needed=True)
        form.words("hint", tr("Hint"), goal.hint, _LONGEST_LINE)
        winds = figures(range(-100, 101, 25), goal.wind, _wind)
        form.choose("wind", tr("Wind"), {None: tr("As it comes")} | winds, goal.wind)
        self._own_rows(goal, form)
        explain(self._desk.ui.canvas, self._note(index), form.rest.grown(-8))
        if kind != kind_of(goal):
            say = USUAL_WORDS[kind] if goal.say in USUAL_WORDS.values() else goal.say
            form.change(
                type=kind, say=say, count=None, team=None, mode=None, event="jump" if kind == "see" else None
            )

    def _own_rows(self, goal: Goal, form: Form) -> None:
        mission = self._desk.draft.mission
        if isinstance(goal, Witness):
            form.choose("event", tr("Event"), {key: tr(words) for key, words in _EVENTS.items()}, goal.event)
        if isinstance(goal, Defeat):
            teams = figures(range(2, len(mission.teams) + 1), goal.team, lambda n: tr("Team {team}", team=n))
            form.choose("team", tr("Who"), {None: tr("Every enemy")} | teams, goal.team)
        elif isinstance(goal, Survive) and mission.is_timed:
            form.choose("count", tr("Seconds"), figures(_SECONDS, goal.count), goal.count)
        elif isinstance(goal, Survive):
            form.choose("count", tr("Rounds"), figures(_COUNTS, goal.count), goal.count)
        elif isinstance(goal, Reach | Shoot | Herd | Witness):
            form.choose("count", tr("How many"), figures(_COUNTS, goal.count), goal.count)

    def _note(self, index: int) -> str:
        goals = self._desk.draft.mission.goals
        if not isinstance(goal := goals[index], Reach | Shoot):
            return tr("Goals are met in order. In a hint, {key} shows as the player's key.", key="{fire}")
        first = asked_for(goals[:index], kind_of(goal)) + 1
        span = {"first": first, "last": first + goal.count - 1}
        if isinstance(goal, Reach):
            return trn(
                "This is flag {first}. The map has {has}.",
                "These are flags {first} to {last}. The map has {has}.",
                goal.count,
                has=self._placed("flag"),
                **span,
            )
        return trn(
            "This is target {first}. The map has {has}.",
            "These are targets {first} to {last}. The map has {has}.",
            goal.count,
            has=self._placed("target"),
            **span,
        )


def _wind(strength: int) -> str:
    if strength < 0:
        return tr("{share}% to the left", share=-strength)
    return tr("{share}% to the right", share=strength) if strength else tr("Calm")
