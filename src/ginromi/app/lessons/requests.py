"""Answers the requests for the guided deal and the lessons."""

from ginromi.game.rules import DEFAULT_PRESET, Rules

from ..core.carrier import Carrier
from ..core.request import Request
from ..core.wire import Text
from . import responses, wire
from .guided_deal import guided_deal


class Lessons:
    def __init__(self, carrier: Carrier) -> None:
        self._carrier = carrier

    @Request("GET", "/lesson")
    async def guided_deal(self) -> wire.GuidedDeal:
        """Give the guided deal's snapshots."""
        return guided_deal()

    @Request("GET", "/lessons")
    async def lessons(self, rules: Text = DEFAULT_PRESET) -> wire.Lessons:
        """Give each theme's rules of thumb and puzzles, for a player of these rules."""
        return await self._carrier.compute(responses.lessons, Rules.parse(rules))
