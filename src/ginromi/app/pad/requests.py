"""What a player can ask of a score pad."""

import secrets
from collections.abc import Mapping

from ginromi.game.rules import Rules
from ginromi.i18n.language import Language
from ginromi.notation.cards import parse_card, parse_cards, parse_melds
from ginromi.notation.players import new_player
from ginromi.notation.values import parse_values
from ginromi.pad.sheet import Row
from ginromi.pad.spreadsheet import as_csv

from ..core.access import Access, still_signed_in
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import RequestError, StaleError
from ..core.grants import PAD_KEY, Grant, follow_token, pad_name
from ..core.listing import summaries
from ..core.request import Request
from ..core.store import AddPadEdit, ExpectGrant, PutGrant
from ..core.tokens import hashed, new_secret
from ..core.wire import Link
from . import log, responses, state, wire
from .cache import Cache

_MOST_EDITS = 1000
_TYPED = log.Grammar(parse_card, parse_cards, parse_melds, parse_values)


class Pads:
    def __init__(self, carrier: Carrier, access: Access) -> None:
        self._store, self._clock = carrier.store, carrier.clock
        self._access, self._cache = access, Cache(carrier)

    @Request("POST", "/pads", status=201, rate="tables")
    async def new_pad(self, caller: Caller, wanted: wire.NewPad) -> wire.PadKey:
        """Make a score pad, and give its key."""
        key, names, rules = new_secret(), _checked(wanted.names), Rules.parse(wanted.rules)
        dealer = secrets.randbelow(2) if wanted.dealer is None else wanted.dealer
        text = wire.NewPad(names=names, rules=str(rules), dealer=dealer).model_dump_json()
        name = pad_name(key)
        await self._store.commit(
            AddPadEdit(name, 0, text, key),
            *self._access.issue(caller, Grant(PAD_KEY + name, "pad", name)),
            self._reader_grant(name, follow_token(key)),
        )
        return wire.PadKey(key=key)

    @Request("GET", "/pad", who="pad")
    async def pad(self, caller: Caller, grant: Grant, since: int | None = None) -> wire.PadView:
        """Give the pad. If `since` is its current position, the rows are left out."""
        now = await self._cache.read(grant.name)
        return _view(now, now, since, can_write=_can_write(caller, grant))

    @Request("POST", "/pad/edits", who="pad")
    async def edit_pad(
        self, caller: Caller, grant: Grant, change: wire.PadChange, since: int | None = None
    ) -> wire.PadView:
        """Make one edit, and give the pad after it.

        The edit is refused if the pad is no longer at `position`, or if the token is read-only. A
        change that is sent again with the same random `id` succeeds without being made twice.
        """
        before = await self._cache.read(grant.name)
        if not _can_write(caller, grant):
            raise RequestError("read_only", "this link only follows the pad")
        try:
            now = await self._commit(caller, grant, before, change)
        except StaleError:
            if not await self._is_in_log(grant.name, change):
                raise
            now = await self._cache.read(grant.name)
        return _view(now, before, since, can_write=True)

    @Request("POST", "/pad/referee", who="pad")
    async def referee(self, grant: Grant, deal: wire.PadDeal) -> wire.Scored:
        """Say what a deal would score. Nothing is written down."""
        rules = (await self._cache.read(grant.name)).state.pad.rules
        row = Row(*state.read_deal(rules, log.canonical_deal(deal, _TYPED)))
        return responses.scored(rules, row)

    @Request("GET", "/pad/link", who="pad", needs_server=True)
    async def follow_link(self, caller: Caller, grant: Grant) -> Link:
        """Give a read-only link to the pad, with which others can follow the score."""
        await self._cache.read(grant.name)
        token = caller.token
        if pad_name(token) == grant.name:
            token = follow_token(token)
        elif token == grant.name:
            # Only hashes are stored, so a device without the key gets a token of its own.
            token = hashed(f"follow {grant.name} {caller.key}")[:32]
            await self._store.commit(ExpectGrant(grant), self._reader_grant(grant.name, token))
        return caller.link_to("pad", token)

    @Request("GET", "/pad/csv", who="pad", media_type="text/csv; charset=utf-16")
    async def spreadsheet(self, grant: Grant, lang: str = "en") -> bytes:
        """Give the pad as a file for Excel."""
        return as_csv((await self._cache.read(grant.name)).state.pad, Language(lang))

    @Request("POST", "/pad/remove", who="pad", status=204)
    async def remove_pad(self, caller: Caller, grant: Grant) -> None:
        """Take the pad off the caller's list. If it is their own, it is deleted for everybody."""
        await self._access.withdraw_own(caller, grant)

    @Request("POST", "/cards")
    async def read_cards(self, typed: wire.TypedCards) -> list[str]:
        """Parse cards in any form that people type, and give their canonical text."""
        return [str(card) for card in parse_cards(typed.text)]

    async def listed(self, holders: Mapping[str, str | None]) -> list[wire.ListedPad]:
        """List the pads to which these holders have grants.

        `holders` maps a token's holder to the token itself, and a player's id to `None`.
        """

        async def summarise(name: str) -> wire.PadSummary:
            return responses.summary((await self._cache.read(name)).state)

        return [
            summary
            | {
                "name": holders[grant.holder] or grant.name,
                "can_write": grant.role != "reader",
                "own": grant.role == "owner",
                "changed": summary["changed"] or grant.time,
            }
            for grant, summary in await summaries(
                self._store, "pad", holders, summarise, wire.PadSummary.__required_keys__
            )
        ]

    async def _commit(
        self, caller: Caller, grant: Grant, before: responses.Snapshot, change: wire.PadChange
    ) -> responses.Snapshot:
        if change.position != before.state.position:
            raise StaleError
        if change.position > _MOST_EDITS:
            raise RequestError("pad_worn_out", "a pad takes {limit} changes", limit=_MOST_EDITS)
        edit = log.canonical_edit(change.edit, _TYPED)
        if isinstance(edit, wire.Rename):
            edit = wire.Rename(type="names", names=_checked(edit.names))
        entry = log.Entry(time=int(self._clock()), id=change.id, edit=edit)
        later = state.apply(before.state, entry)
        added = AddPadEdit(grant.name, change.position, entry.model_dump_json())
        await self._store.commit(*still_signed_in(caller), ExpectGrant(grant), added)
        return self._cache.keep(grant.name, responses.snapshot(later, before))

    async def _is_in_log(self, name: str, change: wire.PadChange) -> bool:
        """Tell whether a change with this id is in the log at its position already.

        That happens when the client did not get the answer, and sends the change again.
        """
        if change.id is None or not 0 < change.position <= _MOST_EDITS:
            return False
        texts = await self._store.pad_log(name, change.position)
        return bool(texts) and log.read_entry(texts[0]).id == change.id

    def _reader_grant(self, name: str, token: str) -> PutGrant:
        return PutGrant(Grant(hashed(token), "pad", name, role="reader", time=int(self._clock())))


def _can_write(caller: Caller, grant: Grant) -> bool:
    """Tell whether this request may edit the pad.

    One that comes with a read-only token may not, even if the caller's player owns the pad.
    """
    return grant.role != "reader" and grant.name in (caller.token, pad_name(caller.token))


def _view(
    now: responses.Snapshot, before: responses.Snapshot, since: int | None, *, can_write: bool
) -> wire.PadView:
    """Show the pad. A client that has it as it was `before` is spared the unchanged rows."""
    pad, position, _ = before.state
    rows_from = now.state.pad.rows_shared_with(pad) if since == position else 0
    return responses.pad_view(now, rows_from, can_write=can_write)


def _checked(names: list[str]) -> list[str]:
    return [new_player(name).name for name in names]
