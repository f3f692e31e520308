"""Shows a player's habits, each with its worst example."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.text import Text

from ginromi.coach.habits import FEWEST_DEALS, Habit, Kind, Trend
from ginromi.i18n.language import translatable

from .advice import move_name, why
from .screen import Screen

if TYPE_CHECKING:
    from ginromi.coach.report import Decision, Report

_KINDS = {
    Kind.MISSED_TAKE: translatable("Leaving a useful discard"),
    Kind.POOR_TAKE: translatable("Taking a card that does not help"),
    Kind.RISKY_DISCARD: translatable("Discarding what the opponent wants"),
    Kind.POOR_DISCARD: translatable("Discarding the wrong card for your hand"),
    Kind.MISSED_KNOCK: translatable("Waiting too long to knock"),
    Kind.EARLY_KNOCK: translatable("Knocking too early"),
}
_TRENDS = {
    Trend.IMPROVING: translatable("Improving: {earlier} in the earlier deals, {later} since."),
    Trend.STEADY: translatable("No clear trend: {earlier} in the earlier deals, {later} since."),
    Trend.WORSENING: translatable("Getting worse: {earlier} in the earlier deals, {later} since."),
}

Where = Callable[["Decision"], Text]
"""A function that says where a decision was made: in which file, deal and move."""


def show_habits(screen: Screen, report: "Report", name: str, where: Where) -> None:
    screen.heading(screen.text("Habits: {name}", name=name))
    screen.say(
        "Deals: {count}. Points lost a deal: {loss}",
        count=report.deals,
        loss=_with_noise(screen, report.loss, report.error),
    )
    if report.deals < FEWEST_DEALS:
        screen.say("That is too few to speak of habits, which takes {count}.", count=FEWEST_DEALS)
    elif not any(each.established for each in report.habits):
        screen.say("No habit stands out.")
    screen.columns(
        [
            (
                Text(screen.language.gettext(_KINDS[each.kind]), "bold" * each.established),
                _with_noise(screen, each.loss, each.error),
                screen.language.plural("{count} mistake", "{count} mistakes", each.mistakes),
            )
            for each in report.habits
        ]
    )
    for habit in report.habits:
        if habit.established:
            _show_habit(screen, habit, where)


def show_mistake(screen: Screen, mistake: "Decision", where: Where) -> None:
    verdict = mistake.verdict
    screen.say(
        "{where}: {move} ({loss})",
        where=where(mistake),
        move=move_name(screen, verdict.played, verdict.view),
        loss=screen.language.decimal(-verdict.loss),
    )
    screen.columns([(verdict.view.layout,), (why(screen, verdict),)])


def _show_habit(screen: Screen, habit: "Habit[Decision]", where: Where) -> None:
    decimal = screen.language.decimal
    screen.heading(screen.text(_KINDS[habit.kind]))
    if habit.trend:
        halves = {"earlier": decimal(habit.earlier or 0), "later": decimal(habit.later or 0)}
        screen.say(_TRENDS[habit.trend], **halves)
    else:
        screen.say("A trend takes {count} deals.", count=2 * FEWEST_DEALS)
    for each in habit.worst:
        show_mistake(screen, each, where)


def _with_noise(screen: Screen, loss: float, error: float | None) -> str:
    decimal = screen.language.decimal
    return decimal(loss) if error is None else f"{decimal(loss)} ± {decimal(2 * error)}"
