"""A carrier with the small budget says so in its bots' names and in its reviews' names."""

import json

from ginromi import Player, Record, Rules
from ginromi.app.coach import wire
from ginromi.app.core.carrier import SMALL_BUDGET
from ginromi.bots.audit import Audit, audit
from tests.app.client import Seat, eventually, play, refusal
from tests.positions import played_match

QUICK = "expert:rollouts=0"
RECORD = Record(played_match(Rules(deals=1), seed=1), (Player("Anna"), Player("expert", bot=True)))


async def upload(app):
    return await app.coach.open((await app.coach.review_file(str(RECORD).encode())).key)


async def opponent_at(app, table, secret):
    return (await Seat(app, table, secret).connect()).now["players"][1]["name"]


async def test_expert_is_offered_and_recorded_as_what_it_plays(new_app):
    app = new_app(budget=SMALL_BUDGET)
    assert app.tables.setup().bots == ["easy", "medium", "hard", QUICK]
    assert await refusal(Seat.new(app, bot=QUICK)) is None
    assert await refusal(Seat.new(app, bot="expert:rollouts=9")) == "bot_options"
    assert await refusal(Seat.new(new_app(), bot=QUICK)) == "bot_options"
    anna = await Seat.new(app, bot="expert", rules="romi:deals=1")
    await play(anna)
    record = Record.parse(await anna.record())
    assert record.players[1].name == QUICK
    assert audit(record.match, 1, record.players[1]) == Audit("confirmed")
    await anna.send(type="rematch")
    assert await opponent_at(app, anna.now["rematch"], anna.secret) == QUICK
    key = await app.coach.retry(await upload(app), 1, wire.Retry(seat=0, frame=0, name="Anna"))
    assert await opponent_at(app, key.table, key.secret) == QUICK


async def test_a_small_review_is_stored_apart_and_has_wider_errors(new_app):
    errors = []
    for app in (new_app(), new_app(budget=SMALL_BUDGET)):
        record = await upload(app)
        assert (await app.coach.overview(record))["deals"][0].summary is None
        await eventually(lambda app=app: not app.reviews.waiting)
        frames = json.loads(await app.coach.replay(record, 1))["frames"]
        errors.append(sum(each["judgement"]["error"] for each in frames if each["judgement"]))
    assert errors[1] > 2 * errors[0] > 0
