import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapdeck_tools.errors import BadInput
from tapdeck_tools.text import decode

WESTERN = ['TAPDECK_NAME = "Zoë"\r\n', "é", "“Ann”", "TAPDECK–1.22–END", "ÅÄÖ ß", "# café\nx = 1\n" * 999]


@pytest.mark.parametrize("text", WESTERN, ids=range(len(WESTERN)))
def test_western_text_from_an_older_windows_editor_is_read_as_typed(text):
    assert decode(text.encode("cp1252"), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@settings(derandomize=True, deadline=None)
@given(text=st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_any_text_with_a_byte_order_mark_comes_back_without_it(encoding, text):
    assert decode(("\ufeff" + text).encode(encoding), "file") == text


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
def test_utf8_is_never_taken_for_something_else(text):
    assert decode(text.encode(), "file") == text


def test_bytes_that_are_no_text_are_refused_by_name():
    with pytest.raises(BadInput, match="photo.jpg: not text"):
        decode(b"\xff\xd8\x81\x8d\x90", "photo.jpg")


def test_any_bytes_keep_their_ascii_when_that_is_enough():
    assert decode(b"a\x81b", "x", ascii_is_enough=True) == "a\x81b"
    for encoding in ("utf-8", "utf-16", "cp1252"):
        assert decode("Zoë \u2013 5".encode(encoding), "x", ascii_is_enough=True) == "Zoë \u2013 5"
