import numpy as np
import pytest
from PIL import Image

from game.engine import GameError
from game.rules.actors.worm import Worm
from game.storage.names import check_file_name
from game.terrain.formats.catalogue import map_names, user_maps
from game.terrain.formats.opening import open_map
from game.terrain.formats.saving import save_map
from game.terrain.painting.paint import paint

from support import flat


def start(player, source=None):
    from game.scenes.editor import open_editor

    return player.open(open_editor(player.app, source and str(source), None, player.app.go_home))


@pytest.fixture
def editor(player):
    return start(player)


def stroke(player, *spots):
    player.drag(*(player.screen.camera.to_page(x + 0.5, y + 0.5) for x, y in spots))


def draw_ground(player):
    player.tap("R")
    stroke(player, (200, 700), (2200, 990))


def test_a_map_made_with_the_mouse_saves_reopens_pixel_for_pixel_and_plays(player, editor):
    draw_ground(player)
    player.tap("M", "B")
    stroke(player, (300, 690), (500, 600), (700, 690))
    player.tap("_2", "O")
    stroke(player, (1100, 300), (1300, 400))
    player.tap("_3", "P")
    for corner in ((200, 100), (500, 100), (350, 300), (200, 100)):
        stroke(player, corner)
    player.tap("T")
    stroke(player, (900, 640))
    player.tap("V")
    stroke(player, (1050, 690))
    player.tap("U")
    stroke(player, (1000, 900), (1000, 950))
    made = editor.kit.document.map
    assert made.solid()[[600, 350, 150, 640], [1899, 1200, 2049, 1499]].all()
    player.chord("LCTRL", "S")
    player.type("My hill")
    player.tap("ENTER")
    assert "My hill" in map_names()

    reopened = start(player, "My hill").kit.document.map
    assert np.array_equal(paint(reopened), paint(made))
    assert (reopened.layout, reopened.rock[350, 1200]) == (made.layout, True)
    match = player.play(map="My hill", worms=1).session.match
    assert [worm.x for worm in match.all(Worm)] == [1050, 1349]
    assert match.water == 950


def test_what_is_on_screen_after_strokes_and_undo_is_what_a_fresh_painting_shows(player, editor):
    draw_ground(player)
    player.tap("E")
    stroke(player, (500, 650), (900, 800))
    stroke(player, (1500, 650), (1500, 900))
    player.chord("LCTRL", "Z")
    assert editor.kit.document.map.soil[800, [900, 1500]].tolist() == [False, True]
    player.wait(90, 0)
    patched = player.screenshot()
    editor.kit.map_view._build()
    fresh = player.screenshot()
    land = slice(440, 520), slice(160, 900)
    assert np.array_equal(patched[land], fresh[land])


def test_one_key_tests_the_map_and_returns_with_nothing_changed(player, editor):
    draw_ground(player)
    before = paint(editor.kit.document.map)
    player.tap("F5")
    match = player.screen.session.match
    player.hold("DOWN", 50)
    player.hold("SPACE", 20)
    player.wait_until(lambda: match.land.solid.sum() < editor.kit.document.map.soil.sum())
    player.tap("F5")
    assert player.screen is editor
    assert np.array_equal(paint(editor.kit.document.map), before)
    player.chord("LCTRL", "Z")
    assert not editor.workspace.is_unsaved


def test_testing_an_empty_map_says_why_not(player, editor):
    player.tap("F5")
    assert player.screen is editor
    assert player.sees("room for 0 worms")


def test_markers_are_moved_warned_of_and_deleted(player, editor):
    draw_ground(player)
    player.tap("V")
    stroke(player, (600, 690))
    stroke(player, (600, 685), (60, 500))
    assert [spawn.x for spawn in editor.kit.document.map.layout.spawns] == [60]
    assert player.sees("Over the water")
    player.tap("DELETE")
    assert not editor.kit.document.map.layout.spawns


def test_the_map_is_cropped_and_extended_by_its_edges(player, editor):
    player.tap("C")
    stroke(player, (2400, 500), (1800, 500))
    stroke(player, (900, 0), (900, -100))
    player.tap("ENTER")
    assert (editor.kit.document.map.width, editor.kit.document.map.height) == (1800, 1100)


def test_it_asks_before_discarding_work(player, editor):
    draw_ground(player)
    player.window.on_close()
    player.wait(1)
    player.click("cancel")
    player.tap("ESCAPE")
    assert player.sees("Save the changes")
    player.click("discard")
    assert player.sees("Quick match")
    start(player)
    assert not player.sees("unsaved work")


def test_work_is_recovered_after_a_crash(player, editor, home):
    from game.scenes.editor.workspace import drafts

    draw_ground(player)
    player.wait_until(lambda: list((home / "drafts").glob("*.draft")))
    assert not drafts()  # while its editor is open, no other is offered it
    player.app.engine.close()
    again = start(player)
    player.click("recover_it")
    assert np.array_equal(again.kit.document.map.soil, editor.kit.document.map.soil)
    assert again.workspace.is_unsaved


def test_a_dropped_picture_asks_for_the_sky_and_its_original_is_never_overwritten(player, editor):
    user_maps().mkdir(parents=True)
    Image.fromarray(~flat()).convert("RGB").save(original := user_maps() / "ink.png")
    data = original.read_bytes()
    player.window.on_file_drop(0, 0, [str(original)])
    player.wait(1)
    assert player.sees("Click on the sky")
    player.drag((790, 260))
    player.click("import")
    assert np.array_equal(editor.kit.document.map.solid(), flat())
    player.chord("LCTRL", "S")
    player.tap("ENTER")
    assert player.sees("left alone")
    assert original.read_bytes() == data


def test_share_writes_one_zip_that_opens(player, editor, home):
    draw_ground(player)
    player.chord("LCTRL", "E")
    (shared,) = (home / "zips").iterdir()
    assert np.array_equal(open_map(shared).map.soil, editor.kit.document.map.soil)


def test_a_new_png_does_not_take_over_another_pictures_companions(player, tmp_path):
    (tmp_path / "castle.toml").write_text('air = "white"')
    start(player, tmp_path / "castle.png")
    player.chord("LCTRL", "S")
    assert player.sees("Save in My maps as")
    assert (tmp_path / "castle.toml").read_text() == 'air = "white"'


def test_saving_under_a_taken_name_asks_before_replacing(player):
    for _ in range(2):
        start(player)
        player.chord("LCTRL", "S")
        player.type("Hill")
        player.tap("ENTER")
    assert player.sees("There is already a map called Hill")
    player.click("replace_it")
    assert player.screen.workspace.path == user_maps() / "Hill.png"


@pytest.mark.parametrize(
    ("answer", "told"), [("recover_it", "cannot be read"), ("delete_it", "could not be")]
)
def test_a_draft_that_is_out_of_reach_gets_a_message(player, home, answer, told):
    (home / "drafts" / "1.draft").mkdir(parents=True)
    start(player)
    player.click(answer)
    assert player.sees(told)


def test_a_key_in_the_frame_that_ends_a_stroke_is_obeyed(player, editor):
    controls = player.app.input
    controls.move_pointer(*editor.camera.to_page(900, 500))
    controls.press("MOUSE_LEFT")
    player.wait(2)
    assert editor.tool.start
    controls.release("MOUSE_LEFT")
    controls.press("M")
    player.wait(1)
    assert editor.kit.document.mirror


@pytest.fixture(params=["picture", "toml"])
def changed_outside(request, player):
    """An editor with a saved map open, one of whose files another program has since changed."""
    editor, path = start(player), user_maps() / "Hill.png"
    draw_ground(player)
    editor.workspace.save(path)
    if request.param == "toml":
        path.with_suffix(".toml").write_text('theme = "snow"  # by hand')
    else:
        other = open_map(path).map
        other.soil[100:200, 100:200] = True
        save_map(other, path)
    return editor, path


def has_outside_change(battlefield):
    return battlefield.layout.theme == "snow" or bool(battlefield.soil[150, 150])


def test_saving_with_nothing_unsaved_takes_in_another_programs_change(player, changed_outside):
    editor, path = changed_outside
    player.chord("LCTRL", "S")
    assert has_outside_change(open_map(path).map)
    assert has_outside_change(editor.kit.document.map)


@pytest.mark.parametrize("after_a_crash", [False, True])
def test_saving_over_another_programs_change_asks_and_keeps_both(player, changed_outside, after_a_crash):
    editor, path = changed_outside
    stroke(player, (1000, 100), (1100, 200))
    if after_a_crash:
        editor.workspace.keep_draft(at_once=True)
        player.app.engine.close()
        start(player)
        player.click("recover_it")
    player.chord("LCTRL", "S")
    assert has_outside_change(open_map(path).map)
    player.click("save_over")
    assert open_map(path).map.soil[150, 1050]
    assert has_outside_change(open_map(path.with_stem("Hill (2)")).map)


@pytest.mark.parametrize("tool", ["B", "L", "R", "O"])
def test_a_flick_ends_where_the_button_was_let_go(player, editor, tool):
    player.tap(tool)
    start, end, later = (
        player._pixel(*editor.camera.to_page(x, y)) for x, y in ((300, 300), (600, 400), (1500, 800))
    )
    player.window.on_mouse_press(*start, 1, 0)
    player.window.on_mouse_motion(*end, 0, 0)
    player.window.on_mouse_release(*end, 1, 0)
    player.window.on_mouse_motion(*later, 0, 0)
    player.wait(4)
    columns = np.flatnonzero(editor.kit.document.map.soil.any(axis=0))
    assert (265 < columns[0] < 305, 595 < columns[-1] < 635) == (True, True)


def test_a_marker_on_the_mirrors_axis_is_one_marker(player, editor):
    draw_ground(player)
    player.tap("M", "V")
    stroke(player, (1200, 690))
    assert len(editor.kit.document.map.layout.spawns) == 1
    stroke(player, (500, 690))
    assert len(editor.kit.document.map.layout.spawns) == 3


@pytest.mark.parametrize("modifier", ["LCTRL", "LCOMMAND"])
def test_a_shortcuts_key_never_pans_even_if_it_never_comes_up(player, editor, modifier):
    editor.workspace.save(user_maps() / "Hill.png")
    before = editor.camera.x, editor.camera.y
    player.down(modifier)
    player.down("S")
    player.wait(1)
    player.up(modifier)
    player.wait(20)
    assert (player.sees("Saved"), (editor.camera.x, editor.camera.y)) == (True, before)


@pytest.mark.parametrize("name", ["con", "NUL", "aux.old", "COM1", "lpt9 .x", "가" * 80])
def test_a_name_that_some_system_cannot_hold_is_refused(name):
    with pytest.raises(GameError, match=r"Windows|too long"):
        check_file_name(name)
