import asyncio
import threading

from ginromi import Player, Rules
from ginromi.server.opening import opening_log
from ginromi.server.state import Entry, Kind
from ginromi.server.store import Store
from ginromi.server.store.database import open_database
from ginromi.server.tables import Tables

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


def test_a_thinking_bot_blocks_nothing_and_a_failing_one_forfeits(tmp_path, monkeypatch, caplog):
    thinking, may_fail = threading.Event(), threading.Event()

    def choose(_bot, view):
        thinking.set()
        assert may_fail.wait(20)
        raise KeyError(view.hand)

    async def scenario():
        tables = Tables(Store(open_database(str(tmp_path / "db"))), bot_pause=0)
        await tables.store.create("one", Rules(), LOG, {0: "secret"})
        with tables.visit("one") as table:
            tables.wake_bot("one")
            assert await asyncio.to_thread(thinking.wait, 20)
            await tables.store.create("two", Rules(), LOG, {0: "secret"})
            assert (await table.current()).match.result is None
            may_fail.set()
            while (await table.current()).match.result is None:
                await asyncio.sleep(0.01)
        stored = await tables.store.load("one")
        await tables.close()
        return stored.match.result

    monkeypatch.setattr("ginromi.bots.baselines.Simple.choose", choose)
    result = asyncio.run(scenario())
    assert (result.winner, result.ending) == (0, "forfeit")
    assert caplog.messages[-1] == "The bot simple failed with KeyError"
