"""Many deals side by side, each stepped by one move from outside and then by an opponent's."""

from typing import Any, NamedTuple

from .actions import discardable, is_legal, leaving, throwing
from .chance import below
from .deal import DISCARD, FIRST_DRAW, OVER, Deal, shuffle, start
from .decision import new_decision
from .encoding import TAKE
from .hands import deadwood
from .jit import Floats, Ints, allocating_helper, helper, kernel, lowest
from .observation import History, Mask, act_and_note, describe
from .policy import Network, best_of, decide
from .simple import simple_action

NOBODY, RANDOM, SIMPLE, NETWORK = range(4)
"""Who plays seat 1. With nobody, every move comes from outside."""


class Batch(NamedTuple):
    blank: Any
    """An array of one deal that has the rules."""
    deals: Any
    dice: Ints
    """(deals, 1)"""
    histories: History
    """(deals, seats, LONGEST_HISTORY), as each seat saw it."""
    lengths: Ints
    opponent: int


@helper
def _play(batch: Batch, at: int, action: int) -> None:
    act_and_note(batch.deals[at], action, batch.histories[at], batch.lengths[at])
    batch.lengths[at] += 1


@helper
def _random_action(deal: Deal, dice: Ints) -> int:
    if deal.phase != DISCARD:
        return leaving(deal) if deal.phase == FIRST_DRAW or below(dice, 2) else TAKE
    rest, chosen, moves = discardable(deal), 0, 0
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        for knocks in range(1 + (deadwood(deal.hands[deal.turn] ^ 1 << card) <= deal.limit)):
            moves += 1
            if below(dice, moves) == 0:
                chosen = throwing(card, knocks == 1)
    return chosen


@allocating_helper
def _network_turn(batch: Batch, at: int, network: Network) -> None:
    deal, decision = batch.deals[at], new_decision()
    move = best_of(decide(deal, network, decision))
    card, knocks = decision.cards[move >> 1], move & 1 == 1
    if deal.phase != DISCARD:
        leaves = card == deal.top and not knocks
        _play(batch, at, leaving(deal) if leaves else TAKE)
        if leaves:
            return
    _play(batch, at, throwing(card, knocks))


@kernel
def step(batch: Batch, network: Network | None, actions: Ints, movers: Ints, illegal: Ints) -> None:
    """A deal that is over is dealt afresh instead. An illegal action ends its deal."""
    for at in range(len(batch.deals)):
        deal, dice = batch.deals[at], batch.dice[at]
        fresh, movers[at], illegal[at] = deal.phase == OVER, deal.turn, 0
        if not fresh and is_legal(deal, actions[at]):
            _play(batch, at, actions[at])
        elif not fresh:
            deal.phase, illegal[at] = OVER, 1
        while True:
            # Also if the opponent has ended the new deal before the first move from outside.
            if fresh and deal.phase == OVER:
                batch.deals[at], batch.lengths[at] = batch.blank[0], 0
                deal.dealer = below(dice, 2)
                shuffle(deal, dice)
                start(deal)
            if deal.phase == OVER or deal.turn == 0 or batch.opponent == NOBODY:
                break
            if batch.opponent == SIMPLE:
                _play(batch, at, simple_action(deal, dice))
            elif batch.opponent == RANDOM or deal.phase == FIRST_DRAW:
                _play(batch, at, _random_action(deal, dice))
            elif network is not None:
                _network_turn(batch, at, network)


@kernel
def observe(batch: Batch, seats: Ints, out: Floats, histories: History, masks: Mask) -> None:
    """The arrays must be zeros."""
    for at in range(len(batch.deals)):
        describe(batch.deals[at], seats[at], out[at], masks[at])
        for place in range(batch.lengths[at]):
            histories[at, place] = batch.histories[at, seats[at], place]
