import pytest
from scipy import ndimage

from game.engine.fixed import Point
from game.rules import Lineup, Match, pick_teams, seating
from game.rules.worm import Worm
from game.terrain.catalogue import SHIPPED_MAPS, maps_in
from game.terrain.files import open_map

from support import SCHEME

PATHS = maps_in(SHIPPED_MAPS)


@pytest.fixture(scope="module", params=PATHS, ids=lambda path: path.stem)
def battlefield(request):
    return open_map(request.param, None).map


def test_the_maps_are_there_and_small():
    assert len(PATHS) >= 8
    assert sum(path.stat().st_size for path in SHIPPED_MAPS.iterdir()) < 6_000_000


def test_sixteen_worms_are_seated_and_rock_seals_none_of_them_off(battlefield):
    worms = Match.start(battlefield, SCHEME, Lineup(1, pick_teams(["human"] * 2, 8), 0)).all(Worm)
    assert len(worms) == 16
    if battlefield.rock is not None:
        rooms, _ = ndimage.label(~battlefield.rock)
        assert len({rooms[worm.y - 5, worm.x] for worm in worms}) == 1


def test_every_spawn_and_siva_has_good_ground(battlefield):
    land, layout = battlefield.land(), battlefield.layout
    markers = [(spawn, SCHEME.worm.build) for spawn in layout.spawns]
    markers += [(placed, SCHEME.sivas.breeds[placed.kind].build) for placed in layout.objects]
    for marker, build in markers:
        assert isinstance(seating.seat_under(land, build, battlefield.water, marker.x, marker.y), Point), (
            marker
        )
