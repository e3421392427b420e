import numpy as np
import pytest
from msgspec import structs

from game.bots import Bot, load_skills
from game.engine import Random
from game.play import Options, Session, Setup
from game.play.simulate import play_out, simulate
from game.recording.reader import read_recording
from game.rules import IDLE, Phase
from game.rules.actors.barrel import Barrel
from game.rules.actors.crate import Crate
from game.rules.actors.mine import Mine
from game.rules.actors.worm import Worm
from game.rules.modes.turn_order import TurnStats
from game.rules.scheme_files import named_schemes

from support import GROUND, QUIET, arena, finish_turn, flat, scheme_with, sitting, wall

SKILLS = load_skills()
BEST = SKILLS[-1]
# It thinks as the best does but less, which keeps the tests quick.
BRISK = structs.replace(BEST, trials=6, marks=2, whim=0, looks_ahead=False)
FARSIGHTED = structs.replace(BRISK, looks_ahead=True)


def only(*keys, **tables):
    """A scheme in which a team has just these weapons, and can skip."""
    weapons = {key: {"ammo": 0} for key in QUIET.arsenal if key not in (*keys, "skip")}
    return scheme_with(**tables | {"weapons": weapons | tables.get("weapons", {})})


def bot_turn(match, skill=BRISK, seed=0):
    """Returns the turn's stats, and leaves what it used, and every Command, on the match."""
    script, turns = Bot(skill, seed).play_turn(match), len(match.history)
    assert not match.is_over
    match.used, match.commands = set(), []
    while len(match.history) == turns:
        match.used.add(match.turns.trigger.used)
        match.commands.append(next(script, IDLE))
        match.step(match.commands[-1])
    return match.history[-1]


# Weapons


def test_it_lobs_over_a_wall_in_a_wind():
    match = arena(wall(top=200), worms=((200,), (900,)), scheme=only("bazooka"))
    match.wind = -70
    assert bot_turn(match).enemy_damage >= 45


NEAR = ("bat", "uppercut", "dynamite", "mine", "blowtorch", "mallet")
FAR = (
    "bazooka", "homing", "mortar", "driller", "grenade", "cluster", "giant_cluster", "sticky", "fire_bottle",
    "shotgun", "machine_gun", "sniper", "air_strike", "fire_strike", "mine_strike", "toy",
    "caped_siva", "toy_plane", "burrower", "bird", "sleeper", "freeze_ray", "bow", "crawler", "parade",
    "sentry", "statue", "drill_strike", "bounce_strike",
)  # fmt: skip


@pytest.mark.parametrize("key", NEAR + FAR)
def test_it_hurts_an_enemy_and_not_itself_with_any_one_weapon(key):
    stats = bot_turn(arena(worms=((600,), (690 if key in NEAR else 1000,)), scheme=only(key)))
    assert (stats.weapon, stats.enemy_damage > 0, stats.own_damage) == (key, True, 0)


@pytest.mark.parametrize("key", ["caped_siva", "toy_plane", "burrower", "bird"])
def test_it_steers_round_a_high_wall(key):
    assert bot_turn(arena(wall(top=120), worms=((300,), (800,)), scheme=only(key))).enemy_damage >= 30


def low_lying():
    mask = flat()
    mask[GROUND:470, 700:900] = False
    return {"mask": mask, "worms": ((200,), (800,)), "water": 500}


def on_a_pillar():
    mask = wall(795, 805, 300)
    mask[:, 600:795] = mask[:, 805:] = False
    return {"mask": mask, "worms": ((200,), (800,)), "water": 560}


APART, A_DOG = {"worms": ((600,), (900,))}, {"sivas": [("shiba", 1080)]}


@pytest.mark.parametrize(
    ("keys", "world"),
    [
        (["stink_bomb"], APART),
        (["first_aid"], APART),
        (["flamethrower"], {"worms": ((600,), (780,))}),
        (["dash"], {"worms": ((600, 100), (700, 740, 780, 820, 860, 1020))}),
        (["meteors"], {"worms": ((100,), (700, 800, 900, 1000, 1100, 1200))}),
        (["flood"], low_lying()),
        (["quake"], on_a_pillar()),
        (["disc"], APART | {"sivas": [("shiba", 700), ("shiba", 760)]}),
        *(([aid, "shotgun"], APART) for aid in ("hot_sauce", "shield", "fan", "magnet")),
        *(([aid, "sniper"], APART | A_DOG) for aid in ("scent", "collar")),
        (["moon_boots", "uppercut"], {"worms": ((200,), (225,)), "mask": flat() & (np.arange(1600) < 440)}),
        (["trainers"], {"worms": ((100,), (1500,))}),
        (["egg_timer"], {"worms": ((100,), (1500,))}),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_it_uses_an_item_where_that_pays(keys, world):
    match = sitting(**world, scheme=only(*keys))
    bot_turn(match)
    assert keys[0] in match.used


def test_only_a_shaky_hand_uses_the_laser_sight_and_it_then_hits():
    for skill, is_used in ((BRISK, False), (structs.replace(BRISK, aim=13, power=30), True)):
        match = arena(worms=((200,), (900,)), scheme=only("laser_sight", "bazooka"))
        assert (bot_turn(match, skill).enemy_damage >= 45, "laser_sight" in match.used) == (True, is_used)


def test_it_swaps_out_of_the_way_of_the_flood():
    world = low_lying() | {"worms": ((800,), (200,))}
    match = arena(**world, scheme=only("swap", match={"sudden_death_round": 0}))
    assert (bot_turn(match).weapon, match.actors[1].x < 700) == ("swap", True)


@pytest.mark.parametrize("scheme", ["king", "fetch", "shepherd", "hill", "race"])
def test_it_wins_a_mode_by_its_own_rule_against_a_dummy(scheme):
    changes = {
        "match": {"points": 2 if scheme == "race" else 1, "sudden_death_round": 1 if scheme == "race" else 15}
    }
    session = Session(Setup.load(Options(None, 3, ("bot:4", "dummy"), 2, scheme=scheme, changes=changes)))
    assert (play_out(session).winner, session.frame.hud.sudden_death) == (0, False)
    assert scheme == "king" or session.frame.hud.scores[0] > 0


def test_with_no_shot_and_an_endless_jetpack_it_flies_over_a_wall_to_the_enemy():
    scheme = only("bat", "jetpack", weapons={"jetpack": {"ammo": "unlimited"}})
    match = arena(wall(top=200), worms=((300,), (1500,)), scheme=scheme)
    bot_turn(match)
    assert match.actors[1].x > 560


def test_it_drafts_places_and_chooses_its_worms():
    changes = {"match": {"draft": 1, "place_worms": True, "choose_worm": True}}
    session = Session(Setup.load(Options("island", 3, ("bot:3", "bot:2"), 2, changes=changes)))
    match, seats = session.match, [(worm.x, worm.y) for worm in session.match.all(Worm)]
    stock = sum(match.turns.inventory.ammo.values())
    while match.turns.is_opening:
        session.step()
    assert all((worm.x, worm.y) != seat for worm, seat in zip(match.all(Worm), seats, strict=True))
    assert sum(match.turns.inventory.ammo.values()) > stock
    assert match.tick_count < 60 * 30


def test_it_uses_a_weapon_that_a_player_made_up():
    turnip = {
        "name": "Turnip",
        "aim": "charge",
        "ammo": 1,
        "travel": {"speed": 600, "gravity": 40, "wind": 50},
        "effects": [{"type": "blast", "crater": 10, "reach": 60, "damage": 90, "push": 50}],
    }
    stats = bot_turn(arena(worms=((200,), (900,)), scheme=only("bazooka", weapons={"turnip": turnip})))
    assert (stats.weapon, stats.enemy_damage >= 80) == ("turnip", True)


def test_it_keeps_scarce_ammunition_when_a_staple_does_as_well():
    assert bot_turn(arena(worms=((200,), (900,)), scheme=only("bazooka", "homing"))).weapon == "bazooka"


def test_its_whims_vary_the_weapon_but_never_waste_the_turn():
    scheme, fickle = only("bazooka", "homing", "sticky", "sniper"), structs.replace(BRISK, whim=BEST.whim)
    tallies = [bot_turn(arena(worms=((200,), (900,)), scheme=scheme), fickle, seed) for seed in range(5)]
    assert len({stats.weapon for stats in tallies}) > 1
    assert min(stats.enemy_damage for stats in tallies) >= 30


def test_it_walks_up_to_an_enemy_on_a_brink_and_shoves_it_off():
    mask = flat()
    mask[:, 815:] = False
    stats = bot_turn(arena(mask, worms=((680,), (800,)), scheme=only("shove", "uppercut"), water=550))
    assert stats.enemy_damage == 100


def test_it_sets_off_a_barrel_beside_an_enemy_that_it_cannot_hit():
    mask = flat()
    mask[340:GROUND, 630:636] = True
    world = {"scheme": only("sniper", worm={"can_move": False}), "things": [Barrel(x=615, y=0)]}
    assert bot_turn(arena(mask, worms=((200,), (650,)), **world)).enemy_damage > 0


@pytest.mark.parametrize("is_ally", [False, True])
def test_it_spares_a_friend_who_stands_beside_an_enemy(is_ally):
    match = arena(worms=((200,), (700, 1100), (710,)), scheme=only("bazooka"))
    if is_ally:
        match.turns.sides[2] = 0
    else:
        match.all(Worm)[-1].team = 0
    stats = bot_turn(match)
    assert (stats.enemy_damage >= 45, stats.own_damage) == (True, 0)


def test_it_does_not_blow_itself_up_when_sealed_in():
    mask = flat()
    mask[420:460, 180:220] = False
    assert bot_turn(arena(mask, worms=(((200, 430),), (900,)))).own_damage == 0


def test_it_buries_an_enemy_when_dirt_is_all_that_it_has():
    match = arena(worms=((200,), (700,)), scheme=only("dirt_ball"))
    bot_turn(match)
    assert match.land.solid[GROUND - 45, 700]


# Getting about


def test_it_jumps_a_step_to_fetch_a_crate_and_then_attacks():
    mask = flat()
    mask[GROUND - 40 :, 300:500] = True
    match = arena(mask, worms=((200,), (900,)), scheme=only("bazooka"), things=[Crate(x=380, y=0)])
    assert bot_turn(match).enemy_damage > 0
    assert match.all(Worm)[0].health == 125


def test_it_leaves_a_crate_that_a_mine_guards():
    things = [Mine(x=330, y=0), Crate(x=335, y=0)]
    match = arena(worms=((200,), (900,)), scheme=only("bazooka"), things=things)
    assert bot_turn(match).own_damage == 0
    assert (len(match.all(Mine)), len(match.all(Crate))) == (1, 1)


def test_it_walks_into_range():
    match = arena(flat(2400), worms=((200,), (1500,)), scheme=only("shotgun"))
    assert bot_turn(match).enemy_damage > 0


@pytest.mark.parametrize("x", [255, 500])
def test_the_weakest_bot_with_only_a_fist_closes_in_and_uses_it(x):
    assert bot_turn(arena(worms=((200,), (x,)), scheme=only("uppercut")), SKILLS[0]).enemy_damage >= 30


def test_it_takes_cover_after_its_shot():
    mask = flat()
    mask[320:340, 260:350] = True
    match = arena(mask, worms=((400,), (900,)), scheme=only("bazooka"))
    assert bot_turn(match).enemy_damage > 0
    assert 260 <= match.all(Worm)[0].x < 350


def duel(skill, enemy_has_fired):
    """It has one bullet, for a neighbour with a fist or a stronger worm far away. Returns who is left."""
    scheme = only("sniper", "uppercut", weapons={"sniper": {"ammo": 1}}, worm={"can_move": False})
    match = arena(worms=((600,), (620, 200)), scheme=scheme)
    own, near, far = match.all(Worm)
    own.health, near.health, far.health = 10, 40, 55
    if enemy_has_fired:
        match.history.append(TurnStats(team=1, weapon="sniper"))
    match.turns.inventories[1].ammo["sniper"] = 0
    bot_turn(match, skill)
    bot_turn(match)
    return [worm.team for worm in match.all(Worm)]


def test_it_sees_the_reply_coming_and_lives():
    assert duel(BRISK, enemy_has_fired=True) == [1]
    assert duel(FARSIGHTED, enemy_has_fired=True) == [0, 1]


def test_it_does_not_know_of_an_empty_gun_that_it_has_not_seen_fired():
    assert duel(FARSIGHTED, enemy_has_fired=False) == [1]


def test_it_flies_over_a_wall_to_land_a_blow():
    match = arena(wall(top=200), worms=((400,), (700,)), scheme=only("jetpack", "bat"))
    assert (bot_turn(match).enemy_damage, match.used) == (30, {"", "jetpack", "bat"})


def test_it_parachutes_off_a_cliff_to_land_a_blow():
    mask = flat()
    mask[150:, :400] = True
    match = arena(mask, worms=((370,), (640,)), scheme=only("parachute", "bat"))
    stats = bot_turn(match)
    assert (stats.enemy_damage, stats.own_damage, "parachute" in match.used) == (30, 0, True)


def test_it_switches_to_a_worm_that_has_a_shot():
    match = arena(wall(top=0), worms=((200, 800), (1000,)), scheme=only("switch", "shotgun"))
    assert (bot_turn(match).enemy_damage, "switch" in match.used) == (50, True)


@pytest.mark.parametrize(("key", "least_x"), [("teleport", 560), ("blowtorch", 600)])
def test_it_gets_past_a_wall_that_it_cannot_climb(key, least_x):
    match = arena(wall(top=0), worms=((400,), (1100,)), scheme=only(key, "shotgun"))
    assert bot_turn(match).weapon == key
    assert match.all(Worm)[0].x > least_x


def test_it_drills_down_to_an_enemy_in_a_cave():
    mask = flat(height=900)
    mask[640:700, 150:260] = False
    match = arena(mask, worms=((200,), ((210, 650),)), scheme=only("drill", "shotgun"))
    assert bot_turn(match).weapon == "drill"
    assert match.all(Worm)[0].y > GROUND + 100


def test_it_bridges_a_gap_and_crosses_it_next_turn():
    mask = flat()
    mask[:, 500:680] = False
    match = arena(mask, worms=((400,), (900,)), scheme=only("girder", "bat"), water=550)
    assert bot_turn(match).weapon == "girder"
    finish_turn(match)
    assert bot_turn(match).enemy_damage >= 30


# Sivas


def test_it_sets_a_siva_on_an_enemy_that_it_cannot_hit_unless_it_ignores_them():
    mask = flat()
    mask[100:330, 950:1400] = True
    damage = []
    for sivas in ("herds", "ignores"):
        world = {"sivas": [("shiba", 900)], "scheme": only("sticky", worm={"can_move": False})}
        match = sitting(mask, worms=((200,), ((1380, 340),)), **world)
        damage.append(bot_turn(match, structs.replace(BRISK, sivas=sivas)).siva_damage)
    assert damage == [35, 0]


@pytest.mark.parametrize(("siva", "weapon"), [(650, "whistle"), (350, "skip")])
def test_it_whistles_only_if_the_enemy_is_the_nearer_worm(siva, weapon):
    scheme = only("whistle", worm={"can_move": False})
    stats = bot_turn(sitting(worms=((300,), (800,)), sivas=[("shiba", siva)], scheme=scheme))
    assert (stats.weapon, stats.own_damage) == (weapon, 0)


def test_it_lures_a_siva_to_an_enemy_before_it_fires():
    match = sitting(worms=((200,), (800,)), sivas=[("shiba", 1150)], scheme=only("treat", "bazooka"))
    stats = bot_turn(match)
    assert ("treat" in match.used, stats.siva_damage, stats.own_damage) == (True, 35, 0)


# Skill and fairness


def test_the_level_sets_how_far_it_errs():
    def damage(skill):
        matches = (arena(worms=((200,), (1000,)), scheme=only("bazooka")) for _ in range(4))
        return sum(bot_turn(match, skill, seed).enemy_damage for seed, match in enumerate(matches))

    assert damage(SKILLS[0]) < damage(SKILLS[2]) < damage(structs.replace(BEST, looks_ahead=False))


@pytest.mark.parametrize("seed", range(3))
def test_after_a_miss_a_weak_bot_errs_the_same_way_but_less(seed):
    heavy_handed, errors = structs.replace(SKILLS[0], aim=0, wind=0, power=30), []
    for skill, misses in (
        (structs.replace(heavy_handed, power=0), 0),
        *((heavy_handed, n) for n in range(3)),
    ):
        match = arena(worms=((500,), (900,)), scheme=only("bazooka"))
        match.history += [TurnStats(team=0)] * misses
        bot_turn(match, skill, seed)
        errors.append(match.all(Worm)[0].last_power)
    right, first, second, third = errors
    assert first > second >= third >= right or first < second <= third <= right


def test_what_a_player_cannot_see_makes_no_difference_to_its_plan():
    plans = []
    for state, weapon in ((1, "giant_cluster"), (2, "girder")):
        match = arena(
            worms=((200,), (800,)), scheme=only("cluster"), things=[Crate(x=900, y=0, weapon=weapon)]
        )
        match.random = Random(state)
        script, commands = Bot(BRISK, 0).play_turn(match), []
        while match.turns.phase is not Phase.RETREAT:
            commands.append(next(script))
            match.step(commands[-1])
        plans.append(commands)
    assert plans[0] == plans[1]


def test_thinking_changes_nothing_in_the_match():
    def busy():
        return arena(
            sivas=[("shiba", 1200)], things=[Crate(x=260, y=0), Mine(x=1300, y=0), Barrel(x=1350, y=0)]
        )

    match, twin = busy(), busy()
    bot_turn(match, FARSIGHTED)
    for command in match.commands:
        twin.step(command)
    assert twin.hash() == match.hash()
    assert (twin.land.solid == match.land.solid).all()


def test_a_resumed_match_remembers_its_misses_and_reaches_the_same_hash(tmp_path):
    options = Options(
        seed=6, players=("bot:1", "bot:2"), worms=1, changes={"match": {"sudden_death_round": 3}}
    )
    whole = simulate(options, tmp_path / "m.siva").report
    recording = read_recording(tmp_path / "m.siva")
    after_a_miss = next(n for n in range(2, 99) if not recording.turns[n - 2].stats.enemy_damage)
    assert play_out(Session.resume(recording, after_a_miss)).hash == whole.hash


@pytest.mark.parametrize("scheme", named_schemes())
def test_it_acts_in_time_under_every_scheme(scheme):
    match = Session(Setup.load(Options(seed=2, players=("bot:3", "bot:3"), scheme=scheme))).match
    assert bot_turn(match, SKILLS[2]).weapon != "skip"


def test_it_fires_in_time_on_a_very_short_clock():
    match = arena(worms=((200,), (900,)), scheme=scheme_with(match={"turn_time": 3}))
    assert bot_turn(match, BEST).enemy_damage > 0


def test_a_seed_gives_the_same_match_twice():
    one, other = (simulate(Options(seed=7, players=("bot:3", "bot:2"), worms=2)).report for _ in range(2))
    assert one.hash == other.hash
