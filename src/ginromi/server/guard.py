"""What every request passes first: its Host, its Origin and its size. Sets the security headers."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .address import Address
from .errors import ServerError
from .problems import problem, too_large

LARGEST_MESSAGE = 4096
_LARGEST_BODIES = {"/api/reviews": 256_000}

# Safari does not count a WebSocket to the same host as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_CACHE = {"assets": "public, max-age=31536000, immutable", "api": "no-store"}


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app = app
        self._address = address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        try:
            self._check_source(headers)
            if scope["type"] == "http":
                limit = _LARGEST_BODIES.get(scope["path"], LARGEST_MESSAGE)
                receive = await _whole_body(receive, limit)
        except ServerError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await JSONResponse(problem(error).model_dump(), error.status)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                folder = scope["path"].strip("/").partition("/")[0]
                cache = _CACHE.get(folder, "no-cache") if message["status"] < 400 else "no-store"
                MutableHeaders(scope=message).update(
                    {
                        "Content-Security-Policy": _POLICY.format(host=headers["host"]),
                        "X-Content-Type-Options": "nosniff",
                        "Referrer-Policy": "same-origin",
                        "Cache-Control": cache,
                    }
                )
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _check_source(self, headers: Headers) -> None:
        host = headers.get("host", "")
        if not self._address.answers_to(host):
            raise ServerError("wrong_host", "this server does not answer to that host name")
        # Only browsers send an Origin, and only they carry another site's script.
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower():
            error = ServerError("wrong_origin", "requests from other sites are refused")
            raise error.with_status(403)


async def _whole_body(receive: Receive, limit: int) -> Receive:
    """Read the body up to its limit, whatever Content-Length claims, and offer it again."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_large(limit)
        if not message.get("more_body"):
            message = {"type": "http.request", "body": body}
            break
    waiting = [message]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
