"""Gives a position its theme, or none if its reason would not convince a player."""

from ginromi.coach.reasons.reason import SAFER, Reason, ReasonKind
from ginromi.game.moves import Action
from ginromi.game.view import Phase, View, draws_left
from ginromi.practice.puzzles import Theme

LAST_DRAWS = 6
"""The end of the stock is near once no more than this many cards may be drawn."""


def possible_themes(view: View, *, for_the_match: bool) -> list[Theme]:
    """List the themes that a position could have, before its reason is known."""
    if for_the_match:
        return [Theme.MATCH_SCORE]
    if draws_left(view) <= LAST_DRAWS:
        return [Theme.END_OF_STOCK]
    if view.phase is not Phase.DISCARD:
        return [Theme.TAKE_OR_DRAW]
    if view.legal_moves()[-1].action is Action.KNOCK:
        return [Theme.KNOCK_OR_PLAY_ON]
    return [Theme.WHAT_TO_KEEP, Theme.SAFE_DISCARD]


def theme_of(view: View, reason: Reason, *, for_the_match: bool) -> Theme | None:
    if reason.ground in (ReasonKind.CLOSE, ReasonKind.NO_SIMPLE_REASON):
        return None
    themes = possible_themes(view, for_the_match=for_the_match)
    return themes[-1] if reason.ground in SAFER else themes[0]
