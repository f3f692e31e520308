"""Keeps the most recently used pads in memory.

Each read fetches only the edits that have been stored since the last, by this process or another.
"""

from ..core.carrier import Carrier
from ..core.errors import NoPadError
from . import responses, state

_CACHED_PADS = 128


class Cache:
    def __init__(self, carrier: Carrier) -> None:
        self._carrier = carrier
        self._snapshots: dict[str, responses.Snapshot] = {}

    async def read(self, name: str) -> responses.Snapshot:
        """Give a pad as it is now, to somebody who has a grant to it."""
        now = self._snapshots.get(name)
        # The last edit that is known is read again, to see that the pad has not been deleted.
        texts = await self._carrier.store.pad_log(name, now.state.position - 1 if now else 0)
        if not texts:
            self._snapshots.pop(name, None)
            raise NoPadError("deleted")
        if now is None or len(texts) > 1:
            new = texts[1:] if now else texts
            later = await self._carrier.compute(state.replay, now and now.state, new)
            now = await self._carrier.compute(responses.snapshot, later, now)
        return self.keep(name, now)

    def keep(self, name: str, now: responses.Snapshot) -> responses.Snapshot:
        self._snapshots.pop(name, None)
        self._snapshots[name] = now
        if len(self._snapshots) > _CACHED_PADS:
            del self._snapshots[next(iter(self._snapshots))]
        return now
