"""What a player can ask of a score pad. Its key writes, and the hash of the key only follows."""

import secrets
from dataclasses import dataclass

from ginromi.game.rules import Rules
from ginromi.i18n.language import Language
from ginromi.notation.cards import parse_card, parse_cards, parse_melds
from ginromi.notation.players import new_player
from ginromi.notation.values import parse_values
from ginromi.pad.sheet import Row
from ginromi.pad.spreadsheet import as_csv

from ..core.carrier import Carrier
from ..core.errors import NoPadError, RequestError, StaleError
from ..core.store import AddPadEdit
from ..core.tokens import hashed, new_secret
from . import log, responses, state, wire

_MOST_EDITS = 1000
_CACHED_PADS = 128
_TYPED = log.Grammar(parse_card, parse_cards, parse_melds, parse_values)


class _Cache:
    """Keeps the latest pads, and reads only what their logs have gained, from any process."""

    def __init__(self, carrier: Carrier) -> None:
        self.carrier = carrier
        self._snapshots: dict[str, responses.Snapshot] = {}

    async def read(self, name: str) -> responses.Snapshot | None:
        now = self._snapshots.get(name)
        # The last edit that is known is read again, to see that the pad has not been deleted.
        texts = await self.carrier.store.pad_log(name, now.state.position - 1 if now else 0)
        if not texts:
            self._snapshots.pop(name, None)
            return None
        if texts := texts[1:] if now else texts:
            later = await self.carrier.compute(state.replay, now and now.state, texts)
            now = await self.carrier.compute(responses.snapshot, later, now)
        return now and self.keep(name, now)

    def keep(self, name: str, now: responses.Snapshot) -> responses.Snapshot:
        self._snapshots.pop(name, None)
        self._snapshots[name] = now
        if len(self._snapshots) > _CACHED_PADS:
            del self._snapshots[next(iter(self._snapshots))]
        return now


@dataclass(frozen=True, slots=True)
class OpenPad:
    """A pad as it was when a token opened it.

    A client that has the pad at the position `since` may be spared the rows that are unchanged.
    """

    cache: _Cache
    opened: responses.Snapshot
    name: str
    """The store keeps the pad under this."""
    can_write: bool
    follow_token: str | None = None
    """Only a key or a token gives this, since the store has no more than its hash."""

    def view(self, since: int | None = None) -> wire.PadView:
        return self._view(self.opened, since)

    async def edit(self, change: wire.PadChange, since: int | None = None) -> wire.PadView:
        if not self.can_write:
            raise RequestError("read_only", "this link only follows the pad")
        name = self.name
        try:
            now = await self._commit(name, change)
        except StaleError:
            if not await self._was_made(name, change):
                raise
            now = await self.cache.read(name) or self.opened
        return self._view(now, since)

    def referee(self, deal: wire.PadDeal) -> wire.Scored:
        """Say what a deal would score, and write nothing down."""
        rules, deal = self.opened.state.pad.rules, log.canonical_deal(deal, _TYPED)
        return responses.scored(rules, Row(*state.read_deal(rules, deal)))

    def spreadsheet(self, language: str) -> bytes:
        return as_csv(self.opened.state.pad, Language(language))

    async def _commit(self, name: str, change: wire.PadChange) -> responses.Snapshot:
        carrier = self.cache.carrier
        if change.position != self.opened.state.position:
            raise StaleError
        if change.position > _MOST_EDITS:
            raise RequestError("pad_worn_out", "a pad takes {limit} changes", limit=_MOST_EDITS)
        edit = log.canonical_edit(change.edit, _TYPED)
        if isinstance(edit, wire.Rename):
            edit = wire.Rename(type="names", names=_checked(edit.names))
        entry = log.Entry(time=int(carrier.clock()), id=change.id, edit=edit)
        later = state.apply(self.opened.state, entry)
        await carrier.store.commit(AddPadEdit(name, change.position, entry.model_dump_json()))
        return self.cache.keep(name, responses.snapshot(later, self.opened))

    async def _was_made(self, name: str, change: wire.PadChange) -> bool:
        """Tell whether this very change is in the log, as it is after an answer was lost."""
        if change.id is None or not 0 < change.position <= _MOST_EDITS:
            return False
        texts = await self.cache.carrier.store.pad_log(name, change.position)
        return bool(texts) and log.read_entry(texts[0]).id == change.id

    def _view(self, now: responses.Snapshot, since: int | None) -> wire.PadView:
        pad, position, _ = self.opened.state
        rows_from = now.state.pad.rows_shared_with(pad) if since == position else 0
        return responses.pad_view(now, rows_from, can_write=self.can_write)


class Pads:
    def __init__(self, carrier: Carrier) -> None:
        self._cache, self._store = _Cache(carrier), carrier.store

    async def create(self, wanted: wire.NewPad) -> wire.PadKey:
        key, names, rules = new_secret(), _checked(wanted.names), Rules.parse(wanted.rules)
        dealer = secrets.randbelow(2) if wanted.dealer is None else wanted.dealer
        text = wire.NewPad(names=names, rules=str(rules), dealer=dealer).model_dump_json()
        await self._store.commit(AddPadEdit(stored_name(key), 0, text))
        return wire.PadKey(key=key)

    async def open(self, token: str) -> OpenPad:
        """Open the pad that has this key, or else the one that this token follows."""
        for follow_token, can_write in ((_follow_token(token), True), (token, False)):
            if opened := await self._cache.read(hashed(follow_token)):
                return OpenPad(self._cache, opened, hashed(follow_token), can_write, follow_token)
        raise NoPadError

    async def open_stored(self, name: str, *, can_write: bool) -> OpenPad:
        """Open a pad by its name in the store, for somebody who is known to have the right."""
        if opened := await self._cache.read(name):
            return OpenPad(self._cache, opened, name, can_write)
        raise NoPadError

    def read_cards(self, typed: wire.TypedCards) -> list[str]:
        """Give the canonical text of cards as people type them."""
        return [str(card) for card in parse_cards(typed.text)]


def _checked(names: list[str]) -> list[str]:
    return [new_player(name).name for name in names]


def stored_name(key: str) -> str:
    """Give the name under which a store keeps the pad that has this key."""
    return hashed(_follow_token(key))


def _follow_token(key: str) -> str:
    return hashed(key)[:32]
