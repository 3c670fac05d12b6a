"""Measures the league over the loopback; docs/league.md has the figures. Exits 1 if a target is missed.

The server, its workers and the clients share this machine. Each client has an address of its own in
127.0.0.0/8, which needs Linux, so the server runs with its usual limits.
"""

import asyncio
import json
import random
import re
import sys
import tempfile
import time
from itertools import count, islice
from pathlib import Path

from league_process import spawned
from leagues import DATE_TEXT, DAY, HOUR, LONG_HOUR, NOW_S, hour_of, long_stack_fall
from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck.recorder import Recorder
from tapdeck.tape import parse
from tapdeck_tools.league import database, entries
from tapdeck_tools.league.replays import Run
from tapdeck_tools.league.rounds import Round
from taping import record

CLIENTS = 200
STORED = 100_000
SECONDS = 15
LEAST_TAPES = 150
MOST_MS = 50
TABLES = (f"hours/{HOUR}", f"days/{DATE_TEXT}", f"weeks/{DATE_TEXT}")
_RUN = re.compile("(?:z[e-y]*.)?[e-y]*.")
_serial = count(1)


def variants(tape):
    """Endless copies of a run that are each another entry: idle keys go down with its first presses."""
    runs = list(tape.runs())
    first = next(at for at in range(3, len(runs), 2) if sum(steps for _, steps in runs[1:at:2]) >= 4)
    start = [keys for keys, steps in runs[:first] for _ in range(steps)]
    rest = "".join(_RUN.findall(tape.inputs)[first:])
    copy = parse(tape.encode())
    for number in _serial:
        recorder, noise = Recorder(len(tape.inputs) + 100), number
        for keys in start:
            recorder.add(keys | (noise & 63) << 20 if keys else 0)
            noise >>= 6 * bool(keys)
        copy.inputs, copy.name = recorder.inputs() + rest, f"Player {number}"
        yield json.dumps({"tape": copy.encode()}).encode()


def token(client):
    return f"{client:064x}"


def fill(folder):
    """Half of the entries are in the live hour and half in today's tower, each by another player."""
    rng = random.Random(1)
    tape = record(schedule.live(HOUR)).encode()
    database.make_folder(folder)
    with database.opened(folder, create=True) as db, database.changing(db):
        for number in range(STORED):
            player, tower = divmod(number, 2)
            where = Round.day(DAY) if tower else Round.hour(HOUR)
            # Each is ranked as it is stored, which is quick while it comes first.
            score = 30 * number // STORED
            steps = 4000 - number * 30 % STORED // 50
            run = Run(where, f"Stored {player}", tape, rng.randbytes(32), score, steps, False, NOW_S)
            entries.add(db, run, token(player // 250 if player % 250 == 0 else CLIENTS + player))


class Connection:
    """As little of HTTP as will do, to leave the cores to the server."""

    async def open(self, port, client, network):
        self.cookie = f"Host: league\r\nCookie: tapdeck={token(client)}\r\n"
        own = (f"127.0.{network}.{client + 1}", 0)
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port, local_addr=own)
        return self

    async def ask(self, path, body=b""):
        """Gives the milliseconds that the answer took."""
        began = time.perf_counter()
        head = f"{'POST' if body else 'GET'} /api/{path} HTTP/1.1\r\n{self.cookie}Content-Length: {len(body)}"
        self.writer.write(head.encode() + b"\r\n\r\n" + body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200") and b'"again":true' not in answer, answer
        return 1000 * (time.perf_counter() - began)


async def clients(port, network, number, request, seconds, every_s=0):
    """Each asks again at once, or once in `every_s`. Gives the times, and the answers a second."""
    connections = [await Connection().open(port, client, network) for client in range(number)]
    times, began = [], time.perf_counter()

    async def client(connection):
        due = began + random.uniform(0, every_s)
        while max(due, time.perf_counter()) < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            times.append(await connection.ask(*request()))
            due += every_s
        connection.writer.close()

    await asyncio.gather(*map(client, connections))
    return sorted(times), len(times) / (time.perf_counter() - began)


def senders(port, tape, seconds=SECONDS, number=CLIENTS, every_s=0):
    bodies = variants(tape)
    return clients(port, 1, number, lambda: ("tapes", next(bodies)), seconds, every_s)


def readers(port, every_s, ending="?mine=true"):
    return clients(port, 2, CLIENTS, lambda: (random.choice(TABLES) + ending,), SECONDS, every_s)


def report(what, outcome):
    times, rate = outcome
    middle, worst = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"{what:<58} {rate:6.0f} a second  median {middle:6.1f} ms  99th {worst:6.1f} ms", flush=True)
    return rate, worst


async def crowded(port):
    """Gives whether the targets are met."""
    stacker = record(schedule.live(HOUR))
    await senders(port, stacker, 1)  # which starts the workers
    rate, _ = report("Stacker tapes", await senders(port, stacker))
    report("Daily towers", await senders(port, record(Build(schedule.DAILY, DATE, DAY))))
    _, quiet_ms = report("Tables, each client once a second", await readers(port, 1))
    tapes, tables = await asyncio.gather(senders(port, stacker), readers(port, 1))
    busy_rate, _ = report("Both at once: tapes", tapes)
    _, busy_ms = report("Both at once: tables", tables)
    _, flat_out_ms = report("Top tens, each client without a pause", await readers(port, 0, ""))
    report("  with the client's own row", await readers(port, 0))
    return min(rate, busy_rate) >= LEAST_TAPES and max(quiet_ms, busy_ms, flat_out_ms) < MOST_MS


async def beside_the_longest(port):
    longest, usual = long_stack_fall(), record(schedule.live(LONG_HOUR))
    print(f"The long tape has {longest.steps()} steps and {len(longest.encode())} characters.")
    ready = list(islice(variants(longest), 15 * SECONDS))  # making one would hold up the other clients
    await senders(port, usual, 1)
    alone = await asyncio.gather(senders(port, usual, number=20, every_s=1), readers(port, 1))
    report("Usual Stack Fall tapes, 20 a second", alone[0])
    outcomes = await asyncio.gather(
        clients(port, 3, 20, lambda: ("tapes", ready.pop()), SECONDS),
        senders(port, usual, number=20, every_s=1),
        readers(port, 1),
    )
    names = ("Long ones, 20 clients without a pause", "  usual ones beside them", "  tables")
    return [report(*pair) for pair in zip(names, outcomes, strict=True)][-1][1] < MOST_MS


async def one_game(port, game):
    tape = record(schedule.live(hour_of(game)))
    await senders(port, tape, 1, number=4)
    rate, _ = report(f"{game}, a run of {tape.steps() / 60:.0f} s", await senders(port, tape, 5))
    print(f"  which is {rate * tape.steps() / 60:.0f} players who never stop")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "crowded")
        fill(folder)
        print(f"{STORED} entries take {(folder / database.FILE).stat().st_size / 1e6:.0f} MB.")
        with spawned(folder, NOW_S) as server:
            met = asyncio.run(crowded(server.port))
        with spawned(folder, LONG_HOUR * 3600) as server:
            met &= asyncio.run(beside_the_longest(server.port))
        for game in schedule.LINE_UP:
            with spawned(Path(scratch, game), hour_of(game) * 3600) as server:
                asyncio.run(one_game(server.port, game))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
