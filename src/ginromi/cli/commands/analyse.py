"""`ginromi analyse` asks the coach about a position of which only a part may be remembered."""

from dataclasses import asdict
from typing import Any

import click

from ginromi.cli.command import number_option, option, subcommand
from ginromi.cli.options import json_option, print_json, rules_option
from ginromi.cli.terminal.advice import show_advice, why_as_json
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.terminal.showdown import knock_limit
from ginromi.coach.assumptions import assumptions_in_words
from ginromi.coach.partial_position import PartialPosition
from ginromi.game.rules import Rules
from ginromi.i18n.language import translatable

_CARD, _CARDS = translatable("CARD"), translatable("CARDS")


@subcommand("analyse", "Rank the moves in any position, and say why.")
@option(
    "--hand",
    "Eleven cards ask what to discard. Ten ask whether to take the card on offer.",
    _CARDS,
    required=True,
)
@option(
    "--upcard", "The card turned up after dealing, if the rules use it or it is on offer.", _CARD
)
@option("--top", "The discard that is on offer. Default: the upcard, at the first move.", _CARD)
@option("--discards", "The discards that you remember, the oldest first.", _CARDS, default="")
@option("--taken", "What the opponent took from the pile, and still holds.", _CARDS, default="")
@option("--passed", "What the opponent left: the upcard, or your discards.", _CARDS, default="")
@option("--took", "The eleventh card, if you took it from the pile. Default: you drew.", _CARD)
@option("--played", 'A move to set against the best: "discard 7H".', translatable("MOVE"))
@number_option("--stock", "The cards left in the stock, counting the last two. Default: a guess.")
@option(
    "--score",
    "The match's totals before this deal. Default: play for points.",
    translatable("MINE:THEIRS"),
)
@number_option("--deals-played", "The deals scored before this one. Default: a guess.")
@rules_option
@json_option
@click.pass_obj
def command(screen: Screen, /, rules: Rules | None, json: bool, **remembered: Any) -> None:
    position = PartialPosition.parse(**remembered, rules=rules or Rules.preset())
    with screen.progress(None):
        from ginromi.coach.analysis import analyse

        advice = analyse(position)
    if json:
        choices = [
            {"move": each.move, "lead": round(each.lead, 2), "error": round(each.error, 2)}
            | {"big_gin": each.facts.big_gin}
            | {"then": each.facts.last_move if each.facts.last_move != each.move else None}
            for each in advice.choices
        ]
        found = {"choices": choices, **why_as_json(screen, advice)}
        error = advice.lead_error and round(advice.lead_error, 2)
        print_json(found | {"lead_error": error, "assumed": asdict(advice.assumed)})
        return
    view = advice.view
    if not position.upcard_guessed:
        screen.show(knock_limit(screen, view.rules, view.upcard))
    screen.say("Hand: {cards}", cards=view.layout)
    if view.discards:
        screen.say("Discard pile, the top last: {cards}", cards=view.discards)
    if position.taken:
        screen.say("The opponent took {cards}.", cards=position.taken)
    if position.passed:
        screen.say("The opponent passed {cards}.", cards=position.passed)
    if position.score:
        mine, theirs = position.score
        screen.say("You have {mine} points, and they have {theirs}.", mine=mine, theirs=theirs)
    screen.show()
    _show_assumptions(screen, position)
    show_advice(screen, advice)
    if advice.lead_error:
        screen.say(
            "Because of the guesses, the best move may be worth {points} points more or less.",
            points=screen.language.decimal(2 * advice.lead_error),
        )


def _show_assumptions(screen: Screen, position: PartialPosition) -> None:
    """Show each assumption, with the options that would correct it."""
    rows = []
    listed = assumptions_in_words(position, screen.language, lambda card: screen.render(card).plain)
    for text, otherwise, field, change in listed:
        words = [word for name, value in change for word in (f"--{name}", value)]
        options = " ".join(f'"{word}"' if " " in word else word for word in words)
        rows.append((f"{text} {otherwise}: {options or '--' + field.replace('_', '-')}",))
    if rows:
        screen.say("Assumed:")
        screen.columns(rows)
        screen.show()
