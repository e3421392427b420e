"""Any number of teams, and their looks on the way to a match."""

import random

import pytest
from msgspec import structs
from online.simulation import World

from game.online.messages import Hello
from game.online.room import Room
from game.play import Options, Session, Setup
from game.play.missions.campaign import find_mission
from game.play.players import Scripted
from game.play.roster import Roster
from game.recording.file import RecordingFile
from game.recording.reader import read_recording
from game.rules import IDLE, Command, EventKind, Phase

from support import arena, flat, map_of, mashing


def dressed():
    roster = Roster(pytest.fail)
    roster.change(1, lambda old: structs.replace(old.in_hats(["cap", "egg"]), voice="diva", grave="boot"))
    return roster.hero


def test_any_eight_of_many_teams_play_in_eight_colours(home):
    dice, colours = random.Random(1), [team.colour for team in Roster(pytest.fail).stock]
    home.mkdir()
    tables = (f'[team.{n}]\nname = "T{n}"\ncolour = "{dice.choice(colours)}"\n' for n in range(9, 300))
    (home / "teams.toml").write_text("own = 200\n" + "".join(tables))
    roster = Roster(pytest.fail)
    assert (len(roster.numbers), roster.hero.name, len(roster.hero.worms)) == (299, "T200", 8)
    for _ in range(50):
        numbers = dice.sample(roster.numbers, 8)
        teams = roster.line_up(numbers)
        assert (len({team.colour for team in teams}), [team.number for team in teams]) == (8, numbers)
        assert teams[0].colour == roster.outfit(numbers[0]).colour


def test_two_copies_of_the_game_each_add_a_team_and_lose_neither():
    one, other = Roster(pytest.fail), Roster(pytest.fail)
    assert (one.add("Moles", ["cap"]), other.add("Voles", ["cap"])) == (9, 10)
    one.play_as(9)
    one.delete(9)
    roster = Roster(pytest.fail)
    assert (roster.numbers[8:], roster.outfit(10).name, roster.own) == ([10], "Voles", 1)


def test_a_bad_team_is_named_and_the_rest_are_kept(home):
    home.mkdir()
    (home / "teams.toml").write_text('[team.x]\nname = "X"\ncolour = "#123456"\n[team.2]\nname = "Kept"')
    notices = []
    assert Roster(notices.append).outfit(2).name == "Kept"
    assert "team.x" in notices[0]


def test_looks_reach_a_mission_and_a_room_even_when_the_name_is_taken():
    hero, room = dressed(), Room()
    ours = find_mission("wind").set_up(hero).lineup.teams[0]
    assert (ours.hat_of(0), ours.voice, ours.number) == ("cap", "diva", 1)
    for key in "ab":
        room.admit(key, Hello(room.secret, hero, False), may_play=True, is_playing=False)
    assert [(team.name, team.looks) for team in room.line_up(4)] == [
        ("Reds", hero.looks),
        ("Blues", hero.looks),
    ]


def test_a_recording_keeps_looks_and_taunts(tmp_path):
    teams = dressed().fielded("human", 2), Roster(pytest.fail).team(1, "dummy", 2)
    session = Session(Setup.load(Options(seed=1, teams=teams, sivas=0), map_of(flat())))
    recorder = session.record(RecordingFile(tmp_path / "a.siva", pytest.fail))
    session.step(Command(taunt=True))
    assert session.match.turns.phase is Phase.READY
    recorder.close()
    recording = read_recording(tmp_path / "a.siva")
    assert recording.header.lineup.teams == teams
    assert [(event.kind, event.subject) for event in recording.frame(1).events] == [(EventKind.TAUNT, 1)]


def test_taunts_never_change_a_match():
    quiet, rude, dice = arena(), arena(), random.Random(2)
    for _, command in zip(range(400), mashing(5), strict=False):
        quiet.step(structs.replace(command, taunt=False))
        rude.step(structs.replace(command, taunt=dice.random() < 0.5))
    assert quiet.hash() == rude.hash()


def test_a_bot_taunts_an_enemy_that_has_hurt_itself():
    options = Options(seed=1, players=("human", "bot:1"), worms=1, sivas=0)
    session = Session(Setup.load(options, map_of(flat())))
    for command in (Command(aim=-900), IDLE, Command(fire=True), IDLE):
        session.step(command)
    while session.match.turns.turn == 1:
        session.step()
    session.step()
    assert [event.team for event in session.frame.events if event.kind is EventKind.TAUNT] == [1]


def test_another_machine_sees_a_guests_looks_and_taunt(tmp_path):
    world, hero = World(tmp_path, loss=0), dressed()
    world.start("a", "b", team=hero, player=lambda *_: Scripted(lambda _: iter([Command(taunt=True)])))
    watcher = next(guest for guest in world.guests.values() if not guest.live.is_own_turn)
    assert [team.looks for team in watcher.live.session.setup.lineup.teams] == [hero.looks] * 2
    assert world.run(2, lambda: EventKind.TAUNT in [event.kind for event in watcher.live.match.events])
