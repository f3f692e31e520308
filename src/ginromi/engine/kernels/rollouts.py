"""Runs the network and the rollouts. `seen` is one position with only what the mover knows."""

import math

import numpy as np

from ..position import DISCARD, Position
from .jit import allocating_helper, helper
from .network.belief import predict
from .network.decision import new_decision
from .network.discriminator import discriminate
from .network.hand_sampler import sample_hand
from .network.policy import Network, decide, play
from .network.stakes import POINTS_A_REWARD, is_for_the_match, outcome_worth, weigh_stakes
from .playout import new_table, play_on
from .positions import Positions
from .primitives import Floats, Ints, below, count, ints, lowest, uniform
from .rules.deal import lay_down, take
from .rules.hands import DECK

_BURN_IN = 4


@allocating_helper
def rate_moves(board: Positions, network: Network, after_take: bool) -> tuple[Ints, Floats]:
    """Return the cards that might be discarded, and the logit of each move.

    With `after_take`, the card on offer is taken first. `board` is modified in place.
    """
    decision = new_decision()
    weigh_stakes(network.equity, board[0])
    if after_take:
        take(board[0])
    return decision.cards, decide(board[0], network, decision, False)


@allocating_helper
def match_effect(board: Positions, network: Network) -> float:
    """Return how much the match score changes the value of winning or losing this deal.

    That is the mean distance between a typical outcome's worth for the match and its points, before
    any doubling. It is 0 while the match is far from its finish.
    """
    deal, stakes = board[0], 0.0
    weigh_stakes(network.equity, deal)
    for stake in deal.stakes:
        stakes += abs(stake)
    return stakes / len(deal.stakes) * POINTS_A_REWARD


@allocating_helper
def beliefs(seen: Positions, network: Network) -> Floats:
    return predict(network.belief, seen[0])


@allocating_helper
def roll_out(
    seen: Positions, network: Network, options: Ints, samples: int, turns: int, rng: Ints
) -> Floats:
    """Try each `Turn` of `options` in the same `samples` random deals, which all fit `seen`.

    The result is indexed by option, then 0 for the mover's points or 1 for the opponent's, then
    sample. If a deal is still running after `turns` turns, the mover gets the critic's estimate of
    the lead and the opponent 0. In a deal that is played for the match, the mover gets the
    outcome's worth (see `network/stakes.py`) and the opponent 0.
    """
    worlds, deals = seen.copy(), seen.copy()
    weigh_stakes(network.equity, worlds[0])
    world, deal, seat, decision = worlds[0], deals[0], seen[0].turn, new_decision()
    table = new_table()
    unseen, log_ratio = _shuffled_unseen(world, rng), -1e9
    for _ in range(_BURN_IN):
        log_ratio = _next_hand(network, world, log_ratio, rng)
    points = np.zeros((len(options), 2, samples), np.float32)
    for sample in range(samples):
        if sample % len(unseen) == 0:
            unseen = _shuffled_unseen(world, rng)
        log_ratio = _next_hand(network, world, log_ratio, rng)
        _fill_stock(world, unseen, sample, rng)
        for index in range(len(options)):
            card, knocks, returns, sets, runs = options[index]
            # A record does not keep its array alive, so both arrays are named in the loop.
            deals[0] = worlds[0]
            if deal.phase != DISCARD and (returns or sets | runs):
                take(deal)
            if sets | runs:
                lay_down(deal, card, sets, runs)
            else:
                play(deal, card, knocks)
            lead = play_on(deal, network, decision, table, turns - (deal.turn != seat))
            theirs = 0 if is_for_the_match(deal) else deal.points[1 - seat]
            lead = outcome_worth(network.equity, deal, seat) + (
                lead if deal.turn == seat else -lead
            )
            points[index, 0, sample], points[index, 1, sample] = lead + theirs, theirs
    return points


@allocating_helper
def evaluate(deals: Positions, network: Network, turns: int) -> Floats:
    """Return seat 0's expected lead in each deal, with all cards known.

    `deals` is modified in place. They must all have the same rules and match score.
    """
    decision, table, leads = new_decision(), new_table(), np.empty(len(deals), np.float32)
    for index in range(len(deals)):
        deal = deals[index]
        lead = play_on(deal, network, decision, table, turns)
        leads[index] = deal.points[0] - deal.points[1] + (-lead if deal.turn else lead)
    return leads


@allocating_helper
def _next_hand(network: Network, deal: Position, last_log_ratio: float, rng: Ints) -> float:
    """Sample a new hand for the opponent, and accept or reject it by the Metropolis rule.

    Return what `discriminate` gives for the hand that `deal` then holds. `last_log_ratio` is that
    value for the hand before.
    """
    hand = sample_hand(network.hand_sampler, deal, rng)
    log_ratio = discriminate(network.discriminator, deal, hand)
    if uniform(rng) >= math.exp(min(log_ratio - last_log_ratio, 0.0)):
        return last_log_ratio
    deal.hands[1 - deal.turn] = hand
    return log_ratio


@allocating_helper
def _shuffled_unseen(deal: Position, rng: Ints) -> Ints:
    cards = DECK & ~(deal.hands[deal.turn] | deal.pile | deal.known[1 - deal.turn])
    listed = ints(count(cards))
    for place in range(len(listed)):
        other = below(rng, place + 1)
        listed[place] = listed[other]
        listed[other] = lowest(cards)
        cards &= cards - 1
    return listed


@helper
def _fill_stock(deal: Position, unseen: Ints, sample: int, rng: Ints) -> None:
    """Make a stock of the unseen cards that are not in the opponent's sampled hand.

    `unseen` is one random order, rotated by one card for each sample, so that every card is the
    next draw equally often. That has much less variance than a fresh shuffle for each sample.
    """
    theirs, size = deal.hands[1 - deal.turn], 52 - deal.next
    spare = DECK & ~(deal.hands[deal.turn] | deal.pile | theirs)
    for place in range(size):
        card = deal.deck[deal.next + place] = unseen[(sample + place) % len(unseen)]
        spare &= ~(1 << card)
    for place in range(deal.next, 52):
        if theirs >> int(deal.deck[place]) & 1:
            rest = spare
            for _ in range(below(rng, count(spare))):
                rest &= rest - 1
            deal.deck[place] = lowest(rest)
            spare ^= rest & -rest
