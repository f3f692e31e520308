"""Whether this process is alive, and whether it is ready to be sent players."""

import asyncio
import gc
import logging
import threading
from importlib import import_module

from fastapi import APIRouter

from ginromi import bots

from . import wire
from .dependencies import LiveTables
from .errors import ServerError, StorageError
from .store.database import is_current

PATHS = ("/healthz", "/readyz")
_PATIENCE_SECONDS = 2
_warm = threading.Event()
_log = logging.getLogger(__name__)

router = APIRouter()


@router.get("/healthz")
async def alive() -> wire.Health:
    return wire.Health()


@router.get("/readyz")
async def ready(tables: LiveTables) -> wire.Health:
    """The database answers, and the bots are compiled."""
    try:
        current = await asyncio.wait_for(tables.store.read(is_current), _PATIENCE_SECONDS)
    except TimeoutError:
        raise StorageError from None
    if not current:
        raise ServerError("outdated", "a newer version has migrated the database").with_status(503)
    if not _warm.is_set():
        raise ServerError("warming_up", "the bots are still being compiled").with_status(503)
    return wire.Health()


def warm_up() -> None:
    """The first compilation takes a while, so it runs while the player reads the page."""
    threading.Thread(target=_prepare_bots, name="warm-up", daemon=True).start()


def _prepare_bots() -> None:
    for name in (bots.DEFAULT, "expert"):
        bots.create(name)
    import_module("ginromi.coach.review").prepare()
    # The compiler leaves a great many objects, which every full collection would walk through.
    gc.collect()
    gc.freeze()
    _warm.set()
    _log.info("Ready")
