"""Looks for puzzles in a match. The cheapest tests come first."""

import random
import time
from collections.abc import Callable, Iterable
from statistics import fmean

from ginromi.coach.advice import judge
from ginromi.coach.candidates import candidates
from ginromi.coach.evaluator import Evaluator
from ginromi.coach.gap import Gap
from ginromi.coach.reasons.compare import compare, for_the_match
from ginromi.coach.reasons.facts import first_move
from ginromi.coach.search import ROLLOUTS
from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.game.deal import Deal
from ginromi.game.moves import Move
from ginromi.game.standing import Standing
from ginromi.game.view import Phase, View
from ginromi.practice.packing import pack_position
from ginromi.practice.puzzles import Theme

from .candidate import Candidate, Figures, Searched
from .matches import deals_of
from .measure import CONFIRM, SCREEN, Measured, gap_between, holds_again, play, sort_moves
from .question import Question, Variety, question_of
from .reasons import is_convincing
from .themes import possible_themes, theme_of

_MOST_RIGHT = 3
_CLEAR_BESIDE_A_TIE = 7.0
"""Confirming a tie takes long, and is wasted if a wrong move then turns out to be too near."""
_POINTS_SAMPLES = 160

Wanted = Callable[[Theme, Variety], bool]
"""Tells whether more puzzles are wanted of a theme and a variety."""


def search_match(preset: str, seed: int, wanted: Wanted) -> Searched:
    """Play a match, and take at most one candidate from each deal."""
    started, rng, found, deals = time.process_time(), random.Random(f"{preset} {seed}"), [], 0
    for positions, standing in deals_of(preset, seed):
        deals += 1
        # Late positions come first, because they are rarer and quicker to play out.
        tried = (_candidate(preset, deal, standing, wanted, rng) for deal in reversed(positions))
        if candidate := next(filter(None, tried), None):
            found.append(candidate)
    seconds = round(time.process_time() - started, 2)
    return Searched(preset=preset, seed=seed, deals=deals, seconds=seconds, found=found)


def _candidate(
    preset: str, deal: Deal, standing: Standing, wanted: Wanted, rng: random.Random
) -> Candidate | None:
    view = deal.view(deal.turn, standing)
    if not (question := question_of(view)) or not _may_be_wanted(view, question, wanted):
        return None
    best, tempting, _, by_score = question

    def fresh(*, by_score: bool = by_score) -> Analysis:
        return Analysis(view, rng.getrandbits(56), for_the_match=by_score)

    if not (first := sort_moves(fresh(), best, [tempting], SCREEN)):
        return None
    theme = _theme(view, question)
    if not theme or not wanted(theme, question.variety):
        return None
    others = rivals_of(view, best)
    may_tie = [it for it in others if it != tempting and _may_tie(view, best, it)]
    screened = sort_moves(fresh(), best, [it for it in others if it != tempting], SCREEN, may_tie)
    if not screened or len(screened.right) >= _MOST_RIGHT:
        return None
    nearest = min([*first.wrong.values(), *screened.wrong.values()])
    if screened.right and nearest.points < _CLEAR_BESIDE_A_TIE:
        return None
    confirmed = sort_moves(fresh(), best, others, CONFIRM, screened.right, [tempting])
    if not confirmed or not holds_again(fresh(), best, confirmed.wrong):
        return None
    if not _coach_agrees(view, question, confirmed):
        return None
    gaps = _one_for_each_move(view, question, confirmed)
    lead, points = _in_points(fresh(by_score=False), gaps) if by_score else (confirmed.lead, gaps)
    figures = [
        Figures(
            last_move=str(move) if move else None,
            is_right=move == best or move in confirmed.right,
            loss=gap.points,
            error=gap.error,
            points=points[move].points,
            points_error=points[move].error,
        )
        for move, gap in gaps.items()
    ]
    position = pack_position(deal, standing)
    return Candidate(
        preset=preset, position=position, for_the_match=by_score, lead=lead, moves=figures
    )


def rivals_of(view: View, best: LastMove) -> list[LastMove]:
    """List every way to end the turn that gives another answer than `best` does.

    A wrong take must be wrong with every discard, and a wrong knock with every layout.
    """
    moves = candidates(view, Analysis(view))
    return [move for move in moves if answer_of(view, move) != answer_of(view, best)]


def answer_of(view: View, last_move: LastMove) -> Move:
    """Return the legal move that a player gives for a turn that ends like this."""
    move = first_move(view, last_move)
    return Move(move.action, move.card)


def _may_be_wanted(view: View, question: Question, wanted: Wanted) -> bool:
    themes = possible_themes(view, for_the_match=question.for_the_match)
    return any(wanted(theme, question.variety) for theme in themes)


def _theme(view: View, question: Question) -> Theme | None:
    evaluator = Evaluator(view, ROLLOUTS, [view])
    facts = evaluator.facts(question.best), evaluator.facts(question.tempting)
    reason = for_the_match(*facts) if question.for_the_match else compare(view, *facts)
    if not is_convincing(view, reason, *facts):
        return None
    return theme_of(view, reason, for_the_match=question.for_the_match)


def _may_tie(view: View, best: LastMove, other: LastMove) -> bool:
    """Tell whether both moves could be right, and the puzzle still have one clear answer."""
    plain = bool(other and not other.melds)
    return view.phase is Phase.DISCARD and plain and is_knock(other) == is_knock(best)


def _coach_agrees(view: View, question: Question, confirmed: Measured) -> bool:
    """Tell whether the coach's hint is right, and its verdicts agree on the nearest moves."""
    right = [first_move(view, move) for move in (question.best, *confirmed.right)]
    verdict = judge(view, first_move(view, question.tempting))
    if not verdict.is_mistake or verdict.choices[0].move not in right:
        return False
    others = [move for move in right if move != verdict.choices[0].move]
    return not any(judge(view, move).is_mistake for move in others)


def _one_for_each_move(view: View, question: Question, found: Measured) -> dict[LastMove, Gap]:
    """Keep one gap for each legal move, in the order of `Puzzle.answers`."""
    gaps = {question.best: Gap(0, 0), **found.right}
    answered = {answer_of(view, move) for move in gaps}
    for move in (question.tempting, *sorted(found.wrong, key=found.wrong.__getitem__)):
        if answer_of(view, move) not in answered and not (move and move.melds):
            answered.add(answer_of(view, move))
            gaps[move] = found.wrong[move]
    return gaps


def _in_points(analysis: Analysis, moves: Iterable[LastMove]) -> tuple[float, dict[LastMove, Gap]]:
    """Return the first move's lead in the deal's own points, and each move's gap to it."""
    leads = play(analysis, list(moves), _POINTS_SAMPLES, to_the_end=True)
    best = next(iter(leads.values()))
    return fmean(best), {move: gap_between(best, each) for move, each in leads.items()}
