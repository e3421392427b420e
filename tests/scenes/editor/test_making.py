"""Importing, credits, checking, testing and making a mission, through the window."""

import pytest
from PIL import Image, ImageDraw
from scenes.test_every_screen import Proofreader

from game.play.missions.campaign import find_mission
from game.terrain import Layout, Placed, Spawn
from game.terrain.formats.catalogue import user_maps
from game.terrain.formats.opening import open_map
from game.terrain.formats.saving import save_map
from game.terrain.land.map import blank_map

from support import forget_packs

FLOOR = 300


def start(player, source=None):
    from game.scenes.editor import open_editor

    return player.open(open_editor(player.app, source and str(source), None, player.app.go_home))


def yard(*objects):
    battlefield = blank_map(800, 400, Layout(spawns=(Spawn(100, FLOOR - 1, 1),), objects=objects))
    battlefield.soil[FLOOR:] = True
    save_map(battlefield, user_maps() / "Yard.png")
    return "Yard"


def face(path):
    picture = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(picture).rectangle((20, 100, 380, 299), "#cc3333")
    ImageDraw.Draw(picture).ellipse((180, 180, 220, 220), "white")
    picture.save(path)
    return path


def clicks(player, *ids):
    for id in ids:
        player.click(id)


def write(player, id, text):
    player.click(id)
    player.type(text)
    player.tap("ENTER")


@pytest.fixture
def file(home):
    return home / "missions" / "Yard.mission.toml"


@pytest.fixture
def saved(player):
    editor = start(player, yard(Placed("flag", 200, FLOOR - 1)))
    player.tap("F3")
    player.click("save")
    return editor


def test_an_empty_canvas_imports_a_face_with_its_eyes_and_credits_are_saved(player, tmp_path, monkeypatch):
    monkeypatch.chdir(face(tmp_path / "face.jpg").parent)
    editor = start(player)
    clicks(player, "offer_import", "file_face.jpg", "outer", "scale", "import")
    solid = editor.workspace.document.map.solid()
    assert (solid.shape, solid[250, 250], solid[20, 20]) == ((375, 500), True, False)
    assert "offer_import" not in player.app.ui.controls
    player.tap("F2")
    write(player, "author", "Kim")
    player.click("author")
    player.tap("END")
    player.type(" Lee")
    clicks(player, "accept", "done", "save", "accept")
    assert open_map(user_maps() / "face.png").map.layout.author == "Kim Lee"


def test_f5_tests_by_the_last_choice(player):
    editor = start(player, yard())
    player.tap("F6")
    clicks(player, "scheme", "mode", "mode", "opponent", "opponent", "done")
    player.tap("F5")
    setup = player.screen.session.setup
    assert (setup.scheme.match.victory, setup.lineup.teams[1].player) == ("king", "bot:1")
    assert not setup.scheme.worm.can_move  # which is Artillery
    player.tap("F5")
    assert player.screen is editor


def test_a_mission_is_made_checked_won_saved_listed_and_reopened(player, home, file):
    editor = start(player, yard())
    player.tap("F3")
    clicks(player, "teams_tab", "team_2", "remove", "weapons", "nothing", "weapon_grenade", "done")
    clicks(player, "stars_tab", "star_2_turns", "flags_tab")
    picture = player.place_of("land")
    for x, y in ((170, FLOOR - 5), (135, FLOOR - 5), (700, 60)):
        player.drag((picture.x + picture.width * x / 800, picture.y + picture.height * y / 400))
    player.click("check")
    assert player.sees("Flag 3 cannot be reached")
    player.click("finding_1")
    assert editor.camera.y == pytest.approx(60, abs=2)
    player.tap("F3")
    clicks(player, "flags_tab", "place_3", "remove", "earlier", "test")
    player.down("RIGHT")
    player.wait_until(lambda: "again" in player.app.ui.controls)
    player.up("RIGHT")
    assert player.sees("Well done!")
    clicks(player, "back_to_the_editor", "save")
    assert not (home / "progress.toml").exists()
    assert editor.workspace.mission_path == file
    assert file.read_text().split("\n\n") == [
        'format = 2\nname = "Yard"\nmap = "Yard"\nstars = [{ turns = 1 }]',
        '[[teams]]\nworms = 1\nweapons = { grenade = "unlimited" }',
        '[[goals]]\ntype = "reach"\nsay = "Reach the flags"\ncount = 2\n',
    ]
    player.open_menu("solo", "my Yard")
    assert player.sees("Win within 1 turn")
    for source in ("Yard", file):
        workspace = start(player, source).workspace
        first, second = workspace.document.map.layout.objects
        assert (workspace.mission_path, workspace.is_unsaved, first.x < second.x) == (file, False, True)


def test_a_missions_changes_outlast_a_crash_and_another_programs_change(player, saved, file):
    player.tap("F3")
    write(player, "brief", "Mine")
    player.tap("ESCAPE", "ESCAPE")
    assert player.sees("Save the changes")
    saved.workspace.keep_draft(at_once=True)
    player.app.engine.close()
    file.write_text(theirs := file.read_text() + "# theirs\n")
    start(player)
    clicks(player, "recover_it", "save", "save_over")
    assert 'brief = "Mine"' in file.read_text()
    assert file.with_name("Yard (2).mission.toml").read_text() == theirs


def test_save_as_leaves_the_first_mission_alone_and_discard_goes_back(player, saved, file):
    before = file.read_text()
    player.tap("F3")
    clicks(player, "limit", "discard", "discard")
    assert not saved.workspace.is_unsaved
    write(player, "folder", "Lawn")
    assert file.read_text() == before
    assert 'map = "Lawn"' in file.with_name("Lawn.mission.toml").read_text()


def test_a_broken_mission_is_named_and_kept_and_its_map_still_opens(player, file):
    file.parent.mkdir(parents=True)
    file.write_text("name = ")
    start(player, yard())
    assert player.sees("not valid TOML")
    player.tap("F3")
    player.click("save")
    assert file.with_name("Yard (2).mission.toml").read_text() == "name = "


def test_every_page_is_translated_and_a_longer_language_fits(player, pseudo, tmp_path):
    reader = Proofreader(player)
    reader.untranslated |= {"Yard", "face", "jpg", "fire"}

    def visit(*ids):
        for id in ids:
            player.click(id)
            reader.look()

    start(player)
    reader.look()
    player.window.on_file_drop(0, 0, [str(face(tmp_path / "face.jpg"))])
    reader.look()
    start(player, yard(Placed("flag", 700, 50)))
    visit("pencil", "done", "gear", "check", "done", "trophy", "teams_tab", "add", "weapons", "done")
    visit("goals_tab", *["type"] * 2, "flags_tab", "stars_tab", "star_2_shots", "discard")
    assert not reader.faults, "\n".join(sorted(reader.faults))


def test_a_dragged_flag_keeps_its_number(player):
    editor = start(player, yard(Placed("flag", 200, FLOOR - 1), Placed("flag", 600, FLOOR - 1)))
    player.tap("V")
    player.drag(*(editor.camera.to_page(x, FLOOR - 14) for x in (200, 300)))
    assert [o.x for o in editor.workspace.document.map.layout.objects] == pytest.approx([300, 600], 0.01)


def test_a_shared_mission_plays_in_a_second_data_folder_from_one_dropped_file(
    player, saved, home, monkeypatch
):
    player.click("share")
    monkeypatch.setenv("SIVA_SIEGE_HOME", str(home.with_name("friend")))
    player.open_menu()
    player.window.on_file_drop(0, 0, [str(home / "zips" / "Yard.zip")])
    setup = find_mission("yard:yard").set_up()
    assert (setup.map.solid() == saved.workspace.document.map.solid()).all()
    assert [thing.kind for thing in setup.map.layout.objects] == ["flag"]
    forget_packs()
