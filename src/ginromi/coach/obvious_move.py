"""Names the move that a player would make without thinking, to measure a good one against."""

from ginromi.game.melds import makes_meld
from ginromi.game.moves import TAKE, Move
from ginromi.game.view import Phase

from .advice import Verdict


def obvious_move_avoided(verdict: Verdict) -> Move | None:
    """Return the obvious move if the player found the best one instead, and it seems to matter.

    It is obvious to take a card only if it melds, to knock as soon as that is allowed, and
    otherwise to leave the least deadwood. If several discards leave as little, the best of the
    others counts as obvious.
    """
    view, (best, *others) = verdict.view, verdict.choices
    if verdict.played is not best or (best.facts.knocks and view.phase is Phase.DISCARD):
        return None
    if view.phase is not Phase.DISCARD:
        melds = makes_meld(view.discards[-1], view.hand)
        obvious = [each for each in others if (each.move == TAKE) == melds]
    else:
        knocks = [each for each in others if each.facts.knocks]
        lighter = [each for each in others if each.facts.deadwood <= best.facts.deadwood]
        obvious = knocks or sorted(lighter, key=lambda each: each.facts.deadwood)
    return obvious[0].move if obvious and not obvious[0].behind(best).is_tie else None
