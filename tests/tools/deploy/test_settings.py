import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck_tools.deploy.settings import for_board
from tapdeck_tools.errors import BadInput

CASES = Path(__file__).parents[2] / "data/settings"
USERS = '# Zoë\'s board\nWIFI = \'a#b\'  # home\nTAPDECK_TIME_ZONE = "x"\nTAPDECK_TIME = "o#ld" # by deploy\n'
VALUES = {"TAPDECK_TIME": "new", "TAPDECK_UTC_OFFSET": "+01:00"}
WANTED = USERS.replace("o#ld", "new") + 'TAPDECK_UTC_OFFSET = "+01:00"\n'


def edited(old, **values):
    return for_board(old, values, "D").decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_users_lines_are_kept_and_become_plain_utf8(encoding, newline):
    assert edited(USERS.replace("\n", newline).encode(encoding), **VALUES) == WANTED


@pytest.mark.parametrize(("case", "name"), [("cp1252", "Zoë"), ("single", "Ann")])
def test_a_name_comes_out_as_it_was_meant(case, name):
    assert edited((CASES / f"{case}.toml").read_bytes()) == f'TAPDECK_NAME = "{name}"\n'


@pytest.mark.parametrize(
    "line",
    ['tapdeck_name = "007"', '"TAPDECK_NAME" = "007"', 'TAPDECK_NAME = """007"""', '[a]\nTAPDECK_NAME="007"'],
)
def test_toml_that_a_board_would_miss_is_put_in_the_form_that_it_reads(line):
    assert 'TAPDECK_NAME = "007"' in edited(line.encode()).partition("[")[0].splitlines()


def test_a_number_is_quoted_as_it_was_typed():
    assert edited(b"TAPDECK_NAME = 1_000 # me\n") == 'TAPDECK_NAME = "1_000" # me\n'


@pytest.mark.parametrize(
    "second",
    [
        (CASES / "curly.toml").read_bytes(),
        b"TAPDECK_NAME = Ann\n",
        b'TAPDECK_NAME = "Ann\n',
        b"A = 2\n",
        b"\0\0",
    ],
)
def test_a_line_that_is_not_toml_is_named(second):
    with pytest.raises(BadInput, match="^D: settings.toml, line 2: "):
        edited(b"A = 1\n" + second)


def test_two_spellings_of_one_key_are_refused():
    with pytest.raises(BadInput, match="TAPDECK_NAME is set twice"):
        edited(b'TAPDECK_NAME = "Ann"\ntapdeck_name = "Bo"\n')


def test_a_last_line_with_no_end_is_not_joined():
    assert edited(b"A = 1", B="2") == 'A = 1\nB = "2"\n'


def test_keys_go_above_the_first_table_where_a_board_finds_them():
    new = edited(b'A = 1\n[mine]\nB = "theirs"\n', B="ours")
    assert tomllib.loads(new) == {"A": 1, "B": "ours", "mine": {"B": "theirs"}}


def test_a_commented_out_key_stays_a_comment():
    assert edited(b'# B = "1"\n', B="2") == '# B = "1"\nB = "2"\n'


@given(st.text().filter(str.isprintable))
def test_any_name_reads_back_as_toml(name):
    assert tomllib.loads(edited(b'N = "x" # mine\n', N=name)) == {"N": name}


PIECES = st.sampled_from(
    ["TAPDECK_B", "tapdeck_b", "A", " = ", '"x"', "'y'", "1", ".", "#", "[", "]", "{}", "\n"]
)


@given(st.binary() | st.lists(PIECES).map(lambda pieces: "".join(pieces).encode()))
def test_any_file_is_refused_or_settles_after_one_edit(old):
    try:
        new = edited(old, TAPDECK_B="2")
    except BadInput as error:
        assert "settings.toml" in str(error)
    else:
        assert tomllib.loads(new)["TAPDECK_B"] == "2" and edited(new.encode(), TAPDECK_B="2") == new
