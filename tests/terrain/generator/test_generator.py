import zlib
from functools import cache

import numpy as np
import pytest
from scipy import ndimage

from game.engine import GameError
from game.rules import Lineup, Match, pick_teams
from game.rules.actors.worm import Worm
from game.terrain import find_map
from game.terrain.generator import LEAST_SIZE, STYLES, generate
from game.terrain.land.map import OPAQUE
from game.terrain.theme import load_prop, load_theme, theme_for, theme_names

from support import SCHEME

SEEDS = range(3)
PINNED = {
    "island": 1635110313,
    "archipelago": 2855009737,
    "cavern": 3925539626,
    "mountains": 1204421537,
    "floating": 1153329283,
    "forts": 2008326469,
    "course": 211033724,
    "market": 2547149953,
}
each_style = pytest.mark.parametrize("style", PINNED)
generated = cache(generate)


def seated(battlefield):
    return Match.start(battlefield, SCHEME, Lineup(1, pick_teams(["human"] * 2, 8), 0)).all(Worm)


def smallest_piece(mask):
    return np.bincount(ndimage.label(mask)[0].ravel())[1:].min()


def test_every_style_is_pinned():
    assert STYLES.keys() == PINNED.keys()


@each_style
def test_a_seed_gives_the_same_mask_on_every_machine(style):
    assert zlib.crc32(generated(style, 1).solid().tobytes()) == PINNED[style]


@each_style
def test_sixteen_worms_are_seated(style):
    for seed in SEEDS:
        assert len(seated(generated(style, seed))) == 16
        assert len(seated(generated(style, seed, (1200, 600)))) == 16


@each_style
def test_there_are_no_specks(style):
    for seed in SEEDS:
        battlefield = generated(style, seed)
        assert smallest_piece(battlefield.solid()) > 1000
        # The gaps in a fence are meant, so pinholes are looked for in the soil alone.
        assert smallest_piece(~battlefield.soil) > 1000


@each_style
@pytest.mark.parametrize("size", [LEAST_SIZE, (201, 103), (203, 1501), (3001, 101), (777, 333)])
def test_odd_sizes(style, size):
    battlefield = generate(style, 5, size)
    assert (battlefield.width, battlefield.height) == size
    assert battlefield.colours.shape == (size[1], size[0], 4)


def test_a_cavern_is_shut_in_and_everyone_starts_inside():
    for seed in SEEDS:
        cavern = generated("cavern", seed)
        assert cavern.layout.walled
        assert cavern.rock[0].all()
        assert not cavern.colours[cavern.rock].any()
        assert all(cavern.rock[: worm.y, worm.x].any() for worm in seated(cavern))


@pytest.mark.parametrize("size", [(2400, 1000), (1201, 600)])
def test_forts_are_mirror_images_with_a_team_in_each(size):
    for seed in SEEDS:
        forts = generate("forts", seed, size)
        assert np.array_equal(forts.solid(), forts.solid()[:, ::-1])
        posts = {(spawn.team, spawn.x, spawn.y) for spawn in forts.layout.spawns}
        assert len(posts) == 16
        for worm in seated(forts):
            assert (worm.x > forts.width // 2) == worm.team
            assert any((team, x) == (worm.team + 1, worm.x) and abs(y - worm.y) < 10 for team, x, y in posts)


@pytest.mark.parametrize("theme", theme_names())
def test_a_theme_plants_props_that_are_each_one_piece(theme):
    for name in load_theme(theme).props:
        assert ndimage.label(np.asarray(load_prop(name))[..., 3] >= OPAQUE)[1] == 1, name
    assert generate("island", 1, theme=theme).colours.any()


def test_the_seed_picks_a_theme_unless_one_is_given_and_the_soil_is_the_same_in_each():
    assert {theme_for(seed, any_theme=True) for seed in range(60)} == set(theme_names())
    picked, given = find_map("island", 1), find_map("island", 1, theme="candy")
    assert (picked.layout.theme, given.layout.theme) == (theme_for(1), "candy")
    assert np.array_equal(picked.soil, given.soil)


def test_a_seed_alone_gives_the_map_that_it_gave_when_there_were_six_themes():
    before = "snow meadow candy snow meadow desert meadow meadow night volcano night night"
    assert " ".join(theme_for(seed) for seed in range(12)) == before
    assert {theme_for(seed) for seed in range(300)} == set(before.split())
    assert zlib.crc32(find_map("island", 7).solid().tobytes()) == 3738486480


def test_a_map_file_keeps_its_theme_unless_one_is_given():
    own, given = find_map("grotto", 1), find_map("grotto", 1, theme="snow")
    assert (own.layout.theme, given.layout.theme) == ("volcano", "snow")
    assert np.array_equal(own.solid(), given.solid())
    with pytest.raises(GameError, match="no theme called 'moon'"):
        find_map("grotto", 1, theme="moon")
