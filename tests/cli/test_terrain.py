import json
from functools import partial

import numpy as np
import pytest
from PIL import Image

from game.storage.files import ASSETS
from game.terrain import Land
from game.terrain.formats.pictures import LONGEST_SIDE
from game.terrain.generator import generate

from support import assert_refused, cli, flat

terrain = partial(cli, module="game.cli.terrain")


def land_of(path):
    with Image.open(path) as picture:
        return np.asarray(picture)[..., 3] >= 128


def test_new_then_info_then_preview(tmp_path):
    terrain("new", tmp_path / "m.png", "--seed", 5, "--size", "1400x700", "--theme", "meadow")
    assert np.array_equal(land_of(tmp_path / "m.png"), generate("island", 5, (1400, 700)).solid())
    info = json.loads(terrain("info", tmp_path / "m.png", "--json").stdout)
    assert (info["width"], info["height"], info["land_pixels"]) == (
        1400,
        700,
        land_of(tmp_path / "m.png").sum(),
    )
    assert (info["air_rule"], info["worms_fit"] >= 16) == ("transparent pixels", True)
    terrain("preview", tmp_path / "m.png", tmp_path / "p.jpg")
    with Image.open(tmp_path / "p.jpg") as picture:
        assert (picture.format, picture.size) == ("JPEG", (1400, 700))


def test_convert_carve_and_fill_are_exact(tmp_path):
    Image.fromarray(~flat()).save(tmp_path / "ink.bmp")
    assert_refused(terrain("convert", tmp_path / "ink.bmp", tmp_path / "a.png"), "--air")
    assert "white" in terrain("convert", tmp_path / "ink.bmp", tmp_path / "a.png", "--air", "white").stdout
    terrain(
        "carve", tmp_path / "a.png", tmp_path / "b.png", "--circle", "-5,420,40", "--circle", "700,400,33"
    )
    terrain("fill", tmp_path / "b.png", tmp_path / "b.png", "--circle", "300,100,20", "--force")
    expected, disc = Land(flat()), Land(np.ones((600, 1600), dtype=bool))
    expected.carve_circle(-5, 420, 40)
    expected.carve_circle(700, 400, 33)
    disc.carve_circle(300, 100, 20)
    assert np.array_equal(land_of(tmp_path / "b.png"), expected.solid | ~disc.solid)


@pytest.mark.parametrize("existing", ["m.png", "m.toml"])
def test_overwriting_needs_force(tmp_path, existing):
    (tmp_path / existing).write_text("# mine")
    assert_refused(terrain("new", tmp_path / "m.png"), existing, "--force")
    assert (tmp_path / existing).read_text() == "# mine"


def test_a_shipped_map_is_never_written():
    assert_refused(terrain("new", ASSETS / "maps" / "x.png", "--force"), "game's own")


def test_a_map_too_wide_for_a_webp_is_told_so(tmp_path):
    Image.new("RGBA", (LONGEST_SIDE, 4)).save(tmp_path / "wide.png")
    assert_refused(terrain("preview", tmp_path / "wide.png", tmp_path / "p.webp"), "p.webp", "16,383")
