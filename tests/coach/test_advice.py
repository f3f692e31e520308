import random
from ctypes import c_int64
from dataclasses import dataclass, replace
from unittest.mock import Mock

import pytest
from hypothesis import given, settings

from ginromi import Cards, Deal, Move, Rules, Standing
from ginromi.coach.advice import advise, judge
from ginromi.coach.hindsight import luck_of
from ginromi.coach.moments import review
from ginromi.engine.convert import from_view
from ginromi.engine.position import Position
from ginromi.engine.search import analysis
from ginromi.game.rules import PRESETS
from tests.positions import after, any_rules, played_match, seeds, stacked, wander

HAND = "AS 2S 3S 4H 4D 4C 9C TC JC 5D"
OTHER = "6H 8H TH KC KD 7S KH 8S 6C 2D"


def drew(card, hand=HAND, upcard="7H", rules=None):
    return after(stacked(hand, OTHER, upcard, card, rules), "pass", "pass", "draw").view(0)


def verdict_under(rules):
    return judge(drew("QD", upcard="3H", rules=rules), Move.parse("discard 5D"), 200).choices


def test_a_new_field_of_the_position_changes_no_verdict(monkeypatch):
    class Longer(Position):
        _fields_ = (("added", c_int64),)

    def longer(*arguments):
        return Longer.from_buffer_copy(bytes(from_view(*arguments)) + bytes(8))

    before = verdict_under(Rules())
    monkeypatch.setattr(analysis, "from_view", longer)
    assert verdict_under(Rules()) == before


def test_a_rule_option_that_does_not_bear_on_the_deal_changes_no_verdict():
    @dataclass(frozen=True, slots=True, kw_only=True)
    class WithNewOption(Rules):
        jokers: int = 0

    before = verdict_under(Rules())
    assert verdict_under(WithNewOption()) == before
    assert verdict_under(Rules(next_dealer="alternate")) == before
    assert verdict_under(Rules(knock_bonus=5)) != before


def test_breaking_a_meld_is_a_mistake_and_the_best_move_is_not():
    view = drew("QD", upcard="3H")
    broken = judge(view, Move.parse("discard 4H"))
    best = judge(view, broken.choices[0].move)
    assert best.played.move.card in view.layout.loose
    assert (best.loss < 1, best.is_mistake, broken.is_mistake) == (True, False, True)
    assert broken.loss > 8 > 4 * broken.played.error > 0


def test_throwing_gin_away_is_a_mistake():
    verdict = judge(drew("QC"), Move.parse("discard AS"))
    assert (verdict.choices[0].move.action, verdict.choices[0].facts.deadwood) == ("knock", 0)
    assert verdict.is_mistake


def test_leaving_the_card_that_gives_gin_is_a_mistake():
    verdict = judge(stacked(HAND, OTHER, "QC").view(0), Move.parse("pass"))
    assert (str(verdict.choices[0].move), verdict.is_mistake) == ("take", True)
    assert verdict.choices[0].facts.last_move.action == "knock"


def test_a_knock_is_judged_with_the_layout_that_was_laid_down():
    view = drew("KS", upcard="TD", hand="AS AH AD 9C TC JC 5H 5D 5S 2C")
    verdict = judge(view, Move.parse("knock KS: 9C TC JC / 5D 5H 5S"))
    assert (str(verdict.choices[0].move), verdict.played.facts.deadwood) == ("knock KS", 5)
    assert verdict.loss > 1
    assert judge(view, Move.parse("knock KS: AD AH AS / 9C TC JC / 5D 5H 5S")).loss == 0


def test_the_facts_are_those_of_the_position():
    deal = stacked("AS 2S 3S 4H 4D 9C TC 7D 5D KS", OTHER, "9H", "JH 9S")
    view = after(deal, "pass", "take", "discard 2D", "draw").view(0)
    facts = judge(view, Move.parse("discard JH")).played.facts
    assert (facts.deadwood, facts.draws_left, facts.undercut) == (49, 28, None)
    # The two of diamonds is in the pile, and the nine of hearts in their hand.
    assert facts.outs == Cards.of("4C 8C JC 3D 6D 4S")
    assert facts.shown == Cards.of("9H")
    assert facts.wanted > judge(view, Move.parse("discard KS")).played.facts.wanted


def test_near_the_end_of_a_match_a_knock_is_judged_by_the_chance_of_winning_it():
    rules, knock = Rules(target=None, deals=2), Move.parse("knock QD")
    deal = stacked(HAND.replace("5D", "AD"), OTHER, "7H", "QD", rules.replace(gin_bonus=200))
    deal = after(deal, "pass", "pass", "draw")
    # Only römi can make up 150 points in the last deal; from 150 ahead, any finish wins.
    behind, ahead = (
        judge(deal.view(0, Standing(deal.rules, totals, deals=1, dealer=1)), knock)
        for totals in ((0, 150), (150, 0))
    )
    assert (behind.choices[0].move.action, behind.is_mistake) == ("discard", True)
    assert (ahead.choices[0].move, ahead.is_mistake) == (knock, False)


def test_a_hint_gives_points_up_to_win_the_match():
    rules = Rules.preset("gin")
    view = drew("QS", "3C 4C 5C 9D TD JD 3S 4S 5S AD", rules=rules)
    assert advise(view, 200).choices[0].move.action == "discard"
    advice = advise(replace(view, match=Standing(rules, (99, 0), deals=3)), 200)
    assert (str(advice.choices[0].move), advice.reason.ground) == ("knock QS", "match")


def test_a_hint_puts_the_best_move_first():
    choices = advise(drew("QD")).choices
    assert str(choices[0].move) == "knock QD"
    assert [each.lead for each in choices] == sorted((each.lead for each in choices), reverse=True)


@settings(max_examples=8)
@given(any_rules(), seeds)
def test_any_move_gets_a_verdict_of_legal_moves(rules, seed):
    for deal in list(wander(Deal.shuffled(rules, seed), seed))[:-1]:
        view = deal.view(deal.turn)
        if len(legal := view.legal_moves()) > 1:
            move = random.Random(seed).choice(legal)
            verdict = judge(view, move, rollouts=20)
            moves = [choice.move for choice in verdict.choices]
            assert verdict.played.move == move
            assert len(set(moves)) == len(moves)
            assert set(moves) <= set(legal)
            assert verdict.loss >= 0


def test_other_hidden_cards_give_the_same_verdicts():
    deal = played_match(Rules(deals=1), seed=2).deals[0]
    deal = after(
        Deal.from_deck(deal.deck, deal.rules, deal.dealer), *(e.move for e in deal.history[:9])
    )
    seen = {deal.upcard, *deal.hands[0]}
    seen |= {event.card for event in deal.view(0).history}
    hidden = [card for card in deal.deck if card not in seen]
    swap = dict(zip(hidden, random.Random(1).sample(hidden, len(hidden)), strict=True))
    other = Deal.from_deck([swap.get(card, card) for card in deal.deck], deal.rules, deal.dealer)
    other = after(other, *(event.move for event in deal.history))
    assert other.hands[1] != deal.hands[1]
    mine, theirs = (
        [
            [(each.verdict, each.belief) for each in review(one) if each.deal.turn == seat]
            for one in (deal, other)
        ]
        for seat in (0, 1)
    )
    assert mine[0] == mine[1]
    assert theirs[0] != theirs[1]


def test_the_luck_of_every_possible_draw_adds_up_to_nothing():
    deal = after(stacked(HAND, OTHER, "3H"), "pass", "pass")
    luck = {
        str(card): luck_of(
            replace(deal, stock=Cards((card, *deal.stock.without(card)))), Move("draw")
        )
        for card in deal.stock
    }
    assert sum(luck.values()) == pytest.approx(0, abs=0.01)
    assert luck["QC"] > 10 > 0 > luck["QD"]


@pytest.mark.parametrize("preset", PRESETS)
def test_all_that_the_coach_offers_is_legal(preset):
    for seed in range(6):
        start = Deal.shuffled(PRESETS[preset], seed)
        for deal in (after(start, "pass", "pass"), *list(wander(start, seed))[:-1]):
            for choice in advise(deal.view(deal.turn), rollouts=6).choices:
                assert choice.move in deal.legal_moves()
                if str(choice.move) == "take":
                    assert choice.facts.last_move in deal.play("take").legal_moves()


@pytest.mark.parametrize("moves", [(), ("pass", "pass", "draw")], ids=["offer", "discard"])
def test_a_hint_converts_its_view_once(moves, monkeypatch):
    deal, convert = after(Deal.shuffled(seed=1), *moves), Mock(wraps=analysis.from_view)
    monkeypatch.setattr(analysis, "from_view", convert)
    assert len(advise(deal.view(deal.turn), rollouts=20).choices) > 1
    assert convert.call_count == 1


def test_a_draws_luck_is_not_the_noise_of_a_large_bonus():
    deal = after(Deal.shuffled(PRESETS["gin"].replace(gin_bonus=200), seed=13), "pass", "pass")
    tops = (replace(deal, stock=Cards((card, *deal.stock.without(card)))) for card in deal.stock)
    assert max(abs(luck_of(each, Move("draw"))) for each in tops) < 50
