"""Plays whole deals by the network, to train it."""

from typing import NamedTuple

import numpy as np

from ginromi.engine.kernels.jit import allocating_helper, helper, kernel
from ginromi.engine.kernels.network import critic
from ginromi.engine.kernels.network.decision import Decision, describe, list_rows, new_decision
from ginromi.engine.kernels.network.policy import Network, argmax, logits_of, play
from ginromi.engine.kernels.network.stakes import POINTS_A_REWARD, outcome_worth, weigh_stakes
from ginromi.engine.kernels.positions import Positions
from ginromi.engine.kernels.primitives import Floats, Ints, uniform
from ginromi.engine.kernels.rules.deal import shuffle, start
from ginromi.engine.kernels.rules.standing import carry_over
from ginromi.engine.network.features import ROWS
from ginromi.engine.position import NO_CARD, NOBODY, OVER, Position

from .supervised import train_belief, train_hand_sampler

LONGEST_DEAL = 1000

_EXAMPLE_EVERY = 7
_RARE = 1e-4
"""A move that the policy plays less often than this is not worth the critic's time."""


class Experience(NamedTuple):
    """Each array has one entry for each decision. See `Decision` for the first three."""

    rows: Floats
    context: Floats
    prior: Floats
    probabilities: Floats
    advantages: Floats
    move: Ints
    played_row: Floats
    opponent: Floats
    """This and `played_row` are the critic's inputs."""
    expected: Floats
    """This is the reward that the critic predicted for the move played."""
    returns: Floats


@kernel
def collect(
    network: Network,
    past: Network,
    past_share: float,
    blanks: Positions,
    rng: Ints,
    rate: float,
    trace_decay: float,
    into: Experience,
    wanted: int,
) -> tuple[int, int]:
    """Play deals until `wanted` decisions are recorded, and return the decisions and deals counted.

    The deals cycle through the rules in `blanks`, each of which carries on a match of its own, if
    it has one. In `past_share` of the deals, seat 1 is played by `past` and not recorded. The
    belief and the hand sampler learn on the way, at `rate`. `into` needs room for `LONGEST_DEAL`
    decisions more than `wanted`.
    """
    boards: Positions = np.empty(2, blanks.dtype)
    cards, size, deals, tables = new_decision().cards, 0, 0, blanks.copy()
    deal, earlier, seats = boards[0], boards[1], np.empty(len(into.move), np.int64)
    while size < wanted:
        table = deals % len(blanks)
        boards[0] = tables[table]
        has_past = int((deals + 1) * past_share) > int(deals * past_share)
        shuffle(deal, rng)
        start(deal)
        weigh_stakes(network.equity, deal)
        first, pending = size, False
        while deal.phase != OVER:
            decision = Decision(cards, into.rows[size], into.context[size], into.prior[size])
            if list_rows(deal, decision, False) == 1:
                move = int(decision.prior[0, 1] > decision.prior[0, 0])
            else:
                recorded = not (has_past and deal.turn)
                player = network if recorded else past
                describe(deal, player.belief, decision)
                move = _sample(logits_of(player.policy, decision), rng, into.probabilities[size])
                if recorded:
                    _record(network, deal, decision, move, into, size)
                    if rate and size % _EXAMPLE_EVERY == 0 and not pending:
                        boards[1], pending = deal, True
                    seats[size] = deal.turn
                    size += 1
            play(deal, cards[move >> 1], move & 1)
            pending = pending and not _train_on(network, earlier, deal, rng, rate)
        for seat in range(2):
            reward = outcome_worth(network.equity, deal, seat) / deal.factor / POINTS_A_REWARD
            _returns(reward, seat, seats, range(size - 1, first - 1, -1), trace_decay, into)
        if carry_over(deal, tables[table]) != NOBODY:
            tables[table] = blanks[table]
            tables[table].dealer = 1 - deal.dealer
        deals += 1
    return size, deals


@helper
def _sample(logits: Floats, rng: Ints, out: Floats) -> int:
    """Sample a move, and write every move's probability into `out`."""
    chosen = argmax(logits)
    top, weight = logits[chosen], 0.0
    for move in range(len(logits)):
        out[move] = np.exp(logits[move] - top) if logits[move] > top - 30 else 0
        weight += out[move]
        if out[move] and uniform(rng) * weight < out[move]:
            chosen = move
    for move in range(len(logits)):
        out[move] /= weight
    return chosen


@allocating_helper
def _record(
    network: Network, deal: Position, decision: Decision, move: int, into: Experience, at: int
) -> None:
    probabilities, rows, average = into.probabilities[at], 1 << (move >> 1), 0.0
    for each in range(2 * ROWS):
        rows |= (probabilities[each] > _RARE) << (each >> 1)
    critic.describe_opponent(deal, decision, into.opponent[at])
    critic.describe_row(network.equity, deal, decision, move >> 1, into.played_row[at])
    rewards = critic.action_values(network, deal, decision, rows, into.opponent[at])
    for each in range(2 * ROWS):
        average += probabilities[each] * rewards[each]
    for each in range(2 * ROWS):
        into.advantages[at, each] = (rewards[each] - average) * (rows >> (each >> 1) & 1)
    into.move[at], into.expected[at] = move, rewards[move]


@allocating_helper
def _train_on(network: Network, earlier: Position, now: Position, rng: Ints, rate: float) -> bool:
    """Train the belief and the hand sampler on the `earlier` position, and return true.

    Return false, without training, if the opponent has not discarded since and the deal goes on.
    """
    other = 1 - earlier.turn
    if now.phase != OVER and now.recent[other][0] == earlier.recent[other][0]:
        return False
    next_discard = NO_CARD if now.phase == OVER else now.recent[other][0]
    train_belief(network.belief, earlier, next_discard, rate)
    train_hand_sampler(network.hand_sampler, earlier, rng, rate)
    return True


@helper
def _returns(
    reward: float, seat: int, seats: Ints, backwards: range, trace_decay: float, into: Experience
) -> None:
    """Compute a seat's returns by Expected Sarsa with traces, and with no discount."""
    ahead = reward
    for at in backwards:
        if seats[at] == seat:
            into.returns[at] = ahead
            average = into.expected[at] - into.advantages[at, into.move[at]]
            ahead = average + trace_decay * (ahead - into.expected[at])
