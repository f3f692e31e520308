"""A plain file server for the standalone app, which serves it under a path and sets no header."""

from collections.abc import Callable
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self

SITE = Path(__file__).parents[2] / "dist" / "site"
_PATH = "/games/gin/"


class StaticHost:
    def __init__(self, folder: Path = SITE) -> None:
        self.folder = folder
        self.served: list[str] = []
        self.drops: Callable[[str], bool] = lambda _name: False
        """The connection is closed with no answer for each file of which this is true."""
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *args: Any) -> None:
                super().__init__(*args, directory=host.folder)

            def do_GET(self) -> None:
                self._answer(super().do_GET, host.served)

            def do_HEAD(self) -> None:
                self._answer(super().do_HEAD, [])

            def _answer(self, send: Callable[[], None], served: list[str]) -> None:
                name = self.path.removeprefix(_PATH)
                if name == self.path:
                    self.send_error(404)
                elif not host.drops(name):
                    served.append(name)
                    self.path = f"/{name}"
                    # The folder may have been swapped for one whose files are no newer.
                    del self.headers["If-Modified-Since"]
                    with suppress(ConnectionError):
                        send()

            def log_message(self, *_: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{_PATH}"
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
