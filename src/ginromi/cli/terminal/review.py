"""Shows the review of one record: each deal's mistakes, and then both players' totals."""

from collections.abc import Container, Sequence

from ginromi.coach.moments import Moment, costliest, points_by_luck, points_lost
from ginromi.game.deal import Deal

from .advice import move_name, show_advice
from .scoreboard import show_deal_heading
from .screen import Screen
from .showdown import show_result

Reviewed = Sequence[tuple[Deal, Sequence[Moment]]]


def show_review(
    screen: Screen, deals: Reviewed, names: Sequence[str], seats: Sequence[int]
) -> None:
    for number, (deal, moments) in enumerate(deals, 1):
        show_deal_heading(screen, number, deal, names)
        _show_mistakes(screen, moments, names, seats)
        if deal.result:
            show_result(screen, deal.result, deal.rules, names)
    for seat in seats:
        screen.heading(screen.render(names[seat]))
        _show_totals(screen, deals, seat)


def _show_mistakes(
    screen: Screen, moments: Sequence[Moment], names: Sequence[str], seats: Container[int]
) -> None:
    judged = (each.verdict for each in moments if each.verdict and each.deal.turn in seats)
    mistakes = [each for each in judged if each.is_mistake]
    if not mistakes:
        screen.say("No mistakes.")
    for verdict in mistakes:
        view = verdict.view
        screen.say(
            "Move {number}, {name}: {move}. Points lost: {loss} ± {noise}",
            number=len(view.history) + 1,
            name=names[view.seat],
            move=move_name(screen, verdict.played, view),
            loss=screen.language.decimal(verdict.loss),
            noise=screen.language.decimal(2 * verdict.played.error),
        )
        screen.columns([(view.layout,)])
        show_advice(screen, verdict, (verdict.choices[0], verdict.played))
        screen.show()


def _show_totals(screen: Screen, deals: Reviewed, seat: int) -> None:
    numbers = {id(each): number for number, (_, deal) in enumerate(deals, 1) for each in deal}
    moments, decimal = [each for _, deal in deals for each in deal], screen.language.decimal
    screen.say("Points lost by decisions: {points}", points=decimal(points_lost(moments, seat)))
    screen.say(
        "Points from the cards: {points}", points=decimal(points_by_luck(moments, seat), "+")
    )
    for moment, verdict in costliest(moments, seat):
        screen.say(
            "Deal {deal}, move {number}: {move} ({loss}). Better: {best}",
            deal=numbers[id(moment)],
            number=len(moment.deal.history) + 1,
            move=move_name(screen, verdict.played, verdict.view),
            loss=decimal(-verdict.loss),
            best=move_name(screen, verdict.choices[0], verdict.view),
        )
