"""Shows a decision's grade."""

from typing import TYPE_CHECKING

from rich.text import Text

from ginromi.coach.grades import Grade, grade_of, only_for_the_match
from ginromi.i18n.language import translatable

from .screen import Screen

if TYPE_CHECKING:
    from ginromi.coach.advice import Verdict

# Each has its own background, so that it can be read on a light terminal and on a dark one.
_GRADES = {
    Grade.BEST: (translatable("Best"), "color(231) on color(22)"),
    Grade.GOOD: (translatable("Good"), "color(16) on color(151)"),
    Grade.INACCURACY: (translatable("Inaccuracy"), "color(16) on color(221)"),
    Grade.MISTAKE: (translatable("Mistake"), "color(16) on color(208)"),
    Grade.BLUNDER: (translatable("Blunder"), "color(231) on color(124)"),
}


def grade_name(screen: Screen, grade: Grade) -> Text:
    name, style = _GRADES[grade]
    return Text.assemble((screen.language.gettext(name), style))


def graded(screen: Screen, verdict: "Verdict") -> Text:
    """Give a verdict's grade, and what the move lost against the best one."""
    name, points = grade_name(screen, grade_of(verdict)), round(verdict.loss)
    if only_for_the_match(verdict):
        return screen.text("{grade}: it hurts the chance of winning the match.", grade=name)
    if not points:
        return name + "."
    worse = screen.language.plural(
        "{count} point worse than the best move", "{count} points worse than the best move", points
    )
    return name + f": {worse}."
