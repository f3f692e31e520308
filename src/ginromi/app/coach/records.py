"""Stores the match records that are under review, and lists a player's reviews.

What the list shows of a review is kept as JSON in the `note` of the grant to it.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ginromi.game.seats import by_seat

from ..core.access import Access
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import NoReviewError, RequestError, StaleError, StorageError
from ..core.grants import Grant
from ..core.score import score
from ..core.store import AddRecord, AddReview
from ..core.tokens import hashed
from ..core.wire import Named
from . import wire
from .state import Index, RecordToReview, index_name, read_record

LARGEST_RECORD = 256_000


class OwnSeat(NamedTuple):
    """Says that a review is of a match that its holder played."""

    table: str
    seat: int
    lost: float | None = None
    """The points a deal that the seat lost by its decisions, if an earlier review found that."""


class Records:
    def __init__(self, carrier: Carrier, access: Access) -> None:
        self._carrier, self._store, self._access = carrier, carrier.store, access

    async def keep(self, caller: Caller, text: str, at: OwnSeat | None = None) -> str:
        """Store a record as the caller's, and give its key, which is a hash of its text."""
        if len(text) > LARGEST_RECORD:
            raise RequestError("too_long", "this match is too long to review here")
        record, key = await self._carrier.compute(read_record, text), hashed(text)[:32]
        name = hashed(key)
        held = await self._store.grants("review", [caller.player] if caller.player else [], name)
        note = await self._note(record, held[0].note if held else "", at)
        token = Grant(name, "review", name)
        # Somebody without a cookie may own the same record by its key, and must not lose it.
        if caller.player and await self._store.grants("review", [name], name):
            changes = self._access.issue_to_player(caller, token, note)
        else:
            changes = self._access.issue(caller, token, note)
        await self._store.commit(AddRecord(name, text), _add_index(name, record), *changes)
        return key

    async def open(self, grant: Grant) -> RecordToReview:
        text = await self._store.record(grant.name)
        if text is None:
            raise NoReviewError("deleted")
        return await self._carrier.compute(read_record, text)

    async def reviewed(self, record: RecordToReview) -> dict[str, str]:
        """Read the summaries of those of the record's deals that are reviewed already."""
        return await self._store.review_summaries([each.name for each in record.deals])

    async def indexes(self, caller: Caller, keys: Sequence[str]) -> list[Index | None]:
        """Read the index of each of these reviews, or `None` for one that cannot be opened."""
        held = await self._access.open_reviews(caller, keys)
        stored = await self._store.review_summaries(
            [index_name(each.name) for each in held if each]
        )

        async def index(grant: Grant) -> Index | None:
            if text := stored.get(index_name(grant.name)):
                return Index(*json.loads(text))
            try:
                record = await self.open(grant)
            except NoReviewError:
                return None
            # Another request may be storing it too, and a full disk must not stop a reader.
            with suppress(StaleError, StorageError):
                await self._store.commit(_add_index(grant.name, record))
            return record.to_index()

        return [await index(each) if each else None for each in held]

    async def update_note(
        self, grant: Grant, record: RecordToReview, at: OwnSeat | None = None
    ) -> None:
        """Work out again what the list of reviews shows of this one, and store it in the grant."""
        if (note := await self._note(record, grant.note, at)) != grant.note:
            # A full disk must not keep anybody from reading.
            with suppress(StorageError):
                await self._access.update(grant._replace(note=note))

    async def listed(self, holders: Mapping[str, str | None]) -> list[wire.ListedReview]:
        """List the reviews to which these holders have grants.

        `holders` maps a token's holder to the token itself, and a player's id to `None`. A match
        can be reviewed after each deal, and only its most complete review is listed.
        """
        reviews = [
            json.loads(grant.note)
            | {
                "name": holders[grant.holder] or grant.name,
                "opened": grant.time,
                "own": grant.role == "owner",
            }
            for grant in await self._store.grants("review", holders)
            if grant.note
        ]
        reviews.sort(key=lambda each: (each["deal_count"], each["finished"], each["opened"]))
        return list({each["table"] or each["name"]: each for each in reviews}.values())

    async def remove(self, caller: Caller, grant: Grant) -> None:
        reviews = []
        with suppress(NoReviewError):
            reviews = (await self.open(grant)).review_names(grant.name)
        await self._access.withdraw_own(caller, grant, reviews)

    async def remove_for_table(self, caller: Caller, table: str) -> None:
        """Remove the player's reviews of their match at this table."""
        for grant in await self._store.grants("review", [caller.player] if caller.player else []):
            if grant.note and json.loads(grant.note)["table"] == table:
                await self.remove(caller, grant)

    async def _note(self, record: RecordToReview, earlier: str, at: OwnSeat | None) -> str:
        before = json.loads(earlier or "{}")
        table, seat, lost = before.get("table"), before.get("seat"), before.get("lost")
        if at:
            table, seat = at.table, at.seat
            if lost is None and at.lost is not None:
                lost = list(by_seat(at.seat, at.lost, None))
        done = await self.reviewed(record)
        if complete := all(each.name in done for each in record.deals):
            losses = [json.loads(done[each.name])["lost"] for each in record.deals]
            lost = [sum(each) / len(losses) for each in zip(*losses, strict=True)]
        match = record.record.match
        note = wire.ReviewNote(
            players=[Named(name=who.name, bot=who.bot) for who in record.record.players],
            rules_text=str(match.rules),
            deal_count=len(record.deals),
            finished=complete and match.result is not None,
            table=table,
            seat=seat,
            lost=lost,
            **score(match.standing),
        )
        return json.dumps(note)


def _add_index(name: str, record: RecordToReview) -> AddReview:
    return AddReview(index_name(name), json.dumps(record.to_index()), "")
