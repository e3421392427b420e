"""What each step of a trigger does to the land and to those on it."""

from collections.abc import Iterator

from game.engine import Observer
from game.engine.fixed import SUBPIXELS, Point, scale, sign, ticks
from game.rules.actors.barrel import Barrel
from game.rules.actors.body import Body
from game.rules.actors.boss import Boss
from game.rules.actors.crate import Crate
from game.rules.actors.goal_markers import MARK, GoalMarker
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva
from game.rules.actors.siva_roaming import Roaming
from game.rules.actors.status import Status
from game.rules.actors.worm import Worm
from game.rules.effects.sources import MOST_OF_A_KIND, release
from game.rules.events import EventKind
from game.rules.missions.scene import Scene
from game.rules.physics import movement
from game.rules.reasons import Reason
from game.rules.setup.supplies import random_weapon
from game.rules.tables import triggers as steps
from game.rules.tables.units import NO_TEAM
from game.rules.weapons.firing import call_strike
from game.rules.world import WATER_ROSE, World

# Nothing more is spawned once there are so many.
MOST_WORMS, MOST_SIVAS, MOST_BODIES = 64, 64, 400
_WORK = 200  # of a step, or of each of its places, beyond what it sets off
_MOST_PLACES = 40  # for one step
_TICKS_A_ROW = 2  # of a sea that is moving
_ELBOW_ROOM = (0, 22, -22, 44, -44, 70, -70)  # where a newcomer tries to stand, in turn
_WATCH = 240


def take(step: steps.Step, scene: Scene) -> int:
    """Returns the ticks that it lasts."""
    scene.world.work += _WORK
    match step:
        case steps.Spawn():
            for place in _scattered(step, scene):
                _spawn(step, place, scene)
        case steps.Fire():
            origin = next(iter(scene.places(step.origin)), None) if step.origin else None
            for place in _scattered(step, scene) if origin or not step.origin else ():
                _fire(step, origin, place, scene)
        case steps.Warn():
            for x, y in _scattered(step, scene):
                if len(scene.world.all(Body, arriving=True)) < MOST_BODIES:
                    mark = GoalMarker(x=x, y=y + MARK.height // 2, grounded=True, look="warning")
                    mark.radius = step.radius
                    scene.world.spawn(mark).tell(EventKind.BEEP)
        case steps.Give():
            _give(step, scene)
        case steps.Move():
            return _move(step, scene)
        case steps.Pose() if isinstance(boss := scene.someone(step.who), Boss):
            boss.take_stance(step.pose, step.harm)
        case steps.Remove(who=steps.WARNINGS):
            scene.places(steps.WARNINGS)
        case steps.Remove():
            for creature in scene.everyone(step.who):
                creature.tell(EventKind.VANISH)
                scene.world.destroy(creature)
        case steps.Befriend() if isinstance(siva := scene.someone(step.who), Siva):
            siva.gain(Status("guard", step.team - 1, 0, step.watch))
            siva.tell(EventKind.AFFLICT, reason=Reason.GUARD)
        case steps.MoveWater():
            return abs(step.rise) * _TICKS_A_ROW
        case steps.Wait():
            return ticks(step.seconds)
    return 0


def go_on(step: steps.Step, left: int, world: World) -> None:
    """For each tick that a step lasts, with so many to come."""
    if isinstance(step, steps.MoveWater) and not left % _TICKS_A_ROW:
        world.water = min(max(world.water - sign(step.rise), 0), max(world.land.height, world.water))
        if not left % 16:
            Observer.get().execute_events(WATER_ROSE, world.scope)


def bring_pet(pet: steps.Pet, scene: Scene) -> None:
    siva = Siva(kind=pet.breed, statuses=(Status("guard", 0, 0, pet.watch),))
    if _put(siva, Point(pet.x, pet.y), scene.world):
        scene.names[pet.name] = scene.world.spawn(siva).id


def _scattered(step: steps.Scattered, scene: Scene) -> Iterator[Point]:
    """Several are spaced evenly, so that none is wasted on another's spot."""
    places = (scene.places(step.at) * step.count)[:_MOST_PLACES]
    each = len(places) // step.count
    for index, (x, y) in enumerate(places):
        if step.count > 1:
            x += scale(step.spread, 2 * (index // max(each, 1)) - step.count + 1, step.count - 1)
        elif step.spread:
            x += scene.world.random.between(-step.spread, step.spread)
        scene.world.work += _WORK
        yield Point(x, y)


def _put(body: Body, place: Point, world: World, *, drop: bool = False) -> bool:
    """On the ground below a place or beside that, or else in the air there. Returns whether there is room."""
    body.level = world
    others = [worm for worm in world.all(Worm, arriving=True) if worm is not body]
    for aside in _ELBOW_ROOM:
        x = place.x + aside
        is_open = drop and movement.fits(world.land, body.build, x, place.y)
        spot = Point(x, place.y) if is_open else world.seat_under(body.build, x, place.y)
        if spot and not any(abs(worm.x - spot.x) < 20 and abs(worm.y - spot.y) < 30 for worm in others):
            (body.x, body.y), body.vx, body.vy, body.grounded = spot, 0, 0, not is_open
            return True
    return False


def _spawn(step: steps.Spawn, place: Point, scene: Scene) -> None:
    world, body = scene.world, _newcomer(step, scene.world)
    most = MOST_WORMS if isinstance(body, Worm) else MOST_SIVAS if isinstance(body, Siva) else MOST_BODIES
    is_crowded = len(world.all(type(body), arriving=True)) >= most or len(world.all(Body)) >= MOST_BODIES
    if is_crowded or not _put(body, place, world, drop=step.drop):
        return
    body.facing = 1 if place.x < world.land.width // 2 else -1
    world.spawn(body)
    if world.tick_count:  # what is there from the start makes no entrance
        body.tell(EventKind.ARRIVE if isinstance(body, Siva) else EventKind.TELEPORT)
    if step.name:
        scene.names[step.name] = body.id


def _newcomer(step: steps.Spawn, world: World) -> Body:
    team = step.team - 1 if step.team else NO_TEAM
    match step.kind:
        case "worm":
            return Worm(team=team, name=step.name or "", health=step.health or world.scheme.worm.health)
        case "mine":
            return Mine()
        case "barrel":
            return Barrel()
        case "health_crate":
            return Crate(has_parachute=step.drop)
        case "weapon_crate":
            return Crate(weapon=step.weapon or random_weapon(world), has_parachute=step.drop)
    statuses = (Status("guard", team, 0, _WATCH),) if step.team else ()
    return Siva(kind=step.kind, statuses=statuses, roaming=Roaming(is_penned=True))


def _give(step: steps.Give, scene: Scene) -> None:
    for _ in range(step.count):
        scene.world.give(step.team - 1, step.weapon)
    if worm := scene.someone(step.team):
        worm.tell(EventKind.PICKUP, step.count, weapon=step.weapon)


def _move(step: steps.Move, scene: Scene) -> int:
    body, places = scene.someone(step.who), scene.places(step.to)
    if not (body and places):
        return 0
    if not isinstance(body, Boss):
        departure = body.event(EventKind.TELEPORT)
        if _put(body, places[0], scene.world):
            if isinstance(body, Worm):
                body.put_at(Point(body.x, body.y))
            body.wake()
            scene.world.report(departure)
            body.tell(EventKind.TELEPORT)
        return 0
    (x, y), end = body.post, places[0]
    if step.most is not None and (way := end.distance_to(body.post)) > step.most:
        end = Point(x + scale(end.x - x, step.most, way), y + scale(end.y - y, step.most, way))
    body.set_out(end, ticks(step.seconds), step.leap, step.trail or "")
    return ticks(step.seconds) + 1


def _fire(step: steps.Fire, origin: Point | None, place: Point, scene: Scene) -> None:
    world, weapon = scene.world, scene.world.scheme.weapons[step.weapon]
    thrower = scene.someone(step.origin) if isinstance(step.origin, int | str) else None
    start = origin or Point(place.x, place.y - step.height)
    source = Body(x=start.x, y=start.y, facing=sign(place.x - start.x) or 1)
    source.level = world
    shot = Shot.made(source, step.weapon)
    shot.team = step.team - 1 if step.team else thrower.team if thrower else _first_enemy(scene)
    shot.goal = place if weapon.needs_target else None
    if origin:
        time, (wind, gravity) = ticks(step.seconds), shot.pull
        shot.vx = (place.x - start.x) * SUBPIXELS // time - wind * (time + 1) // 2
        shot.vy = (place.y - start.y) * SUBPIXELS // time - gravity * (time + 1) // 2
        if thrower:
            shot.spared, shot.arming = (thrower.id,), 2 * time
        shot.tell(EventKind.FIRE, weapon=step.weapon)
    if origin or step.height:
        release(shot, shot)
    elif not weapon.drop:
        world.set_off(shot, weapon.effects)
    elif len(world.all(Shot, arriving=True)) < MOST_OF_A_KIND:
        call_strike(shot, step.weapon, weapon.drop, shot.setting, place)


def _first_enemy(scene: Scene) -> int:
    teams = range(len(scene.mission.roles))
    return next((team for team in teams if not scene.world.are_allies(team, 0)), NO_TEAM)
