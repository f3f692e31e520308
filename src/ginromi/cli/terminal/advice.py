"""Puts the coach's advice into words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from ginromi.coach.reasons.clauses import percent
from ginromi.game.cards import Card
from ginromi.game.moves import Action
from ginromi.game.rules import Rules, gin_word
from ginromi.game.view import View

from .screen import Screen

if TYPE_CHECKING:
    from ginromi.coach.advice import Advice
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


def show_advice(screen: Screen, advice: "Advice", only: "Sequence[Choice]" = ()) -> None:
    decimal, view = screen.language.decimal, advice.view
    screen.show(why(screen, advice), style="bold")
    screen.show(screen.text("The best move first, with the lead to expect:"), style="dim")
    screen.columns(
        [
            (
                move_name(screen, each, view),
                decimal(each.lead, "+") + (f" ± {decimal(2 * each.error)}" if each.error else ""),
                _reasons(screen, each, view),
            )
            for each in only or advice.choices
        ]
    )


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
        reasons.append(text("Then: {move}.", move=_discard_name(screen, choice, view.rules)))
    reasons.append(text("Deadwood: {deadwood}", deadwood=facts.deadwood) + ".")
    if facts.undercut is None:
        reasons.append(text("Live outs: {cards}.", cards=facts.outs or text("none")))
    elif facts.deadwood:
        reasons.append(text("Risk of an undercut: {percent}.", percent=percent(facts.undercut)))
    if facts.shown:
        reasons.append(text("The opponent took {cards}.", cards=facts.shown))
    if facts.wanted is not None:
        chance = percent(facts.wanted)
        reasons.append(text("Chance that it melds for them: {percent}.", percent=chance))
    return Text(" ").join(reasons)
