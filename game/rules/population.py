"""Putting worms and Sivas on the land: where the map says, and elsewhere wherever is safe."""

from itertools import cycle, islice

from game.engine import GameError
from game.engine.fixed import Point
from game.rules import seating
from game.rules.scheme import Build, Scheme
from game.rules.siva import Siva
from game.rules.teams import Lineup
from game.rules.world import World
from game.rules.worm import Worm
from game.terrain import Map


def placeable(scheme: Scheme) -> list[str]:
    """The kinds of thing that a map may place."""
    return list(scheme.sivas.breeds)


def build_of(kind: str, scheme: Scheme) -> Build | None:
    breed = scheme.sivas.breeds.get(kind)
    return breed.build if breed else None


def check_objects(battlefield: Map, scheme: Scheme) -> None:
    for number, placed in enumerate(battlefield.layout.objects, start=1):
        if placed.kind not in (kinds := placeable(scheme)):
            raise GameError(
                f"{battlefield.name}: object {number} is a {placed.kind!r}. Use {', '.join(kinds)}."
            )


def populate(world: World, battlefield: Map, lineup: Lineup) -> None:
    check_objects(battlefield, world.scheme)
    sivas = _placed_sivas(world, battlefield)[: lineup.sivas]
    taken = [place for _, place in sivas]
    _seat_worms(world, battlefield, lineup, taken)

    # Other Sivas take what room is left: a small map gets fewer of them, and still plays.
    rules = world.scheme.sivas
    free = {
        kind: seating.seats(world.land, b.build, world.water, world.random, taken)
        for kind, b in rules.breeds.items()
    }
    for kind in islice(cycle(rules.pack), lineup.sivas - len(sivas)):
        if place := next(free[kind], None):
            sivas.append((kind, place))
    for kind, (x, y) in sivas:
        world.spawn(Siva(x=x, y=y, grounded=True, facing=world.random.choice((-1, 1)), kind=kind))


def _placed_sivas(world: World, battlefield: Map) -> list[tuple[str, Point]]:
    breeds = world.scheme.sivas.breeds
    places = (
        (
            placed.kind,
            seating.seat_under(world.land, breeds[placed.kind].build, world.water, placed.x, placed.y),
        )
        for placed in battlefield.layout.objects
        if placed.kind in breeds
    )
    return [(kind, place) for kind, place in places if isinstance(place, Point)]


def _seat_worms(world: World, battlefield: Map, lineup: Lineup, taken: list[Point]) -> None:
    """Each worm takes a spawn point of its team, or else one for any team, or else a free seat."""
    build, spawns = world.scheme.worm.build, list(battlefield.layout.spawns)
    world.random.shuffle(spawns)
    roll = [(team, rank) for team, squad in enumerate(lineup.teams) for rank in range(len(squad.worms))]
    waiting, places = sorted(roll, key=lambda worm: worm[1]), {}
    for spawn in sorted(spawns, key=lambda spawn: spawn.team is None):
        seat = seating.seat_under(world.land, build, world.water, spawn.x, spawn.y)
        worm = next((worm for worm in waiting if spawn.team in (None, worm[0] + 1)), None)
        if (
            worm
            and isinstance(seat, Point)
            and all(seat.distance_to(other) >= seating.ELBOW for other in taken)
        ):
            waiting.remove(worm)
            taken.append(seat)
            places[worm] = seat
    free = list(islice(seating.seats(world.land, build, world.water, world.random, taken), len(waiting)))
    if len(free) < len(waiting):
        room = len(places) + len(free)
        raise GameError(
            f"{battlefield.name} has room for {room} worms, and this match has {len(roll)}. "
            "Use fewer worms or teams, or a map with more level ground above the water."
        )
    world.random.shuffle(free)
    places.update(zip(waiting, free, strict=True))
    for team, rank in roll:
        x, y = places[team, rank]
        facing = 1 if x < world.land.width // 2 else -1
        world.spawn(
            Worm(x=x, y=y, grounded=True, facing=facing, team=team, name=lineup.teams[team].worms[rank])
        )
