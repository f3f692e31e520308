"""Steps many deals at once, each by one move from outside and then by the opponent's answer."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginromi.game.rules import Rules

from ...network.weights import shipped
from ...position import DISCARD, FIRST_DRAW, OVER
from ..blanks import blank_deals
from ..jit import allocating_helper, helper, kernel
from ..network.decision import new_decision
from ..network.policy import Network, argmax, decide
from ..network.weights import network_of
from ..positions import Positions
from ..primitives import Floats, Ints, below
from ..rules.deal import shuffle, start
from .actions import decline_action, discard_action, is_legal
from .baselines import random_action, simple_action
from .encoding import ACTIONS, LONGEST_HISTORY, TAKE
from .observation import History, Mask, act_and_record, describe

_NOBODY, _RANDOM, _SIMPLE, _NETWORK = range(4)


class Step(NamedTuple):
    """Holds what `DealBatch.step` did, in arrays with one entry for each deal.

    They say who moved, whether the move was illegal, whether the deal is over, whose turn it is,
    each seat's points, and the factor by which the upcard multiplies them.
    """

    movers: Ints
    illegal: Ints
    over: NDArray[np.bool_]
    turns: Ints
    points: Ints
    factors: Ints


class DealBatch:
    OPPONENTS = (None, "random", "simple", "expert:rollouts=0")
    """One of these plays seat 1. With `None`, every move comes from outside."""

    def __init__(self, rules: Rules, count: int, opponent: str | None) -> None:
        blank, kind = blank_deals([rules]), self.OPPONENTS.index(opponent)
        histories = np.zeros((count, 2, LONGEST_HISTORY), np.uint8)
        rngs, lengths = np.zeros((count, 1), np.int64), np.zeros(count, np.int64)
        self._state = _State(blank, blank.repeat(count), rngs, histories, lengths, kind)
        self._network = network_of(shipped()) if kind == _NETWORK else None

    def reset(self, seeds: Ints) -> None:
        """Mark every deal as over, so that the next step starts new ones from these seeds."""
        self._state.rngs[:, 0], self._state.deals["phase"][:] = seeds, OVER

    def step(self, actions: Ints) -> Step:
        """Play an action in each deal, or deal it afresh if it is over. An illegal one ends it."""
        deals, (movers, illegal) = self._state.deals, np.empty((2, len(actions)), np.int64)
        _step(self._state, self._network, actions, movers, illegal)
        columns = map(np.copy, (deals["turn"], deals["points"], deals["factor"]))
        return Step(movers, illegal, deals["phase"] == OVER, *columns)

    def observe(self, seats: Ints, out: Floats) -> tuple[History, Mask]:
        """Write the seats' observations into `out`, and return their histories and masks.

        `out` must be all zeros.
        """
        histories = np.zeros((len(seats), LONGEST_HISTORY), np.uint8)
        masks = np.zeros((len(seats), ACTIONS), np.int8)
        _observe(self._state, seats, out, histories, masks)
        return histories, masks


class _State(NamedTuple):
    blank: Positions
    deals: Positions
    rngs: Ints
    histories: History
    lengths: Ints
    opponent: int


@helper
def _play(batch: _State, at: int, action: int) -> None:
    act_and_record(batch.deals[at], action, batch.histories[at], batch.lengths[at])
    batch.lengths[at] += 1


@allocating_helper
def _network_turn(batch: _State, at: int, network: Network) -> None:
    deal, decision = batch.deals[at], new_decision()
    move = argmax(decide(deal, network, decision, False))
    card, knocks = decision.cards[move >> 1], move & 1 == 1
    if deal.phase != DISCARD:
        declines = card == deal.top and not knocks
        _play(batch, at, decline_action(deal) if declines else TAKE)
        if declines:
            return
    _play(batch, at, discard_action(card, knocks))


@kernel
def _step(
    batch: _State, network: Network | None, actions: Ints, movers: Ints, illegal: Ints
) -> None:
    for at in range(len(batch.deals)):
        deal, rng = batch.deals[at], batch.rngs[at]
        fresh, movers[at], illegal[at] = deal.phase == OVER, deal.turn, 0
        if not fresh and is_legal(deal, actions[at]):
            _play(batch, at, actions[at])
        elif not fresh:
            deal.phase, illegal[at] = OVER, 1
        while True:
            # The opponent may also end a new deal before the first move from outside.
            if fresh and deal.phase == OVER:
                batch.deals[at], batch.lengths[at] = batch.blank[0], 0
                deal.dealer = below(rng, 2)
                shuffle(deal, rng)
                start(deal)
            if deal.phase == OVER or deal.turn == 0 or batch.opponent == _NOBODY:
                break
            if batch.opponent == _SIMPLE:
                _play(batch, at, simple_action(deal, rng))
            elif batch.opponent == _RANDOM or deal.phase == FIRST_DRAW:
                _play(batch, at, random_action(deal, rng))
            elif network is not None:
                _network_turn(batch, at, network)


@kernel
def _observe(batch: _State, seats: Ints, out: Floats, histories: History, masks: Mask) -> None:
    for at in range(len(batch.deals)):
        describe(batch.deals[at], seats[at], out[at], masks[at])
        for place in range(batch.lengths[at]):
            histories[at, place] = batch.histories[at, seats[at], place]
