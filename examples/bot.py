"""A bot that knocks when it can, and otherwise leaves itself the least deadwood."""

import ginromi


class MyBot:
    def __init__(self, seed: int) -> None:
        self.seed = seed  # A bot that uses chance should draw it from this.

    def choose(self, view: ginromi.View) -> ginromi.Move:
        moves, hand = view.legal_moves(), view.hand
        if view.phase != "discard":
            top = view.discards[-1]
            melds = top not in ginromi.best_layout(hand.plus(top)).loose
            return moves[0] if melds else moves[-1]  # Taking comes first, where it is allowed.
        knocks = [move for move in moves if move.action == "knock"]
        left = {card: ginromi.deadwood(hand.without(card)) for card in hand}
        return min(knocks or moves, key=lambda move: left[move.card] if move.card else 0)
