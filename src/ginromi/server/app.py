"""Puts the server together."""

import logging
import mimetypes
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

import ginromi
from ginromi.game.errors import GinromiError

from . import health, routes, sockets, wire
from .address import Address
from .coach import routes as coach_routes
from .coach.reviewer import Reviewer
from .errors import ServerError
from .guard import Guard
from .limits import Meter
from .pad import routes as pad_routes
from .problems import malformed, refusal
from .settings import Settings
from .store import Store
from .tables import Tables
from .thinker import Thinker
from .watch import Watch

PAGE = Path(__file__).with_name("page")
_log = logging.getLogger(__name__)


def create_app(
    settings: Settings, address: Address, on_stop: Callable[[], None] = lambda: None
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store, limits = Store(settings.database), settings.limits
        thinker = Thinker(max(2, (os.cpu_count() or 1) // settings.workers), limits.bot_queue)
        tables = app.state.tables = Tables(store, thinker, settings)
        reviewer = app.state.reviewer = Reviewer(store, thinker, limits.review_queue)
        watch = Watch(tables)
        _log.info("Started")
        yield
        on_stop()
        for part in (reviewer, watch, tables, store):
            await part.close()
        thinker.close()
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
    app.state.address, app.state.meter = address, Meter(settings.limits)
    refusals: dict[int | str, Any] = {code: {"model": wire.Problem} for code in ("4XX", 503)}
    for part in (routes, coach_routes, pad_routes):
        app.include_router(part.router, prefix="/api", responses=refusals)
    app.include_router(health.router, responses=refusals)
    app.include_router(sockets.router)
    for path in ("/", "/join", "/t/{table}", "/review", "/pad", "/learn"):
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    # Windows takes these from its registry, where they are often wrong.
    for kind, suffix in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        mimetypes.add_type(kind, suffix)
    app.mount("/assets", StaticFiles(directory=PAGE / "assets"))
    for error in (GinromiError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, address=address, meter=app.state.meter)
    return app


async def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")


async def _refuse(_request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        code = HTTPStatus(error.status_code).name.lower()
        response = refusal(
            ServerError(code, "{why}", why=error.detail).with_status(error.status_code)
        )
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    if not isinstance(error, GinromiError):
        raise error
    return refusal(error)
