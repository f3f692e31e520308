"""The routes for a player and its devices. They need the cookie, which the first one sets."""

from fastapi import APIRouter, Request, Response

from ginromi.app.core.tokens import new_secret
from ginromi.app.core.wire import Link
from ginromi.app.player import wire
from ginromi.app.table.wire import Ticket
from ginromi.server.http import cookie
from ginromi.server.http.dependencies import OwnSeat, Players, SignedIn, counted_as
from ginromi.server.http.links import link_to

router = APIRouter()


@router.post("/player")
async def visit(
    presented: wire.Visit, players: Players, request: Request, response: Response
) -> wire.PlayerView:
    """Adopt what the browser presents, list all that its player has, and renew the cookie."""
    key = cookie.key_of(request)
    view = await players.visit(key, presented)
    if cookie.PAGE_HEADER in request.headers:
        cookie.set_key(request, response, key if key and view["player"] else new_secret())
    return view


@router.post("/player/links", status_code=201, dependencies=counted_as("tables"))
async def new_link(caller: SignedIn, players: Players, request: Request) -> Link:
    """Make a link that joins one more device to this player."""
    return link_to(request, "link", await players.new_link(caller))


@router.post("/player/links/look")
async def look_at_link(ticket: Ticket, caller: SignedIn, players: Players) -> wire.LinkInfo:
    """Say what a link would do. Looking does not use it up."""
    return await players.look_at_link(caller, ticket.token)


@router.post("/player/links/use", status_code=204)
async def use_link(ticket: Ticket, caller: SignedIn, players: Players) -> None:
    """Join this device's player to the link's."""
    await players.use_link(caller, ticket.token)


@router.post("/player/devices/{device}/sign-out", status_code=204)
async def sign_out(device: str, caller: SignedIn, players: Players) -> None:
    """Sign a device out. The secrets of the player's seats stop working, since it may have them."""
    await players.sign_out(caller, device)


@router.post("/player/delete", status_code=204)
async def delete(caller: SignedIn, players: Players) -> None:
    """Delete all that is this player's alone, and sign every device out."""
    await players.delete(caller)


@router.post("/tables/{name}/remove", status_code=204)
async def remove_match(caller: SignedIn, row: OwnSeat, players: Players) -> None:
    """Take a finished match off this player's list."""
    await players.remove_match(caller, row)
