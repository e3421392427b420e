from hypothesis import given
from hypothesis import strategies as st

from game.engine import Random
from game.engine.fixed import aimed, elevation_of, length, scale


def test_the_generator_is_splitmix64():
    assert Random(0).bits() == 0xE220A8397B1DCDAF


def test_between_covers_both_ends_and_no_more():
    random = Random.seeded(-5, 2**70)
    assert {random.between(-2, 2) for _ in range(200)} == {-2, -1, 0, 1, 2}


@given(st.integers(-(10**9), 10**9), st.integers(-1000, 1000), st.integers(1, 1000))
def test_scaling_is_the_same_both_ways(value, numerator, denominator):
    assert scale(-value, numerator, denominator) == -scale(value, numerator, denominator)


@given(st.integers(-870, 870))
def test_aiming_and_measuring_agree(elevation):
    x, y = aimed(1_000_000, elevation, 1)
    assert aimed(1_000_000, elevation, -1) == (-x, y)
    assert abs(length(x, y) - 1_000_000) < 20
    assert abs(elevation_of(x, y) - elevation) <= 1
