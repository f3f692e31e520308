"""Reads and adds the rows that the browser keeps, by way of `web/src/worker/database.ts`."""

import json
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Literal, NamedTuple

from ginromi.app.core.errors import StaleError, StorageError

Kind = Literal["table", "pad", "pad_key", "record", "summary", "replay"]
"""These words are stored, so never rename one."""


class Row(NamedTuple):
    """Everything is a log, which has a kind and a name. Its rows are only ever added to."""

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

    async def add(self, rows: Iterable[Row]) -> None:
        """Add all the rows, or add none and raise `StaleError` if one's place is taken."""
        await self._ask("add", list(rows))

    async def read(self, kind: Kind, name: str, position: int = 0) -> list[str]:
        """Read the texts of a log, from `position` on."""
        return [Row(*row).text for row in await self._ask("read", kind, name, position)]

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
