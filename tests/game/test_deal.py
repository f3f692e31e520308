import dataclasses
import pickle

import pytest

from ginromi import Card, Cards, Deal, IllegalMoveError, Move, NotationError, Rules
from tests.positions import after, stacked

KNOCKER = "AS 2S 3S 4H 4D 4C 9C TC JC 5D"
DEFENDER = "6H 8H TH KC KD KS KH 8S 4S 2D"


def holding_eleven(drawn="9D", upcard="7H", hand=KNOCKER, rules=None):
    return after(stacked(hand, DEFENDER, upcard, drawn, rules), "pass", "pass", "draw")


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("knock 5D", "9 deadwood is over this deal's limit of 7"),
        ("knock 9D: AS 2S 3S / 9C TC JC", "17 deadwood is over this deal's limit of 7"),
        ("knock 9D: AS 2S 3S / 4H 4D 5D", "4D 5D 4H is neither a run nor a set"),
        ("knock 9D: AS 2S 3S 4S", "4S is not among the ten cards laid down"),
        ("knock 4H: 4H 4D 4C", "4H is not among the ten cards laid down"),
        ("römi 9D", "that is not römi: 5 deadwood is left"),
        ("discard KS", "KS is not in the hand"),
        ("draw", "the hand has eleven cards: discard one"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, why):
    deal = holding_eleven()
    with pytest.raises(IllegalMoveError) as refusal:
        deal.play(move)
    assert str(refusal.value) == why
    assert deal == holding_eleven()


@pytest.mark.parametrize(
    "move", ["", "fold", "discard", "discard 1H", "take 7H", "discard 9D 5D", "knock 9D:", 7, None]
)
def test_what_is_no_move_is_told_apart_from_an_illegal_one(move):
    with pytest.raises(NotationError):
        holding_eleven().play(move)


def test_a_refusal_carries_its_facts_across_processes():
    with pytest.raises(IllegalMoveError) as refusal:
        holding_eleven().play("knock 5D")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.code, copy.params) == ("over_limit", {"deadwood": 9, "limit": 7})
    assert str(copy) == str(refusal.value)


@pytest.mark.parametrize("verb", ["knock", "römi", "gin", "RÖMI"])
def test_gin_is_allowed_under_an_ace_and_recorded_as_a_knock(verb):
    deal = holding_eleven("QC", upcard="AH").play(f"{verb} 5D")
    assert deal.result.outcome == "gin"
    assert str(deal.history[-1]) == "knock 5D: 4C 4D 4H / 9C TC JC QC / AS 2S 3S"


def test_finishing_is_never_forced():
    assert holding_eleven("QC").play("discard 5D").result is None


def test_the_card_just_taken_may_be_knocked_with_only_under_return_taken():
    assert after(stacked(KNOCKER, DEFENDER, "7H"), "take", "knock 7H").result.outcome == "knock"
    deal = stacked(KNOCKER, DEFENDER, "7H", rules=Rules.preset("gin")).play("take")
    with pytest.raises(IllegalMoveError, match="7H was just taken"):
        deal.play("knock 7H")


def test_the_default_layout_is_the_one_that_fewest_cards_extend():
    deal = after(
        stacked("7H 8H 9H 7C 8C 9C 7D 8D 9D AC", "7S 8S 9S 2C 4C KC KD QH 2D 3H", "5H", "QD"),
        "pass",
        "pass",
        "draw",
    )
    sets, runs = "7C 7D 7H / 8C 8D 8H / 9C 9D 9H", "7C 8C 9C / 7D 8D 9D / 7H 8H 9H"
    assert [str(layout) for layout in deal.view(0).layouts("QD")] == [sets, runs]
    assert str(deal.play("knock QD").history[-1]) == f"knock QD: {sets}"
    assert str(deal.play(f"knock QD: {runs}").result.settlement.knocker) == runs


def test_a_layout_with_more_deadwood_is_legal_within_the_limit():
    deal = holding_eleven("QC", upcard="QH")
    assert [layout.deadwood for layout in deal.view(0).layouts("5D")] == [0, 6, 9, 10]
    result = deal.play("knock 5D: 4C 4D 4H / 9C TC JC QC").result
    assert (result.outcome, result.settlement.knocker.deadwood) == ("knock", 6)


def test_there_are_no_layouts_for_a_card_that_cannot_knock():
    deal = holding_eleven()
    assert deal.view(0).layouts("AS") == deal.view(1).layouts("KS") == ()


def test_a_long_run_is_laid_down_whole():
    deal = holding_eleven(hand="2C 3C 4C 5C 6C 7C 9S TS JS AD")
    assert str(deal.view(0).layouts("9D")[0]) == "2C 3C 4C 5C 6C 7C / 9S TS JS"


def test_the_thirtieth_turn_without_a_draw_may_still_knock():
    deal = after(stacked(DEFENDER, KNOCKER, "7H"), *["take", "discard 7H"] * 29, "take")
    assert deal.play("discard 7H").result.void_reason == "no_draws"
    assert deal.play("knock 7H").result.winner == 1


def test_a_draw_starts_the_thirty_turns_again():
    stall = ["take", "discard 7H"] * 29
    deal = after(stacked(KNOCKER, DEFENDER, "7H", "9D"), *stall, "draw", "discard 9D")
    assert after(deal, *["take", "discard 9D"] * 29).result is None


def test_a_seat_sees_its_own_draws_only():
    deal = holding_eleven()
    assert [str(event) for event in deal.view(1).history] == ["pass", "pass", "draw"]
    assert [deal.view(seat).history[-1].card for seat in (0, 1)] == [Card("9D"), None]
    view = deal.view(1)
    assert (view.stock_count, view.knock_limit, str(view.discards), view.match) == (
        30,
        7,
        "7H",
        None,
    )


def test_a_deal_does_not_print_its_cards():
    assert repr(holding_eleven()) == "<Deal romi, 3 moves, discard, seat 0>"


@pytest.mark.parametrize(
    ("value", "field"),
    [(holding_eleven(), "turn"), (holding_eleven().view(0), "hand"), (Card("7H"), "rank")],
)
def test_values_are_frozen(value, field):
    with pytest.raises((dataclasses.FrozenInstanceError, AttributeError)):
        setattr(value, field, 1)


@pytest.mark.parametrize(
    ("deck", "dealer", "why"),
    [("AS 2S", 1, "52 cards, not 2"), ("AS AS", 1, "AS is given twice"), ("AS", 2, "0 or 1")],
)
def test_a_bad_deck_is_refused(deck, dealer, why):
    with pytest.raises(ValueError, match=why):
        Deal.from_deck(deck, Rules(), dealer)


def test_a_move_can_be_built_from_plain_words():
    assert Move("knock", "7h", ["3S 2S AS"]) == Move.parse("knock 7H: AS 2S 3S")


def test_text_will_do_for_cards_and_rules():
    deal = Deal.shuffled("gin:last_offer=yes", seed=1)
    assert (
        deal.rules == Rules.preset("gin", last_offer="yes") == Rules.preset("gin", last_offer=True)
    )
    hand = Cards("AC 10h")
    assert ("ac" in hand, "KD" in hand) == (True, False)
    assert str(hand.without("AC").plus("2D")) == "2D TH"
    with pytest.raises(ValueError, match="AC is given twice"):
        hand.plus("AC")
    with pytest.raises(ValueError, match='no preset "1"'):
        Deal.shuffled(1)
