import itertools

import pytest

from game.play import Options, Session, Setup
from game.rules import Command, Phase
from game.rules.actors.body import Grave
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Worm

from support import GROUND, arena, detonate, finish_turn, fire, flat, kinds, run, run_until, scheme_with


def skip(match):
    return fire(match, "skip") + finish_turn(match)


def test_five_free_seconds_that_any_key_ends():
    match = arena()
    run_until(match, lambda: match.turns.phase is Phase.PLAY)
    assert (match.tick_count, match.turns.clock) == (300, 45 * 60)
    match = arena()
    run(match, 1, Command(ready=True))
    assert match.turns.phase is Phase.PLAY


def test_a_tap_of_fire_that_ends_the_free_seconds_does_not_fire_but_a_hold_does():
    match = arena()
    assert "fire" not in kinds(run(match, 5, Command(fire=True)) + run(match, 5))
    assert "fire" in kinds(run(match, 5, Command(fire=True)) + run(match, 5))
    match = arena()
    assert "fire" in kinds(run(match, 30, Command(fire=True)) + run(match, 1))


def test_the_charge_fills_in_a_second_and_a_half_fires_and_is_remembered():
    match = arena()
    run(match, 1, Command(aim=777))
    assert "fire" not in kinds(run(match, 89, Command(fire=True)))
    assert "fire" in kinds(run(match, 1, Command(fire=True)))
    finish_turn(match)
    assert (match.frame().hud.aim, match.frame().hud.last_power) == (300, 0)
    skip(match)
    assert (match.frame().hud.aim, match.frame().hud.last_power) == (777, 100)


def test_teams_and_worms_take_turns_and_a_death_lets_nobody_move_twice():
    match = arena(worms=((100, 300), (600,), (1000, 1400)))
    order = []
    for turn in range(7):
        order.append((match.turns.team, match.turns.worm))
        if turn == 3:
            match.all(Worm)[2].hurt(100)
        skip(match)
    assert order == [(0, 1), (1, 3), (2, 4), (0, 2), (2, 5), (0, 1), (2, 4)]
    assert [grave.x for grave in match.all(Grave)] == [600]


def test_only_the_active_worm_obeys_and_only_while_it_has_control():
    match = arena()
    fire(match, "bazooka", aim=600, charge=90)
    run_until(match, lambda: match.turns.phase is Phase.SETTLE, Command(walk=-1, fire=True))
    places = [worm.x for worm in match.all(Worm)]
    assert places[0] in range(60, 70)  # three seconds of retreat
    run_until(match, lambda: match.turns.turn == 2, Command(walk=-1, jump=True))
    assert [worm.x for worm in match.all(Worm)] == [places[0], 1400]


def test_commands_out_of_range_are_clamped_or_ignored():
    match = arena()
    run(match, 60, Command(walk=99, aim=10**6, weapon="nothing", fuse=60))
    hud = match.frame().hud
    assert (hud.aim, hud.weapon, match.turns.inventory.fuse, match.all(Worm)[0].x) == (900, "bazooka", 3, 248)


def test_being_hurt_ends_the_turn():
    match = arena()
    fire(match, "shotgun", aim=900)
    match.all(Worm)[0].hurt(1)
    assert "fire" not in kinds(run(match, 1) + fire(match, "shotgun"))


@pytest.mark.parametrize("fuse", [1, 3, 5])
def test_a_grenade_goes_off_when_its_fuse_ends(fuse):
    match = arena()
    fire(match, "grenade", aim=450, charge=40, fuse=fuse)
    thrown = match.tick_count
    run_until(match, lambda: not match.all(Shot))
    assert match.tick_count - thrown == fuse * 60


@pytest.mark.parametrize(("weapon", "is_blown"), [("bazooka", True), ("grenade", False)])
def test_wind_moves_shells_and_not_grenades(weapon, is_blown):
    places = set()
    for wind in (-60, 60):
        match = arena()
        match.wind = wind
        events = fire(match, weapon, aim=450, charge=50) + finish_turn(match)
        places |= {event.x for event in events if event.kind == "blast"}
    assert len(places) == 1 + is_blown


def test_the_shotgun_has_two_shots_and_cannot_be_swapped_between_them():
    match = arena(worms=((200,), (500,)))
    fire(match, "shotgun")
    run(match, 90)
    events = fire(match, "dynamite") + finish_turn(match)
    assert [event.weapon for event in events if event.kind == "fire"] == ["shotgun"]
    assert match.all(Worm)[1].health == 50


def test_dynamite_can_be_outrun_and_runs_out():
    match = arena(worms=((700,), (1400,)))
    for _ in range(2):
        fire(match, "dynamite")
        run(match, 240, Command(walk=-1))
        finish_turn(match)
        skip(match)
        run(match, 1, Command(walk=1))
    assert match.all(Worm)[0].health == 100
    assert not match.land.solid[GROUND + 50, 720]
    run(match, 1, Command(weapon="dynamite"))
    assert match.turns.inventory.weapon == "bazooka"


def test_between_turns_things_happen_in_order_and_the_winner_is_judged_last():
    match = arena(worms=((900,), (1200,)), sivas=[("shiba", 1130)])
    match.all(Siva)[0].enter(State.WATCH)
    for worm in match.all(Worm):
        worm.health = 20
    detonate(match, 1195, GROUND - 5)
    phases = []
    while not match.is_over:
        run(match, 1)
        phases.append(match.turns.phase.value)
    assert [phase for phase, _ in itertools.groupby(phases)] == [
        *("settle", "count", "farewell", "settle", "charge", "settle", "count", "farewell", "settle"),
        *("beat", "settle", "over"),
    ]
    assert match.winner is None


def test_the_active_worm_drowning_ends_its_turn_and_leaves_no_grave():
    mask = flat()
    mask[:, :190] = False
    match = arena(mask)
    events = run_until(match, lambda: match.is_over, Command(walk=-1))
    assert (match.winner, match.all(Grave), match.history[0].own_damage) == (1, [], 100)
    assert "splash" in kinds(events)


def test_a_shell_that_leaves_the_map_ends_the_turn():
    match = arena(worms=((1500,), (200,)))
    assert "splash" in kinds(fire(match, "bazooka", aim=450, charge=90) + finish_turn(match))


def test_after_fifteen_rounds_the_water_rises_until_a_sealed_in_worm_drowns():
    mask = flat()
    mask[100:] = True
    mask[300:340, 180:220] = False
    match = arena(mask, worms=(((200, 310),), (1400,)))
    for _ in range(29):
        assert "sudden_death" not in kinds(skip(match))
    assert "sudden_death" in kinds(skip(match))
    assert match.water == 600
    while not match.is_over:
        skip(match)
    assert (match.winner, match.water) == (1, 320)
    assert not any(stats.enemy_damage or stats.own_damage for stats in match.history)


@pytest.mark.parametrize(
    ("kind", "healths", "water"), [("poison", [92, 92], 600), ("last_gasp", [1, 1], 560)]
)
def test_the_other_sudden_deaths_also_end_a_match_that_nobody_plays(kind, healths, water):
    match = arena(scheme=scheme_with(match={"sudden_death": kind, "sudden_death_round": 1}))
    assert kinds(skip(match) + skip(match) + skip(match)).count("sudden_death") == 1
    assert ([worm.health for worm in match.all(Worm)], match.water) == (healths, water)
    while not match.is_over:
        skip(match)
    assert match.turns.turn < 20


def test_allies_alternate_with_their_enemies_and_win_together():
    session = Session(
        Setup.load(Options(seed=1, players=("human", "+human", "human", "+human"), worms=1, sivas=0))
    )
    match, order = session.match, []
    for _ in range(4):
        order.append(match.turns.team)
        skip(match)
    assert order == [0, 2, 1, 3]
    match.all(Worm)[1].hurt(10)
    for worm in match.all(Worm)[:1]:
        worm.hurt(100)
    skip(match)
    assert (match.history[-1].own_damage, match.is_over) == (110, False)
    for worm in match.all(Worm)[1:]:
        worm.hurt(100)
    skip(match)
    assert match.winner == 0


def test_a_series_goes_on_until_a_side_has_a_majority_and_teams_take_turns_to_open():
    options = Options(seed=1, players=("human", "human"), changes={"match": {"best_of": 3}})
    session, openers = Session(Setup.load(options)), []
    while not (session.match.is_over and session.is_series_over):
        session = session.next_match() if session.match.is_over else session
        openers.append(session.match.turns.team)
        fire(session.match, "surrender")
        finish_turn(session.match)
    assert (openers, session.winners) == ([0, 1, 0], (1, 0, 1))
    assert session.next_match().winners == ()


def test_a_weapon_unlocks_after_its_rounds():
    match, chosen = arena(scheme=scheme_with(weapons={"grenade": {"delay": 1}})), []
    for _ in range(3):
        run(match, 1, Command(weapon="grenade"))
        chosen.append(match.turns.inventory.weapon)
        skip(match)
    assert chosen == ["bazooka", "bazooka", "grenade"]


def test_the_next_turn_begins_within_three_seconds_of_a_hit():
    match = arena(worms=((200,), (1000,)))
    start = match.tick_count
    detonate(match, 995, GROUND - 15)
    finish_turn(match)
    assert match.tick_count - start < 180


def test_a_shot_that_is_charging_as_time_runs_out_still_goes():
    match = arena(scheme=scheme_with(match={"turn_time": 1}))
    assert "fire" in kinds(run(match, 70, Command(fire=True, aim=450)))
