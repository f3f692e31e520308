"""The application's store, in the rows that the browser keeps."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress

from ginromi.app.core import store
from ginromi.app.core.errors import StaleError
from ginromi.app.core.log import Entry, Kind
from ginromi.app.core.tokens import hashed
from ginromi.game.rules import Rules

from . import database
from .database import Database, Row
from .errors import NeedsServerError

SECRET = "this-device"
"""This opens the player's seat at every table, since nobody else can reach the device's store."""


class DeviceStore:
    """A table's first row holds the player's seat and the rules, and each later row one entry."""

    def __init__(self, rows: Database) -> None:
        self._rows = rows

    async def commit(self, *changes: store.Change) -> None:
        adding = self._rows.add(row for change in changes for row in _rows_of(change))
        if all(isinstance(each, store.AddRecord | store.AddReview) for each in changes):
            with suppress(StaleError):
                await adding
        else:
            await adding

    async def table(self, name: str) -> tuple[Rules, list[Entry]]:
        _, rules, log = read_table(await self._rows.read("table", name))
        return rules, log

    async def entries(self, table: str, position: int) -> list[Entry]:
        return [*map(_entry, await self._rows.read("table", table, position + 1))]

    async def seats(self, column: store.SeatColumn, value: str) -> list[store.SeatRow]:
        opening = (await self._rows.read("table", value))[:1] if column == "table_id" else []
        return [store.SeatRow(value, read_table(opening)[0], hashed(SECRET))] if opening else []

    async def spent_ticket(self, ticket_hash: str) -> store.SpendTicket | None:
        return None

    async def pad_log(self, pad: str, position: int = 0) -> tuple[str, ...]:
        return tuple(await self._rows.read("pad", pad, position))

    async def record(self, name: str) -> str | None:
        return next(iter(await self._rows.read("record", name)), None)

    async def summaries(self, names: Collection[str]) -> dict[str, str]:
        return {name: text for name in names for text in await self._rows.read("summary", name)}

    async def replay(self, name: str) -> str | None:
        return next(iter(await self._rows.read("replay", name)), None)

    async def keep_pad_key(self, key: str) -> None:
        """A pad's log is named by a hash, so its key is kept to list it and to export it."""
        await self._rows.add(_log("pad_key", key, 0, [""]))


def read_table(texts: Sequence[str]) -> tuple[int, Rules, list[Entry]]:
    """Give the player's seat, the rules and the log. It raises `ValueError` if they are damaged."""
    seat, rules = texts[0].split(" ", 1)
    return ("0", "1").index(seat), Rules.parse(rules), [*map(_entry, texts[1:])]


def _entry(text: str) -> Entry:
    kind, seat, rest = text.split(" ", 2)
    return Entry(Kind(kind), ("0", "1").index(seat), rest)


def _texts(log: Sequence[Entry]) -> list[str]:
    return [f"{kind} {seat} {text}" for kind, seat, text, _ in log]


def _rows_of(change: store.Change) -> list[Row]:
    match change:
        case store.AddTable(table, rules, log, [player]):
            return _log("table", table, 0, [f"{player.seat} {rules}", *_texts(log)])
        case store.AddEntries(table, position, log):
            return _log("table", table, position + 1, _texts(log))
        case store.AddPadEdit(pad, position, text):
            return _log("pad", pad, position, [text])
        case store.AddRecord(name, text):
            return _log("record", name, 0, [text])
        case store.AddReview(name, summary, replay):
            return _log("summary", name, 0, [summary]) + _log("replay", name, 0, [replay])
    raise NeedsServerError


def _log(kind: database.Kind, name: str, start: int, texts: Sequence[str]) -> list[Row]:
    now = int(1000 * time.time())
    return [Row(kind, name, position, text, now) for position, text in enumerate(texts, start)]
