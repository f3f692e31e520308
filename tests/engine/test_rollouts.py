import numpy as np
import pytest

from ginromi import Deal, bots
from ginromi.engine.convert import NUMBER, from_deal, from_view
from ginromi.engine.kernels.blanks import as_array
from ginromi.engine.kernels.jit import kernel
from ginromi.engine.kernels.network.hand_sampler import sample_hand
from ginromi.engine.kernels.network.weights import network_of
from ginromi.engine.kernels.rollouts import _fill_stock, _shuffled_unseen
from ginromi.engine.kernels.rules import hands
from ginromi.engine.network import weights
from ginromi.game.masks import mask_of


@kernel
def sample_deal(seen, hand_sampler, sample, rng):
    deal = seen[0]
    deal.hands[1 - deal.turn] = sample_hand(hand_sampler, deal, rng)
    _fill_stock(deal, _shuffled_unseen(deal, rng), sample, rng)


def self_play(deals):
    bot = bots.create("expert", 1, rollouts=0)
    for seed in range(deals):
        deal = Deal.shuffled(seed=seed)
        while deal.result is None:
            yield deal
            deal = deal.play(bot.choose(deal.view(deal.turn)))


def test_a_sampled_deal_is_a_possible_one_with_hands_about_as_good_as_the_real_ones():
    rng, real, sampled = np.array([1]), [], []
    sampler = network_of(weights.shipped()).hand_sampler
    for sample, deal in enumerate(self_play(120)):
        seen, other = as_array([from_view(deal.view(deal.turn))]), 1 - deal.turn
        sample_deal(seen, sampler, sample, rng)
        hand, stock = int(seen["hands"][0, other]), seen["deck"][0, -len(deal.stock) :]
        assert (hand.bit_count(), seen["known"][0, other] & ~hand) == (10, 0)
        hidden = mask_of((*deal.hands[other], *deal.stock))
        assert hand + sum(1 << int(card) for card in stock) == hidden
        real.append(mask_of(deal.hands[other]))
        sampled.append(hand)
    means = [hands.deadwoods(np.array(each)).mean() for each in (real, sampled)]
    assert means[1] == pytest.approx(means[0], abs=3)


def test_hindsight_is_given_both_hands_but_not_the_order_of_the_stock():
    deal = Deal.shuffled(seed=1)
    dealt = from_deal(deal)
    assert dealt.hands[:] == [mask_of(hand) for hand in deal.hands]
    assert dealt.deck[21:] == sorted(NUMBER[card] for card in deal.stock)
