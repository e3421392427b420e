import pytest

from game.rules import Command, Phase
from game.rules.actors.siva import Siva, State
from game.rules.actors.worm import Worm

from support import GROUND, arena, detonate, finish_turn, fire, flat, run, scheme_with, sitting


def highlights(events):
    return [(event.reason, event.subject) for event in events if event.kind == "highlight"]


def frail(match, *ids):
    for worm in match.all(Worm):
        worm.health = 5 if worm.id in ids else 500
    return match


@pytest.mark.parametrize(
    ("victims", "x", "expected"),
    [([3], 900, "kill"), ([3, 4], 910, "double_kill"), ([2], 500, "own_goal"), ([1], 200, "self_kill")],
)
def test_a_kill_is_named_for_what_it_was_and_has_its_beat(victims, x, expected):
    match = frail(arena(worms=((200, 500), (900, 920, 1400))), *victims)
    events, told_at = detonate(match, x, GROUND - 15), 0
    while match.turns.turn == 1:
        events += (now := run(match, 1))
        told_at = match.tick_count if highlights(now) else told_at
    assert highlights(events) == [(expected, victims[-1])]
    assert match.tick_count - told_at >= 120


def test_an_enemy_and_a_friend_at_once_is_a_trade():
    match = frail(arena(worms=((200, 880), (900, 1400))), 2, 3)
    assert highlights(detonate(match, 890, GROUND - 15) + finish_turn(match)) == [("trade", 3)]


def test_a_strike_after_a_treat_is_no_long_shot():
    match = sitting(worms=((100,), (1400,)), sivas=[("shiba", 20)])
    events = fire(match, "treat", 800, 20) + run(match, 300)
    events += run(match, 2, Command(weapon="air_strike", target=(1400, GROUND))) + finish_turn(match)
    assert (match.history[0].enemy_damage > 15, highlights(events)) == (True, [])


def test_a_drowning():
    mask = flat()
    mask[:, 950:1300] = False
    match = arena(mask, ((200,), (930, 1400)), water=500)
    assert highlights(detonate(match, 915, GROUND - 15) + finish_turn(match)) == [("drowning", 2)]


@pytest.mark.parametrize(("health", "expected"), [(100, "pack"), (40, "mauling")])
def test_a_pack(health, expected):
    match = sitting(worms=((200,), (1000, 1500)), sivas=[("shiba", 900), ("shiba", 1100)])
    match.all(Worm)[1].health = health
    for siva in match.all(Siva):
        siva.state = State.ANGRY
    assert highlights(fire(match, "skip") + finish_turn(match)) == [(expected, 2)]


@pytest.mark.parametrize(("x", "expected"), [(700, []), (1420, [("long_shot", 2)])])
def test_only_a_long_hit_is_a_highlight_and_any_other_turn_has_no_beat(x, expected):
    match, phases = arena(worms=((200,), (x,))), set()
    events = fire(match, "sniper")
    while match.turns.turn == 1:
        events += run(match, 1)
        phases.add(match.turns.phase)
    assert highlights(events) == expected
    assert expected or Phase.BEAT not in phases


def test_a_shell_on_its_own_tail_is_a_backfire():
    match = arena()
    assert highlights(detonate(match, 200, GROUND - 15) + finish_turn(match)) == [("backfire", 1)]


def test_sudden_death_is_to_nobodys_credit():
    scheme = scheme_with(match={"sudden_death_round": 0, "sudden_death": "poison"})
    match = frail(arena(worms=((200,), (900, 1400)), scheme=scheme), 2)
    assert highlights(fire(match, "skip") + finish_turn(match)) == [("too_late", 2)]
