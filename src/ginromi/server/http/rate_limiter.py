"""Counts what each seat and each address asks for, and refuses what is over the limits."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address
from typing import Literal

from starlette.types import Scope
from throttled import MemoryStore, Throttled, per_hour, per_min

from ginromi.app.core.errors import RequestError, TooManySocketsError
from ginromi.server.process.limits import Limits

_ENTRIES_A_REQUEST = 50
_MOST_TRACKED = 50_000
"""Each rate tracks at most this many seats or addresses, and drops the least recently seen."""

Rate = Literal["messages", "requests", "hints", "tables", "reviews"]


class RateLimiter:
    """Limits each rate as a token bucket does: it allows a full burst, and refills steadily."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._sockets = Counter[str]()
        quotas = {
            "messages": per_min(limits.messages),
            "requests": per_min(limits.requests),
            "hints": per_min(limits.hints),
            "tables": per_hour(limits.tables),
            "reviews": per_hour(limits.reviews),
        }
        self._rates = {
            name: Throttled(
                using="gcra", quota=quota, store=MemoryStore(options={"MAX_SIZE": _MOST_TRACKED})
            )
            for name, quota in quotas.items()
        }

    def count(self, rate: Rate, who: str, cost: int = 1) -> None:
        verdict = self._rates[rate].limit(who, min(cost, getattr(self._limits, rate)))
        if verdict.limited:
            seconds = max(1, math.ceil(verdict.state.retry_after))
            template = "too many {rate}; try again in {seconds} s"
            raise RequestError("too_fast", template, rate=rate, seconds=seconds)

    def count_replay(self, address: str, entries: int) -> None:
        """Count a log's replay as one request for every `_ENTRIES_A_REQUEST` entries."""
        if entries >= _ENTRIES_A_REQUEST:
            self.count("requests", address, entries // _ENTRIES_A_REQUEST)

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._limits.address_sockets:
            raise TooManySocketsError("address", self._limits.address_sockets)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(scope: Scope) -> str:
    """Tell who is asking. One IPv6 subscriber has a whole /64, so that is one address."""
    try:
        address = ip_address((scope.get("client") or [""])[0])
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or address.exploded[:19])
    return str(address)
