"""The network as a player: `expert`, and the levels below it, which err as people do.

Importing this loads Numba. Making a bot compiles all that it needs, so no move waits for that.
"""

from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from ginromi.engine import weights
from ginromi.engine.bridge import CARD, NUMBER, as_seen
from ginromi.engine.deal import DEAL, NO_CARD
from ginromi.engine.search import gain_by, ranked, rival_of, sampled_points, search
from ginromi.game.cards import Card
from ginromi.game.deal import Deal
from ginromi.game.errors import quote
from ginromi.game.masks import mask_of
from ginromi.game.melds import deadwood_after_discards
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Action, Move
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View

from .baselines import Baseline, Simple
from .dice import is_whole
from .errors import BotError
from .stakes import may_end, winning_chances

ROLLOUTS = 1200
_MOST_ROLLOUTS = 1_000_000


class Expert(Baseline):
    """The network, with `rollouts` played out in each close decision."""

    def __init__(self, seed: int | None = None, rollouts: int = ROLLOUTS) -> None:
        super().__init__(seed)
        if not is_whole(rollouts) or not 0 <= rollouts <= _MOST_ROLLOUTS:
            raise BotError(
                "bad_option_value",
                '{option} cannot be "{value}"; it takes {allowed}',
                option="rollouts",
                value=quote(rollouts),
                allowed="0-" + str(_MOST_ROLLOUTS),
            )
        self.weights = weights.fingerprint()
        self.rollouts = int(rollouts)
        self._decide = lru_cache(maxsize=1)(_decide)  # A take and its discard share one search.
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
        seed = self._dice.roll(view.upcard, int(seen["hands"].sum()), int(seen["pile"][0]))
        return self._decide(seen.tobytes(), self.rollouts, seed >> 1, view.match)

    def _remembered(self, view: View, seen: Any) -> Any:
        return seen


@cache
def _compile(*, with_search: bool) -> None:
    seen = as_seen(Deal.shuffled(seed=0, dealer=1).view(0))
    options = list(ranked(seen, weights.shipped()))
    if with_search:
        sampled_points(seen, weights.shipped(), options, 1, np.array([0]))


def _decide(position: bytes, rollouts: int, seed: int, standing: Standing | None) -> Move:
    seen, network, dice = np.frombuffer(position, DEAL).copy(), weights.shipped(), np.array([seed])
    best = search(seen, network, rollouts, dice)
    # Only whether to knock is weighed for the match: that is where it differs from points.
    if (
        rollouts
        and standing
        and may_end(standing)
        and (rival := rival_of(best, ranked(seen, network)))
    ):
        chances = partial(winning_chances, standing, int(seen["turn"][0]))
        gain, error = gain_by(seen, network, (best, rival), chances, rollouts, dice)
        best = rival if gain > error else best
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
        if move.action is not Action.DISCARD:
            return move
        loose, last, left = view.layout.loose, view.history[-1], deadwood_after_discards(view.hand)
        position = view.hand, view.upcard, len(view.history)
        # Throwing a lower card than one that was just taken loose would undo the take.
        undoes = last.move == TAKE and last.card in loose
        if not undoes and self._dice.happens(self.clings, *position):
            top = max((card.value for card in loose), default=0)
            if lower := [card for card in loose if card.value < top and card != last.card]:
                return DISCARDS[self._dice.pick(lower, "instead", *position)]
        if move.card and move.card not in loose:
            # The network may have a reason to break a meld, but from a weak player it looks a bug.
            cards = [each.card for each in moves if each.card]
            return DISCARDS[min([move.card, *cards], key=left.__getitem__)]
        return move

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
