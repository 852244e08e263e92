"""Files that go to the real server: records and card sets."""

import asyncio
import gzip
import json
import re
import sys
from pathlib import Path

import pytest
from fastapi import HTTPException, Request

import pondside
from pondside import cardsets
from pondside.games import GAMES
from pondside.protocol import files
from pondside.protocol.replay import MAX_ACTIONS
from pondside.server import uploads
from pondside.server.guard import MAX_UPLOADS
from pondside.server.workers import file_jobs
from pondside.server.workers.processes import Workers
from tests.support.http import fetch

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
TOAD = (FIXTURES / "toad.json").read_bytes()


def post(server, path, body):
    status, _, answer = fetch(server, path, "POST", body)
    assert status == 200, answer
    return json.loads(answer)


def changed(old, change):
    if isinstance(change, list):
        return change[0]
    new = old.copy()
    for key, part in change.items():
        place = int(key) if isinstance(old, list) else key
        new[place] = changed(old[place], part)
    return new


def toad_with(**fields):
    return json.dumps(json.loads(TOAD) | fields).encode()


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_has_each_seats_own_view_and_news_at_every_step(server, game):
    data = (FIXTURES / f"{game}.json").read_bytes()
    replay, match = post(server, "/replays", data), pondside.restore(pondside.Record.from_json(data))
    state, audiences, made = match.game.new_state(), [*range(match.game.players), None], 0
    views = [None] * len(audiences)
    for frame in replay["frames"]:
        log = []
        for step in match.actions[made : frame["step"]]:
            state.apply(*step, log)
        made, views = frame["step"], list(map(changed, views, frame["changes"]))
        assert views == [state.view(seat) for seat in audiences]
        for seat, news in zip(audiences, frame["news"], strict=True):
            seen = [event.in_full() if seat is None else event.seen_by(seat) for event in log]
            assert [told["event"] for told in news] == [event for event in seen if event]
    assert (made, replay["result"]) == (len(match.actions), match.game.result(state))


def test_a_record_saved_as_utf_16_gives_the_same_replay_compressed(server):
    _, headers, packed = fetch(
        server, "/replays", "POST", TOAD.decode().encode("utf-16"), **{"Accept-Encoding": "gzip"}
    )
    assert (headers["Content-Encoding"], json.loads(gzip.decompress(packed))) == (
        "gzip",
        post(server, "/replays", TOAD),
    )


def test_an_unfinished_record_is_replayed_as_far_as_it_goes(server):
    replay = post(server, "/replays", toad_with(winners=None, actions=json.loads(TOAD)["actions"][:40]))
    assert (replay["result"], 30 < replay["frames"][-1]["step"] <= 40) == (None, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the record is empty"),
        (TOAD[:500], "isn't valid JSON"),
        (b"\x89PNG\xff\xfe\xfd", "isn't UTF-8"),
        (toad_with(game="chess"), "unknown game 'chess'"),
        (toad_with(format=2), "needs a newer Pondside"),
        (toad_with(actions=[[0, "draw"]]), "step 1: seat 0 isn't due"),
        (toad_with(actions=[], winners=None), "before the first deal"),
        (toad_with(actions=[[0, "skip"]] * (MAX_ACTIONS + 1)), "replays up to 20,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_told_its_cause(server, data, cause):
    (fault,) = post(server, "/replays", data)["faults"]
    assert cause in fault["message"]


def test_a_review_is_of_the_seat_asked_for_and_ends_with_its_result(monkeypatch):
    monkeypatch.setattr(files, "REVIEWING", 0.2)
    record = pondside.Record.from_json(TOAD)
    review = file_jobs.read("review", TOAD, seat=1)
    *moves, end = review["points"]
    assert {record.actions[point["step"]][0] for point in moves} == {1}
    assert end == {"step": len(record.actions), "chance": 1 in record.winners}
    assert "seat must be" in file_jobs.read("review", TOAD, seat=9)["faults"][0]["message"]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_our_set_can_be_saved_and_uploaded_again(server, ending):
    status, headers, data = fetch(server, f"/card-sets/pondside.{ending}")
    assert (status, headers["Content-Disposition"]) == (200, f'attachment; filename="pondside.{ending}"')
    assert data.startswith(b"PK") == (ending == "xlsx")
    cards = post(server, "/card-sets?name=%E2%80%AEmy%0Aset.csv", data)["cards"]
    assert (cards["name"], cards["players"]) == ("my set.csv", [2, 3, 4, 5, 6])
    assert (cards["counts"]["frog"], cards["counts"]["hat"]) == (48, 12)


def test_all_of_a_card_sets_faults_come_at_once(server):
    data = b"""type;name;colour;weight;points;power;effect
        frog;A;pnik;3;1;placed;gain 1 gnat
        frog;B;pink;12;1;placed;gian 1 gnat"""
    faults = post(server, "/card-sets", data)["faults"]
    assert [(fault["row"], fault["column"]) for fault in faults] == [(2, "colour"), (3, "weight"), (3, "effect")]
    assert faults[0]["suggestion"] == "did you mean 'pink'?"


@pytest.mark.parametrize("path", MAX_UPLOADS)
def test_a_file_over_its_limit_is_refused_unread(server, path):
    status, _, reason = fetch(server, path, "POST", **{"Content-Length": str(MAX_UPLOADS[path] + 1)})
    assert (status, str(MAX_UPLOADS[path]) in reason.decode()) == (413, True)


def test_the_page_and_the_proxy_know_the_servers_limits():
    root = Path(__file__).parents[2]
    page = re.findall(r", (\d+)\);", (root / "web/src/upload/send.ts").read_text())
    (proxy,) = re.findall(r"client_max_body_size (\d+)m;", (root / "deploy/nginx.conf").read_text())
    assert [int(megabytes) * 10**6 for megabytes in page] == [MAX_UPLOADS["/replays"], cardsets.MAX_BYTES]
    assert int(proxy) * 2**20 >= max(MAX_UPLOADS.values())


def test_a_stalled_clerk_is_stopped_and_a_full_line_turns_away_the_address_that_filled_it(room, monkeypatch):
    monkeypatch.setattr(uploads, "DEADLINE", 0.2)
    monkeypatch.setattr(uploads, "MOST_WAITING", 1)

    async def body():
        return {"type": "http.request", "body": b"{}"}

    async def crowd():
        desk = uploads.FilePool()
        desk.workers = Workers([sys.executable, "-c", "import time; print(flush=True); time.sleep(60)"])
        scope = {"type": "http", "headers": [], "state": {"site": room.site}}
        jobs = [desk.read(Request({**scope, "client": (who, 1)}, body), kind="replay") for who in "aaab"]
        return await asyncio.gather(*jobs, return_exceptions=True)

    failures = asyncio.run(crowd())
    assert all(isinstance(failure, HTTPException) for failure in failures)
    assert [failure.status_code for failure in failures] == [500, 500, 503, 500]
    assert ("too long" in failures[0].detail, "busy" in failures[2].detail) == (True, True)
