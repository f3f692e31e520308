"""Asks the network and the rollouts about one seat's view."""

from array import array
from collections.abc import Collection, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

from ginromi.game.cards import Card
from ginromi.game.masks import is_run, mask_of
from ginromi.game.moves import DISCARDS, KNOCKS, Action, Move
from ginromi.game.view import Phase, View

from ..convert import CARD, NUMBER, from_view, set_standing
from ..errors import EngineError
from ..module import calls
from ..module.calls import Points
from ..network.features import HELD, ILLEGAL, WANTED
from ..network.weights import Weights, shipped
from ..position import Turn
from .horizon import TO_THE_END, horizon

TurnEnd: TypeAlias = Move | None
"""A turn ends with this discard or knock, after taking any card on offer. `None` declines it."""

_POINTS_A_LOGIT = 0.15
_ROLLOUTS_A_WHOLE_DEAL = 4
_TURNS = 2
"""Played to the end, two lines drift apart by luck alone, so the critic takes over early."""


class Belief(NamedTuple):
    """Says how likely the opponent is to hold each card, and to meld each of ours."""

    held: dict[Card, float]
    wanted: dict[Card, float]


class Analysis:
    """Converts a view once, and answers questions about it. The seat must be the one to move."""

    def __init__(
        self,
        view: View,
        seed: int | None = None,
        forgotten: Collection[Card] = (),
        *,
        for_the_match: bool = False,
        weights: Weights | None = None,
    ) -> None:
        """Without a seed, the rollouts depend on the position alone.

        `for_the_match` values each end by the chance of winning the match, on the scale of points.
        """
        self._seen, self._weights = from_view(view, forgotten), weights or shipped()
        if for_the_match and view.match and self._weights.knows_the_match:
            set_standing(self._seen, view.match)
        if seed is None:
            seed = int.from_bytes(blake2b(bytes(self._seen), digest_size=7).digest())
        self._rng = array("q", [seed])
        self._offered = None if view.phase is Phase.DISCARD else view.discards[-1]
        self._turns = horizon(view.rules, _TURNS)
        self.rollout_cost = _ROLLOUTS_A_WHOLE_DEAL if self._turns == TO_THE_END else 1
        """One rollout takes about as long as this many of the usual, short ones."""
        self.points_a_logit = _POINTS_A_LOGIT * (1 + view.rules.doubles(view.upcard))
        """The network's own preference counts for this much, beside the rollouts."""

    def policy(self, *, after_take: bool = False) -> dict[TurnEnd, float]:
        """Return the ends that the network considers, the best first, with logits from 0 down."""
        cards, logits = calls.rate_moves(self._weights, self._seen, after_take)
        order = [at for at, logit in enumerate(logits) if logit > ILLEGAL / 2]
        if not order:
            raise EngineError("engine_failed", "the network's weights rule out every move")
        order.sort(key=lambda at: -logits[at])
        declining = DISCARDS[self._offered] if self._offered and not after_take else None
        ends = [(KNOCKS if at & 1 else DISCARDS)[CARD[cards[at >> 1]]] for at in order]
        return {
            None if end is declining else end: logits[at] - logits[order[0]]
            for end, at in zip(ends, order, strict=True)
        }

    def match_pressure(self) -> float:
        """Say by how many points the worth of a typical end differs from its lead."""
        return calls.pressure(self._weights, self._seen)

    def belief(self) -> Belief:
        heads = calls.beliefs(self._weights, self._seen)

        def chances(head: int) -> dict[Card, float]:
            return {card: heads[head][at] for at, card in CARD.items() if heads[head][at]}

        return Belief(chances(HELD), chances(WANTED))

    def roll_out(
        self, ends: Sequence[TurnEnd], samples: int, *, to_the_end: bool = False
    ) -> list[Points]:
        """Play each end in the same sampled deals, and return the points that each brings.

        For the match, the end's worth takes the place of the mover's points, and 0 of the other's.
        """
        options = [self._turn(end) for end in ends]
        turns = TO_THE_END if to_the_end else self._turns
        return calls.roll_out(self._weights, self._seen, options, samples, turns, self._rng)

    def _turn(self, end: TurnEnd) -> Turn:
        if not (end and end.card):
            return Turn(self._seen.top)
        melds = [mask_of(meld) for meld in end.melds or ()]
        runs, returns = sum(filter(is_run, melds)), end.card == self._offered
        return Turn(NUMBER[end.card], is_knock(end), returns, sum(melds) - runs, runs)


def is_knock(end: TurnEnd) -> bool:
    return end is not None and end.action is Action.KNOCK
