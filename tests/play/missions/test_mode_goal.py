"""A mode as a mission's goal."""

import pytest
from play.missions.hands import Hands

from game.engine import GameError
from game.rules import Match, Reason
from game.rules.actors.goal_markers import GoalMarker
from game.rules.actors.zone import Zone

TEAMS = '{}, { player = "dummy" }'
KENNELS = (("kennel", 150), ("kennel", 330))


def win(mode):
    return f'{{ type = "win", mode = "{mode}", say = "Win" }}'


def contest(staged, mode, objects, match):
    return Hands(staged(win(mode), objects, TEAMS, f"rules.match = {{ {match} }}", "turns"))


def test_fetch_is_played_between_the_maps_kennels_and_wins_the_mission(staged):
    hands = contest(staged, "fetch", KENNELS, "points = 1, zone = 40")
    match = hands.match
    assert [(zone.team, zone.x) for zone in match.all(Zone)] == [(0, 150), (1, 330)]
    assert (match.all(GoalMarker), hands.worm.x, match.frame().hud.rules) == ([], 200, "fetch")
    hands.until(lambda: match.turns.team == 1, lambda: {"walk": 1})
    assert Match.restore(match.land, match.scheme, match.snapshot()).hash() == match.hash()
    hands.until(lambda: False, lambda: {"walk": -1})
    hands.finish()
    assert (match.winner, match.scores, hands.progress.stars(match.scheme.mission)) == (0, (1, 0), 3)


def test_the_mission_is_lost_when_the_other_side_wins_the_mode(staged):
    hands = contest(staged, "hill", (("flag", 900),), "points = 1")
    hands.use("skip")
    hands.finish()
    assert (hands.match.winner, hands.progress.failure) == (1, Reason.OUTPLAYED)


def test_a_race_is_through_the_maps_flags_from_the_players_start(staged):
    hands = contest(staged, "race", (("flag", 330), ("flag", 120)), "zone = 30, sudden_death_round = 1")
    assert (hands.worm.x, hands.match.frame().hud.needed) == (200, 2)
    hands.walk_to(320)
    hands.until(lambda: False, lambda: {"walk": -1})
    assert (hands.progress.verdict, hands.progress.failure) == (0, None)


@pytest.mark.parametrize(
    ("goals", "teams", "mode", "words"),
    [
        (f"{win('king')}, {win('hill')}", TEAMS, "turns", "only one"),
        (win("king"), '{}, { player = "idle" }', "real_time", "in turns"),
        (win("king"), "{}", "turns", "no enemy"),
    ],
)
def test_a_mode_that_cannot_be_played_is_refused(staged, goals, teams, mode, words):
    with pytest.raises(GameError, match=words):
        staged(goals, (), teams, mode=mode)
