"""Sharing out the starting places, so that no team is much better off than another."""

from collections.abc import Sequence

from game.engine.fixed import Point
from game.rules.world import World
from game.terrain import Land

_SWAPS = 400  # that it tries
_FAR_ENOUGH = 600  # from a Siva
_A_ROOF = 400  # is worth about as much as this many pixels of height, or of distance from a Siva
_INLAND = range(20, 321, 20)  # farther than this, no blast throws it in
_OVERHEAD = (-40, 0, 40)  # the columns in which it looks for one


def merits(land: Land, water: int, seat: Point, sivas: Sequence[Point]) -> tuple[int, int, int, int]:
    """Its shelter, its height, and how far it is from the nearest Siva and from open water."""
    grounds = (
        (gap, land.pixel_height(seat.x + way * gap, seat.y - 60)) for gap in _INLAND for way in (-1, 1)
    )
    inland = next((gap for gap, ground in grounds if ground is None or ground > water), _INLAND[-1])
    roofs = sum(land.pixel_height(seat.x + aside, seat.y - 260, 200) is not None for aside in _OVERHEAD)
    return (
        roofs * _A_ROOF // len(_OVERHEAD),
        -seat.y,
        min([_FAR_ENOUGH, *map(seat.distance_to, sivas)]),
        inland,
    )


def deal(
    world: World, teams: Sequence[int], seats: Sequence[Point], free: int, sivas: Sequence[Point]
) -> list[Point]:
    """A seat for each worm, given its team. Only the first `free` may change hands."""
    random = world.random
    hands = [(seat, merits(world.land, world.water, seat, sivas)) for seat in seats]
    squads = [[index for index, own in enumerate(teams) if own == team] for team in set(teams)]

    def unfairness() -> int:
        means = [
            [sum(merit) // len(squad) for merit in zip(*(hands[index][1] for index in squad), strict=True)]
            for squad in squads
        ]
        return sum((max(merit) - min(merit)) ** 2 for merit in zip(*means, strict=True))

    least = unfairness()
    for _ in range(min(_SWAPS, free * free)):
        one, other = random.between(0, free - 1), random.between(0, free - 1)
        if teams[one] != teams[other]:
            hands[one], hands[other] = hands[other], hands[one]
            if (now := unfairness()) < least:
                least = now
            else:
                hands[one], hands[other] = hands[other], hands[one]
    return [seat for seat, _ in hands]
