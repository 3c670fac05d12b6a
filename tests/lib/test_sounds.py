import pytest

from tapdeck import synth
from tapdeck.sounds import BANK
from tapdeck_emulator.drive import shipped
from tapdeck_tools import games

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


def test_every_effect_is_in_use():
    used = {name for game in games.shipped() for name in games.load(game).rules.SOUNDS}
    firmware = "".join(
        file.read_text("utf-8") for path, file in shipped().items() if path.startswith("firmware")
    )
    assert [name for name in NAMES if name not in used and f'"{name}"' not in firmware] == []


def test_an_unknown_effect_is_named():
    with pytest.raises(ValueError, match="no sound called 'moo'"):
        synth.build("moo")
