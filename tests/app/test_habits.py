import pytest

from ginromi import Match, Record, Rules
from ginromi.app.coach import wire
from ginromi.app.coach.review_queue import ReviewQueue
from ginromi.app.coach.state import Review, index_name
from ginromi.app.core.errors import StorageError
from ginromi.app.core.tokens import hashed
from tests.app.client import Seat, ask, eventually, play, refusal
from tests.app.test_coach import upload
from tests.coach.test_advice import HAND, OTHER
from tests.positions import after, played_match, stacked
from tests.server.client import my_move

BROKEN_MELD = after(
    Match().with_deal(stacked(HAND, OTHER, "AH", "KS")), "pass", "pass", "draw", "discard 4H"
)
NAMES = "Anna", "Béla"
BLUNDER = str(Record(BROKEN_MELD.resign(0), NAMES))


async def reviewed(app, key):
    await ask(app, "overview", key, background=True)
    await eventually(lambda: not app.reviews.under_way)
    return key


async def test_a_finished_match_is_reviewed_in_the_background_and_counted(app):
    anna = await Seat.new(app, bot="easy", rules="romi:deals=2")
    await play(anna, until=my_move)
    assert await refusal(anna.ask("review_finished_match")) == "not_finished"
    await play(anna)
    own = await anna.ask("review_finished_match")
    asked = wire.AskHabits(matches=[wire.OwnMatch(key="pruned-away", seat=0), own])
    before = await ask(app, "habits", body=asked)
    assert (before.deals, before.unreviewed, before.habits) == (0, [0, 1], [])
    record = await reviewed(app, own.key)
    found = await ask(app, "habits", body=asked)
    summaries = [deal.summary for deal in (await ask(app, "overview", record))["deals"]]
    assert (found.deals, found.unreviewed) == (len(summaries), [0])
    assert abs(found.loss * found.deals - sum(each.lost[0] for each in summaries)) < 0.1
    counted = sum(each.grades[0]["mistake"] + each.grades[0]["blunder"] for each in summaries)
    assert len(found.mistakes) == counted > 0
    assert {(each.match, each.seat) for each in found.mistakes} == {(1, 0)}


async def test_a_review_that_somebody_waits_for_goes_before_the_background(new_app):
    app = new_app(limits={"review_queue": 1})
    behind = await upload(app)
    await ask(app, "overview", behind, background=True)
    [paused] = app.reviews.under_way.values()
    await eventually(lambda: paused.progress)
    await ask(app, "overview", await upload(app, BLUNDER))
    before = len(paused.moments)
    await eventually(lambda: not app.reviews.waiting)
    assert len(paused.moments) <= before + 1
    await app.close()


async def test_a_drill_takes_any_move_that_is_as_good(app):
    record = await reviewed(app, await upload(app, BLUNDER))

    def answer(move, frame=3):
        return ask(app, "answer_drill", record, {"frame": frame, "move": move}, number=1)

    frame = (await ask(app, "replay", record, number=1)).frames[3].model_dump(mode="json")
    assert (len(frame["legal"]), frame["discards"]) == (11, ["AH"])
    cards = "4H", "KS", "5D", "2S"
    again, *good, other = [await answer(f"discard {card}") for card in cards]
    assert again.model_dump(mode="json") == frame["judgement"]
    assert [each.mistake for each in (*good, other)] == [False, False, True]
    best = frame["judgement"]["choices"][0]["move"]["card"]
    assert (again.grade, (await answer(f"discard {best}")).grade) == ("blunder", "best")
    points = (await ask(app, "overview", record))["deals"][0].summary.turning_points
    assert [(each.frame, each.swing) for each in points if each.decision][-1] == (3, again.loss)
    assert all("{2S}" in other.why[code] for code in ("en", "hu"))
    assert await refusal(answer("discard 7D")) == "not_in_hand"
    assert await refusal(answer("draw", frame=4)) == "no_such_move"


async def test_habits_are_summed_up_without_replaying_a_record(app, store, monkeypatch):
    key = await reviewed(app, await upload(app, BLUNDER))
    asked = wire.AskHabits(matches=[wire.OwnMatch(key=key, seat=0)])
    expected = await ask(app, "habits", body=asked)
    assert expected.mistakes
    # An earlier version stored the record without its index.
    del store.reviews[index_name(hashed(key))]
    assert await ask(app, "habits", body=asked) == expected
    monkeypatch.setattr("ginromi.app.coach.records.read_record", lambda _: pytest.fail("replayed"))
    assert await ask(app, "habits", body=asked) == expected


async def test_readers_take_turns_and_a_newcomer_goes_next(app, monkeypatch):
    order, newcomer = [], await upload(app, BLUNDER)
    texts = [str(Record(played_match(Rules(deals=3, target=None), seed), NAMES)) for seed in (1, 2)]
    first, second = keys = [await upload(app, text) for text in texts]

    async def finish(_, name, review):
        order.append(review.reader)
        if len(order) == 1:
            await ask(app, "overview", second)
        if len(order) == 3:
            await ask(app, "overview", newcomer)
        return False

    monkeypatch.setattr(ReviewQueue, "_step", finish)
    await ask(app, "overview", first)
    await eventually(lambda: not app.reviews.under_way)
    assert order == [hashed(key) for key in (*keys, first, newcomer, second, first, second)]


@pytest.mark.parametrize("background", [False, True])
@pytest.mark.parametrize("code", ["review_failed", "review_not_stored"])
async def test_a_review_that_fails_says_so_and_is_tried_again_only_when_asked(
    app, store, monkeypatch, code, background
):
    async def full_disk(*_):
        raise StorageError

    record = await upload(app, BLUNDER)
    with monkeypatch.context() as broken:
        if code == "review_failed":
            broken.setattr(Review, "advance", lambda _: 1 / 0)
        else:
            broken.setattr(store, "commit", full_disk)
        await ask(app, "overview", record, background=background)
        await eventually(lambda: not app.reviews.under_way)
    assert await refusal(ask(app, "overview", record, background=background)) == code
    assert not app.reviews.under_way
    assert (await ask(app, "overview", await reviewed(app, record)))["deals"][0].summary
