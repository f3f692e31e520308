import numba
import numpy as np
import pytest

from ginromi import Deal, Rules, Standing, bots
from ginromi.bots.stakes import may_end, winning_chances
from ginromi.engine import hands, weights
from ginromi.engine.bridge import NUMBER, as_dealt, as_seen
from ginromi.engine.decision import eleven
from ginromi.engine.guess import guess_hand
from ginromi.engine.rollouts import _stack, _unseen
from ginromi.game.masks import mask_of


@numba.njit
def imagine(seen, guesser, sample, dice):
    deal = seen[0]
    deal.hands[1 - deal.turn] = guess_hand(guesser, deal, eleven(deal), dice)
    _stack(deal, _unseen(deal, dice), sample, dice)


def self_play(deals):
    bot = bots.create("expert", 1, rollouts=0)
    for seed in range(deals):
        deal = Deal.shuffled(seed=seed)
        while deal.result is None:
            yield deal
            deal = deal.play(bot.choose(deal.view(deal.turn)))


def test_a_guessed_deal_is_a_possible_one_with_hands_about_as_good_as_the_real_ones():
    dice, real, guessed = np.array([1]), [], []
    for sample, deal in enumerate(self_play(120)):
        seen, other = as_seen(deal.view(deal.turn)), 1 - deal.turn
        imagine(seen, weights.shipped().guesser, sample, dice)
        hand, stock = int(seen["hands"][0, other]), seen["deck"][0, -len(deal.stock) :]
        assert (hand.bit_count(), seen["shown"][0, other] & ~hand) == (10, 0)
        hidden = mask_of((*deal.hands[other], *deal.stock))
        assert hand + sum(1 << int(card) for card in stock) == hidden
        real.append(mask_of(deal.hands[other]))
        guessed.append(hand)
    means = [hands.deadwoods(np.array(each)).mean() for each in (real, guessed)]
    assert means[1] == pytest.approx(means[0], abs=3)


def test_hindsight_is_given_both_hands_but_not_the_order_of_the_stock():
    deal = Deal.shuffled(seed=1)
    dealt = as_dealt(deal)[0]
    assert dealt["hands"].tolist() == [mask_of(hand) for hand in deal.hands]
    assert dealt["deck"][21:].tolist() == sorted(NUMBER[card] for card in deal.stock)


def test_points_past_the_end_of_the_match_are_worth_nothing():
    points = np.array([[25, -5], [25, -60], [-5, 25], [-60, 25], [0, 0]], np.float32)
    near_the_target = Standing(Rules(deals=None), totals=(80, 80))
    assert winning_chances(near_the_target, 0, points).tolist() == [1, 1, 0, 0, 0.5]
    last_deal = Standing(Rules(deals=2), totals=(0, 40), deals=1)
    assert winning_chances(last_deal, 0, points)[:4].tolist() == [0, 1, 0, 0]
    assert winning_chances(last_deal, 1, points)[:4].tolist() == [1, 1, 1, 0]
    assert [*map(may_end, (near_the_target, last_deal, Standing(Rules())))] == [True, True, False]
