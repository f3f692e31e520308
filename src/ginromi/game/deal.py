"""One deal, from the opening offer to its result."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .cards import DECK, HAND_SIZE, Card, Cards
from .errors import NotationError
from .moves import Action, Event, Move, not_a_move
from .result import Result, VoidReason
from .rules import ROMI, Rules, as_rules
from .seats import by_seat, check_seat
from .settlement import settle
from .shuffle import Shuffle
from .standing import Standing
from .view import Phase, View, check_move

NEVER_DRAWN = 2
MOST_TURNS_WITHOUT_A_DRAW = 30
_UPCARD = 2 * HAND_SIZE


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """A position, with every card known. Make one with `shuffled` or `from_deck`.

    Hand a player `view(seat)`, never the deal itself.
    """

    rules: Rules
    deck: Cards
    dealer: int
    shuffle: Shuffle | None
    """The proof of the deck, if it came from a shuffle."""
    turn: int
    """The seat to move; once the deal is over, the seat that moved last."""
    phase: Phase
    hands: tuple[Cards, Cards]
    discards: Cards
    stock: Cards
    """The cards face down, the next draw first."""
    history: tuple[Event, ...] = ()
    result: Result | None = None
    _turns_without_a_draw: int = 0
    # The history as each seat saw it, kept up move by move so that a view costs nothing to make.
    _seen: tuple[tuple[Event, ...], tuple[Event, ...]] = field(default=((), ()), compare=False)

    @classmethod
    def from_deck(
        cls, deck: str | Iterable[Card | str], rules: Rules | str = ROMI, dealer: int = 1
    ) -> "Deal":
        """Deal 52 cards one at a time from the start, the non-dealer first."""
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
        """Deal a shuffle's deck. Without `dealer`, the shuffle draws the lot."""
        deck, by_lot = shuffle.deck_and_dealer()
        deal = cls.from_deck(deck, rules, by_lot if dealer is None else dealer)
        return replace(deal, shuffle=shuffle)

    @classmethod
    def shuffled(
        cls, rules: Rules | str = ROMI, seed: int | None = None, dealer: int | None = None
    ) -> "Deal":
        """A fresh deal: random from the operating system, or repeatable from `seed`."""
        return cls.from_shuffle(Shuffle.fresh(seed), rules, dealer)

    @property
    def upcard(self) -> Card:
        return self.deck[_UPCARD]

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.upcard)

    def view(self, seat: int, match: Standing | None = None) -> View:
        """All that `seat` may know."""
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
        """The moves of the seat whose turn it is. Each knock comes once, with no melds."""
        return self.view(self.turn).legal_moves()

    def play(self, move: Move | str) -> "Deal":
        """The deal after a move, or after its text. An illegal move raises and changes nothing."""
        if isinstance(move, str):
            move = Move.parse(move)
        elif not isinstance(move, Move):
            raise not_a_move(move)
        move = check_move(self.view(self.turn), move)
        if move.card:
            return self._discard(move, move.card)
        return self._pass(move) if move.action is Action.PASS else self._pick_up(move)

    def _pass(self, move: Move) -> "Deal":
        if self.phase is Phase.LAST_OFFER:
            return self._after(move, None, self.discards, self.hands[self.turn])._void()
        phase = Phase.FIRST_DRAW if self.turn == self.dealer else Phase.OPENING
        return self._after(move, None, self.discards, self.hands[self.turn], phase)

    def _pick_up(self, move: Move) -> "Deal":
        takes = move.action is Action.TAKE
        card = self.discards[-1] if takes else self.stock[0]
        discards = Cards(self.discards[:-1]) if takes else self.discards
        return self._after(move, card, discards, self.hands[self.turn].plus(card), Phase.DISCARD)

    def _discard(self, move: Move, card: Card) -> "Deal":
        hand, discards = self.hands[self.turn].without(card), Cards((*self.discards, card))
        if move.action is Action.KNOCK:
            deal = self._after(move, card, discards, hand)
            defender = self.hands[1 - self.turn]
            settlement = settle(self.rules, self.upcard, hand, defender, move.melds)
            return replace(deal, result=Result(deal.hands, self.turn, settlement))
        if self._turns_without_a_draw == MOST_TURNS_WITHOUT_A_DRAW:
            return self._after(move, card, discards, hand)._void(VoidReason.NO_DRAWS)
        if len(self.stock) > NEVER_DRAWN:
            return self._after(move, card, discards, hand, Phase.PICK_UP)
        if self.rules.last_offer and self._turns_without_a_draw == 0:
            return self._after(move, card, discards, hand, Phase.LAST_OFFER)
        return self._after(move, card, discards, hand)._void()

    def _after(
        self,
        move: Move,
        card: Card | None,
        discards: Cards,
        hand: Cards,
        phase: Phase = Phase.OVER,
    ) -> "Deal":
        """Write a move down, given the card that it moved and where that leaves the mover."""
        seat, other, draws = self.turn, 1 - self.turn, move.action is Action.DRAW
        event = Event(seat, move, card)
        seen_by_other = Event(seat, move, None) if draws else event
        return Deal(
            self.rules,
            self.deck,
            self.dealer,
            self.shuffle,
            seat if phase in (Phase.DISCARD, Phase.OVER) else other,
            phase,
            by_seat(seat, hand, self.hands[other]),
            discards,
            Cards(self.stock[1:]) if draws else self.stock,
            (*self.history, event),
            None,
            0 if draws else self._turns_without_a_draw + (move.action is Action.TAKE),
            by_seat(seat, (*self._seen[seat], event), (*self._seen[other], seen_by_other)),
        )

    def _void(self, reason: VoidReason = VoidReason.STOCK_OUT) -> "Deal":
        return replace(self, result=Result(self.hands, void_reason=reason))

    def __repr__(self) -> str:
        # No hidden cards here: a repr ends up in logs and tracebacks.
        return f"<Deal {self.rules}, {len(self.history)} moves, {self.phase}, seat {self.turn}>"
