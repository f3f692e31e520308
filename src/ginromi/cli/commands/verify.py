"""`ginromi verify` checks a match record. Reading one already replays it through the rules."""

from dataclasses import asdict

import click

from ginromi.bots.audit import Finding, audit
from ginromi.cli import saves
from ginromi.cli.command import subcommand
from ginromi.cli.options import file_argument, json_option, print_json
from ginromi.cli.terminal.scoreboard import display_names, show_ending, totals_as_json
from ginromi.cli.terminal.screen import Screen
from ginromi.i18n.language import translatable
from ginromi.notation.record.aids import AidKind, count_aids

_FINDINGS = {
    Finding.CONFIRMED: translatable(
        "{name}: confirmed. Its moves follow from its own views alone."
    ),
    Finding.DIFFERS: translatable("{name}: differs at move {move} of deal {deal}."),
    Finding.NOT_BUILT_IN: translatable("{name}: not audited, since it is not a built-in bot."),
    Finding.NO_SEED: translatable("{name}: not audited, since the record does not give its seed."),
    Finding.TOO_SLOW: translatable("{name}: not audited, since its rollouts would take too long."),
    Finding.OTHER_WEIGHTS: translatable(
        "{name}: cannot tell, since it played with another version or other weights."
    ),
}


@subcommand("verify", "Check a match record's shuffles, moves and results.")
@file_argument
@json_option
@click.pass_obj
def command(screen: Screen, file: str, json: bool) -> None:
    record = saves.load(file)
    match = record.match
    deals = len(match.deals)
    moves = sum(len(deal.history) for deal in match.deals)
    proven = sum(deal.shuffle is not None for deal in match.deals)
    hints, warnings, take_backs = (count_aids(record.aids, kind) for kind in AidKind)
    audits = {
        seat: audit(match, seat, player) for seat, player in enumerate(record.players) if player.bot
    }
    if json:
        print_json(
            {
                "deals": deals,
                "moves": moves,
                "proven_decks": proven,
                "hints": hints,
                "warnings": warnings,
                "take_backs": take_backs,
                "daily": match.daily and str(match.daily),
                **totals_as_json(match.standing),
                "winner": match.result and match.result.winner,
                "ending": match.result and match.result.ending,
                "audits": [{"seat": seat, **asdict(found)} for seat, found in audits.items()],
            }
        )
        return
    screen.say("The record is sound: every move is legal, and every result follows from the moves.")
    screen.say(
        "Deals: {deals}. Moves: {moves}. Hints: {hints}. Decks with a shuffle proof: {proven}.",
        deals=deals,
        moves=moves,
        hints=hints,
        proven=proven,
    )
    if warnings or take_backs:
        screen.say(
            "Warnings: {warnings}. Take-backs: {take_backs}.",
            warnings=warnings,
            take_backs=take_backs,
        )
    for seat, found in audits.items():
        name = display_names(screen, record.players)[seat]
        screen.say(_FINDINGS[found.finding], name=name, deal=found.deal, move=found.move)
    show_ending(screen, record)
