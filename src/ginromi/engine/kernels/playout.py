"""Lets the network play a deal on for both seats, until the deal ends or the critic judges it.

Sampled deals keep reaching the same decisions, so the choices are kept in a transposition table.
"""

from typing import NamedTuple

import numpy as np

from ..network.features import CONTEXT_FEATURES
from ..position import DISCARD, OVER, Position
from .jit import allocating_helper, helper
from .network.critic import action_values, describe_opponent
from .network.decision import Decision
from .network.policy import Network, argmax, decide, play
from .network.stakes import POINTS_A_REWARD
from .primitives import Floats, Ints, floats, ints, mixed

_ENTRIES = 1024
_JUDGED = -1
"""This is stored in place of a move when the critic's estimate stops the rollout."""


class Table(NamedTuple):
    """Holds recent choices by a hash of what the mover saw, under one set of rules and stakes."""

    keys: Ints
    moves: Ints
    """A move is `2 * card + knocks`, or `_JUDGED`."""
    other_hands: Ints
    """This is the opponent's hand for each entry. A stored lead holds only for that hand."""
    leads: Floats


@allocating_helper
def new_table() -> Table:
    return Table(np.zeros(_ENTRIES, np.int64), ints(_ENTRIES), ints(_ENTRIES), floats(_ENTRIES))


@allocating_helper
def play_on(
    deal: Position, network: Network, decision: Decision, table: Table, turns: int
) -> float:
    """Play up to `turns` turns, and return the critic's estimate of the final lead.

    The estimate is for the seat that is then to move. It is 0 if the deal is over.
    """
    keys, moves, other_hands, leads = table
    while deal.phase != OVER:
        seat, key = deal.turn, _key(deal, turns <= 0)
        at, other = key & _ENTRIES - 1, deal.hands[1 - seat]
        if keys[at] != key or (moves[at] == _JUDGED and other_hands[at] != other):
            keys[at], other_hands[at] = key, other
            moves[at], leads[at] = _choose(deal, network, decision, turns <= 0)
        if moves[at] == _JUDGED:
            return float(leads[at])
        play(deal, moves[at] >> 1, moves[at] & 1)
        turns -= deal.turn != seat
    return 0.0


@helper
def _key(deal: Position, last: bool) -> int:
    """Hash what the mover can see, leaving out the rules and the match score, which are fixed."""
    key = mixed(deal.turn | deal.phase << 8 | deal.next << 16 | deal.stalled << 24 | last << 32)
    key = mixed(mixed(mixed(key ^ deal.hands[deal.turn]) ^ deal.pile) ^ deal.top << 8 ^ deal.taken)
    for seat in range(2):
        key = mixed(mixed(mixed(key ^ deal.known[seat]) ^ deal.thrown[seat]) ^ deal.refused[seat])
        for age in range(3):
            key = mixed(key ^ deal.recent[seat][age])
    return key


@allocating_helper
def _choose(deal: Position, network: Network, decision: Decision, last: bool) -> tuple[int, float]:
    """Return the policy's move, and a lead of 0.

    If this is the `last` turn and the policy chooses among discards, return `_JUDGED` and the
    critic's estimate of the lead after its choice.
    """
    move = argmax(decide(deal, network, decision, True))
    card = decision.cards[move >> 1]
    discards = not move & 1 and (deal.phase == DISCARD or card != deal.top)
    if not (last and discards and decision.cards[1] >= 0):
        return 2 * card + (move & 1), 0.0
    context = floats(CONTEXT_FEATURES)
    describe_opponent(deal, decision, context)
    rewards = action_values(network, deal, decision, 1 << (move >> 1), context)
    return _JUDGED, float(rewards[move] * POINTS_A_REWARD * deal.factor)
