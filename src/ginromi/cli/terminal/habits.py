"""Shows a player's level, and their habits, each with its worst example."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.text import Text

from ginromi.coach.habits import FEWEST_DEALS, Habit, Kind, Trend
from ginromi.coach.level import Level
from ginromi.coach.reasons.clauses import percent
from ginromi.i18n.language import translatable

from .advice import show_mistake
from .scoreboard import level_name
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
    Trend.IMPROVING: translatable("You are improving: from {earlier} points a deal to {later}."),
    Trend.STEADY: translatable("It costs you about as much as it used to."),
    Trend.WORSENING: translatable("It is getting worse: from {earlier} points a deal to {later}."),
}

Where = Callable[["Decision"], Text]
"""A function that says where a decision was made: in which file, deal and move."""


def show_habits(screen: Screen, report: "Report", name: str, where: Where) -> None:
    screen.heading(screen.text("Habits: {name}", name=name))
    screen.say(
        "Deals reviewed: {count}. Points given away a deal: {loss}.",
        count=report.deals,
        loss=round(report.loss),
    )
    _show_level(screen, report)
    if report.deals < FEWEST_DEALS:
        screen.say("Play on: it takes {count} deals for a habit to show.", count=FEWEST_DEALS)
    elif not any(each.established for each in report.habits):
        screen.say("No mistake keeps coming back.")
    screen.columns(
        [
            (
                Text(screen.language.gettext(_KINDS[each.kind]), "bold" * each.established),
                screen.language.plural("{count} mistake", "{count} mistakes", each.mistakes),
                screen.text(
                    "{share} of the points given away", share=percent(each.loss / report.loss)
                ),
            )
            for each in report.habits
            if each.mistakes
        ]
    )
    for habit in report.habits:
        if habit.established:
            _show_habit(screen, habit, where)


def _show_level(screen: Screen, report: "Report") -> None:
    if report.level is Level.BEGINNER:
        screen.say("Level: plays like a beginner.")
    elif report.level:
        screen.say("Level: plays like {level}.", level=level_name(screen, report.level))
    else:
        screen.show(
            screen.language.plural(
                "Level: it takes {count} more deal to tell.",
                "Level: it takes {count} more deals to tell.",
                report.deals_needed,
            )
        )


def _show_habit(screen: Screen, habit: "Habit[Decision]", where: Where) -> None:
    screen.heading(screen.text(_KINDS[habit.kind]))
    if habit.trend:
        earlier, later = round(habit.earlier or 0), round(habit.later or 0)
        screen.say(_TRENDS[habit.trend], earlier=earlier, later=later)
    else:
        screen.say(
            "After {count} deals, you will see whether you are improving.", count=2 * FEWEST_DEALS
        )
    for each in habit.worst:
        show_mistake(screen, where(each), each.verdict)
