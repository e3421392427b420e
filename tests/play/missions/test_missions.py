"""Every lesson and mission is won through Commands alone, and lost where it can be."""

import re
import textwrap
import tomllib

import pytest
from benchmarks.wins import stored_keys
from play.missions import solutions
from play.missions.hands import Hands, setup_of
from play.missions.sokoban import pushes

from game.play.missions.campaign import SHIPPED, chapters
from game.play.missions.story import story
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.recording.verify import verify
from game.storage.files import CONFIG
from game.terrain.theme import SEED_THEMES

LESSONS, MISSIONS = ([entry.key for entry in chapter.entries] for chapter in chapters()[:2])
AGAINST_BOTS = ["fort", "boss"]
PUZZLES = ["boxes", "warehouse"]
GONE, TURNS, TIME = "team_gone", "out_of_turns", "out_of_time"


def won(hands, key):
    getattr(solutions, key)(hands)
    hands.finish()
    assert (hands.progress.failure, hands.match.is_over, hands.match.winner) == (None, True, 0)
    return hands.progress.stars(hands.match.scheme.mission)


def test_there_are_five_lessons_and_twelve_missions_in_each_of_the_first_themes():
    assert (len(LESSONS), len(MISSIONS)) == (5, 12)
    assert {setup_of(key).map.layout.theme for key in MISSIONS} == set(SEED_THEMES)


@pytest.mark.parametrize("key", [key for key in LESSONS + MISSIONS if key not in AGAINST_BOTS])
def test_it_can_be_won_with_three_stars(key):
    assert won(Hands.on(key), key) == 3


def test_every_star_that_no_solution_here_earns_has_stored_runs():
    """test_wins.py plays them."""
    keys = {entry.key for chapter in chapters() for entry in chapter.entries if not entry.day}
    assert keys - {key for key in LESSONS + MISSIONS if hasattr(solutions, key)} <= stored_keys()


def dawdle(hands):
    hands.press(ready=True)
    hands.until(lambda: False, seconds=hands.match.scheme.mission.limit + 1)


def pass_every_turn(hands):
    while not hands.is_decided:
        hands.use("skip")
        hands.settle()


def walk_on(hands):
    hands.until(lambda: False, lambda: {"walk": 1})


def walk_into_the_gap(hands):
    solutions.up_the_bank(hands)
    walk_on(hands)


def fire_at_own_feet(hands):
    while not hands.is_decided:
        hands.throw(hands.match.turns.inventory.weapon, -90, 14, fuse=1)


def whistle_with_no_treats(hands):
    while not hands.is_decided:
        hands.use("whistle")
        hands.settle()


@pytest.mark.parametrize(
    ("key", "blunder", "reason"),
    [
        ("moving", walk_into_the_gap, GONE),
        ("wind", fire_at_own_feet, GONE),
        ("grenades", fire_at_own_feet, GONE),
        ("sivas", pass_every_turn, TURNS),
        ("golf", walk_on, GONE),
        ("dominoes", pass_every_turn, TURNS),
        ("herd", dawdle, TIME),
        ("bank", dawdle, TIME),
        ("race", walk_on, GONE),
        ("hounds", whistle_with_no_treats, GONE),
        ("rescue", pass_every_turn, "friend"),
        ("jetpack", dawdle, TIME),
        ("fort", fire_at_own_feet, "gone"),
        ("boss", pass_every_turn, f"{GONE}|{TURNS}"),
    ],
)
def test_it_can_be_lost(key, blunder, reason):
    hands = Hands.on(key)
    blunder(hands)
    hands.finish()
    assert hands.match.is_over
    assert re.search(reason, hands.progress.failure)
    assert hands.progress.stars(hands.match.scheme.mission) == 0


@pytest.mark.parametrize("key", PUZZLES)
def test_a_puzzles_third_star_is_its_fewest_pushes_even_for_a_daring_jumper(key):
    hands = Hands.on(key)
    assert pushes(hands.puzzle().solve(daring=True)) == hands.match.scheme.mission.stars[-1].pushes


def test_one_push_too_many_ruins_a_puzzle_and_the_hint_names_the_way_out():
    hands = Hands.on("warehouse")
    hands.until(lambda: hands.progress.pushes == 5, lambda: {"walk": -1})
    hands.press(60)
    assert hands.puzzle().solve(daring=True) is None
    assert "{undo}" in hands.match.scheme.mission.goals[0].hint


@pytest.mark.parametrize("key", ["boxes", "race", "hounds", "rescue"])
def test_a_recording_of_it_verifies(key, tmp_path):
    hands = Hands.on(key)
    recorder = hands.session.record(RecordingFile(tmp_path / "won.siva", pytest.fail))
    won(hands, key)
    recorder.close()
    assert verify(read_recording(tmp_path / "won.siva")) == hands.match.hash()


@pytest.mark.parametrize("key", LESSONS + MISSIONS)
def test_its_words_fit_and_name_only_real_keys(key):
    quest = setup_of(key).scheme.mission
    keys = tomllib.loads((CONFIG / "settings.toml").read_text("utf-8"))["keys"]
    assert 0 < len(textwrap.wrap(quest.brief, 45)) <= 4
    for goal in quest.goals:
        assert len(goal.say) <= 36
        assert set(re.findall(r"\{(.*?)\}", goal.hint)) <= set(keys)


def test_the_maps_are_small_and_their_soil_is_still_the_themes_to_paint():
    sizes = {path: path.stat().st_size for path in SHIPPED.glob("*.png")}
    assert sum(size for path, size in sizes.items() if path.stem not in story().stops) < 1_000_000
    assert max(sizes.values()) < 250_000
    assert all(setup_of(key).map.soil.any() for key in LESSONS + MISSIONS)
