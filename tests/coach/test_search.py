import random

import pytest
from hypothesis import given, settings

from ginromi import Deal, Move, Standing, bots, coach
from ginromi.coach.advice import advise, judge
from ginromi.coach.analysis import analyse
from ginromi.coach.candidates import candidates
from ginromi.coach.completions import completions
from ginromi.coach.partial_position import PartialPosition
from ginromi.coach.reasons.facts import first_move
from ginromi.engine import Analysis
from ginromi.game.rules import PRESETS
from tests.coach.test_advice import drew
from tests.positions import after, any_rules, seeds, stacked, wander

ONLY_KINGS_ARE_LOOSE = {
    "hand": "8C 7C 6C 3D 2D AD KS KH JH TH 9H",
    "upcard": "AC",
    "taken": "KC KD",
    "discards": "AC QS 8D 7H 9S AS JC QC 8S AH QH TS JD 8H 5C 7S 7D 9D TD 4D QD JS TC 9C",
    "stock": 7,
    "rules": PRESETS["oklahoma"],
}
FEEDING_IS_NO_BETTER = {
    "hand": "5C 6C 7C 2D 3D 4D 7H 7S AC KH TS",
    "upcard": "2S",
    "taken": "KD KS",
    "discards": "2S TD TH JS 9S",
    "stock": 26,
}


def late_view():
    return completions(PartialPosition.parse(**ONLY_KINGS_ARE_LOOSE, top=None), 1)[0]


def test_the_analyser_breaks_a_meld_for_a_safe_discard():
    advice = coach.analyse(**ONLY_KINGS_ARE_LOOSE)
    best = advice.choices[0]
    kings = [each for each in advice.choices if each.move.card.rank == 13]
    assert best.lead > -3 > -10 > max(each.lead for each in kings)
    assert advice.why.startswith("Break up ")
    assert "the opponent took KC KD" in advice.why
    assert best.facts.wanted < 0.1, "if safety is the reason, the discard has to be safe"


def test_a_hint_and_a_review_break_the_meld_too():
    view = late_view()
    assert advise(view).choices[0].move.card not in view.layout.loose
    verdict = judge(view, Move.parse("discard KS"))
    assert (verdict.is_mistake, verdict.kind, verdict.loss > 10) == (True, "risky_discard", True)


@pytest.mark.parametrize("seed", range(3))
def test_expert_breaks_the_meld_where_its_network_would_not(seed):
    view = late_view()
    assert bots.create("expert", seed, rollouts=0).choose(view).card in view.layout.loose
    assert bots.create("expert", seed).choose(view).card not in view.layout.loose


@settings(max_examples=10)
@given(any_rules(), seeds)
def test_every_legal_move_is_weighed(rules, seed):
    for deal in list(wander(Deal.shuffled(rules.replace(big_gin_bonus=None), seed), seed))[:-1]:
        view = deal.view(deal.turn)
        weighed = candidates(view, Analysis(view))
        assert {first_move(view, each) for each in weighed} >= set(view.legal_moves())
        if Move("take") in view.legal_moves():
            assert set(weighed) >= set(deal.play("take").legal_moves())


def test_a_layout_is_weighed_if_it_prevents_a_lay_off():
    view = drew("KS", hand="2C 3C 4C 5C 9H 9D 9S AD AH 2S", upcard="TD")
    layouts = {str(each) for each in candidates(view, Analysis(view)) if each.melds}
    assert "knock KS: 2C 3C 4C / 9D 9H 9S" in layouts


def test_a_discard_that_feeds_a_meld_is_not_advised_over_one_that_is_as_good():
    advice = coach.analyse(**FEEDING_IS_NO_BETTER)
    assert advice.why == "Discard TS or KH: one is as good as the other."
    assert coach.analyse(**FEEDING_IS_NO_BETTER, played="discard KH").reason.ground == "close"


@pytest.mark.parametrize("seed", range(6))
def test_no_part_of_the_coach_calls_the_best_move_of_another_a_mistake(seed):
    rng, rules = random.Random(seed), PRESETS[("romi", "gin")[seed % 2]]
    deal = rng.choice(list(wander(Deal.shuffled(rules, seed), seed))[:-1])
    totals = rng.randrange(70, 100), rng.randrange(100)
    view = deal.view(deal.turn, Standing(rules, totals, deals=5, dealer=deal.dealer, wins=(3, 2)))
    hint, review = advise(view), judge(view, rng.choice(view.legal_moves()))
    assert analyse(PartialPosition.from_view(view)).choices == hint.choices
    for best in {hint.choices[0].move, review.choices[0].move}:
        verdict = judge(view, best)
        assert (verdict.loss, verdict.is_mistake) == (0, False)


@pytest.mark.parametrize("drawn", ["JH", "QD", "KC"])
def test_the_noise_of_a_large_bonus_does_not_break_a_meld(drawn):
    rules = PRESETS["gin"].replace(gin_bonus=200)
    deal = stacked(
        "6H 7H 8H 9H AD 3C 3D 4H 7C 9C", "AS 2S 3S 4S 5S 6S 7S 2C 4C 6C", "KS", drawn, rules
    )
    view = after(deal, "pass", "pass", "draw").view(0)
    assert advise(view).choices[0].move.card in view.layout.loose
    assert judge(view, Move.parse("discard 7H")).choices[0].move.card in view.layout.loose


def test_where_a_discard_voids_the_deal_the_coach_does_not_speak_of_playing_on():
    advice = coach.analyse("3C 4C 5C 9H TH JH KC KD KS 9D QS", stock=2, rules="gin")
    assert "play on" not in advice.why
    assert {each.facts.wanted for each in advice.choices} == {None}


def test_a_match_winning_knock_is_explained_by_the_score():
    hand = "3C 4C 5C 9H TH JH KC KD KS 3D QS"
    advice = coach.analyse(hand, "8D", stock=30, rules="gin", score=(95, 90))
    assert advice.why.startswith("Knock now, discarding QS: at 95:90, that wins the match ")
