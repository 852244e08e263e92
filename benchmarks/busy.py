"""Measures the server's workers under a crowd, over loopback, and stops by itself.

`bots` plays King Toad against experts and asks for hints, beside many Top Frog tables of experts. `files` sends a
classroom's replays and reviews from one address, and a moment later one of each from another.
"""

import argparse
import asyncio
import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory

import pondside
from harness.client import ROOMY, Client
from harness.server import Server

PUPILS = 30
PROXY_WAIT = 60
"""Like nginx, the benchmark gives up after this many seconds of silence."""


async def among_experts(server: Server, game: str, **rules: object) -> Client:
    client = await Client.open(server.socket_url)
    await client.must("create", game=game, name="Ann")
    for _ in range(3):
        await client.must("add_bot", level="expert")
    await client.must("set_rules", pace="quick", **rules)
    await client.must("start")
    return client


async def play(client: Client, moves: list[float], hints: list[float] | None = None) -> None:
    """The person moves at once, after a hint if those are timed, and sits every race out."""
    while True:
        await client.until(lambda: client.game["ending"] or (client.moves and not client.game["race"]))
        if client.game["ending"]:
            await client.send("start")
            continue
        asked = time.monotonic()
        if hints is not None and await client.send("hint", decision=client.sight["decision"]) == "ok":
            hints.append(time.monotonic() - asked)
        if client.moves and not client.game["race"] and await client.act(random.choice(client.moves)) == "ok":
            moves.append(time.monotonic())


async def count_races(client: Client, raced: list[bool]) -> None:
    while True:
        await client.until(lambda: client.game["race"])
        await client.until(lambda: not client.game["race"])
        raced.append(bool(client.game["times"]))


async def bots(server: Server, tables: int, seconds: float) -> None:
    moves, hints, raced = list[float](), list[float](), list[bool]()
    crowd = [await among_experts(server, "top_frog") for _ in range(tables)]
    watched = [await among_experts(server, "king_toad", hints=True) for _ in range(4)]
    games = [*(play(client, moves) for client in crowd), *(play(client, [], hints) for client in watched)]
    games += [count_races(client, raced) for client in watched]
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*games), seconds)
    await asyncio.gather(*(client.close() for client in [*crowd, *watched]))
    print(f"King Toad: an expert raced in {sum(raced)} of {len(raced)} races")
    print(f"hints: {len(hints)}" + (f", median {median(hints):.1f} s, longest {max(hints):.1f} s" if hints else ""))
    print(f"Top Frog: the people at {tables} tables made {len(moves)} moves in {seconds:g} s")


def files(server: Server) -> None:
    game = pondside.load("top_frog", 4)
    match = pondside.play(game, [pondside.make_bot("normal", game, seat) for seat in range(4)], seed=1)

    def post(path: str, address: str, delay: float) -> tuple[bool, float]:
        time.sleep(delay)
        begun, answered = time.monotonic(), False
        with (
            closing(HTTPConnection("127.0.0.1", server.port, timeout=PROXY_WAIT)) as connection,
            suppress(TimeoutError),
        ):
            connection.request("POST", path, match.record().to_json(), {"X-Forwarded-For": address})
            response = connection.getresponse()
            answered = response.status == 200 and "faults" not in json.loads(response.read())
        return answered, time.monotonic() - begun

    with ThreadPoolExecutor(2 * PUPILS + 2) as threads:
        sent = {
            f"{who}'s {path}": [threads.submit(post, path, address, delay) for _ in range(count)]
            for who, address, count, delay in (("the class", "192.0.2.1", PUPILS, 0), ("another", "192.0.2.2", 1, 2))
            for path in ("/replays", "/reviews?seat=0")
        }
    for name, posts in sent.items():
        answered, seconds = zip(*(post.result() for post in posts), strict=True)
        print(f"{name}: {sum(answered)} of {len(posts)} answered, the last after {max(seconds):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crowd", choices=["bots", "files"])
    parser.add_argument("--tables", type=int, default=60, help="of Top Frog, for bots")
    parser.add_argument("--seconds", type=float, default=45, help="for bots")
    given = parser.parse_args()
    limits = (*ROOMY, "--limit=hints=100000") if given.crowd == "bots" else ()
    with TemporaryDirectory() as folder, Server(folder, *limits) as server:
        if given.crowd == "bots":
            asyncio.run(bots(server, given.tables, given.seconds))
        else:
            files(server)
        print("The server logged:", server.log.partition("Ctrl-C to stop.")[2].rstrip() or "nothing")


if __name__ == "__main__":
    main()
