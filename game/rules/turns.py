"""The turn-based mode: who may act, what happens between turns, and who wins."""

from enum import StrEnum
from typing import Any, Protocol

from msgspec import Struct, field

from game.engine import Actor, Observer
from game.engine.fixed import ticks
from game.rules.armoury import Armoury
from game.rules.body import Body
from game.rules.command import IDLE, Command
from game.rules.frame import NO_TEAM, Event
from game.rules.siva import Siva, State
from game.rules.supplies import maybe_drop_crate
from game.rules.world import SIVAS_CHARGE, TURN_BEGAN, WATER_ROSE, World
from game.rules.worm import Worm


class Phase(StrEnum):
    READY = "ready"  # the free seconds
    PLAY = "play"
    RETREAT = "retreat"
    SETTLE = "settle"
    COUNT = "count"
    FAREWELL = "farewell"
    CHARGE = "charge"
    FLOOD = "flood"
    OVER = "over"


class Tally(Struct):
    """What one turn came to."""

    team: int = NO_TEAM
    tick: int = 0  # at which it began
    weapon: str = "skip"
    enemy_damage: int = 0
    own_damage: int = 0
    siva_damage: int = 0  # the part of both that Sivas did


class Arena(World, Protocol):
    """What a mode may ask of the match, beyond what an actor may."""

    history: list[Tally]

    @property
    def awake_actors(self) -> list[Actor[Any]]: ...


class Turns(Struct, tag="turns"):
    armouries: list[Armoury]
    last_worms: list[int]  # for each team, the id of the worm that moved last
    sides: list[int]  # for each team; allies share a number
    order: list[int]  # the teams, as they take turns
    phase: Phase = Phase.SETTLE
    since: int = 0
    clock: int = 0
    clock_full: int = 0
    turn: int = 0
    round: int = 1
    team: int = NO_TEAM
    worm: int = 0
    winner: int | None = None  # the first team of the side that won
    sivas_charged: bool = False
    flooded: bool = False
    tally: Tally = field(default_factory=Tally)

    @property
    def armoury(self) -> Armoury:
        return self.armouries[self.team]

    def is_sudden_death(self, arena: Arena) -> bool:
        return self.round > arena.scheme.match.sudden_death_round

    def is_checkpoint(self, arena: Arena) -> bool:
        """Whether a turn has just begun, and nobody has yet acted in it."""
        return self.phase is Phase.READY and self.since == arena.tick_count

    def before_tick(self, arena: Arena, command: Command) -> None:
        """Pass the command to the one worm that may act, if any may."""
        phase = self.phase
        if phase is Phase.READY and command != IDLE:
            self._enter(arena, phase := Phase.PLAY, arena.scheme.match.turn_time)
            self.armoury.released = True
        if (phase is not Phase.PLAY and phase is not Phase.RETREAT) or not (
            worm := arena.find(Worm, self.worm)
        ):
            return
        armoury = self.armouries[self.team]
        if phase is Phase.PLAY:
            armoury.obey(command, worm)
            if not armoury.charge:
                armoury.least_charge = 1
        else:
            armoury.work_gear(command, worm)
        if worm.id == self.worm:  # it may just have handed over to another
            worm.obey(IDLE if phase is Phase.PLAY and armoury.roots_worm and not worm.gear else command)

    def switch_worm(self, arena: Arena) -> None:
        squad = [worm for worm in arena.all(Worm) if worm.team == self.team and not worm.wounds]
        for worm in squad:
            worm.stand()
        if squad:
            self.worm = self.last_worms[self.team] = _next_after(self.worm, [worm.id for worm in squad])

    def after_tick(self, arena: Arena) -> None:
        self.clock -= 1
        match self.phase:
            case Phase.PLAY | Phase.RETREAT:
                self._watch_the_clock(arena)
            case Phase.SETTLE:
                if _is_restless(arena):
                    self.clock = self.clock_full
                elif self.clock <= 0:
                    self._move_on(arena)
            case Phase.READY if self.clock <= 0:
                self._enter(arena, Phase.PLAY, arena.scheme.match.turn_time)
            case Phase.COUNT:
                self._count(arena)
            case Phase.FAREWELL if self.clock <= 0:
                for worm in arena.all(Worm):
                    if not worm.health:
                        worm.die()
                self._settle(arena)
            case Phase.CHARGE if not any(s.state in (State.CHARGE, State.ATTACK) for s in arena.all(Siva)):
                self._settle(arena)
            case Phase.FLOOD:
                arena.water -= 1
                if self.clock <= 0:
                    Observer.get().execute_events(WATER_ROSE, arena.scope)
                    self._settle(arena)

    def _enter(self, arena: Arena, phase: Phase, seconds: float = 0) -> None:
        self.phase, self.since = phase, arena.tick_count
        self.clock = self.clock_full = ticks(seconds)

    def _settle(self, arena: Arena) -> None:
        self._enter(arena, Phase.SETTLE, arena.scheme.match.settle_time)

    def _watch_the_clock(self, arena: Arena) -> None:
        worm, armoury = arena.find(Worm, self.worm), self.armoury
        if worm and not worm.wounds and self.clock <= 0 and self.phase is Phase.PLAY:
            armoury.let_go(worm)  # a shot that is being charged as time runs out still goes
        if armoury.used:
            self.tally.weapon = armoury.used
        if worm and not worm.wounds and self.phase is Phase.PLAY and armoury.shots and armoury.is_spent(worm):
            retreat = arena.scheme.weapons[armoury.weapon].retreat
            self._enter(arena, Phase.RETREAT, arena.scheme.match.retreat_time if retreat is None else retreat)
        elif not worm or worm.wounds or (self.clock <= 0 and not armoury.burst):
            armoury.charge = armoury.burst = 0
            if worm:
                worm.stand()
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
        elif beaten := [worm for worm in worms if not worm.health]:
            for worm in beaten:
                worm.show("dying")
            self._enter(arena, Phase.FAREWELL, arena.scheme.match.farewell_time)
        elif not self.sivas_charged and any(siva.state is State.ANGRY for siva in arena.all(Siva)):
            self.sivas_charged = True
            self._enter(arena, Phase.CHARGE, arena.scheme.sivas.charge_time)
            Observer.get().execute_events(SIVAS_CHARGE, arena.scope)
        elif len({self.sides[worm.team] for worm in worms}) < 2:
            self._end_match(arena, worms)
        elif self.is_sudden_death(arena) and not self.flooded:
            self.flooded = True
            self._hasten_the_end(arena, worms)
        else:
            self.begin_turn(arena)

    def _hasten_the_end(self, arena: Arena, worms: list[Worm]) -> None:
        """Every kind of sudden death ends the match, even if nobody ever fires."""
        rules = arena.scheme.match
        if rules.sudden_death == "poison":
            for worm in worms:
                worm.hurt(rules.poison)
            self._settle(arena)
            return
        if rules.sudden_death == "last_gasp":
            for worm in worms:
                worm.hurt(worm.health - 1)
        self._enter(arena, Phase.FLOOD)
        self.clock = self.clock_full = rules.flood

    def _close_tally(self, arena: Arena) -> None:
        if self.turn:
            arena.history.append(self.tally)

    def _end_match(self, arena: Arena, survivors: list[Worm]) -> None:
        self._close_tally(arena)
        self.winner = self.sides.index(self.sides[survivors[0].team]) if survivors else None
        for worm in survivors:
            worm.show("cheer")
        self._enter(arena, Phase.OVER)
        Observer.get().execute_events(TURN_BEGAN, arena.scope)  # so that the Sivas calm down and get up
        arena.report(Event("over", team=NO_TEAM if self.winner is None else self.winner))

    def begin_turn(self, arena: Arena) -> None:
        self._close_tally(arena)
        worms = arena.all(Worm)
        places = sorted({self.order.index(worm.team) for worm in worms})
        place = self.order.index(self.team) if self.turn else -1
        if places[-1] <= place:
            self.round += 1
        if self.is_sudden_death(arena) and not self.flooded:
            arena.report(Event("sudden_death", look=arena.scheme.match.sudden_death))
        self.team = self.order[_next_after(place, places)]
        squad = [worm.id for worm in worms if worm.team == self.team]
        self.worm = self.last_worms[self.team] = _next_after(self.last_worms[self.team], squad)
        self.turn += 1
        self.tally = Tally(self.team, arena.tick_count)
        self.sivas_charged = self.flooded = False
        self.armoury.open(arena.scheme, self.round)
        arena.wind = arena.random.between(-50, 50) + arena.random.between(-50, 50)
        if self.turn > 1:
            maybe_drop_crate(arena)
        self._enter(arena, Phase.READY, arena.scheme.match.ready_time)
        arena.report(Event("turn", team=self.team))
        Observer.get().execute_events(TURN_BEGAN, arena.scope)

    def count_damage(self, victim: int, amount: int, by_siva: bool) -> None:
        if self.flooded:
            return  # nobody earned what sudden death did
        if self.sides[victim] == self.sides[self.team]:
            self.tally.own_damage += amount
        else:
            self.tally.enemy_damage += amount
        if by_siva:
            self.tally.siva_damage += amount


def _is_restless(arena: Arena) -> bool:
    return any(isinstance(actor, Body) and actor.holds_up_turn for actor in arena.awake_actors)


def _next_after(last: int, candidates: list[int]) -> int:
    return next((candidate for candidate in candidates if candidate > last), candidates[0])
