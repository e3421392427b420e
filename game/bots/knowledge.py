"""What a bot knows: the match as it stands, less all that a player could not see."""

from game.bots.skill import Skill
from game.bots.tempers import favourites
from game.bots.thinking import POINT, Thought
from game.bots.what_if import ScratchLand, WhatIf, hide_secrets
from game.engine import Random
from game.engine.fixed import Point, scale
from game.rules import Match
from game.rules.actors.barrel import Barrel
from game.rules.actors.crate import Crate
from game.rules.actors.mine import Mine
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.tables.effect import ImpactKind
from game.rules.tables.weapons import Weapon
from game.terrain import Land

_KILL = _BEING_THERE = 30 * POINT
_FRIENDLY_FIRE = 2  # times the worth of the same harm to an enemy
_FANCY = 18 * POINT  # that it will forgo for a weapon that suits its temper
_GLANCE = 10  # pixels between the points at which it checks a line of sight


class Knowledge:
    """A still picture. All thinking starts from it, so nothing hidden can leak into a plan."""

    def __init__(self, match: Match, skill: Skill, random: Random, wind_error: int) -> None:
        self.skill, self.random, self.scheme, self.land = skill, random, match.scheme, match.land
        self.history = match.history
        self.world = world = WhatIf.restore(match.land, match.scheme, match.snapshot())
        hide_secrets(world, random)
        world.wind += wind_error
        for siva in world.all(Siva) if skill.sivas == "ignores" else ():
            world.destroy(siva)
        self._snapshot = world.snapshot()
        self._scratch: ScratchLand | None = None

        self.inventory, self.trigger = world.turns.inventory, world.turns.trigger
        self.worms = [worm for worm in world.all(Worm) if worm.health_left > 0]
        self.worm = next(worm for worm in world.all(Worm) if worm.id == world.turns.worm)
        self.enemies = [worm for worm in self.worms if not self.is_friend(worm)]
        self._enemy_positions = [enemy.position for enemy in self.enemies]
        self.sivas, self.crates = world.all(Siva), world.all(Crate)
        self.mines, self.barrels = world.all(Mine), world.all(Barrel)
        self.targets = world.targets()
        scarce = self.inventory.ammo if skill.whim else ()
        self._whims = {key: random.between(0, skill.whim * POINT) for key in scarce}
        self.favourites = favourites(skill.temper, self.scheme)
        self._whims |= {key: self._whims.get(key, 0) + _FANCY for key in self.favourites}
        self.weapons: dict[str, Weapon] = {
            key: weapon
            for key, weapon in self.scheme.arsenal.items()
            if (key == self.inventory.weapon if self.trigger.shots else not world.hindrance(key))
        }
        self.impacts = {key: list(weapon.impacts(self.scheme)) for key, weapon in self.scheme.arsenal.items()}
        victory, team = world.victory, self.worm.team
        self.prizes = {worm.id: victory.prize(worm) for worm in self.worms}
        self.marks, self.advantage = list(victory.marks(world, team)), victory.advantage(world, team)
        self.is_herding = any(mark.kind == "lure" for mark in self.marks)  # and not setting a pack on anyone
        self.destination = victory.destination(self.worm)
        self._standing = 0
        self._standing = self.worth_of_standing(self.worm)

    def worth_of_standing(self, worm: Worm) -> int:
        """How much better it is for the mode to be there than where its worm is now."""
        if not self.destination:
            return 0
        gap = worm.position.distance_to(self.destination.place) - self.destination.radius
        return (_BEING_THERE if gap < 0 else -gap * POINT // 12) - self._standing

    @property
    def walk_speed(self) -> int:
        return max(scale(self.scheme.worm.walk_speed, self.world.boosts.speed), 1)

    def does(self, key: str, kind: ImpactKind) -> bool:
        return any(impact.kind == kind for impact in self.impacts[key])

    def imagine(self) -> Thought[Match]:
        """A match to play on in. It lasts until the next is asked for, since they share their land."""
        self._scratch = self._scratch or (yield from ScratchLand.copied(self.land))
        self._scratch.reset(self.land)
        copy = WhatIf.restore(self._scratch, self.scheme, self._snapshot)
        yield 300 + 35 * len(copy.actors)
        return copy

    def close(self) -> None:
        if self._scratch:
            self._scratch.release()

    def is_friend(self, worm: Worm) -> bool:
        return self.world.turns.is_friend(worm.team)

    def worth_of_harm(self, worm: Worm, damage: int) -> int:
        worth = min(damage, worm.health_left) * POINT + _KILL * (damage >= worm.health_left)
        worth = worth * self.prizes.get(worm.id, 100) // 100
        return -_FRIENDLY_FIRE * worth if self.is_friend(worm) else worth

    def price_of(self, key: str) -> int:
        """What it is worth to keep a scarce weapon for later: the fewer are left, the more."""
        left = self.inventory.ammo.get(key)
        is_free = (
            not left
            or self.trigger.shots
            or key in (*self.trigger.free, *self.inventory.lent, *self.favourites)
        )
        return 0 if is_free or not left or self.scheme.weapons[key].refills else POINT + 3 * POINT // left

    def with_whim(self, key: str, worth: int) -> int:
        """A good attack seems better with a weapon that it fancies this turn, so that its play varies."""
        return worth + min(self._whims.get(key, 0), max(worth, 0) * 2 // 3)

    def nearest_enemy(self, worm: Worm) -> Worm:
        here = worm.position
        return min(self.enemies, key=lambda enemy: here.distance_to(enemy.position))

    def gap_to_enemy(self, point: Point) -> int:
        return min(map(point.distance_to, self._enemy_positions), default=0)


def looks_clear(land: Land, start: Point, end: Point) -> bool:
    """Whether one can be seen from the other, at a glance that may overlook a thin wall."""
    steps = start.distance_to(end) // _GLANCE + 1
    for step in range(1, steps):
        x = start.x + scale(end.x - start.x, step, steps)
        if land.count_row(start.y + scale(end.y - start.y, step, steps), x, x):
            return False
    return True


def is_over_water(land: Land, water: int, x: int, y: int) -> bool:
    ground = land.pixel_height(x, y)
    return ground is None or ground > water
