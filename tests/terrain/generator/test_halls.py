"""The styles that are made for a rope."""

from functools import cache

import numpy as np
import pytest
from scipy import ndimage

from game.rules import Lineup, Match, pick_teams
from game.rules.actors.worm import Worm
from game.terrain.generator import generate
from game.terrain.theme import theme_names

from support import SCHEME

ROPE, GAP = 600, 130
SEEDS = range(4)
each_hall = pytest.mark.parametrize("style", ["course", "market"])


@cache
def hall(style, seed):
    return generate(style, seed, theme=theme_names()[seed % len(theme_names())])


def pieces(mask):
    return ndimage.label(mask)[1]


@each_hall
def test_eight_teams_of_eight_start_inside_at_many_heights(style):
    for seed in SEEDS:
        battlefield = hall(style, seed)
        worms = Match.start(battlefield, SCHEME, Lineup(1, pick_teams(["human"] * 8, 8), 0)).all(Worm)
        assert len(worms) == 64
        assert battlefield.layout.walled
        assert all(battlefield.rock[: worm.y, worm.x].any() for worm in worms)
        assert len({worm.y // 100 for worm in worms}) >= 4


@each_hall
def test_a_ball_as_wide_as_the_gap_goes_everywhere_and_round_everything(style):
    for seed in SEEDS:
        battlefield = hall(style, seed)
        solid = battlefield.solid()[: battlefield.water : 2, ::2]
        roomy = ndimage.distance_transform_edt(~solid) >= GAP / 4
        assert pieces(roomy) == 1
        assert pieces(~roomy) == pieces(solid)
        assert pieces(~(battlefield.soil[: battlefield.water])) == 1


def test_a_course_is_dry_and_cannot_be_flown_in_a_straight_line():
    for seed in SEEDS:
        course = hall("course", seed)
        assert course.soil[course.water].all()
        assert course.soil[:, 300:-300].any(axis=1).all()


def test_a_market_has_water_and_rock_overhead_within_a_ropes_length():
    for seed in SEEDS:
        market = hall("market", seed)
        assert not market.soil[market.water].all()
        solid, roof = market.solid()[::2, ::2], market.rock[::2, ::2].copy()
        roof[len(roof) // 2 :] = False
        ground = solid & ~np.roll(solid, 1, axis=0)
        ground[(market.water - 40) // 2 :] = False  # the canals' banks
        assert ndimage.distance_transform_edt(~roof)[ground].max() * 2 <= ROPE
