"""Asks the network and the rollouts about one seat's view."""

from array import array
from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

from ginromi.game.cards import Card
from ginromi.game.masks import is_run, mask_of
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Action, Event, Move
from ginromi.game.view import Phase, View

from ..convert import CARD, NUMBER, from_view, set_standing
from ..errors import EngineError
from ..module import calls
from ..module.calls import Points
from ..network.features import HELD, ILLEGAL, WANTED
from ..network.weights import Weights, shipped
from ..position import Turn
from .horizon import TO_THE_END, horizon

LastMove: TypeAlias = Move | None
"""This is a turn's discard or knock. If a card is on offer, it is taken first.

`None` means leaving that card, by drawing or passing.
"""

_POINTS_A_LOGIT = 0.15
_ROLLOUTS_A_WHOLE_DEAL = 4
_TURNS = 2
"""A rollout plays this many turns, and then the critic estimates the result.

Playing on to the deal's outcome would add mostly noise.
"""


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
        """Without a seed, the rollouts depend on the view alone.

        With `for_the_match`, outcomes are valued by the chance of winning the match, rescaled to
        points. The discards in `forgotten` are treated as unseen.
        """
        self.view = view
        self._seen, self._weights = from_view(view, forgotten), weights or shipped()
        if for_the_match and view.match and self._weights.has_trained_equity:
            set_standing(self._seen, view.match)
        self._rng = array("q", [_seed_of(view, for_the_match) if seed is None else seed])
        self._offered = None if view.phase is Phase.DISCARD else view.discards[-1]
        self._turns = horizon(view.rules, _TURNS)
        self.rollout_cost = _ROLLOUTS_A_WHOLE_DEAL if self._turns == TO_THE_END else 1
        """One rollout takes about as long as this many of the usual, short ones."""
        self.points_a_logit = _POINTS_A_LOGIT * (1 + view.rules.doubles(view.upcard))
        """The network's own preference counts for this much, beside the rollouts."""

    def policy(self, *, after_take: bool = False) -> dict[LastMove, float]:
        """Map the moves that the network considers to their logits, the best first.

        The logits are shifted so that the best is 0.
        """
        cards, logits = calls.rate_moves(self._weights, self._seen, after_take)
        order = [at for at, logit in enumerate(logits) if logit > ILLEGAL / 2]
        if not order:
            raise EngineError("engine_failed", "the network's weights rule out every move")
        order.sort(key=lambda at: -logits[at])
        declining = DISCARDS[self._offered] if self._offered and not after_take else None
        moves = [(KNOCKS if at & 1 else DISCARDS)[CARD[cards[at >> 1]]] for at in order]
        return {
            None if move is declining else move: logits[at] - logits[order[0]]
            for move, at in zip(moves, order, strict=True)
        }

    def match_effect(self) -> float:
        """Return by how many points the match score changes the value of a typical outcome."""
        return calls.match_effect(self._weights, self._seen)

    def belief(self) -> Belief:
        heads = calls.beliefs(self._weights, self._seen)

        def chances(head: int) -> dict[Card, float]:
            return {card: heads[head][at] for at, card in CARD.items() if heads[head][at]}

        return Belief(chances(HELD), chances(WANTED))

    def roll_out(
        self, moves: Sequence[LastMove], samples: int, *, to_the_end: bool = False
    ) -> list[Points]:
        """Play each move in the same sampled deals, and return both seats' points in each.

        In an analysis for the match, `mine` holds the outcome's worth for the match, and `theirs`
        holds 0.
        """
        options = [self._turn(move) for move in moves]
        turns = TO_THE_END if to_the_end else self._turns
        return calls.roll_out(self._weights, self._seen, options, samples, turns, self._rng)

    def _turn(self, move: LastMove) -> Turn:
        if not (move and move.card):
            return Turn(self._seen.top)
        melds = [mask_of(meld) for meld in move.melds or ()]
        runs, returns = sum(filter(is_run, melds)), move.card == self._offered
        return Turn(NUMBER[move.card], is_knock(move), returns, sum(melds) - runs, runs)


def _seed_of(view: View, for_the_match: bool) -> int:
    """Hash the cards that the seat sees, as text, so that no layout or rule option affects it.

    An analysis for the match gets a different seed from one for points. It checks the move that the
    analysis for points has picked, and so must not sample the same deals.
    """
    seen = f"{view.hand.sorted()}/{view.discards.sorted()}/{view.stock_count}/{for_the_match}"
    return int.from_bytes(blake2b(seen.encode(), digest_size=7).digest())


def last_moves(view: View) -> list[LastMove]:
    """List every legal way to end the turn, with each knock's default melds."""
    if view.phase is Phase.DISCARD:
        return list(view.legal_moves())
    return [None, *(after_taking(view).legal_moves() if TAKE in view.legal_moves() else ())]


def after_taking(view: View) -> View:
    """Return what the seat would see after taking the card on offer."""
    top = view.discards[-1]
    return replace(
        view,
        phase=Phase.DISCARD,
        hand=view.hand.plus(top),
        discards=view.discards.without(top),
        history=(*view.history, Event(view.seat, TAKE, top)),
    )


def is_knock(move: LastMove) -> bool:
    return move is not None and move.action is Action.KNOCK
