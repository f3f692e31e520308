"""`ginromi arena` measures bots against each other."""

import os
import sys
from contextlib import AbstractContextManager
from importlib.util import find_spec
from math import comb
from pathlib import Path
from typing import Any

import click

from ginromi.arena.entrants import read_entrants, skipped_documents
from ginromi.arena.report import report
from ginromi.arena.run import Plan, Run
from ginromi.arena.spreadsheet import as_csv
from ginromi.arena.tally import Forfeit
from ginromi.arena.workers import Workers, local_workers
from ginromi.bots import NAMES
from ginromi.bots.runner import check
from ginromi.cli import options
from ginromi.cli.command import number_option, option, subcommand
from ginromi.cli.paths import data_folder
from ginromi.cli.terminal.arena_report import show_contest
from ginromi.cli.terminal.forfeit import HOW_TO_DEBUG, view_call
from ginromi.cli.terminal.leaderboard import show_leaderboard, show_reasons
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.usage import UsageError, check_exclusive
from ginromi.game.errors import quote
from ginromi.game.rules import OPTIONS, Rules
from ginromi.i18n.language import translatable
from ginromi.system.extras import missing_extra_error
from ginromi.system.files import check_writable, file_errors, write_atomically

_GAME_COUNTS = (2, 1_000_000_000)
_MOST_BOTS_IN_DETAIL = 4
"""With more bots than this, their meetings would push the leaderboard off the screen."""


@subcommand(
    "arena",
    "Measure bots against each other.",
    epilog=translatable(
        'Two or more, like: expert:rollouts=0 my_module:MyBot "cmd:node bot.js" Anna=./anna'
    ),
)
@click.argument(
    "bots",
    nargs=-1,
    shell_complete=options.complete_from(NAMES),
    metavar=translatable("BOTS"),
)
@option(
    "--folder",
    "Enter each file and subfolder here as a bot. They run with your own rights.",
    translatable("FOLDER"),
    type=options.PATH,
)
@number_option("--deals", "Play this many single deals. Default: 1000.", _GAME_COUNTS)
@number_option("--matches", "Play this many whole matches instead.", _GAME_COUNTS)
@options.rules_option
@options.seed_option
@number_option("--jobs", "How many processes. Default: one for each core.", (1, 1024))
@option("--records", "Save every record here.", translatable("FOLDER"), type=options.PATH)
@options.move_seconds_option
@option("--scheduler", "Play on the Dask cluster of this scheduler.", translatable("ADDRESS"))
@option("--resume", "Go on with an interrupted run.", is_flag=True)
@option(
    "--csv", "Save the leaderboard and the cross table.", translatable("FILE"), type=options.PATH
)
@options.json_option
@click.pass_obj
def command(
    screen: Screen,
    bots: tuple[str, ...],
    folder: str | None,
    deals: int | None,
    matches: int | None,
    rules: Rules | None,
    seed: int | None,
    jobs: int | None,
    records: str | None,
    move_seconds: int,
    scheduler: str | None,
    resume: bool,
    csv: str | None,
    json: bool,
) -> None:
    if len(bots) < 2 and folder is None:
        raise UsageError("name at least two bots, or give --folder")
    rules, whole_matches = rules or Rules.preset(), matches is not None
    pairs = _count_pairs(screen, deals, matches, rules)
    check_exclusive("--jobs", jobs, "--scheduler", scheduler)
    entries, sheet = _path(folder), _path(csv)
    entrants = read_entrants(bots, entries)
    if entries and (documents := skipped_documents(entries)):
        screen.warn("Passed over as documents: {names}", names=", ".join(documents))
    for each in entrants:
        if not each.from_folder:
            check(each.spec)
    if sheet:
        check_writable(sheet)
    plan = Plan(entrants, rules, seed, pairs, whole_matches, move_seconds, _path(records))
    run = Run(plan, data_folder() / "arena", resume=resume)
    try:
        with _workers(screen, plan, jobs, scheduler) as workers:
            if folder is not None:
                _try_entries(screen, plan, run, workers)
            _play(screen, plan, run, workers)
    except KeyboardInterrupt:
        screen.warn("To go on, give the same command with --resume.")
        raise
    duel = len(entrants) == 2 and folder is None
    figures = _contest(run) if duel else _tournament(run)
    if json:
        options.print_json({"rules": rules, "seed": run.progress.seed} | figures)
    else:
        screen.say("Rules: {rules}. Seed: {seed}.", rules=rules, seed=run.progress.seed)
        if folder is None and len(entrants) <= _MOST_BOTS_IN_DETAIL:
            for contest in figures.get("contests", [figures]):
                show_contest(screen, contest, rules, whole_matches)
        if not duel:
            show_leaderboard(screen, figures["leaderboard"])
            show_reasons(screen, screen.language.translate("Left out"), _reasons(screen, run))
    if sheet:
        with file_errors(sheet):
            write_atomically(
                sheet, as_csv(_tournament(run), _reasons(screen, run), screen.language)
            )
    run.delete_checkpoint()


def _path(text: str | None) -> Path | None:
    if text == "":
        raise UsageError("a path cannot be empty")
    return None if text is None else Path(text).expanduser().absolute()


def _try_entries(screen: Screen, plan: Plan, run: Run, workers: Workers) -> None:
    screen.warn("The entries run with your own rights: they can read, change and send your files.")
    entries, told = sum(each.from_folder for each in plan.entrants), set[str]()
    note = screen.language.translate("Trying the entries out")
    with screen.progress(entries) as advance:
        advance(len(run.progress.trials), note)
        for _ in run.try_entries(workers):
            advance(len(run.progress.trials), note)
            for name, reason in _reasons(screen, run).items():
                if name not in told:
                    screen.warn("{name} is left out: {reason}", name=name, reason=reason)
                    told.add(name)
    if not run.meetings:
        run.delete_checkpoint()
        raise UsageError("fewer than two entrants can play")


def _play(screen: Screen, plan: Plan, run: Run, workers: Workers) -> None:
    meetings, forfeited, tenths = len(run.meetings), set[str](), 0
    crowded = len(plan.entrants) > _MOST_BOTS_IN_DETAIL

    def on_forfeit(name: str, forfeit: Forfeit) -> None:
        if not (crowded and name in forfeited):
            screen.warn("Forfeit: {name} {reason}", name=quote(name), reason=forfeit.reason)
            screen.warn("Its record: {path}", path=quote(forfeit.record, 4096))
            alone = not plan.whole_matches
            screen.warn(HOW_TO_DEBUG, call=view_call(forfeit.deal, forfeit.move, alone=alone))
        forfeited.add(name)

    def on_pairs(pairs: int) -> None:
        nonlocal tenths
        done = pairs // plan.pairs
        note = screen.language.translate("Meetings: {done} of {count}", done=done, count=meetings)
        advance(pairs, note if meetings > 1 else "")
        # A log cannot show the bar, so it gets a line for each tenth of a tournament.
        if meetings > 1 and not sys.stderr.isatty() and 10 * done // meetings > tenths:
            tenths = 10 * done // meetings
            print(note, file=sys.stderr, flush=True)

    with screen.progress(plan.pairs * meetings) as advance:
        run.play(workers, on_pairs, on_forfeit)


def _contest(run: Run) -> dict[str, Any]:
    return report([each.name for each in run.playing], run.progress.tallies[0])


def _tournament(run: Run) -> dict[str, Any]:
    from ginromi.arena.leaderboard import tournament_report  # It loads NumPy.

    tallies = dict(zip(run.meetings, run.progress.tallies, strict=True))
    left_out = [
        {"name": name, "reason": failure.template.format(**failure.params)}
        for name, failure in run.left_out.items()
    ]
    return tournament_report([each.name for each in run.playing], tallies) | {"left_out": left_out}


def _reasons(screen: Screen, run: Run) -> dict[str, str]:
    translate = screen.language.translate
    return {name: translate(why.template, **why.params) for name, why in run.left_out.items()}


def _count_pairs(screen: Screen, deals: int | None, matches: int | None, rules: Rules) -> int:
    check_exclusive("--deals", deals, "--matches", matches)
    lengths = [each.name for each in OPTIONS.values() if each.match_length]
    if matches and all(getattr(rules, name) is None for name in lengths):
        names = screen.language.either(lengths)
        raise UsageError("these matches never end; set {options} in --rules", options=names)
    games = matches or deals or 1000
    if games % 2:
        raise UsageError("every shuffle is played twice, so give an even number")
    return games // 2


def _workers(
    screen: Screen, plan: Plan, jobs: int | None, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler is None:
        pairs = plan.pairs * max(1, comb(len(plan.entrants), 2))
        return local_workers(min(jobs or os.cpu_count() or 1, pairs))
    if not find_spec("distributed"):
        raise missing_extra_error("cluster")
    from ginromi.arena.cluster import cluster_workers

    return cluster_workers(scheduler, plan.entrants, lambda: screen.warn("Waiting for a worker..."))
