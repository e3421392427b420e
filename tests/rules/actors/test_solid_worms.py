from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Command
from game.rules.actors.worm import Worm

from support import GROUND, arena, finish_turn, fire, flat, kinds, run, run_until, scheme_with

RIGHT = Command(walk=1)
PATIENT = scheme_with(match={"turn_time": 600})


def tunnel(left=0):
    mask = flat()
    mask[200 : GROUND - 34, 100:1200] = True
    mask[200:, 100:left] = True
    return mask


@pytest.mark.parametrize(("solid", "gets_past"), [(True, False), (False, True)])
def test_a_worm_blocks_a_tunnel_unless_the_scheme_says_otherwise(solid, gets_past):
    match = arena(tunnel(), [[(300, 380)], [(360, 380)]], scheme=scheme_with(worm={"solid": solid}))
    run(match, 400, RIGHT)
    walker, blocker = match.all(Worm)
    assert (walker.x > 360, blocker.x) == (gets_past, 360)


@pytest.mark.parametrize("behind", ["a wall", "a far wall", "the sea"])
def test_one_that_is_cornered_squeezes_past(behind):
    mask = tunnel({"a wall": 750, "a far wall": 150, "the sea": 0}[behind])
    mask[GROUND:, 600:700] = behind != "the sea"
    match = arena(mask, [[(800, 380)], [(860, 380)]])
    run(match, 400, RIGHT)
    assert [worm.x > 900 for worm in match.all(Worm)] == [True, False]


def stacked():
    match = arena(worms=((300,), (370,)), scheme=PATIENT)
    rider, mount = match.all(Worm)
    run(match, 1, Command(jump=True))
    run(match, 90)
    assert (rider.y, rider.is_still) == (mount.y - mount.build.height, True)
    return match, rider, mount


def test_it_stands_on_a_head_can_fire_from_there_and_falls_when_that_worm_leaves():
    match, rider, _ = stacked()
    assert "fire" in kinds(fire(match, "bazooka", 450, 90))
    finish_turn(match)
    assert rider.y < GROUND - 20
    run(match, 90, RIGHT)
    assert (rider.y, rider.is_still) == (GROUND - 1, True)


def test_the_one_underneath_can_jump():
    match, _, mount = stacked()
    fire(match, "skip")
    finish_turn(match)
    run(match, 1, Command(jump=True))
    run(match, 90)
    assert mount.x > 430


@given(st.lists(st.integers(300, 312), min_size=2, max_size=4))
def test_worms_that_overlap_part_gently_and_then_sleep(places):
    match = arena(worms=(places, (900,)))
    worms = match.all(Worm)[:-1]
    for _ in range(240):
        before = [worm.x for worm in worms]
        run(match, 1)
        assert all(
            abs(worm.x - x) <= 1 and worm.y == GROUND - 1 for worm, x in zip(worms, before, strict=True)
        )
    xs = sorted(worm.x for worm in worms)
    assert min(right - left for left, right in pairwise(xs)) > 12 - len(places)
    assert not any(worm.awake for worm in worms)


def test_two_that_are_wedged_in_one_hole_stay_and_sleep():
    mask = flat()
    mask[300:, 200:292] = mask[300:, 311:400] = True
    match = arena(mask, [[300], [302]])
    run(match, 200)
    assert [worm.awake for worm in match.all(Worm)] == [False, False]


@pytest.mark.parametrize("solid", [True, False])
def test_a_swing_knocks_a_worm_off_a_ledge(solid):
    mask = flat(height=900)
    mask[GROUND:, 330:] = False
    mask[90:110] = True
    mask[GROUND + 30 :, 490:520] = True
    match = arena(mask, [[(320, 200)], [(505, 200)]], scheme=scheme_with(worm={"solid": solid}), water=850)
    swinger, victim = match.all(Worm)
    fire(match, "rope", 700)
    events = run_until(match, lambda: swinger.x > 520, RIGHT) + run(match, 200)
    assert ("knock" in kinds(events), victim.active) == (solid, not solid)
