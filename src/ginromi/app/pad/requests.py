"""What a player can ask of a score pad."""

import secrets
from collections.abc import Mapping
from functools import partial

from ginromi.game.rules import Rules
from ginromi.i18n.language import Language
from ginromi.notation.cards import parse_cards
from ginromi.pad.spreadsheet import as_csv

from ..core.access import Access, still_signed_in
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import NoPadError, RequestError, StaleError
from ..core.grants import PAD_KEY, Grant, follow_token, pad_name
from ..core.listing import summaries
from ..core.log_cache import LogCache
from ..core.request import Request
from ..core.store import AddPadEdit, ExpectGrant, PutGrant
from ..core.tokens import hashed, new_secret
from ..core.wire import Link
from . import edits, responses, wire


class Pads:
    def __init__(self, carrier: Carrier, access: Access) -> None:
        self._store, self._clock = carrier.store, carrier.clock
        self._access = access
        self._cache = LogCache(carrier, carrier.store.pad_log, responses.replayed)

    @Request("POST", "/pads", status=201, rate="tables")
    async def new_pad(self, caller: Caller, wanted: wire.NewPad) -> wire.PadKey:
        """Make a score pad, and give its key."""
        key = new_secret()
        dealer = secrets.randbelow(2) if wanted.dealer is None else wanted.dealer
        text = edits.opening(wanted.names, Rules.parse(wanted.rules), dealer)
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
        now = await self._read(grant.name)
        return responses.pad_view(now, now, since, can_write=_can_write(caller, grant))

    @Request("POST", "/pad/edits", who="pad")
    async def edit_pad(
        self, caller: Caller, grant: Grant, change: wire.PadChange, since: int | None = None
    ) -> wire.PadView:
        """Make one edit, and give the pad after it.

        The edit is refused if the pad is no longer at `position`, or if the token is read-only. A
        change that is sent again with the same random `id` succeeds without being made twice.
        """
        before = await self._read(grant.name)
        if not _can_write(caller, grant):
            raise RequestError("read_only", "this link only follows the pad")
        try:
            text, now = edits.edited(before, change, self._clock())
            added = AddPadEdit(grant.name, change.position, text)
            await self._store.commit(*still_signed_in(caller), ExpectGrant(grant), added)
            self._cache.keep(grant.name, change.position, text, now)
        except StaleError:
            if not await edits.was_made(change, partial(self._store.pad_log, grant.name)):
                raise
            now = await self._read(grant.name)
        return responses.pad_view(now, before, since, can_write=True)

    @Request("POST", "/pad/referee", who="pad")
    async def referee(self, grant: Grant, deal: wire.PadDeal) -> wire.Scored:
        """Say what a deal would score. Nothing is written down."""
        return edits.referee((await self._read(grant.name)).state.pad.rules, deal)

    @Request("GET", "/pad/link", who="pad", needs_server=True)
    async def follow_link(self, caller: Caller, grant: Grant) -> Link:
        """Give a read-only link to the pad, with which others can follow the score."""
        await self._read(grant.name)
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
        return as_csv((await self._read(grant.name)).state.pad, Language(lang))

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
            return responses.summary((await self._read(name)).state)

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

    async def _read(self, name: str) -> responses.Snapshot:
        """Give a pad as it is now, to somebody who has a grant to it."""
        if not (now := await self._cache.read(name)):
            raise NoPadError("deleted")
        return now

    def _reader_grant(self, name: str, token: str) -> PutGrant:
        return PutGrant(Grant(hashed(token), "pad", name, role="reader", time=int(self._clock())))


def _can_write(caller: Caller, grant: Grant) -> bool:
    """Tell whether this request may edit the pad.

    One that comes with a read-only token may not, even if the caller's player owns the pad.
    """
    return grant.role != "reader" and grant.name in (caller.token, pad_name(caller.token))
