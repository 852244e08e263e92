"""The WebSocket: carries one `Session`."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Final
from urllib.parse import urlsplit

from fastapi import WebSocket

from pondside.i18n import say
from pondside.protocol.limits import address_of
from pondside.protocol.replies import Refused
from pondside.protocol.session import Session
from pondside.protocol.site import Site
from pondside.server.connection import Connection, Outbox
from pondside.server.encoding import COMPACT, CompactFrames, text_frame
from pondside.server.wording import as_asked, wants_keys
from pondside.server.work import REQUEST_MS, WorkMeter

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


async def converse(site: Site, work: WorkMeter, outbox: Outbox, socket: WebSocket) -> None:
    if not is_own_origin(socket.headers.get("origin"), socket.headers.get("host"), site.settings.public_url):
        await socket.close(POLICY_VIOLATION)
        return
    address = address_of(socket.scope)
    compact = COMPACT in map(str.strip, socket.headers.get("sec-websocket-protocol", "").split(","))
    await socket.accept(COMPACT if compact else None)
    if site.sockets[address] >= site.settings.limits.sockets or not site.requests.take(address):
        reason = say("table-too-many-connections")
        await socket.send_json(as_asked(socket, Refused(type="refused", id=None, why="limit", reason=reason)))
        await socket.close(TRY_LATER)
        return
    connection: Connection = socket.state.connection
    frame = CompactFrames() if compact else text_frame
    session = Session(site, address, lambda text: outbox.add(connection, frame(text)), wants_keys(socket))

    def serve(request: Callable[[], None]) -> None:
        work.run(address, partial(outbox.flush_after, request))

    def serve_at_once(text: str) -> bool:
        if work.must_wait(address):
            return False
        serve(partial(session.receive, text))
        return True

    connection.offer = serve_at_once
    work.charge(address, REQUEST_MS)
    site.sockets[address] += 1
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            await work.admit(address)
            serve(partial(session.receive, message.get("text") or message.get("bytes") or ""))
            await asyncio.sleep(0)  # a socket with many messages waiting takes turns with the others
    finally:
        site.sockets[address] -= 1
        if not site.sockets[address]:
            del site.sockets[address]
        serve(session.leave)
