"""Estimates a move's reward from both hands, to teach the policy and to end a rollout early.

In play it is only ever shown a sampled hand.
"""

from ...network.features import (
    CONTEXT_FEATURES,
    CRITIC_FEATURES,
    FITS,
    GIN,
    HAND_FEATURES,
    HEADS,
    KNOCK,
    ROW_FEATURES,
    ROWS,
    Oracle,
)
from ...position import DISCARD, OPENING, Position
from ..jit import allocating_helper
from ..primitives import Floats, count, dot, float_rows, floats, unpack
from ..rules.deal import eleven_cards
from ..rules.hands import (
    DECK,
    completers,
    highest,
    loose,
    loose_after_discard,
    meld_extensions,
    total,
)
from ..rules.showdown import default_layout, settle
from .decision import SPREAD, Decision
from .hand_features import hand_features, stock_of
from .mlp import Mlp, run_row, with_context
from .policy import Network
from .stakes import POINTS_A_REWARD, stake_at, worth


@allocating_helper
def describe_opponent(deal: Position, decision: Decision, out: Floats) -> None:
    """Copy the decision's context, with the opponent's hand in place of the mover's."""
    for feature in range(HAND_FEATURES, CONTEXT_FEATURES):
        out[feature] = decision.context[feature]
    hand, theirs = eleven_cards(deal), deal.hands[1 - deal.turn]
    mine, stock = hand ^ 1 << decision.cards[0], DECK & ~(hand | theirs | deal.pile)
    in_stock, belief = floats(64), float_rows(HEADS, 64)
    fits = meld_extensions(mine ^ loose(mine))
    unpack(stock, in_stock)
    unpack(fits, belief[FITS])
    hand_features(theirs, deal.limit, stock_of(in_stock, stock), belief, out)


@allocating_helper
def _oracle_features(equity: Mlp, deal: Position, card: int, out: Floats) -> None:
    for feature in range(len(out)):
        out[feature] = 0
    hand, theirs = eleven_cards(deal), deal.hands[1 - deal.turn]
    kept, stock = hand ^ 1 << card, DECK & ~(hand | theirs | deal.pile)
    left, their_left, wanted = loose(kept), loose(theirs), completers(theirs)
    reaches_them = deal.phase in (DISCARD, OPENING) or card != deal.top
    if wanted >> card & 1 and reaches_them:
        after = loose_after_discard(theirs | 1 << card)
        out[Oracle.THEIR_GAIN] = (total(their_left) - total(after)) / 10
        out[Oracle.THEY_KNOCK] = total(after) <= deal.limit
        out[Oracle.THEY_GO_GIN] = after == 0
        out[Oracle.THEY_MELD] = (count(their_left) - count(after)) / 3
    out[Oracle.STOCK_OUTS] = count(completers(kept) & stock) / 4
    out[Oracle.OUTS_THEY_HOLD] = count(completers(kept) & their_left) / 2
    out[Oracle.LOOSE_OUTS] = count(completers(left) & stock) / 3
    out[Oracle.THEIR_OUTS_HELD] = count(left & wanted) / 2
    out[Oracle.HIGHEST_WANTED] = highest(left) & wanted != 0
    out[Oracle.MY_LAY_OFFS] = total(left & meld_extensions(theirs ^ their_left)) / 10
    out[Oracle.THEIR_LAY_OFFS] = total(their_left & meld_extensions(kept ^ left)) / 10
    out[Oracle.KNOCK_STAKE] = stake_at(deal, deal.turn, KNOCK, total(their_left) - deal.limit / 2)
    out[Oracle.GIN_STAKE] = stake_at(deal, deal.turn, GIN, float(total(their_left)))
    if total(left) <= deal.limit:
        sets, runs = default_layout(kept)
        won, lost = settle(deal, kept, sets, runs, theirs)
        if lost > won:
            value = -worth(equity, deal, 1 - deal.turn, lost, won)
        else:
            value = worth(equity, deal, deal.turn, won, lost)
        out[Oracle.KNOCK_REWARD] = value / deal.factor / POINTS_A_REWARD


@allocating_helper
def describe_row(equity: Mlp, deal: Position, decision: Decision, row: int, out: Floats) -> None:
    for feature in range(ROW_FEATURES):
        out[feature] = decision.rows[row][feature]
    # Undoing the difference from the first row lets the critic judge all hands alike.
    for feature in range(HAND_FEATURES):
        out[feature] = decision.context[feature] + out[feature] / SPREAD
    _oracle_features(equity, deal, decision.cards[row], out[ROW_FEATURES:])


@allocating_helper
def action_values(
    network: Network, deal: Position, decision: Decision, rows: int, opponent: Floats
) -> Floats:
    """Estimate the mover's reward for discarding, and for knocking with, some cards.

    `rows` is a bit mask that selects among `decision.cards`. The result is indexed by move number.
    """
    critic, result, features = network.critic, floats(2 * ROWS), floats(CRITIC_FEATURES)
    layers = with_context(critic, opponent)
    for row in range(ROWS):
        if rows >> row & 1:
            describe_row(network.equity, deal, decision, row, features)
            run_row(critic, layers, features)
            result[2 * row] = dot(layers.second, critic.out, 0)
            result[2 * row + 1] = features[ROW_FEATURES + Oracle.KNOCK_REWARD]
    return result
