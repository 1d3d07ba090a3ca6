"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send

from gamenight.family.household import Household
from gamenight.server import openapi
from gamenight.server.awake import StayAwake
from gamenight.server.endpoint import Problem, json_response
from gamenight.server.guard import Guard
from gamenight.server.live import Live
from gamenight.server.pages import client_app
from gamenight.server.reach import NoticeGuests, Reach
from gamenight.server.routes import (
    bots,
    coach,
    deal,
    history,
    invite,
    learn,
    news,
    night,
    odds,
    pad,
    public,
    stage,
    ui,
)
from gamenight.storage.database import Database
from gamenight.tables.folder import DataFolder
from gamenight.tables.registry import Registry

_ROUTE_MODULES = (
    public,
    ui,
    invite,
    deal,
    bots,
    coach,
    odds,
    pad,
    night,
    news,
    stage,
    learn,
    history,
)
ENDPOINTS = [each for module in _ROUTE_MODULES for each in module.endpoint]
# These wait for a worker process or thread.
_SLOW = (
    coach.hint,
    coach.outline,
    coach.position,
    coach.verdicts,
    deal.download_deals,
    deal.stack_deals,
    history.import_record,
    history.record_file,
    history.sheet_file,
    learn.lookup,
    odds.calculate,
    odds.odds_report,
    pad.add_latecomer,
    pad.correct,
    pad.entries,
    stage.recap,
    ui.lookup,
    ui.sheet,
    ui.story,
)
# Every first page loads this, and it is the one answer large enough to repay compression.
_COMPRESSED = (ui.games,)


def create_app(
    database: Database, *, lan: bool, port: int, household_code: str, url: str | None = None
) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        registry = app.state.registry = Registry(await DataFolder.open(database))
        app.state.household = Household(registry, household_code)
        housekeeping = asyncio.create_task(registry.keep_house())
        awake = asyncio.create_task(StayAwake(registry.open_tables).run())
        yield
        awake.cancel()
        housekeeping.cancel()
        registry.close()

    client, reach = client_app(), Reach(lan, port, url)

    async def unrouted(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not scope["path"].startswith("/api/"):
            await client(scope, receive, send)
        else:
            await app.router.not_found(scope, receive, send)

    app = Starlette(
        routes=[
            *(
                each.route(slow=each.handler in _SLOW, compressed=each.handler in _COMPRESSED)
                for each in ENDPOINTS
            ),
            WebSocketRoute("/api/tables/{code}/live", Live(Registry.table)),
            WebSocketRoute("/api/ui/nights/{code}/live", Live(Registry.night)),
            Route("/api/openapi.json", _description),
        ],
        middleware=[Middleware(Guard), Middleware(NoticeGuests, reach)],
        exception_handlers={HTTPException: _as_problem},
        lifespan=lifespan,
    )
    app.router.default = unrouted
    app.router.redirect_slashes = False
    app.state.reach = reach
    return app


async def _description(request: Request) -> Response:
    return json_response(_describe_once())


@cache
def _describe_once() -> object:
    return openapi.describe(ENDPOINTS)


async def _as_problem(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    reasons = {
        404: "There is nothing at that address.",
        405: "That method is not for this address.",
    }
    if request.url.path.startswith("/api/ui/"):
        reasons = dict.fromkeys(reasons, "Game Night has been updated. Reload this page.")
    response = json_response(
        Problem(reasons.get(error.status_code, error.detail)), error.status_code
    )
    response.headers.update(error.headers or {})
    return response
