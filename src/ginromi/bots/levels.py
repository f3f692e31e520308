"""These bots play by the network. The levels below `expert` err as people do."""

from dataclasses import replace
from os import PathLike
from os.path import expanduser
from pathlib import Path

from ginromi.engine import Analysis, LastMove, Weights, best_move, load, load_weights, shipped
from ginromi.game.cards import Card, Cards
from ginromi.game.errors import quote
from ginromi.game.masks import mask_of
from ginromi.game.melds import deadwood_after_discards
from ginromi.game.moves import DISCARDS, TAKE, Action, Move
from ginromi.game.view import Phase, View, draws_left

from .baselines import BuiltInBot, Simple
from .errors import BotError
from .match_point import at_match_point, may_end_the_match
from .rng import is_integer

ROLLOUTS = 1200
_MOST_ROLLOUTS = 1_000_000
_File = str | PathLike[str] | Weights | None


class Expert(BuiltInBot):
    """Plays by the network, and spends `rollouts` on each close decision.

    `weights` is the path of a trained network to play by, in place of the one that ships.
    """

    def __init__(
        self, seed: int | None = None, rollouts: int = ROLLOUTS, weights: _File = None
    ) -> None:
        super().__init__(seed)
        if not is_integer(rollouts) or not 0 <= rollouts <= _MOST_ROLLOUTS:
            raise BotError(
                "bad_option_value",
                '{option} cannot be "{value}"; it takes {allowed}',
                option="rollouts",
                value=quote(rollouts),
                allowed="0-" + str(_MOST_ROLLOUTS),
            )
        self.weights = _weights_in(weights)
        self.version = self.weights.fingerprint
        self.rollouts = int(rollouts)
        self._last_plan: tuple[View | None, LastMove] = None, None
        self._fallback = Simple(self._rng.bits())
        load()  # A first move that waited for this could exceed a contest's time limit.

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        if view.phase is not Phase.DISCARD:
            return TAKE if self._plan(view) else moves[-1]
        # A take and its discard are one decision, so the discard is the one it was planned with.
        if _has_just_taken(view) and (planned := self._plan(_before_the_take(view))):
            return planned
        planned = self._plan(view)
        return planned if planned and planned in moves else self._fallback.choose(view)

    def _plan(self, view: View) -> LastMove:
        """Choose this turn's discard or knock, or `None` to leave the card on offer.

        The latest answer is cached, so a take and the discard after it share one search.
        """
        last_view, best = self._last_plan
        if view == last_view:
            return best
        seed, weights = self._seed_for(view), self.weights
        analysis = Analysis(view, seed, self._forgotten(view), for_the_match=True, weights=weights)
        best = best_move(analysis, self.rollouts)
        # After a take that was not its own, the network may want the taken card back out.
        if view.phase is Phase.DISCARD and best not in view.legal_moves():
            best = self._fallback.choose(view)
        if may_end_the_match(view):
            # However weak a level is, it forgets nothing here.
            best = at_match_point(view, Analysis(view, seed, weights=weights), best)
        self._last_plan = view, best
        return best

    def _seed_for(self, view: View) -> int:
        return self._rng.bits(view.upcard, mask_of(view.hand), mask_of(view.discards)) >> 1

    def _forgotten(self, view: View) -> set[Card]:
        return set()


def _weights_in(file: _File) -> Weights:
    if file == "":
        raise BotError("no_path", "write the path of a file after weights=")
    if file is None or isinstance(file, Weights):
        return file or shipped()
    return load_weights(Path(expanduser(file)))


def _has_just_taken(view: View) -> bool:
    return view.phase is Phase.DISCARD and view.history[-1].move == TAKE


def _before_the_take(view: View) -> View:
    *history, take = view.history
    taken = [take.card] if take.card else []
    phase = Phase.PICK_UP if draws_left(view) else Phase.LAST_OFFER
    return replace(
        view,
        phase=phase if any(event.card for event in history) else Phase.OPENING,
        hand=view.hand.without(*taken),
        discards=Cards((*view.discards, *taken)),
        history=tuple(history),
    )


class _Level(Expert):
    forget_rate: float
    """It forgets this share of the discards."""
    slip_rate: float
    """In this share of turns it keeps its highest loose card and throws a lower one."""

    def __init__(self, seed: int | None = None, weights: _File = None) -> None:
        super().__init__(seed, rollouts=0, weights=weights)

    def _choose(self, view: View, moves: tuple[Move, ...]) -> Move:
        move = super()._choose(view, moves)
        if move.action is not Action.DISCARD:
            return move
        loose, last, left = view.layout.loose, view.history[-1], deadwood_after_discards(view.hand)
        position = view.hand, view.upcard, len(view.history)
        # Throwing a lower card than one that was just taken loose would undo the take.
        undoes = last.move == TAKE and last.card in loose
        if not undoes and self._rng.happens(self.slip_rate, *position):
            top = max((card.value for card in loose), default=0)
            if lower := [card for card in loose if card.value < top and card != last.card]:
                return DISCARDS[self._rng.choice(lower, "instead", *position)]
        if move.card and move.card not in loose:
            # The network may have a reason to break a meld, but from a weak player it looks a bug.
            cards = [each.card for each in moves if each.card]
            return DISCARDS[min([move.card, *cards], key=left.__getitem__)]
        return move

    def _forgotten(self, view: View) -> set[Card]:
        # The latest discard is never forgotten.
        older = view.discards if _has_just_taken(view) else view.discards[:-1]
        return {card for card in older if self._rng.happens(self.forget_rate, card, view.upcard)}


class Easy(_Level):
    forget_rate, slip_rate = 1.0, 0.5


class Medium(_Level):
    forget_rate, slip_rate = 0.7, 0.2


class Hard(_Level):
    forget_rate, slip_rate = 0.3, 0.08
