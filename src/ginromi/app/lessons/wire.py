"""Defines what the page is sent for the guided deal and the lessons."""

from ..core.wire import Model
from ..table.wire import Snapshot


class GuidedDeal(Model):
    deals: list[list[Snapshot]]
    """For each deal, the learner's snapshots: one before each move, and one after the last."""
    ace: int
    court: int
    """As deadwood, an ace and a court card are worth this much."""
