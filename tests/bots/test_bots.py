from game.bots import Bot, load_skills
from game.play import Options
from game.play.simulate import simulate, simulate_all
from game.rules import IDLE
from game.rules.worm import Worm

from support import arena, flat


def bot_turn(match, level, seed=0):
    commands = Bot(load_skills()[level - 1], seed).play_turn(match)
    while match.mode.turn == 1 and not match.is_over:
        match.step(next(commands, IDLE))
    return match.history[0]


def test_the_best_bot_lobs_over_a_wall_in_a_wind():
    mask = flat()
    mask[200:, 500:560] = True
    match = arena(mask, worms=((200,), (900,)))
    match.wind = -70
    assert bot_turn(match, 5).enemy_damage >= 45


def test_the_level_sets_how_far_it_errs():
    damage = [
        sum(bot_turn(arena(worms=((200,), (1000,))), level, s).enemy_damage for s in range(8))
        for level in (1, 3, 5)
    ]
    assert damage[0] < damage[1] < damage[2]


def test_it_does_not_blow_itself_up_when_sealed_in():
    mask = flat()
    mask[420:460, 180:220] = False
    assert bot_turn(arena(mask, worms=(((200, 430),), (900,))), 5).own_damage == 0


def test_thinking_changes_nothing_in_the_match():
    match = arena(sivas=[("shiba", 800)])
    before, commands = match.hash(), Bot(load_skills()[4], 0).play_turn(match)
    assert any(command != IDLE for command in commands if match.hash() == before)
    assert all(worm.health == 100 for worm in match.all(Worm))


def test_a_bot_beats_a_team_that_only_skips():
    reports = simulate_all([Options(seed=seed, players=("dummy", "bot:3")) for seed in range(4)])
    assert [report.winner for report in reports] == [1] * 4


def test_a_seed_gives_this_hash_on_every_machine_and_python():
    """A change to the rules, the generator or the bots changes it. Nothing else may."""
    assert simulate(Options(seed=7, players=("bot:3", "bot:2"))).hash == "e88ef09aa44d8b34"
