"""Adds the application's `ROUTES` to FastAPI, which parses their inputs and documents them."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import Parameter, Signature, getdoc
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ginromi.app.application import ROUTES, Application
from ginromi.app.core.caller import Caller
from ginromi.app.core.request import Rate, Route
from ginromi.app.core.tokens import new_secret

from . import cookie
from .links import link_to
from .rate_limiter import RateLimiter, address_of

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_UPLOAD = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


def router() -> APIRouter:
    mounted = APIRouter()
    for route in ROUTES:
        request = route.request
        plain = {"response_class": Response, "response_model": None}
        options: dict[str, Any] = plain if request.media_type else {}
        mounted.add_api_route(
            request.path,
            _endpoint(route),
            methods=[request.method],
            name=route.handler.__name__,
            description=getdoc(route.handler),
            status_code=request.status,
            dependencies=[Depends(_counter(request.rate))] if request.rate else [],
            openapi_extra=_UPLOAD if route.body and route.body.annotation is bytes else None,
            **options,
        )
    return mounted


def _endpoint(route: Route) -> Callable[..., Awaitable[Any]]:
    async def endpoint(
        http: Request, response: Response, bearer: _Bearer = None, **inputs: Any
    ) -> Any:
        if route.body and route.body.annotation is bytes:
            inputs[route.body.name] = await http.body()
        key, token = cookie.key_of(http), bearer.credentials if bearer else ""
        app: Application = http.app.state.application
        caller = Caller(token=token, key=key, link_to=partial(link_to, http))
        answer = await app.answer(route, caller, inputs)
        if route.request.sets_cookie and cookie.PAGE_HEADER in http.headers:
            cookie.set_key(http, response, key if key and answer["player"] else new_secret())
        media_type = route.request.media_type
        return Response(answer, media_type=media_type) if media_type else answer

    vars(endpoint)["__signature__"] = _signature(route)
    return endpoint


def _signature(route: Route) -> Signature:
    """FastAPI learns from an endpoint's signature what to read, and what to put in its schema."""
    types: dict[str, Any] = {"http": Request, "response": Response}
    if route.request.who not in ("anybody", "player"):
        types["bearer"] = _Bearer
    if route.request.who == "table":
        types["name"] = str
    parameters = [
        *(Parameter(name, Parameter.KEYWORD_ONLY, annotation=each) for name, each in types.items()),
        *(
            each.replace(kind=Parameter.KEYWORD_ONLY)
            for each in route.inputs
            if each.annotation is not bytes
        ),
    ]
    return route.signature.replace(parameters=parameters)


def _counter(rate: Rate) -> Callable[[Request], Awaitable[None]]:
    async def count(http: Request) -> None:
        limiter: RateLimiter = http.app.state.limiter
        limiter.count(rate, address_of(http.scope))

    return count
