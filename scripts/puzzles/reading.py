"""Prints puzzles as plain text, for a reader who is to solve them and then judge their reasons."""

from collections.abc import Sequence

from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.game.moves import Action, Event
from ginromi.game.view import Phase, View
from ginromi.practice.puzzles import Puzzle


def sheet(puzzles: Sequence[Puzzle], *, answers: bool) -> str:
    """List the positions, or else their answers, under the same numbers."""
    describe = answer_text if answers else position_text
    return "\n".join(f"{number}. {describe(each)}" for number, each in enumerate(puzzles, 1))


def position_text(puzzle: Puzzle) -> str:
    view = puzzle.view()
    assert view.match
    mine, theirs = view.match.totals[view.seat], view.match.totals[1 - view.seat]
    melds = " / ".join(map(str, view.layout.melds)) or "none"
    loose = " ".join(map(str, sorted(view.layout.loose, key=lambda card: card.rank)))
    return (
        f"Rules {puzzle.preset}, knock limit {view.knock_limit}, {view.stock_count} in the stock."
        f" You have {mine} and they {theirs}, after {view.match.deals} deals.\n"
        f"So far (upcard {view.upcard}): {_history(view) or 'no moves'}\n"
        f"Pile, the top last: {view.discards or 'empty'}\n"
        f"They took and still hold: {taken_by_opponent(view) or 'nothing'}\n"
        f"Your melds: {melds}; loose: {loose}\n"
        f"{_question(view)}\n"
    )


def answer_text(puzzle: Puzzle) -> str:
    verdict = puzzle.explain()
    right = sum(each.is_right for each in puzzle.answers)
    moves = " or ".join(str(each.move) for each in verdict.choices[:right])
    best, tempting = verdict.choices[0], verdict.choices[right]
    cost = f"loses {best.lead - tempting.lead:.0f} points"
    return (
        f"({puzzle.theme}, difficulty {puzzle.difficulty}) Right: {moves}."
        f" The tempting {tempting.move} {'hurts the match' if best.for_the_match else cost}.\n"
        f"{verdict.why}\n"
    )


def _question(view: View) -> str:
    if view.phase is not Phase.DISCARD:
        return f"Take {view.discards[-1]}, or {view.legal_moves()[-1]}?"
    may_knock = view.legal_moves()[-1].action is Action.KNOCK
    return "Knock or play on, and with which discard?" if may_knock else "Which discard?"


def _history(view: View) -> str:
    def words(event: Event) -> str:
        if event.move.action is Action.DISCARD:
            return f" and throw {event.card}"
        who = "you" if event.seat == view.seat else "they"
        return f"; {who} {event.move.action} {event.card or ''}".rstrip()

    return "".join(map(words, view.history)).removeprefix("; ")
