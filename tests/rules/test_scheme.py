import shutil

import pytest

from game.engine import GameError
from game.engine.files import CONFIG
from game.rules import load_scheme

from support import SCHEME


@pytest.fixture
def config(tmp_path):
    return shutil.copytree(CONFIG, tmp_path / "config")


def test_a_file_saved_by_notepad_loads_the_same(config):
    path = config / "rules.toml"
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_scheme(config) == SCHEME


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
        load_scheme(config)


def test_a_missing_file_says_what_to_do(config):
    (config / "sivas.toml").unlink()
    with pytest.raises(GameError, match=r"sivas\.toml.*install the game again"):
        load_scheme(config)
