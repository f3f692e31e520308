"""A seat's WebSocket: checked messages in, snapshots out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from ginromi.game.errors import GinromiError

from . import wire
from .errors import ServerError
from .guard import LARGEST_MESSAGE
from .problems import malformed, problem, too_large
from .table import Table
from .tables import Tables

_HELLO_SECONDS = 10
_MOST_UNSENT = 64
_FROM_SEAT = TypeAdapter[wire.FromSeat](wire.FromSeat)

router = APIRouter()


class _Outbox:
    """Lets the table send without waiting for a slow reader."""

    def __init__(self) -> None:
        self._queue = asyncio.Queue[wire.ToSeat | None]()

    def send(self, message: wire.ToSeat) -> None:
        # A reader that far behind is cut off; it gets the current snapshot when it returns.
        if self._queue.qsize() <= _MOST_UNSENT:
            self._queue.put_nowait(message if self._queue.qsize() < _MOST_UNSENT else None)

    def dismiss(self, why: GinromiError) -> None:
        self.send(problem(why))
        self._queue.put_nowait(None)

    async def deliver(self, socket: WebSocket) -> None:
        # Starlette raises RuntimeError when the other side has closed first.
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self._queue.get():
                await socket.send_text(message.model_dump_json())
            await socket.close()


@router.websocket("/api/tables/{name}/socket")
async def seat_socket(socket: WebSocket, name: str) -> None:
    tables: Tables = socket.app.state.tables
    await socket.accept()
    outbox = _Outbox()
    delivery = asyncio.create_task(outbox.deliver(socket))
    with tables.visit(name) as table:
        try:
            await table.listen(outbox, await _hello(socket))
            while not delivery.done():
                tables.wake_bot(name)
                await _answer(socket, table, outbox)
        except GinromiError as error:
            outbox.dismiss(error)
            await delivery
        except WebSocketDisconnect:
            pass
        finally:
            table.leave(outbox)
            delivery.cancel()


async def _hello(socket: WebSocket) -> str:
    with suppress(TimeoutError):
        message = await asyncio.wait_for(_read(socket), _HELLO_SECONDS)
        if isinstance(message, wire.Hello):
            return message.secret
    raise ServerError("hello_first", "the first message must be a hello with the seat's secret")


async def _answer(socket: WebSocket, table: Table, outbox: _Outbox) -> None:
    try:
        match message := await _read(socket):
            case wire.Hello():
                raise ServerError("hello_twice", "this socket has a seat already")
            case wire.Ask(type="ping"):
                outbox.send(wire.Pong())
            case _:
                await table.receive(outbox, message)
    except GinromiError as error:
        outbox.send(problem(error))


async def _read(socket: WebSocket) -> wire.FromSeat:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(data) > LARGEST_MESSAGE:
        raise too_large(LARGEST_MESSAGE)
    try:
        return _FROM_SEAT.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None
