"""How far the player has got with a mission. The player's is the first team."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.fixed import TICK_RATE, Point
from game.rules import goals
from game.rules.body import Body
from game.rules.frame import NO_TEAM, Event, Number
from game.rules.hunt import Hunt
from game.rules.mode import Mode, Phase
from game.rules.scheme import Scheme
from game.rules.tables.quest import Quest, Star, Survive, Witness
from game.rules.world import World
from game.rules.worm import Worm

PLAYER = 0


class Attempt(Struct):
    enemies: list[int]
    flags: list[Point]  # those that no goal has set out yet
    targets: list[Point]
    hunt: Hunt | None = None
    goal: int = 0  # the index of the present one
    goal_began: Number = 0
    count: Number = 0  # whatever that goal needs to remember
    done: Number = 0
    needed: Number = 0
    wind: Number | None = None
    verdict: int | None = None
    failure: str = ""
    # What stars are given for
    ticks: Number = 0  # for which the player's clock has run
    turns: Number = 0  # that the player has begun
    elapsed: Number = 0  # whole rounds or, in real time, ticks
    shots: Number = 0
    pushes: Number = 0
    wounds: Number = 0
    losses: Number = 0

    def fits(self, scheme: Scheme, teams: range) -> bool:
        """Whether it can belong to this match. A checkpoint may come from a stranger."""
        quest, hunt = scheme.quest, self.hunt or Hunt()
        return (
            quest is not None
            and 0 <= self.goal < len(quest.goals)
            and len(quest.roles) == len(teams)
            and not quest.roles[PLAYER].is_idle
            and {self.verdict, *self.enemies} <= {None, NO_TEAM, *teams}
            and hunt.wave >= 0
            and set(hunt.waiting) <= set(scheme.sivas.breeds)
        )

    def begin(self, quest: Quest, world: World) -> None:
        """Set out the present goal."""
        goal = quest.goals[self.goal]
        self.goal_began, self.count = self.elapsed, 0
        if goal.wind is not None:
            world.wind = self.wind = goal.wind
            for body in world.all(Body, arriving=True):
                body.on_wind_changed()
        goals.set_out(goal, self, world)
        self.done, self.needed, _ = goals.judge(goal, self, world)

    def follow(self, quest: Quest, world: World, mode: Mode, events: Sequence[Event]) -> None:
        """Take in one tick."""
        is_running = mode.phase is Phase.PLAY and mode.team == PLAYER
        self.ticks += is_running
        if not world.has_turns:
            self.elapsed = self.ticks
        elif mode.team == PLAYER:
            self.turns = mode.round
        self.shots = mode.armouries[PLAYER].fired
        if self.hunt and quest.waves and is_running:
            self.hunt.follow(quest.waves, world, events)
        self._judge(quest, world)

    def count_events(self, quest: Quest, events: Sequence[Event]) -> None:
        goal = quest.goals[self.goal]
        for event in events:
            self.count += isinstance(goal, Witness) and event.kind == goal.event
            self.pushes += event.kind == "push"
            if event.team == PLAYER:
                self.wounds += event.amount * (event.kind == "hurt")
                self.losses += event.kind == "death"

    def close_round(self, quest: Quest, world: World) -> None:
        """All lies still, and the player's turn would come next."""
        self.elapsed = self.turns
        self._judge(quest, world)

    def _judge(self, quest: Quest, world: World) -> None:
        living = {worm.team for worm in world.all(Worm)}
        if PLAYER not in living:
            self._fail("Your team is gone.")
        elif any(role.is_vital and team not in living for team, role in enumerate(quest.roles)):
            self._fail("The friend that you had to keep safe is gone.")
        if self.verdict is not None:
            return
        goal = quest.goals[self.goal]
        self.done, self.needed, is_hopeless = goals.judge(goal, self, world)
        is_unopposed = isinstance(goal, Survive) and self.enemies and living.isdisjoint(self.enemies)
        if self.done >= self.needed or is_unopposed:
            self._advance(quest, world)
        elif is_hopeless:
            self._fail("Too few are left to do it with.")
        elif quest.limit and self.elapsed >= quest.limit * (1 if world.has_turns else TICK_RATE):
            self._fail("You have run out of turns." if world.has_turns else "Time is up.")

    def _advance(self, quest: Quest, world: World) -> None:
        if self.goal + 1 == len(quest.goals):
            self.verdict = PLAYER
        else:
            self.goal += 1
            world.report(Event("step_done"))
            self.begin(quest, world)

    def _fail(self, reason: str) -> None:
        if not self.failure:
            self.verdict, self.failure = self.enemies[0] if self.enemies else NO_TEAM, reason

    @property
    def score(self) -> int:
        return self.hunt.score if self.hunt else 0

    @property
    def seconds(self) -> int:
        return -(-self.ticks // TICK_RATE)

    def earns(self, star: Star) -> bool:
        return self.verdict == PLAYER and all(
            self.score >= figure if name == "score" else getattr(self, name) <= figure
            for name, figure in star.terms.items()
        )

    def stars(self, quest: Quest) -> int:
        """One for winning, and one for each that the mission names or, naming fewer than two, leaves out."""
        return 3 - sum(not self.earns(star) for star in quest.stars) if self.verdict == PLAYER else 0
