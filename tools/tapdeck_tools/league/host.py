"""Puts a league together: its folder, its page, its port and what is printed."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path, PurePosixPath
from socket import socket

import filelock
import uvicorn

from tapdeck_emulator import atomic
from tapdeck_tools import owngame
from tapdeck_tools.deploy import payload
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.league import app, database, solana
from tapdeck_tools.league.desk import Settings
from tapdeck_tools.progress import progress
from tapdeck_tools.serving import listening, network
from tapdeck_tools.web import site, vm

_GAMES = ".games"
_LOCK_S = 2  # `payouts` may hold it for a moment
_STOP_S = 10  # for the tapes in hand
_IDLE_S = 30  # longer than a page waits between two looks at a table


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    database.make_folder(folder)
    try:
        lock = database.server_lock(folder).acquire(_LOCK_S)
    except filelock.Timeout:
        raise BadInput(f"--data {folder}: another server is using this league") from None
    with lock:
        yield


def _copied(folder: Path, own: Mapping[str, bytes]) -> list[Path]:
    """Tapes are replayed on copies, which stay the page's games whatever happens to the host's files."""
    copies = {folder / _GAMES / PurePosixPath(path).name: data for path, data in own.items()}
    atomic.write_all(copies)
    return [path for path in copies if path.suffix == ".py"]


@contextmanager
def league_server(folder: Path, settings: Settings, files: Mapping[str, bytes]) -> Iterator[uvicorn.Server]:
    """Ready to run. The folder must be this process's."""
    with database.opened(folder, create=True) as writer_db, database.opened(folder) as db:
        yield listening.server(
            app.application(db, writer_db, settings, files),
            log_level="error",
            ws="none",
            timeout_keep_alive=_IDLE_S,
            timeout_graceful_shutdown=_STOP_S,
        )


def _address(listener: socket) -> tuple[str, bool]:
    """The URL of the port, and whether other devices can open it."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else [*network.own_addresses(), network.LOOPBACK][0]
    return f"http://{listening.place(host, port)}/", not ip_address(host).is_loopback


def _run(server: uvicorn.Server, listener: socket) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    os.environ["PYTHONSAFEPATH"] = "1"  # or a new worker would import from the current folder first
    # uvicorn raises the signal again once it has stopped, which would leave the database unclosed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    gc.collect()
    gc.freeze()  # or each full collection would go through all that start-up has made, while requests wait
    server.run([listener])


def serve(host: str, port: int, folder: Path, game_files: Sequence[Path], settings: Settings) -> None:
    """Until Ctrl+C or SIGTERM."""
    own = payload.own_files(game_files, None)
    with listening.listen(host, port) as listener, _claimed(folder):
        with progress("Fetching the browser's MicroPython") as tell:
            files = site.files(vm.find(), own, settings.url, tell, league=True)
        address, public = _address(listener)
        served = replace(settings, game_files=_copied(folder, own), url=settings.url or address * public)
        with league_server(folder, served, files) as server:
            lines = [f"Play at {address}", f"The tables are at {address}league/", f"Its data is in {folder}"]
            lines += [f"Note: {note}" for note in owngame.warnings(own, as_source=False)]
            if settings.pot:
                lines.append(f"Prizes: {solana.sol_text(settings.pot)} SOL an hour, which you pay yourself")
            if settings.url:
                lines.append(
                    f"QR codes and links go to {settings.url} (--url), which must lead to this server"
                )
            elif not public:
                lines.append("Only this computer can open that. To let others in, add --host 0.0.0.0")
            print(*map(printable, lines), sep="\n", flush=True)
            _run(server, listener)
