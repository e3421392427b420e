"""What Check says of small maps with one fault each."""

import numpy as np
import pytest

from game.play.map_check import findings
from game.play.missions.draft import MissionDraft
from game.play.trial import Trial
from game.terrain import Layout, Map, Placed, Spawn
from game.terrain.land.map import clear_picture

FLOOR = 400
BOTH = Spawn(100, FLOOR - 1, 1), Spawn(700, FLOOR - 1, 2)


def land(spawns=BOTH, flags=(), *, cell=False, is_rock=False, tower=False):
    soil = np.zeros((500, 800), dtype=np.bool_)
    soil[FLOOR:] = True
    if cell:
        soil[280:FLOOR, 600:790] = True
        soil[310:FLOOR, 640:750] = False
    if tower:
        soil[120:FLOOR, 600:790] = True
    layout = Layout(edges="walled", spawns=spawns, objects=tuple(Placed("flag", *flag) for flag in flags))
    return Map("test", soil, clear_picture(800, 500), soil.copy() if is_rock else None, layout)


def words(battlefield, mission=None):
    return [finding.words for finding in findings(battlefield, mission, Trial())]


def test_a_fair_map_has_no_findings_and_an_empty_one_says_why():
    assert words(land()) == []
    (empty := land(())).soil[:] = False
    assert "room for 0 worms" in words(empty)[0]


def test_a_sealed_start_is_found_with_its_place():
    assert ("A start of team 2 is sealed in.", (700, FLOOR - 1)) in findings(land(cell=True), None, Trial())


def test_unfair_sides_and_useless_starts_are_found():
    spawns = BOTH[0], Spawn(200, FLOOR - 1, 1), Spawn(700, 119, 2), Spawn(300, 460, 2)
    assert words(land(spawns, tower=True)) == [
        "A start cannot be used: Inside the land.",
        "Team 1 has 2 starts, and team 2 has 1.",
        "Team 1 starts much lower than team 2.",
    ]


@pytest.mark.parametrize(
    ("flag", "shape", "weapon", "said"),
    [
        ((500, FLOOR - 100), {}, None, None),
        ((700, 119), {"tower": True}, "bazooka", "cannot be reached by walking and jumping"),
        ((700, 119), {"tower": True}, "rope", None),
        ((700, FLOOR - 1), {"cell": True}, "rope", "is walled off from your team"),
        ((700, FLOOR - 1), {"cell": True}, "blowtorch", None),
        ((700, FLOOR - 1), {"cell": True, "is_rock": True}, "blowtorch", "is walled off from your team"),
        ((700, FLOOR - 1), {"cell": True, "is_rock": True}, "teleport", None),
    ],
)
def test_whether_a_flag_is_in_reach_depends_on_the_stock(flag, shape, weapon, said):
    battlefield = land(BOTH[:1], [(200, FLOOR - 1), flag], **shape)
    draft = MissionDraft.suggested("test", battlefield.layout)
    draft.change(("teams", 0), weapons={weapon: 1} if weapon else {})
    assert words(battlefield, draft.mission) == ([f"Flag 2 {said}."] if said else [])


def test_goals_and_flags_that_do_not_match_are_found():
    mission = MissionDraft.suggested("raid", land(BOTH[:1], [(200, FLOOR - 1)]).layout).mission
    assert words(land(BOTH[:1], [(200, FLOOR - 1), (300, FLOOR - 1)]), mission) == [
        "No goal asks for flag 2."
    ]
    assert words(land(BOTH[:1]), mission)[0].startswith("Raid: the goals need 1 of the kind 'flag'")
