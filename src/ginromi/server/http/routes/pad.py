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
    created = await app.pads.create(wanted)
    if caller:
        await players.access.pad(caller, created.key)
    return created


@router.get("/pad")
async def look_at_pad(pad: Pad, since: int | None = None) -> wire.PadView:
    return pad.view(since)


@router.post("/pad/edits")
async def edit_pad(change: wire.PadChange, pad: Pad, since: int | None = None) -> wire.PadView:
    return await pad.edit(change, since)


@router.post("/pad/referee")
async def referee(deal: wire.PadDeal, pad: Pad) -> wire.Scored:
    """Say what a deal would score. Nothing is written down."""
    return pad.referee(deal)


@router.get("/pad/link")
async def follow_link(pad: Pad, request: Request, caller: MaybeCaller, players: Players) -> Link:
    return link_to(request, "pad", await players.access.follow_token(caller, pad))


@router.get("/pad/csv", response_class=Response)
async def spreadsheet(pad: Pad, lang: str = "en") -> Response:
    return Response(pad.spreadsheet(lang), media_type="text/csv; charset=utf-16")


@router.post("/cards")
async def read_cards(typed: wire.TypedCards, app: App) -> list[str]:
    """Give the canonical text of cards as people type them."""
    return app.pads.read_cards(typed)
