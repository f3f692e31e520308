"""Runs the network and the rollouts. `seen` is one position with only what the mover knows."""

import math
from typing import NamedTuple

import numpy as np

from ginromi.game.rules import Rules
from ginromi.game.scoring import largest_bonus

from ..network.belief import predict
from ..network.critic import action_values, describe_opponent
from ..network.decision import Decision, new_decision
from ..network.discriminator import discriminate
from ..network.features import CONTEXT_FEATURES
from ..network.hand_sampler import sample_hand
from ..network.policy import Network, argmax, decide, play
from ..network.stakes import LARGEST_BONUS, POINTS_A_REWARD, is_for_the_match, outcome, weigh_stakes
from ..rules.deal import lay_down, take
from ..rules.hands import DECK
from ..rules.position import DISCARD, OVER, Position, Positions
from ..runtime import (
    Floats,
    Ints,
    allocating_helper,
    below,
    count,
    floats,
    helper,
    ints,
    kernel_with_fallback,
    lowest,
    record_key,
    remembered_by,
    uniform,
)

TO_THE_END = 1000
"""No deal has this many turns."""
_BURN_IN = 4


class Turn(NamedTuple):
    """Says how a turn ends. Discarding the card that is on offer means declining it."""

    card: int
    knocks: int = 0
    returns: int = 0
    """It is 1 if the card on offer is really taken and thrown back."""
    sets: int = 0
    runs: int = 0
    """A knock lays down `sets` and `runs`, or with neither the default layout."""


def horizon(rules: Rules, turns: int) -> int:
    """Return `turns`, or `TO_THE_END` if the critic has never seen bonuses this large."""
    return turns if largest_bonus(rules) <= LARGEST_BONUS else TO_THE_END


@kernel_with_fallback
def rate_moves(board: Positions, network: Network, after_take: bool) -> tuple[Ints, Floats]:
    """Return the card of each row, and the logit of each move. A take changes the position."""
    decision = new_decision()
    weigh_stakes(network.equity, board[0])
    if after_take:
        take(board[0])
    return decision.cards, decide(board[0], network, decision, False)


@kernel_with_fallback
def pressure(board: Positions, network: Network) -> float:
    """Return the mean size of the stakes, in points before any doubling."""
    deal, stakes = board[0], 0.0
    weigh_stakes(network.equity, deal)
    for stake in deal.stakes:
        stakes += abs(stake)
    return stakes / len(deal.stakes) * POINTS_A_REWARD


@kernel_with_fallback
def beliefs(seen: Positions, network: Network) -> Floats:
    return predict(network.belief, seen[0])


@kernel_with_fallback
def roll_out(
    seen: Positions, network: Network, options: Ints, samples: int, turns: int, rng: Ints
) -> Floats:
    """Play each `Turn` of `options` in the same sampled deals, as `Analysis.roll_out` describes.

    After `turns` turns the critic judges a deal, and its lead stands for the mover's points. So
    does an end's worth, in a deal that is played for the match.
    """
    worlds, deals = seen.copy(), seen.copy()
    weigh_stakes(network.equity, worlds[0])
    world, deal, seat, decision = worlds[0], deals[0], seen[0].turn, new_decision()
    unseen, log_ratio = _shuffled_unseen(world, rng), -1e9
    for _ in range(_BURN_IN):
        log_ratio = _next_hand(network, world, log_ratio, rng)
    points = np.zeros((samples, len(options), 2), np.float32)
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
            lead = _play_on(deal, network, decision, turns - (deal.turn != seat))
            theirs = 0 if is_for_the_match(deal) else deal.points[1 - seat]
            lead = outcome(network.equity, deal, seat) + (lead if deal.turn == seat else -lead)
            points[sample, index, 0], points[sample, index, 1] = lead + theirs, theirs
    return points


@kernel_with_fallback
def evaluate(deals: Positions, network: Network, turns: int) -> Floats:
    """Return seat 0's expected lead in each deal, with all cards known. It may change them."""
    decision, leads = new_decision(), np.empty(len(deals), np.float32)
    for index in range(len(deals)):
        deal = deals[index]
        lead = _play_on(deal, network, decision, turns)
        leads[index] = deal.points[0] - deal.points[1] + (-lead if deal.turn else lead)
    return leads


@allocating_helper
def _play_on(deal: Position, network: Network, decision: Decision, turns: int) -> float:
    """Play some turns, and return the critic's lead for the mover, or 0 if the deal ends."""
    while deal.phase != OVER:
        card, knocks, judged, lead = _choose(deal, network, decision, turns <= 0)
        if judged:
            return lead
        seat = deal.turn
        play(deal, card, knocks)
        turns -= deal.turn != seat
    return 0.0


# Hindsight meets the same hands again and again, over other stocks.
@remembered_by(lambda deal, network, _, last: (record_key(deal, "deck"), id(network), last))
def _choose(
    deal: Position, network: Network, decision: Decision, last: bool
) -> tuple[int, int, bool, float]:
    """Return the policy's card, whether it knocks, whether the critic judged it, and the lead."""
    move = argmax(decide(deal, network, decision, True))
    card = decision.cards[move >> 1]
    discards = not move & 1 and (deal.phase == DISCARD or card != deal.top)
    if not (last and discards and decision.cards[1] >= 0):
        return card, move & 1, False, 0.0
    context = floats(CONTEXT_FEATURES)
    describe_opponent(deal, decision, context)
    rewards = action_values(network, deal, decision, 1 << (move >> 1), context)
    return card, 0, True, float(rewards[move] * POINTS_A_REWARD * deal.factor)


@allocating_helper
def _next_hand(network: Network, deal: Position, last_log_ratio: float, rng: Ints) -> float:
    """Take one Metropolis step on the opponent's hand, and return its log ratio."""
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
    """Make a stock of the cards that the opponent was not given.

    `unseen` is in a random order that moves on by one place a sample, so each card takes its turn
    as the next draw. That is a fair shuffle with much less luck in it than a fresh one each time.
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
