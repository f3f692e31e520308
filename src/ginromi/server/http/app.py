"""Builds the FastAPI app, which serves the page and carries the application."""

import logging
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

import ginromi
from ginromi.app.application import Application
from ginromi.app.core.wire import Problem
from ginromi.game.errors import GinromiError
from ginromi.server.live.carrier import ThreadedCarrier
from ginromi.server.live.table_sync import TableSync
from ginromi.server.process.address import Address
from ginromi.server.process.settings import Settings
from ginromi.server.store.sql_store import SqlStore

from . import health, routes, sockets
from .guard import Guard
from .rate_limiter import RateLimiter
from .refusals import handle_exception

PAGE = Path(__file__).parents[1] / "page"
_PLAY_PAGES = "/", "/join", "/link", "/t/", "/t/{table}", "/daily", "/pad", "/club", "/learn"
_COACH_PAGES = "/review", "/analyse", "/habits", "/drills", "/puzzles", "/lessons"
_log = logging.getLogger(__name__)


def create_app(
    settings: Settings, address: Address, on_stop: Callable[[], None] = lambda: None
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store = app.state.store = SqlStore(settings.database)
        carrier = ThreadedCarrier(store, settings)
        application = app.state.application = Application(carrier, store.players)
        sync = TableSync(application, store.database)
        _log.info("Started")
        yield
        on_stop()
        await sync.close()
        await application.close()
        carrier.close()
        await store.close()
        _log.info("Stopped")

    # FastAPI's documentation pages load scripts from elsewhere, so they are off.
    app = FastAPI(
        title="ginromi",
        version=ginromi.__version__,
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.address, app.state.limiter = address, RateLimiter(settings.limits)
    refusals: dict[int | str, Any] = {code: {"model": Problem} for code in ("4XX", 503)}
    app.include_router(routes.router(), prefix="/api", responses=refusals)
    app.include_router(health.router, responses=refusals)
    app.include_router(sockets.router)
    for path in (*_PLAY_PAGES, *_COACH_PAGES):
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    # Windows takes these from its registry, where they are often wrong.
    for kind, suffix in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        mimetypes.add_type(kind, suffix)
    app.mount("/assets", StaticFiles(directory=PAGE / "assets"))
    for error in (GinromiError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, handle_exception)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, address=address, limiter=app.state.limiter)
    return app


async def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")
