"""Any two items together: every turn ends, nothing is left inside the land, and the state can be restored."""

import random

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from length import length

from game.engine.fixed import ticks
from game.rules import IDLE, Command, Match
from game.rules.actors.barrel import Barrel
from game.rules.actors.body import Body
from game.rules.actors.mine import Mine
from game.terrain import Land

from support import GROUND, QUIET, arena, flat, scheme_with

SCHEME = scheme_with(match={"turn_time": 5, "retreat_time": 1})
ITEMS = st.sampled_from([key for key in QUIET.arsenal if key not in ("skip", "surrender")])
LONGEST_TURN = ticks(5 + 5 + 30 + 45)  # with an egg timer, and the longest flight


def crowded_cove():
    mask = flat(900)
    mask[:, 740:] = False
    mask[280:, 380:410] = mask[280:300, 320:410] = True
    worms, things = ((200, 560), (228, (350, 320), 700)), [Mine(x=470), Mine(x=130), Barrel(x=620)]
    return arena(mask, worms, [("shiba", 280), ("kuro", 520)], SCHEME, 470, things)


def using(match, key, dice):
    """About the middle of the cove, where the other item is likely to be."""
    others = [body.position for body in match.all(Body)] or [(0, 0)]
    spot = dice.choice([dice.choice(others), (dice.randint(150, 700), dice.randint(200, GROUND))])
    yield Command(weapon=key, aim=dice.randint(-500, 800), fuse=dice.randint(1, 5), walk=dice.choice((-1, 1)))
    yield Command(target=spot)
    yield from [Command(fire=True)] * dice.randint(1, 50) + [IDLE]
    for _ in range(3):
        yield from [
            Command(walk=dice.randint(-1, 1), climb=dice.randint(-1, 1), jump=dice.random() < 0.3)
        ] * 15


def play(match, commands):
    for command in commands:
        match.step(command)
        assert not [
            body for body in (match.all(Body) if match.edits else match.awake_actors) if body.is_buried
        ]
        assert match.is_over or match.tick_count - match.turns.stats.tick < LONGEST_TURN


def to_the_turns_end(match):
    turn = match.turns.turn
    while match.turns.turn == turn and not match.is_over:
        yield Command(ready=True)


@settings(max_examples=length(40, 10_000))
@given(ITEMS, ITEMS, st.integers(0, 1000))
@example("portal", "fire_bottle", 1)
@example("freeze_ray", "flood", 2)
@example("magnet", "mine_strike", 3)
@example("trampoline", "sleeper", 4)
@example("shield", "statue", 5)
@example("portal", "dash", 6)
def test_two_items_together(first, second, seed):
    match, dice = crowded_cove(), random.Random(seed)
    for key in (first, second):
        play(match, using(match, key, dice))
        if SCHEME.weapons[key].ends_turn or key is second:
            play(match, to_the_turns_end(match))
    twin = Match.restore(Land(np.copy(match.land.solid)), SCHEME, match.snapshot())
    for each in (match, twin):
        play(each, using(each, first, random.Random(seed)))
    assert twin.snapshot() == match.snapshot()
