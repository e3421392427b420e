"""Shots of another weapon rain on the whole map, on friend and foe alike."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.engine.fixed import aimed, scale, ticks, velocity
from game.rules.actors.field import Field, FieldEffect
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.rules.scheme import Scheme
from game.rules.tables.effect import Facts, Impact, Pieces
from game.rules.tables.units import Count, Name

_SKY = -260
_BEYOND = 100  # the outermost worms
_SHUFFLE = 79  # a prime above any count, so that its multiples come to every strip once
_STEEPNESS = (560, 800)  # tenths of a degree


class Shower(FieldEffect, frozen=True, tag="shower"):
    is_from_the_sky = True

    weapon: Name
    count: Count
    interval: Annotated[float, Meta(ge=0.05, le=1)]

    def on_tick(self, field: Field) -> None:
        if field.count >= self.count:
            field.vanish()
        elif not field.age % ticks(self.interval):
            self._let_fall(field)
            field.count += 1

    def _let_fall(self, field: Field) -> None:
        """Each on its own strip of the land that has worms on it, so that no end is spared by luck."""
        world, shot = field.level, Shot.made(field, self.weapon)
        columns = [worm.x for worm in world.all(Worm)] or [field.x]
        left, right = min(columns) - _BEYOND, max(columns) + _BEYOND
        strip = (right - left) // self.count
        x = left + strip * (field.count * _SHUFFLE % self.count) + world.random.between(0, strip)
        ground = min(world.land.pixel_height(x, 0) or world.water, world.water)
        shot.vx, shot.vy = aimed(
            velocity(shot.travel.speed), -world.random.between(*_STEEPNESS), field.facing
        )
        shot.y = min(_SKY, ground - 600)
        shot.x = x - scale(shot.vx, ground - shot.y, max(shot.vy, 1))
        if movement.fits(world.land, shot.build, shot.x, shot.y):
            world.spawn(shot)

    def impacts(self, scheme: Scheme) -> Iterator[Impact]:
        yield Impact("upheaval", 40)

    def facts(self, scheme: Scheme) -> Facts:
        piece = Facts.of_all(effect.facts(scheme) for effect in scheme.weapons[self.weapon].effects)
        return piece._replace(hits=piece.hits * self.count)

    def pieces(self) -> Pieces:
        return Pieces(self.count, self.weapon)
