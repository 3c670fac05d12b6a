import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck_tools.party import protocol
from tapdeck_tools.party.names import clean_name
from tapdeck_tools.party.protocol import Aim

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
WHOLE = {
    "family": FAMILY,
    "kiss with skin tones": "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿",
    "flag": "🇳🇴",
    "flag of tags": "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "keycap": "1\ufe0f\u20e3",
    "newer than Python 3.11": "\U0001fa77",
}

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2),
)
messages = st.fixed_dictionaries(
    {"type": st.sampled_from(["hello", "name", "aim", "vote", "away", ""])},
    optional=dict.fromkeys(("token", "spare", "name", "px", "ballot"), json_values),
).map(json.dumps)


@given(messages | st.text() | st.binary())
def test_any_message_is_refused_or_comes_out_in_range(data):
    with suppress(protocol.Malformed):
        message = protocol.parse(data)
        name, px = getattr(message, "name", ""), getattr(message, "px", None)
        assert not {unicodedata.category(char) for char in name} & {"Cc", "Cs", "Zl", "Zp"}
        assert len(name) <= 12 * 16
        assert type(getattr(message, "ballot", None)) in (int, type(None))
        assert px is None or (type(px) is int and -14 <= px <= 14)


def test_aim_is_rounded():
    assert protocol.parse('{"type": "aim", "px": -3.7}') == Aim(-4)


@pytest.mark.parametrize("emoji", WHOLE.values(), ids=WHOLE)
def test_a_joined_emoji_is_one_character_and_is_never_cut(emoji):
    assert clean_name("Alexandrine" + emoji + "!") == "Alexandrine" + emoji
    assert clean_name("Alexandrines" + emoji) == "Alexandrines"
    assert clean_name(emoji * 13) == emoji * 12


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\x1b[2J\u202eA\n\ud800 b", "[2J A b"),
        ("  Zoe\u0308\u00a0\u2028B ", "Zo\u00eb B"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\u200d \U000e0067\u200b", ""),
        ("x" + "\u0332" * 500, "x" + "\u0332" * 15),
    ],
    ids=["terminal", "spaces", "Persian", "invisible", "endless accents"],
)
def test_a_name_keeps_what_is_read_and_loses_what_only_acts(typed, kept):
    assert clean_name(typed) == kept
