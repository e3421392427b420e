"""A bot's turn: look, fetch a crate, find an attack, go there, aim, fire, and take cover."""

from collections.abc import Generator

from game.bots import aiming, controls, errands
from game.bots.controls import Attack
from game.bots.cover import plan_retreat
from game.bots.routes import Place
from game.bots.search import WORTHWHILE, Search
from game.bots.sight import Sight
from game.bots.skill import Skill, error_of
from game.bots.thought import POINT, Script, Thinking
from game.bots.trials import Plan
from game.engine import Random
from game.engine.fixed import RIGHT_ANGLE, Point, scale, ticks
from game.rules import IDLE, Command, Match, Phase
from game.rules.body import Body
from game.rules.siva import Siva
from game.rules.worm import Worm

_TIME_TO_FIRE = ticks(3.5)
_TIME_TO_THINK = ticks(6)
_LONGEST_MARCH = ticks(12)
_MARCHES = 2
_AT_HEEL = 200  # pixels between a Siva and a worm
_WORSE_THAN_NOTHING = -12 * POINT


def _skip(match: Match) -> Script:
    for key, weapon in match.scheme.weapons.items():
        if weapon.is_pass and not match.mode.armoury.hindrance(key, match):
            yield Command(weapon=key)
            yield Command(fire=True)
            return


class Dummy:
    """A team to practise on. It only skips."""

    def play_turn(self, match: Match) -> Script:
        yield from [IDLE] * ticks(0.3)
        yield from _skip(match)


class Bot:
    """It keeps nothing from turn to turn, so a resumed match plays on exactly as before."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._seed = skill, seed

    def play_turn(self, match: Match) -> Script:
        """The turn's Commands, one a tick."""
        turn, script = match.mode.turn, _Turn(match, self._skill, self._seed).play()
        while match.mode.turn == turn and match.mode.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT):
            if not controls.worm_in_play(match) or (command := next(script, None)) is None:
                return
            yield command


class _Turn:
    def __init__(self, match: Match, skill: Skill, seed: int) -> None:
        self._match, self._skill, self._armoury = match, skill, match.mode.armoury
        self._random = Random.seeded(seed, match.mode.team, match.mode.turn)
        self._error = error_of(skill, seed, match)

    def play(self) -> Script:
        yield Command(ready=True)
        yield from self._wait_for_calm()
        if self._skill.sivas == "herds":
            yield from self._seat_the_sivas()
        may_open, marches = True, _MARCHES

        while self._match.mode.phase is not Phase.RETREAT:
            sight = Sight(self._match, self._skill, self._random, self._error.wind)
            yield IDLE
            if not sight.enemies:
                yield from self._give_up()
                return
            start = Place(sight.worm)
            if may_open and self._spare_time > _TIME_TO_THINK:
                may_open = False
                if (yield from self._open(sight, start)):
                    continue
            time = min(
                self._spare_time, ticks(2 * self._skill.roam) if marches == _MARCHES else _LONGEST_MARCH
            )
            if not self._armoury.shots:
                start = (yield from Thinking(errands.way_to_crate(sight, start, time)).finish()) or start
            search = yield from self._think_on_the_way(sight, start)
            plan = search.best
            if (not plan or plan.worth < WORTHWHILE) and marches and not self._armoury.shots:
                marches -= 1
                way = errands.way_forward(sight, Place(start.worm), min(self._spare_time, _LONGEST_MARCH))
                if ahead := (yield from Thinking(way).finish()):
                    yield from controls.follow(self._match, ahead.route)
                    continue
            if not plan or (plan.worth < _WORSE_THAN_NOTHING and not self._armoury.shots):
                yield from self._give_up()
            else:
                yield from self._carry_out(sight, search, plan.place)
            yield from self._wait_for_calm()

    @property
    def _worm(self) -> Worm:
        worm = controls.worm_in_play(self._match)
        assert worm, "a turn's script is dropped once its worm is gone"
        return worm

    @property
    def _clock(self) -> int:
        return self._match.mode.clock

    @property
    def _spare_time(self) -> int:
        """The ticks that it can give to getting about."""
        return max(self._clock - _TIME_TO_THINK - _TIME_TO_FIRE, 0)

    def _wait_for_calm(self) -> Script:
        yield IDLE
        while self._clock > _TIME_TO_THINK and (
            self._worm.gear
            or self._armoury.burst
            or any(body.holds_up_turn for body in self._match.all(Body))
        ):
            yield IDLE

    def _seat_the_sivas(self) -> Script:
        """A shot that counts on a Siva needs it to keep still."""
        match = self._match
        if not any(
            siva.is_near(*worm.position, _AT_HEEL) for siva in match.all(Siva) for worm in match.all(Worm)
        ):
            return
        for key, weapon in match.scheme.arsenal.items():
            if aiming.is_lobbed(weapon) and weapon.ends_turn and not self._armoury.hindrance(key, match):
                yield from controls.feint(key)
                return

    def _open(self, sight: Sight, start: Place) -> Generator[Command, None, bool]:
        """Use something that does not end the turn, if that helps. Returns whether it did."""
        search = Search(sight, start, 0)
        yield from Thinking(search.find_opening()).finish()
        if not search.best or search.best.worth < WORTHWHILE:
            return False
        yield from self._fire(search.best.attack)
        yield from self._wait_for_calm()
        return True

    def _think_on_the_way(self, sight: Sight, start: Place) -> Generator[Command, None, Search]:
        """Go to `start`, already thinking of what to do from there, and point at the best idea so far."""
        time = min(ticks(self._skill.roam), max(self._spare_time - start.time, 0))
        search = Search(sight, Place(start.worm), time)
        thinking = Thinking(search.find_attack())
        yield from thinking.during(controls.follow(self._match, start.route))
        while not thinking.is_done:
            best = search.best
            if best and self._clock < _TIME_TO_FIRE + best.place.time:
                break
            thinking.go_on()
            yield controls.aim_toward(self._worm, best.attack.aim) if best else IDLE
        return search

    def _carry_out(self, sight: Sight, search: Search, place: Place) -> Script:
        match = self._match
        yield from Thinking(search.polish()).during(controls.follow(match, place.route))
        plan = search.best
        assert plan
        if self._worm.position.distance_to(place.worm.position) > 3 and self._clock > _TIME_TO_THINK:
            return  # it did not end up where it meant to, and must think again
        yield from self._attack(sight, plan)

    def _attack(self, sight: Sight, plan: Plan) -> Script:
        hiding = Thinking(plan_retreat(sight, plan))
        yield from hiding.during(self._fire(plan.attack))
        if self._armoury.shots >= sight.scheme.weapons[plan.attack.weapon].shots:
            route = hiding.conclusion if hiding.is_done else (yield from hiding.finish())
            yield from controls.retreat(self._match, plan.attack, route or ())

    def _fire(self, attack: Attack) -> Script:
        """Here its hand errs."""
        error, worm = self._error, self._worm
        attack = aiming.nudged(attack, self._match.scheme, error.aim, scale(attack.charge, error.power, 1000))
        weapon = self._match.scheme.weapons[attack.weapon]
        if attack.target and aiming.does_harm(weapon):
            attack = attack._replace(target=Point(attack.target.x + error.power, attack.target.y))
        yield from controls.take_aim(attack, worm)
        yield from controls.pull_trigger(attack, worm)

    def _give_up(self) -> Script:
        if self._armoury.shots:  # a half-used weapon cannot be put away
            while True:
                yield from self._fire(Attack(self._armoury.weapon, self._worm.facing, RIGHT_ANGLE))
        yield from _skip(self._match)
        while True:
            yield IDLE
