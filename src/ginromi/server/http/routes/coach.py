"""The routes for hints, reviews and the guided deal."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from ginromi.app.coach import wire
from ginromi.app.coach.requests import partial_position
from ginromi.app.coach.state import RecordToReview
from ginromi.app.player.access import OpenReview
from ginromi.app.table.wire import SeatKey
from ginromi.server.http.dependencies import App, MaybeCaller, OwnSeat, Players, Secret, counted_as

_UPLOAD = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}

router = APIRouter()


async def _open(key: Secret, caller: MaybeCaller, players: Players) -> OpenReview:
    return await players.access.review(caller, key)


Review = Annotated[OpenReview, Depends(_open)]


@router.post("/tables/{name}/hints", dependencies=counted_as("hints"))
async def ask_hint(ask: wire.AskHint, row: OwnSeat, app: App) -> wire.Hint:
    """Advise on the snapshot at `position`, against a bot only.

    The hint is written in the log, so the position moves on.
    """
    return await app.coach.hint(row, ask)


@router.post("/analysis", dependencies=counted_as("hints"))
async def analyse(
    asked: wire.Remembered, app: App, caller: MaybeCaller, players: Players
) -> wire.Analysed:
    """Rank the moves of a remembered position."""
    position = partial_position(asked)
    await players.check_not_in_play(caller, position.hand)
    return await app.coach.analyse(position)


@router.post("/tables/{name}/reviews", status_code=201, dependencies=counted_as("reviews"))
async def review_table(
    row: OwnSeat, app: App, caller: MaybeCaller, players: Players
) -> wire.ReviewKey:
    """Review the table's finished deals, as they are now."""
    kept = await app.coach.review_table(row)
    await players.access.adopt_review(caller, kept.key, (row.table_id, row.seat))
    return kept


@router.post("/tables/{name}/final-review", status_code=201, dependencies=counted_as("hints"))
async def review_finished_match(
    row: OwnSeat, app: App, caller: MaybeCaller, players: Players
) -> wire.OwnMatch:
    """A match has only one of these, so it is not counted among an hour's reviews."""
    kept = await app.coach.review_finished_match(row)
    await players.access.adopt_review(caller, kept.key, (row.table_id, row.seat))
    return kept


@router.post("/reviews", status_code=201, dependencies=counted_as("reviews"), openapi_extra=_UPLOAD)
async def review_record(
    request: Request, app: App, caller: MaybeCaller, players: Players
) -> wire.ReviewKey:
    """The body is a match record's file."""
    kept = await app.coach.review_file(await request.body())
    await players.access.adopt_review(caller, kept.key)
    return kept


@router.get("/review")
async def overview(
    review: Review,
    app: App,
    caller: MaybeCaller,
    players: Players,
    first: int = 1,
    background: bool = False,
) -> wire.Overview:
    """Asking moves the work on, from deal `first`; ask until every deal has its summary."""
    shown = await app.coach.overview(review.record, first, background=background)
    await players.access.note_review(caller, review.name, shown)
    return shown


@router.get("/review/deals/{number}", response_model=wire.Replay)
async def replay(number: int, review: Review, app: App) -> Response:
    """Give a reviewed deal, move by move."""
    return Response(await app.coach.replay(review.record, number), media_type="application/json")


@router.post("/review/deals/{number}/retries", status_code=201, dependencies=counted_as("tables"))
async def try_again(
    number: int, wanted: wire.Retry, review: Review, app: App, caller: MaybeCaller, players: Players
) -> SeatKey:
    """Make a table against a bot at this point of the deal, to be played as a match of one."""
    return await players.access.seated(caller, await app.coach.retry(review.record, number, wanted))


@router.post("/review/deals/{number}/answers", dependencies=counted_as("hints"))
async def answer_drill(number: int, given: wire.Answer, review: Review, app: App) -> wire.Judgement:
    """Judge a `move` at that `frame`, for a drill."""
    return await app.coach.answer(review.record, number, given)


@router.post("/habits", dependencies=counted_as("reviews"))
async def habits(
    asked: wire.AskHabits, app: App, caller: MaybeCaller, players: Players
) -> wire.Habits:
    """Add up the deals that are reviewed already."""

    async def open_record(key: str) -> RecordToReview:
        return (await players.access.review(caller, key)).record

    return await app.coach.habits(asked, open_record)


@router.get("/lesson")
async def guided_deal(app: App) -> wire.Lesson:
    """Give the guided deal's snapshots."""
    return app.coach.lesson()
