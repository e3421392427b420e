"""What the steered, lasting and trick items are for."""

import pytest

from game.rules import Command, Phase
from game.rules.actors.field import Field
from game.rules.actors.mine import Mine
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm

from support import GROUND, arena, detonate, finish_turn, fire, flat, kinds, run, run_until, sitting, wall

FIRE, CHEST = Command(fire=True), GROUND - 15


def mark(match, weapon, x, y):
    return run(match, 1, Command(weapon=weapon)) + run(match, 1, Command(target=(x, y))) + run(match, 2)


def use(match, weapon, aim=0, charge=1):
    run(match, 1, Command(ready=True))
    return fire(match, weapon, aim, charge)


def skip(match, turns=1):
    return [event for _ in range(turns) for event in use(match, "skip") + finish_turn(match)]


def blasts(events):
    return [event for event in events if event.kind == "blast"]


def loss(match, worm_id=2):
    return 100 - match.actors[worm_id].health_left


def overhang():
    mask = wall(500, 540, 250)
    mask[250:275, 420:540] = True
    return mask


# Steered and alive


def test_the_caped_siva_turns_toward_the_arrows_while_its_worm_stands_still():
    match = arena(wall(top=250), worms=((200,), (700,)))
    use(match, "caped_siva", 900)
    (dog,) = match.all(Shot)
    run_until(match, lambda: dog.y < 250)
    run_until(match, lambda: dog.x > 630, Command(walk=1))
    assert (dog.vy, match.actors[1].x) == (0, 200)
    run_until(match, lambda: not dog.active, Command(climb=-1))
    assert loss(match) > 45


def test_the_toy_plane_drops_three_bombs_and_a_fourth_press_sets_it_off():
    match = arena(worms=((200,), (1400,)))
    use(match, "toy_plane", 600)
    events = run(match, 60, Command(walk=1))
    for left in (3, 2, 1, 0):
        assert match.frame().hud.load == left
        events += run(match, 1, FIRE) + run(match, 15)
    assert len(blasts(events + finish_turn(match))) == 4


def test_the_burrower_is_steered_under_a_wall_and_leaves_a_tunnel():
    match = arena(wall(300, 340, 0), worms=((200,), (440,)))
    use(match, "burrower", -500)
    (pup,) = match.all(Shot)
    run_until(match, lambda: pup.y > GROUND + 35)
    run_until(match, lambda: pup.x > 385, Command(walk=1))
    assert not match.land.solid[pup.y, 320]
    run_until(match, lambda: not pup.active, Command(climb=1))
    assert loss(match) > 35


def test_the_parade_marches_past_friends_and_goes_off_at_enemies():
    match = arena(worms=((200, 260), (500,)))
    events = use(match, "parade") + finish_turn(match)
    assert (len(blasts(events)), loss(match, 2), loss(match, 3) > 40) == (4, 0, True)


def test_the_crawler_goes_up_a_wall_along_a_roof_and_over_the_top():
    match = arena(overhang(), worms=((300,), (700,)))
    use(match, "crawler")
    (beetle,) = match.all(Shot)
    tilts = set()
    while beetle.x < 695:
        run(match, 1)
        tilts.add(round(beetle.thing().angle / 90))
        assert beetle.active
    run(match, 2, FIRE)
    assert ({0, 1, -1} < tilts, loss(match)) == (True, 50)


def test_the_bird_finds_its_way_round_an_overhang_and_past_a_friend():
    match = arena(overhang(), worms=((700, 620), (470,)))
    match.actors[3].y = GROUND - 1
    mark(match, "bird", 470, CHEST)
    finish_turn(match)
    assert (loss(match, 2), loss(match, 3) >= 40) == (0, True)


# Spectacle


def test_the_big_snooze_waits_until_it_has_lain_still():
    match = arena()
    use(match, "sleeper", 450, 60)
    (bomb,) = match.all(Shot)
    assert "snore" in kinds(run_until(match, lambda: bomb.thing().fuse))
    assert bomb.is_still
    place, (blast,) = bomb.position, blasts(finish_turn(match))
    assert ((blast.x, blast.y), blast.amount > 100) == (place, True)


def test_the_stone_siva_stamps_right_through_the_land():
    match = arena(water=590)
    events = mark(match, "statue", 800, CHEST) + finish_turn(match)
    assert (len(blasts(events)) >= 3, match.land.pixel_height(800, 0)) == (True, None)


def test_meteors_fall_from_one_end_to_the_other():
    match = arena(flat(height=900))
    places = sorted(
        blast.x for blast in blasts(use(match, "meteors") + finish_turn(match)) if blast.amount == 48
    )
    assert (len(places), places[0] < 250, places[-1] > 1350) == (24, True, True)


def test_an_earthquake_shakes_a_worm_off_a_pillar():
    match = arena(wall(795, 805, 200), worms=((200,), (800,)))
    use(match, "quake")
    finish_turn(match)
    assert match.actors[2].y > GROUND - 20


def test_high_tide_drowns_whoever_is_low():
    mask = flat()
    mask[GROUND:470, 700:900] = False
    match = arena(mask, worms=((200,), (800, 1400)), water=500)
    use(match, "flood")
    finish_turn(match)
    assert (match.water, [worm.id for worm in match.all(Worm)]) == (430, [1, 3])


def test_the_dash_goes_through_a_wall_and_two_worms_and_costs_its_own():
    match = arena(wall(330, 380), worms=((200, 50), (280, 450)))
    use(match, "dash")
    finish_turn(match)
    assert (loss(match, 3) >= 35, loss(match, 4) >= 35, match.find(Worm, 1)) == (True, True, None)


def test_the_drilling_strike_reaches_a_worm_in_a_cave():
    mask = flat(height=700)
    mask[500:540, 740:860] = False
    match = arena(mask, worms=((200,), ((800, 510),)))
    mark(match, "drill_strike", 800, CHEST)
    finish_turn(match)
    assert loss(match) > 30


def test_beach_balls_blast_at_each_bounce_and_travel_on():
    match = arena(flat(height=900))
    places = [blast.x for blast in blasts(mark(match, "bounce_strike", 600, CHEST) + finish_turn(match))]
    assert (len(places), max(places) > 800) == (12, True)


# Lasting


def test_poison_works_after_each_of_the_victims_turns_and_is_credited_to_the_poisoner():
    match = arena(worms=((200,), (800,), (1400,)))
    detonate(match, 800, CHEST, "stink_bomb")
    finish_turn(match)
    skip(match, 5)
    assert loss(match) == 20
    assert [sum(stats.damage_by(team)[0] for stats in match.history) for team in range(3)] == [20, 0, 0]
    assert not any(stats.own_damage for stats in match.history)


def test_a_death_by_poison_is_no_own_goal():
    match = arena(worms=((200,), (800, 1400)))
    match.actors[2].health = 5
    detonate(match, 800, CHEST, "stink_bomb")
    finish_turn(match)
    assert [event.reason for event in skip(match) if event.kind == "highlight"] == ["lingering"]


def test_first_aid_heals_everyone_near_and_cures_poison():
    match = arena(worms=((200,), (800, 860)))
    detonate(match, 800, CHEST, "stink_bomb")
    finish_turn(match)
    match.all(Field)[0].vanish()
    use(match, "first_aid")
    finish_turn(match)
    assert [worm.health for worm in match.all(Worm)] == [100, 135, 135]


@pytest.mark.parametrize(("is_hit", "moves"), [(False, False), (True, True)])
def test_a_frozen_worm_loses_one_turn_unless_a_hit_breaks_the_ice(is_hit, moves):
    match = arena(worms=((200,), (500,)))
    use(match, "freeze_ray")
    run(match, 30)
    victim = match.actors[2]
    victim.hurt(int(is_hit))
    finish_turn(match)
    x = victim.x
    run(match, 40, Command(walk=1))
    assert (victim.x > x) == moves
    run_until(match, lambda: match.turns.turn >= 3)
    assert not victim.statuses


def test_the_freeze_ray_lays_a_floe_that_a_worm_can_stand_on():
    mask = flat()
    mask[:, 210:900] = False
    match = arena(mask, water=450)
    use(match, "freeze_ray", -300)
    run(match, 20)
    run(match, 100, Command(walk=1))
    finish_turn(match)
    assert (match.actors[1].x > 240, match.actors[1].y) == (True, 435)


def test_the_flamethrower_reaches_only_so_far():
    match = arena(worms=((200,), (420, 900)))
    use(match, "flamethrower", 120)
    finish_turn(match)
    assert (loss(match, 2) > 15, loss(match, 3)) == (True, 0)


def test_the_sentry_ends_the_turn_of_an_enemy_that_walks_into_its_sight():
    match = arena(worms=((200,), (680,)))
    use(match, "sentry")
    finish_turn(match)
    assert not loss(match)
    run_until(match, lambda: match.turns.turn == 3, Command(walk=-1), most=600)
    assert (loss(match), match.history[1].damage_by(0), match.history[1].own_damage) == (15, (15, 0), 0)


def test_the_bubble_lets_shots_out_and_turns_them_away_for_two_rounds():
    match = arena(worms=((200,), (500,)))
    match.actors[2].facing = -1
    use(match, "shield")
    use(match, "bow", 20, 90)
    run(match, 40)
    assert loss(match) == 15
    run_until(match, lambda: match.turns.turn == 2)
    assert "deflect" in kinds(use(match, "sniper") + finish_turn(match))
    assert not loss(match, 1)
    skip(match, 2)
    assert not match.fields


# Tricks


def test_a_bullet_a_worm_and_a_siva_all_go_through_the_portals():
    match = sitting(wall(500, 560, 0), worms=((200,), (1000,)), sivas=[("shiba", 120)])
    mark(match, "portal", 800, CHEST)
    use(match, "shotgun")
    run(match, 20)
    assert loss(match) == 25
    run(match, 60, Command(walk=1))
    assert (match.actors[1].x > 790, loss(match, 1)) == (True, 0)
    (siva,) = match.all(Siva)
    match.spawn(Shot(x=400, y=CHEST, weapon="treat", fuse=1))
    run_until(match, lambda: siva.x > 700, most=120)


def test_a_fall_from_portal_to_portal_comes_to_an_end():
    match = arena()
    mark(match, "portal", 252, 100)
    run(match, 50, Command(walk=1))
    run_until(match, lambda: match.actors[1].is_still, most=1200)
    assert not loss(match, 1)


def test_the_trampoline_throws_a_worm_far_higher_than_it_can_jump_and_it_lands_unhurt():
    match = arena()
    mark(match, "trampoline", 265, GROUND - 15)
    worm, heights = match.actors[1], []
    run(match, 1, Command(jump=True))
    while not worm.is_still:
        run(match, 1)
        heights.append(GROUND - worm.y)
    assert (max(heights) > 250, loss(match, 1)) == (True, 0)


def test_the_magnet_drags_a_mine_onto_a_worm_and_catches_a_shell():
    match = arena(worms=((200,), (800,)), things=[Mine(x=930)])
    mark(match, "magnet", 800, GROUND - 60)
    run(match, 330)
    assert loss(match) > 20
    match = arena()
    mark(match, "magnet", 600, 250)
    (blast,) = blasts(use(match, "bazooka", 450, 52) + finish_turn(match))
    assert abs(blast.x - 600) + abs(blast.y - 250) < 45


def test_an_arrow_stays_in_a_wall_as_a_step():
    match = arena(wall())
    use(match, "bow", 100, 90)
    run(match, 40)
    assert GROUND - 70 < match.land.pixel_height(485, 0) < GROUND - 20
    assert match.turns.phase is Phase.PLAY


def test_the_mallet_drives_a_worm_into_the_ground_or_through_a_ledge():
    match = arena(worms=((200,), (225,)))
    use(match, "mallet")
    finish_turn(match)
    assert (loss(match), match.actors[2].y > GROUND + 90) == (35, True)
    mask = flat()
    mask[GROUND + 40 :] = False
    match = arena(mask, worms=((200,), (225,)), water=560)
    use(match, "mallet")
    finish_turn(match)
    assert match.winner == 0


def test_two_worms_swap_places():
    match = arena()
    assert "beam" not in kinds(mark(match, "swap", 800, CHEST))
    mark(match, "swap", 1390, CHEST)
    assert [worm.x for worm in match.all(Worm)] == [1400, 200]


def test_the_fan_holds_the_wind_until_its_teams_next_turn():
    match = arena()
    use(match, "fan")
    winds = [match.wind]
    for _ in range(2):
        skip(match)
        winds.append(match.wind)
    assert (winds[:2], winds[2] != 100) == ([100, 100], True)


# For one turn


def reach_of(*boosts):
    match = arena(flat(width=2400), worms=((200,), (2300,)))
    for boost in boosts:
        use(match, boost)
    return blasts(use(match, "bazooka", 450, 45) + finish_turn(match))[0].x - 200, match


def test_moon_boots_double_a_shots_range_for_one_turn():
    (usual, _), (far, match) = reach_of(), reach_of("moon_boots")
    assert (2 < far / usual < 2.3, match.gravity) == (True, 600)


def test_hot_sauce_doubles_damage_once_however_much_is_taken():
    match = arena(worms=((200,), (500,)))
    match.turns.inventory.ammo["hot_sauce"] = 2
    use(match, "hot_sauce")
    assert "refused" in kinds(use(match, "hot_sauce"))
    use(match, "shotgun")
    run(match, 20)
    assert (loss(match), match.turns.inventory.ammo["hot_sauce"]) == (50, 1)


def test_the_egg_timer_the_laser_sight_and_the_trainers():
    match = arena()
    assert not match.has_guide
    for boost in ("egg_timer", "laser_sight", "trainers"):
        use(match, boost)
    run(match, 60, Command(walk=1))
    assert (match.turns.clock // 60, match.has_guide, match.actors[1].x) == (73, True, 200 + 3 * 48)


# Sivas


def test_a_scented_worm_is_bitten_though_another_is_nearer():
    match = sitting(worms=((700,), (1100,)), sivas=[("shiba", 600)])
    match.spawn(Shot(x=1100, y=CHEST, weapon="scent", team=0, fuse=1))
    run(match, 3)
    use(match, "whistle")
    finish_turn(match)
    assert (loss(match, 1), loss(match, 2)) == (0, 35)


def test_sivas_bolt_after_the_disc_through_a_worm_and_off_a_cliff():
    mask = flat()
    mask[:, 600:] = False
    match = sitting(mask, worms=((200,), (420, 100)), sivas=[("shiba", 300)], water=560)
    use(match, "disc", 150, 90)
    events = finish_turn(match)
    assert (next(e.amount for e in events if e.kind == "hurt"), match.all(Siva)) == (18, [])


def test_a_guard_spares_its_team_and_bites_an_enemy_that_comes_near():
    match = sitting(worms=((560,), (900,)), sivas=[("shiba", 600)])
    mark(match, "collar", 600, CHEST)
    skip(match)
    assert not loss(match)
    run(match, 120, Command(walk=-1))
    skip(match)
    assert (loss(match, 1), loss(match), match.history[1].damage_by(0)) == (0, 35, (35, 0))


def test_a_rider_gallops_bowls_an_enemy_over_leaps_a_wall_and_can_still_attack():
    match = sitting(wall(600, 640, 280), worms=((200,), (400,)), sivas=[("shiba", 100)])
    use(match, "saddle")
    run_until(match, lambda: match.actors[1].x > 700, Command(walk=1, climb=1), most=300)
    run_until(match, lambda: match.actors[1].grounded)
    run(match, 1, FIRE)
    run(match, 30)
    (siva,) = match.all(Siva)
    assert (abs(siva.x - match.actors[1].x) < 10, match.actors[1].gear, match.turns.phase) == (
        True,
        None,
        Phase.PLAY,
    )
    match = sitting(worms=((200,), (400,)), sivas=[("shiba", 100)])
    use(match, "saddle")
    run(match, 90, Command(walk=1))
    assert loss(match) == 15
