"""Makes a client's change to a pad, whether the pad stands alone or at a club's table."""

from collections.abc import Awaitable, Callable, Sequence

from ginromi.game.rules import Rules
from ginromi.notation.cards import parse_card, parse_cards, parse_melds
from ginromi.notation.players import new_player
from ginromi.notation.values import parse_values
from ginromi.pad.sheet import Row

from ..core.errors import RequestError, StaleError
from . import log, responses, state, wire

_MOST_EDITS = 1000
_TYPED = log.Grammar(parse_card, parse_cards, parse_melds, parse_values)


def opening(names: Sequence[str], rules: Rules, dealer: int) -> str:
    """Return the first entry of a new pad's log."""
    return wire.NewPad(names=_checked(names), rules=str(rules), dealer=dealer).model_dump_json()


def edited(
    before: responses.Snapshot, change: wire.PadChange, time: float
) -> tuple[str, responses.Snapshot]:
    """Return the entry to store for a change, and the pad after it."""
    if change.position != before.state.position:
        raise StaleError
    if change.position > _MOST_EDITS:
        raise RequestError("pad_worn_out", "a pad takes {limit} changes", limit=_MOST_EDITS)
    edit = log.canonical_edit(change.edit, _TYPED)
    if isinstance(edit, wire.Rename):
        edit = wire.Rename(type="names", names=_checked(edit.names))
    entry = log.Entry(time=int(time), id=change.id, edit=edit)
    return entry.model_dump_json(), responses.snapshot(state.apply(before.state, entry), before)


async def was_made(
    change: wire.PadChange, read_from: Callable[[int], Awaitable[Sequence[str]]]
) -> bool:
    """Tell whether a change with this id is in the log at its position already.

    That happens when the client did not get the answer, and sends the change again.
    """
    if change.id is None or not 0 < change.position <= _MOST_EDITS:
        return False
    texts = await read_from(change.position)
    return bool(texts) and log.read_entry(texts[0]).id == change.id


def referee(rules: Rules, deal: wire.PadDeal) -> wire.Scored:
    return responses.scored(rules, Row(*state.read_deal(rules, log.canonical_deal(deal, _TYPED))))


def _checked(names: Sequence[str]) -> list[str]:
    return [new_player(name).name for name in names]
