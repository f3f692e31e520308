"""FastAPI hands these to the routes that ask for them."""

from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ginromi.app.application import Application
from ginromi.app.core.errors import NoSeatError
from ginromi.app.core.store import SeatRow
from ginromi.app.player import requests
from ginromi.app.player.identity import Caller, known

from . import cookie
from .rate_limiter import Rate, RateLimiter, address_of


async def _application(request: Request) -> Application:
    application: Application = request.app.state.application
    return application


async def _players(request: Request) -> requests.Players:
    players: requests.Players = request.app.state.players
    return players


Players = Annotated[requests.Players, Depends(_players)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _secret(bearer: _Bearer) -> str:
    if bearer is None:
        raise NoSeatError
    return bearer.credentials


async def _caller(request: Request, players: Players) -> Caller | None:
    return await players.identity.caller(cookie.key_of(request))


MaybeCaller = Annotated[Caller | None, Depends(_caller)]


async def _signed_in(caller: MaybeCaller) -> Caller:
    return known(caller)


async def _seat(name: str, bearer: _Bearer, caller: MaybeCaller, players: Players) -> SeatRow:
    return await players.access.seat(caller, name, bearer.credentials if bearer else None)


def counted_as(rate: Rate) -> list[Any]:
    """Give a route's `dependencies`, by which each request counts against its address."""

    async def count(request: Request) -> None:
        limiter: RateLimiter = request.app.state.limiter
        limiter.count(rate, address_of(request.scope))

    return [Depends(count)]


App = Annotated[Application, Depends(_application)]
Secret = Annotated[str, Depends(_secret)]
"""A secret travels in a header, never in a URL."""
SignedIn = Annotated[Caller, Depends(_signed_in)]
OwnSeat = Annotated[SeatRow, Depends(_seat)]
"""The table's name is in the path, and its seat is opened by a secret or by the cookie."""
