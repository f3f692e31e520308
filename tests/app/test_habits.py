from ginromi import Match, Record
from ginromi.app.coach import wire
from ginromi.app.coach.state import Review
from tests.app.client import Seat, ask, eventually, play, refusal
from tests.app.test_coach import upload
from tests.coach.test_advice import HAND, OTHER
from tests.positions import after, stacked
from tests.server.client import my_move

BROKEN_MELD = after(
    Match().with_deal(stacked(HAND, OTHER, "AH", "KS")), "pass", "pass", "draw", "discard 4H"
)
BLUNDER = str(Record(BROKEN_MELD.resign(0), ("Anna", "Béla")))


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
    assert len(found.mistakes) == sum(each.mistakes[0] for each in summaries) > 0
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
    assert (other.why.ground, other.why.other.move.card) == ("meld", "2S")
    assert await refusal(answer("discard 7D")) == "not_in_hand"
    assert await refusal(answer("draw", frame=4)) == "no_such_move"


async def test_a_review_that_fails_says_so_and_is_tried_again_only_when_asked(app, monkeypatch):
    record = await upload(app, BLUNDER)
    with monkeypatch.context() as broken:
        broken.setattr(Review, "advance", lambda _: 1 / 0)
        await ask(app, "overview", record)
        await eventually(lambda: not app.reviews.under_way)
    assert await refusal(ask(app, "overview", record)) == "review_failed"
    assert not app.reviews.under_way
    await ask(app, "overview", record)
    await eventually(lambda: not app.reviews.under_way)
    assert (await ask(app, "overview", record))["deals"][0].summary
