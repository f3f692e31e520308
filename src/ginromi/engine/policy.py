"""The network that scores a decision's rows, and play by it. A move is `2 * row + knocks`."""

from typing import NamedTuple

import numpy as np

from .chance import uniform
from .clue_net import ClueNet
from .deal import DISCARD, FIRST_DRAW, NO_CARD, OVER, Deal, discard, knock, leave, take
from .decision import ROWS, Decision, describe, list_rows
from .jit import Floats, Ints, allocating_helper, helper
from .scorer import Scorer, layer, output


class Network(NamedTuple):
    belief: ClueNet
    guesser: ClueNet
    policy: Scorer
    """Its two outputs are for discarding and for knocking."""
    critic: Scorer
    sceptic: ClueNet


@allocating_helper
def logits_of(policy: Scorer, decision: Decision) -> Floats:
    common = np.empty(len(policy.first_bias), np.float32)
    first, second = np.empty_like(common), np.empty(len(policy.second_bias), np.float32)
    layer(decision.context, policy.context, policy.first_bias, common, False)
    logits = np.empty(2 * ROWS, np.float32)
    for row in range(ROWS):
        logits[2 * row], logits[2 * row + 1] = decision.prior[row, 0], decision.prior[row, 1]
        if decision.cards[row] == NO_CARD:
            continue
        layer(decision.rows[row], policy.row, common, first, True)
        layer(first, policy.second, policy.second_bias, second, True)
        for knocks in range(2):
            logits[2 * row + knocks] += output(policy, second, knocks)
    return logits


@helper
def best_of(logits: Floats) -> int:
    best = 0
    for move in range(len(logits)):
        if logits[move] > logits[best]:
            best = move
    return best


@helper
def sample(logits: Floats, dice: Ints, shares: Floats) -> int:
    """A move by its probability. Fills `shares` in with every move's."""
    chosen = best_of(logits)
    top, weight = logits[chosen], 0.0
    for move in range(len(logits)):
        shares[move] = np.exp(logits[move] - top) if logits[move] > top - 30 else 0
        weight += shares[move]
        if shares[move] and uniform(dice) * weight < shares[move]:
            chosen = move
    for move in range(len(logits)):
        shares[move] /= weight
    return chosen


@helper
def only_move(decision: Decision) -> int:
    return int(decision.prior[0, 1] > decision.prior[0, 0])


@helper
def play(deal: Deal, card: int, knocks: int) -> None:
    """Carry a row out, with any forced draw that follows."""
    if deal.phase != DISCARD and card == deal.top and not knocks:
        leave(deal)
        if deal.phase == FIRST_DRAW:
            leave(deal)
        return
    if deal.phase != DISCARD:
        take(deal)
    if knocks:
        knock(deal, card)
    else:
        discard(deal, card)


@allocating_helper
def decide(deal: Deal, network: Network, decision: Decision) -> Floats:
    """Fill the decision in, and give each move's logit."""
    if list_rows(deal, decision) == 1:
        return decision.prior.copy().reshape(2 * ROWS)
    describe(deal, network.belief, decision)
    return logits_of(network.policy, decision)


@allocating_helper
def play_out(deal: Deal, first: Network, second: Network, decision: Decision) -> None:
    """Finish the deal, with each seat playing its network's best move."""
    while deal.phase != OVER:
        move = best_of(decide(deal, second if deal.turn else first, decision))
        play(deal, decision.cards[move >> 1], move & 1)
