"""What the application needs from a store: a few reads, and one commit.

A store decides nothing. A server's store holds secrets and keys only as hashes.
"""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from ginromi.game.rules import Rules

from .grants import Grant, Role, Subject
from .log import Entry

SeatColumn = Literal["table_id", "ticket_hash"]


class SeatRow(NamedTuple):
    """A person's seat, with the latest ticket that was made for it.

    A ticket is a one-time token that invites to the seat or moves it to another device. A bot's
    seat has no row.
    """

    table_id: str
    seat: int
    ticket_hash: str | None = None
    ticket_expires: int | None = None
    claim_hash: str | None = None
    """The hash of the idempotency key with which the ticket was used, or `None` if it is unused.

    Only a request with the same key may use the ticket again.
    """


class AddTable(NamedTuple):
    table: str
    rules: Rules
    log: Sequence[Entry]
    seats: Sequence[int]
    """These seats are for people."""


class AddEntries(NamedTuple):
    """Appends to a table's log. It raises `StaleError` unless the log has `position` entries."""

    table: str
    position: int
    log: Sequence[Entry]


class UpdateSeat(NamedTuple):
    """Replaces a seat's row. It raises `StaleError` unless the row still equals `before`."""

    before: SeatRow
    after: SeatRow


class SpendTicket(NamedTuple):
    """Records why an old ticket no longer works, when a new one takes its place in `SeatRow`."""

    ticket_hash: str
    table_id: str
    why: str


class AddPadEdit(NamedTuple):
    """Appends to a pad's log. It raises `StaleError` unless the log has `position` entries."""

    pad: str
    position: int
    text: str
    key: str | None = None
    """A new pad comes with its key, which only the standalone app keeps, for its export."""


class AddClubEntry(NamedTuple):
    """Appends to a club's log. It raises `StaleError` unless the log has `position` entries."""

    club: str
    game: int
    """0 for the club's own log, or else the id of the game whose pad this is."""
    position: int
    text: str


class AddRecord(NamedTuple):
    """Stores a match record. Its name comes from its text, so storing it again does no harm."""

    name: str
    text: str


class AddReview(NamedTuple):
    """Stores a deal's review as JSON, in short and move by move. It may be stored twice."""

    name: str
    summary: str
    replay: str


class AddAttempts(NamedTuple):
    """Appends to a practice log. It raises `StaleError` unless the log has `position` lines."""

    owner: str
    """A player's id, or for a browser without a cookie the hash of its token."""
    position: int
    lines: Sequence[str]


class MoveAttempts(NamedTuple):
    """Moves one owner's whole practice log to the end of another's."""

    owner: str
    to: str


class KeepSummary(NamedTuple):
    """Caches what a list shows of a table, a pad or a club, as JSON, for a log of this `length`.

    It does nothing if that has been deleted.
    """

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
    """Removes one holder's grant. If `holder` is `None`, it removes every grant to the seat.

    Whatever has no owner after the commit is deleted. Other grants to a deleted pad, review or club
    stay, without their notes, so that their holders can be told that it was deleted.
    """

    subject: Subject
    name: str
    seat: int = 0
    holder: str | None = None
    reviews: Sequence[str] = ()
    """If a record is deleted, these reviews of its deals go with it."""


class WithdrawLinks(NamedTuple):
    """Removes a club's grants in this role: either those to single games, or all the others."""

    club: str
    role: Role
    for_one_game: bool


class ExpectGrant(NamedTuple):
    """Changes nothing, but stops the commit unless the grant is still there, in the same role."""

    grant: Grant


class ExpectDevice(NamedTuple):
    """Changes nothing, but stops the commit unless the device still belongs to this player."""

    key_hash: str
    player: str


GrantChange = PutGrant | CopyGrants | Withdraw | WithdrawLinks | ExpectGrant | ExpectDevice
Change = (
    AddTable
    | AddEntries
    | UpdateSeat
    | SpendTicket
    | AddPadEdit
    | AddClubEntry
    | AddRecord
    | AddReview
    | AddAttempts
    | MoveAttempts
    | KeepSummary
    | GrantChange
)


class Listed(NamedTuple):
    grant: Grant
    summary: str | None


class ConnectedSeat(NamedTuple):
    """A seat that somebody is connected to, by their `device`'s cookie or else as this `holder`."""

    table: str
    seat: int
    holder: str
    device: str | None


class Store(Protocol):
    """Any method may raise `StorageError`. A commit that does so may still have been made."""

    async def commit(self, *changes: Change) -> None:
        """Store all the changes durably, or none of them.

        Raise `StaleError` if a log or a seat has changed since it was read. Raise
        `AccessChangedError` if an `ExpectGrant` or an `ExpectDevice` does not hold.
        """

    async def grants(
        self, subject: Subject, holders: Collection[str], name: str | None = None
    ) -> list[Grant]:
        """Read what these holders may open: all of it, or only the thing with this name."""

    async def listed(self, subject: Subject, holders: Collection[str]) -> list[Listed]:
        """Read the holders' grants to tables, pads or clubs, each with its cached summary.

        The summary is `None` if there is none, or if the log has grown since it was made.
        """

    async def withdrawn(self, seats: Sequence[ConnectedSeat]) -> list[int]:
        """Give the indexes of the seats whose grant is gone, or whose device is signed out."""

    async def table(self, name: str) -> tuple[Rules, list[Entry]]:
        """Read the rules and the whole log of a table, or raise `NoSeatError` if it is gone."""

    async def entries(self, table: str, position: int) -> list[Entry]:
        """Read a table's log from `position` on."""

    async def seats(self, column: SeatColumn, value: str) -> list[SeatRow]: ...

    async def spent_ticket(self, ticket_hash: str) -> SpendTicket | None: ...

    async def pad_log(self, pad: str, position: int = 0) -> tuple[str, ...]:
        """Read a pad's log from `position` on.

        An unknown pad's log is empty. The first entry holds the pad's names, rules and first
        dealer, and each later one an edit.
        """

    async def club_log(self, club: str, game: int = 0, position: int = 0) -> Sequence[str]:
        """Read a club's own log from `position` on, or the log of the pad of one of its games."""

    async def attempts(self, owner: str) -> Sequence[str]:
        """Read a practice log. `practice/attempts.py` describes its lines."""

    async def record(self, name: str) -> str | None: ...

    async def review_summaries(self, names: Collection[str]) -> dict[str, str]:
        """Read the summaries of those reviews that are stored."""

    async def replay(self, name: str) -> str | None: ...
