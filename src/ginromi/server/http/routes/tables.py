"""The routes for tables. A ticket travels in a body, never in a URL."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from ginromi.app.table import wire
from ginromi.server.http.dependencies import App, MaybeCaller, OwnSeat, Players, counted_as
from ginromi.server.http.links import link_to

router = APIRouter()


@router.get("/setup")
async def setup(app: App) -> wire.Setup:
    return app.tables.setup()


@router.post("/tables", status_code=201, dependencies=counted_as("tables"))
async def new_table(
    wanted: wire.NewTable, app: App, caller: MaybeCaller, players: Players
) -> wire.SeatKey:
    return await players.access.seated(caller, await app.tables.create(wanted))


@router.get("/tables/{name}")
async def look(row: OwnSeat, app: App) -> wire.Snapshot:
    return await app.tables.snapshot(row)


@router.get("/tables/{name}/record", response_class=PlainTextResponse)
async def record(row: OwnSeat, app: App) -> str:
    return await app.tables.record(row)


@router.post("/tables/{name}/tickets", status_code=201)
async def new_ticket(wanted: wire.NewTicket, row: OwnSeat, app: App) -> wire.Ticket:
    return await app.tickets.issue(row, wanted)


@router.post("/tickets/look")
async def look_at_ticket(ticket: wire.Ticket, request: Request, app: App) -> wire.TicketInfo:
    """Say what a ticket is for. Looking does not use it up."""
    return await app.tickets.look(ticket.token, partial(link_to, request, "join"))


@router.post("/tickets/claim")
async def claim_ticket(
    claim: wire.Claim, app: App, caller: MaybeCaller, players: Players
) -> wire.SeatKey:
    return await players.access.seated(caller, await app.tickets.claim(claim))
