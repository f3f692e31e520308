"""The application's store, in the rows that the browser keeps.

The device has one player, who owns all that is stored, so its grants are worked out and not kept.
"""

import json
import time
from collections.abc import Collection, Sequence

from ginromi.app.core import store
from ginromi.app.core.errors import (
    AccessChangedError,
    NeedsServerError,
    NoClubError,
    NoPadError,
    NoSeatError,
    StaleError,
)
from ginromi.app.core.grants import PAD_KEY, Grant, Subject, pad_name
from ginromi.app.core.log import Entry, Kind
from ginromi.game.rules import Rules

from . import database
from .database import Database, Row

PLAYER = "this-device"
COPY_MARKER = "--copy-"
"""An imported copy's name is the original's name, then this text, then the copy's number."""

_Log = tuple[database.Kind, str]
_LISTED_BY: dict[Subject, database.Kind] = {
    "table": "table",
    "pad": "pad_key",
    "review": "note",
    "club": "club",
}
_GONE = {"table": NoSeatError, "pad": NoPadError, "club": NoClubError}


class DeviceStore:
    """A table's first row holds the player's seat and the rules, and each later row one entry."""

    def __init__(self, rows: Database) -> None:
        self._rows = rows

    async def commit(self, *changes: store.Change) -> None:
        added: list[Row] = []
        removed: list[_Log] = []
        for change in changes:
            await self._check(change)
            added += _rows_of(change)
            removed += await self._removed_by(change)
        if added or removed:
            await self._rows.write(added, removed)

    async def grants(
        self, subject: Subject, holders: Collection[str], name: str | None = None
    ) -> list[Grant]:
        if PLAYER in holders and name is None:
            return await self._all(subject)
        found = []
        for holder in holders if subject in ("pad", "review") else {PLAYER} & {*holders}:
            # A pad's key and a review's stand for the names under which they are stored.
            opens = name if holder == PLAYER else holder.removeprefix(PAD_KEY)
            if opens and name in (None, opens) and (own := await self._one(subject, opens)):
                found.append(
                    own if holder == PLAYER else own._replace(holder=holder, role="reader")
                )
        return found

    async def listed(self, subject: Subject, holders: Collection[str]) -> list[store.Listed]:
        kind: database.Kind = "record" if subject == "review" else subject
        # A table's first row is no entry.
        lengths = {
            row.name: row.position + (kind != "table") for row in await self._rows.last_rows(kind)
        }
        kept = {(row.name, row.position): row.text for row in await self._rows.last_rows("listed")}
        return [
            store.Listed(grant, kept.get((grant.name, lengths.get(grant.name, 0))))
            for grant in await self.grants(subject, holders)
        ]

    async def withdrawn(self, seats: Sequence[store.ConnectedSeat]) -> list[int]:
        return [at for at, each in enumerate(seats) if not await self._one("table", each.table)]

    async def table(self, name: str) -> tuple[Rules, list[Entry]]:
        if not (rows := await self._rows.read("table", name)):
            raise NoSeatError
        return read_opening(rows[0].text)[1], [read_entry(row.text, row.time) for row in rows[1:]]

    async def entries(self, table: str, position: int) -> list[Entry]:
        rows = await self._rows.read("table", table, position + 1)
        return [read_entry(row.text, row.time) for row in rows]

    async def seats(self, column: store.SeatColumn, value: str) -> list[store.SeatRow]:
        return []

    async def spent_ticket(self, ticket_hash: str) -> store.SpendTicket | None:
        return None

    async def pad_log(self, pad: str, position: int = 0) -> tuple[str, ...]:
        return tuple(row.text for row in await self._rows.read("pad", pad, position))

    async def club_log(self, club: str, game: int = 0, position: int = 0) -> Sequence[str]:
        return [row.text for row in await self._rows.read(*club_log_name(club, game), position)]

    async def attempts(self, owner: str) -> Sequence[str]:
        return [row.text for row in await self._rows.read("attempts", owner)]

    async def record(self, name: str) -> str | None:
        return await self._text("record", name)

    async def review_summaries(self, names: Collection[str]) -> dict[str, str]:
        return {name: text for name in names if (text := await self._text("summary", name))}

    async def replay(self, name: str) -> str | None:
        return await self._text("replay", name)

    async def _text(self, kind: database.Kind, name: str) -> str | None:
        row = await self._rows.first_row(kind, name)
        return row.text if row else None

    async def _one(self, subject: Subject, name: str) -> Grant | None:
        first = await self._rows.first_row("record" if subject == "review" else subject, name)
        if first and subject == "review":
            return _grant(
                subject, await self._rows.first_row("note", name) or first._replace(text="")
            )
        return first and _grant(subject, first)

    async def _all(self, subject: Subject) -> list[Grant]:
        """Return the player's grants to all their tables, pads, clubs or reviews.

        Reviews are found by their notes. A record without one is left out, since a later review of
        the same match has replaced it.
        """
        return [_grant(subject, row) for row in await self._rows.first_rows(_LISTED_BY[subject])]

    async def _check(self, change: store.Change) -> None:
        """Refuse to add to what another tab has removed."""
        match change:
            case store.AddEntries(name) if not await self._one("table", name):
                raise NoSeatError
            case store.AddPadEdit(name, position) if position and not await self._one("pad", name):
                raise StaleError
            case store.AddClubEntry(name, game, position) if game or position:
                if not await self._one("club", name):
                    raise StaleError
            case store.KeepSummary(subject, name) if not await self._one(subject, name):
                raise _GONE[subject]
            case store.ExpectGrant(Grant(_, subject, name)) if not await self._one(subject, name):
                raise AccessChangedError

    async def _removed_by(self, change: store.Change) -> list[_Log]:
        """Name the logs that a change removes, or replaces."""
        match change:
            case store.Withdraw("table", name):
                return [("table", name), ("listed", name)]
            case store.Withdraw("pad", name):
                keys = [row.name for row in await self._rows.first_rows("pad_key")]
                own: list[_Log] = [("pad_key", key) for key in keys if pad_name(key) == name]
                return [("pad", name), ("listed", name), *own]
            case store.Withdraw("club", name):
                pads = [
                    club_log_name(name, game) for game in await games_with_pads(self._rows, name)
                ]
                return [("club", name), ("listed", name), *pads]
            case store.Withdraw("review", name, _, _, reviews):
                kinds: tuple[database.Kind, ...] = "summary", "replay"
                deals = [(kind, each) for each in reviews for kind in kinds]
                return [("record", name), ("note", name), *deals]
            case store.AddRecord() | store.AddReview() | store.KeepSummary() | store.PutGrant():
                return [(row.kind, row.name) for row in _rows_of(change)]
        return []


def club_log_name(club: str, game: int) -> _Log:
    """Name a club's own log, or with the id of a game, the log of that game's pad."""
    return ("club_pad", f"{club}/{game}") if game else ("club", club)


async def games_with_pads(rows: Database, club: str) -> list[int]:
    names = (row.name.partition("/") for row in await rows.first_rows("club_pad"))
    return sorted(int(game) for name, _, game in names if name == club)


def read_opening(text: str) -> tuple[int, Rules]:
    """Give the player's seat and the rules. This raises `ValueError` if they are damaged."""
    seat, rules = text.split(" ", 1)
    return ("0", "1").index(seat), Rules.parse(rules)


def read_entry(text: str, milliseconds: int = 0) -> Entry:
    kind, seat, rest = text.split(" ", 2)
    return Entry(Kind(kind), ("0", "1").index(seat), rest, milliseconds // 1000)


def _grant(subject: Subject, row: Row) -> Grant:
    """Make the player's grant from a stored row.

    That is the first row of a table or a club, the first row or the `pad_key` row of a pad, or the
    `note` row of a review.
    """
    if subject == "review":
        return Grant(PLAYER, subject, row.name, time=row.time // 1000, note=row.text)
    copy = row.name.partition(COPY_MARKER)[2]
    note = json.dumps({"copy": int(copy)}) if copy.isdecimal() else ""
    name = pad_name(row.name) if row.kind == "pad_key" else row.name
    seat = int(row.text[0]) if subject == "table" else 0
    return Grant(PLAYER, subject, name, seat, time=row.time // 1000, note=note)


def _texts(log: Sequence[Entry]) -> list[str]:
    return [f"{kind} {seat} {text}" for kind, seat, text, _ in log]


def _rows_of(change: store.Change) -> list[Row]:
    match change:
        case store.AddTable(table, rules, log, seats):
            if len(seats) > 1:
                raise NeedsServerError
            return _log("table", table, 0, [f"{seats[0]} {rules}", *_texts(log)])
        case store.AddEntries(table, position, log):
            return _log("table", table, position + 1, _texts(log))
        case store.AddPadEdit(pad, position, text, key):
            return _log("pad", pad, position, [text]) + (
                _log("pad_key", key, 0, [""]) if key else []
            )
        case store.AddClubEntry(club, game, position, text):
            return _log(*club_log_name(club, game), position, [text])
        case store.AddRecord(name, text):
            return _log("record", name, 0, [text])
        case store.AddReview(name, summary, replay):
            return _log("summary", name, 0, [summary]) + _log("replay", name, 0, [replay])
        case store.AddAttempts(owner, position, lines):
            return _log("attempts", owner, position, lines)
        case store.KeepSummary(_, name, length, text):
            return _log("listed", name, length, [text])
        case store.PutGrant(Grant(holder, "review", name, note=note)) if holder == PLAYER and note:
            return _log("note", name, 0, [note])
    return []


def _log(kind: database.Kind, name: str, start: int, texts: Sequence[str]) -> list[Row]:
    now = int(1000 * time.time())
    return [Row(kind, name, position, text, now) for position, text in enumerate(texts, start)]
