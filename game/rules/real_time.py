"""The mode with no turns: one team acts all the time, and so do the Sivas."""

from game.engine.fixed import ticks
from game.rules.command import IDLE, Command
from game.rules.frame import NO_TEAM
from game.rules.mode import Arena, Mode, Phase, next_after
from game.rules.worm import Worm

_CHAPTER = ticks(10)  # between checkpoints, which a recording counts as turns
_GRACE = ticks(1.5)  # after a bite, before the next can land


class RealTime(Mode, tag="real_time"):
    reloading: int = 0  # ticks
    grace: int = 0

    def begin(self, arena: Arena) -> None:
        self.team = self.order[0]
        self._hand_over(arena)
        self._open_tally(arena)
        self.armoury.open(arena.scheme, self.round)
        arena.pick_wind()
        self._enter(arena, Phase.READY)

    def _hand_over(self, arena: Arena) -> None:
        if squad := [worm.id for worm in arena.all(Worm) if worm.team == self.team]:
            self.worm = next_after(self.worm, squad)

    def before_tick(self, arena: Arena, command: Command) -> None:
        if self.phase is Phase.READY and command != IDLE:  # no clock runs until the player stirs
            self._enter(arena, Phase.PLAY)
            self.armoury.released = True
        if self.phase is Phase.PLAY and (worm := arena.find(Worm, self.worm)):
            self.armoury.obey(command, worm)
            self.armoury.least_charge = 1
            if worm.id == self.worm:
                worm.obey(IDLE if self.armoury.remote else command)

    def after_tick(self, arena: Arena) -> None:
        if self.phase is Phase.OVER:
            return
        self._tend_the_wounded(arena)
        if worm := arena.find(Worm, self.worm):
            self._reload(arena, worm)
        else:
            self._hand_over(arena)
        if (winner := arena.verdict(NO_TEAM)) is not None:
            self._end_match(arena, winner)
        elif self.phase is Phase.PLAY and arena.tick_count - self.tally.tick >= _CHAPTER:
            self._close_tally(arena)
            self._open_tally(arena)

    def _tend_the_wounded(self, arena: Arena) -> None:
        worms = arena.all(Worm)
        self.grace = self.grace + 1 if any(worm.bitten for worm in worms) else 0
        for worm in worms:
            worm.bitten &= self.grace < _GRACE
            if worm.wounds:
                worm.count_wounds()
            elif not worm.health and worm.is_still and not arena.is_busy:
                worm.die()

    def _reload(self, arena: Arena, worm: Worm) -> None:
        armoury, quest = self.armoury, arena.scheme.quest
        self.tally.weapon = armoury.used or self.tally.weapon
        self.reloading = self.reloading + 1 if armoury.shots and armoury.is_spent(worm) else 0
        if quest and self.reloading > ticks(quest.reload):
            armoury.reload(arena.scheme)
