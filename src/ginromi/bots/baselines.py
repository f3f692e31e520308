"""Other bots are measured against these: `random`, `simple` and `greedy`."""

from collections.abc import Sequence
from typing import TypeVar

from ginromi.game.cards import Card
from ginromi.game.melds import deadwood_after_discards, makes_meld
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Action, Move
from ginromi.game.settlement import is_big_gin
from ginromi.game.view import Phase, View, check_move, goes_gin

from .errors import BotError
from .rng import HashRng

BASELINE_VERSION = "1"
"""A record names a baseline's play by these hexadecimal digits.

Raise it whenever a baseline's moves change, so that the audit does not replay older records.
"""

_T = TypeVar("_T")


class BuiltInBot:
    """The base of all our bots. It keeps the seed, and plays a forced move at once."""

    version = BASELINE_VERSION
    """A record stores this as the bot's `Weights`."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = HashRng(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise BotError("no_move", "seat {seat} has no move to make", seat=view.seat)
        return moves[0] if len(moves) == 1 else self._choose(view, moves)

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        raise NotImplementedError

    def _any_of(self, options: Sequence[_T], view: View) -> _T:
        return self._rng.choice(options, view.hand, view.upcard, len(view.history))


class Random(BuiltInBot):
    """Plays any legal move, except that it always declares a big gin."""

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        if is_big_gin(view.rules, view.hand):
            return self._any_of([m for m in moves if goes_gin(check_move(view, m))], view)
        return self._any_of(moves, view)


class Simple(BuiltInBot):
    """Takes a discard only into a meld, discards to the least deadwood, and knocks at once."""

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        if view.phase is not Phase.DISCARD:
            leave = next(move for move in moves if move.action is not Action.TAKE)
            return TAKE if self._wants(view.discards[-1], view) else leave
        after = deadwood_after_discards(view.hand)
        cards = [move.card for move in moves if move.card and move.action is Action.DISCARD]
        least = min(after[card] for card in cards)
        card = self._any_of([card for card in cards if after[card] == least], view)
        return KNOCKS[card] if KNOCKS[card] in moves else DISCARDS[card]

    def _wants(self, offered: Card, view: View) -> bool:
        # Where the rules let a card go straight back, it is taken only if it will be kept.
        melds = makes_meld(offered, view.hand)
        return melds and (not view.rules.return_taken or _lowers_deadwood(offered, view))


class Greedy(Simple):
    """Plays as `Simple` does, but takes any discard that lowers its deadwood."""

    def _wants(self, offered: Card, view: View) -> bool:
        return _lowers_deadwood(offered, view)


def _lowers_deadwood(offered: Card, view: View) -> bool:
    after = deadwood_after_discards((*view.hand, offered))
    return min(after.values()) < after[offered]
