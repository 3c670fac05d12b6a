import os
import subprocess
import sys
import time
import wave
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from board_drives import put
from command import tapdeck
from deck import PROBE
from owngames import GAME, write_game
from tapdeck_emulator.controls import Key
from tapdeck_emulator.drive import shipped
from tapdeck_tools.errors import BadInput
from tapdeck_tools.play.emulation import Emulation, Setup
from tapdeck_tools.play.headless import Press, parse_presses
from tapdeck_tools.play.sources import Sources
from tapdeck_tools.shareblock import Share, ShareReader
from windowed import idle, in_window

pytestmark = pytest.mark.slow

NOW = "--now", "2026-10-24T09:00Z"
MASHING = ",".join(str(at) for at in range(1000, 9000, 450))  # a tap starts the run, and the rest lose it


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where the player's real save would be."""
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "home")
    monkeypatch.delenv("TAPDECK_NAME", raising=False)
    return tmp_path / "home"


@pytest.fixture
def typed(monkeypatch, tmp_path):
    def pipe(data):
        (tmp_path / "stdin").write_bytes(data)
        monkeypatch.setattr(sys, "stdin", stream := (tmp_path / "stdin").open())
        streams.append(stream)

    streams = []
    yield pipe
    for stream in streams:
        stream.close()


def colour(path):
    with Image.open(path) as picture:
        return picture.getpixel((80, 70))


def test_a_headless_run_prints_a_tape_that_verifies_and_repeats_exactly(tmp_path, home):
    def play(name):
        files = [
            word for kind in ("png", "gif", "wav") for word in (f"--{kind}", tmp_path / f"{name}.{kind}")
        ]
        done = tapdeck("play", *NOW, "--press", MASHING, "--name", "Ann", *files)
        return done, [path.read_bytes() for path in files[1::2]]

    done, files = play("first")
    assert (done, files) == play("second") and done.code == 0
    assert "Daily Seed Stacker 2026-10-24\n" in done.out and ".nAnn." in done.out
    (tmp_path / "out").write_text(done.out, "utf-8")
    assert tapdeck("verify", tmp_path / "out").code == 0
    with wave.open(str(tmp_path / "first.wav")) as sound, Image.open(tmp_path / "first.gif") as gif:
        assert len(set(sound.readframes(10**6))) > 20 and gif.n_frames > 20 and gif.size == (160, 128)
    assert not home.exists()


def test_the_data_folder_remembers_the_days_result(tmp_path, typed):
    words = "play", *NOW, "--data", tmp_path / "data", "--json"
    first = tapdeck(*words, "--press", MASHING).json["shares"][0]
    typed(b"\xef\xbb\xbfshare")
    assert tapdeck(*words, "--seconds", 1).json["shares"] == [first]


def test_a_past_date_is_unofficial():
    share = tapdeck("play", *NOW, "--date", "2026-10-01", "--press", MASHING, "--json").json["shares"][0][
        "share"
    ]
    assert share.startswith("Daily Seed Stacker 2026-10-01 (") and "unofficial" in share


def test_a_ticker_and_its_games_id_lead_to_the_same_title_card(tmp_path):
    for game in ("MSFT", "lanes", "stacker"):
        tapdeck("play", game, *NOW, "--seconds", 1, "--png", tmp_path / f"{game}.png")
    ticker, game, other = ((tmp_path / f"{name}.png").read_bytes() for name in ("MSFT", "lanes", "stacker"))
    assert ticker == game != other


def test_board_and_scale_set_the_pictures_size(tmp_path):
    tapdeck("play", "--board", "pico_lcd_13", "--scale", 2, "--seconds", 0.5, "--png", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == (480, 480)


def test_the_shell_hears_the_terminal_and_has_the_offset_of_now(typed):
    typed(b"time\r\n")
    done = tapdeck("play", "--now", "2026-10-24T11:00+05:45", "--seconds", 1)
    assert "time 2026-10-24T05:15:00Z +05:45\nok\n" in done.out


def test_by_default_the_clock_is_this_computers(typed):
    typed(b"time\n")
    reply = tapdeck("play", "--seconds", 1, "--json").json["serial"][1].split()
    assert abs(datetime.fromisoformat(reply[1]) - datetime.now(UTC)) < timedelta(minutes=10)
    assert reply[2] == datetime.now().astimezone().isoformat()[-6:]


def test_what_a_board_prints_cannot_steer_the_terminal_and_a_crash_exits_1(tmp_path):
    (tmp_path / "code.py").write_text('print("\\x1b[2J\\u202ehi")\nraise ValueError("no")\n')
    done = tapdeck("play", "--drive", tmp_path, "--seconds", 1)
    assert done.code == 1 and "\\x1b[2J\\u202ehi\n" in done.out and "ValueError: no" in done.out


def test_a_users_file_plays_even_with_a_byte_order_mark(tmp_path):
    game = write_game(tmp_path, encoding="utf-8-sig")
    done = tapdeck(
        "play", game, *NOW, "--press", 1000, "--seconds", 3.4, "--png", tmp_path / "a.png", "--json"
    )
    assert done.json["serial"].count("paint is loaded: (255, 0, 0)") == 1
    assert colour(tmp_path / "a.png") == (255, 0, 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tetris", "no such game"),
        ("absent.py", "absent.py: no such file"),
        ("--board gameboy", "--board"),
        ("--now soon", "--now"),
        ("--now 1999-12-31", "2000 to 2099"),
        ("--date 2026-02-30", "no 2026-02-30"),
        ("--now 2026-10-24T01:00+02:00 --date 2026-10-24", "today is 2026-10-23"),
        ("--seconds nan", "--seconds"),
        ("--scale 0", "--scale"),
        ("--press 1.5", "cannot read '1.5'"),
        ("--press 100:500,300", "at 300 ms starts before"),
        ("--png absent/a.png", "no folder absent"),
        ("--gif a.gif --seconds 3600", "at scale 1 a GIF can last 1171 s"),
        ("--drive .", "no code.py"),
        ("--data file", "not a folder"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    done = tapdeck("play", "--json", *words.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and cause in done.err


def test_presses_are_sorted_and_may_name_a_key():
    assert parse_presses("900:700, B=500,") == [Press("b", 500, 60), Press("a", 900, 700)]


@given(st.text() | st.text("0123456789:,=ab -"))
def test_any_list_of_presses_is_read_or_refused(text):
    try:
        assert all(press.held_ms > 0 and press.at_ms >= 0 for press in parse_presses(text))
    except BadInput as error:
        assert "--press" in str(error)


@given(st.lists(st.text()), st.sampled_from([None, "TAPDECK-1.x-END"]))
def test_a_share_block_is_found_after_any_output(noise, tape):
    reader = ShareReader()
    found = [
        reader.feed(line)
        for line in (*noise, "--- share ---", "A", "B", *filter(None, [tape]), "--- end ---")
    ]
    assert found[-1] == Share("A\nB", tape)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_there_is_one_line_and_no_traceback(tmp_path):
    bare = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "PATH": os.defpath}
    done = subprocess.run(
        [sys.executable, "-m", "tapdeck_tools"], env=bare, cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "--png" in done.stderr


def instant_tap(window):
    return [Key("a", True, window.now_ms), Key("a", False, window.now_ms)]


def test_in_the_window_a_run_is_saved_printed_and_copied(monkeypatch, home):
    copied = []

    def script(window):
        yield from idle(1000)
        for _ in range(80):
            yield instant_tap(window)
            yield from idle(300)
            if "TAPDECK-" in pygame.scrap.get_text():
                copied.append(pygame.scrap.get_text())
                return

    done = in_window(monkeypatch, script)
    assert (
        copied[0].startswith("Daily Seed Stacker") and f"--- share ---\n{copied[0]}\n--- end ---" in done.out
    )
    assert any((home / "pygamer").iterdir())


def test_keys_between_frames_keep_their_timing(monkeypatch):
    times = range(1003, 9000, 457)
    keys = [Key("a", down, at_ms + (0 if down else 60)) for at_ms in times for down in (True, False)]

    def script(window):
        while window.now_ms < 12_000:
            yield [key for key in keys if window.now_ms - 20 < key.at_ms <= window.now_ms]

    headless = tapdeck("play", *NOW, "--press", ",".join(map(str, times)))
    assert "TAPDECK-" in headless.out and in_window(monkeypatch, script, *NOW).out == headless.out


def until_noticed(capture, words, times):
    """Frames, in real time, until standard error has had these words so often."""
    for _ in range(3000):
        if capture.getvalue().count(words) >= times:
            return
        time.sleep(0.01)
        yield []
    raise AssertionError(f"no '{words}' in {capture.getvalue()}")


def test_watch_reloads_on_save_and_survives_a_syntax_error(monkeypatch, tmp_path):
    game = write_game(tmp_path, source="def broken(:")
    red = GAME.replace(">= 120", ">= 99999")
    saves = [
        (red, "Reloaded", 1),
        (red + "\nif:", "Waiting", 2),
        (red.replace("255, 0, 0", "0, 0, 255"), "Reloaded", 2),
    ]
    seen = []

    def script(window):
        for source, *noticed in saves:
            write_game(tmp_path, "spare", source).replace(game)  # as many editors save
            yield from until_noticed(sys.stderr, *noticed)
            if "if:" not in source:
                yield from idle(800)
                yield instant_tap(window)
                yield from idle(1000)
            seen.append(window.screenshot().getpixel((80, 70)))

    done = in_window(monkeypatch, script, game, "--watch", *NOW)
    assert seen == [(255, 0, 0), (255, 0, 0), (0, 0, 255)] and done.code == 0
    assert done.err.count("Reloaded") == 2 and "paint.py:1: SyntaxError" in done.err
    assert f"paint.py:{GAME.count(chr(10)) + 2}: SyntaxError" in done.err


def test_with_no_game_file_watch_follows_the_drive(monkeypatch, tmp_path):
    (tmp_path / "code.py").write_text("print('first')")

    def script(window):
        yield from idle(400)
        (tmp_path / "code.py").write_text("print('second')")
        yield from until_noticed(sys.stderr, "Reloaded", 1)
        yield from idle(400)

    out = in_window(monkeypatch, script, "--drive", tmp_path, "--watch", *NOW).out
    assert [word for word in out.split() if word in ("first", "second")] == ["first", "second"]


def test_a_second_emulator_on_one_data_folder_is_refused_until_the_first_closes(monkeypatch, home):
    seconds = []

    def script(window):
        seconds.append(tapdeck("play", "--data", home, "--board", "pybadge", "--seconds", 1))
        yield []

    assert in_window(monkeypatch, script).code == 0
    assert (
        seconds[0].code == 2 and f"another emulator is using the save in {home}; close it" in seconds[0].err
    )
    assert tapdeck("play", "--data", home, "--seconds", 1).code == 0


@pytest.mark.parametrize("option", ["--png", "--gif", "--wav"])
def test_no_output_replaces_the_game_or_another_file(tmp_path, option):
    game, notes = write_game(tmp_path), write_game(tmp_path, "notes.txt")
    assert "is also an input" in tapdeck("play", game, option, game).err
    assert "exists and is not" in tapdeck("play", game, option, notes).err
    assert game.read_text() == notes.read_text() == GAME


def test_a_picture_on_the_drive_is_an_input_too(tmp_path):
    (tmp_path / "code.py").write_text("pass")
    Image.new("RGB", (1, 1)).save(tmp_path / "sprite.png")
    assert "is also an input" in tapdeck("play", "--drive", tmp_path, "--png", tmp_path / "sprite.png").err


def test_without_watch_a_broken_file_is_bad_input(tmp_path):
    done = tapdeck("play", write_game(tmp_path, source="\nif:"), "--seconds", 1)
    assert done.code == 2 and "paint.py:2: SyntaxError" in done.err


def test_an_endless_loop_is_stopped_and_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("tapdeck_tools.play.emulation.PATIENCE_S", 0.1)
    (tmp_path / "code.py").write_text("while True:\n    pass\n")
    done = tapdeck("play", "--drive", tmp_path, "--seconds", 1)
    assert done.code == 2 and "stuck in a loop" in done.err


@pytest.mark.parametrize("mid_run", [False, True])
def test_the_clock_is_put_right_unseen_after_the_computer_sleeps(tmp_path, monkeypatch, mid_run):
    now, shown = [datetime(2026, 10, 24, 9, tzinfo=UTC)], []
    setup = Setup("pygamer", None, {}, "play paint", None, watch=False)
    monkeypatch.setattr("tapdeck_tools.hostclock.now", lambda: now[0])

    def pass_ms(ms):
        for _ in range(ms // 100):
            emulation.advance(100)
            now[0] += timedelta(milliseconds=100)
            emulation.keep_up()

    with (
        closing(Sources(str(write_game(tmp_path)), None)) as sources,
        closing(Emulation(setup, sources, shown.append)) as emulation,
    ):
        if mid_run:
            emulation.machine.press(at_ms=500)
        pass_ms(1900)
        now[0] = (now[0] + timedelta(hours=30)).astimezone(timezone(timedelta(hours=1)))
        pass_ms(6000)
        assert not [line for line in shown if line.startswith(("time", "error"))]
        emulation.machine.serial_write("time\n")
        pass_ms(200)
    _, told, offset = shown[-2].split()
    assert abs(datetime.fromisoformat(told) - now[0]) < timedelta(seconds=2) and offset == "+01:00"


def test_a_headless_run_exits_1_when_a_game_crashes_or_the_board_cannot_start(tmp_path):
    game = tmp_path / "faulty.py"
    game.write_text(PROBE.read_text().replace("self.steps += 1", "self.steps //= 0"))
    assert tapdeck("play", game, "--press", "1000", "--json").json["crashed"]
    drive = tmp_path / "drive"
    put(drive, {path: file.read_bytes() for path, file in shipped().items() if "boards/" not in path})
    assert tapdeck("play", "--drive", drive, "--seconds", 1).code == 1


def test_a_program_on_the_port_hears_its_own_typing_and_none_of_the_emulators():
    sent, typing = [], iter(["", "he", "lp\n"])
    port = SimpleNamespace(read=lambda: next(typing, ""), write=sent.append)
    setup = Setup("pygamer", None, {}, "", datetime(2026, 10, 24, 9, tzinfo=UTC), watch=False)
    with (
        closing(Sources(None, None)) as sources,
        closing(Emulation(setup, sources, print, port)) as emulation,
    ):
        emulation.pause()
        heard = []
        for _ in range(3):
            emulation.advance(1000)
            heard.append("".join(sent))
    assert heard[:2] == ["", "he"] and heard[2].startswith("help\n") and heard[2].split().count("ok") == 1
