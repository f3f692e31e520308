"""Defines what the page is sent for the guided deal and the lessons."""

from ginromi.game.rules import Rules
from ginromi.practice.puzzles import Theme

from ..core.wire import Model
from ..table.wire import Snapshot


class GuidedDeal(Model):
    frames: list[Snapshot]
    """These are the learner's snapshots: one before each move, and one after the last."""
    endings: list[list[Snapshot]]
    """The ends of some more deals follow, each in the same form."""
    ace: int
    court: int
    """As deadwood, an ace and a court card are worth this much."""


class LessonPuzzle(Model):
    id: str
    rule: str | None
    """This rule of thumb of the lesson solves the puzzle."""


class Lesson(Model):
    theme: Theme
    rules_of_thumb: list[str]
    """These hold under the preset. The page has their words."""
    unchecked: bool
    """The rules that were asked about differ from the preset in a way that could upset one."""
    puzzles: list[LessonPuzzle]
    """The first is the worked position, and the others go from easy to hard."""


class Thresholds(Model):
    """The numbers in the rules of thumb. `practice/lessons/situations.py` says what each means."""

    early_stock: int
    late_stock: int
    last_stock: int
    low: int
    middle: int
    high: int
    many_outs: int
    many_ways: int
    price_of_safety: int
    few_points: int


class Lessons(Model):
    rules: Rules
    """These are the preset's rules, whose numbers the rules of thumb quote."""
    preset: str
    """The rules of thumb were checked under this preset."""
    house_rules: bool
    """The rules that were asked about differ from that preset in more than a match's length."""
    collection: str
    """The puzzles are played under this preset."""
    thresholds: Thresholds
    lessons: list[Lesson]
