"""The application's refusals. A carrier tells them apart by their codes."""

from collections.abc import Mapping, Sequence
from typing import Any

from ginromi.game.errors import GinromiError, quote


class RequestError(GinromiError):
    """The application or its carrier has refused a request. The rules raise their own errors."""


class NoSeatError(RequestError):
    """A table that does not exist raises this too, so that a stranger cannot tell the two apart."""

    def __init__(self) -> None:
        super().__init__("no_seat", "this secret opens no seat at this table")


class NoPadError(RequestError):
    """`why` is `deleted` for a caller who had the right to open the pad, and else `unknown`."""

    def __init__(self, why: str = "unknown") -> None:
        super().__init__("no_pad", "this link opens no score pad: it is {why}", why=why)


class NoReviewError(RequestError):
    """`why` is `deleted` for a caller who had the right to open the review, and else `unknown`."""

    def __init__(self, why: str = "unknown") -> None:
        super().__init__("no_review", "this link opens no review: it is {why}", why=why)


class NoClubError(RequestError):
    """`why` is `deleted` for a caller who had the right to open the club, and else `unknown`."""

    def __init__(self, why: str = "unknown") -> None:
        super().__init__("no_club", "this link opens no club: it is {why}", why=why)


class NoPlayerError(RequestError):
    def __init__(self) -> None:
        super().__init__("no_player", "this needs the cookie of a device that is signed in")


class AccessChangedError(RequestError):
    """A grant or a device changed during a request. The application starts the request again."""

    def __init__(self) -> None:
        super().__init__("stale", "who may open this has just changed; try again")


class NeedsServerError(RequestError):
    def __init__(self) -> None:
        super().__init__("needs_server", "a second device needs a server")


class TicketError(RequestError):
    """An invitation, or a link that moves a seat or adds a device, does not work.

    `why` is `used`, `cancelled`, `replaced`, `expired` or `unknown`.
    """

    def __init__(self, why: str = "unknown", table: str = "") -> None:
        template = "this link does not work: it is {why}"
        super().__init__("ticket_gone", template, why=why, table=table)


class StaleError(RequestError):
    def __init__(self) -> None:
        super().__init__("stale", "the table has moved on since that was sent")


class StorageError(RequestError):
    def __init__(self, code: str = "storage") -> None:
        super().__init__(code, "the database did not answer; it is safe to try again")


class BusyError(RequestError):
    def __init__(self, queue: str) -> None:
        template = "the queue for {queue} is full; try again in {seconds} s"
        super().__init__("busy", template, queue=queue, seconds=5)


class TooManySocketsError(RequestError):
    def __init__(self, whose: str, limit: int) -> None:
        template = "one {whose} may have {limit} sockets open"
        super().__init__(f"{whose}_sockets", template, whose=whose, limit=limit)


def malformed(faults: Sequence[Mapping[str, Any]]) -> RequestError:
    """Name the first of Pydantic's faults. The faulty value is left out: it may be a secret."""
    where = quote(".".join(map(str, faults[0]["loc"])) or "message")
    why = quote(faults[0]["msg"], 200)
    return RequestError("malformed", "{where}: {why}", where=where, why=why)
