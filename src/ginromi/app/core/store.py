"""What the application needs from a store: a few reads, and one commit.

A store decides nothing. A server's store holds secrets and keys only as hashes.
"""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from ginromi.game.rules import Rules

from .grants import Grant, Subject
from .log import Entry

SeatColumn = Literal["table_id", "ticket_hash"]


class SeatRow(NamedTuple):
    """Holds the latest ticket to a person's seat. A bot's seat has no row."""

    table_id: str
    seat: int
    ticket_hash: str | None = None
    ticket_expires: int | None = None
    claim_hash: str | None = None
    """Once the ticket is used, only a claim with this idempotency key can be repeated."""


class AddTable(NamedTuple):
    table: str
    rules: Rules
    log: Sequence[Entry]
    seats: Sequence[int]
    """These seats are for people."""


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
    key: str | None = None
    """A new pad comes with its key, which only the standalone app keeps, for its export."""


class AddRecord(NamedTuple):
    """A record that is there already is left as it is."""

    name: str
    text: str


class AddReview(NamedTuple):
    """A deal's review is two JSON texts. One that is there already is left as it is."""

    name: str
    summary: str
    replay: str


class KeepSummary(NamedTuple):
    """Keeps the JSON that a list shows of a log of this length, unless the log has been deleted."""

    subject: Subject
    name: str
    length: int
    text: str


class PutGrant(NamedTuple):
    """Adds a grant, or replaces the one that its holder has to the same seat, pad or review."""

    grant: Grant


class CopyGrants(NamedTuple):
    """Lets whoever holds a seat at a table hold it at the rematch too."""

    table: str
    rematch: str


class Withdraw(NamedTuple):
    """Takes a grant from one holder, or with none named, a seat from all who hold it.

    What has no owner at the end of the commit is deleted. The readers of a pad or a review keep
    their grants then, without their notes, so that they can be told what has happened.
    """

    subject: Subject
    name: str
    seat: int = 0
    holder: str | None = None
    reviews: Sequence[str] = ()
    """If a record is deleted, these reviews of its deals go with it."""


class ExpectGrant(NamedTuple):
    """Changes nothing, but stops the commit unless the grant is still there, in the same role."""

    grant: Grant


class ExpectDevice(NamedTuple):
    """Changes nothing, but stops the commit unless the device still belongs to this player."""

    key_hash: str
    player: str


GrantChange = PutGrant | CopyGrants | Withdraw | ExpectGrant | ExpectDevice
Change = (
    AddTable
    | AddEntries
    | UpdateSeat
    | SpendTicket
    | AddPadEdit
    | AddRecord
    | AddReview
    | KeepSummary
    | GrantChange
)


class Listed(NamedTuple):
    grant: Grant
    summary: str | None


class Store(Protocol):
    """Any method may raise `StorageError`. A commit that does so may still have been made."""

    async def commit(self, *changes: Change) -> None:
        """Make all the changes durable, or none.

        A stale change raises `StaleError`, and an expectation that fails `AccessChangedError`.
        """

    async def grants(
        self, subject: Subject, holders: Collection[str], name: str | None = None
    ) -> list[Grant]:
        """Read what these holders may open: all of it, or only the thing with this name."""

    async def listed(self, subject: Subject, holders: Collection[str]) -> list[Listed]:
        """Read the holders' grants to tables, or to pads, with the summaries that are current."""

    async def seat_holders(self, tables: Collection[str]) -> set[tuple[str, str, int]]:
        """Read the holder, the table and the seat of every grant to these tables."""

    async def table(self, name: str) -> tuple[Rules, list[Entry]]:
        """Read the rules and the whole log of a table, or raise `NoSeatError` if it is gone."""

    async def entries(self, table: str, position: int) -> list[Entry]:
        """Read a table's log from `position` on."""

    async def seats(self, column: SeatColumn, value: str) -> list[SeatRow]: ...

    async def spent_ticket(self, ticket_hash: str) -> SpendTicket | None: ...

    async def pad_log(self, pad: str, position: int = 0) -> tuple[str, ...]:
        """Read a pad's opening and its edits, from `position` on. An unknown pad has none."""

    async def record(self, name: str) -> str | None: ...

    async def review_summaries(self, names: Collection[str]) -> dict[str, str]:
        """Read the summaries of those reviews that are stored."""

    async def replay(self, name: str) -> str | None: ...
