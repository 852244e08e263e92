"""A WebSocket's TCP connection. The application writes frames straight to it, and can cut it off.

ASGI has no way to drop a client that has stopped reading, and its queue and task cost more than the write itself.
"""

import asyncio
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pondside.protocol.limits import MAX_BACKLOG

CHECK_SECONDS: Final = 10.0


class Connection(WebSocketsSansIOProtocol):
    """It puts itself in the socket's ASGI state, as `connection`."""

    def __init__(self, *, app_state: dict[str, Any], **settings: Any) -> None:
        super().__init__(app_state={**app_state, "connection": self}, **settings)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._check()

    def _check(self) -> None:
        """A closing transport waits until all that it holds has been sent, which is for ever if nobody reads it."""
        if self.transport.is_closing():
            self.transport.abort()
        else:
            asyncio.get_running_loop().call_later(CHECK_SECONDS, self._check)

    def write(self, frame: bytes) -> None:
        transport = self.transport
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            transport.abort()  # a page reconnects, and is told everything afresh
        elif not transport.is_closing():
            transport.write(frame)
