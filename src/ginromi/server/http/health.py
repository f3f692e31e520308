"""These routes say whether this process is alive, and whether it is ready for players."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request

from ginromi.app.core.errors import RequestError, StorageError
from ginromi.app.core.wire import Model
from ginromi.server.store.migrate import is_current
from ginromi.server.store.sql_store import SqlStore

PATHS = ("/healthz", "/readyz")
_TIMEOUT_SECONDS = 2

router = APIRouter()


class Health(Model):
    status: Literal["ok"] = "ok"


@router.get("/healthz")
async def alive() -> Health:
    """Say that the process is alive."""
    return Health()


@router.get("/readyz")
async def ready(request: Request) -> Health:
    """Check that the database answers, and that no newer version has migrated it."""
    store: SqlStore = request.app.state.store
    try:
        current = await asyncio.wait_for(store.database.read(is_current), _TIMEOUT_SECONDS)
    except TimeoutError:
        raise StorageError from None
    if not current:
        raise RequestError("outdated", "a newer version has migrated the database")
    return Health()
