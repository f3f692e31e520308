"""What routes ask for."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from .errors import NoSeatError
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


LiveTables = Annotated[Tables, Depends(_tables)]
Secret = Annotated[str, Depends(_secret)]
"""It travels in a header, never in a URL."""
