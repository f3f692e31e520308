"""Plays one deal, from the opening offer to its result."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .cards import DECK, HAND_SIZE, Card, Cards
from .errors import IllegalMoveError, NotationError
from .moves import Action, Event, Move, not_a_move
from .result import Result, VoidReason
from .rules import ROMI, Rules, as_rules
from .seats import by_seat, check_seat
from .settlement import settle
from .shuffle import Shuffle
from .standing import Standing
from .view import (
    Phase,
    View,
    check_move,
    draws_left,
    goes_big_gin,
    is_stalled,
    last_move_to_take_back,
    turn_after,
)

_UPCARD = 2 * HAND_SIZE


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """Holds a position with every card known. Make one with `shuffled` or `from_deck`.

    Hand a player `view(seat)`, never the deal itself.
    """

    rules: Rules
    deck: Cards
    dealer: int
    shuffle: Shuffle | None
    """This is the `Shuffle` that made the deck, or `None` if the deck was given directly."""
    turn: int
    """This seat moves next or, once the deal is over, moved last."""
    phase: Phase
    hands: tuple[Cards, Cards]
    discards: Cards
    stock: Cards
    """The stock lists the next draw first."""
    history: tuple[Event, ...] = ()
    result: Result | None = None
    # The history as each seat saw it, kept up move by move so that a view costs nothing to make.
    _seen: tuple[tuple[Event, ...], tuple[Event, ...]] = field(default=((), ()), compare=False)

    @classmethod
    def from_deck(
        cls, deck: str | Iterable[Card | str], rules: Rules | str = ROMI, dealer: int = 1
    ) -> "Deal":
        """Deal ten cards each from the top of a deck of 52, one at a time, the non-dealer first."""
        cards, dealer = Cards.of(deck), check_seat(dealer)
        if len(cards) != len(DECK):
            raise NotationError(
                "deck_count", "a deck must have 52 cards, not {count}", count=len(cards)
            )
        first, second = Cards(cards[0:_UPCARD:2]), Cards(cards[1:_UPCARD:2])
        return cls(
            rules=as_rules(rules),
            deck=cards,
            dealer=dealer,
            shuffle=None,
            turn=1 - dealer,
            phase=Phase.OPENING,
            hands=by_seat(dealer, second.sorted(), first.sorted()),
            discards=Cards([cards[_UPCARD]]),
            stock=Cards(cards[_UPCARD + 1 :]),
        )

    @classmethod
    def from_shuffle(
        cls, shuffle: Shuffle, rules: Rules | str = ROMI, dealer: int | None = None
    ) -> "Deal":
        """Start a deal with the shuffle's deck. Without `dealer`, the shuffle also picks one."""
        deck, by_lot = shuffle.deck_and_dealer()
        deal = cls.from_deck(deck, rules, by_lot if dealer is None else dealer)
        return replace(deal, shuffle=shuffle)

    @classmethod
    def shuffled(
        cls, rules: Rules | str = ROMI, seed: int | None = None, dealer: int | None = None
    ) -> "Deal":
        """Shuffle and deal, at random or repeatably from `seed`."""
        return cls.from_shuffle(Shuffle.fresh(seed), rules, dealer)

    @property
    def upcard(self) -> Card:
        return self.deck[_UPCARD]

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.upcard)

    def view(self, seat: int, match: Standing | None = None) -> View:
        """Return all that `seat` may know."""
        seat = check_seat(seat)
        return View(
            seat,
            self.rules,
            self.dealer,
            self.turn,
            self.phase,
            self.hands[seat],
            self.upcard,
            self.discards,
            len(self.stock),
            self._seen[seat],
            self.result,
            match,
        )

    def legal_moves(self) -> tuple[Move, ...]:
        """List the moves of the seat whose turn it is.

        There is one knock for each card that can be knocked with, and its `melds` is `None`.
        """
        return self.view(self.turn).legal_moves()

    def play(self, move: Move | str) -> "Deal":
        """Return the deal after a move or its text. An illegal move raises an error."""
        if isinstance(move, str):
            move = Move.parse(move)
        elif not isinstance(move, Move):
            raise not_a_move(move)
        view = self.view(self.turn)
        move = check_move(view, move)
        big_gin = move.action is Action.KNOCK and goes_big_gin(view, move)
        deal = self._after(move, None if big_gin else move.card, *turn_after(view, move.action))
        if move.action is Action.KNOCK:
            knocker, defender = deal.hands[self.turn], deal.hands[1 - self.turn]
            melds = None if big_gin else move.melds
            settlement = settle(self.rules, self.upcard, knocker, defender, melds)
            return replace(deal, result=Result(deal.hands, self.turn, settlement))
        if deal.phase is Phase.OVER:
            reason = VoidReason.NO_DRAWS if is_stalled(view) else VoidReason.STOCK_OUT
            return replace(deal, result=Result(deal.hands, void_reason=reason))
        return deal

    def take_back(self, seat: int) -> "Deal":
        """Return the deal as it was before the seat's last move, which must not be a draw."""
        kept = last_move_to_take_back(self.view(seat))
        if kept is None:
            raise IllegalMoveError(
                "cannot_take_back", "only a take, a pass or a discard in a running deal goes back"
            )
        deal = self
        while len(deal.history) > kept:
            deal = deal._before()
        if self.history[kept].move.action is Action.DISCARD:
            return replace(deal, phase=Phase.DISCARD)
        if not any(event.card for event in deal.history):
            return replace(deal, phase=Phase.OPENING)
        return replace(
            deal, phase=Phase.PICK_UP if draws_left(deal.view(seat)) else Phase.LAST_OFFER
        )

    def _before(self) -> "Deal":
        """Return the deal with its last move's card put back. The phase is left as it is."""
        last = self.history[-1]
        seat, card = last.seat, last.card
        hand, discards, stock = self.hands[seat], self.discards, self.stock
        if card and last.move.action is Action.TAKE:
            hand, discards = hand.without(card), Cards((*discards, card))
        elif card and last.move.action is Action.DRAW:
            hand, stock = hand.without(card), Cards((card, *stock))
        elif card:
            hand, discards = hand.plus(card), Cards(discards[:-1])
        return replace(
            self,
            turn=seat,
            hands=by_seat(seat, hand, self.hands[1 - seat]),
            discards=discards,
            stock=stock,
            history=self.history[:-1],
            _seen=(self._seen[0][:-1], self._seen[1][:-1]),
        )

    def _after(self, move: Move, card: Card | None, turn: int, phase: Phase) -> "Deal":
        """Return the deal after a move, with the given `turn` and `phase` to follow.

        `card` is the card to discard. It is `None` for a take, a draw, a pass or a big gin.
        """
        seat, other = self.turn, 1 - self.turn
        hand, discards, stock = self.hands[seat], self.discards, self.stock
        if card:
            hand, discards = hand.without(card), Cards((*discards, card))
        elif move.action is Action.TAKE:
            card, discards = discards[-1], Cards(discards[:-1])
            hand = hand.plus(card)
        elif move.action is Action.DRAW:
            card, stock = stock[0], Cards(stock[1:])
            hand = hand.plus(card)
        event = Event(seat, move, card)
        seen_by_other = Event(seat, move, None) if move.action is Action.DRAW else event
        return Deal(
            self.rules,
            self.deck,
            self.dealer,
            self.shuffle,
            turn,
            phase,
            by_seat(seat, hand, self.hands[other]),
            discards,
            stock,
            (*self.history, event),
            None,
            by_seat(seat, (*self._seen[seat], event), (*self._seen[other], seen_by_other)),
        )

    def __repr__(self) -> str:
        # No hidden cards here: a repr ends up in logs and tracebacks.
        return f"<Deal {self.rules}, {len(self.history)} moves, {self.phase}, seat {self.turn}>"
