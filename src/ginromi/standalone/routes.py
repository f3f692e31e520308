"""Answers the page's requests, which have the same paths as the server's routes."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from ginromi.app.application import Application
from ginromi.app.coach import wire as coach
from ginromi.app.coach.requests import partial_position
from ginromi.app.pad import wire as pad
from ginromi.app.table import wire as table

from . import transfer
from .database import Database
from .errors import NeedsServerError
from .store import SECRET, DeviceStore


class Request(NamedTuple):
    url: str
    token: str
    """This is a review's key or a pad's."""
    body: bytes


async def answer(app: Application, database: Database, request: Request) -> object:
    """Give the bytes of a file or of stored JSON, or else a value that is to be sent as JSON."""
    path, _, query_text = request.url.partition("?")
    query, (_, *parts), body = dict(parse_qsl(query_text)), path.split("/"), request.body
    match parts:
        case ["setup"]:
            return app.tables.setup()
        case ["examples"]:
            return app.tables.examples(query.get("options", ""))
        case ["tables"]:
            return await app.tables.create(table.NewTable.model_validate_json(body))
        case ["tables", name, *rest]:
            return await _at_table(app, name, rest, body)
        case ["lesson"]:
            return app.coach.lesson()
        case ["analysis"]:
            return await app.coach.analyse(
                partial_position(coach.Remembered.model_validate_json(body))
            )
        case ["habits"]:
            return await app.coach.habits(coach.AskHabits.model_validate_json(body), app.coach.open)
        case ["reviews"]:
            return await app.coach.review_file(body)
        case ["review", *rest]:
            return await _in_review(app, rest, query, request)
        case ["pads"]:
            created = await app.pads.create(pad.NewPad.model_validate_json(body))
            await DeviceStore(database).keep_pad_key(created.key)
            return created
        case ["pad", *rest]:
            return await _on_pad(app, rest, query, request)
        case ["cards"]:
            return app.pads.read_cards(pad.TypedCards.model_validate_json(body))
        case ["contents"]:
            return await transfer.contents(database)
        case ["export"]:
            return await transfer.export_all(database)
        case ["import"]:
            return await transfer.import_all(database, body, app.opponents.knows)
    raise NeedsServerError


async def _at_table(app: Application, name: str, parts: list[str], body: bytes) -> object:
    row = await app.tables.seat(name, SECRET)
    match parts:
        case []:
            return await app.tables.snapshot(row)
        case ["record"]:
            return (await app.tables.record(row)).encode()
        case ["hints"]:
            return await app.coach.hint(row, coach.AskHint.model_validate_json(body))
        case ["reviews"]:
            return await app.coach.review_table(row)
        case ["final-review"]:
            return await app.coach.review_finished_match(row)
    raise NeedsServerError


async def _in_review(
    app: Application, parts: list[str], query: dict[str, str], request: Request
) -> object:
    record = await app.coach.open(request.token)
    match parts:
        case []:
            first, background = int(query.get("first", 1)), query.get("background") == "true"
            return await app.coach.overview(record, first, background=background)
        case ["deals", number, "answers"]:
            given = coach.Answer.model_validate_json(request.body)
            return await app.coach.answer(record, int(number), given)
        case ["deals", number]:
            return (await app.coach.replay(record, int(number))).encode()
        case ["deals", number, "retries"]:
            wanted = coach.Retry.model_validate_json(request.body)
            return await app.coach.retry(record, int(number), wanted)
    raise NeedsServerError


async def _on_pad(
    app: Application, parts: list[str], query: dict[str, str], request: Request
) -> object:
    opened, since = await app.pads.open(request.token), query.get("since")
    match parts:
        case []:
            return opened.view(int(since) if since else None)
        case ["edits"]:
            change = pad.PadChange.model_validate_json(request.body)
            return await opened.edit(change, int(since) if since else None)
        case ["referee"]:
            return opened.referee(pad.PadDeal.model_validate_json(request.body))
        case ["csv"]:
            return opened.spreadsheet(query.get("lang", "en"))
    raise NeedsServerError
