"""Words what was there to see, where the coach's reason quotes only a chance or the score.

A hint may simply give the odds. A puzzle must show how a player could have judged them.
"""

from collections.abc import Callable, Iterator

from ginromi.coach.reasons.clauses import Clauses
from ginromi.coach.reasons.facts import Facts
from ginromi.coach.reasons.line import gin_outs
from ginromi.coach.reasons.reason import Reason, ReasonKind
from ginromi.game.cards import Card, Cards
from ginromi.game.moves import Action
from ginromi.game.view import View, draws_left
from ginromi.i18n.language import Language

_FEW_DRAWS = 8
_LEAST_DEADWOOD_CAUGHT = 5
"""Gin nearly always catches the opponent with at least this much deadwood."""
_SELDOM = 0.3
_FEW_OUTS = 2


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
                "A knock seldom brings that many, while {outs} would give you {gin} and its bonus.",
                outs=clauses.any_of(outs),
            )
    if reason.ground is ReasonKind.SAFE_CARD:
        yield _("Every meld with {card} needs a card that is in the pile or in your hand.")
    if reason.ground is ReasonKind.KNOCK and draws_left(view) <= _FEW_DRAWS:
        yield language.plural(
            "The deal ends with no score after {count} more draw.",
            "The deal ends with no score after {count} more draws.",
            draws_left(view),
        )
    if reason.ground in (ReasonKind.UNDERCUT, ReasonKind.MATCH) and (
        not best.knocks and (other.undercut or 0) >= _SELDOM
    ):
        turns = sum(
            it.seat != view.seat and it.move.action is Action.DISCARD for it in view.history
        )
        yield _(
            "You would knock with {left} deadwood, and they have had {turns} to lower theirs.",
            left=other.deadwood,
            turns=language.plural("{count} turn", "{count} turns", turns),
        )


def outs_to_the_target(view: View, best: Facts, knock: Facts) -> Cards:
    """List the outs to gin after playing on, if gin would win the match and a safe knock not."""
    if best.knocks or knock.undercut is None or max(knock.undercut, knock.wins_match) >= _SELDOM:
        return Cards()
    outs = gin_outs(view, best.kept)
    reaches = _points_needed(view, view.seat) <= view.rules.gin_bonus + _LEAST_DEADWOOD_CAUGHT
    return outs if reaches and len(outs) >= _FEW_OUTS else Cards()


def _score(view: View, best: Facts, other: Facts, language: Language) -> Iterator[str]:
    assert view.match
    if view.rules.deals and view.match.deals + 1 >= view.rules.deals:
        yield language.translate("This is the match's last deal.")
    elif best.knocks or outs_to_the_target(view, best, other):
        needed = _points_needed(view, view.seat)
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
