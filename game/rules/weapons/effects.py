"""What happens where a weapon, a mine, a barrel or a worm goes off."""

from collections.abc import Sequence

from game.engine import Observer
from game.engine.collider import overlap
from game.engine.fixed import RIGHT_ANGLE, Point, aimed, length, scale, sign, ticks, velocity
from game.rules.actors.body import Body, Creature
from game.rules.actors.flame import Flame
from game.rules.actors.mine import Mine
from game.rules.actors.shot import POINT_BLANK, Shot
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.physics import movement
from game.rules.tables import weapons as parts
from game.rules.world import BLAST, SIVA_DAMAGE, TREAT, WHISTLE, Call, World
from game.terrain import Edit

MOST_OF_A_KIND = 600  # shots, flames or mines at once. A piece beyond that is never made.


def set_off(source: Body, effects: Sequence[parts.Effect]) -> None:
    world, observer, count = source.level, Observer.get(), len(source.level.all(Body))
    for effect in effects:
        world.work += 3 * count  # any of them may hear of it
        match effect:
            case parts.Blast():
                source.blast = effect
                world.edit_land(Edit(*source.position, effect.crater))
                source.tell(EventKind.BLAST, effect.crater)
                observer.execute_param_events(BLAST, source, world.scope)
                observer.execute_param_events(SIVA_DAMAGE, source, world.scope)
            case parts.Dig():
                world.edit_land(Edit(*source.position, effect.crater))
                source.tell(EventKind.DIG, effect.crater)
            case parts.Fragments():
                _shatter(source, effect)
            case parts.Fire():
                _ignite(source, effect)
            case parts.Dirt():
                world.edit_land(Edit(*source.position, effect.radius, "soil"))
                source.tell(EventKind.DIRT, effect.radius)
            case parts.LayMine():
                _release(source, Mine(arming=ticks(world.scheme.mine.arming_time), tumbling=True))
            case parts.Lure():
                source.tell(EventKind.TREAT)
                observer.execute_param_events(
                    TREAT, Call(source.position, effect.reach, effect.time), world.scope
                )
            case parts.Whistle():
                source.tell(EventKind.WHISTLE, effect.reach)
                observer.execute_param_events(WHISTLE, Call(source.position, effect.reach), world.scope)
            case _ if isinstance(source, Shot):
                _set_off_for_owner(source, effect)
    if any(isinstance(effect, parts.Dirt | parts.Girder) for effect in effects):
        _free_the_buried(world)


def _set_off_for_owner(shot: Shot, effect: parts.Effect) -> None:
    """The effects that mean nothing unless a worm used them."""
    world = shot.level
    match effect:
        case parts.Strike() if victim := world.find(Creature, shot.struck):
            elevation = shot.aim if effect.angle == "aim" else effect.angle * 10
            victim.strike(effect.damage, effect.push, elevation, shot.facing)
            shot.tell(EventKind.KNOCK)
        case parts.Girder():
            world.edit_land(girder_at(effect, shot.position, shot.setting, shot.facing))
        case parts.Teleport() if (worm := world.find(Worm, shot.owner)) and (
            feet := room_at(worm, shot.position)
        ):
            worm.tell(EventKind.TELEPORT)
            worm.stand()
            (worm.x, worm.y), worm.vx, worm.vy, worm.grounded = feet, 0, 0, False
            worm.tell(EventKind.TELEPORT)
            worm.wake()
        case parts.Switch():
            world.switch_worm()
        case parts.Surrender():
            for worm in world.all(Worm):
                if worm.team == shot.team:
                    worm.tell(EventKind.VANISH)
                    world.destroy(worm)


def _release(source: Body, piece: Body) -> None:
    """Put a new body where its source is, if there is room."""
    piece.level = world = source.level
    world.work += 60
    if len(world.all(type(piece), arriving=True)) >= MOST_OF_A_KIND:
        return
    for y in (source.position.y + piece.build.height // 2, source.y):
        if movement.fits(world.land, piece.build, source.x, y):
            piece.x, piece.y = source.x, y
            world.spawn(piece)
            return


def _scatter(source: Body, piece: Body, speed: int, spread: int, index: int, count: int) -> None:
    """Fan pieces upward: evenly, so that the weapon is not a lottery, and each a little its own way."""
    random = source.level.random
    lean = (
        scale(spread * 10, 2 * index - count + 1, max(count - 1, 1)) + random.between(-30, 30)
    ) * source.facing
    pace = scale(velocity(speed), random.between(75, 100))
    piece.vx, piece.vy = aimed(pace, max(RIGHT_ANGLE - abs(lean), 0), sign(lean) or source.facing)
    _release(source, piece)


def _shatter(source: Body, fragments: parts.Fragments) -> None:
    """The pieces first fly clear of whoever it burst on, or they would all go off at once in its face."""
    close = tuple(
        other.id for other in source.level.all(Creature) if other.is_near(*source.position, POINT_BLANK)
    )
    for index in range(fragments.count):
        piece = Shot.made(source, fragments.weapon)
        piece.spared = close
        _scatter(source, piece, fragments.speed, fragments.spread, index, fragments.count)


def _ignite(source: Body, fire: parts.Fire) -> None:
    world = source.level
    # Where the source touches the land there is no room for a flame, so it first scorches a little.
    world.edit_land(Edit(*source.position, 6))
    source.tell(EventKind.FLAME)
    for index in range(fire.flames):
        life = scale(ticks(world.scheme.fire.time), world.random.between(70, 115))
        _scatter(source, Flame(ticks_left=life, tumbling=True), fire.speed, 55, index, fire.flames)


def _free_the_buried(world: World) -> None:
    """Whoever would be inside new land is left in a pocket of air."""
    for body in world.all(Body, arriving=True):
        if body.is_buried:
            world.edit_land(
                Edit(*body.position, length(body.build.half_width + 1, body.build.height // 2 + 1) + 1)
            )


def girder_at(girder: parts.Girder, centre: Point, setting: int, facing: int) -> Edit:
    angle = girder.angles[setting - 1] * facing
    return Edit(*centre, girder.thickness // 2, "girder", girder.length // 2, angle)


def room_at(worm: Worm, centre: Point) -> Point | None:
    """Where a worm sent here would have its feet. A point a little into the ground means the ground."""
    land, build = worm.level.land, worm.build
    heights = range(centre.y + build.height // 2, centre.y - build.height // 2, -1)
    feet = next((y for y in heights if movement.fits(land, build, centre.x, y)), None)
    if feet is None or not 0 <= centre.x < land.width or centre.y >= worm.level.water:
        return None
    box, others = worm.hitbox.at(centre.x, feet), (c for c in worm.level.all(Creature) if c is not worm)
    is_taken = any(overlap(box, other.hitbox.at(other.x, other.y)) for other in others)
    return None if is_taken or (land.has_roof and feet < build.height) else Point(centre.x, feet)
