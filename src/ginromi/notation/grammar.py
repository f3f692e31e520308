"""Turns tokens into cards, by splitting them into groups that each share a suit.

    cards = group...
    group = suit rank... | rank... suit | rank suit (dash rank)...

Each possible split is called a reading, and costs more for each comma or space inside a group. The
cheapest reading wins, and if two tie, the text is refused as ambiguous.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ginromi.game.cards import RANKS, SUITS, Card, Cards
from ginromi.game.errors import NotationError, quote

from .tokens import COURT_LETTERS, DASHES, Gap, Token, not_a_card

_COST_INSIDE = {Gap.NONE: 0, Gap.DASH: 0, Gap.COMMA: 1000}
_GUESS_COSTS = (100, 1_000_000)
"""Two penalties for reading an ambiguous letter in its less likely meaning.

A lone `D` is more likely a queen (in Hungarian) than diamonds, and a leading `A` is more likely an
ace than the word "a". The text is read once with each penalty, one below a comma's cost and one
above it, and is refused if the two results differ.
"""
_MOST_TOKENS = 2 * len(SUITS) * len(RANKS) + 20


class _Placed(NamedTuple):
    card: Card
    gap: Gap
    """This is the separator that was typed before the card."""


_Reading = tuple[_Placed, ...]


def read(tokens: Sequence[Token]) -> list[Card]:
    if len(tokens) > _MOST_TOKENS:
        raise NotationError("too_many_cards", "these are more cards than a deck has")
    readings = _distinct([each for cost in _GUESS_COSTS for each in _best_readings(tokens, cost)])
    found = [[*_with_runs(each)] for each in readings]
    if len(found) > 1:
        raise two_readings(*(Cards(each) for each in found))
    return found[0]


def two_readings(one: object, other: object) -> NotationError:
    return NotationError(
        "two_readings",
        "this could mean {one} or {other}; write out the one that you mean",
        one=str(one),
        other=str(other),
    )


def _best_readings(tokens: Sequence[Token], guess_cost: int) -> list[_Reading]:
    """Return the cheapest reading of the tokens, or two if there is a tie.

    This is dynamic programming: the best readings of each prefix are extended by one group.
    """
    best: dict[int, tuple[int, list[_Reading]]] = {0: (0, [()])}
    for start in range(len(tokens)):
        if start not in best:
            continue
        cost_so_far, readings = best[start]
        for length, cost, cards in _groups(tokens[start : start + len(RANKS) + 1], guess_cost):
            total, grown = cost_so_far + cost, [each + cards for each in readings]
            least, rivals = best.get(start + length, (total, []))
            if total <= least:
                best[start + length] = total, _distinct(rivals * (total == least) + grown)
    if len(tokens) not in best:
        raise _left_over(tokens[max(best)], tokens)
    return best[len(tokens)][1]


def _distinct(readings: Sequence[_Reading]) -> list[_Reading]:
    by_cards = {frozenset(each.card for each in reading): reading for reading in readings}
    return list(by_cards.values())[:2]


def _groups(tokens: Sequence[Token], guess_cost: int) -> Iterator[tuple[int, int, _Reading]]:
    """Give the length, the cost and the cards of each group that the tokens can begin with."""
    first = tokens[0]
    if first.article_cost is not None:
        leading = first.gap is Gap.BREAK and guess_cost == max(_GUESS_COSTS)
        yield 1, guess_cost if leading else first.article_cost, ()
    # In the middle of letters, as in `♥BDK`, a `D` begins no card.
    if first.letter == "D" and first.gap is Gap.NONE and not (first.named or first.in_card):
        return
    cost = 0
    for length, last in enumerate(tokens[1:], 2):
        if last.gap is Gap.BREAK:
            return
        cost += _COST_INSIDE.get(last.gap, 1)
        for at, suit in enumerate(tokens[:length]):
            if suit.letter in SUITS and (
                cards := _cards(tokens[:at], suit, tokens[at + 1 : length])
            ):
                yield length, cost + guess_cost * (suit.lone and suit.letter == "D"), cards


def _cards(before: Sequence[Token], suit: Token, after: Sequence[Token]) -> _Reading:
    """Make cards of `suit` from the rank tokens before and after it.

    Return no cards if the tokens do not form a group.
    """
    ranks = [*before, *after]
    to_suit, between = (suit if before else after[0]).gap, [each.gap for each in ranks[1:]]
    two_sided = before and after and not (len(before) == 1 and set(between) <= set(DASHES))
    letters = [_rank(each, suit) for each in ranks]
    if two_sided or to_suit is Gap.COMMA or Gap.DOT in between or not set(letters) <= set(RANKS):
        return ()
    cards = [Card(letter + suit.letter) for letter in letters]
    if len(cards) > 2 and max(cards).rank - min(cards).rank == len(cards) - 1:
        cards.sort()
    gaps = [(before[0] if before else suit).gap, *between]
    # A dash inside a card, as in `7-H-9-H`, makes a longer chain of dashes.
    return tuple(map(_Placed, cards, [Gap.SPACE] * len(gaps) if to_suit in DASHES else gaps))


def _rank(token: Token, suit: Token) -> str:
    is_court = suit.named and not (token.named or token.in_card)
    return COURT_LETTERS.get(token.letter, token.letter) if is_court else token.letter


def _with_runs(reading: _Reading) -> Iterator[Card]:
    """Yield the reading's cards, expanding a range such as `5H-8H` into its run."""
    for at, (card, gap) in enumerate(reading):
        if at and gap in DASHES and (first := reading[at - 1].card).suit == card.suit:
            around = [
                each.gap for each in (*reading[1:][at - 2 : at - 1], *reading[at + 1 : at + 2])
            ]
            step = 1 if first.rank < card.rank else -1
            ranks = range(first.rank + step, card.rank, step)
            inner = [Card(RANKS[rank - 1] + card.suit) for rank in ranks]
            if inner and not any(each in (gap, Gap.DASH) for each in around):
                _check_run(reading, at, inner)
                yield from inner
        yield card


def _check_run(reading: _Reading, at: int, inner: Sequence[Card]) -> None:
    first, (last, gap) = reading[at - 1].card, reading[at]
    run = Cards((first, *inner, last))
    if first.rank >= 10 and last.rank == 1:
        upwards = [Card(rank + last.suit) for rank in RANKS[first.rank - 1 :]]
        raise two_readings(run, Cards((*upwards, last)))
    # A dash with spaces may also stand between two melds.
    neighbours = [(first, each.card) for each in reading[:at][-2:-1]]
    neighbours += [(last, each.card) for each in reading[at + 1 : at + 2]]
    in_a_meld = any(end.suit == other.suit or end.rank == other.rank for end, other in neighbours)
    if gap is Gap.SPACED_DASH and in_a_meld:
        raise two_readings(run, Cards((first, last)))


def _left_over(token: Token, tokens: Sequence[Token]) -> NotationError:
    letters = [each.letter for each in tokens if each.word is token.word]
    if len(letters) == 2 or (len(letters) > 2 and not set(letters).isdisjoint(SUITS)):
        return not_a_card(token.word)
    return NotationError(
        "half_a_card",
        '"{text}" is not a card: it needs both a rank and a suit',
        text=quote(token.word),
    )
