"""Making clips in the window."""

import av
import numpy as np
import pytest
from msgspec import structs
from PIL import Image

from game.engine.fixed import ticks
from game.recording import clip_formats, read_recording
from game.rules.actors.worm import Worm

from support import flat, map_of


def open_viewer(player, path):
    from game.scenes.replay.screen import ReplayScreen

    return player.open(ReplayScreen(player.app, read_recording(path), player.app.go_home))


@pytest.fixture
def viewer(player, bot_match):
    return open_viewer(player, bot_match)


def make_clips_small(monkeypatch, fps):
    for name in ("MP4", "GIF"):
        small = getattr(clip_formats, name)._replace(size=(256, 144), fps=fps)
        monkeypatch.setattr(clip_formats, name, small)
        monkeypatch.setitem(clip_formats.FORMATS, small.suffix, small)


@pytest.fixture(autouse=True)
def _small_clips(monkeypatch):
    make_clips_small(monkeypatch, 10)


def saved(player, home):
    player.wait_until(lambda: player.sees("Saved"))
    (path,) = (home / "clips").iterdir()
    player.app.ui.notify("")
    return path


def difference(one, other):
    small = (np.asarray(picture.resize((64, 36), Image.Resampling.BOX), int) for picture in (one, other))
    return np.abs(np.subtract(*small)).mean()


def test_a_video_keeps_the_marks_and_the_camera_and_speed_of_each_moment(player, viewer, home):
    def view():
        return Image.fromarray(player.screenshot())

    player.tap("U", "C")
    player.wait(1, 0.05)
    player.tap("I")
    player.wait(3, 0.1)
    first = view()
    player.tap("SPACE", "DOWN", "DOWN")
    player.drag((900, 200), (400, 400))
    viewer.playback.view.camera.zoom_by(1.5)
    player.tap("SPACE")
    player.wait(6, 0.1)
    player.tap("O")
    last = view()
    player.tap("UP", "UP", "V")
    assert player.sees("as played")
    player.click("save_video")
    with av.open(str(saved(player, home))) as file:
        frames = [frame.to_image() for frame in file.decode(video=0)]
    assert len(frames) in (10, 11)
    assert max(difference(frames[0], first), difference(frames[-1], last)) < 5 < difference(first, last) / 3


def test_a_speed_that_is_chosen_while_paused_holds_for_the_whole_clip(player, viewer, home):
    player.tap("SPACE", "HOME")
    player.click("mark_in")
    player.tap("SPACE")
    player.wait(3, 0.1)
    player.tap("SPACE")
    player.click("mark_out")
    player.tap("DOWN", "DOWN", "G")
    with Image.open(saved(player, home)) as gif:
        assert gif.n_frames == np.ceil(len(viewer.cutting.marked) * 4 / 6)


def test_a_pad_hides_the_hud_marks_a_clip_and_saves_what_is_on_screen(pad, bot_match, home):
    viewer = open_viewer(pad, bot_match)
    assert pad.sees("Wind")
    pad.tap("b")
    assert pad.shown == []
    shown = Image.fromarray(pad.screenshot())
    pad.tap("start")
    pad.choose("make_clip", "end_here")
    assert viewer.cutting.marked == range(viewer.playback.tick + 1)
    pad.choose("clear_marks", "save_as_picture")
    with Image.open(saved(pad, home)) as picture:
        assert (picture.size, viewer.cutting.marked) == ((1280, 720), None)
        assert difference(picture, shown) < 1


def test_an_export_shows_its_progress_and_can_be_cancelled(player, viewer, home):
    player.tap("I", "V", "ENTER")
    player.wait(1)
    assert (player.sees("Saving the clip"), player.sees("%")) == (True, True)
    player.tap("ESCAPE")
    assert (player.sees("Cancelled"), player.sees("Go on watching")) == (True, False)
    player.tap("G")
    assert player.sees("G cancels it")
    player.tap("G")
    assert (player.sees("Cancelled"), list((home / "clips").iterdir())) == (True, [])


def test_an_export_works_in_every_frame_though_nobody_touches_the_window(player, viewer, monkeypatch):
    player.tap("SPACE", "I", "V", "ENTER")
    stints = []
    monkeypatch.setattr("game.scenes.match.clip_saver.ClipSaver._work", lambda _: stints.append(1))
    player.wait(60, 0.25)
    assert (viewer.playback.direction, len(stints)) == (0, 60)


def test_without_the_extra_the_game_says_how_to_get_video(player, viewer, monkeypatch):
    monkeypatch.setattr(clip_formats, "find_spec", lambda _: None)
    player.tap("V", "ENTER")
    assert (player.sees("--extra video"), player.sees("Save a GIF")) == (True, True)


def test_a_clip_key_gives_way_to_what_the_player_has_bound_there(player, viewer):
    player.app.change_settings(lambda old: structs.replace(old, keys=structs.replace(old.keys, play=("I",))))
    player.tap("I")
    assert (viewer.playback.direction, viewer.cutting.marked) == (0, None)


def test_the_results_save_the_highlights(player, home, monkeypatch):
    screen = player.play(map_of(flat()), sivas=0, worms=1, players=("human", "human"))
    screen.session.match.find(Worm, 2).hurt(100)
    player.hold("SPACE", 12)
    for _ in range(ticks(20)):
        screen.tick()
    player.wait(2)
    make_clips_small(monkeypatch, 2)
    player.choose("highlights")
    with av.open(str(saved(player, home))) as file:
        assert ([stream.type for stream in file.streams], file.duration > 2e6) == (["video", "audio"], True)
    player.wait(1)
    assert player.app.ui.places[player.app.ui.focus] == player.place_of("highlights")
