"""Words what was there to see, where the coach's reason quotes only a chance or the score.

A hint may simply give the odds. A puzzle must show how a player could have judged them.
"""

from collections.abc import Callable, Iterator

from ginromi.coach.reasons.clauses import Clauses
from ginromi.coach.reasons.facts import Facts, taken_by_opponent
from ginromi.coach.reasons.line import gin_outs
from ginromi.coach.reasons.reason import Reason, ReasonKind
from ginromi.game.cards import Card, Cards
from ginromi.game.moves import TAKE, Action
from ginromi.game.view import View, draws_left
from ginromi.i18n.language import Language

_FEW_DRAWS = 8
_LEAST_DEADWOOD_CAUGHT = 5
"""Gin nearly always catches the opponent with at least this much deadwood."""
_SELDOM = 0.3
_FEW_OUTS = 2
_RECENT_DISCARDS, _LOW_CARD, _TELLING_TAKES = 2, 5, 2


def evidence(
    view: View,
    reason: Reason,
    best: Facts,
    other: Facts,
    language: Language,
    show: Callable[[Card], str],
) -> Iterator[str]:
    """Yield the sentences that follow the coach's own. `other` is the move that `best` beats."""
    clauses = Clauses(view, language, show)
    _ = clauses.saying(reason)
    if reason.ground is ReasonKind.MATCH:
        yield from _score(view, best, other, language)
        if outs := outs_to_the_target(view, best, other):
            yield _(
                "A knock seldom brings that many, while drawing one of {outs} would give you {gin}"
                " and its bonus.",
                outs=clauses.cards(outs),
            )
    if reason.ground is ReasonKind.SAFE_CARD:
        yield _("Every meld with {card} needs a card that is in the pile or in your hand.")
    if reason.ground is ReasonKind.OUTS and reason.better.move == TAKE:
        yield _("An out here is any card that makes a meld or lengthens one.")
    if reason.ground is ReasonKind.KNOCK and draws_left(view) <= _FEW_DRAWS:
        yield language.plural(
            "The deal ends with no score after {count} more draw.",
            "The deal ends with no score after {count} more draws.",
            draws_left(view),
        )
    if reason.ground in (ReasonKind.UNDERCUT, ReasonKind.MATCH) and (
        not best.knocks and (other.undercut or 0) >= _SELDOM
    ):
        theirs = [it for it in view.history if it.seat != view.seat]
        thrown = [it.card for it in theirs if it.card and it.move.action is Action.DISCARD]
        if len(taken := taken_by_opponent(view)) >= _TELLING_TAKES:
            yield _(
                "You would knock with {left} deadwood, and they have taken and kept {taken}.",
                left=other.deadwood,
                taken=" ".join(map(show, taken)),
            )
        elif low := [card for card in thrown[-_RECENT_DISCARDS:] if card.value <= _LOW_CARD]:
            yield _(
                "You would knock with {left} deadwood, and they are already throwing cards as low"
                " as {low}.",
                left=other.deadwood,
                low=show(min(low, key=lambda card: card.value)),
            )
        else:
            yield _(
                "You would knock with {left} deadwood, and they have had {turns} to lower theirs.",
                left=other.deadwood,
                turns=language.plural("{count} turn", "{count} turns", len(thrown)),
            )


def outs_to_the_target(view: View, best: Facts, knock: Facts) -> Cards:
    """List the outs to gin after playing on, if gin would win the match and a safe knock not."""
    if best.knocks or knock.undercut is None or max(knock.undercut, knock.wins_match) >= _SELDOM:
        return Cards()
    if view.rules.gin_bonus <= view.rules.knock_bonus:
        return Cards()
    outs = gin_outs(view, best.kept)
    reaches = _points_needed(view, view.seat) <= view.rules.gin_bonus + _LEAST_DEADWOOD_CAUGHT
    return outs if reaches and len(outs) >= _FEW_OUTS else Cards()


def _score(view: View, best: Facts, other: Facts, language: Language) -> Iterator[str]:
    assert view.match
    needed = _points_needed(view, view.seat)
    if view.rules.deals and view.match.deals + 1 >= view.rules.deals:
        yield language.translate("This is the match's last deal.")
    elif best.knocks and needed <= view.rules.knock_bonus:
        yield language.plural(
            "You need {count} more point, so any knock that is not undercut ends the match.",
            "You need {count} more points, so any knock that is not undercut ends the match.",
            needed,
        )
    elif best.knocks:
        yield language.plural(
            "You need only {count} more point, so this knock can end the match at once.",
            "You need only {count} more points, so this knock can end the match at once.",
            needed,
        )
    elif outs_to_the_target(view, best, other):
        yield language.plural(
            "You need {count} more point.", "You need {count} more points.", needed
        )
    elif other.loses_match:
        needed = _points_needed(view, 1 - view.seat)
        yield language.plural(
            "An undercut could give them the {count} point that they need.",
            "An undercut could give them the {count} points that they need.",
            needed,
        )


def _points_needed(view: View, seat: int) -> int:
    assert view.match
    assert view.rules.target
    return view.rules.target - view.match.totals[seat]
