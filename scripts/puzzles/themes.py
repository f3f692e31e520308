"""Gives a position its theme, by what is asked and by the reason for the answer."""

from ginromi.coach.reasons.reason import SAFER, Reason, ReasonKind
from ginromi.game.moves import Action
from ginromi.game.view import Phase, View, draws_left
from ginromi.practice.puzzles import Theme

_LAST_DRAWS = 8
_LATE_REASONS = {
    *SAFER,
    ReasonKind.KNOCK,
    ReasonKind.KNOCK_AT_ONCE,
    ReasonKind.LAST_CHANCE,
    ReasonKind.SKIPS_THE_DRAW,
    ReasonKind.UNDERCUT,
}
"""These weigh more as the stock runs out. A late position that turns on outs is like any other."""


def is_late(view: View) -> bool:
    return draws_left(view) <= _LAST_DRAWS


def possible_themes(view: View, *, for_the_match: bool) -> list[Theme]:
    """List the themes that a position could have, before its reason is known."""
    if for_the_match:
        return [Theme.MATCH_SCORE]
    late = [Theme.END_OF_STOCK] if is_late(view) else []
    if view.phase is not Phase.DISCARD:
        return [Theme.TAKE_OR_DRAW, *late]
    if view.legal_moves()[-1].action is Action.KNOCK:
        return [Theme.KNOCK_OR_PLAY_ON, *late]
    return [Theme.WHAT_TO_KEEP, *(late or [Theme.SAFE_DISCARD])]


def theme_of(view: View, reason: Reason, *, for_the_match: bool) -> Theme:
    themes = possible_themes(view, for_the_match=for_the_match)
    return themes[-1] if reason.ground in _LATE_REASONS else themes[0]
