"""Finding a mission, and telling its author what is wrong with it."""

import re
import tomllib

import pytest

from game.engine import GameError
from game.play.missions.campaign import SHIPPED, SUFFIX, find_mission
from game.play.missions.file import MissionFile
from game.rules import load_scheme
from game.storage.validation import validate

from support import assert_refused, cli


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"goal": '{ type = "fly", say = "Go" }'}, "`goals[1].type` is 'fly'"),
        ({"objects": ()}, "need 1 of the kind 'flag'"),
        (
            {"objects": [("flag", 300), ("box", 5000)]},
            "object 2, the box at 5000, 399, cannot stand there: Over the water",
        ),
        ({"objects": [("box", 300 + 35 * n) for n in range(33)]}, "limit of 32 boxes"),
        ({"teams": "{ worms = ['A'], weapons = { bat = 1 }, helth = 1 }"}, "no key `teams[1].helth`"),
        ({"teams": "{ weapons = { bat = -1 } }"}, "`teams[1].weapons.bat` is -1"),
        ({"teams": ""}, "`teams` has 0 entries, and must have at least 1"),
        ({"objects": [("flag", 9000)]}, "Off the map"),
        ({"goal": '{ type = "reach", say = "Go", hint = "{shoot}" }'}, "`goals[1].hint` has {shoot}"),
        ({"more": "stars = [{ score = 5 }]"}, "only `waves`"),
        ({"objects": [("cat", 300)]}, "object 1 is a 'cat'"),
        ({"goal": '{ type = "defeat", say = "Go" }'}, "enemy team"),
        ({"teams": '{}, { player = "bot:1" }'}, "`teams[2].player`"),
        ({"teams": "{ weapons = { laser = 1 } }"}, "'laser'"),
        ({"more": "rules = { worm = { helth = 1 } }"}, "under [rules]: there is no key `worm.helth`"),
        ({"more": "rules = { sivas = { breeds = { pug = { like = 'cat' } } } }"}, "`sivas.breeds.pug.like`"),
        ({"more": "waves = { packs = [['pug']] }"}, "'pug'"),
        ({"more": "stars = [{}]"}, "A star needs"),
        ({"more": "scheme = '../secret.toml'"}, "`scheme` is"),
    ],
)
def test_a_mistake_names_its_file_and_place(staged, change, words):
    with pytest.raises(GameError, match=f"trial.mission.toml.*{re.escape(words)}"):
        staged(**change)


@pytest.mark.parametrize("path", sorted(SHIPPED.glob(f"*{SUFFIX}")), ids=lambda path: path.stem)
def test_no_valid_line_is_blamed_for_a_mistake_after_it(path):
    data = tomllib.loads(path.read_text(encoding="utf-8")) | {"oops": 1}
    data.pop("format", None)
    with pytest.raises(GameError, match="there is no key `oops`"):
        validate(data, MissionFile, path)


def test_a_mission_cannot_reach_outside_its_folder(staged, tmp_path):
    staged()
    (inner := tmp_path / "inner").mkdir()
    (inner / "link.png").symlink_to(tmp_path / "land.png")
    for name in ("../land.png", "link.png"):
        (inner / "m.toml").write_text((tmp_path / "trial.mission.toml").read_text().replace("land.png", name))
        with pytest.raises(GameError, match="in the same folder"):
            find_mission(str(inner / "m.toml")).set_up()


@pytest.mark.parametrize("find", [find_mission, load_scheme])
def test_a_name_too_long_for_a_file_is_just_unknown(find):
    with pytest.raises(GameError, match="There is no"):
        find("a" * 300)


def test_the_command_line_says_which_missions_there_are():
    assert_refused(cli("play", "--mission", "nope"), "no mission 'nope'", "hunt", "gauntlet-10")


def test_a_mission_is_one_match_even_under_a_scheme_of_series(staged):
    assert load_scheme("pro").match.best_of > 1
    assert staged(more='scheme = "pro"').setup.scheme.match.best_of == 1
