"""A beam of new land, at one of five angles."""

from typing import Annotated

from msgspec import Meta

from game.engine.collider import overlap
from game.engine.fixed import Point
from game.rules.actors.body import Body, Creature
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.reasons import Reason
from game.rules.scheme import Scheme
from game.rules.tables.effect import Effect, Facts
from game.rules.tables.units import Degrees, Pixels, Small
from game.terrain import Edit


class Girder(Effect, frozen=True, tag="girder"):
    needs_spot = has_setting = adds_land = True

    length: Annotated[int, Meta(ge=10, le=400)]
    thickness: Small
    range: Pixels
    angles: tuple[Degrees, Degrees, Degrees, Degrees, Degrees]

    def edit_at(self, centre: Point, setting: int, facing: int) -> Edit:
        return Edit(
            *centre, self.thickness // 2, "girder", self.length // 2, self.angles[setting - 1] * facing
        )

    def apply(self, source: Body) -> None:
        if isinstance(source, Shot):
            source.level.edit_land(self.edit_at(source.position, source.setting, source.facing))

    def refusal(self, worm: Worm, place: Point, setting: int) -> Reason | None:
        land, edit = worm.level.land, self.edit_at(place, setting, worm.facing)
        if worm.position.distance_to(place) > self.range or not land.contains(*place):
            return Reason.TOO_FAR
        if any(_covers(edit, creature) for creature in worm.level.all(Creature)):
            return Reason.IN_THE_WAY
        return None if land.would_change(edit) else Reason.ALL_LAND

    def facts(self, scheme: Scheme) -> Facts:
        return Facts(reach=self.range)


def _covers(edit: Edit, creature: Creature) -> bool:
    left, top, right, bottom = box = creature.hitbox.bounds
    reach = edit.radius + edit.length
    is_near = overlap(box, (edit.x - reach, edit.y - reach, edit.x + reach, edit.y + reach))
    return is_near and bool(edit.covered((slice(top, bottom - 6), slice(left + 4, right - 3))).any())
