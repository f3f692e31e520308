"""Makes plausible guesses at what a user left out of a position. Each guess is a completion.

A real pile is what two players had no use for, so the cards that are not in it still hold the
opponent's melds. A pile of random cards would break those melds up, and the engine would then
imagine a weak opponent. So each guess first sets melds aside, and fills the pile from the rest.

The odds here are rounded from the network's play against itself. `benchmarks/forgotten.py` checks
the answers that they lead to.
"""

from collections.abc import Mapping
from math import prod, sqrt
from random import Random
from statistics import fmean

from ginromi.game.cards import DECK, HAND_SIZE, Card, Cards
from ginromi.game.masks import cards_of, extensions, mask_of, melds_in
from ginromi.game.melds import best_layout, makes_meld
from ginromi.game.view import View

from .history import FULL_STOCK
from .made_up_view import made_up_view, upcard_is_at_the_bottom
from .partial_position import PartialPosition

_NEW_MELD, _LONGER_MELD, _PAIR = 0.04, 0.22, 0.5
"""A card's odds of being in the pile are multiplied by these, if it gives that to a player."""
_TAKEN = 50
"""A meld's odds of being the opponent's are multiplied by this for each card that they took."""
_USUAL_MELDS = 2
"""A hand gains melds as cards are drawn, up to about this many. With more, the deal soon ends."""
_FROM_THE_PILE = 1 / 7
"""A player took this share of their melded cards from the pile, in the opponent's sight."""


def completions(position: PartialPosition, count: int) -> list[View]:
    """Return `count` full views, each with its own guesses, or one if nothing can be missing.

    A likely view may come several times. The guesses are seeded, so the same position always gives
    the same views.
    """
    if position.is_opening:
        return [position.remembered()]
    rng, sizes = Random(f"{position.hand.sorted()}/{position.pile}"), position.stock_sizes
    stocks = [sizes[(2 * each + 1) * len(sizes) // (2 * count)] for each in range(count)]
    forgotten = {stock: _Forgotten(position, stock) for stock in dict.fromkeys(stocks)}
    loose = best_layout(position.hand).loose
    placed = (*loose, position.took, position.upcard)
    melded = [card for card in position.hand.sorted() if card not in placed]
    views = []
    for stock in stocks:
        pile = _pile(position, forgotten[stock].guess(rng), rng)
        mine = [card for card in melded if rng.random() < _FROM_THE_PILE]
        views.append(made_up_view(position, stock, pile, rng, mine))
    return views


class _Forgotten:
    """Guesses which cards are missing from the pile, with this many in the stock."""

    def __init__(self, position: PartialPosition, stock: int) -> None:
        hand, pile, self._taken = position.hand, position.pile, position.theirs
        self._count, self._draws = position.pile_size(stock) - len(pile), FULL_STOCK - stock
        loose = best_layout(hand).loose
        # High cards are thrown first, but a card's value matters less as the deal goes on.
        self._odds = {
            card: (card.value + 1 + self._draws / 10) * _spared(card, hand, loose)
            for card in DECK.without(*hand, *pile, *self._taken)
        }
        self._melds = _meld_odds(self._odds, self._count, self._taken, pile) if self._count else {}

    def guess(self, rng: Random) -> list[Card]:
        """Return the forgotten discards, the oldest first."""
        melded = cards_of(self._their_melds(rng))
        loose = self._taken.without(*melded)
        theirs = Cards((*melded, *loose))
        odds = {
            card: odds * _spared(card, theirs, loose)
            for card, odds in self._odds.items()
            if card not in theirs
        }

        # This is Pareto sampling: it draws a fixed number of cards, and keeps each one's odds.
        def rank(card: Card) -> float:
            chance = rng.random()
            return chance / (1 - chance) / odds[card]

        cards = sorted(odds, key=rank)[: self._count]
        rng.shuffle(cards)
        return cards

    def _their_melds(self, rng: Random) -> int:
        usual, taken, melded = min(sqrt(self._draws) / 2, _USUAL_MELDS), mask_of(self._taken), 0
        for _ in range(round(usual + rng.random() - rng.random())):
            if fitting := {
                meld: odds
                for meld, odds in self._melds.items()
                if not meld & melded and (meld | melded | taken).bit_count() <= HAND_SIZE
            }:
                melded |= rng.choices(list(fitting), list(fitting.values()))[0]
        return melded


def _spared(card: Card, hand: Cards, loose: Cards) -> float:
    """Return how much less likely a card is to be in the pile, for its use to this hand."""
    if makes_meld(card, hand):
        return _NEW_MELD if makes_meld(card, loose) else _LONGER_MELD
    pairs = (
        card.rank == other.rank or (card.suit == other.suit and abs(card.rank - other.rank) <= 2)
        for other in loose
    )
    return _PAIR if any(pairs) else 1


def _meld_odds(
    odds: Mapping[Card, float], count: int, taken: Cards, pile: Cards
) -> dict[int, float]:
    """Map each meld of three cards that the opponent may hold to the odds that they do.

    `count` of the cards in `odds` are in the pile. The fuller the pile, the likelier it is that the
    opponent's melds are of cards that seldom get there: low ones, and those that the player needs.
    """
    scale = count / (len(odds) - count) / fmean(odds.values())
    kept = {card: 1 / (1 + scale * odds[card]) for card in odds} | dict.fromkeys(taken, _TAKEN)
    return {
        meld: prod(kept[card] for card in cards_of(meld))
        * prod(_LONGER_MELD for card in cards_of(extensions(meld)) if card in pile)
        for meld in melds_in(mask_of(kept))
        if meld.bit_count() == 3
    }


def _pile(position: PartialPosition, forgotten: list[Card], rng: Random) -> Cards:
    """Put the forgotten discards among the known ones, keeping the order of both.

    The user may remember the latest discards or any others, so half of the guesses assume each.
    """
    pile = list(position.pile)
    # The upcard stays at the bottom, and a known top on top.
    first = upcard_is_at_the_bottom(position, position.pile)
    last = len(pile) - (not position.holds_eleven or bool(position.top))
    last = first if rng.random() < 0.5 else last
    places = sorted(rng.randint(first, last) for _ in forgotten)
    for before, (place, card) in enumerate(zip(places, forgotten, strict=True)):
        pile.insert(before + place, card)
    return Cards(pile)
