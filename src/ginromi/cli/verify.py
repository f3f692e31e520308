"""`ginromi verify`: checks a match record. Reading one already replays it through the rules."""

import click

from ginromi.text.language import translatable

from . import saves
from .options import json_option, print_json, record_argument
from .terminal.scoreboard import show_ending
from .terminal.screen import Screen
from .usage import Command


@click.command(
    "verify", cls=Command, help=translatable("Check a match record's shuffles, moves and results.")
)
@record_argument
@json_option
@click.pass_obj
def command(screen: Screen, file: str, as_json: bool) -> None:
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
    screen.say("The record is sound: every move is legal, and every result follows from the moves.")
    screen.say(
        "Deals: {deals}. Moves: {moves}. Hints: {hints}. Decks with a shuffle proof: {proven}.",
        deals=deals,
        moves=moves,
        hints=len(record.hints),
        proven=proven,
    )
    show_ending(screen, record)
