"""Drives four-seat tables of all three games over real sockets on loopback, and stops by itself.

An action's delay runs from sending it until the last socket at the table has the update. At the end the server is
killed, and every acknowledged action is looked for in its database.
"""

import argparse
import asyncio
import gc
import json
import operator
import random
import resource
import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import astuple, dataclass
from functools import partial
from tempfile import TemporaryDirectory
from typing import Final, Generic, TypeVar

import psutil
import uvloop

from harness.client import ROOMY
from harness.peer import VERSION, PeerServer, PeerTable
from harness.server import Server
from harness.tables import SEATS, Kind, PlayedTable
from pondside.games import GAMES

PATIENCE: Final = 15.0
SET_UP_PATIENCE: Final = 180.0
GOAL_MS: Final = 50
COST_TABLES: Final = 100
COST_RATE: Final = 5
COST_ROUNDS: Final = 3
WARM_UP_STEPS: Final = 60
"""Moves at each of the peer's tables before it is measured, so that Node has compiled its hot code."""
EVERY_GAME: Final = tuple(GAMES)
LADDERS: Final = {
    "4 people": (Kind(EVERY_GAME), (500, 750, 1000, 1500)),
    "1 person, 3 bots": (Kind(EVERY_GAME, bots=3), (100, 200, 400, 600)),
    "4 people, 50 watchers": (Kind(EVERY_GAME, watchers=50), (25, 50, 100, 150)),
}

T = TypeVar("T", PlayedTable, PeerTable)


@dataclass(frozen=True)
class Cost:
    """What a server has done, and what that took."""

    actions: int = 0
    cpu_seconds: float = 0
    sent_bytes: int = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*map(operator.add, astuple(self), astuple(other)))

    def __sub__(self, other: "Cost") -> "Cost":
        return Cost(*map(operator.sub, astuple(self), astuple(other)))

    @property
    def cpu_ms_per_action(self) -> float:
        return self.cpu_seconds * 1000 / self.actions

    @property
    def bytes_per_action(self) -> int:
        return round(self.sent_bytes / self.actions)


class Load(Generic[T]):
    """The tables on one server."""

    def __init__(self, pid: int, open_table: Callable[[int], Awaitable[T]]) -> None:
        self.process = psutil.Process(pid)
        self.tables: list[T] = []
        self.stopped = 0
        self._open_table: Callable[[int], Awaitable[T]] = open_table

    async def grow_to(self, count: int) -> None:
        places = asyncio.Semaphore(20)

        async def add(number: int) -> None:
            async with places:
                self.tables.append(await self._open_table(number))

        await asyncio.wait_for(asyncio.gather(*map(add, range(len(self.tables), count))), SET_UP_PATIENCE)

    async def run(self, seconds: float, rate: float) -> Cost:
        """Play for so long. Races that are open at the end are played out, and their cost is counted."""
        before, begin = self._so_far(), time.monotonic()
        await asyncio.gather(*(self._play(table, begin, begin + seconds, 1 / rate) for table in self.tables))
        after = self._so_far()
        if after.actions == before.actions:
            sys.exit("No action was made. Give more --seconds, or a higher --rate.")
        return after - before

    def _so_far(self) -> Cost:
        cpu = self.process.cpu_times()
        sent = sum(client.received_bytes for table in self.tables for client in table.clients)
        return Cost(sum(table.actions for table in self.tables), cpu.user + cpu.system, sent)

    async def _play(self, table: T, begin: float, end: float, interval: float) -> None:
        """Actions fall due on a fixed schedule. Those that a race held up are made up afterwards."""
        due, least_wait = begin + random.uniform(0, interval), 0.0
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(max(due - time.monotonic(), least_wait))
            least_wait = interval / 4  # not before the first action, or a quarter of the tables would all start at once
            try:
                async with asyncio.timeout(PATIENCE):
                    await table.step()
            except (TimeoutError, ConnectionError) as error:
                print(f"A table has stopped: {error!r}", file=sys.stderr)
                self.stopped += 1
                return
            due += interval


def start(stack: ExitStack, kind: Kind) -> tuple[Server, Load[PlayedTable]]:
    server = stack.enter_context(Server(stack.enter_context(TemporaryDirectory()), *ROOMY))
    assert server.process.pid is not None
    return server, Load(server.process.pid, partial(PlayedTable.open, server.socket_url, kind=kind))


def lost(server: Server, load: Load[PlayedTable]) -> int:
    """Kill the server. Count the acknowledged actions that its database lacks, and the tables that stopped."""
    server.kill()
    query = "SELECT actor, action FROM steps JOIN games ON game = number WHERE code = ?"
    with closing(sqlite3.connect(server.folder / "pondside.sqlite3")) as saved:
        unsaved = [table.acknowledged - Counter(saved.execute(query, [table.code])) for table in load.tables]
    return sum(actions.total() for actions in unsaved) + load.stopped


async def climb(kind: Kind, counts: Sequence[int], seconds: float, rate: float) -> list[dict[str, float]]:
    """Measure one server with each number of tables in turn, until its p99 misses the goal."""
    rows: list[dict[str, float]] = []
    with ExitStack() as stack:
        server, load = start(stack, kind)
        for count in counts:
            await load.grow_to(count)
            generator_began = time.process_time()
            cost = await load.run(seconds, rate)
            delays = sorted(delay * 1000 for table in load.tables for delay in table.delays)
            for table in load.tables:
                table.delays.clear()
            rows.append(
                {
                    "tables": count,
                    "seconds": seconds,
                    "actions_per_second": round(cost.actions / seconds),
                    "timed_actions": len(delays),
                    "p50_ms": round(delays[len(delays) // 2], 1),
                    "p99_ms": round(delays[len(delays) * 99 // 100], 1),
                    "max_ms": round(delays[-1], 1),
                    "cpu_ms_per_action": round(cost.cpu_ms_per_action, 3),
                    "bytes_per_action": cost.bytes_per_action,
                    "server_busy": round(cost.cpu_seconds / seconds, 2),
                    "generator_busy": round((time.process_time() - generator_began) / seconds, 2),
                    "server_mb": round(load.process.memory_info().rss / 1e6),
                }
            )
            if rows[-1]["p99_ms"] >= GOAL_MS:
                break
        missing = lost(server, load)
    return [row | {"lost": missing} for row in rows]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row(*["---"] * len(titles))


async def print_cost(seconds: float) -> None:
    """Each row has a server of its own. They take short turns, so that the machine's other work weighs on all alike."""

    async def warm_up(table: PeerTable) -> None:
        for _ in range(WARM_UP_STEPS):
            await table.step()

    with ExitStack() as stack:
        peer_server = stack.enter_context(PeerServer())
        peer = Load(peer_server.process.pid, partial(PeerTable.open, peer_server.socket_url))
        kinds = [Kind((game,), compact=compact) for game in GAMES for compact in (False, True)]
        ours = [start(stack, kind) for kind in kinds]
        await peer.grow_to(COST_TABLES)
        await asyncio.wait_for(asyncio.gather(*map(warm_up, peer.tables)), SET_UP_PATIENCE)
        for _, load in ours:
            await load.grow_to(COST_TABLES)
        turns = [peer.run, *(load.run for _, load in ours)]
        rounds = [[await run(seconds / COST_ROUNDS, COST_RATE) for run in turns] for _ in range(COST_ROUNDS)]
        yardstick, *costs = (sum(each, Cost()) for each in zip(*rounds, strict=True))
        if peer.stopped or any(lost(*each) for each in ours):
            sys.exit("Some actions were lost or refused.")
    names = [f"{GAMES[kind.games[0]].about['title']}, {'compact' if kind.compact else 'plain'}" for kind in kinds]
    print_head("server", "CPU an action", "as a multiple of boardgame.io's", "bytes an action")
    for name, cost in zip([f"boardgame.io {VERSION}", *names], [yardstick, *costs], strict=True):
        multiple = cost.cpu_ms_per_action / yardstick.cpu_ms_per_action
        print_row(name, f"{cost.cpu_ms_per_action:.2f} ms", f"{multiple:.2f}", f"{cost.bytes_per_action:,}")


def print_capacity(seconds: float, rate: float) -> None:
    titles = ["tables", "actions a second", "median", "p99", "server busy", "generator busy", "memory", "lost"]
    print_head("at each table", *titles)
    held = []
    for name, (kind, counts) in LADDERS.items():
        rows = uvloop.run(climb(kind, counts, seconds, rate))
        for row in rows:
            delays = [f"{row[share]:.0f} ms" for share in ("p50_ms", "p99_ms")]
            busy = [f"{row[side]:.0%}" for side in ("server_busy", "generator_busy")]
            memory = f"{row['server_mb']} MB"
            print_row(name, row["tables"], row["actions_per_second"], *delays, *busy, memory, row["lost"])
        most = max((row["tables"] for row in rows if row["p99_ms"] < GOAL_MS), default=f"fewer than {counts[0]}")
        held.append(f"{most} tables ({name})")
    print(f"\nThe p99 stays under {GOAL_MS} ms with {'; '.join(held)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, help="60, or for each row 6 with --cost and 10 with --capacity")
    parser.add_argument("--rate", type=float, default=1, help="people's actions per table per second")
    parser.add_argument("--bots", type=int, choices=range(SEATS), default=0, help="of the four seats")
    parser.add_argument("--watchers", type=int, default=0, help="at each table")
    parser.add_argument("--plain", action="store_true", help="don't ask for the compact form")
    parser.add_argument("--quick", action="store_true", help="the same load for 15 seconds")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--cost", action="store_true", help="print a table of an action's cost, beside boardgame.io's")
    parser.add_argument("--capacity", action="store_true", help="print a table of delays as tables are added")
    given = parser.parse_args()
    if given.bots and given.watchers:
        parser.error("give --bots or --watchers, not both")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 65_536 if hard < 0 else min(hard, 65_536)), hard))
    gc.disable()  # a pause here would be counted against the server
    if given.cost:
        uvloop.run(print_cost(given.seconds or 6))
    if given.capacity:
        print_capacity(given.seconds or 10, given.rate)
    if not (given.cost or given.capacity):
        kind = Kind(EVERY_GAME, given.bots, given.watchers, not given.plain)
        (report,) = uvloop.run(climb(kind, [given.tables], 15 if given.quick else given.seconds or 60, given.rate))
        print(json.dumps(report) if given.json else "\n".join(f"{name:20}{value}" for name, value in report.items()))


if __name__ == "__main__":
    main()
