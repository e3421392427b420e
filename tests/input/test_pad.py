import pytest
from player import worm_of

from game.terrain import Spawn

from support import GROUND, flat, map_of


@pytest.fixture
def screen(pad):
    return pad.play(
        map_of(flat(width=3000), spawns=(Spawn(900, 300, 1), Spawn(2500, 300, 2))), sivas=0, worms=1
    )


def test_a_whole_turn_with_the_sticks_and_the_trigger(pad, screen):
    match, worm = screen.session.match, worm_of(screen)
    pad.move(leftx=100, lefty=-40)  # nobody pushes a stick dead straight
    pad.wait(30)
    assert (worm.x, worm.aim) == (924, 300)
    pad.move(leftx=0, lefty=-100)
    pad.wait(25)
    pad.move(lefty=20)
    pad.tap("y")
    pad.tap("dpdown", "a")
    assert (worm.x, worm.aim > 340, match.turns.inventory.weapon) == (924, True, "grenade")
    assert worm.is_still  # the A that chose it did not also jump
    pad.tap("y", "dpup", "a")
    pad.move(righttrigger=100)
    pad.wait(20)
    pad.move(righttrigger=45)  # a tiring finger does not let go
    pad.wait(20)
    pad.move(righttrigger=0)
    pad.wait_until(lambda: match.turns.team == 1)
    assert (match.history[0].weapon, worm.last_power) == ("bazooka", 40 * 1000 // 90)
    assert not match.land.solid[GROUND + 20].all()


def test_b_backflips_in_play_and_goes_back_in_a_menu(pad, screen):
    pad.tap("start")
    assert pad.sees("Paused")
    pad.tap("b")
    pad.wait(3)
    assert (pad.sees("Paused"), worm_of(screen).pose) == (False, "idle")
    pad.tap("b")
    assert (pad.sees("Paused"), worm_of(screen).pose) == (False, "flip")


def test_the_right_stick_looks_around_and_rests_in_its_dead_zone(pad, screen):
    camera = screen.view.camera
    pad.move(rightx=15)
    pad.wait(5)
    assert not camera.is_free
    x = camera.x
    pad.move(rightx=100)
    pad.wait(20)
    assert camera.x > x + 300


def test_a_spot_is_marked_with_the_pad(pad, screen):
    screen._worm.pilot.weapon = "teleport"
    pad.wait(2)
    pad.hold("dpright", 30)
    pad.tap("x")
    assert worm_of(screen).x > 1100


def test_hints_name_whatever_was_touched_last(pad, player, screen):
    pad.tap("dpup")
    assert (pad.sees("Start"), pad.sees("Space")) == (True, False)
    player.tap("UP")
    assert (player.sees("Start"), player.sees("Space")) == (False, True)


def test_unplugging_pauses_and_lets_go_and_the_pad_works_when_it_is_back(pad, screen):
    pad.move(leftx=100)
    pad.wait(5)
    pad.window.pads.on_disconnect(pad.pad)
    pad.wait(2)
    assert (pad.sees("Paused"), pad.sees("disconnected")) == (True, True)
    pad.window.pads.on_connect(pad.pad)
    x = worm_of(screen).x
    pad.tap("a")
    pad.wait(10)
    assert (pad.sees("Paused"), worm_of(screen).x) == (False, x)


def test_a_pad_is_ignored_while_another_window_has_the_focus(pad, screen):
    pad.wait(20)
    pad.window.on_deactivate()
    pad.wait(1)
    pad.tap("a")
    assert pad.sees("Paused")
    pad.window.on_activate()
    pad.tap("a")
    assert not pad.sees("Paused")


def test_a_stick_held_in_a_menu_repeats(pad):
    pad.open_menu("settings")
    pad.go_to("music")
    pad.move(leftx=-100)
    pad.wait(2)
    assert pad.app.settings.music == 65
    pad.wait(110)
    assert pad.app.speaker.music_volume == 0


def test_a_button_that_menus_use_can_be_bound_with_the_pad(pad):
    pad.open_menu("settings")
    pad.tap("rightshoulder", "rightshoulder")
    pad.choose("pad_weapons_0")
    pad.tap("b")
    assert pad.app.settings.pad.weapons == ("PAD_B",)
    assert pad.sees("B is both Weapon panel and Backflip")
