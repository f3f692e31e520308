import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from benchmarks.rig.recount import is_true
from ginromi import Cards, Deal, IllegalMoveError, Move, coach
from ginromi.coach.advice import Advice, advise, judge
from ginromi.coach.partial_position import PartialPosition
from ginromi.coach.reasons.compare import compare
from ginromi.coach.reasons.facts import facts_of
from ginromi.coach.reasons.reason import ReasonKind
from ginromi.game.rules import ROMI
from ginromi.i18n.language import Language
from tests.coach.test_advice import HAND, OTHER, drew
from tests.positions import after, any_rules, seeds, stacked, wander

NO_CLAIM = (ReasonKind.CLOSE, ReasonKind.NO_SIMPLE_REASON, ReasonKind.ONLY_MOVE)
OTHER_HAND = "3H 7H 9H JH KH 2C 6C 8C TD QS"


def fed():
    """The opponent has taken the nines of hearts and of diamonds."""
    deal = stacked("AS 2S 3S 4H 4D 4C 9D 2C KS 5D", OTHER, "9H", "9S QH")
    moves = "pass", "take", "discard 2D", "draw", "discard 9D", "take", "discard 6C", "draw"
    return after(deal, *moves).view(0)


@pytest.mark.parametrize(
    ("view", "played", "kind", "why"),
    [
        (
            drew("QD", upcard="3H"),
            "discard 4H",
            "poor_discard",
            "not 4H: 4H is part of 4C 4D 4H, and without it you have 23 deadwood, not ",
        ),
        (
            drew("QC"),
            "discard 5D",
            "missed_knock",
            "Go römi, discarding 5D: all your cards then meld, and römi cannot be undercut.",
        ),
        (
            fed(),
            "discard 9S",
            "risky_discard",
            "the opponent took 9H 9D, so 9S is sure to give them a meld.",
        ),
        (
            stacked("AS 2S 3S 4H 4D 9C TC KS 7D QH", OTHER, "JC").view(0),
            "pass",
            "missed_take",
            "Take JC: it gives you 9C TC JC, and you then have 2 outs to a knock instead of none.",
        ),
        (
            after(
                stacked(HAND.replace("JC", "8D"), OTHER, "2H", "QS"), "pass", "take", "discard KC"
            ).view(0),
            "take",
            "poor_take",
            "Draw from the stock: KC does nothing for your hand, while a draw has 3 chances in 40"
            " (8C JC 4S) of melding.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and "_" in value else "",
)
def test_a_mistake_gets_its_kind_and_the_difference_that_decides(view, played, kind, why):
    verdict = judge(view, Move.parse(played), rollouts=3000)
    assert (verdict.is_mistake, verdict.kind) == (True, kind)
    assert why in verdict.why


def test_a_reason_is_worded_in_hungarian():
    verdict = judge(drew("QD", upcard="3H"), Move.parse("discard 4H"))
    assert verdict.sentence(Language("hu")).startswith(
        "4H maradjon, QD menjen: 4H nélkül szétesik 4C 4D 4H, és 5 helyett 23 pontod marad"
    )


def test_of_two_equal_moves_either_will_do():
    advice = coach.advise(drew("QS", hand="AS 2S 3S 4H 4D 4C 7C 8C 9C QD", upcard="AH"))
    assert {str(each.move) for each in advice.choices[:2]} == {"discard QS", "discard QD"}
    assert advice.why == "Discard QD or QS: one is as good as the other."


def test_no_reason_is_invented_for_a_move_that_is_better_in_nothing():
    verdict = judge(drew("QD", upcard="3H"), Move.parse("discard 4H"))
    best, broken = verdict.choices[0], verdict.played
    upside_down = replace(broken, lead=best.lead + 20, facts=replace(broken.facts, wanted=1.0))
    claimed = replace(verdict, choices=(upside_down, best), played=best)
    hand_only = replace(claimed, view=replace(verdict.view, stock_count=3))
    assert hand_only.reason.ground is ReasonKind.NO_SIMPLE_REASON
    assert "for no single reason" in hand_only.why


def test_a_large_gap_with_wide_noise_is_not_called_close_or_certain():
    verdict = judge(drew("QD", upcard="3H"), Move.parse("discard 4H"))
    noisy = replace(verdict, played=replace(verdict.played, error=50))
    assert "though that is not certain: 4H is part of" in noisy.why


def test_only_the_seat_to_move_is_advised():
    with pytest.raises(IllegalMoveError, match="no move to make"):
        advise(Deal.shuffled(seed=1, dealer=1).view(1))


@settings(max_examples=6)
@given(any_rules(), seeds)
def test_a_recount_confirms_every_reason(rules, seed):
    for deal in list(wander(Deal.shuffled(rules, seed), seed))[:-1][-16:]:
        view = deal.view(deal.turn)
        if len(legal := view.legal_moves()) > 1:
            verdict = judge(view, random.Random(seed).choice(legal), rollouts=400)
            assert verdict.reason.ground is not ReasonKind.ONLY_MOVE
            assert verdict.reason.ground in NO_CLAIM or is_true(verdict), verdict.why
            assert "{" not in verdict.sentence(Language("hu"))


def test_the_recount_catches_a_false_reason():
    verdict = judge(drew("QD", upcard="3H"), Move.parse("discard 4H"))
    assert is_true(verdict)
    other_hand = Cards.of(HAND.replace("3S", "6D")).plus("QD")
    miscounted = type("Miscounted", (), {"reason": verdict.reason, "choices": verdict.choices})
    miscounted.view = replace(verdict.view, hand=other_hand)
    assert not is_true(miscounted)


def test_a_draw_that_may_finish_says_so():
    deal = stacked("5D 6D 7D 6S 7S 8S 9S JC QC AS", OTHER_HAND, "KD", "2H")
    verdict = judge(after(deal, "pass", "take", "discard KH").view(0), Move.parse("take"))
    assert verdict.why.endswith("would let you knock.")
    assert is_true(verdict)


@pytest.mark.parametrize(
    ("rules", "advice"),
    [("romi", "Go römi, discarding"), ("gin", "Go gin, discarding"), ("classic", "Go big gin: ")],
)
def test_gin_is_called_what_its_rules_call_it(rules, advice):
    deal = stacked("AS 2S 3S 4H 4D 4C 9C TC JC QC", OTHER_HAND, "KD", "4S", rules=rules)
    view = after(deal, "pass", "pass", "draw").view(0)
    assert judge(view, Move.parse("discard TC")).why.startswith(advice)


def test_a_risk_is_not_skewed_by_one_hand_at_which_the_sampler_sticks():
    deck = (
        "AC 5S 4C 3H AH JC JD JS 7S 3D 6H KC 8D AD 2C 8H TH KD 6D 4H 8C 7D KH QH 9C QC"
        " TS 6S 7C JH QD 3S 7H KS TD 9D 2S 2H 9H 9S TC 6C 8S 2D 5D QS 5H 4S 4D 5C 3C AS"
    )
    deal = after(Deal.from_deck(Cards.of(deck), "gin", dealer=0), "pass", "pass")
    for card in Cards.of("JD 5S TH QH 9C 8H TS 3H 4C 4H 8D 6S KH"):
        deal = after(deal, "take" if str(card) in ("5S", "KH") else "draw", f"discard {card}")
    choices = advise(deal.play("take").view(0)).choices
    (knock,) = (each for each in choices if str(each.move) == "knock QC")
    assert knock.facts.undercut == pytest.approx(0.26, abs=0.07)


@pytest.mark.parametrize(("discards", "shown"), [("2C", "8D"), ("9D 2C", "")])
def test_a_taken_card_is_cited_only_while_a_third_could_join_it(discards, shown):
    hand = "AS 2S 3S 4H 4D 4C TD JD KH 7C 6S"
    advice = coach.analyse(hand, "QS", discards=discards, taken="8D", played="discard TD")
    assert str(advice.played.facts.shown) == shown


def test_a_take_does_not_claim_to_complete_a_set_that_is_already_held():
    advice = coach.analyse("KC KD KS JS QS 2H 3H 4H 7D 9C", "5C", top="KH")
    assert str(advice.choices[0].move) == "take"
    assert "it frees a card from another meld, to make JS QS KS" in advice.why


@pytest.mark.parametrize(
    ("position", "because"),
    [
        (
            {"hand": "KD KH KS 3C 4C QC TD QD 4H 5S", "upcard": "TH", "top": "KC"},
            "KC KD KH KS",
        ),
        (
            {
                "hand": "9C 9D 9S TC JC QC AC 6D JD QD 2S",
                "upcard": "6S",
                "discards": "KD KS 4D JS 5H 7C 5D 6H TH QS JH 2D 4H QH 7D TD KC 8H TS 6C 8S",
                "taken": "6S",
                "played": "discard 2S",
            },
            "), while they cannot use QD",
        ),
    ],
)
def test_a_reason_prefers_what_a_player_can_count(position, because):
    advice = coach.analyse(**position)
    assert because in advice.why


@pytest.mark.parametrize(("last", "rules"), [("KD", "romi"), ("KD", "gin"), ("QC", "classic")])
def test_gin_is_advised_without_a_doubt(last, rules):
    advice = coach.analyse(f"AS 2S 3S 4S 4H 4D 4C 9C TC JC {last}", "6C", rules=rules)
    assert (advice.reason.ground, advice.reason.sure) == (ReasonKind.GIN, True)


@pytest.mark.parametrize("card", ["AS", "4H", "QC"])
def test_a_big_gin_is_one_move_whichever_card_names_it(card):
    hand = "AS 2S 3S 4S 4H 4D 4C 9C TC JC QC"
    advice = coach.analyse(hand, "6C", rules="classic", played=f"knock {card}")
    assert [each for each in advice.choices if each.facts.big_gin] == [advice.played]
    assert advice.played is advice.choices[0]


def test_a_card_that_melds_either_way_is_not_said_to_wait_for_a_meld():
    advice = coach.analyse("8D 8H 8S AD 3H 3S 4H 5C 5D 7S 9S", "8C", played="9s")
    assert "either one stays in a meld, but 9S has 2 outs (6S TS) to extend it" in advice.why


def test_a_card_that_melds_only_by_breaking_a_meld_is_no_out():
    advice = coach.analyse("9S TS JS JH QH 2C 5D 7C 4S AD", "8D", top="8C")
    (draw,) = (each for each in advice.choices if str(each.move) == "draw")
    assert set(draw.facts.outs) == set(Cards.of("8S QS TH KH"))


def test_where_a_knock_is_legal_the_reason_says_whether_to_knock():
    advice = coach.analyse("4S 8S AH 8H JH 2D 8D JD 2C 4C JC", "JH", stock=26)
    assert (advice.reason.ground, advice.reason.other.move.action) == ("knock", "discard")
    assert advice.why.endswith(", and waiting for römi earns no bigger bonus.")


@pytest.mark.parametrize("played", [None, "discard 7S"])
def test_advice_against_a_legal_knock_says_so(played):
    hand = "7D 8D 9D TD JD QD 6S 7S 8S 5D 5H"
    advice = coach.analyse(hand, "3D", stock=28, rules="gin", played=played)
    assert "don't knock yet" in advice.why.lower()


def test_a_knock_counts_the_gin_outs_of_the_best_hand_to_wait_with():
    hand = "JC QC KC 9D 9H 9S JH QH KH 3C 6H"
    reason = coach.analyse(hand, "TS", stock=24, played="discard QC").reason
    assert reason.ground is ReasonKind.KNOCK
    assert reason.other.cards == Cards.of("9C TC TH")


def test_a_take_has_the_same_deadwood_in_its_reason_as_in_its_row():
    hand = "5C 5D 5H 8D 9D TD 9S QH KC 7C"
    view = PartialPosition.parse(hand, "TS", top="AH", rules=ROMI).remembered()
    wanted = dict.fromkeys(view.hand, 0.0)
    take, draw = (facts_of(view, each, wanted, []) for each in (Move.parse("discard 9S"), None))
    reason = compare(view, take, draw)
    assert reason.ground is ReasonKind.DEADWOOD
    assert reason.better.figure == take.deadwood == 28, "throwing KC would leave 27"


@pytest.mark.parametrize(
    ("hand", "top", "offer"),
    [
        (
            "AC 4C 6C 7C QC KC 4D QD 3S 7S",
            "KH",
            "KH works with KC, but only KD or KS would make that a meld",
        ),
        ("5C 5H 5S 8D 9D TD AD AH 8H 3S", "8C", "8C would meld only by breaking up another meld"),
        ("3C 3D 3H 6C 6D 6H 5D 4H 8H 5S", "QS", "QS does nothing for your hand"),
        ("3C 3D 3H 9C 9D 9H JD JH JS KS", "6S", "6S leaves you at 6, over the limit of 4"),
    ],
)
def test_advice_to_draw_says_what_the_card_on_offer_would_do(hand, top, offer):
    deal = stacked(hand, f"{top} 2C 2D 2H 2S 7D 7H TC TH TS", "4S")
    view = after(deal, "pass", "take", f"discard {top}").view(0)
    draw, take = sorted(advise(view, 200).choices, key=lambda each: str(each.move))
    assert offer in Advice(view, (replace(draw, lead=take.lead + 9), replace(take, error=1))).why
