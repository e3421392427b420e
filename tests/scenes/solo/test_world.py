"""The world map, the daily challenge and undo, in the real window."""

import pytest
from benchmarks import wins

from game.play.missions.campaign import find_mission
from game.play.missions.daily import DailyResult
from game.play.missions.progress import Progress, progress_store
from game.play.missions.story import CAMPAIGN, story


def open_map(player, *won):
    progress_store(pytest.fail).update(lambda _: Progress(dict.fromkeys(won, 1)))
    player.app.go_home(CAMPAIGN)
    player.wait(2)


def title(key):
    return find_mission(key).read().name


def test_the_first_mission_is_won_from_the_map_and_the_road_goes_on(player):
    player.open_menu()
    player.choose("campaign")
    player.tap("RIGHT", "ENTER")
    assert player.sees("Win an earlier one")
    player.tap("LEFT")
    run = wins.stored_runs("picnic")[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.play.missions.setup.new_seed", lambda: run.seed)
        player.tap("ENTER")
    session = player.screen.session
    for length, command in run.commands:
        for _ in range(length):
            session.play(command)
    player.wait_until(lambda: player.sees("is promoted"))
    player.tap("ENTER")
    player.wait(1)
    assert player.sees(title("paw_prints"))
    player.choose("squad")
    assert (player.sees("Private"), player.sees("1 win")) == (True, True)


def test_a_click_chooses_a_stop_and_a_second_plays_it(player):
    open_map(player, "picnic")
    player.click("stop_picnic")
    assert player.sees(title("picnic"))
    player.click("stop_picnic")
    assert player.screen.session.setup.scheme.mission.key == "picnic"


def test_the_ending_shows_once_by_itself_and_a_pad_turns_the_acts(pad):
    player = pad
    open_map(player, *story().stops)
    assert player.sees("slightly chewed")
    player.tap("ENTER")
    player.app.go_home(CAMPAIGN)
    player.wait(2)
    player.tap("leftshoulder")
    assert player.sees("Act 2")
    player.tap("UP", "UP", "ENTER")  # by way of Back, round to the last button
    assert player.sees("slightly chewed")


def test_the_days_best_goes_to_the_clipboard(player, monkeypatch):
    entry, copied = find_mission("daily"), []
    progress_store(pytest.fail).update(lambda _: Progress(daily={entry.key: DailyResult(2, 7)}))
    monkeypatch.setattr(player.app, "copy", copied.append)
    player.open_menu("solo", "daily-2020-01-01")
    player.choose("share")
    assert copied == [DailyResult(2, 7).line(entry.day, entry.read())]


def test_a_ruined_puzzle_says_so_until_the_push_is_taken_back(player):
    from game.scenes.solo.screen import start

    start(player.app, find_mission("warehouse"), briefed=True)
    player.wait(1)
    player.down("LEFT")
    player.wait_until(lambda: player.sees("cannot be solved"))
    player.up("LEFT")
    pushes = player.screen.session.mission_progress.pushes
    player.tap(*["Z"] * pushes)
    player.wait(5)
    assert (player.sees("cannot be solved"), player.sees("pushes 0/21")) == (False, True)
