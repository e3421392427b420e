"""A worm: how it moves at its player's word, and how it suffers."""

from functools import cached_property

from game.engine import Collider
from game.engine.collider import Bounds
from game.engine.fixed import Point, scale, ticks, velocity
from game.rules import movement
from game.rules.body import Body, Creature, Grave, fall_damage, standing_box
from game.rules.command import Command
from game.rules.frame import Thing
from game.rules.scheme import Blast, Build
from game.rules.world import TURN_BEGAN, WORM_DAMAGE, Bomb

_AUDIBLE_LANDING = velocity(120)


def blast_strength(blast: Blast, centre: Point, box: Bounds) -> int:
    """The percent of a blast that reaches a box: all on touching it, and none at the blast's reach."""
    left, top, right, bottom = box
    nearest = Point(min(max(centre.x, left), right), min(max(centre.y, top), bottom))
    return max(blast.reach - centre.distance_to(nearest), 0) * 100 // blast.reach


class Worm(Creature, kw_only=True, tag="worm"):
    name: str = ""
    wounds: int = 0  # damage that has yet to be counted off its health
    aim: int = 0
    last_power: int = 0
    bitten: bool = False  # in this turn
    turning: int = 0  # ticks before a worm that has just turned will walk
    wish: str = ""  # "jump" or "backflip", asked for while it was in the air
    wish_until: int = 0

    @cached_property
    def build(self) -> Build:
        return self.level.scheme.worm.build

    @cached_property
    def hitbox(self) -> Collider:
        return standing_box("worm", self.level.scheme.worm.size)

    @property
    def health_left(self) -> int:
        return self.health - self.wounds

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(WORM_DAMAGE, self.on_blast)
        self.listen(TURN_BEGAN, self.on_turn_began)

    def begin_play(self) -> None:
        rules = self.level.scheme.worm
        self.health, self.aim = rules.health, rules.first_aim * 10

    def on_turn_began(self) -> None:
        self.bitten = False

    def obey(self, command: Command) -> None:
        """Walk and jump, for one tick."""
        rules, now = self.level.scheme.worm, self.level.tick_count
        if command.jump or command.backflip:
            self.wish = "backflip" if command.backflip else "jump"
            self.wish_until = now + ticks(rules.jump_buffer)
        if not self.grounded or self.tumbling:
            return
        if command.walk * self.facing < 0:
            self.facing, self.turning = -self.facing, ticks(rules.turn_delay)
        if self.wish and now <= self.wish_until:
            self._leap()
        elif not command.walk:
            self.turning = 0
            self.show("idle")
        elif self.turning:
            self.turning -= 1
        else:
            movement.walk(self, self.build, self.level.land, self.facing, velocity(rules.walk_speed))
            self.show("walk")
            if not self.grounded or self.is_sunk:
                self.wake()

    def stand(self) -> None:
        """Stop walking, because control has ended."""
        if self.pose == "walk":
            self.show("idle")

    def _leap(self) -> None:
        rules, flipping = self.level.scheme.worm, self.wish == "backflip"
        self.jump(*(rules.backflip if flipping else rules.jump))
        self.wish = ""
        self.show("flip" if flipping else "jump")
        self.tell("jump")
        self.wake()

    def tick(self) -> None:
        impact = self.move()
        if impact > _AUDIBLE_LANDING:
            self.tell("land")
            self.hurt(fall_damage(impact, self.level.scheme.physics))
        if self.is_sunk:
            self.drown()
        elif self.is_still and not self.tumbling:
            self.show("hurt" if self.wounds else "idle")
            self.sleep()
        elif self.tumbling:
            self.show("hurt" if self.grounded else "tumble")
        elif self.pose != "flip" and self.vy > _AUDIBLE_LANDING:
            self.show("fall")

    def on_blast(self, bomb: Bomb) -> None:
        if strength := blast_strength(bomb.blast, bomb.position, self.hitbox.bounds):
            self.hurt(max(scale(bomb.blast.damage, strength), min(bomb.blast.damage, 1)), bomb.team)
            self.throw(bomb.position, scale(bomb.blast.push, strength), bomb.facing)

    def strike(self, source: Body, damage: int, push: int, *, by_siva: bool = False) -> None:
        self.hurt(damage, source.team, by_siva=by_siva)
        self.throw(Point(self.x - source.facing, self.position.y), push, source.facing)

    def hurt(self, damage: int, culprit: int | None = None, *, by_siva: bool = False) -> None:
        if damage:
            taken = min(damage, self.health_left)
            self.wounds += taken
            self.level.count_damage(self.team, taken, culprit, by_siva=by_siva)
            self.tell("hurt", damage)

    def count_wounds(self) -> None:
        """Move some wounds onto its health: quickly at first, so that any number takes under a second."""
        counted = min(self.wounds, 1 + self.wounds // 10)
        self.wounds -= counted
        self.health -= counted
        if not self.wounds:
            self.show("idle")

    def drown(self) -> None:
        self.level.count_damage(self.team, self.health_left, None)
        self.tell("death", look=self.name)
        self.sink("worm")

    def die(self) -> None:
        self.tell("death", look=self.name)
        self.tell("poof")
        self.level.destroy(self)
        self.level.spawn(Grave(x=self.x, y=self.y, team=self.team))

    def thing(self) -> Thing:
        return Thing(
            self.id,
            "worm",
            self.name,
            self.pose,
            self.since,
            self.x,
            self.y,
            self.facing,
            0,
            self.team,
            self.health,
        )
