"""The manual's examples and tables are the game's own."""

import json
import re
import tomllib
from importlib.metadata import requires, version
from pathlib import Path

from PIL import Image

from game.play import Options, Session, Setup
from game.play.missions.campaign import find_mission
from game.rules import load_scheme
from game.rules.actors.siva import Siva
from game.terrain.formats.opening import open_map

from support import cli, flat

DOCS = Path(__file__).parents[1] / "docs"


def example(page, index=0):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[index]


def test_the_table_of_weapons_is_what_the_command_prints():
    assert cli("weapons").stdout in (DOCS / "weapons.md").read_text(encoding="utf-8")
    assert json.loads(cli("weapons", "--json").stdout)[0]["name"] == "Bazooka"


def test_the_example_scheme_plays(tmp_path):
    (path := tmp_path / "s.toml").write_text(example("schemes.md"))
    assert load_scheme(str(path)).arsenal["triple"].ammo == 2
    assert cli("simulate", "--scheme", path, "--worms", 1, "--teams", "bot+bot,bot").returncode == 0


def test_the_example_map_file_loads(tmp_path):
    Image.fromarray(flat()).save(tmp_path / "m.png")
    (tmp_path / "m.toml").write_text(example("maps.md"))
    assert len(open_map(tmp_path / "m.png").map.layout.markers) == 3


def test_the_example_mission_starts(tmp_path):
    (path := tmp_path / "raid.mission.toml").write_text(example("missions.md"))
    assert Session(find_mission(str(path)).set_up()).frame.hud.goal == "Break the target"


def test_the_example_breed_joins_the_pack(tmp_path):
    (path := tmp_path / "s.toml").write_text(example("schemes.md", 1))
    match = Session(Setup.load(Options(seed=1, scheme=str(path)))).match
    assert {siva.breed.attack.damage for siva in match.all(Siva)} == {35, 12}


def test_the_readme_says_what_to_type_where_its_first_line_fails():
    readme = (DOCS.parent / "README.md").read_text(encoding="utf-8")
    assert "pip install uv && uv run siva-siege" in readme
    assert all(words in readme for words in ("PowerShell", "pip install uv; ", "pipx", "brew install uv"))


def test_pyglet_is_bound_to_the_release_whose_private_parts_are_used():
    assert f"pyglet=={version('pyglet')}" in requires("siva-siege")


def test_every_file_and_folder_that_the_architecture_names_is_there():
    named = re.findall(r"`([\w/]+(?:/|\.py|\.toml))`", (DOCS / "architecture.md").read_text(encoding="utf-8"))
    paths = [
        path
        for top in ("game", "config", "assets", "tools", "tests")
        for path in (DOCS.parent / top).rglob("*")
    ]
    known = [f"/{path.as_posix()}{'/' * path.is_dir()}" for path in paths]
    assert len(named) > 40
    assert [name for name in named if not any(f"/{name}" in path for path in known)] == []


def test_the_wheel_is_given_every_package():
    root = DOCS.parent
    listed = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = {".".join(path.parent.relative_to(root).parts) for path in (root / "game").rglob("__init__.py")}
    assert set(listed) == found | {"game.assets", "game.config"}
