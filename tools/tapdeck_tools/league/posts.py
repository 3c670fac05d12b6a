"""The routes that change something."""

import logging

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tapdeck.build import HOUR
from tapdeck.calendar import format_day
from tapdeck_tools.errors import printable
from tapdeck_tools.league.exchange import answer, desk_of, posted
from tapdeck_tools.league.names import CODE_LASTS_S
from tapdeck_tools.tapes.ranking import NAMELESS

_LOG = logging.getLogger(__name__)


async def _tapes(request: Request) -> Response:
    caller, sent = await posted(request, "tape", "name", "wallet", "join")
    texts = (sent.get(key, "") for key in ("tape", "name", "wallet", "join"))
    receipt = await desk_of(request).enter(caller, *texts)
    run, place = receipt.run, receipt.place
    name = place.name if place else run.name or NAMELESS
    if not receipt.again:
        _LOG.info(
            "entry %d: %s, score %d by %s", receipt.entry, run.round.label(), run.score, printable(name)
        )
    when = {"hour": run.round.value} if run.round.kind == HOUR else {"date": format_day(run.round.value)}
    return answer(
        request,
        caller,
        rank=place and place.rank,
        name=name,
        score=run.score,
        best=place and place.score,
        again=receipt.again,
        game=run.round.game,
        **when,
    )


async def _names(request: Request) -> Response:
    caller, sent = await posted(request, "name", "was", "wallet", "join")
    was, wallet, join = sent.get("was", ""), sent.get("wallet"), sent.get("join", "")
    name = await desk_of(request).sign_up(caller, sent["name"], was, wallet, join)
    return answer(request, caller, name=name)


async def _codes(request: Request) -> Response:
    caller, sent = await posted(request, "name")
    code = await desk_of(request).issue_code(caller, sent["name"])
    return answer(request, caller, code=code, lasts_s=CODE_LASTS_S)


async def _moves(request: Request) -> Response:
    caller, sent = await posted(request, "code")
    name = await desk_of(request).move(caller, sent["code"])
    _LOG.info("%s has moved to another browser", printable(name))
    return answer(request, caller, name=name)


ROUTES = [
    Route("/api/tapes", _tapes, methods=["POST"]),
    Route("/api/names", _names, methods=["POST"]),
    Route("/api/codes", _codes, methods=["POST"]),
    Route("/api/moves", _moves, methods=["POST"]),
]
