"""Describes a move by what the player can know: the hand that it leaves, its outs and its risks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from statistics import fmean

from ginromi.bots.match_point import match_winner
from ginromi.engine import LastMove, Points, after_taking, is_knock
from ginromi.game.cards import DECK, Card, Cards
from ginromi.game.masks import BIT, extensions, mask_of
from ginromi.game.melds import best_layout, makes_meld
from ginromi.game.moves import TAKE, Action, Move
from ginromi.game.settlement import is_big_gin
from ginromi.game.view import Phase, View, draws_left, turn_after


@dataclass(frozen=True, slots=True)
class Facts:
    move: Move
    last_move: LastMove
    """The discard or knock that ends the turn. After a take, it is the one that the coach plans.

    A draw or a pass has `None`.
    """
    kept: Cards
    deadwood: int
    outs: Cards
    """The unseen cards that would meld in the hand that is kept, and leave no melded card loose."""
    wanted: float | None
    """The discard melds in the opponent's hand with this chance."""
    shown: Cards
    """The cards that the opponent has taken from the pile, and that could meld with the discard."""
    undercut: float | None
    """A knock is undercut with this chance."""
    draws_left: int
    big_gin: bool = False
    """The knock lays all eleven cards down."""
    wins_match: float = 0
    loses_match: float = 0
    """A knock ends the match, one way or the other, with these chances."""

    @property
    def knocks(self) -> bool:
        return self.undercut is not None

    @property
    def goes_gin(self) -> bool:
        return self.knocks and not self.deadwood


def facts_of(
    view: View, last_move: LastMove, wanted: dict[Card, float], showdowns: Iterable[Points]
) -> Facts:
    """Work out the facts of a turn that ends with `last_move`.

    `wanted` gives, for each card, the network's chance that it would meld for the opponent.
    `showdowns` holds a knock's points against sampled hands, and is ignored for other moves.
    """
    held = (
        view.hand
        if view.phase is Phase.DISCARD or not last_move
        else view.hand.plus(view.discards[-1])
    )
    thrown = last_move.card if last_move else None
    kept = held.without(thrown) if thrown else held
    loose, knocks = {*best_layout(kept).loose}, is_knock(last_move)
    melding = (card for card in unseen(view) if draws_left(view) and makes_meld(card, kept))
    melded = {
        card for meld in (last_move and last_move.melds) or best_layout(kept).melds for card in meld
    }
    theirs = taken_by_opponent(view)
    ends = [end for each in showdowns for end in zip(*each, strict=True)] if knocks else [(0, 0)]
    winners = [winner for end, n in Counter(ends).items() for winner in [_winner(view, *end)] * n]
    return Facts(
        move=first_move(view, last_move),
        last_move=last_move,
        kept=kept,
        deadwood=kept.without(*melded).value,
        outs=Cards(card for card in melding if {*best_layout((*kept, card)).loose} <= loose),
        wanted=risk_of(view, last_move, wanted),
        shown=Cards(card for card in theirs if thrown and _could_meld(view, card, thrown)),
        undercut=fmean(theirs > 0 for _, theirs in ends) if knocks else None,
        draws_left=draws_left(view),
        big_gin=knocks and len(melded) == len(kept) and is_big_gin(view.rules, held),
        wins_match=fmean(each == view.seat for each in winners),
        loses_match=fmean(each == 1 - view.seat for each in winners),
    )


def risk_of(view: View, last_move: LastMove, wanted: dict[Card, float]) -> float | None:
    """Return the chance that a discard melds for the opponent, or `None` if they get no turn."""
    if not last_move or not last_move.card or is_knock(last_move) or ends_void(view):
        return None
    # If the card melds with two that the opponent took, the chance is 1, whatever the network says.
    return max(wanted[last_move.card], float(makes_meld(last_move.card, taken_by_opponent(view))))


def ends_void(view: View) -> bool:
    """Tell whether a discard in this turn ends the deal, with no score."""
    held = view if view.phase is Phase.DISCARD else after_taking(view)
    return turn_after(held, Action.DISCARD)[1] is Phase.OVER


def _winner(view: View, mine: float, theirs: float) -> int | None:
    """Return the seat that wins the match if the deal ends with these points."""
    return (
        match_winner(view, view.match, int(mine), int(theirs))
        if view.match and (mine or theirs)
        else None
    )


def first_move(view: View, last_move: LastMove) -> Move:
    """Return the move to make now, in a turn that is to end with `last_move`."""
    if last_move is None:
        return view.legal_moves()[-1]
    return last_move if view.phase is Phase.DISCARD else TAKE


def unseen(view: View) -> Cards:
    """List the cards that may be in the stock, as far as the seat knows."""
    seen = {*view.hand, *view.discards, *taken_by_opponent(view)}
    return Cards(card for card in DECK if card not in seen)


def lay_offs(view: View, melds: Iterable[Cards]) -> Cards:
    """List the cards that the opponent may hold, and could lay off directly on these melds."""
    open_to = reduce(or_, (extensions(mask_of(meld)) for meld in melds), 0)
    return Cards(card for card in (*unseen(view), *taken_by_opponent(view)) if open_to & BIT[card])


def taken_by_opponent(view: View) -> Cards:
    """List the cards that the opponent took from the pile, and still holds."""
    held: list[Card] = []
    for event in view.history:
        if event.seat != view.seat and event.card:
            taken = [event.card] if event.move.action is Action.TAKE else []
            held = [card for card in held if card != event.card] + taken
    return Cards(held)


def gone_around(view: View, card: Card) -> Cards:
    """List the discards that are next to this card in its suit, or of its rank."""
    return Cards(
        each
        for each in view.discards.sorted()
        if each.rank == card.rank or (each.suit == card.suit and abs(each.rank - card.rank) == 1)
    )


def extends_a_meld(view: View, meld: Cards) -> bool:
    """Tell whether this meld is one that the hand shows now, with more cards."""
    return any({*each} < {*meld} for each in view.layout.melds)


def is_dead(view: View, card: Card) -> bool:
    """Tell whether no two cards that the opponent may hold would meld with this one."""
    return not makes_meld(card, Cards((*unseen(view), *taken_by_opponent(view))))


def _could_meld(view: View, one: Card, other: Card) -> bool:
    """Tell whether the opponent may hold, or yet draw, a third card that melds with these."""
    thirds = (*unseen(view), *taken_by_opponent(view).without(one))
    return any(makes_meld(third, Cards((one, other))) for third in thirds)
