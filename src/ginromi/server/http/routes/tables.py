"""The routes for tables. A ticket travels in a body, never in a URL."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from ginromi.app.core.wire import Text
from ginromi.app.table import wire
from ginromi.server.http.dependencies import App, MaybeCaller, OwnSeat, Players, counted_as
from ginromi.server.http.links import link_to

router = APIRouter()


@router.get("/setup")
async def setup(app: App) -> wire.Setup:
    """List the bots, the presets, and the options with their ranges."""
    return app.tables.setup()


@router.get("/examples")
async def examples(app: App, options: Text = "") -> wire.Examples:
    """Score the rules dialog's examples, under `romi` with these `option=value,…`."""
    return app.tables.examples(options)


@router.post("/tables", status_code=201, dependencies=counted_as("tables"))
async def new_table(
    wanted: wire.NewTable, app: App, caller: MaybeCaller, players: Players
) -> wire.SeatKey:
    """Make a table, and give seat 0's secret."""
    return await players.access.seated(caller, await app.tables.create(wanted))


@router.get("/tables/{name}")
async def look(row: OwnSeat, app: App) -> wire.Snapshot:
    """Give the seat's snapshot."""
    return await app.tables.snapshot(row)


@router.get("/tables/{name}/record", response_class=PlainTextResponse)
async def record(row: OwnSeat, app: App) -> str:
    """Give the finished deals, and a bot's seed once the match is over."""
    return await app.tables.record(row)


@router.post("/tables/{name}/tickets", status_code=201)
async def new_ticket(wanted: wire.NewTicket, row: OwnSeat, app: App) -> wire.Ticket:
    """Make a token that invites to the empty seat, or moves this one. It cancels the last one."""
    return await app.tickets.issue(row, wanted)


@router.post("/tickets/look")
async def look_at_ticket(ticket: wire.Ticket, request: Request, app: App) -> wire.TicketInfo:
    """Say what a ticket is for. Looking does not use it up."""
    return await app.tickets.look(ticket.token, partial(link_to, request, "join"))


@router.post("/tickets/claim")
async def claim_ticket(
    claim: wire.Claim, app: App, caller: MaybeCaller, players: Players
) -> wire.SeatKey:
    """Take the seat, and give its new secret. Repeating the same `claim` word retries it.

    A `ticket_gone` says `why`, and names its `table`.
    """
    return await players.access.seated(caller, await app.tickets.claim(claim))
