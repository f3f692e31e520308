"""Reads the summaries that a player's list shows of tables, pads and clubs.

Summaries are cached in the store, so a log is replayed only if it has grown since the last time.
"""

import json
from collections.abc import Awaitable, Callable, Collection, Container
from contextlib import suppress
from typing import Any

from .errors import NoClubError, NoPadError, NoSeatError, StorageError
from .grants import Grant, Subject
from .store import KeepSummary, Store


async def summaries(
    store: Store,
    subject: Subject,
    holders: Collection[str],
    summarise: Callable[[str], Awaitable[Any]],
    fields: frozenset[str],
    in_memory: Container[str] = (),
) -> list[tuple[Grant, Any]]:
    """Return each thing that the holders may open, as their highest grant and its summary.

    If no current summary with all these `fields` is stored, `summarise(name)` makes one. That must
    have the key `position`, with the length of the log that it sums up. The summaries of those
    `in_memory` are not stored, since they need no replay, and will soon be out of date.
    """
    found: dict[str, tuple[Grant, Any]] = {}
    held = await store.listed(subject, holders)
    for grant, kept in sorted(held, key=lambda each: (-each.grant.rank, each.grant.seat)):
        note = json.loads(grant.note or "{}")
        # Version 4 of the database only hid a match that was removed.
        if grant.name in found or note.get("removed"):
            continue
        with suppress(NoSeatError, NoPadError, NoClubError):
            stored = json.loads(kept or "{}")
            current = stored.keys() >= fields
            summary = stored if current else await summarise(grant.name)
            if not current and grant.name not in in_memory:
                change = KeepSummary(subject, grant.name, summary["position"], json.dumps(summary))
                # Whoever has no room left needs the list all the more, to remove something.
                with suppress(StorageError):
                    await store.commit(change)
            found[grant.name] = grant, summary | {"copy": note.get("copy", 0)}
    return list(found.values())
