import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import GameError
from game.rules import Command, Lineup, Match, pick_teams
from game.rules.actors.body import Creature
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.terrain import Land
from game.terrain.generator import generate

from support import SCHEME, flat, map_of, mashing


def start(seed, teams=2, worms=4, sivas=4, battlefield=None):
    lineup = Lineup(seed, pick_teams(["human"] * teams, worms), sivas)
    return Match.start(battlefield or generate("island", seed), SCHEME, lineup)


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_everyone_starts_standing_dry_and_apart(seed):
    match = start(seed, teams=8, worms=8, sivas=8)
    bodies = match.all(Creature)
    assert len(match.all(Worm)) == 64
    for body in bodies:
        assert movement.fits(match.land, body.build, body.x, body.y)
        assert 0 < body.x < match.land.width
        assert body.y < match.water - 20
        assert all(max(abs(body.x - o.x), abs(body.y - o.y)) >= 24 for o in bodies if o is not body)
    places = [(worm.x, worm.y) for worm in match.all(Worm)]
    for _ in range(30):
        match.step(Command())
    assert [(worm.x, worm.y) for worm in match.all(Worm)] == places


@pytest.mark.parametrize("mask", [np.zeros((300, 600), bool), flat(width=100), np.ones((1, 1), bool)])
def test_a_map_with_no_room_says_so(mask):
    with pytest.raises(GameError, match=r"test has room for \d worms, and this match has 8"):
        start(1, battlefield=map_of(mask))


def test_a_crowded_map_gets_fewer_sivas_and_still_plays():
    assert 0 < len(start(1, worms=2, sivas=64, battlefield=map_of(flat(width=500))).all(Siva)) < 64


@settings(max_examples=5)
@given(st.integers(0, 10**6))
def test_a_snapshot_taken_at_any_tick_carries_on_the_same(seed):
    match, commands = start(seed, sivas=12), mashing(seed)
    for _ in range(60):
        twin = Match.restore(Land(match.land.solid), SCHEME, match.snapshot())
        for _ in range(41):
            command = next(commands)
            match.step(command)
            twin.step(command)
        assert twin.hash() == match.hash()
        assert twin.frame() == match.frame()
