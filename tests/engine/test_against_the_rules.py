"""The engine is a twin of the rules: the same cards and moves must give the same answers."""

import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings

import ginromi
from ginromi import Cards, Deal, Rules, bots
from ginromi.engine.convert import NUMBER, from_view
from ginromi.engine.kernels.blanks import as_array, blank_deals
from ginromi.engine.kernels.env.baselines import simple_deals
from ginromi.engine.kernels.jit import kernel
from ginromi.engine.kernels.rules import deal as twin
from ginromi.engine.kernels.rules import hands, showdown
from ginromi.engine.position import OVER
from ginromi.game.masks import is_run, mask_of
from ginromi.game.melds import deadwood_after_discards, layouts, makes_meld
from ginromi.game.rules import PRESETS
from tests.game.test_reference import (
    BIG_GIN_RULES,
    RULES,
    knocks_in,
    near_a_knock,
    pool,
    with_eleven_melded,
)
from tests.positions import any_rules, seeds, wander

ACTIONS = ["start", "take", "draw", "pass", "discard", "knock"]


@kernel
def step(deals, action, card):
    deal = deals[0]
    if action == 0:
        twin.start(deal)
    elif action == 1:
        twin.take(deal)
    elif action <= 3:
        twin.decline(deal)
    elif action == 4:
        twin.discard(deal, card)
    else:
        twin.knock(deal, card)


@kernel
def judge(hand):
    after = hands.total(hands.loose_after_discard(hand))
    return hands.total(hands.loose(hand)), after, hands.completers(hand)


@kernel
def default_layout(hand):
    return showdown.default_layout(hand)


@kernel
def settle(deals, knocker, sets, runs, defender):
    return showdown.settle(deals[0], knocker, sets, runs, defender)


def masks(layout):
    melds = [mask_of(meld) for meld in layout.melds]
    return sum(meld for meld in melds if not is_run(meld)), sum(filter(is_run, melds))


@pytest.mark.parametrize("ranks", [3, 4, 5, 7, 13])
def test_hands(ranks):
    rng = random.Random(ranks)
    dealt = [Cards.of(pool(rng, ranks)[:11]) for _ in range(1000)]
    found = hands.deadwoods(np.array([mask_of(hand) for hand in dealt]))
    assert found.tolist() == [ginromi.deadwood(hand) for hand in dealt]
    for hand, deadwood in zip(dealt[:400], found, strict=False):
        wanted = mask_of(card for card in NUMBER if card not in hand and makes_meld(card, hand))
        after = min(deadwood_after_discards(hand).values())
        assert judge(mask_of(hand)) == (deadwood, after, wanted), hand
        assert default_layout(mask_of(hand[:10])) == masks(ginromi.best_layout(hand[:10])), hand


@pytest.mark.parametrize("ranks", [5, 6, 8, 13])
def test_settlements_of_any_layout(ranks):
    rng, outcomes = random.Random(ranks), Counter()
    while outcomes.total() < 1000:
        cards = pool(rng, ranks)
        knocker = Cards.of(near_a_knock(rng, cards))
        defender = Cards.of([card for card in cards if card not in knocker][:10])
        for layout in layouts(knocker, 10)[:4]:
            rules = rng.choice(RULES)
            deals = blank_deals([rules])
            deals["factor"] = 1 + rules.doubles("9S")
            settled = ginromi.settle(rules, "9S", knocker, defender, layout)
            points = settle(deals, mask_of(knocker), *masks(layout), mask_of(defender))
            assert points == settled.points, (rules, knocker, layout, defender)
            outcomes[settled.outcome] += 1
    assert len(outcomes) == 3


def dealt_as(deal):
    deals = blank_deals([deal.rules])
    deals["deck"], deals["dealer"] = [NUMBER[card] for card in deal.deck], deal.dealer
    step(deals, 0, 0)
    return deals


def play(deals, move):
    step(deals, ACTIONS.index(move.action), NUMBER.get(move.card, 0))


def play_both(rules, seed):
    first = Deal.shuffled(rules, seed)
    deals = dealt_as(first)
    for before, now in pairwise(wander(first, seed)):
        known = deals.copy()
        assert known["hands"][0].tolist() == [mask_of(hand) for hand in before.hands]
        known["deck"] = known["hands"][0, 1 - before.turn] = 0
        assert fields(as_array([from_view(before.view(before.turn))])) == fields(known)
        play(deals, now.history[-1].move)
    assert (deals["phase"][0], tuple(deals["points"][0])) == (OVER, now.result.points)


def fields(deals):
    return {name: deals[name].tolist() for name in deals.dtype.names}


@pytest.mark.parametrize("preset", PRESETS)
def test_whole_deals_under_each_preset(preset):
    for seed in range(100):
        play_both(PRESETS[preset], seed)


@settings(max_examples=200)
@given(any_rules(), seeds)
def test_whole_deals_under_any_options(rules, seed):
    play_both(rules, seed)


@pytest.mark.parametrize("rules", [*BIG_GIN_RULES, PRESETS["gin"]], ids=str)
def test_every_knock_from_eleven_melded_cards(rules):
    rng, big_gins = random.Random(2), Counter()
    for _ in range(40):
        deal = with_eleven_melded(rng, rules)
        for ended in map(deal.play, knocks_in(deal)):
            deals = dealt_as(deal)
            for event in ended.history:
                play(deals, event.move)
            assert tuple(deals["points"][0]) == ended.result.points, ended.history
            assert deals["hands"][0].tolist() == [mask_of(hand) for hand in ended.hands]
            big_gins[ended.result.big_gin] += 1
    assert big_gins[False] > 20
    assert big_gins[True] > 100 if rules in BIG_GIN_RULES else not big_gins[True]


def test_compiled_simple_bots_score_as_the_rules_ones_do():
    rules, bot, sums = Rules.preset("gin"), bots.create("simple", seed=1), []
    for seed in range(500):
        deal = Deal.shuffled(rules, seed)
        while deal.result is None:
            deal = deal.play(bot.choose(deal.view(deal.turn)))
        sums.append(sum(deal.result.points))
    compiled = simple_deals(blank_deals([rules]), np.array([1]), 50_000).sum(axis=1)
    assert abs(compiled.mean() - np.mean(sums)) < 3 * compiled.std() / len(sums) ** 0.5
