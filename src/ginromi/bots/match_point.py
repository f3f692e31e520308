"""Finds the knocks that all but surely end the match, by settling them against sampled hands."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ginromi.engine import Analysis, TurnEnd, is_knock
from ginromi.game.cards import Card, Cards
from ginromi.game.moves import DISCARDS
from ginromi.game.scoring import Side, score, total
from ginromi.game.seats import by_seat
from ginromi.game.settlement import is_big_gin
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View, deadwood_by_discard

_BATCHES = (6, 26)
"""The first few hands settle most cases, and then the rest are not sampled."""
_MOST_MISSES = 3
"""A knock all but surely wins if it fails to against no more of the hands than this."""
_A_POOR_HAND = (10,) * 6
"""No opponent is all but sure to have more deadwood than this."""


def may_end_the_match(view: View) -> bool:
    """Tell, without the network, whether a knock in this turn could be one of those."""
    least = min(deadwood_by_discard(view).values(), default=view.knock_limit + 1)
    if not view.match or least > view.knock_limit:
        return False
    doubled, big_gin = view.rules.doubles(view.upcard), _holds_big_gin(view)
    for deadwood, theirs in ((least, _A_POOR_HAND), (view.knock_limit, ())):
        steps = score(view.rules, deadwood, theirs, doubled=doubled, big_gin=big_gin)
        points = total(steps, Side.KNOCKER), total(steps, Side.DEFENDER)
        if _winner(view, view.match, *points) is not None:
            return True
    return False


class Decisive(NamedTuple):
    winning: list[TurnEnd]
    """The surest comes first."""
    losing: list[TurnEnd]


def decisive_knocks(view: View, analysis: Analysis, ends: Iterable[TurnEnd]) -> Decisive:
    """Find them among these ends. The analysis must be one for points."""
    # Nothing that the deal could still bring is better than a big gin.
    if not view.match or _holds_big_gin(view):
        return Decisive([], [])
    knocks = list(dict.fromkeys(filter(is_knock, ends)))
    not_won, not_lost = _misses(view, view.match, analysis, knocks)
    winning = [end for end in knocks if not_won[end] <= _MOST_MISSES]
    # A long shot may be the best chance that is left, so only a hopeless knock counts as losing.
    losing = [end for end in knocks if not not_lost[end]]
    return Decisive(sorted(winning, key=not_won.__getitem__), losing)


def at_match_point(view: View, analysis: Analysis, planned: TurnEnd) -> TurnEnd:
    """Return a knock that wins the match, or else the plan, unless that is one that loses it."""
    legal = view.legal_moves() if view.phase is Phase.DISCARD else None
    ends = [end for end in (planned, *analysis.policy()) if legal is None or end in legal]
    winning, losing = decisive_knocks(view, analysis, ends)
    safe = winning or [end for end in ends if end not in losing]
    return safe[0] if safe else _playing_on(view, planned)


def _misses(
    view: View, standing: Standing, analysis: Analysis, knocks: Sequence[TurnEnd]
) -> tuple[dict[TurnEnd, int], dict[TurnEnd, int]]:
    """Count the hands against which each knock does not win the match, and does not lose it."""
    not_won, not_lost = dict.fromkeys(knocks, 0), dict.fromkeys(knocks, 0)
    for samples in _BATCHES:
        if not (knocks := [e for e in knocks if not_won[e] <= _MOST_MISSES or not not_lost[e]]):
            break
        for end, points in zip(knocks, analysis.roll_out(knocks, samples), strict=True):
            for mine, theirs in zip(*points, strict=True):
                winner = _winner(view, standing, int(mine), int(theirs))
                not_won[end] += winner != view.seat
                not_lost[end] += winner != 1 - view.seat
    return not_won, not_lost


def _winner(view: View, standing: Standing, mine: int, theirs: int) -> int | None:
    seat = view.seat if mine >= theirs else 1 - view.seat
    return standing.after(view.dealer, seat, by_seat(view.seat, mine, theirs)).winner


def _offered(view: View) -> tuple[Card, ...]:
    return () if view.phase is Phase.DISCARD else view.discards[-1:]


def _holds_big_gin(view: View) -> bool:
    return is_big_gin(view.rules, Cards((*view.hand, *_offered(view))))


def _playing_on(view: View, knock: TurnEnd) -> TurnEnd:
    """Throw the same card without knocking. Beside a gin, the network lists no other move."""
    card = knock.card if knock else None
    return DISCARDS[card] if card and card not in _offered(view) else None
