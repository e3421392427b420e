"""A gun that fires once a turn: at an enemy that moves in its sight, or after its own team's turn."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import Point, aimed, elevation_of, sign, velocity
from game.rules.actors.body import Body
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.shot import Shot
from game.rules.actors.spit import Spittle
from game.rules.actors.worm import Worm
from game.rules.effects.sources import release
from game.rules.events import EventKind
from game.rules.scheme import Scheme
from game.rules.tables.effect import Facts, Impact, Pieces
from game.rules.tables.units import Name, Pixels, Rounds
from game.rules.world import TurnEnd


class Turret(FieldEffect, frozen=True, tag="turret"):
    look = "sentry"
    stands = is_fragile = True

    weapon: Name
    shots: Annotated[int, Meta(ge=1, le=20)]
    sight: Pixels
    rounds: Rounds

    @property
    def extent(self) -> int:
        return self.sight

    @property
    def lifetime(self) -> int:
        return self.rounds

    def on_tick(self, field: Field) -> None:
        if field.is_still and not field.count:
            self._look_round(field)

    def on_turn_ending(self, field: Field, turn: TurnEnd) -> None:
        if turn.team == field.team:
            self._look_round(field)

    def on_pass(self, field: Field, body: Body, before: Point) -> bool:
        if isinstance(body, Worm) and before != (body.x, body.y) and not (body.is_ghost or body.tumbling):
            self._fire_at(field, body)
        return False

    def _look_round(self, field: Field) -> None:
        for worm in sorted(field.level.all(Worm), key=lambda worm: field.position.distance_to(worm.position)):
            self._fire_at(field, worm)

    def _fire_at(self, field: Field, worm: Worm) -> None:
        world, (x, y) = field.level, field.position
        is_fair_game = worm.health_left > 0 and not world.are_allies(field.team, worm.team)
        if field.is_spent or not (
            is_fair_game and worm.is_near(x, y, self.sight) and Spittle.has_line(field, worm)
        ):
            return
        field.facing = sign(worm.x - x) or field.facing
        shot, aim = Shot.made(field, self.weapon), elevation_of(worm.x - x, worm.position.y - y)
        shot.aim, (shot.vx, shot.vy) = aim, aimed(velocity(shot.travel.speed), aim, field.facing)
        shot.spared = tuple(other.id for other in world.all(Worm) if world.are_allies(field.team, other.team))
        release(field, shot)
        field.tell(EventKind.FIRE, aim if field.facing > 0 else 1800 - aim, weapon=self.weapon)
        field.is_spent, field.count = True, field.count + 1
        if field.count >= self.shots:
            field.vanish()

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        damage = sum(impact.damage for impact in scheme.weapons[self.weapon].impacts(scheme))
        yield Impact("threat", damage * self.shots // 2, self.sight)

    def facts(self, scheme: Scheme) -> Facts:
        shot = Facts.of_all(effect.facts(scheme) for effect in scheme.weapons[self.weapon].effects)
        return Facts(shot.damage, self.shots, self.sight)

    def pieces(self) -> Pieces:
        return Pieces(self.shots, self.weapon)
