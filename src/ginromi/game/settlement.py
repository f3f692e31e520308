"""Settles a knock: lays both hands down, lays cards off and scores the deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import HAND_SIZE, Card, Cards
from .errors import IllegalMoveError, NotationError
from .masks import cards_of, extensions, is_run, mask_of, meldings
from .melds import Layout, best_layout, chosen_layout, deadwood
from .rules import Rules, gin_word
from .scoring import Outcome, Side, Step, outcome_of, score, set_aside, sets_cards_aside, total


@dataclass(frozen=True, slots=True)
class LayOff:
    """The defender adds these cards to one of the knocker's melds."""

    meld: Cards
    cards: Cards


@dataclass(frozen=True, slots=True)
class Settlement:
    """Holds the outcome of a knock or a römi, with all that is needed to explain it."""

    outcome: Outcome
    knocker: Layout
    defender: Layout
    """This holds the defender's own melds, and what is loose after laying off."""
    lay_offs: tuple[LayOff, ...]
    set_aside: Cards
    """The defender is not charged for these loose cards, worth at most the knocker's deadwood."""
    steps: tuple[Step, ...]

    @property
    def points(self) -> tuple[int, int]:
        """Return the knocker's points, then the defender's."""
        return total(self.steps, Side.KNOCKER), total(self.steps, Side.DEFENDER)

    @property
    def big_gin(self) -> bool:
        """Tell whether the knocker laid eleven cards down."""
        return sum(map(len, self.knocker.melds)) > HAND_SIZE


def is_big_gin(rules: Rules, hand: Cards) -> bool:
    """Tell whether these are eleven melded cards, under rules that reward them."""
    return _may_lay_eleven(rules, hand) and not deadwood(hand)


def _may_lay_eleven(rules: Rules, hand: Cards) -> bool:
    return rules.big_gin_bonus is not None and len(hand) == HAND_SIZE + 1


def knock_layout(rules: Rules, upcard: Card, hand: Cards, melds: Sequence[Cards] | None) -> Layout:
    """Lay a hand down as chosen, or at its best. Refuse deadwood that the rules do not allow."""
    layout = best_layout(hand) if melds is None else chosen_layout(hand, melds)
    if len(hand) > HAND_SIZE and layout.deadwood:
        raise IllegalMoveError(
            "not_big_gin",
            "11 cards are laid down only if all of them meld, but {deadwood} deadwood is left;"
            " leave the discard out",
            deadwood=layout.deadwood,
        )
    check_limit(rules, upcard, layout.deadwood)
    return layout


def check_limit(rules: Rules, upcard: Card, deadwood: int) -> None:
    limit = rules.limit_for(upcard)
    if deadwood <= limit:
        return
    if limit == 0:
        raise IllegalMoveError(
            "gin_only",
            "{deadwood} deadwood is over this deal's limit of 0: only {gin} ends it",
            deadwood=deadwood,
            gin=gin_word(rules),
        )
    raise IllegalMoveError(
        "over_limit",
        "{deadwood} deadwood is over this deal's limit of {limit}",
        deadwood=deadwood,
        limit=limit,
    )


def settle(
    rules: Rules,
    upcard: Card,
    knocker: Cards,
    defender: Cards,
    melds: Sequence[Cards] | None = None,
) -> Settlement:
    """Settle a knock with ten cards, or a big gin with eleven, and lay the defender's ten down."""
    big_gin = _may_lay_eleven(rules, knocker)
    _check_hands(knocker, defender, big_gin=big_gin)
    laid = knock_layout(rules, upcard, knocker, melds)
    # Nothing is laid off on römi. Runs come first: a card that fits a set too may carry a chain on.
    open_melds = [mask_of(meld) for meld in laid.melds] if laid.deadwood else []
    open_melds.sort(key=is_run, reverse=True)

    def answer(own_melds: tuple[int, ...], unmelded: int) -> Settlement:
        lay_offs, left = _lay_off(unmelded, open_melds)
        loose = cards_of(left)
        values = [card.value for card in loose]
        outcome = outcome_of(laid.deadwood, sum(values))
        spared = set_aside(values, laid.deadwood) if sets_cards_aside(rules) else ()
        return Settlement(
            outcome,
            laid,
            Layout(tuple(sorted(map(cards_of, own_melds))), loose),
            lay_offs,
            Cards(loose[position] for position in spared if outcome is Outcome.KNOCK),
            score(rules, laid.deadwood, values, doubled=rules.doubles(upcard), big_gin=big_gin),
        )

    # Laying off all that fits never hurts, so the choice of own melds decides everything.
    return min((answer(*choice) for choice in meldings(mask_of(defender))), key=_cost_to_defender)


def _check_hands(knocker: Cards, defender: Cards, *, big_gin: bool) -> None:
    if len(knocker) != HAND_SIZE and not big_gin:
        raise NotationError(
            "knocker_count",
            "the knocker must lay down 10 cards, without the discard, not {count}",
            count=len(knocker),
        )
    if len(defender) != HAND_SIZE:
        raise NotationError(
            "defender_count", "the defender must hold 10 cards, not {count}", count=len(defender)
        )
    for card in knocker:
        if card in defender:
            raise NotationError("card_in_both_hands", "{card} is in both hands", card=card)


def _lay_off(loose: int, melds: Sequence[int]) -> tuple[tuple[LayOff, ...], int]:
    """Lay off every card that fits. Return the lay-offs and the cards left."""
    lay_offs = []
    for meld in melds:
        grown = meld
        while fitting := extensions(grown) & loose:
            grown |= fitting
            loose ^= fitting
        if grown != meld:
            lay_offs.append(LayOff(cards_of(meld), cards_of(grown ^ meld)))
    return tuple(lay_offs), loose


def _cost_to_defender(settlement: Settlement) -> tuple[object, ...]:
    """Return a sort key for the defender's ways to lay their hand down, lowest for the best.

    An undercut comes first, then the best points, then the least deadwood and the fewest lay-offs.
    """
    won, lost = settlement.points
    return (
        settlement.outcome is not Outcome.UNDERCUT,
        won - lost,
        settlement.defender.deadwood,
        sum(len(lay_off.cards) for lay_off in settlement.lay_offs),
        len(settlement.defender.melds),
        settlement.defender.melds,
    )
