"""What the opponent probably holds and wants, card by card, from the public moves."""

import numpy as np

from .clue_net import WIDTH, ClueNet, activate, add_up, chance, learn, logit
from .clues import OF_BOTH, OF_DEAL, card_clues, deal_clues, standings
from .deal import NO_CARD, Deal
from .hands import DECK, deadwood, loose, loose_after_discard, meld_extensions, total, value
from .jit import Floats, allocating_helper, count, helper, lowest

HELD, LOOSE, COMES, WANTED, FITS, FINISHES, HEADS = range(7)
"""For a card that is not mine, the chance that they hold it; that they hold it loose; and that it
is their next discard. For mine, that it would meld in their hand; that it extends one of their
melds; and that it would let them finish."""

_USUAL_ODDS = (0.0, 1.0, 0.03, 0.2, 0.05, 0.02)
_NO_ANSWER = -1


@helper
def odds_of_holding(hidden_cards: int, unseen: int) -> float:
    return (hidden_cards + 0.01) / max(count(unseen) - hidden_cards, 1)


@helper
def _odds(head: int, shown: int, unseen: int) -> float:
    return odds_of_holding(10 - count(shown), unseen) if head == HELD else _USUAL_ODDS[head]


@allocating_helper
def believe(belief: ClueNet, deal: Deal, mine: int) -> Floats:
    """The chances (HEADS, 64), as the seat to move sees them while it holds `mine`."""
    shown = deal.shown[1 - deal.turn]
    unseen = DECK & ~(mine | deal.pile | shown)
    standing, clues = standings(deal, mine, 0), np.empty(OF_BOTH, np.int64)
    common, hidden = np.empty(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    deal_clues(deal, unseen, clues)
    add_up(belief, clues, OF_DEAL, common)
    chances, cards = np.zeros((HEADS, 64), np.float32), unseen | shown | mine
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        card_clues(deal, unseen, standing, card, clues)
        activate(belief, clues, OF_DEAL, common, hidden)
        first = WANTED if mine >> card & 1 else HELD
        for head in range(first, first + 3):
            chances[head, card] = logit(belief, head, hidden)
    for head in range(HEADS):
        odds, cards = _odds(head, shown, unseen), mine if head >= WANTED else unseen | shown
        for card in range(64):
            chances[head, card] = chance(chances[head, card], odds) * np.float32(cards >> card & 1)
    _make_consistent(chances, shown, unseen)
    return chances


@helper
def _make_consistent(chances: Floats, shown: int, unseen: int) -> None:
    """They hold exactly ten cards, and will discard exactly one."""
    held = coming = np.float32(1e-6)
    for card in range(64):
        held += chances[HELD, card] * np.float32(unseen >> card & 1)
        coming += chances[COMES, card]
    scale = np.float32(10 - count(shown)) / held
    for card in range(64):
        scaled = min(np.float32(0.98), chances[HELD, card] * scale)
        chances[HELD, card] = np.float32(1) if shown >> card & 1 else scaled
        chances[LOOSE, card] *= chances[HELD, card]
        chances[COMES, card] /= coming


@allocating_helper
def study_cards(belief: ClueNet, deal: Deal, mine: int, came: int, rate: float) -> None:
    """Learn from the opponent's real hand, and from `came`, their next discard, if any."""
    shown = deal.shown[1 - deal.turn]
    unseen = DECK & ~(mine | deal.pile | shown)
    standing, clues = standings(deal, mine, 0), np.empty(OF_BOTH, np.int64)
    common, hidden = np.empty(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    deal_clues(deal, unseen, clues)
    add_up(belief, clues, OF_DEAL, common)
    cards = unseen | shown | mine
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        card_clues(deal, unseen, standing, card, clues)
        activate(belief, clues, OF_DEAL, common, hidden)
        first = WANTED if mine >> card & 1 else HELD
        for head in range(first, first + 3):
            answer = _answer(head, deal, card, came)
            if answer != _NO_ANSWER:
                guess = chance(logit(belief, head, hidden), _odds(head, shown, unseen))
                learn(belief, head, rate * float(guess - answer), clues, hidden)


@helper
def _answer(head: int, deal: Deal, card: int, came: int) -> int:
    theirs, bit = deal.hands[1 - deal.turn], 1 << card
    if head == HELD:
        return _NO_ANSWER if deal.shown[1 - deal.turn] & bit else int(theirs >> card & 1)
    if head == LOOSE:
        return loose(theirs) >> card & 1 if theirs & bit else _NO_ANSWER
    if head == COMES:
        return _NO_ANSWER if came == NO_CARD else int(card == came)
    if head == WANTED:
        return int(deadwood(theirs | bit) < deadwood(theirs) + value(card))
    if head == FITS:
        return meld_extensions(theirs ^ loose(theirs)) >> card & 1
    left = total(loose_after_discard(theirs | bit))
    return int(left == 0 or left <= deal.limit < deadwood(theirs))
