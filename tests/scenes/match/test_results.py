import pytest
from msgspec import structs

from game.rules import pick_teams
from game.rules.modes.turn_order import TurnStats

from support import SCHEME


def test_awards_go_to_who_earned_them(window):
    from game.scenes.match.awards import awards

    history = [
        TurnStats(0, weapon="bazooka", enemy_damage=30),
        TurnStats(1, weapon="grenade", enemy_damage=90, own_damage=70),
        TurnStats(0, weapon="whistle", enemy_damage=40, siva_damage=40),
        TurnStats(1, own_damage=60, siva_damage=60, own_siva_damage=60),
        TurnStats(0, weapon="bazooka"),
    ]
    assert [(award.title, award.team, award.reason) for award in awards(history, SCHEME)] == [
        ("Best shot", 0, "40 damage in turn 3"),
        ("Dog whisperer", 0, "Sivas dealt 40 for them"),
        ("Own worst enemy", 1, "130 to their own side"),
        ("Steady hand", 0, "Hit in 2 of 3 turns"),
    ]
    assert list(awards([TurnStats(0), TurnStats(1)], SCHEME)) == []


@pytest.mark.parametrize(("survivors", "title"), [({7}, "Pinks win!"), (set(), "A draw!")])
def test_the_chart_runs_from_each_teams_health_at_the_start_to_what_is_left(player, survivors, title):
    from game.rules.actors.worm import Worm

    screen = player.play(players=("dummy",) * 8, worms=1, sivas=0, changes={"worm": {"last_blast": []}})
    match = screen.session.match
    player.wait_until(lambda: match.turns.turn == 2)
    for worm in match.all(Worm):
        worm.hurt(30 if worm.team in survivors else 100)
    player.wait_until(lambda: player.sees(title))
    player.wait(15, 0.1)
    healths = screen._results.healths
    assert (healths[0], healths[-1]) == ([100] * 8, [70 * (team in survivors) for team in range(8)])
    assert len(healths) == match.turns.turn + 1


def test_the_chart_starts_from_the_health_that_a_handicap_really_leaves(player):
    from game.scenes.match.results import Results

    weak, strong = pick_teams(["dummy"] * 2, 1)
    teams = structs.replace(weak, health=25), strong
    screen = player.play(teams=teams, sivas=0, changes={"worm": {"health": 2}})
    assert Results(player.app.ui, screen.view.cast, screen.session).healths[0] == [1, 2]
