import base64
import random
import string
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck import share
from tapdeck.build import Build
from tapdeck.rng import hash_text
from tapdeck.tape import Tape
from tapdeck_tools.tapes import find, markup


def made(name="Ada", inputs="i25o25m25Q5", score=12):
    """A tape that can be read. The finder replays nothing."""
    return Tape(Build("stacker", "d", 20812), 1, 0, b"", name, inputs, score).encode()


def long(rng, size, name="Ada"):
    return made(name, "".join(rng.choices(string.digits + "ABCDEF", k=size)))


def results(text):
    return [item.tape.encode() if item.tape else item.problem for item in find([("x", text)])]


def sharing_an_id(count, size):
    """Tapes with no page alike. The score is outside the checksum, so it can be chosen for the id."""
    rng = random.Random(count)
    tapes = []
    for number in range(count):
        head = long(rng, size, f"p{number}").removesuffix("12-END")
        state = 0x811C9DC5
        for code in head.encode():
            state = (state ^ code) * 0x01000193 & 0xFFFFFFFF
        tapes.append(next(head + end for end in map("{}-END".format, range(10**7)) if id_of(state, end) == 7))
    assert {hash_text(tape) & 0xFFFF for tape in tapes} == {7}
    return tapes


def id_of(state, rest):
    for code in rest.encode():
        state = (state ^ code) * 0x01000193 & 0xFFFFFFFF
    state = (state ^ state >> 16) * 0x85EBCA6B & 0xFFFFFFFF
    state = (state ^ state >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return (state ^ state >> 16) & 0xFFFF


TEXT = made()
INVISIBLE = [
    char for char in map(chr, range(sys.maxunicode)) if unicodedata.category(char) in ("Cf", "Cc", "Zs")
]
SCRAPS = ["TAPDECK-", "TAPPAGE-", "-END", "-EOP", "1.", "ab12-1-2.", "tapdeck-1.a.r1", TEXT[:50], TEXT[30:]]
junk = st.lists(st.sampled_from(SCRAPS) | st.text()).map("".join)
tapes = st.builds(
    made,
    st.text(max_size=24) | st.sampled_from(["TAPDECK 1", "TAPPAGE-", "-END", "x-EOP"]),
    st.text("0123456789ABCXYZabc", min_size=1, max_size=700),
    st.integers(-5, 10**6),
)


@given(junk, junk)
def test_no_text_round_a_tape_hides_it(before, after):
    assert TEXT in results(f"{before}\n{TEXT}\n{after}")


@given(
    tapes, st.lists(st.tuples(st.integers(0, 900), st.sampled_from([*INVISIBLE, "\ufe0f", "\u3164", "\n> "])))
)
def test_nothing_invisible_damages_a_tape(tape, additions):
    chars = list(tape)
    for at, addition in additions:
        chars.insert(at % len(tape), addition)
    assert results("".join(chars)) == [tape]


@given(st.lists(tapes, min_size=1, max_size=4, unique=True), st.randoms(use_true_random=False))
def test_pages_in_any_order_give_their_tapes(whole, rng):
    pages = [page for tape in whole for page in share.pages(tape)]
    rng.shuffle(pages)
    assert sorted(results("\nscan: ".join(pages))) == sorted(whole)


@given(st.integers(0, len(TEXT) - 1), st.sampled_from(["", "!", "x", "Q", "é", "..", ", "]))
def test_a_tape_with_one_character_changed_is_one_finding(at, other):
    found = results(f"{made('Bo')}\n{TEXT[:at]}{other}{TEXT[at + 1 :]}\n{made('Cy')}")
    assert (len(found), found[0], found[-1]) == (3, made("Bo"), made("Cy"))


@given(st.integers(9, len(TEXT) - 7))
def test_either_half_of_a_tape_is_reported(cut):
    for half in (TEXT[:cut], TEXT[cut:]):
        (problem,) = results(f"Ann: {half}, see?")
        assert "cut off" in problem


@given(
    junk, st.lists(st.sampled_from(["<", ">", "<!--", "<![", "<![x", '<a href="', "<script>", "</b>", "&"]))
)
def test_no_markup_hides_a_tape(before, marks):
    page = f"<p>{before}</p>{''.join(marks)} {TEXT} {''.join(reversed(marks))}"
    found = find(("x", reading) for reading in markup.readings(page))
    assert [item.tape.encode() for item in found if item.tape] == [TEXT]


def test_two_broken_tapes_are_two_findings():
    found = find([("x", f"[9:00] Ann: {TEXT[:45]}\n[9:01] Bob: {TEXT[45:]}\n{TEXT[1:]}")])
    assert [(item.where, "start" in item.problem) for item in found] == [
        ("x:1", False),
        ("x:2", True),
        ("x:3", True),
    ]


@pytest.mark.parametrize(
    "prose",
    ["TAPDECK - the game 🟩", "tapdeck-0.1.0.tar.gz and tapdeck-1.sav", "WEEK-END at 9.30", "TAPDECK_NAME"],
)
def test_prose_is_no_tape(prose):
    assert results(prose) == []


@pytest.mark.parametrize("change", [str.lower, str.upper, str.title, str.capitalize, str.swapcase])
def test_a_tape_whose_case_was_changed_is_told_so(change):
    paged = "\n".join(share.pages(long(random.Random(1), 400)))
    for text in (TEXT, paged):
        (problem,) = results(change(text))
        assert "letter case was changed" in problem


def test_a_change_of_case_in_the_marks_alone_is_mended_and_told():
    (found,) = find([("x", TEXT.replace("TAPDECK", "Tapdeck").replace("END", "end"))])
    assert found.tape.encode() == TEXT
    assert "letter case" in found.mended


@pytest.mark.parametrize("before", ["", "a", "ab"])
def test_a_tape_in_loose_base64_is_reported(before):
    (problem,) = results(base64.encodebytes((before + TEXT).encode()).decode())
    assert "base64" in problem


@pytest.mark.parametrize(
    ("count", "size"),
    [
        (2, 300),
        (2, 3584),
        (3, 1000),
        *(pytest.param(*most, marks=pytest.mark.slow) for most in ((2, 5600), (3, 3584))),
    ],
)
def test_shuffled_pages_of_tapes_that_share_an_id_are_told_apart(count, size):
    whole = sharing_an_id(count, size)
    pages = [page for tape in whole for page in share.pages(tape)]
    random.Random(1).shuffle(pages)
    assert sorted(results("\n".join(pages))) == sorted(whole)


@pytest.mark.slow
def test_tapes_too_long_to_search_are_told_apart_in_order_and_reported_out_of_it():
    whole = sharing_an_id(2, 8000)
    pages = [page for tape in whole for page in share.pages(tape)]
    assert results("\n".join(pages)) == whole
    random.Random(1).shuffle(pages)
    assert ["fits no tape" in problem for problem in results("\n".join(pages))] == [True] * len(pages)


def test_a_tape_that_lacks_a_page_is_reported_beside_a_whole_one_of_its_id():
    first, second = sharing_an_id(2, 300)
    found = results("\n".join(share.pages(first)[:1] + share.pages(second)))
    assert found == ["page 1 of 2 fits no tape: it is damaged, or other pages are missing", second]


def test_a_broken_page_is_one_finding_and_spares_the_next():
    first, second = share.pages(long(random.Random(1), 300))
    assert results(f"{first[:80]}\n{second}") == [
        "a page of a tape is cut off or damaged",
        "the tape is cut off: page 1 of 2 is missing",
    ]


def test_a_paged_tape_keeps_its_place_in_the_input():
    paged = long(random.Random(1), 300)
    first, second = share.pages(paged)
    assert results(f"{first}\n{TEXT}\n{second}") == [paged, TEXT]


@pytest.mark.slow
def test_none_of_a_thousand_shuffled_paged_tapes_is_lost():
    rng = random.Random(12)
    whole = [long(rng, 1100, f"p{number}") for number in range(1000)]
    assert len({hash_text(tape) & 0xFFFF for tape in whole}) < 1000
    pages = [page for tape in whole for page in share.pages(tape)]
    rng.shuffle(pages)
    assert sorted(results("\n".join(pages))) == sorted(whole)
