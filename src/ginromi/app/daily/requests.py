"""What a player can ask about a daily deal. The deal itself is played as at any table."""

from datetime import date, datetime

from ginromi.game.daily import DAILY_BOT, daily_rules
from ginromi.game.rules import Rules
from ginromi.notation.players import new_player

from ..core.bot_queue import BotQueue
from ..core.caller import Caller
from ..core.errors import RequestError, StaleError
from ..core.grants import Grant
from ..core.request import Request
from ..core.tokens import hashed, new_table_id
from ..table import new_table
from ..table.live import LiveTables
from ..table.opponents import Opponents
from ..table.requests import Tables
from . import wire
from .expert import ExpertDeals


class DailyDeals:
    def __init__(
        self, tables: Tables, live: LiveTables, opponents: Opponents, bot_queue: BotQueue
    ) -> None:
        self._tables, self._live, self._opponents = tables, live, opponents
        self._expert_deals = ExpertDeals(bot_queue)

    @Request("POST", "/daily", rate="tables", slow=True)
    async def open_daily(self, caller: Caller, wanted: wire.OpenDaily) -> wire.DailySeat:
        """Give the player's table for a date's deal, and make it if they have none.

        A player has one try at a date, whatever the rules, so the request may be repeated. A caller
        without a cookie is nobody's player, and gets a new table each time.
        """
        day, now = _read_times(wanted)
        if held := await self._table_of(caller, day):
            return held
        # Two requests at once choose the same name, so the store keeps only one of their tables.
        name = hashed(f"{caller.player} {day}")[:16] if caller.player else new_table_id()
        rules, player = daily_rules(Rules.parse(wanted.rules)), new_player(wanted.name)
        bot = await self._opponents.player(DAILY_BOT)
        added = new_table.for_daily(name, rules, player, bot, day, now)
        try:
            key = await self._tables.add(caller, added)
        except StaleError:
            if held := await self._table_of(caller, day):
                return held
            raise RequestError("daily_moved", "this deal has moved to another device") from None
        return wire.DailySeat(table=key.table, secret=key.secret)

    @Request("GET", "/tables/{name}/expert", who="table", rate="hints", slow=True)
    async def expert_deal(self, grant: Grant) -> wire.ExpertDeal:
        """Show how `expert` played this daily deal, once the player has finished it."""
        match = (await self._live.latest(grant.name)).match
        if not match.daily:
            raise RequestError("not_daily", "this table is not a daily deal")
        if not match.result:
            raise RequestError("not_finished", "the deal is not over yet")
        return await self._expert_deals.played(match.daily, match.rules)

    async def _table_of(self, caller: Caller, day: date) -> wire.DailySeat | None:
        """Find the player's table for a date.

        After linking devices or an import they may have several, and the first begun is given.
        """
        tries = [
            (datetime.fromisoformat(daily["begun"]), each["table"])
            for each in (await self._tables.listed({caller.player: None}) if caller.player else [])
            if (daily := each["daily"]) and daily["date"] == day.isoformat()
        ]
        return wire.DailySeat(table=min(tries)[1], secret=None) if tries else None


def _read_times(wanted: wire.OpenDaily) -> tuple[date, datetime]:
    """Give the deal's date and the player's time.

    The player's clock is believed: there is no leaderboard, so a wrong one cheats nobody else.
    """
    try:
        day, now = date.fromisoformat(wanted.date), datetime.fromisoformat(wanted.now)
    except ValueError:
        raise RequestError("no_such_date", "there is no such date or time") from None
    if day > now.date():
        template = "the deal of {date} cannot be played before that day"
        raise RequestError("daily_too_early", template, date=wanted.date)
    return day, now
