"""Lists a player's matches, pads and reviews. Only a log that has grown is replayed for that."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from ..core.errors import NoPadError, NoSeatError
from ..core.score import read_with_score
from ..pad.requests import Pads
from ..table.requests import Tables
from . import responses, wire
from .store import HeldLog, PlayerStore


class Lists:
    def __init__(self, store: PlayerStore, tables: Tables, pads: Pads) -> None:
        self._store, self._tables, self._pads = store, tables, pads

    async def matches(self, player: str) -> list[wire.ListedMatch]:
        removed = {each.name for each in await self._store.holdings(player, "removed")}
        found: dict[str, wire.ListedMatch] = {}
        for log in await self._store.held_tables(player):
            if log.name not in removed:
                with suppress(NoSeatError):
                    summary = await self._summary(log, self._tables.summary)
                    found.setdefault(log.name, summary | {"table": log.name, "seat": log.seat})
        # An invitation that was cancelled never became a match.
        return [each for each in found.values() if all(each["players"]) or not each["end"]]

    async def pads(self, player: str) -> list[wire.ListedPad]:
        async def summarise(name: str) -> wire.PadSummary:
            return responses.pad_summary(await self._pads.open_stored(name, can_write=False))

        since = {
            each.name: each.time
            for each in await self._store.holdings(player, "pad", "followed_pad")
        }
        found: dict[str, wire.ListedPad] = {}
        for log in sorted(await self._store.held_pads(player), key=lambda log: log.seat):
            with suppress(NoPadError):
                summary = await self._summary(log, summarise)
                changed = summary["changed"] or since.get(log.name, 0)
                own = {"name": log.name, "can_write": bool(log.seat), "changed": changed}
                found[log.name] = summary | own
        return list(found.values())

    async def reviews(self, player: str) -> list[wire.ListedReview]:
        """Of a table's reviews, which are asked for deal by deal, only the latest is listed."""
        found: dict[str, wire.ListedReview] = {}
        for each in sorted(
            await self._store.holdings(player, "review"), key=lambda each: each.time
        ):
            review = read_with_score(each.note) | {"name": each.name, "opened": each.time}
            found[review["table"] or each.name] = review
        return list(found.values())

    async def _summary(self, log: HeldLog, summarise: Callable[[str], Awaitable[Any]]) -> Any:
        if log.summary:
            return read_with_score(log.summary)
        summary = await summarise(log.name)
        await self._store.keep_summary(log.name, summary["position"], json.dumps(summary))
        return summary
