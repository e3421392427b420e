"""What an angry Siva of a spitting breed sends at its worm."""

from game.engine import Collider
from game.engine.fixed import TICK_RATE, Point, elevation_of, length, scale, velocity
from game.rules.actors.body import Body
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.tables.units import Build
from game.rules.tables.world import Spit

_POINT, _ROOMY = Build(), Build(half_width=2, height=5)


class Spittle(Body, kw_only=True, tag="missile"):
    """It flies straight, past other worms, and splashes its own or the first land in its way."""

    damage: int = 0
    push: int = 0
    ticks_left: int = 0
    target: int = 0

    @classmethod
    def spat_by(cls, siva: Body, worm: Worm, spit: Spit) -> "Spittle":
        x, y = siva.position
        dx, dy = worm.position.x - x, worm.position.y - y
        missile = cls(x=x, y=y, facing=siva.facing, damage=spit.damage, push=spit.push, target=worm.id)
        missile.team, distance = siva.author, max(length(dx, dy), 1)
        missile.vx, missile.vy = (scale(velocity(spit.speed), d, distance) for d in (dx, dy))
        missile.ticks_left = 1 + (spit.range * 3 // 2) * TICK_RATE // spit.speed
        return missile

    @staticmethod
    def has_line(siva: Body, worm: Worm) -> bool:
        """Whether the air is clear between them, with room to spare for a missile's rounding."""
        start, end = (Point(x, y + _ROOMY.height // 2) for x, y in (siva.position, worm.position))
        return movement.trace(siva.level.land, _ROOMY, start, end) == end

    @property
    def build(self) -> Build:
        return _POINT

    @property
    def prey(self) -> int:
        return self.target

    def connect(self) -> None:
        self.level.collisions.add(Collider("missile", (-4, -4), (9, 9)), self)

    def tick(self) -> None:
        self.ticks_left -= 1
        if movement.fly(self, _POINT, self.level.land) or self.ticks_left <= 0 or self.is_sunk:
            self._splat()

    def on_enter(self, mine: Collider, other: Collider) -> None:
        if isinstance(other.owner, Worm) and self.target in (other.owner.id, 0):
            other.owner.culprit = self.team
            other.owner.suffer(Spit(self.damage, self.push, range=0, speed=0), self.facing)
            other.owner.tell(EventKind.DOUSED)
            self._splat()

    def _splat(self) -> None:
        self.tell(EventKind.SPLAT)
        self.level.destroy(self)

    def thing(self) -> Thing:
        angle = scale(elevation_of(self.vx, self.vy), 1, 10)
        return Thing(self.id, "shot", "spit", "smoke", 0, self.x, self.y, self.facing, angle)
