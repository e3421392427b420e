import re
import tomllib
from pathlib import Path

import pytest
from player import Player

from game.rules.actors.worm import Worm

from support import flat, map_of


@pytest.fixture
def page(player):
    player.open_menu("settings")


def stored(home):
    return tomllib.loads((home / "settings.toml").read_text())


@pytest.fixture
def second_window(window):
    """Opens the game again, as the next run would."""
    import arcade

    from game.scenes.launch import open_window

    opened = []

    def reopen():
        opened.append(open_window(visible=False))
        again = Player(opened[-1])
        again.wait(1)
        return again

    yield reopen
    for other in opened:
        other.close()
    window.switch_to()
    arcade.set_window(window)
    arcade.ArcadeContext.activate(window.ctx)


def test_changes_apply_at_once_and_only_they_are_kept(player, page, home, second_window):
    player.go_to("volume")
    player.tap("LEFT", "LEFT")
    player.choose("flashes", "scale")
    app = player.app
    assert (app.speaker.volume, app.comfort.flashes) == (0.7, False)
    assert app.canvas.page_transform.scale == pytest.approx(1.1)
    # This window was opened with --fps 0.
    assert stored(home) == {"format": 1, "volume": 70, "flashes": False, "scale": 110}
    again = second_window().app
    assert (again.speaker.volume, again.comfort.flashes, again.settings.frame_rate) == (0.7, False, 60)


def test_a_volume_is_dragged(player, page):
    (row,) = [
        rect
        for rect in player.app.ui.places
        if any(t == "Music" and rect.contains(x, y) for t, x, y in player.shown)
    ]
    player.drag((row.right - 120, row.centre[1]), (row.right + 200, row.y - 200))
    assert (player.app.settings.music, player.app.settings.volume) == (100, 80)


def test_what_another_copy_of_the_game_changed_is_not_undone(player, page, home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("music = 5")
    player.choose("shake")
    assert stored(home) == {"format": 1, "music": 5, "shake": False}


def test_a_bad_value_is_named_and_costs_no_other(home, second_window):
    home.mkdir()
    (home / "settings.toml").write_text('music = "30"\n[keys]\nfire = ["SPAEC"]\njump = ["x", "Nope"]')
    first = second_window()
    settings = first.app.settings
    assert (first.sees("`music` is '30'"), first.sees("`keys.fire` has 'SPAEC'")) == (True, True)
    assert (settings.music, settings.keys.fire, settings.keys.jump) == (70, ("SPACE",), ("X",))
    assert "SPAEC" in (home / "settings.toml").read_text()


def test_full_screen_fills_the_display_and_comes_back(player, page, home):
    player.catch_up()  # pyglet would take another test's window's events for the new one's
    player.tap("F11")
    assert (player.window.get_size(), stored(home)["full_screen"]) == ((2560, 1080), True)
    assert player.screenshot().shape == (1080, 2560, 3)
    player.choose("full_screen")
    assert (player.window.get_size(), stored(home)) == ((1280, 720), {"format": 1})


def test_a_key_rebound_from_the_pause_menu_works_at_once_and_shows_in_the_hints(player, home):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    player.tap("ESCAPE")
    player.choose("settings", "moving_keys", "keys_backflip_0")
    player.tap("R")
    assert player.sees("R is both Backflip and Last shot again")
    player.tap("ENTER", "J")
    assert not player.sees("is both")
    assert stored(home)["keys"] == {"backflip": ["J"]}
    player.tap("ESCAPE", "ESCAPE", "BACKSPACE")
    worm = screen.session.match.all(Worm)[0]
    assert (player.sees("J backflip"), worm.pose) == (True, "idle")
    player.tap("J")
    assert worm.pose == "flip"


def test_a_key_is_cleared_and_restored_and_waiting_for_one_ends_by_itself(player, page, home):
    player.choose("weapon_keys", "keys_weapons_0")
    assert player.sees("Press a key")
    player.wait_until(lambda: not player.sees("Press a key"))
    player.tap("ENTER", "ESCAPE", "DELETE")
    assert player.app.settings.keys.weapons == ("MOUSE_RIGHT",)
    player.choose("restore_these")
    assert stored(home) == {"format": 1}


def test_a_key_that_pyglet_has_no_name_for_is_bound_and_read_back(player, page):
    player.choose("weapon_keys", "keys_previous_weapon_0")
    player.window.on_key_press(ord("é"), 0)
    player.wait(2)
    assert player.sees("É")
    assert player.app.store.load().keys.previous_weapon == ("233",)


def test_every_action_is_on_the_page_and_no_shipped_keys_clash(window):
    from game.input.bindings import ACTIONS, clashing
    from game.scenes.settings import default_settings

    keys = default_settings().keys.joined(default_settings().pad)
    assert tuple(ACTIONS) == keys.__struct_fields__
    assert clashing(keys) == set()


def test_the_manuals_examples_load(window, home):
    from game.play.roster import Roster
    from game.scenes.settings import settings_store
    from game.view.cast import hats

    home.mkdir()
    for name in ("settings", "teams"):
        manual = (Path(__file__).parents[3] / "docs" / f"{name}.md").read_text(encoding="utf-8")
        example = re.findall(r"```toml\n(.*?)```", manual, re.S)[0]
        (home / f"{name}.toml").write_text(example.replace("\n", "\r\n"), encoding="utf-8-sig", newline="")
    assert settings_store(pytest.fail).load().keys.backflip == ("Z", "MOUSE_MIDDLE")
    team = Roster(pytest.fail)[0]
    assert (team.name, team.hat in hats()) == ("시바", True)
