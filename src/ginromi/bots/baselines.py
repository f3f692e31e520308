"""The yardsticks: `random`, `simple` and `greedy`."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from ginromi.game.cards import Card
from ginromi.game.melds import deadwood_after_discards, makes_meld
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Action, Move
from ginromi.game.view import Phase, View

from .errors import BotError

_T = TypeVar("_T")


class _Baseline:
    def __init__(self, seed: int | None = None) -> None:
        self.seed = secrets.randbits(64) if seed is None else seed

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise BotError("no_move", "seat {seat} has no move to make", seat=view.seat)
        return moves[0] if len(moves) == 1 else self._choose(view, moves)

    def _choose(self, view: View, moves: Sequence[Move]) -> Move:
        raise NotImplementedError

    def _any_of(self, options: Sequence[_T], view: View) -> _T:
        # A hash in place of a running generator: the same view always gets the same move.
        if len(options) == 1:
            return options[0]
        position = f"{self.seed} {view.hand} {view.upcard} {len(view.history)}"
        digest = blake2b(position.encode(), digest_size=8).digest()
        return options[int.from_bytes(digest, "big") % len(options)]


class Random(_Baseline):
    """Plays any legal move."""

    def _choose(self, view: View, moves: Sequence[Move]) -> Move:
        return self._any_of(moves, view)


class Simple(_Baseline):
    """Takes a discard only into a meld, discards to the least deadwood, and knocks at once."""

    def _choose(self, view: View, moves: Sequence[Move]) -> Move:
        if view.phase is not Phase.DISCARD:
            leave = next(move for move in moves if move.action is not Action.TAKE)
            return TAKE if self._wants(view.discards[-1], view) else leave
        after = deadwood_after_discards(view.hand)
        cards = [move.card for move in moves if move.card and move.action is Action.DISCARD]
        least = min(after[card] for card in cards)
        card = self._any_of([card for card in cards if after[card] == least], view)
        return KNOCKS[card] if least <= view.knock_limit else DISCARDS[card]

    def _wants(self, offered: Card, view: View) -> bool:
        return makes_meld(offered, view.hand)


class Greedy(Simple):
    """As `Simple`, but takes any discard that lowers its deadwood."""

    def _wants(self, offered: Card, view: View) -> bool:
        after = deadwood_after_discards((*view.hand, offered))
        return min(after.values()) < after[offered]
