"""The routes for score pads."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from ginromi.app.core.wire import Link
from ginromi.app.pad import wire
from ginromi.app.pad.requests import OpenPad
from ginromi.server.http.dependencies import App, MaybeCaller, Players, Secret, counted_as
from ginromi.server.http.links import link_to

router = APIRouter()


async def _open(token: Secret, caller: MaybeCaller, players: Players) -> OpenPad:
    return await players.access.pad(caller, token)


Pad = Annotated[OpenPad, Depends(_open)]


@router.post("/pads", status_code=201, dependencies=counted_as("tables"))
async def new_pad(
    wanted: wire.NewPad, app: App, caller: MaybeCaller, players: Players
) -> wire.PadKey:
    """Make a score pad, and give its key."""
    created = await app.pads.create(wanted)
    if caller:
        await players.access.pad(caller, created.key)
    return created


@router.get("/pad")
async def look_at_pad(pad: Pad, since: int | None = None) -> wire.PadView:
    """Give the pad to its key or its link's token, less the rows unchanged `since` a position."""
    return pad.view(since)


@router.post("/pad/edits")
async def edit_pad(change: wire.PadChange, pad: Pad, since: int | None = None) -> wire.PadView:
    """Make one edit, in answer to the pad at `position`. It needs the key.

    Sent again with the same random `id`, it is made once and answered each time.
    """
    return await pad.edit(change, since)


@router.post("/pad/referee")
async def referee(deal: wire.PadDeal, pad: Pad) -> wire.Scored:
    """Say what a deal would score. Nothing is written down."""
    return pad.referee(deal)


@router.get("/pad/link")
async def follow_link(pad: Pad, request: Request, caller: MaybeCaller, players: Players) -> Link:
    """Give the link that follows the pad and cannot change it."""
    return link_to(request, "pad", await players.access.follow_token(caller, pad))


@router.get("/pad/csv", response_class=Response)
async def spreadsheet(pad: Pad, lang: str = "en") -> Response:
    """Give the pad as a file for Excel."""
    return Response(pad.spreadsheet(lang), media_type="text/csv; charset=utf-16")


@router.post("/cards")
async def read_cards(typed: wire.TypedCards, app: App) -> list[str]:
    """Give the canonical text of cards as people type them."""
    return app.pads.read_cards(typed)
