from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from long.length import length

from game.engine import Observer
from game.play import Options, Session, Setup
from game.rules import Command, Phase
from game.rules.actors.shot import Shot
from game.rules.actors.siva import CALM, Siva, State
from game.rules.actors.worm import Worm
from game.terrain import Edit

from support import (
    GROUND,
    arena,
    detonate,
    finish_turn,
    fire,
    flat,
    kinds,
    run,
    run_until,
    scheme_with,
    sitting,
)

PATIENT = scheme_with(match={"turn_time": 600})


def healths(match):
    return [worm.health for worm in match.all(Worm)]


def test_it_hops_runs_and_sits_in_turn_and_goes_both_ways():
    match = arena(sivas=[("shiba", 800)], scheme=PATIENT)
    (siva,), poses, ways = match.all(Siva), [], set()
    for _ in range(3000):
        run(match, 1)
        ways.add(siva.facing)
        if [siva.pose] != poses[-1:]:
            poses.append(siva.pose)
    assert poses[:7] == ["idle", "hop", "run", "idle", "hop", "run", "idle"]
    assert ways == {-1, 1}


@pytest.mark.parametrize("hazard", ["wall", "cliff", "steep", "water", "edge"])
def test_a_patrol_turns_back_and_stays_where_a_map_has_penned_it(hazard):
    mask, water, x = flat(height=900), None, 800
    if hazard == "wall":
        mask[300:, 720:740] = mask[300:, 860:880] = True
    elif hazard == "edge":
        x, mask[300:, 120:140] = 60, True
    else:
        for drop in range(60 if hazard == "water" else 260):
            spread = drop // 6 if hazard == "steep" else 0
            mask[GROUND + drop, 500 : 740 - spread] = mask[GROUND + drop, 860 + spread : 1100] = False
        water = GROUND + 30 if hazard == "water" else None
    match = arena(mask, sivas=[("shiba", x)], scheme=PATIENT, water=water)
    (siva,), places = match.all(Siva), set()
    siva.roaming.is_penned = True
    for _ in range(4000):
        match.step(Command())
        places.add(siva.x)
    assert x - 66 <= min(places) < x - 35
    assert x + 35 < max(places) <= x + 66  # its box may overhang by half
    assert siva.health == siva.breed.health


def test_a_bomb_tells_of_itself_through_the_observer_after_carving():
    match, heard = arena(), []

    def listener(bomb):
        heard.append((bomb.position, bomb.blast.crater, match.land.solid[GROUND + 10, 800]))

    Observer.get().add_param_event("SivaDamage", listener, match.scope)
    detonate(match, 800, GROUND - 1)
    assert heard == [((800, GROUND - 1), 50, False)]


@pytest.mark.parametrize(("distance", "is_hit"), [(99, True), (100, False)])
def test_a_blast_hits_within_100_px(distance, is_hit):
    match = sitting(sivas=[("shiba", 800)])
    (siva,) = match.all(Siva)
    detonate(match, 800 - distance, siva.position.y)
    assert (siva.state is State.HIT, siva.health < siva.breed.health, not siva.grounded) == (is_hit,) * 3


def test_a_bullet_hits_only_the_siva_that_it_touches():
    match = sitting(sivas=[("shiba", 400), ("shiba", 440)])
    fire(match, "shotgun")
    run(match, 6)
    assert [siva.state for siva in match.all(Siva)] == [State.HIT, State.WATCH]


def test_it_survives_any_one_blast_and_goes_when_its_health_does():
    blast = {"type": "blast", "crater": 1, "reach": 10, "damage": 1000, "push": 900}
    match = sitting(sivas=[("shiba", 800)], scheme=scheme_with(weapons={"bazooka": {"effects": [blast]}}))
    (siva,) = match.all(Siva)
    detonate(match, siva.x, siva.y)
    finish_turn(match)
    assert siva.active
    detonate(match, siva.x, siva.y)
    finish_turn(match)
    assert not siva.active


def test_calm_sivas_harm_nobody_and_hold_up_nothing():
    lengths = []
    for sivas in ([], [("shiba", 200), ("kuro", 1400)]):
        match = arena(sivas=sivas)
        finish_turn(match)
        lengths.append(match.tick_count)
        assert healths(match) == [100, 100]
    assert lengths[0] == lengths[1]


def test_one_that_strolls_by_does_not_set_off_a_shell_at_the_muzzle():
    match = sitting(sivas=[("shiba", 210)])
    fire(match, "bazooka", 450, 60)
    finish_turn(match)
    assert healths(match) == [100, 100]


def test_they_sit_from_the_charging_of_a_shot_until_the_next_turn():
    match = arena(sivas=[("shiba", 800)])
    (siva,) = match.all(Siva)
    run_until(match, lambda: siva.pose == "run")
    run(match, 1, Command(aim=900))
    run(match, 1, Command(fire=True))
    place = siva.x
    run(match, 60, Command(fire=True))
    finish_turn(match)
    assert (siva.x, siva.state) == (place, State.IDLE)


@pytest.mark.parametrize(("breed", "damage"), [("shiba", 35), ("kuro", 15)])
@pytest.mark.parametrize(("x", "victim"), [(500, 0), (1150, 1)])
def test_an_angry_siva_attacks_the_nearest_worm_for_whoever_provoked_it(breed, damage, x, victim):
    match = sitting(sivas=[(breed, x)])
    (siva,), worm = match.all(Siva), match.all(Worm)[victim]
    start = worm.x
    detonate(match, x + (70 if victim == 0 else -70), GROUND - 5)
    events = run_until(match, lambda: siva.target)
    assert (siva.target, siva.grounded, kinds(events)[-1]) == (worm.id, True, "growl")
    finish_turn(match)
    stats = match.history[0]
    assert (worm.health, siva.state in CALM) == (100 - damage, True)
    assert worm.x != start
    assert (stats.own_damage, stats.enemy_damage)[victim] == stats.siva_damage == damage


def test_a_pack_charges_together_and_each_bites_for_less_before_the_worm_is_thrown():
    match = sitting(sivas=[("shiba", 900), ("shiba", 1000), ("shiba", 1100)])
    victim = match.all(Worm)[1]
    for siva in match.all(Siva):
        siva.state = State.ANGRY
    fire(match, "skip")
    run_until(match, lambda: match.turns.phase is Phase.CHARGE)
    assert {siva.state for siva in match.all(Siva)} == {State.GROWL}
    events = finish_turn(match)
    assert [(event.amount, event.x) for event in events if event.kind == "hurt"] == [
        (35, 1400),
        (28, 1400),
        (22, 1400),
    ]
    assert victim.x > 1500


def test_a_treat_and_a_whistle_beat_a_bazooka():
    match = sitting(worms=((500,), (900,)), sivas=[("shiba", 600), ("shiba", 1200), ("shiba", 1300)])
    match.spawn(Shot(x=900, y=GROUND - 5, weapon="treat", fuse=1))
    run(match, 240, Command(ready=True))
    assert [siva.x for siva in match.all(Siva)] == pytest.approx([862, 938, 976], abs=5)
    fire(match, "whistle")
    finish_turn(match)
    assert healths(match) == [100, 15]


def test_they_sit_for_a_treat_or_a_whistle_in_hand():
    match = arena(sivas=[("shiba", 800)])
    run(match, 1, Command(weapon="whistle"))
    assert match.all(Siva)[0].state is State.WATCH


def hidden_pairs(match):
    bodies = [body for body in (*match.all(Siva), *match.all(Worm)) if body.grounded]
    return [(a.id, b.id) for a, b in combinations(bodies, 2) if abs(a.x - b.x) < 20 and abs(a.y - b.y) < 20]


def test_a_heap_on_a_worm_spreads_out_and_stays_apart():
    match = arena(sivas=[("shiba", 200), ("shiba", 200), ("kuro", 204), ("shiba", 190)], scheme=PATIENT)
    run(match, 300)
    for _ in range(300):
        run(match, 10)
        assert not hidden_pairs(match)


@pytest.mark.parametrize(("depth", "burrows"), [(90, False), (300, True)])
def test_they_leap_out_of_a_pit_and_burrow_out_of_a_shaft(depth, burrows):
    mask = flat(height=900)
    mask[: GROUND + depth, 750:860] = False
    match = arena(mask, sivas=[("shiba", 780), ("shiba", 830)], scheme=PATIENT)
    events = run_until(match, lambda: all(s.grounded and s.y < GROUND for s in match.all(Siva)), most=1200)
    assert ("burrow" in kinds(events)) == burrows


@pytest.mark.parametrize("seed", range(length(3, 60)))
def test_every_arrow_is_followed_by_a_charge(seed):
    session = Session(Setup.load(Options("island", seed, ("bot:2", "bot:2"), worms=2, sivas=16)))
    arrows, kept = set(), 0
    while session.match.turns.turn < 9 and not session.is_over:
        session.step()
        for event in session.match.events:
            if event.kind == "growl":
                arrows.add(event.subject)
            elif event.kind in ("bark", "yelp"):  # or by a blow that knocks it down
                kept += event.subject in arrows
                arrows.discard(event.subject)
        assert not (arrows and session.match.takes_commands)
    assert kept


def test_it_leaps_out_of_a_bazooka_crater():
    match = sitting(sivas=[("shiba", 1150)])
    (siva,) = match.all(Siva)
    match.edit_land(Edit(1150, GROUND, 50))
    run(match, 60)
    assert siva.y > GROUND + 40
    siva.state, siva.team = State.ANGRY, 0
    fire(match, "skip")
    finish_turn(match)
    assert healths(match) == [100, 65]


@pytest.mark.parametrize("height", [24, 70, 130])
def test_it_leaps_onto_a_narrow_step_and_not_over_it(height):
    mask = flat()
    mask[GROUND - height :, 1000:1060] = True
    match = sitting(mask=mask, worms=((200,), (1030,)), sivas=[("shiba", 900)])
    match.all(Siva)[0].state = State.ANGRY
    fire(match, "skip")
    finish_turn(match)
    assert match.history[0].siva_damage == 35


@pytest.mark.parametrize("x", [500, 1100])
def test_a_calm_one_is_curious_and_ends_up_near_a_worm(x):
    match = arena(sivas=[("shiba", x)], scheme=PATIENT)
    (siva,), gaps = match.all(Siva), []
    for _ in range(40):
        run(match, 60)
        gaps.append(min(abs(worm.x - siva.x) for worm in match.all(Worm)))
    assert sorted(gaps)[len(gaps) // 2] < 200


def test_it_gives_up_at_once_if_it_can_reach_nobody():
    mask = flat()
    mask[100:, 500:520] = mask[100:, 1200:1220] = True
    match = sitting(mask=mask, sivas=[("shiba", 1000)])
    events = detonate(match, 930, GROUND - 5) + finish_turn(match)
    assert "shrug" in kinds(events)
    assert "bark" not in kinds(events)


def test_it_passes_over_a_nearer_worm_that_it_cannot_reach():
    mask = flat()
    mask[100:, 1200:1220] = True
    match = sitting(mask=mask, worms=((700,), (1280,)), sivas=[("shiba", 1100)])
    detonate(match, 1160, GROUND - 5)
    finish_turn(match)
    assert healths(match) == [65, 100]


@given(st.integers(300, 1300), st.integers(-90, 90), st.sampled_from(["shiba", "kuro"]))
def test_a_charge_comes_once_a_turn_lasts_four_seconds_at_most_and_connects(x, offset, breed):
    match = sitting(sivas=[(breed, x)])
    events, charging = detonate(match, x + offset, GROUND - 5), 0
    while not match.history:
        events += run(match, 1)
        charging += any(siva.state is State.CHARGE for siva in match.all(Siva))
    assert charging <= 240
    assert kinds(events).count("bark") == (match.history[0].siva_damage > 0)
    assume(charging)  # it may be thrown too far from both worms, but if it always were, this would fail
