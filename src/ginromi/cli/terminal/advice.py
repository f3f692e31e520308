"""Puts the coach's advice into words."""

from math import ceil
from typing import TYPE_CHECKING

from rich.text import Text

from ginromi.coach.reasons.clauses import percent
from ginromi.game.cards import Card
from ginromi.game.moves import Action
from ginromi.game.rules import Rules, gin_word
from ginromi.game.view import View

from .grades import graded
from .screen import Screen

if TYPE_CHECKING:
    from ginromi.coach.advice import Advice, Verdict
    from ginromi.coach.choice import Choice


def move_name(screen: Screen, choice: "Choice", view: View) -> Text:
    match choice.move.action:
        case Action.TAKE:
            return screen.text("take {card}", card=view.discards[-1])
        case Action.DRAW:
            return screen.text("draw")
        case Action.PASS:
            return screen.text("pass")
        case _:
            return _discard_name(screen, choice, view.rules)


def why(screen: Screen, advice: "Advice") -> Text:
    marked = advice.sentence(screen.language, lambda card: f"|{card}|")
    parts = enumerate(marked.split("|"))
    return Text().join(screen.render(Card(part) if at % 2 else part) for at, part in parts)


def why_as_json(screen: Screen, advice: "Advice") -> dict[str, object]:
    reason = advice.reason
    sides = {
        name: {"move": side.move, "figure": round(side.figure, 3), "cards": side.cards}
        for name, side in (("better", reason.better), ("other", reason.other))
    }
    return {
        "why": advice.sentence(screen.language),
        "reason": {"ground": reason.ground, **sides, "sure": reason.sure},
    }


def show_hint(screen: Screen, advice: "Advice") -> None:
    best = move_name(screen, advice.choices[0], advice.view)
    screen.show(screen.text("Hint: {move}", move=best), style="bold")
    screen.show(why(screen, advice))


def show_advice(screen: Screen, advice: "Advice") -> None:
    screen.show(why(screen, advice), style="bold")
    show_moves(screen, advice)


def show_moves(screen: Screen, advice: "Advice") -> None:
    """List the moves that the coach weighed, each with its points against the best."""
    view, (best, *others) = advice.view, advice.choices
    gaps = [screen.text("best"), *(_gap(each, best) for each in others)]
    screen.columns(
        [
            (move_name(screen, each, view), gap, _reasons(screen, each, view))
            for each, gap in zip(advice.choices, gaps, strict=True)
        ]
    )
    about = screen.text(
        "Points are against the best move, whose expected lead in this deal is {lead}.",
        lead=_signed(best.lead),
    )
    screen.show(about, style="dim")
    if any(round(each.lead - best.lead) > 0 for each in advice.choices):
        plus = screen.text(
            "A move with a plus wins more points in this deal, but the match less often."
        )
        screen.show(plus, style="dim")


def show_mistake(screen: Screen, where: Text, verdict: "Verdict") -> None:
    move = move_name(screen, verdict.played, verdict.view)
    screen.show(Text.assemble(where, ": ", move, ". ", graded(screen, verdict)))
    screen.columns([(verdict.view.layout,), (why(screen, verdict),)])


def _signed(points: float) -> str:
    return f"{round(points):+}" if round(points) else "0"


def _gap(choice: "Choice", best: "Choice") -> str:
    error = f" ± {ceil(2 * choice.error)}" if choice.error else ""
    return _signed(choice.lead - best.lead) + error


def _discard_name(screen: Screen, choice: "Choice", rules: Rules) -> Text:
    move = choice.facts.last_move or choice.move
    if choice.facts.big_gin:
        return screen.text("big {gin}", gin=gin_word(rules))
    if choice.facts.goes_gin:
        return screen.text("{gin}, discarding {card}", gin=gin_word(rules), card=move.card)
    if not choice.facts.knocks:
        return screen.text("discard {card}", card=move.card)
    name = screen.text("knock, discarding {card}", card=move.card)
    return Text(" ").join([name, *map(screen.meld, move.melds or ())])


def _reasons(screen: Screen, choice: "Choice", view: View) -> Text:
    facts, text, reasons = choice.facts, screen.text, []
    if choice.for_the_match:
        reasons.append(text("Best for winning the match."))
    if choice.move.action is Action.TAKE:
        then = _discard_name(screen, choice, view.rules)
        left = text("Then {move}, which leaves {count} deadwood.", move=then, count=facts.deadwood)
    elif facts.last_move:
        left = text("Leaves {count} deadwood.", count=facts.deadwood)
    else:
        left = text("The hand has {count} deadwood now.", count=facts.deadwood)
    reasons.append(left)
    if facts.undercut is None:
        if facts.outs:
            reasons.append(text("Would meld: {cards}.", cards=facts.outs))
    elif facts.deadwood:
        reasons.append(text("Risk of an undercut: {percent}.", percent=percent(facts.undercut)))
    if facts.wanted is not None:
        chance = percent(facts.wanted)
        reasons.append(
            text("Chance that the opponent can use the discard: {percent}.", percent=chance)
        )
    return Text(" ").join(reasons)
