"""A barrel of oil, which bursts into flames."""

from functools import cached_property

from game.engine import Collider
from game.engine.fixed import scale
from game.rules.actors.body import Creature, standing_box
from game.rules.frame import Thing
from game.rules.tables.units import Build
from game.rules.world import BLAST, Bomb


class Barrel(Creature, kw_only=True, tag="barrel"):
    @cached_property
    def build(self) -> Build:
        return self.level.scheme.barrel.build

    @cached_property
    def hitbox(self) -> Collider:
        return standing_box("barrel", self.level.scheme.barrel.size)

    @property
    def holds_up_turn(self) -> bool:
        return self.health <= 0 or not self.is_still

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(BLAST, self.on_blast)

    def begin_play(self) -> None:
        self.health = self.level.scheme.barrel.health

    def on_blast(self, bomb: Bomb) -> None:
        if strength := self.strength_of(bomb):
            self.strike(scale(bomb.blast.damage, strength) + 1, 0, 0, 1)

    def strike(self, damage: int, push: int, elevation: int, facing: int) -> None:
        """It bursts on a later tick, so that a chain never recurses, and is seen to run."""
        if self.health > 0 >= self.health - damage:
            self.show("lit")
        self.health -= damage
        self.wake()

    def tick(self) -> None:
        self.move()
        # A few ticks apart, by id, so that a heap of barrels does not all burst in one frame.
        is_due = self.health <= 0 and self.level.tick_count - self.since > 3 + self.id % 8
        if is_due and not (self.is_sunk or self.level.is_busy):
            self.level.destroy(self)
            self.level.set_off(self, self.level.scheme.barrel.effects)
        else:
            self.come_to_rest(may_sleep=self.health > 0)

    def thing(self) -> Thing:
        return Thing(self.id, "object", "barrel", self.pose, self.since, self.x, self.y)
