"""What a player can ask about a table without staying connected to it."""

from ginromi.game.cards import Cards
from ginromi.game.deal import Deal
from ginromi.game.rules import DEFAULT_PRESET, Rules
from ginromi.game.view import View
from ginromi.notation.players import new_player

from ..core.carrier import Carrier
from ..core.errors import NoSeatError
from ..core.log import Entry, Kind
from ..core.store import SeatRow
from ..core.tokens import hashed, new_secret
from . import messages, new_table, responses, wire
from .examples import worked_examples
from .live import LiveTables
from .opponents import Opponents
from .state import TableState
from .table import Decision


class Tables:
    def __init__(self, carrier: Carrier, live: LiveTables, opponents: Opponents) -> None:
        self._carrier, self._store = carrier, carrier.store
        self._live, self._opponents = live, opponents

    def setup(self) -> wire.Setup:
        return responses.setup(self._opponents.offered)

    def examples(self, options: str) -> wire.Examples:
        """Score the examples under the default preset, changed by `option=value,...`."""
        return worked_examples(Rules.parse(f"{DEFAULT_PRESET}:{options}"))

    async def create(self, wanted: wire.NewTable) -> wire.SeatKey:
        rules, host, secret = Rules.parse(wanted.rules), new_player(wanted.name), new_secret()
        bot = None if wanted.bot is None else await self._opponents.player(wanted.bot)
        added = new_table.for_match(rules, host, bot, secret)
        await self._store.commit(new_table.stamp(added, self._carrier.clock()))
        return wire.SeatKey(table=added.table, seat=0, secret=secret)

    async def create_practice(
        self, deal: Deal, moves: int, seat: int, name: str, level: str
    ) -> wire.SeatKey:
        bot, secret = await self._opponents.player(level), new_secret()
        added = new_table.for_practice(deal, moves, seat, new_player(name), bot, secret)
        await self._store.commit(new_table.stamp(added, self._carrier.clock()))
        return wire.SeatKey(table=added.table, seat=seat, secret=secret)

    async def seat(self, name: str, secret: str) -> SeatRow:
        """Give the seat that the secret opens at this table, or raise `NoSeatError`."""
        for row in await self._store.seats("table_id", name):
            if row.secret_hash == hashed(secret):
                return row
        raise NoSeatError

    async def snapshot(self, row: SeatRow) -> wire.Snapshot:
        with self._live.visit(row.table_id) as table:
            return table.snapshot(await table.latest(), row.seat)

    async def summary(self, name: str) -> wire.Summary:
        with self._live.visit(name) as table:
            return responses.summary(await table.latest())

    async def hand(self, row: SeatRow) -> Cards:
        """Give the seat's cards, or none between deals."""
        with self._live.visit(row.table_id) as table:
            match = (await table.latest()).match
        return Cards() if match.result or match.between_deals else match.view(row.seat).hand

    async def resign(self, row: SeatRow) -> None:
        """Give the match up, unless it is over."""

        async def decide(state: TableState) -> Decision | None:
            return None if state.match.result else Decision(Entry(Kind.RESIGNED, row.seat))

        with self._live.visit(row.table_id) as table:
            await table.change(decide)

    async def record(self, row: SeatRow) -> str:
        with self._live.visit(row.table_id) as table:
            state = await table.latest()
        return await self._carrier.compute(responses.record_text, state)

    async def note_hint(self, row: SeatRow, position: int) -> View:
        """Write down that the seat asks for a hint, and give the view that the hint may use."""
        name, seat = row.table_id, row.seat

        async def decide(state: TableState) -> Decision | None:
            entry = messages.entry_for_hint(state, seat, position)
            return Decision(entry) if entry else None

        with self._live.visit(name) as table:
            return (await table.change(decide)).match.view(seat)
