import os
import sys

import numpy as np
import pytest
from PIL import Image

from game.terrain import Layout, Placed, Spawn
from game.terrain.editing.pose import Pose
from game.terrain.formats.opening import open_map
from game.terrain.land.map import FAR_WALL, blank_map
from game.terrain.painting.paint import paint
from game.terrain.theme import OUTLINE, load_theme, rgb

BLOCK = 100, 200, 199, 239  # left, top, right, bottom
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xclip")


@pytest.fixture
def editor(player):
    """A small map, with a block that has a start and a mine on it."""
    from game.scenes.editor.screen import EditorScreen
    from game.scenes.editor.workspace import Workspace

    battlefield = blank_map(
        800, 500, Layout(spawns=(Spawn(110, 199, 1),), objects=(Placed("mine", 180, 199),))
    )
    battlefield.soil[200:240, 100:200] = True
    return player.open(EditorScreen(player.app, Workspace(battlefield), player.app.go_home))


@pytest.fixture(autouse=True)
def clipboard(tmp_path, monkeypatch):
    """The file that a stand-in for xclip gives out. No test reads the real clipboard."""
    if sys.platform != "linux":
        monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: None)
    xclip, file = tmp_path / "xclip", tmp_path / "copied.png"
    xclip.write_text(f"#!/bin/sh\ncat '{file}' || {{ echo 'target image/png not available' >&2; exit 1; }}\n")
    xclip.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    return file


def stroke(player, *spots):
    player.drag(*(player.screen.camera.to_page(x + 0.5, y + 0.5) for x, y in spots))


def point_at(player, x, y):
    player.app.input.move_pointer(*player.screen.camera.to_page(x + 0.5, y + 0.5))


def select_block(player):
    player.tap("G")
    stroke(player, (50, 200), (250, 300))


def land(editor):
    return editor.kit.document.map.solid()


def box_of(mask):
    left, top, right, bottom = Image.fromarray(mask).getbbox()
    return left, top, right - 1, bottom - 1


def test_a_lassoed_piece_moves_with_its_markers_and_undoes(player, editor):
    player.tap("Q")
    stroke(player, (60, 150), (240, 150), (240, 280), (60, 280))
    stroke(player, (150, 215), (300, 300), (450, 315))
    assert box_of(land(editor)) == (400, 300, 499, 339)
    assert editor.kit.document.map.layout.markers == [Spawn(410, 299, 1), Placed("mine", 480, 299)]
    player.tap("H")
    assert editor.kit.document.map.layout.spawns[0].x > 480
    player.chord("LCTRL", "Z")
    player.chord("LCTRL", "Z")
    assert (box_of(land(editor)), editor.workspace.is_unsaved, editor.tool.selection) == (BLOCK, False, None)


def test_a_piece_scales_from_its_far_corner_and_turns_by_its_knob(player, editor):
    select_block(player)
    stroke(player, (200, 240), (300, 280))
    assert box_of(land(editor)) == (100, 200, 299, 279)
    stroke(player, (200, 166), (300, 241))
    assert box_of(land(editor)) == (160, 140, 239, 339)


def test_a_piece_harms_neither_itself_nor_what_it_passes_over(player, editor):
    player.tap("_2", "R")
    stroke(player, (400, 190), (440, 260))
    before = paint(editor.kit.document.map)
    select_block(player)
    stroke(player, (150, 220), (420, 220))
    player.tap("PERIOD", "BRACKETLEFT", "BRACKETRIGHT", "COMMA")
    stroke(player, (420, 220), (150, 220))
    assert np.array_equal(paint(editor.kit.document.map), before)


def test_escape_in_the_middle_of_a_drag_puts_the_piece_back(player, editor):
    select_block(player)
    point_at(player, 150, 220)
    player.app.input.press("MOUSE_LEFT")
    player.wait(1)
    point_at(player, 400, 300)
    player.wait(1)
    assert not land(editor).any()
    player.tap("ESCAPE")
    assert box_of(land(editor)) == BLOCK


def test_a_piece_that_would_be_too_large_is_refused_and_stays(player, editor):
    select_block(player)
    editor.tool.selection.pose = Pose(160, 1)
    player.tap("BRACKETRIGHT")
    assert (player.sees("The limits are"), box_of(land(editor))) == (True, BLOCK)


def test_a_copy_is_mirrored_with_the_other_teams_start(player, editor):
    player.chord("LCTRL", "A")
    player.chord("LCTRL", "X")
    assert (land(editor).any(), editor.kit.document.map.layout.markers) == (False, [])
    player.tap("M")
    point_at(player, 200, 400)
    player.chord("LCTRL", "V")
    player.chord("LCTRL", "D")
    assert np.array_equal(land(editor), land(editor)[:, ::-1])
    assert [spawn.team for spawn in editor.kit.document.map.layout.spawns] == [1, 2, 1, 2]


@on_linux
def test_paste_takes_whichever_was_copied_last(player, editor, clipboard):
    Image.effect_noise((40, 20), 99).save(clipboard)
    select_block(player)
    player.chord("LCTRL", "C")
    player.tap("DELETE")
    point_at(player, 150, 220)
    player.chord("LCTRL", "V")
    assert box_of(land(editor)) == BLOCK
    player.tap("DELETE")
    Image.effect_noise((80, 20), 99).save(clipboard)
    player.chord("LCTRL", "V")
    player.tap(*["PERIOD"] * 6, "BRACKETRIGHT")
    stroke(player, (400, 300))
    assert box_of(land(editor)) == (388, 250, 412, 349)


@on_linux
def test_paste_says_why_it_cannot(player, editor, clipboard, monkeypatch):
    player.chord("LCTRL", "V")
    assert player.sees("no picture on the clipboard")
    clipboard.write_text("words")
    player.chord("LCTRL", "V")
    assert player.sees("no picture that can be read")
    monkeypatch.setenv("PATH", "")
    player.chord("LCTRL", "V")
    assert player.sees("install xclip")


def test_words_become_land(player, editor):
    player.tap("X", "_2")
    player.click("words")
    player.type("O")
    player.tap("ENTER")
    stroke(player, (500, 300))
    across = editor.kit.document.rock[300]
    assert (np.count_nonzero(np.diff(across)), across[500]) == (4, False)


def test_every_paint_is_outlined_where_it_is_cut_and_reopens_the_same(player, editor, tmp_path):
    player.tap("_3", "R")
    stroke(player, (300, 100), (400, 400))
    player.tap("_5")
    stroke(player, (450, 100), (550, 400))
    assert player.sees("a picture to paint with")
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "blue.png")
    player.window.on_file_drop(0, 0, [str(tmp_path / "blue.png")])
    player.wait(1)
    stroke(player, (450, 100), (550, 400))
    player.tap("_1")
    while editor.kit.soil != "candy":
        player.click("soil")
    stroke(player, (600, 100), (700, 400))
    player.tap("_4")
    stroke(player, (280, 200), (720, 250))
    picture = paint(editor.kit.document.map)
    red, blue, icing = picture[[350, 350, 254], [350, 500, 650], :3].tolist()
    assert (np.argmax(red), np.argmax(blue)) == (0, 2)
    assert np.allclose(icing, rgb(load_theme("candy").top[0]), atol=25)
    assert (picture[251, [350, 500, 650], :3] == OUTLINE).all()
    assert picture[350, 350, 0] < picture[350, 308, 0]  # it is darker deep inside
    editor.workspace.save(tmp_path / "painted.png")
    assert np.array_equal(paint(open_map(tmp_path / "painted.png").map), picture)


def test_scenery_and_the_far_wall_lie_behind_the_land_and_are_erased_alone(player, editor):
    alpha = editor.kit.document.map.colours[..., 3]
    player.tap("_8", "R")
    stroke(player, (120, 150), (180, 300))
    player.tap("_7", "_3")
    stroke(player, (300, 150), (320, 300))
    assert (box_of(land(editor)), alpha[170, 150], alpha[220, 150]) == (BLOCK, FAR_WALL, 0)
    player.tap("_8", "_4")
    stroke(player, (50, 100), (400, 400))
    assert (box_of(land(editor)), alpha[:, :250].any(), 0 < alpha[170, 310] < FAR_WALL) == (
        BLOCK,
        False,
        True,
    )


def test_an_edge_is_roughened_and_smoothed_in_its_own_paint(player, editor):
    def bumpiness():
        return np.abs(np.diff(land(editor)[:, 340:660].argmax(axis=0))).sum()

    player.tap("_3", "R")
    stroke(player, (300, 300), (700, 450))
    player.tap("J")
    stroke(player, (320, 300), (680, 300))
    rough = bumpiness()
    player.tap("N")
    stroke(player, (320, 300), (680, 300), (320, 300))
    assert rough > 60
    assert bumpiness() < rough * 0.6
    battlefield = editor.kit.document.map
    assert (battlefield.colours[:, 250:, :3][battlefield.soil[:, 250:]] == editor.kit.colour).all()


def test_a_polygon_rounds_only_the_corners_that_ask_for_it(player, editor):
    player.tap("P")
    stroke(player, (400, 100))
    player.click("corners")
    for corner in ((700, 100), (700, 400), (400, 400)):
        stroke(player, corner)
    player.tap("ENTER")
    assert land(editor)[[105, 105, 250], [405, 690, 690]].tolist() == [True, False, True]
