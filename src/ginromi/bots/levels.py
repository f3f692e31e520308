"""The network as a player: `expert`, and the levels below it, which err as people do.

Importing this loads Numba. Making a bot compiles all that it needs, so no move waits for that.
"""

from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from ginromi.engine import weights
from ginromi.engine.bridge import CARD, NUMBER, as_seen
from ginromi.engine.deal import DEAL, NO_CARD
from ginromi.engine.search import overruled, ranked, sampled_points, search
from ginromi.game.cards import Card
from ginromi.game.deal import Deal
from ginromi.game.errors import quote
from ginromi.game.masks import mask_of
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Action, Move
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View

from .baselines import Baseline, Simple
from .errors import BotError
from .stakes import may_end, winning_chances

_MOST_ROLLOUTS = 1_000_000


class Expert(Baseline):
    """The network, with `rollouts` played out in each close decision."""

    def __init__(self, seed: int | None = None, rollouts: int = 1200) -> None:
        super().__init__(seed)
        if type(rollouts) is not int or not 0 <= rollouts <= _MOST_ROLLOUTS:
            raise BotError(
                "bad_option_value",
                '{option} cannot be "{value}"; it takes {allowed}',
                option="rollouts",
                value=quote(rollouts),
                allowed="0-" + str(_MOST_ROLLOUTS),
            )
        self.weights = weights.fingerprint()
        self._rollouts = rollouts
        self._fallback = Simple(self._dice.roll())
        _compile(with_search=rollouts > 0)

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        if view.phase is not Phase.DISCARD:
            return moves[-1] if self._plan(view) == DISCARDS[view.discards[-1]] else TAKE
        last = view.history[-1]
        # A take and its discard are one decision, so the discard is the one it was planned with.
        if last.card and last.move == TAKE:
            planned = self._plan(view, before_the_take=True)
            if planned != DISCARDS[last.card]:
                return planned
        planned = self._plan(view)
        # After a take that was not its own, the network may want the taken card back out.
        return planned if planned in moves else self._fallback.choose(view)

    def _plan(self, view: View, *, before_the_take: bool = False) -> Move:
        """The discard or knock that ends this turn. Discarding the card on offer is leaving it."""
        seen = self._remembered(view, as_seen(view, before_the_take=before_the_take))
        seed = self._dice.roll(view.upcard, seen["hands"], seen["pile"]) if self._rollouts else 0
        return _decide(seen.tobytes(), self._rollouts, seed >> 1, view.match)

    def _remembered(self, view: View, seen: Any) -> Any:
        return seen


@cache
def _compile(*, with_search: bool) -> None:
    seen = as_seen(Deal.shuffled(seed=0, dealer=1).view(0))
    options = list(ranked(seen, weights.shipped()))
    if with_search:
        sampled_points(seen, weights.shipped(), options, 1, np.array([0]))


@lru_cache(maxsize=256)
def _decide(position: bytes, rollouts: int, seed: int, standing: Standing | None) -> Move:
    seen, network, dice = np.frombuffer(position, DEAL).copy(), weights.shipped(), np.array([seed])
    best = search(seen, network, rollouts, dice)
    if rollouts and standing and may_end(standing):
        # Only whether to knock is weighed for the match: that is where it differs from points.
        other = [each for each in ranked(seen, network) if each.knocks != best.knocks][:1]
        chances = partial(winning_chances, standing, int(seen["turn"][0]))
        best = overruled(seen, network, [best, *other], chances, rollouts, dice)
    return (KNOCKS if best.knocks else DISCARDS)[CARD[best.card]]


class _Level(Expert):
    forgets: float
    """The share of the discards that it has forgotten."""
    clings: float
    """How often it keeps its highest loose card and throws a lower one."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, rollouts=0)

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        move = super()._choose(view, moves)
        position = view.hand, view.upcard, len(view.history)
        if move.action is not Action.DISCARD or not self._dice.happens(self.clings, *position):
            return move
        loose, picked = view.layout.loose, view.history[-1].card
        top = max((card.value for card in loose), default=0)
        lower = [card for card in loose if card.value < top and card != picked]
        return DISCARDS[self._dice.pick(lower, "instead", *position)] if lower else move

    def _remembered(self, view: View, seen: Any) -> Any:
        def forgotten(card: Card) -> bool:
            return self._dice.happens(self.forgets, card, view.upcard)

        lost = [
            card for card in view.discards if NUMBER[card] != seen["top"][0] and forgotten(card)
        ]
        for field in ("pile", "thrown", "refused"):
            seen[field] &= ~mask_of(lost)
        seen["recent"][np.isin(seen["recent"], [NUMBER[card] for card in lost])] = NO_CARD
        return seen


class Easy(_Level):
    forgets, clings = 1.0, 0.5


class Medium(_Level):
    forgets, clings = 0.7, 0.2


class Hard(_Level):
    forgets, clings = 0.3, 0.08
