"""Whole hands that the opponent might hold.

Cards drawn independently from the belief would make far too few melds. So a second network judges
each card given those guessed so far, and a hand is guessed one card at a time.
"""

import numpy as np

from .belief import odds_of_holding
from .chance import below, uniform
from .clue_net import WIDTH, ClueNet, activate, add_up, chance, learn, logit
from .clues import CLUES, OF_BOTH, OF_DEAL, card_clues, deal_clues, standings
from .deal import Deal
from .hands import ACES, DECK, loose, total
from .jit import Floats, Ints, allocating_helper, count, helper, lowest

_MELDING, _LOOSE_COUNT, _DEADWOOD, GUESS_CLUES = (CLUES + np.cumsum((0, 120, 110, 45))).tolist()


@helper
def _shape_clues(deal: Deal, guessed: int, card: int, loose_before: int, clues: Ints) -> None:
    """What the card would make of the hand so far, beside how many more are to come."""
    known = deal.shown[1 - deal.turn] | guessed
    left, to_come = loose(known | 1 << card), 9 - count(known)
    melding = min(max(loose_before + 1 - count(left), 0), 2)
    mates = count(guessed & ACES << (card & 15))
    deadwood = 0 if total(left) <= deal.limit else 1 + min(total(left) // 6, 7)
    clues[OF_BOTH] = _MELDING + 12 * to_come + 3 * mates + melding
    clues[OF_BOTH + 1] = _LOOSE_COUNT + 11 * to_come + count(left)
    clues[OF_BOTH + 2] = _DEADWOOD + 9 * min(to_come, 4) + deadwood


@allocating_helper
def _weigh(guesser: ClueNet, deal: Deal, mine: int, guessed: int, rate: float) -> Floats:
    """Each card's chance of being held too. With a `rate`, it also learns from the real hand."""
    known = deal.shown[1 - deal.turn] | guessed
    unseen = cards = DECK & ~(mine | deal.pile | known)
    standing, clues = standings(deal, mine, guessed), np.empty(OF_BOTH + 3, np.int64)
    common, hidden = np.empty(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    deal_clues(deal, unseen, clues)
    add_up(guesser, clues, OF_DEAL, common)
    chances, odds = np.zeros(64, np.float32), odds_of_holding(10 - count(known), unseen)
    loose_before = count(loose(known))
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        card_clues(deal, unseen, standing, card, clues)
        _shape_clues(deal, guessed, card, loose_before, clues)
        activate(guesser, clues, OF_DEAL, common, hidden)
        chances[card] = chance(logit(guesser, 0, hidden), odds)
        if rate:
            error = chances[card] - (deal.hands[1 - deal.turn] >> card & 1)
            learn(guesser, 0, rate * error, clues, hidden)
    return chances


@allocating_helper
def guess_hand(guesser: ClueNet, deal: Deal, mine: int, dice: Ints) -> int:
    shown, guessed = int(deal.shown[1 - deal.turn]), 0
    for _ in range(10 - count(shown)):
        chances, whole = _weigh(guesser, deal, mine, guessed, 0.0), 0.0
        for card in range(64):
            whole += chances[card]
        left, chosen = uniform(dice) * whole, 0
        for card in range(64):
            if left >= 0 and chances[card] > 0:
                left, chosen = left - chances[card], card
        guessed |= 1 << chosen
    return shown | guessed


@allocating_helper
def study_hand(guesser: ClueNet, deal: Deal, mine: int, dice: Ints, rate: float) -> None:
    """Learn the rest of the opponent's real hand from a random part of it."""
    hidden = deal.hands[1 - deal.turn] & ~deal.shown[1 - deal.turn]
    if not hidden:
        return
    given, wanted = 0, below(dice, count(hidden))
    while hidden:
        if below(dice, count(hidden)) < wanted - count(given):
            given |= hidden & -hidden
        hidden &= hidden - 1
    _weigh(guesser, deal, mine, given, rate)
