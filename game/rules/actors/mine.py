"""A mine: it arms itself, and goes off soon after a worm comes near."""

from functools import cached_property

from game.engine.fixed import scale, ticks
from game.rules.actors.worm import Sentry, Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.tables.units import Build
from game.rules.world import BLAST, Bomb


class Mine(Sentry, kw_only=True, tag="mine"):
    is_metal = True

    arming: int = 0  # ticks before it notices worms
    fuse: int = 0  # ticks before it goes off, once it has been set off

    @cached_property
    def build(self) -> Build:
        return self.level.scheme.mine.build

    @cached_property
    def notice(self) -> int:
        return self.level.scheme.mine.trigger

    @property
    def holds_up_turn(self) -> bool:
        """Even while it arms, so that no chain can begin in the next player's turn."""
        return bool(self.arming or self.fuse) or not self.is_still

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(BLAST, self.on_blast)

    def on_worm_near(self, worm: Worm) -> None:
        if not (self.arming or self.fuse) and worm.is_near(self.x, self.y, self.notice):
            self.fuse = ticks(self.level.scheme.mine.fuse)
            self.tell(EventKind.BEEP)
            self.wake()

    def on_blast(self, bomb: Bomb) -> None:
        """It is thrown, and one in the heart of a blast goes off where it comes down."""
        if strength := self.strength_of(bomb):
            self.throw(bomb.position, scale(bomb.blast.push, strength), bomb.facing)
            if strength > 40 and not self.fuse:
                self.fuse = ticks(self.level.scheme.mine.fuse)

    def tick(self) -> None:
        self.move()
        self.arming = max(self.arming - 1, 0)
        if not (self.arming or self.fuse):
            self.look_round()
        if self.fuse == 1 and not self.is_sunk:
            if not self.level.is_busy:
                self.level.destroy(self)
                self.level.set_off(self, self.level.scheme.mine.effects)
            return
        self.fuse = max(self.fuse - 1, 0)
        self.come_to_rest(may_sleep=not (self.arming or self.fuse))

    def thing(self) -> Thing:
        return Thing(self.id, "object", "mine", "lit" if self.fuse else "idle", 0, *self.position)
