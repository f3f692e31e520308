"""A seat's WebSocket: checked messages in, snapshots out."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.types import Message

from ginromi.game.errors import GinromiError

from . import metrics, wire
from .errors import ServerError
from .limits import LARGEST_MESSAGE, Meter, address_of
from .problems import malformed, problem, too_large
from .store import seats
from .table import Table
from .tables import Tables

_HELLO_SECONDS = 10
_MOST_UNSENT = 64
_FROM_SEAT = TypeAdapter[wire.FromSeat](wire.FromSeat)
_PONG = wire.Pong().model_dump_json()

router = APIRouter()


class _Outbox:
    """Lets the table send without waiting for a slow reader."""

    def __init__(self) -> None:
        self._queue = asyncio.Queue[str | None]()
        self.open = True

    def send(self, message: str) -> None:
        # A reader that far behind is cut off; it gets the current snapshot when it returns.
        if self._queue.qsize() >= _MOST_UNSENT:
            self._close()
        elif self.open:
            self._queue.put_nowait(message)

    def refuse(self, why: GinromiError) -> None:
        self.send(problem(why).model_dump_json())

    def dismiss(self, why: GinromiError) -> None:
        self.refuse(why)
        self._close()

    async def deliver(self, socket: WebSocket) -> None:
        # Starlette raises RuntimeError when the other side has closed first.
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await self._queue.get():
                await socket.send_text(message)
            await socket.close()

    def _close(self) -> None:
        if self.open:
            self.open = False
            self._queue.put_nowait(None)


@router.websocket("/api/tables/{name}/socket")
async def seat_socket(socket: WebSocket, name: str) -> None:
    meter: Meter = socket.app.state.meter
    address, outbox = address_of(socket.scope), _Outbox()
    await socket.accept()
    delivery = asyncio.create_task(outbox.deliver(socket))
    try:
        meter.count("requests", address)
        with meter.socket_from(address), metrics.SOCKETS.track_inprogress():
            await _sit(socket, name, outbox)
        await delivery
    except GinromiError as error:
        outbox.dismiss(error)
        await delivery
    except WebSocketDisconnect:
        pass
    finally:
        delivery.cancel()


async def _sit(socket: WebSocket, name: str, outbox: _Outbox) -> None:
    tables: Tables = socket.app.state.tables
    meter: Meter = socket.app.state.meter
    secret = await _hello(socket)
    seat = await tables.store.read(seats.seat_of, name, secret)
    who = f"{name} {seat}"
    meter.count("messages", who)
    with tables.visit(name) as table:
        try:
            await table.listen(outbox, secret, seat)
            while outbox.open:
                frame = await _frame(socket)
                meter.count("messages", who)
                await _answer(socket, frame, table, outbox)
        finally:
            table.leave(outbox)


async def _hello(socket: WebSocket) -> str:
    with suppress(TimeoutError):
        message = _read(await asyncio.wait_for(_frame(socket), _HELLO_SECONDS))
        if isinstance(message, wire.Hello):
            return message.secret
    raise ServerError("hello_first", "the first message must be a hello with the seat's secret")


async def _answer(socket: WebSocket, frame: Message, table: Table, outbox: _Outbox) -> None:
    started = time.perf_counter()
    try:
        match message := _read(frame):
            case wire.Hello():
                raise ServerError("hello_twice", "this socket has a seat already")
            case wire.Ask(type="ping"):
                outbox.send(_PONG)
            case _:
                if message.type == "rematch":
                    socket.app.state.meter.count("tables", address_of(socket.scope))
                await table.receive(outbox, message)
                metrics.MESSAGE_SECONDS.observe(time.perf_counter() - started)
                return
    except GinromiError as error:
        outbox.refuse(error)
    # Nothing above had to wait, so a burst of such messages would keep every other socket waiting.
    await asyncio.sleep(0)


async def _frame(socket: WebSocket) -> Message:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame


def _read(frame: Message) -> wire.FromSeat:
    data = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(data) > LARGEST_MESSAGE:
        raise too_large(LARGEST_MESSAGE)
    try:
        return _FROM_SEAT.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None
