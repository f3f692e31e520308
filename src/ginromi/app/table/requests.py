"""What a player can ask about a table without staying connected to it."""

from collections.abc import Mapping

from ginromi.game.cards import Cards
from ginromi.game.deal import Deal
from ginromi.game.moves import Move
from ginromi.game.rules import DEFAULT_PRESET, Rules
from ginromi.game.standing import Standing
from ginromi.game.view import View
from ginromi.notation.players import new_player

from ..core.access import Access, still_signed_in
from ..core.caller import Caller
from ..core.carrier import Carrier
from ..core.errors import RequestError
from ..core.grants import Grant
from ..core.listing import summaries
from ..core.log import Entry, Kind
from ..core.request import Request
from ..core.store import AddTable, Change, ExpectGrant, Withdraw
from ..core.tokens import hashed, new_secret
from ..core.wire import Text
from . import messages, new_table, responses, wire
from .examples import worked_examples
from .live import LiveTables
from .opponents import Opponents
from .state import TableState
from .table import Decision

_SAME_HAND_THRESHOLD = 7
"""A hand to analyse counts as one that is being played if they share this many cards.

That happens by chance less than once in a thousand.
"""


class Tables:
    def __init__(
        self, carrier: Carrier, access: Access, live: LiveTables, opponents: Opponents
    ) -> None:
        self._carrier, self._store, self._access = carrier, carrier.store, access
        self._live, self._opponents = live, opponents

    @Request("GET", "/setup")
    async def setup(self) -> wire.Setup:
        """List the bots, the presets, and the options with their ranges."""
        return responses.setup(self._opponents.offered)

    @Request("GET", "/examples")
    async def examples(self, options: Text = "") -> wire.Examples:
        """Score the rules dialog's examples, under `romi` with these `option=value,…`."""
        return worked_examples(Rules.parse(f"{DEFAULT_PRESET}:{options}"))

    @Request("POST", "/tables", status=201, rate="tables", slow=True)
    async def new_table(self, caller: Caller, wanted: wire.NewTable) -> wire.SeatKey:
        """Make a table, and give seat 0's secret."""
        rules, host = Rules.parse(wanted.rules), new_player(wanted.name)
        if wanted.guest is not None:
            if wanted.bot is not None:
                raise RequestError(
                    "bot_and_guest", "a table has room for a bot or a guest, not both"
                )
            guest = new_player(wanted.guest)
            return await self.add(caller, new_table.for_one_device(rules, host, guest))
        bot = None if wanted.bot is None else await self._opponents.player(wanted.bot)
        return await self.add(caller, new_table.for_match(rules, host, bot))

    @Request("GET", "/tables/{name}", who="table")
    async def snapshot(self, grant: Grant) -> wire.Snapshot:
        """Give the seat's snapshot."""
        with self._live.visit(grant.name) as table:
            return table.snapshot(await table.latest(), grant.seat)

    @Request("GET", "/tables/{name}/record", who="table", media_type="text/plain; charset=utf-8")
    async def record(self, grant: Grant) -> bytes:
        """Give the record of the deals that are over, with a bot's seed once the match is too."""
        state = await self._live.latest(grant.name)
        return (await self._carrier.compute(responses.record_text, state)).encode()

    async def new_practice(
        self,
        caller: Caller,
        deal: Deal,
        standing: Standing,
        moves: int,
        seat: int,
        name: str,
        level: str,
    ) -> wire.SeatKey:
        bot = await self._opponents.player(level)
        added = new_table.for_practice(deal, standing, moves, seat, new_player(name), bot)
        return await self.add(caller, added)

    async def listed(self, holders: Mapping[str, str | None]) -> list[wire.ListedMatch]:
        """List the matches in which these holders have a seat.

        `holders` maps a token's holder to the token itself, and a player's id to `None`.
        """
        fields, in_memory = wire.Summary.__required_keys__, self._live.tables
        found = await summaries(self._store, "table", holders, self.summary, fields, in_memory)
        matches = [
            summary | {"table": grant.name, "seat": grant.seat, "secret": holders[grant.holder]}
            for grant, summary in found
        ]
        # An invitation that was cancelled never became a match.
        return [each for each in matches if all(each["players"]) or not each["end"]]

    async def summary(self, name: str) -> wire.Summary:
        return responses.summary(await self._live.latest(name))

    async def check_not_in_play(self, player: str, hand: Cards) -> None:
        """Refuse the coach's help with a hand that the player is now playing against a friend."""
        for each in await self.listed({player: None}):
            has_bot = any(who and who["bot"] for who in each["players"])
            if each["in_deal"] and not has_bot and not each["one_device"]:
                match = (await self._live.latest(each["table"])).match
                if len({*match.view(each["seat"]).hand} & {*hand}) >= _SAME_HAND_THRESHOLD:
                    raise RequestError("in_play", "this hand is being played against a friend")

    async def check_removable(self, grant: Grant) -> None:
        state = await self._live.latest(grant.name)
        messages.check_not_daily(state)
        if state.between_friends and not state.match.result:
            raise RequestError(
                "not_finished", "a match with a friend must end before it is removed"
            )

    async def leave(self, caller: Caller, grant: Grant) -> None:
        """Give a seat up for good, and resign if the match is running.

        The table is deleted unless a friend still has the other seat. That friend keeps the match,
        and sees that there will be no rematch.
        """
        withdrawal = Withdraw("table", grant.name, grant.seat)
        changes: list[Change] = [*still_signed_in(caller), ExpectGrant(grant), withdrawal]
        if len(await self._store.seats("table_id", grant.name)) < 2:
            await self._store.commit(*changes)
            return

        async def decide(_: TableState) -> Decision:
            return Decision(Entry(Kind.LEFT, grant.seat), changes)

        with self._live.visit(grant.name) as table:
            await table.change(decide)

    async def view_to_advise(self, grant: Grant, position: int) -> View:
        """Give the seat's view, if it may have advice on its move at this position."""
        state = await self._live.latest(grant.name)
        messages.check_may_advise(state, grant.seat, position)
        return state.match.view(grant.seat)

    async def note_advice(self, grant: Grant, position: int, blunder: Move | None = None) -> View:
        """Write down a hint for the seat, or a warning against `blunder`, and give its view."""

        async def decide(state: TableState) -> Decision | None:
            entry = messages.entry_for_advice(state, grant.seat, position, blunder)
            return Decision(entry) if entry else None

        with self._live.visit(grant.name) as table:
            return (await table.change(decide)).match.view(grant.seat)

    async def add(self, caller: Caller, added: AddTable) -> wire.SeatKey:
        """Store a new table, and give its first seat to the caller."""
        seat, secret = added.seats[0], new_secret()
        grants = self._access.issue(caller, Grant(hashed(secret), "table", added.table, seat))
        await self._store.commit(new_table.stamp(added, self._carrier.clock()), *grants)
        return wire.SeatKey(table=added.table, seat=seat, secret=secret)
