"""What a player is shown while planning is what then happens."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Command
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.forecast import Forecaster

from support import finish_turn, fire, flat, kinds, run, run_until, scheme_with, sitting


def forecast_of(match):
    forecaster, before = Forecaster(match), match.hash()
    guide = match.frame(guide=True).guide
    for _ in range(120):
        forecast = forecaster.forecast(guide[-1] if guide else None)
    assert match.hash() == before
    return forecast


def walled():
    mask = flat()
    mask[100:, 1000:1020] = True
    return mask


def test_each_siva_shows_the_nearest_worm_that_it_can_reach():
    match = sitting(walled(), worms=((500,), (1060,)), sivas=[("shiba", 950), ("shiba", 1300)])
    assert forecast_of(match).prey == ((3, 1), (4, 2))


@given(st.lists(st.tuples(st.sampled_from(["shiba", "kuro"]), st.integers(300, 950)), min_size=1, max_size=3))
def test_the_whistle_does_what_it_showed(sivas):
    match = sitting(walled(), worms=((500,), (760,)), sivas=sivas)
    run(match, 40, Command(weapon="whistle"))
    shown = {harm.worm: (harm.damage, harm.is_friend) for harm in forecast_of(match).harms}
    events = fire(match, "whistle") + finish_turn(match)
    hurt = [event for event in events if event.kind == "hurt"]
    assert shown == {
        worm: (sum(event.amount for event in hurt if event.subject == worm), worm == 1)
        for worm in {event.subject for event in hurt}
    }


def treat_thrown(match, power):
    """What was shown, and then what the whistle would do once they have sat down."""
    match.all(Worm)[0].last_power = power * 1000 // 90
    run(match, 40, Command(weapon="treat", aim=450))
    shown = forecast_of(match)
    events = fire(match, "treat", 450, power) + run(match, 420)
    run(match, 2, Command(weapon="whistle"))
    return shown, events, forecast_of(match)


@given(st.integers(30, 70), st.lists(st.integers(250, 1500), min_size=1, max_size=4, unique=True))
def test_a_treat_shows_whom_they_will_then_go_for(power, places):
    scheme = scheme_with(weapons={"whistle": {"effects": [{"type": "whistle", "reach": 2000}]}})
    sivas = [("shiba", x + 60 * (970 < x < 1050)) for x in places]
    match = sitting(walled(), worms=((400,), (761, 1062)), sivas=sivas, scheme=scheme)
    shown, _, after = treat_thrown(match, power)
    assert {harm.worm for harm in shown.harms} == {worm for siva, worm in after.prey if siva in shown.pack}


def test_they_dig_under_a_wall_to_a_treat():
    match = sitting(
        walled(), worms=((200,), (760,)), sivas=[("shiba", 500), ("shiba", 1100), ("shiba", 1550)]
    )
    shown, events, _ = treat_thrown(match, 51)
    assert (shown.pack, [(harm.worm, harm.damage) for harm in shown.harms]) == ((3, 4), [(2, 63)])
    assert "burrow" in kinds(events)
    assert [siva.x for siva in match.all(Siva)] == pytest.approx([760, 760, 1550], abs=80)


def test_nobody_comes_to_a_treat_in_the_sea():
    mask = flat()
    mask[:, 600:900] = False
    match = sitting(mask, worms=((200,), (950,)), sivas=[("shiba", 500)], water=450)
    assert treat_thrown(match, 48)[0].pack == ()


def test_the_whistle_warns_of_those_that_are_still_running():
    match = sitting(worms=((200,), (1400,)), sivas=[("shiba", 600)])
    fire(match, "treat", 450, 20)
    run_until(match, lambda: match.all(Siva)[0].state == "lured")
    run(match, 5, Command(weapon="whistle"))
    assert [harm.is_friend for harm in forecast_of(match).harms] == [True]
