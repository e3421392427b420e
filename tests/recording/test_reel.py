from itertools import pairwise
from types import SimpleNamespace

from game.engine.fixed import ticks
from game.recording import read_recording, reel


def test_a_reel_is_in_order_and_shows_every_death_of_a_short_match(bot_match):
    recording = read_recording(bot_match)
    spans = reel.spans_of(reel.best_scenes(recording))
    assert all(earlier.stop < later.start for earlier, later in pairwise(spans))
    assert (spans[-1].stop, sum(map(len, spans)) < recording.ticks * 0.7) == (recording.ticks + 1, True)
    deaths = [mark.tick for mark in recording.marks if mark.kind == "death"]
    assert [tick for tick in deaths if any(tick in span for span in spans)] == deaths != []


def test_where_room_is_short_the_best_scene_stays(bot_match, monkeypatch):
    recording = read_recording(bot_match)
    scenes = reel.best_scenes(recording)
    monkeypatch.setattr(reel, "LONGEST_REEL", ticks(12))
    fewer = reel.best_scenes(recording)
    assert max(scenes, key=lambda scene: scene.merit) in fewer
    assert (len(fewer) < len(scenes), sum(map(len, reel.spans_of(fewer))) <= ticks(12)) == (True, True)


def test_the_longest_reel_with_its_slow_motion_is_under_a_minute(window, monkeypatch):
    from game.view.clips import clip

    length = reel.LONGEST_REEL // reel.MOST_SCENES
    starts = range(0, 2 * length * reel.MOST_SCENES, 2 * length)
    scenes = [reel.Scene([range(start, start + length)], start + 60, 1) for start in starts]
    monkeypatch.setattr(clip, "best_scenes", lambda _: scenes)
    finished = SimpleNamespace(end=True, ticks=scenes[-1].spans[0][-1])
    assert reel.LONGEST_REEL / 60 < clip.highlights(finished).seconds < 60
