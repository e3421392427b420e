"""The turn-based mode: who may act, what happens between turns, and who wins."""

from enum import StrEnum
from typing import Any, Protocol

from msgspec import Struct, field

from game.engine import Actor, Observer
from game.engine.fixed import ticks
from game.rules.armoury import Armoury, power_after
from game.rules.body import Body
from game.rules.command import IDLE, Command
from game.rules.frame import NO_TEAM, Event, Hud
from game.rules.siva import Siva, State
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
    phase: Phase = Phase.SETTLE
    since: int = 0
    clock: int = 0
    clock_full: int = 0
    turn: int = 0
    round: int = 1
    team: int = NO_TEAM
    worm: int = 0
    winner: int | None = None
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
        if self.phase is Phase.READY and command != IDLE:
            self._enter(arena, Phase.PLAY, arena.scheme.match.turn_time)
            self.armoury.released = True
        if self.phase is Phase.READY or not (worm := self._worm_in_control(arena)):
            return
        armoury = self.armoury
        if self.phase is Phase.PLAY:
            armoury.obey(command, worm)
            if not armoury.charge:
                armoury.least_charge = 1
        worm.obey(IDLE if armoury.charge else command)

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

    def _worm_in_control(self, arena: Arena) -> Worm | None:
        return arena.find(Worm, self.worm) if self.phase in (Phase.PLAY, Phase.RETREAT) else None

    def _watch_the_clock(self, arena: Arena) -> None:
        worm, armoury = arena.find(Worm, self.worm), self.armoury
        if worm and not worm.wounds and self.clock <= 0 and self.phase is Phase.PLAY:
            armoury.let_go(worm)  # a shot that is being charged as time runs out still goes
        if armoury.shots:
            self.tally.weapon = armoury.weapon
        if worm and not worm.wounds and self.phase is Phase.PLAY and armoury.is_spent(arena.scheme):
            retreat = arena.scheme.weapons[armoury.weapon].retreat
            self._enter(arena, Phase.RETREAT, arena.scheme.match.retreat_time if retreat is None else retreat)
        elif not worm or worm.wounds or self.clock <= 0:
            armoury.charge = 0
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
        teams = sorted({worm.team for worm in worms})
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
        elif len(teams) < 2:
            self._end_match(arena, worms)
        elif self.is_sudden_death(arena) and not self.flooded:
            self.flooded = True
            self._enter(arena, Phase.FLOOD)
            self.clock = self.clock_full = arena.scheme.match.flood
        else:
            self.begin_turn(arena)

    def _close_tally(self, arena: Arena) -> None:
        if self.turn:
            arena.history.append(self.tally)

    def _end_match(self, arena: Arena, survivors: list[Worm]) -> None:
        self._close_tally(arena)
        self.winner = survivors[0].team if survivors else None
        for worm in survivors:
            worm.show("cheer")
        self._enter(arena, Phase.OVER)
        arena.report(Event("over", team=NO_TEAM if self.winner is None else self.winner))

    def begin_turn(self, arena: Arena) -> None:
        self._close_tally(arena)
        worms = arena.all(Worm)
        teams = sorted({worm.team for worm in worms})
        if teams[-1] <= self.team:
            self.round += 1
            if self.round == arena.scheme.match.sudden_death_round + 1:
                arena.report(Event("sudden_death"))
        self.team = _next_after(self.team, teams)
        squad = [worm.id for worm in worms if worm.team == self.team]
        self.worm = self.last_worms[self.team] = _next_after(self.last_worms[self.team], squad)
        self.turn += 1
        self.tally = Tally(self.team, arena.tick_count)
        self.sivas_charged = self.flooded = False
        self.armoury.open(arena.scheme)
        arena.wind = arena.random.between(-50, 50) + arena.random.between(-50, 50)
        self._enter(arena, Phase.READY, arena.scheme.match.ready_time)
        arena.report(Event("turn", team=self.team))
        Observer.get().execute_events(TURN_BEGAN, arena.scope)

    def count_damage(self, victim: int, amount: int, culprit: int | None, by_siva: bool) -> None:
        if self.flooded:
            return  # nobody earned what the rising water did
        if victim == (self.team if culprit is None else culprit):
            self.tally.own_damage += amount
        else:
            self.tally.enemy_damage += amount
        if by_siva:
            self.tally.siva_damage += amount

    def hud(self, arena: Arena) -> Hud:
        armoury, worm = self.armoury, arena.find(Worm, self.worm)
        weapon = arena.scheme.weapons[armoury.weapon]
        winner = NO_TEAM if self.winner is None else self.winner
        counting_down = self.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT)
        return Hud(
            phase=self.phase.value,
            since=self.since,
            turn=self.turn,
            round=self.round,
            team=winner if self.phase is Phase.OVER else self.team,
            worm=self.worm,
            clock=self.clock if counting_down else 0,
            clock_full=self.clock_full if counting_down else 0,
            wind=arena.wind,
            water=arena.water,
            sudden_death=self.is_sudden_death(arena),
            weapon=armoury.weapon,
            ammo=armoury.ammo.get(armoury.weapon, -1),
            shots=armoury.shots,
            fuse=armoury.fuse if weapon.travel.fuse == "chosen" else 0,
            pointed=weapon.aim in ("charge", "point"),
            aim=worm.aim if worm else 0,
            power=power_after(armoury.charge, arena.scheme) // 10 if weapon.aim == "charge" else 0,
            last_power=worm.last_power // 10 if worm else 0,
        )


def _is_restless(arena: Arena) -> bool:
    return any(isinstance(actor, Body) and actor.holds_up_turn for actor in arena.awake_actors)


def _next_after(last: int, candidates: list[int]) -> int:
    return next((candidate for candidate in candidates if candidate > last), candidates[0])
