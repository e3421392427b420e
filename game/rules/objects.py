"""Mines, barrels, crates and flames."""

from functools import cached_property

from game.engine import Collider
from game.engine.fixed import scale, sign, ticks, velocity
from game.rules import movement
from game.rules.body import Body, Creature, blast_strength, standing_box
from game.rules.frame import Thing
from game.rules.movement import Stride
from game.rules.tables.units import Build
from game.rules.world import BLAST, Bomb
from game.rules.worm import MOST_HEALTH, Sentry, Worm
from game.terrain import Edit

_BOTTOMLESS = 1 << 20
_FLOW_INTERVAL = 3  # ticks between a flame's steps on the ground, each too short to see in its flicker


def _strength(bomb: Bomb, body: Body) -> int:
    if abs(bomb.x - body.x) > bomb.blast.reach:
        return 0
    x, y = body.position
    return blast_strength(bomb.blast, bomb.position, (x, y, x, y))


class Mine(Sentry, kw_only=True, tag="mine"):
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
            self.tell("beep")
            self.wake()

    def on_blast(self, bomb: Bomb) -> None:
        """It is thrown, and one in the heart of a blast goes off where it comes down."""
        if strength := _strength(bomb, self):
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
        self.come_to_rest("thing", may_sleep=not (self.arming or self.fuse))

    def thing(self) -> Thing:
        return Thing(self.id, "object", "mine", "lit" if self.fuse else "idle", 0, *self.position)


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
        if strength := _strength(bomb, self):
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
            self.come_to_rest("thing", may_sleep=self.health > 0)

    def thing(self) -> Thing:
        return Thing(self.id, "object", "barrel", self.pose, self.since, self.x, self.y)


class Crate(Sentry, kw_only=True, tag="crate"):
    weapon: str = ""  # or empty, for health
    has_parachute: bool = False

    @cached_property
    def build(self) -> Build:
        return self.level.scheme.crate.build

    @cached_property
    def notice(self) -> int:
        return self.level.scheme.crate.reach

    @property
    def holds_up_turn(self) -> bool:
        return False

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(BLAST, self.on_blast)

    def on_worm_near(self, worm: Worm) -> None:
        rules = self.level.scheme.crate
        if not (self.active and worm.is_near(*self.position, self.notice)):
            return
        if self.weapon:
            self.level.give(worm.team, self.weapon)
            worm.tell("pickup", 1, self.weapon)
        elif worm.health_left > 0:
            worm.health = min(worm.health + rules.health, MOST_HEALTH)
            worm.tell("heal", rules.health)
        else:
            return
        self.level.destroy(self)

    def on_blast(self, bomb: Bomb) -> None:
        if _strength(bomb, self) > 30:
            self.tell("poof")
            self.level.destroy(self)

    def tick(self) -> None:
        if self.has_parachute and self.vy > (fastest := velocity(self.level.scheme.crate.fall_speed)):
            self.vy = fastest
        self.move()
        if self.grounded:
            self.has_parachute = False
            self.look_round()
        if self.active:
            self.come_to_rest("thing")

    def thing(self) -> Thing:
        look, pose = (
            "weapon_crate" if self.weapon else "health_crate",
            "float" if self.has_parachute else "idle",
        )
        return Thing(self.id, "object", look, pose, 0, self.x, self.y)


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
