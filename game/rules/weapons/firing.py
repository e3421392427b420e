"""What leaves a worm when it uses a weapon."""

import math

from game.engine.fixed import RIGHT_ANGLE, SUBPIXELS, Point, scale, velocity
from game.rules.actors.body import Body
from game.rules.actors.gear import Rope, gear_for
from game.rules.actors.shot import Flight, Shot
from game.rules.actors.worm import Worm
from game.rules.events import Event, EventKind
from game.rules.tables.weapons import DashSpec, Drop
from game.rules.weapons.inventory import Inventory

_SKY = -40  # strikes begin above the map
_GUIDE_SPACING = 4  # ticks


def use(worm: Worm, inventory: Inventory, power: int, target: Point | None) -> Shot | None:
    """Returns the shot, which for a tool never joins the level, or None if nothing came of it."""
    world, key, setting = worm.level, inventory.weapon, inventory.fuse
    weapon, aim = world.scheme.weapons[key], worm.aim
    if weapon.burst:
        stray = round(weapon.burst.spread * 10)
        aim = min(max(aim + world.random.between(-stray, stray), -RIGHT_ANGLE), RIGHT_ANGLE)
    shot = Shot.fired_by(worm, key, aim, worm.facing, power, setting, high_bounce=inventory.high_bounce)
    shot.goal = target if weapon.needs_target else None
    if weapon.gear:
        gear = gear_for(weapon.gear, aim, key)
        if isinstance(gear, Rope) and not gear.shoot(worm):
            return None
        worm.gear = gear
        worm.wake()
    kind = EventKind.PASS if weapon.is_pass or weapon.is_giving_up else EventKind.FIRE
    worm.tell(kind, aim if worm.facing > 0 else 2 * RIGHT_ANGLE - aim, weapon=key)
    if weapon.drop and target:
        call_strike(worm, key, weapon.drop, setting, target)
    elif weapon.travel:
        if worm.gear:  # dropped in passing
            shot.vx, shot.vy = worm.vx, worm.vy
        world.spawn(shot)
    elif not isinstance(weapon.gear, DashSpec):  # whose effects come at its end
        shot.x, shot.y = shot.goal or shot.position
        world.set_off(shot, weapon.effects)
    return shot


def call_strike(caller: Body, key: str, drop: Drop, setting: int, target: Point) -> None:
    """Let each bomb go from where it will fall on its share of the target, the way that its caller faces."""
    world = caller.level
    world.report(Event(EventKind.PLANE, target.x, target.y, caller.facing))
    for index in range(drop.count):
        bomb = Shot.made(caller, key, setting)
        bomb.team, bomb.y = caller.team, min(_SKY, target.y - 300) - index * drop.spacing
        falling = math.isqrt(2 * (target.y - bomb.y) * SUBPIXELS // max(bomb.pull[1], 1))
        bomb.vx = velocity(bomb.travel.speed) * caller.facing
        offset = scale(drop.spacing, 2 * index - drop.count + 1, 2) * caller.facing
        bomb.x = target.x + offset - scale(bomb.vx, min(falling, 600), SUBPIXELS)
        if (
            world.land.walled
            and not bomb.build.half_width <= bomb.x < world.land.width - bomb.build.half_width
        ):
            margin = bomb.build.half_width
            bomb.x, bomb.vx = min(max(target.x + offset, margin), world.land.width - 1 - margin), 0
        world.spawn(bomb)


def guide(worm: Worm, inventory: Inventory, power: int, target: Point | None) -> tuple[Point, ...]:
    """Points along the path that the shot would really take."""
    choices = inventory.weapon, worm.aim, worm.facing, power, inventory.fuse
    shot, targets = Shot.fired_by(worm, *choices, high_bounce=inventory.high_bounce), worm.level.targets()
    shot.goal, path = None if shot.travel.homing and shot.travel.homing.finds_way else target, []
    while shot.advance(targets) in (Flight.FLYING, Flight.BOUNCED) and not shot.is_still:
        if not shot.age % _GUIDE_SPACING or shot.travel.trail == "streak":
            path.append(shot.position)
    return (*path, shot.position)
