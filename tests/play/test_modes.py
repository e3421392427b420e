"""The parts that missions are made of."""

import re
import tomllib
from itertools import islice
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hunter import hunting
from PIL import Image

from game.engine import GameError
from game.engine.files import merged
from game.engine.validation import validate
from game.play import Options, Session, Setup
from game.play.campaign import SHIPPED, SUFFIX, chapters, find_mission, following
from game.play.mission_file import Mission
from game.play.progress import TABLE_LENGTH, Progress, progress_store
from game.recording import read_recording
from game.recording.tape import Tape
from game.recording.verify import verify
from game.rules import IDLE, Command, Match, Phase, load_scheme, movement, pick_teams
from game.rules.box import Box
from game.rules.siva import Siva
from game.rules.worm import Worm
from game.terrain import Edit

from support import GROUND, assert_refused, cli, fire, flat, kinds, mashing, run, run_until

RIGHT = Command(walk=1)
REACH = '{ type = "reach", say = "Go" }'


@pytest.fixture
def staged(tmp_path):
    """A mission on level ground, with the player's worm at x = 200."""

    def stage(goal=REACH, objects=(("flag", 300),), teams="{}", more="", mode="real_time", mask=None):
        mask = flat() if mask is None else mask
        Image.fromarray(np.dstack([mask * np.uint8(255)] * 4)).save(tmp_path / "land.png")
        placed = ", ".join(f'{{ kind = "{kind}", x = {x}, y = {GROUND - 1} }}' for kind, x in objects)
        spawns = "{ x = 200, y = 390, team = 1 }, { x = 900, y = 390, team = 2 }"
        path = tmp_path / "trial.mission.toml"
        path.write_text(
            f'name = "Trial"\nmap = "land.png"\nmode = "{mode}"\nseed = 1\n'
            f"goals = [{goal}]\nteams = [{teams}]\n"
            f"layout = {{ objects = [{placed}], spawns = [{spawns}] }}\n{more}"
        )
        return Session(find_mission(str(path)).stage())

    return stage


def play_out(session, commands):
    for command in islice(commands, 30_000):
        if session.match.is_over:
            return session.match
        session.step(command)
    raise AssertionError("it never ended")


def forever(command):
    while True:
        yield command


def test_no_clock_runs_until_the_player_stirs(staged):
    match = staged(more="limit = 2").match
    run(match, 300)
    assert (match.mode.phase, match.frame().hud.clock) == (Phase.READY, 120)
    events = run(match, 1, Command(ready=True)) + run(match, 119)
    assert match.is_over
    assert (kinds(events), match.attempt.failure) == (["lost"], "Time is up.")


def test_flags_count_only_in_order(staged):
    match = staged('{ type = "reach", count = 2, say = "Go" }', [("flag", 400), ("flag", 300)]).match
    run_until(match, lambda: match.attempt.done, RIGHT)
    assert match.all(Worm)[0].x > 360
    run_until(match, lambda: match.is_over, Command(walk=-1))
    assert match.mode.winner == 0


@pytest.mark.parametrize(("dawdle", "stars"), [(0, 3), (120, 2), (600, 1)])
def test_stars_follow_their_terms(staged, dawdle, stars):
    match = staged(more="stars = [{ seconds = 5 }, { seconds = 2, wounds = 0 }]").match
    run(match, dawdle, Command(ready=True))
    run_until(match, lambda: match.is_over, RIGHT)
    assert match.attempt.stars(match.scheme.quest) == stars


def test_a_worm_fires_again_and_again_and_walks_as_it_charges(staged):
    match = staged(teams="{ weapons = { grenade = 2 } }", objects=[("flag", 1500)]).match
    worm = match.all(Worm)[0]
    run(match, 60, Command(fire=True, walk=1))
    assert worm.x > 240
    events = (
        run(match, 50) + fire(match, "grenade", 450, 50) + run(match, 50) + fire(match, "grenade", 450, 50)
    )
    assert kinds(events).count("fire") == match.attempt.shots == 2
    assert match.frame().hud.weapon == ""


def test_in_real_time_a_siva_that_is_hit_bites_without_waiting(staged):
    match = staged(objects=[("flag", 1500), ("shiba", 330)]).match
    run(match, 1, Command(ready=True))
    match.all(Siva)[0].strike(1, 50, 450, 1)
    assert kinds(run(match, 400)).count("bite") == 1
    assert match.all(Worm)[0].health == 70


def test_idle_teams_take_no_turns_and_the_limit_counts_the_players(staged):
    teams = '{}, { player = "idle" }'
    session = staged('{ type = "defeat", say = "Go" }', (), teams, "limit = 3", "turns")
    match = session.match
    for left in (3, 2, 1):
        assert (match.mode.team, match.frame().hud.turns_left) == (0, left)
        fire(match, "skip")
        run_until(match, lambda: match.mode.phase in (Phase.READY, Phase.OVER))
    assert (match.mode.winner, match.attempt.failure) == (1, "You have run out of turns.")


def test_a_mission_is_lost_with_a_vital_friend(staged):
    match = staged(teams='{}, { player = "idle", allied = true, vital = true }', mode="turns").match
    match.all(Worm)[1].hurt(100)
    fire(match, "skip")
    run_until(match, lambda: match.is_over)
    assert match.attempt.stars(match.scheme.quest) == 0
    assert "friend" in match.attempt.failure


@pytest.mark.parametrize("mode", ["turns", "real_time"])
def test_a_worm_that_is_beaten_or_drowned_counts_as_lost(staged, mode):
    match = staged(teams="{ worms = 3 }", objects=[("flag", 1590)], mode=mode).match
    _, beaten, drowned = match.all(Worm)
    beaten.hurt(100)
    drowned.x = -100
    drowned.fling(0, 0)
    fire(match, "skip")
    run(match, 400)
    assert match.attempt.losses == 2


class TestBoxes:
    PUSH = '{ type = "push", say = "Go" }'

    def test_one_moves_a_square_at_a_time_onto_its_pad(self, staged):
        match = staged(self.PUSH, [("box", 240), ("pad", 304)]).match
        run_until(match, lambda: match.is_over, RIGHT)
        assert (match.all(Box)[0].x, match.attempt.pushes, match.mode.winner) == (304, 2, 0)

    @pytest.mark.parametrize("blocker", ["box", "barrel", "wall"])
    def test_the_level_refuses_a_move_into_anything(self, staged, blocker):
        mask = flat()
        mask[380:, 280:290] |= blocker == "wall"
        match = staged(
            self.PUSH, [("box", 240), ("pad", 500), *[(blocker, 272)] * (blocker != "wall")], mask=mask
        ).match
        run(match, 200, RIGHT)
        assert match.all(Box)[0].x == 240
        assert match.all(Worm)[0].x < 225

    def test_a_worm_can_stand_on_one_and_falls_with_it(self, staged):
        match = staged(self.PUSH, [("box", 265), ("pad", 500)]).match
        worm, box = match.all(Worm)[0], match.all(Box)[0]
        run(match, 1, Command(jump=True))
        run(match, 90)
        assert worm.y == box.y - 32
        match.edit_land(Edit(265, GROUND + 10, 45))
        run(match, 120)
        assert box.y > GROUND + 30
        assert (worm.y, worm.grounded) == (box.y - 32, True)

    def test_one_in_the_sea_loses_the_puzzle_and_leaves_no_land_behind(self, staged):
        mask = flat()
        mask[:, 256:300] = False
        match = staged(self.PUSH, [("box", 240), ("pad", 500)], mask=mask).match
        run_until(match, lambda: match.attempt.pushes, RIGHT)
        run_until(match, lambda: match.is_over)
        assert match.attempt.failure
        assert np.array_equal(match.land.solid, mask)

    @pytest.mark.parametrize("seed", range(3))
    def test_whatever_is_done_nobody_ends_up_inside_one_and_the_match_restores(self, staged, seed):
        objects = [("box", 240), ("box", 144), ("box", 336), ("pad", 1400), ("shiba", 420)]
        session = staged(REACH, [*objects, ("flag", 1590)], "{ health = 500 }")
        match, land = session.match, session.setup.map.land()
        for command in islice(mashing(seed), 1500):
            session.step(command)
            for edit in session.frame.edits:
                land.apply(edit)
            assert all(movement.fits(match.land, worm.build, worm.x, worm.y) for worm in match.all(Worm))
        twin = Match.restore(land, match.scheme, match.snapshot())
        assert np.array_equal(twin.land.solid, match.land.solid)


class TestTheHunt:
    def test_it_can_be_lasted_is_recorded_and_plays_on_from_any_checkpoint(self, tmp_path):
        setup = find_mission("hunt").stage(seed=1)
        quest = setup.scheme.quest
        short = msgspec.structs.replace(quest, goals=(msgspec.structs.replace(quest.goals[0], count=45),))
        session = Session(
            msgspec.structs.replace(setup, scheme=msgspec.structs.replace(setup.scheme, quest=short))
        )
        recorder = session.record(Tape(tmp_path / "hunt.siva", pytest.fail, exactly=True))
        match = play_out(session, hunting(session.match))
        recorder.close()
        recording = read_recording(tmp_path / "hunt.siva")
        assert (match.mode.winner, verify(recording)) == (0, match.hash())
        assert match.attempt.hunt.wave > 2
        assert recording.result == f"Siva Hunt: {match.attempt.score:,} points"
        commands = [
            command for part in recording.stretches() for n, command in part.commands for _ in range(n)
        ]
        resumed = Session.resume(recording, 2)
        assert play_out(resumed, [*commands[resumed.match.tick_count + 1 :], IDLE]).hash() == match.hash()

    def test_standing_still_loses_it(self):
        match = play_out(Session(find_mission("hunt").stage(seed=1)), forever(Command(ready=True)))
        assert match.attempt.failure == "Your team is gone."

    def test_quick_hits_multiply_the_score_and_a_wound_ends_the_combo(self):
        match = Session(find_mission("hunt").stage(seed=1)).match
        run_until(match, lambda: len(match.all(Siva)) == 2, Command(ready=True))
        hunt, waves = match.attempt.hunt, match.scheme.quest.waves
        match.events.clear()
        for siva in match.all(Siva):
            siva.strike(1, 0, 0, 1)
        hunt.follow(waves, match, tuple(match.events))
        assert (hunt.combo, hunt.score) == (2, 30)
        match.events.clear()
        match.all(Worm)[0].hurt(1)
        hunt.follow(waves, match, tuple(match.events))
        assert hunt.combo == 0


class TestProgress:
    def test_stars_are_saved_and_never_taken_away(self, staged, home):
        store = progress_store(pytest.fail)
        for dawdle in (0, 600):
            session = staged(more="stars = [{ seconds = 5 }]")
            run(session.match, dawdle, Command(ready=True))
            play_out(session, forever(RIGHT))
            store.update(lambda old, session=session: old.after(session))
        assert progress_store(pytest.fail).load().stars == {"my trial": 3}

    def test_a_continued_match_earns_them_and_one_taken_over_never_does(self, staged, tmp_path):
        def recorded(session, name):
            session.record(Tape(tmp_path / name, pytest.fail, exactly=True)).close()
            return read_recording(tmp_path / name)

        recording = recorded(staged(), "first.siva")
        taken = Session.resume(recording, 0, ["human"])
        sessions = (
            Session.resume(recording, 0),
            taken,
            taken.restarted(),
            Session.resume(recorded(taken, "b.siva"), 0),
        )
        for session in sessions:
            assert play_out(session, forever(RIGHT)).mode.winner == 0
        assert [bool(Progress().after(session).stars) for session in sessions] == [True, False, False, False]

    def test_the_table_keeps_the_best_scores_in_order(self):
        session, progress = Session(find_mission("hunt").stage()), Progress()
        for points in range(1, 20):
            session.match.attempt.hunt.score = points * 7 % 20
            progress = progress.after(session)
        assert [score.points for score in progress.scores["hunt"]] == list(range(19, 19 - TABLE_LENGTH, -1))

    def test_the_gauntlet_opens_a_rung_at_a_time_and_the_odds_only_worsen(self):
        gauntlet = next(chapter for chapter in chapters() if chapter.title == "Gauntlet")
        assert Progress({"gauntlet-1": 1}).open_keys(gauntlet) == {"gauntlet-1", "gauntlet-2"}
        assert (following("gauntlet-1").key, following(gauntlet.entries[-1].key)) == ("gauntlet-2", None)
        odds = [
            theirs.worms / ours.worms for ours, theirs in (rung.read().teams for rung in gauntlet.entries)
        ]
        assert odds == sorted(set(odds))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"goal": '{ type = "fly", say = "Go" }'}, "`goals[1].type` is 'fly'"),
        ({"objects": ()}, "need 1 of the kind 'flag'"),
        ({"objects": [("flag", 300), ("box", 5000)]}, "object 2, the box at 5000, 399, is over the water"),
        ({"objects": [("box", 300 + 35 * n) for n in range(33)]}, "limit of 32 boxes"),
        ({"teams": "{ worms = ['A'], weapons = { bat = 1 }, helth = 1 }"}, "no key `teams[1].helth`"),
        ({"teams": "{ weapons = { bat = -1 } }"}, "`teams[1].weapons.bat` is -1"),
        ({"teams": ""}, "`teams` has 0 entries, and must have at least 1"),
        ({"objects": [("flag", 9000)]}, "off the map"),
        ({"goal": '{ type = "reach", say = "Go", hint = "{shoot}" }'}, "`goals[1].hint` has {shoot}"),
        ({"more": "stars = [{ score = 5 }]"}, "only `waves`"),
        ({"objects": [("cat", 300)]}, "object 1 is a 'cat'"),
        ({"goal": '{ type = "defeat", say = "Go" }'}, "enemy team"),
        ({"teams": '{}, { player = "bot:1" }'}, "`teams[2].player`"),
        ({"teams": "{ weapons = { laser = 1 } }"}, "'laser'"),
        ({"more": "rules = { worm = { helth = 1 } }"}, "under [rules]: there is no key `worm.helth`"),
        ({"more": "rules = { sivas = { breeds = { pug = { like = 'cat' } } } }"}, "`sivas.breeds.pug.like`"),
        ({"more": "waves = { packs = [['pug']] }"}, "'pug'"),
        ({"more": "stars = [{}]"}, "A star needs"),
        ({"more": "scheme = '../secret.toml'"}, "`scheme` is"),
    ],
)
def test_a_mistake_names_its_file_and_place(staged, change, words):
    with pytest.raises(GameError, match=f"trial.mission.toml.*{re.escape(words)}"):
        staged(**change)


@pytest.mark.parametrize("path", sorted(SHIPPED.glob(f"*{SUFFIX}")), ids=lambda path: path.stem)
def test_no_valid_line_is_blamed_for_a_mistake_after_it(path):
    data = tomllib.loads(path.read_text(encoding="utf-8")) | {"oops": 1}
    with pytest.raises(GameError, match="there is no key `oops`"):
        validate(data, Mission, path)


def test_a_mission_cannot_reach_outside_its_folder(staged, tmp_path):
    staged()
    (inner := tmp_path / "inner").mkdir()
    (inner / "link.png").symlink_to(tmp_path / "land.png")
    for name in ("../land.png", "link.png"):
        (inner / "m.toml").write_text((tmp_path / "trial.mission.toml").read_text().replace("land.png", name))
        with pytest.raises(GameError, match="in the same folder"):
            find_mission(str(inner / "m.toml")).stage()


@pytest.mark.parametrize(
    "lie", [{"verdict": 99}, {"goal": -5}, {"hunt": {"wave": -99}}, {"hunt": {"waiting": ["cat"]}}]
)
def test_a_checkpoint_that_contradicts_its_mission_is_refused(lie):
    match = Session(find_mission("hunt").stage(seed=1)).match
    state = merged(msgspec.msgpack.decode(match.snapshot()), {"attempt": lie})
    with pytest.raises(ValueError, match="contradicts"):
        Match.restore(match.land, match.scheme, msgspec.msgpack.encode(state))


@pytest.mark.parametrize("find", [find_mission, load_scheme])
def test_a_name_too_long_for_a_file_is_just_unknown(find):
    with pytest.raises(GameError, match="There is no"):
        find("a" * 300)


def test_the_command_line_says_which_missions_there_are():
    assert_refused(cli("play", "--mission", "nope"), "no mission 'nope'", "hunt", "gauntlet-10")


def test_handicaps_and_a_rematch_that_another_team_opens():
    strong, weak = pick_teams(["human", "human"], 1)
    teams = msgspec.structs.replace(strong, health=50, clock=20), msgspec.structs.replace(weak, guide=True)
    session = Session(Setup.load(Options(seed=1, teams=teams)))
    match = session.match
    run(match, 1, Command(ready=True))
    assert ([worm.health for worm in match.all(Worm)], match.mode.clock_full) == ([50, 100], 9 * 60)
    assert (match.has_guide, match.frame().hud.next_worm) == (False, match.all(Worm)[1].id)
    fire(match, "surrender", charge=15)
    run_until(match, lambda: match.is_over)
    assert match.history[-1].healths == (0, 100)
    assert session.next_match().match.has_guide


def test_a_hunt_that_the_first_release_recorded_still_plays_and_can_be_taken_over():
    """Never replace this file: it stands for those that players have kept."""
    recording = read_recording(Path(__file__).parents[1] / "recording" / "format-1-hunt.siva")
    last = recording.frame(recording.ticks)
    assert (recording.damage, last.tick, last.hud.wave, len(last.things)) == ("", 480, 1, 5)
    match = Session.resume(recording, 0, ["human"]).match
    run(match, 200, Command(ready=True))
    assert match.all(Siva)
