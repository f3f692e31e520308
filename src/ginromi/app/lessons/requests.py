"""Answers the requests for the guided deal and the lessons."""

from ..core.request import Request
from . import wire
from .guided_deal import guided_deal


class Lessons:
    @Request("GET", "/guided-deal")
    async def guided_deal(self) -> wire.GuidedDeal:
        """Give the guided deal's snapshots."""
        return guided_deal()
