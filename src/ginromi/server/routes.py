"""The HTTP routes. A seat's secret travels in a header and a ticket in a body, never in a URL."""

import asyncio
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ginromi import bots
from ginromi.game.rules import PRESETS, Rules
from ginromi.text.players import Player

from . import wire
from .address import Address
from .errors import NoSeatError, ServerError
from .opening import new_secret, new_table_id, opening_log
from .tables import Tables

router = APIRouter(prefix="/api", responses={"4XX": {"model": wire.Problem}})


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


async def _secret(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    if bearer is None:
        raise NoSeatError
    return bearer.credentials


LiveTables = Annotated[Tables, Depends(_tables)]
Secret = Annotated[str, Depends(_secret)]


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
    address: Address = request.app.state.address
    # After the #, the token reaches no server log and no chat app's preview.
    url = f"{address.for_others(request.headers['host'])}/join#{ticket.token}"
    return wire.TicketInfo(
        table=at.table,
        purpose="move" if holder else "invite",
        name=named.name if named else "",
        rules=state.match.rules,
        rules_text=str(state.match.rules),
        url=url,
        qr=segno.make_qr(url).svg_data_uri(light="#fff", border=3, omitsize=True),
        loopback=address.lan_host is None,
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
