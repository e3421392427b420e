"""Putting worms and Sivas on the land: where the map says, and elsewhere wherever is safe."""

from dataclasses import replace
from itertools import cycle, islice

from msgspec import structs

from game.engine import GameError
from game.engine.fixed import Point, scale
from game.engine.language import tr
from game.rules.actors.barrel import Barrel
from game.rules.actors.boss import Boss
from game.rules.actors.box import BOX, MOST_BOXES, Box
from game.rules.actors.crate import Crate
from game.rules.actors.goal_markers import MARK, GoalMarker
from game.rules.actors.mine import Mine
from game.rules.actors.siva import Siva
from game.rules.actors.siva_roaming import Roaming
from game.rules.actors.worm import MOST_HEALTH, Worm
from game.rules.scheme import Scheme
from game.rules.setup import fair_deal, placement
from game.rules.setup.supplies import random_weapon
from game.rules.tables.units import Build
from game.rules.teams import Lineup, Team
from game.rules.world import World
from game.storage.names import as_spelt
from game.terrain import Map

Seats = dict[tuple[int, int], Point]  # by a worm's team and its rank in it

_MINE_MARGIN = 20
HANGING = ("flag", "target")  # a mission's goals set these out, just where the map says


def placeable(scheme: Scheme) -> list[str]:
    """The kinds of thing that a map may place."""
    return [*_builds(scheme), *HANGING]


def build_of(kind: str, scheme: Scheme) -> Build | None:
    """None for what does not stand on the ground."""
    builds = _builds(scheme)
    return builds.get(as_spelt(kind, builds))


def _builds(scheme: Scheme) -> dict[str, Build]:
    builds = {name: breed.build for name, breed in scheme.sivas.breeds.items()}
    builds |= {"mine": scheme.mine.build, "barrel": scheme.barrel.build}
    builds |= dict.fromkeys(("health_crate", "weapon_crate"), scheme.crate.build)
    return builds | {"box": BOX, "pad": MARK, "kennel": MARK}


def starting_health(scheme: Scheme, team: Team) -> int:
    """Of each of its worms, after the team's handicap."""
    return min(max(scale(scheme.worm.health, team.health), 1), MOST_HEALTH)


def with_known_objects(battlefield: Map, scheme: Scheme) -> Map:
    """The map with each object's kind spelt as the rules spell it. An unknown one is refused."""
    kinds = placeable(scheme)
    objects = tuple(structs.replace(o, kind=as_spelt(o.kind, kinds)) for o in battlefield.layout.objects)
    if sum(placed.kind == "box" for placed in objects) > MOST_BOXES:
        raise GameError(
            tr(
                "{name} is over the limit of {most_boxes} boxes.",
                name=battlefield.name,
                most_boxes=MOST_BOXES,
            )
        )
    for number, placed in enumerate(objects, start=1):
        if placed.kind not in kinds:
            raise GameError(
                tr(
                    "{name}: object {number} is a {kind!r}. Use {kinds}.",
                    name=battlefield.name,
                    number=number,
                    kind=placed.kind,
                    kinds=", ".join(kinds),
                )
            )
    return replace(battlefield, layout=structs.replace(battlefield.layout, objects=objects))


def populate(world: World, battlefield: Map, lineup: Lineup) -> None:
    battlefield = with_known_objects(battlefield, world.scheme)
    placed = _placed(world, battlefield)
    sivas = [entry for entry in placed if entry[0] in world.scheme.sivas.breeds][: lineup.sivas]
    objects = [entry for entry in placed if entry[0] not in world.scheme.sivas.breeds]
    taken = [place for _, place in sivas + objects]
    given, free_seats = _find_seats(world, battlefield, lineup, taken)
    penned = len(sivas)

    # Other Sivas take what room is left: a small map gets fewer of them, and still plays.
    rules = world.scheme.sivas
    free = {
        kind: placement.seats(world.land, b.build, world.water, world.random, taken)
        for kind, b in rules.breeds.items()
    }
    for kind in islice(cycle(rules.pack), lineup.sivas - len(sivas)):
        if place := next(free[kind], None):
            sivas.append((kind, place))
    places = free_seats | given
    teams, dogs = [team for team, _ in places], [place for _, place in sivas]
    dealt = fair_deal.deal(world, teams, list(places.values()), len(free_seats), dogs)
    _add_worms(world, lineup, dict(zip(places, dealt, strict=True)))
    for index, (kind, (x, y)) in enumerate(sivas):
        facing, roaming = world.random.choice((-1, 1)), Roaming(is_penned=index < penned)
        world.spawn(Siva(x=x, y=y, grounded=True, facing=facing, kind=kind, roaming=roaming))
    _add_objects(world, objects, taken)


def _placed(world: World, battlefield: Map) -> list[tuple[str, Point]]:
    places = (
        (placed.kind, placement.seat_under(world.land, build, world.water, placed.x, placed.y))
        for placed in battlefield.layout.objects
        if (build := build_of(placed.kind, world.scheme))
    )
    return [(kind, place) for kind, place in places if isinstance(place, Point)]


def _add_objects(world: World, objects: list[tuple[str, Point]], taken: list[Point]) -> None:
    """The map's own and, of a kind that it has none of, as many as the scheme scatters."""
    scheme, starts = world.scheme, world.all(Worm, arriving=True)

    def is_clear_of_worms(place: Point) -> bool:
        return not any(worm.is_near(*place, scheme.mine.trigger + _MINE_MARGIN) for worm in starts)

    scattered = (
        ("mine", scheme.mine.count, scheme.mine.build),
        ("barrel", scheme.barrel.count, scheme.barrel.build),
    )
    for kind, count, build in scattered:
        if count and all(kind != other for other, _ in objects):
            free = placement.seats(world.land, build, world.water, world.random, taken)
            safe = filter(is_clear_of_worms, free) if kind == "mine" else free
            objects += [(kind, place) for place in islice(safe, count)]
    for kind, (x, y) in objects:
        match kind:
            case "barrel":
                world.spawn(Barrel(x=x, y=y, grounded=True))
            case "health_crate" | "weapon_crate":
                weapon = random_weapon(world) if kind == "weapon_crate" else ""
                world.spawn(Crate(x=x, y=y, grounded=True, weapon=weapon))
            case "mine" if is_clear_of_worms(Point(x, y)):  # nobody starts beside one, whatever the map says
                world.spawn(Mine(x=x, y=y, grounded=True))
            case "box":
                world.spawn(Box(x=x, y=y, grounded=True))
            case "pad" | "kennel" if scheme.mission:
                world.spawn(GoalMarker(x=x, y=y, grounded=True, look="pad" if kind == "pad" else "kennel"))


def _find_seats(world: World, battlefield: Map, lineup: Lineup, taken: list[Point]) -> tuple[Seats, Seats]:
    """Each worm takes a spawn point of its team, or else one for any team, or else a free seat.

    Returns the seats that are given to their worms, and those that may yet change hands.
    """
    build, spawns = world.scheme.worm.build, list(battlefield.layout.spawns)
    if not world.scheme.mission:  # a mission is staged
        world.random.shuffle(spawns)
    roll = [(team, rank) for team, squad in enumerate(lineup.teams) for rank in range(len(squad.worms))]
    waiting = sorted(roll, key=lambda worm: worm[1])
    given: Seats = {}
    loose: Seats = {}
    for spawn in sorted(spawns, key=lambda spawn: spawn.team is None):
        seat = placement.seat_under(world.land, build, world.water, spawn.x, spawn.y)
        worm = next((worm for worm in waiting if spawn.team in (None, worm[0] + 1)), None)
        if (
            worm
            and isinstance(seat, Point)
            and all(seat.distance_to(other) >= placement.LEAST_GAP for other in taken)
        ):
            waiting.remove(worm)
            taken.append(seat)
            (given if spawn.team or world.scheme.mission else loose)[worm] = seat
    free = list(islice(placement.seats(world.land, build, world.water, world.random, taken), len(waiting)))
    if len(free) < len(waiting):
        room = len(given) + len(loose) + len(free)
        raise GameError(
            tr(
                "{name} has room for {room} worms, and this match has {roll}. Use fewer worms or teams, "
                "or a map with more level ground above the water.",
                name=battlefield.name,
                room=room,
                roll=len(roll),
            )
        )
    world.random.shuffle(free)
    return given, loose | dict(zip(waiting, free, strict=True))


def _add_worms(world: World, lineup: Lineup, seats: Seats) -> None:
    for (team, rank), (x, y) in sorted(seats.items()):
        facing = 1 if x < world.land.width // 2 else -1
        squad = lineup.teams[team]
        health = starting_health(world.scheme, squad)
        worm = Worm(x=x, y=y, facing=facing)
        if world.scheme.mission and (body := world.scheme.mission.roles[team].boss):
            post = Point(*body.at)
            worm = Boss(x=post.x, y=post.y, facing=1 if post.x < world.land.width // 2 else -1, post=post)
        worm.grounded, worm.team, worm.name, worm.health = True, team, squad.worms[rank], health
        world.spawn(worm)
