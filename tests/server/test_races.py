"""Two requests at once, through two applications on one real database.

The first is held just before each of its transactions in turn, while the second runs whole.
"""

import asyncio
from itertools import count

import pytest
from sqlalchemy import func, select

from ginromi.app.application import Application
from ginromi.app.core.carrier import Carrier
from ginromi.app.core.tokens import hashed, new_secret
from ginromi.server.store import schema
from ginromi.server.store.migrate import migrate
from ginromi.server.store.sql_store import SqlStore
from tests.app.client import ask, refusal


class Process:
    def __init__(self, location):
        self.store = SqlStore(location)
        self.app = Application(Carrier(store=self.store), self.store.players)

    def ask(self, key, handler, token="", body=None, **inputs):
        return ask(self.app, handler, token, body, key=key, **inputs)

    async def visit(self, key):
        return await self.ask(key, "visit", body={})

    async def new_link(self, key):
        return {"token": (await self.ask(key, "new_device_link")).url.partition("#")[2]}

    async def linked_devices(self):
        phone, laptop = new_secret(), new_secret()
        await self.ask(laptop, "link_device", body=await self.new_link(phone))
        return phone, laptop

    def sign_out(self, by, leaving):
        return self.ask(by, "sign_out", device=hashed(leaving)[:16])

    def new_table(self, key, **wanted):
        return self.ask(key, "new_table", body={"name": "Anna"} | wanted)


@pytest.fixture(scope="module")
def location(new_database):
    migrate(made := new_database())
    return made


@pytest.fixture
def races(location):
    """Runs a scenario once for each transaction that the first of its two requests makes."""

    async def run(scenario):
        one, other = Process(location), Process(location)
        write, overtaken = one.store.database.write, True

        async def race(first, second):
            """Give each request's refusal, or `None`."""
            nonlocal overtaken
            writes, refusals = count(), []

            async def held(*args):
                if next(writes) == at:
                    refusals.append(await refusal(second))
                return await write(*args)

            one.store.database.write = held
            found = await refusal(first)
            one.store.database.write, overtaken = write, bool(refusals)
            return found, refusals[0] if refusals else await refusal(second)

        try:
            for at in count():
                await scenario(one, other, race)
                if not overtaken:
                    assert at > 0
                    return
        finally:
            for each in one, other:
                await each.app.close()
                await each.store.close()

    return lambda scenario: asyncio.run(run(scenario))


@pytest.mark.parametrize("whom", ["each other", "themselves"])
def test_of_two_devices_that_sign_out_at_once_one_stays(races, whom):
    async def scenario(one, other, race):
        devices = await one.linked_devices()
        leaving = devices[::-1] if whom == "each other" else devices
        found = await race(*map(Process.sign_out, (one, other), devices, leaving))
        assert set(found) == {None, "no_player" if whom == "each other" else "last_device"}
        assert sorted([(await one.visit(each))["signed_out"] for each in devices]) == [False, True]

    races(scenario)


@pytest.mark.parametrize("held", ["table", "link"])
def test_a_table_that_is_made_while_its_device_is_linked_is_listed(races, held):
    async def scenario(one, other, race):
        phone, laptop = new_secret(), new_secret()
        link, (maker, linker) = (
            await one.new_link(phone),
            (one, other)[:: 1 if held == "table" else -1],
        )
        requests = maker.new_table(laptop), linker.ask(laptop, "link_device", body=link)
        assert await race(*requests[:: 1 if held == "table" else -1]) == (None, None)
        assert [len((await one.visit(each))["matches"]) for each in (phone, laptop)] == [1, 1]

    races(scenario)


def test_an_edit_that_is_under_way_does_not_land_after_a_sign_out(races):
    async def scenario(one, other, race):
        lost, kept = await one.linked_devices()
        key = (await one.ask(lost, "new_pad", body={"names": ["A", "B"]})).key
        edit = one.ask(
            lost, "edit_pad", key, {"position": 1, "edit": {"type": "dealer", "seat": 0}}
        )
        refusals.append((await race(edit, other.sign_out(kept, lost)))[0])

    refusals = []
    races(scenario)
    assert refusals == ["read_only", None]


def test_two_friends_who_delete_at_once_leave_no_match_behind(races):
    async def scenario(one, other, race):
        anna, bela = new_secret(), new_secret()
        table = (await one.new_table(anna)).table
        ticket = await one.ask(anna, "new_ticket", body={"purpose": "invite"}, name=table)
        claim = {"token": ticket.token, "claim": "a-claim-word", "name": "Béla"}
        await one.ask(bela, "claim", body=claim)
        found = await race(one.ask(anna, "delete_player"), other.ask(bela, "delete_player"))
        rows = select(func.count()).select_from(schema.tables).filter_by(id=table)
        assert (found, await one.store.database.read(lambda db: db.scalar(rows))) == (
            (None, None),
            0,
        )

    races(scenario)


def test_a_table_that_is_made_while_its_player_is_deleted_goes_too(races):
    async def scenario(one, other, race):
        phone, laptop = await one.linked_devices()
        await one.new_table(phone)
        player = (await one.visit(phone))["player"]
        assert await race(one.ask(phone, "delete_player"), other.new_table(laptop)) == (None, None)
        assert await one.store.grants("table", [player]) == []

    races(scenario)


@pytest.mark.parametrize("way", ["its secret", "a ticket"])
def test_a_seat_cannot_be_passed_on_while_its_device_is_signed_out(races, way):
    async def scenario(one, other, race):
        (lost, kept), thief = await one.linked_devices(), new_secret()
        seat = await one.new_table(lost)

        async def steal():
            if way == "its secret":
                return await one.ask(thief, "snapshot", seat.secret, name=seat.table)
            ticket = await one.ask(lost, "new_ticket", body={"purpose": "move"}, name=seat.table)
            return await one.ask(thief, "claim", body={"token": ticket.token, "claim": "a" * 8})

        stolen, _ = await race(steal(), other.sign_out(kept, lost))
        held = [len((await one.visit(each))["matches"]) for each in (kept, thief)]
        # A move that was complete before the sign-out stands.
        assert held == ([0, 1] if way == "a ticket" and not stolen else [1, 0])

    races(scenario)


def test_a_repeated_use_of_a_link_succeeds_though_the_first_try_overtakes_it(location):
    async def scenario():
        one, other = Process(location), Process(location)
        phone, laptop = new_secret(), new_secret()
        link, read = await one.new_link(phone), one.store.players.link

        async def overtaken(token_hash):
            await other.ask(laptop, "link_device", body=link)
            return await read(token_hash)

        one.store.players.link = overtaken
        await one.ask(laptop, "link_device", body=link)
        assert len((await one.visit(laptop))["devices"]) == 2
        for each in one, other:
            await each.store.close()

    asyncio.run(scenario())
