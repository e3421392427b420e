"""The heavy crate of the puzzles. It is part of the land while it stands, so all can climb on it."""

from functools import cached_property

from game.engine import Observer
from game.engine.fixed import SUBPIXELS, sign, ticks
from game.rules.actors.worm import Sentry, Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.tables.units import Build
from game.rules.world import LAND_CHANGED
from game.terrain import Edit

CELL = 32
MOST_BOXES = 32  # on a map: each pixel that one moves lays them all afresh
# A pixel narrower than a cell, to drop into a gap of one.
BOX = Build(half_width=CELL // 2 - 1, height=CELL, grip=CELL)
_LEAN = ticks(0.35)  # before it gives, so that walking up to a box does not ruin a puzzle
_FASTEST_FALL = 8  # pixels a tick


class Box(Sentry, kw_only=True, tag="box"):
    leaning: int = 0  # ticks for which a worm has pushed
    leant_at: int = 0
    is_home: bool = False  # on a pad
    sliding: int = 0  # pixels still to go, to the right if positive

    @property
    def build(self) -> Build:
        return BOX

    @cached_property
    def notice(self) -> int:
        """Only a worm that has walked right up against it."""
        worm = self.level.scheme.worm.build
        return BOX.half_width + worm.half_width + worm.probe + 2

    @property
    def is_still(self) -> bool:
        return self.grounded and not self.sliding

    @property
    def is_buried(self) -> bool:
        return False

    def connect(self) -> None:
        super().connect()
        self.level.land.set_block(self.id, self.bounds())

    def settle(self) -> None:
        """Join the land where it now is, and fall if nothing holds it."""
        self.level.land.set_block(self.id, self.bounds())
        self.grounded = bool(self.sliding)
        self.wake()

    def on_worm_near(self, worm: Worm) -> None:
        gap, now = self.x - worm.x, self.level.tick_count
        is_beside = abs(worm.y - self.y) < CELL // 2 and sign(gap) == worm.facing
        if not (is_beside and self.is_still and worm.grounded and worm.pose == "walk"):
            return
        self.leaning, self.leant_at = self.leaning + 1 if now - self.leant_at <= 1 else 0, now
        if self.leaning >= _LEAN and self.level.may_move(self.bounds(), worm.facing * CELL, 0):
            self.sliding, self.leaning = worm.facing * CELL, 0
            self.tell(EventKind.PUSH)
            self.wake()

    def tick(self) -> None:
        if way := sign(self.sliding):
            self.sliding -= way * self._shift(way, 0)  # it waits for whoever has got in its way
            self.grounded = bool(self.sliding)
        elif not self.grounded:
            self._fall()
        if self.is_sunk:
            self.level.land.set_block(self.id, None)
            self._tell_neighbours()
        self.come_to_rest()

    def _fall(self) -> None:
        self.vy += self.level.scheme.physics.gravity
        if all(self._shift(0, 1) for _ in range(min(1 + self.vy // SUBPIXELS, _FASTEST_FALL))):
            return
        if self.vy > SUBPIXELS:
            self.tell(EventKind.LAND)
        # On someone's head it stays awake, to fall when they leave.
        left, _, right, bottom = self.bounds()
        self.vy, self.grounded = 0, self.level.land.count_row(bottom + 1, left, right) > 0

    @property
    def holds_up_turn(self) -> bool:
        return bool(self.vy)

    def _shift(self, dx: int, dy: int) -> bool:
        if may := self.level.may_move(self.bounds(), dx, dy):
            self.x, self.y = self.x + dx, self.y + dy
            self.level.land.set_block(self.id, self.bounds())
            self._tell_neighbours()
        return may

    def _tell_neighbours(self) -> None:
        """Whatever stood on it may now have to fall."""
        Observer.get().execute_param_events(LAND_CHANGED, Edit(*self.position, CELL), self.level.scope)

    def thing(self) -> Thing:
        return Thing(self.id, "object", "box", "done" if self.is_home else "idle", 0, self.x, self.y)
