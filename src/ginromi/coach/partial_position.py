"""Checks what a user remembers of a position, and works out what follows from it.

It does not import the engine, so bad input is refused quickly.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from random import Random
from statistics import median_low
from typing import TypeVar

from ginromi.game.cards import DECK, HAND_SIZE, Card, Cards
from ginromi.game.errors import NotationError
from ginromi.game.melds import best_layout
from ginromi.game.moves import Move
from ginromi.game.rules import ROMI, Rules
from ginromi.game.view import NEVER_DRAWN, View, check_move
from ginromi.i18n.language import translatable
from ginromi.notation.cards import parse_card, parse_cards
from ginromi.notation.hands import TypedCards
from ginromi.notation.moves import parse_short_move

from .made_up_view import made_up_view

_Typed = TypeVar("_Typed")
_Read = TypeVar("_Read")

FULL_STOCK = len(DECK) - 2 * HAND_SIZE - 1
_USUAL_DRAWS = (3, 3, 3, 6, 7, 8, 10, 12, 13, 15, 16, 16)
"""About how many cards have been drawn from the stock, indexed by the hand's melded cards."""
_DRAWS_EITHER_WAY = 4
_PARTS = {
    "hand": translatable("hand: {cause}"),
    "upcard": translatable("upcard: {cause}"),
    "top": translatable("top discard: {cause}"),
    "discards": translatable("discards: {cause}"),
    "taken": translatable("opponent's cards: {cause}"),
    "took": translatable("card just taken: {cause}"),
    "played": translatable("move: {cause}"),
}


@dataclass(frozen=True, slots=True)
class Assumptions:
    """What the coach had to guess about a position, for showing to the user."""

    stock: tuple[int, ...] | None
    """The smallest and the largest size that was tried for the stock, or `None` if it is known."""
    discards: tuple[int, ...]
    """The fewest and the most discards that had to be made up to fill the pile."""
    upcard_taken: bool
    """True if the opponent must have taken the upcard, since all other places are accounted for."""
    opening: bool
    """It is the deal's first move, and the player is the first to be offered the upcard."""


@dataclass(frozen=True, slots=True)
class PartialPosition:
    """A position as a user enters it. Only the hand and the upcard are required."""

    hand: Cards
    upcard: Card
    top: Card | None = None
    """The top card of the discard pile."""
    discards: Cards = field(default_factory=Cards)
    """The other discards that the user remembers, the oldest first."""
    taken: Cards = field(default_factory=Cards)
    """The opponent took these from the pile, and still holds them."""
    stock: int | None = None
    rules: Rules = ROMI
    took: Card | None = None
    """The card in `hand` that the player has just taken from the pile, or `None` after a draw."""
    played: Move | None = None
    """A move that the user wants to have compared with the best one."""
    passed: Cards = field(default_factory=Cards)
    """The opponent was offered these and left them: the upcard, or discards of the player's."""

    def __post_init__(self) -> None:
        self._check_cards()
        self._check_stock()
        if self.played:
            check_move(self.remembered(), self.played)

    @classmethod
    def parse(
        cls,
        hand: TypedCards,
        upcard: Card | str,
        *,
        top: Card | str | None,
        discards: TypedCards,
        taken: TypedCards,
        stock: int | None,
        rules: Rules,
        took: Card | str | None = None,
        played: Move | str | None = None,
    ) -> "PartialPosition":
        """Read the cards as people type them. A refusal names the part that it is about."""
        return cls(
            hand=_read("hand", parse_cards, hand),
            upcard=_read("upcard", parse_card, upcard),
            top=_read("top", parse_card, top) if top else None,
            discards=_read("discards", parse_cards, discards),
            taken=_read("taken", parse_cards, taken),
            stock=stock,
            rules=rules,
            took=_read("took", parse_card, took) if took else None,
            played=_read("played", partial(parse_short_move, language="en"), str(played))
            if played
            else None,
        )

    def remembered(self) -> View:
        """Return a view with no made-up discards, so that a reason never cites a guessed card."""
        return made_up_view(self, median_low(self.stock_sizes), self.pile, Random(0))

    def assumptions(self) -> Assumptions:
        sizes, known = self.stock_sizes, len(self.pile)
        return Assumptions(
            stock=(sizes[0], sizes[-1]) if self.stock is None and not self.is_opening else None,
            discards=(self.pile_size(sizes[-1]) - known, self.pile_size(sizes[0]) - known),
            upcard_taken=len(self.theirs) > len(self.taken),
            opening=self.is_opening,
        )

    def _check_cards(self) -> None:
        if len(self.hand) not in (HAND_SIZE, HAND_SIZE + 1):
            raise NotationError(
                "hand_count",
                "the hand must have 11 cards, or 10 with a card on offer, not {count}",
                count=len(self.hand),
            )
        if len(self.taken) > HAND_SIZE:
            raise NotationError(
                "taken_count", "the opponent holds 10 cards, not {count}", count=len(self.taken)
            )
        if self.took and not (self.holds_eleven and self.took in self.hand):
            raise NotationError(
                "not_in_hand",
                "{card} was just taken, so it must be in a hand of 11 cards",
                card=self.took,
            )
        pile = (*self.discards, *([self.top] if self.top else []))
        for (one, these), (other, those) in combinations(
            enumerate((self.hand, pile, self.taken)), 2
        ):
            for card in these:
                if card in those:
                    raise _two_places_error(card, one, other)
        later = self.discards.without(self.upcard) or self.taken or self.upcard in self.hand
        if not (self.holds_eleven or self.top) and (later or self.stock not in (None, FULL_STOCK)):
            raise NotationError(
                "top_missing", "with 10 cards in the hand, name the discard that is on offer"
            )

    def _check_stock(self) -> None:
        stock = NEVER_DRAWN if self.stock is None else self.stock
        if not NEVER_DRAWN <= stock <= FULL_STOCK:
            raise NotationError(
                "stock_count",
                "the stock has from {least} to {most} cards, not {count}",
                least=NEVER_DRAWN,
                most=FULL_STOCK,
                count=stock,
            )
        if len(self.pile) > self.pile_size(stock) or len(self.theirs) > HAND_SIZE:
            raise NotationError(
                "impossible_history",
                "with {stock} cards in the stock, the discard pile has {room}, not {count};"
                " change the stock's size or the discards",
                stock=stock,
                room=self.pile_size(stock),
                count=len(self.pile) + (len(self.theirs) > HAND_SIZE),
            )
        if self.stock_sizes == [NEVER_DRAWN] and not (self.holds_eleven or self.rules.last_offer):
            raise NotationError(
                "impossible_history",
                "with 2 cards in the stock the deal is over: these rules offer no last discard",
            )

    @property
    def holds_eleven(self) -> bool:
        return len(self.hand) > HAND_SIZE

    @property
    def _named_pile(self) -> Cards:
        """Return the discards that the user named, the top one last.

        If the hand has ten cards and no top discard was named, the upcard is on top.
        """
        top = self.top or (None if self.holds_eleven else self.upcard)
        return Cards((*self.discards.without(top), top)) if top else self.discards

    @property
    def theirs(self) -> Cards:
        """Return the opponent's known cards. They include the upcard if it fits nowhere else."""
        placed = self.upcard in (*self.hand, *self._named_pile, *self.taken)
        room = self.pile_size(NEVER_DRAWN if self.stock is None else self.stock)
        return (
            self.taken if placed or len(self._named_pile) < room else self.taken.plus(self.upcard)
        )

    @property
    def pile(self) -> Cards:
        named = self._named_pile
        placed = self.upcard in (*self.hand, *named, *self.theirs)
        return named if placed else Cards((self.upcard, *named))

    @property
    def is_opening(self) -> bool:
        untouched = self.pile == (self.upcard,) and self.stock in (None, FULL_STOCK)
        return untouched and not (self.holds_eleven or self.taken)

    def pile_size(self, stock: int) -> int:
        return len(DECK) - HAND_SIZE - len(self.hand) - stock

    @property
    def stock_sizes(self) -> list[int]:
        """List the sizes of the stock to try, the smallest first.

        The more of the hand is melded, the later in the deal it probably is. Every size leaves room
        in the pile for the known discards.
        """
        if self.stock is not None or self.is_opening:
            return [FULL_STOCK if self.stock is None else self.stock]
        melded = len(self.hand) - len(best_layout(self.hand).loose)
        usual = FULL_STOCK - _USUAL_DRAWS[melded] - len(self.taken)
        largest = min(usual + _DRAWS_EITHER_WAY, self.pile_size(0) - max(len(self.pile), 1))
        smallest = min(usual - _DRAWS_EITHER_WAY, largest - 2)
        # Anybody would remember that the stock had all but run out.
        return list(range(min(max(smallest, 3 * NEVER_DRAWN), largest), largest + 1))


def _read(part: str, parse: Callable[[_Typed], _Read], text: _Typed) -> _Read:
    try:
        return parse(text)
    except NotationError as cause:
        raise NotationError(cause.code, _PARTS[part], cause=cause) from cause


def _two_places_error(card: Card, one: int, other: int) -> NotationError:
    """Make the error for a card that was entered in two places.

    `one` and `other` name the places: 0 is the hand, 1 the pile and 2 the opponent's hand.
    """
    if other == 1:
        return NotationError(
            "two_places", "{card} is both in the hand and in the discard pile", card=card
        )
    if one == 0:
        return NotationError(
            "two_places", "{card} is both in the hand and among the opponent's cards", card=card
        )
    return NotationError(
        "two_places",
        "{card} is both in the discard pile and among the opponent's cards",
        card=card,
    )
