import shutil

import pytest

from game.engine import GameError
from game.rules import Command, load_scheme
from game.rules.actors.worm import Worm
from game.rules.scheme_files import named_schemes
from game.storage.files import CONFIG

from support import SCHEME, arena, finish_turn, fire, kinds, run, scheme_with


@pytest.fixture
def config(tmp_path):
    return shutil.copytree(CONFIG, tmp_path / "config")


def test_a_file_saved_by_notepad_loads_the_same(config):
    path = config / "rules.toml"
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_scheme(folder=config) == SCHEME


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("rules.toml", "turn_time = 45.0", "turn_time = 45,0", "line"),
        ("rules.toml", "turn_time = 45.0", "turn_time = nan", "match.turn_time"),
        ("rules.toml", "gravity = 600", "gravity = -1", "physics.gravity"),
        ("rules.toml", "flood =", "flod =", "flod"),
        ("weapons.toml", 'aim = "charge"', 'aim = "lob"', "lob"),
        ("sivas.toml", 'pack = ["shiba"', 'pack = ["poodle"', "poodle"),
    ],
)
def test_a_mistake_names_the_file_and_the_place(config, name, old, new, told):
    path = config / name
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(GameError, match=f"{name}.*{told}"):
        load_scheme(folder=config)


def test_a_missing_file_is_named(config):
    (config / "sivas.toml").unlink()
    with pytest.raises(GameError, match=r"sivas\.toml.*No such file"):
        load_scheme(folder=config)


def scheme_from(tmp_path, text):
    (path := tmp_path / "mine.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return load_scheme(str(path))


def test_the_shipped_schemes_load_by_name_in_any_case():
    first = {"classic", "artillery", "beginner", "forts", "pro", "rope", "stampede"}
    modes = {"king", "fetch", "shepherd", "hill", "race", "shopper", "spoils", "lucky"}
    assert (next(iter(named_schemes())), set(named_schemes())) == ("classic", first | modes)
    assert len({repr(load_scheme(name.title())) for name in named_schemes()}) == 15


def test_a_scheme_lists_only_what_it_changes_and_can_add_a_weapon(tmp_path):
    text = """
[match]
turn_time = 20
[weapons.bazooka.travel]
wind = 0
[weapons.triple]
name = "Triple"
aim = "charge"
look = "grenade"
travel = { speed = 700 }
effects = [{ type = "fragments", weapon = "bazooka", count = 3, speed = 200 }]
"""
    scheme = scheme_from(tmp_path, text)
    assert (scheme.match.turn_time, scheme.match.retreat_time) == (20, 3)
    assert (scheme.weapons["bazooka"].travel.wind, scheme.weapons["bazooka"].travel.speed) == (0, 950)
    match = arena(scheme=scheme_with(base=scheme, mine={"count": 0}, barrel={"count": 0}))
    assert kinds(fire(match, "triple", 450, 70) + finish_turn(match)).count("blast") == 3


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[match]\nturn_tme = 5", "`match.turn_tme`.*turn_time, retreat_time"),
        ("[mach]\nturn_time = 5", "`mach`.*match, physics"),
        ("[match]\nturn_time = 0", "`match.turn_time` is 0.*from 1 to 600"),
        ('[match]\nsudden_death = "lava"', '`match.sudden_death`.*"flood".*"poison"'),
        ("[weapons.rope]\nammo = -1", '`weapons.rope.ammo` is -1.*from 0 to 99 or "unlimited"'),
        ("[weapons.bazoka]\nammo = 1", "`weapons.bazoka`.*bazooka"),
        ('[weapons.bat]\neffects = [{ type = "boom" }]', r"`weapons.bat.effects\[1\].type`.*blast, strike"),
        ("[weapons.rope.gear]\nlength = 1e9", "`weapons.rope.gear.length`.*from 50 to 1200"),
        (
            '[weapons.bomblet]\neffects = [{ type = "fragments", weapon = "cluster", count = 1, speed = 9 }]',
            "spawns itself",
        ),
        ('[mine]\neffects = [{ type = "mine" }]', "spawns itself"),
        ('[weapons.bomblet]\neffects = [{ type = "fire", flames = 64 }]', "more than 200 pieces"),
        (
            '[weapons.bat]\neffects = [{ type = "fragments", weapon = "x", count = 1, speed = 9 }]',
            "'x'.*bomblet",
        ),
    ],
)
def test_a_mistake_in_a_scheme_names_the_file_the_key_and_what_is_allowed(tmp_path, text, told):
    with pytest.raises(GameError, match=f"mine.toml.*{told}"):
        scheme_from(tmp_path, text)


def test_in_artillery_a_worm_only_turns():
    match = arena(scheme=load_scheme("artillery"))
    run(match, 60, Command(walk=-1, jump=True))
    assert (match.all(Worm)[0].x, match.all(Worm)[0].facing) == (200, -1)


def test_the_aim_guide_ends_where_the_shot_does():
    match = arena()
    match.wind = 60
    run(match, 50, Command(fire=True, aim=500))
    promised = match.frame(guide=True).guide[-1]
    assert [(event.x, event.y) for event in finish_turn(match) if event.kind == "blast"] == [promised]
