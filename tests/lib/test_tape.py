import re
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck import share
from tapdeck.build import Build
from tapdeck.recorder import MAX_STEPS, Recorder
from tapdeck.rng import hash_text
from tapdeck.tape import MAX_CHARS, Tape, TapeError, parse

RUNS = st.lists(
    st.tuples(st.sampled_from([0, 1]) | st.integers(0, 2**26 - 1), st.integers(1, 900)), max_size=12
)
BUILDS = st.one_of(
    st.builds(Build, st.text(min_size=1, max_size=9), st.just("d"), st.integers(0, 47481)),
    st.builds(Build, st.just("remix"), st.just("h"), st.integers(0, 10**6), st.sampled_from(["amd", "own"])),
    st.builds(Build, st.just("cups"), st.sampled_from("ls"), st.integers(0, 2**32 - 1)),
)
GOOD = Tape(Build("stacker", "d", 20812), 1, 0, b"\x01", "Ada", "i25o25m25", 12).encode()


def signed(body, score="1"):
    return f"{body}.c{hash_text(body):08x}.{score}-END"


def expand(runs):
    return [keys for keys, count in runs for _ in range(count)]


@given(
    BUILDS, st.integers(0, 255), st.binary(max_size=8), st.text(max_size=24), RUNS, st.integers(-999, 2**30)
)
def test_a_tape_reads_back_as_it_was_recorded(build, mods, setup, name, runs, score):
    recorder = Recorder()
    for keys in expand(runs):
        recorder.add(keys)
    text = Tape(build, 3, mods, setup, name, recorder.inputs(), score).encode()
    assert re.fullmatch(r"TAPDECK-1\.[-.A-Za-z0-9]+-END", text)
    tape = parse(text)
    assert (vars(tape.build), tape.rules, tape.mods) == (vars(build), 3, mods)
    assert (tape.setup, tape.name, tape.score) == (setup, name, score)
    assert expand(tape.runs()) == expand(runs)


def test_inputs_follow_the_documented_grammar():
    tape = Tape(Build("x", "s", 1), 1, 0, b"", "", "d5e0z3i2", 0)
    assert [(keys, len(list(run))) for keys, run in groupby(expand(tape.runs()))] == [
        (0, 39),
        (1, 5),
        (0, 40),
        (3, 44 + 2 * 21),
    ]


@given(st.integers(10, GOOD.index(".12-END")), st.sampled_from("09AZaz.-"))
def test_any_changed_character_before_the_score_is_called_damage(at, char):
    if GOOD[at] != char:
        with pytest.raises(TapeError, match="damaged"):
            parse(GOOD[:at] + char + GOOD[at + 1 :])


@given(st.integers(0, 7), st.text("0123456789abdhlsezmnir-_+ é", max_size=12))
def test_any_field_with_a_true_checksum_parses_to_itself_or_is_refused(field, text):
    fields = GOOD.split(".")[:8]
    fields[field] = fields[field][0] + text
    candidate = signed(".".join(fields))
    try:
        assert parse(candidate).encode() == candidate
    except TapeError as error:
        assert re.search("damaged|not a tape|too long", str(error))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD[:-9], "cut off"),
        ("TAPDECK-2.anything", "newer version"),
        (GOOD.replace(".12-", ".1x-"), "score is not a number"),
        ("TAPDECK-1." + "5" * MAX_CHARS + "-END", "65536 characters"),
        (signed("TAPDECK-1.stacker.r1.s1.m0.s.n.iyyyd"), "216000 steps"),
        (signed("TAPDECK-1.stacker.r1.s1.m0.s.n.i5e"), "middle of a number"),
        (signed("TAPDECK-1.stacker.r1.d20270229.m0.s.n.i5"), "header"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_tape_names_its_cause(text, cause):
    with pytest.raises(TapeError, match=cause):
        parse(text)


def test_a_full_recorder_goes_on_counting_and_gives_no_tape():
    recorder = Recorder(64)
    for step in range(500):
        recorder.add(step & 1)
    assert (recorder.steps, recorder.inputs()) == (500, None)


def test_a_recorder_holds_an_hour_and_no_more():
    recorder = Recorder()
    for _ in range(MAX_STEPS):
        recorder.add(0)
    assert Tape(Build("x", "s", 1), 1, 0, b"", "", recorder.inputs(), 0).steps() == 216000
    recorder.add(0)
    assert recorder.inputs() is None


def test_the_share_text_has_exactly_the_agreed_form():
    marks = bytes([0, 0, 1, 0, 2, 1, 1, 0, 0, 0, 1, 2, 2])
    summary = [("Height", 12), ("Perfect", 6), ("Best streak", 3)]
    assert share.share_text("Daily Seed Stacker 2026-10-24", summary, marks) == (
        "Daily Seed Stacker 2026-10-24\nHeight 12 · Perfect 6\n🟩🟩🟨🟩🟥🟨🟨🟩🟩🟩\n🟨🟥🟥"
    )
    assert share.share_text("x", summary, bytes(99)).count("🟩") == 30


@pytest.mark.parametrize("length", [230, 231, 2100, MAX_CHARS])
def test_every_page_fits_one_qr_code(length):
    assert max(map(len, share.pages("x" * length))) <= 230
