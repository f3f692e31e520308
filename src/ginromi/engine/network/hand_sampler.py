"""Samples whole hands that the opponent might hold.

Cards drawn independently from the belief would make far too few melds. So a second network judges
each card given those sampled so far, and a hand is built one card at a time.
"""

from ..rules.hands import ACES, completers, loose, total
from ..rules.position import Position
from ..runtime import (
    Floats,
    Ints,
    allocating_helper,
    count,
    helper,
    lowest,
    pure_helper,
    put_input,
    sigmoid,
    sparse_inputs,
    uniform,
)
from . import features as f
from .belief import HELD, prior_odds
from .sparse_features import card_rows, new_example
from .sparse_net import SparseNet, logits_by_card


@helper
def growth_rows(known: int, sampled: int, before: int, card: int, limit: int) -> tuple[int, ...]:
    """Say what the card makes of the opponent's cards so far, which leave `before` loose."""
    held, bit = known | sampled, 1 << card
    left = loose(held | bit) if completers(held) & bit else before | bit
    same_rank = count(sampled & ACES << (card & 15))
    deadwood = 0 if total(left) <= limit else 1 + min(total(left) // 6, 7)
    return _on_growth(9 - count(held), same_rank, count(before), count(left), deadwood)


@pure_helper
def _on_growth(
    to_come: int, same_rank: int, loose_before: int, loose_now: int, deadwood: int
) -> tuple[int, ...]:
    melding = min(max(loose_before + 1 - loose_now, 0), 2)
    return (
        f.MELDING + 12 * to_come + 3 * same_rank + melding,
        f.LOOSE_SO_FAR + 11 * to_come + loose_now,
        f.DEADWOOD_SO_FAR + 9 * min(to_come, 4) + deadwood,
    )


@allocating_helper
def _weights(net: SparseNet, deal: Position, sampled: int) -> Floats:
    """Say how likely the opponent is to hold each card, if they hold those `sampled`."""
    example, inputs = new_example(net, deal, sampled), sparse_inputs(64, f.SAMPLER_SLOTS)
    cards, known = example.unseen, deal.known[1 - deal.turn]
    before = loose(known | sampled)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        growth = growth_rows(known, sampled, before, card, deal.limit)
        put_input(inputs, card, card_rows(deal, card, example) + growth)
    cards, odds = example.unseen, prior_odds(HELD, known | sampled, example.unseen)
    weights: Floats = logits_by_card(net, example, inputs, cards)[0]
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        weights[card] = sigmoid(weights[card], odds)
    return weights


@allocating_helper
def sample_hand(net: SparseNet, deal: Position, rng: Ints) -> int:
    known, sampled = int(deal.known[1 - deal.turn]), 0
    for _ in range(10 - count(known)):
        weights, whole = _weights(net, deal, sampled), 0.0
        for card in range(64):
            whole += weights[card]
        left, chosen = uniform(rng) * whole, 0
        for card in range(64):
            if left >= 0 and weights[card] > 0:
                left, chosen = left - weights[card], card
        sampled |= 1 << chosen
    return known | sampled
