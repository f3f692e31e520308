"""The network that scores a decision's rows, and play by it. A move is `2 * row + knocks`."""

from typing import NamedTuple

import numpy as np

from .belief import Belief
from .chance import uniform
from .deal import DISCARD, FIRST_DRAW, NO_CARD, OVER, Deal, discard, knock, leave, take
from .decision import ROWS, Decision, describe, list_rows
from .jit import Floats, Ints, allocating_helper, helper
from .lanes import LANES, add, load, splat, store, summed, times, where_positive

BLOCK = 3 * LANES


class Policy(NamedTuple):
    """Two hidden layers that all rows share. The context joins the first."""

    row: Floats
    context: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats
    """(2, the second layer's width): for discarding, and for knocking."""


class Network(NamedTuple):
    belief: Belief
    policy: Policy


@helper
def _layer(inputs: Floats, weights: Floats, bias: Floats, out: Floats, rectify: bool) -> None:
    """`out = inputs @ weights + bias`, for a width that is a multiple of `BLOCK`."""
    width = len(out)
    for start in range(0, width, BLOCK):
        a, b, c = load(bias, start), load(bias, start + LANES), load(bias, start + 2 * LANES)
        for index in range(len(inputs)):
            factor, at = splat(inputs[index]), index * width + start
            a = add(a, times(factor, load(weights, at)))
            b = add(b, times(factor, load(weights, at + LANES)))
            c = add(c, times(factor, load(weights, at + 2 * LANES)))
        store(out, start, where_positive(a, a) if rectify else a)
        store(out, start + LANES, where_positive(b, b) if rectify else b)
        store(out, start + 2 * LANES, where_positive(c, c) if rectify else c)


@allocating_helper
def logits_of(policy: Policy, decision: Decision) -> Floats:
    common = np.empty(len(policy.first_bias), np.float32)
    first, second = np.empty_like(common), np.empty(len(policy.second_bias), np.float32)
    _layer(decision.context, policy.context, policy.first_bias, common, False)
    logits = np.empty(2 * ROWS, np.float32)
    for row in range(ROWS):
        logits[2 * row], logits[2 * row + 1] = decision.prior[row, 0], decision.prior[row, 1]
        if decision.cards[row] == NO_CARD:
            continue
        _layer(decision.rows[row], policy.row, common, first, True)
        _layer(first, policy.second, policy.second_bias, second, True)
        for knocks in range(2):
            for at in range(0, len(second), LANES):
                weights = load(policy.out, knocks * len(second) + at)
                logits[2 * row + knocks] += summed(times(load(second, at), weights))
    return logits


@helper
def best_of(logits: Floats) -> int:
    best = 0
    for move in range(len(logits)):
        if logits[move] > logits[best]:
            best = move
    return best


@helper
def sample(logits: Floats, chance: Ints) -> tuple[int, float]:
    """A move by its probability, and the logarithm of that."""
    chosen = best_of(logits)
    top, weight = logits[chosen], 0.0
    for move in range(len(logits)):
        if logits[move] > top - 30:
            odds = np.exp(logits[move] - top)
            weight += odds
            if uniform(chance) * weight < odds:
                chosen = move
    return chosen, logits[chosen] - top - np.log(weight)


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
    describe(deal, network.belief, decision, 0.0)
    return logits_of(network.policy, decision)


@allocating_helper
def play_out(deal: Deal, first: Network, second: Network, decision: Decision) -> None:
    """Finish the deal, with each seat playing its network's best move."""
    while deal.phase != OVER:
        move = best_of(decide(deal, second if deal.turn else first, decision))
        play(deal, decision.cards[move >> 1], move & 1)
