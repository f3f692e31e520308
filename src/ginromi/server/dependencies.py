"""What routes ask for."""

from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .errors import NoSeatError
from .limits import Meter, Rate, address_of
from .tables import Tables


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


async def _secret(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    if bearer is None:
        raise NoSeatError
    return bearer.credentials


def counted_as(rate: Rate) -> list[Any]:
    """For a route's `dependencies`: each request counts against its address."""

    async def count(request: Request) -> None:
        meter: Meter = request.app.state.meter
        meter.count(rate, address_of(request.scope))

    return [Depends(count)]


LiveTables = Annotated[Tables, Depends(_tables)]
Secret = Annotated[str, Depends(_secret)]
"""It travels in a header, never in a URL."""
