"""What a player can ask of the coach."""

from ginromi import bots
from ginromi.coach.partial_position import PartialPosition
from ginromi.game.moves import Move
from ginromi.game.rules import Rules
from ginromi.notation.record import Record

from ..core.access import Access
from ..core.bot_queue import BotQueue
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import RequestError
from ..core.grants import Grant
from ..core.request import Request
from ..table.requests import Tables
from ..table.wire import SeatKey
from . import responses, wire
from .habits import summed_up
from .level import level_history
from .records import LARGEST_RECORD, OwnSeat, Records
from .review_queue import ReviewQueue
from .state import Index, RecordToReview

_QUEUED_AT_A_TIME = 3
"""One request for a review's progress queues at most this many of its deals.

A long match then does not fill the queue, and the work stops soon after the client stops asking.
"""


class Coach:
    def __init__(
        self,
        carrier: Carrier,
        access: Access,
        tables: Tables,
        records: Records,
        bot_queue: BotQueue,
        reviews: ReviewQueue,
    ) -> None:
        self._carrier, self._store, self._access = carrier, carrier.store, access
        self._tables, self._records = tables, records
        self._bot_queue, self._reviews = bot_queue, reviews

    @Request("POST", "/tables/{name}/hints", who="table", rate="hints", slow=True)
    async def hint(self, grant: Grant, ask: wire.AskHint) -> wire.Hint:
        """Advise the seat on its move.

        Hints are given only in a match against a bot. `position` must be that of the latest
        snapshot. The first hint for a move is written in the table's log, which raises the table's
        `position` by one.
        """
        self._bot_queue.check_room()
        view = await self._tables.note_advice(grant, ask.position)
        return await self._bot_queue.run(responses.hint, view)

    @Request("POST", "/tables/{name}/warnings", who="table", rate="hints", slow=True)
    async def warn(self, grant: Grant, ask: wire.AskWarning) -> wire.BlunderWarning:
        """Tell whether a move would be a blunder, without playing it.

        It is allowed when a hint is. A warning is written in the table's log, as a hint is.
        """
        self._bot_queue.check_room()
        view, move = await self._tables.view_to_advise(grant, ask.position), Move.parse(ask.move)
        if blunder := await self._bot_queue.run(responses.is_blunder, view, move):
            await self._tables.note_advice(grant, ask.position, move)
        return wire.BlunderWarning(blunder=blunder)

    @Request("POST", "/analysis", rate="hints", slow=True, largest_body=2 * wire.LONGEST_HISTORY)
    async def analyse(self, caller: Caller, asked: wire.Remembered) -> wire.Analysed:
        """Rank the moves in a position that the user has entered, perhaps only in part."""
        cards = asked.model_dump(exclude={"rules"})
        position = PartialPosition.parse(**cards, rules=Rules.parse(asked.rules))
        if caller.player and caller.device:
            await self._tables.check_not_in_play(caller.player, position.hand)
        self._bot_queue.check_room()
        return await self._bot_queue.run(responses.analysed, position)

    @Request("POST", "/tables/{name}/reviews", who="table", status=201, rate="reviews")
    async def review_table(self, caller: Caller, grant: Grant) -> wire.ReviewKey:
        """Review the table's finished deals, as they are now."""
        self._reviews.check_room()
        return wire.ReviewKey(key=await self._keep_table(caller, grant))

    @Request("POST", "/tables/{name}/final-review", who="table", status=201, rate="hints")
    async def review_finished_match(self, caller: Caller, grant: Grant) -> wire.OwnMatch:
        """Store a finished match's record, so that it can be reviewed in the background.

        A match has only one final record, so this does not count against the hourly limit on
        reviews.
        """
        if not (await self._tables.summary(grant.name))["end"]:
            raise RequestError("not_finished", "the match is not over yet")
        return wire.OwnMatch(key=await self._keep_table(caller, grant), seat=grant.seat)

    @Request("POST", "/reviews", status=201, rate="reviews", largest_body=LARGEST_RECORD)
    async def review_record(self, caller: Caller, file: bytes) -> wire.ReviewKey:
        """Review the match record whose file is the body."""
        self._reviews.check_room()
        text = await self._carrier.compute(lambda: str(Record.parse(file)))
        return wire.ReviewKey(key=await self._records.keep(caller, text))

    @Request("GET", "/review", who="review")
    async def overview(
        self, grant: Grant, first: int = 1, background: bool = False
    ) -> wire.Overview:
        """Show how far the review has come, and queue some of the deals that are left.

        The deal numbered `first` is queued first. Repeat the request until every deal has its
        summary. With `background`, the deals are reviewed only while no other review is waiting.
        """
        record = await self._records.open(grant)
        done = await self._records.reviewed(record)
        asked = record.deal(first)
        in_turn = sorted(record.deals, key=lambda each: each is not asked)
        missing = [each for each in in_turn if each.name not in done]
        self._reviews.raise_if_failed(missing)
        self._reviews.add(missing[:_QUEUED_AT_A_TIME], grant.holder, background=background)
        shown = responses.overview(record, done, self._reviews.under_way)
        await self._records.update_note(grant, record)
        return shown

    @Request("GET", "/review/deals/{number}", who="review")
    async def replay(self, grant: Grant, number: int) -> wire.Replay:
        """Give a reviewed deal, move by move."""
        return await self._replay(await self._records.open(grant), number)

    @Request(
        "POST", "/review/deals/{number}/retries", who="review", status=201, rate="tables", slow=True
    )
    async def try_again(
        self, caller: Caller, grant: Grant, number: int, wanted: wire.Retry
    ) -> SeatKey:
        """Make a table at this point of the deal, to play out that one deal at the match's score.

        The opponent is the record's level, or else `expert`.
        """
        record = await self._records.open(grant)
        tried, other = record.deal(number), record.record.players[1 - wanted.seat]
        tried.check_frame(wanted.frame)
        level = other.name if other.bot and other.name in bots.LEVELS else "expert"
        return await self._tables.new_practice(
            caller, tried.deal, tried.standing, wanted.frame, wanted.seat, wanted.name, level
        )

    @Request("POST", "/review/deals/{number}/answers", who="review", rate="hints", slow=True)
    async def answer_drill(self, grant: Grant, number: int, given: wire.Answer) -> wire.Judgement:
        """Judge a `move` at that `frame`. Nothing is stored, as it is by `/practice/answers`."""
        record = await self._records.open(grant)
        view = await self._carrier.compute(record.deal(number).view_at, given.frame)
        move = Move.parse(given.move)
        self._bot_queue.check_room()
        return await self._bot_queue.run(responses.answered, view, move)

    @Request("POST", "/review/remove", who="review", status=204)
    async def remove_review(self, caller: Caller, grant: Grant) -> None:
        """Take the review off the caller's list.

        The review itself is deleted once everybody who asked for it has removed it.
        """
        await self._records.remove(caller, grant)

    @Request("POST", "/habits", rate="reviews")
    async def habits(self, caller: Caller, asked: wire.AskHabits) -> wire.Habits:
        """Work out the player's habits from these reviews, leaving out deals not yet reviewed."""
        return await self._carrier.compute(summed_up, *await self._reviewed(caller, asked.matches))

    @Request("POST", "/level", rate="hints", largest_body=100 * wire.MOST_LEVEL_MATCHES)
    async def level(self, caller: Caller, asked: wire.AskLevel) -> wire.LevelHistory:
        """Work out the player's level after each of the reviewed deals of these matches."""
        reviewed = await self._reviewed(caller, asked.matches)
        return await self._carrier.compute(level_history, *reviewed)

    async def _reviewed(
        self, caller: Caller, matches: list[wire.OwnMatch]
    ) -> tuple[list[Index | None], list[int], dict[str, str]]:
        """Read these matches' indexes, and give them with the seats and the deals' summaries."""
        indexes = await self._records.indexes(caller, [each.key for each in matches])
        done = await self._store.review_summaries(
            [deal for index in indexes if index for deal in index.deals]
        )
        return indexes, [each.seat for each in matches], done

    async def _keep_table(self, caller: Caller, grant: Grant) -> str:
        text = (await self._tables.record(grant)).decode()
        return await self._records.keep(caller, text, OwnSeat(grant.name, grant.seat))

    async def _replay(self, record: RecordToReview, number: int) -> wire.Replay:
        text = await self._store.replay(record.deal(number).name)
        if text is None:
            raise RequestError("not_reviewed", "this deal is not reviewed yet")
        return wire.Replay.model_validate_json(text)
