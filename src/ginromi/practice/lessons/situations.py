"""Recognises the situations that the rules of thumb are about, from one seat's view.

Each function returns the two ways to play that its rule compares, or `None` if the situation does
not arise. The lessons' texts quote the constants, so the two cannot drift apart.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from ginromi.coach.reasons.facts import ends_void, taken_by_opponent, unseen
from ginromi.game.cards import Card, Cards
from ginromi.game.melds import best_layout, deadwood_after_discards, makes_meld
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Move
from ginromi.game.view import Phase, View, deadwood_by_discard

EARLY_STOCK = 24
"""It is early in the deal while the stock has at least this many cards."""
LATE_STOCK = 16
"""It is late once the stock has at most this many."""
LAST_STOCK = 8
"""The end of the stock is near once it has at most this many."""
LOW, MIDDLE, HIGH = 3, 6, 9
"""A low card is worth `LOW` or less, and a high one `HIGH` or more."""
MANY_OUTS = 3
MANY_WAYS = 4
PRICE_OF_SAFETY = 3
"""A safe discard may leave this much more deadwood than a dangerous one."""
FEW_POINTS = 10


class Split(NamedTuple):
    """Holds the moves that follow a rule, and those that break it. Any other move does neither."""

    follows: frozenset[Move]
    breaks: frozenset[Move]

    def reversed(self) -> "Split":
        return Split(self.breaks, self.follows)


class Decision:
    """Works out, once, what the situations ask about a view. Its seat must have a choice."""

    def __init__(self, view: View) -> None:
        self.view, self.stock, self.layout = view, view.stock_count, view.layout
        self.legal = view.legal_moves()
        self.offered = view.discards[-1] if TAKE in self.legal else None
        left = deadwood_by_discard(view)
        cards = view.hand if self.offered else [move.card for move in self.legal if move.card]
        self.throw = min(cards, key=left.__getitem__)
        """Discarding this card leaves the least deadwood, after taking any card on offer."""
        self.least = left[self.throw]
        self.can_knock = self.least <= view.knock_limit
        self.discarding = view.phase is Phase.DISCARD and not (self.can_knock or ends_void(view))
        """The seat must discard, has no knock to think about, and the opponent gets a turn."""
        self.may_knock = view.phase is Phase.DISCARD and self.can_knock and self.least > 0
        """The seat can knock now, but not go gin."""

    @cached_property
    def unseen(self) -> Cards:
        return unseen(self.view)

    @cached_property
    def taken(self) -> Cards:
        return taken_by_opponent(self.view)

    @cached_property
    def outs(self) -> dict[Card, int]:
        """For each loose card, count the unseen cards that meld with it and another loose card."""
        loose = self.layout.loose
        return {
            card: sum(
                any(makes_meld(out, (card, other)) for other in _near(card, loose))
                for out in _near(card, self.unseen)
            )
            for card in loose
        }

    @cached_property
    def lone(self) -> list[Card]:
        """List the loose cards that no single draw would meld."""
        return [card for card, outs in self.outs.items() if not outs]

    @cached_property
    def ways(self) -> dict[Card, int]:
        """For each held card, count the pairs that the opponent may hold and would meld with it."""
        possible = (*self.unseen, *self.taken)
        return {
            card: sum(makes_meld(card, pair) for pair in combinations(_near(card, possible), 2))
            for card in self.view.hand
        }

    @cached_property
    def gin_outs(self) -> int:
        """Count the unseen cards that would give gin after the discard of `throw`."""
        kept = self.view.hand.without(self.throw)
        melding = (card for card in self.unseen if makes_meld(card, kept))
        return sum(0 in deadwood_after_discards((*kept, card)).values() for card in melding)

    @cached_property
    def melded_by_taking(self) -> int:
        """Count how many fewer cards are loose after taking the card on offer and discarding."""
        assert self.offered
        after = best_layout(self.view.hand.plus(self.offered).without(self.throw))
        return len(self.layout.loose) - len(after.loose)

    @cached_property
    def needs(self) -> tuple[int, int] | None:
        """Return how many points the seat, and then its opponent, is short of the target."""
        match, target, seat = self.view.match, self.view.rules.target, self.view.seat
        if not (match and target):
            return None
        return target - match.totals[seat], target - match.totals[1 - seat]

    def take(self, applies: object) -> Split | None:
        """If the situation applies, compare taking the card on offer with leaving it."""
        return _split([TAKE], self.legal[-1:]) if applies else None

    def knock(self, applies: object) -> Split | None:
        """If the situation applies, compare a knock for the least deadwood with playing on."""
        if not applies:
            return None
        left = deadwood_by_discard(self.view)
        knocks = [KNOCKS[card] for card in left if left[card] == self.least]
        legal = set(self.legal)
        return _split(legal.intersection(knocks), legal.intersection(DISCARDS.values()))

    def discard(self, these: Iterable[Card], rather_than: Iterable[Card]) -> Split | None:
        """Compare two groups of discards, if both have a legal one."""
        follows, breaks = (
            [DISCARDS[card] for card in cards if DISCARDS[card] in self.legal]
            for cards in (these, rather_than)
        )
        return _split(follows, breaks)


def _split(follows: Iterable[Move], breaks: Iterable[Move]) -> Split | None:
    split = Split(frozenset(follows), frozenset(breaks))
    return split if split.follows and split.breaks else None


def _near(card: Card, cards: Iterable[Card], reach: int = 2) -> list[Card]:
    """List the other cards of this card's rank, or of its suit and at most `reach` ranks away."""
    return [
        each
        for each in cards
        if each != card and abs(each.rank - card.rank) <= (reach if each.suit == card.suit else 0)
    ]


def _highest(cards: Iterable[Card]) -> list[Card]:
    cards = list(cards)
    top = max((card.value for card in cards), default=0)
    return [card for card in cards if card.value == top]


def _offer_that_melds_nothing(at: Decision) -> Card | None:
    return at.offered if at.offered and not makes_meld(at.offered, at.view.hand) else None


def offer_melds(at: Decision) -> Split | None:
    """Take a card that melds, and leaves fewer cards loose."""
    melds = at.offered and makes_meld(at.offered, at.view.hand)
    return at.take(melds and at.melded_by_taking > 0)


def offer_only_swaps(at: Decision) -> Split | None:
    """Take a card that melds only by breaking a meld, so that no fewer cards are loose."""
    melds = at.offered and makes_meld(at.offered, at.view.hand)
    return at.take(melds and not at.can_knock and at.melded_by_taking <= 0)


def offer_only_pairs(at: Decision) -> Split | None:
    """Take a middle or high card that melds nothing, but makes a pair with a loose card."""
    card = _offer_that_melds_nothing(at)
    pairs = card and card.value >= MIDDLE and _near(card, at.layout.loose, 1)
    return at.take(pairs and not at.can_knock)


def offer_is_only_low(at: Decision) -> Split | None:
    """Take a low card that melds nothing, lowers the deadwood, and allows no knock."""
    card = _offer_that_melds_nothing(at)
    low = card and card.value <= LOW and at.least < at.layout.deadwood
    return at.take(low and not at.can_knock)


def offer_allows_a_knock(at: Decision) -> Split | None:
    """Take a card that melds nothing, but allows a knock."""
    return at.take(_offer_that_melds_nothing(at) and at.can_knock)


def lone_card_or_high_pair(at: Decision) -> Split | None:
    """Before it is late, throw the highest lone card, if a middle one, not a higher pair."""
    if not (at.discarding and at.stock > LATE_STOCK):
        return None
    lone = [card for card in _highest(at.lone) if card.value >= MIDDLE]
    paired = [card for card, outs in at.outs.items() if outs >= 2 and card.value >= HIGH]
    return at.discard(lone, [card for card in paired if lone and card.value > lone[0].value])


def many_outs(at: Decision) -> Split | None:
    """Throw a middle or high card with few outs, not the highest card if that has many."""
    if not (at.discarding and at.stock > LAST_STOCK):
        return None
    few = [card for card, outs in at.outs.items() if outs < MANY_OUTS and card.value >= MIDDLE]
    return at.discard(few, [card for card in _highest(at.outs) if at.outs[card] >= MANY_OUTS])


def thin_pair(at: Decision) -> Split | None:
    """With no lone middle or high card, break the pair with one out, not one with more."""
    if not (at.discarding and at.stock > LAST_STOCK):
        return None
    outs = {card: outs for card, outs in at.outs.items() if card.value >= MIDDLE}
    if 0 in outs.values():
        return None
    return at.discard([it for it in outs if outs[it] == 1], [it for it in outs if outs[it] > 1])


def low_cards_beside_two_melds(at: Decision) -> Split | None:
    """With two melds and a wide limit, throw a high card, even a paired one, not a low one."""
    if not (at.discarding and at.stock > LAST_STOCK and len(at.layout.melds) == 2):
        return None
    high = [card for card in _highest(at.layout.loose) if card.value >= HIGH]
    low = [card for card in at.lone if card.value <= LOW]
    return at.discard(high, low) if at.view.knock_limit >= MIDDLE else None


def only_gin_wins(at: Decision) -> Split | None:
    """Where no knock is allowed, throw a lone card below the middle, not one of a high pair."""
    if not (at.discarding and at.stock > LAST_STOCK and at.view.knock_limit == 0):
        return None
    paired = [card for card, outs in at.outs.items() if outs >= 2 and card.value >= HIGH]
    return at.discard([card for card in at.lone if card.value < MIDDLE], paired)


def beside_a_taken_card(at: Decision) -> Split | None:
    """Throw a lone card far from what the opponent took, not a slightly higher one next to it."""
    if not (at.discarding and at.stock > LAST_STOCK and at.taken):
        return None
    hot = _highest(card for card in at.layout.loose if _near(card, at.taken, 1) and at.ways[card])
    cold = [card for card in at.lone if hot and not _near(card, at.taken)]
    return at.discard([it for it in cold if it.value >= hot[0].value - PRICE_OF_SAFETY], hot)


def few_ways_or_many(at: Decision) -> Split | None:
    """Of two lone cards that are not low, throw one that melds in at most one way, not in many."""
    if not (at.discarding and at.stock > LAST_STOCK):
        return None
    ways = {card: at.ways[card] for card in at.lone if card.value > LOW}
    few = [card for card in ways if ways[card] <= 1]
    return at.discard(few, [card for card in ways if ways[card] >= MANY_WAYS])


def rank_in_the_pile(at: Decision) -> Split | None:
    """After the early turns, throw a lone card of a discarded rank, not one of a fresh rank."""
    if not (at.discarding and LAST_STOCK < at.stock < EARLY_STOCK):
        return None
    gone = {card.rank for card in at.view.discards}
    lone = [card for card in at.lone if card.value >= MIDDLE]
    fresh = [card for card in lone if card.rank not in gone]
    return at.discard([card for card in lone if card.rank in gone], fresh)


def early_knock(at: Decision) -> Split | None:
    """Knock early, when no single draw would give gin."""
    return at.knock(at.may_knock and at.stock >= EARLY_STOCK and not at.gin_outs)


def knock_near_gin(at: Decision) -> Split | None:
    """Knock, when many unseen cards would give gin."""
    return at.knock(at.may_knock and at.stock > LAST_STOCK and at.gin_outs >= MANY_OUTS)


def late_knock(at: Decision) -> Split | None:
    """Knock late, with a middle card's deadwood or more, when some unseen card would give gin."""
    late = at.may_knock and LAST_STOCK < at.stock <= LATE_STOCK
    return at.knock(late and at.least >= MIDDLE and at.gin_outs)


def dead_card(at: Decision) -> Split | None:
    """Near the end, throw a loose card that cannot meld for the opponent, not one that can."""
    if not (at.discarding and at.stock <= LAST_STOCK):
        return None
    dead = [card for card in at.layout.loose if not at.ways[card]]
    return at.discard(dead, at.layout.loose.without(*dead))


def no_dead_card(at: Decision) -> Split | None:
    """Near the end, with no dead card loose, throw one with fewest ways, not twice as many."""
    if not (at.discarding and at.stock <= LAST_STOCK):
        return None
    ways = {card: at.ways[card] for card in at.layout.loose}
    fewest = min(ways.values())
    many = [card for card in ways if fewest and ways[card] >= 2 * fewest]
    return at.discard([card for card in ways if ways[card] == fewest], many)


def taken_card_at_the_end(at: Decision) -> Split | None:
    """Near the end, throw any loose card far from what the opponent took, not one next to it."""
    if not (at.discarding and at.stock <= LAST_STOCK):
        return None
    hot = [card for card in at.layout.loose if _near(card, at.taken, 1) and at.ways[card]]
    return at.discard([card for card in at.layout.loose if not _near(card, at.taken)], hot)


def last_knock(at: Decision) -> Split | None:
    """Knock near the end, with more than a low card's deadwood."""
    return at.knock(at.may_knock and at.stock <= LAST_STOCK and at.least > LOW)


def knock_wins_the_match(at: Decision) -> Split | None:
    """Knock, when its bonus alone reaches the target."""
    return at.knock(at.may_knock and at.needs and at.needs[0] <= at.view.rules.knock_bonus)


def few_points_short(at: Decision) -> Split | None:
    """Knock before it is late, when a few points reach the target and gin has few outs."""
    close = at.may_knock and at.needs and at.view.rules.knock_bonus < at.needs[0] <= FEW_POINTS
    return at.knock(close and at.stock > LATE_STOCK and at.gin_outs < MANY_OUTS)


def undercut_loses_the_match(at: Decision) -> Split | None:
    """Knock after the early turns with more than a low card's deadwood, though gin has an out.

    An undercut would lose the match, and a few points would not win it.
    """
    if not (at.may_knock and at.needs and at.stock < EARLY_STOCK and at.least > LOW):
        return None
    mine, theirs = at.needs
    return at.knock(theirs <= at.view.rules.undercut_bonus and mine > FEW_POINTS and at.gin_outs)


def any_loss_loses_the_match(at: Decision) -> Split | None:
    """When any lost deal loses the match, throw the highest lone card, not one of a higher pair."""
    if not (at.discarding and at.needs and at.needs[1] <= at.view.rules.knock_bonus):
        return None
    lone = [card for card in _highest(at.lone) if card.value > LOW]
    paired = [card for card, outs in at.outs.items() if outs >= 2 and card.value >= HIGH]
    return at.discard(lone, [card for card in paired if lone and card.value > lone[0].value])
