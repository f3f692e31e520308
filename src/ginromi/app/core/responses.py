"""Turns hands, results and refusals into the wire types that several features use."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from ginromi.game.cards import Card
from ginromi.game.errors import GinromiError
from ginromi.game.masks import Melding, lowest_bit, mask_of, names_of, value_of
from ginromi.game.melds import Layout, best_layout
from ginromi.game.moves import Event
from ginromi.game.result import Result
from ginromi.game.seats import by_seat
from ginromi.game.shuffle import Shuffle
from ginromi.i18n.language import Language
from ginromi.vocabulary import LANGUAGES

from . import wire
from .errors import RequestError


def problem(error: GinromiError) -> wire.Problem:
    params = {name: str(value) for name, value in error.params.items()}
    languages = () if isinstance(error, RequestError) else LANGUAGES
    words = {code: Language(code).explain(error) for code in languages}
    return wire.Problem(code=error.code, params=params, message=str(error), words=words)


def melded(melding: Melding) -> wire.LaidOutHand:
    melds, loose = melding
    return {"melds": _meld_names(melds), "loose": names_of(loose), "deadwood": value_of(loose)}


@lru_cache(maxsize=4096)  # Most discards leave the same melds.
def _meld_names(melds: tuple[int, ...]) -> list[tuple[str, ...]]:
    return [*map(names_of, sorted(melds, key=lowest_bit))]


def row_of(result: Result) -> wire.Row:
    return wire.Row(
        outcome=result.outcome,
        big_gin=result.big_gin,
        winner=result.winner,
        points=list(result.points),
    )


def history_entry(event: Event) -> wire.HistoryEntry:
    card = str(event.card) if event.card else None
    return wire.HistoryEntry(seat=event.seat, action=event.move.action, card=card)


def layouts_to_offer(layouts: Sequence[Layout]) -> list[Layout]:
    """Return those of a knock's layouts that the player should choose from.

    If the best has no deadwood, it is the only one. Otherwise layouts that split a run in two are
    left out, since they score the same as the whole run.
    """
    if layouts and layouts[0].deadwood == 0:
        return [layouts[0]]
    return [layout for layout in layouts if not _splits_a_run(layout)]


def _splits_a_run(layout: Layout) -> bool:
    runs = [meld for meld in layout.melds if meld[0].suit == meld[1].suit]
    return any(
        (low[-1].suit, low[-1].rank + 1) == (high[0].suit, high[0].rank)
        for low, high in pairwise(runs)
    )


def showdown(result: Result, shuffle: Shuffle | None) -> wire.Showdown:
    settled = result.settlement
    if settled and result.knocker is not None:
        hands = list(by_seat(result.knocker, settled.knocker, settled.defender))
    else:
        hands = [best_layout(hand) for hand in result.hands]
    return wire.Showdown(
        outcome=result.outcome,
        big_gin=result.big_gin,
        points=list(result.points),
        winner=result.winner,
        knocker=result.knocker,
        void_reason=result.void_reason,
        hands=[laid_out(hand) for hand in hands],
        lay_offs=[
            wire.LaidOff(meld=names(each.meld), cards=names(each.cards))
            for each in (settled.lay_offs if settled else ())
        ],
        set_aside=names(settled.set_aside if settled else ()),
        steps=list(settled.steps if settled else ()),
        proof=wire.Proof(
            secret=shuffle.secret.hex(),
            added=[added.hex() if added else None for added in shuffle.added],
        )
        if shuffle
        else None,
    )


def laid_out(layout: Layout) -> wire.LaidOutHand:
    return melded((tuple(map(mask_of, layout.melds)), mask_of(layout.loose)))


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
