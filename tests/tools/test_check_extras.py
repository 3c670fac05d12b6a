"""What `meta` says of a game's mod lines, medals, emblem and saved bytes."""

import pytest

from deck import PROBE
from tapdeck_tools.check import child
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.sandbox import Source

BOT = "\nclass Bot:\n    def __init__(self, game): pass\n    def step(self): return 0\n"
SAVES = "SAVED = bytes(1)\nProbe.saved = lambda self: "
UNLOCKED = "\ndef create(seed, mods, setup):\n    ('plain',)[setup[0]]\n    return Probe()"


def emblem(*rows):
    return 'EMBLEM = """\n' + "".join(row + "\n" for row in rows) + '"""\n'


@pytest.fixture
def meta(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "BUILDS", 2)

    def run(top, end):
        path = tmp_path / "mine.py"
        path.write_text(PROBE.read_text().replace("TITLE = ", top + "\nTITLE = ") + BOT + end)
        return child.judge(Trial(Source.find(str(path))), "meta")

    return run


def test_a_game_with_all_four_passes(meta):
    top = emblem(*["gclmswdp........"] * 11) + "MOD_LINES = ('One', 'Two')\nMEDALS = (1, 2, 3)"
    verdict = meta(top, SAVES + "bytearray([1])")
    assert verdict.ok, verdict.detail


@pytest.mark.parametrize(
    ("top", "end", "advice"),
    [
        ("MOD_LINES = ('One',)", "", "one text for each of the 2 MODS"),
        ("MOD_LINES = 'ab'", "", "must be a tuple"),
        ("MOD_LINES = ('One', '')", "", "the line for 'b' in MOD_LINES must be some text"),
        ("MOD_LINES = ('One', 'word ' * 9)", "", "does not fit 1 line"),
        ("MOD_LINES = ('One', 'two\\nlines')", "", "does not fit 1 line"),
        ("MOD_LINES = ('\\u2192', 'Two')", "", "which the font lacks"),
        *(
            (f"MEDALS = {it}", "", "three rising scores")
            for it in ("5", "1, 2", "3, 2, 1", "0, 1, 2", "1, 2, 3.0")
        ),
        (emblem(*["g"] * 12), "", "1 to 11 rows"),
        (emblem("g" * 17), "", "at most 16 letters"),
        (emblem("gg", "g#"), "", "mine.py:5: EMBLEM has '#'"),
        (emblem(*[" " * 8 + "g" * 16] * 11), "", "do not indent"),
        ("EMBLEM = 'gg gg'", "", 'with the line EMBLEM = """'),
        ("", emblem("gg"), "above the first function or class"),
        ("SAVED = bytes(1)", "", "no saved()"),
        ("", "Probe.saved = lambda self: b'a'", "no SAVED"),
        ("SAVED = bytes(17)", "", "SAVED must be 1 to 16 bytes"),
        ("", SAVES + "b'ab'", "same length as SAVED"),
        ("", SAVES + "bytes([self.steps])", "ValueError"),
        ("", SAVES + "b'a' if self.over else None", "saved() must give bytes"),
        ("", SAVES + "b'\\1'" + UNLOCKED, "with the saved bytes b'\\x01'"),
    ],
)
def test_a_fault_is_named_with_its_mend(meta, top, end, advice):
    verdict = meta(top, end)
    assert not verdict.ok and advice in verdict.detail
