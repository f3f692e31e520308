"""Turns a refusal into what a client is told, with its HTTP status."""

from http import HTTPStatus

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ginromi.app.core.errors import RequestError, malformed
from ginromi.app.core.responses import problem
from ginromi.app.core.wire import Problem
from ginromi.engine import EngineError
from ginromi.game.errors import GinromiError
from ginromi.server.process import metrics

_CODES_BY_STATUS = {
    403: (
        "no_seat",
        "no_player",
        "no_hints",
        "in_play",
        "no_review",
        "no_pad",
        "no_club",
        "read_only",
        "wrong_origin",
    ),
    408: ("too_slow",),
    409: ("stale", "club_changed", "not_reviewed", "not_finished", "last_device", "log_full"),
    410: ("ticket_gone",),
    413: ("too_long", "too_large"),
    429: ("too_fast",),
    500: ("review_failed", "review_not_stored", "engine_failed"),
    503: ("storage", "busy", "stopping", "outdated"),
}
"""Any other code gets 400, and so does every refusal by the rules."""
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}


def counted_problem(error: GinromiError) -> Problem:
    metrics.REFUSALS.labels(error.code).inc()
    return problem(error)


def refusal(error: GinromiError) -> JSONResponse:
    status = _STATUS.get(error.code, 400) if isinstance(error, RequestError | EngineError) else 400
    headers = {"Retry-After": str(error.params["seconds"])} if "seconds" in error.params else {}
    return JSONResponse(counted_problem(error).model_dump(), status, headers)


async def handle_exception(_request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        why = RequestError(HTTPStatus(error.status_code).name.lower(), "{why}", why=error.detail)
        return JSONResponse(counted_problem(why).model_dump(), error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    if not isinstance(error, GinromiError):
        raise error
    return refusal(error)


def too_large(limit: int) -> RequestError:
    return RequestError("too_large", "a message may be at most {limit} bytes", limit=limit)
