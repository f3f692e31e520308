"""Reviews a finished deal: it judges each decision, and measures each player's luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum

from ginromi.engine import Analysis
from ginromi.game.cards import Card
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError
from ginromi.game.match import Match
from ginromi.game.moves import Move
from ginromi.game.standing import Standing, standing_after
from ginromi.game.view import View

from .advice import Verdict, judge
from .first_tries import FirstTries
from .hindsight import expected_lead, luck_of
from .rival_move import rival_move
from .search import ROLLOUTS

_LONG_DEAL = 90
"""A deal with more moves than this, which takes stalling, gets fewer rollouts for each."""


@dataclass(frozen=True, slots=True)
class Moment:
    """One step of a review: a position, the move played in it, and what the coach makes of both."""

    deal: Deal
    move: Move
    verdict: Verdict | None
    """This is `None` if there was only one legal move."""
    lead: float
    """Seat 0's expected lead before the move, with both hands known."""
    luck: float
    """The points that seat 0 gained by luck with this move."""
    belief: dict[Card, float]
    """The opponent holds each card with this chance, as far as the mover could know."""
    avoided: Verdict | None = None
    """The verdict on the rival move, if that was a mistake and the player found the best."""


def finished_deals(match: Match) -> list[tuple[Deal, Standing]]:
    """List the deals that are over, each with the match's standing before it.

    That includes a deal that was cut short, by a resignation for example, if it has any moves.
    """
    standing, found = match.first_standing, []
    for deal in match.deals:
        if deal.result or (match.result and deal.history):
            found.append((deal, replace(standing, dealer=deal.dealer)))
        if deal.result:
            standing = standing_after(standing, deal.dealer, deal.result)
    if not found:
        raise GinromiError("nothing_to_review", "the record has no finished deal to review")
    return found


def review(deal: Deal, standing: Standing | None = None) -> Iterator[Moment]:
    """Review a deal's moves one at a time, lazily, so that a caller can show progress or pause."""
    for position, move in positions(deal):
        view = position.view(position.turn, standing)
        verdict, lead = _verdict(deal, view, move), expected_lead(position)
        avoided = verdict and _avoided(deal, verdict)
        luck, belief = luck_of(position, move), belief_of(view)
        yield Moment(position, move, verdict, lead, luck, belief, avoided)


def verdicts(deal: Deal, standing: Standing | None, seat: int) -> Iterator[Verdict]:
    """Yield the verdicts that `review` gives for one seat, and skip the rest of its work."""
    for position, move in positions(deal):
        if verdict := _verdict(deal, position.view(seat, standing), move):
            yield verdict


def withdrawn_verdicts(tries: FirstTries, standing: Standing | None) -> Iterator[Verdict]:
    """Judge the first tries that were warned against or taken back, one at a time."""
    for position, move in tries.withdrawn:
        yield judge(position.view(position.turn, standing), move, _rollouts(len(tries.withdrawn)))


def _verdict(deal: Deal, view: View, move: Move) -> Verdict | None:
    return judge(view, move, _rollouts(len(deal.history))) if len(view.legal_moves()) > 1 else None


def _rollouts(moves: int) -> int:
    return min(ROLLOUTS, ROLLOUTS * _LONG_DEAL // moves)


def _avoided(deal: Deal, verdict: Verdict) -> Verdict | None:
    """Judge the rival move as if it had been played, since the race's own gaps are too rough."""
    rival = rival_move(verdict)
    other = rival and _verdict(deal, verdict.view, rival)
    if other and other.loses_points and other.choices[0].move == verdict.played.move:
        return other
    return None


def positions(deal: Deal) -> Iterator[tuple[Deal, Move]]:
    """Yield each position of the deal, with the move that was played in it."""
    position = Deal.from_deck(deal.deck, deal.rules, deal.dealer)
    for event in deal.history:
        yield position, event.move
        position = position.play(event.move)


def belief_of(view: View) -> dict[Card, float]:
    return Analysis(view).belief().held


def points_lost(moments: Sequence[Moment], seat: int) -> float:
    return fsum(each.verdict.loss for each in moments if each.verdict and each.deal.turn == seat)


def points_by_luck(moments: Sequence[Moment], seat: int) -> float:
    return fsum(each.luck for each in moments) * (-1 if seat else 1)
