"""One address can't take the server, however it spends its requests. Time here moves only when work is done."""

import asyncio
import json
import selectors
from itertools import count

import pytest
from fastapi import WebSocket

from pondside.server.connection import Outbox
from pondside.server.socket import converse
from pondside.server.work import BURST_SECONDS, WorkMeter
from tests.support.frames import payloads

MESSAGE_SECONDS = 0.001
CROWD = 40
SECONDS = 4


class Visitor:
    def __init__(self, site, work, outbox, address):
        self.clock, self.heard, self.ids = site.clock, {}, count(1)
        self.requests, self.replies = asyncio.Queue(), asyncio.Queue()
        self.requests.put_nowait({"type": "websocket.connect"})
        self.offer = lambda _: False
        state = {"connection": self}
        scope = {"type": "websocket", "headers": [], "query_string": b"", "client": (address, 1), "state": state}
        socket = WebSocket(scope, self.requests.get, lambda _: asyncio.sleep(0))
        self.task = asyncio.create_task(converse(site, work, outbox, socket))

    def write(self, frames):
        for message in map(json.loads, payloads([frames])):
            self.clock.time += MESSAGE_SECONDS
            self.heard[message["type"]] = message
            if message["type"] in ("ok", "refused"):
                self.replies.put_nowait(message)

    async def must(self, kind, **fields):
        """Say how long the answer took."""
        await asyncio.sleep(0)
        began, text = self.clock.now(), json.dumps({"type": kind, "id": 1, **fields})
        if not self.offer(text):
            self.requests.put_nowait({"type": "websocket.receive", "text": text})
        assert await self.replies.get() == {"type": "ok", "id": 1}
        return self.clock.now() - began


@pytest.fixture
def run(room):
    """Runs a coroutine on the room's clock."""

    class Selector(selectors.SelectSelector):
        def select(self, timeout):
            room.clock.time += timeout
            return []

    loop = asyncio.SelectorEventLoop(Selector())
    loop.time = room.clock.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        yield runner.run


async def crowd_changes_its_table(site, with_neighbour):
    """The share of the time that the crowd's work took, and how long each of a neighbour's pings waited."""
    work, outbox, clock = WorkMeter(site), Outbox(), site.clock
    crowd = [Visitor(site, work, outbox, "192.0.2.1") for _ in range(CROWD)]
    await crowd[0].must("hello")
    await crowd[0].must("create", game="toad", name="Ann")
    table, values, waits = crowd[0].heard["table"], count(1), []
    for visitor in crowd[1:]:
        await visitor.must("hello", token=crowd[0].heard["welcome"]["token"])
        await visitor.must("join", code=table["code"])
    if with_neighbour:
        neighbour = Visitor(site, work, outbox, "192.0.2.2")
        await neighbour.must("ping")
    end = clock.now() + SECONDS

    async def change(visitor):
        while clock.now() < end:
            await visitor.must("head_start", key=table["seats"][0]["key"], ms=next(values))

    async def ping():
        await asyncio.sleep(BURST_SECONDS)
        while clock.now() < end:
            waits.append(await neighbour.must("ping"))
            await asyncio.sleep(0.1)

    await asyncio.gather(*([ping()] if with_neighbour else []), *map(change, crowd))
    return next(values) * CROWD * MESSAGE_SECONDS / (clock.now() - end + SECONDS), waits


def test_a_crowd_at_one_address_gets_its_share_and_is_never_refused(room, run):
    share, waits = run(crowd_changes_its_table(room.site, with_neighbour=True))
    assert 0.25 < share < 0.35  # a quarter, and the first burst
    assert len(waits) > 10
    assert max(waits) < 2 * CROWD * MESSAGE_SECONDS


def test_an_address_that_has_the_server_to_itself_is_not_slowed(room, run):
    share, _ = run(crowd_changes_its_table(room.site, with_neighbour=False))
    assert share > 0.95
