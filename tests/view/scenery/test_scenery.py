"""The world is drawn with many short cuts. None may show."""

from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from game.terrain import Edit
from game.terrain.generator import generate
from game.terrain.painting.craters import paint_edit
from game.terrain.painting.paint import paint

SIZE = (1280, 720)


def screen(window, draw, under=(255, 0, 255, 255), size=SIZE):
    from game.view.gl.capture import read_screen

    window.ctx.screen.use()
    window.ctx.screen.viewport = (0, 0, *size)
    window.ctx.screen.clear(color=under)
    window.app.canvas.begin(*size)
    draw()
    return np.asarray(read_screen(window.app.canvas)).astype(int)


def world(window, style="island", theme="meadow"):
    from game.view.camera import Camera
    from game.view.scenery.land_texture import LandTexture
    from game.view.scenery.layers import Scenery

    battlefield = generate(style, 1, (1400, 700), theme)
    picture, camera = paint(battlefield, premultiply=True), Camera(window.app.canvas, 1400, 700)
    land = LandTexture(window.ctx, picture)
    scenery = Scenery(window.app.canvas, camera, land, battlefield.layout)
    camera.floor, camera.y = battlefield.water, battlefield.water - 260

    def look(time=0, size=SIZE):
        def draw():
            scenery.draw_land(battlefield.water, time)
            scenery.draw_water(battlefield.water, time)

        return screen(window, draw, size=size)

    return SimpleNamespace(picture=picture, land=land, camera=camera, scenery=scenery, look=look)


def test_a_cutout_is_what_plain_blending_gives_however_it_has_been_rewritten(window):
    from game.view.gl.canvas import Transform
    from game.view.gl.cutout import Cutout

    dice = np.random.default_rng(1)
    picture = np.zeros((333, 501, 4), dtype=np.uint8)
    cutout = Cutout(window.ctx, 501, 333)
    cutout.write((slice(0, 333), slice(0, 501)), picture)
    for alpha in (255, 255, 0, 90) * 8:
        top, left, height, width = dice.integers(1, 300, 4).tolist()
        part = slice(top, top + height), slice(left, left + width)
        picture[part] = dice.integers(0, alpha + 1, picture[part].shape)
        picture[part][..., 3] = alpha
        cutout.write(part, picture[part])
    shown = screen(window, lambda: cutout.draw(window.app.canvas, Transform(-77, -9, 1), repeat=True))
    layer = np.tile(picture, (1, 3, 1))[9:, 77 : 77 + SIZE[0]]
    expected = layer[..., :3] + np.array([255, 0, 255]) * (1 - layer[..., 3:] / 255)
    assert cutout.cells.parts(copying=True).is_solid.any()
    assert np.abs(shown[: len(layer)] - expected).max() <= 1.5


@pytest.mark.parametrize("offset", [0.499, 0.5, 0.501, 1.5])
def test_no_seam_opens_between_copied_and_shaded_parts(window, offset):
    from game.view.gl.canvas import Transform
    from game.view.gl.cutout import cut_out

    picture = Image.new("RGBA", (96, 96), (0, 0, 0, 255))
    picture.paste((0, 0, 0, 250), (32, 32, 64, 64))
    cutout = cut_out(window.ctx, picture)
    shown = screen(window, lambda: cutout.draw(window.app.canvas, Transform(offset, offset, 1), repeat=True))
    assert 0 < shown[4:90].max() < 10


@pytest.mark.parametrize(("style", "zoom"), [("island", 1), ("island", 1.7), ("cavern", 0.3)])
def test_skipping_what_the_land_hides_changes_no_pixel_and_leaves_none_unpainted(window, style, zoom):
    scene = world(window, style)
    scene.camera.zoom = zoom
    quick = scene.look()
    assert not (quick == (255, 0, 255)).all(axis=2).any()
    scene.land.cover = lambda place: None
    assert np.abs(scene.look() - quick).max() <= 1


@pytest.mark.parametrize("style", ["island", "cavern"])
def test_skipping_what_a_nearer_range_hides_changes_no_pixel_at_odd_sizes(window, monkeypatch, style):
    from game.view.gl.cells import Cells

    def pictures():
        scene = world(window, style)
        scene.camera.zoom, scene.camera.y = 0.47, scene.camera.floor - 700
        return [scene.look(size=size) for size in ((641, 403), (655, 517))]  # the second is stretched

    quick = pictures()
    monkeypatch.setattr(Cells, "solid_from", lambda cells: 1 << 20)
    for clipped, whole in zip(quick, pictures(), strict=True):
        assert np.abs(clipped - whole).max() <= 1


@pytest.mark.parametrize("zoom", [0.62, 1.5])
def test_the_scaled_copy_of_the_land_looks_the_same_through_pans_and_craters(window, zoom):
    from game.view.gl.canvas import Rect, Transform

    scene, dice, canvas = world(window), np.random.default_rng(1), window.app.canvas
    x = y = 0
    for step in range(14):
        x, y = x + int(dice.integers(-160, 90)), y + int(dice.integers(-50, 50))
        changed = paint_edit(scene.picture, None, Edit(*dice.integers((400, 300), (1200, 600)).tolist(), 40))
        scene.land.write(changed, scene.picture[changed])
        place, within = Transform(x, y, zoom), Rect(0, 0, 1280, 700 - step)
        copied = screen(window, partial(scene.land.show, canvas, place, within))
        shaded = screen(window, partial(scene.land.draw, canvas, place, within=within))
        # A pixel whose middle lies on the edge of a cell may go to either side.
        assert (np.abs(copied - shaded).max(axis=2) > 4).sum() < 40
    assert scene.land._copy.parts(copying=True).is_solid.any()


@pytest.mark.parametrize("specks", [1, 50])
def test_specks_in_clear_cells_bring_no_old_land_back(window, specks):
    from game.view.gl.canvas import Rect, Transform
    from game.view.scenery.land_texture import LandTexture

    land, canvas = LandTexture(window.ctx, np.full((320, 320, 4), 255, np.uint8)), window.app.canvas
    show = partial(land.show, canvas, Transform(0, 0, 1.25), Rect(0, 0, *SIZE))
    for _ in range(3):
        screen(window, show)
    land.write((slice(0, 320), slice(0, 320)), np.zeros((320, 320, 4), np.uint8))
    screen(window, show)
    for at in range(24, 24 + 4 * specks, 4):
        land.write((slice(at, at + 1), slice(at, at + 1)), np.full((1, 1, 4), 255, np.uint8))
    assert specks <= (screen(window, show)[..., 1] > 0).sum() <= 9 * specks


def test_a_shake_after_a_long_pan_scales_next_to_nothing_again(window, monkeypatch):
    from game.view.gl.canvas import Rect, Transform

    land, scaled = world(window).land, []

    def pan(*places):
        for x in places:
            screen(window, partial(land.show, window.app.canvas, Transform(x, 0, 1.5), Rect(0, 0, *SIZE)))

    pan(200, 200, 200, 0)
    monkeypatch.setattr(land, "scale_into", lambda *args: scaled.extend(args[-1]))
    pan(10, -10, 15, -5)
    assert 0 < sum((right - left) * (bottom - top) for left, top, right, bottom in scaled) <= 25 * SIZE[1]


def test_a_crater_under_a_resting_camera_shows_the_backdrop(window):
    scene = world(window)
    before = [scene.look() for _ in range(3)]
    assert np.array_equal(before[0], before[2])
    changed = paint_edit(scene.picture, None, Edit(700, 540, 90))
    scene.land.write(changed, scene.picture[changed])
    after = scene.look()
    scene.camera.x += 50
    for _ in range(3):
        scene.look()
    scene.camera.x -= 50
    assert not np.array_equal(after, before[0])
    assert np.array_equal(after, scene.look())


def test_the_weather_goes_the_winds_way_and_twice_as_far_in_twice_the_wind(window):
    from game.terrain.theme import Weather
    from game.view.camera import Camera
    from game.view.scenery.weather import Motes, Wind

    canvas = window.app.canvas
    motes = Motes(canvas, Weather(count=1, size=20, fall=0, blown=200), Image.new("RGBA", (256, 32), "white"))

    def travel(strength):
        wind, places = Wind(), []
        for time in (0, 0.25):
            wind.blow(strength, time)
            lit = screen(window, lambda: motes.draw(Camera(canvas, 0, 0), wind, 0), (0, 0, 0, 255))
            places.append(np.nonzero(lit[..., 0])[1].mean())
        return places[1] - places[0]

    assert travel(50) > 10
    assert travel(-100) == pytest.approx(-2 * travel(50), abs=2)
