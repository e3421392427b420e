"""The campaign's road, and the squad that travels it."""

import random
from itertools import pairwise

import pytest
from length import length
from msgspec import structs

from game.play import Session
from game.play.missions import campaign
from game.play.missions.campaign import find_mission
from game.play.missions.progress import Progress, progress_store
from game.play.missions.second_player import has_room_for_two, joined
from game.play.missions.squad import CampaignSquad, Member
from game.play.missions.story import story
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.rules import Command, load_scheme, pick_teams
from game.rules.actors.worm import Worm

(HERO,) = pick_teams(["human"], 8)
STAND_IN = """
format = 2
name = "Stand-in"
map = "cake"
seed = 1
finds = { mortar = 2 }
goals = [{ type = "survive", say = "Wait" }]
teams = [
    { worms = 3, kit = true, weapons = { bazooka = "unlimited", mortar = 1, homing = 0 } },
    { player = "bot:1", allied = true, weapons = {} },
]
"""


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    """Each stop is won by passing one turn."""
    for key in story().stops:
        (tmp_path / f"{key}.mission.toml").write_text(STAND_IN)
    monkeypatch.setattr(campaign, "SHIPPED", tmp_path)


def played(session, falling=()):
    for place in falling:
        (worm := session.match.all(Worm)[place]).put_at((worm.x, session.match.water + 100))
    while not session.is_over:
        session.play(Command(weapon="skip", ready=True, fire=session.match.tick_count % 4 == 3))
    return session


def begun(progress, key):
    return Session(progress.set_up(campaign.story_entry(key), HERO, seed=1))


def names(progress):
    return progress.squad.named(HERO).worms[:3]


@pytest.mark.parametrize("seed", range(5))
def test_whichever_forks_are_taken_the_road_leads_through_three_bosses_to_the_end(seed):
    dice, won = random.Random(seed), []
    while not story().is_finished(won):
        waiting = story().open_keys(won) - set(won)
        assert story().frontier(won) in waiting
        won.append(dice.choice(sorted(waiting)))
    assert [key for key in won if story().stops[key].boss] == ["grandmother", "mulcher", "baron"]
    assert (len(story().stops), story().pet.joins in won[:3]) == (24, True)


def test_the_marker_keeps_to_the_roads_that_are_open():
    way = story().way("orchard", "pond", story().open_keys({"picnic", "paw_prints", "stray"}))
    assert (story().stops["stray"].at in way, story().stops["fence"].at in way) == (True, False)
    assert max(abs(complex(*a) - complex(*b)) for a, b in pairwise(way)) < 20


def test_survivors_are_promoted_the_fallen_replaced_and_finds_carried_on(stand_ins):
    store, session = progress_store(pytest.fail), begun(Progress(), "picnic")
    session.match.give(0, "homing")
    played(session, falling=[1])
    store.update(lambda old: old.after(session))
    progress = progress_store(pytest.fail).load()
    assert names(progress) == (HERO.worms[0], story().recruits[0], HERO.worms[2])
    assert [(worm.name, worm.mission) for worm in progress.squad.fallen] == [(HERO.worms[1], "picnic")]
    match = begun(progress, "paw_prints").match
    assert [(worm.name, worm.health) for worm in match.all(Worm)[:3]] == [(n, 104) for n in names(progress)]
    assert (match.turns.inventories[0].ammo["mortar"], match.turns.inventories[0].ammo["homing"]) == (3, 1)


def test_a_loss_and_a_replay_cost_nothing(stand_ins):
    progress = Progress().after(played(begun(Progress(), "picnic")))
    assert progress.after(played(begun(progress, "picnic"), falling=[0, 1])) == progress
    assert progress.after(played(begun(progress, "paw_prints"), falling=[0, 1, 2, 3])) == progress


def test_a_continued_mission_counts_for_the_squad(stand_ins, tmp_path):
    begun(Progress(), "picnic").record(RecordingFile(tmp_path / "left.siva", pytest.fail)).close()
    progress = Progress().after(played(Session.resume(read_recording(tmp_path / "left.siva"), 0)))
    assert (progress.won, [member.wins for member in progress.squad.members]) == ({"picnic"}, [1, 1, 1])


def test_a_found_weapon_that_the_game_lacks_is_left_at_home(stand_ins):
    progress = Progress(squad=CampaignSquad(weapons={"gone:ray": 1, "bazooka": 1}))
    assert "bazooka" not in begun(progress, "picnic").match.turns.inventories[0].ammo


@pytest.mark.parametrize("key", length(["ferry", "baron"], list(story().stops)))
def test_a_mission_takes_a_squad_of_captains_with_every_weapon(key):
    squad = CampaignSquad((Member(wins=20),) * 8, weapons=dict.fromkeys(load_scheme().arsenal, 1))
    fresh, laden = (begun(Progress(squad=who), key).match for who in (CampaignSquad(), squad))
    stocks = [match.turns.inventories[0] for match in (fresh, laden)]
    assert all(stocks[1].has(weapon) for weapon in fresh.scheme.arsenal if stocks[0].has(weapon))
    assert laden.all(Worm)[0].health >= fresh.all(Worm)[0].health


def test_the_squad_stays_out_of_the_other_missions():
    progress, entry = Progress(squad=CampaignSquad(weapons={"mortar": 1})), find_mission("fort")
    assert progress.set_up(entry, HERO).scheme == entry.set_up(HERO).scheme


def test_a_second_player_takes_the_allys_turns(stand_ins):
    mission = campaign.story_entry("picnic").read()
    rival = structs.replace(mission.teams[1], allied=False)
    assert has_room_for_two(mission)
    assert not has_room_for_two(structs.replace(mission, teams=(mission.teams[0], rival)))
    session = Session(joined(begun(Progress(), "picnic").setup))
    assert [player.is_at_this_screen for player in session.players] == [True, True]
    assert Progress().after(played(session)).won == {"picnic"}
