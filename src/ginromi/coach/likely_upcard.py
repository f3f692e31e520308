"""Chooses an upcard for a position that names none, since every view must have one."""

from itertools import chain
from typing import NamedTuple

from ginromi.game.cards import DECK, HAND_SIZE, Card, Cards
from ginromi.game.errors import NotationError
from ginromi.game.melds import best_layout
from ginromi.game.rules import Rules
from ginromi.game.view import NEVER_DRAWN

from .history import FULL_STOCK


class NamedCards(NamedTuple):
    """The parts of a position from which a missing upcard is guessed."""

    hand: Cards
    top: Card | None
    discards: Cards
    taken: Cards
    passed: Cards
    stock: int | None
    took: Card | None


def likely_upcard(named: NamedCards, rules: Rules) -> Card:
    """Choose an upcard for a user who named none, or ask for it if the answer depends on it."""
    if rules.knock_limit == "upcard":
        raise NotationError("upcard_missing", "name the upcard, since it sets the knock limit")
    if rules.spades_double:
        raise NotationError("upcard_missing", "name the upcard, since a spade doubles the points")
    if len(named.hand) == HAND_SIZE and not named.top:
        raise NotationError(
            "top_missing",
            "with 10 cards in the hand, name the card on offer: the top discard,"
            " or at the first move the upcard",
        )
    pile = [*named.passed.without(*named.discards), *named.discards, *filter(None, [named.top])]
    offered = None if named.took else named.top
    # Only the upcard can have been passed, and be in the hand or on offer now.
    if seen := [card for card in named.passed if card in (*named.hand, offered)]:
        return seen[0]
    if len({*pile}) >= size_of_the_pile(named.hand, named.stock or NEVER_DRAWN):
        # The pile has no room for another card, so the upcard is one that was named.
        first = named.taken if named.stock == FULL_STOCK else ()
        return next(filter(None, (*first, *pile, named.took, *_most_melded(named.hand))), DECK[0])
    # Any card would do, so it is one that is of no use to either player.
    cards = (*named.hand, *named.taken)
    return min(
        DECK.without(*cards, *pile),
        key=lambda card: (sum(_are_near(card, each) for each in cards), -card.rank),
        default=DECK[0],
    )


def _most_melded(hand: Cards) -> list[Card]:
    """List the hand with its melds first, since a card is usually taken because it melds."""
    return [*chain(*best_layout(hand).melds), *hand] if len(hand) <= HAND_SIZE + 1 else []


def _are_near(one: Card, other: Card) -> bool:
    return one.rank == other.rank or (one.suit == other.suit and abs(one.rank - other.rank) <= 2)


def size_of_the_pile(hand: Cards, stock: int) -> int:
    return len(DECK) - HAND_SIZE - len(hand) - stock
