"""*Try again from here* is one deal, played for the stakes of the match that it comes from."""

from dataclasses import replace

import pytest

from ginromi import Match, Player, Record, Rules, Standing
from ginromi.app.coach import responses
from ginromi.app.coach.state import read_record
from ginromi.app.core.log import Entry, Kind
from ginromi.app.table.responses import record_text
from ginromi.app.table.state import TableState
from ginromi.coach.moments import review
from tests.app.client import Seat, ask, eventually, play
from tests.positions import played_match

PLAYERS = Player("Anna"), Player("easy", bot=True)
GIN_DEALS = played_match(Rules.preset("gin"), seed=34).deals[:3]


async def test_a_hint_and_a_review_in_practice_are_those_of_the_match(app):
    # Anna leads 36:0, and may knock at her second turn. Playing on is worth as much, or more.
    match = Match(Rules.preset("gin"))
    for deal in GIN_DEALS:
        match = match.with_deal(deal)
    text = str(Record(match, PLAYERS))
    original, frame = read_record(text).deal(3), len(match.deal.history) - 1
    view, key = original.view_at(frame), (await ask(app, "review_record", body=text.encode())).key
    retry = {"seat": 0, "frame": frame, "name": "Anna"}
    table = await ask(app, "try_again", key, retry, number=3)
    anna = await Seat(app, table.table, table.secret).connect()
    assert (anna.now["totals"], anna.now["rules_text"]) == ([36, 0], "gin")

    hint = await anna.ask("hint", {"position": anna.now["position"]})
    alone = view.rules.replace(deals=1)
    alone_view = replace(view, rules=alone, match=Standing(alone, dealer=view.dealer))
    assert hint == responses.hint(view) != responses.hint(alone_view)

    await anna.send(type="move", move=str(match.deal.history[-1]), position=anna.now["position"])
    assert anna.now["end"] == {"winner": None, "ending": "practice"}
    assert (anna.now["totals"], anna.now["shuffle"]) == (list(match.standing.totals), None)
    key = (await anna.ask("review_table")).key
    await ask(app, "overview", key)
    await eventually(lambda: not app.reviews.waiting)
    deal, standing = original.deal, original.standing
    in_the_match = responses.replay(deal, standing, list(review(deal, standing)))
    assert await ask(app, "replay", key, number=1) == in_the_match


async def test_a_resigned_practice_keeps_its_score_and_can_be_practised_again(app):
    match = played_match(Rules(deals=2), seed=1)
    key = (await ask(app, "review_record", body=str(Record(match, PLAYERS)).encode())).key
    retry, before = {"seat": 1, "frame": 4, "name": "Anna"}, list(match.view(0).match.totals)
    table = await ask(app, "try_again", key, retry, number=2)
    anna = await Seat(app, table.table, table.secret).connect()
    await play(anna)
    table = await ask(app, "try_again", (await anna.ask("review_table")).key, retry, number=1)
    anna = await Seat(app, table.table, table.secret).connect()
    await anna.send(type="resign")
    resigned = Record.parse(await anna.record()).match
    assert (list(resigned.standing.totals), resigned.result.ending) == (before, "resignation")
    assert before != [0, 0]


@pytest.mark.parametrize("moves", [3, None])
def test_a_practice_table_that_was_stored_without_a_score_is_still_a_match_of_one_deal(moves):
    match = played_match(Rules(deals=1), seed=1, moves=moves)
    log = [
        Entry(Kind.JOINED, 0, "Anna"),
        Entry(Kind.BOT_JOINED, 1, "1/ simple"),
        Entry(Kind.SET_UP, match.deal.dealer, str(match.deal.deck)),
        *(Entry(Kind.MOVED, event.seat, str(event)) for event in match.deal.history),
    ]
    state = TableState.replay(match.rules, log)
    assert (state.practice, state.match.view(0)) == (True, match.view(0))
    assert Record.parse(record_text(state)).match.result == match.result
