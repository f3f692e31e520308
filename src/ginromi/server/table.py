"""A live table: it takes one change at a time, commits it, and only then shows it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol

from ginromi.game.view import View

from . import wire
from .errors import NoSeatError, ServerError, StaleError, StorageError
from .opening import new_secret, new_table_id, opening_log, seal
from .snapshot import snapshot
from .state import Entry, Kind, TableState
from .store import SeatAt, Store

_MOVE_TICKET_SECONDS = 15 * 60


class Listener(Protocol):
    def send(self, message: wire.ToSeat) -> None:
        """Must not wait."""

    def dismiss(self, why: ServerError) -> None: ...


class Table:
    def __init__(self, name: str, store: Store) -> None:
        self.id = name
        self.listeners: dict[Listener, int] = {}
        self._store = store
        self._lock = asyncio.Lock()
        self._state: TableState | None = None

    async def current(self) -> TableState:
        async with self._locked() as state:
            return state

    async def look(self, secret: str) -> tuple[TableState, int]:
        """The table and the seat that `secret` opens."""
        seat = await self._store.seat_of(self.id, secret)
        return await self.current(), seat

    def snapshot(self, state: TableState, seat: int) -> wire.Snapshot:
        return snapshot(state, seat, set(self.listeners.values()))

    async def listen(self, listener: Listener, secret: str) -> None:
        # Under the lock, so that a seat which is moving cannot be entered with its old secret.
        async with self._lock:
            self.listeners[listener] = await self._store.seat_of(self.id, secret)
            self._publish(await self._loaded())

    def leave(self, listener: Listener) -> None:
        seat = self.listeners.pop(listener, None)
        if self._state and seat is not None and seat not in self.listeners.values():
            self._publish(self._state)

    async def receive(
        self, listener: Listener, message: wire.Play | wire.Contribute | wire.Reshuffle | wire.Ask
    ) -> None:
        async with self._locked() as state:
            if listener not in self.listeners:
                raise NoSeatError
            seat = self.listeners[listener]
            match message:
                case wire.Play():
                    await self._move(state, seat, message.position, message.move)
                case wire.Contribute() | wire.Reshuffle():
                    await self._shuffle(state, seat, message)
                case wire.Ask(type="resign"):
                    await self._commit(state, Entry(Kind.RESIGNED, seat))
                case wire.Ask(type="rematch"):
                    await self._rematch(state, seat)
                case wire.Ask(type="decline") if state.offer is not None:
                    await self._commit(state, Entry(Kind.DECLINED, seat))

    async def move(self, seat: int, position: int, move: str) -> None:
        async with self._locked() as state:
            await self._move(state, seat, position, move)

    async def forfeit(self, seat: int, position: int, reason: str) -> None:
        async with self._locked() as state:
            if state.position == position:
                await self._commit(state, Entry(Kind.FORFEITED, seat, reason))

    async def note_hint(self, secret: str, position: int) -> View:
        """Write down that the seat asks for a hint. Gives the view that the hint may use."""
        seat = await self._store.seat_of(self.id, secret)
        async with self._locked() as state:
            match, hint = state.match, Entry(Kind.HINTED, seat)
            if len(state.people) == 2:
                raise ServerError("no_hints", "there are no hints against a friend").with_status(
                    403
                )
            if position != state.position:
                raise StaleError
            if match.result or match.between_deals or match.turn != seat:
                raise ServerError("no_decision", "this seat has no move to make")
            if state.apply(hint).hints != state.hints:
                await self._commit(state, hint)
            return match.view(seat)

    async def issue_ticket(self, secret: str, *, invite: bool) -> str:
        """A token for the empty seat, or for moving this seat to another device."""
        token = new_secret()
        async with self._lock:
            seat = await self._store.seat_of(self.id, secret)
            if not invite:
                await self._store.issue_ticket(SeatAt(self.id, seat), token, _MOVE_TICKET_SECONDS)
            elif (await self._loaded()).players[1 - seat]:
                raise ServerError("seat_taken", "the other seat is taken")
            else:
                await self._store.issue_ticket(SeatAt(self.id, 1 - seat), token, None)
        return token

    async def claim(self, seat: int, claim: wire.Claim, secret: str) -> list[SeatAt]:
        """Seat a ticket's holder under `secret`. Gives the seats whose old secret has ended."""
        async with self._locked() as state:
            state.check_can_sit(seat)
            log = [] if state.players[seat] else [Entry(Kind.JOINED, seat, claim.name)]
            after = state.apply(log[0]) if log else state
            moved = await self._store.claim_ticket(
                claim.token, claim.claim, secret, state.position, log
            )
            self.shut_out(seat)
            self._publish(after)
        return moved

    def shut_out(self, seat: int) -> None:
        for listener in [each for each, at in self.listeners.items() if at == seat]:
            listener.dismiss(ServerError("seat_moved", "this seat has moved to another device"))
            self.leave(listener)

    async def _move(self, state: TableState, seat: int, position: int, move: str) -> None:
        if position != state.position:
            raise StaleError
        spelled_out = state.after_move(seat, move).deal.history[-1].move
        await self._commit(state, Entry(Kind.MOVED, seat, str(spelled_out)))

    async def _shuffle(
        self, state: TableState, seat: int, message: wire.Contribute | wire.Reshuffle
    ) -> None:
        handshake = state.handshake
        if handshake is None or handshake.shuffle.commitment.hex() != message.commitment:
            raise StaleError
        promised, added = handshake.commitments[seat], handshake.shuffle.added[seat]
        # A second tab or a resend repeats a step; that is no fault, and changes nothing.
        if isinstance(message, wire.Reshuffle):
            if promised and not added:
                await self._commit(state, seal())
        elif message.type == "commit":
            if promised != message.value:
                await self._commit(state, Entry(Kind.COMMITTED, seat, message.value))
        elif not added:
            await self._commit(state, Entry(Kind.REVEALED, seat, message.value))

    async def _rematch(self, state: TableState, seat: int) -> None:
        if state.match.result is None or not all(state.players):
            raise ServerError("no_rematch", "a rematch needs a finished match and two players")
        if state.rematch or state.offer == seat:
            return
        if state.offer is None and len(state.people) == 2:
            await self._commit(state, Entry(Kind.OFFERED, seat))
        else:
            table, log = new_table_id(), opening_log(state.players)
            await self._store.create_rematch(table, state.match.rules, log, of=self.id)
            await self._commit(state, Entry(Kind.REMATCHED, seat, table))

    async def _commit(self, state: TableState, entry: Entry) -> None:
        log, after = [entry], state.apply(entry)
        if after.needs_secret:
            log.append(seal())
            after = after.apply(log[-1])
        try:
            await self._store.append(self.id, state.position, log)
        except StaleError:
            self._publish(await self._store.load(self.id))
            raise
        self._publish(after)

    def _publish(self, state: TableState) -> None:
        self._state = state
        shown = {seat: self.snapshot(state, seat) for seat in set(self.listeners.values())}
        for listener, seat in self.listeners.items():
            listener.send(shown[seat])

    async def _loaded(self) -> TableState:
        self._state = self._state or await self._store.load(self.id)
        return self._state

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[TableState]:
        async with self._lock:
            try:
                yield await self._loaded()
            except (StorageError, asyncio.CancelledError):
                # The write may have landed or not; only the database knows.
                self._state = None
                raise
