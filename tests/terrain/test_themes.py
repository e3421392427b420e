import numpy as np
import pytest
from msgspec import structs
from PIL import Image

from game.engine import GameError
from game.storage import assets
from game.terrain import find_map
from game.terrain.painting import sheet
from game.terrain.painting.coats import TOPPED
from game.terrain.painting.lips import DEEPEST, lip_depths
from game.terrain.painting.preview import preview
from game.terrain.theme import load_theme, theme_names

THEMES = [load_theme(name) for name in theme_names()]


@pytest.mark.parametrize("theme", THEMES, ids=theme_names())
def test_a_picture_leaves_no_gap_under_a_range_or_between_waves(theme):
    picture = sheet.read_sheet(theme)
    for strip in sheet.RANGES.values():
        assert np.asarray(strip.cut(picture))[-1, :, 3].min() == 255
    for strip in sheet.WAVES[2:]:
        assert np.asarray(strip.cut(picture))[sheet.WATERLINE + 8 :, :, 3].min() == 255
    assert lip_depths(theme.lip).max() <= DEEPEST


def test_no_theme_has_more_to_blend_than_the_night():
    def fringe(theme):
        """The cells of its moving strips that are neither clear nor solid."""
        picture, count = sheet.read_sheet(theme).getchannel("A"), 0
        for strip in (sheet.CLOUDS, *sheet.RANGES.values(), *sheet.WAVES):
            cells = np.asarray(strip.cut(picture))[: strip.height // 8 * 8].reshape(
                -1, 8, strip.width // 8, 8
            )
            count += ((cells.max((1, 3)) > 0) & (cells.min((1, 3)) < 255)).sum()
        return count

    assert max(THEMES, key=fringe).picture == "night"


def test_ten_themes_differ_in_picture_lip_and_weather_and_share_three_tunes():
    for key in ("picture", "lip", "weather"):
        assert len({getattr(theme, key) for theme in THEMES}) == 10
    tunes = {theme.music for theme in THEMES}
    assert len(tunes) == 3
    assert all((assets.shipped("music") / f"{tune}.wav").is_file() for tune in tunes)


def test_the_soil_of_every_theme_grows_its_own_top_in_the_editor():
    assert sorted(TOPPED.values()) == theme_names()


def test_a_preview_of_a_roofed_map_has_no_daylight():
    def backdrop(name):
        battlefield = find_map(name, 1, theme="meadow")
        return np.asarray(preview(battlefield, (240, 100)))[25:50].mean()

    assert backdrop("cavern") < 110 < 150 < backdrop("island")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(None, "no picture 'moon'"), (b"GIF", "moon.png is not a whole"), ((9, 9), "moon.png is 9×9")],
)
def test_a_bad_picture_is_named(tmp_path, monkeypatch, content, complaint):
    monkeypatch.setattr("game.storage.assets.ASSETS", tmp_path)
    path = tmp_path / "themes" / "moon.png"
    path.parent.mkdir()
    if isinstance(content, bytes):
        path.write_bytes(content)
    elif content:
        Image.new("RGBA", content).save(path)
    with pytest.raises(GameError, match=complaint):
        sheet.read_sheet(structs.replace(THEMES[0], picture="moon"))
