"""No turns: one team acts all the time, and so do the Sivas."""

from game.engine.fixed import ticks
from game.rules.actors.worm import Worm
from game.rules.command import IDLE, Command
from game.rules.modes.turn_order import Arena, Phase, TurnOrder, next_after
from game.rules.modes.undo import Position, PushHistory
from game.rules.tables.missions import Push
from game.rules.tables.units import NO_TEAM
from game.rules.weapons.trigger import TriggerState

_CHAPTER = ticks(10)  # between checkpoints, which a recording counts as turns
_GRACE = ticks(1.5)  # after a bite, before the next can land


class RealTime(TurnOrder, tag="real_time"):
    sivas_wait = uses_end_turns = False

    reloading: int = 0  # ticks
    grace: int = 0
    pushes: PushHistory | None = None  # in a puzzle of boxes

    def begin(self, arena: Arena) -> None:
        self.team = self.order[0]
        self._hand_over(arena)
        self._open_stats(arena)
        self._arm(arena)
        arena.pick_wind()
        self._enter(arena, Phase.READY)
        mission, worm = arena.scheme.mission, arena.find(Worm, self.worm)
        if mission and worm and any(isinstance(goal, Push) for goal in mission.goals):
            self.pushes = PushHistory([Position.of(arena, worm)])

    def _hand_over(self, arena: Arena) -> None:
        if squad := [worm.id for worm in arena.all(Worm) if worm.team == self.team]:
            self.worm = next_after(self.worm, squad)

    def before_tick(self, arena: Arena, command: Command) -> None:
        if is_waking := self.phase is Phase.READY and command != IDLE:  # no clock runs until the player stirs
            self._enter(arena, Phase.PLAY)
            self.trigger.needs_release = False
        if self.phase is Phase.PLAY and (worm := arena.find(Worm, self.worm)) and not worm.is_out:
            if command.undo and self.pushes:
                self.pushes.undo(arena, worm)
            self.trigger.obey(command, self.inventory, worm, is_waking=is_waking)
            if self.trigger.state is TriggerState.WAKING:  # there were no free seconds, so a tap does fire
                self.trigger.state = TriggerState.CHARGING
            if worm.id == self.worm:
                worm.obey(IDLE if self.trigger.steered else command)

    def after_tick(self, arena: Arena) -> None:
        if self.phase is Phase.OVER:
            return
        self._tend_the_wounded(arena)
        if worm := arena.find(Worm, self.worm):
            self._reload(arena, worm)
            if self.pushes:
                self.pushes.follow(arena, worm, arena.events)
        else:
            self._hand_over(arena)
        if (winner := arena.verdict(NO_TEAM)) is not None:
            self._end_match(arena, winner)
        elif self.phase is Phase.PLAY and arena.tick_count - self.stats.tick >= _CHAPTER:
            self._let_time_pass(arena)
            self._close_stats(arena)
            self._open_stats(arena)

    def _tend_the_wounded(self, arena: Arena) -> None:
        worms = arena.all(Worm)
        self.grace = self.grace + 1 if any(worm.bites for worm in worms) else 0
        for worm in worms:
            worm.bites *= self.grace < _GRACE
            if worm.wounds:
                worm.count_wounds()
            elif not worm.health and worm.is_still and not arena.is_busy:
                worm.die()

    def _reload(self, arena: Arena, worm: Worm) -> None:
        trigger, inventory, mission = self.trigger, self.inventory, arena.scheme.mission
        self.stats.weapon = trigger.used or self.stats.weapon
        self.reloading = self.reloading + 1 if trigger.shots and trigger.is_spent(inventory, worm) else 0
        if mission and self.reloading > ticks(mission.reload):
            trigger.reload()
            if not inventory.has(inventory.weapon):
                inventory.take_staple(arena.scheme)
