import numpy as np
import pytest

from ginromi import Deal, bots
from ginromi.engine.convert import NUMBER, from_deal, from_view
from ginromi.engine.kernels.blanks import as_array
from ginromi.engine.kernels.jit import kernel
from ginromi.engine.kernels.network.belief import prior_odds
from ginromi.engine.kernels.network.hand_sampler import _draw, sample_hand, sampler_inputs
from ginromi.engine.kernels.network.sparse_features import new_example
from ginromi.engine.kernels.network.sparse_net import logits_by_card
from ginromi.engine.kernels.network.weights import network_of
from ginromi.engine.kernels.primitives import count, sigmoids, sparse_inputs
from ginromi.engine.kernels.rollouts import _fill_stock, _shuffled_unseen
from ginromi.engine.kernels.rules import hands
from ginromi.engine.module import calls
from ginromi.engine.network import weights
from ginromi.engine.network.features import HELD, SAMPLER_SLOTS
from ginromi.engine.position import Position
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


@kernel
def sample_both_ways(seen, net, seed):
    deal, rng, sampled = seen[0], np.array([seed]), 0
    known = deal.known[1 - deal.turn]
    for _ in range(10 - count(known)):
        example, inputs = new_example(net, deal, sampled), sparse_inputs(64, SAMPLER_SLOTS)
        sampler_inputs(deal, example, sampled, inputs)
        chances = logits_by_card(net, example, inputs, example.unseen)[0]
        sigmoids(chances, prior_odds(HELD, known | sampled, example.unseen), example.unseen)
        sampled |= 1 << _draw(chances, example.unseen, rng)
    return sample_hand(net, deal, np.array([seed])), known | sampled


def test_the_sampler_draws_the_hands_that_its_whole_inputs_in_training_would():
    sampler = network_of(weights.shipped()).hand_sampler
    drawn = [
        sample_both_ways(as_array([from_view(deal.view(deal.turn))]), sampler, seed)
        for seed, deal in enumerate(self_play(30))
    ]
    # The two add in different orders, so rounding may tip a card.
    assert sum(one != other for one, other in drawn) <= 1 < len(drawn) / 300


def test_a_remembered_choice_is_the_one_that_would_be_made_afresh():
    for deal in list(self_play(3))[::3]:
        if deal.phase != "first_draw":
            position, others = from_deal(deal), []
            for top in range(position.next, 52):
                others.append(other := Position.from_buffer_copy(position))
                other.deck[other.next], other.deck[top] = other.deck[top], other.deck[other.next]
                # The mover sees the same, and the opponent holds another card.
                others.append(other := Position.from_buffer_copy(position))
                free = other.hands[1 - other.turn] & ~other.known[1 - other.turn]
                other.hands[1 - other.turn] ^= free & -free | 1 << other.deck[top]
                other.deck[top] = (free & -free).bit_length() - 1
            for turns in (0, 2):
                alone = [calls.evaluate(weights.shipped(), [each], turns)[0] for each in others]
                assert calls.evaluate(weights.shipped(), others, turns) == alone


def test_hindsight_is_given_both_hands_but_not_the_order_of_the_stock():
    deal = Deal.shuffled(seed=1)
    dealt = from_deal(deal)
    assert dealt.hands[:] == [mask_of(hand) for hand in deal.hands]
    assert dealt.deck[21:] == sorted(NUMBER[card] for card in deal.stock)
