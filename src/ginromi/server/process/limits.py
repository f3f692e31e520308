"""Says how much one seat, one address and one process may ask for."""

from dataclasses import dataclass, fields

from ginromi.app.core import carrier
from ginromi.game.errors import GinromiError, quote
from ginromi.game.options import split_options

_LARGEST_SETTING = 1_000_000_000


@dataclass(frozen=True)
class Limits(carrier.Limits):
    """The server's limits, which each process counts separately.

    `--limits` sets them by the names of these fields, including the inherited ones.
    """

    messages: int = 1200
    """One seat may send this many a minute."""
    requests: int = 12_000
    """One address may make this many a minute, and the same goes for `hints`."""
    hints: int = 300
    tables: int = 1000
    """One address may make this many tables, pads, clubs and links an hour.

    `reviews` is a limit for one address and hour too.
    """
    reviews: int = 300
    address_sockets: int = 500

    @classmethod
    def parse(cls, text: str) -> "Limits":
        """Read limits that are written as `name=number,...`."""
        known, given = [field.name for field in fields(cls)], {}
        for name, value in split_options(":" + text)[1].items():
            if name not in known:
                raise GinromiError(
                    "unknown_limit",
                    'there is no limit "{name}"; the limits are {known}',
                    name=quote(name),
                    known=", ".join(known),
                )
            if type(value) is not int or not 1 <= value <= _LARGEST_SETTING:
                raise GinromiError(
                    "usage",
                    "{name} must be a whole number from {least} to {most}",
                    name=name,
                    least=1,
                    most=_LARGEST_SETTING,
                )
            given[name] = value
        return cls(**given)
