"""Checks what a user remembers of a position, and works out what follows from it.

It does not import the engine, so bad input is refused quickly.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random
from statistics import median_low
from typing import TypeVar

from ginromi.game.cards import HAND_SIZE, Card, Cards
from ginromi.game.errors import NotationError
from ginromi.game.melds import best_layout
from ginromi.game.moves import TAKE, Move
from ginromi.game.rules import ROMI, Rules
from ginromi.game.seats import by_seat
from ginromi.game.standing import Standing
from ginromi.game.view import NEVER_DRAWN, View, check_move
from ginromi.i18n.language import translatable
from ginromi.notation.cards import parse_card, parse_cards
from ginromi.notation.hands import TypedCards
from ginromi.notation.moves import parse_short_move
from ginromi.notation.score import MOST_DEALS, check_playable, parse_count, parse_score

from .history import FULL_STOCK, history_text, replay
from .likely_upcard import NamedCards, likely_upcard, size_of_the_pile
from .made_up_view import made_up_view

_Typed = TypeVar("_Typed")
_Read = TypeVar("_Read")

_USUAL_DRAWS = (3, 3, 3, 6, 7, 8, 10, 12, 13, 15, 16, 16)
"""About how many cards have been drawn from the stock, indexed by the hand's melded cards."""
_DRAWS_EITHER_WAY = 4
_USUAL_POINTS = 25
"""A deal moves the totals by about this much."""
_PARTS = {
    "hand": translatable("hand: {cause}"),
    "upcard": translatable("upcard: {cause}"),
    "top": translatable("top discard: {cause}"),
    "discards": translatable("discards: {cause}"),
    "taken": translatable("opponent's cards: {cause}"),
    "passed": translatable("cards that the opponent passed: {cause}"),
    "stock": translatable("stock: {cause}"),
    "score": translatable("score: {cause}"),
    "deals_played": translatable("deals played: {cause}"),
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
    upcard_passed: bool
    """The user did not say where the upcard went, so it is taken to lie at the pile's bottom."""
    deals_played: int | None
    """The guess at the number of deals played, if the score and the rules call for one."""


@dataclass(frozen=True, slots=True)
class PartialPosition:
    """A position as a user enters it. `parse` needs only the hand, and often the upcard."""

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

    score: tuple[int, int] | None = None
    """The player's and the opponent's totals before this deal. Without them, only points count."""
    deals_played: int | None = None
    wins: tuple[int, int] | None = None
    """The deals that each has won, the player first. Only a review knows them."""
    history: str = ""
    """The deal's moves from a review, as `history_text` writes them."""
    upcard_guessed: bool = False
    """The user did not name the upcard, since the rules make no use of it."""
    seen: View | None = field(default=None, init=False, compare=False, repr=False)
    """The player's exact view, if there is a `history` and it fits all that the user entered."""

    def __post_init__(self) -> None:
        self._check_cards()
        self._check_passed()
        self._check_stock()
        self._check_score()
        object.__setattr__(self, "seen", self._replayed())
        if self.played:
            check_move(self.remembered(), self.played)

    @classmethod
    def parse(
        cls,
        hand: TypedCards,
        upcard: Card | str | None = None,
        *,
        rules: Rules,
        top: Card | str | None = None,
        discards: TypedCards = (),
        taken: TypedCards = (),
        passed: TypedCards = (),
        stock: int | str | None = None,
        took: Card | str | None = None,
        played: Move | str | None = None,
        score: Sequence[int] | str | None = None,
        deals_played: int | str | None = None,
        wins: str | None = None,
        history: str = "",
    ) -> "PartialPosition":
        """Read a position as people type it. A refusal names the part that it is about."""
        named = NamedCards(
            hand=_read("hand", parse_cards, hand),
            top=_read_any("top", parse_card, top),
            discards=_read("discards", parse_cards, discards),
            taken=_read("taken", parse_cards, taken),
            passed=_read("passed", parse_cards, passed),
            stock=_read_any("stock", parse_count, stock),
            took=_read_any("took", parse_card, took),
        )
        turned_up = _read_any("upcard", parse_card, upcard)
        return cls(
            **named._asdict(),
            upcard=turned_up or likely_upcard(named, rules),
            upcard_guessed=not turned_up,
            rules=rules,
            played=_read_any("played", lambda it: parse_short_move(str(it), "en"), played),
            score=_read_any("score", parse_score, score),
            deals_played=_read_any("deals_played", parse_count, deals_played),
            wins=_read_any("deals_played", parse_score, wins),
            history=history,
        )

    @classmethod
    def from_view(cls, view: View, played: Move | None = None) -> "PartialPosition":
        """Give the position of the seat to move, with its score and history, as a review does.

        Its `seen` is this view again.
        """
        from .reasons.facts import taken_by_opponent  # It loads the engine.

        last, standing = view.history[-1] if view.history else None, view.match
        return cls(
            hand=view.hand,
            upcard=view.upcard,
            top=view.discards[-1] if view.discards else None,
            discards=Cards(view.discards[:-1]),
            taken=taken_by_opponent(view),
            stock=view.stock_count,
            rules=view.rules,
            took=last.card if last and last.move == TAKE else None,
            played=played,
            score=by_seat(view.seat, *standing.totals) if standing else None,
            deals_played=standing.deals if standing else None,
            wins=by_seat(view.seat, *standing.wins) if standing else None,
            history=history_text(view.seat, view.history),
        )

    def remembered(self) -> View:
        """Return a view with no made-up discards, so that a reason never cites a guessed card."""
        if self.seen:
            return self.seen
        pile = self.pile.without(self.upcard) if self._upcard_is_made_up else self.pile
        view = made_up_view(self, median_low(self.stock_sizes), self.pile, Random(0))
        return replace(view, discards=pile)

    def standing(self, seat: int, dealer: int) -> Standing | None:
        """Return the match's standing, for a view in which the player has this seat."""
        if self.score is None:
            return None
        deals = self._deals
        wins = self.wins if self.wins and sum(self.wins) == deals else None
        wins = wins or (deals // 2, deals - deals // 2)
        return Standing(self.rules, by_seat(seat, *self.score), deals, dealer, by_seat(seat, *wins))

    def assumptions(self) -> Assumptions:
        sizes, known = self.stock_sizes, len(self.pile) - self._upcard_is_made_up
        certain = self.upcard in (*self._named_pile, *self.passed) or len(self.taken) == HAND_SIZE
        counts = self.rules.deals and self.deals_played is None and not self.wins
        return Assumptions(
            stock=(sizes[0], sizes[-1]) if self.stock is None and not self.is_opening else None,
            discards=(self.pile_size(sizes[-1]) - known, self.pile_size(sizes[0]) - known),
            upcard_taken=len(self.theirs) > len(self.taken),
            opening=self.is_opening and not (self.passed or (self.seen and self.seen.history)),
            upcard_passed=self.upcard in self.pile and not (certain or self.upcard_guessed),
            deals_played=self._deals if counts and self.score and any(self.score) else None,
        )

    def allows_stock(self, stock: int) -> bool:
        """Tell whether the player can have a move to make with this many cards in the stock."""
        return stock >= NEVER_DRAWN + (not (self.holds_eleven or self.rules.last_offer))

    @property
    def _deals(self) -> int:
        """Return the number of deals played. A guess is never late in the match."""
        if self.deals_played is not None or self.wins:
            return sum(self.wins or ()) if self.deals_played is None else self.deals_played
        usual = -(-sum(map(abs, self.score or ())) // _USUAL_POINTS)
        return min(usual, max(self.rules.deals // 2, 1) if self.rules.deals else MOST_DEALS)

    @property
    def _upcard_is_made_up(self) -> bool:
        named = (*self.hand, *self._named_pile, *self.taken)
        return self.upcard_guessed and self.upcard not in named

    def _replayed(self) -> View | None:
        found = replay(self.history, self.rules, self.hand.sorted(), self.upcard, self.top)
        if not found:
            return None
        view = found.view
        last = view.history[-1] if view.history else None
        fits = (
            view.discards == self._named_pile
            and {*found.taken} == {*self.taken}
            and {*found.passed} >= {*self.passed}
            and self.stock in (None, view.stock_count)
            and self.took == (last.card if last and last.move == TAKE else None)
        )
        return replace(view, match=self.standing(view.seat, view.dealer)) if fits else None

    def _check_score(self) -> None:
        if standing := self.standing(0, 0):
            check_playable(standing)
        elif self.deals_played is not None:
            raise NotationError("score_missing", "give the score along with the deals played")

    def _check_passed(self) -> None:
        for card in self.passed:
            if card in self.taken:
                raise NotationError(
                    "two_places", "the opponent cannot have both passed and taken {card}", card=card
                )
            if card in self.hand and card != self.upcard:
                raise NotationError(
                    "two_places",
                    "{card} is in the hand, but a discard that was passed stays in the pile",
                    card=card,
                )
            if card == self.top and card != self.upcard and not self.took:
                raise NotationError(
                    "two_places",
                    "{card} is the opponent's last discard, so they cannot have passed it",
                    card=card,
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
        thrown = Cards((*self.discards, *self.passed)).without(self.upcard)
        later = thrown or self.taken or self.upcard in self.hand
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
                " change the stock's size, the discards or the passed cards",
                stock=stock,
                room=self.pile_size(stock),
                count=len(self.pile) + (len(self.theirs) > HAND_SIZE),
            )
        if not self.allows_stock(self.stock_sizes[-1]):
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

        If the hand has ten cards and no top discard was named, the upcard is on top. A card that
        the opponent passed is in the pile, even if it was not listed among the discards.
        """
        top = self.top or (None if self.holds_eleven else self.upcard)
        listed = (*self.discards, *self.hand, top)
        passed = [card for card in self.passed if card not in listed]
        passed.sort(key=lambda card: card != self.upcard)
        below = Cards((*passed, *self.discards))
        return Cards((*below.without(top), top)) if top else below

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
        return size_of_the_pile(self.hand, stock)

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


def _read_any(part: str, parse: Callable[[_Typed], _Read], text: _Typed | None) -> _Read | None:
    """Read a part that may be left out."""
    if text is None or (isinstance(text, str) and not text.strip()):
        return None
    return _read(part, parse, text)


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
