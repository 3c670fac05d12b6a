import math

from hypothesis import example, given
from hypothesis import strategies as st

from tapdeck import fixed

SMALL = st.integers(-(2**30) + 1, 2**30 - 1)


def atan2_error(y, x):
    return abs((fixed.atan2(y, x) - math.atan2(y, x) * 32768 / math.pi + 32768) % 65536 - 32768)


def test_sine_and_cosine_are_within_one_part_in_4096_at_every_angle():
    for angle in range(-300, 65536 + 300):
        assert abs(fixed.sin(angle) - 4096 * math.sin(angle * math.pi / 32768)) <= 1
        assert abs(fixed.cos(angle) - 4096 * math.cos(angle * math.pi / 32768)) <= 1


def test_atan2_is_within_24_near_the_origin():
    assert max(atan2_error(y, x) for x in range(-70, 71) for y in range(-70, 71)) <= 24


@given(SMALL, SMALL)
def test_atan2_is_within_24_for_any_small_ints(y, x):
    assert atan2_error(y, x) <= 24
    assert 0 <= fixed.atan2(y, x) < 65536


@given(st.integers(0, 2**30 - 1))
@example(2**30 - 1)
def test_isqrt_is_exact(n):
    for near in (n, math.isqrt(n) ** 2, max(0, math.isqrt(n) ** 2 - 1), n >> 12, n >> 24):
        assert fixed.isqrt(near) == math.isqrt(near)
