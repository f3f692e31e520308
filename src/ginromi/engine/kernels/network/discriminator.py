"""Tells real hands from sampled ones, so that rollouts can make up for the sampler's bias.

Sampling card by card makes too few nearly finished hands, and those decide whether a knock is safe.
"""

from ...network import features as f
from ...position import Position
from ..jit import allocating_helper, helper
from ..primitives import count, put_input, sparse_inputs
from ..rules.hands import completers, highest, loose, total, value
from .sparse_features import new_example
from .sparse_net import SparseNet, logits_by_card

_UP_TO_FOURS = 0xF000F000F000F


@allocating_helper
def discriminate(net: SparseNet, deal: Position, hand: int) -> float:
    """Return the log of a ratio of two chances for this hand.

    They are the chance that the opponent holds it, and the chance that the sampler makes it.
    """
    example, inputs = new_example(net, deal, 0), sparse_inputs(1, f.DISCRIMINATOR_SLOTS)
    put_input(inputs, 0, 0, hand_rows(deal, hand, example.unseen))
    return float(logits_by_card(net, example, inputs, 1)[0, 0])


@helper
def hand_rows(deal: Position, hand: int, unseen: int) -> tuple[int, ...]:
    other, left = 1 - deal.turn, loose(hand)
    deadwood, top, outs = total(left), total(highest(left)), completers(hand)
    last = value(deal.recent[other][0]) if deal.recent[other][0] >= 0 else 10
    return (
        f.DEADWOOD + (deadwood if deadwood < 12 else min(8 + deadwood // 3, 31)),
        f.LOOSE_CARDS + count(left),
        f.COULD_KNOCK + 2 * (deadwood <= deal.limit) + (deal.knock_bonus > 10),
        f.HIGHEST_LOOSE + 3 * top + (top >= last) + (top > last),
        f.OUTS + min(count(outs & unseen), 11),
        f.THROWN_OUTS + min(count(outs & deal.thrown[other]), 3),
        f.REFUSED_OUTS + min(count(outs & deal.refused[other]), 3),
        f.TAKEN_LOOSE + min(count(left & deal.known[other]), 3),
        f.LOW_CARDS + min(count(left & _UP_TO_FOURS), 7),
    )
