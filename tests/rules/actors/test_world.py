"""Mines, barrels, fire and crates, and the faults that games of this kind keep having."""

import os

import pytest

from game.play import Options, Session, Setup
from game.rules import Command, Match, Phase
from game.rules.actors.barrel import Barrel
from game.rules.actors.body import Body
from game.rules.actors.crate import Crate
from game.rules.actors.flame import Flame
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.worm import Worm
from game.rules.scheme_files import named_schemes
from game.terrain import Edit, Placed, Spawn
from game.terrain.generator import STYLES

from support import (
    GROUND,
    QUIET,
    arena,
    detonate,
    finish_turn,
    fire,
    flat,
    kinds,
    map_of,
    mashing,
    run,
    run_until,
    scheme_with,
    wall,
)


def test_a_chain_of_forty_mines_and_barrels_ends_within_the_turn():
    things = [(Mine if x % 100 else Barrel)(x=x) for x in range(400, 1400, 25)]
    match = arena(flat(width=2000, height=900), worms=((100,), (1900,)), things=things)
    events = detonate(match, 400, GROUND - 5) + finish_turn(match)
    assert kinds(events).count("blast") > 30
    assert "flame" in kinds(events)
    assert "blast" not in kinds(run(match, 600))


def test_a_blast_set_off_by_a_blast_comes_on_a_later_tick():
    match = arena(things=[Barrel(x=800)])
    match.spawn(Shot(x=800, y=GROUND - 5, weapon="bazooka", fuse=1))
    assert [kinds(run(match, 1)).count("blast") for _ in range(20)].count(1) == 2


@pytest.mark.parametrize("gravity", [50, 600, 5000])
def test_the_liveliest_scheme_still_comes_to_rest(gravity):
    lively = {"build": {"bounce": 90, "slide": 95, "friction": 50}}
    scheme = scheme_with(physics={"gravity": gravity}, worm=lively, mine=lively)
    match = arena(worms=((200,), (228,)), things=[Mine(x=1000, tumbling=True)], scheme=scheme, edges="walled")
    match.all(Mine)[0].fling(0, -9000)
    fire(match, "uppercut")
    run_until(match, lambda: match.turns.turn == 2 or match.is_over, most=20_000)
    assert all(worm.is_still for worm in match.all(Worm))


def test_a_burst_that_has_begun_outlasts_the_clock():
    match = arena(scheme=scheme_with(match={"turn_time": 1}))
    run(match, 50, Command(ready=True))
    assert kinds(fire(match, "machine_gun", 800) + finish_turn(match)).count("fire") == 12


def test_a_bullet_bursts_a_barrel():
    match = arena(things=[Barrel(x=600)])
    assert {"blast", "flame"} <= set(kinds(fire(match, "shotgun") + run(match, 30)))


def test_a_mine_set_off_as_the_clock_runs_out_goes_off_before_the_next_turn():
    match = arena(things=[Mine(x=285)], scheme=scheme_with(match={"turn_time": 1}))
    assert "blast" in kinds(run_until(match, lambda: match.turns.turn == 2, Command(walk=1)))


@pytest.mark.parametrize(("slope", "wind", "way"), [(True, 0, -1), (False, 80, 1), (False, -80, -1)])
def test_fire_flows_downhill_and_drifts_with_the_wind(slope, wind, way):
    mask = flat()
    for x in range(600, 1000) if slope else ():
        mask[GROUND - (x - 600) // 2 :, x] = True
    match = arena(mask, things=[Flame(x=800, ticks_left=100)])
    (flame,), match.wind = match.all(Flame), wind
    run(match, 90)
    assert (flame.x - 800) * way > 5


def valley():
    mask = flat()
    for x in range(600, 1000):
        mask[GROUND - abs(x - 800) // 2 :, x] = True
    return mask


@pytest.mark.parametrize(
    ("mask", "start", "wind", "end"),
    [
        (valley(), 770, 0, 800),
        (valley(), 830, 100, 800),
        (wall(left=500), 470, 80, 498),
        (flat(), 30, -80, 0),
    ],
    ids=["valley", "windy valley", "cliff", "map's wall"],
)
def test_a_flame_runs_to_a_stop_and_only_then_eats_the_land(mask, start, wind, end):
    match = arena(mask, things=[Flame(x=start, ticks_left=200)], edges="walled")
    (flame,), match.wind = match.all(Flame), wind
    run_until(match, lambda: flame.has_pooled or match.frame().edits, most=120)
    assert flame.has_pooled
    assert flame.x == pytest.approx(end, abs=4)
    x, y = flame.x, flame.y
    run_until(match, lambda: not flame.active)
    assert flame.x == pytest.approx(x, abs=6 if wind else 2)
    assert flame.y > y + 4


@pytest.mark.parametrize("way", [-1, 1])
@pytest.mark.parametrize(("kind", "reach"), [(Mine, QUIET.mine.trigger), (Crate, QUIET.crate.reach)])
def test_a_sleeping_sentry_notices_a_worm_only_within_its_reach_in_a_restored_match_too(kind, reach, way):
    before = arena(worms=((800 - way * 60,), (1400,)), things=[kind(x=800)])
    match = Match.restore(before.land, QUIET, before.snapshot())
    (sentry,), worm = match.all(kind), match.all(Worm)[0]
    assert not sentry.awake
    run_until(match, lambda: sentry.awake or not sentry.active, Command(walk=way), most=120)
    assert reach - 4 < abs(worm.x - 800) < reach


def test_a_crate_that_lands_on_a_sleeping_worm_is_picked_up():
    match = arena()
    worm = match.all(Worm)[1]
    match.spawn(Crate(x=worm.x, y=GROUND - 60))
    assert not worm.awake
    assert "heal" in kinds(run(match, 60))


@pytest.mark.parametrize(("weapon", "health", "bats"), [("", 125, 1), ("bat", 100, 2)])
def test_a_worm_picks_up_a_crate(weapon, health, bats):
    match = arena(things=[Crate(x=260, weapon=weapon)])
    run(match, 70, Command(walk=1))
    assert (match.all(Worm)[0].health, match.turns.inventory.ammo["bat"], match.all(Crate)) == (
        health,
        bats,
        [],
    )


def test_crates_parachute_in_up_to_a_limit_and_never_hold_up_a_turn():
    match = arena(scheme=scheme_with(crate={"chance": 100, "most": 2}))
    fire(match, "skip")
    finish_turn(match)
    (crate,) = match.all(Crate)
    assert (crate.y, match.turns.phase) == (GROUND - 301, Phase.READY)
    run(match, 60)
    assert 90 < crate.y - (GROUND - 301) < 125
    for _ in range(6):
        fire(match, "skip")
        finish_turn(match)
    assert len(match.all(Crate)) == 2


def test_a_crate_that_falls_into_water_is_gone_and_the_turn_ends():
    mask = flat()
    mask[GROUND + 8 :, 700:900] = False
    match = arena(mask, things=[Crate(x=800)])
    match.edit_land(Edit(800, GROUND, 30))
    assert "splash" in kinds(finish_turn(match))
    assert not match.all(Crate)


def test_a_thrown_worm_knocks_another_over():
    match = arena(worms=((200,), (228, 275)))
    events = fire(match, "shove") + finish_turn(match)
    assert kinds(events).count("knock") == 2
    assert match.all(Worm)[2].x > 285


def test_a_dying_worms_last_blast_hurts_its_neighbour():
    match = arena(worms=((200,), (900, 925)))
    match.all(Worm)[1].hurt(100)
    fire(match, "skip")
    finish_turn(match)
    assert 80 <= match.all(Worm)[1].health < 90
    assert not match.land.solid[GROUND + 5, 900]


def test_a_burst_stops_when_its_worm_is_hurt_and_never_reaches_the_next_turn():
    match = arena()
    fire(match, "machine_gun", 800)
    run(match, 12)
    match.all(Worm)[0].hurt(1)
    assert kinds(run(match, 1) + finish_turn(match) + run(match, 60)).count("fire") <= 1


def test_a_worm_that_drowns_while_its_toy_is_out_still_ends_its_turn():
    match = arena(worms=((200, 100), (1500,)))
    fire(match, "toy")
    match.all(Worm)[0].drown()
    assert "blast" in kinds(finish_turn(match))


def test_a_blast_far_off_the_map_hurts_nobody():
    match = arena(sivas=[("shiba", 800)], things=[Barrel(x=500)])
    events = detonate(match, 65536 + 200, GROUND) + detonate(match, 200, -65536 + GROUND)
    assert not {"hurt", "yelp", "flame"} & set(kinds(events))


def test_nobody_starts_beside_a_live_mine_even_where_a_map_says_so():
    objects = (
        Placed("mine", 330, 0),
        Placed("mine", 800, 0),
        Placed("barrel", 900, 0),
        Placed("weapon_crate", 950, 0),
    )
    match = Session(
        Setup.load(Options(seed=1), map_of(flat(), spawns=(Spawn(300, 0, 1),), objects=objects))
    ).match
    assert [[thing.x for thing in match.all(kind)] for kind in (Barrel, Crate)] == [[900], [950]]
    assert 330 not in [mine.x for mine in match.all(Mine)]
    assert "beep" not in kinds(run(match, 200))


# SIVA_SIEGE_SOAK=2000 plays that many turns.
SOAK_TURNS = int(os.environ.get("SIVA_SIEGE_SOAK", "120"))
TURNS_A_MATCH = 20
# The longest that the rules allow: free seconds, clock, retreat, a fuse, a charge, and time to settle.
WATCHDOG = 60 * (5 + 45 + 8 + 10 + 4 + 30)


@pytest.mark.parametrize("seed", range(SOAK_TURNS // TURNS_A_MATCH))
def test_random_commands_with_every_item_on_random_maps(seed):
    options = Options(
        list(STYLES)[seed % len(STYLES)],
        seed,
        ("human",) * 4,
        6,
        8,
        scheme=list(named_schemes())[seed * 2 % 15],
    )
    setup = Setup.load(options)
    generous = {key: {"ammo": "unlimited", "delay": 0} for key in QUIET.weapons}
    generous = {key: generous[key] for key in setup.scheme.weapons if key != "egg_timer"}
    scheme = scheme_with(base=setup.scheme, weapons=generous, match={"turn_time": 20})
    match, commands = Session(Setup(setup.map, scheme, setup.lineup)).match, mashing(seed)
    while match.turns.turn <= TURNS_A_MATCH and not match.is_over:
        mode = match.turns
        in_control = mode.worm if mode.phase in (Phase.READY, Phase.PLAY, Phase.RETREAT) else 0
        resting = {
            worm.id: (worm.x, worm.y, worm.aim, worm.facing) for worm in match.all(Worm) if not worm.awake
        }
        match.step(next(commands))
        frame = match.frame()
        for body in match.all(Body) if frame.edits else match.awake_actors:
            assert not body.is_buried, body
        is_moved_by_a_rule = mode.is_checkpoint(match) or {"beam", "arrive"} & set(kinds(frame.events))
        for worm in () if is_moved_by_a_rule else match.all(Worm):
            if worm.id in resting and worm.id != in_control:
                assert (worm.x, worm.y, worm.aim, worm.facing) == resting[worm.id]
        assert in_control or not any(event.kind == "fire" and event.species for event in frame.events)
        assert match.tick_count - mode.stats.tick < WATCHDOG, f"turn {mode.turn} never ends"
        if mode.is_checkpoint(match):
            assert not [
                body
                for body in match.all(Body)
                if body.holds_up_turn and match.scheme.match.victory != "race"
            ]
