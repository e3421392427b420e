from play import solutions
from play.hands import Hands

from game.play.progress import progress_store
from game.rules.worm import Worm


def test_a_lesson_is_lost_retried_and_won_and_its_stars_are_kept(player, home):
    home.mkdir()
    (home / "teams.toml").write_text('[team.1]\nworms = ["Solo"]')
    player.open(player.app.home(player.app))
    player.choose("Single player")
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
    player.choose("Single player")
    assert player.sees(f"{stars['moving']} of ")


def test_a_lesson_that_was_left_is_continued_as_a_lesson(player):
    player.open(player.app.home(player.app).show_solo())
    player.tap("ENTER", "ESCAPE")
    player.choose("Main menu", "Continue")
    player.tap("ESCAPE")
    assert player.sees("Briefing")


def test_a_weapon_asked_for_while_reloading_comes_afterwards(player):
    player.open(player.app.home(player.app).show_solo("hunt"))
    player.tap("ENTER")
    armoury = player.screen.session.match.mode.armoury
    first = armoury.weapon
    player.hold("SPACE", 40)
    player.tap("E")
    assert (armoury.shots, armoury.weapon) == (1, first)
    player.wait_until(lambda: armoury.weapon != first, most=40)


def test_nothing_trembles_between_two_ticks_while_the_weapon_panel_stops_the_clock(player):
    player.open(player.app.home(player.app).show_solo("hunt"))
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
    player.open(player.app.home(player.app).show_solo("my a"))
    player.tap("ENTER")
    player.wait(1)
    assert player.sees("Wait")
