"""Puts the application's parts together on one carrier."""

from .coach.requests import Coach
from .coach.review_queue import ReviewQueue
from .core.bot_queue import BotQueue
from .core.carrier import Carrier
from .pad.requests import Pads
from .player.requests import Players
from .player.store import PlayerStore
from .table.live import LiveTables
from .table.opponents import Opponents
from .table.requests import Tables
from .table.tickets import Tickets


class Application:
    """Every request is a method of `tables`, `tickets`, `pads` or `coach`.

    A seat that stays connected visits its table in `live`, subscribes, and sends its messages.
    """

    def __init__(self, carrier: Carrier) -> None:
        self._carrier = carrier
        bot_queue = BotQueue(carrier)
        self.opponents = opponents = Opponents(carrier, bot_queue)
        self.live = LiveTables(carrier, opponents)
        self.reviews = ReviewQueue(carrier, bot_queue)
        self.tables = Tables(carrier, self.live, opponents)
        self.tickets = Tickets(carrier, self.live)
        self.pads = Pads(carrier)
        self.coach = Coach(carrier, self.tables, bot_queue, self.reviews)

    def players(self, store: PlayerStore) -> Players:
        """Make the requests of a carrier that serves many people, and so must tell them apart."""
        return Players(self._carrier, store, self.tables, self.pads, self.coach)

    async def close(self) -> None:
        """Stop the bots and the reviews. All that was shown is in the store already."""
        await self.reviews.close()
        await self.live.close()
