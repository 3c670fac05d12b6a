"""A real server in its own process, which is killed or whose disk fills."""

import random
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count

import psutil
import pytest

from league_process import spawned
from leagues import HOUR, NOW_S, Client, run_of, until
from tapdeck import schedule
from tapdeck_tools.league import database

pytestmark = pytest.mark.slow

IDLE = run_of(schedule.live(HOUR), 50, player="idle")  # which any number of names may send


def listed(port):
    return {name for _, name, _ in Client(port).table("hours/now?top=1000")}


def assert_sound(folder):
    with closing(sqlite3.connect(folder / database.FILE)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        counts = [
            db.execute(f"SELECT count(*) FROM {it}").fetchone() for it in ("players", "entries", "places")
        ]
        assert counts == [db.execute("SELECT sum(players) FROM tallies").fetchone()] * 3


def test_every_entry_that_was_acknowledged_survives_kill_9(tmp_path):
    rng, numbers, acknowledged = random.Random(1), count(), set()

    def play(port):
        with suppress(OSError, HTTPException):
            while True:
                answer = Client(port).send(IDLE, name := f"P{next(numbers)}")
                assert answer["ok"]
                acknowledged.add(name)

    for _ in range(6):
        with ThreadPoolExecutor(4) as threads, spawned(tmp_path, NOW_S) as server:
            assert acknowledged <= listed(server.port)
            enough = len(acknowledged) + rng.randrange(5, 40)
            playing = [threads.submit(play, server.port) for _ in range(4)]
            until(lambda enough=enough: len(acknowledged) >= enough)
            workers = psutil.Process(server.pid).children()
            time.sleep(rng.random() / 100)
        assert [each.result() for each in playing] and workers
    with spawned(tmp_path, NOW_S) as server:
        assert acknowledged <= listed(server.port)
    assert_sound(tmp_path)
    until(lambda: not any(map(is_running, workers)))


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_full_disk_gives_an_error_and_the_league_goes_on_once_there_is_room(tmp_path):
    """A limit on the size of the server's files stands in for the disk."""
    with spawned(tmp_path, NOW_S) as server:
        process = psutil.Process(server.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (300_000, usual[1]))
        answers = {f"P{number}": Client(server.port).send(IDLE, f"P{number}") for number in range(12)}
        taken = {name for name, answer in answers.items() if answer["ok"]}
        assert taken and listed(server.port) == taken
        assert answers["P11"].refusal == (507, "storage") and answers["P11"].headers["Retry-After"]
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert Client(server.port).send(IDLE, "P11")["again"] is False
    with spawned(tmp_path, NOW_S) as server:
        assert listed(server.port) == taken | {"P11"}
    assert_sound(tmp_path)


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_a_server_that_is_told_to_stop_leaves_one_whole_file_and_no_traceback(tmp_path, stop, code):
    folder = tmp_path / "league"
    with (tmp_path / "log").open("w") as log, spawned(folder, NOW_S, log=log) as server:
        Client(server.port).send(IDLE, "Ada")
        process = psutil.Process(server.pid)
        for each in (*process.children(), process):  # as a terminal or systemd does
            each.send_signal(stop)
        assert server.wait(60) == code
    assert [file.name for file in folder.glob("league.db*")] == [database.FILE]
    assert (tmp_path / "log").read_text().endswith("score 0 by Ada\n")
    assert_sound(folder)
