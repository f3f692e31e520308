"""The queues, in this process, where a test can hold a bot in mid-thought."""

import asyncio
import threading
from contextlib import asynccontextmanager

import httpx

from ginromi import Player, Record, Rules
from ginromi.server.address import Address
from ginromi.server.app import create_app
from ginromi.server.limits import Limits
from ginromi.server.opening import opening_log
from ginromi.server.settings import Settings
from ginromi.server.state import Entry, Kind
from ginromi.server.store import seats
from ginromi.server.store.database import bring_up_to_date
from tests.positions import played_match

NOUGHT, HASH_OF_NOUGHT = (
    "00" * 32,
    "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
)
# This secret makes seat 0 the dealer, so the bot moves first.
LOG = [
    *opening_log([Player("Anna"), Player("simple", bot=True)])[:-1],
    Entry(Kind.SEALED, 0, "01" * 32),
    Entry(Kind.COMMITTED, 0, HASH_OF_NOUGHT),
    Entry(Kind.REVEALED, 0, NOUGHT),
]
RECORD = str(Record(played_match(Rules(deals=1), seed=1), ("A", "B")))


@asynccontextmanager
async def serving(folder, **limits):
    settings = Settings(database=str(folder / "db"), port=0, limits=Limits(**limits))
    bring_up_to_date(settings.database)
    app = create_app(settings, Address(0))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost/api")
    async with app.router.lifespan_context(app), client, asyncio.timeout(120):
        yield app.state, client


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def test_a_thinking_bot_blocks_nothing_and_a_failing_one_forfeits(tmp_path, monkeypatch, caplog):
    thinking, may_fail = threading.Event(), threading.Event()

    def choose(_bot, view):
        thinking.set()
        assert may_fail.wait(20)
        raise KeyError(view.hand)

    async def scenario():
        async with serving(tmp_path, bot_queue=1, entries=len(LOG)) as (state, http):
            await state.tables.store.write(seats.create_table, "one", Rules(), LOG, {0: "secret"})
            await http.get("/tables/one", headers=bearer("secret"))
            assert await asyncio.to_thread(thinking.wait, 20)
            assert (await http.post("/tables", json={"name": "A"})).is_success
            for path, body in (
                ("/tables", {"name": "A", "bot": "simple"}),
                ("/tables/one/hints", {"position": 5}),
            ):
                full = await http.post(path, json=body, headers=bearer("secret"))
                assert (full.status_code, full.json()["params"]["queue"]) == (503, "bots")
            may_fail.set()
            while not (now := (await http.get("/tables/one", headers=bearer("secret"))).json())[
                "end"
            ]:
                await asyncio.sleep(0.01)
            while state.tables.live:
                await asyncio.sleep(0.01)
            return now["end"]

    monkeypatch.setattr("ginromi.bots.baselines.Simple.choose", choose)
    assert asyncio.run(scenario()) == {"winner": 0, "ending": "forfeit"}
    assert caplog.messages[-1] == "The bot simple failed with KeyError"


def test_opening_a_long_table_counts_as_many_requests(tmp_path):
    async def scenario():
        async with serving(tmp_path, requests=50) as (state, http):
            log = opening_log([Player("Anna")]) + [Entry(Kind.DECLINED, 0)] * 1500
            await state.tables.store.write(seats.create_table, "one", Rules(), log, {0: "secret"})
            return [
                (await http.get("/tables/one", headers=bearer("secret"))).status_code for _ in "12"
            ]

    assert asyncio.run(scenario()) == [200, 429]


def test_a_review_gives_way_to_a_bot_and_a_full_queue_refuses_new_ones(tmp_path, monkeypatch):
    async def scenario():
        async with serving(tmp_path, review_queue=1) as (state, http):
            done = threading.Event()
            thinking = asyncio.create_task(state.tables.thinker.think(done.wait, 100))
            key = bearer((await http.post("/reviews", content=RECORD)).json()["key"])
            await http.get("/review", headers=key)
            while not state.reviewer.progress:
                await asyncio.sleep(0.01)
            await asyncio.sleep(0.3)
            assert [*state.reviewer.progress.values()] == [0]
            full = await http.post("/reviews", content=RECORD)
            assert (full.status_code, full.json()["params"]["queue"]) == (503, "reviews")
            done.set()
            await thinking
            while not (await http.get("/review", headers=key)).json()["deals"][0]["summary"]:
                await asyncio.sleep(0.05)

    monkeypatch.setattr("ginromi.server.thinker._LONGEST_YIELD_SECONDS", 100)
    asyncio.run(scenario())
