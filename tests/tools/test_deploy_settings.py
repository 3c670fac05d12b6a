import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck_tools.deploy.settings import updated
from tapdeck_tools.errors import BadInput

USERS = '# Zoë\'s board\nWIFI = "a#b"  # home\nTAPDECK_TIME_ZONE = "x"\nTAPDECK_TIME = "o#ld" # by deploy\n'
VALUES = {"TAPDECK_TIME": "new", "TAPDECK_UTC_OFFSET": "+01:00"}
WANTED = USERS.replace("o#ld", "new") + 'TAPDECK_UTC_OFFSET = "+01:00"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_users_lines_are_kept_and_become_plain_utf8(encoding, newline):
    old = USERS.replace("\n", newline).encode(encoding)
    assert updated(old, VALUES) == WANTED.replace("\n", newline).encode()


def test_bytes_of_another_code_page_are_untouched():
    assert updated(USERS.encode("cp1252"), VALUES) == WANTED.encode("cp1252")


def test_old_mac_line_ends_become_ones_that_a_board_reads():
    assert updated(USERS.replace("\n", "\r").encode(), VALUES) == WANTED.encode()


def test_a_last_line_with_no_end_is_not_joined():
    assert updated(b"A = 1", {"B": "2"}) == b'A = 1\nB = "2"\n'


def test_keys_go_above_the_first_table_where_a_board_finds_them():
    new = updated(b'A = 1\n[mine]\nB = "theirs"\n', {"B": "ours"})
    assert tomllib.loads(new.decode()) == {"A": 1, "B": "ours", "mine": {"B": "theirs"}}


def test_a_commented_out_key_stays_a_comment():
    assert updated(b'# B = "1"\n', {"B": "2"}) == b'# B = "1"\nB = "2"\n'


@pytest.mark.parametrize("old", ["A = 1\n".encode("utf-16")[:-1], b"A = 1\n\0\0\0"])
def test_a_damaged_file_is_refused_rather_than_rewritten(old):
    with pytest.raises(BadInput, match="settings.toml: .*damaged"):
        updated(old, VALUES)


@given(st.text().filter(str.isprintable))
def test_any_name_reads_back_as_toml(name):
    assert tomllib.loads(updated(b'N = "x" # mine\n', {"N": name}).decode()) == {"N": name}


@given(st.binary() | st.text('AB ="#[]\\\r\n').map(str.encode))
def test_any_file_is_refused_or_settles_after_one_edit(old):
    try:
        new = updated(old, {"B": "2"})
    except BadInput as error:
        assert "settings.toml" in str(error)
    else:
        assert b'B = "2"' in new and updated(new, {"B": "2"}) == new
