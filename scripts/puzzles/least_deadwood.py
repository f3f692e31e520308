"""Says what a player does who only plays for the least deadwood."""

from ginromi.game.melds import makes_meld
from ginromi.game.moves import TAKE, Action, Move
from ginromi.game.view import Phase, View, deadwood_by_discard


def obvious_moves(view: View) -> list[Move]:
    """List every move that such a player might make.

    They throw any card that leaves the least deadwood, and knock if they may. Some take a card
    whenever it melds, and some whenever it lowers their deadwood, so both answers may be obvious.
    """
    left, legal = deadwood_by_discard(view), view.legal_moves()
    if view.phase is not Phase.DISCARD:
        top = view.discards[-1]
        takes = {makes_meld(top, view.hand), min(left.values()) < left[top]}
        return [move for move in legal if (move == TAKE) in takes]
    least = min(left[move.card] for move in legal if move.card)
    action = Action.KNOCK if least <= view.knock_limit else Action.DISCARD
    return [it for it in legal if it.action is action and it.card and left[it.card] == least]
