"""Lays out and scores hands whose cards are given in any form that people type."""

from collections.abc import Iterable

from ginromi.game import melds as _melds
from ginromi.game import settlement as _settlement
from ginromi.game.cards import HAND_SIZE, Card, Cards
from ginromi.game.errors import NotationError
from ginromi.game.rules import Rules, as_rules

from .cards import parse_card, parse_cards, parse_melds

TypedCards = str | Iterable[Card | str]


def deadwood(cards: TypedCards) -> int:
    """Return the least deadwood of one to eleven cards, without discarding any."""
    return _melds.deadwood(parse_hand(cards))


def best_layout(cards: TypedCards) -> _melds.Layout:
    """Lay one to eleven cards down with the least deadwood."""
    return _melds.best_layout(parse_hand(cards))


def settle(
    rules: Rules | str,
    upcard: Card | str,
    knocker: TypedCards,
    defender: TypedCards,
    melds: str | Iterable[TypedCards] | _melds.Layout | None = None,
) -> _settlement.Settlement:
    """Score a knock or a römi from two hands of ten, or a big gin from eleven and ten.

    `melds` is what the knocker laid down; left out, it is the default layout.
    """
    if isinstance(melds, _melds.Layout):
        melds = melds.melds
    return _settlement.settle(
        as_rules(rules),
        parse_card(upcard),
        parse_cards(knocker),
        parse_cards(defender),
        None if melds is None else parse_melds(melds),
    )


def parse_hand(cards: TypedCards) -> Cards:
    hand = parse_cards(cards)
    if not 0 < len(hand) <= HAND_SIZE + 1:
        raise NotationError(
            "hand_count", "a hand has from 1 to 11 cards, not {count}", count=len(hand)
        )
    return hand
