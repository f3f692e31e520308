"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

import ginromi
from ginromi.game.errors import GinromiError

from . import routes, sockets, wire
from .address import Address
from .coach import routes as coach_routes
from .coach.reviewer import Reviewer
from .errors import ServerError
from .guard import Guard
from .pad import routes as pad_routes
from .problems import malformed, problem
from .store import Store
from .tables import Tables

PAGE = Path(__file__).with_name("page")


def create_app(store: Store, address: Address, bot_pause: float) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await app.state.reviewer.close()
        await app.state.tables.close()

    # FastAPI's documentation pages load scripts from elsewhere, so they are off.
    app = FastAPI(
        title="ginromi",
        version=ginromi.__version__,
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.tables = Tables(store, bot_pause)
    app.state.reviewer = Reviewer(app.state.tables)
    app.state.address = address
    for part in (routes, coach_routes, pad_routes):
        app.include_router(part.router, prefix="/api", responses={"4XX": {"model": wire.Problem}})
    app.include_router(sockets.router)
    app.add_api_route("/healthz", _health)
    for path in ("/", "/join", "/t/{table}", "/review", "/pad", "/learn"):
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    # Windows takes these from its registry, where they are often wrong.
    for kind, suffix in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        mimetypes.add_type(kind, suffix)
    app.mount("/assets", StaticFiles(directory=PAGE / "assets"))
    app.add_exception_handler(GinromiError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, address=address)
    return app


async def _health() -> dict[str, str]:
    return {"status": "ok"}


async def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")


async def _refuse(_request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    if not isinstance(error, GinromiError):
        raise error
    status = error.status if isinstance(error, ServerError) else 400
    return JSONResponse(problem(error).model_dump(), status)
