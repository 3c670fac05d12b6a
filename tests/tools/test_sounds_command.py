"""`tapdeck sounds`, and what `check` says of a game's sounds."""

import pytest

from command import tapdeck
from hearing import cents, notes_in
from owngames import GAME, write_game
from tapdeck_emulator.speaker import Speaker
from tapdeck_tools.check import sounds
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter.sandbox import Source

LISTS = '''SOUNDS = ("tick", "ding square 8 45 100:1000")
TUNES = ("win", """theme square 120
    A4 - | E5:1/2
""")'''
SINGER = GAME.replace('SOUNDS = ("tick",)', LISTS)


def test_the_banks_are_listed():
    listed = {item["name"]: item for item in tapdeck("sounds", "--json").json}
    assert listed["coin"] == {
        "name": "coin",
        "kind": "sound",
        "ms": 130,
        "size_bytes": 1040,
        "loops": False,
        "line": "coin square 8 45 40:988 90:1319",
    }
    assert (listed["chase"]["kind"], listed["chase"]["loops"], listed["chase"]["ms"]) == ("tune", True, 12000)
    assert [line.split()[0] for line in tapdeck("sounds").out.splitlines()] == list(listed)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_games_own_are_listed_and_written(tmp_path, encoding, newline):
    game = write_game(tmp_path, source=SINGER.replace("\n", newline), encoding=encoding)
    assert [item["name"] for item in tapdeck("sounds", game, "--json").json] == [
        "tick",
        "ding",
        "win",
        "theme",
    ]
    assert tapdeck("sounds", game, "theme", "--wav", tmp_path / "a.wav", "--json").json[0]["ms"] == 1250
    first, second = notes_in(tmp_path / "a.wav")
    assert [round(it) for it in (first.at_ms, first.ms, second.at_ms, second.ms)] == [0, 483, 1000, 233]
    assert abs(cents(first.hz, 440)) < 3 and abs(cents(second.hz, 659.26)) < 3


def test_a_shipped_game_is_found_by_id_or_by_a_ticker_that_is_no_sound():
    assert "plink" in [item["name"] for item in tapdeck("sounds", "Stacker", "--json").json]
    assert "drive" in [item["name"] for item in tapdeck("sounds", "COIN", "--json").json]
    assert [item["name"] for item in tapdeck("sounds", "coin", "--json").json] == ["coin"]


@pytest.mark.parametrize("line", ["beep square 8 45 300:880", "beep square 190 A5"])
def test_a_line_is_heard_as_typed(tmp_path, line):
    assert tapdeck("sounds", line, "--wav", tmp_path / "a.wav").code == 0
    (note,) = notes_in(tmp_path / "a.wav")
    assert note.ms == pytest.approx(300, abs=10) and note.hz == pytest.approx(880, rel=0.02)


def test_playing_sends_each_note_to_the_speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    rates = []
    monkeypatch.setattr(Speaker, "play", lambda _, samples, rate_hz: rates.append(rate_hz))
    assert tapdeck("sounds", "t square 600 A4 - E4").code == 0
    assert rates == [440 * 8, 2637]


def test_with_no_sound_device_it_says_so(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    outcome = tapdeck("sounds", "coin")
    assert outcome.code == 2 and "no sound device; add --wav" in outcome.err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["coins"], "did you mean coin?"),
        (["stacker", "zap"], "`tapdeck sounds stacker` lists them"),
        (["moo", "coin"], "moo: no such game"),
        (["missing.py"], "missing.py"),
        (["--wav", "a.wav"], "--wav: name the sound"),
        (["coin", "--wav", "paint.py"], "is not a WAV sound"),
        (["t square 90 C4 \x1b[2J"], "tune 't': '\\x1b[2J' is not a note"),
        (["t square 8 45 40"], "sound 't': '40' is not ms:Hz"),
        (["paint.py"], "paint.py: tune 'theme': 'H4'"),
    ],
)
def test_bad_input_is_one_line(tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path, source=SINGER.replace("A4", "H4").replace("print(", "# print("))
    outcome = tapdeck("sounds", *words)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1) and said in outcome.err


def audit(folder, source):
    trial = Trial(Source.find(str(write_game(folder, source=source))))
    return sounds.audit(trial, trial.runs("bot")[:2])


def test_check_counts_samples_notes_and_the_tunes_buffer(tmp_path):
    source = SINGER.replace('"win"', '"blip square 90 A4"').replace(
        'self.play("tick")', 'self.play("ding"); self.tune = "theme"'
    )
    assert audit(tmp_path, source) == ([], 112 + 800 + 4 * 2 + 2 * 64 + 1088)


@pytest.mark.parametrize(
    ("source", "old", "new", "said"),
    [
        (SINGER, 'self.play("tick")', 'self.tune = "lose"', "sets its tune to 'lose'; add it to TUNES"),
        (SINGER, 'self.play("tick")', "self.tune = None", "or stop it with ''"),
        (GAME, 'self.play("tick")', 'self.tune = "win"', "sets its tune to 'win'; add it to TUNES"),
        (SINGER, 'self.play("tick")', 'self.play("win")', "start a tune with self.tune = 'win'"),
        (SINGER, "100:1000", "760:1000", "SOUNDS take 6192 bytes, over 6144"),
        (SINGER, "100:1000", "100", "sound 'ding': '100' is not"),
        (SINGER, '"ding ', '"tick ', "sound 'tick': it is in SOUNDS twice"),
        (SINGER, "E5:1/2", "E5:1/5", "tune 'theme': 'E5:1/5' must"),
    ],
    ids=lambda text: text[:20],
)
def test_check_names_a_mistake(tmp_path, source, old, new, said):
    problems, _ = audit(tmp_path, source.replace(old, new))
    assert problems and all(said in problem for problem in problems)


def test_a_replay_has_the_games_own_sounds_and_its_tune(tmp_path):
    source = SINGER.replace('self.play("tick")', 'self.play("ding" * (self.score == 1))')
    game = write_game(tmp_path, source=source.replace("    steps = 0", '    steps = 0\n    tune = "theme"'))
    (tmp_path / "tape.txt").write_text(tapdeck("run", game).out, "utf-8")
    assert tapdeck("replay", tmp_path / "tape.txt", "--game", game, "--wav", tmp_path / "a.wav").code == 0
    notes = notes_in(tmp_path / "a.wav")
    assert [note.last_hz for note in notes[:3]] == pytest.approx([1000, 440, 659.26], rel=0.01)
    assert notes[0].ms == pytest.approx(267, abs=5)  # the effect begins in step 10 and lasts 100 ms
