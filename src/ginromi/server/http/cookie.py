"""Reads and sets the cookie that holds a device's key."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from ginromi.server.process.address import Address

PAGE_HEADER = "X-Requested-With"
_SECONDS = 400 * 24 * 60 * 60  # Browsers allow no longer, so each visit renews it.
_KEY = re.compile(r"[A-Za-z0-9_-]{32}")


def key_of(connection: HTTPConnection) -> str | None:
    """Return the device's key from the cookie, but only if our own page made the request.

    A browser also sends the cookie for a page on another port of this host. So a socket must have
    an `Origin`, which the guard has checked. Any other request must have `PAGE_HEADER`, which a
    request without an `Origin`, such as an image's, cannot set.
    """
    proof = "origin" if connection.scope["type"] == "websocket" else PAGE_HEADER
    key = connection.cookies.get(_name(connection), "")
    return key if proof in connection.headers and _KEY.fullmatch(key) else None


def set_key(connection: HTTPConnection, response: Response, key: str) -> None:
    secure = _origin(connection).startswith("https:")
    response.set_cookie(
        _name(connection), key, _SECONDS, secure=secure, httponly=True, samesite="strict"
    )


def _origin(connection: HTTPConnection) -> str:
    address: Address = connection.app.state.address
    return address.origins(connection.headers["host"])[-1]


def _name(connection: HTTPConnection) -> str:
    """Browsers keep cookies by host alone, so the name has the port."""
    origin = _origin(connection)
    port = origin.rpartition(":")[2] if re.search(r":\d+$", origin) else "default"
    # With this prefix, no other host of the domain, and nothing over plain HTTP, can replace it.
    return f"{'__Host-' * origin.startswith('https:')}ginromi-{port}"
