"""Each achievement is earned by playing, and a match is counted once."""

import json
from datetime import date
from itertools import chain, repeat

import pytest
from msgspec import structs
from play.missions import solutions
from play.missions.hands import Hands

from game.play import Session, Setup
from game.play.history.achievements import achievements, cabinet_store
from game.play.history.chronicle import Chronicle
from game.play.history.records import records_store
from game.play.looks import looks_of
from game.play.missions.campaign import find_mission
from game.play.missions.daily import key_of
from game.play.roster import Roster
from game.recording.file import RecordingFile
from game.rules import IDLE, Command, Lineup
from game.rules.actors.crate import Crate
from game.rules.actors.worm import Worm
from game.storage.files import ASSETS
from game.terrain.land.layout import Spawn

from support import GROUND, QUIET, flat, map_of, scheme_with, sitting

FIRE = Command(fire=True)


def use(weapon, aim=0, charge=1, wait=5, **more):
    return [Command(weapon=weapon, aim=aim), Command(**more), IDLE, *[FIRE] * charge, *[IDLE] * wait]


def teams(*players, worms=1):
    roster = Roster(pytest.fail)
    return tuple(roster.team(index, player, worms) for index, player in enumerate(players))


def play(session, commands, until=lambda earned: False, **how):
    chronicle, earned = Chronicle(session, pytest.fail, **how), []
    for command in chain(commands, repeat(IDLE, 1500)):
        session.step(command)
        earned += chronicle.follow()
        if until(earned) or session.is_over:
            break
    chronicle.save()
    return earned


def staged(worms=((200,), (225,)), health=100, **world):
    match = sitting(worms=worms, **world)
    for key in match.scheme.arsenal:
        match.give(0, key)
    for worm in match.all(Worm):
        worm.health = health if worm.team else worm.health
    lineup = Lineup(1, teams("human", "dummy"), 0)
    return Session(Setup(map_of(flat()), match.scheme, lineup), match=match)


def cliff():
    mask = flat()
    mask[:, 232:] = False
    return mask


def roofed():
    mask = flat()
    mask[150:170] = True
    return mask


FAR = ((200,), (1500,))
PAIR = [("shiba", 330), ("shiba", 370)]
RECIPES = {
    "splash": ({"mask": cliff(), "water": 550}, use("bat", 300)),
    "nudge": ({"mask": cliff(), "water": 550}, use("shove")),
    "home_run": ({"health": 5}, use("bat", 300)),
    "called_it": ({"health": 5}, [Command(taunt=True), *use("shotgun"), *use("shotgun")]),
    "own_goal": (
        {"worms": ((200, 225), (900,)), "mask": cliff() | flat() * (flat().cumsum(1) > 800), "water": 550},
        use("shove"),
    ),
    "long_shot": ({"worms": FAR}, use("sniper")),
    "double": ({"worms": ((200,), (215, 240)), "health": 5}, use("dynamite")),
    "hundred": ({"worms": ((200,), (215, 240))}, use("dynamite")),
    "shopping": (
        {"worms": FAR, "things": [Crate(x=x, y=0, weapon="bat") for x in (240, 270)]},
        [Command(walk=1)] * 150,
    ),
    "dinner": ({"worms": FAR, "sivas": [*PAIR, ("shiba", 410)]}, use("treat", 450, 12)),
    "mauling": ({"worms": ((100,), (460,)), "health": 5, "sivas": PAIR[:1]}, use("machine_gun")),
    "best_friend": ({"worms": FAR, "sivas": PAIR[:1]}, use("collar", target=(330, GROUND - 10))),
    "rider": (
        {"worms": ((200,), (400,)), "sivas": [("shiba", 250)]},
        use("saddle") + [Command(walk=1)] * 120,
    ),
    "swinger": (
        {"worms": (((200, 390),), (1500,)), "mask": roofed()},
        use("rope", 850, wait=30) + [FIRE, *[IDLE] * 30] * 10,
    ),
    "pilot": ({"worms": ((200,), (400,))}, use("toy_plane")),
    "portal": (
        {"worms": FAR},
        use("portal", charge=0, target=(600, 300), wait=60) + [Command(walk=1)] * 150,
    ),
    "boing": (
        {"worms": FAR},
        [*use("trampoline", charge=0, target=(260, 385), wait=60), Command(jump=True)],
    ),
    "freeze": ({"worms": ((200,), (350,))}, use("freeze_ray")),
    "fire": ({"worms": ((200,), (280,))}, use("flamethrower", 100)),
    "medic": ({"worms": ((200, 222), (900,))}, use("first_aid")),
}


@pytest.mark.parametrize("key", RECIPES)
def test_a_deed_earns_its_achievement(key):
    world, commands = RECIPES[key]
    wanted = achievements()[key]
    assert wanted in play(staged(**world), commands, until=lambda earned: wanted in earned)
    assert cabinet_store(pytest.fail).load().earned[key].team == "Reds"


def test_a_kill_with_no_taunt_before_it_is_not_called():
    earned = play(staged(health=5), use("bat", 300))
    assert {one.name for one in earned} == {"Home run", "First of many", "Everyone home for tea"}


def test_what_is_tried_adds_up_over_matches_and_counts_once():
    tools = [("girder", 0), ("girder", 0), ("dirt_ball", 450), ("drill", 0)]
    for weapon, aim in tools:
        session = staged(FAR)
        play(
            session,
            use(weapon, aim, target=(280, 300)),
            until=lambda _, match=session.match: match.tick_count > 12,
        )
    assert cabinet_store(pytest.fail).load().tried["gardener"] == ("dirt_ball", "drill", "girder")
    assert play(staged(FAR), use("blowtorch"), until=bool) == [achievements()["gardener"]]


def test_every_achievement_names_things_that_exist_and_no_released_hat_is_locked():
    drawn = json.loads((ASSETS / "sprites/animations.json").read_text())
    for one in achievements().values():
        assert one.icon in drawn
        assert set(one.weapons) <= set(QUIET.arsenal)
    locked = cabinet_store(pytest.fail).load().locked_hats
    assert set(locked) == set(list(looks_of("hat"))[-12:])
    assert all(one.different < len(QUIET.arsenal) for one in achievements().values())


# Whole matches

FRAIL = scheme_with(worm={"health": 10, "last_blast": []}, match={"farewell_time": 0.1, "highlight_time": 0})
WIN = use("air_strike", target=(1200, 380))


def duel(lineup=None, seed=1):
    spawns = (Spawn(200, GROUND - 5, 1), Spawn(1200, GROUND - 5, 2))
    setup = Setup(map_of(flat(), spawns=spawns), FRAIL, Lineup(seed, lineup or teams("human", "dummy"), 0))
    return Session(setup)


def test_a_win_goes_into_both_teams_records():
    play(session := duel(), WIN)
    records = records_store(pytest.fail).load()
    reds, blues = records.of(1), records.of(2)
    assert (reds.wins, reds.streak, reds.damage, blues.losses) == (1, 1, session.history[0].enemy_damage, 1)
    assert [(shot.weapon, shot.damage) for shot in reds.shots] == [("Air strike", reds.damage)]
    assert [(rival.name, rival.wins, rival.losses) for rival in reds.rivals + blues.rivals] == [
        ("Blues", 1, 0),
        ("Reds", 0, 1),
    ]
    assert {"first_win", "close_call", "flawless"} == set(cabinet_store(pytest.fail).load().earned)


def test_the_same_seed_played_afresh_counts_again_and_five_meetings_make_a_rivalry():
    for meeting in range(5):
        Roster(pytest.fail).change(
            2, lambda outfit, n=meeting: structs.replace(outfit, name=f"Rival {n // 2}")
        )
        earned = play(duel(), WIN)
    assert earned == [achievements()["rivalry"]]
    assert [(rival.name, rival.wins) for rival in records_store(pytest.fail).load().of(1).rivals] == [
        ("Rival 2", 5)
    ]


def test_an_ending_that_is_resumed_or_taken_over_counts_once(tmp_path):
    first = duel()
    recorder = first.record(RecordingFile(tmp_path / "a.siva", pytest.fail))
    play(first, use("skip"), until=lambda _: first.match.turns.turn == 3)
    recorder.close()

    def wins_after(*players):
        session = Session.resume(recorder.recording, 2, players)
        play(session, WIN)
        assert session.match.winner == 0
        return records_store(pytest.fail).load().of(1).wins

    assert wins_after("human", "dummy") == 0
    assert not cabinet_store(pytest.fail).load().earned
    assert [wins_after(), wins_after()] == [1, 1]


def test_a_test_of_a_map_earns_nothing(home):
    assert play(duel(), WIN, is_test=True) == []
    assert not list(home.glob("*.toml"))


def test_online_only_this_machines_team_is_counted_and_its_rival_is_known_by_name():
    ours, theirs = teams("human", "dummy")
    play(duel((ours, structs.replace(theirs, name="Visitors", number=1))), WIN, is_online=True)
    records = records_store(pytest.fail).load()
    assert [(key, one.wins, one.losses) for key, one in records.team.items()] == [("1", 1, 0)]
    assert [(rival.name, rival.number) for rival in records.of(1).rivals] == [("Visitors", 0)]


def test_three_hats_are_fancy_dress_and_four_modes_make_an_all_rounder():
    Roster(pytest.fail).change(1, lambda outfit: outfit.in_hats(["cap", "egg", "cone"]))
    lineup, earned = teams("human", "dummy", worms=3), []
    for victory in ("last_standing", "king", "hill", "fetch"):
        setup = Setup(map_of(flat()), scheme_with(FRAIL, match={"victory": victory}), Lineup(1, lineup, 0))
        earned.append([one.name for one in play(Session(setup), use("surrender") + [FIRE, IDLE] * 3)])
    assert earned == [["Fancy dress"], [], [], ["All-rounder"]]


@pytest.mark.parametrize(("key", "also"), [("baron", "campaign"), (key_of(date(2027, 1, 1)), "daily")])
def test_a_mission_counts_as_one_and_makes_no_rivals(key, also):
    """A short lesson is played under the other's key."""
    setup = find_mission("wind").set_up(Roster(pytest.fail).hero)
    scheme = structs.replace(setup.scheme, mission=structs.replace(setup.scheme.mission, key=key))
    hands = Hands(Session(structs.replace(setup, scheme=scheme)))
    chronicle, earned, step = Chronicle(hands.session, pytest.fail), [], hands.session.step
    hands.session.step = lambda command: (step(command), earned.extend(chronicle.follow()))
    solutions.wind(hands)
    while not hands.session.is_over:
        hands.press()
    record = records_store(pytest.fail).load().of(1)
    assert earned == [achievements()["top_marks"], achievements()[also]]
    assert (record.missions, record.wins, record.rivals) == (1, 0, ())
