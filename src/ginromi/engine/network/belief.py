"""Estimates what the opponent holds and wants, card by card, from the public moves."""

from ..rules.deal import eleven_cards
from ..rules.position import Position
from ..runtime import (
    Floats,
    allocating_helper,
    count,
    float32,
    helper,
    lowest,
    put_input,
    sigmoid,
    sparse_inputs,
)
from .features import BELIEF_SLOTS
from .sparse_features import card_rows, new_example
from .sparse_net import SparseNet, logits_by_card

HELD, LOOSE, THROWN_NEXT, WANTED, FITS, FINISHES, HEADS = range(7)
"""Of a card that is not mine, the heads ask whether they hold it, hold it loose, or throw it next.
Of mine, they ask whether it would meld in their hand, extend a meld there, or let them finish."""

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
    cards = unseen | known | mine
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        put_input(inputs, card, card_rows(deal, card, example))
    belief = logits_by_card(net, example, inputs, unseen | known | mine)
    for head in range(HEADS):
        odds, cards = prior_odds(head, known, unseen), mine if head >= WANTED else unseen | known
        _to_probabilities(belief[head], odds, cards)
    _normalise(belief[HELD], belief[LOOSE], belief[THROWN_NEXT], known, unseen)
    return belief


@helper
def _to_probabilities(logits: Floats, odds: float, cards: int) -> None:
    for card in range(64):
        logits[card] = sigmoid(logits[card], odds) if cards >> card & 1 else float32(0)


@helper
def _normalise(held: Floats, loose: Floats, thrown: Floats, known: int, unseen: int) -> None:
    """Scale the belief so that they hold exactly ten cards, and will discard exactly one."""
    all_held = all_thrown = float32(1e-6)
    for card in range(64):
        all_held += held[card] * float32(unseen >> card & 1)
        all_thrown += thrown[card]
    scale, most = float32(10 - count(known)) / all_held, float32(0.98)
    for card in range(64):
        held[card] = float32(1) if known >> card & 1 else min(most, held[card] * scale)
        loose[card] *= held[card]
        thrown[card] /= all_thrown
