"""The committed sprites and props are whole, and are what their sources build."""

import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"


def read_index(assets):
    return json.loads((assets / "sprites/animations.json").read_text())


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix in {".png", ".json", ".zip"})


def around_anchor(archive, frame, reach):
    """A frame laid on grey with its anchor in the middle, so that its trimming does not matter."""
    file, _, _, anchor_x, anchor_y = frame
    picture = Image.open(archive.open(file))
    canvas = Image.new("RGB", (2 * reach, 2 * reach), "grey")
    canvas.paste(picture, (reach - anchor_x, reach - anchor_y), picture)
    return np.asarray(canvas, dtype=np.int16)


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    out = tmp_path_factory.mktemp("assets")
    subprocess.run([sys.executable, ROOT / "tools/build_assets.py", "--out", out], check=True)
    return out


def test_each_frame_is_as_large_as_it_is_said_to_be_and_is_not_blank():
    with ZipFile(ASSETS / "sprites/frames.zip") as archive:
        for name, sprite in read_index(ASSETS).items():
            for file, width, height, _, _ in sprite["frames"]:
                picture = Image.open(archive.open(file))
                assert (picture.mode, picture.size) == ("RGBA", (width, height)), name
                assert picture.getbbox(), name


def test_every_worm_pose_has_a_band_that_keeps_time_with_it():
    index = read_index(ASSETS)
    tinted = ("worm/", "dance/", "hat/", "grave/", "flag/")
    for name in [name for name in index if name.startswith(tinted) and "." not in name]:
        pose, band = index[name], index[f"{name}.band"]
        assert (band["fps"], band["loop"]) == (pose["fps"], pose["loop"]), name
        assert len(band["frames"]) == len(pose["frames"]), name


@pytest.mark.parametrize("name", names(ASSETS / "props"))
def test_a_prop_is_one_piece_that_reaches_its_foot(name):
    solid = Image.open(ASSETS / "props" / name).getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    foot = np.flatnonzero(np.asarray(solid)[-1])[0]
    ImageDraw.floodfill(solid, (int(foot), solid.height - 1), 0)
    assert solid.getbbox() is None


@pytest.mark.parametrize("folder", ["sprites", "props"])
def test_a_rebuild_makes_the_same_files(rebuilt, folder):
    assert names(rebuilt / folder) == names(ASSETS / folder)


def test_a_rebuild_draws_the_same_sprites(rebuilt):
    old_index, new_index = read_index(ASSETS), read_index(rebuilt)
    old_frames, new_frames = (ZipFile(assets / "sprites/frames.zip") for assets in (ASSETS, rebuilt))
    assert old_index.keys() == new_index.keys()
    for name, old in old_index.items():
        new = new_index[name]
        assert (old["fps"], old["loop"]) == (new["fps"], new["loop"]), name
        for before, after in zip(old["frames"], new["frames"], strict=True):
            reach = max(before[1:])
            change = around_anchor(old_frames, before, reach) - around_anchor(new_frames, after, reach)
            assert np.abs(change).mean() < 0.1, name


def test_a_rebuild_draws_the_same_props_and_icon(rebuilt):
    for name in ["sprites/icon.png", *(f"props/{name}" for name in names(ASSETS / "props"))]:
        old, new = (np.asarray(Image.open(assets / name), dtype=np.int16) for assets in (ASSETS, rebuilt))
        assert np.abs(old - new).mean() < 0.5, name
