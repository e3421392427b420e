"""Burning oil, which flows downhill and eats the land."""

from functools import cached_property

from game.engine.fixed import scale, sign, ticks, velocity
from game.rules.actors.body import Body, Creature
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.physics.movement import Stride
from game.rules.tables.units import Build
from game.terrain import Edit

_BOTTOMLESS = 1 << 20
_FLOW_INTERVAL = 3  # ticks between a flame's steps on the ground, each too short to see in its flicker


class Flame(Body, kw_only=True, tag="flame"):
    """It lives a few seconds and never sleeps, so it has no need to listen for anything."""

    ticks_left: int = 0
    way: int = 0  # in which it last ran
    has_pooled: bool = False  # it eats land only once it has stopped running, or it would dig itself in

    @cached_property
    def build(self) -> Build:
        return self.level.scheme.fire.build

    @property
    def holds_up_turn(self) -> bool:
        return True

    def connect(self) -> None:
        pass

    @cached_property
    def _burn_interval(self) -> int:
        return ticks(self.level.scheme.fire.burn_interval)

    @property
    def lightness(self) -> tuple[int, int]:
        return self.level.scheme.fire.wind, 100

    def tick(self) -> None:
        left = self.ticks_left = self.ticks_left - 1
        if self.vx or not self.grounded:
            self.move(wind=self.pull[0])
            self.tumbling &= not self.bounces  # it splashes once, and from then on it runs
        elif not left % _FLOW_INTERVAL:
            self.grounded = movement.is_supported(self.level.land, self.build, self.x, self.y)
            if self.grounded and not self.has_pooled:
                self._flow()
        if left <= 0 or self.is_sunk:
            self.level.destroy(self)
        elif not left % self._burn_interval:
            self._burn()

    def _flow(self) -> None:
        """Downhill or, on the level, with a strong wind, until it is stopped or would have to turn back."""
        land, rules, x, y = self.level.land, self.level.scheme.fire, self.x, self.y
        left = land.pixel_height(x - 4, y - 4, 60) or _BOTTOMLESS
        right = land.pixel_height(x + 4, y - 4, 60) or _BOTTOMLESS
        way = sign(right - left if abs(right - left) > 1 else scale(self.level.wind, rules.wind, 3000))
        speed = velocity(rules.flow_speed) * _FLOW_INTERVAL
        is_stopped = not speed or way in (0, -self.way)
        self.has_pooled = is_stopped or movement.walk(self, self.build, land, way, speed) is Stride.BLOCKED
        self.way = way

    def _burn(self) -> None:
        world, rules = self.level, self.level.scheme.fire
        for creature in world.all(Creature):
            # One that is already hopping is spared, or a puddle of flames would kill at a touch.
            if creature.is_near(self.x, self.y - 6, rules.reach) and creature.vy >= 0:
                creature.strike(rules.damage, rules.push, 750, sign(creature.x - self.x) or self.facing)
        if self.grounded and rules.bite and self.has_pooled and not world.is_busy:
            world.edit_land(Edit(self.x, self.y - 1, rules.bite))

    def thing(self) -> Thing:
        return Thing(
            self.id, "object", "flame", "dying" if self.ticks_left < 20 else "idle", 0, self.x, self.y
        )
