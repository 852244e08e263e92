"""A device on a real socket."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Self

import msgspec
from websockets import Subprotocol
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from harness.compact import Inflater

ROOMY = tuple(f"--limit={name}=100000" for name in ("sockets", "new_tables", "new_games", "requests", "tables"))
"""A server's flags for when all its visitors share one address."""


class Client:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[str]] = {}
        self._changed = asyncio.Event()
        self.last: dict[str, Any] = {}
        """The latest message of each type."""
        self.arrivals: list[float] = []
        """When each `game` message came."""
        self.updates_at_reply = 0
        """How many of those had come when the latest reply did."""
        self.received_bytes = 0
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(
        cls, url: str, token: str | None = None, compact: bool = False, headers: dict[str, str] | None = None
    ) -> Self:
        """With `compact` it asks for what our page does: compressed messages, and sentences as keys."""
        asked = [Subprotocol("pondside.deflate")] if compact else None
        socket = await connect(
            f"{url}?keys=1" if compact else url,
            subprotocols=asked,
            additional_headers=headers,
            proxy=None,
            ping_interval=None,
            compression=None,
            close_timeout=1,
        )
        client = cls(socket)
        await client.must("hello", token=token)
        return client

    async def _read(self) -> None:
        inflate = Inflater()
        with suppress(ConnectionClosed):
            async for frame in self._socket:
                self.received_bytes += len(frame.encode() if isinstance(frame, str) else frame)
                message = msgspec.json.decode(inflate(frame))
                self.last[message["type"]] = message
                if message["type"] == "probe":
                    await self._socket.send(json.dumps({"type": "echo", "probe": message["probe"]}))
                elif message["type"] == "game":
                    self.arrivals.append(time.monotonic())
                elif message.get("id") in self._replies:
                    self.updates_at_reply = len(self.arrivals)
                    self._settle(message["id"], message.get("why", "ok"))
                self._changed.set()
        for request in list(self._replies):
            self._settle(request, "closed")
        self._changed.set()

    def _settle(self, request: int, outcome: str) -> None:
        if not (reply := self._replies.pop(request)).cancelled():
            reply.set_result(outcome)

    async def send(self, kind: str, **fields: object) -> str:
        """What came of it: "ok", why it was refused, or "closed"."""
        request = next(self._ids)
        reply = self._replies[request] = asyncio.Future[str]()
        try:
            await self._socket.send(json.dumps({"type": kind, "id": request, **fields}))
        except ConnectionClosed:
            return "closed"
        return await reply

    async def must(self, kind: str, **fields: object) -> None:
        if (outcome := await self.send(kind, **fields)) != "ok":
            raise ConnectionError(f"{kind}: {outcome}")

    async def act(self, action: str, **fields: object) -> str:
        return await self.send("act", decision=self.sight["decision"], action=action, **fields)

    async def until(self, holds: Callable[[], object]) -> None:
        """Raises ConnectionError if the socket closes first."""
        while not holds():
            if self._reader.done():
                raise ConnectionError("the socket has closed")
            self._changed.clear()
            await self._changed.wait()

    async def until_updates(self, count: int) -> None:
        await self.until(lambda: len(self.arrivals) >= count)

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    @property
    def game(self) -> Any:
        return self.last.get("game")

    @property
    def sight(self) -> Any:
        return self.game["sights"][0]

    @property
    def moves(self) -> list[str]:
        return [move["action"] for move in self.sight["moves"]]


async def seat(urls: list[str], game: str, bots: int = 0, compact: bool = False, **options: object) -> list[Client]:
    """Begin a game, with a person at each address."""
    host, *guests = clients = await asyncio.gather(*(Client.open(url, compact=compact) for url in urls))
    await host.must("create", game=game, name="Seat 0", options=options)
    for number, guest in enumerate(guests, 1):
        await guest.must("join", code=host.last["table"]["code"])
        await guest.must("sit", name=f"Seat {number}")
    for _ in range(bots):
        await host.must("add_bot", level="normal")
    await host.must("set_rules", pace="quick")
    await host.must("start")
    await asyncio.gather(*(guest.must("ping") for guest in guests))
    return clients
