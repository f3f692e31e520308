"""Turns the coach's findings into wire types.

The coach itself is imported inside the functions that need it, because it loads the engine.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from ginromi.coach.budget import FULL_BUDGET, Budget
from ginromi.game.cards import Cards
from ginromi.game.deal import Deal
from ginromi.game.melds import best_layout
from ginromi.game.moves import TAKE, Move
from ginromi.game.seats import SEATS
from ginromi.game.view import View

from ..core.responses import happening, laid, names, row_of, showdown
from ..core.score import score
from ..core.wire import Named
from . import wire
from .state import RecordToReview, Review

if TYPE_CHECKING:
    from ginromi.coach.advice import Choice, Verdict
    from ginromi.coach.review import Moment


def hint(view: View, budget: Budget = FULL_BUDGET) -> wire.Hint:
    from ginromi.coach import advice

    return wire.Hint(choices=_advices(advice.hint(view, budget), view.discards))


def overview(
    wanted: RecordToReview, summaries: Mapping[str, str], waiting: Mapping[str, Review]
) -> wire.Overview:
    record, deals = wanted.record, []
    for number, (name, deal, *_) in enumerate(wanted.deals, 1):
        text = summaries.get(name)
        deals.append(
            wire.ReviewedDeal(
                result=row_of(deal.result) if deal.result else None,
                hints=sorted(moves for hinted, moves in record.hints if hinted == number),
                progress=1 if text else waiting[name].progress if name in waiting else 0,
                summary=wire.DealSummary.model_validate_json(text) if text else None,
            )
        )
    players = [Named(name=each.name, bot=each.bot) for each in record.players]
    return wire.Overview(
        players=players, rules=record.match.rules, deals=deals, **score(record.match.standing)
    )


def replay(deal: Deal, moments: Sequence[Moment]) -> wire.Replay:
    frames = [
        wire.Frame(
            hands=[laid(best_layout(hand)) for hand in moment.deal.hands],
            top=str(moment.deal.discards[-1]) if moment.deal.discards else None,
            stock_count=len(moment.deal.stock),
            move=happening(event),
            judgement=_judgement(moment.verdict, moment.deal.discards) if moment.verdict else None,
            lead=round(moment.lead, 2),
            luck=round(moment.luck, 2),
            belief={str(card): round(100 * chance) for card, chance in moment.belief.items()},
        )
        for moment, event in zip(moments, deal.history, strict=True)
    ]
    return wire.Replay(
        upcard=str(deal.upcard),
        knock_limit=deal.knock_limit,
        frames=frames,
        showdown=showdown(deal.result, None) if deal.result else None,
    )


def summary(moments: Sequence[Moment]) -> wire.DealSummary:
    from ginromi.coach.review import costliest, points_by_luck, points_lost

    erring = [each.deal.turn for each in moments if each.verdict and each.verdict.is_mistake]
    return wire.DealSummary(
        lost=[round(points_lost(moments, seat), 2) for seat in SEATS],
        mistakes=[erring.count(seat) for seat in SEATS],
        luck=[round(points_by_luck(moments, seat), 2) for seat in SEATS],
        costliest=[
            wire.Slip(
                seat=seat,
                frame=len(moment.deal.history),
                move=_played(verdict.played.move, verdict.played, moment.deal.discards),
                best=_played(verdict.choices[0].move, verdict.choices[0], moment.deal.discards),
                loss=round(verdict.loss, 2),
                mistake=verdict.is_mistake,
            )
            for seat in SEATS
            for moment, verdict in costliest(moments, seat)
        ],
    )


def _judgement(verdict: Verdict, pile: Cards) -> wire.Judgement:
    return wire.Judgement(
        choices=_advices(verdict.choices, pile),
        played=verdict.choices.index(verdict.played),
        loss=round(verdict.loss, 2),
        error=round(verdict.played.error, 2),
        mistake=verdict.is_mistake,
        only_for_the_match=verdict.is_mistake and not verdict.loses_points,
    )


def _advices(choices: Iterable[Choice], pile: Cards) -> list[wire.Advice]:
    return [
        wire.Advice(
            move=_played(each.move, each, pile),
            lead=round(each.lead, 2),
            error=round(each.error, 2),
            for_the_match=each.for_the_match,
            end=_played(each.facts.end, each, pile) if each.facts.end else None,
            deadwood=each.facts.deadwood,
            outs=names(each.facts.outs),
            wanted=each.facts.wanted and round(each.facts.wanted, 3),
            shown=names(each.facts.shown),
            undercut=each.facts.undercut and round(each.facts.undercut, 3),
            draws_left=each.facts.draws_left,
        )
        for each in choices
    ]


def _played(move: Move, choice: Choice, pile: Cards) -> wire.Played:
    card = pile[-1] if move == TAKE else move.card
    melds = [names(meld) for meld in move.melds] if move.melds else None
    gin = move != TAKE and choice.facts.goes_gin
    return wire.Played(action=move.action, card=str(card) if card else None, melds=melds, gin=gin)
