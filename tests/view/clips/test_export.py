"""Exported files, read back."""

import threading
from contextlib import closing

import av
import numpy as np
import pytest
from PIL import Image

from game.engine import GameError
from game.recording import read_recording
from game.rules.events import EventKind

SMALL = (160, 90)


@pytest.fixture(scope="module")
def recording(bot_match):
    return read_recording(bot_match)


@pytest.fixture
def start(window, recording):
    from game.view.clips.clip import Clip, Take
    from game.view.clips.export import export
    from game.view.clips.film import Film

    def start(path, span, fps=20, take=None, most_bytes=None):
        clip = Clip([span], lambda _: take or Take(), labelled=False)
        return export(window.ctx, Film(recording, clip, SMALL, fps), path, most_bytes)

    return start


@pytest.mark.parametrize(("fps", "speed"), [(30, 1), (7, 0.5)])
def test_a_blast_is_heard_within_a_frame_of_its_flash(start, recording, tmp_path, monkeypatch, fps, speed):
    from game.view.audio import speaker
    from game.view.camera import Pose
    from game.view.clips.clip import Take

    tick, blast = next(
        (stretch.tick + offset, event)
        for stretch in recording.stretches()
        for offset, event in stretch.events
        if event.kind == EventKind.BLAST
    )
    monkeypatch.setattr(speaker, "names", lambda: {"pop", "blast", "boom"})
    monkeypatch.setattr(speaker.Speaker, "say", lambda *_: None)
    take = Take(speed, Pose(2.5, (blast.x, blast.y)))
    list(start(tmp_path / "a:b.mp4", range(tick - 17, tick + 13), fps, take))

    with av.open(str(tmp_path / "a:b.mp4")) as file:
        video, audio = file.streams
        kinds = video.cctx.name, video.cctx.pix_fmt, audio.cctx.name, audio.cctx.channels
        assert kinds == ("h264", "yuv420p", "aac", 2)
        lengths = [float(stream.duration * stream.time_base) for stream in file.streams]
        assert lengths == pytest.approx([np.ceil(0.5 / speed * fps) / fps] * 2, abs=0.005)
        frames = list(file.decode())
    pictures = np.array([f.to_ndarray(format="gray") for f in frames if isinstance(f, av.VideoFrame)], float)
    seen = (np.abs(np.diff(pictures, axis=0)).mean(axis=(1, 2)) > 8).argmax() + 1
    sound = np.hstack([f.to_ndarray() for f in frames if isinstance(f, av.AudioFrame)])
    heard = (np.abs(sound).max(axis=0) > 0.02).argmax() / 44_100
    assert heard == pytest.approx(16.5 / 60 / speed, abs=1 / 50)
    assert abs(heard - seen / fps) < 1 / fps


@pytest.mark.parametrize("suffix", ["webp", "mp4"])
def test_a_cancelled_export_leaves_nothing_and_harms_nothing(start, tmp_path, suffix):
    (path := tmp_path / f"old.{suffix}").write_text("mine")
    threads = threading.active_count()
    with closing(start(path, range(600))) as progress:
        assert [next(progress) for _ in range(5)] == [1, 2, 3, 4, 5]
    assert (list(tmp_path.iterdir()), path.read_text(), threading.active_count()) == ([path], "mine", threads)


def test_a_full_disk_stops_the_export_and_is_told(start, tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("PIL.GifImagePlugin.getdata", full)
    done = []
    with pytest.raises(GameError, match=r"a\.gif could not be written: No space left"):
        done.extend(start(tmp_path / "a.gif", range(600)))
    assert (len(done) < 10, list(tmp_path.iterdir())) == (True, [])


def test_a_gif_too_large_to_post_is_shrunk(start, tmp_path):
    list(start(path := tmp_path / "a.gif", range(30), most_bytes=8_000))
    with Image.open(path) as gif:
        assert (gif.n_frames, gif.width < 160) == (10, True)
    assert (3_000 < path.stat().st_size < 8_000, list(tmp_path.iterdir())) == (True, [path])


def test_a_gif_is_written_as_it_comes_and_reads_back_as_it_went_in(window, tmp_path):
    from game.view.clips.animations import write_gif

    def picture(seed):
        noise = np.random.default_rng(seed).integers(0, 2, (90, 160, 3), dtype=np.uint8)
        return Image.fromarray(noise * 252)

    def pictures():
        yield from map(picture, range(20))
        sizes.append(path.stat().st_size)

    path, sizes = tmp_path / "a.gif", []
    write_gif(pictures(), path, 20, picture(0))
    assert sizes[0] > 0.8 * path.stat().st_size
    with Image.open(path) as gif:
        gif.seek(19)
        assert np.abs(np.asarray(gif.convert("RGB"), int) - picture(19)).max() < 16
