"""Turns the coach's findings into wire types.

The coach itself is imported inside the functions that need it, because it loads the engine.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ginromi.coach.assumptions import assumptions_in_words
from ginromi.coach.first_tries import FirstTries
from ginromi.coach.grades import Grade, grade_of, only_for_the_match
from ginromi.coach.history import history_text
from ginromi.coach.partial_position import PartialPosition
from ginromi.game.cards import HAND_SIZE
from ginromi.game.deal import Deal
from ginromi.game.melds import best_layout, deadwood
from ginromi.game.moves import TAKE, Action, Move
from ginromi.game.seats import SEATS
from ginromi.game.settlement import is_big_gin
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View
from ginromi.i18n.language import Language
from ginromi.vocabulary import LANGUAGES

from ..core.responses import history_entry, laid_out, names, row_of, showdown
from ..core.score import score
from ..core.wire import Named
from . import wire
from .state import RecordToReview, Review

if TYPE_CHECKING:
    from ginromi.coach.advice import Advice, Verdict
    from ginromi.coach.moments import Moment


def hint(view: View) -> wire.Hint:
    from ginromi.coach.advice import advise

    found = advise(view)
    return wire.Hint(choices=_advices(found), why=explanation(found))


def is_blunder(view: View, move: Move) -> bool:
    from ginromi.coach.advice import judge

    return grade_of(judge(view, move)) is Grade.BLUNDER


def analysed(position: PartialPosition) -> wire.Analysed:
    from ginromi.coach.analysis import analyse

    found = analyse(position)
    return wire.Analysed(
        choices=_advices(found),
        why=explanation(found),
        hand=laid_out(found.view.layout),
        rules=position.rules,
        knock_limit=found.view.knock_limit,
        assumed=found.assumed,
        assumptions=_assumptions(position),
        legal=_legal(found.view),
        played=found.choices.index(found.played) if found.played else None,
        lead_error=found.lead_error and round(found.lead_error, 2),
    )


def _assumptions(position: PartialPosition) -> list[wire.Assumed]:
    listed = [assumptions_in_words(position, Language(it), "{{{}}}".format) for it in LANGUAGES]
    return [
        wire.Assumed(
            text={code: each.text for code, each in zip(LANGUAGES, same, strict=True)},
            otherwise={code: each.otherwise for code, each in zip(LANGUAGES, same, strict=True)},
            field=same[0].field,
            change=dict(same[0].change),
        )
        for same in zip(*listed, strict=True)
    ]


def answered(view: View, move: Move) -> wire.Judgement:
    from ginromi.coach.advice import judge

    return _judgement(judge(view, move))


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
                aided=sorted({aid.place[1] for aid in record.aids_in(number)}),
                progress=1 if text else waiting[name].progress if name in waiting else 0,
                summary=wire.DealSummary.model_validate_json(text) if text else None,
            )
        )
    players = [Named(name=each.name, bot=each.bot) for each in record.players]
    return wire.Overview(
        players=players, rules=record.match.rules, deals=deals, **score(record.match.standing)
    )


def replay(deal: Deal, standing: Standing, moments: Sequence[Moment]) -> wire.Replay:
    from ginromi.coach.reasons.facts import taken_by_opponent

    frames = [
        wire.Frame(
            hands=[laid_out(best_layout(hand)) for hand in moment.deal.hands],
            top=str(moment.deal.discards[-1]) if moment.deal.discards else None,
            discards=names(moment.deal.discards),
            taken=names(taken_by_opponent(moment.deal.view(event.seat))),
            stock_count=len(moment.deal.stock),
            legal=_legal(moment.verdict.view)
            if moment.verdict and moment.verdict.is_mistake
            else [],
            move=history_entry(event),
            judgement=_judgement(moment.verdict) if moment.verdict else None,
            lead=round(moment.lead, 2),
            luck=round(moment.luck, 2),
            belief={str(card): round(100 * chance) for card, chance in moment.belief.items()},
        )
        for moment, event in zip(moments, deal.history, strict=True)
    ]
    return wire.Replay(
        rules=deal.rules,
        rules_text=str(deal.rules),
        totals=list(standing.totals),
        wins=list(standing.wins),
        histories=[history_text(seat, deal.history) for seat in SEATS],
        upcard=str(deal.upcard),
        knock_limit=deal.knock_limit,
        frames=frames,
        showdown=showdown(deal.result, None) if deal.result else None,
    )


def summary(
    moments: Sequence[Moment], tries: FirstTries, withdrawn: Sequence[Verdict] = ()
) -> wire.DealSummary:
    from ginromi.coach.moments import points_by_luck, points_lost
    from ginromi.coach.turning_points import costliest_decisions, turning_points

    judged = [each.verdict for each in moments if each.verdict]
    graded = [(each.view.seat, grade_of(each)) for each in judged]
    plays = [tries.play(seat, judged, withdrawn) for seat in SEATS]
    return wire.DealSummary(
        lost=[round(points_lost(moments, seat), 2) for seat in SEATS],
        grades=[{grade: graded.count((seat, grade)) for grade in Grade} for seat in SEATS],
        luck=[round(points_by_luck(moments, seat), 2) for seat in SEATS],
        turning_points=[
            wire.TurningPoint(
                frame=each.frame,
                seat=each.seat,
                swing=round(each.swing, 2),
                decision=_mistake(each.verdict) if each.verdict else None,
                drawn=str(each.drawn) if each.drawn else None,
                taken=str(each.taken) if each.taken else None,
            )
            for each in turning_points(moments)
        ],
        slips=[_mistake(each) for each in judged if each.loss or each.is_mistake],
        best_decisions=[_highlight(each.avoided, avoided=True) for each in moments if each.avoided],
        costliest=[_highlight(each, avoided=False) for each in costliest_decisions(moments)],
        first_tries=[wire.FirstTries(**each._asdict()) for each in plays],
    )


def _highlight(verdict: Verdict, *, avoided: bool) -> wire.Highlight:
    from ginromi.coach.turning_points import swing_of

    view = verdict.view
    best, worse = (played_move(view, each.move) for each in (verdict.choices[0], verdict.played))
    return wire.Highlight(
        seat=view.seat,
        frame=len(view.history),
        hand=laid_out(view.layout),
        move=best if avoided else worse,
        other=worse if avoided else best,
        swing=round(swing_of(verdict) or 0, 2),
        only_for_the_match=only_for_the_match(verdict),
    )


def _mistake(verdict: Verdict) -> wire.Mistake:
    view = verdict.view
    return wire.Mistake(
        seat=view.seat,
        frame=len(view.history),
        move=played_move(view, verdict.played.move),
        best=played_move(view, verdict.choices[0].move),
        loss=round(verdict.loss, 2),
        grade=grade_of(verdict),
        mistake=verdict.is_mistake,
        only_for_the_match=only_for_the_match(verdict),
        kind=verdict.kind,
    )


def _judgement(verdict: Verdict) -> wire.Judgement:
    return wire.Judgement(
        choices=_advices(verdict),
        played=verdict.choices.index(verdict.played),
        loss=round(verdict.loss, 2),
        error=round(verdict.played.error, 2),
        grade=grade_of(verdict),
        mistake=verdict.is_mistake,
        only_for_the_match=only_for_the_match(verdict),
        why=explanation(verdict),
    )


def explanation(advice: Advice) -> wire.Explanation:
    return {code: advice.sentence(Language(code), "{{{}}}".format) for code in LANGUAGES}


def _advices(advice: Advice) -> list[wire.Advice]:
    return [
        wire.Advice(
            move=played_move(advice.view, each.move),
            lead=round(each.lead, 2),
            error=round(each.error, 2),
            for_the_match=each.for_the_match,
            end=played_move(advice.view, each.facts.last_move) if each.facts.last_move else None,
            deadwood=each.facts.deadwood,
            outs=names(each.facts.outs),
            wanted=each.facts.wanted and round(each.facts.wanted, 3),
            undercut=each.facts.undercut and round(each.facts.undercut, 3),
            draws_left=each.facts.draws_left,
        )
        for each in advice.choices
    ]


def _legal(view: View) -> list[wire.Played]:
    return [played_move(view, move) for move in view.legal_moves()]


def played_move(view: View, move: Move) -> wire.Played:
    """Turn a move into its wire type, and work out whether it goes gin.

    The move may be the discard or knock that is planned after a take. If the seat has not picked up
    yet, the top discard therefore counts as part of its hand.
    """
    card = view.discards[-1] if move == TAKE else move.card
    held = view.hand if view.phase is Phase.DISCARD else view.hand.plus(view.discards[-1])
    melded = sum(map(len, move.melds or ()))
    gin = move.action is Action.KNOCK and (
        melded == HAND_SIZE if move.melds else not deadwood(held.without(card or view.upcard))
    )
    return wire.Played(
        action=move.action,
        card=str(card) if card else None,
        melds=[names(meld) for meld in move.melds] if move.melds else None,
        gin=gin,
        big_gin=gin and is_big_gin(view.rules, held),
    )
