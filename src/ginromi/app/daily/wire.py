"""What crosses the wire for a daily deal."""

from typing import Annotated

from pydantic import StringConstraints

from ginromi.game.rules import DEFAULT_PRESET

from ..core.wire import Model, RequestModel, Text
from ..table.wire import Snapshot

_DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TIME = "[0-9]{2}:[0-9]{2}:[0-9]{2}(Z|[+-][0-9]{2}:[0-9]{2})"


class OpenDaily(RequestModel):
    date: Annotated[str, StringConstraints(pattern=f"^{_DATE}$")]
    now: Annotated[str, StringConstraints(pattern=f"^{_DATE}T{_TIME}$")]
    """The player's local time with its offset, such as `2026-12-31T21:04:00+01:00`."""
    name: Text
    rules: Text = DEFAULT_PRESET
    """The options of a match's length and of its bonuses are ignored."""


class DailySeat(Model):
    table: str
    secret: str | None
    """This is `None` if the player had the table already. Their cookie opens it."""


class ExpertDeal(Model):
    frames: list[Snapshot]
    """The snapshots of `expert`'s seat: one before each move, and one after the last."""
