"""The parts that missions are made of."""

from itertools import islice, repeat
from pathlib import Path

import msgspec
import numpy as np
import pytest
from play.missions.hands import play_out
from play.missions.hunter import hunting

from game.play import Options, Session, Setup
from game.play.missions.campaign import find_mission
from game.recording import read_recording
from game.recording.file import RecordingFile
from game.recording.verify import verify
from game.rules import IDLE, Command, Match, Phase, pick_teams
from game.rules.actors.box import Box
from game.rules.actors.flame import Flame
from game.rules.actors.shot import Shot
from game.rules.actors.siva import Siva
from game.rules.actors.worm import Worm
from game.rules.physics import movement
from game.storage.files import merged
from game.terrain import Edit

from support import GROUND, fire, flat, kinds, mashing, run, run_until

RIGHT = Command(walk=1)


def test_no_clock_runs_until_the_player_stirs(staged):
    match = staged(more="limit = 2").match
    run(match, 300)
    assert (match.turns.phase, match.frame().hud.clock) == (Phase.READY, 120)
    events = run(match, 1, Command(ready=True)) + run(match, 119)
    assert match.is_over
    assert (kinds(events), match.victory.failure) == (["lost"], "out_of_time")


def test_flags_count_only_in_order(staged):
    match = staged('{ type = "reach", count = 2, say = "Go" }', [("flag", 400), ("flag", 300)]).match
    run_until(match, lambda: match.victory.done, RIGHT)
    assert match.all(Worm)[0].x > 360
    run_until(match, lambda: match.is_over, Command(walk=-1))
    assert match.winner == 0


def test_what_is_in_flight_feels_a_new_goals_wind_as_it_would_in_a_restored_match(staged):
    first = '{ type = "reach", say = "Go", wind = -80 }'
    then = '{ type = "survive", say = "Stay", count = 9, wind = 80 }'
    match = staged(f"{first}, {then}", [("flag", 240)]).match
    match.spawn(Shot(x=800, y=-3000, weapon="bazooka"))
    match.spawn(Flame(x=800, y=-3000, ticks_left=300))
    run_until(match, lambda: match.wind == 80, RIGHT)
    restored = Match.restore(match.land, match.scheme, match.snapshot())
    for each in (match, restored):
        run(each, 30)
    assert len(match.all(Shot)) == len(match.all(Flame)) == 1
    assert match.hash() == restored.hash()


@pytest.mark.parametrize(("dawdle", "stars"), [(0, 3), (120, 2), (600, 1)])
def test_stars_follow_their_terms(staged, dawdle, stars):
    match = staged(more="stars = [{ seconds = 5 }, { seconds = 2, wounds = 0 }]").match
    run(match, dawdle, Command(ready=True))
    run_until(match, lambda: match.is_over, RIGHT)
    assert match.victory.stars(match.scheme.mission) == stars


def test_a_worm_fires_again_and_again_and_walks_as_it_charges(staged):
    match = staged(teams="{ weapons = { grenade = 2 } }", objects=[("flag", 1500)]).match
    worm = match.all(Worm)[0]
    run(match, 60, Command(fire=True, walk=1))
    assert worm.x > 240
    events = (
        run(match, 50) + fire(match, "grenade", 450, 50) + run(match, 50) + fire(match, "grenade", 450, 50)
    )
    assert kinds(events).count("fire") == match.victory.shots == 2
    assert match.frame().hud.weapon == ""


def test_in_real_time_a_siva_that_is_hit_bites_without_waiting(staged):
    match = staged(objects=[("flag", 1500), ("shiba", 330)]).match
    run(match, 1, Command(ready=True))
    match.all(Siva)[0].strike(1, 50, 450, 1)
    assert kinds(run(match, 400)).count("bite") == 1
    assert match.all(Worm)[0].health == 65


def test_idle_teams_take_no_turns_and_the_limit_counts_the_players(staged):
    teams = '{}, { player = "idle" }'
    session = staged('{ type = "defeat", say = "Go" }', (), teams, "limit = 3", "turns")
    match = session.match
    for left in (3, 2, 1):
        assert (match.turns.team, match.frame().hud.turns_left) == (0, left)
        fire(match, "skip")
        run_until(match, lambda: match.turns.phase in (Phase.READY, Phase.OVER))
    assert (match.winner, match.victory.failure) == (1, "out_of_turns")


def test_a_mission_is_lost_with_a_vital_friend(staged):
    match = staged(teams='{}, { player = "idle", allied = true, vital = true }', mode="turns").match
    match.all(Worm)[1].hurt(100)
    fire(match, "skip")
    run_until(match, lambda: match.is_over)
    assert match.victory.stars(match.scheme.mission) == 0
    assert "friend" in match.victory.failure


@pytest.mark.parametrize("mode", ["turns", "real_time"])
def test_a_worm_that_is_beaten_or_drowned_counts_as_lost(staged, mode):
    match = staged(teams="{ worms = 3 }", objects=[("flag", 1590)], mode=mode).match
    _, beaten, drowned = match.all(Worm)
    beaten.hurt(100)
    drowned.x = -100
    drowned.fling(0, 0)
    fire(match, "skip")
    run(match, 400)
    assert match.victory.losses == 2


class TestBoxes:
    PUSH = '{ type = "push", say = "Go" }'

    def test_one_moves_a_square_at_a_time_onto_its_pad(self, staged):
        match = staged(self.PUSH, [("box", 240), ("pad", 304)]).match
        run_until(match, lambda: match.is_over, RIGHT)
        assert (match.all(Box)[0].x, match.victory.pushes, match.winner) == (304, 2, 0)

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
        run_until(match, lambda: match.victory.pushes, RIGHT)
        run_until(match, lambda: match.is_over)
        assert match.victory.failure
        assert np.array_equal(match.land.solid, mask)

    @pytest.mark.parametrize("seed", range(3))
    def test_whatever_is_done_nobody_ends_up_inside_one_and_the_match_restores(self, staged, seed):
        objects = [("box", 240), ("box", 144), ("box", 336), ("pad", 1400), ("shiba", 420)]
        session = staged(objects=[*objects, ("flag", 1590)], teams="{ health = 500 }")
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
        setup = find_mission("hunt").set_up(seed=1)
        mission = setup.scheme.mission
        short = msgspec.structs.replace(mission, goals=(msgspec.structs.replace(mission.goals[0], count=45),))
        session = Session(
            msgspec.structs.replace(setup, scheme=msgspec.structs.replace(setup.scheme, mission=short))
        )
        recorder = session.record(RecordingFile(tmp_path / "hunt.siva", pytest.fail, exactly=True))
        match = play_out(session, hunting(session.match))
        recorder.close()
        recording = read_recording(tmp_path / "hunt.siva")
        assert (match.winner, verify(recording)) == (0, match.hash())
        assert match.victory.hunt.wave > 2
        assert recording.result == f"Siva Hunt: {match.victory.score:,} points"
        commands = [
            command for part in recording.stretches() for n, command in part.commands for _ in range(n)
        ]
        resumed = Session.resume(recording, 2)
        assert play_out(resumed, [*commands[resumed.match.tick_count + 1 :], IDLE]).hash() == match.hash()

    @pytest.mark.parametrize("seed", range(8))
    def test_the_first_wave_attacks_within_ten_seconds(self, seed):
        match = Session(find_mission("hunt").set_up(seed=seed)).match
        assert "bite" in kinds(run(match, 600, Command(ready=True)))

    def test_standing_still_loses_it(self):
        match = play_out(Session(find_mission("hunt").set_up(seed=1)), repeat(Command(ready=True)))
        assert match.victory.failure == "team_gone"

    def test_quick_hits_multiply_the_score_and_a_wound_ends_the_combo(self):
        match = Session(find_mission("hunt").set_up(seed=1)).match
        run_until(match, lambda: len(match.all(Siva)) == 2, Command(ready=True))
        hunt, waves = match.victory.hunt, match.scheme.mission.waves
        match.events.clear()
        for siva in match.all(Siva):
            siva.strike(1, 0, 0, 1)
        hunt.follow(waves, match, tuple(match.events))
        assert (hunt.combo, hunt.score) == (2, 30)
        match.events.clear()
        match.all(Worm)[0].hurt(1)
        hunt.follow(waves, match, tuple(match.events))
        assert hunt.combo == 0


@pytest.mark.parametrize(
    "lie",
    [{"verdict": 99}, {"goals": {"index": -5}}, {"hunt": {"wave": -99}}, {"hunt": {"waiting": ["cat"]}}],
)
def test_a_checkpoint_that_contradicts_its_mission_is_refused(lie):
    match = Session(find_mission("hunt").set_up(seed=1)).match
    state = merged(msgspec.msgpack.decode(match.snapshot()), {"victory": lie})
    with pytest.raises(ValueError, match="contradicts"):
        Match.restore(match.land, match.scheme, msgspec.msgpack.encode(state))


def test_handicaps_and_a_rematch_that_another_team_opens():
    strong, weak = pick_teams(["human", "human"], 1)
    teams = msgspec.structs.replace(strong, health=50, clock=20), msgspec.structs.replace(weak, guide=True)
    session = Session(Setup.load(Options(seed=1, teams=teams)))
    match = session.match
    run(match, 1, Command(ready=True))
    assert ([worm.health for worm in match.all(Worm)], match.turns.clock_full) == ([50, 100], 9 * 60)
    assert (match.has_guide, match.frame().hud.next_worm) == (False, match.all(Worm)[1].id)
    fire(match, "surrender", charge=15)
    run_until(match, lambda: match.is_over)
    assert match.history[-1].healths == (0, 100)
    assert session.next_match().match.has_guide


def test_a_hunt_that_the_first_release_recorded_still_plays_and_can_be_taken_over():
    """Never replace this file: it stands for those that players have kept."""
    recording = read_recording(Path(__file__).parents[2] / "released" / "format-1-hunt.siva")
    last = recording.frame(recording.ticks)
    assert (recording.damage, last.tick, last.hud.wave, len(last.things)) == ("", 480, 1, 5)
    match = Session.resume(recording, 0, ["human"]).match
    run(match, 200, Command(ready=True))
    assert match.all(Siva)
