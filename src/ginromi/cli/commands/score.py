"""`ginromi score` scores a deal that was played with real cards."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TypeVar

import click

from ginromi.cli.command import option, subcommand
from ginromi.cli.options import json_option, layout_as_json, print_json, rules_option
from ginromi.cli.terminal.screen import Screen
from ginromi.cli.terminal.showdown import knock_limit, show_settlement
from ginromi.cli.usage import UsageError
from ginromi.game.errors import GinromiError
from ginromi.game.rules import ANY_UPCARD, Rules, upcard_counts
from ginromi.game.settlement import Settlement, settle
from ginromi.i18n.language import translatable
from ginromi.notation.cards import parse_card, parse_cards, parse_melds

_T = TypeVar("_T")


@subcommand("score", "Score a deal that was played with real cards.")
@option("--upcard", "The card turned up after dealing, if the rules use it.", translatable("CARD"))
@option(
    "--knocker",
    "The ten cards of the player who finished, or the eleven of a big gin.",
    translatable("CARDS"),
    required=True,
)
@option("--defender", "The other player's ten cards.", translatable("CARDS"), required=True)
@option(
    "--melds",
    'What the knocker laid down: "AS 2S 3S / 4H 4D 4C". Default: the least deadwood.',
    translatable("MELDS"),
    multiple=True,
)
@rules_option
@json_option
@click.pass_obj
def command(
    screen: Screen,
    upcard: str | None,
    knocker: str,
    defender: str,
    melds: tuple[str, ...],
    rules: Rules | None,
    json: bool,
) -> None:
    rules = rules or Rules.preset()
    if upcard is None and upcard_counts(rules):
        raise UsageError("these rules need --upcard")
    card = None if upcard is None else _read("--upcard", parse_card, upcard)
    hands = _read("--knocker", parse_cards, knocker), _read("--defender", parse_cards, defender)
    laid = [meld for text in melds for meld in _read("--melds", parse_melds, text)]
    try:
        settlement = settle(rules, card or ANY_UPCARD, *hands, laid or None)
    except GinromiError as cause:
        # A refusal often comes from a misread card, so it shows what was read.
        raise GinromiError(
            cause.code,
            "{cause} (read as: upcard {upcard}; knocker {knocker}; defender {defender})",
            cause=cause,
            upcard=str(card or "-"),
            knocker=hands[0],
            defender=hands[1],
        ) from cause
    if json:
        limit = rules.limit_for(card or ANY_UPCARD)
        asked = {"rules": rules, "upcard": card, "knock_limit": limit}
        print_json(asked | _as_json(settlement))
        return
    names = screen.language.translate("Knocker"), screen.language.translate("Defender")
    if card:
        screen.show(knock_limit(screen, rules, card))
    for name, hand in zip(names, hands, strict=True):
        screen.say("{name}, as read: {cards}", name=name, cards=hand)
    screen.show()
    show_settlement(screen, settlement, rules, *names)


def _read(option: str, parse: Callable[[str], _T], text: str) -> _T:
    try:
        return parse(text)
    except GinromiError as cause:
        raise GinromiError(cause.code, "{option}: {cause}", option=option, cause=cause) from cause


def _as_json(settlement: Settlement) -> dict[str, object]:
    return {
        "outcome": settlement.outcome,
        "big_gin": settlement.big_gin,
        "points": settlement.points,
        "knocker": layout_as_json(settlement.knocker),
        "defender": layout_as_json(settlement.defender),
        "lay_offs": [{"meld": each.meld, "cards": each.cards} for each in settlement.lay_offs],
        "set_aside": settlement.set_aside,
        "steps": [asdict(step) for step in settlement.steps],
    }
