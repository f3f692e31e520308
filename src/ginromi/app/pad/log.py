"""Defines how a pad's edits are stored.

An edit is stored as an `Entry` (format 2), with its cards in canonical form and not as they were
typed. Older logs hold bare edits with the typed text (format 1), which `legacy.py` parses.
"""

import unicodedata
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from ginromi.game.cards import Card, Cards

from ..core.wire import Model
from . import legacy, wire


class Entry(Model):
    format: Literal[2] = 2
    time: int | None
    """The edit was made this many seconds after the epoch. Format 1 did not say when."""
    id: str | None = None
    """The client chose this, so that it can send the edit again."""
    edit: wire.Edit
    """The edit, in canonical text.

    Cards are like `TH JH`, values like `8 4 2`, and melds like `AS 2S 3S/4C 4D 4H`.
    """


class Grammar(NamedTuple):
    card: Callable[[str], Card]
    cards: Callable[[str], Cards]
    melds: Callable[[str], Sequence[Cards]]
    values: Callable[[str], Sequence[int]]


_STORED = TypeAdapter[Entry | wire.Edit](Entry | wire.Edit)
_LEGACY = Grammar(legacy.parse_card, legacy.parse_cards, legacy.parse_melds, legacy.parse_values)


def read_entry(text: str) -> Entry:
    stored = _STORED.validate_json(text)
    if isinstance(stored, Entry):
        return stored
    return Entry(time=None, edit=canonical_edit(stored, _LEGACY))


def canonical_edit(edit: wire.Edit, grammar: Grammar) -> wire.Edit:
    match edit:
        case wire.NoteUpcard():
            return edit.model_copy(update={"card": str(grammar.card(edit.card))})
        case wire.WriteRow():
            return edit.model_copy(update={"deal": canonical_deal(edit.deal, grammar)})
    return edit


def canonical_deal(deal: wire.PadDeal, grammar: Grammar) -> wire.PadDeal:
    upcard, finish = str(grammar.card(deal.upcard)), deal.finish
    match finish:
        case wire.ByNumbers():
            loose = " ".join(map(str, grammar.values(finish.loose)))
            finish = finish.model_copy(update={"loose": loose})
        case wire.ByCards():
            hands = [str(grammar.cards(hand)) for hand in finish.hands]
            melds = finish.melds and "/".join(map(str, grammar.melds(finish.melds)))
            finish = finish.model_copy(update={"hands": hands, "melds": melds})
    return wire.PadDeal(upcard=upcard, finish=finish)


def read_names(stored: Sequence[str]) -> tuple[str, str]:
    """Tidy two names. They were checked when they were saved, and a later check may be stricter."""
    first, second = (unicodedata.normalize("NFC", " ".join(name.split())) for name in stored)
    return first, second
