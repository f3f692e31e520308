"""Checks every request's Host, Origin, rate and size, and sets the security headers."""

import asyncio
from functools import partial

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginromi.app.application import ROUTES
from ginromi.app.core.errors import RequestError
from ginromi.app.core.request import LARGEST_MESSAGE
from ginromi.server.live.carrier import CHARGE_REPLAY
from ginromi.server.process import metrics
from ginromi.server.process.address import Address

from . import health
from .rate_limiter import RateLimiter, address_of
from .refusals import refusal, too_large

_LARGEST_BODIES = {f"/api{each.request.path}": each.request.largest_body for each in ROUTES}
_BODY_SECONDS = 30

# Safari does not count a WebSocket to the same host as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_CACHE = {"assets": "public, max-age=31536000, immutable", "api": "no-store"}


class Guard:
    def __init__(self, app: ASGIApp, address: Address, limiter: RateLimiter) -> None:
        self._app, self._address, self._limiter = app, address, limiter

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        CHARGE_REPLAY.set(partial(self._limiter.count_replay, address_of(scope)))
        # A load balancer's probes come by address, and often.
        if scope["type"] == "lifespan" or scope["path"] in health.PATHS:
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, send)
        else:
            try:
                self._origins(Headers(scope=scope))
            except RequestError:
                await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        folder = scope["path"].strip("/").partition("/")[0]
        app, origins, answered = self._app, [], False
        try:
            origins = self._origins(Headers(scope=scope))
            # Redirects take their scheme from here, and a proxy need not say which it speaks.
            scope["scheme"] = origins[-1].partition(":")[0]
            if folder == "api":
                self._limiter.count("requests", address_of(scope))
            limit = _LARGEST_BODIES.get(scope["path"], LARGEST_MESSAGE)
            receive = await asyncio.wait_for(_whole_body(receive, limit), _BODY_SECONDS)
        except RequestError as error:
            app = refusal(error)
        except TimeoutError:
            app = refusal(RequestError("too_slow", "the body came too slowly"))

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                metrics.RESPONSES.labels(message["status"]).inc()
                cache = _CACHE.get(folder, "no-cache") if message["status"] < 400 else "no-store"
                sockets = " ".join(origin.replace("http", "ws", 1) for origin in origins)
                MutableHeaders(scope=message).update(
                    {
                        "Content-Security-Policy": _POLICY.format(sockets=sockets),
                        "X-Content-Type-Options": "nosniff",
                        "Cross-Origin-Resource-Policy": "same-origin",
                        "Referrer-Policy": "same-origin",
                        "Cache-Control": cache,
                    }
                )
            await send(message)

        try:
            await app(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            # Only a server that is stopping does this, and uvicorn would answer 500.
            if not answered:
                stopping = RequestError("stopping", "the server is stopping")
                await refusal(stopping)(scope, receive, send_with_headers)

    def _origins(self, headers: Headers) -> list[str]:
        """Give our own page's origins. Refuse a request for another host, or from another site."""
        host = headers.get("host", "")
        if not self._address.answers_to(host):
            raise RequestError(
                "wrong_host", "this server does not answer to that host name; see --public-url"
            )
        origins = self._address.origins(host)
        # Only browsers send an Origin, and only they carry another site's script.
        if headers.get("origin", origins[0]).lower() not in origins:
            raise RequestError("wrong_origin", "requests from other sites are refused")
        return origins


async def _whole_body(receive: Receive, limit: int) -> Receive:
    """Read the whole body, and return a `receive` from which the app can read it again.

    A body of more than `limit` bytes is refused, whatever its Content-Length says.
    """
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_large(limit)
        if not message.get("more_body"):
            message = {"type": "http.request", "body": body}
            break
    else:
        raise RequestError("cut_short", "the connection ended in the middle of the body")
    waiting = [message]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
