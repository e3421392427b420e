import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from game.engine import GameError
from game.terrain import Layout, Placed, Spawn
from game.terrain.editing import shapes
from game.terrain.editing.document import Document, Material
from game.terrain.editing.edges import work_edge
from game.terrain.editing.inks import Depth
from game.terrain.editing.pose import Pose
from game.terrain.editing.selection import Selection
from game.terrain.formats.opening import open_map
from game.terrain.formats.saving import save_map
from game.terrain.land.map import OPAQUE, blank_map
from game.terrain.painting.coats import Coat, coated
from game.terrain.painting.paint import paint, paint_patch
from game.terrain.theme import load_prop

COATS = Coat.of_colour((250, 240, 220)), Coat.of_theme("snow"), Coat.of_picture(load_prop("taxi"))


def contents(document):
    battlefield = document.map
    return (
        battlefield.soil.tobytes(),
        document.rock.tobytes(),
        battlefield.colours.tobytes(),
        battlefield.layout,
    )


def move(document, shape, centre, pose):
    if selection := Selection.within(document, shape):
        selection.put_down(centre, pose)


def scribble(document, dice):
    """One random step, of any kind."""
    a, b, c = ((dice.randint(-30, 330), dice.randint(-30, 230)) for _ in range(3))
    ink = dice.choice([*Material, Material.SOIL, (200, 30, 30), *COATS])
    depth = dice.choice([*Depth, Depth.LAND])
    document.mirror = dice.random() < 0.3
    dice.choice(
        [
            lambda: document.draw(shapes.line(a, b, dice.randint(1, 30)), ink, depth),
            lambda: document.draw(shapes.ellipse(a, b), ink, depth),
            lambda: document.draw(shapes.rectangle(a, b), ink),
            lambda: document.draw(shapes.polygon([a, b, c]), ink),
            lambda: document.fill(a, ink, depth),
            lambda: document.stamp(load_prop("oak"), a, depth),
            lambda: work_edge(document, a, 60, roughen=dice.random() < 0.5),
            lambda: move(document, shapes.rectangle(a, b), c, Pose(-1.3, 0.8, dice.randint(-180, 180))),
            lambda: document.arrange(
                water=dice.randint(1, 99), spawns=(Spawn(*a, 1),), objects=(Placed("kuro", *b),)
            ),
            lambda: document.reframe(a[0] // 5, a[1] // 5, 310, 190),
            lambda: document.scale(dice.randint(150, 350), 200),
        ]
    )()
    document.commit()


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_undo_and_redo_restore_every_step_exactly(seed):
    document, dice = Document(blank_map(300, 200, Layout())), random.Random(seed)
    states = [contents(document)]
    for _ in range(14):
        revision = document.revision
        scribble(document, dice)
        if document.revision > revision:
            states.append(contents(document))
    for state in states[-2::-1]:
        document.undo()
        assert contents(document) == state
    for state in states[1:]:
        document.redo()
        assert contents(document) == state


def test_undo_is_200_steps_deep():
    document = Document(blank_map(300, 10, Layout()))
    for x in range(205):
        document.draw(shapes.rectangle((x, 0), (x, 0)), Material.SOIL)
        document.commit()
    for _ in range(205):
        document.undo()
    assert document.map.soil.sum() == 5


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), name=st.sampled_from(["m.png", "map.zip", "mask.zip"]))
def test_any_map_reopens_pixel_for_pixel(tmp_path, seed, name):
    document, dice = Document(blank_map(300, 200, Layout())), random.Random(seed)
    for _ in range(10):
        scribble(document, dice)
    save_map(document.map, tmp_path / name)
    reopened = Document(open_map(tmp_path / name).map)
    assert np.array_equal(paint(reopened.map), paint(document.map))
    assert np.array_equal(paint(document.map)[..., 3] >= OPAQUE, document.map.solid())
    patch = slice(37, 120), slice(61, 140)
    assert np.array_equal(paint_patch(document.map, patch), paint(document.map)[patch])
    assert np.array_equal(reopened.map.soil, document.map.soil)
    coats = coated(document.map.soil, document.map.colours)
    assert np.array_equal(reopened.map.colours[coats], document.map.colours[coats])
    assert np.array_equal(reopened.rock, document.rock)
    assert reopened.map.layout == document.map.layout


def test_mirror_mode_is_exact():
    document = Document(blank_map(301, 200, Layout()))
    document.mirror = True
    document.draw(shapes.line((-5, 20), (90, 150), 11), Material.SOIL)
    document.stamp(load_prop("kennel"), (60, 60))
    work_edge(document, (90, 140), 70, roughen=True)
    move(document, shapes.rectangle((0, 0), (40, 90)), (70, 100), Pose(1.5, 1, 20))
    assert document.map.solid().any()
    assert np.array_equal(document.map.solid(), document.map.solid()[:, ::-1])


def test_fill_stops_at_a_wall():
    document = Document(blank_map(100, 50, Layout()))
    document.draw(shapes.line((40, 0), (40, 50), 0.5), Material.ROCK)
    document.fill((5, 5), (1, 2, 3))
    assert document.map.solid().sum() == 41 * 50


def test_scaling_keeps_a_coat_whole_with_no_soil_showing_round_it():
    document = Document(blank_map(100, 100, Layout()))
    document.draw(shapes.ellipse((10, 10), (80, 70)), Coat.of_colour((9, 99, 199)))
    move(document, shapes.rectangle((0, 0), (99, 99)), (50, 50), Pose(0.8, 1.1, 33))
    document.scale(273, 190)
    assert len(np.unique(document.map.colours[document.map.soil], axis=0)) == 1


def test_markers_and_water_follow_a_crop_and_a_scale():
    document = Document(blank_map(300, 200, Layout(water=150, spawns=(Spawn(100, 100), Spawn(10, 10)))))
    document.reframe(50, -20, 200, 200)
    document.scale(400, 400)
    assert (document.map.water, document.map.layout.spawns) == (340, (Spawn(100, 240),))


def test_a_change_in_a_paint_program_wins_over_the_saved_layers(tmp_path):
    document = Document(blank_map(100, 50, Layout()))
    document.draw(shapes.rectangle((0, 30), (99, 49)), Material.SOIL)
    save_map(document.map, tmp_path / "m.png")
    with Image.open(tmp_path / "m.png") as picture:
        kept = PngInfo()
        for key, text in picture.text.items():
            kept.add_text(key, text)
        picture.putpixel((50, 40), (1, 2, 3, 255))
        picture.save(tmp_path / "m.png", pnginfo=kept)
    assert tuple(paint(open_map(tmp_path / "m.png").map)[40, 50]) == (1, 2, 3, 255)


def test_saving_keeps_the_comments_in_a_toml_and_drops_stale_rock(tmp_path):
    document = Document(blank_map(100, 50, Layout()))
    document.draw(shapes.rectangle((0, 30), (99, 49)), Material.ROCK)
    save_map(document.map, tmp_path / "m.png")
    (tmp_path / "m.toml").write_text("# by me\nwater = 5  # low\n")
    document.fill((50, 40), Material.SOIL)
    document.arrange(water=44)
    save_map(document.map, tmp_path / "m.png")
    assert "# by me\nwater = 44  # low" in (tmp_path / "m.toml").read_text()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.png", "m.toml"]


def test_a_save_that_fails_changes_nothing(tmp_path):
    (tmp_path / "m.png").write_text("old")
    (tmp_path / "m.toml").mkdir()
    with pytest.raises(GameError, match="could not be written"):
        save_map(blank_map(10, 10, Layout(water=5)), tmp_path / "m.png")
    assert (tmp_path / "m.png").read_text() == "old"
