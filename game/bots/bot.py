"""A bot's turn: look, fetch a crate, find an attack, go there, aim, fire, and take cover."""

from collections.abc import Generator
from contextlib import closing

from game.bots import aids, aiming, controls, errands, journeys, openings, roping
from game.bots.controls import Attack
from game.bots.cover import plan_retreat
from game.bots.knowledge import Knowledge
from game.bots.lookahead import Lookahead, is_worth_looking_ahead
from game.bots.routes import Waypoint
from game.bots.search import A_KILL, WORTHWHILE, Search
from game.bots.skill import AimError, Skill, error_of
from game.bots.thinking import POINT, Script, T, Thinking, Thought
from game.bots.trials import AttackPlan
from game.engine import Random
from game.engine.fixed import RIGHT_ANGLE, Point, scale, ticks
from game.rules import IDLE, Command, Match, Phase
from game.rules.actors.body import Body
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm

_TIME_TO_FIRE = ticks(3.5)
_TIME_TO_THINK = ticks(6)
_LONGEST_MARCH = ticks(12)
_MOST_STAGES = 7
_AT_HEEL = 170  # a Siva this near to an enemy can be caught in the same blast
_WORSE_THAN_NOTHING = -12 * POINT


class Dummy:
    """A team to practise on. It only skips."""

    def play_turn(self, match: Match) -> Script:
        yield from [IDLE] * ticks(0.4 if match.turns.is_opening else 0.3)  # a draft ignores a hasty key
        yield from controls.skip(match)


class Bot:
    """It keeps nothing from turn to turn, so a resumed match plays on exactly as before."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._seed = skill, seed

    def play_turn(self, match: Match) -> Script:
        """The turn's Commands, one a tick."""
        turn, script = match.turns.turn, _Turn(match, self._skill, self._seed).play()
        while match.turns.turn == turn and match.turns.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT):
            if not controls.worm_in_play(match) or (command := next(script, None)) is None:
                return
            yield command


class _Turn:
    def __init__(self, match: Match, skill: Skill, seed: int) -> None:
        self._match, self._skill = match, skill
        self._inventory, self._trigger = match.turns.inventory, match.turns.trigger
        self._random = Random.seeded(seed, match.turns.team, match.turns.turn)
        self._error = error_of(skill, seed, match)
        self._opened: set[str] = set()  # what it has thrown without ending the turn
        self._has_feinted = False
        self._stages = 0  # of its journey

    def play(self) -> Script:
        yield Command(ready=True)
        while self._match.turns.phase is Phase.PLAY:
            yield from self._wait_for_calm()
            with closing(Knowledge(self._match, self._skill, self._random, self._error.wind)) as knowledge:
                yield IDLE
                if (yield from self._do_as_the_mode_asks(knowledge)):
                    continue
                is_tempting = any(
                    knowledge.gap_to_enemy(siva.position) < _AT_HEEL for siva in knowledge.sivas
                )
                if is_tempting and (yield from self._seat_the_sivas()):
                    continue
                yield from self._take_a_step(knowledge) if knowledge.enemies else self._give_up()

    def _do_as_the_mode_asks(self, knowledge: Knowledge) -> Generator[Command, None, bool]:
        """Returns whether it did anything."""
        match = self._match
        if match.turns.is_opening:
            is_draft = match.turns.task == "draft"
            yield from (
                openings.pick_a_weapon(knowledge)
                if is_draft
                else openings.place_a_worm(knowledge, self._worm)
            )
            yield from self._give_up()
        if match.victory.is_a_run and roping.rope_of(knowledge):
            yield from roping.race(match, knowledge, self._worm)
        if match.victory.is_a_run:
            yield from journeys.run(match, knowledge, self._worm, 1000 + self._random.between(-60, 60))
        if self._trigger.shots or self._stages >= _MOST_STAGES or not self._spare_time:
            return False
        self._stages += 1
        stage = None
        if self._stages == 1:
            stage = yield from self._thinking(journeys.best_traveller(knowledge)).finish()
        if not stage and (goal := journeys.destination_of(knowledge, (self._stages - 1) // 2)):
            time = min(self._spare_time, ticks(2 * self._skill.roam + 2))
            stage = yield from self._thinking(journeys.next_stage(knowledge, goal, time)).finish()
            if self._trigger.needs_a_crate and not stage:
                yield from [IDLE] * ticks(1)  # one may yet come down within reach
                return True
        if not stage:
            self._stages = _MOST_STAGES
            return False
        yield from controls.follow(match, stage.route)
        return True

    def _take_a_step(self, knowledge: Knowledge) -> Script:
        """Think, and do one thing: attack, prepare an attack, or go where there may be one."""
        start, is_free = Waypoint(knowledge.worm), not self._trigger.shots
        if is_free and not knowledge.destination:
            time = min(self._spare_time, ticks(2 * self._skill.roam))
            is_too_far = not errands.crate_within(knowledge, start, time)
            is_pressed = not self._spare_time or (
                is_too_far and errands.crate_within(knowledge, start, 2 * time)
            )
            if is_pressed and (yield from self._hurry(knowledge)):
                return
            start = (
                yield from self._thinking(errands.way_to_crate(knowledge, start, time)).finish()
            ) or start
        search = yield from self._think_on_the_way(knowledge, start)
        start, best = Waypoint(start.worm), search.best
        worth = best.worth if best else _WORSE_THAN_NOTHING
        if best and best.counts_on_sivas and (yield from self._seat_the_sivas()):
            return  # they have strolled on since it looked
        if (
            is_free
            and (worth < A_KILL or knowledge.marks)
            and (yield from self._open(knowledge, start, worth))
        ):
            return
        is_stuck = is_free and worth < WORTHWHILE
        if (
            is_stuck
            and not knowledge.destination
            and ((yield from self._hurry(knowledge)) or (yield from self._march(knowledge, start)))
        ):
            return
        if search.manoeuvre and search.manoeuvre.worth > max(worth, 0):
            yield from self._attack(knowledge, search.manoeuvre)
        elif best and (worth > _WORSE_THAN_NOTHING or not is_free):
            if is_free and is_worth_looking_ahead(knowledge, best):
                search.best = best = yield from self._look_ahead(knowledge, search)
            yield from self._carry_out(knowledge, search, best.place)
        else:
            yield from self._give_up()

    @property
    def _worm(self) -> Worm:
        worm = controls.worm_in_play(self._match)
        assert worm, "a turn's script is dropped once its worm is gone"
        return worm

    @property
    def _clock(self) -> int:
        return self._match.turns.clock

    @property
    def _spare_time(self) -> int:
        """The ticks that it can give to getting about."""
        return max(self._clock - _TIME_TO_THINK - _TIME_TO_FIRE, 0)

    def _thinking(self, thought: Thought[T]) -> Thinking[T]:
        return Thinking(thought, self._skill.wits)

    def _wait_for_calm(self) -> Script:
        yield IDLE
        while self._clock > _TIME_TO_THINK and (
            self._worm.gear
            or self._trigger.is_bursting
            or any(body.holds_up_turn for body in self._match.all(Body))
            or (self._has_feinted and not all(siva.is_still for siva in self._match.all(Siva)))
        ):
            yield IDLE

    def _seat_the_sivas(self) -> Generator[Command, None, bool]:
        """A shot that counts on a Siva needs it to keep still. Returns whether it had to see to that."""
        match = self._match
        if self._skill.sivas != "herds" or self._trigger.shots or self._has_feinted or not self._spare_time:
            return False
        for key, weapon in match.scheme.arsenal.items():
            if aiming.is_lobbed(weapon) and weapon.ends_turn and not match.hindrance(key):
                yield from controls.feint(key)
                self._has_feinted = True
                break
        return self._has_feinted

    def _open(self, knowledge: Knowledge, start: Waypoint, without: int) -> Generator[Command, None, bool]:
        """Throw a treat first, if the turn will be worth more than `without` it. Returns whether it did."""
        for key, weapon in knowledge.weapons.items():
            is_opening = not weapon.ends_turn and aiming.is_for_attack(weapon, knowledge.scheme)
            if not is_opening or key in self._opened or self._spare_time < _TIME_TO_THINK:
                continue
            is_lure = knowledge.does(key, "lure")  # whose worth includes the shot that follows
            if is_lure and not knowledge.sivas:
                continue
            is_herding = is_lure and knowledge.is_herding
            search = Search(knowledge, start, self._spare_time // 4)
            yield from self._thinking(search.find_opening([key])).finish()
            if (
                search.best
                and search.best.worth >= max(without, 0) * (is_lure and not is_herding) + WORTHWHILE
            ):
                self._opened |= set() if is_herding else {key}
                yield from controls.follow(self._match, search.best.place.route)
                if self._worm.position.distance_to(search.best.place.worm.position) <= 3:
                    yield from self._fire(search.best.attack)
                return True
        return False

    def _hurry(self, knowledge: Knowledge) -> Generator[Command, None, bool]:
        """Use what lets it get farther in this turn, if it has not yet. Returns whether it did."""
        if not (key := aids.aid_that(knowledge, "haste")) or key in self._opened:
            return False
        self._opened.add(key)
        yield from controls.use_aid(Attack(key, self._worm.facing, self._worm.aim), self._worm)
        return True

    def _march(self, knowledge: Knowledge, start: Waypoint) -> Generator[Command, None, bool]:
        """Go toward the enemy. Returns whether it did."""
        ahead = None
        if self._spare_time > _TIME_TO_THINK:
            ahead = yield from self._thinking(journeys.flight_to_the_enemy(knowledge, start)).finish()
        way = errands.way_forward(knowledge, start, min(self._spare_time, _LONGEST_MARCH))
        if ahead := ahead or (yield from self._thinking(way).finish()):
            yield from controls.follow(self._match, ahead.route)
        return bool(ahead)

    def _think_on_the_way(self, knowledge: Knowledge, start: Waypoint) -> Generator[Command, None, Search]:
        """Go to `start`, already thinking of what to do from there, and point at the best idea so far."""
        time = max(self._spare_time - start.time, 0)
        search = Search(knowledge, Waypoint(start.worm), time)
        thinking = self._thinking(search.find_attack())
        yield from thinking.during(controls.follow(self._match, start.route))
        yield from self._ponder(thinking, search)
        return search

    def _look_ahead(self, knowledge: Knowledge, search: Search) -> Generator[Command, None, AttackPlan]:
        lookahead = Lookahead(knowledge, search, trusts_sivas=self._has_feinted)
        yield from self._ponder(self._thinking(lookahead.think()), lookahead)
        return lookahead.best

    def _ponder(self, thinking: Thinking[None], ideas: Search | Lookahead) -> Script:
        """Think to the end, or for as long as the clock allows, and point at the best idea so far."""
        while not thinking.is_done:
            best = ideas.best
            if best and self._clock < _TIME_TO_FIRE + best.place.time:
                break
            thinking.go_on()
            yield controls.aim_toward(self._worm, best.attack.aim) if best else IDLE

    def _carry_out(self, knowledge: Knowledge, search: Search, place: Waypoint) -> Script:
        match = self._match
        yield from self._thinking(search.polish()).during(controls.follow(match, place.route))
        plan = search.best
        assert plan
        if self._worm.position.distance_to(place.worm.position) > 3 and self._spare_time:
            return  # it did not end up where it meant to, and must think again
        if not self._trigger.shots and self._spare_time:
            plan = (yield from self._thinking(aids.with_aids(knowledge, plan)).finish()) or plan
        yield from self._attack(knowledge, plan)

    def _attack(self, knowledge: Knowledge, plan: AttackPlan) -> Script:
        hiding = self._thinking(plan_retreat(knowledge, plan))
        for aid in plan.aids:
            yield from hiding.during(controls.use_aid(aid, self._worm))
        yield from hiding.during(self._fire(plan.attack))
        if self._trigger.shots >= knowledge.scheme.weapons[plan.attack.weapon].shots:
            route = yield from hiding.finish()
            yield from controls.retreat(self._match, plan.attack, route or ())

    def _fire(self, attack: Attack) -> Script:
        """Here its hand errs, unless it can see where the shot will go."""
        error, worm = AimError(0, 0, 0) if self._match.boosts.sight else self._error, self._worm
        attack = aiming.nudged(attack, self._match.scheme, error.aim, scale(attack.charge, error.power, 1000))
        weapon = self._match.scheme.weapons[attack.weapon]
        if attack.target and aiming.does_harm(weapon, self._match.scheme):
            # With no charge to misjudge, it misplaces the click: by a pixel for each thousandth.
            attack = attack._replace(target=Point(attack.target.x + error.power, attack.target.y))
        if attack.way:
            mark = attack.way[-1]
            attack = attack._replace(way=(*attack.way[:-1], Point(mark.x + error.power, mark.y)))
        yield from controls.take_aim(attack, worm)
        yield from controls.pull_trigger(attack, worm)

    def _give_up(self) -> Script:
        if self._trigger.shots:  # a half-used weapon cannot be put away
            while True:
                yield from self._fire(Attack(self._inventory.weapon, self._worm.facing, RIGHT_ANGLE))
        yield from controls.skip(self._match)
        while True:
            yield IDLE
