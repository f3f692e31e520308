"""Starts the server. It first checks the page, the engine, the port and the database."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from ipaddress import IPv4Network, ip_network

import uvicorn
from fastapi import FastAPI
from prometheus_client import REGISTRY, start_http_server

from ginromi import engine
from ginromi.game.errors import GinromiError, quote

from .http.app import PAGE, create_app
from .http.connections import Connection
from .process import event_loop, logs, workers
from .process.address import Address
from .process.settings import Settings
from .store.migrate import migrate

_LARGEST_FRAME = 64 * 1024
_PING_SECONDS = 10
_EXIT_SECONDS = 3
_log = logging.getLogger(__name__)


def serve(settings: Settings, ready: Callable[[Address, str | None], None]) -> None:
    """Run the server until it is interrupted.

    Once the port is open, `ready` is called with the server's address and the URL of its metrics,
    if there is one.
    """
    if not (PAGE / "index.html").is_file():
        raise GinromiError(
            "page_missing",
            "the page was not built; install Node.js 22.12 or newer and then ginromi again,"
            " or play in the terminal: ginromi play",
        )
    # Weights that do not fit together, or an engine that cannot start, are reported now.
    engine.fingerprint()
    engine.load()
    _allow_many_sockets()
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(settings.host, settings.port))
        migrate(settings.database)
        port = listener.getsockname()[1]
        address = Address.of(settings.host, port, settings.lan, settings.public_url)
        metrics_url = stack.enter_context(_metrics(settings))
        config = _config(settings, address)
        if settings.public_url and not settings.proxies:
            _log.warning("Without --proxy, all who come through one share one address's limits")
        # uvicorn passes the signal on once it has stopped, and that is no failure.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        ready(address, metrics_url)
        if settings.workers > 1:
            workers.supervise(config, listener)
        else:
            uvicorn.Server(config).run([listener])


def _config(settings: Settings, address: Address) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_start_process, settings, address),
        factory=True,
        workers=settings.workers,
        loop=event_loop.loop_name(),
        lifespan="on",
        ws=Connection,
        ws_max_size=_LARGEST_FRAME,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        # A snapshot is 2 KB, and a compressor for each socket would cost more than it saves.
        ws_per_message_deflate=False,
        log_config=logs.configuration(
            "INFO" if settings.public_url else "WARNING", settings.language
        ),
        access_log=False,
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=[form for each in settings.proxies for form in _ipv4_and_ipv6(each)],
        server_header=False,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,
    )


def _ipv4_and_ipv6(proxy: str) -> list[str]:
    """Return a proxy's network both as IPv4 and as IPv4-mapped IPv6, if it has both forms.

    A dual-stack socket sees 127.0.0.1 as ::ffff:127.0.0.1, and uvicorn treats the two as different.
    """
    network = ip_network(proxy)
    if isinstance(network, IPv4Network):
        return [proxy, f"::ffff:{network.network_address}/{network.prefixlen + 96}"]
    if plain := network.network_address.ipv4_mapped:
        return [proxy, f"{plain}/{network.prefixlen - 96}"]
    return [proxy]


def _start_process(settings: Settings, address: Address) -> FastAPI:
    # Each system call gives up the interpreter's lock. While a thread computes, the event loop
    # would wait 5 ms for it every time.
    sys.setswitchinterval(0.0005)
    # A collection stops every table for as long as it takes to walk its generation. So the young
    # one is kept small, and the next, which holds all tables' states and few cycles, waits long.
    gc.set_threshold(300, 2000)
    workers.stop_with_the_parent()
    app = create_app(settings, address, _exit_soon)
    # What is loaded for good need not be walked through by every full collection.
    gc.freeze()
    return app


def _exit_soon() -> None:
    """Force the process to exit in `_EXIT_SECONDS`, if it has not done so by then.

    A thread may be stuck in a search, or waiting for a frozen database. Nothing that a player has
    seen is lost, since that is stored first.
    """
    timer = threading.Timer(_EXIT_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


@contextmanager
def _metrics(settings: Settings) -> Iterator[str | None]:
    if settings.metrics is None:
        yield None
        return
    host, port = settings.metrics
    with ExitStack() as stack:
        several = settings.workers > 1
        registry = stack.enter_context(workers.shared_metrics()) if several else REGISTRY
        with _port_errors(host, port):
            server, _ = start_http_server(port, host, registry)
        stack.callback(server.server_close)
        stack.callback(server.shutdown)
        yield f"{Address.of(host, server.server_port).local_url}/metrics"


def _listen(host: str, port: int) -> socket.socket:
    with _port_errors(host, port):
        both = host == "::" and socket.has_dualstack_ipv6()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    # Accepted sockets inherit this; without it a small reply can wait 40 ms for the next.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _port_errors(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GinromiError(
                "port_in_use",
                "port {port} is in use; if ginromi runs already, open {url}, or else pick another",
                port=port,
                url=Address.of(host, port).local_url,
            ) from error
        raise GinromiError(
            "port_refused",
            "cannot listen on port {port} of {host}: {detail}",
            port=port,
            host=quote(host),
            # On Windows, os.strerror knows none of a socket's errors.
            detail=str(error.strerror).partition(" (while")[0],
        ) from error


def _allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 files, though it may ask for more."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
