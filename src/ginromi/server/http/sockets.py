"""Serves a seat's WebSocket, which takes checked messages in and sends snapshots out."""

import asyncio
import time
from contextlib import suppress
from functools import lru_cache

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from starlette.types import Message

from ginromi.app.application import Application
from ginromi.app.core.caller import Caller
from ginromi.app.core.errors import RequestError, malformed
from ginromi.app.core.request import LARGEST_MESSAGE
from ginromi.app.table import wire
from ginromi.app.table.table import Table
from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules
from ginromi.server.process import metrics

from . import cookie
from .rate_limiter import RateLimiter, address_of
from .refusals import counted_problem, too_large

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

    def show(self, snapshot: wire.Snapshot) -> None:
        message = {**snapshot, "rules": _json_of(snapshot["rules"])}
        self.send(orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS).decode())

    def refuse(self, why: GinromiError) -> None:
        self.send(counted_problem(why).model_dump_json())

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


@lru_cache(maxsize=256)
def _json_of(rules: Rules) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(rules))


@router.websocket("/api/tables/{name}/socket")
async def seat_socket(socket: WebSocket, name: str) -> None:
    limiter: RateLimiter = socket.app.state.limiter
    address, outbox = address_of(socket.scope), _Outbox()
    await socket.accept()
    delivery = asyncio.create_task(outbox.deliver(socket))
    try:
        limiter.count("requests", address)
        with limiter.socket_from(address), metrics.SOCKETS.track_inprogress():
            await _serve_seat(socket, name, outbox)
        await delivery
    except GinromiError as error:
        outbox.dismiss(error)
        await delivery
    except WebSocketDisconnect:
        pass
    finally:
        delivery.cancel()


async def _serve_seat(socket: WebSocket, name: str, outbox: _Outbox) -> None:
    app: Application = socket.app.state.application
    limiter: RateLimiter = socket.app.state.limiter
    caller = Caller(token=await _hello(socket) or "", key=cookie.key_of(socket))
    grant, device = await app.open_seat(caller, name)
    who = f"{name} {grant.seat}"
    limiter.count("messages", who)
    with app.live.visit(name) as table:
        try:
            await table.subscribe(outbox, grant, device)
            while outbox.open:
                frame = await _frame(socket)
                limiter.count("messages", who)
                await _answer(socket, frame, table, outbox)
        finally:
            table.unsubscribe(outbox)


async def _hello(socket: WebSocket) -> str | None:
    with suppress(TimeoutError):
        message = _read(await asyncio.wait_for(_frame(socket), _HELLO_SECONDS))
        if isinstance(message, wire.Hello):
            return message.secret
    raise RequestError("hello_first", "the first message must be a hello with the seat's secret")


async def _answer(socket: WebSocket, frame: Message, table: Table, outbox: _Outbox) -> None:
    started = time.perf_counter()
    try:
        match message := _read(frame):
            case wire.Hello():
                raise RequestError("hello_twice", "this socket has a seat already")
            case wire.Ask(type="ping"):
                outbox.send(_PONG)
            case _:
                if message.type == "rematch":
                    socket.app.state.limiter.count("tables", address_of(socket.scope))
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
