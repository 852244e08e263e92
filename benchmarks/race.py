"""How fair King Toad's race is between a fast link and a slow one, through a delaying proxy on loopback."""

import argparse
import asyncio
import json
import random
import time
from collections import Counter
from contextlib import suppress
from tempfile import TemporaryDirectory

from harness.client import ROOMY, Client, seat
from harness.proxy import Proxy
from harness.server import Server
from pondside.lab.intervals import wilson

FAST_MS, SLOW_MS = 20, 400
KING, FAST, SLOW = range(3)
TABLES_AT_ONCE = 40


async def react(client: Client, reaction_ms: float) -> None:
    """As the browser does: time the tap from this device's own signal."""
    await client.until(lambda: client.game["race"])
    await asyncio.sleep(client.game["race"]["go_in_ms"] / 1000)
    signal = time.monotonic()
    await asyncio.sleep(reaction_ms / 1000)
    await client.act("slap", reaction_ms=(time.monotonic() - signal) * 1000)


async def race(urls: list[str], slow_link_ahead_ms: float) -> int | None:
    """Deal until the King can call a number that both others hold, and say who wins that race."""
    while True:
        clients = await seat(urls, "king_toad", starter=KING)
        hands = [set(client.sight["view"]["hand"]) for client in clients]
        try:
            if "K" in hands[KING] and (both := hands[FAST] & hands[SLOW] - {"K"}):
                reaction = random.uniform(350, 700)
                await asyncio.gather(
                    react(clients[FAST], reaction),
                    react(clients[SLOW], reaction - slow_link_ahead_ms),
                    clients[KING].act(f"king {min(both)}"),
                )
                times = clients[KING].game["times"]
                return times[0]["seat"] if times else None
        finally:
            await asyncio.gather(*(client.close() for client in clients))


async def slow_link_wins(urls: list[str], races: int, ahead_ms: float) -> dict[str, float]:
    places, winners = asyncio.Semaphore(TABLES_AT_ONCE), Counter[int | None]()

    async def one() -> None:
        async with places:
            winner = None
            with suppress(TimeoutError):
                winner = await asyncio.wait_for(race(urls, ahead_ms), 90)
            winners[winner] += 1

    await asyncio.gather(*(one() for _ in range(races)))
    low, high = wilson(winners[SLOW], races)
    return {"ahead_ms": ahead_ms, "wins": winners[SLOW] / races, "low": low, "high": high, "undecided": winners[None]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=400, help="for each row")
    parser.add_argument("--json", action="store_true")
    given = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(folder, *ROOMY) as server,
        Proxy(server.port, FAST_MS, jitter_ms=2) as fast,
        Proxy(server.port, SLOW_MS, jitter_ms=20) as slow,
    ):
        urls = [server.socket_url, fast.socket_url, slow.socket_url]
        rows = [asyncio.run(slow_link_wins(urls, given.races, ahead)) for ahead in (100, 0, -100)]
    if given.json:
        print(json.dumps({"races": given.races, "slow_link": rows}, indent=2))
        return
    print(f"Round trips of {FAST_MS} ms and {SLOW_MS} ms, {given.races} races a row")
    for row in rows:
        print(
            f"slow link's reaction {row['ahead_ms']:+4} ms quicker: it wins {row['wins']:.1%}"
            f" ({row['low']:.1%} to {row['high']:.1%}), {row['undecided']} undecided"
        )


if __name__ == "__main__":
    main()
