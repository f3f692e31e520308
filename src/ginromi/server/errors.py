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
        super().__init__("storage", "the database did not answer, so nothing was changed")
