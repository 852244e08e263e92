"""Schedules Python's cycle collector so that it seldom stops every table.

Left alone it walks all objects every few seconds, which with thousands of sockets takes longer than a tap
should. Here new objects are collected often and the survivors set aside. Those are walked only when memory has
doubled, beyond what new sockets explain.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from itertools import count
from typing import Final

INTERVAL: Final = 0.05
BLOCKS_PER_SOCKET: Final = 1000


async def collect(sockets: Callable[[], int]) -> None:
    """Runs until it is cancelled."""
    gc.disable()
    gc.freeze()
    blocks_then, sockets_then = sys.getallocatedblocks(), sockets()
    try:
        for tick in count():
            await asyncio.sleep(INTERVAL)
            explained = BLOCKS_PER_SOCKET * max(sockets() - sockets_then, 0)
            in_full = tick % 100 == 0 and sys.getallocatedblocks() > 2 * (blocks_then + explained)
            if in_full:
                gc.unfreeze()
            gc.collect()
            gc.freeze()
            if in_full:
                blocks_then, sockets_then = sys.getallocatedblocks(), sockets()
    finally:
        gc.unfreeze()
        gc.enable()
