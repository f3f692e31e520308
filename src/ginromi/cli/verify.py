"""`ginromi verify`: checks a match record. Reading one already replays it through the rules."""

import typer

from ginromi.text.language import translatable

from . import saves
from .options import JsonOption, RecordArgument, print_json
from .terminal.scoreboard import show_ending
from .terminal.screen import Screen

HELP = translatable("Check a match record's shuffles, moves and results.")


def run(context: typer.Context, file: RecordArgument, as_json: JsonOption = False) -> None:
    record = saves.load(file)
    match = record.match
    deals = len(match.deals)
    moves = sum(len(deal.history) for deal in match.deals)
    proven = sum(deal.shuffle is not None for deal in match.deals)
    if as_json:
        print_json(
            {
                "deals": deals,
                "moves": moves,
                "proven_decks": proven,
                "hints": len(record.hints),
                "totals": match.standing.totals,
                "winner": match.result and match.result.winner,
                "ending": match.result and match.result.ending,
            }
        )
        return
    screen: Screen = context.obj
    screen.say("The record is sound: every move is legal, and every result follows from the moves.")
    screen.say(
        "Deals: {deals}. Moves: {moves}. Hints: {hints}. Decks with a shuffle proof: {proven}.",
        deals=deals,
        moves=moves,
        hints=len(record.hints),
        proven=proven,
    )
    show_ending(screen, record)
