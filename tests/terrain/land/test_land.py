import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from game.terrain import Land

masks = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=24))
places = st.integers(-40, 60)


@given(masks, places, places)
def test_pixel_height_is_the_first_solid_row_at_or_below(mask, x, y):
    height, width = mask.shape
    rows = [row for row in range(max(y, 0), height) if 0 <= x < width and mask[row, x]]
    assert Land(mask).pixel_height(x, y) == (rows[0] if rows else None)
    assert Land(mask).pixel_height(x, y, 5) == (rows[0] if rows and rows[0] < y + 5 else None)


@given(masks, places, places, st.integers(0, 50))
def test_carving_clears_exactly_the_circle(mask, x, y, radius):
    land, original = Land(mask), mask.copy()
    land.carve_circle(x, y, radius)
    rows, columns = np.indices(mask.shape)
    assert np.array_equal(land.solid, mask & ((columns - x) ** 2 + (rows - y) ** 2 > radius**2))
    assert np.array_equal(mask, original)


def test_a_blast_far_off_the_map_changes_nothing():
    land = Land(np.ones((50, 50), dtype=bool))
    for x, y in ((-70000, 10), (10, -(10**12)), (10**12, 10**12)):
        land.carve_circle(x, y, 60)
    assert land.solid.all()


def test_a_mask_in_any_memory_order_reads_the_same():
    mask = np.zeros((6, 4), dtype=bool)
    mask[3, 1] = True
    assert Land(mask.T).pixel_height(3, 0) == 1
    assert Land(mask[::-1]).pixel_height(1, 0) == 2


@given(
    st.tuples(st.integers(0, 14), st.integers(0, 9)), st.tuples(*[st.integers(-20, 20)] * 4), st.booleans()
)
def test_a_box_is_clear_just_when_each_of_its_rows_is(speck, corners, walled):
    mask = np.zeros((10, 15), dtype=bool)
    mask[speck[1], speck[0]] = True
    land, (left, right), (top, bottom) = Land(mask, walled=walled), sorted(corners[:2]), sorted(corners[2:])
    rows = [land.count_row(row, left, right) for row in range(top, bottom + 1)]
    assert land.is_clear(left, top, right, bottom) == (not any(rows))
