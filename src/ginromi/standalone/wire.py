"""What crosses between the page and the worker, beside the application's own types."""

from ginromi.app.core.wire import Model


class Stored(Model):
    name: str
    """This is a table's name or a pad's key."""
    position: int
    changed: int
    """It last changed this many milliseconds after the epoch."""


class Contents(Model):
    tables: list[Stored]
    pads: list[Stored]


class Imported(Model):
    """Counts what a file added or brought up to date."""

    matches: int
    pads: int
