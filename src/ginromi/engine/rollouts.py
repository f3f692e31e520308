"""The kernels that play calls: the network's opinion of a position, and moves played out.

`seen` is an array of one deal that holds only what the seat to move knows.
"""

from typing import Any, NamedTuple

import numpy as np

from .belief import believe
from .chance import below
from .critic import POINTS_A_REWARD, describe_opponent, worths
from .deal import DISCARD, OVER, Deal, lay_down, take
from .decision import CONTEXT_FEATURES, Decision, eleven, new_decision
from .hands import DECK
from .jit import Floats, Ints, allocating_helper, count, helper, kernel, lowest
from .policy import Network, best_of, decide, play
from .sceptic import next_hand

TO_THE_END = 1000
"""More turns than any deal has."""
_WARM_UP = 4


class Option(NamedTuple):
    """How a turn ends. Where the top card is on offer, discarding that card means leaving it."""

    card: int
    knocks: int = 0
    returns: int = 0
    """Set if the card on offer is really taken and thrown back."""
    sets: int = 0
    runs: int = 0
    """A knock's layout; with neither, the default one."""


@kernel
def rate_moves(seen: Any, network: Network) -> tuple[Ints, Floats]:
    """The card of each row, and the logit of each move."""
    decision = new_decision()
    logits = decide(seen[0], network, decision)
    return decision.cards, logits


@kernel
def beliefs(seen: Any, network: Network) -> Floats:
    return believe(network.belief, seen[0], eleven(seen[0]))


@kernel
def roll_out(
    seen: Any, network: Network, options: Ints, samples: int, turns: int, dice: Ints
) -> Floats:
    """Play each `Option` in the same guessed deals.

    Gives (samples, options, 2): the mover's points and the opponent's. After `turns` turns the
    critic judges a deal that is still on, and its lead stands for the mover's points.
    """
    boards, decision = np.empty(2, seen.dtype), new_decision()
    world, deal, seat = boards[0], boards[1], seen[0].turn
    boards[0] = seen[0]
    unseen, realism = _unseen(world, dice), -1e9
    for _ in range(_WARM_UP):
        realism = next_hand(network, world, realism, dice)
    points = np.zeros((samples, len(options), 2), np.float32)
    for sample in range(samples):
        if sample % len(unseen) == 0:
            unseen = _unseen(world, dice)
        realism = next_hand(network, world, realism, dice)
        _stack(world, unseen, sample, dice)
        for index in range(len(options)):
            card, knocks, returns, sets, runs = options[index]
            boards[1] = world
            if returns:
                take(deal)
            play(deal, card, knocks)
            if sets | runs:
                lay_down(deal, sets, runs)
            lead = _play_on(deal, network, decision, turns - (deal.turn != seat))
            points[sample, index, 0] = deal.points[seat] + (lead if deal.turn == seat else -lead)
            points[sample, index, 1] = deal.points[1 - seat]
    return points


@kernel
def appraise(deals: Any, network: Network, turns: int) -> Floats:
    """Seat 0's expected lead in each deal, with all its cards known. The deals are used up."""
    decision, leads = new_decision(), np.empty(len(deals), np.float32)
    for index in range(len(deals)):
        deal = deals[index]
        lead = _play_on(deal, network, decision, turns)
        leads[index] = deal.points[0] - deal.points[1] + (-lead if deal.turn else lead)
    return leads


@allocating_helper
def _play_on(deal: Deal, network: Network, decision: Decision, turns: int) -> float:
    """Gives the critic's lead for the seat to move, or nought if the deal ends first."""
    while deal.phase != OVER:
        move = best_of(decide(deal, network, decision))
        seat, card = deal.turn, decision.cards[move >> 1]
        discards = not move & 1 and (deal.phase == DISCARD or card != deal.top)
        if turns <= 0 and discards and decision.cards[1] >= 0:
            context = np.empty(CONTEXT_FEATURES, np.float32)
            describe_opponent(deal, decision, context)
            reward = worths(network.critic, deal, decision, 1 << (move >> 1), context)[move]
            return float(reward * POINTS_A_REWARD * deal.factor)
        play(deal, card, move & 1)
        turns -= deal.turn != seat
    return 0.0


@allocating_helper
def _unseen(deal: Deal, dice: Ints) -> Ints:
    cards = DECK & ~(deal.hands[deal.turn] | deal.pile | deal.shown[1 - deal.turn])
    listed = np.empty(count(cards), np.int64)
    for place in range(len(listed)):
        other = below(dice, place + 1)
        listed[place] = listed[other]
        listed[other] = lowest(cards)
        cards &= cards - 1
    return listed


@helper
def _stack(deal: Deal, unseen: Ints, sample: int, dice: Ints) -> None:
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
            for _ in range(below(dice, count(spare))):
                rest &= rest - 1
            deal.deck[place] = lowest(rest)
            spare ^= rest & -rest
