"""Whole deals by the network, for training and for measuring it."""

from typing import Any, NamedTuple

import numpy as np

from .belief import study_cards
from .critic import POINTS_A_REWARD, describe_opponent, describe_row, worths
from .deal import NO_CARD, OVER, Deal, shuffle, start
from .decision import ROWS, Decision, describe, eleven, list_rows, new_decision
from .guess import study_hand
from .jit import Floats, Ints, allocating_helper, helper, kernel
from .policy import Network, logits_of, only_move, play, play_out, sample

LONGEST_DEAL = 1000

_LESSON_EVERY = 7
_RARE = 1e-4
"""A move that the policy plays less often than this is not worth the critic's time."""


class Experience(NamedTuple):
    """Arrays with one entry for each decision. See `Decision` for the first three."""

    rows: Floats
    context: Floats
    prior: Floats
    shares: Floats
    """How likely each move was."""
    edges: Floats
    """How much better than the policy's average the critic found each move."""
    move: Ints
    played_row: Floats
    opponent: Floats
    """The critic's inputs."""
    expected: Floats
    """The critic's reward for the move played."""
    reward: Floats
    """The reward that followed, with the critic's word for the luck further on."""


@kernel
def gather(
    network: Network,
    past: Network,
    past_share: float,
    rules: Any,
    dice: Ints,
    rate: float,
    fading: float,
    into: Experience,
    wanted: int,
) -> tuple[int, int]:
    """Play until `wanted` decisions are recorded; gives how many were, and in how many deals.

    `rules` is an array of blank deals to take in turn. In `past_share` of the deals, seat 1 is
    played by `past` and not recorded. The belief and the guesser learn on the way, at `rate`.
    `into` needs room for `LONGEST_DEAL` decisions more.
    """
    boards, cards, size, deals = np.empty(2, rules.dtype), new_decision().cards, 0, 0
    deal, lesson, seats = boards[0], boards[1], np.empty(len(into.move), np.int64)
    while size < wanted:
        boards[0] = rules[deals % len(rules)]
        deal.dealer = deals // len(rules) & 1
        has_past = int((deals + 1) * past_share) > int(deals * past_share)
        shuffle(deal, dice)
        start(deal)
        first, studying = size, False
        while deal.phase != OVER:
            decision = Decision(cards, into.rows[size], into.context[size], into.prior[size])
            if list_rows(deal, decision) == 1:
                move = only_move(decision)
            else:
                recorded = not (has_past and deal.turn)
                player = network if recorded else past
                describe(deal, player.belief, decision)
                move = sample(logits_of(player.policy, decision), dice, into.shares[size])
                if recorded:
                    _criticise(network, deal, decision, move, into, size)
                    if size % _LESSON_EVERY == 0 and not studying:
                        boards[1], studying = deal, True
                    seats[size] = deal.turn
                    size += 1
            play(deal, cards[move >> 1], move & 1)
            studying = studying and not _study(network, lesson, deal, dice, rate)
        for seat in range(2):
            _reward(deal, seat, seats, range(size - 1, first - 1, -1), fading, into)
        deals += 1
    return size, deals


@allocating_helper
def _criticise(
    network: Network, deal: Deal, decision: Decision, move: int, into: Experience, at: int
) -> None:
    shares, rows, average = into.shares[at], 1 << (move >> 1), 0.0
    for each in range(2 * ROWS):
        rows |= (shares[each] > _RARE) << (each >> 1)
    describe_opponent(deal, decision, into.opponent[at])
    describe_row(deal, decision, move >> 1, into.played_row[at])
    rewards = worths(network.critic, deal, decision, rows, into.opponent[at])
    for each in range(2 * ROWS):
        average += shares[each] * rewards[each]
    for each in range(2 * ROWS):
        into.edges[at, each] = (rewards[each] - average) * (rows >> (each >> 1) & 1)
    into.move[at], into.expected[at] = move, rewards[move]


@allocating_helper
def _study(network: Network, lesson: Deal, now: Deal, dice: Ints, rate: float) -> bool:
    """Learn from an earlier position, if its opponent has discarded since or never will."""
    other = 1 - lesson.turn
    if now.phase != OVER and now.recent[other, 0] == lesson.recent[other, 0]:
        return False
    came = NO_CARD if now.phase == OVER else now.recent[other, 0]
    study_cards(network.belief, lesson, eleven(lesson), came, rate)
    study_hand(network.guesser, lesson, eleven(lesson), dice, rate)
    return True


@helper
def _reward(
    deal: Deal, seat: int, seats: Ints, backwards: range, fading: float, into: Experience
) -> None:
    """Expected Sarsa with traces, over a seat's own decisions and with no discount."""
    ahead = (deal.points[seat] - deal.points[1 - seat]) / deal.factor / POINTS_A_REWARD
    for at in backwards:
        if seats[at] == seat:
            into.reward[at] = ahead
            average = into.expected[at] - into.edges[at, into.move[at]]
            ahead = average + fading * (ahead - into.expected[at])


@kernel
def duel(one: Network, other: Network, rules: Any, dice: Ints, pairs: int) -> Floats:
    """`one`'s lead a deal, for each shuffle played twice with the seats swapped."""
    board, decision, leads = rules[:1].copy(), new_decision(), np.zeros(pairs, np.float32)
    deal, dealt = board[0], rules[:1].copy()
    for pair in range(pairs):
        dealt[0] = rules[pair % len(rules)]
        shuffle(dealt[0], dice)
        start(dealt[0])
        for seat in range(2):
            board[0] = dealt[0]
            play_out(deal, other if seat else one, one if seat else other, decision)
            leads[pair] += (deal.points[seat] - deal.points[1 - seat]) / 2
    return leads
