"""Samples whole hands that the opponent might hold.

Cards drawn independently from the belief would make far too few melds. So a second network judges
each card given those sampled so far, and a hand is built one card at a time.
"""

from ...network import features as f
from ...network.features import HELD
from ...position import Position
from ..jit import allocating_helper, helper
from ..primitives import (
    Ints,
    count,
    masked_sum,
    members,
    put_input,
    sigmoid,
    sparse_inputs,
    uniform,
)
from ..rules.hands import completers, loose, same_rank, total, value
from .belief import prior_odds
from .sparse_features import card_inputs, new_example
from .sparse_net import Example, SparseNet, logits_by_card


@helper
def sampler_inputs(deal: Position, example: Example, sampled: int, inputs: Ints) -> None:
    """Describe each unseen card, and what it makes of the opponent's cards so far."""
    card_inputs(deal, example, example.unseen, inputs)
    held, limit = deal.known[1 - deal.turn] | sampled, deal.limit
    before, melders, to_come = loose(held), completers(held), 9 - count(held)
    loose_before, deadwood_before = count(before), total(before)
    for card in members(example.unseen):
        loose_now, deadwood = loose_before + 1, deadwood_before + value(card)
        if melders >> card & 1:
            left = loose(held | 1 << card)
            loose_now, deadwood = count(left), total(left)
        of_rank, over = count(sampled & same_rank(card)), deadwood // 6 if deadwood > limit else -1
        rows = _on_growth(to_come, of_rank, loose_before, loose_now, over)
        put_input(inputs, card, f.BELIEF_SLOTS, rows)


@helper
def _on_growth(
    to_come: int, of_rank: int, loose_before: int, loose_now: int, over: int
) -> tuple[int, ...]:
    """`over` is the deadwood in sixes, or -1 if it is within the limit."""
    melding = min(max(loose_before + 1 - loose_now, 0), 2)
    return (
        f.MELDING + 12 * to_come + 3 * of_rank + melding,
        f.LOOSE_SO_FAR + 11 * to_come + loose_now,
        f.DEADWOOD_SO_FAR + 9 * min(to_come, 4) + 1 + min(over, 7),
    )


@allocating_helper
def _next_card(net: SparseNet, deal: Position, sampled: int, rng: Ints) -> int:
    """Draw a card by how likely the opponent is to hold it, if they hold those `sampled`."""
    example, inputs = new_example(net, deal, sampled), sparse_inputs(64, f.SAMPLER_SLOTS)
    sampler_inputs(deal, example, sampled, inputs)
    cards, held = example.unseen, deal.known[1 - deal.turn] | sampled
    weights, odds = logits_by_card(net, example, inputs, cards)[0], prior_odds(HELD, held, cards)
    for card in members(cards):
        weights[card] = sigmoid(weights[card], odds)
    left, chosen = uniform(rng) * masked_sum(weights, cards), 0
    for card in members(cards):
        if left < 0:
            break
        left, chosen = left - weights[card], card
    return chosen


@allocating_helper
def sample_hand(net: SparseNet, deal: Position, rng: Ints) -> int:
    known, sampled = int(deal.known[1 - deal.turn]), 0
    for _ in range(10 - count(known)):
        sampled |= 1 << _next_card(net, deal, sampled, rng)
    return known | sampled
