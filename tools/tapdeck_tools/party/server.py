"""Serves the controller page and its socket, on a thread of its own so that the game never waits."""

import asyncio
import contextlib
import errno
import json
import logging
import secrets
import socket
import time
from collections.abc import Mapping
from http import HTTPStatus
from importlib.resources import files
from threading import Thread
from typing import Self

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from tapdeck_tools.errors import BadInput
from tapdeck_tools.party.protocol import MAX_BYTES, Hello, Malformed, parse
from tapdeck_tools.party.room import Room

PORT = 8160
FULL = 4000  # close codes of our own
REPLACED = 4001
ENDED = 4002
RATE = 40  # messages a second; the page sends at most half of that
BURST = 200  # for what piles up while the Wi-Fi hiccups

_HELLO_S = 5
_BEAT_S = 1  # a page cannot see pings, so it is sent a message at least this often
_BEAT = {"type": "beat"}
_PING_S = 4  # a phone that falls silent is noticed within twice this
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be misread
_PAGES = {
    "": ("controller.html", "text/html"),
    "controller.css": ("controller.css", "text/css"),
    "controller.js": ("controller.js", "text/javascript"),
    "link.js": ("link.js", "text/javascript"),
    "view.js": ("view.js", "text/javascript"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())  # a stranger's bad request is not the host's concern


class _Phone:
    """Holds only the newest snapshot, so a phone that reads slowly costs nothing."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._news = asyncio.Event()
        self._snapshot: Mapping[str, object] = _BEAT
        self._dismissed = False

    def tell(self, snapshot: Mapping[str, object]) -> None:
        self._snapshot = snapshot
        self._loop.call_soon_threadsafe(self._news.set)

    def dismiss(self) -> None:
        self._dismissed = True
        self._loop.call_soon_threadsafe(self._news.set)

    async def write(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while not self._dismissed:
                await self._connection.send(json.dumps(await self._next()))
            await self._connection.close(REPLACED, "this player is now on another page")

    async def _next(self) -> Mapping[str, object]:
        try:
            async with asyncio.timeout(_BEAT_S):
                await self._news.wait()
        except TimeoutError:
            return _BEAT
        self._news.clear()
        return self._snapshot


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((host, PORT if port is None else port))
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise BadInput(
            f"--port: cannot listen on {host}:{PORT if port is None else port}: {cause}"
        ) from error


class Server:
    def __init__(self, room: Room, host: str, port: int | None) -> None:
        self._room = room
        self._socket = _listen(host, port)
        self._code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(16))  # 79 bits
        self._place = f"{host}:{self._socket.getsockname()[1]}"
        self.url = f"http://{self._place}/{self._code}/"
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = Thread(target=lambda: self._loop.run_until_complete(self._serve()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(3)  # a browser's idle spare connection may hold it up; it is a daemon
        if not self._thread.is_alive():
            self._loop.close()

    async def _serve(self) -> None:
        async with serve(
            self._talk,
            sock=self._socket,
            process_request=self._answer,
            compression=None,
            max_size=MAX_BYTES,
            open_timeout=_HELLO_S,
            ping_interval=_PING_S,
            ping_timeout=_PING_S,
            close_timeout=1,
            server_header=None,
            logger=_LOG,
        ) as server:
            await self._stop.wait()
            await asyncio.gather(*(phone.close(ENDED, "the party is over") for phone in server.connections))

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A page or a refusal, or None to go on and open the socket."""
        code, slash, rest = request.path.partition("?")[0][1:].partition("/")
        known = code.isascii() and secrets.compare_digest(code, self._code)
        if not known or rest not in (*_PAGES, "socket"):
            return connection.respond(HTTPStatus.NOT_FOUND, "Scan the code on the screen to join.\n")
        if rest == "socket":
            return None
        if not slash:
            response = connection.respond(HTTPStatus.FOUND, "")
            response.headers["Location"] = f"/{code}/"
            return response
        name, kind = _PAGES[rest]
        response = connection.respond(
            HTTPStatus.OK, files(__package__).joinpath("page", name).read_text("utf-8")
        )
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = f"{kind}; charset=utf-8"
        # Older Safari does not count a page's own socket as 'self'.
        policy = f"default-src 'self'; connect-src 'self' ws://{self._place}; img-src data:"
        response.headers.update(_HEADERS | {"Content-Security-Policy": policy})
        return response

    async def _talk(self, connection: ServerConnection) -> None:
        phone = _Phone(connection)
        writer = asyncio.create_task(phone.write())
        try:
            code, reason = await self._hear(connection, phone)
        except ConnectionClosed:
            return
        except (Malformed, TimeoutError):
            code, reason = CloseCode.POLICY_VIOLATION, "that is not a controller's message"
        finally:
            self._room.lose(phone)
            writer.cancel()
        await connection.close(code, reason)

    async def _hear(self, connection: ServerConnection, phone: _Phone) -> tuple[int, str]:
        """Pass messages to the room until there is a reason to hang up."""
        hello = parse(await asyncio.wait_for(connection.recv(), _HELLO_S))
        if not isinstance(hello, Hello):
            raise Malformed
        if not self._room.admit(phone, hello):
            return FULL, "the party is full"
        allowance, last_s = float(BURST), time.monotonic()
        while allowance > 0:
            self._room.hear(phone, parse(await connection.recv()))
            now_s = time.monotonic()
            allowance, last_s = min(BURST, allowance + (now_s - last_s) * RATE) - 1, now_s
        return CloseCode.POLICY_VIOLATION, "too many messages"
