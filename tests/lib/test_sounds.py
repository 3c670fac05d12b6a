import pytest

from tapdeck import synth
from tapdeck.sounds import BANK

NAMES = [line.split()[0] for line in BANK]


def test_the_bank_has_at_least_35_distinct_effects():
    assert len({bytes(synth.build(name)[0]) for name in NAMES}) == len(NAMES) >= 35


@pytest.mark.parametrize("name", NAMES)
def test_an_effect_is_audible_and_starts_and_ends_at_rest(name):
    samples, _ = synth.build(name)
    assert samples[0] == samples[-1] == 128
    assert max(abs(sample - 128) for sample in samples[:2] + samples[-2:]) <= 12
    assert max(samples) - min(samples) >= 50


def test_a_note_has_the_pitch_that_its_line_says():
    samples, rate = synth.build("plink")  # 130 ms at 523 Hz
    rises = sum(a < 128 <= b for a, b in zip(samples, samples[1:], strict=False))
    assert abs(rises * rate / len(samples) - 523) < 15


def test_the_bank_keeps_every_name_that_a_makers_game_may_use():
    released = """tick choose back count best plink chop thud widen warn skid wobble hop coin whoosh crash
    gear launch capture star bullseye lost flap gust ring scrape splat jump flip zap shield boom gem hurt goal
    pip lock release clack join topple topout cursor pour peg seal reveal refuse boost cleared jammed"""
    assert set(released.split()) <= set(NAMES)


def test_an_unknown_effect_is_named():
    with pytest.raises(ValueError, match="no sound called 'moo'"):
        synth.build("moo")
