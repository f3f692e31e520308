"""Picks what best explains why one move is better than another, and what must be admitted."""

from collections.abc import Iterable
from dataclasses import replace

from ginromi.game.cards import Cards
from ginromi.game.moves import TAKE
from ginromi.game.view import View

from .differences import LEAST_PRICE, NEARLY_SURE, Difference, differences, gain_from_taking
from .facts import Facts
from .line import Line
from .reason import SAFER, Reason, ReasonKind, Side

_WORTH_ADDING = 0.3
"""A second reason is given if its price is at least this share of the first one's."""
_WORTH_ADMITTING = 1.0
"""The other move's best point is admitted if its price is at least this.

Against keeping a meld whole, it must be three times as high.
"""
_LIKELY = 0.5
_NOTICEABLE_RISK, _NO_RISKIER = 0.25, 0.1
_FINISHING = {ReasonKind.GIN_OUTS, ReasonKind.KNOCK_OUTS}
_THE_HAND = {*_FINISHING, ReasonKind.OUTS, ReasonKind.ALL_OUTS, ReasonKind.EXTENSIONS}
"""These all count good draws, so one of them adds nothing to another."""


def compare(view: View, better: Facts, other: Facts) -> Reason:
    """Return the main reason why `better` beats `other`, or else `NO_SIMPLE_REASON`."""
    one, two = Line(view, better), Line(view, other)
    if not (found := _ranked(differences(view, one, two))):
        return Reason(ReasonKind.NO_SIMPLE_REASON, one.side(), two.side())
    main, *rest = found
    finishing = next((each.reason for each in rest if each.reason.ground in _FINISHING), None)
    if other.move == TAKE:
        also = None if main.reason.ground in _FINISHING else finishing
        return replace(main.reason, also=also, despite=gain_from_taking(view, two, one))
    if better.knocks and better.move == TAKE:
        return main.reason
    if main.reason.ground is ReasonKind.SURE_MELD:
        return replace(main.reason, also=finishing)
    if other.knocks and not better.knocks:
        # A risk alone does not say what playing on would bring, nor a hope why it is safe.
        if main.reason.ground is not ReasonKind.UNDERCUT:
            rest = [each for each in rest if each.reason.ground is ReasonKind.MAY_UNDERCUT]
        return replace(main.reason, also=rest[0].reason if rest else None)
    family = _THE_HAND if main.reason.ground in _THE_HAND else ()
    rest = [each for each in rest if each.reason.ground not in family]
    also = rest[0].reason if rest and rest[0].points >= _WORTH_ADDING * main.points else None
    if better.knocks:
        return replace(main.reason, also=also)
    if better.move == TAKE:
        # A card that makes no meld is worth taking mostly when it replaces a useless one.
        speculates = main.reason.ground in _THE_HAND
        return replace(main.reason, also=(_useless(one, two) if speculates else None) or also)
    drawbacks = _ranked(differences(view, two, one))
    if any(each.reason.ground in _FINISHING for each in found):
        # Outs that only meld are no loss to a hand that gains outs which end the deal.
        drawbacks = [each for each in drawbacks if each.reason.ground not in _THE_HAND - _FINISHING]
    least = _WORTH_ADMITTING * (3 if main.reason.ground is ReasonKind.MELD else 1)
    if drawbacks and drawbacks[0].points >= least:
        despite = drawbacks[0].reason
        # More deadwood is no loss to a hand that stays as near to a knock.
        if (
            despite.ground is ReasonKind.DEADWOOD
            and main.reason.ground in SAFER
            and (answer := finishing or _as_near_a_knock(view, one, two))
        ):
            return replace(main.reason, also=answer)
        return replace(main.reason, despite=despite)
    also = _despite_their_take(main.reason, one, two) or also
    return replace(main.reason, also=also or _costs_no_outs(main.reason, one, two))


def for_the_match(better: Facts, other: Facts) -> Reason:
    """Explain a move that was chosen for its chance of winning the match."""
    wins = min(better.wins_match, NEARLY_SURE) if better.wins_match >= _LIKELY else 0
    return Reason(ReasonKind.MATCH, Side(better.move, wins), Side(other.move, other.loses_match))


def _despite_their_take(main: Reason, one: Line, two: Line) -> Reason | None:
    """If the opponent took a card near the discard, say why that does not speak against it."""
    ours, theirs = one.facts.wanted or 0, two.facts.wanted or 0
    if not one.facts.shown or main.ground in SAFER:
        return None
    if ours < _NOTICEABLE_RISK:
        return Reason(ReasonKind.LOW_RISK, one.side(ours, one.facts.shown), two.side(theirs))
    if ours <= theirs + _NO_RISKIER:
        return Reason(ReasonKind.AS_RISKY, one.side(ours), two.side(theirs))
    return None


def _as_near_a_knock(view: View, one: Line, two: Line) -> Reason | None:
    ours, theirs = one.finishers(view.knock_limit), two.finishers(view.knock_limit)
    if view.knock_limit and len(ours) >= len(theirs) > 0:
        return Reason(ReasonKind.AS_NEAR_A_KNOCK, one.side(cards=ours), two.side(cards=theirs))
    return None


def _useless(one: Line, two: Line) -> Reason | None:
    if not one.thrown or two.could_meld(one.thrown):
        return None
    return Reason(ReasonKind.NO_OUTS, one.side(cards=Cards((one.thrown,))), two.side())


def _costs_no_outs(main: Reason, one: Line, two: Line) -> Reason | None:
    if main.ground is not ReasonKind.DEADWOOD:
        return None
    if useless := _useless(one, two):
        return useless
    if len(one.facts.outs) >= len(two.facts.outs):
        return Reason(ReasonKind.AS_MANY_OUTS, one.side(), two.side())
    return None


def _ranked(found: Iterable[Difference]) -> list[Difference]:
    return sorted((each for each in found if each.points >= LEAST_PRICE), key=lambda e: -e.points)
