"""Reads and writes the rows that the browser keeps, by way of `web/src/worker/database.ts`."""

import json
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Literal, NamedTuple

from ginromi.app.core.errors import StaleError, StorageError

Kind = Literal[
    "table",
    "pad",
    "pad_key",
    "record",
    "note",
    "summary",
    "replay",
    "listed",
    "attempts",
    "club",
    "club_pad",
]
"""The kinds of log that the browser keeps. These values are stored, so never rename one."""


class Row(NamedTuple):
    """One row of a log.

    All data is stored as logs, each with a kind and a name. Rows are only ever appended to a log,
    or removed all together.
    """

    kind: Kind
    name: str
    position: int
    text: str
    time: int
    """The row was written this many milliseconds after the epoch."""


class Database:
    def __init__(
        self, call: Callable[[str, str], Awaitable[str]], on_failure: Callable[[StorageError], None]
    ) -> None:
        """`call` takes a method's name and its arguments, and answers in JSON."""
        self._call, self._on_failure = call, on_failure

    async def write(self, rows: Iterable[Row], removed: Iterable[tuple[Kind, str]] = ()) -> None:
        """Remove these logs, and then add the rows.

        If a row's place is taken, this changes nothing and raises `StaleError`.
        """
        await self._ask("write", list(rows), list(removed))

    async def read(self, kind: Kind, name: str, position: int = 0) -> list[Row]:
        """Read a log from `position` on, or nothing if it has no row at `position`.

        One tab may append to a log just as another removes it, and such leftover rows are ignored.
        """
        rows = [Row(*row) for row in await self._ask("read", kind, name, position)]
        return rows if rows and rows[0].position == position else []

    async def first_row(self, kind: Kind, name: str) -> Row | None:
        """Read the first row of a log."""
        found = await self._ask("firstRow", kind, name)
        return Row(*found) if found else None

    async def first_rows(self, kind: Kind) -> list[Row]:
        """Read the first row of each log of this kind."""
        rows = [Row(*row) for row in await self._ask("firstRows", kind)]
        return [row for row in rows if row.position == 0]

    async def last_rows(self, kind: Kind) -> list[Row]:
        """Read the last row of each log of this kind."""
        return [Row(*row) for row in await self._ask("lastRows", kind)]

    async def _ask(self, method: str, *arguments: object) -> Any:
        answer = json.loads(await self._call(method, json.dumps(arguments)))
        if "error" not in answer:
            return answer.get("value")
        if answer["error"] == "stale":
            raise StaleError
        error = StorageError(answer["error"])
        self._on_failure(error)
        raise error
