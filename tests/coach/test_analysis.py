import random

import pytest
from hypothesis import given, settings

from ginromi import Cards, Deal, GinromiError, NotationError, coach
from ginromi.coach.completions import completions
from ginromi.coach.partial_position import PartialPosition
from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.engine import Analysis
from tests.coach.test_advice import HAND, OTHER
from tests.positions import any_rules, seeds, stacked, wander

ELEVEN = "AS 2S 3S 4H 4D 8H 9H 9C KC 6D 2C"


@settings(max_examples=15)
@given(any_rules(), seeds)
def test_any_part_of_a_real_position_is_accepted_and_completed(rules, seed):
    rng = random.Random(seed)
    for deal in list(wander(Deal.shuffled(rules, seed), seed))[:-1]:
        view, share = deal.view(deal.turn), rng.choice([0, 0.5, 1, 1])
        discards, taken = (
            Cards(card for card in cards if rng.random() < share)
            for cards in (view.discards[:-1], taken_by_opponent(view))
        )
        stock = view.stock_count if rng.random() < share else None
        top = view.discards[-1] if view.discards else None
        position = PartialPosition(view.hand, view.upcard, top, discards, taken, stock, rules)
        for made in completions(position, 2):
            theirs = taken_by_opponent(made)
            cards = Cards.of((*made.hand, *made.discards, *theirs))
            assert len(cards) - len(theirs) + 10 + made.stock_count == 52
            assert ({*discards} <= {*made.discards}, {*taken} <= {*theirs}) == (True, True)
            assert (made.hand, made.upcard in cards) == (view.hand, True)
            assert stock in (None, made.stock_count)
            assert top is None or made.discards[-1] == top
            assert made.legal_moves()
            held = Analysis(made).belief().held
            assert {card for card in held if held[card] == 1} == {*theirs}
            assert not held.keys() & {*made.hand, *made.discards}


def test_the_first_move_gets_the_hint_of_a_real_table():
    asked, real = coach.analyse(HAND, "QC"), coach.advise(stacked(HAND, OTHER, "QC").view(0))
    assert (asked.choices, asked.why, asked.assumed.opening) == (real.choices, real.why, True)


def test_what_is_forgotten_is_assumed_and_widens_the_error():
    discards = "KD QS JD TS KH QD 7S JS TD 5C"
    told = coach.analyse(ELEVEN, "6C", discards=discards, stock=20)
    forgotten = coach.analyse(ELEVEN, "6C", stock=20)
    assert (told.assumed.discards, told.assumed.stock) == ((0, 0), None)
    assert forgotten.assumed.discards == (10, 10)
    assert str(told.choices[0].move) == str(forgotten.choices[0].move) == "discard KC"
    assert forgotten.choices[1].error > 1.5 * told.choices[1].error > 0
    assert coach.analyse(ELEVEN, "6C").assumed.stock == (21, 29)


def test_a_reason_counts_only_the_cards_that_were_remembered():
    advice = coach.analyse(
        "ász pikk, pikk 2 3, 4h 4d 8h 9h 2c 6d kc", "6c", top="qd", discards="7h"
    )
    assert advice.why.startswith("Draw from the stock")
    assert advice.why.endswith("a draw has 4 chances in 39 (4C 5D TH 4S) of melding.")
    assert advice.reason.better.cards == Cards.of("4C 5D TH 4S")


def test_the_opponent_holds_an_upcard_for_which_the_pile_has_no_room():
    assert coach.analyse(HAND, "7H", top="KD", stock=31).assumed.upcard_taken
    assert not coach.analyse(HAND, "7H", top="KD", stock=30).assumed.upcard_taken


@pytest.mark.parametrize(
    ("hand", "remembered", "why"),
    [
        ("AS 2S", {}, "11 cards, or 10 with a card on offer, not 2"),
        (HAND + " AS", {}, "hand: AS is given twice"),
        (HAND, {"top": "5D"}, "5D is both in the hand and in the discard pile"),
        (ELEVEN, {"taken": "KC"}, "KC is both in the hand and among the opponent's"),
        (ELEVEN, {"taken": "QC", "discards": "QC"}, "QC is both in the discard pile and among"),
        (ELEVEN, {"discards": "joker"}, "discards: "),
        (HAND, {"discards": "KD"}, "name the discard that is on offer"),
        (ELEVEN, {"stock": 32}, "from 2 to 31 cards, not 32"),
        (ELEVEN, {"stock": 29, "discards": "KD QD JD"}, "the discard pile has 2, not 3"),
        (ELEVEN, {"taken": OTHER.replace("8H", "QD") + " QS"}, "holds 10 cards, not 11"),
        (HAND, {"top": "KD", "stock": 2, "rules": "gin"}, "the deal is over"),
    ],
)
def test_what_cannot_be_is_refused_by_name(hand, remembered, why):
    with pytest.raises(NotationError, match=why):
        coach.analyse(hand, "7H", **remembered)


KNOCKING = "AS 2S 3S 4H 4D 4C 9C TC JC 5D KH"


def test_the_move_played_is_ranked_and_set_against_the_best():
    advice = coach.analyse(KNOCKING, "7H", stock=20, played="eldob treff 10")
    assert str(advice.played.move) == str(advice.reason.other.move) == "discard TC"
    assert advice.played.lead < advice.choices[0].lead - 5


@pytest.mark.parametrize(("upcard", "stock"), [("7H", 20), ("KH", 31), ("KH", 20), ("7H", 31)])
def test_a_card_just_taken_may_not_go_back_under_gin(upcard, stock):
    asked = {"rules": "gin", "stock": stock, "took": "KH"}
    advice = coach.analyse(KNOCKING, upcard, **asked)
    assert "KH" not in {str(each.move.card) for each in advice.choices}
    with pytest.raises(GinromiError, match="KH was just taken, and these rules"):
        coach.analyse(KNOCKING, upcard, played="discard KH", **asked)


def test_a_card_just_taken_is_in_the_hand():
    with pytest.raises(GinromiError, match="QD was just taken, so it must be in a hand of 11"):
        coach.analyse(KNOCKING, "7H", took="QD")


def test_a_knock_that_is_often_undercut_is_not_called_all_but_sure():
    hand, discards = "2C 2D 2S 3C 3D 3H 4C 4H 4S 5C AD", "3S TD TH 6D 9S 7D 7C 9H KD"
    found = coach.analyse(
        hand, "KS", discards=discards, taken="KS JC 8H", stock=22, rules="oklahoma"
    )
    risks = [each.facts.undercut for each in found.choices if each.facts.knocks]
    assert min(risks) == pytest.approx(0.23, abs=0.06)
