"""The routes that only read. Each is a few look-ups in an index, so they run on the event loop."""

from functools import lru_cache

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tapdeck import VERSION, schedule
from tapdeck.build import card
from tapdeck.calendar import LAST_DAY, is_number, parse_day
from tapdeck_tools import games
from tapdeck_tools.league import names, places, solana
from tapdeck_tools.league.database import Db, reading, revision
from tapdeck_tools.league.exchange import answer, caller_of, desk_of, token_of
from tapdeck_tools.league.refusal import Reason, Refusal
from tapdeck_tools.league.rounds import DAY_S, GRACE_S, HOUR_S, Round
from tapdeck_tools.tapes.ranking import PLACES

MOST_ROWS = 1000
MOST_TAPE_CHARS = 5_000_000  # in a table. Ten rows of a week never have as many
_MOST_HOURS = 48
_MOST_OWN_ROWS = 3
_MOST_OWN_NAMES = 100
_LAST_HOUR = 24 * LAST_DAY + 23


def _whole(what: str, text: str, low: int, high: int) -> int:
    if not (is_number(text) and len(text) < 10 and low <= int(text) <= high):
        raise Refusal(Reason.REQUEST, f"{what} must be a whole number from {low} to {high}")
    return int(text)


def _now_s(request: Request) -> float:
    return desk_of(request).settings.clock()


def _hour(request: Request, text: str) -> int:
    return int(_now_s(request) // HOUR_S) if text == "now" else _whole("an hour", text, 0, _LAST_HOUR)


def _day(request: Request) -> int:
    text = request.path_params["date"]
    try:
        return int(_now_s(request) // DAY_S) if text == "today" else parse_day(text)
    except ValueError as error:
        raise Refusal(Reason.REQUEST, str(error)) from None


def _hours_wanted(request: Request) -> int:
    return _whole("count", request.query_params.get("count", "24"), 1, _MOST_HOURS)


def _listing(rows: list[places.Row], own_hash: bytes) -> Response:
    return JSONResponse([row.fields() | {"mine": row.token_hash == own_hash} for row in rows])


@lru_cache(16)
def _top(db: Db, _revision: int, wanted: Round, top: int) -> tuple[list[places.Row], Response]:
    """The rows, and the answer for one who has none of them. Many pages ask between two changes."""
    with reading(db):
        rows = places.table(db, wanted, top, MOST_TAPE_CHARS)
    return rows, _listing(rows, b"")


def _table(request: Request, wanted: Round) -> Response:
    db, query, token = desk_of(request).db, request.query_params, token_of(request)
    top = _whole("top", query.get("top", str(PLACES)), 1, MOST_ROWS)
    rows, for_anyone = _top(db, revision(db), wanted, top)
    if "mine" in query:
        with reading(db):
            own = {player["id"] for player in names.owned(db, token, _MOST_OWN_ROWS)}
            rows = rows + places.rows_of(db, wanted, own - {row.player for row in rows})
    own_hash = names.hashed(token)
    return _listing(rows, own_hash) if any(row.token_hash == own_hash for row in rows) else for_anyone


async def _hour_table(request: Request) -> Response:
    hour = _hour(request, request.path_params["hour"])
    return _table(request, Round.hour(hour, request.query_params.get("game")))


async def _day_table(request: Request) -> Response:
    return _table(request, Round.day(_day(request), request.query_params.get("game")))


async def _week_table(request: Request) -> Response:
    return _table(request, Round.week(_day(request), request.query_params.get("game")))


@lru_cache(1000)
def _live(hour: int) -> dict[str, object]:
    build = schedule.live(hour)
    rules = games.load(build.game).rules
    mods = build.mods(rules)
    title = card(rules, build.seed(), mods, build.setup(rules))[0]
    return {"hour": hour, "game": build.game, "ticker": build.ticker, "title": title, "mods": mods}


async def _schedule(request: Request) -> Response:
    first = _hour(request, request.query_params.get("from", "now"))
    return JSONResponse([_live(hour) for hour in range(first, first + _hours_wanted(request))])


async def _past_hours(request: Request) -> Response:
    db, query = desk_of(request).db, request.query_params
    before = _hour(request, query.get("before", "now"))
    hours = []
    with reading(db):
        for played in places.played_hours(db, before, _hours_wanted(request), query.get("game")):
            about = _live(played.value) if played.is_live else {"hour": played.value, "game": played.game}
            best = places.table(db, played, 1)
            hours.append(about | {"winner": best[0].fields() if best else None})
    return JSONResponse(hours)


async def _league(request: Request) -> Response:
    desk, caller = desk_of(request), caller_of(request)
    settings = desk.settings
    own = names.owned(desk.db, caller.token, _MOST_OWN_NAMES)
    return answer(
        request,
        caller,
        now_s=settings.clock(),
        grace_s=GRACE_S,
        daily=schedule.DAILY,
        games=[file.stem for file in settings.game_files],
        pot=solana.sol_text(settings.pot) if settings.pot else None,
        join=bool(settings.join_code),
        url=settings.url or None,
        names=[{"name": player["name"], "wallet": solana.masked(player["wallet"])} for player in own],
    )


async def _health(request: Request) -> Response:
    desk_of(request).db.execute("SELECT 1 FROM rounds LIMIT 1").fetchall()
    return JSONResponse({"ok": True, "version": VERSION, "hour": _hour(request, "now")})


ROUTES = [
    Route("/api/hours/{hour}", _hour_table),
    Route("/api/days/{date}", _day_table),
    Route("/api/weeks/{date}", _week_table),
    Route("/api/hours", _past_hours),
    Route("/api/schedule", _schedule),
    Route("/api/league", _league),
    Route("/api/health", _health),
]
