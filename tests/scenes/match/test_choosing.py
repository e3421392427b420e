"""Hotkeys, the weapon panel, what is shown of a plan, and a new player's welcome."""

import pytest
from player import worm_of

from game.play.first_match import has_clear_shot
from game.terrain import Placed, Spawn

from support import SCHEME, flat, map_of


@pytest.fixture
def screen(player):
    return player.play(map_of(flat()), sivas=0, worms=1)


def test_a_hotkey_cycles_through_what_can_be_used_of_its_kind(player, screen):
    held = []
    for key in ("X", "X", "X", "X", "X", "X", "Z", "SLASH", "SLASH"):
        player.tap(key)
        held.append(screen.hud.weapon)
    assert held == [
        "grenade",
        "cluster",
        "sticky",
        "fire_bottle",
        "stink_bomb",
        "grenade",
        "bazooka",
        "skip",
        "skip",
    ]


def test_a_hotkey_gives_the_same_weapon_once_another_of_its_kind_is_unlocked(player, screen):
    screen.session.match.turns.trigger.round = 2
    assert screen.session.match.hindrance("toy") is None
    player.tap("M")
    assert screen.hud.weapon == "treat"


def test_a_hotkey_gives_way_to_a_players_own_binding(player, screen):
    from msgspec import structs

    player.app.change_settings(lambda old: structs.replace(old, keys=structs.replace(old.keys, jump=("X",))))
    player.tap("X")
    assert (screen.hud.weapon, worm_of(screen).pose) == ("bazooka", "jump")


def test_the_bounce_is_set_by_a_key_or_in_the_panel(player, screen):
    player.tap("X", "_6")
    assert player.sees("3 s high")
    player.tap("TAB")
    player.go_to("bounce")
    player.tap("RIGHT")
    assert screen.hud.bounce == "low"


@pytest.mark.parametrize("x", [60, 640, 1220])
def test_the_panel_leaves_the_worm_in_view_and_tells_damage_and_reach(player, screen, x):
    camera, worm = screen.view.camera, worm_of(screen)
    camera.look_at(worm.x + 640 - x, worm.y)
    player.tap("TAB")
    assert not player.board.grown(30).contains(*camera.to_page(worm.x, worm.y))
    assert all(map(player.sees, ("Damage", "50", "Reach", "95")))


@pytest.mark.parametrize(
    ("key", "facts"),
    [("cluster", (22, 6, 55)), ("shotgun", (25, 2, 900)), ("whistle", (0, 0, 500)), ("skip", (0, 0, 0))],
)
def test_a_weapons_facts_come_from_its_parts(key, facts):
    from game.scenes.match.weapon_facts import facts_of

    assert facts_of(SCHEME.weapons[key], SCHEME) == facts


@pytest.mark.parametrize(("x", "words"), [(560, "Careful! They would go for"), (800, "1 Siva will attack")])
def test_the_whistle_in_hand_says_who_will_come_and_warns_for_ones_own_worm(player, x, words):
    spawns = Spawn(500, 390, 1), Spawn(900, 390, 2)
    player.play(map_of(flat(), spawns=spawns, objects=(Placed("shiba", x, 390),)), worms=1)
    player.tap("M", "M")
    player.wait(20)
    assert (player.sees(words), player.sees("−35")) == (True, True)


def test_a_new_player_is_offered_the_lessons_once_and_then_has_a_clear_shot(player):
    player.open_menu()
    player.click("quick_match")
    player.click("lessons")
    assert player.sees("Single player")
    assert not player.sees("Quick match")
    player.open_menu()
    player.click("quick_match")
    assert has_clear_shot(player.screen.session.match)


def test_one_who_has_played_before_goes_straight_in(player, screen):
    player.open_menu()
    player.click("quick_match")
    assert player.sees("Reds to play")
