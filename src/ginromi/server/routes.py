"""The routes for tables. A ticket travels in a body, never in a URL."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from ginromi import bots
from ginromi.game.rules import PRESETS, Rules
from ginromi.text.players import Player

from . import wire
from .dependencies import LiveTables, Secret
from .errors import ServerError
from .links import link_to
from .opening import new_secret, new_table_id, opening_log

router = APIRouter()


@router.get("/setup")
async def setup() -> wire.Setup:
    return wire.Setup(bots=list(bots.LEVELS), default_bot=bots.DEFAULT, presets=PRESETS)


@router.post("/tables", status_code=201)
async def new_table(wanted: wire.NewTable, tables: LiveTables) -> wire.SeatKey:
    rules, host, secret = Rules.parse(wanted.rules), Player(wanted.name), new_secret()
    secrets: dict[int, str | None] = {0: secret, 1: None}
    opponent = None
    if wanted.bot is not None:
        if ":" in wanted.bot:
            raise ServerError("bot_options", "a request may name a bot, but not set its options")
        opponent = await asyncio.to_thread(bots.identity, wanted.bot, None)
        del secrets[1]
    name = new_table_id()
    await tables.store.create(name, rules, opening_log([host, opponent]), secrets)
    return wire.SeatKey(table=name, seat=0, secret=secret)


@router.get("/tables/{name}")
async def look(name: str, secret: Secret, tables: LiveTables) -> wire.Snapshot:
    with tables.visit(name) as table:
        return table.snapshot(*await table.look(secret))


@router.get("/tables/{name}/record", response_class=PlainTextResponse)
async def record(name: str, secret: Secret, tables: LiveTables) -> str:
    with tables.visit(name) as table:
        state, _ = await table.look(secret)
    return str(state.record())


@router.post("/tables/{name}/tickets", status_code=201)
async def new_ticket(
    name: str, wanted: wire.NewTicket, secret: Secret, tables: LiveTables
) -> wire.Ticket:
    with tables.visit(name) as table:
        return wire.Ticket(
            token=await table.issue_ticket(secret, invite=wanted.purpose == "invite")
        )


@router.post("/tickets/look")
async def look_at_ticket(
    ticket: wire.Ticket, request: Request, tables: LiveTables
) -> wire.TicketInfo:
    """What a ticket is for. Looking does not use it up."""
    at = await tables.store.find_ticket(ticket.token)
    with tables.visit(at.table) as table:
        state = await table.current()
    state.check_can_sit(at.seat)
    holder = state.players[at.seat]
    named = holder or state.players[1 - at.seat]
    return wire.TicketInfo(
        table=at.table,
        purpose="move" if holder else "invite",
        name=named.name if named else "",
        rules=state.match.rules,
        rules_text=str(state.match.rules),
        **dict(link_to(request, "join", ticket.token)),
    )


@router.post("/tickets/claim")
async def claim_ticket(claim: wire.Claim, tables: LiveTables) -> wire.SeatKey:
    at = await tables.store.find_ticket(claim.token, claim.claim)
    secret = new_secret()
    with tables.visit(at.table) as table:
        moved = await table.claim(at.seat, claim, secret)
    for other in set(moved) - {at}:
        with tables.visit(other.table) as table:
            table.shut_out(other.seat)
    return wire.SeatKey(table=at.table, seat=at.seat, secret=secret)
