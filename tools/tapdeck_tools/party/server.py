"""Serves the controller page and its socket, on a thread of its own so that the game never waits."""

import asyncio
import contextlib
import secrets
import socket
import time
from collections.abc import Mapping
from importlib.resources import files
from threading import Thread
from typing import Self

from starlette import status
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from tapdeck_tools.errors import BadInput
from tapdeck_tools.party.protocol import MAX_BYTES, Hello, Malformed, Message, parse
from tapdeck_tools.party.room import Room
from tapdeck_tools.serving import listening
from tapdeck_tools.serving.allowance import Allowance
from tapdeck_tools.serving.codes import new_code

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
_FAREWELL_S = 1  # for the phones to be told that the party is over
_PAGES = {
    "": ("controller.html", "text/html"),
    "controller.css": ("controller.css", "text/css"),
    "controller.js": ("controller.js", "text/javascript"),
    "link.js": ("link.js", "text/javascript"),
    "view.js": ("view.js", "text/javascript"),
}


class _Phone:
    """Holds only the newest snapshot, so a phone that reads slowly costs nothing."""

    def __init__(self, connection: WebSocket) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._news = asyncio.Event()
        self._snapshot: Mapping[str, object] = _BEAT
        self._farewell: tuple[int, str] | None = None
        self.writing = asyncio.create_task(self._write())

    def tell(self, snapshot: Mapping[str, object]) -> None:
        self._snapshot = snapshot
        self._loop.call_soon_threadsafe(self._news.set)

    def dismiss(self) -> None:
        self.hang_up(REPLACED, "this player is now on another page")

    def hang_up(self, code: int, reason: str) -> None:
        self._farewell = self._farewell or (code, reason)
        self._loop.call_soon_threadsafe(self._news.set)

    async def read(self) -> Message:
        event = await self._connection.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return parse(event.get("text") or b"")

    async def _write(self) -> None:
        # uvicorn raises RuntimeError once it has closed a socket by itself, as for a message over the limit.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while not self._farewell:
                await self._connection.send_json(await self._next())
            await self._connection.close(*self._farewell)

    async def _next(self) -> Mapping[str, object]:
        try:
            async with asyncio.timeout(_BEAT_S):
                await self._news.wait()
        except TimeoutError:
            return _BEAT
        self._news.clear()
        return self._snapshot


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with contextlib.suppress(BadInput):
            return listening.listen(host, PORT)
    return listening.listen(host, port or 0)


async def _not_found(request: Request, error: Exception) -> Response:
    return PlainTextResponse("Scan the code on the screen to join.\n", status.HTTP_404_NOT_FOUND)


class Server:
    def __init__(self, room: Room, host: str, port: int | None) -> None:
        self._room = room
        self._phones: set[_Phone] = set()
        listener = _listen(host, port)
        self._code = new_code(16)  # 79 bits
        self._place = listening.place(host, listener.getsockname()[1])
        self.url = f"http://{self._place}/{self._code}/"
        routes = [
            Route("/{code}", self._redirect),
            Route("/{code}/{name:path}", self._page),
            WebSocketRoute("/{code}/socket", self._talk),
        ]
        self._server = listening.server(
            Starlette(routes=routes, exception_handlers={status.HTTP_404_NOT_FOUND: _not_found}),
            log_level="critical",  # a stranger's bad request is not the host's concern
            ws_max_size=MAX_BYTES,
            ws_ping_interval=_PING_S,
            ws_ping_timeout=_PING_S,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_FAREWELL_S,
        )
        self._thread = Thread(target=self._server.run, args=([listener],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        for phone in list(self._phones):
            phone.hang_up(ENDED, "the party is over")
        deadline_s = time.monotonic() + _FAREWELL_S
        while self._phones and time.monotonic() < deadline_s:  # uvicorn would give them a code of its own
            time.sleep(0.01)
        self._server.should_exit = True
        self._thread.join(3)

    def _check_code(self, connection: HTTPConnection) -> None:
        code = connection.path_params["code"]
        if not (code.isascii() and secrets.compare_digest(code, self._code)):
            raise HTTPException(status.HTTP_404_NOT_FOUND)

    async def _redirect(self, request: Request) -> Response:
        self._check_code(request)
        return RedirectResponse(f"/{self._code}/", status.HTTP_302_FOUND)

    async def _page(self, request: Request) -> Response:
        self._check_code(request)
        if request.path_params["name"] not in _PAGES:
            raise HTTPException(status.HTTP_404_NOT_FOUND)
        name, kind = _PAGES[request.path_params["name"]]
        # Older Safari does not count a page's own socket as 'self'.
        policy = f"default-src 'self'; connect-src 'self' ws://{self._place}; img-src data:"
        content = files(__package__).joinpath("page", name).read_bytes()
        headers = {"Cache-Control": "no-store", "Content-Security-Policy": policy}
        return Response(content, headers=headers, media_type=kind)

    async def _talk(self, connection: WebSocket) -> None:
        self._check_code(connection)
        await connection.accept()
        phone = _Phone(connection)
        self._phones.add(phone)
        try:
            phone.hang_up(*await self._hear(phone))
        except WebSocketDisconnect:
            phone.hang_up(status.WS_1000_NORMAL_CLOSURE, "")
        except (Malformed, TimeoutError):
            phone.hang_up(status.WS_1008_POLICY_VIOLATION, "that is not a controller's message")
        finally:
            self._room.lose(phone)
            await phone.writing
            self._phones.discard(phone)

    async def _hear(self, phone: _Phone) -> tuple[int, str]:
        """Pass messages to the room until there is a reason to hang up."""
        hello = await asyncio.wait_for(phone.read(), _HELLO_S)
        if not isinstance(hello, Hello):
            raise Malformed
        if not self._room.admit(phone, hello):
            return FULL, "the party is full"
        allowance = Allowance(RATE, BURST, time.monotonic())
        while not allowance.wait_s(time.monotonic()):
            self._room.hear(phone, await phone.read())
            allowance.spend(1, time.monotonic())
        return status.WS_1008_POLICY_VIOLATION, "too many messages"
