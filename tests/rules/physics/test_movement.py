import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.fixed import SUBPIXELS
from game.rules import Command
from game.rules.actors.shot import Flight, Shot
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.terrain import Edit
from game.terrain.generator import generate

from support import GROUND, SCHEME, arena, detonate, finish_turn, fire, flat, kinds, run, run_until, sitting

RIGHT, LEFT = Command(walk=1), Command(walk=-1)
ISLAND = generate("island", 5, (1600, 600)).solid()


def ramp(rise_per_pixel):
    mask = flat()
    for x in range(240, 340):
        mask[max(GROUND - int((x - 240) * rise_per_pixel), 0) :, x] = True
    return mask


def walked(mask, ticks=150):
    match = arena(mask)
    run(match, ticks, RIGHT)
    return match.all(Worm)[0]


@pytest.mark.parametrize(("slope", "climbs"), [(0.5, True), (1.8, True), (2.5, False), (50, False)])
def test_walking_is_limited_by_slope(slope, climbs):
    assert (walked(ramp(slope)).x > 300) == climbs


def test_each_kind_of_walker_has_its_own_limit():
    land, ends = arena(ramp(1.55)).land, []
    for build in (SCHEME.worm.build, SCHEME.sivas.breeds["shiba"].build, SCHEME.sivas.breeds["kuro"].build):
        body = Worm(x=200, y=GROUND - 1)
        movement.walk(body, build, land, 1, 100 * SUBPIXELS)
        ends.append(body.x == 300)
    assert ends == [True, False, True]


def test_a_worm_walks_over_four_pixel_bumps():
    mask = flat()
    mask[GROUND - 4 : GROUND, 220:300:13] = True
    assert walked(mask).x > 310


@pytest.mark.parametrize(("headroom", "fits"), [(28, True), (27, False)])
def test_a_tunnel_must_be_tall_enough(headroom, fits):
    mask = flat()
    mask[200 : GROUND - headroom, 240:280] = True
    assert (walked(mask).x > 290) == fits


def test_a_walker_follows_the_ground_downhill_and_falls_off_a_ledge():
    match = arena(ramp(1), worms=((330,), (1400,)))
    worm = match.all(Worm)[0]
    for _ in range(150):
        run(match, 1, LEFT)
        assert worm.grounded
    assert worm.y == GROUND - 1
    run_until(match, lambda: not worm.grounded, RIGHT)
    assert worm.x > 340
    run_until(match, lambda: worm.grounded)
    assert (worm.y, worm.wounds) == (GROUND - 1, 0)


def test_a_tap_turns_a_worm_without_moving_it():
    match = arena()
    worm = match.all(Worm)[0]
    run(match, 7, LEFT)
    run(match, 5)
    assert (worm.x, worm.facing) == (200, -1)
    run(match, 2, LEFT)
    assert worm.x < 200


@pytest.mark.parametrize(("early", "counts"), [(6, True), (15, False)])
def test_a_jump_pressed_just_before_landing_counts(early, counts):
    match = arena()
    worm = match.all(Worm)[0]
    run(match, 1, Command(jump=True))
    start = match.tick_count
    run_until(match, lambda: worm.grounded)
    airtime = match.tick_count - start
    run(match, 1, Command(jump=True))
    run(match, airtime - early)
    events = run(match, 1, Command(jump=True)) + run(match, 25)
    assert ("jump" in kinds(events)) == counts


def test_a_backflip_goes_higher_than_a_jump_and_backward():
    flights = []
    for command in (Command(jump=True), Command(backflip=True)):
        match = arena()
        worm, highest = match.all(Worm)[0], GROUND
        run(match, 1, command)
        while not worm.grounded:
            run(match, 1)
            highest = min(highest, worm.y)
        flights.append((worm.x - 200, GROUND - highest))
    (jump_far, jump_high), (flip_far, flip_high) = flights
    assert 70 < jump_far < 90
    assert flip_far < 0
    assert flip_high > jump_high + 25


@pytest.mark.parametrize("way", [-1, 1])
def test_a_worm_can_jump_out_of_a_bazooka_crater(way):
    mask = flat()
    match = arena(mask)
    match.edit_land(Edit(200, GROUND, 50))
    worm = match.all(Worm)[0]
    run(match, 60)
    assert worm.y > GROUND + 40
    run(match, 90, Command(walk=way))
    run(match, 1, Command(jump=True))
    run(match, 70)
    assert worm.y == GROUND - 1


@pytest.mark.parametrize(("drop", "damage"), [(140, 0), (255, 10)])
def test_long_falls_hurt(drop, damage):
    mask = flat()
    mask[GROUND - drop :, :220] = True
    match = arena(mask)
    run(match, 120, RIGHT)
    finish_turn(match)
    assert match.all(Worm)[0].health == 100 - damage


def test_a_direct_hit_throws_a_worm_over_100_px_up_and_about_200_px_and_it_skids():
    match = arena(worms=((200,), (340,)))
    victim, highest, skid = match.all(Worm)[1], GROUND, set()
    fire(match, "bazooka", aim=20, charge=90)
    while match.turns.turn == 1:
        run(match, 1)
        highest = min(highest, victim.y)
        if victim.grounded and victim.vx:
            skid.add(victim.x)
    assert victim.health == 50
    assert 180 <= victim.x - 340 <= 230
    assert GROUND - highest > 100
    assert max(skid) - min(skid) > 3


def test_a_worm_falls_when_the_land_under_it_goes():
    match = arena()
    assert not match.awake_actors
    match.edit_land(Edit(1400, GROUND + 10, 30))
    run(match, 60)
    assert match.all(Worm)[1].y > GROUND + 30


@given(
    st.sampled_from(["bazooka", "grenade", "shotgun"]),
    st.integers(-400, 900),
    st.integers(1, 90),
    st.integers(-100, 100),
)
def test_a_mirrored_shot_gives_the_mirrored_match(weapon, aim, charge, wind):
    ends = []
    for way in (1, -1):
        places = [x if way > 0 else 1599 - x for x in (500, 760)]
        match = arena(ISLAND[:, ::way], worms=[(x,) for x in places])
        match.wind = wind * way
        for worm in match.all(Worm):
            worm.facing = way
        fire(match, weapon, aim, charge if weapon != "shotgun" else 1, fuse=2)
        run(match, 260)
        worms = [(w.x if way > 0 else 1599 - w.x, w.y, w.health_left) for w in match.all(Worm)]
        ends.append((worms, match.land.solid[:, ::way].tobytes()))
    assert ends[0] == ends[1]


@given(st.sampled_from(["bazooka", "grenade", "shotgun"]), st.integers(0, 400), st.integers(300, 1000))
def test_nothing_crosses_a_diagonal_wall_one_pixel_thick(weapon, aim, power):
    mask = flat()
    mask[np.arange(400), np.arange(400)] = True
    mask[:, 0] = True
    match = arena(mask, worms=(((200, 300),), (1400,)))
    shot = Shot.fired_by(match.all(Worm)[0], weapon, aim, 1, power, 5)
    while shot.advance(()) in (Flight.FLYING, Flight.BOUNCED):
        assert shot.x < shot.y


@given(st.integers(-900, 900), st.integers(50, 1000), st.sampled_from([400, 700, 1000]))
def test_a_grenade_never_gains_energy_or_enters_the_land(aim, power, x):
    match = arena(ISLAND, worms=((x,), (800,)))
    shot = Shot.fired_by(match.all(Worm)[0], "grenade", aim, 1, power, 5)

    def height_it_could_reach():
        return (shot.vx**2 + shot.vy**2) / (2 * SCHEME.physics.gravity * SUBPIXELS) - shot.y

    start = height_it_could_reach()
    while shot.advance(()) in (Flight.FLYING, Flight.BOUNCED):
        assert movement.fits(match.land, shot.build, shot.x, shot.y)
        assert height_it_could_reach() <= start + 3  # a tick's rounding


def test_a_thrown_worm_comes_to_rest_in_a_crack():
    mask = flat()
    for depth in range(120):
        mask[GROUND + depth, 1400 + depth // 4 : 1460 - depth // 4] = False
    match = arena(mask, worms=((200,), (1380,)))
    detonate(match, 1300, GROUND - 5)
    finish_turn(match)
    assert all(worm.is_still for worm in match.all(Worm))


@pytest.mark.parametrize("way", [-1, 1])
@pytest.mark.parametrize(("degrees", "stays"), [(55, True), (63, True), (70, False), (74, False)])
def test_nobody_stands_on_a_cliff_of_70_degrees(degrees, stays, way):
    mask = flat()
    rows, columns = np.indices(mask.shape)
    mask |= (
        (rows > 280)
        & (rows - 340 > way * (columns - 800) * math.tan(math.radians(degrees)))
        & (abs(columns - 800) < 200)
    )
    match = sitting(mask, worms=((800,), (100,)), sivas=[("shiba", 800 + 8 * way)])
    for body in (match.all(Worm)[0], *match.all(Siva)):
        body.grounded = False
        body.wake()
    run(match, 120)
    assert [body.y < 375 for body in (match.all(Worm)[0], *match.all(Siva))] == [stays, stays]


@pytest.mark.parametrize("weapon", ["grenade", "cluster", "giant_cluster"])
def test_a_high_bounce_is_over_twice_as_high(weapon):
    rebounds = []
    for is_high in (False, True):
        match, rows = arena(), []
        fire(match, weapon, 600, 45, fuse=5, high_bounce=is_high)
        assert match.frame().hud.bounce == ("high" if is_high else "low")
        while "bounce" not in kinds(run(match, 1)):
            pass
        for _ in range(60):
            run(match, 1)
            rows.append(match.all(Shot)[0].y)
        rebounds.append(GROUND - min(rows))
    assert rebounds[1] > 2 * rebounds[0]
