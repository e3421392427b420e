"""The Teams page, and what a team's looks come to in a match."""

from game.play.history.achievements import cabinet_store
from game.play.history.records import records_store
from game.play.roster import Roster
from game.rules import EventKind
from game.rules.actors.worm import Worm

from support import flat, map_of


def open_teams(player):
    """With no bots' match behind it, which would take most of the time."""
    from game.scenes.screen import Screen
    from game.scenes.teams.page import TeamsPage

    screen, page = Screen(player.app), TeamsPage(player.app)
    screen.draw = lambda blend: page.draw()
    player.open(screen)
    player.wait(1)


def test_a_pad_makes_a_team_dresses_it_and_plays_as_it(pad):
    open_teams(pad)
    pad.choose("new_team", "accept", "hat_of_2", "hat_duck")
    assert pad.sees("Knock an enemy into the water")
    pad.choose("hat_gat", "done", "show_voice", "voice_robot", "play_as")
    hero = Roster(print).hero
    assert (hero.name, hero.number, hero.hat_of(1), hero.voice) == ("Team 9", 9, "gat", "robot")


def test_a_deleted_team_takes_its_record_and_its_seat_with_it(player, home):
    from game.scenes.menu.custom_match import custom_match_store

    roster = Roster(print)
    roster.play_as(roster.add("Moles", ["cap"]))
    (home / "setup.toml").write_text('seats = [{team = 9, player = "human"}, {team = 1, player = "dummy"}]')
    (home / "records.toml").write_text('team.9.wins = 731\nteam.1.rivals = [{name = "Moles", number = 9}]')
    open_teams(player)
    player.click("show_record")
    assert player.sees("731 Wins")
    player.click("delete_this_team")
    player.click("delete_it")
    assert [(key, one.rivals[0].number) for key, one in records_store(print).load().team.items()] == [
        ("1", 0)
    ]
    teams = custom_match_store(print).load().options(Roster(print)).teams
    assert [team.name for team in teams] == ["Blues", "Reds"]


def taunts_after(player, press):
    screen = player.play(map_of(flat()), players=("human", "dummy"), worms=1, sivas=0)
    for _ in range(2):
        press()
    assert screen.hud.phase == "ready"
    screen.recorder.flush()
    frames = map(screen.recorder.recording.frame, range(screen.recorder.recording.ticks + 1))
    return sum(event.kind is EventKind.TAUNT for frame in frames for event in frame.events)


def test_a_key_taunts_once_at_a_time_and_the_worm_speaks(player):
    assert taunts_after(player, lambda: player.tap("Y")) == 1
    assert player.sees(player.screen.view._effects.quips()[-1].words)


def test_a_pad_taunts_while_it_looks_around(pad):
    pad.move(lefttrigger=100)
    assert taunts_after(pad, lambda: pad.tap("a")) == 1
    pad.move(lefttrigger=0)


def test_a_win_is_announced_and_kept(player):
    screen = player.play(map_of(flat()), players=("human", "dummy"), worms=1, sivas=0)
    screen.session.match.all(Worm)[1].hurt(100)
    player.tap("UP")
    screen.session.match.turns.clock = 1
    while not screen.session.is_over:
        screen.tick()
    player.wait(2)
    assert player.sees("First of many")
    assert "first_win" in cabinet_store(print).load().earned
