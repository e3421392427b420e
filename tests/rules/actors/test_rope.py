import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.engine.fixed import Point, length
from game.play import Session, Setup
from game.rules import Command, Lineup, Phase, pick_teams
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.terrain import Edit
from game.terrain.generator import generate

from support import arena, fire, flat, kinds, mashing, run, run_until, scheme_with

FIRE = Command(fire=True)
PATIENT = scheme_with(
    match={"turn_time": 600}, physics={"most_fall_damage": 0}, weapons={"rope": {"ammo": "unlimited"}}
)


def hall(width=1600):
    mask = np.zeros((700, width), dtype=bool)
    mask[:40] = mask[650:] = True
    mask[260:280, 560:600] = True  # a ledge to start from
    return mask


def swinging(mask=None, aim=450):
    """Hooked to the roof at about (786, 40), and just let go from the ledge."""
    match = arena(hall() if mask is None else mask, worms=(((580, 100),), ((100, 100),)), scheme=PATIENT)
    fire(match, "rope", aim)
    match.edit_land(Edit(580, 270, 40))
    return match, match.all(Worm)[0]


def trace(match, worm, ticks, command=Command()):  # noqa: B008
    path = []
    for _ in range(ticks):
        run(match, 1, command)
        path.append(worm.position)
    return path


def test_a_swing_keeps_its_momentum_and_its_length():
    match, worm = swinging()
    hook = worm.gear.corners[0].point
    path = trace(match, worm, 2400)
    assert min(point.y for point in path[-300:]) == pytest.approx(path[0].y, abs=8)
    assert max(point.x for point in path) - hook.x == pytest.approx(hook.x - 580, abs=8)
    assert {hook.distance_to(point) for point in path} <= set(range(286, 297))


def test_shortening_speeds_the_swing_up():
    speeds = []
    for climb in (0, 1):
        match, worm = swinging()
        run(match, 45)
        run(match, 25, Command(climb=climb))
        speeds.append(abs(worm.gear.swing))
    assert speeds[1] > 1.25 * speeds[0]


def test_it_wraps_round_a_corner_and_unwraps_on_the_way_back():
    mask = hall()
    mask[:170, 800:830] = True
    match, worm = swinging(mask)
    run_until(match, lambda: len(worm.gear.corners) > 1)
    assert worm.gear.corners[1].point.distance_to(Point(799, 170)) <= 4
    run_until(match, lambda: worm.x < 700)
    assert len(worm.gear.corners) == 1


def test_it_bounces_off_a_wall():
    mask = hall()
    mask[250:, 830:860] = True
    match, worm = swinging(mask)
    path = trace(match, worm, 150)
    turn = max(range(len(path)), key=lambda index: path[index].x)
    assert path[turn].x == 825
    assert min(point.x for point in path[turn:]) < 720


def test_letting_go_keeps_the_speed_and_firing_again_in_mid_air_is_free():
    match = arena(hall(), worms=(((580, 100),), ((100, 100),)))
    worm = match.all(Worm)[0]
    fire(match, "rope", 450)
    match.edit_land(Edit(580, 270, 40))
    run_until(match, lambda: worm.x > 850)
    speed = worm.vx
    run(match, 3, FIRE)
    assert (worm.gear.corners, worm.vx) == ([], speed)
    run(match, 3)
    assert "hook" in kinds(run(match, 1, FIRE))
    assert (worm.gear.corners[0].x > worm.x, worm.gear.swing > 0, match.turns.inventory.ammo["rope"]) == (
        True,
        True,
        3,
    )


def test_a_miss_costs_nothing():
    match = arena(flat())
    assert "miss" in kinds(fire(match, "rope", 450))
    assert match.turns.inventory.ammo["rope"] == 4


def test_a_weapon_is_dropped_while_hanging_and_the_worm_swings_on_in_its_retreat():
    match, worm = swinging()
    run(match, 40, Command(weapon="dynamite"))
    run(match, 1, Command(jump=True))
    (stick,) = match.all(Shot)
    assert stick.vx > 0
    run(match, 30, Command(climb=1))
    assert (match.turns.phase, bool(worm.gear.corners)) == (Phase.RETREAT, True)
    run_until(match, lambda: match.turns.turn == 2)
    assert worm.gear is None


def test_the_rope_lets_go_when_its_hook_is_blown_away():
    match, worm = swinging()
    match.edit_land(Edit(*worm.gear.corners[0].point, 20))
    run(match, 1)
    assert not worm.gear.corners


def test_a_plain_routine_crosses_a_cavern_without_touching_the_floor():
    match, worm = swinging(hall(3000))
    started = match.tick_count
    while worm.x < 2800:
        assert match.tick_count - started < 900
        if worm.gear.corners:
            hook = worm.gear.corners[-1]
            past = math.degrees(math.atan2(worm.x - hook.x, worm.y - hook.y))
            run(match, 1, Command(walk=1, climb=1 if worm.y > 300 else -1, fire=past > 30))
        else:
            run_until(match, lambda: worm.vy > 0 and worm.y > 200, Command(walk=1))
            run(match, 1, Command(walk=1, fire=True))


@given(st.integers(0, 10**6))
def test_however_it_is_swung_the_rope_never_runs_through_land(seed):
    cavern = generate("cavern", seed % 5, (1400, 600))
    match = Session(Setup(cavern, PATIENT, Lineup(seed, pick_teams(["human"] * 2, 1), 0))).match
    worm, commands = match.all(Worm)[0], mashing(seed)
    run(match, 1, Command(ready=True))
    run(match, 1)
    fire(match, "rope", 300 + seed % 600)
    assume(worm.gear)
    for _ in range(400):
        wish = next(commands)
        match.step(Command(walk=wish.walk, climb=wish.climb))
        assert movement.fits(match.land, worm.build, worm.x, worm.y)
        points = [corner.point for corner in worm.gear.corners] + [worm.position] if worm.gear else []
        for start, end in pairwise(points):
            steps = max(length(end.x - start.x, end.y - start.y), 1)
            xs, ys = (np.linspace(a, b, steps).round().astype(int) for a, b in zip(start, end, strict=True))
            # It may graze a corner, but is never more than a pixel into the land.
            around = [
                match.land.solid[np.clip(ys + dy, 0, 599), np.clip(xs + dx, 0, 1399)]
                for dx, dy in ((2, 0), (-2, 0), (0, 2), (0, -2))
            ]
            assert not np.all(around, axis=0).any()
