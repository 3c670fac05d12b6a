"""What all of the league's routes share: who is asking, what they sent, and how a refusal is answered."""

import asyncio
import json
import logging
import re
import secrets
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from tapdeck_tools.errors import printable
from tapdeck_tools.league.desk import Caller, Desk
from tapdeck_tools.league.refusal import Reason, Refusal

COOKIE = "tapdeck"
MOST_BYTES = 100_000  # of a request: the longest tape, in a share text
_COOKIE_LASTS_S = 400 * 86400  # the most that browsers allow. Each visit renews it
_TOKEN = re.compile(r"[0-9a-f]{64}")
_BODY_S = 30
_STATUS = {
    Reason.REQUEST: 400,
    Reason.WALLET: 400,
    Reason.JOIN: 403,
    Reason.NAME: 403,
    Reason.CODE: 403,
    Reason.REMOVED: 403,
    Reason.EARLY: 409,
    Reason.LATE: 409,
    Reason.COPY: 409,
    Reason.SECOND: 409,
    Reason.SIZE: 413,
    Reason.TAPE: 422,
    Reason.BUILD: 422,
    Reason.RATE: 429,
    Reason.BUSY: 503,
    Reason.STORAGE: 507,
}
_LOG = logging.getLogger(__name__)


def desk_of(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


def token_of(request: Request) -> str:
    """A browser with none is given one, which means nothing until it claims a name."""
    token = request.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else secrets.token_hex(32)


def caller_of(request: Request) -> Caller:
    address = request.client.host if request.client else ""
    with suppress(ValueError):
        long = IPv6Address(address)  # of which one household has 2^64
        address = str(long.ipv4_mapped or IPv6Network((int(long), 64), strict=False))
    return Caller(address, token_of(request))


def answer(request: Request, caller: Caller, **fields: object) -> Response:
    """Success, and the caller's token to keep."""
    response = JSONResponse({"ok": True, **fields})
    secure = request.scope["scheme"] == "https"
    response.set_cookie(COOKIE, caller.token, _COOKIE_LASTS_S, secure=secure, httponly=True, samesite="lax")
    return response


async def _body(request: Request) -> bytes:
    too_large = Refusal(Reason.SIZE, f"the request is too large: the limit is {MOST_BYTES} bytes")
    if int(request.headers.get("content-length", 0)) > MOST_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal(Reason.REQUEST, f"the request did not arrive whole within {_BODY_S} s") from None
    return bytes(body)


async def posted(request: Request, needed: str, *optional: str) -> tuple[Caller, dict[str, str]]:
    """The caller, and those of the named texts that are in the request's JSON object."""
    # A browser sends this type from another site's page only with leave, which is never given.
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if "origin" in request.headers and kind != "application/json":
        raise Refusal(Reason.REQUEST, "a page must send its request as application/json")
    caller = caller_of(request)
    desk_of(request).admit(caller)
    try:
        sent = json.loads(await _body(request))
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict) or sent.get(needed) is None:
        raise Refusal(Reason.REQUEST, f'send a JSON object that has "{needed}"')
    fields = {key: sent[key] for key in (needed, *optional) if sent.get(key) is not None}
    for key, value in fields.items():
        if not isinstance(value, str):
            raise Refusal(Reason.REQUEST, f'"{key}" must be text')
    return caller, fields


def _failure(status: int, reason: Reason, message: str) -> Response:
    return JSONResponse({"ok": False, "reason": reason, "error": printable(message)}, status)


async def refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, Refusal)
    if request.method == "POST" and error.reason != Reason.RATE:  # which would flood the log
        _LOG.info("refused %s: %s", printable(caller_of(request).address), printable(error.message))
    response = _failure(_STATUS[error.reason], error.reason, error.message)
    if error.retry_s:
        response.headers["Retry-After"] = str(error.retry_s)
    return response


async def refuse_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = _failure(error.status_code, Reason.REQUEST, error.detail.lower())
    response.headers.update(error.headers or {})
    return response
