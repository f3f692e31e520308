"""Exports the device's matches, pads, clubs and practice log to one file, and imports one."""

import asyncio
import json
import operator
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from ginromi.app.club import state as club_state
from ginromi.app.core.errors import RequestError
from ginromi.app.core.grants import pad_name
from ginromi.app.core.request import Request
from ginromi.app.core.wire import Model, RequestModel
from ginromi.app.pad import state as pad_state
from ginromi.app.table.state import TableState
from ginromi.practice.attempts import Attempt, is_attempt

from .database import Database, Kind, Row
from .store import COPY_MARKER, PLAYER, club_log_name, games_with_pads, read_entry, read_opening

LARGEST_EXPORT = 50_000_000
_FORMAT, _VERSION = "ginromi-export", 3
_READABLE_VERSIONS = 1, 2, 3
_Kind = Literal["table", "pad", "club", "attempts"]
_Rows = Annotated[list[str], Field(min_length=1)]
_GameId = Annotated[str, StringConstraints(pattern=r"^[1-9][0-9]{0,8}$")]


class ImportRefusedError(RequestError):
    """A file cannot be imported, and nothing has changed."""

    def __init__(self, why: str) -> None:
        super().__init__(f"import_{why}", "the file is refused as {why}", why=why)


class Imported(Model):
    """Counts what a file added or brought up to date."""

    matches: int
    pads: int
    clubs: int
    answers: int


class _Log(RequestModel):
    kind: _Kind
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{8,80}$")]
    """This is a table's or a club's name, or a pad's key. The practice log has the player's."""
    changed: Annotated[int, Field(ge=0, lt=10**13)]
    rows: _Rows
    pads: dict[_GameId, _Rows] = Field(default={}, exclude_if=operator.not_)
    """A club has the logs of the pads at its tables, by the ids of their games."""

    @property
    def stored(self) -> dict[tuple[Kind, str], list[str]]:
        """Return the texts of each log that the device keeps for this, by its kind and name."""
        name = pad_name(self.name) if self.kind == "pad" else self.name
        pads = {club_log_name(name, int(game)): rows for game, rows in self.pads.items()}
        return {(self.kind, name): self.rows, **pads}

    def continues(self, other: "_Log") -> bool:
        """Tell whether this begins with all that the other has."""
        return _begins_with(self.rows, other.rows) and all(
            _begins_with(self.pads.get(game, []), rows) for game, rows in other.pads.items()
        )

    @property
    def original(self) -> tuple[str, str]:
        """Return the kind, and the name less any copy number. A log's copies share these."""
        return self.kind, self.name.partition(COPY_MARKER)[0]


class Transfer:
    def __init__(self, database: Database, knows_bot: Callable[[str], bool]) -> None:
        self._database, self._knows_bot = database, knows_bot

    @Request("GET", "/export", media_type="application/json")
    async def export_all(self) -> bytes:
        """Give the standalone app's matches, pads, clubs and practice log as one file."""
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
            if any(each.continues(log) for each in versions.values()):
                continue
            _check(log, self._knows_bot)
            log = log.model_copy(update={"name": _name_for(log, versions)})
            rows += _rows_to_add(log, versions.get(log.name))
            versions[log.name] = log
            changed.append(log.kind)
            await asyncio.sleep(0)
        attempts = await self._new_attempts([each for each in incoming if each.kind == "attempts"])
        # A new log replaces whatever a removed one of the same name has left behind.
        replaced = [(row.kind, row.name) for row in rows if not row.position]
        await self._database.write([*rows, *attempts], replaced)
        matches, pads, clubs = map(changed.count, ("table", "pad", "club"))
        answers = sum(Attempt.parse(row.text).is_answer for row in attempts)
        return Imported(matches=matches, pads=pads, clubs=clubs, answers=answers)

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
        for first in await self._database.first_rows("club"):
            logs.append(await self._stored_club(first.name))
        logs.append(_log("attempts", PLAYER, await self._database.read("attempts", PLAYER)))
        return [log for log in logs if log]

    async def _stored_club(self, name: str) -> _Log | None:
        club, pads = _log("club", name, await self._database.read("club", name)), {}
        for game in await games_with_pads(self._database, name):
            if rows := await self._database.read(*club_log_name(name, game)):
                pads[str(game)] = [row.text for row in rows]
        return club and club.model_copy(update={"pads": pads})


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
        if log.kind == "club":
            club_state.replay(None, log.rows)
            for rows in log.pads.values():
                pad_state.replay(None, rows)
            return
        if log.pads:
            raise ImportRefusedError("damaged")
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


def _name_for(log: _Log, versions: dict[str, _Log]) -> str:
    """Return the name to store an imported log by.

    If it continues one of the stored `versions`, it takes that one's name. If it conflicts with
    them all, it becomes a new copy, so that nothing is lost.
    """
    for each in versions.values():
        if log.continues(each):
            return each.name
    name, number = log.name, 0
    while name in versions:
        number += 1
        name = f"{log.original[1]}{COPY_MARKER}{number}"
    return name


def _rows_to_add(log: _Log, earlier: _Log | None) -> list[Row]:
    """Return the rows that the device lacks, if it has the `earlier` version or none."""
    stored = earlier.stored if earlier else {}
    rows = (
        [Row("pad_key", log.name, 0, "", log.changed)] if log.kind == "pad" and not stored else []
    )
    for name, texts in log.stored.items():
        start = len(stored.get(name, ()))
        rows += [Row(*name, at, text, log.changed) for at, text in enumerate(texts[start:], start)]
    return rows


def _begins_with(rows: Sequence[str], start: Sequence[str]) -> bool:
    return rows[: len(start)] == start
