"""A seat that uses the application as the page does, and keeps what it is shown."""

import asyncio
import json
from contextlib import ExitStack

from pydantic import TypeAdapter

from benchmarks.rig.seat import next_message, whole
from ginromi import GinromiError
from ginromi.app.application import ROUTES
from ginromi.app.core.caller import Caller
from ginromi.app.core.wire import Link
from ginromi.app.table import wire

MESSAGE, SNAPSHOT = TypeAdapter(wire.FromSeat), TypeAdapter(wire.Snapshot)
BY_HANDLER = {route.handler.__name__: route for route in ROUTES}


def link_to(page, token):
    return Link(url=f"/{page}#{token}", qr="", loopback=True)


def ask(app, handler, token="", body=None, *, key=None, **inputs):
    """Make the request that has this handler. A body may be given as a dictionary."""
    route = BY_HANDLER[handler]
    if route.body:
        kind = route.body.annotation
        inputs[route.body.name] = kind.model_validate(body) if isinstance(body, dict) else body
    return app.answer(route, Caller(token=token, key=key, link_to=link_to), inputs)


class Seat:
    def __init__(self, app, table, secret):
        self.problems = []
        self.app, self.table, self.secret = app, table, secret
        self.shown, self.now, self.dismissed = [], None, None

    @classmethod
    async def new(cls, app, **wanted):
        key = await ask(app, "new_table", body={"name": "Anna", **wanted})
        return await cls(app, key.table, key.secret).connect()

    async def connect(self):
        grant, _ = await self.app.open_seat(Caller(token=self.secret), self.table)
        self._visit = ExitStack()
        self.live = self._visit.enter_context(self.app.live.visit(self.table))
        await self.live.subscribe(self, grant)
        return self

    def ask(self, handler, body=None):
        return ask(self.app, handler, self.secret, body, name=self.table)

    def leave(self):
        self.live.unsubscribe(self)
        self._visit.close()

    def show(self, snapshot):
        self.shown.append(SNAPSHOT.dump_json(snapshot).decode())
        self.now = whole(self.now, json.loads(self.shown[-1]))

    def refuse(self, why):
        self.problems.append(why.code)

    def dismiss(self, why):
        self.dismissed = why.code

    async def send(self, **message):
        await self.live.receive(self, MESSAGE.validate_python(message))

    async def look(self):
        return await self.ask("snapshot")

    async def record(self):
        return (await self.ask("record")).decode()

    async def ticket(self, purpose):
        return (await self.ask("new_ticket", {"purpose": purpose})).token

    async def invite(self):
        return await (await claim(self.app, await self.ticket("invite"))).connect()


async def claim(app, token, word="a-claim-word", name="Béla"):
    key = await ask(app, "claim", body={"token": token, "claim": word, "name": name})
    return Seat(app, key.table, key.secret)


async def friends(app, until=lambda now: True, **wanted):
    anna = await Seat.new(app, **wanted)
    bela = await anna.invite()
    await play(anna, bela, until=until)
    return anna, bela


async def play(*seats, until=lambda now: now["end"]):
    """Play every seat until the first one's snapshot is as wanted."""
    while not until(seats[0].now):
        for seat in seats:
            if message := next_message(seat.now):
                await seat.send(**message)
                break
        else:
            await asyncio.sleep(0)


async def refusal(request):
    """Give the code with which a request is refused, or `None` if it is not."""
    try:
        await request
    except GinromiError as error:
        return error.code
    return None


async def eventually(check):
    while not check():
        await asyncio.sleep(0)
