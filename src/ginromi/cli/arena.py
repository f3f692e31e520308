"""`ginromi arena`: bots against each other."""

import os
import secrets
from concurrent.futures import BrokenExecutor
from itertools import combinations, count
from pathlib import Path

import click

from ginromi.arena.contest import contest, workers
from ginromi.arena.entrants import enter
from ginromi.arena.pairs import Fixture
from ginromi.arena.report import cross_table, report
from ginromi.game.errors import GinromiError
from ginromi.game.rules import Rules
from ginromi.text.files import naming_file
from ginromi.text.language import translatable

from .options import json_option, print_json, rules_option, seed_option
from .terminal.results import show_contest, show_cross_table
from .terminal.screen import Screen
from .usage import Command

_HOW_MANY = click.IntRange(2, 1_000_000_000)


@click.command(
    "arena",
    cls=Command,
    help=translatable("Measure bots against each other."),
    epilog=translatable("Two or more, like: expert:rollouts=0 simple my_module:MyBot"),
)
@click.argument("bots", nargs=-1, metavar=translatable("BOTS"), required=True)
@click.option(
    "--deals",
    type=_HOW_MANY,
    metavar=translatable("N"),
    help=translatable("Play this many single deals. Default: 1000."),
)
@click.option(
    "--matches",
    type=_HOW_MANY,
    metavar=translatable("N"),
    help=translatable("Play this many whole matches instead."),
)
@rules_option
@seed_option
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar=translatable("N"),
    help=translatable("How many processes. Default: one for each core."),
)
@click.option(
    "--records", metavar=translatable("FOLDER"), help=translatable("Save every record here.")
)
@json_option
@click.pass_obj
def command(
    screen: Screen,
    bots: tuple[str, ...],
    deals: int | None,
    matches: int | None,
    rules: Rules | None,
    seed: int | None,
    jobs: int | None,
    records: str | None,
    as_json: bool,
) -> None:
    rules, seed = rules or Rules(), secrets.randbits(64) if seed is None else seed
    pairs = _pairs(bots, deals, matches, rules)
    for spec in bots:
        enter(spec, 0)  # Finds a bad name now, and compiles once for all the processes.
    folder = None if records is None else _empty_folder(Path(records).expanduser())
    meetings = list(combinations(range(len(bots)), 2))
    jobs, done, tallies = min(jobs or os.cpu_count() or 1, pairs), count(1), {}
    with workers(jobs) as pool, screen.progress(pairs * len(meetings)) as advance:
        for a, b in meetings:
            start = folder and folder / f"{a + 1}v{b + 1}-"
            fixture = Fixture((bots[a], bots[b]), rules, seed, matches is not None, start)
            try:
                tallies[a, b] = contest(fixture, pairs, pool, jobs, lambda: advance(next(done), ""))
            except BrokenExecutor as error:
                raise GinromiError("worker_died", "a process that ran the bots has died") from error
    figures = report(bots, tallies[0, 1]) if len(bots) == 2 else cross_table(bots, tallies)
    if as_json:
        print_json({"rules": rules, "seed": seed} | figures)
        return
    screen.say("Rules: {rules}. Seed: {seed}.", rules=rules, seed=seed)
    (show_contest if len(bots) == 2 else show_cross_table)(screen, figures, matches is not None)


def _pairs(bots: tuple[str, ...], deals: int | None, matches: int | None, rules: Rules) -> int:
    if len(bots) < 2:
        raise GinromiError("usage", "name at least two bots")
    if deals and matches:
        raise GinromiError(
            "usage", "give {one} or {other}, not both", one="--deals", other="--matches"
        )
    if matches and rules.target is None and rules.deals is None:
        raise GinromiError("usage", "these matches never end; set target or deals in --rules")
    games = matches or deals or 1000
    if games % 2:
        raise GinromiError("usage", "every shuffle is played twice, so give an even number")
    return games // 2


def _empty_folder(folder: Path) -> Path:
    with naming_file(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("*v*-*.ginromi")):
            raise GinromiError(
                "records_exist", "the folder has another run's records; name a new one"
            )
    return folder
