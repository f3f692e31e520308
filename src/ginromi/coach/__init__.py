"""The coach: advice on a position, and a review of a player's records.

Each function loads the engine when it is first called. Other modules here are internal.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ginromi.game.errors import GinromiError
from ginromi.game.rules import ROMI, Rules, as_rules

if TYPE_CHECKING:
    from ginromi.game.cards import Card
    from ginromi.game.moves import Move
    from ginromi.game.view import View
    from ginromi.notation.hands import TypedCards
    from ginromi.notation.record import Record

    from .advice import Advice
    from .analysis import PositionAdvice
    from .report import Report

__all__ = ["advise", "analyse", "review"]


def advise(view: View) -> Advice:
    """Rank the moves of the seat whose turn it is, and say why the best is best."""
    from . import advice

    return advice.advise(view)


def analyse(
    hand: TypedCards,
    upcard: Card | str | None = None,
    *,
    top: Card | str | None = None,
    discards: TypedCards = (),
    taken: TypedCards = (),
    passed: TypedCards = (),
    stock: int | None = None,
    score: tuple[int, int] | str | None = None,
    deals_played: int | None = None,
    rules: Rules | str = ROMI,
    took: Card | str | None = None,
    played: Move | str | None = None,
) -> PositionAdvice:
    """Rank the moves in a position that is only partly known, such as one from real cards.

    `top` and `discards` describe the pile, `taken` is what the opponent took from it, and `passed`
    what they were offered and left. `score` is the player's and the opponent's total before this
    deal. `took` is the card that the player has just taken, and `played` a move to compare with the
    best. The coach makes plausible guesses for whatever is left out, and says so in `assumed`. It
    needs the `upcard` only if the rules use it, or if it is the card on offer.
    """
    from . import analysis
    from .partial_position import PartialPosition

    position = PartialPosition.parse(
        hand,
        upcard,
        top=top,
        discards=discards,
        taken=taken,
        passed=passed,
        stock=stock,
        score=score,
        deals_played=deals_played,
        rules=as_rules(rules),
        took=took,
        played=played,
    )
    return analysis.analyse(position)


def review(record: Record | Iterable[Record], player: str | None = None) -> Report:
    """Find the decisions that cost a player points, the mistakes they keep making, and their level.

    Give several records in the order that they were played, so that the trends and the level come
    out right.
    """
    from ginromi.notation.record import Record

    from .report import Report, choose_player, deals_of, judge_deal

    records = [record] if isinstance(record, Record) else list(record)
    if not all(isinstance(each, Record) for each in records):
        raise TypeError("review() takes records; Record.load(path) reads one from a file")
    if not records:
        raise GinromiError("nothing_to_review", "there is no record to review")
    name = choose_player(records, player)
    return Report.of(name, [*map(judge_deal, deals_of(records, name))])
