"""Extends uvicorn's WebSocket connection to drop a client that has stopped reading."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ginromi.server.process import metrics

_STALLED_SECONDS = 5


class Connection(WebSocketsSansIOProtocol):
    """Aborts the connection if the client takes no data for `_STALLED_SECONDS`.

    An ordinary close would wait until all is sent, which for such a client is never.
    """

    _stalled: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Any byte that the system would not take starts the clock.
        self.transport.set_write_buffer_limits(high=0)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(_STALLED_SECONDS, self._drop)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def _drop(self) -> None:
        if not self.disconnected:
            metrics.SLOW_READERS.inc()
            self.transport.abort()
