"""Keeps in memory what the most recently used logs replay to.

Each read fetches only the entries that have been stored since the last, by this process or another.
"""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

from .carrier import Carrier

_Name = TypeVar("_Name", bound=Hashable)
_State = TypeVar("_State")
_CACHED_LOGS = 128


class LogCache(Generic[_Name, _State]):
    def __init__(
        self,
        carrier: Carrier,
        read_from: Callable[[_Name, int], Awaitable[Sequence[str]]],
        replay: Callable[[_State | None, Sequence[str]], _State],
    ) -> None:
        """`replay` is given the entries that follow a state, or `None` and a whole log."""
        self._carrier, self._read_from, self._replay = carrier, read_from, replay
        self._known: dict[_Name, tuple[int, str, _State]] = {}

    async def read(self, name: _Name) -> _State | None:
        """Give the state of a log as it is now, or `None` if there is no such log."""
        position, last, state = self._known.get(name, (0, None, None))
        # The last entry that is known is read again, to see that the log has not been deleted.
        texts = await self._read_from(name, position)
        if state is not None and last not in texts[:1]:
            self._known.pop(name, None)
            return await self.read(name)
        if new := texts if state is None else texts[1:]:
            state = await self._carrier.compute(self._replay, state, new)
        return (
            None if state is None else self.keep(name, position + len(texts) - 1, texts[-1], state)
        )

    def keep(self, name: _Name, position: int, text: str, state: _State) -> _State:
        """Remember the state after the entry `text`, which is stored at this position."""
        self._known.pop(name, None)
        self._known[name] = position, text, state
        if len(self._known) > _CACHED_LOGS:
            del self._known[next(iter(self._known))]
        return state
