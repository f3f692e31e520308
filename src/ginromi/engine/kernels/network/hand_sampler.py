"""Samples whole hands that the opponent might hold.

Cards drawn independently from the belief would make far too few melds. So a second network judges
each card given those sampled so far, and a hand is built one card at a time.
"""

from typing import NamedTuple

from ...network import features as f
from ...position import Position
from ..jit import allocating_helper, helper
from ..primitives import (
    Floats,
    Ints,
    count,
    float_rows,
    floats,
    hidden_layer_from,
    logit,
    masked_sum,
    members,
    put_input,
    sigmoids,
    sparse_inputs,
    sum_rows,
    uniform,
)
from ..rules.hands import DECK, completers, loose, same_rank, total, value
from .belief import prior_odds
from .sparse_features import affected_by, card_inputs, new_example
from .sparse_net import Example, SparseNet


class _PartialHand(NamedTuple):
    held: int
    """These are the cards that the opponent is known to hold, and those `sampled` so far."""
    sampled: int
    melders: int
    """Any one of these cards would make a meld if it were added to the hand."""
    loose_cards: int
    deadwood: int


@helper
def sampler_inputs(deal: Position, example: Example, sampled: int, inputs: Ints) -> None:
    """Write each unseen card's input, with the effect of adding it to the hand sampled so far."""
    card_inputs(deal, example, example.unseen, inputs)
    hand = _partial_hand(deal, sampled)
    for card in members(example.unseen):
        put_input(inputs, card, f.BELIEF_SLOTS, _on_growth(hand, card, deal.limit))


@helper
def _partial_hand(deal: Position, sampled: int) -> _PartialHand:
    held = deal.known[1 - deal.turn] | sampled
    left = loose(held)
    return _PartialHand(held, sampled, completers(held), count(left), total(left))


@helper
def _on_growth(hand: _PartialHand, card: int, limit: int) -> tuple[int, ...]:
    """Return the feature indices that describe the partial hand with this card added."""
    loose_now, deadwood = hand.loose_cards + 1, hand.deadwood + value(card)
    if hand.melders >> card & 1:
        left = loose(hand.held | 1 << card)
        loose_now, deadwood = count(left), total(left)
    to_come, of_rank = 9 - count(hand.held), count(hand.sampled & same_rank(card))
    melding = min(max(hand.loose_cards + 1 - loose_now, 0), 2)
    sixes = deadwood // 6 if deadwood > limit else -1
    return (
        f.MELDING + 12 * to_come + 3 * of_rank + melding,
        f.LOOSE_SO_FAR + 11 * to_come + loose_now,
        f.DEADWOOD_SO_FAR + 9 * min(to_come, 4) + 1 + min(sixes, 7),
    )


@allocating_helper
def sample_hand(net: SparseNet, deal: Position, rng: Ints) -> int:
    """Sample the opponent's hand card by card, each given the cards picked before it.

    Picking a card changes the `card_inputs` of its neighbours only, so only those are recomputed.
    """
    inputs, sums = sparse_inputs(64, f.BELIEF_SLOTS), float_rows(64, f.SPARSE_WIDTH)
    known, sampled, stale, weights = int(deal.known[1 - deal.turn]), 0, DECK, floats(64)
    for _ in range(10 - count(known)):
        example, hand = new_example(net, deal, sampled), _partial_hand(deal, sampled)
        cards = example.unseen
        card_inputs(deal, example, cards & stale, inputs)
        for card in members(cards & stale):
            sum_rows(net.table, inputs[card], sums[card])
        for card in members(cards):
            rows = _on_growth(hand, card, deal.limit)
            hidden = hidden_layer_from(net.table, example.common, sums, card, rows)
            weights[card] = logit(net.heads, 0, hidden)
        sigmoids(weights, prior_odds(f.HELD, hand.held, cards), cards)
        chosen = _draw(weights, cards, rng)
        sampled, stale = sampled | 1 << chosen, affected_by(chosen)
    return known | sampled


@helper
def _draw(weights: Floats, cards: int, rng: Ints) -> int:
    left, chosen = uniform(rng) * masked_sum(weights, cards), 0
    for card in members(cards):
        if left < 0:
            break
        left, chosen = left - weights[card], card
    return chosen
