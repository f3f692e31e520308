"""A ticket is a token for one use. It invites a friend, or moves a seat to another device.

A guest may claim an invitation with a seat code that only they know. The two together are then the
holder of a grant to the seat, so they follow rematches, and end as any token of the seat does.
"""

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
from ..core.store import Change, ExpectGrant, PutGrant, SeatRow, SpendTicket, UpdateSeat, Withdraw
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

    @Request("POST", "/tickets/rejoin", needs_server=True)
    async def rejoin(self, caller: Caller, wanted: wire.Rejoin) -> wire.Rejoined:
        """Move a guest's seat here, given their invitation and the `code` sent with its claim.

        Their seats in its rematches move too. The request may be repeated.
        """
        grants = await self._store.grants("table", [_code_holder(wanted.token, wanted.code)])
        if not grants:
            raise RequestError("wrong_code", "this invitation and this code open no seat")
        secret = new_secret()
        states = {each.name: await self._move(caller, each, secret) for each in grants}
        grants.sort(key=lambda each: (states[each.name].rematch not in states, each.time))
        seats = [wire.SeatKey(table=each.name, seat=each.seat, secret=secret) for each in grants]
        return wire.Rejoined(seats=seats)

    async def _move(self, caller: Caller, by_code: Grant, secret: str) -> TableState:
        """Give the seat to the caller and the secret. The code goes on working."""
        changes: list[Change] = [
            ExpectGrant(by_code),
            *self._hand_over(caller, by_code.name, by_code.seat, secret, by_code.holder),
        ]

        async def decide(_: TableState) -> Decision:
            return Decision(Entry(Kind.SEAT_MOVED, by_code.seat), changes)

        with self._live.visit(by_code.name) as table:
            return await table.change(decide)

    def _hand_over(
        self, caller: Caller, table: str, seat: int, secret: str, code_holder: str | None
    ) -> list[Change]:
        """Return the changes that replace all grants to a seat."""
        grant = Grant(hashed(secret), "table", table, seat, time=int(self._clock()))
        changes: list[Change] = [Withdraw("table", table, seat), *self._access.issue(caller, grant)]
        return [*changes, PutGrant(grant._replace(holder=code_holder))] if code_holder else changes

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
        # Only an invitation never expires. A link that moves a seat must not outlive its time.
        code = claim.code if row.ticket_expires is None else None
        changes: list[Change] = [
            UpdateSeat(row, row._replace(claim_hash=hashed(claim.claim))),
            *self._hand_over(caller, name, seat, secret, code and _code_holder(claim.token, code)),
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


def _code_holder(invitation: str, code: str) -> str:
    return hashed(f"{invitation} {code}")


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
