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
"""This stands for the move where the critic has judged the deal."""


class Table(NamedTuple):
    """Holds recent choices by a hash of what the mover saw, under one set of rules and stakes."""

    keys: Ints
    moves: Ints
    """A move is `2 * card + knocks`, or `_JUDGED`."""
    other_hands: Ints
    """The critic also saw the opponent's hand, so its lead holds for that hand only."""
    leads: Floats


@allocating_helper
def new_table() -> Table:
    return Table(np.zeros(_ENTRIES, np.int64), ints(_ENTRIES), ints(_ENTRIES), floats(_ENTRIES))


@allocating_helper
def play_on(
    deal: Position, network: Network, decision: Decision, table: Table, turns: int
) -> float:
    """Play some turns, and return the critic's lead for the mover, or 0 if the deal ends."""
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
    """Hash all that the mover sees, of what can change in the course of a deal."""
    key = mixed(deal.turn | deal.phase << 8 | deal.next << 16 | deal.stalled << 24 | last << 32)
    key = mixed(mixed(mixed(key ^ deal.hands[deal.turn]) ^ deal.pile) ^ deal.top << 8 ^ deal.taken)
    for seat in range(2):
        key = mixed(mixed(mixed(key ^ deal.known[seat]) ^ deal.thrown[seat]) ^ deal.refused[seat])
        for age in range(3):
            key = mixed(key ^ deal.recent[seat][age])
    return key


@allocating_helper
def _choose(deal: Position, network: Network, decision: Decision, last: bool) -> tuple[int, float]:
    """Return the policy's move. In the `last` turn the critic judges a discard instead."""
    move = argmax(decide(deal, network, decision, True))
    card = decision.cards[move >> 1]
    discards = not move & 1 and (deal.phase == DISCARD or card != deal.top)
    if not (last and discards and decision.cards[1] >= 0):
        return 2 * card + (move & 1), 0.0
    context = floats(CONTEXT_FEATURES)
    describe_opponent(deal, decision, context)
    rewards = action_values(network, deal, decision, 1 << (move >> 1), context)
    return _JUDGED, float(rewards[move] * POINTS_A_REWARD * deal.factor)
