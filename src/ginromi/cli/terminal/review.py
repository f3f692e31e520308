"""Shows the review of one record: what decided each deal, its mistakes, and the players' totals."""

from collections import Counter
from collections.abc import Container, Sequence

from rich.text import Text

from ginromi.coach.grades import Grade, grade_of
from ginromi.coach.moments import Moment, points_by_luck, points_lost
from ginromi.coach.turning_points import MOST_TURNING_POINTS, TurningPoint, turning_points
from ginromi.game.deal import Deal
from ginromi.game.seats import SEATS

from .advice import move_name, show_mistake
from .grades import grade_name, graded
from .scoreboard import show_deal_heading
from .screen import Screen
from .showdown import show_result

Reviewed = Sequence[tuple[Deal, Sequence[Moment]]]


def show_review(
    screen: Screen, deals: Reviewed, names: Sequence[str], seats: Sequence[int]
) -> None:
    """Only the moves of `seats` are explained, but the turning points are both players'."""
    if len(deals) > 1:
        _show_match(screen, deals, names)
    for number, (deal, moments) in enumerate(deals, 1):
        show_deal_heading(screen, number, deal, names)
        if points := turning_points(moments):
            screen.show(screen.text("What decided the deal"), style="bold")
            screen.columns(
                [(_move(screen, each.frame), _describe(screen, each, names)) for each in points]
            )
            screen.show()
        _show_mistakes(screen, moments, names, seats)
        if deal.result:
            show_result(screen, deal.result, deal.rules, names)
    _show_totals(screen, deals, names)


def _show_match(screen: Screen, deals: Reviewed, names: Sequence[str]) -> None:
    found = [(at, each) for at, (_, deal) in enumerate(deals, 1) for each in turning_points(deal)]
    largest = sorted(found, key=lambda each: -each[1].swing)[:MOST_TURNING_POINTS]
    screen.heading(screen.text("What decided the match"))
    screen.columns(
        [
            (
                screen.text("Deal {deal}, move {number}", deal=number, number=point.frame + 1),
                _describe(screen, point, names),
            )
            for number, point in found
            if (number, point) in largest
        ]
    )


def _move(screen: Screen, frame: int) -> Text:
    return screen.text("Move {number}", number=frame + 1)


def _describe(screen: Screen, point: TurningPoint, names: Sequence[str]) -> Text:
    name, points = names[point.seat], f"{round(point.swing):+}"
    if verdict := point.verdict:
        move = move_name(screen, verdict.played, verdict.view)
        return Text.assemble(f"{name}: ", move, ". ", graded(screen, verdict))
    if point.taken:
        return screen.text(
            "{name} was thrown {card}. Lucky: {points} more than the opponent could expect.",
            name=name,
            card=point.taken,
            points=points,
        )
    if point.drawn:
        return screen.text(
            "{name} drew {card}. Lucky: {points} against an average draw.",
            name=name,
            card=point.drawn,
            points=points,
        )
    return screen.text(
        "{name} was dealt the better hand. Lucky: {points} against an even deal.",
        name=name,
        points=points,
    )


def _show_mistakes(
    screen: Screen, moments: Sequence[Moment], names: Sequence[str], seats: Container[int]
) -> None:
    judged = (each.verdict for each in moments if each.verdict and each.deal.turn in seats)
    costly = [each for each in judged if grade_of(each) not in (Grade.BEST, Grade.GOOD)]
    if not costly:
        screen.say("No mistakes.")
    for verdict in costly:
        view = verdict.view
        show_mistake(screen, _move(screen, len(view.history)) + f", {names[view.seat]}", verdict)
        screen.show()


def _show_totals(screen: Screen, deals: Reviewed, names: Sequence[str]) -> None:
    moments = [each for _, deal in deals for each in deal]
    grades = Counter((each.deal.turn, grade_of(each.verdict)) for each in moments if each.verdict)
    luck = [f"{round(points_by_luck(moments, seat)):+}" for seat in SEATS]
    lost = [-round(points_lost(moments, seat)) for seat in SEATS]
    screen.heading(screen.text("Luck and play"))
    screen.columns(
        [
            ("", *(Text(name, "bold") for name in names)),
            (screen.text("Points from the cards"), *luck),
            (screen.text("Points given away"), *lost),
            *((grade_name(screen, each), *(grades[at, each] for at in SEATS)) for each in Grade),
        ]
    )
