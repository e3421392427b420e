import pytest

from game.engine import GameError
from game.play import Options, Session, Setup
from game.rules import Command
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.setup.footing import footholds
from game.terrain import Placed, Spawn

from support import GROUND, SCHEME, arena, detonate, finish_turn, fire, flat, map_of, run


def started(battlefield, **options):
    return Session(Setup.load(Options(seed=1, **options), battlefield)).match


def test_worms_start_under_their_teams_points_then_anyones_and_never_under_a_bad_one():
    spawns = (
        Spawn(100, 50, 2),
        Spawn(300, GROUND + 3, 1),
        Spawn(500, 0, 1),
        Spawn(700, 0),
        Spawn(900, 500, 2),
    )
    worms = started(map_of(flat(), spawns=spawns), worms=2).all(Worm)
    assert [sorted(worm.x for worm in worms if worm.team == team) for team in (0, 1)] == [
        [300, 500],
        [100, 700],
    ]
    assert {worm.y for worm in worms} == {GROUND - 1}


def test_a_map_places_its_own_sivas_unless_a_number_is_given():
    battlefield = map_of(flat(), objects=(Placed("kuro", 800, 0),))
    assert [(siva.kind, siva.x) for siva in started(battlefield).all(Siva)] == [("kuro", 800)]
    assert [len(started(battlefield, sivas=count).all(Siva)) for count in (0, 3)] == [0, 3]
    with pytest.raises(GameError, match=r"object 1 is a 'cat'.*shiba"):
        started(map_of(flat(), objects=(Placed("cat", 800, 0),)))


def test_rock_cannot_be_destroyed():
    rock = flat()
    rock[:, 800:] = False
    match = arena(rock=rock)
    detonate(match, 800, GROUND)
    assert match.land.solid[GROUND + 10, [790, 810]].tolist() == [True, False]


def test_walls_stop_worms_and_shells_at_any_height():
    match = arena(worms=((40,), (1400,)), edges="walled")
    run(match, 120, Command(walk=-1))
    assert 4 <= match.all(Worm)[0].x < 10
    match.all(Worm)[0].x = 150
    blasts = [e for e in fire(match, "bazooka", aim=800, charge=90) + finish_turn(match) if e.kind == "blast"]
    assert [(blast.x, blast.y < 0) for blast in blasts] == [(0, True)]


def test_footholds_follow_the_walking_rule():
    mask = flat()
    for x in range(600, 700):
        mask[GROUND - (x - 600) * 3 :, x] = True
    mask[GROUND - 40 : GROUND - 20, 1000:1100] = True
    ways = {
        (x, y > 370): ways
        for x, y, ways in footholds(map_of(mask).land(), SCHEME.worm.build, 600, range(50, 1600, 100))
    }
    assert (ways[450, True], ways[650, False], ways[1050, True], ways[1050, False]) == (2, 1, 0, 2)
