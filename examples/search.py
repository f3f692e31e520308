"""A bot that looks ahead: it tries its best few moves in random deals that fit its view."""

import ginromi

SAMPLES, CANDIDATES, MOVES_AHEAD = 24, 4, 4


class Searcher:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.greedy = ginromi.bots.create("greedy", seed)

    def choose(self, view: ginromi.View) -> ginromi.Move:
        moves = candidates(view)
        if len(moves) == 1:
            return moves[0]
        # Every move is tried in the same deals, so that their luck cancels out.
        deals = [view.sample(self.seed + number) for number in range(SAMPLES)]
        return max(moves, key=lambda move: sum(self.worth(deal, move) for deal in deals))

    def worth(self, deal: ginromi.Deal, move: ginromi.Move) -> float:
        """Play the move, let `greedy` go on for both seats, and see who is ahead."""
        me, deal = deal.turn, deal.play(move)
        for _ in range(MOVES_AHEAD + (deal.turn == me)):
            if deal.result is None:
                deal = deal.play(self.greedy.choose(deal.view(deal.turn)))
        if deal.result:
            return deal.result.points[me] - deal.result.points[1 - me]
        return ginromi.deadwood(deal.hands[1 - me]) - ginromi.deadwood(deal.hands[me])


def candidates(view: ginromi.View) -> list[ginromi.Move]:
    """Knock when it is allowed, and otherwise think only about discards that leave little."""
    moves = list(view.legal_moves())
    if view.phase != "discard":
        return moves
    left = {card: ginromi.deadwood(view.hand.without(card)) for card in view.hand}
    moves.sort(key=lambda move: left[move.card] if move.card else 0)
    return [move for move in moves if move.action == "knock"][:1] or moves[:CANDIDATES]
