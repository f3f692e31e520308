"""Lists the differences that favour one move over another, each with a rough price in points.

The prices come from a least-squares fit to the gaps that rollouts measured. They only choose the
reason, and never affect a number that the player sees.

In this module, `one` is the favoured move and `two` is the other.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ginromi.game.cards import Cards
from ginromi.game.melds import best_layout, makes_meld
from ginromi.game.moves import PASS, TAKE
from ginromi.game.view import Phase, View, deadwood_by_discard, draws_left

from .facts import extends_a_meld, gone_around, is_dead, unseen
from .line import Line, gin_outs, melded_with, partners
from .reason import Reason, ReasonKind

# A finisher is an unseen card that would allow a knock or gin.
_A_POINT_OF_DEADWOOD = 0.35
_AN_OUT = 1.3
_A_FINISHER, _A_FINISHER_BY_BONUS = 0.25, 0.055
_ANY_DRAW_BETTER = 4.0
_ROOM_TO_IMPROVE = 2.0
_A_LAY_OFF = 0.7
_A_CARD_FED = 10.0
_AN_UNDERCUT = 45.0
_DECISIVE = 100.0
LEAST_PRICE = 0.7
"""A difference that is worth fewer points than this is too small to give as a reason."""
_A_GOOD_SAVING = 1.4
FEW_OUTS = 2
_LOW_LIMIT = 3
_LEAST_RISK = 0.05
_RISKY_KNOCK = 0.15
_FAIR_CHANCE = 0.1
_UNDERCUTS_UP_TO = 4
"""A hand with no more deadwood than this is well placed to undercut."""
NEARLY_SURE = 0.999
"""A knock's quoted chance of winning is capped at this, since sampling cannot prove certainty."""


class Difference(NamedTuple):
    points: float
    reason: Reason


def differences(view: View, one: Line, two: Line) -> Iterator[Difference]:
    # A draw may be followed by a knock too, so it is not the same as playing on.
    knocks_or_passes = one.facts.knocks and two.facts.move == PASS
    if view.phase is not Phase.DISCARD and draws_left(view) and not knocks_or_passes:
        return (_for_taking if one.facts.move == TAKE else _against_taking)(view, one, two)
    if one.facts.knocks and two.facts.knocks:
        return _between_knocks(one, two)
    if one.facts.knocks:
        return _for_knocking(view, one, two)
    if two.facts.knocks:
        return _against_knocking(view, one, two)
    return _between_discards(view, one, two) if view.phase is Phase.DISCARD else iter(())


def _between_knocks(one: Line, two: Line) -> Iterator[Difference]:
    # In a knock, a point of deadwood is a point of the score.
    yield _less_deadwood(one, two, price=1)
    ours, theirs = one.lay_offs(), two.lay_offs()
    reason = Reason(ReasonKind.LAY_OFFS, one.side(cards=ours), two.side(cards=theirs))
    yield Difference(_A_LAY_OFF * (len(theirs) - len(ours)), reason)


def _for_knocking(view: View, one: Line, two: Line) -> Iterator[Difference]:
    wins = min(1 - (one.facts.undercut or 0), NEARLY_SURE)
    if draws_left(view) < 2:
        yield Difference(_DECISIVE, Reason(ReasonKind.LAST_CHANCE, one.side(wins), two.side()))
        return
    # The question is whether to wait at all, so count the outs of the best hand to wait with.
    held = one.facts.kept.plus(one.thrown or view.upcard)
    outs = max((gin_outs(view, held.without(card)) for card in held), key=len)
    reason = Reason(ReasonKind.KNOCK, one.side(wins), two.side(cards=outs))
    yield Difference(_AN_UNDERCUT * (wins - len(outs) / len(unseen(view))), reason)


def _against_knocking(view: View, one: Line, two: Line) -> Iterator[Difference]:
    if two.facts.goes_gin:
        return
    yield from _risk_of_an_undercut(one, two)
    outs = one.finishers(0)
    price = _gin_price(view, view.rules.knock_bonus) * len(outs)
    yield Difference(price, Reason(ReasonKind.GIN_OUTS, one.side(cards=outs), two.side()))
    if one.facts.deadwood <= _UNDERCUTS_UP_TO:
        reason = Reason(ReasonKind.MAY_UNDERCUT, one.side(one.facts.deadwood), two.side())
        yield Difference(_ROOM_TO_IMPROVE, reason)
    elif len(lower := one.finishers(one.facts.deadwood - 1)) > len(outs):
        reason = Reason(ReasonKind.MAY_IMPROVE, one.side(cards=lower), two.side())
        yield Difference(_ROOM_TO_IMPROVE, reason)


def _risk_of_an_undercut(one: Line, two: Line) -> Iterator[Difference]:
    if (risk := two.facts.undercut or 0) >= _RISKY_KNOCK:
        reason = Reason(ReasonKind.UNDERCUT, one.side(), two.side(risk))
        yield Difference(_AN_UNDERCUT * risk, reason)


def _between_discards(view: View, one: Line, two: Line) -> Iterator[Difference]:
    assert one.thrown
    assert two.thrown
    lighter, meld = _less_deadwood(one, two), one.meld_with(two.thrown)
    if meld and lighter.points > 0 and len(one.layout.loose) < len(two.layout.loose):
        # A broken meld explains the deadwood, and whatever else follows from it.
        reason = Reason(ReasonKind.MELD, one.side(one.deadwood, meld), two.side(two.deadwood))
        yield Difference(_DECISIVE, reason)
    yield lighter if view.knock_limit else _played_down(lighter)
    risks = one.facts.wanted or 0, two.facts.wanted or 0
    if risks[1] - risks[0] >= _LEAST_RISK:
        kind = ReasonKind.SAFE_CARD if is_dead(view, one.thrown) else ReasonKind.SAFETY
        reason = Reason(
            kind,
            one.side(risks[0], gone_around(view, one.thrown)),
            two.side(risks[1], two.facts.shown),
        )
        # A risk that no card on the table bears out convinces nobody, so other reasons go first.
        visible = two.facts.shown or len(reason.better.cards) > len(gone_around(view, two.thrown))
        risk = Difference(_A_CARD_FED * (risks[1] - risks[0]), reason)
        yield risk if visible or kind is ReasonKind.SAFE_CARD else _played_down(risk)
    if draws_left(view) < 2:
        return
    yield from _more_finishers(view, one, two)
    ours, theirs = one.outs_for(two.thrown), two.outs_for(one.thrown)
    if one.layout.melds == two.layout.melds:
        pair = Cards() if theirs else two.dead_partners(one.thrown)
        held = partners(two.thrown, ours, one.facts.kept)
        reason = Reason(
            ReasonKind.OUTS,
            one.side(0, ours, held),
            two.side(two.could_meld(one.thrown), theirs, pair),
        )
    elif meld and two.meld_with(one.thrown):
        reason = Reason(ReasonKind.EXTENSIONS, one.side(cards=ours), two.side(cards=theirs))
    else:
        reason = _all_outs(one, two)
    outs = _more_outs(one, two, reason)
    yield outs if outs.points > 0 else _more_outs(one, two, _all_outs(one, two))


def _for_taking(view: View, one: Line, two: Line) -> Iterator[Difference]:
    top, lighter = view.discards[-1], _less_deadwood(one, two)
    if one.thrown == top and not one.facts.knocks:
        yield Difference(_DECISIVE, Reason(ReasonKind.SKIPS_THE_DRAW, one.side(), two.side()))
        return
    if meld := _new_meld(view, one):
        outs = two.facts.outs
        reason = Reason(ReasonKind.SURE_MELD, one.side(cards=meld), two.side(cards=outs))
        # A longer meld is worth only the deadwood that it saves, so that needs saying.
        saves = lighter.points >= _A_GOOD_SAVING and one.deadwood == _least_after_taking(view)
        if extends_a_meld(view, meld) and saves and not needs_melds(view):
            reason = Reason(ReasonKind.MELD, one.side(one.deadwood, meld), two.side(two.deadwood))
        yield Difference(_DECISIVE, reason)
    yield lighter
    if one.facts.knocks:
        outs = two.finishers(view.knock_limit)
        reason = Reason(
            ReasonKind.KNOCK_AT_ONCE, one.side(0, meld or Cards()), two.side(cards=outs)
        )
        share = len(outs) / len(unseen(view))
        yield Difference(2 * _DECISIVE if share < 1 / 2 else _DECISIVE * (1 - share), reason)
        return
    yield from _more_finishers(view, one, two)
    if top in one.layout.loose:
        outs = one.outs_for(top)
        held = partners(top, outs, one.facts.kept)
        yield _more_outs(
            one,
            two,
            Reason(
                ReasonKind.OUTS,
                one.side(len(one.facts.outs), outs, held),
                two.side(len(two.facts.outs)),
            ),
        )
    else:
        yield _more_outs(one, two, _all_outs(one, two))


def _against_taking(view: View, one: Line, two: Line) -> Iterator[Difference]:
    yield from _risk_of_an_undercut(one, two)
    least, draws = _least_after_taking(view), len(unseen(view))
    # A fair chance to finish, where the take has none, is the most instructive reason.
    for kind, limit, price in _finishes(view):
        if least > limit and (outs := one.finishers(limit)):
            weight = _DECISIVE if len(outs) >= _FAIR_CHANCE * draws else 1
            reason = Reason(kind, one.side(cards=outs), two.side())
            yield Difference(max(weight * price * len(outs), LEAST_PRICE), reason)
    if (outs := one.facts.outs) and not makes_meld(view.discards[-1], view.layout.loose):
        reason = Reason(ReasonKind.NO_MELD, one.side(cards=outs), two.side())
        # A card that only lengthens a meld does far less than one that makes a new meld.
        new = sum(makes_meld(out, view.layout.loose) for out in outs)
        yield Difference(max(_AN_OUT * (new + (len(outs) - new) / 3), LEAST_PRICE), reason)
    few_outs = len(one.facts.outs) <= FEW_OUTS
    if 2 * len(lower := one.finishers(min(least, one.facts.deadwood) - 1)) > draws:
        reason = Reason(ReasonKind.MAY_IMPROVE, one.side(cards=lower), two.side())
        yield Difference(_ANY_DRAW_BETTER * len(lower) / draws if few_outs else LEAST_PRICE, reason)


def gain_from_taking(view: View, take: Line, leave: Line) -> Reason | None:
    """Say what the card on offer could do for the hand as it is now, or `None` for nothing."""
    now, least, top = leave.side(leave.facts.deadwood), _least_after_taking(view), view.discards[-1]
    if take.facts.knocks or least <= view.knock_limit < now.figure:
        return Reason(ReasonKind.KNOCK_AT_ONCE, take.side(least), now)
    if meld := _new_meld(view, take):
        return Reason(ReasonKind.MELD, take.side(least, meld), now)
    loose = view.layout.loose
    if makes_meld(top, view.hand):
        joined = best_layout(view.hand.plus(top))
        if {*joined.loose} <= {*loose}:
            meld = next(each for each in joined.melds if top in each)
            return Reason(ReasonKind.MELD, take.side(least, meld), now)
        return Reason(ReasonKind.BREAKS_A_MELD, take.side(least), now)
    outs = Cards(out for out in unseen(view) if melded_with(top, out, loose))
    # With a single loose card, one of the pair would have to go at once.
    if outs and len(loose) > 1:
        return Reason(ReasonKind.OUTS, take.side(least, outs, partners(top, outs, loose)), now)
    return Reason(ReasonKind.DEADWOOD, take.side(least), now) if least < now.figure else None


def needs_melds(view: View) -> bool:
    """Tell whether the limit is so low that only melds lead to a knock, and low cards hardly do."""
    return view.knock_limit <= _LOW_LIMIT


def _least_after_taking(view: View) -> int:
    after, top = deadwood_by_discard(view), view.discards[-1]
    return min(left for card, left in after.items() if card != top or view.rules.return_taken)


def _new_meld(view: View, take: Line) -> Cards | None:
    """Return the meld that a take makes or extends, if the hand then has more cards melded.

    The card on offer may take another's place in a set, and so free that one for a new run.
    """
    layout, loose = take.layout, {*view.layout.loose}
    if len(layout.loose) >= len(loose):
        return None
    melds = sorted(
        layout.melds, key=lambda meld: (loose.isdisjoint(meld), view.discards[-1] not in meld)
    )
    return melds[0]


def _all_outs(one: Line, two: Line) -> Reason:
    sides = one.side(cards=one.facts.outs), two.side(cards=two.facts.outs)
    return Reason(ReasonKind.ALL_OUTS, *sides)


def _played_down(difference: Difference) -> Difference:
    """Halve a price, so that other reasons go first, but keep the reason for when none does."""
    points = difference.points
    return difference._replace(points=max(points / 2, min(points, LEAST_PRICE)))


def _less_deadwood(one: Line, two: Line, price: float = _A_POINT_OF_DEADWOOD) -> Difference:
    reason = Reason(ReasonKind.DEADWOOD, one.side(one.deadwood), two.side(two.deadwood))
    return Difference(price * (two.deadwood - one.deadwood), reason)


def _more_outs(one: Line, two: Line, reason: Reason) -> Difference:
    """Price the extra outs that a reason counts, as far as the whole hand has more."""
    ours, theirs = reason.better.cards, reason.other.cards
    more = min(len(ours) - len(theirs), len(one.facts.outs) - len(two.facts.outs))
    return Difference(_AN_OUT * more, reason)


def _more_finishers(view: View, one: Line, two: Line) -> Iterator[Difference]:
    for kind, limit, price in _finishes(view):
        ours, theirs = one.finishers(limit), two.finishers(limit)
        reason = Reason(kind, one.side(cards=ours), two.side(cards=theirs))
        # A card that ends the deal is an out too, and this is the better thing to say of it.
        more_outs = max(len(one.facts.outs) - len(two.facts.outs), 0)
        more = len(ours) - len(theirs)
        yield Difference(price * more + _AN_OUT * min(more, more_outs) * (price < _AN_OUT), reason)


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
