"""Chooses a lesson's worked position and its puzzles from the shipped collection."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ginromi.coach.reasons.facts import first_move
from ginromi.game.moves import Move
from ginromi.game.view import View

from ..puzzles import Puzzle, Theme, puzzles
from .findings import holding
from .rules_of_thumb import RuleOfThumb
from .situations import Decision

PUZZLES_A_LESSON = 5
_MOST_LOOKS = 24
"""Replaying a puzzle is slow on a phone, so no more are tried for one place in a lesson."""


class Chosen(NamedTuple):
    puzzle: Puzzle
    rule: RuleOfThumb | None
    """Following this rule solves the puzzle, and breaking it does not."""


@cache
def choose(theme: Theme, preset: str, collection: str) -> tuple[Chosen, ...]:
    """Return the worked position, and then the puzzles from easy to hard.

    The rules of thumb are those that hold under `preset`, and the puzzles are `collection`'s. The
    worked position is the easiest one that a rule solves. The theme's other puzzles are cut into
    bands of difficulty, and each band gives one.
    """
    rules = holding(preset)
    rest = sorted((each for each in puzzles(collection) if each.theme is theme), key=_difficulty)
    example = _best(rest, rules, [], looks=len(rest))
    rest = [each for each in rest if not example or each is not example.puzzle]
    chosen = [example] if example else []
    for band in range(PUZZLES_A_LESSON):
        first, last = (len(rest) * edge // PUZZLES_A_LESSON for edge in (band, band + 1))
        # By id, so that a puzzle's place does not change with every new estimate of difficulty.
        candidates = sorted(rest[first:last], key=lambda each: each.id)
        if best := _best(candidates, rules, chosen, looks=_MOST_LOOKS):
            chosen.append(best)
    return tuple(chosen)


def _difficulty(puzzle: Puzzle) -> int:
    return puzzle.difficulty


def _best(
    candidates: Sequence[Puzzle], rules: Sequence[RuleOfThumb], chosen: list[Chosen], looks: int
) -> Chosen | None:
    """Pick a puzzle that contradicts no rule. Prefer one that the least used rule solves."""
    used = [each.rule for each in chosen]
    found: list[tuple[int, Chosen]] = []
    for at, puzzle in enumerate(candidates):
        if at >= looks and found:
            break
        decision = Decision(puzzle.view())
        if any(contradicts(puzzle, decision, rule) for rule in rules):
            continue
        own = (rule for rule in rules if rule.theme is puzzle.theme)
        solving = [rule for rule in own if solves(puzzle, decision, rule)]
        rule = min(solving, key=used.count, default=None)
        found.append((used.count(rule) if rule else len(used) + 1, Chosen(puzzle, rule)))
        if not found[-1][0]:
            break
    return min(found, key=lambda each: each[0])[1] if found else None


def contradicts(puzzle: Puzzle, decision: Decision, rule: RuleOfThumb) -> bool:
    """Tell whether a rule applies, and either breaking it is right or following it is not."""
    split, right = rule.split(decision), _right_moves(puzzle, decision.view)
    return split is not None and (bool(right & split.breaks) or not right & split.follows)


def solves(puzzle: Puzzle, decision: Decision, rule: RuleOfThumb) -> bool:
    """Tell whether the best move follows a rule, and the tempting one breaks it."""
    split, view = rule.split(decision), decision.view
    best, tempting = puzzle.answers[0], next(each for each in puzzle.answers if not each.is_right)
    return (
        split is not None
        and first_move(view, best.last_move) in split.follows
        and first_move(view, tempting.last_move) in split.breaks
    )


def _right_moves(puzzle: Puzzle, view: View) -> set[Move]:
    return {first_move(view, each.last_move) for each in puzzle.answers if each.is_right}
