"""Bots on the rope, and their tempers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots.tempers import TEMPERS, favourites
from game.engine.fixed import Point
from game.play import Options, Session, Setup
from game.play.players import Human, player_named
from game.rules import load_scheme
from game.rules.actors.gear import Rope
from game.rules.physics import movement
from game.rules.scheme_files import amended
from game.rules.tables.units import Build
from game.terrain import Land

from support import GROUND, QUIET, arena, flat, kinds

SPECKS = np.random.default_rng(0).random((150, 200)) < 0.01
points = st.builds(Point, st.integers(-40, 240), st.integers(-40, 190))


@given(points, points, st.booleans())
def test_a_long_line_ends_where_one_that_is_traced_by_the_pixel_does(start, end, walled):
    land = Land(SPECKS, walled=walled)
    assert movement.trace_thread(land, start, end) == movement.trace(land, Build(), start, end)


def turn_of(match, player):
    """Its events, and the gear that the worm had at each."""
    worm, seen = match.actors[match.turns.worm], []
    while match.turns.turn == 1 and not match.is_over:
        match.step(player.command(match))
        seen += [(event, type(worm.gear)) for event in match.events]
    return worm, seen


def first_turn(scheme, seed):
    session = Session(Setup.load(Options(None, seed, ("bot:4", "dummy"), scheme=scheme)))
    return session.match, turn_of(session.match, session.players[0])[1]


def test_a_bot_finishes_a_race_by_rope_alone():
    match, seen = first_turn("race", 11)
    assert match.victory.scores[0] > 0
    assert {event.weapon for event, _ in seen if event.kind == "fire"} == {"rope"}


def test_a_shopper_swings_to_a_crate_and_then_attacks():
    match, seen = first_turn("shopper", 2)
    order = [kind for kind in kinds(event for event, _ in seen) if kind in ("hook", "open")]
    assert (order[0], "open" in order) == ("hook", True)
    assert match.history[0].weapon not in ("rope", "skip")


def test_it_drops_dynamite_from_the_rope_on_an_enemy_that_it_cannot_walk_to():
    land = flat()
    land[GROUND - 300 : GROUND - 280, 540:780] = True
    land[GROUND:, 560:760] = False
    scheme = amended(QUIET, {"only": ["rope", "dynamite"], "every_weapon": {"ammo": 1}}, "test")
    match = arena(land, ((520,), (800,)), scheme=scheme, water=GROUND + 60)
    worm, seen = turn_of(match, player_named("bot:5", 1, Human()))
    assert [gear for event, gear in seen if (event.kind, event.weapon) == ("fire", "dynamite")] == [Rope]
    assert (match.history[0].enemy_damage > 30, worm.health) == (True, 100)


@pytest.mark.parametrize(
    ("temper", "liked"), [("digger", "driller"), ("dog_lover", "treat"), ("daredevil", "rope")]
)
def test_each_temper_has_favourites_of_its_own(temper, liked):
    assert [each for each in TEMPERS if liked in favourites(each, load_scheme())] == [temper]
    assert "bazooka" not in favourites(temper, load_scheme())


def test_with_a_rope_that_is_no_use_it_races_by_jetpack():
    changes = {"weapons": {"rope": {"gear": {"length": 50}}}, "match": {"points": 2}}
    session = Session(Setup.load(Options(None, 3, ("bot:4", "dummy"), scheme="race", changes=changes)))
    turn_of(session.match, session.players[0])
    assert session.match.victory.scores[0] > 0
