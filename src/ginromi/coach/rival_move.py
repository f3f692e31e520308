"""Names the move that a player might well have made instead, to measure a good one against."""

from ginromi.game.melds import makes_meld
from ginromi.game.moves import TAKE, Move
from ginromi.game.view import Phase

from .advice import Verdict


def rival_move(verdict: Verdict) -> Move | None:
    """Return the rival of the move played, if that was the best and the choice seems to matter.

    The rival is the obvious move: to take a card only if it melds, to knock as soon as that is
    allowed, and otherwise to leave the least deadwood. If several discards leave as little, it is
    the best of the others. A knock's own rival is playing on, unless it goes gin.
    """
    view, (best, *others) = verdict.view, verdict.choices
    if verdict.played is not best:
        return None
    if view.phase is not Phase.DISCARD:
        melds = makes_meld(view.discards[-1], view.hand)
        rivals = [each for each in others if (each.move == TAKE) == melds]
    elif best.facts.knocks:
        rivals = [each for each in others if best.facts.deadwood and not each.facts.knocks]
    else:
        knocks = [each for each in others if each.facts.knocks]
        lighter = [each for each in others if each.facts.deadwood <= best.facts.deadwood]
        rivals = knocks or sorted(lighter, key=lambda each: each.facts.deadwood)
    return rivals[0].move if rivals and not rivals[0].behind(best).is_tie else None
