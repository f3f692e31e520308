import asyncio
from hashlib import sha256

import pytest

from benchmarks.rig.seat import added_bytes, next_message
from ginromi import Record, Rules
from ginromi.app.core.errors import StorageError
from ginromi.app.core.log import Entry, Kind
from ginromi.app.table import wire
from ginromi.bots.audit import audit
from ginromi.engine.module.host import TrapError
from ginromi.engine.module.wasmtime_host import WasmtimeInstance
from tests.app.client import Seat, ask, eventually, friends, play, refusal
from tests.server.client import bots_turn, my_move


@pytest.mark.parametrize("rules", ["romi:deals=3", "gin:deals=2", "oklahoma:deals=2,knock_limit=0"])
async def test_a_match_against_a_bot_gives_a_record_that_verifies(app, rules):
    anna = await Seat.new(app, bot="greedy", rules=rules)
    await play(anna)
    record = Record.parse(await anna.record())
    assert record.match.rules == Rules.parse(rules)
    assert list(record.match.standing.totals) == anna.now["totals"]
    assert record.match.result.winner == anna.now["end"]["winner"]
    assert str(record.players[1].seed) == anna.now["players"][1]["seed"]
    assert audit(record.match, 1, record.players[1]).finding == "confirmed"
    for deal in record.match.deals:
        assert deal.shuffle.added == (added_bytes(0, deal.shuffle.commitment.hex()), None)


async def test_two_friends_play_a_match_and_a_rematch(app):
    anna, bela = await friends(app, rules="romi:deals=2")
    assert await refusal(anna.send(type="rematch")) == "no_rematch"
    await play(anna, bela)
    assert anna.now["end"] == bela.now["end"]
    for seat, kind, offer in ((anna, "rematch", 0), (bela, "decline", None), (bela, "rematch", 1)):
        await seat.send(type=kind)
        assert (seat.now["offer"], seat.now["rematch"]) == (offer, None)
    await anna.send(type="rematch")
    fresh = (await Seat(app, anna.now["rematch"], bela.secret).connect()).now
    assert (fresh["seat"], fresh["sheet"], fresh["rules_text"]) == (1, [], "romi:deals=2")
    assert [player["name"] for player in fresh["players"]] == ["Anna", "Béla"]


async def test_a_move_that_is_sent_twice_plays_once(app):
    anna, _ = await friends(app, until=my_move)
    message, before = next_message(anna.now), len(anna.now["deal"]["history"])
    codes = await asyncio.gather(*(refusal(anna.send(**message)) for _ in range(2)))
    assert (codes, len(anna.now["deal"]["history"])) == ([None, "stale"], before + 1)


async def test_a_move_is_shown_only_once_it_is_stored(app, store, monkeypatch):
    async def fail(*_):
        raise StorageError

    anna, bela = await friends(app, until=my_move)
    message, counts = next_message(anna.now), (len(anna.shown), len(bela.shown))
    with monkeypatch.context() as broken:
        broken.setattr(store, "commit", fail)
        assert await refusal(anna.send(**message)) == "storage"
    assert (len(anna.shown), len(bela.shown)) == counts
    await anna.send(**message)
    assert bela.now["position"] == len(store.logs[anna.table]) == message["position"] + 1


async def test_an_application_that_lags_behind_the_store_catches_up_and_decides_again(new_app):
    anna, _ = await friends(new_app(), until=my_move)
    other = await Seat(new_app(), anna.table, anna.secret).connect()
    await anna.send(type="move", position=anna.now["position"], move="take")
    await other.send(**next_message(anna.now))
    assert other.now["position"] == anna.now["position"] + 1
    assert await refusal(anna.send(**next_message(anna.now))) == "stale"
    assert anna.now["deal"] == other.now["deal"]


async def test_a_table_goes_back_with_a_store_that_has_lost_its_end(app, store):
    anna, bela = await friends(app, until=my_move)
    await anna.send(**(message := next_message(anna.now)))
    store.logs[anna.table].pop()
    assert await refusal(anna.send(type="resign")) == "stale"
    assert (anna.dismissed, bela.dismissed) == ("storage", "storage")
    assert (await anna.look())["position"] == message["position"]


async def test_nobody_reveals_before_every_hash_is_in_or_changes_their_bytes(app):
    anna, bela = await friends(app)
    commitment, mine, theirs = bela.now["shuffle"]["commitment"], b"a" * 32, b"b" * 32
    for seat, kind, value, code in [
        (anna, "commit", sha256(mine).digest(), None),
        (anna, "commit", sha256(mine).digest(), None),
        (anna, "commit", sha256(theirs).digest(), "already_committed"),
        (anna, "reveal", mine, "reveal_too_early"),
        (bela, "commit", sha256(theirs).digest(), None),
        (anna, "reveal", theirs, "reveal_differs"),
        (anna, "reveal", mine, None),
    ]:
        assert await refusal(seat.send(type=kind, commitment=commitment, value=value.hex())) == code
    assert mine.hex() not in "".join(bela.shown)
    await bela.send(type="reshuffle", commitment=commitment)
    assert bela.now["shuffle"]["commitment"] != commitment
    assert bela.now["shuffle"]["commitments"] == [None, None]


async def test_each_side_sees_whether_the_other_is_connected_here_or_elsewhere(app):
    anna, bela = await friends(app)
    seen = [anna.now["players"][1]["connected"]]
    for change in (
        bela.leave,
        lambda: app.live.set_connected_elsewhere({(anna.table, 1)}),
        lambda: app.live.set_connected_elsewhere(set()),
    ):
        change()
        seen.append(anna.now["players"][1]["connected"])
    assert seen == [True, False, True, False]


async def test_a_deals_deck_stays_out_of_the_record_until_the_match_is_resigned(app):
    anna = await Seat.new(app, bot="greedy")
    await play(anna, until=lambda now: now["sheet"] and my_move(now) and now["deal"]["history"])
    running = await anna.record()
    assert [await refusal(anna.send(type="resign")) for _ in "12"] == [None, "match_over"]
    assert anna.now["end"] == {"winner": 1, "ending": "resignation"}
    assert anna.now["deal"]["pick_ups"] == []
    resigned = await anna.record()
    assert [text.count("Deck:") for text in (running, resigned)] == [1, 2]
    assert ["Seed" in text for text in (running, resigned)] == [False, True]
    assert Record.parse(resigned).match.result.ending == "resignation"


async def test_a_bot_that_was_cut_off_moves_when_somebody_next_looks(new_app):
    anna = await Seat.new(stopped := new_app(bot_pause=60), bot="simple")
    await play(anna, until=bots_turn)
    await stopped.close()
    again = await Seat(app := new_app(), anna.table, anna.secret).connect()
    assert again.now["position"] == anna.now["position"]
    await asyncio.sleep(0)
    again.leave()
    await eventually(lambda: not app.live.tables)
    assert not bots_turn(await again.look())


async def test_a_failing_bot_forfeits_and_its_error_stays_private(new_app, caplog):
    def broken(_bot, view):
        raise KeyError(view.hand)

    anna = await Seat.new(new_app(own_bots={"mine": broken}), bot=" Mine")
    await play(anna)
    assert anna.now["end"] == {"winner": 0, "ending": "forfeit"}
    assert caplog.messages == ["The bot mine failed with KeyError"]
    assert Record.parse(await anna.record()).match.result.reason == "the bot failed"


async def test_a_failure_of_the_engine_is_reported_and_the_bot_plays_on(
    new_app, monkeypatch, caplog
):
    failures, call = ["out of memory"], WasmtimeInstance.call

    def failing_once(*args):
        if failures:
            raise TrapError(failures.pop())
        call(*args)

    monkeypatch.setattr(WasmtimeInstance, "call", failing_once)
    anna = await Seat.new(new_app(), bot="hard", rules="romi:deals=1")
    await play(anna)
    assert (anna.problems, anna.now["end"]["ending"]) == (["engine_failed"], "points")
    assert caplog.messages == ["A bot could not move: the engine failed: out of memory"]


async def test_a_request_cannot_set_a_bots_options(new_app):
    assert await refusal(Seat.new(new_app(), bot="expert:rollouts=0")) == "bot_options"


async def test_a_full_log_lets_a_bot_finish_its_turn_and_a_person_resign(new_app):
    anna = await Seat.new(new_app(bot_pause=60), bot="simple")
    await play(anna, until=bots_turn)
    full = new_app(limits={"entries": anna.now["position"]})
    anna = await Seat(full, anna.table, anna.secret).connect()
    await eventually(lambda: my_move(anna.now))
    assert await refusal(anna.send(**next_message(anna.now))) == "table_full"
    assert await refusal(anna.send(type="resign")) is None


async def test_an_idle_table_is_unloaded_and_its_subscribers_play_on(new_app):
    now = [0]
    anna, bela = await friends(new_app(clock=lambda: now[0]), my_move, rules="romi:deals=1")
    for now[0], loaded in ((600, True), (601, False)):
        anna.live.unload_if_idle()
        assert anna.live.loaded == loaded
    await play(anna, bela)
    assert anna.now["end"] == bela.now["end"]


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"name": " "}, "name_length"),
        ({"name": "A\u202e"}, "name_characters"),
        ({"name": "A", "bot": "os:system"}, "bot_options"),
        ({"name": "A", "bot": "expert:rollouts=1000000"}, "bot_options"),
        ({"name": "A", "bot": "oracle"}, "unknown_bot"),
        ({"name": "A", "rules": "gin:set_aside=points"}, "set_aside_without_debits"),
    ],
)
async def test_a_bad_table_is_refused_by_name(app, store, wanted, code):
    assert (await refusal(ask(app, "new_table", body=wire.NewTable(**wanted))), store.rules) == (
        code,
        {},
    )


async def test_a_rematch_names_the_weights_that_will_play_it(new_app, store):
    anna = await Seat.new(new_app(), bot="easy")
    weights = Record.parse(await anna.record()).players[1].weights
    store.logs[anna.table][1] = Entry(Kind.BOT_JOINED, 1, "1/0123456789ab easy")
    anna = await Seat(new_app(), anna.table, anna.secret).connect()
    await anna.send(type="resign")
    await anna.send(type="rematch")
    rematch = await Seat(anna.app, anna.now["rematch"], anna.secret).record()
    assert Record.parse(rematch).players[1].weights == weights != "0123456789ab"
