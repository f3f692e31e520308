import pytest

from ginromi import GinromiError, Rules, settle
from tests.positions import BIG_GIN, after, before_big_gin

KNOCKER = "AS 2S 3S 4H 4D 4C 9C TC JC 5D"
DEFENDER = "6H 7H 8H 9H KC KD KS 8S 4S 2D"


def steps(settlement):
    return [(step.side, step.reason, step.points) for step in settlement.steps]


def test_a_settlement_explains_itself():
    settled = settle(Rules(), "7H", KNOCKER, DEFENDER)
    assert (str(settled.knocker), str(settled.knocker.loose)) == (
        "4C 4D 4H / 9C TC JC / AS 2S 3S",
        "5D",
    )
    assert (str(settled.defender), str(settled.defender.loose)) == (
        "KC KD KS / 6H 7H 8H 9H",
        "2D 8S",
    )
    assert [(str(each.cards), str(each.meld)) for each in settled.lay_offs] == [("4S", "AS 2S 3S")]
    assert str(settled.set_aside) == "2D"
    assert steps(settled) == [
        ("knocker", "knock_bonus", 25),
        ("defender", "debit", -10),
        ("defender", "set_aside", 2),
    ]


@pytest.mark.parametrize(("set_aside", "debit"), [("cards", -10), ("points", -9)])
def test_with_5_against_8_4_2(set_aside, debit):
    defender = "6H 7H 8H 9H KC KD KS 8S 4D 2D"
    settled = settle(
        Rules(set_aside=set_aside),
        "7H",
        "AS 2S 3S 5H 5D 5C 9C TC JC 5S",
        defender,
        "AS 2S 3S / 5H 5D 5S / 9C TC JC",
    )
    assert settled.points == (25, debit)


def test_a_spade_upcard_doubles_bonus_and_debit():
    settled = settle(Rules(spades_double=True), "7S", KNOCKER, DEFENDER)
    assert settled.points == (50, -16)
    assert steps(settled)[-2:] == [("knocker", "doubled", 25), ("defender", "doubled", -8)]


def test_three_cards_chain_at_one_end_of_a_run():
    settled = settle(Rules(), "7H", KNOCKER, "4S 5S 6S 6C 7C 8C QC KC AH AD")
    assert (settled.outcome, settled.points) == ("undercut", (0, 28))


@pytest.mark.parametrize(
    ("knocker", "defender", "why"),
    [
        (KNOCKER + " QD", DEFENDER, "knocker must lay down 10 cards, without the discard, not 11"),
        (KNOCKER, "6H 7H", "defender must hold 10 cards, not 2"),
        (KNOCKER, DEFENDER.replace("2D", "5D"), "5D is in both hands"),
    ],
)
def test_impossible_hands_are_refused(knocker, defender, why):
    with pytest.raises(ValueError, match=why):
        settle(Rules(), "7H", knocker, defender)


def test_a_big_gin_lays_eleven_cards_down():
    settled = settle("classic", "7D", *BIG_GIN)
    assert (settled.outcome, settled.big_gin, settled.points) == ("gin", True, (46, 0))
    assert steps(settled) == [("knocker", "big_gin_bonus", 31), ("knocker", "difference", 15)]
    assert settle("classic", "7D", BIG_GIN[0].removesuffix(" QC"), BIG_GIN[1]).points == (40, 0)


def test_a_big_gin_discards_nothing_whichever_card_is_named():
    for card in ("AS", "9C", "4H"):
        deal = after(before_big_gin("classic"), "take", f"gin {card}")
        assert (deal.result.points, len(deal.hands[0]), len(deal.discards)) == ((46, 0), 11, 0)


def test_a_big_gin_may_be_spelled_out_with_all_its_cards():
    deal = before_big_gin("classic").play("take")
    played = deal.play("knock QC: AS 2S 3S / 4C 4D 4H 4S / 9C TC JC QC")
    assert played.result.points == (46, 0)
    assert deal.play(str(played.history[-1])) == played
    with pytest.raises(GinromiError, match="KC"):
        deal.play("knock AS: AS 2S 3S / 4C 4D 4H 4S / TC JC QC KC")


@pytest.mark.parametrize(
    ("rules", "knocker", "why"),
    [
        ("gin", BIG_GIN[0], "must lay down 10 cards"),
        ("classic", BIG_GIN[0].replace("QC", "AD"), "only if all of them meld, but 1 deadwood"),
    ],
)
def test_eleven_cards_that_are_no_big_gin_are_refused(rules, knocker, why):
    with pytest.raises(ValueError, match=why):
        settle(rules, "7D", knocker, BIG_GIN[1])
