"""A use of a weapon that could do nothing is refused, and costs neither the weapon nor the turn."""

from game.engine.fixed import Point
from game.rules.actors.gear import Digger
from game.rules.actors.shot import Flight, Shot
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.reasons import Reason
from game.rules.tables.weapons import DiggerSpec, ParachuteSpec


def refusal(worm: Worm, key: str, target: Point | None, setting: int) -> Reason | None:
    """Why it is refused, if it is."""
    weapon, world = worm.level.scheme.weapons[key], worm.level
    if isinstance(weapon.gear, ParachuteSpec) and worm.grounded:
        return Reason.NOT_FALLING
    if isinstance(weapon.gear, DiggerSpec) and Digger(weapon.gear, worm.aim).is_thwarted(worm):
        return Reason.TOO_HARD
    spread = weapon.drop.spacing * (weapon.drop.count - 1) // 2 if weapon.drop else 0
    if weapon.drop and target and not world.land.contains(target.x, 0, spread):
        return Reason.OFF_THE_MAP
    if weapon.travel:
        return _of_shot(worm, key, setting)
    reasons = [
        reason for e in weapon.effects if (reason := e.refusal(worm, target or worm.position, setting))
    ]
    # What needs a spot is the point of its weapon. Any other effect may miss while the rest work.
    return reasons[0] if reasons and (weapon.needs_spot or len(reasons) == len(weapon.effects)) else None


def _of_shot(worm: Worm, key: str, setting: int) -> Reason | None:
    world = worm.level
    weapon = world.scheme.weapons[key]
    if not weapon.effects:
        return None
    if all(effect.is_call for effect in weapon.effects):
        return None if world.all(Siva) else Reason.UNHEARD
    is_swung = weapon.travel and weapon.travel.trail == "unseen" and weapon.travel.level and not weapon.burst
    needs_a_victim = all(
        any(i.kind == "blow" for i in effect.impacts(world.scheme)) for effect in weapon.effects
    )
    if is_swung and needs_a_victim and world.uses_end_turns:
        swing, targets = Shot.fired_by(worm, key, worm.aim, worm.facing, 1000, setting), world.targets()
        while swing.advance(targets) in (Flight.FLYING, Flight.BOUNCED):
            pass
        return None if swing.struck else Reason.OUT_OF_REACH
    return None
