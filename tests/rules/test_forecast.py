"""What a player is shown while planning is what then happens."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import Command
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.forecast import Forecaster

from support import GROUND, finish_turn, fire, flat, kinds, run, sitting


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


def test_those_that_a_treat_shows_come_to_it_even_under_a_wall():
    sivas = [("shiba", 500), ("shiba", 1100), ("shiba", 1550)]
    match = sitting(walled(), worms=((200,), (760,)), sivas=sivas)
    run(match, 2, Command(weapon="treat", aim=450))
    forecast = forecast_of(match)
    assert (forecast.pack, [(harm.worm, harm.damage) for harm in forecast.harms]) == ((3, 4), [(2, 63)])
    events = fire(match, "treat", 450, 54) + run(match, 330)
    assert "burrow" in kinds(events)
    assert [siva.x for siva in match.all(Siva)] == pytest.approx([760, 760, 1550], abs=80)
    assert all(siva.y == GROUND - 1 for siva in match.all(Siva))
    assert match.all(Worm)[1].health_left == 100
