"""Builds the application from its parts, and hands each request to its handler.

The program that runs the application is called its carrier: the server, or the standalone app's
worker in a browser.
"""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from .club.links import ClubLinks
from .club.logs import ClubLogs
from .club.requests import Clubs
from .club.table_pads import TablePads
from .coach.records import Records
from .coach.requests import Coach
from .coach.review_queue import ReviewQueue
from .core.access import Access
from .core.bot_queue import BotQueue
from .core.caller import Caller
from .core.carrier import Carrier
from .core.errors import AccessChangedError, NeedsServerError, NoPlayerError, RequestError
from .core.grants import Grant
from .core.request import Route, routes_of
from .core.store import ConnectedSeat
from .daily.requests import DailyDeals
from .lessons.requests import Lessons
from .pad.requests import Pads
from .player.devices import Devices
from .player.lists import Lists
from .player.store import PlayerStore
from .practice.requests import Practice
from .table.live import LiveTables
from .table.opponents import Opponents
from .table.requests import Tables
from .table.tickets import Tickets

_T = TypeVar("_T")
_RESTARTS = 10

ROUTES = [
    *routes_of(Tables, Tickets, Coach, Practice, DailyDeals, Lessons, Pads),
    *routes_of(Clubs, ClubLinks, TablePads, Lists, Devices),
]
"""Every request that the application answers.

The server and the standalone app both serve these.
"""


class Application:
    """Answers requests, and holds the tables that are in play.

    A carrier passes each request to `answer`, and subscribes a connected seat to its table in
    `live`. A server passes `players`, its store of devices. The standalone app has only one player,
    and leaves it out.
    """

    def __init__(self, carrier: Carrier, players: PlayerStore | None = None) -> None:
        self._store = carrier.store
        self._access = access = Access(carrier)
        bot_queue, records = BotQueue(carrier), Records(carrier, access)
        self.opponents = Opponents(carrier, bot_queue)
        self.live = LiveTables(carrier, self.opponents)
        self.reviews = ReviewQueue(carrier, bot_queue)
        tables, pads = Tables(carrier, access, self.live, self.opponents), Pads(carrier, access)
        club_logs = ClubLogs(carrier)
        clubs = Clubs(carrier, access, club_logs)
        club_parts = clubs, ClubLinks(carrier, club_logs), TablePads(carrier, club_logs)
        lists = Lists(carrier.store, players, access, tables, pads, clubs, records)
        self._devices = players and Devices(players, lists, carrier.clock)
        coach = Coach(carrier, access, tables, records, bot_queue, self.reviews)
        practice = Practice(carrier, access, records, bot_queue)
        daily = DailyDeals(tables, self.live, self.opponents, bot_queue)
        tickets = Tickets(carrier, access, self.live)
        lessons = Lessons(carrier)
        parts = tables, tickets, coach, practice, daily, lessons, pads, lists, self._devices
        self._parts: dict[type, object] = {type(each): each for each in (*parts, *club_parts)}

    def mount(self, part: object) -> None:
        """Add an object whose requests only this carrier has."""
        self._parts[type(part)] = part

    async def answer(self, route: Route, caller: Caller, inputs: Mapping[str, Any]) -> Any:
        """Check that the caller may make this request, and run its handler.

        A request about a table has the table's name in `inputs["name"]`.
        """
        who, wanted = route.request.who, route.signature.parameters
        if route.part not in self._parts:
            raise NeedsServerError

        async def attempt(caller: Caller) -> Any:
            given = {**inputs, "caller": caller}
            if who == "player":
                if caller.player is None:
                    raise NoPlayerError
            elif who != "anybody":
                given["grant"] = await self._access.open(caller, who, inputs.get("name"))
            arguments = {name: value for name, value in given.items() if name in wanted}
            return await route.handler(self._parts[route.part], **arguments)

        return await self._run_as(caller, attempt)

    async def open_seat(self, caller: Caller, table: str) -> tuple[Grant, str | None]:
        """Give the grant by which the caller may subscribe to a table, and their device."""

        async def attempt(caller: Caller) -> tuple[Grant, str | None]:
            return await self._access.open(caller, "table", table), caller.device

        return await self._run_as(caller, attempt)

    async def dismiss_withdrawn(self, why: RequestError) -> None:
        """Disconnect every subscriber who has lost the right to their seat.

        That happens when a grant is withdrawn or a device is signed out. The store is asked, so a
        change made by another process counts too.
        """
        connected = [
            (table, subscriber, each)
            for table in self.live.tables.values()
            for subscriber, each in table.subscriptions.items()
        ]
        seats = [
            ConnectedSeat(table.name, each.grant.seat, each.grant.holder, each.device)
            for table, _, each in connected
        ]
        for index in await self._store.withdrawn(seats) if seats else ():
            table, subscriber, _ = connected[index]
            table.dismiss(subscriber, why)

    async def close(self) -> None:
        """Stop the bots and the reviews.

        There is nothing to save, since every change is stored before a player sees it.
        """
        await self.reviews.close()
        await self.live.close()

    async def _run_as(self, caller: Caller, attempt: Callable[[Caller], Awaitable[_T]]) -> _T:
        """Find the caller's player, and run `attempt` as that player.

        If a grant or a device changes meanwhile, start again, up to `_RESTARTS` times.
        """

        async def once() -> _T:
            return await attempt(await self._devices.identify(caller) if self._devices else caller)

        for _ in range(_RESTARTS):
            with suppress(AccessChangedError):
                return await once()
        return await once()
