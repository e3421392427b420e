"""A worm: how it moves at its player's word, and how it suffers."""

from functools import cached_property

from game.engine import Collider
from game.engine.collider import overlap
from game.engine.fixed import SUBPIXELS, Point, aimed, length, scale, sign, ticks, velocity
from game.rules.actors import worm_contact
from game.rules.actors.body import Body, Creature, Grave, blast_strength, fall_damage, standing_box
from game.rules.actors.gear import Dash, Gear, Ride, Rope
from game.rules.command import IDLE, Command
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.physics.ground import Ground
from game.rules.physics.movement import Stride
from game.rules.reasons import Reason
from game.rules.tables.units import NO_TEAM, Build, Count, Number
from game.rules.tables.world import Bite, SivaRules, Spit
from game.rules.world import BLAST, TURN_BEGAN, Bomb, TurnEnd

MOST_HEALTH = 5000
_AUDIBLE_LANDING = velocity(120)
_MOST_BITES = 64
_TOSS = 500  # the angle at which a Siva's attack throws it
_PACK = 300  # a Siva's attack throws it only when no other is closing in on a worm this near
_LEAN = ticks(1)  # against another worm, before a cornered one squeezes past
_KEPT_POSES = ("walk", "cheer", "dying")
_BARGE_REACH = 40
_HURTLING_SQUARED = velocity(110) ** 2  # fast enough to knock another worm over


class Worm(Creature, kw_only=True, tag="worm"):
    name: str = ""
    wounds: int = 0  # damage that has yet to be counted off its health
    aim: int = 0
    last_power: int = 0
    bites: Count = 0  # in this turn
    toss: Number = 0  # the push, to the right if positive, that Sivas have yet to throw it with
    leaning: Number = 0  # ticks for which it has walked against something
    turning: int = 0  # ticks before a worm that has just turned will walk
    wish: str = ""  # "jump" or "backflip", asked for while it was in the air
    wish_until: int = 0
    gear: Gear | None = None
    steering: Command = IDLE  # what its gear is being told

    @cached_property
    def build(self) -> Build:
        return self.level.scheme.worm.build

    @cached_property
    def hitbox(self) -> Collider:
        return standing_box("worm", self.level.scheme.worm.size)

    @property
    def species(self) -> str:
        return "worm"

    @property
    def author(self) -> int:
        """Its last blast is the doing of whoever beat it."""
        return NO_TEAM if self.health else self.culprit

    @property
    def ground(self) -> Ground:
        return self.level.land if self._is_hurtling else self.ground_within(0)

    def ground_within(self, reach: int) -> Ground:
        world = self.level
        return worm_contact.ground_among(self, world.all(Worm), reach) if self._is_solid else world.land

    @cached_property
    def _is_solid(self) -> bool:
        return self.level.scheme.worm.solid

    @property
    def _is_hurtling(self) -> bool:
        """It then knocks others over instead of meeting them."""
        is_loose = self.tumbling or (self._is_solid and isinstance(self.gear, Rope))
        return is_loose and self.vx * self.vx + self.vy * self.vy > _HURTLING_SQUARED

    @property
    def holds_up_turn(self) -> bool:
        return not self.is_still or bool(self.toss)

    @property
    def health_left(self) -> int:
        return self.health - self.wounds

    @property
    def is_out(self) -> bool:
        """Whether it can do nothing in this turn."""
        return bool(self.statuses and (self.status("frozen") or self.status("out")))

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(BLAST, self.on_blast)
        self.listen(TURN_BEGAN, self.on_turn_began)

    def begin_play(self) -> None:
        self.aim = self.level.scheme.worm.first_aim * 10

    def on_turn_began(self) -> None:
        self.bites, self.culprit = 0, NO_TEAM
        self.lose("out")
        self.lose("revived")

    def on_turn_ending(self, turn: TurnEnd) -> None:
        if turn.worm == self.id:
            self.thaw()
        if turn.team == self.team and (poison := self.status("poisoned")):
            self.culprit = poison.team
            self.hurt(poison.amount, reason=Reason.POISONED)
        super().on_turn_ending(turn)

    def thaw(self) -> None:
        if self.status("frozen"):
            self.lose("frozen")
            self.tell(EventKind.THAW)

    def put_at(self, feet: Point) -> None:
        self.gear = None
        self.stand()
        (self.x, self.y), self.vx, self.vy, self.grounded, self.tumbling = feet, 0, 0, False, False
        self.wake()

    # Under control

    def obey(self, command: Command) -> None:
        """Walk and jump, or steer its gear, for one tick."""
        if self.gear:
            self.steering = command
            return
        if (
            not (command.walk or command.jump or command.backflip or self.wish or self.turning)
            and self.pose == "idle"
        ):
            return
        rules, now, way = self.level.scheme.worm, self.level.tick_count, command.walk
        if (command.jump or command.backflip) and rules.can_move:
            self.wish = "backflip" if command.backflip else "jump"
            self.wish_until = now + ticks(rules.jump_buffer)
        if not self.grounded or self.tumbling:
            return
        if way == -self.facing:
            self.facing, self.turning = way, ticks(rules.turn_delay)
        if self.wish and now <= self.wish_until:
            self._leap()
        elif not way or not rules.can_move:
            self.turning = self.leaning = 0
            self.show("idle")
        elif self.turning:
            self.turning -= 1
        else:
            self._walk(velocity(rules.walk_speed) * self.level.boosts.speed // 100)

    def _walk(self, speed: int) -> None:
        before, ground = self.x, self.ground_within(speed // SUBPIXELS)
        is_blocked = self.walk(ground, speed) is Stride.BLOCKED
        is_crowded = ground is not self.level.land
        self.leaning = self.leaning + 1 if is_crowded and self.x == before else 0
        if is_blocked and self.leaning >= _LEAN:
            self.leaning = 0
            worm_contact.squeeze_past_if_cornered(self)
        self.show("walk")
        self.announce_move()
        if not self.grounded or self.is_sunk or is_crowded:
            self.wake()

    def stand(self) -> None:
        """Stop walking and let go of any gear, because control has ended."""
        if not (isinstance(self.gear, Dash) and not self.gear.is_over):
            self.gear, self.steering = None, IDLE
        if self.pose == "walk":
            self.show("idle")

    def _leap(self) -> None:
        rules, flipping = self.level.scheme.worm, self.wish == "backflip"
        self.jump(*(rules.backflip if flipping else rules.jump))
        self.wish = ""
        self.show("flip" if flipping else "jump")
        self.tell(EventKind.JUMP)
        self.wake()

    def announce_move(self) -> None:
        x = self.x
        for sentry in self.level.all(Sentry):
            if abs(sentry.x - x) < sentry.notice:
                sentry.on_worm_near(self)

    # On its own

    def tick(self) -> None:
        if not self.gear:
            self.fall()
        elif not self.gear.move(self, self.steering):
            self.stand()
        self.announce_move()
        if self._is_hurtling:
            self._barge()
        if self.toss and not self._is_hounded():
            self.fling(*aimed(velocity(abs(self.toss)), _TOSS, sign(self.toss)))
        if self.is_sunk:
            self.drown()
        elif self.tumbling:
            self.show("hurt" if self.grounded else "tumble")
        elif self.is_still and not self.gear:
            self._rest()
        elif self.pose != "flip" and self.vy > _AUDIBLE_LANDING and not self.gear:
            self.show("fall")

    def _rest(self) -> None:
        """It sleeps, unless it is on another's head, inside another, or in the jaws of a pack."""
        if self.pose not in _KEPT_POSES:
            self.show("hurt" if self.wounds else "idle")
        if not movement.is_supported(self.level.land, self.build, self.x, self.y):
            self.grounded = movement.is_supported(self.ground, self.build, self.x, self.y)
        elif not (self.toss or self._keeps_parting()):
            self.sleep()

    def _keeps_parting(self) -> bool:
        worms = self.level.all(Worm)
        if not (others := self._is_solid and worm_contact.overlapping(self, worms)):
            return False
        if self.pose == "walk" or self.level.tick_count % 2:
            return True
        if step := worm_contact.step_apart(self, worms):
            self.x, self.y = step
            self.announce_move()
        for other in others:
            if step or worm_contact.step_apart(other, worms):
                other.wake()
        return bool(step)

    def fall(self) -> None:
        if (impact := self.move()) > _AUDIBLE_LANDING:
            self.tell(EventKind.LAND)
            self.hurt(fall_damage(impact, self.level.scheme.physics))

    def fling(self, vx: int, vy: int) -> None:
        self.stand()
        self.toss = 0
        heft = crown.amount if self.statuses and (crown := self.status("king")) else 100
        super().fling(scale(vx, heft), scale(vy, heft))

    def on_blast(self, bomb: Bomb) -> None:
        if abs(bomb.x - self.x) > bomb.blast.reach + self.hitbox.size[0]:
            return
        if strength := blast_strength(bomb.blast, bomb.position, self.hitbox.bounds):
            if bomb.author != NO_TEAM:  # a mine or a barrel is the doing of whoever threw it there
                self.culprit = bomb.author
            self.hurt(max(scale(bomb.blast.damage, strength), min(bomb.blast.damage, 1)))
            push = scale(bomb.blast.push, strength * self.level.scheme.worm.push, 10_000)
            self.throw(bomb.position, push, bomb.facing)

    def _barge(self) -> None:
        """Whoever is in its way takes part of its speed, so a pile-up always dies down."""
        ahead = self.x if self.vx > 0 else self.x - _BARGE_REACH
        for other in self.level.all(Worm):
            if ahead <= other.x <= ahead + _BARGE_REACH and not other.tumbling and other is not self:
                self._knock(other)

    def _knock(self, other: "Worm") -> None:
        gap, share = other.x - self.x, self.level.scheme.physics.knock
        speed = scale(length(self.vx, self.vy), share)
        is_steady = isinstance(other.gear, Ride | Dash)
        if speed and not is_steady and gap * self.vx > 0 and overlap(self.hitbox.bounds, other.hitbox.bounds):
            other.fling(*aimed(speed, 350, sign(gap)))
            self.vx, self.vy = scale(self.vx, 100 - share), scale(self.vy, 100 - share)
            if isinstance(self.gear, Rope):
                self.gear.swing = scale(self.gear.swing, 100 - share)
            other.tell(EventKind.KNOCK)

    def strike(self, damage: int, push: int, elevation: int, facing: int) -> None:
        self.hurt(damage)
        self.fling(*aimed(velocity(push), elevation, facing))

    def suffer(self, attack: Bite | Spit, facing: int) -> None:
        """Take a Siva's attack. It stays where it is until the rest of the pack has had its turn."""
        self.hurt(damage_of(attack, self.bites, self.level.scheme.sivas), by_siva=True)
        self.bites = min(self.bites + isinstance(attack, Bite), _MOST_BITES)
        self.toss = max(self.toss, attack.push * facing, key=abs)
        self.wake()

    def _is_hounded(self) -> bool:
        world = self.level
        hunted = (world.find(Worm, body.prey) for body in world.all(Body) if body.prey)
        return world.sivas_wait and any(worm and worm.is_near(*self.position, _PACK) for worm in hunted)

    def hurt(self, damage: int, *, by_siva: bool = False, reason: Reason | None = None) -> None:
        """It is booked to its `culprit`, as is a fall or a drowning that follows."""
        if damage:
            world = self.level
            if not by_siva and world.is_in_play(self.culprit):
                damage = min(scale(damage, world.boosts.damage), MOST_HEALTH)
            taken = min(damage, self.health_left)
            self.wounds += taken
            world.count_damage(self.team, taken, self.culprit, by_siva=by_siva)
            self.tell(EventKind.HURT, damage, reason=reason)
            if not reason:
                self.thaw()

    def heal(self, health: int) -> None:
        self.health = min(self.health + health, MOST_HEALTH)
        self.lose("poisoned")
        self.tell(EventKind.HEAL, health)

    def count_wounds(self) -> None:
        """Move some wounds onto its health: quickly at first, so that any number takes about a second."""
        counted = min(self.wounds, 1 + self.wounds // 10)
        self.wounds -= counted
        self.health -= counted
        if not self.wounds:
            self.show("idle")

    def drown(self) -> None:
        self.level.count_damage(self.team, self.health_left, self.culprit)
        self._tell_of_death()
        self.splash()
        if not self.level.revive(self):
            self.level.destroy(self)

    def die(self) -> None:
        self._tell_of_death()
        world, remains = self.level, self.ghost()
        if not world.revive(self):
            world.destroy(self)
            world.spawn(Grave(x=self.x, y=self.y, team=self.team))
        if not remains.status("revived"):
            world.set_off(remains, world.scheme.worm.last_blast)

    def _tell_of_death(self) -> None:
        if self.level.is_in_play(self.culprit):
            self.tell(EventKind.DEATH)
        else:
            self.tell(EventKind.DEATH, self.culprit, reason=Reason.LINGERING)

    def thing(self) -> Thing:
        return Thing(
            self.id, "worm", self.name, self.pose, self.since, self.x, self.y, self.facing,
            team=self.team, health=self.health, marks=self.marks,
        )  # fmt: skip


def damage_of(attack: Bite | Spit, bites: int, rules: SivaRules) -> int:
    """Of a Siva's attack on a worm that has had so many bites in this turn."""
    damage = attack.damage
    for _ in range(bites if isinstance(attack, Bite) else 0):
        damage = max(scale(damage, rules.next_bite), min(damage, 1))
    return damage


class Sentry(Body, kw_only=True):
    """A body that sleeps until a worm comes near: a mine, a crate or a box."""

    @property
    def notice(self) -> int:
        """It hears of worms that move fewer columns away than this."""
        raise NotImplementedError

    def on_worm_near(self, worm: Worm) -> None:
        raise NotImplementedError

    def look_round(self) -> None:
        """For when it is the one that has moved. `on_worm_near` then has to judge the distance."""
        for worm in self.level.all(Worm):
            self.on_worm_near(worm)
