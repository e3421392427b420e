"""Finding the best attack: many quick estimates, then a full trial of the most promising few."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.bots import aiming, piloting, roping, tool_routes
from game.bots.controls import Attack
from game.bots.cover import FLOODED, escape_from, will_be_flooded
from game.bots.estimates import Estimate, hunch_of
from game.bots.knowledge import Knowledge, looks_clear
from game.bots.manoeuvres import best_manoeuvre
from game.bots.routes import ARM, RouteMap, Waypoint
from game.bots.thinking import POINT, Thought
from game.bots.trials import AttackPlan, net_worth, try_attack
from game.engine.fixed import TICK_RATE, Point, scale, sign, ticks
from game.rules.command import FUSES

WORTHWHILE, A_KILL = 6 * POINT, 100 * POINT
_SCOUTS = 2  # lobbed weapons that try every arc; the others try only those that came closest
_BEST_ARCS = 2
_FEWEST_PLACES = 6
_PROMISING = 8  # weapons that are worth trying from another place
_SIVA_REACH, _BARREL_REACH = 700, 90  # how far off an enemy can be, and still be hurt by one
_A_SWING = 700  # the farthest enemy that it would drop something on
_ONE_BLAST = 140  # two things this near to each other can both be caught
_NUDGES = ((0, 1), (0, -1), (15, 0), (-15, 0), (0, 3), (0, -3), (45, 0), (-45, 0))  # aim and charge
_SAME_WEAPON, _SAME_IDEA = 5 * POINT, 12 * POINT


class Search:
    """It can be stopped at any time: `best` is the best so far."""

    def __init__(self, knowledge: Knowledge, start: Waypoint, time: int) -> None:
        """`time` is the ticks that it may spend in getting somewhere else."""
        self._knowledge, self._skill, self._start, self._most_time = knowledge, knowledge.skill, start, time
        self._estimates: list[Estimate] = []
        self._tried = Counter[object]()
        self._promise = Counter[str]()  # the best estimate for each weapon
        self.plans: list[AttackPlan] = []  # all that it has played out
        self.best: AttackPlan | None = None
        self.manoeuvre: AttackPlan | None = None  # looked for only if the best attack is poor

    def find_attack(self) -> Thought[None]:
        """It looks farther afield only for as long as it is not content."""
        knowledge, start, trials = self._knowledge, self._start, self._skill.trials
        keys = self._shortlist()
        survey = yield from self._look_round(start, keys, self._skill.marks)
        yield from self._try_the_best(trials)
        if not self._is_content():
            for place in _vantage_points(survey.places):
                yield from self._guess(place, keys, 2)
            yield from self._try_the_best(trials // 3 + 1)
        rope = roping.rope_of(knowledge)
        if rope and not self._is_content(percent=200 if rope[0] in knowledge.favourites else 100):
            yield from self._try_a_drop(keys, rope[0])
        if not self._is_content():
            for place in (yield from self._trips(survey)):
                yield from self._look_round(place, keys, 2)
            yield from self._try_the_best(trials // 3 + 1)
        if not self._is_content(percent=50):
            yield from self._throw_at_random(survey.places, keys, 8)
            yield from self._try_the_best(trials // 3 + 1)
        flooded = will_be_flooded(knowledge, (self.best.place if self.best else start).worm)
        if not knowledge.trigger.shots and (
            not self.best or self.best.worth < WORTHWHILE + FLOODED * flooded
        ):
            self.manoeuvre = yield from best_manoeuvre(knowledge, start)

    def find_opening(self, keys: list[str]) -> Thought[None]:
        """With something to throw first that does not end the turn, such as a treat."""
        knowledge, start, marks = self._knowledge, self._start, self._skill.marks
        survey = RouteMap(knowledge, start, min(ticks(self._skill.roam), self._most_time))
        places = [start, *_vantage_points((yield from survey.explore(2 * marks)))]
        places += [
            place
            for place in tool_routes.team_mates(knowledge, start)[: marks - 1]
            if place.time <= self._most_time
        ]
        for place in places:
            yield from self._guess(place, keys, marks if place is start else 2)
        yield from self._throw_at_random(places, keys, 3)
        self._estimates = [estimate for estimate in self._estimates if estimate.worth > 0]
        yield from self._try_the_best(self._skill.trials // 2 + 1)

    def find_others(self) -> Thought[None]:
        """From every other place that it can get to, however content it is, with its best weapons."""
        knowledge, start = self._knowledge, self._start
        keys = [key for key, _ in self._promise.most_common(_PROMISING)]
        survey = RouteMap(knowledge, start, min(ticks(self._skill.roam), self._most_time))
        places = _vantage_points((yield from survey.explore(4 * _FEWEST_PLACES)))
        for place in places + (yield from self._trips(survey)):
            yield from self._guess(place, keys, self._skill.marks - 1)
            self._tried.clear()
            yield from self._try_the_best(self._skill.trials // 5 + 1)

    def polish(self) -> Thought[None]:
        """Try the best plan a little to either side."""
        for aim, charge in _NUDGES[: self._skill.trials // 3]:
            if (best := self.best) and aiming.is_lobbed(self._knowledge.scheme.weapons[best.attack.weapon]):
                attack = aiming.nudged(best.attack, self._knowledge.scheme, aim, charge)
                self.consider((yield from try_attack(self._knowledge, best.place, attack, best.retreat)))

    def _is_content(self, percent: int = 100) -> bool:
        return bool(self.best and self.best.worth >= scale(self._skill.content * POINT, percent))

    def consider(self, plan: AttackPlan | None) -> None:
        self.plans += [plan] if plan else []
        if plan and (not self.best or plan.worth > self.best.worth):
            self.best = plan

    def _shortlist(self) -> list[str]:
        """The weapons that never run out and a few of the rest, which differ from turn to turn."""
        knowledge = self._knowledge
        keys = [
            key
            for key, weapon in knowledge.weapons.items()
            if aiming.is_for_attack(weapon, knowledge.scheme) and weapon.ends_turn
        ]
        scarce = [key for key in keys if key in knowledge.inventory.ammo]
        knowledge.random.shuffle(scarce)
        scarce.sort(key=lambda key: key not in knowledge.favourites)
        return [key for key in keys if key not in scarce] + scarce[: max(self._skill.specials, 1)]

    # Where to stand

    def _look_round(self, base: Waypoint, keys: list[str], marks: int) -> Thought[RouteMap]:
        """Guess at every attack from a place, and at those that need only a short walk from it."""
        yield from self._guess(base, keys, marks)
        time = min(ticks(self._skill.roam), self._most_time - base.time)
        survey = RouteMap(self._knowledge, base, time)
        places = yield from survey.explore(max(1 + marks * time // TICK_RATE, _FEWEST_PLACES))
        yield from self._guess_at_close_quarters(places, keys)
        return survey

    def _guess_at_close_quarters(self, places: list[Waypoint], keys: list[str]) -> Thought[None]:
        """Blows from beside each enemy, and bullets from the first place that has it in view."""
        knowledge = self._knowledge
        blows = [key for key in keys if aiming.is_for_neighbours(knowledge.weapons[key])]
        guns = [key for key in keys if aiming.is_gun(knowledge.weapons[key])]
        for enemy in knowledge.enemies:
            yield 2 * len(places)
            beside = [place for place in places[1:] if place.worm.is_near(*enemy.position, 2 * ARM)]
            for place in {sign(place.worm.x - enemy.x): place for place in reversed(beside)}.values():
                yield from self._guess(place, blows + guns, 1)
        for mark in self._enemies_from(places[0])[: self._skill.marks if guns else 0]:
            for place in places:
                yield 30
                if looks_clear(knowledge.land, place.worm.position, mark):
                    for key in guns if place is not places[0] else ():
                        yield from self._note(place, aiming.attacks_on(key, place.worm, mark))
                    break

    def _trips(self, survey: RouteMap) -> Thought[list[Waypoint]]:
        knowledge, start = self._knowledge, self._start
        places = tool_routes.team_mates(knowledge, start)[: self._skill.marks]
        places += yield from tool_routes.glides_from(knowledge, survey.cliffs)
        for x, y in self._enemies_from(start)[: self._skill.marks // 2]:
            goal = Point(x - ARM * sign(x - start.worm.x), y)
            if flight := (yield from tool_routes.flight_to(knowledge, start, goal)):
                places.append(flight)
                break
        return [place for place in places if place.time <= self._most_time]

    def _try_a_drop(self, keys: list[str], rope: str) -> Thought[None]:
        knowledge, start = self._knowledge, self._start
        enemy = self._enemies_from(start)[0]
        if not knowledge.trigger.shots and enemy.distance_to(start.worm.position) < _A_SWING:
            for attack in (yield from roping.drops_on(knowledge, start, enemy, keys)):
                if len(attack.swing) < self._most_time:
                    plan = yield from try_attack(knowledge, start, attack)
                    worth = knowledge.with_whim(rope, plan.worth) - knowledge.price_of(rope)
                    self.consider(plan._replace(worth=worth))

    def _throw_at_random(self, places: list[Waypoint], keys: list[str], per_trial: int) -> Thought[None]:
        """Where no arc is open, a bounce or a blast through the wall may still do it."""
        knowledge, random = self._knowledge, self._knowledge.random
        lobbed = [key for key in keys if aiming.is_lobbed(knowledge.weapons[key])]
        for _ in range(per_trial * self._skill.trials if lobbed else 0):
            place = random.choice(places)
            way = sign(knowledge.nearest_enemy(place.worm).x - place.worm.x) or 1
            charge = random.between(1, ticks(knowledge.scheme.worm.charge_time))
            attack = Attack(random.choice(lobbed), way, random.between(-600, 880), charge, FUSES[-1])
            yield from self._note(place, [attack._replace(high_bounce=random.choice((False, True)))])

    # What to aim at

    def _enemies_from(self, place: Waypoint) -> list[Point]:
        """The nearest first, though one that is a prize seems nearer."""
        here, prizes = place.worm.position, self._knowledge.prizes
        enemies = sorted(
            self._knowledge.enemies, key=lambda e: here.distance_to(e.position) * 100 // prizes[e.id]
        )
        return [enemy.position for enemy in enemies]

    def _marks(self, place: Waypoint, most: int) -> Thought[list[Point]]:
        """The nearest enemies, and the Sivas and barrels that could be turned on them."""
        knowledge, others = self._knowledge, []
        for thing in (*knowledge.sivas, *knowledge.barrels) if most > 1 else ():
            yield 4 * len(knowledge.worms)
            here = thing.position
            worm = min(knowledge.worms, key=lambda worm: here.distance_to(worm.position))
            gap = here.distance_to(worm.position)
            if not knowledge.is_friend(worm) and gap < (
                _SIVA_REACH if thing in knowledge.sivas else _BARREL_REACH
            ):
                # A blast between the two gets both.
                between = Point((here.x + 2 * worm.x) // 3, (here.y + 2 * worm.y) // 3)
                others.append((gap, between if gap < _ONE_BLAST else here))
        return self._enemies_from(place)[:most] + [mark for _, mark in sorted(others)[: most - 1]]

    def _guess(self, place: Waypoint, keys: list[str], most_marks: int) -> Thought[None]:
        if not keys:
            return
        knowledge, marks = self._knowledge, (yield from self._marks(place, most_marks))
        asked = [
            mark.place for mark in knowledge.marks if any(knowledge.does(key, mark.kind) for key in keys)
        ]
        marks = asked + marks[: 1 if asked else None]
        misses = {(mark, arc): 10_000 for mark in marks for arc in aiming.ARCS}
        lobbed = [key for key in keys if aiming.is_lobbed(knowledge.weapons[key])]
        for index, key in enumerate(lobbed):
            lanes = list(misses) if index < _SCOUTS else sorted(misses, key=misses.__getitem__)[:_BEST_ARCS]
            for mark, arc in lanes:
                yield 20
                if attack := aiming.lob(key, place.worm, mark, arc):
                    yield from self._note(place, [attack])
                    misses[mark, arc] = min(misses[mark, arc], self._estimates[-1].end.distance_to(mark))
        for key in keys:
            if aiming.is_piloted(knowledge.weapons[key]):
                for mark in self._enemies_from(place)[: most_marks // 2 + 1] if not place.route else ():
                    flight = yield from piloting.flight_to(knowledge, key, place.worm, mark)
                    yield from self._note(place, [flight] if flight else [])
            elif key not in lobbed:
                yield from self._note(place, dict.fromkeys(self._other_attacks(key, place, marks)))

    def _other_attacks(self, key: str, place: Waypoint, marks: list[Point]) -> Iterator[Attack]:
        weapon, worm = self._knowledge.weapons[key], place.worm
        if self._knowledge.does(key, "upheaval"):
            marks = marks[: not place.route]
        elif weapon.gear and weapon.is_pointed:
            marks = marks[:2]
        elif aiming.is_for_neighbours(weapon):
            marks = [mark for mark in marks if worm.is_near(*mark, 100)] or marks[: not weapon.travel]
        elif not (weapon.drop or aiming.is_gun(weapon)):
            marks = marks[:2]
        for mark in marks:
            yield from aiming.attacks_on(key, worm, mark)

    def _note(self, place: Waypoint, attacks: Iterable[Attack]) -> Thought[None]:
        for attack in attacks:
            self._estimates.append((yield from hunch_of(self._knowledge, place, attack)))

    # Which to try

    def _try_the_best(self, count: int) -> Thought[None]:
        knowledge = self._knowledge
        ranked = [
            (net_worth(knowledge, h.place, h.attack.weapon, h.worth), self._idea(h), h)
            for h in self._estimates
        ]
        for worth, _, estimate in ranked:
            self._promise[estimate.attack.weapon] = max(self._promise[estimate.attack.weapon], worth)
        ranked = sorted(ranked, key=lambda entry: -entry[0])[: 6 * count]
        yield 8 * len(self._estimates)
        self._estimates = []
        for _ in range(min(count, len(ranked))):
            index = max(range(len(ranked)), key=lambda i: ranked[i][0] - self._staleness(*ranked[i][1:]))
            promise, idea, estimate = ranked.pop(index)
            if self.best and promise < min(self.best.worth // 3, WORTHWHILE):
                return
            self._tried.update((idea, estimate.attack.weapon))
            yield 2 * len(ranked)
            self.consider((yield from self._try((yield from self._sharpened(estimate)))))

    def _idea(self, estimate: Estimate) -> object:
        """Hunches that end near each other are much the same, and trying one is enough."""
        return estimate.attack.weapon, estimate.end.x // 25, estimate.end.y // 25

    def _staleness(self, idea: object, estimate: Estimate) -> int:
        return _SAME_IDEA * self._tried[idea] + _SAME_WEAPON * self._tried[estimate.attack.weapon]

    def _sharpened(self, estimate: Estimate) -> Thought[Estimate]:
        """A lob that ends wide of everybody may do better with a touch more or less, or a higher bounce."""
        knowledge = self._knowledge
        if (
            aiming.is_lobbed(knowledge.weapons[estimate.attack.weapon])
            and knowledge.gap_to_enemy(estimate.end) > 30
        ):
            for aim, charge in _NUDGES[4:]:
                other = yield from hunch_of(
                    knowledge, estimate.place, aiming.nudged(estimate.attack, knowledge.scheme, aim, charge)
                )
                estimate = other if other.worth > estimate.worth else estimate
            if knowledge.weapons[estimate.attack.weapon].has_bounce:
                lively = estimate.attack._replace(high_bounce=True, fuse=FUSES[-1])
                other = yield from hunch_of(knowledge, estimate.place, lively)
                estimate = other if other.worth > estimate.worth else estimate
        return estimate

    def _try(self, estimate: Estimate) -> Thought[AttackPlan]:
        knowledge, (_, place, attack, end) = self._knowledge, estimate
        must_run = attack.needs_an_escape(knowledge.weapons[attack.weapon])
        retreat = (yield from escape_from(knowledge, place, attack, end)) if must_run else ()
        return (yield from try_attack(knowledge, place, attack, retreat))


def _vantage_points(places: list[Waypoint]) -> list[Waypoint]:
    """The highest and the farthest each way, other than the first, which is where it stands."""
    ends = (
        min(places, key=lambda place: place.worm.y),
        min(places, key=lambda place: place.worm.x),
        max(places, key=lambda place: place.worm.x),
    )
    return list({place.worm.x // 60: place for place in ends if place is not places[0]}.values())
