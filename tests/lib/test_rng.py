import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck.rng import Rng, hash_text

VECTORS = json.loads((Path(__file__).parents[1] / "data/rng-vectors.json").read_text(encoding="utf-8"))
MASK = 0xFFFFFFFF


def plain_mulberry32(state):
    while True:
        state = state + 0x6D2B79F5 & MASK
        t = (state ^ state >> 15) * (state | 1) & MASK
        t ^= t + (t ^ t >> 7) * (t | 61) & MASK
        yield t ^ t >> 14


@pytest.mark.parametrize(
    "vector", VECTORS["texts"] + VECTORS["seeds"], ids=lambda vector: str(vector["seed"])
)
def test_hash_and_draws_equal_javascript(vector):
    if "text" in vector:
        assert hash_text(vector["text"]) == vector["seed"]
    rng = Rng(vector["seed"])
    assert [rng.next32() for _ in vector["draws"]] == vector["draws"]


@given(st.integers(0, MASK), st.integers(1, 16383))
def test_below_is_the_exact_scaling_of_a_32_bit_draw(seed, n):
    rng, plain = Rng(seed), plain_mulberry32(seed)
    assert [rng.below(n) for _ in range(40)] == [next(plain) * n >> 32 for _ in range(40)]


@pytest.mark.parametrize("n", [0, -1, 16384])
def test_below_refuses_a_range_that_would_overflow(n):
    with pytest.raises(ValueError, match="16383"):
        Rng(1).below(n)


def test_shuffle_reaches_every_order():
    rng = Rng(5)
    seen = set()
    for _ in range(400):
        items = [1, 2, 3, 4]
        rng.shuffle(items)
        seen.add(tuple(items))
    assert len(seen) == 24
