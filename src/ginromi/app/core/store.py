"""What the application needs from a store: a few reads, and one commit.

A store decides nothing. Secrets and keys reach it only as hashes.
"""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from ginromi.game.rules import Rules

from .log import Entry

SeatColumn = Literal["table_id", "secret_hash", "ticket_hash"]


class SeatRow(NamedTuple):
    """Says who may sit in one seat. A bot's seat has no row, and an empty seat no secret."""

    table_id: str
    seat: int
    secret_hash: str | None = None
    ticket_hash: str | None = None
    ticket_expires: int | None = None
    claim_hash: str | None = None
    """Once the ticket is used, only a claim with this idempotency key can be repeated."""


class AddTable(NamedTuple):
    table: str
    rules: Rules
    log: Sequence[Entry]
    seats: Sequence[SeatRow]


class AddEntries(NamedTuple):
    """This change is stale unless the table's log has exactly `position` entries."""

    table: str
    position: int
    log: Sequence[Entry]


class UpdateSeat(NamedTuple):
    """This change is stale unless the seat's row still equals `before`."""

    before: SeatRow
    after: SeatRow


class SpendTicket(NamedTuple):
    """A seat's row holds one ticket. This remembers an earlier one, and why it no longer works."""

    ticket_hash: str
    table_id: str
    why: str


class AddPadEdit(NamedTuple):
    """This change is stale unless the pad's log has exactly `position` texts."""

    pad: str
    position: int
    text: str


class AddRecord(NamedTuple):
    """A record that is there already is left as it is."""

    name: str
    text: str


class AddReview(NamedTuple):
    """A deal's review is two JSON texts. One that is there already is left as it is."""

    name: str
    summary: str
    replay: str


Change = AddTable | AddEntries | UpdateSeat | SpendTicket | AddPadEdit | AddRecord | AddReview


class Store(Protocol):
    """Any method may raise `StorageError`. A commit that does so may still have been made."""

    async def commit(self, *changes: Change) -> None:
        """Make all the changes durable, or make none and raise `StaleError` if one is stale."""

    async def table(self, name: str) -> tuple[Rules, list[Entry]]:
        """Read the rules and the whole log of a table, or raise `NoSeatError` if it is gone."""

    async def entries(self, table: str, position: int) -> list[Entry]:
        """Read a table's log from `position` on."""

    async def seats(self, column: SeatColumn, value: str) -> list[SeatRow]: ...

    async def spent_ticket(self, ticket_hash: str) -> SpendTicket | None: ...

    async def pad_log(self, pad: str, position: int = 0) -> tuple[str, ...]:
        """Read a pad's opening and its edits, from `position` on. An unknown pad has none."""

    async def record(self, name: str) -> str | None: ...

    async def summaries(self, names: Collection[str]) -> dict[str, str]:
        """Read the summaries of those reviews that are stored."""

    async def replay(self, name: str) -> str | None: ...
