import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.terrain import Edit
from game.terrain.generator import generate
from game.terrain.land.map import FAR_WALL, OPAQUE
from game.terrain.painting.craters import paint_edit
from game.terrain.painting.paint import paint, paint_patch

MAP = generate("island", 3, (900, 500))
PICTURE = paint(MAP)


def test_the_picture_is_opaque_exactly_where_the_land_is():
    assert np.array_equal(PICTURE[..., 3] >= OPAQUE, MAP.solid())


@given(st.integers(0, 899), st.integers(0, 499), st.integers(1, 200))
def test_a_patch_painted_alone_matches_the_whole(x, y, size):
    window = slice(y, min(y + size, 500)), slice(x, min(x + size, 900))
    assert np.array_equal(paint_patch(MAP, window), PICTURE[window])


@given(st.integers(-80, 980), st.integers(-80, 580), st.integers(1, 75))
def test_a_painted_crater_follows_the_mask_to_within_its_soft_rim(x, y, radius):
    picture, edit = PICTURE.copy(), Edit(x, y, radius)
    paint_edit(picture, None, edit)
    distance = np.hypot(*(np.indices((500, 900)) - np.array([y, x])[:, None, None]))
    assert not picture[distance < radius - 0.5].any()
    assert np.array_equal(picture[distance > radius + 1][:, 3], PICTURE[distance > radius + 1][:, 3])


def test_a_far_wall_hides_the_backdrop_and_is_not_land():
    forts = generate("forts", 1, (1200, 600))
    walls = (forts.colours[..., 3] == FAR_WALL) & ~forts.solid()
    assert walls.sum() > 1000
    assert (paint(forts, premultiply=True)[walls][:, 3] == 255).all()
