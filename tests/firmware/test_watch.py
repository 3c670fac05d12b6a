"""Watching a tape on the console, and playing against it."""

import re
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deck import PROBE, boot
from tapdeck import schedule
from tapdeck.build import DATE, HOUR, LEVEL, SEED, Build
from tapdeck.calendar import parse_day
from tapdeck.share import pages
from tapdeck.tape import Tape, parse
from tapdeck_emulator import drive
from tapdeck_tools.measure.board import drives, tours
from tapdeck_tools.measure.board.player import CARD
from tapdeck_tools.measure.board.pygamer import Kind
from tapdeck_tools.tapes.judging import judge
from taping import record
from vms import needs_native

pytestmark = pytest.mark.slow

GOLDEN = sorted((Path(__file__).parents[1] / "data/golden").glob("*.txt"))
DAY = parse_day("2026-12-25")
NOW = DAY * 24 + 10
PAGE = "https://example.org/TAPDECK-1/index.html#"

# A tower of today, two blocks high: short enough to watch whole.
TOWER = record(Build("stacker", DATE, DAY), "Ada", steps=230)
LONG = max((line for path in GOLDEN for line in path.read_text().split()), key=len)


def changed(tape, **fields):
    return Tape(**{**vars(tape), **fields})


def probe_tape(presses, name="Ada", game="probe_game", **fields):
    """The probe scores a point for each press, in its 300 steps."""
    return changed(Tape(Build(game, SEED, 7), 1, 0, b"", name, "5" + "55" * presses, presses), **fields)


def send(deck, typed):
    """Types the line, and returns the reply without the echo."""
    return deck.ask("watch " + (typed.encode() if isinstance(typed, Tape) else typed))


def watch(deck, typed):
    """Skips the replay, and returns what the console says of the score."""
    start = len(deck.serial_log)
    assert send(deck, typed)[0] == "ok"
    if "replayed: " not in deck.serial_log[start:]:
        deck.press("a", 60)
    deck.run(300)
    (said,) = re.findall(r"replayed: (.*?)\s*\n", deck.serial_log[start:])
    return said


def finish(deck, presses=0):
    """Plays a run that has been asked for, to the screen after it."""
    printed = deck.serial_log.count("--- end ---")
    deck.run(300)
    deck.tap(presses)
    deck.run(5500)  # the probe's run takes five seconds
    assert deck.serial_log.count("--- end ---") > printed


def last_tape(deck):
    return parse(re.findall(r"TAPDECK-1\.\S+-END", deck.serial_log)[-1])


@pytest.fixture(scope="module")
def deck():
    with boot(games=[PROBE]) as deck:
        yield deck


@pytest.fixture(scope="module")
def later():
    with boot("2027-06-01T10:00") as deck:
        yield deck


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_every_golden_tape_replays_to_its_score(later, path):
    for line in path.read_text().split():
        assert watch(later, line) == f"{parse(line).score}, true"
        assert later.shows("True score")
    assert "Traceback" not in later.serial_log


def test_a_replay_is_marked_and_runs_at_the_pace_of_play_with_its_sounds(deck):
    deck.take_sounds()
    deck.serial_write(f"watch {TOWER.encode()}\n")
    deck.run(3700)  # its 230 steps take 3.83 s
    assert deck.shows("REPLAY")
    assert len(deck.take_sounds()) >= TOWER.score > 0
    deck.run(600)
    assert all(deck.shows(text) for text in ("Daily Stacker", "Ada", "2026-12-25", "True score", "Top it"))
    deck.pick("Watch")
    assert deck.shows("REPLAY")
    deck.wait_for("True score", 5)
    deck.pick("Back")
    assert not deck.shows("True score")


def test_a_false_score_is_named_and_the_true_one_is_to_be_passed(deck):
    assert watch(deck, probe_tape(3, score=99)) == "3, not 99"
    assert deck.shows("False claim: 99") and deck.shows("Score over 3 to win")
    assert not deck.shows("True score")


def test_inputs_after_the_end_of_the_run_give_no_score(deck):
    assert watch(deck, probe_tape(40)).startswith("no score")
    assert deck.shows("No challenge") and not deck.shows("Top it")


def test_an_own_level_that_is_no_level_gives_no_score(deck):
    tape = Tape(Build("cups", LEVEL, 1), 1, 0, bytes([3, 0, 1, 3, 3, 3, 3, 9]), "", "5", 0)
    assert watch(deck, tape).startswith("no score")
    assert deck.shows("No challenge")


@pytest.mark.parametrize("name", ["", " ", "\x1b[2J\n\0", "日本語 😀", "W" * 24, "a b  c", "%s %d"])
def test_any_name_is_only_drawn(deck, name):
    start = len(deck.serial_log)
    watch(deck, probe_tape(1, name))
    deck.pick("Top it")
    finish(deck)
    assert deck.shows("You lose")
    assert "\x1b" not in deck.serial_log[start:]


@pytest.mark.parametrize(
    "spell",
    [
        lambda tape: PAGE + tape,
        lambda tape: f"<{PAGE}{tape}>.",
        lambda tape: quote(PAGE + tape, safe=""),
        lambda tape: "https://example.com/url?q=" + quote(quote(PAGE + tape, safe="")) + "&sa=D",
        lambda tape: PAGE + tape.replace("-", "%2d").replace(".", "%2E"),
        lambda tape: f"100% TAPDECK - the game {tape[:30]} {tape[30:]} 🟩",
    ],
)
def test_a_link_is_read_as_it_is_passed_on(deck, spell):
    assert watch(deck, spell(probe_tape(4).encode())) == "4, true"


def test_a_file_may_hold_a_share_text_or_pages_in_any_order():
    files = {
        "runs/wrapped.txt": f"Beat 🟩\r\n{LONG[:70]}\r\n{LONG[70:]}\r\n".encode("utf-16"),
        "runs/TAPDECK-pages.txt": "\n".join(PAGE + page for page in reversed(pages(LONG))).encode(),
        "runs/empty.txt": b"",
        "runs/huge.txt": bytes(300_000),
    }
    with boot("2027-06-01T10:00", drive={**drive.shipped(), **files}) as deck:
        assert watch(deck, "/runs/wrapped.txt") == f"{parse(LONG).score}, true"
        deck.ask("cd runs")
        assert watch(deck, '"TAPDECK-pages.txt"') == f"{parse(LONG).score}, true"
        assert "there is no tape in it" in send(deck, "empty.txt")[0]
        assert "too long for a tape" in send(deck, "huge.txt")[0]


LIVE = record(schedule.build_for("orbit", NOW), steps=5)
REFUSED = {
    "needs a tape": "",
    "not a tape, a link or a file": "lib",
    "there is no tape in it": "https://example.org/#hello",
    "checksum": TOWER.encode().replace("Ada", "Bob"),
    "cut off": TOWER.encode()[:-9],
    "put it in a file": probe_tape(3000).encode(),
    "216000 steps": changed(TOWER, inputs="yyyy9"),
    "newer version": TOWER.encode().replace("TAPDECK-1", "TAPDECK-2"),
    "page 2 of": PAGE + pages(LONG)[0],
    "a page of the tape is cut off": pages(LONG)[0][:-4],
    "another version of stacker (rules 2": changed(TOWER, rules=2),
    "'chess' is not on this drive": probe_tape(1, game="chess"),
    "game is not on this drive": probe_tape(1, game="stacker.front"),
    "2026-12-26, which has not begun": changed(TOWER, build=Build("stacker", DATE, DAY + 1)),
    "11:00 UTC, which has not begun": changed(LIVE, build=schedule.build_for("orbit", NOW + 1)),
    "a mod that stacker does not have": changed(TOWER, mods=1 << 20),
    "mods are not those": changed(LIVE, mods=0),
    "never dealt with the tape's setup": changed(TOWER, setup=b"\0\1"),
    "no such channel": changed(LIVE, build=Build("orbit", HOUR, NOW, "tsla")),
    "or level": changed(TOWER, build=Build("stacker", LEVEL, 3)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_replayed_is_refused_with_its_cause(deck, cause):
    (reply,) = send(deck, REFUSED[cause])
    assert reply.startswith("error: ") and cause in reply


@pytest.mark.parametrize("game", ["", "__init__", "../code", "stacker/front", "STACKER", "\x1b[2J"])
def test_a_tape_names_only_a_listed_game(deck, game):
    (reply,) = send(deck, probe_tape(1, game=game))
    assert "is not on this drive" in reply and "\x1b" not in reply


def test_a_file_that_is_no_game_is_refused(tmp_path):
    (tmp_path / "broken.py").write_text("1 / 0\n")
    (tmp_path / "notes.py").write_text("X = 1\n")
    with boot(games=list(tmp_path.iterdir())) as deck:
        assert "cannot be loaded" in send(deck, probe_tape(1, game="broken"))[0]
        assert "is not a game" in send(deck, probe_tape(1, game="notes"))[0]


def test_the_date_must_be_known():
    with boot(None) as deck:
        assert "not known yet" in send(deck, TOWER)[0]


@settings(max_examples=150)
@given(
    game=st.sampled_from(schedule.LINE_UP),
    kind=st.sampled_from([HOUR, HOUR, DATE, SEED, LEVEL]),
    hour=st.integers(schedule.SECOND_LINE_UP_HOUR - 30, schedule.SECOND_LINE_UP_HOUR + 30),
    ticker=st.sampled_from([None, None, "tsla", "pltr", "own"]),
    mods=st.sampled_from([None, None, None, 0, 3]),
    setup=st.sampled_from([None, None, b"", b"\0", b"\1", b"\4", b"\x09", b"\x10", b"\1\0", b"\0\1"]),
)
def test_the_console_takes_the_runs_that_verify_says_are_dealt(later, game, kind, hour, ticker, mods, setup):
    hourly = schedule.build_for(game, hour)
    usual = {HOUR: hourly, DATE: Build(game, DATE, hour // 24)}.get(kind, Build(game, SEED, 3))
    tape = record(usual, steps=0)
    tape.build = Build(game, kind, usual.value, (ticker or hourly.ticker) if kind == HOUR else "")
    tape.mods = tape.mods if mods is None else mods
    tape.setup = tape.setup if setup is None else setup
    verdict = judge(tape)
    reply = send(later, tape)[0]
    assert reply == "ok" if verdict.dealt and not verdict.outdated else "not that build" in reply


def test_a_tape_from_a_clock_that_is_slightly_ahead_can_be_watched_but_not_yet_played():
    tape = record(Build("stacker", DATE, DAY + 1), steps=100)
    with boot("2026-12-25T23:55") as deck:
        watch(deck, tape)
        assert deck.shows("It opens in 5 min") and not deck.shows("Top it")


def test_beating_todays_tower_is_the_official_attempt_against_its_ghost():
    with boot() as deck:
        watch(deck, TOWER)
        assert deck.shows("official try today")
        assert "o" not in deck.sections()  # watching uses nothing up
        deck.pick("Top it")
        deck.run(500)
        corner = deck.playfield().crop((135, 0, 160, 13))
        deck.mash_to_result()
        assert deck.shows("OFFICIAL") and deck.shows("Ada")
        assert "unofficial" not in deck.shared()[0] and last_tape(deck).build.value == DAY
        deck.pick("Again")
        deck.run(500)
        assert deck.playfield().crop((135, 0, 160, 13)) == corner
        deck.mash_to_result()
        assert "unofficial" in deck.shared()[0] and last_tape(deck).build.value == DAY
        watch(deck, TOWER)
        assert deck.shows("Race the ghost") and not deck.shows("official try today")
    with boot() as alone:
        alone.tap()
        alone.run(1500)
        assert alone.playfield().crop((135, 0, 160, 13)) != corner  # where the ghost's height stands


def test_the_screen_after_the_run_says_who_won():
    with boot(games=[PROBE]) as deck:
        watch(deck, probe_tape(2))
        deck.pick("Top it")
        for presses, texts in (
            (1, ("You lose", "2 more to win")),
            (2, ["A draw"]),
            (5, ("You win!", "Ahead by 3")),
        ):
            if presses > 1:
                deck.tap()
                deck.run(600)
            finish(deck, presses)
            assert all(deck.shows(text) for text in (*texts, "Ada"))
            assert (last_tape(deck).build.value, last_tape(deck).score) == (7, presses)
        deck.pick("Share")
        assert "Score 5" in deck.scan()[0]
        deck.hold()
        assert deck.shows("You win!")


@pytest.mark.parametrize("idle_ms", [0, 62_000])
def test_a_player_with_no_name_is_asked_for_it_and_then_sees_only_this_contest(idle_ms):
    with boot(name="", games=[PROBE]) as deck:
        watch(deck, probe_tape(2))
        deck.pick("Top it")
        finish(deck)
        if idle_ms:  # the screensaver drops the result, so the plain screen follows
            deck.run(idle_ms)
            deck.tap()
        deck.pick("Skip")
        if idle_ms:
            deck.run(600)
            deck.tap()
            finish(deck)
            assert last_tape(deck).build.value != 7
        assert deck.shows("You lose") != bool(idle_ms)


def test_an_hourly_run_has_the_tapes_mods_and_is_live_in_its_hour():
    tape = record(schedule.live(NOW), steps=60)
    with boot() as deck:
        watch(deck, tape)
        deck.pick("Top it")
        deck.press("start")
        deck.run(300)
        deck.pick("End run")
        mine = last_tape(deck)
        assert (vars(mine.build), mine.mods, mine.setup) == (vars(tape.build), tape.mods, tape.setup)
        assert "(live)" in deck.shared()[0]


def test_a_contest_never_catches_a_later_run(tmp_path):
    fragile = tmp_path / "fragile.py"
    fragile.write_text(PROBE.read_text().replace("== 300", "== 300 or self.score == 3 and 1 // 0"))
    with boot(games=[fragile]) as deck:
        watch(deck, probe_tape(1, game="fragile"))
        deck.pick("Top it")
        deck.run(300)
        deck.tap(3)
        deck.wait_for("fragile stopped", 3)
        deck.run(600)
        deck.tap()
        deck.press("b")  # to today's tower
        deck.run(500)
        deck.tap()
        deck.mash_to_result()
        assert not deck.shows("Ada") and deck.shows("Height")


def test_a_replay_has_the_tapes_saved_bytes_and_the_run_the_players(tmp_path):
    keeper = tmp_path / "keeper.py"
    more = """
SAVED = bytes([1, 2])
def create(seed, mods, setup):
    print("with", setup.hex())
    return Probe()
"""
    keeper.write_text(PROBE.read_text() + more)
    with boot(games=[keeper]) as deck:
        assert "never dealt" in send(deck, probe_tape(1, game="keeper", setup=b"abc"))[0]
        watch(deck, probe_tape(1, game="keeper", setup=b"\x09"))
        deck.pick("Top it")
        assert re.findall(r"with (\w{4})\s", deck.serial_log) == ["0902", "0102"]


def test_a_line_for_the_shell_ends_the_replay_and_is_answered(deck):
    send(deck, probe_tape(29))
    assert deck.shows("REPLAY")
    assert deck.ask("time")[-1] == "ok"
    assert deck.shows("True score")


def starving(module, **options):
    """A console on which a module runs out of memory when it is first loaded."""
    files = drive.shipped()
    path = f"firmware/{module}.py"
    once = b"\nfrom microcontroller import nvm\nif nvm[4095]:\n    nvm[4095] = 0\n    raise MemoryError\n"
    return boot(drive=files | {path: files[path].read_bytes() + once}, **options)


@pytest.mark.parametrize(("tape", "reply"), [(TOWER, "ok"), (changed(TOWER, rules=2), "error: the tape is")])
def test_a_line_that_finds_no_room_beside_a_screen_is_answered_without_it(tape, reply):
    with starving("tapes/finding") as deck:
        (answer,) = send(deck, tape)
        assert answer.startswith(reply) and deck.hardware.nvm.cells[4095] == 0
        assert deck.shows("REPLAY") == (reply == "ok")


def test_a_tape_crosses_a_restart_or_its_loss_is_said():
    for board, text in (("pygamer", "True score"), ("clue_nrf52840_express", "lost the tape")):
        with starving("menus/challenge", board=board) as deck:
            deck.ask("time 2027-06-01T10:00Z")
            send(deck, LONG)
            deck.tap()
            deck.wait_for(text, 5)
            assert deck.restarts() == 1


def test_a_restart_as_the_official_attempt_starts_keeps_the_contest():
    def starve(*_):
        raise MemoryError

    with boot() as deck:
        watch(deck, TOWER)
        deck.modules["firmware.store.bests"].ghost = starve
        deck.pick("Top it")
        deck.mash_to_result()
        assert deck.restarts() == 1 and deck.shows("OFFICIAL") and deck.shows("Ada")


def test_a_long_skip_can_be_left_with_a_hold(tmp_path):
    endless = tmp_path / "endless.py"
    endless.write_text(PROBE.read_text().replace("== 300", "== 0"))
    with boot(games=[endless], frame_cost_ms=20) as deck:
        send(deck, probe_tape(0, game="endless", inputs="yyy9"))
        deck.tap()
        assert deck.shows("Skipping")
        deck.press("a", 1700)
        deck.run(2000)
        assert not deck.shows("Skipping") and "replayed" not in deck.serial_log


@needs_native
@pytest.mark.parametrize(("game", "files"), [("glide", drives.compiled), ("swing", drives.source)])
def test_the_longest_tape_and_the_largest_game_fit_a_pygamer(game, files):
    tape = record(tours.hourly(game), "Ada")
    with tours.seasoned(files(), Kind.LIMITED, clock=True) as player:
        player.wait_for(CARD)
        player.type("watch " + tape.encode())
        player.wait_for("REPLAY")
        player.run(1000)
        player.tap()
        player.wait_for("True score")
        player.pick("Top it")
        player.end_run(3000)
        player.wait_for("You lose")
        assert f"replayed: {tape.score}, true" in player.serial
