import asyncio
import gc
import sys
import weakref

from pondside.server import collector


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_once_memory_doubles(monkeypatch):
    monkeypatch.setattr(collector, "INTERVAL", 0)

    async def ticks():
        for _ in range(250):
            await asyncio.sleep(0)

    async def watch():
        collecting = asyncio.create_task(collector.collect(lambda: 0))
        knot = Knot()
        await ticks()
        knot = weakref.ref(knot)
        await ticks()
        alive = [knot() is not None]
        ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
        await ticks()
        collecting.cancel()
        ballast.clear()
        return [*alive, knot() is not None]

    assert (asyncio.run(watch()), gc.isenabled()) == ([True, False], True)
