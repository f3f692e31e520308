"""Asks the network and the rollouts about one seat's view."""

from collections.abc import Collection, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

import numpy as np

from ginromi.game.cards import Card
from ginromi.game.masks import is_run, mask_of
from ginromi.game.moves import DISCARDS, KNOCKS, Action, Move
from ginromi.game.view import Phase, View

from ..network.belief import HELD, WANTED
from ..network.decision import ILLEGAL
from ..network.policy import Network, knows_the_match
from ..network.weights import shipped
from ..rules.convert import CARD, NUMBER, from_view, set_standing
from ..runtime import Floats
from .rollouts import TO_THE_END, Turn, beliefs, horizon, pressure, rate_moves, roll_out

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
        network: Network | None = None,
    ) -> None:
        """Without a seed, the rollouts depend on the position alone.

        `for_the_match` values each end by the chance of winning the match, on the scale of points.
        """
        self._seen, self._network = from_view(view, forgotten), network or shipped()
        if for_the_match and view.match and knows_the_match(self._network):
            set_standing(self._seen[0], view.match)
        if seed is None:
            seed = int.from_bytes(blake2b(self._seen.tobytes(), digest_size=7).digest())
        self._rng = np.array([seed], np.int64)
        self._offered = None if view.phase is Phase.DISCARD else view.discards[-1]
        self._turns = horizon(view.rules, _TURNS)
        self.rollout_cost = _ROLLOUTS_A_WHOLE_DEAL if self._turns == TO_THE_END else 1
        """One rollout takes about as long as this many of the usual, short ones."""
        self.points_a_logit = _POINTS_A_LOGIT * (1 + view.rules.doubles(view.upcard))
        """The network's own preference counts for this much, beside the rollouts."""

    def policy(self, *, after_take: bool = False) -> dict[TurnEnd, float]:
        """Return the ends that the network considers, the best first, with logits from 0 down."""
        board = self._seen.copy() if after_take else self._seen
        cards, logits = rate_moves(board, self._network, after_take)
        order = [
            at for at in np.argsort(-logits, kind="stable").tolist() if logits[at] > ILLEGAL / 2
        ]
        declining = DISCARDS[self._offered] if self._offered and not after_take else None
        ends = [(KNOCKS if at & 1 else DISCARDS)[CARD[int(cards[at >> 1])]] for at in order]
        return {
            None if end is declining else end: float(logits[at] - logits[order[0]])
            for end, at in zip(ends, order, strict=True)
        }

    def match_pressure(self) -> float:
        """Say by how many points the worth of a typical end differs from its lead."""
        return float(pressure(self._seen, self._network))

    def belief(self) -> Belief:
        heads = beliefs(self._seen, self._network)[[HELD, WANTED]].tolist()
        return Belief(
            *({card: each[at] for at, card in CARD.items() if each[at]} for each in heads)
        )

    def roll_out(
        self, ends: Sequence[TurnEnd], samples: int, *, to_the_end: bool = False
    ) -> Floats:
        """Play each end in the same sampled deals.

        The result is (samples, ends, 2), with the mover's points and then the opponent's. For the
        match, the end's worth and 0 take their places.
        """
        options = np.array([self._turn(end) for end in ends], np.int64)
        turns = TO_THE_END if to_the_end else self._turns
        return roll_out(self._seen, self._network, options, samples, turns, self._rng)

    def _turn(self, end: TurnEnd) -> Turn:
        if not (end and end.card):
            return Turn(self._seen[0].top)
        melds = [mask_of(meld) for meld in end.melds or ()]
        runs, returns = sum(filter(is_run, melds)), end.card == self._offered
        return Turn(NUMBER[end.card], is_knock(end), returns, sum(melds) - runs, runs)


def is_knock(end: TurnEnd) -> bool:
    return end is not None and end.action is Action.KNOCK


def paired_errors(values: Floats, against: int) -> Floats:
    """Return the standard error of each column's difference from the column `against`."""
    gaps = values - values[:, [against]]
    gaps = gaps - gaps.mean(axis=0)
    squares = (gaps**2).sum(axis=0)
    # A sampled hand is often kept for the next sample, so neighbours are correlated.
    rho = np.clip((gaps[1:] * gaps[:-1]).sum(axis=0) / (squares + 1e-9), 0, 0.8)
    errors: Floats = np.sqrt(squares / (len(gaps) - 1) / len(gaps) * (1 + rho) / (1 - rho))
    return errors
