import copy
import io
import json
import sys
import textwrap

import pytest

from command import tapdeck
from tapdeck import share
from tapdeck.build import Build
from taping import CASES, record

TAPE = record(Build("stacker", "d", 20750), "Zoë")
TEXT = TAPE.encode()


def wrapped(width, indent="", newline="\n"):
    return newline.join(indent + TEXT[at : at + width] for at in range(0, len(TEXT), width))


def altered(**changes):
    tape = copy.deepcopy(TAPE)
    vars(tape).update(changes)
    return tape.encode()


@pytest.fixture
def verify(tmp_path):
    def run(content, *options):
        (tmp_path / "chat.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tapdeck("verify", tmp_path / "chat.txt", "--json", *options)

    return run


PASSED_ON = {
    "chat": f"[12:01] Zoë: beat this 🟩 {TEXT}. Good luck with TAPDECK-STYLE games!",
    "quotes": f"“{TEXT}”",
    "backticks": f"```\n{TEXT}\n```",
    "wrapped": wrapped(7),
    "mail reply": wrapped(40, "> > ", "\r\n"),
    "hyphen wrap": textwrap.fill("see " + TEXT, 30),
    "json": json.dumps({"text": wrapped(50)}),
    "smart dashes": TEXT.replace("-", "\u2011").replace(".", ".\u200b"),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": ("é " + wrapped(30, "", "\r\n")).encode("utf-16"),
    "utf-16 without a mark": ("é " + TEXT).encode("utf-16-be"),
    "windows-1252": f"Zoë’s run: {TEXT}".encode("cp1252"),
    "shift-jis": f"見て！「{TEXT}」".encode("shift-jis"),
    "windows-1251": f"Ђорђе ђ Ѓ: {TEXT}".encode("cp1251"),
    "utf-8 cut inside a character": f"🐍{TEXT}🐍".encode()[:-1],
    "dashes decoded twice": TEXT.replace("-", "\u2013").encode().decode("cp1252"),
    "json escapes": json.dumps(TEXT.replace("-", "\u2013").replace(".", ".\u200b")),
    "entities": TEXT.replace("-", "&#45;").replace(".", ".&shy;"),
    "markdown escapes": TEXT.replace("-", "\\-").replace(".", "\\."),
    "a mail's source, pasted": wrapped(30, "", "=\r\n"),
    "full width": "".join(chr(ord(char) + 0xFEE0) for char in TEXT),
    "old mac lines": wrapped(30, "", "\r"),
}


@pytest.mark.parametrize("form", PASSED_ON)
def test_a_tape_is_found_as_people_pass_it_on(verify, form):
    outcome = verify(PASSED_ON[form])
    assert outcome.code == 0
    assert [(row["game"], row["score"], row["replayed"], row["ok"]) for row in outcome.json] == [
        ("stacker", TAPE.score, TAPE.score, True)
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (altered(score=999), f"claims 999 but replays to {TAPE.score}"),
        (TEXT[:60] + "!" + TEXT[61:], "damaged"),
        (TEXT[:60] + TEXT[70:], "damaged"),
        (TEXT[:60] + " and then I lost", "cut off"),
        (TEXT.replace("TAPDECK-1", "TAPDECK-7"), "newer version"),
        (altered(rules=99), "newer version of stacker"),
        (altered(build=Build("../x.py", "s", 1)), "unknown game"),
        (altered(mods=1 << 20), "names a mod"),
        (altered(inputs=TAPE.inputs + "55"), "after its run has ended"),
        (altered(inputs="yyyd"), "216000 steps"),
        (altered(inputs="1" * 70000), "65536 characters"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_tape_fails_with_its_cause_and_spares_the_next(verify, text, cause):
    outcome = verify(f"{text}\n{TEXT}")
    assert outcome.code == 1
    assert [row["ok"] for row in outcome.json] == [False, True]
    assert cause in outcome.json[0]["error"]
    assert cause in outcome.err


def test_pages_are_joined_in_any_order_and_a_missing_one_is_named(verify):
    long = record(Build("stacker", "s", 4), "é" * 24, setup=b"\0\1", player="monkey").encode()
    pages = share.pages(long)
    assert len(pages) > 1
    assert [row["ok"] for row in verify("\nscan: ".join(reversed(pages + pages[:1]))).json] == [True]
    assert f"page 1 of {len(pages)} is missing" in verify(" ".join(pages[1:])).json[0]["error"]


def test_a_name_may_hold_the_prefix_and_stays_text(tmp_path):
    (tmp_path / "t").write_text(altered(name="TAPDECK!\x1b[2J-END"))
    outcome = tapdeck("verify", tmp_path / "t")
    assert (outcome.code, outcome.out.count("\n")) == (0, 1)
    assert "by TAPDECK!\\x1b[2J-END" in outcome.out


def test_a_setup_of_the_players_choice_is_pointed_out(verify):
    assert verify(TEXT).json[0]["standard"]
    (jam,) = verify(record(Build("stacker", "s", 1), steps=100, setup=b"\0\1").encode()).json
    assert (jam["ok"], jam["standard"], jam["mode"]) == (True, False, "jam")


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("easy-mods.txt", "the tape has regrow, spare block, but stacker 2026-12-25 has no mods"),
        ("wrong-ticker.txt", "channel msft does not carry stacker"),
    ],
)
def test_a_run_that_no_console_deals_is_not_that_build(command, case, cause):
    outcome = tapdeck(command, CASES / case)
    assert outcome.code == 1
    assert f"not that build: {cause}" in outcome.out


def test_a_file_with_no_tape_is_named_beside_one_that_has(tmp_path):
    (tmp_path / "ann.txt").write_text(TEXT)
    (tmp_path / "bob.txt").write_text("I forgot to paste it")
    outcome = tapdeck("verify", tmp_path / "ann.txt", tmp_path / "bob.txt")
    assert (outcome.code, outcome.err) == (0, f"skipped {tmp_path / 'bob.txt'}: it holds no tape\n")


def test_standard_input_is_read(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
    assert tapdeck("verify", "-").out.startswith("ok     -:1: stacker 2026-10-24")


def test_no_tape_and_no_file_are_bad_input(verify, tmp_path):
    for outcome, cause in (
        (verify("hello"), "no tape found"),
        (tapdeck("verify", tmp_path / "no"), "No such"),
    ):
        assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
        assert cause in outcome.err
