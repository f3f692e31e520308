"""Exports the device's matches, pads and practice log to one file, and imports such a file."""

import asyncio
import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ginromi.app.core.errors import RequestError
from ginromi.app.core.grants import pad_name
from ginromi.app.core.request import Request
from ginromi.app.core.wire import Model, RequestModel
from ginromi.app.pad import state as pad_state
from ginromi.app.table.state import TableState
from ginromi.practice.attempts import Attempt, is_attempt

from .database import Database, Row
from .store import COPY_MARKER, PLAYER, read_entry, read_opening

LARGEST_EXPORT = 20_000_000
_FORMAT, _VERSION = "ginromi-export", 2
_READABLE_VERSIONS = 1, 2
_Kind = Literal["table", "pad", "attempts"]


class ImportRefusedError(RequestError):
    """A file cannot be imported, and nothing has changed."""

    def __init__(self, why: str) -> None:
        super().__init__(f"import_{why}", "the file is refused as {why}", why=why)


class Imported(Model):
    """Counts what a file added or brought up to date."""

    matches: int
    pads: int
    answers: int


class _Log(RequestModel):
    kind: _Kind
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{8,48}$")]
    """This is a table's name or a pad's key. The practice log has the player's."""
    changed: Annotated[int, Field(ge=0, lt=10**13)]
    rows: Annotated[list[str], Field(min_length=1)]

    @property
    def stored_as(self) -> str:
        return pad_name(self.name) if self.kind == "pad" else self.name

    @property
    def original(self) -> tuple[str, str]:
        """Return the kind, and the name less any copy number. A log's copies share these."""
        return self.kind, self.name.partition(COPY_MARKER)[0]


class Transfer:
    def __init__(self, database: Database, knows_bot: Callable[[str], bool]) -> None:
        self._database, self._knows_bot = database, knows_bot

    @Request("GET", "/export", media_type="application/json")
    async def export_all(self) -> bytes:
        """Give the standalone app's matches, pads and practice log as one file."""
        logs = [log.model_dump() for log in await self._stored_logs()]
        file = {"format": _FORMAT, "version": _VERSION, "logs": logs, "sha256": _checksum(logs)}
        return json.dumps(file, indent=0).encode()

    @Request("POST", "/import")
    async def import_all(self, file: bytes) -> Imported:
        """Add to the standalone app what the file has and it lacks, all of it or none."""
        incoming = _read(file)
        known: dict[tuple[str, str], dict[str, _Log]] = {}
        for log in await self._stored_logs():
            known.setdefault(log.original, {})[log.name] = log
        rows: list[Row] = []
        changed: list[str] = []
        for log in (each for each in incoming if each.kind != "attempts"):
            versions = known.setdefault(log.original, {})
            if any(_begins_with(each.rows, log.rows) for each in versions.values()):
                continue
            _check(log, self._knows_bot)
            log, start = _merge_target(log, versions)
            versions[log.name] = log
            rows += _rows_to_add(log, start)
            changed.append(log.kind)
            await asyncio.sleep(0)
        attempts = await self._new_attempts([each for each in incoming if each.kind == "attempts"])
        # A new log replaces whatever a removed one of the same name has left behind.
        replaced = [(row.kind, row.name) for row in rows if not row.position]
        await self._database.write([*rows, *attempts], replaced)
        matches, pads = changed.count("table"), changed.count("pad")
        answers = sum(Attempt.parse(row.text).is_answer for row in attempts)
        return Imported(matches=matches, pads=pads, answers=answers)

    async def _new_attempts(self, incoming: Sequence[_Log]) -> list[Row]:
        """Give the rows that add to the device's practice log those lines which it lacks."""
        times = {line: log.changed for log in incoming for line in log.rows}
        if not all(map(is_attempt, times)):
            raise ImportRefusedError("damaged")
        stored = await self._database.read("attempts", PLAYER)
        known = {row.text for row in stored}
        new = enumerate((line for line in times if line not in known), len(stored))
        return [Row("attempts", PLAYER, position, line, times[line]) for position, line in new]

    async def _stored_logs(self) -> list[_Log]:
        logs = []
        for first in await self._database.first_rows("table"):
            logs.append(_log("table", first.name, await self._database.read("table", first.name)))
        for key in await self._database.first_rows("pad_key"):
            logs.append(_log("pad", key.name, await self._database.read("pad", pad_name(key.name))))
        logs.append(_log("attempts", PLAYER, await self._database.read("attempts", PLAYER)))
        return [log for log in logs if log]


def _log(kind: _Kind, name: str, rows: Sequence[Row]) -> _Log | None:
    texts = [row.text for row in rows]
    return _Log(kind=kind, name=name, changed=rows[-1].time, rows=texts) if rows else None


def _checksum(logs: object) -> str:
    """Hash the values and not their text, which an editor may lay out anew."""
    return sha256(json.dumps(logs, sort_keys=True).encode()).hexdigest()


def _read(content: bytes) -> list[_Log]:
    if len(content) > LARGEST_EXPORT:
        raise ImportRefusedError("too_large")
    try:
        file = json.loads(content)
    except (ValueError, RecursionError):
        ours = _FORMAT.encode() in content[:100]
        raise ImportRefusedError("damaged" if ours else "foreign") from None
    if not isinstance(file, dict) or file.get("format") != _FORMAT:
        raise ImportRefusedError("foreign")
    if isinstance(file.get("version"), int) and file["version"] > _VERSION:
        raise ImportRefusedError("newer")
    try:
        if file["version"] in _READABLE_VERSIONS and file["sha256"] == _checksum(file["logs"]):
            return [_Log.model_validate(log) for log in file["logs"]]
    except (KeyError, TypeError, ValueError):
        pass
    raise ImportRefusedError("damaged")


def _check(log: _Log, knows_bot: Callable[[str], bool]) -> None:
    """Replay the log, so that nothing is stored that would not open."""
    try:
        if log.kind == "pad":
            pad_state.replay(None, log.rows)
            return
        seat, rules = read_opening(log.rows[0])
        state = TableState.replay(rules, map(read_entry, log.rows[1:]))
        seated = state.held_seats == [seat] and all(state.players)
        known = all(knows_bot(each.name) for each in state.players if each and each.bot)
        if seated and known and not state.needs_shuffle:
            return
    except (ValueError, LookupError):
        pass
    raise ImportRefusedError("damaged")


def _merge_target(log: _Log, versions: dict[str, _Log]) -> tuple[_Log, int]:
    """Return an imported log under the name to store it by, and how many of its rows are stored.

    If it continues one of the stored `versions`, it takes that one's name. If it conflicts with
    them all, it becomes a new copy, so that nothing is lost.
    """
    for each in versions.values():
        if _begins_with(log.rows, each.rows):
            return log.model_copy(update={"name": each.name}), len(each.rows)
    name, number = log.name, 0
    while name in versions:
        number += 1
        name = f"{log.original[1]}{COPY_MARKER}{number}"
    return log.model_copy(update={"name": name}), 0


def _rows_to_add(log: _Log, start: int) -> list[Row]:
    key = [Row("pad_key", log.name, 0, "", log.changed)] if log.kind == "pad" and not start else []
    name, texts = log.stored_as, enumerate(log.rows[start:], start)
    return [*key, *(Row(log.kind, name, position, text, log.changed) for position, text in texts)]


def _begins_with(rows: Sequence[str], start: Sequence[str]) -> bool:
    return rows[: len(start)] == start
