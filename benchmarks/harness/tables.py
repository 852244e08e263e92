"""A four-seat table whose people make random moves over real sockets, and time them."""

import asyncio
import random
import time
from collections import Counter
from typing import Final, NamedTuple, Self

from harness.client import Client, seat

SEATS: Final = 4


class Kind(NamedTuple):
    """Who is at each table of a run, and which games they play."""

    games: tuple[str, ...]
    bots: int = 0
    watchers: int = 0
    compact: bool = True


class PlayedTable:
    def __init__(self, players: list[Client], watchers: list[Client]) -> None:
        """All must have been there since before the first move, so that they have had the same number of updates."""
        self._players = players
        self.clients = players + watchers
        self.code: str = players[0].last["table"]["code"]
        self.acknowledged = Counter[tuple[int, str]]()
        self.delays: list[float] = []

    @classmethod
    async def open(cls, url: str, number: int, kind: Kind) -> Self:
        game = kind.games[number % len(kind.games)]
        players = await seat([url] * (SEATS - kind.bots), game, kind.bots, compact=kind.compact)
        watchers = [await Client.open(url, compact=kind.compact) for _ in range(kind.watchers)]
        for watcher in watchers:
            await watcher.must("join", code=players[0].last["table"]["code"])
        await asyncio.gather(*(client.must("ping") for client in players + watchers))
        return cls(players, watchers)

    @property
    def actions(self) -> int:
        """Counted as updates, so bots' moves are included, and all the answers to a race are one action."""
        return len(self.clients[0].arrivals)

    async def step(self) -> None:
        """Run any race or rematch that is due. Then a person moves, unless only bots can."""
        host = self._players[0]
        await self._all_have(self.actions)
        if race := host.game["race"]:
            await asyncio.sleep(host.arrivals[-1] + race["go_in_ms"] / 1000 - time.monotonic())
            await asyncio.gather(*map(self._race, self._due()))
            await host.until(lambda: not host.game["race"])
        if host.game["ending"]:
            await host.must("start")
        await self._all_have(self.actions)
        if (due := self._due()) and not host.game["race"]:
            client, sent = random.choice(due), time.monotonic()
            if await self._act(client, random.choice(client.moves)):
                updates = client.updates_at_reply
                await self._all_have(updates)
                self.delays.append(max(other.arrivals[updates - 1] for other in self.clients) - sent)

    def _due(self) -> list[Client]:
        return [client for client in self._players if client.moves]

    async def _all_have(self, updates: int) -> None:
        for client in self.clients:
            await client.until_updates(updates)

    async def _race(self, client: Client) -> None:
        await asyncio.sleep(random.uniform(0.2, 0.4))
        if client.game["race"] and client.moves:
            await self._act(client, client.moves[0])

    async def _act(self, client: Client, action: str) -> bool:
        """False if a bot, or the end of a race, came first."""
        raced, outcome = client.game["race"], await client.act(action)
        if outcome == "ok":
            self.acknowledged[client.sight["seat"], action] += 1
        elif outcome != "stale" or not (raced or len(self._players) < SEATS):
            raise ConnectionError(f"act: {outcome}")
        return outcome == "ok"
