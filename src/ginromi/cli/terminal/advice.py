"""The coach in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from ginromi.game.cards import Cards
from ginromi.game.moves import Action, Move

from .screen import Screen

if TYPE_CHECKING:
    from ginromi.coach.advice import Choice


def move_name(screen: Screen, move: Move, pile: Cards) -> Text:
    match move.action:
        case Action.TAKE:
            return screen.text("take {card}", card=pile[-1])
        case Action.DRAW:
            return screen.text("draw")
        case Action.PASS:
            return screen.text("pass")
        case Action.DISCARD:
            return screen.text("discard {card}", card=move.card)
        case Action.KNOCK:
            name = screen.text("knock, discarding {card}", card=move.card)
            return Text(" ").join([name, *map(screen.meld, move.melds or ())])


def show_advice(screen: Screen, choices: "Sequence[Choice]", pile: Cards) -> None:
    screen.columns(
        [
            (
                move_name(screen, each.move, pile),
                screen.language.decimal(each.lead, "+"),
                _reasons(screen, each, pile),
            )
            for each in choices
        ]
    )


def _reasons(screen: Screen, choice: "Choice", pile: Cards) -> Text:
    facts, say, said = choice.facts, screen.text, []
    if choice.for_the_match:
        said.append(say("Best for winning the match."))
    if facts.end and facts.end != choice.move:
        said.append(say("Then: {move}.", move=move_name(screen, facts.end, pile)))
    said.append(say("Deadwood: {deadwood}", deadwood=facts.deadwood) + ".")
    if facts.undercut is None:
        said.append(say("Live outs: {cards}.", cards=facts.outs or say("none")))
    elif facts.deadwood:
        said.append(say("Risk of an undercut: {percent}.", percent=format(facts.undercut, ".0%")))
    if facts.shown:
        said.append(say("The opponent took {cards}.", cards=facts.shown))
    if facts.wanted is not None:
        said.append(
            say("Chance that it melds for them: {percent}.", percent=format(facts.wanted, ".0%"))
        )
    return Text(" ").join(said)
