"""Defines cards. A card is written as a rank of `A23456789TJQK` and a suit of `CDHS`."""

from collections.abc import Iterable
from functools import total_ordering
from typing import NoReturn, Self, final

from .errors import NotationError, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
HAND_SIZE = 10


@final
@total_ordering
class Card:
    """`Card("7H")` is one of the 52 cards. They sort by suit, then by rank with the ace lowest."""

    __slots__ = ("_index", "_text", "rank", "suit", "value")

    rank: int
    """The rank runs from 1 for the ace to 13 for the king."""
    suit: str
    """The suit is `C`, `D`, `H` or `S`."""
    value: int
    """As deadwood, an ace counts 1, a court card 10, and the rest their number."""
    _index: int
    _text: str

    # Each card exists once, so equality is identity and `card in hand` runs at C speed.
    def __new__(cls, text: "str | Card") -> "Card":
        if isinstance(text, Card):
            return text
        name = str(text).strip().upper().replace("10", "T")
        if name not in _BY_TEXT:
            raise NotationError("not_a_card", '"{text}" is not a card', text=quote(text))
        return _BY_TEXT[name]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __hash__(self) -> int:
        # Not the address: a set of cards must iterate in the same order in every process.
        return self._index

    def __lt__(self, other: "Card") -> bool:
        return self._index < other._index if isinstance(other, Card) else NotImplemented

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (self._text,)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card({self._text!r})"


class Cards(tuple[Card, ...]):
    """This tuple of cards prints as `AS 2S 3S`."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[Card] = ()) -> Self:
        return cls.of(cards) if isinstance(cards, str) else tuple.__new__(cls, cards)

    @classmethod
    def of(cls, cards: str | Iterable[Card | str]) -> Self:
        """Make `Cards` from canonical text or any iterable, in the order given. None may repeat."""
        found: dict[Card, None] = {}
        for item in cards.split() if isinstance(cards, str) else cards:
            card = Card(item)
            if card in found:
                raise NotationError("repeated_card", "{card} is given twice", card=card)
            found[card] = None
        return cls(found)

    @property
    def value(self) -> int:
        """Add up the cards' values."""
        return sum([card.value for card in self])

    def sorted(self) -> "Cards":
        """Sort the cards by suit, then by rank."""
        return Cards(sorted(self, key=hash))

    def plus(self, card: Card | str) -> "Cards":
        """Add one card, and sort the result."""
        cards = Cards.of((*self, card)) if card in self else (*self, Card(card))
        return Cards(sorted(cards, key=hash))

    def without(self, *cards: Card | str) -> "Cards":
        """Leave out the given cards."""
        gone = [*map(Card, cards)]
        return Cards([card for card in self if card not in gone])

    def __contains__(self, card: object) -> bool:
        return tuple.__contains__(self, Card(card) if isinstance(card, str) else card)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Cards.of({str(self)!r})"


def _mint(index: int) -> Card:
    card = object.__new__(Card)
    suit, rank = SUITS[index // 13], index % 13 + 1
    fields = {
        "_index": index,
        "_text": RANKS[rank - 1] + suit,
        "rank": rank,
        "suit": suit,
        "value": min(rank, 10),
    }
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


DECK = Cards(map(_mint, range(52)))
_BY_TEXT = {str(card): card for card in DECK}
