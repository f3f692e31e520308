"""Estimates what the opponent holds and wants, card by card, from the public moves."""

import numpy as np

from ...network.features import BELIEF_SLOTS, HEADS, HELD, LOOSE, THROWN_NEXT, WANTED
from ...position import Position
from ..jit import allocating_helper, helper
from ..primitives import Floats, count, masked_sum, members, sigmoids, sparse_inputs
from ..rules.deal import eleven_cards
from .sparse_features import card_inputs, new_example
from .sparse_net import SparseNet, logits_by_card

_USUAL_ODDS = (0.0, 1.0, 0.03, 0.2, 0.05, 0.02)


@helper
def prior_odds(head: int, known: int, unseen: int) -> float:
    hidden = 10 - count(known)
    return (hidden + 0.01) / max(count(unseen) - hidden, 1) if head == HELD else _USUAL_ODDS[head]


@allocating_helper
def predict(net: SparseNet, deal: Position) -> Floats:
    """Return each head's probability for each card, as the seat to move sees it."""
    mine, known = eleven_cards(deal), deal.known[1 - deal.turn]
    example, inputs = new_example(net, deal, 0), sparse_inputs(64, BELIEF_SLOTS)
    unseen = example.unseen
    card_inputs(deal, example, unseen | known | mine, inputs)
    belief = logits_by_card(net, example, inputs, unseen | known | mine)
    for head in range(HEADS):
        odds, cards = prior_odds(head, known, unseen), mine if head >= WANTED else unseen | known
        sigmoids(belief[head], odds, cards)
    _normalise(belief[HELD], belief[LOOSE], belief[THROWN_NEXT], known, unseen)
    return belief


@helper
def _normalise(held: Floats, loose: Floats, thrown: Floats, known: int, unseen: int) -> None:
    """Scale the probabilities so that the opponent holds ten cards and discards exactly one."""
    all_held = np.float32(1e-6 + masked_sum(held, unseen))
    all_thrown = np.float32(1e-6 + masked_sum(thrown, unseen | known))
    scale, most = np.float32(10 - count(known)) / all_held, np.float32(0.98)
    for card in members(unseen):
        scaled = held[card] * scale
        held[card] = scaled if scaled < most else most
        loose[card] *= held[card]
        thrown[card] /= all_thrown
    for card in members(known):
        held[card] = 1
        thrown[card] /= all_thrown
