"""Which flags the player's team cannot get to with what a mission gives it. In doubt, it can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from game.bots.knowledge import Knowledge, looks_clear
from game.bots.routes import RouteMap, Waypoint
from game.engine import Random
from game.engine.fixed import Point, ticks
from game.engine.language import translatable
from game.play.players import bot_skills
from game.play.setup import Setup
from game.rules import Match
from game.rules.actors.worm import Worm
from game.rules.effects.fields.portals import Portals
from game.rules.effects.fields.trampoline import Trampoline
from game.rules.effects.harm.blast import Blast
from game.rules.effects.land.dig import Dig
from game.rules.effects.land.dirt import Dirt
from game.rules.effects.land.girder import Girder
from game.rules.effects.land.peg import Peg
from game.rules.effects.worms.swap import Swap
from game.rules.effects.worms.teleport import Teleport
from game.rules.missions.goals import TOUCH
from game.rules.physics import movement
from game.rules.setup.open_air import sealed
from game.rules.tables.units import Build
from game.rules.tables.weapons import DiggerSpec, Weapon
from game.terrain import Land

_WALLED_OFF = translatable("Flag {number} is walled off from your team.")
_TOO_FAR = translatable("Flag {number} cannot be reached by walking and jumping.")
_LIFTS = (Girder, Dirt, Peg, Trampoline, Portals)
_LEAP = 40  # how far aside the top of a jump is
_MOST_PLACES = 3000  # that it walks to before it gives up
_NO_HURRY = ticks(36_000)


def unreachable(setup: Setup, flags: Sequence[Point]) -> Iterator[tuple[int, str]]:
    """Each one's index, and a message that takes its `number`."""
    if not flags:
        return
    match = _harmless(setup)
    worms = [worm for worm in match.all(Worm) if worm.team == 0]
    stock = _stock(setup, match)
    can_dig = any(w.has(Blast) or w.has(Dig) or w.drop or isinstance(w.gear, DiggerSpec) for w in stock)
    can_jump_walls = any(w.has(Teleport) or w.has(Swap) for w in stock)
    can_climb = any(w.gear or any(isinstance(effect, _LIFTS) for effect in w.effects) for w in stock)
    has_steps = any(placed.kind == "box" for placed in setup.map.layout.objects)
    walls = match.land
    if can_dig:
        rock = match.land.solid & (False if setup.map.rock is None else setup.map.rock)
        walls = Land(rock, walled=walls.walled)
    places = None if can_jump_walls or can_climb or has_steps else _places_on_foot(match, worms)
    for index, flag in enumerate(flags):
        spots = _spots_round(flag, walls, worms[0])
        ways = (is_joined(walls, worm.build, match.water, Point(worm.x, worm.y), spots) for worm in worms)
        if not (spots and (can_jump_walls or any(ways))):
            yield index, _WALLED_OFF
        elif places is not None and not any(_can_touch(match, place, flag) for place in places):
            yield index, _TOO_FAR


def _harmless(setup: Setup) -> Match:
    """A bot's routes shun mines and long falls, which a player may well choose to bear."""
    scheme, layout = setup.scheme, setup.map.layout
    scheme = structs.replace(
        scheme,
        physics=structs.replace(scheme.physics, most_fall_damage=0),
        mine=structs.replace(scheme.mine, count=0),
        worm=structs.replace(scheme.worm, solid=False),
    )
    layout = structs.replace(layout, objects=tuple(o for o in layout.objects if o.kind != "mine"))
    return Match.start(replace(setup.map, layout=layout), scheme, setup.lineup)


def _stock(setup: Setup, match: Match) -> list[Weapon]:
    """With all that a crate could bring."""
    has_crates = setup.scheme.crate.chance or any(o.kind == "weapon_crate" for o in setup.map.layout.objects)
    inventory = match.turns.inventories[0]
    return [w for key, w in setup.scheme.arsenal.items() if inventory.has(key) or (has_crates and w.crate)]


def _spots_round(flag: Point, walls: Land, worm: Worm) -> list[Point]:
    """Where a worm that touches it could have its feet."""
    offsets, drop = range(-TOUCH, TOUCH + 1, TOUCH // 4), worm.build.height // 2
    middles = (Point(flag.x + dx, flag.y + dy) for dx in offsets for dy in offsets)
    feet = (Point(x, y + drop) for x, y in middles if flag.distance_to(Point(x, y)) < TOUCH)
    return [spot for spot in feet if movement.fits(walls, worm.build, *spot)]


def is_joined(walls: Land, build: Build, water: int, start: Point, spots: Sequence[Point]) -> bool:
    """Whether a body would fit through to any of them."""
    own = [start] * (len(spots) + 1)  # under a lid, the open is wherever most spots are
    return not all(sealed(walls, build, water, [*own, *spots], lidded=True)[len(own) :])


def _places_on_foot(match: Match, worms: Sequence[Worm]) -> list[Point] | None:
    """Of a worm's middle. None if there are too many to tell."""
    knowledge, places = Knowledge(match, next(iter(bot_skills().values())), Random(0), 0), list[Point]()
    for worm in worms:
        if any(worm.is_near(*place, TOUCH) for place in places):
            continue
        routes = RouteMap(knowledge, Waypoint(worm.ghost()), _NO_HURRY)
        for _ in routes.explore(_MOST_PLACES):
            pass
        if len(routes.places) == _MOST_PLACES:
            return None
        places += [place.worm.position for place in routes.places]
    return places


def _can_touch(match: Match, place: Point, flag: Point) -> bool:
    """Standing there, at the top of a jump, or in falling past it."""
    rules = match.scheme.worm
    rise = max(rules.jump[1], rules.backflip[1]) ** 2 // (2 * match.scheme.physics.gravity)
    if abs(flag.x - place.x) > TOUCH + _LEAP or flag.y < place.y - rise - TOUCH:
        return False
    top = Point(place.x, max(place.y - rise, min(flag.y, place.y)))
    lifted = Point(flag.x, flag.y - TOUCH // 2)  # its foot may be in the ground
    is_in_sight = looks_clear(match.land, place, top) and looks_clear(match.land, top, lifted)
    return is_in_sight or place.distance_to(flag) < TOUCH + _LEAP // 2
