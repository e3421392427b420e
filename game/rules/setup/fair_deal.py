"""Sharing out the starting places, so that no team is much better off than another."""

from collections.abc import Sequence

from game.engine.fixed import Point
from game.rules.world import World
from game.terrain import Land

_SWAPS = 400  # that it tries
_FAR_ENOUGH = 600  # from a Siva
_A_ROOF = 400  # is worth about as much as this many pixels of height, or of distance from a Siva
_INLAND = range(20, 321, 20)  # farther than this, no blast throws it in
# To play first is worth half a turn. That team pays by sitting this much nearer the water than the last.
_PRICE_OF_OPENING = 60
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
    world: World, places: Sequence[int], seats: Sequence[Point], free: int, sivas: Sequence[Point]
) -> list[Point]:
    """A seat for each worm, given its team's place in the order. Only the first `free` may change hands."""
    random, last = world.random, max(*places, 1)
    hands = [(seat, merits(world.land, world.water, seat, sivas)) for seat in seats]
    squads = {
        place: [index for index, own in enumerate(places) if own == place] for place in sorted(set(places))
    }

    def unfairness() -> int:
        means = [
            [sum(merit) // len(squad) for merit in zip(*(hands[index][1] for index in squad), strict=True)]
            for squad in squads.values()
        ]
        for place, mean in zip(squads, means, strict=True):
            mean[-1] -= _PRICE_OF_OPENING * place // last
        return sum((max(merit) - min(merit)) ** 2 for merit in zip(*means, strict=True))

    least = unfairness()
    for _ in range(min(_SWAPS, free * free)):
        one, other = random.between(0, free - 1), random.between(0, free - 1)
        if places[one] != places[other]:
            hands[one], hands[other] = hands[other], hands[one]
            if (now := unfairness()) < least:
                least = now
            else:
                hands[one], hands[other] = hands[other], hands[one]
    return [seat for seat, _ in hands]
