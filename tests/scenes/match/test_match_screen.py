import numpy as np
import pytest
from player import worm_of

from game.play.history.achievements import achievements
from game.rules import Command, Phase
from game.rules.actors.worm import Worm
from game.terrain import Spawn
from game.view.hud.see_through import FAINTEST

from support import GROUND, QUIET, flat, map_of


@pytest.fixture
def screen(player):
    return player.play(map_of(flat()), sivas=0, worms=1)


def test_a_whole_turn_with_real_key_presses(player):
    player.xdotool("search", "--name", "Siva Siege", "windowfocus", "--sync")
    screen = player.play(map_of(flat(width=3000)), sivas=0, worms=1)
    match, worm = screen.session.match, worm_of(screen)
    start, way = worm.x, worm.facing
    for key, frames in (("Right" if way > 0 else "Left", 30), ("Up", 25), ("space", 40)):
        player.xdotool("keydown", key)
        player.wait(frames)
        player.xdotool("keyup", key)
        player.wait(1)
    assert (worm.x - start) * way == 24
    assert worm.aim > 340
    assert worm.last_power == 40 * 1000 // 90
    player.wait_until(lambda: match.turns.team == 1)
    assert match.history[0].weapon == "bazooka"
    assert not match.land.solid[GROUND + 20].all()


def test_quick_match_is_played_through_to_the_winners_screen(player):
    player.open_menu()
    player.tap("ENTER", "ENTER")
    session = player.screen.session
    assert [team.player for team in session.setup.lineup.teams] == ["human", "bot:1"]
    assert player.sees("Reds to play")
    assert player.sees("backflip")
    for worm in session.match.all(Worm)[4:]:
        worm.hurt(100)
    player.tap("Q", "SPACE")
    player.wait_until(lambda: player.sees("Reds win!"))
    player.click("main_menu")
    assert player.sees("Quick match")


def test_input_shows_in_the_next_frame(player, screen):
    facing = worm_of(screen).facing
    player.down("A" if facing > 0 else "D")
    player.wait(1)
    assert screen.view.frame.things[0].facing == -facing


def test_a_tap_aims_half_a_degree_and_holding_speeds_up(player, screen):
    player.down("UP")
    player.up("UP")
    player.wait(1, 1 / 240)  # a frame with no tick in it
    player.wait(2)
    assert worm_of(screen).aim == 305
    player.down("DOWN")
    aims = []
    for _ in range(4):
        player.wait(15)
        aims.append(worm_of(screen).aim)
    assert aims[0] - aims[1] < aims[1] - aims[2] < aims[2] - aims[3]


def test_the_panel_picks_a_weapon_and_a_fuse_without_firing(player, screen):
    player.tap("TAB", "DOWN")
    assert not player.sees("Fuse")
    player.hold("SPACE", 20)
    assert (screen.hud.weapon, screen.hud.shots, screen.hud.power) == ("grenade", 0, 0)
    player.tap("TAB")
    player.go_to("fuse")
    player.tap("RIGHT", "TAB")
    assert screen.hud.fuse == 4
    player.tap("_2")
    assert player.sees("2 s")


def test_losing_focus_pauses_and_lets_go_of_the_keys(player, screen):
    player.down("RIGHT")
    player.wait(20)
    player.window.on_deactivate()
    tick, x = screen.session.match.tick_count, worm_of(screen).x
    player.wait(5)
    assert screen.session.match.tick_count == tick
    player.tap("ESCAPE")
    player.wait(10)
    assert (worm_of(screen).x, screen.session.match.turns.phase) == (x, Phase.PLAY)


def test_pausing_drops_a_charge_and_does_not_fire_it(player, screen):
    player.down("SPACE")
    player.wait(25)
    player.tap("ESCAPE")
    player.up("SPACE")
    player.tap("ESCAPE")
    assert (screen.hud.shots, screen.hud.power) == (0, 0)


def test_tab_does_not_stick_when_shift_comes_down_while_it_is_held(player, screen):
    player.xdotool("search", "--name", "Siva Siege", "windowfocus", "--sync")
    player.xdotool("keydown", "Tab", "keydown", "Shift_L", "keyup", 23, "keyup", "Shift_L")
    player.wait(2)
    assert player.sees("Mind the wind")
    player.xdotool("key", "Tab")
    player.wait(2)
    assert not player.sees("Mind the wind")


def test_the_camera_pans_by_drag_and_by_shift_and_zooms_by_scroll(player, screen):
    camera, x = screen.view.camera, worm_of(screen).x
    camera.x = 800
    camera.is_free = True
    player.drag((600, 300), (500, 300))
    assert camera.x == pytest.approx(900)
    player.down("LSHIFT")
    player.hold("LEFT", 15)
    assert camera.x < 800
    assert worm_of(screen).x == x
    player.window.on_mouse_scroll(0, 0, 0, 2)
    player.wait(1)
    assert camera.zoom > 1


def test_f3_shows_colliders_probes_and_the_frame_time(player, screen):
    player.tap("F3")
    assert player.sees(" ms")
    labels = [outline.label[:4] for outline in screen.view.frame.outlines]
    assert labels == ["worm"] * 2 + ["barr"] * 3 + [""] * 5


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (1920, 1080)])
def test_a_crater_shows_where_it_was_carved(player, screen, size):
    from game.terrain import Edit

    player.resize(*size)
    match, camera = screen.session.match, screen.view.camera
    player.tap("H")
    camera.x, camera.is_free = 800, True
    player.wait(1)
    scale = player.app.canvas.page_transform.scale
    spots = [tuple(round(v * scale) for v in camera.to_page(x, GROUND + 35))[::-1] for x in (800, 880)]

    def is_brown():
        shot = player.screenshot().astype(int)
        return [bool(np.all(np.diff(shot[spot]) < -15)) for spot in spots]

    assert is_brown() == [True, True]
    match.edit_land(Edit(800, GROUND, 50))
    screen.view.show(match.frame())
    assert is_brown() == [False, True]


def test_a_custom_match_by_mouse(player):
    player.open_menu()
    for id in ("custom_match", "add_a_team", "start"):
        player.click(id)
    assert [team.player for team in player.screen.session.setup.lineup.teams] == ["human", "bot:1", "bot:1"]


def test_a_spot_is_marked_by_a_click_but_not_by_a_drag(player, screen):
    player.tap("TAB", *["DOWN"] * 7, *["RIGHT"] * 3, "ENTER")
    worm = worm_of(screen)
    start = worm.x
    player.drag((600, 200), (500, 200))
    assert worm.x == start
    player.drag(screen.view.camera.to_page(start - 150, 350))
    assert worm.x == start - 150


def test_a_spot_is_marked_by_the_arrows_and_fire_alone(player, screen):
    screen._worm.pilot.weapon = "girder"
    player.wait(2)
    x, before = worm_of(screen).x, screen.session.match.land.solid.sum()
    player.hold("UP", 10)
    player.tap("SPACE")
    assert screen.session.match.land.solid.sum() > before + 1500
    assert (worm_of(screen).x, worm_of(screen).aim) == (x, 300)


def test_a_click_on_a_weapon_of_the_draft_keeps_it(player):
    screen = player.play(map_of(flat()), sivas=0, worms=1, changes={"match": {"draft": 1}})
    turns = screen.session.match.turns
    player.wait_until(lambda: screen.overlay.name == "WEAPONS")
    wanted, inventory = turns.trigger.free[2], turns.inventory
    player.click(f"weapon_{wanted}")
    player.wait_until(lambda: turns.team == 1)
    assert wanted not in turns.trigger.free
    assert inventory.ammo[wanted] == 1


def test_the_arrows_climb_a_rope_and_do_not_aim(player):
    mask = flat()
    mask[100:150] = True
    screen = player.play(map_of(mask, spawns=(Spawn(500, 300, 1),)), sivas=0, worms=1)
    screen._worm.pilot.weapon = "rope"
    player.hold("UP", 50)
    aim = worm_of(screen).aim
    player.tap("SPACE")
    player.hold("UP", 40)
    assert (worm_of(screen).y < GROUND - 60, worm_of(screen).aim, player.sees("swing")) == (True, aim, True)


def test_every_item_is_drawn_in_the_hand_in_use_and_in_its_aftermath(player):
    from game.play import Options, Session, Setup
    from game.scenes.match.screen import MatchScreen

    setup = Setup.load(Options(seed=1, players=("human", "human")), map_of(flat(width=1000)))
    for key in QUIET.arsenal:
        screen = player.open(MatchScreen(player.app, Session(Setup(setup.map, QUIET, setup.lineup))))
        session, worm = screen.session, screen.session.match.all(Worm)[0]
        commands = [
            Command(weapon=key),
            Command(target=(worm.x + 100 * worm.facing, 300)),
            *[Command(fire=True)] * 30,
        ]
        used = set()
        for tick, command in enumerate(commands + [Command(climb=1)] * 270):
            session.step(command)
            used.add(session.match.turns.trigger.used)
            screen.view.show(session.frame)
            if tick % 70 == 0:
                player.wait(1, 0)
        needs_company = ("bat", "uppercut", "shove", "mallet", "whistle", "collar", "saddle", "swap")
        is_refused = key in ("parachute", "rope", *needs_company)
        assert session.match.history or key in used or is_refused


def test_a_refused_use_says_why(player):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    screen._worm.pilot.weapon = "whistle"
    player.wait(3)
    player.hold("SPACE", 15)
    assert player.sees("No Siva would notice")


def test_a_breed_is_drawn_at_its_size(player):
    def dog_pixels(**breed):
        changes = {"sivas": {"pack": ["shiba"], "breeds": {"shiba": breed}}}
        screen = player.play(map_of(flat()), sivas=1, worms=1, changes=changes)
        (dog,) = (thing for thing in screen.view.frame.things if thing.kind == "siva")
        screen.view.camera.look_at(dog.x, dog.y - 100)
        with_dog = player.screenshot()
        screen.view._bodies._siva = lambda *_: None
        return (with_dog != player.screenshot()).any(axis=2).sum()

    assert 3.3 < dog_pixels(size=[70, 60]) / dog_pixels() < 4.5


def hand_of(screen):
    worm = worm_of(screen)
    return screen.view.camera.to_page(worm.x, worm.y - 14)


def test_a_drag_from_the_worm_turns_it_aims_and_fires_and_leaves_the_camera(player, screen):
    worm, camera = worm_of(screen), screen.view.camera
    player.wait(20, 0.1)
    (x, y), way, start = hand_of(screen), -worm.facing, (worm.x, camera.x)
    reach = (32 + 110) / 2**0.5
    player.drag((x, y), (x + way * 40, y), (x + way * reach, y - reach))
    assert (worm.facing, worm.aim, (worm.x, camera.x)) == (way, pytest.approx(450, abs=5), start)
    player.wait_until(lambda: worm.last_power)
    assert worm.last_power == 500


def test_a_flick_within_one_frame_still_turns_the_worm_first(player, screen):
    (x, y), way, controls = hand_of(screen), -worm_of(screen).facing, player.app.input
    controls.move_pointer(x, y)
    controls.press("MOUSE_LEFT")
    controls.move_pointer(x + way * 142, y)
    controls.release("MOUSE_LEFT")
    player.wait_until(lambda: worm_of(screen).last_power)
    assert (worm_of(screen).facing, worm_of(screen).last_power) == (way, 500)


def test_the_click_that_starts_a_match_does_not_hold_the_camera(player):
    player.open_menu()
    player.click("quick_match")
    player.click("play_now")
    worm = worm_of(player.screen)
    assert player.screen.view.camera.in_view.grown(-100).contains(worm.x, worm.y)


def test_a_drag_back_to_the_worm_or_from_anywhere_else_fires_nothing(player, screen):
    x, y = hand_of(screen)
    player.drag((x, y), (x, y - 150), (x, y - 10))
    player.drag((x, y))
    player.drag((x, y - 200), (x - 90, y - 200))
    player.wait(20, 0.1)
    assert (screen.session.match.turns.trigger.used, worm_of(screen).aim) == ("", 900)


def test_holding_the_key_hurries_a_bot_and_stops_at_the_players_turn(player):
    from game.play import Session

    screen = player.play(map_of(flat()), sivas=0, worms=1, players=("bot:1", "human"))
    match, unhurried = screen.session.match, Session(screen.session.setup)
    assert player.sees("Space fast-forward")
    player.down("SPACE")
    frames = 0
    while match.turns.team == 0:
        player.wait(1)
        frames += 1
    assert match.tick_count >= 2 * frames - 1
    assert match.tick_count - match.turns.since <= 1
    player.wait(30)
    assert (match.turns.phase, match.turns.trigger.charge) == (Phase.READY, 0)
    while unhurried.match.tick_count < match.tick_count:
        unhurried.step()
    assert unhurried.match.hash() == match.hash()


def test_a_larger_interface_leaves_the_world_its_size(player, screen):
    from msgspec import structs

    scale = screen.view.camera.scale
    player.app.change_settings(lambda settings: structs.replace(settings, scale=120))
    player.wait(1, 0)
    assert (player.app.canvas.page.height, screen.view.camera.scale) == pytest.approx((600, scale))


def test_a_match_of_nothing_but_passes_has_no_best_shot(player, screen):
    match = screen.session.match
    match.turns.inventory.weapon = "skip"
    for worm in match.all(Worm):
        if worm.team:
            worm.hurt(worm.health)
    player.hold("SPACE", 20)
    player.wait_until(lambda: player.sees("Rematch"))
    assert match.history[0].weapon == "skip"
    assert not player.sees("best shot")


def test_the_hoops_of_a_race_are_numbered(player):
    player.play(map_of(flat()), scheme="race", changes={"match": {"points": 9}})
    assert {text for text, _, _ in player.shown} >= set("123456789")


def test_an_achievements_card_fades_over_a_worm(player):
    screen = player.play(map_of(flat()), sivas=0, worms=1)
    screen._notice.add(list(achievements().values())[:1], (1, 0, 0, 1))
    player.wait(30)
    card, camera, worm = screen.view.hud.reserved[-1], screen.view.camera, screen.view.frame.things[0]
    opacities = []
    for above in (200, 0):
        x, y = camera.to_page(worm.x, worm.y)
        camera.overshoot, camera.covered = 5000, 300
        camera.pan(x - card.centre[0], y - card.centre[1] + above)
        player.wait(2)
        opacities.append(dict(screen.view.see_through.plates)[card])
    assert opacities == [1, FAINTEST]
