"""Lets a player retry the positions in which they went wrong.

After a wrong answer, the position comes back once a few others have been asked.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from ginromi.coach.advice import judge
from ginromi.coach.grades import Grade, grade_of
from ginromi.coach.reasons.facts import taken_by_opponent
from ginromi.coach.report import Decision
from ginromi.game.moves import Move

from .advice import move_name, show_hint, why
from .grades import graded
from .keyboard import Keyboard
from .position import show_position
from .prompt import Request, ask_move
from .screen import Screen

_OTHERS_BETWEEN = 3


def run_drills(screen: Screen, mistakes: Sequence[Decision]) -> None:
    keyboard, waiting = Keyboard(screen), deque(mistakes)
    with suppress(EOFError):
        while waiting:
            screen.heading(screen.text("Drills left: {count}", count=len(waiting)))
            right = _ask(screen, keyboard, waiting[0])
            if right is None:
                return
            drill = waiting.popleft()
            if not right:
                waiting.insert(_OTHERS_BETWEEN, drill)
            if waiting:
                keyboard.pause(screen.text("Press Enter for the next drill."))
        screen.say("No mistake is left to practise.")


def _ask(screen: Screen, keyboard: Keyboard, drill: Decision) -> bool | None:
    """Tell whether the answer is right, or give `None` if the player leaves."""
    earlier, view = drill.verdict, drill.verdict.view
    names = [screen.language.translate("You"), screen.language.translate("Opponent")]
    if view.discards:
        screen.say("Discard pile, the top last: {cards}", cards=view.discards)
    if taken := taken_by_opponent(view):
        screen.say("The opponent took {cards}.", cards=taken)
    show_position(screen, view, names[::-1] if view.seat else names)
    answer = ask_move(screen, keyboard, view, drill=True)
    if answer is Request.HINT:
        show_hint(screen, earlier)
        screen.say("It will come back later.")
        return False
    if not isinstance(answer, Move):
        return None
    verdict = judge(view, answer)
    if verdict.is_mistake:
        screen.show(screen.text("Not this one. It will come back later."), style="bold red")
        screen.show(graded(screen, verdict))
        screen.show(why(screen, verdict))
        return False
    doubtful = grade_of(verdict) is Grade.INACCURACY
    right = screen.text("That will do.") if doubtful else screen.text("Right.")
    screen.show(right, style="bold green")
    screen.show(graded(screen, verdict))
    played = move_name(screen, earlier.played, view)
    then = screen.text("In the match you played: {move}.", move=played)
    screen.show(then + " " + graded(screen, earlier))
    screen.show(why(screen, earlier))
    return True
