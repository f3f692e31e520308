"""The network's move, and a search that may overrule it in a close decision."""

from typing import Any

import numpy as np

from .belief import HELD, LOOSE, believe
from .chance import below, uniform
from .deal import Deal
from .decision import eleven, new_decision
from .hands import DECK, deadwood, value
from .jit import Floats, Ints, allocating_helper, count, helper, kernel, lowest
from .policy import Network, best_of, decide, play, play_out

_MOST_CANDIDATES = 3
_CLOSE_LOGITS = 3.0
# A rival must lead by this many standard errors of the paired difference.
_CLEAR = 1.0
_SWAPS_A_SAMPLE = 150


@kernel
def network_move(seen: Any, network: Network) -> tuple[int, int]:
    """The card of the best row, and whether to knock. `seen` is an array of one deal."""
    decision = new_decision()
    move = best_of(decide(seen[0], network, decision))
    return decision.cards[move >> 1], move & 1


@kernel
def searched_move(seen: Any, network: Network, rollouts: int, chance: Ints) -> tuple[int, int]:
    """As `network_move`, after playing the best few moves out on the same sampled deals."""
    decision = new_decision()
    logits = decide(seen[0], network, decision)
    cards, moves, size = decision.cards.copy(), np.empty(_MOST_CANDIDATES, np.int64), 0
    floor = logits[best_of(logits)] - _CLOSE_LOGITS
    while size < _MOST_CANDIDATES and logits[best_of(logits)] > floor:
        moves[size] = best_of(logits)
        logits[moves[size]] = floor
        size += 1
    best, samples = moves[0], rollouts // size
    if size == 1 or samples < 2:
        return cards[best >> 1], best & 1

    world, board, seat = seen.copy(), seen.copy(), seen[0].turn
    chances = believe(network.belief, seen[0], eleven(seen[0]), 0.0)
    unseen = _unseen(seen[0], chance)
    gains, squares = np.zeros(size), np.zeros(size)
    for _ in range(samples):
        _imagine(world[0], chances, unseen, chance)
        baseline = 0
        for index in range(size):
            board[0] = world[0]
            play(board[0], cards[moves[index] >> 1], moves[index] & 1)
            play_out(board[0], network, network, decision)
            lead = board[0].points[seat] - board[0].points[1 - seat]
            baseline = baseline if index else lead
            gains[index] += (lead - baseline) / samples
            squares[index] += (lead - baseline) ** 2 / samples
    clearest = 0.0
    for index in range(1, size):
        error = np.sqrt(max(squares[index] - gains[index] ** 2, 0.0) / (samples - 1))
        if gains[index] - _CLEAR * error > clearest:
            best, clearest = moves[index], gains[index] - _CLEAR * error
    return cards[best >> 1], best & 1


@allocating_helper
def _unseen(deal: Deal, chance: Ints) -> Ints:
    cards = DECK & ~(deal.hands[deal.turn] | deal.pile | deal.shown[1 - deal.turn])
    listed = np.empty(count(cards), np.int64)
    for place in range(len(listed)):
        other = below(chance, place + 1)
        listed[place] = listed[other]
        listed[other] = lowest(cards)
        cards &= cards - 1
    return listed


@helper
def _imagine(deal: Deal, chances: Floats, unseen: Ints, chance: Ints) -> None:
    """Give the opponent a likely hand, and the rest to the stock.

    Cards drawn one by one from the belief would make far too few melds. So this walks by swaps
    (Metropolis) towards hands whose deadwood is also about what the belief expects. The hand is the
    start of `unseen`, and each walk goes on from the last.
    """
    hand = deal.shown[1 - deal.turn]
    hidden, expected = 10 - count(hand), 0.0
    for card in range(64):
        expected += chances[LOOSE, card] * value(card)
    for place in range(hidden):
        hand |= 1 << unseen[place]
    spread = 2 * (3 + 0.3 * expected) ** 2
    misfit = (deadwood(hand) - expected) ** 2 / spread
    for _ in range(_SWAPS_A_SAMPLE if hidden else 0):
        held, spare = below(chance, hidden), hidden + below(chance, len(unseen) - hidden)
        out, into = chances[HELD, unseen[held]] + 1e-6, chances[HELD, unseen[spare]] + 1e-6
        swapped = hand ^ 1 << unseen[held] ^ 1 << unseen[spare]
        new_misfit = (deadwood(swapped) - expected) ** 2 / spread
        if uniform(chance) * out * (1 - into) < into * (1 - out) * np.exp(misfit - new_misfit):
            hand, misfit = swapped, new_misfit
            unseen[held], unseen[spare] = unseen[spare], unseen[held]
    deal.hands[1 - deal.turn] = hand
    for place in range(len(unseen) - hidden):
        other = deal.next + below(chance, place + 1)
        deal.deck[deal.next + place] = deal.deck[other]
        deal.deck[other] = unseen[hidden + place]
