import asyncio

from fastapi import WebSocket

from pondside.protocol.limits import MAX_BACKLOG
from pondside.server.socket import converse


def test_a_socket_that_asks_and_never_reads_is_dropped_once_its_backlog_is_full(room):
    asked = []

    async def receive():
        asked.append(1)
        assert len(asked) < 2 * MAX_BACKLOG
        return {"type": "websocket.receive", "text": '{"type": "ping"}'} if asked[1:] else {"type": "websocket.connect"}

    async def send(message):
        if message["type"] == "websocket.send":
            await asyncio.Event().wait()

    asyncio.run(converse(room.site, WebSocket({"type": "websocket", "headers": []}, receive, send)))
    assert (MAX_BACKLOG < len(asked) < MAX_BACKLOG + 10, room.site.sockets) == (True, {})
