"""Starts the server, after finding anything that would stop it."""

import errno
import os
import socket
import threading
from collections.abc import Callable
from importlib import import_module

import uvicorn

from ginromi import bots
from ginromi.game.errors import GinromiError

from .address import LOOPBACK, Address, lan_host
from .app import PAGE, create_app
from .store import Store
from .store.database import open_database

_EVERY_INTERFACE = "0.0.0.0"
_LARGEST_FRAME = 64 * 1024
_PING_SECONDS = 10


def serve(
    port: int, database: str, *, lan: bool, bot_pause: float, ready: Callable[[Address], None]
) -> None:
    """Run until interrupted. `ready` is called once connections are accepted."""
    if not (PAGE / "index.html").is_file():
        raise GinromiError(
            "page_missing",
            "the page was not built; install Node.js 20.19 or newer and then ginromi again,"
            " or play in the terminal: ginromi play",
        )
    with _listen(_EVERY_INTERFACE if lan else LOOPBACK, port) as listener:
        address = Address(listener.getsockname()[1], lan_host() if lan else None)
        config = uvicorn.Config(
            create_app(Store(open_database(database)), address, bot_pause),
            ws="websockets-sansio",
            ws_max_size=_LARGEST_FRAME,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        # The first compilation takes a while, so it runs while the player reads the page.
        threading.Thread(target=_prepare_bots, daemon=True).start()
        ready(address)
        uvicorn.Server(config).run([listener])


def _prepare_bots() -> None:
    for name in (bots.DEFAULT, "expert"):
        bots.create(name)
    import_module("ginromi.coach.review").prepare()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GinromiError(
                "port_in_use",
                "port {port} is in use; if ginromi runs already, open {url}, or else use --port",
                port=port,
                url=Address(port).local_url,
            ) from error
        raise GinromiError(
            "port_refused",
            "cannot listen on port {port}: {detail}",
            port=port,
            detail=os.strerror(error.errno or 0),
        ) from error
    # Accepted sockets inherit this; without it a small reply can wait 40 ms for the next.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
