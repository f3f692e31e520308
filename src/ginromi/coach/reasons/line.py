"""Counts what one of two compared moves leaves, and what the next draw could bring."""

from functools import cached_property, reduce
from operator import or_
from statistics import fmean

from ginromi.game.cards import DECK, Card, Cards
from ginromi.game.masks import BIT, mask_of, melds_in
from ginromi.game.melds import best_layout, deadwood_after_discards, makes_meld
from ginromi.game.view import View, draws_left

from .facts import Facts, lay_offs, unseen
from .reason import Side

_NONE = Cards()


class Line:
    def __init__(self, view: View, facts: Facts) -> None:
        self.facts, self._view, self.layout = facts, view, best_layout(facts.kept)
        self.thrown = facts.last_move.card if facts.last_move else None

    def side(self, figure: float = 0, cards: Cards = _NONE, held: Cards = _NONE) -> Side:
        return Side(self.facts.move, figure, cards, held)

    @cached_property
    def deadwood_by_draw(self) -> dict[Card, int]:
        to_come, kept = unseen(self._view) if draws_left(self._view) else (), self.facts.kept
        return {card: min(deadwood_after_discards((*kept, card)).values()) for card in to_come}

    @property
    def deadwood(self) -> float:
        """Return the deadwood at the end of this turn. After a draw, that is an average."""
        if self.thrown:
            return self.facts.deadwood
        return round(fmean(self.deadwood_by_draw.values()), 1)

    def finishers(self, limit: int) -> Cards:
        """List the unseen cards that, if drawn next, would bring the deadwood down to `limit`."""
        return Cards(card for card, left in self.deadwood_by_draw.items() if left <= limit)

    def outs_for(self, card: Card) -> Cards:
        """List the outs that would make a meld with this card."""
        return Cards(out for out in self.facts.outs if melded_with(card, out, self.facts.kept))

    def could_meld(self, card: Card) -> bool:
        """Tell whether any draw would meld with this card, even at the cost of another meld."""
        return any(melded_with(card, out, self.facts.kept) for out in unseen(self._view))

    def dead_partners(self, card: Card) -> Cards:
        """List the loose cards that pair with this one, if every third card is gone."""
        loose, live = self.layout.loose.without(card), unseen(self._view)
        gone = [each for each in DECK if each not in live and each not in self._view.hand]

        def pairs(other: Card, thirds: Cards | list[Card]) -> bool:
            return any(makes_meld(third, Cards((card, other))) for third in thirds)

        if any(pairs(other, live) for other in loose):
            return _NONE
        return Cards(other for other in loose if pairs(other, gone))

    def meld_with(self, card: Card) -> Cards | None:
        return next((meld for meld in self.layout.melds if card in meld), None)

    def lay_offs(self) -> Cards:
        knock = self.facts.last_move
        return lay_offs(self._view, (knock and knock.melds) or self.layout.melds)


def gin_outs(view: View, kept: Cards) -> Cards:
    """List the unseen cards that would give these ten cards gin."""
    return Cards(
        card for card in unseen(view) if 0 in deadwood_after_discards((*kept, card)).values()
    )


def partners(card: Card, outs: Cards, held: Cards) -> Cards:
    """List the held cards that would meld with this card and one of the outs."""
    found = reduce(or_, (melded_with(card, out, held) for out in outs), 0)
    return Cards(each for each in held.without(card).sorted() if found & BIT[each])


def melded_with(card: Card, out: Card, held: Cards) -> int:
    """Return the cards of the smallest melds that both cards could make with `held`, as a mask."""
    both = BIT[card] | BIT[out]
    melds = [each for each in melds_in(mask_of(held) | both) if each & both == both]
    least = min(map(int.bit_count, melds), default=0)
    return reduce(or_, (meld for meld in melds if meld.bit_count() == least), 0)
