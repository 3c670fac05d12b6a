import json
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from command import tapdeck
from starter import at_top, in_bot, in_draw, in_init, in_step, place, starter
from tapdeck.sounds import BANK
from tapdeck_tools.check import child
from tapdeck_tools.check.trial import Trial, is_drawn
from tapdeck_tools.measure.meter import runs, watchdog
from tapdeck_tools.measure.meter.sandbox import Source

pytestmark = pytest.mark.slow

TEN = ["lint", "types", "meta", "mods", "variety", "replay", "idle", "monkey", "bot", "perf"]
MODS = 'MODS = ("fast", "small pins", "far apart", "one way")'

# For each check, a game that only it fails, and words of the advice.
BROKEN_ONE_WAY = {
    "lint": ([at_top("SIZES = sorted((3, -3), key=abs)")], "sort (key, index) pairs"),
    "types": ([("def next_pin(self) -> None:", "def next_pin(self):")], "annotate every function"),
    "meta": ([("Press on the gold pin", "Press the button just as the needle is on the pin")], "shorten it"),
    "mods": ([(MODS, 'MODS = ("fast",)')], "add to MODS"),
    "variety": ([("Rng(seed)", "Rng(7)")], "tapdeck.rng.Rng(seed)"),
    "replay": ([in_draw("self.rng.below(2)")], "`step` must not read what belongs to `draw` (Rng._hi"),
    "idle": (
        [in_init("self.touched = 0"), in_step("self.touched |= keys", "self.score += not self.touched")],
        "give points only for what the player does",
    ),
    "monkey": (
        [("elif pressed and abs(self.gap) <= self.reach:", "elif pressed and self.speed < 900:")],
        "make a badly timed press cost something",
    ),
    "bot": ([("        return BUTTON", "        return BUTTON | 2")], "return only BUTTON or 0"),
    "perf": ([in_step("for _ in range(2500 if self.score == 12 else 0):", "    pass")], "spread the work"),
}


@pytest.mark.parametrize("name", TEN)
def test_a_game_broken_in_one_way_fails_that_check_alone_and_is_told_how_to_mend_it(name, tmp_path):
    edits, advice = BROKEN_ONE_WAY[name]
    outcome = tapdeck("check", starter(tmp_path, *edits), "--json")
    assert outcome.code == 1
    assert [row["check"] for row in outcome.json] == TEN
    (failed,) = [row for row in outcome.json if not row["ok"]]
    assert (failed["game"], failed["check"]) == ("lock_pick", name)
    assert advice in failed["detail"]


@pytest.fixture
def judge(tmp_path, monkeypatch):
    """Runs one check on an edited starter, in this process and on a few builds."""
    monkeypatch.setattr(runs, "BUILDS", 4)
    monkeypatch.setattr(runs, "LIMIT_STEPS", 3000)
    monkeypatch.setattr(watchdog, "PATIENCE_S", 0.15)

    def run(name, *edits):
        run.path = starter(tmp_path, *edits)
        return child.judge(Trial(Source.find(str(run.path))), name)

    return run


FAULTS = [
    ("meta", [('TITLE = "Lock Pick"', 'TITLE = "Lock Picker"')], 'start it with """Lock Picker:'),
    ("meta", [("Pick the lock.", "Pick the lock, and then the next one, and then another.")], "2 lines"),
    ("meta", [("Pick the lock.", "Pick the löck.")], "'ö', which the font lacks"),
    ("meta", [at_top("def card(seed, mods, setup): return 'W' * 30, 'a', 'b'")], "the title, 'WWW"),
    ("meta", [('"one way")', '"one way" + " or another" * 5)')], "the line of mods"),
    ("meta", [('("plink", "thud")', '("plink",)')], "plays 'thud'; add it to SOUNDS"),
    ("meta", [('("plink", "thud")', '("plink")')], "SOUNDS must be a tuple"),
    ("meta", [('("plink", "thud")', '("plink", "thud", "moo")')], "no sound called 'moo'"),
    ("meta", [('("plink", "thud")', repr(tuple(line.split()[0] for line in BANK)))], "over 6144"),
    ("meta", [("RULES = 1", "RULES = '1'")], "RULES must be a whole number"),
    ("meta", [("RULES = 1", "RULE = 1")], "must define RULES"),
    ("meta", [in_init("self.marks = lambda: b'\\4'")], "only 0, 1 and 2"),
    ("mods", [(MODS, 'MODS = ("a", "b", "a")')], "'a' twice"),
    ("mods", [(MODS, 'MODS = ("a", "b", "c")\nCLASHES = ("a", "b")')], "must be a pair from MODS"),
    ("mods", [(MODS, 'MODS = ("a", "b")\nCLASHES = (("a", "b"),)')], "take a pair out of CLASHES"),
    ("mods", [(MODS, "MODS = tuple('abcdefghijklmnopqrstuvwxyz')")], "never get"),
    ("replay", [in_draw("self.score += 1")], "`draw` changes Lock.score; move that to `step`"),
    ("replay", [in_step("self.speed += self.reduced_motion")], "different Lock.speed"),
    (
        "replay",
        [at_top("RUNS = []"), in_init("RUNS.append(1)", "self.n = len(RUNS)")],
        "start with different",
    ),
    ("replay", [at_top("N = [0]"), in_step("N[0] += 1", "self.odd = N[0]")], "state outside the game object"),
    ("replay", [at_top("TAPE_BYTES = 40")], "raise TAPE_BYTES"),
    ("idle", [("elif pressed or self.gap < -self.reach:", "elif pressed:")], "with nobody playing"),
    ("monkey", [in_step("assert self.lives == 3 or not keys")], "AssertionError"),
    ("monkey", [in_draw("canvas.rect(0, 0, 1, 1, 0xFFFFFF)")], "is not a colour"),
    ("monkey", [in_step("self.lives = 3 if keys else self.lives")], "mashing keeps the run going"),
    ("bot", [("        return BUTTON", "        return 0")], "the bot scores 0"),
    ("bot", [in_bot("self.game.gap = 0")], "the bot changes Lock.gap"),
    ("bot", [("self.lives -= 1", "pass")], "not over after five minutes"),
    ("bot", [("class Bot:", "class Robot:")], "no Bot class"),
    ("bot", [in_step("raise SystemExit")], "SystemExit"),
    ("perf", [in_draw("for _ in range(25 * (self.score == 3)): canvas.fill(RED)")], "a frame takes about"),
    ("perf", [in_draw("for _ in range(14): canvas.fill(RED)")], "frames take over 33.3 ms"),
    ("perf", [in_draw("for _ in range(300 * canvas.stale): canvas.fill(RED)")], "a full repaint takes"),
    (
        "perf",
        [in_init("self.many = [1] * 9999"), in_step("sum(self.many) if self.score == 2 else 0")],
        "a step takes about",
    ),
    ("perf", [in_draw("'%d' % self.score, '%d' % self.lives")], "bytes of garbage a frame"),
]


@pytest.mark.parametrize(("name", "edits", "words"), FAULTS, ids=[f"{it[0]}-{it[2]}" for it in FAULTS])
def test_a_check_names_the_fault(judge, name, edits, words):
    verdict = judge(name, *edits)
    assert not verdict.ok and words in verdict.detail


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.needle * self.needle >> 16", "an integer of 3"),
        ("self.seed & 255", "an integer of 3"),
        ("self.rng.next32()", "an integer of 3"),
        ("self.pair = self.gap, self.speed", "`step` makes a tuple"),
        ("self.label = str(self.score)", "`step` makes a string"),
        ("self.roll = self.rng.below", "`step` makes a bound method"),
        ("Rng(1)", "`step` makes an object"),
    ],
)
def test_perf_names_the_line_of_a_long_integer_or_an_allocation(judge, line, words):
    verdict = judge("perf", in_init("self.seed = seed"), in_step(line))
    assert verdict.detail.startswith(place(judge.path, line)) and words in verdict.detail


IMPORTS = at_top("from array import array", "from tapdeck.rng import hash_text, small")


@pytest.mark.parametrize(
    ("made", "used"),
    [
        ("seed & 0xFFFF", in_step("self.speed + self.salt")),
        ("int(seed >> 16)", in_step("self.salt > self.speed")),
        ("divmod(seed, 3)[1]", in_step("(4, 5, 6)[self.salt]")),
        ("seed % 100 + 1", in_draw("canvas.rect(self.salt, 0, 9, 9, RED)")),
        ("self.rng.next32() % 5", in_step("1 if self.salt else 0")),
        ("hash_text('lock') & 7", in_step("-self.salt")),
        ("self.rng.below(9) & MASK", in_step("self.salt * 2")),
        ("self.rng.below(9) & MASKS[0]", in_step("self.salt * 2")),
        ("self.speed * 0x4000000 >> 26", in_step("self.salt * 2")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_perf_names_the_line_that_makes_a_small_number_from_a_big_one_and_the_cure_works(judge, made, used):
    masks = at_top("MASK = 2**32 - 1", "MASKS = (0xFFFFFFFF, 1)")
    verdict = judge("perf", IMPORTS, masks, in_init(f"self.salt = {made}"), used)
    assert not verdict.ok and verdict.detail.startswith(place(judge.path, made))
    assert "tapdeck.rng.small()" in verdict.detail
    judge.path.unlink()
    assert judge("perf", IMPORTS, masks, in_init(f"self.salt = small({made})"), used).ok


def test_perf_names_the_line_that_uses_such_a_number_too(judge):
    verdict = judge("perf", at_top("TINT = 0xFFFFFFFF >> 16"), in_draw("canvas.fill(TINT)"))
    assert verdict.detail.startswith(place(judge.path, "TINT = "))
    assert f"{place(judge.path, 'canvas.fill(TINT)').rstrip(': ')} uses it" in verdict.detail


@pytest.mark.parametrize(
    "made", ["seed.to_bytes(4, 'big')[3]", "array('H', [seed & 0xFFFF])[0]", "int(seed & 255 > 9)"]
)
def test_perf_allows_what_a_board_makes_small_and_a_seed_that_is_only_kept(judge, made):
    kept = in_init("self.seed = seed", "self.low = seed & 255", f"self.salt = {made}")
    assert judge("perf", IMPORTS, kept, in_step("self.salt + 1")).ok


@pytest.mark.parametrize(
    ("module", "call", "advice"),
    [
        ("time", "time.monotonic()", "count steps"),
        ("random", "random.randrange(9)", "Rng(seed)"),
        ("math", "math.sqrt(4)", "tapdeck.fixed"),
        ("array", "hash('a')", "hash_text"),
    ],
)
def test_the_clock_random_and_math_are_rigged_to_raise(judge, module, call, advice):
    verdict = judge("bot", at_top(f"import {module}"), in_step(call))
    assert verdict.detail.startswith(place(judge.path, call)) and advice in verdict.detail


def test_a_draw_may_take_what_the_frame_leaves(judge):
    assert judge("perf", in_draw("for _ in range(10): canvas.fill(RED)")).ok  # about 14 ms in all


def test_what_draw_keeps_for_itself_is_no_fault(judge):
    edits = (
        in_init("self.dirty = 0"),
        in_step("self.dirty |= 1"),
        in_draw("self.dirty = 0", "self.art = [Rng(1)]"),
    )
    assert judge("replay", *edits).ok


@pytest.mark.parametrize(
    ("name", "where"),
    [("bot", in_step), ("bot", in_bot), ("monkey", in_draw), ("perf", in_init), ("meta", at_top)],
)
def test_an_endless_loop_is_stopped_and_its_line_named(judge, name, where):
    verdict = judge(name, where("while True: pass"))
    assert verdict.detail.startswith(place(judge.path, "while True")) and "never returned" in verdict.detail


def test_a_hopelessly_slow_game_is_not_played_on_every_build(judge, monkeypatch):
    monkeypatch.setattr(runs, "BUILDS", 50)
    assert not judge("perf", in_step("sum(range(45000))", "self.over = self.lives < 3")).ok
    assert len(Trial(Source.find(str(judge.path))).runs("idle")) == 5


def test_sampled_drawing_sees_every_moment_on_some_build_and_every_ending():
    assert all(sum(is_drawn(number, step, 9999) for number in range(50)) >= 10 for step in range(0, 9000, 7))
    assert all(is_drawn(number, 500, 500) for number in range(50))


def test_a_loop_that_catches_everything_is_stopped_too(tmp_path):
    loop = ("while True:", "    try:", "        while True: pass", "    except BaseException: pass")
    path = starter(tmp_path, in_step(*loop))
    (tmp_path / "sitecustomize.py").write_text(
        "from tapdeck_tools.measure.meter import watchdog\n"
        "watchdog.PATIENCE_S = 0.2\nwatchdog.LAST_RESORT_S = 3\n"
    )
    words = [sys.executable, "-m", "tapdeck_tools", "check", path, "--only", "lint,bot,perf", "--json"]
    done = subprocess.run(
        words, capture_output=True, env=os.environ | {"PYTHONPATH": str(tmp_path)}, timeout=300
    )
    lint, bot, perf = json.loads(done.stdout)
    assert done.returncode == 1 and lint["ok"] and not bot["ok"] and not perf["ok"]
    assert perf["detail"].startswith(place(path, "while True: pass")) and "never returned" in perf["detail"]
    assert (bot["judged"], bot["detail"]) == (False, "not judged: see `perf`")


def test_new_and_check_work_from_an_installed_wheel_with_no_other_programs(tmp_path):
    root = Path(__file__).parents[2]
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(paths["purelib"])
    # This borrows the dependencies, but not the .pth file that leads back to the checkout.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    def installed(*words):
        command = [Path(paths["scripts"], "python"), "-m", "tapdeck_tools", *words, "--json"]
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": ""}, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    game = tmp_path / installed("new", "mine")["path"]
    text = game.read_text().replace("LIVES = 3", "LIVES = const(3)")
    game.write_text(text.replace("from tapdeck.canvas", "from micropython import const\nfrom tapdeck.canvas"))
    assert [row["check"] for row in installed("check", "mine.py") if row["ok"]] == TEN


def test_a_game_that_prints_or_ends_python_still_gives_one_json_value(tmp_path):
    path = starter(tmp_path, at_top("import os, sys", "sys.stdout.write('noise')"), in_step("os._exit(7)"))
    outcome = tapdeck("check", path, "--only", "mods,bot", "--json")
    assert [row["ok"] for row in outcome.json] == [True, False]
    assert "exit code 7" in outcome.json[1]["detail"]


def test_a_syntax_error_is_a_failed_check_with_its_line(tmp_path):
    path = starter(tmp_path, in_step("oops("))
    outcome = tapdeck("check", path, "--only", "lint,bot")
    assert outcome.code == 1 and outcome.out.count(place(path, "oops(")) == 2
    assert outcome.out.endswith("2 of 2 checks failed.\n")


def test_a_games_text_reaches_the_terminal_as_text(tmp_path):
    outcome = tapdeck("check", starter(tmp_path, at_top("raise ValueError('\\x1b[2J')")), "--only", "meta")
    assert "\x1b" not in outcome.out and "ValueError: \\x1b[2J" in outcome.out


def test_a_ticker_an_id_and_a_file_saved_on_windows_can_be_checked_together(tmp_path):
    path = starter(tmp_path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    outcome = tapdeck("check", "TSLA", "lanes", path, "--only", "lint,mods", "--json")
    assert outcome.code == 0
    assert [row["game"] for row in outcome.json[::2]] == ["stacker", "lanes", "lock_pick"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["pong"], "pong: no such game"),
        (["gone.py"], "gone.py: No such file"),
        (["--only", "x"], "no check called"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(words, cause):
    outcome = tapdeck("check", *words)
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1) and cause in outcome.err
