"""`ginromi melds`: the best layout of a hand."""

from typing import Annotated

import typer

from ginromi.game.cards import HAND_SIZE, Cards
from ginromi.game.melds import best_layout, deadwood_after_discards
from ginromi.text.language import translatable
from ginromi.text.referee import parse_hand

from .options import JsonOption, print_json
from .terminal.screen import Screen

HELP = translatable("Lay a hand down with the least deadwood.")


def run(
    context: typer.Context,
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar=translatable("CARDS"),
            help=translatable('Up to eleven cards: "7h 8h 9h", "queen of hearts, 10♠".'),
        ),
    ],
    as_json: JsonOption = False,
) -> None:
    hand = parse_hand(" ".join(cards))
    layout = best_layout(hand)
    if as_json:
        print_json(
            {
                "cards": hand,
                "deadwood": layout.deadwood,
                "melds": layout.melds,
                "loose": layout.loose,
            }
        )
        return
    screen: Screen = context.obj
    screen.say("Cards read ({count}): {cards}", count=len(hand), cards=hand)
    screen.say("Layout: {layout}", layout=layout)
    screen.say("Deadwood: {deadwood}", deadwood=layout.deadwood)
    if len(hand) > HAND_SIZE:
        after = deadwood_after_discards(hand)
        least = min(after.values())
        screen.say(
            "Deadwood after the best discard: {deadwood} (discard: {cards})",
            deadwood=least,
            cards=Cards(card for card in hand if after[card] == least),
        )
