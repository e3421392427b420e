import json

import av
import numpy as np
import pytest
from PIL import Image

from game.recording import read_recording

from support import assert_refused, cli


def test_info_and_verify_agree_with_simulate_and_need_no_arcade(tmp_path):
    report = json.loads(
        cli("simulate", "--seed", 3, "--worms", 2, "--json", "--record", tmp_path / "m.siva").stdout
    )
    info = json.loads(cli("replay", tmp_path / "m.siva", "--info", "--json").stdout)
    assert [info[key] for key in ("format", "ticks", "turns", "finished", "winner")] == [
        *(2, report["ticks"], len(report["turns"]), True, report["winner"])
    ]
    for index, team in enumerate(info["teams"]):
        turns = [turn for turn in report["turns"] if turn["team"] == index]
        assert {key: damage["enemy_damage"] for key, damage in team["weapons"].items()} == {
            turn["weapon"]: sum(t["enemy_damage"] for t in turns if t["weapon"] == turn["weapon"])
            for turn in turns
        }
    assert "Reds (bot:3)" in cli("replay", tmp_path / "m.siva", "--info").stdout
    verified = cli("replay", tmp_path / "m.siva", "--verify", PYTHONPROFILEIMPORTTIME="1")
    assert verified.returncode == 0
    assert report["hash"] in verified.stdout
    assert "numpy" in verified.stderr  # so the imports are being listed
    assert "arcade" not in verified.stderr


def test_several_matches_get_a_file_each(tmp_path):
    cli("simulate", "--seed", 8, "--matches", 2, "--worms", 1, "--record", tmp_path / "m.siva")
    assert sorted(path.name for path in tmp_path.glob("*.siva")) == ["m-8.siva", "m-9.siva"]


def test_a_damaged_file_fails_info_and_verify(bot_match, tmp_path):
    (path := tmp_path / "d.siva").write_bytes(bot_match.read_bytes()[:-900] + bytes(900))
    for job in ("--info", "--verify"):
        assert_refused(cli("replay", path, job), "d.siva is damaged after")


@pytest.mark.parametrize("suffix", ["gif", "webp"])
def test_export_writes_a_moving_picture_of_the_right_length(display, bot_match, tmp_path, suffix):
    result = cli("replay", bot_match, "--export", tmp_path / f"clip.{suffix}", "--from", 1, "--to", "0:02.5")
    assert "100%" in result.stderr
    with Image.open(tmp_path / f"clip.{suffix}") as clip:
        assert (clip.format, clip.n_frames) == (suffix.upper(), 30)
        first = np.asarray(clip.convert("RGB"))
        clip.seek(29)
        assert not np.array_equal(np.asarray(clip.convert("RGB")), first)
    red, _, blue = np.median(first[:20], axis=(0, 1))
    assert blue > red + 60  # the sky is at the top


def test_a_video_runs_to_the_end_and_its_sides_are_made_even(display, bot_match, tmp_path):
    start = read_recording(bot_match).ticks // 60 - 1
    words = "--from", start, "--to", "end", "--size", "161x91", "--fps", 6
    assert "162x92" in cli("replay", bot_match, "--export", tmp_path / "a.mp4", *words).stderr
    with av.open(str(tmp_path / "a.mp4")) as file:
        assert (file.streams.video[0].cctx.width, 1e6 < file.duration <= 2e6) == (162, True)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["c.avi"], ".mp4, .gif, .webp or .png"),
        (["c.gif", "--from", 9999], "past the end"),
        (["old.gif"], "--force"),
        (["c.png", "--to", 2], "--to does not go with a .png"),
        (["c.mp4", "--highlights", "--from", 0], "--from does not go with --highlights"),
    ],
)
def test_a_wrong_export_is_refused(bot_match, tmp_path, words, told):
    (tmp_path / "old.gif").touch()
    assert_refused(cli("replay", bot_match, "--export", tmp_path / words[0], *words[1:]), told)
