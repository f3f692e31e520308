"""`ginromi prune` deletes what has been idle on the server for a given time."""

import time

import click

from ginromi.cli.command import option, subcommand
from ginromi.cli.options import db_option, json_option, print_json
from ginromi.cli.paths import default_database
from ginromi.cli.terminal.screen import Screen
from ginromi.i18n.language import translatable

_DAY_SECONDS = 24 * 60 * 60


@subcommand("prune", "Delete the server's long idle matches, pads, clubs and reviews.")
@option(
    "--days",
    "Delete what nobody has used for this many days.",
    translatable("N"),
    type=click.IntRange(1, 36_500),
    required=True,
)
@option("--dry-run", "Only count it, and delete nothing.", is_flag=True)
@db_option
@json_option
@click.pass_obj
def command(screen: Screen, days: int, dry_run: bool, db: str | None, json: bool) -> None:
    from ginromi.server.store.prune import prune

    before = int(time.time()) - days * _DAY_SECONDS
    counts = prune(db or default_database(), before, dry_run=dry_run)
    if json:
        print_json({"dry_run": dry_run, **counts})
        return
    screen.say(
        "Matches: {tables}. Score pads: {pads}. Clubs: {clubs}. Records: {records}."
        " Reviewed deals: {reviews}. Practice logs: {practice_logs}. Devices: {devices}.",
        **counts,
    )
    if dry_run:
        screen.say("This was a dry run, so nothing was deleted.")
    else:
        screen.say("These have been deleted.")
