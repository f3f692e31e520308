"""Finds the knocks that almost surely win or lose the match.

Each knock is scored against a sample of hands that the opponent might hold.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.game.cards import Card, Cards
from ginromi.game.moves import DISCARDS
from ginromi.game.scoring import Side, score, total
from ginromi.game.seats import by_seat
from ginromi.game.settlement import is_big_gin
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View, deadwood_by_discard

_BATCHES = (6, 26)
"""The hands are sampled in batches of these sizes. The first rules most knocks out."""
_MOST_HANDS_NOT_WON = 3
"""A knock counts as winning the match if at most this many of the sampled hands prevent that."""
_WORST_LIKELY_DEADWOOD = (10,) * 6
"""The values of the worst loose cards that `may_end_the_match` expects the opponent to have."""


def may_end_the_match(view: View) -> bool:
    """Tell cheaply, without the network, whether a knock in this turn might decide the match."""
    least = min(deadwood_by_discard(view).values(), default=view.knock_limit + 1)
    if not view.match or least > view.knock_limit:
        return False
    doubled, big_gin = view.rules.doubles(view.upcard), _holds_big_gin(view)
    for deadwood, theirs in ((least, _WORST_LIKELY_DEADWOOD), (view.knock_limit, ())):
        steps = score(view.rules, deadwood, theirs, doubled=doubled, big_gin=big_gin)
        points = total(steps, Side.KNOCKER), total(steps, Side.DEFENDER)
        if match_winner(view, view.match, *points) is not None:
            return True
    return False


class Decisive(NamedTuple):
    winning: list[LastMove]
    """These knocks almost surely win the match, the likeliest first."""
    losing: list[LastMove]


def decisive_knocks(view: View, analysis: Analysis, moves: Iterable[LastMove]) -> Decisive:
    """Pick out those of `moves` that almost surely win the match, and those that lose it.

    The analysis must not be `for_the_match`, because the deal's real points are needed.
    """
    # Nothing that the deal could still bring is better than a big gin.
    if not view.match or _holds_big_gin(view):
        return Decisive([], [])
    knocks = list(dict.fromkeys(filter(is_knock, moves)))
    not_won, not_lost = _count_undecided(view, view.match, analysis, knocks)
    winning = [move for move in knocks if not_won[move] <= _MOST_HANDS_NOT_WON]
    # A long shot may be the best chance that is left, so only a hopeless knock counts as losing.
    losing = [move for move in knocks if not not_lost[move]]
    return Decisive(sorted(winning, key=not_won.__getitem__), losing)


def at_match_point(view: View, analysis: Analysis, planned: LastMove) -> LastMove:
    """Return a knock that wins the match, if there is one, or else the `planned` move.

    If `planned` is a knock that loses the match, return the network's best move that does not.
    """
    legal = view.legal_moves() if view.phase is Phase.DISCARD else None
    moves = [move for move in (planned, *analysis.policy()) if legal is None or move in legal]
    winning, losing = decisive_knocks(view, analysis, moves)
    safe = winning or [move for move in moves if move not in losing]
    return safe[0] if safe else _playing_on(view, planned)


def _count_undecided(
    view: View, standing: Standing, analysis: Analysis, knocks: Sequence[LastMove]
) -> tuple[dict[LastMove, int], dict[LastMove, int]]:
    """Score each knock against sampled hands, and return two counts for each.

    The first counts the hands against which it does not win the match, and the second those against
    which it does not lose the match.
    """
    not_won, not_lost = dict.fromkeys(knocks, 0), dict.fromkeys(knocks, 0)
    for samples in _BATCHES:
        knocks = [it for it in knocks if not_won[it] <= _MOST_HANDS_NOT_WON or not not_lost[it]]
        if not knocks:
            break
        for move, points in zip(knocks, analysis.roll_out(knocks, samples), strict=True):
            for mine, theirs in zip(*points, strict=True):
                winner = match_winner(view, standing, int(mine), int(theirs))
                not_won[move] += winner != view.seat
                not_lost[move] += winner != 1 - view.seat
    return not_won, not_lost


def match_winner(view: View, standing: Standing, mine: int, theirs: int) -> int | None:
    """Return the seat that wins the match if the deal ends with these points, if either does."""
    seat = view.seat if mine >= theirs else 1 - view.seat
    return standing.after(view.dealer, seat, by_seat(view.seat, mine, theirs)).winner


def _offered(view: View) -> tuple[Card, ...]:
    return () if view.phase is Phase.DISCARD else view.discards[-1:]


def _holds_big_gin(view: View) -> bool:
    return is_big_gin(view.rules, Cards((*view.hand, *_offered(view))))


def _playing_on(view: View, knock: LastMove) -> LastMove:
    """Return the move that discards the knock's card without knocking.

    This is needed because the network lists no other move when a gin is possible.
    """
    card = knock.card if knock else None
    return DISCARDS[card] if card and card not in _offered(view) else None
