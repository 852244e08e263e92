"""A link that can be slow, or silently dead, between two ports of loopback."""

import asyncio
import random
import threading
from contextlib import suppress
from typing import Self


class Proxy:
    """It runs in a thread of its own. Each chunk takes half the round trip, give or take the jitter."""

    def __init__(self, port: int, round_trip_ms: float = 0, jitter_ms: float = 0) -> None:
        self._target = port
        self._delay = round_trip_ms / 2000
        self._jitter = jitter_ms / 1000
        self._era = 0
        self._cut = False
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self) -> Self:
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def cut(self) -> None:
        """Every connection, old or new, swallows all that it is sent and stays open."""
        self._era += 1
        self._cut = True

    def mend(self) -> None:
        """New connections work. The old ones still look open."""
        self._era += 1
        self._cut = False

    async def _serve(self) -> None:
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port: int = server.sockets[0].getsockname()[1]
        self.url, self.socket_url = f"http://127.0.0.1:{self.port}/", f"ws://127.0.0.1:{self.port}/ws"
        self._ready.set()
        await self._stop.wait()
        server.close()

    async def _connect(self, near_in: asyncio.StreamReader, near_out: asyncio.StreamWriter) -> None:
        outs = [near_out]
        with suppress(OSError, asyncio.CancelledError):
            far_in, far_out = await asyncio.open_connection("127.0.0.1", self._target)
            outs.append(far_out)
            await asyncio.gather(self._carry(near_in, far_out), self._carry(far_in, near_out))
        for out in outs:
            out.transport.abort()

    async def _carry(self, source: asyncio.StreamReader, out: asyncio.StreamWriter) -> None:
        era, due = self._era, 0.0
        while True:
            data = await source.read(65536)
            if era != self._era or self._cut:
                if not data:
                    await self._stop.wait()
                    return
                continue
            due = max(due + 1e-6, self._loop.time() + self._delay + random.uniform(-self._jitter, self._jitter))
            if not data:
                await asyncio.sleep(due - self._loop.time())
                out.close()
                return
            self._loop.call_at(due, _deliver, out, data)


def _deliver(out: asyncio.StreamWriter, data: bytes) -> None:
    if not out.is_closing():
        out.write(data)
