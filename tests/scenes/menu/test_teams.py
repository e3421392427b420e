import tomllib
import unicodedata

import pytest

from game.rules.actors.worm import Worm


def rename(player, id, new):
    player.click(id)
    player.type(new)
    player.tap("ENTER")


def step(player, id, *arrows):
    player.go_to(id)
    player.tap(*arrows)


def test_quick_match_fields_the_team_as_it_was_edited(player, home):
    from game.rules import pick_teams

    reds, blues = pick_teams(["human"] * 2, 1)
    player.open_menu()
    player.click("teams")
    rename(player, "team_name", "시바 Élan")
    rename(player, "worm_2", " ")
    assert player.sees("at least one letter")
    player.type("Łódź")
    player.tap("ENTER")
    swatches = [rect for rect in player.app.ui.places if rect.width == rect.height]
    player.drag(swatches[1].centre)
    player.click("any_hat")
    player.tap("ESCAPE")
    player.choose("quick_match")
    player.choose("play_now")
    ours, theirs = player.screen.session.setup.lineup.teams
    assert (ours.name, ours.worms[:2], ours.hat != reds.hat) == ("시바 Élan", ("Noodle", "Łódź"), True)
    assert (ours.colour, theirs.colour) == (blues.colour, reds.colour)
    assert tomllib.loads((home / "teams.toml").read_text(encoding="utf-8"))["team"]["2"] == {
        "colour": reds.colour
    }


def test_a_name_is_pasted(player):
    from pyglet.window import key

    player.open_menu("teams")
    player.click("worm_1")
    player.window.set_clipboard_text("국수")
    player.window.on_key_press(key.V, key.MOD_ACCEL)
    player.tap("ENTER")
    assert player.sees("1 국수")


def test_a_file_may_name_only_some_worms(player, home):
    home.mkdir()
    (home / "teams.toml").write_text('[team.1]\nworms = ["Solo"]')
    player.open_menu()
    player.tap("ENTER", "ENTER")
    assert player.screen.session.setup.lineup.teams[0].worms == ("Solo", "Mochi", "Chili", "Radish")


def test_hangul_and_accents_are_letters_and_not_boxes():
    from game.view.gl.lettering import letter, width_of

    box = letter("\U0010fffd", 30, 0).tobytes()
    assert len({box, *(letter(text, 30, 0).tobytes() for text in "한글éěeő")}) == 7
    name = "Zoë 시바"
    assert letter(unicodedata.normalize("NFD", name), 30, 2) == letter(name, 30, 2)
    assert letter(name, 30, 0).width == pytest.approx(width_of(name, 30) + 4, abs=3)


def test_the_set_up_reaches_the_match_and_is_remembered(player):
    player.open_menu()
    player.choose("custom_match")
    step(player, "theme", "RIGHT")
    player.choose("rules")
    step(player, "worms", "LEFT", "LEFT")
    step(player, "turn_time", "LEFT")
    step(player, "health", "RIGHT")
    player.choose("done", "team_2")
    step(player, "player", "RIGHT")
    step(player, "health", "LEFT", "LEFT")
    player.choose("done", "team_1")
    step(player, "clock", *["RIGHT"] * 3)
    player.choose("guide", "done")
    player.open_menu()
    player.choose("custom_match", "start")

    from game.terrain.theme import theme_names

    session = player.screen.session
    assert [team.player for team in session.setup.lineup.teams] == ["human", "bot:2"]
    assert [worm.health for worm in session.match.all(Worm)] == [150, 150, 75, 75]
    assert session.setup.map.layout.theme == theme_names()[0]
    player.tap("UP")
    assert (session.match.turns.clock_full, bool(player.screen.view.frame.guide)) == (60 * 60, True)


def test_a_match_with_one_side_is_refused(player):
    player.open_menu("setup")
    player.choose("team_2", "allied", "done", "start")
    assert player.sees("same side")


def test_a_remembered_map_that_is_gone_is_replaced(player, home):
    home.mkdir()
    (home / "setup.toml").write_text('map = "atlantis"\nscheme = "lost"\nworms = 2')
    player.open_menu("setup")
    assert player.sees("setup.toml has `map = 'atlantis'`")
    player.tap("ENTER")
    assert len(player.screen.session.match.all(Worm)) == 4


def test_a_schemes_own_values_are_shown_with_their_units(player, home):
    home.mkdir()
    (home / "setup.toml").write_text('scheme = "beginner"')
    player.open_menu("setup")
    player.choose("rules")
    assert player.sees("50% of turns")
    assert player.sees("After 25 rounds")
