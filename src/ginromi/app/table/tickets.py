"""A ticket is a token for one use. It invites a friend, or moves a seat to another device."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from ginromi.notation.players import new_player

from ..core.carrier import Carrier
from ..core.errors import NoSeatError, RequestError, StaleError, TicketError
from ..core.log import Entry, Kind
from ..core.store import Change, SeatRow, SpendTicket, UpdateSeat
from ..core.tokens import hashed, new_secret
from ..core.wire import Link
from . import responses, wire
from .live import LiveTables
from .state import TableState
from .table import Decision

_T = TypeVar("_T")
LINK_SECONDS = 15 * 60
_RETRIES = 10


class Tickets:
    def __init__(self, carrier: Carrier, live: LiveTables) -> None:
        self._store, self._clock = carrier.store, carrier.clock
        self._live = live

    async def issue(self, own: SeatRow, wanted: wire.NewTicket) -> wire.Ticket:
        """Make a ticket for the empty seat or for this one. It replaces that seat's last ticket."""
        return await _retry_while_stale(lambda: self._issue(own, wanted))

    async def look(self, token: str, link_to: Callable[[str], Link]) -> wire.TicketInfo:
        """Say what a ticket is for, without using it up. The carrier makes the token's link."""
        row = await self._find(token)
        with self._live.visit(row.table_id) as table:
            state = await table.latest()
        _check_not_cancelled(state, row)
        return responses.ticket_info(row, state, link_to(token))

    async def claim(self, claim: wire.Claim) -> wire.SeatKey:
        """Give the ticket's seat a new secret, at this table and at all its rematches."""
        return await _retry_while_stale(lambda: self._claim(claim))

    async def _issue(self, own: SeatRow, wanted: wire.NewTicket) -> wire.Ticket:
        rows, token = await self._store.seats("table_id", own.table_id), new_secret()
        row = next((each for each in rows if each[:3] == own[:3]), None)
        if row is None:
            raise NoSeatError
        expires: int | None = int(self._clock()) + LINK_SECONDS
        if wanted.purpose == "invite":
            if not (empty := [each for each in rows if each.secret_hash is None]):
                raise RequestError("seat_taken", "the other seat is taken")
            row, expires = empty[0], None
        after = row._replace(ticket_hash=hashed(token), ticket_expires=expires, claim_hash=None)
        await self._store.commit(UpdateSeat(row, after), *self._spend(row))
        return wire.Ticket(token=token)

    async def _claim(self, claim: wire.Claim) -> wire.SeatKey:
        row, secret = await self._find(claim.token, claim.claim), new_secret()

        async def decide(state: TableState) -> Decision | None:
            if state.rematch:
                return None
            _check_not_cancelled(state, row)
            if state.players[row.seat]:
                entry = Entry(Kind.SEAT_MOVED, row.seat, hashed(secret))
            else:
                entry = Entry(Kind.JOINED, row.seat, new_player(claim.name).name)
            return Decision(entry, await self._hand_over(row, claim.claim, hashed(secret)))

        # The entry goes in the newest rematch's log, where it races with a further rematch.
        name: str | None = row.table_id
        while name:
            with self._live.visit(name) as table:
                name = (await table.change(decide)).rematch
        return wire.SeatKey(table=row.table_id, seat=row.seat, secret=secret)

    async def _hand_over(self, row: SeatRow, claim: str, new_hash: str) -> list[Change]:
        """Rematches share a secret, so all their rows get the new one and lose their tickets."""
        same = await self._store.seats("secret_hash", row.secret_hash) if row.secret_hash else []
        claimed = row._replace(secret_hash=new_hash, claim_hash=hashed(claim))
        changes: list[Change] = [UpdateSeat(row, claimed)]
        for each in same:
            if each.table_id != row.table_id:
                moved = each._replace(secret_hash=new_hash, ticket_hash=None)
                changes += [UpdateSeat(each, moved), *self._spend(each)]
        return changes

    async def _find(self, token: str, claim: str = "") -> SeatRow:
        """Give the seat of a ticket that is unclaimed, or was claimed with this same word."""
        for row in await self._store.seats("ticket_hash", hashed(token)):
            if row.claim_hash in (None, hashed(claim)) and not self._has_expired(row):
                return row
            raise TicketError("used" if row.claim_hash else "expired", row.table_id)
        spent = await self._store.spent_ticket(hashed(token))
        raise TicketError(spent.why, spent.table_id) if spent else TicketError()

    def _spend(self, row: SeatRow) -> list[SpendTicket]:
        why = "used" if row.claim_hash else "expired" if self._has_expired(row) else "replaced"
        return [SpendTicket(row.ticket_hash, row.table_id, why)] if row.ticket_hash else []

    def _has_expired(self, row: SeatRow) -> bool:
        return row.ticket_expires is not None and row.ticket_expires <= self._clock()


def _check_not_cancelled(state: TableState, row: SeatRow) -> None:
    """A host who resigns before anyone has come cancels the invitation."""
    if state.match.result and not state.players[row.seat]:
        raise TicketError("cancelled", row.table_id)


async def _retry_while_stale(attempt: Callable[[], Awaitable[_T]]) -> _T:
    """A seat's row may change between its reading and the commit, and is then read again."""
    for _ in range(_RETRIES):
        with suppress(StaleError):
            return await attempt()
    return await attempt()
