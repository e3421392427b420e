"""The daily challenge."""

import shutil
from datetime import date, timedelta

import pytest
from length import length
from play.missions.hands import Hands

from game.bots import Bot
from game.engine import GameError
from game.play import Session
from game.play.missions.campaign import daily_entry, find_mission
from game.play.missions.daily import DailyResult
from game.play.missions.progress import Progress
from game.play.players import bot_skills
from game.storage import assets

MONDAY = date(2027, 1, 4)
TUESDAY = MONDAY + timedelta(1)
_SKY = 20  # above all the land


def played(day, luck=1):
    """A bot plays the fights. The flags are reached over the top of the land."""
    hands = Hands(Session(daily_entry(day).set_up()))
    if not hands.match.scheme.mission.is_timed:
        hands.leave_it_to(Bot(bot_skills()["bot:4"], luck))
    while not hands.is_decided:
        x, y = hands.flag
        for spot in ((hands.worm.x, _SKY), (x, _SKY), (x, y + 14)):
            hands.fly_to(*spot)
    hands.finish()
    return hands.session


def test_each_day_of_a_week_is_of_another_kind_and_no_two_weeks_are_alike():
    week = [daily_entry(MONDAY + timedelta(days)).read() for days in range(8)]
    assert len({mission.name for mission in week}) == 7
    assert (week[7].name, week[7].seed) == (week[0].name, 20270111)


def test_nothing_that_is_installed_changes_it(home):
    before = Session(daily_entry(MONDAY).set_up()).match.hash()
    shutil.copytree(assets.shipped("packs") / "example", home / "packs" / "example")
    (home / "schemes").mkdir()
    (home / "schemes" / "classic.toml").write_text("physics = { gravity = 100 }")
    (home / "maps").mkdir()
    for style in ("island", "archipelago", "mountains"):
        shutil.copy(assets.shipped("maps") / "cake.png", home / "maps" / f"{style}.png")
    assets.refresh()
    assert Session(find_mission("daily-2027-01-04").set_up()).match.hash() == before


def test_it_is_found_by_name_and_takes_no_other_seed():
    assert find_mission("Daily").day in (date.today() - timedelta(1), date.today())  # midnight may pass
    with pytest.raises(GameError, match="no seed but its date"):
        find_mission("daily").set_up(seed=1)
    with pytest.raises(GameError, match="no mission"):
        find_mission("daily-2027-02-30")


def test_the_days_best_is_kept_and_makes_a_line():
    session, key = played(TUESDAY), "daily-2027-01-05"
    progress = Progress().after(session)
    best = progress.daily[key]
    assert (best.figure, progress.stars) == (session.mission_progress.seconds, {})
    assert Progress(daily={key: DailyResult(best.stars, 999)}).after(session) == progress
    assert Progress(daily={key: DailyResult(3, 1)}).after(session).daily[key] == DailyResult(3, 1)
    line = DailyResult(2, 61).line(TUESDAY, session.setup.scheme.mission)
    assert line == "Siva Siege daily 2027-01-05 · Air mail · ★★☆ · 61 seconds"


@pytest.mark.parametrize("days", length([3], range(28)))
def test_it_can_be_won(days):
    assert any(played(MONDAY + timedelta(days), luck).match.winner == 0 for luck in range(1, 4))
