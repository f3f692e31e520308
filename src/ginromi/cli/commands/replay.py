"""`ginromi replay` shows a match record move by move."""

from collections.abc import Sequence
from itertools import groupby

import click

from ginromi.cli import saves
from ginromi.cli.command import number_option, subcommand
from ginromi.cli.options import file_argument
from ginromi.cli.terminal import scoreboard
from ginromi.cli.terminal.position import turn_summary
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.terminal.showdown import knock_limit, show_result
from ginromi.cli.usage import UsageError
from ginromi.game.deal import Deal
from ginromi.game.melds import best_layout
from ginromi.game.standing import standing_after
from ginromi.i18n.language import translatable
from ginromi.notation.record import Record
from ginromi.notation.record.aids import AidKind

_AIDS = {
    AidKind.HINT: translatable("(after a hint)"),
    AidKind.WARNING: translatable("(after a warning)"),
    AidKind.TAKE_BACK: translatable("(after taking a move back)"),
}


@subcommand("replay", "Show a match record move by move.")
@file_argument
@number_option("--deal", "Only this deal.")
@click.pass_obj
def command(screen: Screen, file: str, deal: int | None) -> None:
    record = saves.load(file)
    match, names = record.match, scoreboard.display_names(screen, record.players)
    if deal is not None and not 1 <= deal <= len(match.deals):
        n = len(match.deals)
        raise UsageError("there is no deal {number}; the record has {count}", number=deal, count=n)
    scoreboard.show_rules(screen, match.rules, names)
    standing = match.first_standing
    if match.practice_at:
        screen.say("This is one deal of practice, played from this score.")
        scoreboard.show_totals(screen, standing, names)
    for number, each in enumerate(match.deals, 1):
        if each.result:
            standing = standing_after(standing, each.dealer, each.result)
        if deal in (None, number):
            _show_deal(screen, record, number, names)
            scoreboard.show_totals(screen, standing, names)
    if deal is None:
        scoreboard.show_ending(screen, record)


def _show_deal(screen: Screen, record: Record, number: int, names: Sequence[str]) -> None:
    deal = record.match.deals[number - 1]
    # A deal that can still be resumed keeps its secrets.
    revealed = deal.result or record.match.result
    scoreboard.show_deal_heading(screen, number, deal, names)
    screen.show(knock_limit(screen, deal.rules, deal.upcard))
    if revealed:
        dealt = Deal.from_deck(deal.deck, deal.rules, deal.dealer).hands
        screen.columns([(name, best_layout(hand)) for name, hand in zip(names, dealt, strict=True)])
    screen.show()
    rows, played = [], 0
    aids = [aid for aid in record.aids if aid.place[0] == number]
    for seat, events in groupby(deal.history, key=lambda event: event.seat):
        turn = list(events)
        places = [(number, played + step) for step in range(len(turn))]
        summary = turn_summary(screen, turn, show_draw=bool(revealed))
        kinds = {aid.kind for aid in aids if aid.place in places}
        note = "".join(f" {screen.language.translate(_AIDS[it])}" for it in AidKind if it in kinds)
        rows.append((names[seat], summary + note))
        played += len(turn)
    screen.columns(rows)
    screen.show()
    if deal.result:
        show_result(screen, deal.result, deal.rules, names)
    else:
        screen.say("This deal was not finished.")
