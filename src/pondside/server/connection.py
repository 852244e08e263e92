"""A WebSocket's TCP connection. The application writes frames straight to it, and can cut it off.

ASGI has no way to drop a client that has stopped reading, and its queues and tasks add about a tenth to a move's cost.
"""

import asyncio
from collections.abc import Callable
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from pondside.protocol.limits import MAX_BACKLOG

CHECK_SECONDS: Final = 10.0


class Connection(WebSocketsSansIOProtocol):
    """It puts itself in the socket's ASGI state, as `connection`."""

    def __init__(self, *, app_state: dict[str, Any], **settings: Any) -> None:
        super().__init__(app_state={**app_state, "connection": self}, **settings)
        self.offer: Callable[[str], bool] = lambda _: False
        """Is offered a message that nothing waits in front of. If it says False, the message goes through ASGI."""
        self._has_had_turn = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._check()

    def _check(self) -> None:
        """A closing transport waits until all that it holds has been sent, which is for ever if nobody reads it."""
        if self.transport.is_closing():
            self.transport.abort()
        else:
            asyncio.get_running_loop().call_later(CHECK_SECONDS, self._check)

    def data_received(self, data: bytes) -> None:
        self._has_had_turn = False
        super().data_received(data)

    def handle_text(self, event: Frame) -> None:
        """Of several messages that arrive together only the first is offered, so that other sockets get their turn."""
        data = bytes(event.data)
        is_next = not self._has_had_turn and self.queue.empty()
        self._has_had_turn = True
        if not (is_next and event.fin and data.isascii() and self.offer(data.decode())):
            super().handle_text(event)

    def write(self, frames: bytes) -> None:
        transport = self.transport
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            transport.abort()  # a page reconnects, and is told everything afresh
        elif not transport.is_closing():
            transport.write(frames)


class Outbox:
    """Holds every socket's frames until the work in hand is done, and then gives each socket one write."""

    def __init__(self) -> None:
        self._waiting: dict[Connection, list[bytes]] = {}
        self._is_holding = False

    def add(self, connection: Connection, frame: bytes) -> None:
        if not (self._waiting or self._is_holding):
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.setdefault(connection, []).append(frame)

    def flush_after(self, work: Callable[[], None]) -> None:
        """Do the work and its writes now, so that both can be timed."""
        self._is_holding = True
        try:
            work()
        finally:
            self._is_holding = False
            self._flush()

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for connection, frames in waiting.items():
            connection.write(b"".join(frames))
