"""Victory by a mission's goals: how far its team has got, and what that earns."""

from collections.abc import Sequence
from typing import Self

from msgspec import field, structs

from game.engine.fixed import TICK_RATE, Point, ticks
from game.rules.actors.boss import Boss
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.frame import Hud
from game.rules.missions.contest import ModeHost, mode_at_start
from game.rules.missions.goals import GoalTracker
from game.rules.missions.hunt import Hunt
from game.rules.missions.scene import Scene, warnings_in
from game.rules.missions.steps import bring_pet
from game.rules.missions.triggers import Facts, TriggerTracker
from game.rules.modes.turn_order import Phase, TurnOrder
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.missions import Defeat, Mission, Star, Survive, Win, Witness
from game.rules.tables.triggers import SetWind
from game.rules.tables.units import NO_TEAM, Number
from game.rules.teams import Lineup
from game.rules.world import World
from game.terrain import Map

_IN_A_WARNING = 35  # about the damage that a bot expects there
_A_BOSS = 150  # percent of what harm to a worm is worth
_CLEAR = 12  # of its circle


def _mission_of(scheme: Scheme) -> Mission:
    assert scheme.mission, "a Scheme checks that it has one for this Victory"
    return scheme.mission


def _is_calm(world: World, turns: TurnOrder) -> bool:
    """Whether play could stop for a word, and spoil nobody's jump or shot."""
    worms = [worm for worm in world.all(Worm) if turns.uses_end_turns or worm.id == turns.worm]
    return (
        all(worm.is_still and not worm.gear for worm in worms)
        and not turns.trigger.ticks
        and not (turns.trigger.steered or (turns.uses_end_turns and world.all(Shot, arriving=True)))
    )


class MissionProgress(ModeHost, tag="goals"):
    follows_play = True

    goals: GoalTracker
    hunt: Hunt | None = None
    triggers: TriggerTracker = field(default_factory=TriggerTracker)
    next_worm: Number = 0  # between two turns
    done: Number = 0
    needed: Number = 0
    wind: Number | None = None
    verdict: int | None = None
    failure: Reason | None = None
    is_final: bool = False  # the verdict is, and the closing triggers have heard it
    # What stars are given for
    ticks: Number = 0  # for which the team's clock has run
    turns: Number = 0  # that it has begun
    shots: Number = 0
    pushes: Number = 0
    wounds: Number = 0
    losses: Number = 0

    @classmethod
    def at_start(cls, scheme: Scheme, lineup: Lineup, battlefield: Map, team: int = 0) -> Self:
        flags, targets = (
            [Point(placed.x, placed.y) for placed in battlefield.layout.objects if placed.kind == kind]
            for kind in ("flag", "target")
        )
        enemies = [other for other, side in enumerate(lineup.sides) if side != lineup.sides[team]]
        goal, hunt = _mission_of(scheme).goals[0], Hunt() if _mission_of(scheme).waves else None
        mode = mode_at_start(goal.mode, scheme, lineup, battlefield) if isinstance(goal, Win) else None
        roles = enumerate(_mission_of(scheme).roles)
        partners = [other for other, role in roles if other not in (team, *enemies) and not role.is_idle]
        return cls(GoalTracker(enemies, flags, targets, team, partners), hunt, mode=mode)

    def fits(self, scheme: Scheme, teams: range) -> bool:
        mission, hunt, goals = _mission_of(scheme), self.hunt or Hunt(), self.goals
        return (
            0 <= goals.index < len(mission.goals)
            and len(mission.roles) == len(teams)
            and goals.team in teams
            and not mission.roles[goals.team].is_idle
            and {self.verdict, *goals.enemies, *goals.partners} <= {None, NO_TEAM, *teams}
            and self.triggers.fits(mission)
            and (not self.mode or self.mode.fits(scheme, teams))
            and hunt.wave >= 0
            and set(hunt.waiting) <= set(scheme.sivas.breeds)
        )

    def begin(self, world: World) -> None:
        mission, names = _mission_of(world.scheme), self.triggers.names
        self.begin_mode(world)
        self._set_out(world)
        # Of two worms with one name, the later team's is meant, since the player names their own.
        names |= {worm.name: worm.id for worm in world.all(Worm) if worm.name and mission.triggers}
        scene = Scene(world, mission, names, world.all(Worm)[0].id)
        if mission.pet:
            bring_pet(mission.pet, scene)
        self._obey_triggers(scene, int(not mission.is_timed), is_calm=False)

    def _set_out(self, world: World) -> None:
        goal = _mission_of(world.scheme).goals[self.goals.index]
        if goal.wind is not None:
            world.wind = self.wind = goal.wind
        self.goals.set_out(goal, world)
        self.done, self.needed, _ = self.goals.judge(goal, world)

    def follow(self, world: World, turns: TurnOrder, events: Sequence[Event]) -> None:
        mission, team = _mission_of(world.scheme), self.goals.team
        is_its_turn = turns.team == team and not turns.is_opening
        is_running = turns.phase is Phase.PLAY and is_its_turn
        self.ticks += is_running
        if mission.is_timed:
            self.goals.elapsed = self.ticks
        elif turns.team in self.goals.side and not turns.is_opening:
            self.turns = turns.round
        self.shots = turns.inventories[team].fired
        if self.hunt and mission.waves and is_running:
            self.hunt.follow(mission.waves, world, events)
        if self.mode:
            self.mode.follow(world, turns, events)
        if mission.triggers:
            scene = Scene(world, mission, self.triggers.names, self.next_worm or turns.worm)
            time = self.ticks // TICK_RATE if mission.is_timed else 0
            self._obey_triggers(
                scene, time, is_calm=self.is_final or _is_calm(world, turns), is_new_tick=True
            )
        self._check(world)

    def _obey_triggers(self, scene: Scene, time: int, *, is_calm: bool, is_new_tick: bool = False) -> None:
        is_lost, goals = self.is_final and bool(self.failure), self.goals
        is_won = self.is_final and not is_lost
        self.triggers.notice(
            scene, Facts(time, goals.index + is_won, goals.side, self.is_decided, is_won, is_lost)
        )
        for step in self.triggers.run(scene, is_calm=is_calm, is_new_tick=is_new_tick):
            if isinstance(step, SetWind):
                scene.world.wind = self.wind = step.to
            elif not step.won:
                self._fail(Reason.WENT_WRONG)
            elif self.verdict is None:
                self.verdict = self.goals.team
        if is_calm:
            self.triggers.speak(scene)

    def _conclude(self, scene: Scene) -> None:
        if self.is_decided:
            self.is_final = True
            self._obey_triggers(scene, 0, is_calm=True)

    def count(self, world: World, events: Sequence[Event]) -> None:
        goal = _mission_of(world.scheme).goals[self.goals.index]
        if self.mode:
            self.mode.count(world, events)
        if events:
            self.triggers.count(_mission_of(world.scheme), events)
        for event in events:
            self.goals.count += isinstance(goal, Witness) and event.kind == goal.event
            self.pushes += (event.kind is EventKind.PUSH) - event.amount * (event.kind is EventKind.UNDO)
            if event.team == self.goals.team:
                self.wounds += event.amount * (event.kind is EventKind.HURT)
                self.losses += event.kind is EventKind.DEATH

    def intervene(self, world: World, turns: TurnOrder, next_team: int, next_worm: int) -> bool:
        mission, triggers = _mission_of(world.scheme), self.triggers
        is_new_round = turns.rounds_done(next_team) >= turns.round
        if not self.next_worm:
            self._close_turn(world, turns, next_team, is_new_round=is_new_round)
        scene = Scene(world, mission, triggers.names, next_worm)
        is_due = is_new_round and not triggers.runs  # a round's triggers wait for any that are under way
        self._obey_triggers(scene, (turns.round + 1) * is_due, is_calm=True)
        self._conclude(scene)
        is_busy, triggers.has_acted = (
            triggers.has_acted or bool(triggers.runs) or is_new_round > is_due,
            False,
        )
        self.next_worm = next_worm * is_busy
        return is_busy

    def judge(self, world: World, turns: TurnOrder, next_team: int) -> int | None:
        mission = _mission_of(world.scheme)
        if mission.is_timed:  # it has no pauses in which to intervene
            self._conclude(Scene(world, mission, self.triggers.names, turns.worm))
        return None if self.triggers.runs else self.verdict

    def _close_turn(self, world: World, turns: TurnOrder, next_team: int, *, is_new_round: bool) -> None:
        winner = self.mode.judge(world, turns, next_team) if self.mode and self.verdict is None else None
        if winner is not None and world.are_allies(winner, self.goals.team):
            self._advance(world)
        elif winner is not None:
            self._fail(Reason.OUTPLAYED)
        if is_new_round:
            self.goals.elapsed = self.turns
            self._check(world)

    def _check(self, world: World) -> None:
        mission, goals, living = (
            _mission_of(world.scheme),
            self.goals,
            {worm.team for worm in world.all(Worm, arriving=True)},
        )
        if living.isdisjoint([goals.team] if mission.roles[goals.team].is_vital else goals.side):
            self._fail(Reason.TEAM_GONE)
        elif any(role.is_vital and team not in living for team, role in enumerate(mission.roles)):
            self._fail(Reason.FRIEND_GONE)
        if self.verdict is not None:
            return
        goal = mission.goals[goals.index]
        self.done, self.needed, is_hopeless = goals.judge(goal, world)
        is_unopposed = isinstance(goal, Survive) and goals.enemies and living.isdisjoint(goals.enemies)
        if (is_unopposed or isinstance(goal, Defeat)) and self.triggers.has_worms_to_come(mission):
            return
        if self.done >= self.needed or is_unopposed:
            self._advance(world)
        elif is_hopeless:
            self._fail(Reason.TOO_FEW_LEFT)
        elif mission.limit and goals.elapsed >= mission.limit * mission.unit:
            self._fail(Reason.OUT_OF_TIME if mission.is_timed else Reason.OUT_OF_TURNS)

    def _advance(self, world: World) -> None:
        if self.goals.index + 1 == len(_mission_of(world.scheme).goals):
            self.verdict = self.goals.team
        else:
            self.goals.index += 1
            world.report(Event(EventKind.STEP_DONE))
            self._set_out(world)

    def _fail(self, reason: Reason) -> None:
        if not (self.failure or self.is_final):
            self.verdict, self.failure = next(iter(self.goals.enemies), NO_TEAM), reason

    @property
    def is_decided(self) -> bool:
        return self.verdict is not None

    def ending(self, winner: int) -> EventKind:
        return EventKind.OVER if winner == self.goals.team else EventKind.LOST

    def fixed_wind(self) -> int | None:
        return self.wind

    def prize(self, worm: Worm) -> int:
        return _A_BOSS if isinstance(worm, Boss) else super().prize(worm)

    def danger(self, worm: Worm) -> int:
        circles = warnings_in(worm.level)
        return _IN_A_WARNING * any(worm.is_near(*mark.position, mark.radius + _CLEAR) for mark in circles)

    def shown(self, hud: Hud, world: World) -> Hud:
        mission = _mission_of(world.scheme)
        goal = mission.goals[self.goals.index]
        hud = self.with_mode(structs.replace(hud, goal=goal.say, done=self.done, needed=self.needed), world)
        if (hunt := self.hunt) and mission.waves:
            left = 100 * hunt.combo_left // max(ticks(mission.waves.combo_time), 1)
            hud = structs.replace(hud, wave=hunt.wave, score=hunt.score, combo=hunt.combo, combo_left=left)
        if not mission.is_timed:
            return structs.replace(hud, turns_left=mission.limit - self.goals.elapsed if mission.limit else 0)
        full, spent = ticks(mission.limit or 0), self.ticks
        if isinstance(goal, Survive):
            full, spent, hud = ticks(goal.count), spent - self.goals.began, structs.replace(hud, needed=0)
        return structs.replace(hud, clock=max(full - spent, 0), clock_full=full)

    # What it earns

    def reward(self, scheme: Scheme) -> tuple[int, int]:
        return self.stars(_mission_of(scheme)), self.score

    @property
    def score(self) -> int:
        return self.hunt.score if self.hunt else 0

    @property
    def seconds(self) -> int:
        return -(-self.ticks // TICK_RATE)

    def earns(self, star: Star) -> bool:
        return self.verdict == self.goals.team and all(
            self.score >= figure if name == "score" else getattr(self, name) <= figure
            for name, figure in star.terms.items()
        )

    def stars(self, mission: Mission) -> int:
        """One for winning, and one for each that the mission names or, naming fewer than two, leaves out."""
        return (
            3 - sum(not self.earns(star) for star in mission.stars) if self.verdict == self.goals.team else 0
        )
