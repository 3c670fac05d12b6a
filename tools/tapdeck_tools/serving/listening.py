"""Opens a port, and puts an application behind it."""

import errno
import socket
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from tapdeck_tools.errors import BadInput

_HEADERS = [("Referrer-Policy", "no-referrer"), ("X-Content-Type-Options", "nosniff")]


def listen(host: str, port: int) -> socket.socket:
    """Raises BadInput, whose cause is the system's error."""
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
        http="h11",  # which limits the size of a request's head
        log_config=None,
        access_log=False,
        server_header=False,
        headers=_HEADERS,
        **options,
    )
    return uvicorn.Server(config)
