"""A bot that looks ahead: it tries each discard in random deals that fit what it has seen."""

from functools import lru_cache

import ginromi

SAMPLES = 30
CARDS_AHEAD = 5
GIFT = 8  # A discard that the opponent can meld counts as this much deadwood.

# Most hands come up again in every sample.
layout = lru_cache(maxsize=10_000)(ginromi.best_layout)


class Searcher:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: ginromi.View) -> ginromi.Move:
        moves = view.legal_moves()
        if view.phase != "discard":
            return moves[0] if wants(view, view.discards[-1]) else moves[-1]
        if knocks := {move.card: move for move in moves if move.card and move.action == "knock"}:
            return knocks[min(knocks, key=lambda card: layout(view.hand.without(card)).deadwood)]
        loose = [move for move in moves if move.card in view.layout.loose]
        # Every move is tried in the same deals, so that their luck cancels out.
        deals = [view.sample(self.seed + number) for number in range(SAMPLES)]
        return min(loose or moves, key=lambda move: sum(cost(deal, move) for deal in deals))


def wants(view: ginromi.View, card: ginromi.Card) -> bool:
    """Take a card that melds, or that allows a knock."""
    after = layout(view.hand.plus(card))
    least = after.deadwood - max((each.value for each in after.loose), default=0)
    return after.deadwood <= view.layout.deadwood or least <= view.knock_limit


def cost(deal: ginromi.Deal, move: ginromi.Move) -> int:
    """Play the discard. Count the deadwood left, less what the stock's next cards would meld."""
    me, deal = deal.turn, deal.play(move)
    mine, theirs, thrown = deal.hands[me], deal.hands[1 - me], deal.discards[-1]
    deadwood = layout(mine).deadwood
    later = [layout(mine.plus(card)).deadwood for card in deal.stock[:CARDS_AHEAD]]
    is_a_gift = thrown not in layout(theirs.plus(thrown)).loose
    return deadwood - sum(max(deadwood - each, 0) for each in later) + GIFT * is_a_gift
