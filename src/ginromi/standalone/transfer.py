"""Lists the device's matches and pads, exports them to one file, and imports such a file."""

import asyncio
import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ginromi.app.core.wire import RequestModel
from ginromi.app.pad import state as pad_state
from ginromi.app.pad.requests import stored_name
from ginromi.app.table.state import TableState

from . import wire
from .database import Database, Row
from .errors import ImportRefusedError
from .store import read_table

LARGEST_EXPORT = 20_000_000
_FORMAT, _VERSION = "ginromi-export", 1
_COPY = "--copy-"


class _Log(RequestModel):
    kind: Literal["table", "pad"]
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{8,48}$")]
    """This is a table's name or a pad's key."""
    changed: Annotated[int, Field(ge=0, lt=10**13)]
    rows: Annotated[list[str], Field(min_length=1)]

    @property
    def stored_as(self) -> str:
        return stored_name(self.name) if self.kind == "pad" else self.name

    @property
    def original(self) -> tuple[str, str]:
        """A log and its copies have this in common."""
        return self.kind, self.name.partition(_COPY)[0]


async def contents(database: Database) -> wire.Contents:
    last_edits = {row.name: row for row in await database.last_rows("pad")}
    pads = [
        wire.Stored(name=key.name, position=edit.position + 1, changed=edit.time)
        for key in await database.last_rows("pad_key")
        if (edit := last_edits.get(stored_name(key.name)))
    ]
    tables = [
        wire.Stored(name=row.name, position=row.position, changed=row.time)
        for row in await database.last_rows("table")
    ]
    return wire.Contents(tables=tables, pads=pads)


async def export_all(database: Database) -> bytes:
    logs = [log.model_dump() for log in await _stored_logs(database)]
    file = {"format": _FORMAT, "version": _VERSION, "logs": logs, "sha256": _checksum(logs)}
    return json.dumps(file, indent=0).encode()


async def import_all(
    database: Database, content: bytes, knows_bot: Callable[[str], bool]
) -> wire.Imported:
    """Add what the file has and the device lacks, all of it or none."""
    incoming = _read(content)
    known: dict[tuple[str, str], dict[str, _Log]] = {}
    for log in await _stored_logs(database):
        known.setdefault(log.original, {})[log.name] = log
    rows: list[Row] = []
    changed: list[str] = []
    for log in incoming:
        versions = known.setdefault(log.original, {})
        if any(_begins_with(each.rows, log.rows) for each in versions.values()):
            continue
        _check(log, knows_bot)
        log, start = _place(log, versions)
        versions[log.name] = log
        rows += _rows_to_add(log, start)
        changed.append(log.kind)
        await asyncio.sleep(0)
    await database.add(rows)
    return wire.Imported(matches=changed.count("table"), pads=changed.count("pad"))


async def _stored_logs(database: Database) -> list[_Log]:
    listed = await contents(database)
    logs = []
    for each in listed.tables:
        rows = await database.read("table", each.name)
        logs.append(_Log(kind="table", name=each.name, changed=each.changed, rows=rows))
    for each in listed.pads:
        rows = await database.read("pad", stored_name(each.name))
        logs.append(_Log(kind="pad", name=each.name, changed=each.changed, rows=rows))
    return logs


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
        if file["version"] == _VERSION and file["sha256"] == _checksum(file["logs"]):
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
        seat, rules, entries = read_table(log.rows)
        state = TableState.replay(rules, entries)
        bot = state.players[1 - seat]
        seated = state.human_seats == [seat] and state.players[seat]
        if seated and bot and knows_bot(bot.name) and not state.needs_shuffle:
            return
    except (ValueError, LookupError):
        pass
    raise ImportRefusedError("damaged")


def _place(log: _Log, versions: dict[str, _Log]) -> tuple[_Log, int]:
    """Name the stored log that this one goes on from, and count the rows that it has already.

    One that went on differently on each device becomes a copy, so that neither is lost.
    """
    for each in versions.values():
        if _begins_with(log.rows, each.rows):
            return log.model_copy(update={"name": each.name}), len(each.rows)
    name, number = log.name, 0
    while name in versions:
        number += 1
        name = f"{log.original[1]}{_COPY}{number}"
    return log.model_copy(update={"name": name}), 0


def _rows_to_add(log: _Log, start: int) -> list[Row]:
    key = [Row("pad_key", log.name, 0, "", log.changed)] if log.kind == "pad" and not start else []
    name, texts = log.stored_as, enumerate(log.rows[start:], start)
    return [*key, *(Row(log.kind, name, position, text, log.changed) for position, text in texts)]


def _begins_with(rows: Sequence[str], start: Sequence[str]) -> bool:
    return rows[: len(start)] == start
