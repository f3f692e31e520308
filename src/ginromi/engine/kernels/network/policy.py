"""Scores a decision's moves, and plays one. A move's number is `2 * row + knocks`."""

from typing import NamedTuple

from ...network.features import ROWS
from ...position import DISCARD, FIRST_DRAW, NO_CARD, Position
from ..jit import allocating_helper, helper
from ..primitives import Floats, dot, floats
from ..rules.deal import decline, discard, knock, take
from .decision import Decision, describe, list_rows
from .mlp import Mlp, run_row, with_context
from .sparse_net import SparseNet


class Network(NamedTuple):
    belief: SparseNet
    hand_sampler: SparseNet
    policy: Mlp
    """Its two outputs are for discarding and for knocking."""
    critic: Mlp
    discriminator: SparseNet
    equity: Mlp
    """Estimates the chance of winning the match. Its weights are 0 until training for matches."""


@allocating_helper
def logits_of(policy: Mlp, decision: Decision) -> Floats:
    layers, logits = with_context(policy, decision.context), _prior_logits(decision)
    for row in range(ROWS):
        if decision.cards[row] == NO_CARD:
            continue
        run_row(policy, layers, decision.rows[row])
        for knocks in range(2):
            logits[2 * row + knocks] += dot(layers.second, policy.out, knocks)
    return logits


@allocating_helper
def _prior_logits(decision: Decision) -> Floats:
    logits = floats(2 * ROWS)
    for move in range(2 * ROWS):
        logits[move] = decision.prior[move >> 1][move & 1]
    return logits


@helper
def argmax(logits: Floats) -> int:
    best = 0
    for move in range(len(logits)):
        if logits[move] > logits[best]:
            best = move
    return best


@helper
def play(deal: Position, card: int, knocks: int) -> None:
    """Play a row's move, with any forced draw that follows."""
    if deal.phase != DISCARD and card == deal.top and not knocks:
        decline(deal)
        if deal.phase == FIRST_DRAW:
            decline(deal)
        return
    if deal.phase != DISCARD:
        take(deal)
    if knocks:
        knock(deal, card)
    else:
        discard(deal, card)


@allocating_helper
def decide(deal: Position, network: Network, decision: Decision, pruned: bool) -> Floats:
    """Fill the decision in, and return each move's logit."""
    if list_rows(deal, decision, pruned) == 1:
        return _prior_logits(decision)
    describe(deal, network.belief, decision)
    return logits_of(network.policy, decision)
