"""A mission's triggers, played from files."""

import random

import msgspec
import pytest
from msgspec import structs
from play.missions.hands import Hands

from game.engine import GameError
from game.engine.fixed import ticks
from game.play import Session
from game.play.missions.draft import MissionDraft
from game.rules import Match, Reason, Scheme, load_scheme
from game.rules.actors.body import Body, Grave
from game.rules.actors.boss import Boss
from game.rules.actors.crate import Crate
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.events import EventKind
from game.rules.missions.scene import warnings_in
from game.rules.missions.steps import MOST_WORMS
from game.rules.missions.triggers import line_of

from support import GROUND

DEFEAT = '{ type = "defeat", say = "Win" }'
FOES = '{ weapons = { bazooka = "unlimited" } }, { player = "idle", worms = ["Rex"] }'
BODY = '{ look = "mulcher", size = [120, 100], at = [900, 399] }'
BOSS = f'{{}}, {{ player = "idle", worms = ["Big"], boss = {BODY} }}'
START, WIN = 'type = "start"', 'type = "win"'


def trigger(when, *steps, more=""):
    listed = ", ".join(f"{{ type = {step} }}" for step in steps)
    return f"[[triggers]]\nwhen = {{ {when} }}\ndo = [{listed}]\n{more}\n"


def say(words, who=1):
    return f'"say", who = {who!r}, words = "{words}"'


def blast(at, weapon="bazooka", more=""):
    return f'"fire", weapon = "{weapon}", at = {at}{more}'


class Witness(Hands):
    """It keeps every event."""

    def __init__(self, session):
        super().__init__(session)
        self.events, step = [], self.match.step

        def noting(command):
            step(command)
            self.events += self.match.events

        self.match.step = noting

    @property
    def heard(self):
        said = (event for event in self.events if event.kind is EventKind.SAY)
        return [line_of(self.match.scheme.mission, event.amount).words for event in said]

    def skip_to_round(self, number):
        while self.match.turns.round < number and not self.match.is_over:
            self.use("skip")
            self.settle()


@pytest.fixture
def playing(staged):
    def start(*triggers, goal=DEFEAT, teams=FOES, mode="turns", objects=()):
        return Witness(staged(goal, objects, teams, "".join(triggers), mode))

    return start


def test_words_come_from_their_speakers_and_change_nothing_else(playing):
    talk = trigger(START, say("Hello"), say("Go away", "Rex")) + trigger(
        'type = "time", at = 2', say("Again")
    )
    chatty, silent = playing(talk), playing()
    for hands in (chatty, silent):
        hands.skip_to_round(3)
    assert chatty.heard == ["Hello", "Go away", "Again"]
    assert [event.subject for event in chatty.events if event.kind is EventKind.SAY] == [1, 2, 1]
    assert chatty.match.frame() == silent.match.frame()


def test_words_wait_until_a_jump_has_landed(playing):
    hands = playing(trigger('type = "see", event = "jump"', say("Whee")))
    hands.press(jump=True)
    hands.press(20)
    assert (hands.worm.grounded, hands.heard) == (False, [])
    hands.press(60)
    assert hands.heard == ["Whee"]


def test_what_a_round_brings_plays_out_before_its_turn(playing):
    steps = '"water", rise = 10', '"wind", to = -40', blast(1, more=", height = 200")
    hands = playing(trigger('type = "time", at = 2, every = 2', *steps, more="times = 1"))
    water = hands.match.water
    hands.skip_to_round(2)
    assert (hands.match.water, hands.match.wind, hands.match.turns.phase) == (water - 10, -40, "ready")
    assert hands.worm.health < 100
    assert hands.worm.is_still
    assert not hands.worm.wounds
    hands.skip_to_round(5)
    assert (hands.match.water, hands.match.wind) == (water - 10, -40)


def test_real_time_counts_seconds_and_stages_choose_what_happens(playing):
    hands = playing(
        trigger('type = "time", every = 1', say("Tick"), more="stage = 1"),
        trigger('type = "time", every = 1', say("Tock"), more="stage = 2"),
        trigger('type = "time", at = 2', '"stage", to = 2'),
        trigger('type = "time", at = 4', '"end", won = false'),
        trigger('type = "lose"', '"wait", seconds = 1', say("Too late")),
        mode="real_time",
    )
    hands.press(ticks(6), ready=True)
    assert hands.heard == ["Tick", "Tick", "Tock", "Tock", "Too late"]
    assert (hands.match.is_over, hands.progress.failure) == (True, Reason.WENT_WRONG)


def test_entering_a_place_brings_a_weapon_and_a_crate_once(playing):
    steps = (
        '"give", weapon = "mortar", count = 2',
        '"spawn", kind = "health_crate", at = [600, 100], drop = true',
    )
    hands = playing(trigger('type = "enter", x = 280, y = 390, radius = 30', *steps))
    assert hands.match.hindrance("mortar") is Reason.NONE_LEFT
    for x in (280, 220, 280):
        hands.walk_to(x)
    assert hands.match.turns.inventory.ammo["mortar"] == 2
    assert [crate.x for crate in hands.match.all(Crate)] == [600]


def test_a_defeat_waits_for_reinforcements_and_the_last_words_come_before_the_end(playing):
    relief = '"spawn", kind = "worm", team = 2, name = "Max", health = 30, at = [700, 0]'
    hands = playing(
        trigger('type = "time", at = 2', '"remove", who = "Rex"'),
        trigger('type = "gone", who = 2', '"wait", seconds = 1', relief),
        trigger('type = "time", at = 3', blast('"Max"')),
        trigger(WIN, say("Ow", "Max"), say("Done")),
    )
    hands.skip_to_round(2)
    assert [(worm.name, worm.health, worm.x) for worm in hands.match.all(Worm)[1:]] == [("Max", 30, 700)]
    hands.skip_to_round(9)
    assert (hands.match.winner, hands.match.turns.round, hands.heard) == (0, 2, ["Ow", "Done"])


def test_a_goal_and_a_wound_are_occasions(playing):
    hands = playing(
        trigger('type = "goal", goal = 1', blast(2)),
        trigger('type = "health", who = "Rex", below = 60', say("That hurt", "Rex")),
        trigger('type = "health", who = 2, below = 20', say("Not yet")),
        goal='{ type = "see", event = "jump", say = "Jump" }, ' + DEFEAT,
    )
    hands.leap()
    hands.skip_to_round(2)
    assert hands.heard == ["That hurt"]


def test_a_shot_is_lobbed_onto_the_warning_and_uses_it_up(playing):
    hands = playing(
        trigger(START, '"wind", to = 80', '"warn", at = "next", radius = 50'),
        trigger('type = "time", at = 2', blast('"warnings"', more=', from = "Rex", seconds = 2')),
    )
    assert hands.progress.danger(hands.worm) > 0
    hands.walk_to(90)
    assert hands.progress.danger(hands.worm) == 0
    hands.skip_to_round(2)
    [crater] = [event for event in hands.events if event.kind is EventKind.BLAST]
    assert abs(crater.x - 200) < 15
    assert hands.worm.health == 100
    assert not warnings_in(hands.match)


def test_the_pet_and_a_befriended_siva_bite_only_the_enemy(playing):
    pet = 'pet = { name = "Biscuit", x = 260, y = 390 }\n'
    stray = '"spawn", kind = "shiba", name = "Stray", at = [800, 390]', '"befriend", who = "Stray"'
    hands = playing(pet, trigger(START, *stray, say("Woof", "Biscuit")))
    hands.skip_to_round(2)
    assert [siva.author for siva in hands.match.all(Siva)] == [0, 0]
    assert [worm.health for worm in hands.match.all(Worm)] == [100, 65]
    assert [event.species for event in hands.events if event.kind is EventKind.SAY] == ["shiba"]


@pytest.mark.parametrize(("format", "is_lost"), [(1, True), (2, False)])
def test_an_ally_plays_on_without_the_player_except_in_a_mission_from_before(playing, format, is_lost):
    teams = '{}, { player = "dummy", allied = true }, { player = "idle" }'
    hands = playing(
        f"format = {format}\n", trigger('type = "time", at = 2', '"remove", who = 1'), teams=teams
    )
    hands.use("skip")
    hands.press(ticks(6))
    assert (hands.progress.failure is Reason.TEAM_GONE, hands.match.is_over) == (is_lost, is_lost)


def test_a_boss_is_moved_only_by_triggers_and_speaks_when_beaten(playing):
    hit = blast([840, 350], more=", team = 1")
    hands = playing(
        trigger(START, '"pose", who = 2, harm = 20'),
        trigger('type = "time", at = 2', hit, blast(2, "dynamite")),
        trigger('type = "time", at = 3', '"move", who = 2, to = [0, 399], most = 300, leap = 200'),
        trigger('type = "time", at = 4', '"pose", who = 2, harm = 500', blast(2, more=", team = 1")),
        trigger(WIN, say("I yield", 2)),
        teams=BOSS,
    )
    [boss] = hands.match.all(Boss)
    hands.skip_to_round(2)
    assert (boss.health, boss.x) == (90, 900)  # it is armoured, and its own blast spares it
    hands.skip_to_round(3)
    assert (boss.y, abs(boss.x - 600) < 5) == (GROUND - 1, True)
    hands.skip_to_round(9)
    [last_word] = [event for event in hands.events if event.kind is EventKind.SAY]
    assert (hands.match.winner, last_word.subject) == (0, hands.match.all(Grave)[0].id)


def test_a_match_restored_in_the_middle_of_a_trigger_plays_on_alike(playing):
    steps = (
        '"move", who = 2, to = [600, 300]',
        '"water", rise = 20',
        blast(1, more=", from = 2"),
        say("There"),
    )
    hands = playing(trigger('type = "time", at = 2', *steps), teams=BOSS)
    hands.use("skip")
    hands.press(60)
    match = hands.match
    assert match.victory.triggers.runs
    twin = Session(
        hands.session.setup,
        match=Match.restore(hands.session.setup.map.land(), match.scheme, match.snapshot()),
    )
    for _ in range(400):
        hands.session.step(), twin.step()
    assert (twin.match.hash(), hands.heard) == (match.hash(), ["There"])

    state = msgspec.msgpack.decode(match.snapshot())
    state["victory"]["triggers"]["runs"] = [{"trigger": 0, "step": 9, "left": 5}]
    with pytest.raises(ValueError, match="contradicts"):
        Match.restore(match.land, match.scheme, msgspec.msgpack.encode(state))


@pytest.mark.parametrize("change", [{"weapon": "nothing"}, {"team": 3}])
def test_a_recorded_scheme_whose_trigger_names_what_it_lacks_is_refused(playing, change):
    scheme = playing(trigger(START, blast(2))).match.scheme
    [first] = scheme.mission.triggers
    forged = structs.replace(first, do=(structs.replace(first.do[0], **change),))
    with pytest.raises(ValueError, match="does not have"):
        Scheme(**structs.asdict(scheme) | {"mission": structs.replace(scheme.mission, triggers=(forged,))})


def test_any_weapon_can_be_fired_in_any_way_and_the_turn_still_comes(playing):
    weapons, dice = load_scheme().weapons, random.Random(1)
    ways = ("", ", from = 2", ", height = 150", ", from = [600, 100], count = 2, spread = 60")
    shots = [
        blast([600, 390], key, dice.choice(ways) * bool(weapon.travel)) for key, weapon in weapons.items()
    ]
    hands = playing(
        "format = 2\n", *(trigger(START, *shots[first::3]) for first in range(3)), mode="real_time"
    )
    hands.press(30, ready=True)
    assert len({shot.weapon for shot in hands.match.all(Shot)}) > 20
    assert not hands.progress.triggers.runs


def test_a_trigger_that_feeds_itself_cannot_fill_the_land(playing):
    crowd = ['"spawn", kind = "worm", team = 2, at = [600, 0], count = 20, spread = 550'] * 10
    hands = playing(
        trigger(START, *crowd),
        trigger('type = "see", event = "blast"', blast([20, 0]), more="times = 5"),
        trigger(START, blast([20, 0])),
    )
    hands.press(30)
    assert 20 <= len(hands.match.all(Worm)) == len(hands.match.all(Body)) <= MOST_WORMS
    assert sum(event.kind is EventKind.BLAST for event in hands.events) <= 6


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (trigger(START, say("Hi", "Rax")), r"`triggers\[1\].do\[1\].who` has 'Rax'.*1, 2, Rex, shiba"),
        (trigger(START, say("Press {fier}")), r"do\[1\].words` has \{fier\}"),
        (trigger('type = "gone", who = 3', say("Hi")), r"when.who` has 3"),
        (trigger('type = "goal", goal = 2', say("Hi")), r"when.goal` has 2"),
        (trigger('type = "later"', say("Hi")), r"when.type` is 'later', and must be one of start, time"),
        (trigger(START, blast(1, "bazoka")), r"weapon` has 'bazoka'.*bazooka"),
        (trigger(START, blast(1, "quake", ", from = 2")), r"weapon` has 'quake'"),
        (trigger(START, blast(1, more=", from = true")), r"do\[1\].from` is true"),
        (trigger(START, blast([5000, 10])), r"at` is at 5000, 10, and the map is"),
        (trigger(START, '"spawn", kind = "worm", at = 1'), "needs a `team`"),
        (trigger(START, '"spawn", kind = "cat", at = 1'), "kind` has 'cat'"),
        (trigger(START, '"wait", seconds = 99'), "from 0 to 10"),
        (trigger(START, '"pose", who = 2'), "is for a boss"),
        (trigger(START, say("Hi"), more="stage = 2"), r"stage` has 2"),
        (trigger(START, *[say("Hi")] * 41), "at most 40"),
        ('pet = { name = "B", x = 300, y = 450 }', "`pet` cannot stand"),
        ("finds = { bazoka = 1 }", "`finds` has 'bazoka'"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(playing, text, words):
    with pytest.raises(GameError, match=rf"trial.mission.toml: .*{words}"):
        playing(text)


def test_the_mission_maker_keeps_triggers_as_they_were_written(playing, tmp_path):
    text = "# The greeting\n" + trigger(START, say("Hello", "Rex"))
    playing(text)
    draft = MissionDraft.open(tmp_path / "trial.mission.toml")
    draft.change((), name="Renamed", limit=9)
    draft.add("goals", {"type": "survive", "say": "Last"})
    assert text.strip() in draft.text
    assert draft.mission.triggers[0].do[0].words == "Hello"
