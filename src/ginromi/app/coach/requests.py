"""What a player can ask of the coach. A review is opened by a key, a hash of its record."""

from collections.abc import Awaitable, Callable

from ginromi import bots
from ginromi.coach.partial_position import PartialPosition
from ginromi.game.moves import Move
from ginromi.game.rules import Rules
from ginromi.notation.record import Record

from ..core.bot_queue import BotQueue
from ..core.carrier import Carrier
from ..core.errors import NoReviewError, RequestError
from ..core.store import AddRecord, SeatRow
from ..core.tokens import hashed
from ..table.requests import Tables
from ..table.wire import SeatKey
from . import responses, wire
from .habits import OwnRecord, summed_up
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
        return await self._bot_queue.run(responses.hint, view)

    async def analyse(self, position: PartialPosition) -> wire.Analysed:
        self._bot_queue.check_room()
        return await self._bot_queue.run(responses.analysed, position)

    async def review_table(self, row: SeatRow) -> wire.ReviewKey:
        """Keep the table's finished deals, as they are now, for a review."""
        self._reviews.check_room()
        return await self._keep(await self._tables.record(row))

    async def review_finished_match(self, row: SeatRow) -> wire.OwnMatch:
        """Keep a match for a review in the background, which nobody has to wait for."""
        if not (await self._tables.summary(row.table_id))["end"]:
            raise RequestError("not_finished", "the match is not over yet")
        kept = await self._keep(await self._tables.record(row))
        return wire.OwnMatch(key=kept.key, seat=row.seat)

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
        return await self._carrier.compute(read_record, text)

    async def overview(
        self, record: RecordToReview, first: int = 1, *, background: bool = False
    ) -> wire.Overview:
        """Show how far the review has come, and queue the next deals, starting with `first`."""
        done = await self._store.summaries([each.name for each in record.deals])
        missing = [each for each in (record.deal(first), *record.deals) if each.name not in done]
        self._reviews.raise_if_failed(missing)
        if background:
            self._reviews.add_to_background(missing)
        else:
            self._reviews.add(missing[:_QUEUED_AT_A_TIME])
        return responses.overview(record, done, self._reviews.under_way)

    async def progress(self, record: RecordToReview) -> wire.Overview:
        """Show how far the review has come, and queue nothing."""
        done = await self._store.summaries([each.name for each in record.deals])
        return responses.overview(record, done, self._reviews.under_way)

    async def replay(self, record: RecordToReview, number: int) -> str:
        """Give a reviewed deal's `Replay` in JSON, as it is stored."""
        text = await self._store.replay(record.deal(number).name)
        if text is None:
            raise RequestError("not_reviewed", "this deal is not reviewed yet")
        return text

    async def habits(
        self, asked: wire.AskHabits, open_record: Callable[[str], Awaitable[RecordToReview]]
    ) -> wire.Habits:
        """Add up the deals that are reviewed already. The carrier says what a key opens."""
        records: list[OwnRecord] = []
        for match in asked.matches:
            try:
                records.append((await open_record(match.key), match.seat))
            except NoReviewError:
                records.append((None, match.seat))
        names = [deal.name for record, _ in records if record for deal in record.deals]
        return await self._carrier.compute(summed_up, records, await self._store.summaries(names))

    async def answer(
        self, record: RecordToReview, number: int, given: wire.Answer
    ) -> wire.Judgement:
        """Judge a drill's move. The review has judged the best move and the one played already."""
        view = await self._carrier.compute(record.deal(number).view_at, given.frame)
        move = Move.parse(given.move)
        stored = wire.Replay.model_validate_json(await self.replay(record, number))
        if known := stored.frames[given.frame].judgement:
            if _is_named(known.choices[known.played].move, move):
                return known
            if _is_named(known.choices[0].move, move):
                right = {"mistake": False, "only_for_the_match": False}
                return known.model_copy(update={"played": 0, "loss": 0, "error": 0} | right)
        self._bot_queue.check_room()
        return await self._bot_queue.run(responses.answered, view, move)

    async def retry(self, record: RecordToReview, number: int, wanted: wire.Retry) -> SeatKey:
        """Make a table at this point of the deal, against the record's level or else `expert`."""
        deal, other = record.deal(number).deal, record.record.players[1 - wanted.seat]
        record.deal(number).check_frame(wanted.frame)
        level = other.name if other.bot and other.name in bots.LEVELS else "expert"
        return await self._tables.create_practice(
            deal, wanted.frame, wanted.seat, wanted.name, level
        )

    def lesson(self) -> wire.Lesson:
        return guided_deal()

    async def _keep(self, text: str) -> wire.ReviewKey:
        if len(text) > LARGEST_RECORD:
            raise RequestError("too_long", "this match is too long to review here")
        await self._carrier.compute(read_record, text)
        key = hashed(text)[:32]
        await self._store.commit(AddRecord(hashed(key), text))
        return wire.ReviewKey(key=key)


def partial_position(asked: wire.Remembered) -> PartialPosition:
    """Read and check a remembered position."""
    cards = asked.model_dump(exclude={"rules"})
    return PartialPosition.parse(**cards, rules=Rules.parse(asked.rules))


def _is_named(played: wire.Played, move: Move) -> bool:
    same_card = move.card is None or played.card == str(move.card)
    return played.action is move.action and same_card and not (played.melds or move.melds)
