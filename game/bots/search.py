"""Finding the best attack: many quick hunches, then a full trial of the most promising few."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.bots import aiming, trips
from game.bots.controls import Attack
from game.bots.cover import FLOODED, escape_from, will_be_flooded
from game.bots.hunches import Hunch, hunch_of
from game.bots.manoeuvres import best_manoeuvre
from game.bots.routes import ARM, Place, Survey
from game.bots.sight import Sight, looks_clear
from game.bots.thought import POINT, Thought
from game.bots.trials import Plan, net_worth, try_attack
from game.engine.fixed import TICK_RATE, Point, scale, sign, ticks
from game.rules.armoury import FUSES

WORTHWHILE = 6 * POINT
_SCOUTS = 2  # lobbed weapons that try every arc; the others try only those that came closest
_BEST_ARCS = 2
_FEWEST_PLACES = 6
_SIVA_REACH, _BARREL_REACH = 700, 90  # how far off an enemy can be, and still be hurt by one
_ONE_BLAST = 140  # two things this near to each other can both be caught
_NUDGES = ((0, 1), (0, -1), (15, 0), (-15, 0), (0, 3), (0, -3), (45, 0), (-45, 0))  # aim and charge
_SAME_WEAPON, _SAME_IDEA = 5 * POINT, 12 * POINT


class Search:
    """It can be stopped at any time: `best` is the best so far."""

    def __init__(self, sight: Sight, start: Place, time: int) -> None:
        """`time` is the ticks that it may spend in getting somewhere else."""
        self._sight, self._skill, self._start, self._most_time = sight, sight.skill, start, time
        self._hunches: list[Hunch] = []
        self._tried = Counter[object]()
        self.best: Plan | None = None
        self.manoeuvre: Plan | None = None  # looked for only if the best attack is poor

    def find_attack(self) -> Thought[None]:
        """It looks farther afield only for as long as it is not content."""
        sight, start, trials = self._sight, self._start, self._skill.trials
        keys = self._shortlist()
        survey = yield from self._look_round(start, keys, self._skill.marks)
        yield from self._try_the_best(trials)
        if not self._is_content():
            for place in _vantage_points(survey.places):
                yield from self._guess(place, keys, 2)
            yield from self._try_the_best(trials // 3 + 1)
        if not self._is_content():
            for place in (yield from self._trips(survey)):
                yield from self._look_round(place, keys, 2)
            yield from self._try_the_best(trials // 3 + 1)
        if not self._is_content(percent=50):
            yield from self._throw_at_random(survey.places, keys)
            yield from self._try_the_best(trials // 3 + 1)
        flooded = will_be_flooded(sight, (self.best.place if self.best else start).worm)
        if not sight.armoury.shots and (not self.best or self.best.worth < WORTHWHILE + FLOODED * flooded):
            self.manoeuvre = yield from best_manoeuvre(sight, start)

    def find_opening(self) -> Thought[None]:
        """Something to throw first that does not end the turn, such as a treat."""
        weapons = self._sight.weapons
        keys = [key for key, w in weapons.items() if aiming.is_for_attack(w) and not w.ends_turn]
        yield from self._guess(self._start, keys, self._skill.marks)
        self._hunches = [hunch for hunch in self._hunches if hunch.worth > 0]
        yield from self._try_the_best(self._skill.trials // 4 + 1)

    def polish(self) -> Thought[None]:
        """Try the best plan a little to either side."""
        for aim, charge in _NUDGES[: self._skill.trials // 3]:
            if (best := self.best) and aiming.is_lobbed(self._sight.scheme.weapons[best.attack.weapon]):
                attack = aiming.nudged(best.attack, self._sight.scheme, aim, charge)
                self._consider((yield from try_attack(self._sight, best.place, attack, best.retreat)))

    def _is_content(self, percent: int = 100) -> bool:
        return bool(self.best and self.best.worth >= scale(self._skill.content * POINT, percent))

    def _consider(self, plan: Plan | None) -> None:
        if plan and (not self.best or plan.worth > self.best.worth):
            self.best = plan

    def _shortlist(self) -> list[str]:
        """The weapons that never run out and a few of the rest, which differ from turn to turn."""
        sight = self._sight
        keys = [
            key for key, weapon in sight.weapons.items() if aiming.is_for_attack(weapon) and weapon.ends_turn
        ]
        scarce = [key for key in keys if key in sight.armoury.ammo]
        sight.random.shuffle(scarce)
        return [key for key in keys if key not in scarce] + scarce[: max(self._skill.specials, 1)]

    # Where to stand

    def _look_round(self, base: Place, keys: list[str], marks: int) -> Thought[Survey]:
        """Guess at every attack from a place, and at those that need only a short walk from it."""
        yield from self._guess(base, keys, marks)
        time = min(ticks(self._skill.roam), self._most_time - base.time)
        survey = Survey(self._sight, base, time)
        places = yield from survey.explore(max(1 + marks * time // TICK_RATE, _FEWEST_PLACES))
        yield from self._guess_at_close_quarters(places, keys)
        return survey

    def _guess_at_close_quarters(self, places: list[Place], keys: list[str]) -> Thought[None]:
        """Blows from beside each enemy, and bullets from the first place that has it in view."""
        sight = self._sight
        blows = [key for key in keys if aiming.is_for_neighbours(sight.weapons[key])]
        guns = [key for key in keys if aiming.is_gun(sight.weapons[key])]
        for enemy in sight.enemies:
            yield 2 * len(places)
            beside = [place for place in places[1:] if place.worm.is_near(*enemy.position, 2 * ARM)]
            for place in {sign(place.worm.x - enemy.x): place for place in reversed(beside)}.values():
                yield from self._guess(place, blows + guns, 1)
        for mark in self._enemies_from(places[0])[: self._skill.marks if guns else 0]:
            for place in places:
                yield 30
                if looks_clear(sight.land, place.worm.position, mark):
                    for key in guns if place is not places[0] else ():
                        yield from self._note(place, aiming.attacks_on(key, place.worm, mark))
                    break

    def _trips(self, survey: Survey) -> Thought[list[Place]]:
        sight, start = self._sight, self._start
        places = trips.team_mates(sight, start)[: self._skill.marks]
        places += yield from trips.glides_from(sight, survey.cliffs)
        for x, y in self._enemies_from(start)[: self._skill.marks // 2]:
            goal = Point(x - ARM * sign(x - start.worm.x), y)
            if flight := (yield from trips.flight_to(sight, start, goal)):
                places.append(flight)
                break
        return [place for place in places if place.time <= self._most_time]

    def _throw_at_random(self, places: list[Place], keys: list[str]) -> Thought[None]:
        """Where no arc is open, a bounce or a blast through the wall may still do it."""
        sight, random = self._sight, self._sight.random
        lobbed = [key for key in keys if aiming.is_lobbed(sight.weapons[key])]
        for _ in range(8 * self._skill.trials if lobbed else 0):
            place = random.choice(places)
            way = sign(sight.nearest_enemy(place.worm).x - place.worm.x) or 1
            charge = random.between(1, ticks(sight.scheme.worm.charge_time))
            attack = Attack(random.choice(lobbed), way, random.between(-600, 880), charge, FUSES[-1])
            yield from self._note(place, [attack])

    # What to aim at

    def _enemies_from(self, place: Place) -> list[Point]:
        return sorted((enemy.position for enemy in self._sight.enemies), key=place.worm.position.distance_to)

    def _marks(self, place: Place, most: int) -> Thought[list[Point]]:
        """The nearest enemies, and the Sivas and barrels that could be turned on them."""
        sight, others = self._sight, []
        for thing in (*sight.sivas, *sight.barrels) if most > 1 else ():
            yield 4 * len(sight.worms)
            here = thing.position
            worm = min(sight.worms, key=lambda worm: here.distance_to(worm.position))
            gap = here.distance_to(worm.position)
            if not sight.is_friend(worm) and gap < (_SIVA_REACH if thing in sight.sivas else _BARREL_REACH):
                # A blast between the two gets both.
                between = Point((here.x + 2 * worm.x) // 3, (here.y + 2 * worm.y) // 3)
                others.append((gap, between if gap < _ONE_BLAST else here))
        return self._enemies_from(place)[:most] + [mark for _, mark in sorted(others)[: most - 1]]

    def _guess(self, place: Place, keys: list[str], most_marks: int) -> Thought[None]:
        if not keys:
            return
        sight, marks = self._sight, (yield from self._marks(place, most_marks))
        misses = {(mark, arc): 10_000 for mark in marks for arc in aiming.ARCS}
        lobbed = [key for key in keys if aiming.is_lobbed(sight.weapons[key])]
        for index, key in enumerate(lobbed):
            lanes = list(misses) if index < _SCOUTS else sorted(misses, key=misses.__getitem__)[:_BEST_ARCS]
            for mark, arc in lanes:
                yield 20
                if attack := aiming.lob(key, place.worm, mark, arc):
                    yield from self._note(place, [attack])
                    misses[mark, arc] = min(misses[mark, arc], self._hunches[-1].end.distance_to(mark))
        for key in keys:
            if key not in lobbed:
                yield from self._note(place, dict.fromkeys(self._other_attacks(key, place, marks)))

    def _other_attacks(self, key: str, place: Place, marks: list[Point]) -> Iterator[Attack]:
        weapon, worm = self._sight.weapons[key], place.worm
        if aiming.is_for_neighbours(weapon):
            marks = [mark for mark in marks if worm.is_near(*mark, 100)] or marks[: not weapon.travel]
        elif not (weapon.drop or aiming.is_gun(weapon)):
            marks = marks[:2]
        for mark in marks:
            yield from aiming.attacks_on(key, worm, mark)

    def _note(self, place: Place, attacks: Iterable[Attack]) -> Thought[None]:
        for attack in attacks:
            self._hunches.append((yield from hunch_of(self._sight, place, attack)))

    # Which to try

    def _try_the_best(self, count: int) -> Thought[None]:
        sight = self._sight
        ranked = [
            (net_worth(sight, h.place, h.attack.weapon, h.worth), self._idea(h), h) for h in self._hunches
        ]
        ranked = sorted(ranked, key=lambda entry: -entry[0])[: 6 * count]
        yield 8 * len(self._hunches)
        self._hunches = []
        for _ in range(min(count, len(ranked))):
            index = max(range(len(ranked)), key=lambda i: ranked[i][0] - self._staleness(*ranked[i][1:]))
            promise, idea, hunch = ranked.pop(index)
            if self.best and promise < min(self.best.worth // 3, WORTHWHILE):
                return
            self._tried.update((idea, hunch.attack.weapon))
            yield 2 * len(ranked)
            self._consider((yield from self._try((yield from self._sharpened(hunch)))))

    def _idea(self, hunch: Hunch) -> object:
        """Hunches that end near each other are much the same, and trying one is enough."""
        return hunch.attack.weapon, hunch.end.x // 25, hunch.end.y // 25

    def _staleness(self, idea: object, hunch: Hunch) -> int:
        return _SAME_IDEA * self._tried[idea] + _SAME_WEAPON * self._tried[hunch.attack.weapon]

    def _sharpened(self, hunch: Hunch) -> Thought[Hunch]:
        """A lob that ends wide of everybody may do better with a touch more or less."""
        sight = self._sight
        if aiming.is_lobbed(sight.weapons[hunch.attack.weapon]) and sight.gap_to_enemy(hunch.end) > 30:
            for aim, charge in _NUDGES[4:]:
                other = yield from hunch_of(
                    sight, hunch.place, aiming.nudged(hunch.attack, sight.scheme, aim, charge)
                )
                hunch = other if other.worth > hunch.worth else hunch
        return hunch

    def _try(self, hunch: Hunch) -> Thought[Plan]:
        sight, (_, place, attack, end) = self._sight, hunch
        must_run = attack.needs_an_escape(sight.weapons[attack.weapon])
        retreat = (yield from escape_from(sight, place, attack, end)) if must_run else ()
        return (yield from try_attack(sight, place, attack, retreat))


def _vantage_points(places: list[Place]) -> list[Place]:
    """The highest and the farthest each way, other than the first, which is where it stands."""
    ends = (
        min(places, key=lambda place: place.worm.y),
        min(places, key=lambda place: place.worm.x),
        max(places, key=lambda place: place.worm.x),
    )
    return list({place.worm.x // 60: place for place in ends if place is not places[0]}.values())
