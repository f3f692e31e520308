"""A live table: it takes one change at a time, commits it, and only then shows it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from ginromi.game.seats import SEATS
from ginromi.game.view import View

from . import metrics, requests, wire
from .errors import NoSeatError, ServerError, StaleError, StorageError, TableFullError
from .limits import Limits, charge_for, too_many_sockets
from .opening import hashed, new_table_id, opening_log, seal
from .snapshot import NOTHING, Sent, as_text, snapshot
from .state import Entry, Kind, TableState
from .store import Store, logs, seats
from .store.seats import SeatAt

_T = TypeVar("_T")
_WAYS_OUT = (Kind.RESIGNED, Kind.OFFERED, Kind.REMATCHED)
_log = logging.getLogger(__name__)


class Listener(Protocol):
    def send(self, message: str) -> None:
        """Must not wait."""

    def dismiss(self, why: ServerError) -> None: ...


class Room(Protocol):
    """What a table needs of its process."""

    store: Store
    limits: Limits
    elsewhere: set[SeatAt]

    def attend(self, name: str) -> None: ...


@dataclass(slots=True)
class _Sitter:
    seat: int
    secret_hash: str
    sent: Sent = NOTHING


class Table:
    def __init__(self, name: str, room: Room) -> None:
        self.id = name
        self.position = 0
        """How much of the log is known here. It is remembered while the table sleeps."""
        self._room, self._store = room, room.store
        self._listeners: dict[Listener, _Sitter] = {}
        self._lock = asyncio.Lock()
        self._state: TableState | None = None
        self._last_change = time.monotonic()

    @property
    def awake(self) -> bool:
        return self._state is not None

    @property
    def connected_here(self) -> set[int]:
        return {sitter.seat for sitter in self._listeners.values()}

    async def current(self) -> TableState:
        """As far as this process has heard."""
        async with self._lock:
            return self._state or await self._caught_up()

    async def latest(self) -> TableState:
        """With all that any process has committed."""
        async with self._lock:
            return await self._caught_up()

    async def look(self, secret: str) -> tuple[TableState, int]:
        """The table and the seat that `secret` opens."""
        seat = await self._store.read(seats.seat_of, self.id, secret)
        return await self.latest(), seat

    def snapshot(self, state: TableState, seat: int, sent: Sent = NOTHING) -> wire.Snapshot:
        connected = self.connected_here
        connected.update(each for each in SEATS if (self.id, each) in self._room.elsewhere)
        return snapshot(state, seat, connected, sent)

    async def listen(self, listener: Listener, secret: str, seat: int) -> None:
        """`seat` is the one that `secret` opened a moment ago."""
        await self.latest()
        limit = self._room.limits.seat_sockets
        if sum(each.seat == seat for each in self._listeners.values()) >= limit:
            raise too_many_sockets("seat", limit)
        self._listeners[listener] = _Sitter(seat, hashed(secret))
        self.publish()

    def leave(self, listener: Listener) -> None:
        sitter = self._listeners.pop(listener, None)
        if sitter and self._listeners and sitter.seat not in self.connected_here:
            self.publish()

    def hear(self, position: int, log: Sequence[Entry]) -> None:
        """Entries from the database, which start at `position`. Some may be known already."""
        if state := self._state:
            for entry in log[state.position - position :]:
                state = state.apply(entry)
            self._advance(state)
        else:
            self._room.attend(self.id)

    def publish(self) -> None:
        state = self._state
        if state is None:
            self._room.attend(self.id)
            return
        # A seat's later moves are written at the rematch, so what is known here may be old.
        for listener, sitter in [] if state.rematch else list(self._listeners.items()):
            if state.holders[sitter.seat] not in (None, sitter.secret_hash):
                del self._listeners[listener]
                listener.dismiss(ServerError("seat_moved", "this seat has moved to another device"))
        for listener, sitter in self._listeners.items():
            shown = self.snapshot(state, sitter.seat, sitter.sent)
            sitter.sent = Sent.after(shown)
            listener.send(as_text(shown))
        if state.bot_to_move:
            self._room.attend(self.id)

    def sleep_if_idle(self) -> None:
        """A forgotten tab keeps its socket, but not the match, in memory."""
        idle = time.monotonic() - self._last_change > self._room.limits.idle_seconds
        if idle and not self._lock.locked():
            self._state = None

    async def receive(self, listener: Listener, message: wire.Change) -> None:
        async def decide(state: TableState) -> None:
            if listener not in self._listeners:
                raise NoSeatError
            entry = requests.entry_for(state, self._listeners[listener].seat, message)
            if entry and entry.kind is Kind.REMATCHED:
                await self._rematch(state, entry.seat)
            elif entry:
                await self._commit(state, entry)

        await self._change(decide)

    async def play_bot(self, position: int, entry: Entry) -> None:
        """Of all the processes that worked out this turn, the database hears one."""

        async def decide(state: TableState) -> None:
            if state.position == position:
                await self._commit(state, entry)

        await self._change(decide)

    async def note_hint(self, secret: str, position: int) -> View:
        """Write down that the seat asks for a hint. Gives the view that the hint may use."""
        seat = await self._store.read(seats.seat_of, self.id, secret)

        async def decide(state: TableState) -> View:
            if entry := requests.hint(state, seat, position):
                await self._commit(state, entry)
            return state.match.view(seat)

        return await self._change(decide)

    async def claim(self, seat: int, claim: wire.Claim, secret: str) -> None:
        """Seat a ticket's holder under `secret`."""

        async def keep(noted: logs.Addition) -> None:
            await self._store.write(seats.claim_ticket, claim.token, claim.claim, secret, noted)

        async def decide(state: TableState) -> None:
            state.check_can_sit(seat)
            entry = Entry(Kind.JOINED, seat, claim.name)
            if state.players[seat]:
                entry = Entry(Kind.SEAT_MOVED, seat, hashed(secret))
            await self._commit(state, entry, keep)

        await self._change(decide)

    async def _rematch(self, state: TableState, seat: int) -> None:
        table, log = new_table_id(), opening_log(state.players)

        async def keep(agreed: logs.Addition) -> None:
            await self._store.write(seats.create_rematch, table, state.match.rules, log, agreed)

        await self._commit(state, Entry(Kind.REMATCHED, seat, table), keep)

    async def _change(self, decide: Callable[[TableState], Awaitable[_T]]) -> _T:
        """If another process got there first, the change is decided again on what it wrote."""
        async with self._lock:
            state = self._state or await self._caught_up()
            while True:
                try:
                    return await decide(state)
                except StaleError:
                    before, state = state, await self._caught_up()
                    if state.position == before.position:
                        await self._check_against_the_log()
                        raise

    async def _check_against_the_log(self) -> None:
        position = self.position
        if await self._store.read(logs.length, self.id) < position:
            _log.error("The database has lost the end of table %s, which goes back", self.id)
            self._state, self.position = None, 0
            while self._listeners:
                self._listeners.popitem()[0].dismiss(StorageError())

    async def _commit(
        self,
        state: TableState,
        entry: Entry,
        keep: Callable[[logs.Addition], Awaitable[None]] | None = None,
    ) -> None:
        limit = self._room.limits.entries
        # A bot may finish its turn, so that the refusal comes to somebody who can read it.
        if state.position >= limit and entry.seat in state.people and entry.kind not in _WAYS_OUT:
            raise TableFullError(limit)
        log, after = [entry], state.apply(entry)
        if after.needs_secret:
            log.append(seal())
            after = after.apply(log[-1])
        await (keep or self._store.append)(logs.Addition(self.id, state.position, log))
        if entry.kind is Kind.MOVED:
            metrics.MOVES.inc()
        self._advance(after)

    def _advance(self, state: TableState) -> None:
        if self._state is None or state.position > self.position:
            self._state, self.position = state, state.position
            self._last_change = time.monotonic()
            self.publish()

    async def _caught_up(self) -> TableState:
        if self._state is None:
            rules, log = await self._store.read(logs.whole, self.id)
            charge_for(log)
            self._advance(await asyncio.to_thread(TableState.replay, rules, log))
        else:
            position = self.position
            tails = await self._store.read(logs.tails, {self.id: position})
            self.hear(position, tails.get(self.id, ()))
        assert self._state
        return self._state
