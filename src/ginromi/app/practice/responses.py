"""Turns exercises and their verdicts into wire types."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from ginromi.game.cards import Card
from ginromi.game.moves import Action, Move
from ginromi.game.view import View
from ginromi.practice.exercises import Exercise, OwnMistake
from ginromi.practice.progress import Progress
from ginromi.practice.puzzles import Puzzle

from ..coach.responses import explanation, played_move
from ..table.responses import deal_to_play
from . import wire

if TYPE_CHECKING:
    from ginromi.coach.advice import Verdict


class Found(NamedTuple):
    """An exercise, with its name and, for a mistake of the player's, where it was made."""

    name: str
    exercise: Exercise
    place: wire.PlaceInReview | None = None


class Judged(NamedTuple):
    """The verdict on an answer, and the verdict whose reason is shown with it."""

    verdict: Verdict
    explained: Verdict


def judge(exercise: Exercise, move: Move | None) -> Judged:
    """Judge a move, or without one explain the solution. This loads the engine.

    In a mistake of the player's own, a right answer is explained against what they played then.
    """
    if isinstance(exercise, Puzzle):
        stored = exercise.explain(move)
        return Judged(stored, stored)
    verdict = exercise.explain(move or exercise.played)
    return Judged(verdict, verdict if verdict.is_mistake else exercise.explain(exercise.played))


def position(
    found: Found, progress: Progress, solved: wire.Solution | None = None
) -> wire.Exercise:
    view = found.exercise.view()
    theirs = [each for each in view.history if each.seat != view.seat]
    took = [each.card for each in theirs if each.move.action is Action.TAKE]
    return wire.Exercise(
        name=found.name,
        attempt=progress.next_number(found.name),
        rules=view.rules,
        rules_text=str(view.rules),
        seat=view.seat,
        deal=deal_to_play(view),
        totals=list(view.match.totals if view.match else (0, 0)),
        opponent_took=_once_each(took),
        opponent_discarded=_once_each(each.card for each in theirs if each.move.card),
        # A card that they passed and later took is one that they want.
        opponent_passed=_once_each(it for it in _passed_by_opponent(view) if it not in took),
        mistake_in=found.place,
        rating=round(progress.rating.value),
        solution=solved,
    )


def solution(
    found: Found, judged: Judged, progress: Progress, now: int, *, answered: bool
) -> wire.Solution:
    """Show the verdict on the exercise's last attempt, or if not `answered`, only the best move."""
    (verdict, explained), exercise, tried = judged, found.exercise, progress.tried[found.name]
    view, puzzle = verdict.view, exercise if isinstance(exercise, Puzzle) else None
    return wire.Solution(
        right=tried.last.right or not answered,
        move=played_move(view, verdict.played.move) if answered else None,
        answered_before=False,
        best=played_move(view, explained.choices[0].move),
        why=explanation(explained),
        loss=round(verdict.loss, 2) if answered else 0,
        theme=puzzle.theme if puzzle else None,
        difficulty=puzzle.difficulty if puzzle else None,
        in_the_match=played_move(view, exercise.played)
        if isinstance(exercise, OwnMistake)
        else None,
        rating=round(progress.rating.value),
        rating_change=tried.rating_change if answered else None,
        due=seconds_until(tried.schedule.due, now),
    )


def seconds_until(due: int | None, now: int) -> int | None:
    """The page is told how long to wait, and not until when, since its clock may be wrong."""
    return None if due is None else max(ceil((due - now) / 1000), 0)


def _passed_by_opponent(view: View) -> Iterator[Card]:
    on_offer = view.upcard
    for event in view.history:
        if event.seat != view.seat and event.move.action in (Action.DRAW, Action.PASS):
            yield on_offer
        on_offer = event.move.card or on_offer


def _once_each(cards: Iterable[Card | None]) -> list[str]:
    return [str(card) for card in dict.fromkeys(cards)]
