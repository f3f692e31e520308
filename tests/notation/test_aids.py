"""A record keeps hints, warnings and all that was taken back, and a daily deal's date."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings

from ginromi import IllegalMoveError, Match, Player, Record, RecordError
from ginromi.bots.audit import audit
from ginromi.game.view import check_move
from ginromi.notation.record.aids import AidKind, add_advice, add_take_back, count_aids
from ginromi.notation.record.syntax import Unrated
from tests.positions import CASES, any_rules, seeds

TAKEN_BACK = (CASES / "record-4-take-back.ginromi").read_text(encoding="utf-8")
DAILY = (CASES / "record-4-daily.ginromi").read_text(encoding="utf-8")


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_a_record_lists_every_move_and_take_back_in_the_order_that_they_happened(rules, seed):
    rng, match, aids, happened = random.Random(seed), Match(rules), [], []
    for _ in range(120):
        if match.result:
            break
        if match.between_deals:
            match = match.next_deal(seed)
        view, chance = match.view(match.turn), rng.random()
        move = check_move(view, rng.choice(view.legal_moves()))
        if chance < 0.2:
            add_advice(aids, match, move if chance < 0.1 else None)
        elif chance < 0.5:
            with suppress(IllegalMoveError):
                match = add_take_back(aids, match, 0)
                happened.append("0: take back")
        else:
            match = match.play(move)
            happened.append(f"{view.seat}: {move}")
    record = Record(match, (Player("Anna"), Player("Béla")), aids=tuple(aids))
    lines = [line for line in str(record).splitlines() if line[:2] in ("0:", "1:")]
    assert [line for line in lines if line.split()[1] not in ("hint", "warning")] == happened
    assert Record.parse(str(record)) == record


def test_a_record_with_take_backs_opens_whole():
    record = Record.parse(TAKEN_BACK)
    assert str(record) == TAKEN_BACK
    assert [count_aids(record.aids, kind) for kind in AidKind] == [1, 1, 2]
    assert audit(record.match, 1, record.players[1]).finding in ("confirmed", "other_weights")


def test_a_comment_on_a_move_that_was_taken_back_is_kept():
    text = TAKEN_BACK.replace("0: take back", "# too hasty\n0: take back", 1)
    unfinished = text[: text.rindex("0: take back")] + "0: take back\nEnd: unfinished"
    assert "# too hasty" in str(Record.parse(unfinished))


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("0: take back\n", "", "line"),
        ("0: take back\n", "0: take back\n" * 3, "only a take, a pass or a discard"),
        ("0: warning discard", "0: warning knock", "line"),
    ],
)
def test_what_was_taken_back_must_have_been_legal_too(old, new, why):
    with pytest.raises(RecordError, match=why):
        Record.parse(TAKEN_BACK.replace(old, new, 1))


def test_a_daily_deal_opens_whole():
    record = Record.parse(DAILY)
    assert (str(record), str(record.match.daily)) == (DAILY, "2026-12-31")
    assert (record.match.result.winner, record.match.result.ending) == (None, "daily")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("2026-12-31", "2026-12-30", "not the daily deal of 2026-12-30"),
        ("2026-12-31", "2026-12-32", "not a date"),
        ("Bot 1: medium", "Bot 1: easy", "not the daily deal"),
        ("Seed 1: ", "Seed 1: 1", "not the daily deal"),
    ],
)
def test_a_daily_deal_is_checked_against_its_date(old, new, why):
    with pytest.raises(RecordError, match=why):
        Record.parse(DAILY.replace(old, new))


def test_a_daily_deck_is_checked_without_the_bots_seed_too():
    text = "\n".join(line for line in DAILY.splitlines() if not line.startswith("Seed"))
    with pytest.raises(RecordError, match="not the daily deal"):
        Record.parse(text.replace("2026-12-31", "2026-12-30"))


def test_an_unrated_match_says_why_in_format_4():
    record = Record(Match(), ("Anna", "Béla"), unrated=Unrated.ONE_DEVICE)
    text = str(record)
    assert text.startswith("Ginromi record 4\nRules: romi\nUnrated: one device\n")
    assert Record.parse(text.replace("one device", "One  Device")) == record
    with pytest.raises(RecordError, match=r"line 3: .* the reasons are one device, past daily"):
        Record.parse(text.replace("one device", "a bad day"))
