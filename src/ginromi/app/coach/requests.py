"""What a player can ask of the coach. A review is opened by a key, a hash of its record."""

from ginromi import bots
from ginromi.notation.record import Record

from ..core.bot_queue import BotQueue
from ..core.carrier import Carrier
from ..core.errors import NoReviewError, RequestError
from ..core.store import AddRecord, SeatRow
from ..core.tokens import hashed
from ..table.requests import Tables
from ..table.wire import SeatKey
from . import responses, wire
from .lesson import guided_deal
from .review_queue import ReviewQueue
from .state import RecordToReview, read_record

LARGEST_RECORD = 256_000
_QUEUED_AT_A_TIME = 3
"""With so few, a long match does not hold up other readers, and work stops when a reader leaves."""


class Coach:
    def __init__(
        self, carrier: Carrier, tables: Tables, bot_queue: BotQueue, reviews: ReviewQueue
    ) -> None:
        self._carrier, self._store = carrier, carrier.store
        self._tables, self._bot_queue, self._reviews = tables, bot_queue, reviews

    async def hint(self, row: SeatRow, ask: wire.AskHint) -> wire.Hint:
        self._bot_queue.check_room()
        view = await self._tables.note_hint(row, ask.position)
        return await self._bot_queue.run(responses.hint, view, self._carrier.budget)

    async def review_table(self, row: SeatRow) -> wire.ReviewKey:
        """Keep the table's finished deals, as they are now, for a review."""
        return await self._keep(await self._tables.record(row))

    async def review_file(self, content: bytes) -> wire.ReviewKey:
        self._reviews.check_room()
        return await self._keep(await self._carrier.compute(lambda: str(Record.parse(content))))

    async def open(self, key: str) -> RecordToReview:
        return await self.open_stored(hashed(key))

    async def open_stored(self, name: str) -> RecordToReview:
        """Open a record by its name in the store, for somebody who is known to have the right."""
        text = await self._store.record(name)
        if text is None:
            raise NoReviewError
        return await self._carrier.compute(read_record, text, self._carrier.budget)

    async def overview(self, record: RecordToReview, first: int = 1) -> wire.Overview:
        """Show how far the review has come, and queue the next deals, starting with `first`."""
        done = await self._store.summaries([each.name for each in record.deals])
        missing = [each for each in (record.deal(first), *record.deals) if each.name not in done]
        self._reviews.add(missing[:_QUEUED_AT_A_TIME])
        return responses.overview(record, done, self._reviews.waiting)

    async def progress(self, record: RecordToReview) -> wire.Overview:
        """Show how far the review has come, and queue nothing."""
        done = await self._store.summaries([each.name for each in record.deals])
        return responses.overview(record, done, self._reviews.waiting)

    async def replay(self, record: RecordToReview, number: int) -> str:
        """Give a reviewed deal's `Replay` in JSON, as it is stored."""
        text = await self._store.replay(record.deal(number).name)
        if text is None:
            raise RequestError("not_reviewed", "this deal is not reviewed yet")
        return text

    async def retry(self, record: RecordToReview, number: int, wanted: wire.Retry) -> SeatKey:
        """Make a table at this point of the deal, against the record's level or else `expert`."""
        deal, other = record.deal(number).deal, record.record.players[1 - wanted.seat]
        if not 0 <= wanted.frame < len(deal.history):
            raise RequestError(
                "no_such_move", "the deal has {count} moves", count=len(deal.history)
            )
        level = other.name if other.bot and other.name in bots.LEVELS else "expert"
        return await self._tables.create_practice(
            deal, wanted.frame, wanted.seat, wanted.name, level
        )

    def lesson(self) -> wire.Lesson:
        return guided_deal()

    async def _keep(self, text: str) -> wire.ReviewKey:
        self._reviews.check_room()
        if len(text) > LARGEST_RECORD:
            raise RequestError("too_long", "this match is too long to review here")
        await self._carrier.compute(read_record, text, self._carrier.budget)
        key = hashed(text)[:32]
        await self._store.commit(AddRecord(hashed(key), text))
        return wire.ReviewKey(key=key)
