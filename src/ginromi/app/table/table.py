"""A live table: it takes one change at a time, commits it, and only then shows it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ginromi.game.errors import GinromiError
from ginromi.game.seats import SEATS

from ..core.carrier import Carrier
from ..core.errors import NoSeatError, RequestError, StaleError, StorageError, TooManySocketsError
from ..core.grants import Grant
from ..core.log import Entry, Kind, stamped
from ..core.store import AddEntries, Change, CopyGrants
from . import messages, new_table, wire
from .responses import NOTHING, Sent, snapshot
from .state import TableState

_ALLOWED_WHEN_FULL = (
    Kind.RESIGNED,
    Kind.CLAIMED,
    Kind.CALLED_OFF,
    Kind.LEFT,
    Kind.OFFERED,
    Kind.REMATCHED,
    Kind.SEEN,
)
_PAUSE_FACTORS: dict[wire.Pace, float] = {"slow": 2, "normal": 1, "fast": 0.4, "instant": 0}
_log = logging.getLogger(__name__)


class Subscriber(Protocol):
    """A connection to one seat's device. No method may wait."""

    def show(self, snapshot: wire.Snapshot) -> None: ...

    def refuse(self, why: GinromiError) -> None: ...

    def dismiss(self, why: RequestError) -> None: ...


class Decision(NamedTuple):
    """An entry for the log, with the other changes that must be committed together with it."""

    entry: Entry
    changes: Sequence[Change] = ()


@dataclass(slots=True)
class Subscription:
    grant: Grant
    device: str | None
    """If a player's cookie opened the seat, this is the hash of its key."""
    since: int
    """The log was this long when the subscription began."""
    sent: Sent = NOTHING
    pace: wire.Pace = "normal"


class Table:
    def __init__(
        self,
        name: str,
        carrier: Carrier,
        schedule_bot: Callable[[str], None],
        connected_elsewhere: Container[tuple[str, int]],
    ) -> None:
        self.name = name
        self.position = 0
        """This many entries of the log are known here, even while the state is unloaded."""
        self._carrier, self._store = carrier, carrier.store
        self._schedule_bot, self._connected_elsewhere = schedule_bot, connected_elsewhere
        self.subscriptions: dict[Subscriber, Subscription] = {}
        self._lock = asyncio.Lock()
        self._state: TableState | None = None
        self._last_change = carrier.clock()

    @property
    def loaded(self) -> bool:
        return self._state is not None

    @property
    def connected_here(self) -> set[int]:
        return {each.grant.seat for each in self.subscriptions.values()}

    @property
    def bot_pause(self) -> float:
        """Give the seconds that a bot's move should take, at the player's chosen pace."""
        factors = [_PAUSE_FACTORS[each.pace] for each in self.subscriptions.values()]
        return self._carrier.bot_pause * min(factors, default=1)

    async def current(self) -> TableState:
        """Give the state as this process knows it, which may lag behind another process."""
        async with self._lock:
            return self._state or await self._catch_up()

    async def latest(self) -> TableState:
        """Give the state with all that any process has committed."""
        async with self._lock:
            return await self._catch_up()

    def snapshot(self, state: TableState, seat: int, sent: Sent = NOTHING) -> wire.Snapshot:
        """Give what a device that holds this seat is shown."""
        connected = self.connected_here
        connected.update(each for each in SEATS if (self.name, each) in self._connected_elsewhere)
        return snapshot(state, state.seat_played_by(seat), connected, sent)

    async def subscribe(
        self, subscriber: Subscriber, grant: Grant, device: str | None = None
    ) -> None:
        """Show the subscriber this seat's snapshot, now and after every change."""
        state = await self.latest()
        limit = self._carrier.limits.seat_sockets
        if sum(each.grant.seat == grant.seat for each in self.subscriptions.values()) >= limit:
            raise TooManySocketsError("seat", limit)
        self.subscriptions[subscriber] = Subscription(grant, device, state.position)
        self.publish()

    def unsubscribe(self, subscriber: Subscriber) -> None:
        gone = self.subscriptions.pop(subscriber, None)
        if gone and self.subscriptions and gone.grant.seat not in self.connected_here:
            self.publish()

    async def receive(self, subscriber: Subscriber, message: wire.Change) -> None:
        async def decide(state: TableState) -> Decision | None:
            if subscriber not in self.subscriptions:
                raise NoSeatError
            subscription, now = self.subscriptions[subscriber], self._carrier.clock()
            if isinstance(message, wire.SetPace):
                subscription.pace = message.pace
                return None
            seat = state.seat_played_by(subscription.grant.seat)
            entry = messages.entry_for(state, seat, message, now)
            if entry and entry.kind is Kind.REMATCHED:
                versions = self._carrier.own_versions
                added = await self._carrier.compute(new_table.for_rematch, state, versions)
                changes = new_table.stamp(added, now), CopyGrants(self.name, added.table)
                return Decision(entry._replace(text=added.table), changes)
            return Decision(entry) if entry else None

        await self.change(decide)

    async def change(
        self, decide: Callable[[TableState], Awaitable[Decision | None]]
    ) -> TableState:
        """Commit the `Decision` that `decide(state)` returns, if any, and return the new state.

        Subscribers are shown the change. If another process has added to the log first, `decide` is
        called again with the newer state.
        """
        async with self._lock:
            state = self._state or await self._catch_up()
            while True:
                try:
                    decision = await decide(state)
                    return await self._commit(state, decision) if decision else state
                except StaleError:
                    before, state = state, await self._catch_up()
                    if state.position == before.position:
                        await self._check_against_the_store()
                        raise

    def apply_committed(self, position: int, log: Sequence[Entry]) -> None:
        """Take in stored entries that start at `position`. Some may be known already."""
        if state := self._state:
            for entry in log[state.position - position :]:
                state = state.apply(entry)
            self._advance(state)
        else:
            self._schedule_bot(self.name)

    def publish(self) -> None:
        """Show every subscriber the table, and have the bot move if it is its turn."""
        state = self._state
        if state:
            self._dismiss_old_devices(state)
            for subscriber, subscription in self.subscriptions.items():
                shown = self.snapshot(state, subscription.grant.seat, subscription.sent)
                subscription.sent = Sent.after(shown)
                subscriber.show(shown)
        # The bot's task loads a table that is unloaded, which then publishes again.
        if state is None or state.bot_to_move:
            self._schedule_bot(self.name)

    def report(self, problem: GinromiError) -> None:
        """Tell every subscriber why the table does not go on."""
        for subscriber in list(self.subscriptions):
            subscriber.refuse(problem)

    def unload_if_idle(self) -> None:
        """Drop the state from memory if the table has not changed for a while.

        Subscribers stay connected, and the state is loaded again when it is needed. A forgotten tab
        thus costs little memory.
        """
        idle = self._carrier.clock() - self._last_change > self._carrier.limits.idle_seconds
        if idle and not self._lock.locked():
            self._state = None

    def dismiss(self, subscriber: Subscriber, why: RequestError) -> None:
        if subscriber in self.subscriptions:
            self.unsubscribe(subscriber)
            subscriber.dismiss(why)

    def _dismiss_old_devices(self, state: TableState) -> None:
        for subscriber, each in list(self.subscriptions.items()):
            if state.device_changed_at[each.grant.seat] > each.since:
                del self.subscriptions[subscriber]
                why = RequestError("seat_moved", "this seat has moved to another device")
                subscriber.dismiss(why)

    async def _commit(self, state: TableState, decision: Decision) -> TableState:
        entry, limit = decision.entry, self._carrier.limits.entries
        full = state.position >= limit and entry.kind not in _ALLOWED_WHEN_FULL
        # A bot may finish its turn, so that the refusal comes to somebody who can read it.
        if full and entry.seat in state.human_seats:
            raise RequestError("table_full", "a table's log holds {limit} entries", limit=limit)
        log = stamped([entry], now := self._carrier.clock())
        after = state.apply(log[0])
        shuffle = [new_table.new_shuffle()] if after.needs_shuffle else []
        log += stamped([*shuffle, *messages.unseen_entries(state, entry, after)], now)
        for each in log[1:]:
            after = after.apply(each)
        await self._store.commit(AddEntries(self.name, state.position, log), *decision.changes)
        self._advance(after)
        return after

    def _advance(self, state: TableState) -> None:
        if self._state is None or state.position > self.position:
            self._state, self.position = state, state.position
            self._last_change = self._carrier.clock()
            self.publish()

    async def _catch_up(self) -> TableState:
        if self._state is None:
            rules, log = await self._store.table(self.name)
            self._carrier.charge_replay(len(log))
            self._advance(await self._carrier.compute(TableState.replay, rules, log))
        else:
            position = self.position
            self.apply_committed(position, await self._store.entries(self.name, position))
        assert self._state
        return self._state

    async def _check_against_the_store(self) -> None:
        """Drop the state and every subscriber if the stored log is shorter than the one known here.

        That happens when the database is restored from a backup, or the table is deleted.
        """
        if not await self._store.entries(self.name, self.position - 1):
            if await self._store.entries(self.name, 0):
                _log.error("The database has lost the end of table %s, which goes back", self.name)
            self._state, self.position = None, 0
            while self.subscriptions:
                self.subscriptions.popitem()[0].dismiss(StorageError())
