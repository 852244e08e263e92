"""Files that go to the real server: records and card sets."""

import asyncio
import gzip
import json
import re
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from fastapi import HTTPException, Request

import pondside
from pondside.games import GAMES
from pondside.protocol.replay import MAX_ACTIONS
from pondside.server import uploads
from pondside.server.guard import MAX_UPLOADS
from pondside.server.workers import file_jobs, file_pool
from tests.support import faulty_jobs
from tests.support.card_files import lanterns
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


def test_a_review_is_of_the_seat_asked_for_and_ends_with_its_result():
    record = pondside.Record.from_json(TOAD)
    review, refusal = (json.loads(gzip.decompress(file_jobs.review(TOAD, seat, False, 0))) for seat in (1, 9))
    *moves, end = review["points"]
    assert {record.actions[point["step"]][0] for point in moves} == {1}
    assert end == {"step": len(record.actions), "chance": 1 in record.winners}
    assert "seat must be" in refusal["faults"][0]["message"]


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
        frog;B;pink;21;1;placed;gian 1 gnat"""
    faults = post(server, "/card-sets", data)["faults"]
    assert [(fault["row"], fault["column"]) for fault in faults] == [(2, "colour"), (3, "weight"), (3, "effect")]
    assert faults[0]["suggestion"] == "did you mean 'pink'?"


@pytest.mark.parametrize("path", MAX_UPLOADS)
def test_a_file_over_its_limit_is_refused_unread(server, path):
    status, _, reason = fetch(server, path, "POST", **{"Content-Length": str(MAX_UPLOADS[path] + 1)})
    assert (status, str(MAX_UPLOADS[path]) in reason.decode()) == (413, True)


def test_the_guard_answers_with_a_key_only_if_asked(server):
    long = {"Content-Length": "2000001"}
    plain, keyed = (fetch(server, f"/replays{query}", "POST", **long)[2] for query in ("", "?keys=1"))
    assert plain == b"A request's body is at most 2000000 bytes, and has a stated length."
    assert json.loads(keyed) == {"detail": {"key": "upload-body-too-long", "args": {"most": "2000000"}}}


def test_the_page_and_the_proxy_know_the_servers_limits():
    root = Path(__file__).parents[2]
    page = re.findall(r"MEGABYTES = (\d+);", (root / "web/src/upload/send.ts").read_text())
    (proxy,) = re.findall(r"client_max_body_size (\d+)m;", (root / "deploy/nginx.conf").read_text())
    assert [int(megabytes) * 10**6 for megabytes in page] == [MAX_UPLOADS["/replays"], MAX_UPLOADS["/card-sets"]]
    assert int(proxy) * 2**20 >= max(MAX_UPLOADS.values())


def sent_at_once(room, *uploads_by_address, query=b""):
    """Each is an address and a route. Gives the pieces of each answer's body, or the status of its refusal."""

    async def body():
        return {"type": "http.request", "body": TOAD}

    async def send(pool, address, route):
        state = {"site": room.site, "files": pool}
        scope = {"type": "http", "headers": [], "query_string": query, "client": (address, 1), "state": state}
        try:
            response = await route(Request(scope, body))
        except HTTPException as refusal:
            return refusal.status_code
        return (
            [piece async for piece in response.body_iterator] if hasattr(response, "body_iterator") else [response.body]
        )

    async def crowd():
        with closing(file_pool.FilePool()) as pool:
            return await asyncio.gather(*(send(pool, *upload) for upload in uploads_by_address))

    return asyncio.run(crowd())


def test_a_classroom_replays_and_reviews_at_once_and_another_address_does_not_wait_for_it(room, monkeypatch):
    reviewed = []

    async def call(pool, deadline, function, *arguments):
        if function is file_jobs.review:
            reviewed.append(arguments[1:])
        await asyncio.sleep(0.01)
        return gzip.compress(b"{}")

    monkeypatch.setattr(file_pool, "call", call)
    monkeypatch.setattr(file_pool, "AT_ONCE", 2)
    classroom = [("school", uploads.replay), ("school", partial(uploads.review, seat=0))] * 30
    assert sent_at_once(room, *classroom, ("home", partial(uploads.review, seat=1))) == [[b"{}"]] * 61
    seats, _, seconds = zip(*reviewed, strict=True)
    assert seats.index(1) <= 3
    assert max(seconds[:2]) <= file_pool.REVIEW_WITHIN / 14


def test_a_stalled_worker_is_stopped_and_a_full_queue_turns_away_the_address_that_filled_it(room, monkeypatch, caplog):
    for name, value in {"DEADLINE": 0.1, "MOST_WAITING": 1, "AT_ONCE": 2}.items():
        monkeypatch.setattr(file_pool, name, value)
    monkeypatch.setattr(file_jobs, "replay", faulty_jobs.stall)
    monkeypatch.setattr(uploads, "LONGEST_SILENCE", 600)
    assert sent_at_once(room, *((address, uploads.replay) for address in "aaab")) == [500, 500, 503, 500]
    assert caplog.text.count("ran out of time") == 3


def test_a_slow_answer_keeps_the_connection_busy_and_is_still_json(room, monkeypatch):
    monkeypatch.setattr(uploads, "LONGEST_SILENCE", 0.001)
    (pieces,) = sent_at_once(room, ("home", uploads.replay))
    assert (pieces[0], json.loads(b"".join(pieces))["game"]) == (b" ", "toad")
    monkeypatch.setattr(file_jobs, "replay", faulty_jobs.crash)
    (pieces,) = sent_at_once(room, ("home", uploads.replay))
    assert json.loads(b"".join(pieces))["faults"][0]["message"] == "That file couldn't be read."
    (pieces,) = sent_at_once(room, ("home", uploads.replay), query=b"keys=1")
    assert json.loads(b"".join(pieces))["faults"][0]["message"] == {"key": "upload-unreadable"}


def test_a_zip_gets_an_address_for_its_pictures_which_has_none_until_a_table_takes_them(server):
    cards = post(server, "/card-sets?name=lanterns.zip", lanterns())["cards"]
    status, headers, _ = fetch(server, f"/{cards['pictures']}")
    assert (cards["counts"]["frog"], status, headers["Cache-Control"]) == (32, 404, "no-cache")
    assert "img-src 'self' blob:;" in headers["Content-Security-Policy"]
