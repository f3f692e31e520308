"""Whole deals by the network, for training and for measuring it."""

from typing import Any, NamedTuple

import numpy as np

from .belief import FITS, LOOSE
from .deal import DISCARD, OVER, Deal, shuffle, start
from .decision import CONTEXT_FEATURES, Decision, describe, eleven, list_rows, new_decision
from .hands import DECK, completers, deadwood, highest, loose, meld_extensions, total
from .jit import Floats, Ints, allocating_helper, count, kernel
from .policy import Network, logits_of, only_move, play, play_out, sample
from .prospects import FIGURES, prospects, stock_profile
from .showdown import default_layout, settle

CRITIC_FEATURES = CONTEXT_FEATURES + 2 * FIGURES + 16
POINTS_A_REWARD = 30
LONGEST_DEAL = 1000

_BELIEF_LEARNS_EVERY = 7


class Experience(NamedTuple):
    """Arrays with one entry for each decision. See `Decision` for the first three."""

    rows: Floats
    context: Floats
    prior: Floats
    critic: Floats
    move: Ints
    log_chance: Floats
    follower: Ints
    """The same seat's next decision in the deal, or -1."""
    reward: Floats
    """The deal's lead, at a seat's last decision."""


@kernel
def gather(
    network: Network,
    past: Network,
    past_share: float,
    rules: Any,
    chance: Ints,
    belief_rate: float,
    into: Experience,
    wanted: int,
) -> tuple[int, int]:
    """Play until `wanted` decisions are recorded; gives how many were, and in how many deals.

    `rules` is an array of blank deals to take in turn. In `past_share` of the deals, seat 1 is
    played by `past` and not recorded. `into` needs room for `LONGEST_DEAL` decisions more.
    """
    board, cards, size, deals = rules[:1].copy(), new_decision().cards, 0, 0
    latest, deal = np.empty(2, np.int64), board[0]
    while size < wanted:
        board[0] = rules[deals % len(rules)]
        deal.dealer = deals // len(rules) & 1
        has_past = int((deals + 1) * past_share) > int(deals * past_share)
        shuffle(deal, chance)
        start(deal)
        latest[0] = latest[1] = -1
        while deal.phase != OVER:
            decision = Decision(cards, into.rows[size], into.context[size], into.prior[size])
            seat = deal.turn
            if list_rows(deal, decision) == 1:
                move = only_move(decision)
            elif has_past and seat:
                describe(deal, past.belief, decision, 0.0)
                move, _ = sample(logits_of(past.policy, decision), chance)
            else:
                rate = 0.0 if size % _BELIEF_LEARNS_EVERY else belief_rate
                describe(deal, network.belief, decision, rate)
                move, into.log_chance[size] = sample(logits_of(network.policy, decision), chance)
                _tell_critic(deal, decision, into.critic[size])
                into.move[size], into.follower[size], into.reward[size] = move, -1, 0
                if latest[seat] >= 0:
                    into.follower[latest[seat]] = size
                latest[seat] = size
                size += 1
            play(deal, cards[move >> 1], move & 1)
        for seat in range(2):
            if latest[seat] >= 0:
                lead = deal.points[seat] - deal.points[1 - seat]
                into.reward[latest[seat]] = lead / deal.factor / POINTS_A_REWARD
        deals += 1
    return size, deals


@allocating_helper
def _tell_critic(deal: Deal, decision: Decision, out: Floats) -> None:
    """The critic sees both hands, which takes most of the luck out of the gradient."""
    for feature in range(CONTEXT_FEATURES):
        out[feature] = decision.context[feature]
    hand, theirs = eleven(deal), deal.hands[1 - deal.turn]
    mine, stock = hand ^ 1 << decision.cards[0], DECK & ~(hand | theirs | deal.pile)
    in_stock, truth = np.empty(64, np.float32), np.zeros((4, 64), np.float32)
    for card in range(64):
        in_stock[card] = stock >> card & 1
    profile = stock_profile(in_stock)
    for side, (one, other) in enumerate(((mine, theirs), (theirs, mine))):
        own_loose, other_loose = loose(one), loose(other)
        fits, wanted = meld_extensions(other ^ other_loose), completers(other)
        for card in range(64):
            truth[LOOSE, card], truth[FITS, card] = other_loose >> card & 1, fits >> card & 1
        figures = out[CONTEXT_FEATURES + side * (FIGURES + 8) :]
        prospects(one, deal.limit, in_stock, profile, truth, figures)
        sets, runs = default_layout(one)
        won, lost = settle(deal, one, sets, runs, other)
        lead = (won - lost) / deal.factor / POINTS_A_REWARD
        extra = figures[FIGURES:]
        extra[0] = lead * (total(own_loose) <= deal.limit)
        extra[1] = lead * (total(own_loose) <= 12)
        extra[2], extra[3] = count(own_loose & wanted) / 2, total(own_loose & wanted) / 15
        extra[4] = highest(own_loose) & wanted != 0
        extra[5] = total(other_loose & ~meld_extensions(one ^ own_loose)) / 25
        extra[6] = (hand ^ mine) & wanted != 0 if side == 0 else total(other_loose) <= 5
        offered = deal.phase != DISCARD and side == 0
        extra[7] = (deadwood(deal.hands[deal.turn]) - total(own_loose)) / 10 if offered else 0


@kernel
def advantages(experience: Experience, values: Floats, fading: float) -> Floats:
    """Generalised advantage estimates over a seat's own decisions, with no discount."""
    result = np.empty_like(values)
    for index in range(len(values) - 1, -1, -1):
        follower = experience.follower[index]
        ahead = experience.reward[index]
        if follower >= 0:
            ahead = values[follower] + fading * result[follower]
        result[index] = ahead - values[index]
    return result


@kernel
def duel(one: Network, other: Network, rules: Any, chance: Ints, pairs: int) -> Floats:
    """`one`'s lead a deal, for each shuffle played twice with the seats swapped."""
    board, decision, leads = rules[:1].copy(), new_decision(), np.zeros(pairs, np.float32)
    deal, dealt = board[0], rules[:1].copy()
    for pair in range(pairs):
        dealt[0] = rules[pair % len(rules)]
        shuffle(dealt[0], chance)
        start(dealt[0])
        for seat in range(2):
            board[0] = dealt[0]
            play_out(deal, other if seat else one, one if seat else other, decision)
            leads[pair] += (deal.points[seat] - deal.points[1 - seat]) / 2
    return leads
