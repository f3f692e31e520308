"""A finished deal, move by move: each decision judged, and the luck set apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ginromi.engine import weights
from ginromi.engine.belief import HELD
from ginromi.engine.bridge import NUMBER, as_seen
from ginromi.engine.rollouts import beliefs
from ginromi.game.cards import DECK, Card
from ginromi.game.deal import Deal
from ginromi.game.errors import GinromiError
from ginromi.game.match import Match
from ginromi.game.moves import Move
from ginromi.game.standing import Standing
from ginromi.game.view import View

from .advice import ROLLOUTS, Verdict, judge
from .hindsight import expected_lead, luck_of

_ROLLOUTS_A_DEAL = 40_000
"""A very long deal gets fewer for each decision, so that its review stays quick."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A position, and the move that was played in it."""

    deal: Deal
    move: Move
    verdict: Verdict | None
    """`None` if the move was forced."""
    lead: float
    luck: float
    """Both for seat 0."""
    belief: dict[Card, float]
    """The chance that the opponent holds each card, as the seat to move could know it."""


def finished_deals(match: Match) -> list[tuple[Deal, Standing]]:
    """Each with the standing before it. A deal that can still be played on keeps its secrets."""
    standing, found = Standing(match.rules), []
    for deal in match.deals:
        if deal.result or (match.result and deal.history):
            found.append((deal, replace(standing, dealer=deal.dealer)))
        if deal.result:
            standing = standing.after(deal.dealer, deal.result.winner, deal.result.points)
    if not found:
        raise GinromiError("nothing_to_review", "the record has no finished deal to review")
    return found


def prepare() -> None:
    """Compile all that a hint or a review needs."""
    next(review(Deal.shuffled(seed=0).play("pass")))


def review(deal: Deal, standing: Standing | None = None) -> Iterator[Moment]:
    """Each moment is worked out as it is asked for, so a caller can show progress or give way."""
    rollouts = min(ROLLOUTS, _ROLLOUTS_A_DEAL // len(deal.history))
    for position, move in positions(deal):
        view = position.view(position.turn, standing)
        verdict = judge(view, move, rollouts) if len(view.legal_moves()) > 1 else None
        lead, luck = expected_lead(position), luck_of(position, move)
        yield Moment(position, move, verdict, lead, luck, belief_of(view))


def positions(deal: Deal) -> Iterator[tuple[Deal, Move]]:
    """Each position of the deal, with the move that was played in it."""
    position = Deal.from_deck(deal.deck, deal.rules, deal.dealer)
    for event in deal.history:
        yield position, event.move
        position = position.play(event.move)


def belief_of(view: View) -> dict[Card, float]:
    held = beliefs(as_seen(view), weights.shipped())[HELD]
    return {card: float(held[NUMBER[card]]) for card in DECK if held[NUMBER[card]]}


def points_lost(moments: Sequence[Moment], seat: int) -> float:
    return sum(each.verdict.loss for each in moments if each.verdict and each.deal.turn == seat)


def costliest(moments: Sequence[Moment], seat: int) -> list[tuple[Moment, Verdict]]:
    """The seat's three worst moves, of those that lost a point or more."""
    judged = [(each, each.verdict) for each in moments if each.verdict and each.deal.turn == seat]
    return sorted((each for each in judged if each[1].loss >= 1), key=lambda e: -e[1].loss)[:3]


def points_by_luck(moments: Sequence[Moment], seat: int) -> float:
    return sum(each.luck for each in moments) * (-1 if seat else 1)
