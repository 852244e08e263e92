"""The WebSocket: carries one `Session`."""

import asyncio
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect

from pondside.protocol.limits import MAX_BACKLOG, address_of
from pondside.protocol.replies import Refused
from pondside.protocol.session import Session
from pondside.protocol.site import Site

POLICY_VIOLATION: Final = 1008
TRY_LATER: Final = 1013


def is_own_origin(origin: str | None, host: str | None, public_url: str | None) -> bool:
    """Browsers always name the page that opens a socket. Other programs needn't."""
    if origin is None:
        return True
    try:
        page = urlsplit(origin.lower()).netloc
    except ValueError:
        return False
    return bool(page) and page in ((host or "").lower(), urlsplit((public_url or "").lower()).netloc)


async def converse(site: Site, socket: WebSocket) -> None:
    if not is_own_origin(socket.headers.get("origin"), socket.headers.get("host"), site.settings.public_url):
        await socket.close(POLICY_VIOLATION)
        return
    address = address_of(socket.scope)
    await socket.accept()
    if site.sockets[address] >= site.settings.limits.sockets or not site.requests.take(address):
        reason = "There are too many connections from your address."
        await socket.send_json(Refused(type="refused", id=None, why="limit", reason=reason))
        await socket.close(TRY_LATER)
        return
    outbox: asyncio.Queue[str] = asyncio.Queue()

    def write(text: str) -> None:
        if outbox.qsize() < MAX_BACKLOG:
            outbox.put_nowait(text)
        else:
            sending.cancel()  # it reconnects, and is told everything afresh

    session = Session(site, address, write)
    site.sockets[address] += 1
    sending, receiving = asyncio.create_task(_send(socket, outbox)), asyncio.create_task(_receive(socket, session))
    try:
        await asyncio.wait((sending, receiving), return_when=asyncio.FIRST_COMPLETED)
    finally:
        sending.cancel()
        receiving.cancel()
        site.sockets[address] -= 1
        if not site.sockets[address]:
            del site.sockets[address]
        session.leave()


async def _send(socket: WebSocket, outbox: asyncio.Queue[str]) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the latter is for a socket that has already closed
        while True:
            await socket.send_text(await outbox.get())


async def _receive(socket: WebSocket, session: Session) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        session.receive(message.get("text") or message.get("bytes") or "")
        await asyncio.sleep(0)  # a socket with many messages waiting takes turns with the others
