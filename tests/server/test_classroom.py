"""With the default limits, 30 devices behind one address can do everything together, and nobody is refused."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

from harness.client import Client
from harness.server import Server
from pondside.games import GAMES
from pondside.protocol.settings import Limits
from pondside.server.app import CLIENT
from tests.support.http import fetch

CLASS = 30
SCHOOL = {"X-Forwarded-For": "192.0.2.1", "Accept-Encoding": "identity"}
UNUSED = re.compile(r"^(\.|index\.html|service-worker|device[.-]|python\.worker|language-(?!en-))")
"""The files that a served page never asks for: the static site's, and those of other languages."""
FILES = [path for path in [*CLIENT.glob("*.*"), *CLIENT.glob("assets/*")] if not UNUSED.match(path.name)]
PAGE = ["/", *(f"/{path.relative_to(CLIENT).as_posix()}" for path in FILES)]


def test_the_whole_class_can_arrive_within_one_second():
    """On a real server this would depend on the machine's speed. Each device also opens a socket, lists and joins."""
    assert len(PAGE) > 3
    assert CLASS * (len(PAGE) + 3) <= Limits().requests


def test_a_class_does_each_thing_at_the_very_same_moment(room):
    pupils = [room.device(address="school") for _ in range(CLASS)]
    for game in GAMES:
        for pupil in pupils:
            pupil.must("list")
            pupil.must("create", game=game, name="Ann", lesson=True)
    for _ in range(3):
        for pupil in pupils:
            pupil.must("create", game="top_frog", name="Ann", bots=["normal"], start=True)
        assert [pupil.hint() for pupil in pupils] == [None] * CLASS
        room.clock.run(1)
        assert [pupil.outcome() for pupil in pupils] == ["ok"] * CLASS
    hosts = pupils[::6]
    for host in hosts:
        host.must("create", game="toad", name="Host")
    for number, pupil in enumerate(pupils):
        if pupil not in hosts:
            assert [pupil.send("join", code=typo) for typo in ("BBBBBB", "BBBBB", "BBBBBC")] == ["no_table"] * 3
            pupil.join(hosts[number // 6].code).must("sit", name=f"Pupil {number}")
    for host in hosts:
        host.must("start")
    assert all(pupil.sight["seat"] is not None for pupil in pupils)
    for pupil in pupils[1:]:  # all watch the first table
        pupil.join(hosts[0].code)


def test_a_class_loads_the_page_plays_and_goes_over_its_games_on_a_real_server(tmp_path):
    async def pupil(server, together):
        async def get(path, body=None):
            status, _, answer = await asyncio.to_thread(fetch, server, path, "POST" if body else "GET", body, **SCHOOL)
            assert status == 200, (path, status, answer)
            return answer

        for path in PAGE:
            await get(path)
        me = await Client.open(server.socket_url, compact=True, headers=SCHOOL)
        await me.must("create", game="toad", name="Ann", lesson=True)
        await me.must("set_rules", pace="instant")
        while not me.game["ending"]:
            await me.until(lambda: me.sight["suggested"] or me.game["ending"])
            if me.sight["suggested"]:
                await me.must("act", decision=me.sight["decision"], action=me.sight["suggested"])
                await asyncio.sleep(0.05)
        assert await me.send("join", code="BBBBBB") == "no_table"
        await me.must("create", game="top_frog", name="Ann", options={"round_limit": 1})
        await me.must("sit", name="Ben")
        await me.must("start")
        while due := [sight for sight in me.game["sights"] if sight["moves"]]:
            await me.must("act", decision=due[0]["decision"], action=due[0]["moves"][0]["action"])
        record = await get("/" + me.game["ending"]["record"])
        await together.wait()
        replay, review = await asyncio.gather(get("/replays", record), get("/reviews?seat=0", record))
        await me.close()
        return "frames" in json.loads(replay), "points" in json.loads(review)

    async def lesson(server):
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2 * CLASS))
        neighbour, together = await Client.open(server.socket_url), asyncio.Barrier(CLASS)  # so that work is metered
        outcomes = await asyncio.gather(*(pupil(server, together) for _ in range(CLASS)))
        await neighbour.close()
        return outcomes

    with Server(tmp_path) as server:
        assert asyncio.run(lesson(server)) == [(True, True)] * CLASS
