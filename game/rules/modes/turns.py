"""Teams take turns: who may act, and what happens between two turns."""

from typing import Annotated

from msgspec import Meta, field

from game.engine import Observer
from game.engine.fixed import TICK_RATE, Point
from game.rules.actors.body import Body
from game.rules.actors.shot import Shot
from game.rules.actors.siva import HUNTING, Siva, State
from game.rules.actors.worm import MOST_HEALTH, Worm
from game.rules.command import IDLE, Command
from game.rules.events import Event, EventKind
from game.rules.modes.highlights import Highlights
from game.rules.modes.turn_order import Arena, Phase, TurnOrder, next_after
from game.rules.modes.twists import AnyTwist, tag_of, twists_of
from game.rules.modes.twists.twist import Opening, Twist
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.setup.supplies import make_up_for_playing_last, maybe_drop_crate
from game.rules.world import SIVAS_CHARGE, TURN_BEGAN, WATER_ROSE

_STEADY_ROUNDS = 15  # of sudden death. After them it doubles every round.
_HIGHEST_FLOOD = 500
_SHIVER = 1.5  # seconds: all of a frozen worm's turn
# On Python 3.11 an enum's members are slow to look up. With ACTIVE, these save 3% of a re-simulation.
_READY, _PLAY, _RETREAT, _SETTLE = Phase.READY, Phase.PLAY, Phase.RETREAT, Phase.SETTLE


class Turns(TurnOrder, tag="turns"):
    sivas_wait = uses_end_turns = True

    time_has_passed: bool = False
    sivas_charged: bool = False
    flooded: bool = False
    highlights: Highlights = field(default_factory=Highlights)
    twists: Annotated[list[AnyTwist], Meta(max_length=8)] = field(default_factory=list)

    @property
    def _opening(self) -> Opening | None:
        return next((twist for twist in self.twists if isinstance(twist, Opening) and twist.rounds > 0), None)

    @property
    def _twists_in_force(self) -> list[Twist]:
        opening = self._opening
        return [opening] if opening else [twist for twist in self.twists if not isinstance(twist, Opening)]

    @property
    def is_opening(self) -> bool:
        return self._opening is not None

    @property
    def task(self) -> str:
        return (
            next((tag_of(twist) for twist in self._twists_in_force if twist.asks(self)), "")
            if self.twists
            else ""
        )

    def fits(self, scheme: Scheme) -> bool:
        return all(twist.fits(scheme) for twist in self.twists)

    @property
    def is_nobodys_doing(self) -> bool:
        return self.flooded

    def is_sudden_death(self, arena: Arena) -> bool:
        return self.round > arena.scheme.match.sudden_death_round and not (self.twists and self.is_opening)

    def begin(self, arena: Arena) -> None:
        self.twists = twists_of(arena.scheme)
        for twist in self.twists:
            twist.begin(arena, self)
        self.begin_turn(arena)

    def before_tick(self, arena: Arena, command: Command) -> None:
        trigger, is_waking = self.trigger, self.phase is _READY and command != IDLE
        if is_waking:
            self._start_the_clock(arena)
            trigger.needs_release = False
        is_playing = self.phase is _PLAY
        if not (is_playing or self.phase is _RETREAT) or not (worm := arena.find(Worm, self.worm)):
            return
        if worm.statuses and worm.is_out:
            return
        if self.twists and (opening := self._opening):
            command = opening.allowed(command, arena, self)
        if is_playing:
            trigger.obey(command, self.inventories[self.team], worm, is_waking=is_waking)
            if (trigger.ticks or trigger.steered) and not worm.gear:
                command = IDLE  # a worm that is firing stands its ground
        else:
            trigger.work_gear(command, worm)
        if worm.id == self.worm:  # it may just have handed over to another
            worm.obey(command)

    def after_tick(self, arena: Arena) -> None:
        self.clock -= 1
        if self.phase is _PLAY or self.phase is _RETREAT:
            self._watch_the_clock(arena)
        elif self.phase is not _SETTLE:
            self._pass_the_time(arena)
        elif _is_restless(arena):
            self.clock = self.clock_full
        elif self.clock <= 0:
            self._move_on(arena)
        if arena.events:
            self.highlights.witness(arena.events[:], self, arena)
        if self.twists:
            for twist in self._twists_in_force:
                twist.follow(arena, self)

    def _pass_the_time(self, arena: Arena) -> None:
        match self.phase:
            case Phase.READY if self.clock <= 0:
                self._start_the_clock(arena)
            case Phase.COUNT:
                self._count(arena)
            case Phase.FAREWELL if self.clock <= 0:
                self._bury(arena)
            case Phase.CHARGE if not any(s.state in (*HUNTING, State.ATTACK) for s in arena.all(Siva)):
                self._settle(arena)
            case Phase.BEAT if self.clock <= 0:
                self._enter(arena, _SETTLE)
            case Phase.FLOOD:
                arena.water -= 1
                if self.clock <= 0:
                    Observer.get().execute_events(WATER_ROSE, arena.scope)
                    self._settle(arena)

    def _bury(self, arena: Arena) -> None:
        for worm in arena.all(Worm):
            if not worm.health:
                if arena.is_busy:
                    return
                worm.die()
        self._settle(arena)

    def _start_the_clock(self, arena: Arena) -> None:
        self._enter(arena, Phase.PLAY, arena.scheme.match.turn_time * self.clocks.get(self.team, 100) / 100)

    def _settle(self, arena: Arena) -> None:
        self._enter(arena, Phase.SETTLE, arena.scheme.match.settle_time)

    def _watch_the_clock(self, arena: Arena) -> None:
        worm, trigger = arena.find(Worm, self.worm), self.trigger
        is_fit = worm and not (worm.wounds or (worm.statuses and worm.is_out))
        if worm and is_fit and self.clock <= 0 and self.phase is _PLAY:
            trigger.let_go(self.inventory, worm)  # a shot that is being charged as time runs out still goes
        if trigger.used:
            self.stats.weapon = trigger.used
        if (
            worm
            and is_fit
            and trigger.shots
            and self.phase is _PLAY
            and trigger.is_spent(self.inventory, worm)
        ):
            self._enter(arena, _RETREAT, arena.scheme.retreat_time(self.inventory.weapon))
        elif not is_fit or (self.clock <= 0 and not trigger.is_bursting) or arena.is_called_off:
            trigger.interrupt()
            if worm:
                worm.stand()
            if toy := arena.find(Shot, trigger.steered):
                toy.helm = toy.helm if toy.travel.crawls else Point(0, 0)
            self._settle(arena)

    def _count(self, arena: Arena) -> None:
        wounded = [worm for worm in arena.all(Worm) if worm.wounds]
        for worm in wounded:
            worm.count_wounds()
        if not wounded:
            self._move_on(arena)

    def _move_on(self, arena: Arena) -> None:
        """All lies still. Do the first thing that is left to do before the next turn."""
        worms = arena.all(Worm)
        if any(worm.wounds for worm in worms):
            self._enter(arena, Phase.COUNT)
            self.highlights.review(self, arena)
        elif beaten := [worm for worm in worms if not worm.health]:
            for worm in beaten:
                worm.show("dying")
            self._enter(arena, Phase.FAREWELL, arena.scheme.match.farewell_time)
        elif not self.time_has_passed:
            self.time_has_passed = True
            self._let_time_pass(arena)
            self._enter(arena, _SETTLE)
        elif not self.sivas_charged and any(siva.state is State.ANGRY for siva in arena.all(Siva)):
            self.sivas_charged = True
            self._enter(arena, Phase.CHARGE, arena.scheme.sivas.charge_time)
            Observer.get().execute_events(SIVAS_CHARGE, arena.scope)
        elif (beat := self._beat_left(arena)) > 0:
            self._enter(arena, Phase.BEAT, beat)
            self.highlights.latest = None
        elif arena.intervene(self.order[self._next_up(arena)[0]], self.next_worm(arena)):
            self._settle(arena)
        elif (winner := arena.verdict(self.order[self._next_up(arena)[0]])) is not None:
            self._end_match(arena, winner)
        elif self.is_sudden_death(arena) and not self.flooded:
            self.flooded = True
            self._hasten_the_end(arena, worms)
        else:
            self.begin_turn(arena)

    def _beat_left(self, arena: Arena) -> float:
        if (latest := self.highlights.latest) is None:
            return 0
        return arena.scheme.match.highlight_time - (arena.tick_count - latest) / TICK_RATE

    def _hasten_the_end(self, arena: Arena, worms: list[Worm]) -> None:
        """Every kind of sudden death ends the match, even if nobody fires and every crate heals."""
        rules = arena.scheme.match
        growth = 1 << min(max(self.round - rules.sudden_death_round - _STEADY_ROUNDS, 0), 16)
        if rules.sudden_death == "poison":
            for worm in worms:
                worm.hurt(min(rules.poison * growth, MOST_HEALTH), reason=Reason.POISON)
            self._settle(arena)
            return
        if rules.sudden_death == "last_gasp":
            for worm in worms:
                worm.hurt(worm.health - 1)
        self._enter(arena, Phase.FLOOD)
        self.clock = self.clock_full = min(rules.flood * growth, _HIGHEST_FLOOD)

    def _next_up(self, arena: Arena) -> tuple[int, int]:
        """The next team's place in the order, and its worm."""
        worms = arena.all(Worm)
        living = {worm.team for worm in worms}
        places = [place for place, team in enumerate(self.order) if team in living]
        if not places:
            return 0, 0
        place = next_after(self.order.index(self.team) if self.turn else -1, places)
        team = self.order[place]
        return place, next_after(self.last_worms[team], [worm.id for worm in worms if worm.team == team])

    def next_worm(self, arena: Arena) -> int:
        return self._next_up(arena)[1]

    def begin_turn(self, arena: Arena) -> None:
        self._close_stats(arena)
        place, self.worm = self._next_up(arena)
        if self.turn and place <= self.order.index(self.team):
            if opening := self._opening:
                opening.rounds -= 1
            else:
                self.round += 1
        if self.is_sudden_death(arena) and not self.flooded:
            arena.report(Event(EventKind.SUDDEN_DEATH, reason=Reason(arena.scheme.match.sudden_death)))
        self.team = self.order[place]
        self.last_worms[self.team] = self.worm
        self._open_stats(arena)
        self.time_has_passed = self.sivas_charged = self.flooded = False
        self.highlights = Highlights()
        self._arm(arena)
        arena.pick_wind()
        if self.turn > 1 and not self.is_opening:
            maybe_drop_crate(arena)
        arena.set_the_scene()
        for twist in self._twists_in_force:
            twist.begin_turn(arena, self)
        worm = arena.find(Worm, self.worm)
        if worm and self.round == 1 and 0 < place == len(self.order) - 1 and not self.is_opening:
            make_up_for_playing_last(worm)
        is_frozen = worm and worm.status("frozen")
        self._enter(arena, Phase.READY, _SHIVER if is_frozen else arena.scheme.match.ready_time)
        arena.report(Event(EventKind.TURN, team=self.team))
        Observer.get().execute_events(TURN_BEGAN, arena.scope)


def _is_restless(arena: Arena) -> bool:
    for actor in arena.awake_actors:  # noqa: SIM110  (a generator would cost more than the rest of a quiet tick)
        if isinstance(actor, Body) and actor.holds_up_turn:
            return True
    return False
