"""`tapdeck sync` over a real pseudo-terminal, with the emulator at its other end."""

import os
import re
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from serial.tools import list_ports

from command import tapdeck
from tapdeck_emulator import drive
from tapdeck_emulator.machine import Machine
from tapdeck_tools import ports
from tapdeck_tools.play.terminal import PseudoTerminal
from tapdeck_tools.sync import backup, requests
from tapdeck_tools.sync.shell import Shell

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
DAY = datetime(2026, 10, 24, 9, tzinfo=UTC)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "home")
    return tmp_path / "home"


@contextmanager
def plugged_in(machine, step_ms=20, status_bar=""):
    unplugged = threading.Event()

    def serve():
        while not unplugged.wait(0.002):
            machine.serial_write(port.read())
            machine.run(step_ms)
            port.write(status_bar + machine.serial_read().replace("\n", "\r\n"))

    with closing(PseudoTerminal()) as port:
        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield port.path
        finally:
            unplugged.set()
            thread.join()


def ask(machine, line):
    machine.serial_read()
    machine.serial_write(line + "\n")
    machine.run(300)
    return machine.serial_read()


def play_today(machine):
    for at_ms in range(1000, 9000, 450):
        machine.press(at_ms=at_ms)
    machine.run(12_000)
    return re.search(r"TAPDECK-\S+", machine.serial_log)[0]


@pytest.mark.parametrize("board", ["pygamer", "pico_lcd_13"])
def test_a_board_that_asks_for_the_date_gets_this_computers(board):
    with Machine(board) as machine:
        with plugged_in(machine) as port:
            done = tapdeck("sync", "--port", port)
        _, told, offset = ask(machine, "time").splitlines()[1].split()
    assert done.code == 0 and "no run to share" in done.out
    assert abs(datetime.fromisoformat(told) - datetime.now(UTC)) < timedelta(minutes=10)
    assert offset == datetime.now().astimezone().isoformat()[-6:]


def test_a_save_and_its_run_move_to_another_board_whose_own_save_is_kept(tmp_path, home):
    file = tmp_path / "mine.save"
    with Machine(now=DAY) as old, Machine(now=DAY) as new:
        tape = play_today(old)
        old.serial_write("half typ")
        with plugged_in(old, status_bar="\x1b]0;code.py | 10.2.1\x1b\\") as port:
            fetched = tapdeck("sync", "--port", port, "--backup", file, "--keep-clock", "--json").json
        assert fetched["tape"] == tape and fetched["share"].startswith(
            "Daily Seed Stacker 2026-10-24\nHeight"
        )
        assert "2026-10-24" in ask(old, "time")

        new.run(1000)
        replaced = ask(new, "save").splitlines()[1]
        text = file.read_text()
        file.write_text("\r\n".join(text[at : at + 70] for at in range(0, len(text), 70)), "utf-16")
        with plugged_in(new) as port:
            assert tapdeck("sync", "--port", port, "--restore", file, "--keep-clock").code == 0
        new.power_cycle(DAY)
        new.run(1000)
        assert fetched["share"] in ask(new, "share").replace("\r", "")
    assert [len(path.read_text().strip()) for path in (home / "backups").iterdir()] == [len(replaced)]


def test_a_backup_never_replaces_a_file_unasked_and_a_damaged_one_is_not_restored(tmp_path):
    file = tmp_path / "mine.save"
    file.write_text("precious")
    older = "save 0123\n"
    with Machine(now=DAY) as machine, plugged_in(machine) as port:
        sync = "sync", "--port", port, "--keep-clock"
        assert "is not a backup" in tapdeck(*sync, "--backup", file, "--force").err
        assert "not a backup" in tapdeck(*sync, "--restore", file).err
        assert file.read_text() == "precious"
        file.write_text(older)
        assert "--force" in tapdeck(*sync, "--backup", file).err and file.read_text() == older
        assert tapdeck(*sync, "--backup", file, "--force").code == 0
        assert "also an input" in tapdeck(*sync, "--backup", file, "--restore", file, "--force").err
        file.write_text(file.read_text()[:-5])
        done = tapdeck(*sync, "--restore", file, "--backup", tmp_path)
        assert done.code == 2 and "the board refused `save`" in done.err
    assert len(list(tmp_path.glob("tapdeck-*.save"))) == 1


def test_a_run_in_progress_is_waited_for():
    with Machine(now=DAY) as machine:
        machine.press(at_ms=1000)
        machine.run(3000)
        with plugged_in(machine) as port:
            done = tapdeck("sync", "--port", port, "--wait", 0)
        assert done.code == 2 and "middle of a run" in done.err
        for at_ms in range(2000, 8000, 450):
            machine.press(at_ms=machine.now_ms + at_ms)
        with plugged_in(machine, 50) as port:
            done = tapdeck("sync", "--port", port)
    assert done.code == 0 and "Waiting" in done.err and "TAPDECK-" in done.out


# Added to a module: it runs out of memory as often as the last byte of the nvm says.
STARVE = b"""
from microcontroller import nvm as _nvm
if 0 < _nvm[len(_nvm) - 1] < 255:
    _nvm[len(_nvm) - 1] -= 1
    raise MemoryError
"""


def test_a_line_that_finds_no_room_is_sent_again_once_the_board_has_restarted():
    files, module = drive.shipped(), "firmware/shell/save.py"
    with (
        Machine(now=DAY) as old,
        Machine(drive=files | {module: files[module].read_bytes() + STARVE}, now=DAY) as new,
    ):
        tape = play_today(old)
        record = backup.parse(ask(old, "save").splitlines()[1])
        new.run(1000)
        new.hardware.nvm.cells[-1] = 1
        with plugged_in(new) as port, Shell(port, 30, 0) as shell:
            requests.restore(shell, record)
            assert requests.last_share(shell).tape == tape
        assert new.serial_log.count("there was no room") == 1


class Scripted:
    """A board that loses its first `deaf` lines, and answers the rest alike."""

    def __init__(self, answer, deaf=0):
        self.answer, self.deaf, self.typed, self.printed = answer, deaf, "", ""

    def serial_write(self, text):
        *lines, self.typed = re.split("[\r\n]", self.typed + text)
        for line in filter(None, lines):
            self.deaf -= 1
            self.printed += f"{line}\n{self.answer}\n" * (self.deaf < 0)

    def run(self, ms):
        pass

    def serial_read(self):
        printed, self.printed = self.printed, ""
        return printed


@pytest.mark.parametrize("words", [[], ["--json"]])
def test_a_clock_that_was_not_set_is_not_reported_as_set(words):
    with plugged_in(Scripted("error: the clock chip did not answer")) as port:
        done = tapdeck("sync", "--port", port, *words)
    assert (done.code, done.out) == (2, "") and "`time`: the clock chip did not answer" in done.err


def test_a_board_that_never_has_room_is_not_asked_for_ever():
    with plugged_in(Scripted("error: there was no room for that: send it again")) as port:
        done = tapdeck("sync", "--port", port)
    assert done.code == 2 and "`time`: there was no room" in done.err


def test_a_board_that_misses_the_first_line_is_asked_again():
    with plugged_in(Scripted("ok", deaf=1)) as port:
        assert "Set the clock" in tapdeck("sync", "--port", port, "--timeout", 2).out


def test_a_silent_or_missing_port_gets_one_line(tmp_path):
    with closing(PseudoTerminal()) as port:
        assert "does not answer" in tapdeck("sync", "--port", port.path, "--timeout", 0.1).err
    assert "cannot open the port" in tapdeck("sync", "--port", tmp_path / "absent").err


@pytest.mark.skipif(sys.platform != "linux", reason="the toolkit lists ports its own way elsewhere")
def test_boards_are_told_from_other_serial_ports(monkeypatch):
    listed = [
        SimpleNamespace(device="console", vid=0x239A, pid=0x803E, interface="CircuitPython CDC control"),
        SimpleNamespace(device="data", vid=0x239A, pid=0x803E, interface="CircuitPython CDC2 control"),
        SimpleNamespace(device="pico", vid=0x2E8A, pid=5, interface="Board CDC"),
        SimpleNamespace(device="modem", vid=None, pid=None, interface=None),
    ]
    monkeypatch.setattr(list_ports, "comports", lambda: listed)
    assert ports.boards() == ["console", "pico"]


@given(st.binary(min_size=1, max_size=2048), st.text())
def test_a_backup_reads_back_and_other_text_never_raises(record, text):
    assert backup.parse(f"`{backup.line(record).upper()}`\r\n") == record
    parsed = backup.parse(text)
    assert parsed is None or parsed.hex() in "".join(filter(str.isalnum, text.lower()))


@pytest.mark.slow
def test_sync_reaches_the_port_that_play_offers(tmp_path):
    words = "-m", "tapdeck_tools", "play", "--pty", "--seconds", "120", "--now", DAY.isoformat()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *words], cwd=tmp_path, text=True, **pipes) as play:
        try:
            port = play.stderr.readline().removeprefix("Serial port: ").strip()
            assert os.path.exists(port)
            for _ in range(2):  # programs may come and go
                done = tapdeck("sync", "--port", port, "--timeout", 60, "--json")
                assert done.code == 0, done.err
            play.stdin.write("TIME\n")  # in capitals, to tell its echo from sync's
            play.stdin.flush()
            lines = iter(play.stdout.readline, "")
            assert "TIME\n" in lines
            told = datetime.fromisoformat(next(lines).split()[1])
            assert abs(told - datetime.fromisoformat(done.json["time"])) < timedelta(minutes=10)
        finally:
            play.kill()
