"""Opens a port, and puts an application behind it."""

import asyncio
import errno
import socket
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tapdeck_tools.errors import BadInput

MOST_HEAD_BYTES = 65536
HEAD_S = 30
_HEADERS = [
    ("Cache-Control", "private, no-cache"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
]


class _Http(HttpToolsProtocol):
    """uvicorn's quick parser would wait for a request's head however long it took or grew."""

    _pending_bytes = 0
    _deadline: asyncio.TimerHandle | None = None

    def _await_head(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HEAD_S, self.transport.close)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def on_message_begin(self) -> None:
        self._await_head()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        self._pending_bytes += len(data)
        super().data_received(data)
        if self._pending_bytes > MOST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The request's head is too large: the limit is {MOST_HEAD_BYTES} bytes.")

    def on_body(self, body: bytes) -> None:
        self._pending_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._pending_bytes = 0
        super().on_message_complete()


def listen(host: str, port: int) -> socket.socket:
    """Raises BadInput."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = "it is in use" if in_use else error.strerror
        option = "--port" if in_use or error.errno == errno.EACCES else "--host"
        raise BadInput(f"{option}: cannot listen on {place(host, port)}: {cause}") from error
    # Connections inherit this. Without it a reply's body waits 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def place(host: str, port: int) -> str:
    """As it stands in a URL."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def server(app: ASGIApp, **options: Any) -> uvicorn.Server:
    """`options` are more of uvicorn's settings."""
    config = uvicorn.Config(
        app,
        http=_Http,
        log_config=None,
        access_log=False,
        server_header=False,
        headers=_HEADERS,
        **options,
    )
    return uvicorn.Server(config)
