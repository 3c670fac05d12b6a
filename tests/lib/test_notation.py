"""Reading tunes and recipes, and keeping a tune's time."""

import math
import random
from fractions import Fraction

import pytest

from tapdeck import notation, sounds, synth, tunes
from tapdeck.sequencer import Sequencer
from tapdeck_tools.measure.vm import Wasm
from vms import needs_wasm

NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


def tune(text):
    return notation.read((text,))[text.split()[0]]


def played(text, steps):
    """(step, count, rate_hz) of each piece."""
    pieces = []
    sequencer = Sequencer({"t": tune(text)}, lambda _, count, rate_hz: pieces.append((step, count, rate_hz)))
    for step in range(steps):  # noqa: B007
        sequencer.step("t")
    return pieces


@pytest.mark.parametrize("wave", ["square", "pulse", "triangle"])
def test_every_note_is_within_a_cent_at_a_rate_that_every_chip_can_play(wave):
    for semitone in range(24, 96):
        ((block, rate_hz),) = tune(f"t {wave} 60 {NAMES[semitone % 12]}{semitone // 12}")[2]
        cycles = sum(block[at - 1] <= 128 < block[at] for at in range(len(block)))
        hz = rate_hz * cycles / len(block)
        assert abs(1200 * math.log2(hz / 440) - 100 * (semitone - 57)) < 1
        assert 2000 < rate_hz < 8000


@pytest.mark.parametrize(
    "typed",
    [
        "t square 90 c#4:0.5 bb3:1.50 -:2 c5",
        "t square 90 Db4:.5 A#3:3/2 -:2. B#4:1",
        "\r\n  t\tsquare  90\r\n  | C#4:2/4 Bb3:1.5 |\r\n -:2 C5 |\r\n",
    ],
)
def test_a_tune_is_the_same_however_it_is_spelled(typed):
    assert tune(typed) == tune("t square 90 C#4:1/2 Bb3:3/2 -:2 C5")


@pytest.mark.parametrize("seed", range(20))
def test_every_note_starts_on_the_step_of_its_written_time_loop_after_loop(seed):
    rng = random.Random(seed)
    tempo = rng.randrange(240, 301)  # so that each note is one piece
    beats = [Fraction(rng.choice(["1/4", "1/3", "1/2", "2/3", "1"])) for _ in range(rng.randrange(1, 30))]
    text = f"t square {tempo} " + " ".join(f"{rng.choice(NAMES)}4:{length}" for length in beats)
    starts, at = [], Fraction(0)
    while at <= 3599:
        starts.append(math.ceil(at))
        at += beats[(len(starts) - 1) % len(beats)] * 3600 / tempo
    assert [step for step, _, _ in played(text, 3600)] == starts


def test_a_tune_that_plays_once_stays_silent_afterwards():
    assert [step for step, _, _ in played("t square 240 C4 D4 once", 200)] == [0, 15]


def test_each_piece_of_a_long_note_outlasts_a_late_frame():
    for name in ("C2", "B5", "B7"):
        pieces = played(f"t triangle 60 {name}:8 once", 500)
        ends = [step + count * 60 / rate_hz for step, count, rate_hz in pieces]
        assert all(end >= step + 2 for end, (step, _, _) in zip(ends, pieces[1:], strict=False))
        assert ends[-1] == pytest.approx(479, abs=0.05)


def test_the_bank_has_two_short_jingles_and_two_loops_of_whole_bars():
    bank = notation.read(tuple(line.split()[0] for line in tunes.BANK))
    beats = {name: sum(notes[1::2]) / 24 for name, (_, _, _, notes) in bank.items()}
    for name in ("win", "lose"):
        assert not bank[name][1] and beats[name] * 60 / bank[name][0] < 2
    for name in ("stroll", "chase"):
        assert bank[name][1] and beats[name] % 8 == 0


BAD_TUNES = [
    ("t sine 90 C4", "'sine' is not square"),
    ("t noise 90 C4", "'noise' is not square"),
    ("t square C4 D4", "'C4' is not a tempo from 30 to 600"),
    ("t square 601 C4", "'601' is not a tempo"),
    ("t square", "give a wave, a tempo and notes"),
    ("t square 90 | once", "give a wave, a tempo and notes"),
    *(
        (f"t square 90 C4 {word}", f"'{word}' is not a note")
        for word in ["H4", "C", "4", ".4", "C##4", "C4,", "C♯4", "C10", ":2"]
    ),
    ("t square 90 C4\u00a0D4", "is not a note"),
    ("t square 90 Cb2", "'Cb2' is outside C2 to B7"),
    ("t square 90 C8", "'C8' is outside"),
    *(
        (f"t square 90 C4:{it}", f"'C4:{it}' needs a length")
        for it in ("", "0", "1/0", "-1", "0,5", "²", ".")
    ),
    ("t square 90 C4:8.5", "'C4:8.5' is longer than 8 beats"),
    ("t square 90 C4:0.33", "'C4:0.33' must divide a beat"),
    ("t square 600 C4:1/4", "'C4:1/4' is shorter than 1/30 s"),
    ("t square 90 once C4", "'once' must be the last word"),
    ("t square 90" + " C4" * 257, "257 notes, and may have 256"),
    ("t square 90" + " C4" * 2000, "over 4000 characters"),
]
BAD_RECIPES = [
    ("t sqare 8 45 40:988", "'sqare' is not square"),
    ("t square 8 45", "give a wave, kHz, a volume and notes"),
    ("t square 8000 45 40:988", "'8000' is not a rate in kHz from 2 to 16"),
    ("t square 8 101 40:988", "'101' is not a volume"),
    *(
        (f"t square 8 45 {word}", f"'{word}' is not ms:Hz")
        for word in ["40", "40:C4", "40:1:2:3", "4.5:99", "40:"]
    ),
    ("t square 4 45 40:900:2001", "'40:900:2001' is outside 1 to 2000 Hz"),
    ("t square 2 45 7:900", "'7:900' is too short"),
    ("t square 8 45 700:900 69:800", "'69:800' takes it over 6144 bytes"),
]


def refusal(read, text):
    with pytest.raises(ValueError) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize(("text", "said"), BAD_TUNES, ids=lambda text: text[:30])
def test_a_mistake_in_a_tune_is_named(text, said):
    message = refusal(tune, text)
    assert message.startswith("tune 't': ") and said in message


@pytest.mark.parametrize(("text", "said"), BAD_RECIPES)
def test_a_mistake_in_a_recipe_is_named(text, said):
    message = refusal(synth.build, text)
    assert message.startswith("sound 't': ") and said in message


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ("win", "must be a tuple"),
        ((3,), "must be a tuple"),
        (("",), "a name has 1 to 16"),
        (("x" * 17 + " square 90 C4",), "a name has 1 to 16"),
        (("moo",), "no tune called 'moo'"),
        (("win", "win square 90 C4"), "in TUNES twice"),
        (tuple(f"t{n} square 90 C4" for n in range(9)), "9 tunes, and may have 8"),
    ],
)
def test_a_mistake_in_the_list_is_named(entries, said):
    assert said in refusal(notation.read, entries)


def test_a_line_of_the_bank_gives_the_same_sound_as_its_name():
    for line in sounds.BANK:
        assert synth.build(line) == synth.build(line.split()[0])


def mangled(seed, lines):
    rng = random.Random(seed)
    for _ in range(400):
        text = list(rng.choice(lines))
        for _ in range(rng.randrange(1, 3)):
            at = rng.randrange(2, len(text))
            text[at : at + rng.randrange(2)] = rng.choice(["", *"0189:/.#b-| \nC_+é٣"])
        yield "".join(text)


def test_a_mangled_tune_is_refused_by_name_or_plays():
    refused = 0
    for text in mangled(1, ["t square 200 G4:1/2 D#5 | -:1.5 Bb3:8 once", "t triangle 599 C2:1/3 B7"]):
        try:
            pieces = played(text, 200)
        except ValueError as error:
            assert str(error).startswith("tune 't': ")
            refused += 1
        else:
            assert all(0 < count <= 1024 for _, count, _ in pieces)
    assert 100 < refused < 390


def test_a_mangled_recipe_is_refused_by_name_or_starts_and_ends_at_rest():
    refused = 0
    for text in mangled(2, ["t noise 2 100 8:1000:1 19:20", "t triangle 16 100 1:8000 10:99:7000"]):
        try:
            samples, _ = synth.build(text)
        except ValueError as error:
            assert str(error).startswith("sound 't': ")
            refused += 1
        else:
            assert samples[0] == samples[-1] == 128
    assert 100 < refused < 390


@needs_wasm
def test_micropython_reads_and_refuses_as_cpython_does():
    tune_texts = [text for text, _ in BAD_TUNES] + list(mangled(3, ["t pulse 99 g4:1/2 D#5 | -:1.5 once"]))
    cases = [(True, text) for text in (*tune_texts, "win", "chase")] + [(False, it) for it, _ in BAD_RECIPES]
    script = f"""
from tapdeck import notation, recipes
def outcome(is_tune, text):
    try:
        return repr(list(notation.read((text,)).values()) if is_tune else recipes.read(text))
    except ValueError as error:
        return str(error)
outcomes = [outcome(*case) for case in {tuple(cases)!r}]
"""
    here = {}
    exec(script, here)
    there = Wasm.find().run(script + "for line in outcomes: print(line)")[0].output
    assert there.splitlines() == here["outcomes"]
