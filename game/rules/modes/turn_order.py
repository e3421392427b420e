"""Who may act, and when: a worm, a clock and a phase. Who has won is a Victory's business."""

from enum import StrEnum
from typing import Any, ClassVar, Protocol

from msgspec import Struct, field

from game.engine import Actor, Observer
from game.engine.fixed import ticks
from game.rules.actors.worm import Worm
from game.rules.command import Command
from game.rules.events import Event, EventKind
from game.rules.scheme import Scheme
from game.rules.tables.units import NO_TEAM, Number
from game.rules.teams import Handicap
from game.rules.weapons.inventory import Inventory
from game.rules.weapons.trigger import Trigger
from game.rules.world import TURN_BEGAN, TURN_ENDING, Boosts, TurnEnd, World


class Phase(StrEnum):
    READY = "ready"  # the free seconds
    PLAY = "play"
    RETREAT = "retreat"
    SETTLE = "settle"
    COUNT = "count"
    FAREWELL = "farewell"
    CHARGE = "charge"
    FLOOD = "flood"
    BEAT = "beat"  # after a highlight
    OVER = "over"


class TurnStats(Struct):
    """What one turn came to."""

    team: int = NO_TEAM
    tick: int = 0  # at which it began
    weapon: str = "skip"
    enemy_damage: int = 0
    own_damage: int = 0
    siva_damage: int = 0  # the part of both that Sivas did
    healths: tuple[Number, ...] = ()  # of each team, at its end
    own_siva_damage: int = 0  # the part of `own_damage` that Sivas did
    lingering: dict[
        int, tuple[Number, Number]
    ] = {}  # by other teams' poison and the like: to enemies, to friends

    scores: tuple[Number, ...] = ()  # at its end, in a mode that has them

    def damage_by(self, team: int) -> tuple[int, int]:
        """To its enemies, and to its own side."""
        return (self.enemy_damage, self.own_damage) if team == self.team else self.lingering.get(team, (0, 0))


class Arena(World, Protocol):
    """What a TurnOrder may ask of the match, beyond what an actor may."""

    history: list[TurnStats]
    events: list[Event]  # of this tick

    @property
    def awake_actors(self) -> list[Actor[Any]]: ...

    @property
    def is_called_off(self) -> bool:
        """Whether the match has been won or lost, so that nobody need act any more."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    def intervene(self, next_team: int, next_worm: int) -> bool:
        """Let the Victory act between two turns. Returns whether all has to settle again."""

    def verdict(self, next_team: int) -> int | None:
        """The first team of the side that has won, NO_TEAM if nobody can, or None while play goes on."""

    def ending(self, winner: int) -> EventKind: ...
    def pick_wind(self) -> None: ...
    def set_the_scene(self) -> None:
        """Let the Victory prepare the turn that is beginning."""


class TurnOrder(Struct, forbid_unknown_fields=True):
    """It decides who may act, and when to checkpoint. A scheme's `match.turn_order` is the tag of one."""

    sivas_wait: ClassVar[bool]  # for the end of a turn before they charge, and while a shot is aimed
    uses_end_turns: ClassVar[bool]  # so that there is a turn to pass, or to waste

    inventories: list[Inventory]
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
    trigger: Trigger = field(default_factory=Trigger)
    stats: TurnStats = field(default_factory=TurnStats)
    clocks: dict[int, Handicap] = {}  # of the teams with that handicap
    guided: list[int] = []  # likewise

    @property
    def inventory(self) -> Inventory:
        return self.inventories[self.team]

    @property
    def is_nobodys_doing(self) -> bool:
        """Whether what happens now is to the credit of no team."""
        return False

    @property
    def is_opening(self) -> bool:
        """Whether the teams are still placing their worms or picking their weapons."""
        return False

    @property
    def task(self) -> str:
        """The tag of a Twist that asks something of the player now."""
        return ""

    def rounds_done(self, next_team: int) -> int:
        """Between two turns."""
        is_over = self.order.index(next_team) <= self.order.index(self.team) and not self.is_opening
        return self.round - 1 + is_over

    def fits(self, scheme: Scheme) -> bool:
        """Whether it can belong to this match. A checkpoint may come from a stranger."""
        return True

    def is_friend(self, team: int) -> bool:
        """Of the team in play."""
        return self.sides[team] == self.sides[self.team]

    def begin(self, arena: Arena) -> None:
        raise NotImplementedError

    def before_tick(self, arena: Arena, command: Command) -> None:
        """Pass the command to the one worm that may act, if any may."""
        raise NotImplementedError

    def after_tick(self, arena: Arena) -> None:
        raise NotImplementedError

    def is_checkpoint(self, arena: Arena) -> bool:
        """Whether a turn has just begun, and nobody has yet acted in it."""
        return self.stats.tick == arena.tick_count and self.phase is not Phase.OVER

    def is_sudden_death(self, arena: Arena) -> bool:
        return False

    def next_worm(self, arena: Arena) -> int:
        """The id of the worm that will move after this one, if that is known."""
        return 0

    def switch_worm(self, arena: Arena) -> None:
        squad = [
            worm for worm in arena.all(Worm) if worm.team == self.team and not (worm.wounds or worm.is_out)
        ]
        for worm in squad:
            worm.stand()
        if squad:
            self.worm = self.last_worms[self.team] = next_after(self.worm, [worm.id for worm in squad])

    def count_damage(self, victim: int, amount: int, culprit: int, by_siva: bool) -> None:
        if self.is_nobodys_doing:
            return
        if culprit != self.team and 0 <= culprit < len(self.sides):
            (enemy, own), is_own = self.stats.damage_by(culprit), self.sides[culprit] == self.sides[victim]
            self.stats.lingering[culprit] = enemy + amount * (not is_own), own + amount * is_own
            return
        if self.is_friend(victim):
            self.stats.own_damage += amount
            self.stats.own_siva_damage += amount * by_siva
        else:
            self.stats.enemy_damage += amount
        if by_siva:
            self.stats.siva_damage += amount

    def _enter(self, arena: Arena, phase: Phase, seconds: float = 0) -> None:
        self.phase, self.since = phase, arena.tick_count
        self.clock = self.clock_full = ticks(seconds)

    def _let_time_pass(self, arena: Arena) -> None:
        arena.boost(Boosts())
        Observer.get().execute_param_events(TURN_ENDING, TurnEnd(self.team, self.worm), arena.scope)

    def _close_stats(self, arena: Arena) -> None:
        if self.turn:
            healths = [0] * len(self.sides)
            for worm in arena.all(Worm):
                healths[worm.team] += worm.health_left
            self.stats.healths, self.stats.scores = tuple(healths), arena.scores
            arena.history.append(self.stats)

    def _open_stats(self, arena: Arena) -> None:
        self.turn += 1
        self.stats = TurnStats(self.team, arena.tick_count)

    def _arm(self, arena: Arena) -> None:
        self.trigger = Trigger(self.round)
        self.inventory.begin_turn(arena.scheme)

    def _end_match(self, arena: Arena, winner: int) -> None:
        self._close_stats(arena)
        self.winner = None if winner == NO_TEAM else winner
        for worm in arena.all(Worm):
            worm.stand()
            if self.sides[worm.team] == winner:
                worm.show("cheer")
        self._enter(arena, Phase.OVER)
        Observer.get().execute_events(TURN_BEGAN, arena.scope)  # so that the Sivas calm down and get up
        arena.report(Event(arena.ending(winner), team=winner))


def next_after(last: int, candidates: list[int]) -> int:
    return next((candidate for candidate in candidates if candidate > last), candidates[0])
