"""Reads what a list shows of tables or pads. Only a log that has grown is replayed for that."""

import json
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any

from .errors import NoPadError, NoSeatError, StorageError
from .grants import Grant, Subject
from .store import KeepSummary, Store


async def summaries(
    store: Store,
    subject: Subject,
    holders: Collection[str],
    summarise: Callable[[str], Awaitable[Any]],
) -> list[tuple[Grant, Any]]:
    """Give the holders' best grant to each table or pad, with its summary.

    `summarise` works one out from a name. Its `position` must be the length of the log.
    """
    found: dict[str, tuple[Grant, Any]] = {}
    held = await store.listed(subject, holders)
    for grant, kept in sorted(held, key=lambda each: (-each.grant.rank, each.grant.seat)):
        note = json.loads(grant.note or "{}")
        # Version 4 of the database only hid a match that was removed.
        if grant.name in found or note.get("removed"):
            continue
        with suppress(NoSeatError, NoPadError):
            summary = json.loads(kept) if kept else await summarise(grant.name)
            if not kept:
                change = KeepSummary(subject, grant.name, summary["position"], json.dumps(summary))
                # Whoever has no room left needs the list all the more, to remove something.
                with suppress(StorageError):
                    await store.commit(change)
            found[grant.name] = grant, summary | {"copy": note.get("copy", 0)}
    return list(found.values())
