import pytest
from play.missions import solutions
from play.missions.hands import Hands

from game.play.missions.campaign import find_mission
from game.play.missions.progress import progress_store
from game.rules.actors.goal_markers import Bullseye
from game.rules.actors.worm import Worm


def test_a_lesson_is_lost_retried_and_won_and_its_stars_are_kept(player, home):
    home.mkdir()
    (home / "teams.toml").write_text('[team.1]\nworms = ["Solo"]')
    player.open_menu()
    player.choose("single_player")
    player.tap("ENTER")
    assert player.screen.session.setup.lineup.teams[0].worms == ("Solo",)
    for worm in player.screen.session.match.all(Worm):
        worm.hurt(worm.health)
    player.wait_until(lambda: player.sees("Not this time"))
    player.tap("F2")
    solutions.moving(Hands(player.screen.session))
    player.wait_until(lambda: player.sees("Next"))
    stars = progress_store(print).load().stars
    assert list(stars) == ["moving"]
    player.choose("single_player")
    assert player.sees(f"{stars['moving']} of ")


def test_a_lesson_that_was_left_is_continued_as_a_lesson(player):
    player.open_menu("solo")
    player.tap("ENTER", "ESCAPE")
    player.choose("main_menu", "continue")
    player.tap("ESCAPE")
    assert player.sees("Briefing")


def test_a_weapon_asked_for_while_reloading_comes_afterwards(player):
    player.open_menu("solo", "hunt")
    player.tap("ENTER")
    screen = player.screen
    first = screen.hud.weapon
    player.hold("SPACE", 40)
    player.tap("E")
    assert (screen.hud.shots, screen.hud.weapon) == (1, first)
    player.wait_until(lambda: screen.hud.weapon != first, most=40)


def test_nothing_trembles_between_two_ticks_while_the_weapon_panel_stops_the_clock(player):
    player.open_menu("solo", "hunt")
    player.tap("ENTER")
    player.hold("ENTER", 8)
    player.tap("TAB")
    player.screen.view.camera.is_free, places = True, set()
    for _ in range(4):
        player.wait(1, 1 / 144)
        places |= {(x, y) for text, x, y in player.shown if text == "Noodle"}
    assert len(places) == 1


def test_a_hint_of_nothing_but_spaces_is_no_hint(player, home):
    (home / "missions").mkdir(parents=True)
    goal = '{ type = "survive", say = "Wait", hint = " " }'
    (home / "missions/a.mission.toml").write_text(
        f'name = "A"\nmap = "cake"\nteams = [{{}}]\ngoals = [{goal}]'
    )
    player.open_menu("solo", "my a")
    player.tap("ENTER")
    player.wait(1)
    assert player.sees("Wait")


def begin(player, key):
    from game.scenes.solo.screen import start

    start(player.app, find_mission(key), briefed=True)
    player.wait(2)
    return player.screen.session.match


@pytest.mark.parametrize(("pushes", "words"), [(8, "pushes 8/8"), (9, "pushes 9/12"), (13, "pushes 13/12")])
def test_a_counter_shows_the_best_star_that_is_still_in_reach(player, pushes, words):
    begin(player, "boxes").victory.pushes = pushes
    player.wait(1)
    assert player.sees(words)
    assert not player.sees("Wind")


def test_a_hunter_sees_its_health_while_tossed_and_is_never_offered_a_pass(player):
    match = begin(player, "hunt")
    held = set()
    for _ in match.scheme.arsenal:
        player.tap("E")
        held.add(match.turns.inventory.weapon)
    assert held == {"grenade", "cluster", "dynamite", "dirt_ball"}
    match.all(Worm)[0].strike(10, 300, 600, 1)
    player.wait(20)
    assert (player.sees("Noodle"), player.sees("190")) == (False, True)


def test_empty_hands_can_take_up_what_a_crate_brings(player):
    inventory = begin(player, "hunt").turns.inventory
    inventory.weapon = "skip"
    player.wait(2)
    player.tap("E")
    assert inventory.weapon == "grenade"


def test_the_badge_of_a_target_does_not_hide_under_the_keys(player):
    match = begin(player, "wind")
    target = match.all(Bullseye)[0]
    target.x, target.y = round(player.screen.view.camera.in_view.right) - 40, -900
    canvas, badges = player.app.canvas, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(canvas), "sprite", lambda name, x, y, **_: badges.append((name, x, y)))
        player.wait(3)
    x, y = [place for name, *place in badges if name == "ui/flag" and place[1] < 100][-1]
    assert x < next(left for text, left, _ in player.shown if text == "F2") - 30 or y > 60


def test_escape_leaves_the_results_and_the_replay_is_known_by_its_mission(player):
    for worm in begin(player, "moving").all(Worm):
        worm.hurt(worm.health)
    player.wait_until(lambda: player.sees("Not this time"))
    player.tap("ESCAPE")
    assert player.sees("Training")
    player.open_menu("replays")
    assert {"Baby steps", "Lost"} <= {text for text, _, _ in player.shown}
    player.tap("ENTER")
    assert (player.sees("0:00 /"), player.sees("Turn 1")) == (True, False)
