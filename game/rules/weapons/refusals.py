"""A use of a weapon that could do nothing is refused, and costs neither the weapon nor the turn."""

from collections.abc import Iterator

from game.engine.collider import overlap
from game.engine.fixed import Point
from game.rules.actors.body import Creature
from game.rules.actors.gear import Digger
from game.rules.actors.shot import Flight, Shot
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.reasons import Reason
from game.rules.tables import weapons as parts
from game.rules.weapons.effects import girder_at, room_at
from game.terrain import Edit

_STANDING_ROOM = 4  # a teleport this short goes nowhere


def refusal(worm: Worm, key: str, target: Point | None, setting: int) -> Reason | None:
    """Why it is refused, if it is."""
    weapon, world = worm.level.scheme.weapons[key], worm.level
    if isinstance(weapon.gear, parts.ParachuteSpec) and worm.grounded:
        return Reason.NOT_FALLING
    if isinstance(weapon.gear, parts.DiggerSpec) and Digger(weapon.gear, worm.aim).is_thwarted(worm):
        return Reason.TOO_HARD
    spread = weapon.drop.spacing * (weapon.drop.count - 1) // 2 if weapon.drop else 0
    if weapon.drop and target and not world.land.contains(target.x, 0, spread):
        return Reason.OFF_THE_MAP
    if weapon.travel:
        return _of_shot(worm, key, setting)
    reasons = list(_of_effects(worm, weapon, target or worm.position, setting))
    # A girder or a teleport is the point of its weapon. Any other effect may miss while the rest work.
    is_placed = weapon.has(parts.Girder) or weapon.has(parts.Teleport)
    return reasons[0] if reasons and (is_placed or len(reasons) == len(weapon.effects)) else None


def _of_shot(worm: Worm, key: str, setting: int) -> Reason | None:
    world = worm.level
    weapon = world.scheme.weapons[key]
    if not weapon.effects:
        return None
    if all(isinstance(effect, parts.Lure | parts.Whistle) for effect in weapon.effects):
        return None if world.all(Siva) else Reason.UNHEARD
    is_blow = weapon.travel and weapon.travel.trail == "unseen" and weapon.travel.level and not weapon.burst
    if (
        is_blow
        and world.uses_end_turns
        and all(isinstance(effect, parts.Strike) for effect in weapon.effects)
    ):
        swing, targets = Shot.fired_by(worm, key, worm.aim, worm.facing, 1000, setting), world.targets()
        while swing.advance(targets) in (Flight.FLYING, Flight.BOUNCED):
            pass
        return None if swing.struck else Reason.OUT_OF_REACH
    return None


def _of_effects(worm: Worm, weapon: parts.Weapon, place: Point, setting: int) -> Iterator[Reason]:
    """One reason for each effect that would do nothing there."""
    world = worm.level
    for effect in weapon.effects:
        match effect:
            case parts.Teleport() if not (feet := room_at(worm, place)):
                yield Reason.NO_ROOM
            case parts.Teleport() if feet and feet.distance_to(Point(worm.x, worm.y)) <= _STANDING_ROOM:
                yield Reason.HERE_ALREADY
            case parts.Girder() if reason := _of_girder(worm, effect, place, setting):
                yield reason
            case parts.Whistle() | parts.Lure():
                if not any(siva.is_near(*place, effect.reach) for siva in world.all(Siva)):
                    yield Reason.UNHEARD
            case parts.Switch() if sum(other.team == worm.team for other in world.all(Worm)) < 2:
                yield Reason.ALONE


def _of_girder(worm: Worm, girder: parts.Girder, centre: Point, setting: int) -> Reason | None:
    land, edit = worm.level.land, girder_at(girder, centre, setting, worm.facing)
    if worm.position.distance_to(centre) > girder.range or not land.contains(*centre):
        return Reason.TOO_FAR
    if any(_covers(edit, creature) for creature in worm.level.all(Creature)):
        return Reason.IN_THE_WAY
    return None if land.would_change(edit) else Reason.ALL_LAND


def _covers(edit: Edit, creature: Creature) -> bool:
    left, top, right, bottom = box = creature.hitbox.bounds
    reach = edit.radius + edit.length
    is_near = overlap(box, (edit.x - reach, edit.y - reach, edit.x + reach, edit.y + reach))
    return is_near and bool(edit.covered((slice(top, bottom - 6), slice(left + 4, right - 3))).any())
