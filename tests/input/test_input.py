import pytest

from support import flat, map_of


@pytest.fixture
def controls(window):
    from game.input.state import Input

    return Input(window.app.settings.keys, window.app.settings.pad)


def states(controls, key):
    return controls.is_down(key), controls.is_held(key), controls.is_up(key)


@pytest.mark.parametrize("key", ["SPACE", "MOUSE_LEFT"])
def test_down_held_and_up(controls, key):
    controls.press(key)
    assert states(controls, key) == (True, True, False)
    controls.end_frame()
    assert states(controls, key) == (False, True, False)
    controls.release(key)
    assert states(controls, key) == (False, False, True)
    controls.end_frame()
    assert states(controls, key) == (False, False, False)


def test_the_last_key_pressed_wins_on_arrows_and_wasd(controls):
    raw = []
    for change, key in (("press", "LEFT"), ("press", "D"), ("release", "D"), ("release", "LEFT")):
        getattr(controls, change)(key)
        controls.begin_frame(1 / 60)
        raw.append(controls.horizontal.raw)
        controls.end_frame()
    assert raw == [-1, 1, -1, 0]


def test_the_smoothed_axis_eases_toward_the_raw_one(controls):
    controls.press("W")
    controls.begin_frame(1 / 60)
    assert -0.3 < controls.vertical.smooth < 0
    controls.begin_frame(1)
    assert controls.vertical.smooth == pytest.approx(-1, abs=0.01)


def test_the_wish_for_another_weapon_does_not_cut_short_the_mouses_charge(player):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    player.wait(5)
    pilot = screen._worm.pilot
    pilot.trigger = 40
    player.wait(5)
    pilot.weapon = "grenade"
    assert [pilot.command(screen.hud).fire for _ in range(3)] == [True] * 3
