"""Finds the difference between two moves that best explains why one is better.

Each difference that favours the better move gets a rough price in points, and the one with the
highest price is the reason. The prices come from a least-squares fit to the gaps that rollouts
measured. They only choose the reason, and never affect a number that the player sees.

In this module, `one` is the better move and `two` is the other.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from ginromi.game.cards import Card, Cards
from ginromi.game.masks import BIT, extensions, mask_of, melds_in
from ginromi.game.melds import best_layout, deadwood_after_discards, makes_meld
from ginromi.game.moves import PASS, TAKE, Move
from ginromi.game.view import Phase, View, draws_left

from .facts import Facts, unseen, ways_to_meld
from .reason import Reason, ReasonKind, Side

# These are the prices, in points. A finisher is an unseen card that would allow a knock or gin.
_A_POINT_OF_DEADWOOD = 0.35
_AN_OUT = 1.3
_A_FINISHER, _A_FINISHER_BY_BONUS = 0.25, 0.055
_A_LAY_OFF = 0.7
_A_CARD_FED = 10.0
_AN_UNDERCUT = 45.0
_DECISIVE = 100.0
_LEAST_PRICE = 0.7
"""A difference that is worth fewer points than this is too small to give as the reason."""
_SMALL_SAVING = 5
"""If a take that melds saves less deadwood than this, its reason cites the meld, not the saving."""
_LEAST_RISK = 0.05
_SAFE_KNOCK = 0.6
_NEARLY_SURE = 0.999
"""A knock's quoted chance of winning is capped at this, since sampling cannot prove certainty."""


class _Difference(NamedTuple):
    points: float
    reason: Reason


class _Line:
    """One of the two moves being compared, with counts of what the next draw could bring."""

    def __init__(self, view: View, move: Move, facts: Facts) -> None:
        self.move, self.facts, self._view = move, facts, view
        self.thrown = facts.last_move.card if facts.last_move else None

    def side(self, figure: float = 0, cards: Cards | None = None) -> Side:
        return Side(self.move, figure, cards or Cards())

    @cached_property
    def deadwood_by_draw(self) -> dict[Card, int]:
        to_come, kept = unseen(self._view) if draws_left(self._view) else (), self.facts.kept
        return {card: min(deadwood_after_discards((*kept, card)).values()) for card in to_come}

    @cached_property
    def least_after_taking(self) -> int:
        """Return the least deadwood that taking the top discard can leave.

        The coach may prefer another discard, but this is the number that a player would count.
        """
        view, top = self._view, self._view.discards[-1]
        after = deadwood_after_discards(view.hand.plus(top))
        return min(left for card, left in after.items() if card != top or view.rules.return_taken)

    def finishers(self, limit: int) -> Cards:
        """List the unseen cards that, if drawn next, would bring the deadwood down to `limit`."""
        return Cards(card for card, left in self.deadwood_by_draw.items() if left <= limit)

    def outs_for(self, card: Card) -> Cards:
        """List the outs that would make a meld with this card."""
        held = mask_of(self.facts.kept)
        return Cards(
            out
            for out in self.facts.outs
            if any(meld & BIT[card] and meld & BIT[out] for meld in melds_in(held | BIT[out]))
        )

    def meld_with(self, card: Card) -> Cards | None:
        return next((meld for meld in best_layout(self.facts.kept).melds if card in meld), None)

    def lay_offs(self) -> Cards:
        knock, open_to = self.facts.last_move, 0
        for meld in (knock and knock.melds) or best_layout(self.facts.kept).melds:
            open_to |= extensions(mask_of(meld))
        return Cards(card for card in unseen(self._view) if open_to & BIT[card])


def compare(view: View, better: tuple[Move, Facts], other: tuple[Move, Facts]) -> Reason:
    """Return the main reason why `better` beats `other`, or else `NO_SIMPLE_REASON`."""
    one, two = _Line(view, *better), _Line(view, *other)
    found = max(_differences(view, one, two), key=lambda each: each.points, default=None)
    if found and found.points >= _LEAST_PRICE:
        return found.reason
    return Reason(ReasonKind.NO_SIMPLE_REASON, one.side(), two.side())


def _differences(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    # A draw may be followed by a knock too, so it is not the same as playing on.
    knocks_or_passes = one.facts.knocks and two.move == PASS
    if view.phase is not Phase.DISCARD and draws_left(view) and not knocks_or_passes:
        return (_for_taking if one.move == TAKE else _against_taking)(view, one, two)
    if one.facts.knocks and two.facts.knocks:
        return _between_knocks(one, two)
    if one.facts.knocks:
        return _for_knocking(view, one, two)
    if two.facts.knocks:
        return _against_knocking(view, one, two)
    return _between_discards(view, one, two) if view.phase is Phase.DISCARD else iter(())


def _between_knocks(one: _Line, two: _Line) -> Iterator[_Difference]:
    # In a knock, a point of deadwood is a point of the score.
    yield _less_deadwood(one, one.facts.deadwood, two, two.facts.deadwood, price=1)
    ours, theirs = one.lay_offs(), two.lay_offs()
    reason = Reason(ReasonKind.LAY_OFFS, one.side(cards=ours), two.side(cards=theirs))
    yield _Difference(_A_LAY_OFF * (len(theirs) - len(ours)), reason)


def _for_knocking(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    wins = min(1 - (one.facts.undercut or 0), _NEARLY_SURE)
    if draws_left(view) < 2:
        yield _Difference(_DECISIVE, Reason(ReasonKind.LAST_CHANCE, one.side(), two.side()))
    elif wins >= _SAFE_KNOCK:
        outs = two.finishers(0)
        reason = Reason(ReasonKind.KNOCK, one.side(wins), two.side(cards=outs))
        yield _Difference(_AN_UNDERCUT * (wins - len(outs) / len(two.deadwood_by_draw)), reason)


def _against_knocking(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    if two.facts.goes_gin:
        return
    if (risk := two.facts.undercut or 0) >= _LEAST_RISK:
        yield _Difference(
            _AN_UNDERCUT * risk, Reason(ReasonKind.UNDERCUT, one.side(), two.side(risk))
        )
    outs = one.finishers(0)
    reason = Reason(ReasonKind.GIN_OUTS, one.side(cards=outs), two.side())
    yield _Difference(_gin_price(view, view.rules.knock_bonus) * len(outs), reason)


def _between_discards(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    assert one.thrown
    assert two.thrown
    left = one.facts.deadwood, two.facts.deadwood
    lighter = _less_deadwood(one, left[0], two, left[1])
    meld = one.meld_with(two.thrown)
    if meld and lighter.points > 0 and not two.meld_with(one.thrown):
        # A broken meld explains the deadwood, and whatever else follows from it.
        reason = Reason(ReasonKind.MELD, one.side(left[0], meld), two.side(left[1]))
        yield _Difference(_DECISIVE, reason)
    yield lighter
    risks = one.facts.wanted or 0, two.facts.wanted or 0
    if risks[1] - risks[0] >= _LEAST_RISK:
        reason = Reason(ReasonKind.SAFETY, one.side(risks[0]), two.side(risks[1], two.facts.shown))
        # A count that players can make themselves teaches more than the network's chance.
        ways = ways_to_meld(view, one.thrown), ways_to_meld(view, two.thrown)
        if not two.facts.shown and 2 * ways[0] <= ways[1] > 0:
            reason = Reason(ReasonKind.SAFE_CARD, one.side(ways[0]), two.side(ways[1]))
        yield _Difference(_A_CARD_FED * (risks[1] - risks[0]), reason)
    if draws_left(view) > 1:
        outs = _more_outs(one, one.outs_for(two.thrown), two, two.outs_for(one.thrown))
        if not two.meld_with(one.thrown):
            yield outs
        elif meld:
            yield outs._replace(reason=replace(outs.reason, ground=ReasonKind.EXTENSIONS))
        yield from _more_finishers(view, one, two)


def _for_taking(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    top, left = view.discards[-1], (one.least_after_taking, _mean_deadwood(two))
    lighter = _less_deadwood(one, left[0], two, left[1])
    if (meld := one.meld_with(top)) and lighter.points > 0 and not _only_swaps(view, meld):
        reason = Reason(ReasonKind.MELD, one.side(left[0], meld), two.side(left[1]))
        outs = two.facts.outs
        if left[1] - left[0] < _SMALL_SAVING and 2 * len(outs) < len(two.deadwood_by_draw):
            reason = Reason(ReasonKind.SURE_MELD, one.side(cards=meld), two.side(cards=outs))
        yield _Difference(_DECISIVE, reason)
    yield lighter
    if one.facts.knocks:
        outs = two.finishers(view.knock_limit)
        reason = Reason(ReasonKind.KNOCK_AT_ONCE, one.side(), two.side(cards=outs))
        yield _Difference(2 * _DECISIVE * (2 * len(outs) < len(two.deadwood_by_draw)), reason)
        return
    if top in one.facts.kept:
        yield _more_outs(one, one.outs_for(top).without(*two.facts.outs), two, Cards())
    yield from _more_finishers(view, one, two)


def _only_swaps(view: View, meld: Cards) -> bool:
    """Tell whether the top discard would only replace a card in a meld that is already held."""
    rest = {*meld.without(view.discards[-1])}
    return any(rest < {*held} for held in view.layout.melds)


def _against_taking(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    # If a draw could allow a knock or gin and the take cannot, that is the most instructive reason.
    finishing = [
        _Difference(price * len(outs), Reason(kind, one.side(cards=outs), two.side()))
        for kind, limit, price in _finishes(view)
        if two.least_after_taking > limit and (outs := one.finishers(limit))
    ]
    yield from finishing
    yield _less_deadwood(one, _mean_deadwood(one), two, two.least_after_taking)
    may_finish = any(each.points >= _LEAST_PRICE for each in finishing)
    if (outs := one.facts.outs) and not may_finish and not makes_meld(view.discards[-1], view.hand):
        yield _Difference(
            _AN_OUT * len(outs), Reason(ReasonKind.NO_MELD, one.side(cards=outs), two.side())
        )


def _less_deadwood(
    one: _Line, ours: float, two: _Line, theirs: float, price: float = _A_POINT_OF_DEADWOOD
) -> _Difference:
    return _Difference(
        price * (theirs - ours), Reason(ReasonKind.DEADWOOD, one.side(ours), two.side(theirs))
    )


def _more_outs(one: _Line, ours: Cards, two: _Line, theirs: Cards) -> _Difference:
    """Price the better move's extra outs, which are unseen cards that would meld.

    `ours` are the outs of one card that the better move keeps, and `theirs` the same for the other
    move. The difference counts only as far as the whole hand has more outs too.
    """
    more = min(len(ours) - len(theirs), len(one.facts.outs) - len(two.facts.outs))
    reason = Reason(ReasonKind.OUTS, one.side(cards=ours), two.side(cards=theirs))
    return _Difference(_AN_OUT * more, reason)


def _more_finishers(view: View, one: _Line, two: _Line) -> Iterator[_Difference]:
    for kind, limit, price in _finishes(view):
        ours, theirs = one.finishers(limit), two.finishers(limit)
        reason = Reason(kind, one.side(cards=ours), two.side(cards=theirs))
        yield _Difference(price * (len(ours) - len(theirs)), reason)


def _finishes(view: View) -> list[tuple[ReasonKind, int, float]]:
    """List the ways to end the deal: by gin, and by a knock if the limit allows one.

    Each comes with the most deadwood that it allows, and with the price in points of one more
    unseen card whose draw would reach it.
    """
    knock = _A_FINISHER + _A_FINISHER_BY_BONUS * view.rules.knock_bonus
    if not view.knock_limit:
        return [(ReasonKind.GIN_OUTS, 0, _gin_price(view, 0))]
    gin = ReasonKind.GIN_OUTS, 0, _gin_price(view, view.rules.knock_bonus)
    return [gin, (ReasonKind.KNOCK_OUTS, view.knock_limit, knock)]


def _gin_price(view: View, otherwise: int) -> float:
    return _A_FINISHER + _A_FINISHER_BY_BONUS * max(view.rules.gin_bonus - otherwise, 0)


def _mean_deadwood(line: _Line) -> float:
    return round(fmean(line.deadwood_by_draw.values()), 1)
