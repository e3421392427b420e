"""Each mode, by its own rule."""

from itertools import combinations

import msgspec
import pytest

from game.engine import GameError
from game.engine.fixed import Point
from game.play import Options, Session, Setup
from game.play.missions.campaign import find_mission
from game.play.missions.progress import progress_store
from game.play.roster import Roster
from game.rules import Command, Match, Phase, Reason
from game.rules.actors.crate import Crate
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Sentry, Worm
from game.rules.actors.zone import Zone
from game.rules.forecast import Forecaster
from game.rules.modes.contests.fetch import Bone
from game.rules.modes.contests.race import BestRun

from support import GROUND, detonate, finish_turn, fire, flat, kinds, map_of, run, run_until

EMPTY = {"mine": {"count": 0}, "barrel": {"count": 0}, "crate": {"chance": 0}}


def started(scheme, teams=2, worms=2, sivas=0, **match):
    options = Options(
        None, 1, ("human",) * teams, worms, sivas, scheme=scheme, changes=EMPTY | {"match": match}
    )
    started = Session(Setup.load(options, map_of(flat(), 560))).match
    run(started, 3)
    return started


def skip(match, turns=1):
    return [event for _ in range(turns) for event in fire(match, "skip") + finish_turn(match)]


def in_play(match):
    return match.actors[match.turns.worm]


def put(match, worm, x):
    worm.put_at(Point(x, GROUND - 1))
    return run(match, 3, Command(ready=True))


def kill(match, worm):
    worm.hurt(worm.health)
    return skip(match) if worm is not in_play(match) else finish_turn(match)


@pytest.mark.parametrize(("scheme", "sauces"), [("classic", [0, 0, 1]), ("lucky", [0, 0, 0])])
def test_only_the_team_that_plays_last_is_given_a_hot_sauce_and_only_once(scheme, sauces):
    match, held = started(scheme, teams=3), []
    for _ in range(6):
        held.append(match.turns.inventory.ammo["hot_sauce"])
        skip(match)
    assert held == sauces * 2


def test_kennels_are_under_open_sky_where_there_is_room():
    mask = flat()
    mask[250:280, :500] = True
    mask[:250, :500] = True
    options = Options(None, 1, ("human",) * 2, 1, 0, scheme="fetch", changes=EMPTY)
    match = Session(Setup.load(options, map_of(mask, 560))).match
    run(match, 3)
    assert min(match.victory.home_of(match, side).x for side in (0, 1)) >= 500


def test_when_a_king_falls_his_team_goes_with_him_and_the_others_play_on():
    match = started("king", teams=3)
    kings = [worm for worm in match.all(Worm) if worm.status("king")]
    assert [(king.team, king.health) for king in kings] == [(0, 200), (1, 200), (2, 200)]
    kill(match, match.actors[4])
    assert len(match.all(Worm)) == 5
    kill(match, kings[1])
    assert ({worm.team for worm in match.all(Worm)}, match.is_over) == ({0, 2}, False)
    kill(match, kings[0])
    assert match.winner == 2


def stealing():
    match = started("fetch", points=1)
    thief, bone = in_play(match), next(bone for bone in match.all(Bone) if bone.team == 1)
    put(match, thief, bone.x + 20)
    assert (bone.carrier, match.takes_commands) == (thief.id, False)
    finish_turn(match)
    return match, thief, bone


def test_lifting_a_bone_ends_the_turn_and_carrying_it_home_wins():
    match, thief, _ = stealing()
    skip(match)
    home = match.victory.home_of(match, 0)
    while thief.x != home.x and match.takes_commands:
        put(match, thief, min(max(home.x, thief.x - 50), thief.x + 50))
    finish_turn(match)
    assert (match.winner, match.frame().hud.scores) == (0, (1, 0))


def test_a_hit_shakes_a_bone_loose_and_its_owners_touch_sends_it_home():
    match, thief, bone = stealing()
    home = match.victory.home_of(match, 1)
    for step in range(1, 6):
        put(match, thief, home.x + 50 * step * (1 if home.x < 800 else -1))
    thief.hurt(1)
    run(match, 60)
    assert (bone.carrier, bone.is_home) == (0, False)
    put(match, in_play(match), bone.x + 20)
    assert (bone.is_home, bone.x) == (True, home.x)


@pytest.mark.parametrize("scheme", ["fetch", "shepherd", "hill"])
def test_a_beaten_worm_comes_back_whole_until_sudden_death(scheme):
    match = started(scheme, worms=1)
    victim = match.actors[2]
    assert "death" in kinds(kill(match, victim))
    assert (victim.active, victim.health, match.is_over) == (True, 100, False)
    match.turns.round = 30
    kill(match, victim)
    assert match.winner == 0


def test_a_kennelled_siva_scores_each_round_ignores_treats_and_can_be_blasted_out():
    match = started("shepherd", sivas=1, worms=1)
    (siva,), kennel = match.all(Siva), match.victory.home_of(match, 0)
    siva.x = kennel.x + 100 * (1 if kennel.x < 800 else -1)
    siva.enter(State.WATCH)
    run(match, 12)
    skip(match, 3)
    assert match.frame().hud.scores == (1, 0)
    x = siva.x
    detonate(match, 800, GROUND - 5, "treat")
    finish_turn(match)
    assert (siva.x, match.frame().hud.scores) == (x, (2, 0))
    skip(match)
    detonate(match, (x + kennel.x) // 2 + (x - kennel.x) // 3, GROUND - 5)
    run(match, 40)
    assert not siva.status("kennelled")


def test_the_hill_scores_each_worm_on_it_and_moves_on():
    match = started("hill", points=7)
    (hill,) = match.all(Zone)
    for worm, aside in zip(match.all(Worm), (-30, 30, 700, 740), strict=True):
        put(match, worm, (hill.x + aside) % 1500)
    x = hill.x
    skip(match, 6)
    assert (match.frame().hud.scores, hill.x) == ((6, 0), x)
    match.victory.scores[0] = 0
    skip(match, 2)
    assert abs(hill.x - x) > 300


def test_after_the_last_round_the_leader_wins():
    match = started("hill", sudden_death_round=2)
    match.victory.scores[1] = 1
    for worm in match.all(Worm):
        put(match, worm, (match.all(Zone)[0].x + 400 + 40 * worm.id) % 1500)
    skip(match, 4)
    assert match.winner == 1


def race(match, dawdling):
    run(match, dawdling, Command(ready=True))
    for hoop in match.all(Zone):
        in_play(match).put_at(Point(hoop.x, hoop.y))
        run(match, 10)
    finish_turn(match)


def test_the_best_time_wins_a_race_and_hoops_count_only_in_order():
    match = started("race", worms=4)
    start, last = in_play(match).x, match.all(Zone)[-1]
    in_play(match).put_at(Point(last.x, last.y))
    run(match, 5, Command(ready=True))
    assert (match.frame().hud.done, len(match.all(Worm))) == (0, 2)
    for dawdling in (100, 90, 200, 300, 80, 300):
        race(match, dawdling)
        assert match.is_over or in_play(match).x == start
    assert (match.winner, len(match.all(BestRun))) == (0, 2)
    assert match.frame().hud.scores == (131, 141)


def test_a_ghost_runs_the_best_run_beside_the_next():
    match = started("race")
    race(match, 20)
    (ghost,) = match.all(BestRun)
    run(match, 26, Command(ready=True))
    assert ghost.x == match.all(Zone)[0].x


def test_a_shopper_cannot_attack_before_a_crate_and_there_is_always_one():
    match = started("shopper")
    assert (match.hindrance("bazooka"), match.hindrance("rope"), len(match.all(Crate))) == (
        Reason.NEEDS_A_CRATE,
        None,
        3,
    )
    run_until(match, lambda: match.all(Crate)[0].grounded)
    put(match, in_play(match), match.all(Crate)[0].x)
    assert not match.hindrance("bazooka")
    skip(match)
    assert match.hindrance("bazooka")


def test_spoils_are_each_worms_own_and_go_to_its_killer():
    match = started("spoils")
    carried = match.turns.twists[0].carried
    own, theirs = set(carried[1]), set(carried[3])
    assert {key for key, left in match.turns.inventory.ammo.items() if left} == own
    kill(match, match.actors[3])
    skip(match)
    assert set(match.turns.inventory.lent) == set(carried[2])
    skip(match, 2)
    assert {key for key, left in match.turns.inventory.ammo.items() if left} == own | theirs


def test_a_lucky_dip_is_the_same_for_all_and_new_each_round():
    match, held = started("lucky", teams=3), []
    for _ in range(9):
        held.append(match.frame().hud.weapon)
        assert [
            key for key, left in match.turns.inventory.ammo.items() if left and key not in ("rope", "jetpack")
        ] == held[-1:]
        skip(match)
    assert [len(set(held[index : index + 3])) for index in (0, 2, 3, 5, 6)] == [1, 2, 1, 2, 1]


def test_the_choice_of_worm_is_free_until_it_moves():
    match = started("classic", worms=3, choose_worm=True)
    for _ in range(5):
        run(match, 1, Command(fire=True))
        run(match, 1)
    assert (match.turns.worm, match.turns.inventory.ammo["switch"]) == (3, 2)
    run(match, 20, Command(walk=1))
    assert match.frame().hud.weapon == "bazooka"
    fire(match, "switch")
    assert match.turns.inventory.ammo["switch"] == 1


def test_a_draft_and_then_placing_come_before_the_first_round():
    match, picked = started("classic", draft=2, place_worms=True), []
    for _ in range(4):
        assert (match.frame().hud.task, match.hindrance("bazooka")) == ("draft", Reason.NOT_NOW)
        picked.append(match.turns.trigger.free[-1])
        run(match, 30, Command(weapon=picked[-1], walk=1))
        assert "fire" not in kinds(run(match, 1, Command(fire=True)) + finish_turn(match))
    for x in (100, 300, 500, 700):
        assert match.frame().hud.task == "place_worms"
        run(match, 1, Command(target=(x, 20)))
        finish_turn(match)
    stock = [[key for key in picked if inventory.ammo[key]] for inventory in match.turns.inventories]
    assert (stock, match.turns.round, match.frame().hud.task) == ([picked[::2], picked[1::2]], 1, "")
    assert sorted((worm.x, worm.health) for worm in match.all(Worm)) == [
        (x, 100) for x in (100, 300, 500, 700)
    ]
    assert (match.turns.inventory.ammo["teleport"], match.turns.phase) == (2, Phase.READY)


def test_a_twist_that_lacks_its_weapon_is_refused():
    assert started("race", place_worms=True, choose_worm=True).turns.task == "place_worms"
    with pytest.raises(GameError, match="place_worms"):
        Setup.load(Options(None, 1, changes={"only": ["bazooka"], "match": {"place_worms": True}}))


@pytest.mark.parametrize(("part", "key", "value"), [("victory", "scores", [0]), ("turns", "sides", [0, 5])])
def test_a_forged_checkpoint_is_refused(part, key, value):
    match = started("hill")
    state = msgspec.msgpack.decode(match.snapshot())
    state[part][key] = value
    with pytest.raises(ValueError, match="contradicts"):
        Match.restore(match.land, match.scheme, msgspec.msgpack.encode(state))


@pytest.mark.parametrize(
    "scheme", ["shopper", "spoils", "lucky", "king", "fetch", "shepherd", "hill", "race"]
)
def test_the_first_checkpoint_of_each_mode_plays_on_as_the_match_does(scheme):
    setup = Setup.load(Options(None, 1, ("human",) * 2, scheme=scheme), map_of(flat(), 560))
    match = Session(setup).match
    restored = Match.restore(map_of(flat(), 560).land(), setup.scheme, match.snapshot())
    for each in (match, restored):
        run(each, 30)
    assert restored.hash() == match.hash()


def test_a_worm_that_has_come_back_leaves_no_second_blast_in_that_turn():
    match = started("hill")
    worm = next(worm for worm in match.all(Worm) if worm is not in_play(match))
    blasts = []
    for _ in range(2):
        worm.health, before = 0, len(match.edits)
        worm.die()
        blasts.append(len(match.edits) - before)
    assert blasts == [1, 0]


def test_spoils_and_a_lucky_dip_both_lend_and_changing_worms_refills_nothing():
    match = started("spoils", lucky_dip=True)
    inventory, (spoils, lucky) = match.turns.inventory, match.turns.twists
    hand = spoils.carried[match.turns.worm]
    assert inventory.lent == [*hand, lucky.weapon]
    spent = next(key for key in hand if key != lucky.weapon)
    inventory.spend(spent, match.scheme)
    for _ in range(2):
        match.switch_worm()
        run(match, 1)
    assert sorted(inventory.lent) == sorted([*(key for key in hand if key != spent), lucky.weapon])


def test_every_twist_at_once_fits_in_a_stored_frame():
    twists = dict.fromkeys(("crate_first", "spoils", "lucky_dip", "choose_worm", "place_worms"), True)
    frame = started("shepherd", draft=1, **twists).frame()
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(frame), type=type(frame)) == frame


def test_the_last_blast_of_a_poisoned_worm_is_the_poisoners_doing():
    match = started("classic")
    victim, friend = (worm for worm in match.all(Worm) if worm.team == match.turns.team)
    put(match, friend, victim.x + 24)
    victim.health, victim.culprit = 0, 1 - victim.team
    victim.die()
    assert friend.wounds > 0 == match.turns.stats.own_damage


def test_a_turn_never_begins_with_surrender_in_hand():
    setup = Setup.load(Options(None, 1, changes={"every_weapon": {"ammo": 3}}), map_of(flat(), 560))
    assert Session(setup).frame.hud.weapon == "bazooka"


@pytest.mark.parametrize("scheme", ["fetch", "shepherd"])
def test_no_kennel_is_on_an_islet_while_the_mainland_has_room(scheme):
    mask = flat()
    width = mask.shape[1]
    for middle in (width * 15 // 100, width * 85 // 100):
        mask[200:230, middle - 130 : middle + 130] = True
    for seed in range(4):
        options = Options(None, seed, ("human",) * 2, 1, 0, scheme=scheme, changes=EMPTY)
        match = Session(Setup.load(options, map_of(mask, 560))).match
        assert any(spot.y < 200 for spot in match.victory.spots)
        assert [kennel.y for kennel in match.all(Zone)] == [GROUND - 1] * 2


@pytest.mark.parametrize("seed", [21, 30, 42])
@pytest.mark.parametrize("scheme", ["fetch", "shepherd", "hill"])
def test_nothing_hides_in_a_flag_or_a_kennel_and_worms_start_at_their_own_end(scheme, seed):
    match = Session(Setup.load(Options(None, seed, ("human",) * 2, 2, scheme=scheme))).match
    zones, worms = match.all(Zone), match.all(Worm)
    assert zones
    assert not [body for zone in zones for body in match.all(Sentry) if body.is_near(*zone.position, 45)]
    assert not [worm for zone in zones for worm in worms if zone.holds(worm)]
    assert min(one.position.distance_to(other.position) for one, other in combinations(worms, 2)) > 100
    for worm in worms if scheme != "hill" else ():
        assert min(zones, key=lambda zone: zone.position.distance_to(worm.position)).team == worm.team


def test_a_treat_for_ones_own_kennel_is_shown_as_a_score_and_a_spent_one_not_at_all():
    match = started("shepherd", sivas=6)
    run(match, 2, Command(weapon="treat"))

    def forecast(side):
        forecaster, place = Forecaster(match), match.victory.home_of(match, side).position
        return [forecaster.forecast(place) for _ in range(60)][-1]

    own, other = forecast(0), forecast(1)
    assert (own.call, own.scores, own.harms, other.scores) == ("treat", True, (), False)
    match.turns.inventory.ammo["treat"] = 0
    assert not forecast(0).call


def test_a_mainland_too_narrow_for_both_kennels_is_not_insisted_on():
    mask = flat(3000)
    mask[:, :1200] = mask[:, 1800:] = False
    for left in (100, 600, 2000, 2500):
        mask[400:420, left : left + 400] = True
    options = Options(None, 1, ("human",) * 2, 1, 0, scheme="fetch", changes=EMPTY)
    one, other = Session(Setup.load(options, map_of(mask, 560))).match.all(Zone)
    assert abs(one.x - other.x) > 1500


def test_a_mission_played_as_shepherd_wants_sivas_in_its_kennel_too():
    match = Session(
        progress_store(pytest.fail).load().set_up(find_mission("pond"), Roster(pytest.fail).hero, 1)
    ).match
    own = next(zone for zone in match.all(Zone) if zone.team == 0)
    assert [match.victory.wants_sivas_at(match, team, own.position) for team in (0, 1)] == [True, False]
