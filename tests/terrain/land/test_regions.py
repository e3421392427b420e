import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from game.terrain.land.regions import piece_at, without_specks


@st.composite
def masks(draw):
    shape = draw(st.integers(1, 40)), draw(st.integers(1, 40))
    return np.random.default_rng(draw(st.integers(0, 999))).random(shape) < draw(st.floats(0, 1))


@given(masks(), st.integers(1, 30))
def test_the_specks_that_go_are_those_that_scipy_finds(mask, least):
    def large(part):
        labels, _ = ndimage.label(part)
        return part & (np.bincount(labels.ravel())[labels] >= least)

    assert np.array_equal(without_specks(mask, least), ~large(~large(mask)))


@given(masks())
def test_a_piece_is_the_one_that_scipy_finds(mask):
    y, x = mask.shape[0] // 2, mask.shape[1] // 3
    mask[y, x] = True
    labels, _ = ndimage.label(mask)
    assert np.array_equal(piece_at(mask, x, y), labels == labels[y, x])
