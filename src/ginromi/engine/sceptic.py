"""Tells real hands from guessed ones, so that rollouts can make up for the guesser's bias.

Guessing card by card makes too few nearly finished hands, and those decide whether a knock is safe.
"""

from typing import Any

import numpy as np

from .chance import uniform
from .clue_net import WIDTH, ClueNet, activate, add_up, chance, learn, logit
from .clues import CLUES, OF_DEAL, deal_clues
from .deal import OVER, Deal, shuffle, start
from .decision import eleven, new_decision
from .guess import guess_hand
from .hands import DECK, completers, highest, loose, total, value
from .jit import Ints, allocating_helper, count, helper, kernel
from .policy import Network, best_of, decide, play

_SIZES = (32, 11, 4, 33, 12, 4, 4, 4, 8)
(
    _DEADWOOD, _LOOSE_COUNT, _COULD_KNOCK, _HIGHEST, _OUTS, _THROWN_OUTS, _REFUSED_OUTS,
    _TAKEN_LOOSE, _LOW_CARDS, SCEPTIC_CLUES,
) = np.cumsum((CLUES, *_SIZES)).tolist()  # fmt: skip
_OF_HAND = len(_SIZES)
_UP_TO_FOURS = 0xF000F000F000F


@helper
def _hand_clues(deal: Deal, hand: int, unseen: int, clues: Ints) -> None:
    other, left = 1 - deal.turn, loose(hand)
    deadwood, top, outs = total(left), total(highest(left)), completers(hand)
    last = value(deal.recent[other, 0]) if deal.recent[other, 0] >= 0 else 10
    clues[0] = _DEADWOOD + (deadwood if deadwood < 12 else min(8 + deadwood // 3, 31))
    clues[1] = _LOOSE_COUNT + count(left)
    clues[2] = _COULD_KNOCK + 2 * (deadwood <= deal.limit) + (deal.knock_bonus > 10)
    clues[3] = _HIGHEST + 3 * top + (top >= last) + (top > last)
    clues[4] = _OUTS + min(count(outs & unseen), 11)
    clues[5] = _THROWN_OUTS + min(count(outs & deal.thrown[other]), 3)
    clues[6] = _REFUSED_OUTS + min(count(outs & deal.refused[other]), 3)
    clues[7] = _TAKEN_LOOSE + min(count(left & deal.shown[other]), 3)
    clues[8] = _LOW_CARDS + min(count(left & _UP_TO_FOURS), 7)


@allocating_helper
def realism(sceptic: ClueNet, deal: Deal, hand: int, is_real: float, rate: float) -> float:
    """The logarithm of how much more often the hand is really held than guessed.

    With a `rate`, it also learns that the hand is real (1) or guessed (0).
    """
    unseen = DECK & ~(eleven(deal) | deal.pile | deal.shown[1 - deal.turn])
    clues = np.empty(OF_DEAL + _OF_HAND, np.int64)
    common, hidden = np.empty(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    deal_clues(deal, unseen, clues)
    _hand_clues(deal, hand, unseen, clues[OF_DEAL:])
    add_up(sceptic, clues, OF_DEAL, common)
    activate(sceptic, clues, OF_DEAL, common, hidden)
    evidence = logit(sceptic, 0, hidden)
    if rate:
        learn(sceptic, 0, rate * (float(chance(evidence, 1.0)) - is_real), clues, hidden)
    return evidence


@kernel
def study_guesses(network: Network, rules: Any, dice: Ints, rate: float, deals: int) -> None:
    """Teach the sceptic, in self-play under each of `rules` in turn."""
    board, decision = rules[:1].copy(), new_decision()
    deal = board[0]
    for number in range(deals):
        board[0] = rules[number % len(rules)]
        shuffle(deal, dice)
        start(deal)
        while deal.phase != OVER:
            guessed = guess_hand(network.guesser, deal, eleven(deal), dice)
            realism(network.sceptic, deal, guessed, 0.0, rate)
            realism(network.sceptic, deal, deal.hands[1 - deal.turn], 1.0, rate)
            move = best_of(decide(deal, network, decision))
            play(deal, decision.cards[move >> 1], move & 1)


@allocating_helper
def next_hand(network: Network, deal: Deal, last_realism: float, dice: Ints) -> float:
    """Give the opponent a new guess, or leave the last if that is more real (Metropolis).

    Gives the realism of the hand that they now hold.
    """
    hand = guess_hand(network.guesser, deal, eleven(deal), dice)
    evidence = realism(network.sceptic, deal, hand, 0.0, 0.0)
    if uniform(dice) >= np.exp(min(evidence - last_realism, 0.0)):
        return last_realism
    deal.hands[1 - deal.turn] = hand
    return evidence
