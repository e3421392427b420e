import shutil

import numpy as np
import pytest
from PIL import Image

from game.recording import library, read_recording
from game.recording.verify import verify
from game.rules import Match
from game.rules.actors.worm import Worm

from support import flat, map_of


@pytest.fixture
def viewer(player, bot_match):
    from game.scenes.replay.screen import ReplayScreen

    return player.open(ReplayScreen(player.app, read_recording(bot_match), player.app.go_home))


@pytest.fixture
def after_a_shot(player):
    screen = player.play(map_of(flat(width=2400)), sivas=0, worms=1, players=("human", "human"))
    player.hold("SPACE", 30)
    player.wait_until(lambda: screen.session.match.turns.turn == 2)
    return screen


def test_the_keys_of_a_video_player_work_with_the_rules_broken(player, viewer, monkeypatch):
    monkeypatch.setattr(Match, "step", lambda *_: pytest.fail("the rules ran"))
    playback, turns = viewer.playback, viewer.playback.recording.turns
    player.tap("SPACE", "E", "E")
    assert playback.tick == turns[2].tick
    player.tap("Q", "PERIOD", "PERIOD", "COMMA")
    assert playback.view.frame.tick == turns[1].tick + 1
    player.tap(*["UP"] * 5, "SPACE")
    before = playback.position
    player.wait(10)
    assert playback.position == pytest.approx(before + 160)
    player.tap(*["DOWN"] * 8, "BACKSPACE")
    before = playback.position
    player.wait(10)
    assert playback.position == pytest.approx(before - 1)
    assert not player.sees(playback.recording.result)
    player.tap("SPACE", "END")
    assert player.sees(playback.recording.result)


def test_dragging_the_timeline_back_shows_exactly_what_playing_did(player, viewer):
    playback, bar = viewer.playback, viewer.timeline.bar
    player.tap("SPACE", "C")
    y, goal = bar.y + 4, round(playback.recording.ticks / 2)
    for tick in range(goal + 1):
        playback.seek(tick)
    edit = playback.recording.edits[playback.recording.edits_by(goal)]
    playback.view.camera.x, playback.view.camera.y = edit.x, edit.y
    player.wait(40, 0)
    played = player.screenshot()[:560]
    player.drag((bar.right, y))
    assert not np.array_equal(player.screenshot()[:560], played)
    player.drag((bar.right, y), (bar.x, y), (bar.x + bar.width * goal / playback.recording.ticks, y))
    player.window.on_mouse_motion(0, 0, 0, 0)
    assert playback.tick == goal
    player.wait(40, 0)
    assert np.array_equal(player.screenshot()[:560], played)


def test_take_over_plays_on_as_any_team_into_a_new_recording(player, viewer):
    turn = viewer.playback.recording.turns[1]
    viewer.playback.seek(turn.tick + 90)
    player.tap("T")
    player.click("as_team_2")
    session = player.screen.session
    assert [team.player for team in session.setup.lineup.teams] == ["bot:4", "human"]
    assert (session.match.turns.turn, session.match.turns.since) == (2, turn.tick)
    assert np.array_equal(session.match.land.solid, viewer.playback.recording.land_at(turn.tick).solid)
    viewer.playback.view.history.seek(
        viewer.playback.recording.edits, viewer.playback.recording.edits_by(turn.tick)
    )
    assert viewer.playback.recording.edits_by(turn.tick)
    assert np.array_equal(player.screen.view.history.picture, viewer.playback.view.history.picture)
    player.hold("LEFT", 20)
    player.app.engine.close()
    assert verify(read_recording(*library.recordings())) == session.match.hash()


def test_the_last_shot_is_shown_again_with_the_clock_stopped(player, after_a_shot):
    match, view = after_a_shot.session.match, after_a_shot.view
    crater = view.history.picture.copy()
    player.tap("R")
    stopped = match.tick_count
    assert view.frame.tick < 30
    assert not np.array_equal(view.history.picture, crater)
    player.wait(20)
    assert match.tick_count == stopped
    player.wait_until(lambda: match.tick_count > stopped)
    assert view.frame.things == match.frame().things
    assert np.array_equal(view.history.picture, crater)


def test_a_shot_shown_again_from_the_pause_menu_returns_to_it(player, after_a_shot):
    player.tap("ESCAPE")
    player.click("last_shot")
    player.tap("X")
    assert player.sees("Paused")


def test_one_key_saves_the_shot_as_a_gif_and_says_where(player, after_a_shot, home):
    player.tap("G")
    player.wait_until(lambda: not player.app.job, most=3000)
    player.wait(1)
    (path,) = (home / "clips").iterdir()
    assert player.sees("Saved")
    with Image.open(path) as gif:
        assert gif.n_frames > 40


def test_continue_resumes_the_last_turn_until_the_match_is_finished(player, after_a_shot):
    began = after_a_shot.session.match.turns.since
    player.hold("LEFT", 20)
    player.tap("ESCAPE")
    player.click("main_menu")
    player.click("continue")
    match = player.screen.session.match
    assert (match.turns.turn, match.turns.since, len(match.history)) == (2, began, 1)
    assert library.recordings() == [player.screen.recorder.file.path]
    assert read_recording(*(library.folder() / "continued").iterdir()).ticks > began
    match.find(Worm, 2).hurt(100)
    player.tap("LEFT")
    player.wait_until(lambda: player.sees("The best shot"))
    player.click("best_shot")
    assert player.screen.view.frame.tick < 30
    player.tap("X")
    player.click("main_menu")
    assert player.sees("Quick match")
    assert not player.sees("Continue")


def test_the_list_shows_renames_and_deletes_beside_a_bad_file(player, bot_match):
    library.folder().mkdir(parents=True)
    shutil.copy(bot_match, library.folder() / "good.siva")
    (library.folder() / "bad.siva").write_text("not one")
    player.open_menu()
    player.click("replays")
    assert player.sees("not a Siva Siege recording")
    assert player.sees("Reds v Blues")
    library.recordings()[0].unlink()
    player.tap("ESCAPE")
    player.click("replays")
    player.click("rename_1")
    player.type("Best éverr\b")
    player.tap("ENTER")
    assert [path.name for path in library.recordings()] == ["Best éver.siva"]
    player.click("replay_1")
    player.tap("ESCAPE")
    player.click("leave")
    player.click("delete_1")
    player.click("delete_it")
    assert library.recordings() == []


def test_the_focus_comes_back_from_a_dialog_to_the_button_that_opened_it(player, bot_match):
    library.folder().mkdir(parents=True)
    shutil.copy(bot_match, library.folder() / "good.siva")
    player.open_menu("replays")
    for button, way_out in (("rename_1", "ESCAPE"), ("delete_1", "ENTER")):
        player.go_to(button)
        focus = player.app.ui.focus
        player.tap("ENTER", way_out)
        assert (player.sees("Replays"), player.app.ui.focus) == (True, focus)


def test_the_last_blast_clears_when_a_replay_has_ended_and_comes_back_on_rewinding(player, viewer):
    playback, effects = viewer.playback, viewer.playback.view._effects
    shown = []
    viewer.playback.view._particles.draw = lambda aged: shown.append(len(aged))
    playback.seek(playback.recording.ticks)
    player.wait(130)
    assert effects.live
    assert (shown[0] > 0, shown[-1]) == (True, 0)
    playback.seek(playback.recording.ticks - 60)
    player.wait(1)
    assert shown[-1] > 0
