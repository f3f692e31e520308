"""A ticket is a token for one use. It invites a friend, or moves a seat to another device."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from ginromi.notation.players import new_player

from ..core.access import Access, still_signed_in
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import NoSeatError, RequestError, StaleError, TicketError
from ..core.grants import Grant
from ..core.log import Entry, Kind
from ..core.request import Request
from ..core.store import Change, ExpectGrant, SeatRow, SpendTicket, UpdateSeat, Withdraw
from ..core.tokens import hashed, new_secret
from . import responses, wire
from .live import LiveTables
from .state import TableState
from .table import Decision

_T = TypeVar("_T")
LINK_SECONDS = 15 * 60
_RETRIES = 10


class Tickets:
    def __init__(self, carrier: Carrier, access: Access, live: LiveTables) -> None:
        self._store, self._clock = carrier.store, carrier.clock
        self._access, self._live = access, live

    @Request("POST", "/tables/{name}/tickets", who="table", status=201, needs_server=True)
    async def new_ticket(self, caller: Caller, grant: Grant, wanted: wire.NewTicket) -> wire.Ticket:
        """Make a one-time token that invites a friend, or moves this seat to another device.

        Any earlier ticket for the same seat stops working.
        """
        return await _retry_while_stale(lambda: self._issue(caller, grant, wanted))

    @Request("POST", "/tickets/look", needs_server=True)
    async def ticket_info(self, caller: Caller, ticket: wire.Ticket) -> wire.TicketInfo:
        """Say what a ticket is for. Looking does not use it up."""
        row = await self._find(ticket.token)
        state = await self._live.latest(row.table_id)
        _check_not_cancelled(state, row)
        return responses.ticket_info(row, state, caller.link_to("join", ticket.token))

    @Request("POST", "/tickets/claim", needs_server=True)
    async def claim(self, caller: Caller, claim: wire.Claim) -> wire.SeatKey:
        """Use a ticket: take its seat, and give the seat's new secret.

        Whoever held the seat loses it, though at this table only. The request may be repeated with
        the same `claim`, an idempotency key. The refusal `ticket_gone` has the parameters `why` and
        `table`.
        """
        return await _retry_while_stale(lambda: self._claim(caller, claim))

    async def _issue(self, caller: Caller, grant: Grant, wanted: wire.NewTicket) -> wire.Ticket:
        # The rows are read first, so that a friend who joins after the next check makes them stale.
        rows, token = await self._store.seats("table_id", grant.name), new_secret()
        seat = grant.seat
        expires: int | None = int(self._clock()) + LINK_SECONDS
        if wanted.purpose == "invite":
            seat, expires = 1 - seat, None
            if (await self._live.latest(grant.name)).players[seat]:
                raise RequestError("seat_taken", "the other seat is taken")
        if not (row := next((each for each in rows if each.seat == seat), None)):
            raise NoSeatError
        after = row._replace(ticket_hash=hashed(token), ticket_expires=expires, claim_hash=None)
        await self._store.commit(
            *still_signed_in(caller), ExpectGrant(grant), UpdateSeat(row, after), *self._spend(row)
        )
        return wire.Ticket(token=token)

    async def _claim(self, caller: Caller, claim: wire.Claim) -> wire.SeatKey:
        row, secret = await self._find(claim.token, claim.claim), new_secret()
        name, seat = row.table_id, row.seat
        changes: list[Change] = [
            UpdateSeat(row, row._replace(claim_hash=hashed(claim.claim))),
            Withdraw("table", name, seat),
            *self._access.issue(caller, Grant(hashed(secret), "table", name, seat)),
        ]

        async def decide(state: TableState) -> Decision:
            _check_not_cancelled(state, row)
            if state.players[seat]:
                return Decision(Entry(Kind.SEAT_MOVED, seat), changes)
            return Decision(Entry(Kind.JOINED, seat, new_player(claim.name).name), changes)

        with self._live.visit(name) as table:
            await table.change(decide)
        return wire.SeatKey(table=name, seat=seat, secret=secret)

    async def _find(self, token: str, claim: str = "") -> SeatRow:
        """Return the seat that this ticket is for, or raise `TicketError` if it no longer works.

        A used ticket still works with the idempotency key `claim` that it was used with.
        """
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
    """Refuse an invitation whose host has resigned, and a seat whose player has left for good."""
    if row.seat in state.left or (state.match.result and not state.players[row.seat]):
        raise TicketError("cancelled", row.table_id)


async def _retry_while_stale(attempt: Callable[[], Awaitable[_T]]) -> _T:
    """A seat's row may change between its reading and the commit, and is then read again."""
    for _ in range(_RETRIES):
        with suppress(StaleError):
            return await attempt()
    return await attempt()
