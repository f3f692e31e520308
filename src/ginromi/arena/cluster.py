"""Plays the arena's games on a Dask cluster. If a worker dies, Dask gives its tasks to another."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import distributed

import ginromi
from ginromi.bots.runner import check
from ginromi.bots.spec import fingerprint
from ginromi.game.errors import GinromiError, quote

from .entrants import Entrant
from .workers import Workers

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5


class _OnCluster(Executor):
    """Submits tasks to a Dask client.

    It replaces Dask's own executor, which hangs if the scheduler dies while a result is fetched.
    """

    def __init__(self, client: Any) -> None:
        self._client = client

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        return self._client.submit(task, *arguments, pure=False, **options)


@contextmanager
def cluster_workers(
    address: str, entrants: Sequence[Entrant], on_waiting: Callable[[], None]
) -> Iterator[Workers]:
    # Dask logs a lost scheduler at length. The error below says the same in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    dask: Any = distributed  # Most of it has no types.
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GinromiError(
            "no_scheduler", "no Dask scheduler answers at {address}", address=quote(address, 200)
        ) from error

    @lru_cache(maxsize=1)
    def cores(_period: float) -> int:
        return max(1, sum(client.nthreads().values()))

    try:
        if not client.nthreads():
            on_waiting()
            client.wait_for_workers(1)
        _check_workers(client, entrants)
        yield Workers(_OnCluster(client), lambda: cores(time.monotonic() // _RECOUNT_SECONDS))
    except Exception as error:
        # A client that has lost its scheduler fails in many ways, depending on the moment.
        lost = isinstance(error, (CancelledError, OSError, dask.KilledWorker))
        if isinstance(error, GinromiError) or not (lost or client.status != "running"):
            raise
        raise GinromiError(
            "cluster_lost",
            "the scheduler is gone, or one task has killed several workers; go on with --resume",
        ) from error
    finally:
        client.close()


def _check_workers(client: Any, entrants: Sequence[Entrant]) -> None:
    """Refuse a worker with other code or weights, which would silently change the result."""
    ours = _versions(entrants)
    for address, theirs in client.run(_versions_in_a_thread, entrants, on_error="return").items():
        # One that has died meanwhile does no harm.
        if theirs != ours and not isinstance(theirs, OSError):
            if isinstance(theirs, dict):
                theirs = ", ".join(name for name in ours if theirs.get(name) != ours[name])
            raise GinromiError(
                "worker_differs",
                "the worker at {address} has other bots or another ginromi: {detail}",
                address=quote(address, 200),
                detail=quote(theirs, 300),
            )


async def _versions_in_a_thread(entrants: Sequence[Entrant]) -> dict[str, str]:
    return await asyncio.to_thread(_versions, entrants)


def _versions(entrants: Sequence[Entrant]) -> dict[str, str]:
    for each in entrants:
        if not each.from_folder:
            check(each.spec)
    bots = {quote(each.spec, 4096): fingerprint(each.spec) for each in entrants}
    return {"ginromi": ginromi.__version__} | bots
