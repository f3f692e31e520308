"""`ginromi review` finds the mistakes in match records, the habits behind them, and the level."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.text import Text

from ginromi.cli import saves
from ginromi.cli.command import option, subcommand
from ginromi.cli.options import PATH, json_option, print_json
from ginromi.cli.terminal.advice import show_mistake, why_as_json
from ginromi.cli.terminal.habits import show_habits
from ginromi.cli.terminal.scoreboard import display_names
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.usage import UsageError
from ginromi.coach.grades import grade_of
from ginromi.game.errors import quote
from ginromi.game.seats import SEATS
from ginromi.i18n.language import translatable
from ginromi.notation.record import Record

if TYPE_CHECKING:
    from ginromi.coach.advice import Verdict
    from ginromi.coach.moments import Moment
    from ginromi.coach.report import Decision, Report


@subcommand("review", "Find the mistakes and the habits in match records, or in folders of them.")
@click.argument("file", type=PATH, metavar=translatable("PATH..."), nargs=-1, required=True)
@option(
    "--player",
    "Whose habits to find. Default: the person who is in the most records.",
    translatable("NAME"),
)
@option("--drill", "Practise the player's mistakes.", is_flag=True)
@json_option
@click.pass_obj
def command(
    screen: Screen, file: Sequence[str], player: str | None, drill: bool, json: bool
) -> None:
    if drill and json:
        raise UsageError("--drill asks questions, so it does not go with --json")
    if len(file) == 1 and not os.path.isdir(os.path.expanduser(file[0])):
        records = {Path(file[0]): saves.load(file[0])}
        if not drill:
            _review_one(screen, records, player, json=json)
            return
        skipped: list[Path] = []
    else:
        from ginromi.cli.reviewing import read_records

        records, skipped = read_records(screen, file)
    report = _report(screen, records, player)
    if drill:
        from ginromi.cli.terminal.drills import run_drills

        run_drills(screen, report.mistakes)
    elif json:
        print_json(_report_as_json(screen, report, [*records]) | {"skipped": skipped})
    else:
        _show_report(screen, report, records, with_worst=True)


def _report(screen: Screen, records: dict[Path, Record], wanted: str | None) -> Report:
    from ginromi.cli.reviewing import on_all_cores
    from ginromi.coach.report import Report, choose_player, deals_of, judge_deal

    player = choose_player([*records.values()], wanted)
    deals = list(deals_of([*records.values()], player))
    return Report.of(player, on_all_cores(screen, judge_deal, deals))


def _review_one(
    screen: Screen, records: dict[Path, Record], wanted: str | None, *, json: bool
) -> None:
    """Review one record in detail, with both players' mistakes and luck, and then the habits."""
    from ginromi.cli.reviewing import moments_of, on_all_cores
    from ginromi.cli.terminal.review import show_review
    from ginromi.coach.moments import finished_deals
    from ginromi.coach.report import Report, choose_player, deals_of, sum_up

    (record,) = records.values()
    deals, player = finished_deals(record.match), choose_player([record], wanted)
    moments, own = on_all_cores(screen, moments_of, deals), list(deals_of([record], player))
    judged = [[each.verdict for each in deal if each.verdict] for deal in moments]
    report = Report.of(player, [sum_up(each, judged[each.number - 1]) for each in own])
    if json:
        print_json(_match_as_json(screen, moments) | _report_as_json(screen, report, [*records]))
        return
    seats = sorted({each.seat for each in own}) if wanted else SEATS
    reviewed = [(deal, found) for (deal, _), found in zip(deals, moments, strict=True)]
    show_review(screen, reviewed, display_names(screen, record.players), seats)
    _show_report(screen, report, records, with_worst=False)


def _show_report(
    screen: Screen, report: Report, records: dict[Path, Record], *, with_worst: bool
) -> None:
    def where(each: Decision) -> Text:
        place = screen.text("Deal {deal}, move {number}", deal=each.deal, number=each.number)
        return Text(quote([*records][each.record], 200) + ": ") + place if with_worst else place

    show_habits(screen, report, report.player, where)
    shown = [each for habit in report.habits if habit.established for each in habit.worst]
    if with_worst and (others := [each for each in report.worst if each not in shown]):
        text = screen.text
        screen.heading(text("Other costly mistakes") if shown else text("The costliest mistakes"))
        for each in others:
            show_mistake(screen, where(each), each.verdict)
    if report.mistakes:
        screen.show()
        screen.show(screen.text("To practise these mistakes, add --drill."), style="dim")


def _match_as_json(screen: Screen, deals: Sequence[Sequence[Moment]]) -> dict[str, object]:
    from ginromi.coach.moments import points_by_luck, points_lost

    moments = [each for deal in deals for each in deal]
    return {
        "decisions": [
            {"deal": number}
            | _verdict_as_json(screen, verdict)
            | {"move": moment.move}
            # A move is named as it was recorded, which for a knock is with its melds.
            | ({"best": moment.move} if verdict.played is verdict.choices[0] else {})
            for number, deal in enumerate(deals, 1)
            for moment in deal
            if (verdict := moment.verdict)
        ],
        "lost": [round(points_lost(moments, seat), 2) for seat in SEATS],
        "luck": [round(points_by_luck(moments, seat), 2) for seat in SEATS],
    }


def _report_as_json(screen: Screen, report: Report, files: Sequence[Path]) -> dict[str, object]:
    def mistakes(decisions: Sequence[Decision]) -> list[dict[str, object]]:
        return [
            {"file": files[each.record], "deal": each.deal, "kind": each.kind}
            | _verdict_as_json(screen, each.verdict)
            for each in decisions
        ]

    return {
        "player": report.player,
        "deals": report.deals,
        "level": report.level,
        "deals_needed": report.deals_needed,
        "loss": _rounded(report.loss),
        "error": _rounded(report.error),
        "habits": [
            {
                "kind": each.kind,
                **{
                    key: _rounded(getattr(each, key))
                    for key in ("loss", "error", "earlier", "later")
                },
                "trend": each.trend,
                "mistakes": each.mistakes,
                "established": each.established,
                "worst": mistakes(each.worst),
            }
            for each in report.habits
        ],
        "worst": mistakes(report.worst),
    }


def _verdict_as_json(screen: Screen, verdict: Verdict) -> dict[str, object]:
    return {
        "number": len(verdict.view.history) + 1,
        "seat": verdict.view.seat,
        "move": verdict.played.move,
        "best": verdict.choices[0].move,
        "loss": _rounded(verdict.loss),
        "error": _rounded(verdict.played.error),
        "mistake": verdict.is_mistake,
        "grade": grade_of(verdict),
        **why_as_json(screen, verdict),
    }


def _rounded(points: float | None) -> float | None:
    return points and round(points, 2)
