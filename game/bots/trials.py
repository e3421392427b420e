"""Playing a plan out in a what-if, to its last splash and bite, and valuing what is left."""

from itertools import chain
from typing import NamedTuple

from game.bots import controls
from game.bots.controls import Attack, Leg
from game.bots.estimates import BURIAL, shell_on, worth_of_curse, worth_over_time
from game.bots.knowledge import Knowledge
from game.bots.routes import Waypoint
from game.bots.thinking import POINT, Script, Thought
from game.bots.what_if import ScratchLand
from game.engine.fixed import TICK_RATE, Point, sign, ticks
from game.rules import IDLE, Match
from game.rules.actors import siva_moves
from game.rules.actors.body import Body
from game.rules.actors.field import Field
from game.rules.actors.siva import Siva, State, damage_of_pack
from game.rules.actors.worm import Worm
from game.rules.world import TurnEnd

_LONGEST = ticks(20)
_VICTORY = 200 * POINT
_SECOND = 7 * POINT // 10  # it would rather not keep everybody waiting


class AttackPlan(NamedTuple):
    worth: int
    place: Waypoint
    attack: Attack
    retreat: tuple[Leg, ...] = ()
    craters: tuple[Point, ...] = ()
    counts_on_sivas: bool = False
    aids: tuple[Attack, ...] = ()  # to use first
    victims: tuple[int, ...] = ()  # the worms that it hurts


def net_worth(knowledge: Knowledge, place: Waypoint, key: str, outcome: int) -> int:
    """An attack's outcome, less the ammunition and the journey."""
    return (
        knowledge.with_whim(key, outcome)
        - knowledge.price_of(key)
        - place.time * _SECOND // TICK_RATE
        + place.worth
    )


class Trial:
    """A what-if with a worm put in its place."""

    def __init__(self, knowledge: Knowledge, match: Match, place: Waypoint) -> None:
        self._knowledge, self.match, self._place = knowledge, match, place
        self._angered: dict[int, Siva] = {}
        self.worm = next(worm for worm in match.all(Worm) if worm.id == place.worm.id)
        match.turns.worm = self.worm.id
        self.worm.x, self.worm.y, self.worm.facing = place.worm.x, place.worm.y, place.worm.facing

    @classmethod
    def at(cls, knowledge: Knowledge, place: Waypoint) -> Thought["Trial"]:
        return cls(knowledge, (yield from knowledge.imagine()), place)

    def play(self, script: Script) -> Thought[int]:
        """Until the script is over and all lies still. Returns the ticks that took."""
        match, land = self.match, self.match.land
        assert isinstance(land, ScratchLand)
        for time in range(_LONGEST):
            command = None if self.worm.wounds else next(script, None)
            if command is None and time and self._is_quiet():
                break
            edits = len(land.edits)
            match.step(command or IDLE)
            awake = match.awake_actors
            for actor in awake:
                # Choosing whom to charge is too much work for one tick, so `_let_sivas_loose` does it.
                if isinstance(actor, Siva) and actor.state is State.HIT:
                    self._angered[actor.id] = actor
                    actor.enter(State.WATCH)
            yield 8 + 20 * len(awake) + 200 * (len(land.edits) - edits)
        return time

    def _is_quiet(self) -> bool:
        return not (
            (self.worm.gear and self.worm.active) or self.match.turns.trigger.is_bursting
        ) and not any(
            isinstance(actor, Body)
            and (actor.holds_up_turn or (actor.id in self._angered and not actor.is_still))
            for actor in self.match.awake_actors
        )

    def attack(
        self, attack: Attack, retreat: tuple[Leg, ...] = (), aids: tuple[Attack, ...] = ()
    ) -> Thought[AttackPlan]:
        worm, match = self.worm, self.match
        worm.aim, worm.facing = attack.aim, attack.facing
        yield from self.play(
            chain(
                *(controls.use_aid(aid, worm) for aid in aids),
                controls.take_aim(attack, worm),
                controls.pull_trigger(attack, worm),
                controls.retreat(match, attack, retreat),
            )
        )
        if beaten := [other for other in match.all(Worm) if other.health_left <= 0]:
            for other in beaten:
                other.die()
                yield 250
            yield from self.play(iter(()))
        yield from self._let_sivas_loose()
        assert isinstance(match.land, ScratchLand)
        craters = tuple(Point(edit.x, edit.y) for edit in match.land.edits[:12])
        outcome = self._worth(attack) + self._worth_of_what_lasts([attack, *aids])
        if self._knowledge.does(attack.weapon, "lure") and not self._knowledge.is_herding:
            outcome += yield from self._worth_of_the_pack()
        worth = net_worth(self._knowledge, self._place, attack.weapon, outcome)
        worth -= sum(self._knowledge.price_of(aid.weapon) for aid in aids)
        unhurt = {(other.id, other.health_left) for other in match.all(Worm)}
        victims = tuple(w.id for w in self._knowledge.worms if (w.id, w.health_left) not in unhurt)
        return AttackPlan(worth, self._place, attack, retreat, craters, bool(self._angered), aids, victims)

    def _worth_of_what_lasts(self, used: list[Attack]) -> int:
        """The statuses and the fields that are new."""
        knowledge, worms = self._knowledge, self.match.all(Worm)
        curse = max(
            (i.damage for a in used for i in knowledge.impacts[a.weapon] if i.kind == "curse"), default=0
        )
        before = {worm.id: {status.kind for status in worm.statuses} for worm in knowledge.worms}
        cursed = (
            w for w in worms if w.id in before and {status.kind for status in w.statuses} - before[w.id]
        )
        return sum(worth_of_curse(knowledge, worm, curse) for worm in cursed if curse) + sum(
            worth_over_time(knowledge, worms, impact, field.position)
            for field in self.match.all(Field)
            for impact in field.spec.impacts(knowledge.scheme)
            if field.id > knowledge.world.last_id and impact.kind != "curse"
        )

    def _let_sivas_loose(self) -> Thought[None]:
        for guard in (siva for siva in self.match.all(Siva) if siva.status("guard")):
            guard.on_turn_ending(TurnEnd(self.worm.team, self.worm.id))
            if guard.state is State.ANGRY:
                self._angered[guard.id] = guard
        victims: list[tuple[Siva, Body, Worm]] = []
        for siva in self._angered.values():
            if (
                siva.active
                and siva.health > 0
                and (meeting := (yield from siva_moves.choose_prey(siva, siva.breed)))
            ):
                victims.append((siva, *meeting))
        for siva, ghost, worm in victims:
            worm.suffer(siva.breed.attack, sign(worm.x - ghost.x) or ghost.facing)
        if victims:
            yield from self.play(iter(()))

    def _worth_of_the_pack(self) -> Thought[int]:
        """Of the shot that will follow a treat, and anger all who have come to it."""
        before = {siva.id: siva.treat for siva in self._knowledge.sivas}
        packs: dict[int, tuple[Worm, Point, list[Siva]]] = {}
        for siva in self.match.all(Siva):
            treat = siva.treat
            has_come = treat and treat != before[siva.id] and siva.is_near(*treat, siva.breed.hit_radius)
            if treat and has_come and (meeting := (yield from siva_moves.choose_prey(siva, siva.breed))):
                packs.setdefault(meeting[1].id, (meeting[1], treat, []))[2].append(siva)
        return sum(
            self._knowledge.worth_of_harm(worm, damage_of_pack(pack, worm) + shell_on(worm, treat))
            for worm, treat, pack in packs.values()
        )

    def _worth(self, attack: Attack) -> int:
        knowledge, match = self._knowledge, self.match
        weapon, worth = knowledge.scheme.weapons[attack.weapon], 0
        friends_live = enemies_live = False
        shots_left = weapon.shots - knowledge.trigger.shots - 1
        for before in knowledge.worms:
            after = match.find(Worm, before.id)
            loss = before.health_left - (after.health_left if after else 0)
            if after and after.health_left > 0:
                if knowledge.is_friend(before):
                    friends_live = True
                else:
                    enemies_live = True
                    loss += min(loss, _blow_of(knowledge, attack)) * shots_left * 3 // 4
                if knowledge.does(attack.weapon, "bury") and _is_buried(after) and not _is_buried(before):
                    worth += -BURIAL if knowledge.is_friend(before) else BURIAL
            worth += knowledge.worth_of_harm(before, max(loss, 0))
            worth += max(-loss, 0) * POINT * (1 if knowledge.is_friend(before) else -1)
        worth += (match.victory.advantage(match, self.worm.team) - knowledge.advantage) * POINT
        return worth + _VICTORY * (friends_live - enemies_live)


def try_attack(
    knowledge: Knowledge,
    place: Waypoint,
    attack: Attack,
    retreat: tuple[Leg, ...] = (),
    aids: tuple[Attack, ...] = (),
) -> Thought[AttackPlan]:
    trial = yield from Trial.at(knowledge, place)
    return (yield from trial.attack(attack, retreat, aids))


def _blow_of(knowledge: Knowledge, attack: Attack) -> int:
    return sum(impact.damage for impact in knowledge.impacts[attack.weapon] if impact.kind == "blow")


def _is_buried(worm: Worm) -> bool:
    return worm.level.land.pixel_height(worm.x, worm.y - worm.build.height - 20, 20) is not None
