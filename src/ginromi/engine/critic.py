"""What a move is worth, given both hands. It teaches the policy, and ends a rollout early.

In play it is only ever shown a guessed hand.
"""

import numpy as np

from .belief import FITS, HEADS
from .deal import DISCARD, OPENING, Deal
from .decision import CONTEXT_FEATURES, ROW_FEATURES, ROWS, SPREAD, Decision, eleven
from .hands import DECK, completers, highest, loose, loose_after_discard, meld_extensions, total
from .jit import Floats, allocating_helper, count, helper
from .prospects import FIGURES, prospects, stock_of
from .scorer import Scorer, layer, output
from .showdown import default_layout, settle

CRITIC_FEATURES = ROW_FEATURES + 12
"""A row, and what the other hand says about it. The last is the reward for knocking."""
POINTS_A_REWARD = 30


@allocating_helper
def describe_opponent(deal: Deal, decision: Decision, out: Floats) -> None:
    """The decision's context, with the opponent's figures in place of the mover's."""
    for feature in range(FIGURES, CONTEXT_FEATURES):
        out[feature] = decision.context[feature]
    hand, theirs = eleven(deal), deal.hands[1 - deal.turn]
    mine, stock = hand ^ 1 << decision.cards[0], DECK & ~(hand | theirs | deal.pile)
    in_stock, chances = np.empty(64, np.float32), np.zeros((HEADS, 64), np.float32)
    fits = meld_extensions(mine ^ loose(mine))
    for card in range(64):
        in_stock[card], chances[FITS, card] = stock >> card & 1, fits >> card & 1
    prospects(theirs, deal.limit, stock_of(in_stock), chances, out)


@helper
def _describe_truth(deal: Deal, card: int, out: Floats) -> None:
    for truth in range(len(out)):
        out[truth] = 0
    hand, theirs = eleven(deal), deal.hands[1 - deal.turn]
    kept, stock = hand ^ 1 << card, DECK & ~(hand | theirs | deal.pile)
    left, their_left, wanted = loose(kept), loose(theirs), completers(theirs)
    reaches_them = deal.phase in (DISCARD, OPENING) or card != deal.top
    if wanted >> card & 1 and reaches_them:
        after = loose_after_discard(theirs | 1 << card)
        out[0], out[1] = (total(their_left) - total(after)) / 10, total(after) <= deal.limit
        out[2], out[3] = after == 0, (count(their_left) - count(after)) / 3
    out[4], out[5] = count(completers(kept) & stock) / 4, count(completers(kept) & their_left) / 2
    out[6], out[7] = count(completers(left) & stock) / 3, count(left & wanted) / 2
    out[8] = highest(left) & wanted != 0
    out[9] = total(left & meld_extensions(theirs ^ their_left)) / 10
    out[10] = total(their_left & meld_extensions(kept ^ left)) / 10
    if total(left) <= deal.limit:
        sets, runs = default_layout(kept)
        won, lost = settle(deal, kept, sets, runs, theirs)
        out[11] = (won - lost) / deal.factor / POINTS_A_REWARD


@helper
def describe_row(deal: Deal, decision: Decision, row: int, out: Floats) -> None:
    for feature in range(ROW_FEATURES):
        out[feature] = decision.rows[row, feature]
    # The row's own figures, not its difference from the first: all hands are then judged alike.
    for figure in range(FIGURES):
        out[figure] = decision.context[figure] + out[figure] / SPREAD
    _describe_truth(deal, decision.cards[row], out[ROW_FEATURES:])


@allocating_helper
def worths(critic: Scorer, deal: Deal, decision: Decision, rows: int, context: Floats) -> Floats:
    """Each move's expected reward for the mover, in the rows whose bits are set.

    `context` is from `describe_opponent`.
    """
    result = np.zeros(2 * ROWS, np.float32)
    features = np.empty(CRITIC_FEATURES, np.float32)
    common = np.empty(len(critic.first_bias), np.float32)
    first, second = np.empty_like(common), np.empty(len(critic.second_bias), np.float32)
    layer(context, critic.context, critic.first_bias, common, False)
    for row in range(ROWS):
        if rows >> row & 1:
            describe_row(deal, decision, row, features)
            layer(features, critic.row, common, first, True)
            layer(first, critic.second, critic.second_bias, second, True)
            result[2 * row], result[2 * row + 1] = output(critic, second, 0), features[-1]
    return result
