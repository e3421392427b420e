"""What each item is for. The bazooka, grenade, dynamite, shotgun and skip are in test_turns.py."""

import pytest

from game.rules import Command, Phase
from game.rules.actors.flame import Flame
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Worm

from support import GROUND, SCHEME, arena, finish_turn, fire, flat, kinds, run, run_until, wall

FIRE = Command(fire=True)


def aim_at(match, weapon, x, y, **more):
    return run(match, 1, Command(weapon=weapon, **more)) + run(match, 1, Command(target=(x, y)))


def blasts(events):
    return [event for event in events if event.kind == "blast"]


def loss(match, index=1):
    return 100 - match.actors[index + 1].health_left


def test_there_are_68_items_besides_skipping_and_surrender_and_each_has_its_art_sound_and_help():
    from game.storage.files import ASSETS
    from game.view.gl.sprites import animations

    assert len(SCHEME.arsenal) == 70
    for key, weapon in SCHEME.arsenal.items():
        assert {f"icon/{key}", f"held/{key}"} <= set(animations())
        assert (ASSETS / "sounds" / f"{weapon.sound}.wav").exists()
        assert weapon.help
    for key, weapon in SCHEME.weapons.items():
        if weapon.travel and weapon.travel.trail not in ("streak", "unseen"):
            assert f"shot/{key}" in animations()


def test_classic_stocks_about_half_and_crates_hold_the_rest():
    unstocked = [weapon for weapon in SCHEME.arsenal.values() if not weapon.ammo]
    assert 28 <= len(unstocked) <= 40
    assert all(weapon.crate for weapon in unstocked)


def test_the_homing_missile_finds_its_mark_behind_a_wall_and_needs_one():
    match = arena(wall(top=250), worms=((200,), (1100,)))
    assert "fire" not in kinds(fire(match, "homing", 700, 60))
    aim_at(match, "homing", 1100, GROUND - 15)
    fire(match, "homing", 700, 80)
    finish_turn(match)
    assert loss(match) >= 45


@pytest.mark.parametrize(("weapon", "count"), [("mortar", 5), ("cluster", 6), ("giant_cluster", 7)])
def test_clusters_burst_into_pieces_that_spread(weapon, count):
    match = arena(flat(width=2400, height=900), worms=((200,), (2300,)))
    places = [
        blast.x
        for blast in blasts(fire(match, weapon, 450, 1 if weapon == "mortar" else 70) + finish_turn(match))
    ]
    assert len(places) == count
    assert min(places) < places[0] - 20 < places[0] + 20 < max(places)


def test_the_drilling_rocket_reaches_a_worm_behind_a_thick_wall():
    match = arena(wall(300, 420), worms=((200,), (445,)))
    fire(match, "driller", 40, 90)
    (blast,) = blasts(finish_turn(match))
    assert blast.x > 400
    assert loss(match) > 25


def test_the_sticky_bomb_stays_on_a_wall():
    match = arena(wall())
    (blast,) = blasts(fire(match, "sticky", 400, 80) + finish_turn(match))
    assert (blast.x, blast.y < GROUND - 100) == (497, True)


def test_the_fire_bottle_burns_a_worm_and_eats_land():
    match = arena(worms=((200,), (480,)))
    events = fire(match, "fire_bottle", 450, 48) + finish_turn(match)
    assert not blasts(events)
    assert 6 <= loss(match) <= 50
    assert not match.land.solid[GROUND + 5].all()


def test_the_machine_gun_drives_a_worm_back_with_many_small_hits():
    match = arena(worms=((200,), (330,)))
    events = fire(match, "machine_gun") + finish_turn(match)
    assert kinds(events).count("fire") == 12
    assert loss(match) >= 40
    assert match.all(Worm)[1].x > 400


@pytest.mark.parametrize(("weapon", "damage"), [("sniper", 55), ("shotgun", 0)])
def test_only_the_sniper_rifle_crosses_the_map(weapon, damage):
    match = arena(flat(width=3000), worms=((100,), (2900,)))
    fire(match, weapon)
    run(match, 60)
    assert loss(match) == damage


@pytest.mark.parametrize(
    ("weapon", "damage", "far", "high"),
    [
        ("bat", 30, (450, 700), (100, 160)),
        ("uppercut", 30, (90, 200), (110, 150)),
        ("shove", 0, (50, 110), (0, 12)),
    ],
)
def test_blows(weapon, damage, far, high):
    match = arena(worms=((200,), (228,)))
    victim, highest = match.all(Worm)[1], GROUND
    fire(match, weapon, 450)
    while match.turns.turn == 1:
        run(match, 1)
        highest = min(highest, victim.y)
    assert loss(match) == damage
    assert far[0] <= victim.x - 228 <= far[1]
    assert high[0] <= GROUND - 1 - highest <= high[1]


def test_a_blow_does_not_reach_far():
    match = arena(worms=((200,), (260,)))
    fire(match, "bat")
    finish_turn(match)
    assert loss(match) == 0


def test_a_laid_mine_spares_its_layer_and_catches_the_next_worm_by():
    match = arena(worms=((500,), (620,)))
    fire(match, "mine")
    run(match, 170, Command(walk=-1))
    finish_turn(match)
    assert len(match.all(Mine)) == 1
    run_until(match, lambda: match.all(Mine)[0].fuse, Command(walk=-1))
    finish_turn(match)
    assert (loss(match, 0), loss(match) > 20) == (0, True)


def test_an_air_strike_falls_in_a_line_on_its_mark():
    match = arena(flat(height=900))
    places = sorted(
        blast.x for blast in blasts(aim_at(match, "air_strike", 800, GROUND) + finish_turn(match))
    )
    assert places == pytest.approx([732, 766, 800, 834, 868], abs=8)


@pytest.mark.parametrize(("weapon", "kind", "count"), [("fire_strike", Flame, 30), ("mine_strike", Mine, 4)])
def test_the_other_strikes_leave_fire_and_mines(weapon, kind, count):
    match = arena()
    aim_at(match, weapon, 800, GROUND)
    run(match, 130)
    assert len(match.all(kind)) == count
    assert all(abs(piece.x - 800) < 200 for piece in match.all(kind))


@pytest.mark.parametrize("weapon", ["air_strike", "fire_strike", "mine_strike"])
def test_no_strike_under_a_roof(weapon):
    mask = flat()
    mask[:30] = True
    match = arena(mask, worms=(((200, 50),), ((900, 50),)))
    assert "fire" not in kinds(aim_at(match, weapon, 800, GROUND))
    assert match.hindrance(weapon) == "under_a_roof"


def test_the_toy_walks_hops_a_step_and_explodes_on_a_key():
    match = arena(wall(300, 1600, GROUND - 35), worms=((200,), (600,)))
    fire(match, "toy")
    (toy,) = match.all(Shot)
    run_until(match, lambda: toy.x > 590, Command(walk=-1))
    assert (match.all(Worm)[0].x, match.turns.phase) == (200, Phase.PLAY)
    assert blasts(run(match, 2, FIRE))
    assert loss(match) > 55


def test_a_treat_draws_sivas_and_leaves_the_turn_going():
    match = arena(sivas=[("shiba", 900), ("kuro", 1500)])
    for siva in match.all(Siva):
        siva.enter(State.WATCH)
    events = fire(match, "treat", 450, 55) + run(match, 400)
    (treat,) = [event for event in events if event.kind == "crunch"]
    near, far = match.all(Siva)
    assert (abs(near.x - treat.x) < 35, far.x, match.turns.phase) == (True, 1500, Phase.PLAY)
    assert "fire" in kinds(fire(match, "bazooka", 450, 50))


def test_the_whistle_angers_all_that_hear_it_and_harms_none_of_them():
    match = arena(worms=((200,), (700,)), sivas=[("shiba", 600), ("kuro", 620), ("shiba", 800)])
    for siva in match.all(Siva):
        siva.enter(State.WATCH)
    events = fire(match, "whistle") + finish_turn(match)
    assert (kinds(events).count("bark"), loss(match)) == (2, 50)
    assert all(siva.health == siva.breed.health for siva in match.all(Siva))


def test_the_jetpack_flies_over_a_wall_until_its_fuel_is_gone():
    match = arena(wall(300, 330, 250))
    worm = match.all(Worm)[0]
    fire(match, "jetpack")
    run(match, 70, Command(climb=1))
    run(match, 60, Command(climb=1, walk=1))
    assert (worm.x > 340, match.turns.phase) == (True, Phase.PLAY)
    run(match, 171, Command(climb=1))
    assert worm.gear is None


@pytest.mark.parametrize("wind", [-100, 100])
def test_the_parachute_opens_in_a_fall_drifts_and_lands_softly(wind):
    mask = flat()
    mask[40:50, 780:820] = True
    match = arena(mask, worms=((800,), (100,)))
    worm, match.wind = match.all(Worm)[0], wind
    run(match, 1, Command(weapon="parachute"))
    events = run(match, 1, Command(jump=True)) + run_until(
        match, lambda: worm.y == GROUND - 1 and not worm.gear
    )
    assert ("parachute" in [event.weapon for event in events], worm.wounds) == (True, 0)
    assert (worm.x - 900) * wind > 250 * 100


def test_teleport_goes_only_where_there_is_room_and_ends_the_turn():
    match = arena(wall())
    aim_at(match, "teleport", 530, 300)
    assert match.turns.inventory.ammo["teleport"] == 2
    aim_at(match, "teleport", 530, 152)
    finish_turn(match)
    assert ((worm := match.all(Worm)[0]).x, worm.y, match.turns.turn) == (530, 149, 2)


def test_switching_worms_costs_one_use_however_often_it_is_pressed():
    match, played = arena(worms=((100, 300, 500), (1400,))), []
    for _ in range(4):
        fire(match, "switch")
        played.append(match.turns.worm)
    assert (played, match.turns.inventory.ammo["switch"], match.turns.phase) == ([2, 3, 1, 2], 1, Phase.PLAY)


@pytest.mark.parametrize(("aim", "rise"), [(0, (0, 0)), (900, (25, 90))])
def test_the_blowtorch_makes_a_tunnel_that_a_worm_walks_through(aim, rise):
    match = arena(wall(215, 700, 50))
    worm = match.all(Worm)[0]
    fire(match, "blowtorch", aim)
    run_until(match, lambda: match.turns.phase is Phase.RETREAT)
    assert worm.x > 330
    assert rise[0] <= GROUND - 1 - worm.y <= rise[1]
    inside = worm.x
    run(match, 150, Command(walk=-1))
    assert worm.x < inside - 100


def test_the_drill_digs_down_until_it_is_stopped():
    match = arena()
    fire(match, "drill")
    run(match, 120)
    run(match, 30, FIRE)
    worm = match.all(Worm)[0]
    assert (60 < worm.y - GROUND < 130, worm.x, worm.wounds, match.turns.phase) == (
        True,
        200,
        0,
        Phase.RETREAT,
    )


def test_a_girder_bridges_a_gap_but_not_far_off_or_through_a_worm():
    mask = flat()
    mask[:, 240:340] = False
    match = arena(mask)
    for spot in ((900, 300), (200, GROUND - 15)):
        assert "fire" not in kinds(aim_at(match, "girder", *spot))
    aim_at(match, "girder", 290, GROUND + 4)
    run(match, 175, Command(walk=1))
    assert (match.all(Worm)[0].x > 330, match.all(Worm)[0].y < GROUND) == (True, True)


def test_a_slanted_girder_stops_a_shell_in_what_was_open_air():
    match = arena(worms=((200,), (700,)))
    aim_at(match, "girder", 450, 200, fuse=4)
    finish_turn(match)
    assert match.land.solid[[200, 171, 229], [450, 491, 409]].all()
    shot = match.spawn(Shot(x=450, y=50, vy=50_000, weapon="bazooka"))
    assert blasts(run_until(match, lambda: shot.age and not shot.active))[0].y < 200


def test_a_dirt_ball_buries_a_worm_in_a_pocket_of_air():
    match = arena(worms=((200,), (400,)))
    fire(match, "dirt_ball", 30, 90)
    finish_turn(match)
    victim = match.all(Worm)[1]
    assert (
        victim.health,
        match.land.solid[victim.y - 45, victim.x],
        match.land.solid[victim.y - 10, victim.x],
    ) == (100, True, False)


def test_surrender_gives_the_match_away():
    match = arena(worms=((200, 300), (1400,)))
    assert not blasts(fire(match, "surrender") + finish_turn(match))
    assert match.winner == 1


def test_a_parachute_does_nothing_on_the_ground():
    places = []
    for tools in ([], ["parachute"]):
        match = arena()
        for tool in tools:
            fire(match, tool)
        places += [blast.x for blast in blasts(fire(match, "bazooka", 450, 60) + finish_turn(match))]
    assert places[0] == places[1] > 700


def test_nobody_teleports_onto_a_roof_or_out_of_a_fall():
    mask = flat()
    mask[:30] = True
    match = arena(mask, worms=(((200, 50),), ((900, 50),)))
    events = [event for y in (-40, 0, 5) for event in aim_at(match, "teleport", 600, y)]
    events += run(match, 2, Command(jump=True)) + aim_at(match, "teleport", 600, 300)
    assert "fire" not in kinds(events)
