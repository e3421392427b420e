"""A mission's file keeps what its author wrote by hand."""

import pytest

from game.engine import GameError
from game.play.missions.campaign import find_mission
from game.play.missions.draft import MissionDraft

BY_HAND = """# For Sam
format = 2
name = "Raid"
map = "island"
limit = 8   # plenty

[[teams]]
health = 50  # they are tired
hat = "crown"

[teams.weapons]
Bazooka = 3  # just enough

# First, hide.
[[goals]]
type = "survive"
say = "Hide"

# Then jump for joy.
[[goals]]
type = "see"
event = "jump"
say = "Jump"

[rules]
worm = { jump = [
    100, 300,
] }
"""


def test_comments_and_unshown_keys_outlast_every_kind_of_change(tmp_path):
    (path := tmp_path / "raid.mission.toml").write_bytes(BY_HAND.replace("\n", "\r\n").encode())
    draft = MissionDraft.open(path)
    draft.change((), limit=9, brief="Go")
    draft.change(("teams", 0), health=100, guide=True)
    draft.change(("teams", 0, "weapons"), Bazooka=4, grenade=1)
    draft.add("teams", {"player": "dummy"})
    draft.add("stars", {"turns": 2})
    draft.change(("goals", 0), count=2)
    draft.swap("goals", 0, 1)
    assert draft.save(path) is None
    text, mission = path.read_text(), find_mission(str(path)).read()
    assert [line for line in BY_HAND.splitlines() if line.partition("#")[2] not in text] == []
    assert text.index("# Then jump") < text.index('"Jump"') < text.index("# First, hide.\n[[goals]]")
    assert (mission.teams[0].hat, mission.teams[0].weapons) == ("crown", {"Bazooka": 4, "grenade": 1})
    assert (mission.rules, mission.goals[1].count) == ({"worm": {"jump": [100, 300]}}, 2)
    draft.remove("goals", 0)
    assert "# First, hide." in draft.text


@pytest.mark.parametrize("name", ["hunt", "rope", "rescue"])
def test_a_file_of_the_first_format_plays_the_same_once_saved(tmp_path, name):
    entry = find_mission(name)
    MissionDraft.open(entry.path).save(path := tmp_path / "copy.mission.toml")
    assert "format = 2" in path.read_text()
    assert find_mission(str(path)).read().teams == entry.read().teams
    assert find_mission(str(path)).read().rules == entry.read().rules


def test_a_change_that_would_spoil_it_is_refused():
    draft = MissionDraft(BY_HAND)
    with pytest.raises(GameError, match="`limit` is 0"):
        draft.change((), limit=0)
    assert draft.text == BY_HAND
