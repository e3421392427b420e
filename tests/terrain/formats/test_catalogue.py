import pytest
from scipy import ndimage

from game.engine import GameError
from game.engine.fixed import Point
from game.rules import Lineup, Match, pick_teams
from game.rules.actors.worm import Worm
from game.rules.setup import placement
from game.terrain.formats.catalogue import (
    SHIPPED_MAPS,
    find_map,
    is_reserved,
    locate_map,
    map_names,
    maps_in,
    user_maps,
)
from game.terrain.formats.opening import open_map
from game.terrain.formats.saving import save_map

from support import SCHEME, flat, map_of

PATHS = maps_in(SHIPPED_MAPS)


@pytest.fixture(scope="module", params=PATHS, ids=lambda path: path.stem)
def battlefield(request):
    return open_map(request.param).map


def test_the_maps_are_there_and_small():
    assert len(PATHS) == 16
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
        assert isinstance(placement.seat_under(land, build, battlefield.water, marker.x, marker.y), Point), (
            marker
        )


@pytest.mark.parametrize(("typed", "found"), [("Bridge", "bridge"), ("Island", "island 1")])
def test_a_map_or_a_style_is_found_in_any_case(typed, found):
    assert find_map(typed, 1).name == found


def test_a_saved_map_whose_name_is_nearly_a_styles_is_still_found():
    save_map(map_of(flat(50, 410)), user_maps() / "Island.png")
    assert (find_map("Island", 1).width, find_map("island", 1).name) == (50, "island 1")


def test_a_name_too_long_for_a_file_is_just_unknown():
    with pytest.raises(GameError, match="There is no map"):
        find_map("a" * 300, 1)


@pytest.mark.parametrize("file", ["course", "market", "Market"])
def test_a_players_map_keeps_a_name_that_a_newer_style_has(file):
    name = file.lower()
    assert (find_map(name, 1).name, is_reserved(name)) == (f"{name} 1", True)
    save_map(map_of(flat(50, 410)), user_maps() / f"{file}.png")
    assert find_map(name, 1).width == find_map(file, 1).width == 50
    assert find_map(f"stock {name}", 1).name == f"{name} 1"
    assert [listed for listed in map_names() if name in listed.lower()] == [f"stock {name}", file]
    assert not is_reserved(name)


@pytest.mark.parametrize("file", ["robot", "Robot"])
def test_a_players_map_keeps_a_name_that_a_newer_shipped_map_has(file):
    assert (locate_map("robot").parent, is_reserved("robot")) == (SHIPPED_MAPS, True)
    save_map(map_of(flat(50, 410)), user_maps() / f"{file}.png")
    assert find_map("robot", 1).width == find_map(file, 1).width == 50
    assert locate_map("stock robot") == SHIPPED_MAPS / "robot.png"
    assert (is_reserved("robot"), is_reserved("stock robot")) == (False, True)
