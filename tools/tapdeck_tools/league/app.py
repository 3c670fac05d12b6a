"""The league as one Starlette application: its routes, its pages and its desk."""

import asyncio
import hashlib
import io
import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from tapdeck_tools.league import exchange, gets, posts
from tapdeck_tools.league.database import Db
from tapdeck_tools.league.desk import Desk, Settings
from tapdeck_tools.league.refusal import Refusal
from tapdeck_tools.web import site


def _file(path: str, content: bytes) -> Route:
    headers = {"ETag": f'"{hashlib.sha256(content).hexdigest()[:32]}"'}
    kind = mimetypes.guess_type(path)[0] or "text/html"

    async def send(request: Request) -> Response:
        if headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=kind)

    return Route(path, send)


def _qr_code(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make(url, micro=False).save(picture, kind="svg", border=2, light="white", omitsize=True)
    return picture.getvalue()


def application(db: Db, writer_db: Db, settings: Settings, files: Mapping[str, bytes]) -> Starlette:
    """`files` is from `site.files`."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.desk = desk = Desk(db, writer_db, settings)
        await desk.tick()
        ticking = asyncio.create_task(desk.keep_time())
        yield
        ticking.cancel()
        desk.stop()

    served = {"": files[site.PAGE], **files, "league/icon.svg": site.icon()}
    if settings.url:
        served["league/qr.svg"] = _qr_code(settings.url)
    routes = [
        *gets.ROUTES,
        *posts.ROUTES,
        *(_file("/" + name, content) for name, content in served.items()),
        Route("/league", RedirectResponse("league/")),  # relative, as a proxy may add a path
        Mount("/league", StaticFiles(packages=[("tapdeck_tools.league", "page")], html=True)),
    ]
    handlers = {Refusal: exchange.refuse, HTTPException: exchange.refuse_route}
    return Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan)
