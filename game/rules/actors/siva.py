"""Wild Sivas. A calm one harms nobody; one that was hit charges the nearest worm before the next turn."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from msgspec import field

from game.engine import Collider
from game.engine.fixed import Point, aimed, scale, sign, ticks, velocity
from game.rules.actors import siva_moves as moves
from game.rules.actors import siva_treats as treats
from game.rules.actors.body import BOWLED, Creature, fall_damage, standing_box
from game.rules.actors.gear import Ride
from game.rules.actors.siva_roaming import LOOK_EVERY, Roaming, may_burrow, sets_out
from game.rules.actors.spit import Spittle
from game.rules.actors.worm import Worm, damage_of
from game.rules.events import EventKind
from game.rules.frame import Thing
from game.rules.physics import movement
from game.rules.tables.units import NO_TEAM, Build, Damage, Push
from game.rules.tables.world import Bite, Breed, Spit
from game.rules.world import (
    CHASE,
    SHOT_CHARGING,
    SIVA_DAMAGE,
    SIVAS_CHARGE,
    TREAT,
    TURN_BEGAN,
    WHISTLE,
    Bomb,
    Call,
    Chase,
    TurnEnd,
)

_WARNING = 0.6  # seconds of growling at its worm before a charge
_FLUSTERED = 0.4  # seconds for which one sits that cannot go either way
_NEAR_ENOUGH = 20  # to its seat at a treat, that it need not dig
_SNUG = -6  # pixels by which two that sit may overlap


class State(StrEnum):
    IDLE = "idle"
    PATROL = "patrol"
    WATCH = "watch"  # sitting still, from the charging of a shot until the next turn
    HIT = "hit"  # thrown, then dazed
    ANGRY = "angry"  # waiting until all lies still, since only then can it know whom it will reach
    GROWL = "growl"  # locked on a worm
    CHARGE = "charge"
    ATTACK = "attack"
    LURED = "lured"  # running to a treat
    BOLT = "bolt"  # after something that flies, without a care
    RIDDEN = "ridden"


CALM = (State.IDLE, State.PATROL, State.WATCH)
HUNTING = (State.GROWL, State.CHARGE)
_RIDDEN = State.RIDDEN  # on Python 3.11 an enum's members are slow to look up


class Siva(Creature, kw_only=True, tag="siva"):
    kind: str = ""
    state: State = State.IDLE
    timer: int = 0
    target: int = 0
    treat: Point | None = None  # the last that it smelt
    treat_x: int = 0  # its seat at that
    roaming: Roaming = field(default_factory=Roaming)
    bowling: tuple[Damage, Push] | None = None  # what it will do to the first worm that it bolts into

    @cached_property
    def breed(self) -> Breed:
        return self.level.scheme.sivas.breeds[self.kind]

    @cached_property
    def build(self) -> Build:
        return self.breed.build

    @cached_property
    def hitbox(self) -> Collider:
        return standing_box("siva", self.breed.size)

    @property
    def species(self) -> str:
        return self.kind

    @property
    def author(self) -> int:
        return guard.team if self.statuses and (guard := self.status("guard")) else NO_TEAM

    @property
    def prey(self) -> int:
        return self.target if self.state in HUNTING else 0

    @property
    def holds_up_turn(self) -> bool:
        return self.state not in CALM and not (self.state is State.ANGRY and self.is_still)

    def connect(self) -> None:
        super().connect()
        self.listen_for_param(SIVA_DAMAGE, self.on_blast)
        self.listen_for_param(TREAT, self.on_treat)
        self.listen_for_param(CHASE, self.on_chase)
        self.listen_for_param(WHISTLE, self.on_whistle)
        if self.level.sivas_wait:
            self.listen(SHOT_CHARGING, self.on_shot_charging)
        self.listen(SIVAS_CHARGE, self.on_charge)
        self.listen(TURN_BEGAN, self.on_turn_began)
        self._bare_teeth()

    def begin_play(self) -> None:
        self.health = self.breed.health
        self._idle_for_a_while()

    def enter(self, state: State, seconds: float = 0) -> None:
        was_charging = self.state is State.CHARGE
        self.state, self.timer = state, ticks(seconds)
        if state in CALM:
            self.target = 0
        if was_charging:
            self.level.collisions.remove(self, "bite")
        self._bare_teeth()
        self.wake()

    def _bare_teeth(self) -> None:
        if self.state is State.CHARGE and isinstance(self.breed.attack, Bite):
            self.level.collisions.add(standing_box("bite", self.breed.attack.jaws), self)

    def _idle_for_a_while(self) -> None:
        """Sit for part of the usual time, so that the pack does not move in step."""
        self.enter(State.IDLE)
        self.timer = self.level.random.between(0, ticks(self.breed.idle_time))

    # What it hears

    def on_blast(self, bomb: Bomb) -> None:
        distance = self.position.distance_to(bomb.position)
        if distance < self.breed.hit_radius:
            strength = 100 - 50 * distance // self.breed.hit_radius
            damage = min(max(scale(bomb.blast.damage, strength), 1), self.breed.health - 1)
            self.throw(bomb.position, scale(bomb.blast.push, strength * self.breed.push, 10_000), bomb.facing)
            self._take_hit(damage)

    def strike(self, damage: int, push: int, elevation: int, facing: int) -> None:
        self.fling(*aimed(scale(velocity(push), self.breed.push), elevation, facing))
        self._take_hit(damage)

    def _take_hit(self, damage: int) -> None:
        self.health -= damage
        self.target, self.roaming = 0, Roaming()
        self.show("tumble")
        self.enter(State.HIT, self.breed.daze_time)
        self.tell(EventKind.SIVA_HIT, damage)

    def answers(self, call: Call) -> bool:
        is_free = self.state in (*CALM, State.LURED, State.BOLT) and not self.status("kennelled")
        return is_free and self.is_near(*call.position, call.reach)

    def on_chase(self, chase: Chase) -> None:
        if self.answers(chase.call) and (
            self.state is State.BOLT or (chase.call.position.x - self.x) * chase.way > 0
        ):
            if self.state is not State.BOLT:
                self.bowling = chase.damage, chase.push
                self.tell(EventKind.LURED)
            self.treat, self.treat_x = None, chase.call.position.x
            self.enter(State.BOLT, chase.call.seconds)

    def on_turn_ending(self, turn: TurnEnd) -> None:
        """A guard goes for an enemy that has ended its turn too near or, in its own team's turn, for any."""
        if (guard := self.status("guard")) and self.state in CALM:
            worms = (w for w in moves.prospects(self) if w.id == turn.worm or turn.team == guard.team)
            if any(worm.is_near(*self.position, guard.amount) for worm in worms):
                self.enter(State.ANGRY)
        super().on_turn_ending(turn)

    def on_whistle(self, call: Call) -> None:
        if self.answers(call):
            self.jump(0, self.breed.hop)
            self._take_hit(0)

    def on_treat(self, call: Call) -> None:
        if self.answers(call):
            self.treat = call.position
            self.treat_x = treats.seat_for(self, self.treat, self._seats_of_others())[0]
            self.enter(State.LURED, call.seconds)
            self.tell(EventKind.LURED)

    def _seats_of_others(self) -> list[int]:
        return [s.treat_x for s in self.level.all(Siva) if s.treat == self.treat and s is not self]

    def on_shot_charging(self) -> None:
        if self.state in CALM:
            self.enter(State.WATCH)

    def on_turn_began(self) -> None:
        """One that was angered after the pack had charged lets it go: they charge once a turn."""
        if self.state in (State.WATCH, State.ANGRY):
            self._idle_for_a_while()

    def on_charge(self) -> None:
        if self.state is State.ANGRY:
            self.target = 0
            self.enter(State.GROWL, _WARNING)

    def on_enter(self, mine: Collider, other: Collider) -> None:
        worm, attack = other.owner, self.breed.attack
        if not (isinstance(worm, Worm) and worm.id == self.target and isinstance(attack, Bite)):
            return
        if self._may_bite(worm):
            self.facing = sign(worm.x - self.x) or self.facing
            worm.culprit = self.author
            worm.suffer(attack, self.facing)
            worm.tell(EventKind.BITE, worm.bites)
            self._finish_attack()

    def _may_bite(self, worm: Worm) -> bool:
        """Where there are no turns, a worm has a moment's grace after a bite."""
        return self.level.sivas_wait or not worm.bites

    # What it does

    def tick(self) -> None:
        if self.state is _RIDDEN:
            self._carry()
            return
        if (self.vx or self.tumbling or not self.grounded) and (impact := self.move()):
            # A fall never takes its last point, or one blast could be the end of it.
            self.health -= min(fall_damage(impact, self.level.scheme.physics), max(self.health - 1, 0))
        if self.is_sunk:
            self.sink()
            return
        if self.level.work and self.level.is_busy:
            return  # any of its states may call for a long look ahead
        match self.state:
            case State.IDLE:
                self._sit()
            case State.PATROL:
                self._patrol()
            case State.HIT:
                self._recover()
            case State.GROWL:
                self._growl()
            case State.CHARGE:
                self._charge()
            case State.LURED:
                self._run_to_treat()
            case State.BOLT:
                self._bolt()
            case State.ATTACK:
                if self._count_down():
                    self.enter(State.IDLE, self.breed.idle_time)  # and so free to make room for the others
            case State.WATCH if not self.level.sivas_wait:
                self.enter(State.IDLE, self.breed.idle_time)
            case State.ANGRY if not self.level.sivas_wait:
                self.on_charge()
            case State.WATCH | State.ANGRY:
                self.show("watch" if self.state is State.WATCH else "growl")
                if self.is_still:
                    self.sleep()

    def _count_down(self) -> bool:
        self.timer -= 1
        return self.timer <= 0

    def _sit(self) -> None:
        self.show("idle")
        is_due = self._count_down()
        if not self.grounded or (is_due and self._picks_a_fight()):
            return
        is_looking = is_due or not (self.timer + 1) % (4 * LOOK_EVERY)
        if other := is_looking and moves.neighbour(self, margin=_SNUG):
            self.facing = moves.side_of(self, other)
        elif not is_due:
            return
        elif not sets_out(self, self.breed):
            self.enter(State.IDLE, self.breed.idle_time)
            return
        self.roaming.begin_patrol()
        self.enter(State.PATROL, self.breed.patrol_time)

    def _picks_a_fight(self) -> bool:
        """Only a fierce breed does so unprovoked, and only where there are no turns."""
        sight = 0 if self.level.sivas_wait else self.breed.sight
        if (
            sight
            and any(worm.is_near(*self.position, sight) for worm in self.level.all(Worm))
            and self._lock_on()
        ):
            self.enter(State.GROWL, _WARNING)
        return self.state is State.GROWL

    def _patrol(self) -> None:
        self.show("run" if self.grounded else "hop")
        if not self.grounded:
            return
        if self._count_down():
            self.roaming.end_patrol()
            self.enter(State.IDLE, self.breed.idle_time)
        elif not self.roaming.run(self, self.breed, ticks(self.breed.patrol_time) - self.timer - 1):
            self.enter(State.IDLE, max(self.breed.idle_time, _FLUSTERED))

    def _run_to_treat(self) -> None:
        self.show("run" if self.grounded else "hop")
        if not (is_late := self._count_down()) and treats.run_to_seat(self, self.breed, self.treat_x):
            return
        treat, other = self.treat, moves.neighbour(self, margin=_SNUG)
        seat = treat and may_burrow(self) and treats.ground_at(self, treat, self.treat_x)
        if seat and seat.distance_to(Point(self.x, self.y)) > _NEAR_ENOUGH:
            self.roaming.burrow(self, seat)
        elif other and not is_late and not (isinstance(other, Siva) and other.state is State.LURED):
            # Both were stopped short, so it backs off.
            self.treat, self.treat_x = None, self.x - self.facing * self.breed.size[0]
            return
        self.enter(State.WATCH)

    def _bolt(self) -> None:
        is_running = moves.bolt(self, self.breed, self.treat_x)
        self.show("charge" if is_running else "watch")
        if self.bowling and is_running and isinstance(worm := moves.neighbour(self, self.facing), Worm):
            (damage, push), self.bowling = self.bowling, None
            worm.hurt(damage, by_siva=True)
            worm.strike(0, push, BOWLED, self.facing)
            worm.tell(EventKind.KNOCK)
        if self._count_down() and self.grounded:
            self.enter(State.WATCH)
        elif self.timer <= 0:
            self.treat_x = self.x  # so that it stops once it has come down

    def _carry(self) -> None:
        """Its rider's gear does the moving. It keeps up wherever it fits, so it is never in the land."""
        riders = (
            worm for worm in self.level.all(Worm) if isinstance(worm.gear, Ride) and worm.gear.siva == self.id
        )
        if not (rider := next(riders, None)):
            self.grounded = False
            self.enter(State.WATCH)
            return
        self.show("ridden")
        for y in range(rider.y, rider.y - self.build.climb - 1, -1):
            if movement.fits(self.level.land, self.build, rider.x, y):
                self.x, self.y, self.facing, self.vx, self.vy = rider.x, y, rider.facing, 0, 0
                return

    def _recover(self) -> None:
        if not self.is_still:
            self.show("tumble")
            return
        if self.health <= 0:
            self.tell(EventKind.VANISH)
            self.level.destroy(self)
            return
        self.show("dazed")
        if self._count_down():
            self.enter(State.ANGRY)

    def _growl(self) -> None:
        self.show("growl")
        if not (self.target or self._lock_on()):
            self._give_up()
        elif self._count_down():
            self.enter(State.CHARGE, self.level.scheme.sivas.charge_time)
            self.tell(EventKind.BARK)

    def _lock_on(self) -> bool:
        if worm := moves.prey_of(self, self.breed):
            self.target, self.facing = worm.id, sign(worm.x - self.x) or self.facing
            self.tell(EventKind.GROWL)
        return bool(worm)

    def _give_up(self) -> None:
        self.tell(EventKind.SHRUG)
        self.enter(State.WATCH)

    def _charge(self) -> None:
        worm, attack = self.level.find(Worm, self.target), self.breed.attack
        if not worm or self._count_down() or (isinstance(attack, Bite) and not self._may_bite(worm)):
            self._give_up()
        elif not moves.can_attack(self, self.breed, worm):
            moves.chase(self, self.breed, worm)
            self.show("charge")
        elif isinstance(attack, Spit):
            self.facing = sign(worm.x - self.x) or self.facing
            self.level.spawn(Spittle.spat_by(self, worm, attack))
            self.tell(EventKind.SPIT)
            self._finish_attack()

    def _finish_attack(self) -> None:
        self.vx = 0
        self.show("attack")
        self.roaming, left = Roaming(), self.timer
        self.enter(State.ATTACK, self.breed.attack_time)
        self.timer = min(self.timer, left)

    def thing(self) -> Thing:
        health = -(-max(self.health, 0) * 100 // self.breed.health)
        place = self.x, self.y, self.facing
        return Thing(
            self.id, "siva", self.kind, self.pose, self.since, *place,
            team=self.author, health=health, ring=self.breed.hit_radius, target=self.target, marks=self.marks,
        )  # fmt: skip


def damage_of_pack(pack: Iterable[Siva], worm: Worm) -> int:
    """If they all get to it."""
    total, bites = 0, worm.bites
    for siva in pack:
        total += damage_of(siva.breed.attack, bites, siva.level.scheme.sivas)
        bites += isinstance(siva.breed.attack, Bite)
    return total
