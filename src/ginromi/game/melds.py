"""Melds, deadwood and the ways to lay a hand down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .cards import Card, Cards
from .errors import IllegalMoveError
from .masks import BIT, cards_of, extensions, mask_of, meldings, melds_in, value_of


@dataclass(frozen=True, slots=True)
class Layout:
    """A hand laid down: its melds and the cards left loose, all in card order."""

    melds: tuple[Cards, ...]
    loose: Cards

    @property
    def deadwood(self) -> int:
        return self.loose.value

    def __str__(self) -> str:
        """The melds as a knock spells them: `AS 2S 3S / 4C 4D 4H`."""
        return melds_text(self.melds)


def melds_text(melds: Iterable[Cards]) -> str:
    return " / ".join(map(str, melds))


def in_card_order(melds: Iterable[Cards]) -> tuple[Cards, ...]:
    return tuple(sorted(meld.sorted() for meld in melds))


def deadwood(hand: Iterable[Card]) -> int:
    """The least deadwood that the cards can be laid down with."""
    return min(value_of(loose) for _, loose in meldings(mask_of(hand)))


def deadwood_after_discards(hand: Sequence[Card]) -> dict[Card, int]:
    """For each card, the least deadwood of the hand without it."""
    options = sorted((value_of(loose), loose) for _, loose in meldings(mask_of(hand)))
    # A layout of the other cards is a layout of the whole hand that leaves this card loose.
    after = {}
    for card in hand:
        bit = BIT[card]
        for value, loose in options:
            if loose & bit:
                after[card] = value - card.value
                break
    return after


def makes_meld(card: Card, hand: Iterable[Card]) -> bool:
    """Whether the card forms a meld with some cards of the hand."""
    bit = BIT[card]
    return any(meld & bit for meld in melds_in(mask_of(hand) | bit))


def layouts(hand: Iterable[Card], limit: int) -> tuple[Layout, ...]:
    """Every layout with deadwood up to `limit`, the best first.

    The best has the least deadwood; among those, the fewest cards outside the hand that would
    directly extend it; then it is the first in card order, and keeps a long run whole.
    """
    held = mask_of(hand)
    ranked = []
    for melds, loose in meldings(held):
        value = value_of(loose)
        if value <= limit:
            open_to = 0
            for meld in melds:
                open_to |= extensions(meld) & ~held
            laid = tuple(sorted(map(cards_of, melds)))
            order = [card for meld in laid for card in meld]
            rank = value, open_to.bit_count(), order, len(laid), laid
            ranked.append((rank, Layout(laid, cards_of(loose))))
    return tuple(layout for _, layout in sorted(ranked, key=lambda pair: pair[0]))


def best_layout(hand: Sequence[Card]) -> Layout:
    return layouts(hand, deadwood(hand))[0]


def chosen_layout(hand: Cards, melds: Sequence[Cards]) -> Layout:
    """The hand laid down with exactly these melds. Refuses what is no meld or is not held."""
    melded = Cards.of(card for meld in melds for card in meld)
    for card in melded:
        if card not in hand:
            raise IllegalMoveError(
                "meld_not_held", "{card} is not among the ten cards laid down", card=card
            )
    for meld in melds:
        mask = mask_of(meld)
        if mask not in melds_in(mask):
            if len(meld) > 5 and not deadwood(meld):
                raise IllegalMoveError(
                    "melds_run_together", "put a / between the melds in {cards}", cards=meld
                )
            raise IllegalMoveError("not_a_meld", "{cards} is neither a run nor a set", cards=meld)
    return Layout(in_card_order(melds), hand.without(*melded).sorted())
