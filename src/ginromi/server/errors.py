"""The server's refusals, each with the HTTP status that it takes on a route."""

from typing import Self

from ginromi.game.errors import GinromiError


class ServerError(GinromiError):
    status = 400

    def with_status(self, status: int) -> Self:
        self.status = status
        return self


class NoSeatError(ServerError):
    """Also for a table that does not exist, so that a stranger cannot tell the two apart."""

    status = 403

    def __init__(self) -> None:
        super().__init__("no_seat", "this secret opens no seat at this table")


class TicketError(ServerError):
    status = 410

    def __init__(self) -> None:
        super().__init__("ticket_gone", "this link has been used, replaced, or has run out")


class StaleError(ServerError):
    status = 409

    def __init__(self) -> None:
        super().__init__("stale", "the table has moved on since that was sent")


class StorageError(ServerError):
    status = 503

    def __init__(self) -> None:
        super().__init__("storage", "the database did not answer; it is safe to try again")


class TooFastError(ServerError):
    status = 429

    def __init__(self, rate: str, seconds: int) -> None:
        super().__init__(
            "too_fast", "too many {rate}; try again in {seconds} s", rate=rate, seconds=seconds
        )


class BusyError(ServerError):
    status = 503

    def __init__(self, queue: str) -> None:
        super().__init__(
            "busy",
            "the queue for {queue} is full; try again in {seconds} s",
            queue=queue,
            seconds=5,
        )


class TableFullError(ServerError):
    def __init__(self, limit: int) -> None:
        super().__init__("table_full", "a table's log holds {limit} entries", limit=limit)
