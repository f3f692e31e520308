"""The worker's entry point: requests and a seat's messages in, answers and snapshots out."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from ginromi.app.application import Application
from ginromi.app.core.caller import Caller
from ginromi.app.core.carrier import BOT_PAUSE
from ginromi.app.core.errors import NoSeatError, StorageError, malformed
from ginromi.app.core.responses import problem
from ginromi.app.table import wire
from ginromi.app.table.table import Table
from ginromi.game.errors import GinromiError

from .carrier import DeviceCarrier
from .database import Database
from .routes import read_request
from .store import PLAYER, DeviceStore
from .transfer import Transfer

_CHANGE = TypeAdapter[wire.Change](wire.Change)
_RETRY_SECONDS = 1


class Connection:
    """Stands for an open table in the page, as a socket does on the server."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self.closed = False
        self.during_match = ExitStack()
        """What is entered here is left once the match has ended."""
        self._send = send
        self._inbox = asyncio.Queue[str | None]()

    def receive(self, message: str) -> None:
        self._inbox.put_nowait(message)

    def close(self) -> None:
        self.closed = True
        self._inbox.put_nowait(None)

    async def deliver_to(self, table: Table) -> None:
        """Hand the page's messages to the table in order, until the connection closes."""
        while message := await self._inbox.get():
            try:
                await table.receive(self, _CHANGE.validate_json(message))
            except GinromiError as error:
                self.refuse(error)

    def show(self, snapshot: wire.Snapshot) -> None:
        self._send(to_json(snapshot).decode())
        if snapshot["end"]:
            self.during_match.close()

    def refuse(self, why: GinromiError) -> None:
        self._send(problem(why).model_dump_json())

    def dismiss(self, why: GinromiError) -> None:
        self.refuse(why)
        self.close()


class Worker:
    def __init__(
        self, call_database: Callable[[str, str], Awaitable[str]], bot_pause: float = BOT_PAUSE
    ) -> None:
        self._connections: dict[Connection, asyncio.Task[None]] = {}
        self._unreported: StorageError | None = None
        database = Database(call_database, self._report)
        self._carrier = DeviceCarrier(store=DeviceStore(database), bot_pause=bot_pause)
        self._app = Application(self._carrier)
        self._app.mount(Transfer(database, self._app.opponents.knows))

    async def request(self, url: str, token: str, body: bytes | memoryview) -> tuple[bool, bytes]:
        """Tell whether the request succeeded, and give the answer or else the problem."""
        unreported, self._unreported = self._unreported, None
        # A review that cannot be saved would otherwise begin again for ever, and never say why.
        if unreported and url.partition("?")[0] == "/review":
            return False, to_json(problem(unreported))
        try:
            with self._carrier.in_use():
                route, inputs = read_request(url, bytes(body))
                answer = await self._app.answer(route, Caller(token=token, player=PLAYER), inputs)
        except GinromiError as error:
            return False, to_json(problem(error))
        except ValidationError as error:
            return False, to_json(problem(malformed(error.errors())))
        return True, answer if isinstance(answer, bytes) else to_json(answer)

    def connect(self, table: str, send: Callable[[str], None]) -> Connection:
        connection = Connection(send)
        self._connections[connection] = asyncio.ensure_future(self._serve(table, connection))
        return connection

    async def catch_up(self) -> None:
        """Show the open tables what another tab has written, or that it has removed them."""
        with suppress(StorageError):
            await self._app.dismiss_withdrawn(NoSeatError())
        for table in list(self._app.live.tables.values()):
            with suppress(StorageError):
                if table.loaded:
                    await table.latest()

    async def _serve(self, name: str, connection: Connection) -> None:
        try:
            with connection.during_match, self._app.live.visit(name) as table:
                connection.during_match.enter_context(self._carrier.in_use())
                try:
                    await self._subscribe(table, connection)
                    await connection.deliver_to(table)
                finally:
                    table.unsubscribe(connection)
        except GinromiError as error:
            connection.refuse(error)
        finally:
            del self._connections[connection]

    async def _subscribe(self, table: Table, connection: Connection) -> None:
        """Keep trying while the storage fails, since the page has no socket to open again."""
        while not connection.closed:
            with suppress(StorageError):
                grant, _ = await self._app.open_seat(Caller(player=PLAYER), table.name)
                await table.subscribe(connection, grant)
                return
            await asyncio.sleep(_RETRY_SECONDS)

    def _report(self, error: StorageError) -> None:
        """Tell the page that the storage has failed.

        A bot's move or a review runs outside any request, so its failure would go unseen. Open
        tables are told now. If the app is idle, the error is kept for the next request, should that
        be about a review's progress.
        """
        if self._carrier.idle:
            self._unreported = error
        for connection in self._connections:
            connection.refuse(error)
