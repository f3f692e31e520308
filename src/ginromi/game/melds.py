"""Finds a hand's melds, its deadwood and the ways to lay it down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from .cards import Card, Cards
from .errors import IllegalMoveError
from .masks import (
    BIT,
    Melding,
    bits,
    cards_of,
    extensions,
    lowest_bit,
    mask_of,
    meldings,
    melds_in,
    value_of,
)


@dataclass(frozen=True, slots=True)
class Layout:
    """A layout splits a hand into melds and loose cards, all in card order."""

    melds: tuple[Cards, ...]
    loose: Cards

    @property
    def deadwood(self) -> int:
        return self.loose.value

    def __str__(self) -> str:
        """Write the melds as a knock does: `AS 2S 3S / 4C 4D 4H`."""
        return melds_text(self.melds)


def melds_text(melds: Iterable[Cards]) -> str:
    return " / ".join(map(str, melds))


def in_card_order(melds: Iterable[Cards]) -> tuple[Cards, ...]:
    return tuple(sorted(meld.sorted() for meld in melds))


def deadwood(hand: Iterable[Card]) -> int:
    """Return the least deadwood that the cards can have."""
    return min(value_of(loose) for _, loose in meldings(mask_of(hand)))


def deadwood_after_discards(hand: Sequence[Card]) -> dict[Card, int]:
    """Map each card to the least deadwood of the hand without it."""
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
    """Tell whether the card forms a meld with cards of the hand."""
    bit = BIT[card]
    return any(meld & bit for meld in melds_in(mask_of(hand) | bit))


def layouts(hand: Iterable[Card], limit: int) -> tuple[Layout, ...]:
    """List every layout with deadwood up to `limit`, the best first.

    Less deadwood is better. Ties go first to the layout whose melds the fewest cards outside the
    hand would directly extend. Remaining ties go by card order, with a long run before the same
    cards split in two.
    """
    held = mask_of(hand)
    allowed = [each for each in meldings(held) if value_of(each[1]) <= limit]
    return tuple(map(_laid, sorted(allowed, key=partial(_rank, held))))


def best_layout(hand: Iterable[Card]) -> Layout:
    return _laid(best_melding(mask_of(hand)))


def best_melding(held: int) -> Melding:
    return _best(held, meldings(held))


def best_meldings_without(held: int) -> dict[int, Melding]:
    """Map each card's bit to the best melding of the other cards."""
    options = meldings(held)
    return {
        bit: _best(held ^ bit, [(melds, loose ^ bit) for melds, loose in options if loose & bit])
        for bit in bits(held)
    }


def _best(held: int, options: list[Melding]) -> Melding:
    if len(options) > 1:
        values = [value_of(loose) for _, loose in options]
        least = min(values)
        if values.count(least) == 1:
            return options[values.index(least)]
        ties = [each for each, value in zip(options, values, strict=True) if value == least]
        return min(ties, key=partial(_rank, held))
    return options[0]


def _rank(held: int, melding: Melding) -> tuple[object, ...]:
    open_to, laid = 0, _laid(melding).melds
    for meld in melding[0]:
        open_to |= extensions(meld) & ~held
    order = [card for meld in laid for card in meld]
    return value_of(melding[1]), open_to.bit_count(), order, len(laid), laid


def _laid(melding: Melding) -> Layout:
    melds, loose = melding
    return Layout(tuple(map(cards_of, sorted(melds, key=lowest_bit))), cards_of(loose))


def chosen_layout(hand: Cards, melds: Sequence[Cards]) -> Layout:
    """Lay the hand down with exactly these melds, which must be valid and held."""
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
