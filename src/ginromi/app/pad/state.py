"""Replays a pad's log into a `Pad`. The first entry creates it, and each later one is an edit.

All text here is canonical, so a change to the grammar of typed cards cannot change a score.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ginromi.game.cards import Card, Cards
from ginromi.game.rules import Rules
from ginromi.pad.finish import Finish
from ginromi.pad.sheet import Pad

from . import wire
from .log import Entry, read_entry, read_names

_REVISIONS_KEPT = 3


class State(NamedTuple):
    pad: Pad
    position: int
    revisions: tuple[wire.Revision, ...] = ()
    """The latest changes to written rows, the newest first.

    They are kept outside `pad`, so that an undo is added to them and does not roll them back.
    """


def replay(state: State | None, texts: Sequence[str]) -> State:
    """Replay a whole log, or the entries that follow a state."""
    if state is None:
        new, texts = wire.NewPad.model_validate_json(texts[0]), texts[1:]
        state = State(Pad(read_names(new.names), Rules.parse(new.rules), new.dealer or 0), 1)
    for text in texts:
        state = apply(state, read_entry(text))
    return state


def apply(state: State, entry: Entry) -> State:
    pad = _edited(state.pad, entry, state.position)
    revisions = (*_revisions(state.pad, pad), *state.revisions)
    return State(pad, state.position + 1, revisions[:_REVISIONS_KEPT])


def _edited(pad: Pad, entry: Entry, position: int) -> Pad:
    edit = entry.edit
    match edit:
        case wire.NoteUpcard():
            return pad.with_upcard(Card(edit.card))
        case wire.NoteDealer():
            return pad.with_dealer(edit.seat)
        case wire.Rename():
            return pad.with_names(read_names(edit.names))
        case wire.WriteRow():
            upcard, finish = read_deal(pad.rules, edit.deal)
            return pad.write(edit.index, upcard, finish, time=entry.time, next_id=position)
        case wire.RemoveRow():
            return pad.remove(edit.index)
        case wire.Undo():
            return pad.undo()


def _revisions(old: Pad, new: Pad) -> list[wire.Revision]:
    """Name the row that one edit corrected, removed or put back, if any."""
    index, growth = new.rows_shared_with(old), len(new.rows) - len(old.rows)
    if index == len(old.rows) and (growth == 0 or new.rows[index].id == old.deal_id):
        return []
    before = None if growth > 0 else list(old.rows[index].points)
    after = None if growth < 0 else list(new.rows[index].points)
    return [wire.Revision(number=index + 1, before=before, after=after)]


def read_deal(rules: Rules, deal: wire.PadDeal) -> tuple[Card, Finish | None]:
    upcard, finish = Card(deal.upcard), deal.finish
    match finish:
        case None:
            return upcard, None
        case wire.ByNumbers():
            loose = [*map(int, finish.loose.split())]
            return upcard, Finish.from_numbers(
                rules, upcard, finish.knocker, finish.deadwood, loose, big_gin=finish.big_gin
            )
        case wire.ByCards():
            hands = [Cards(hand) for hand in finish.hands]
            melds = (
                None
                if finish.melds is None
                else [*filter(None, map(Cards, finish.melds.split("/")))]
            )
            return upcard, Finish.from_cards(rules, upcard, finish.knocker, hands, melds)
