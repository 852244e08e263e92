"""The real server, over real HTTP and sockets."""

import asyncio
import gzip
import json
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

import pondside
from harness.client import Client, seat
from harness.server import Server
from pondside.protocol.limits import MAX_FRAME
from pondside.server.socket import is_own_origin
from tests.support.http import fetch

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """A server with a public URL and low limits."""
    flags = ["--public-url=https://example.org/pond", "--limit=sockets=2", "--limit=requests=5", "--limit=uploads=1"]
    with Server(tmp_path_factory.mktemp("strict"), *flags) as server:
        yield server


def test_it_is_healthy_and_on_loopback_by_default(server):
    assert fetch(server, "/healthz")[::2] == (200, b'{"status":"ok"}')
    assert "Only this computer can join" in server.log


def test_a_public_url_is_printed_with_a_qr_code(strict):
    assert "Friends can join at https://example.org/pond/\n" in strict.log
    assert strict.log.count("\n") > 15


def test_the_page_has_a_content_security_policy(server):
    status, headers, page = fetch(server, "/")
    assert (status, b"Pondside" in page, headers["X-Content-Type-Options"]) == (200, True, "nosniff")
    assert "default-src 'none'; script-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_the_client_is_sent_compressed_and_cached_by_its_name_or_its_version(server):
    packed = {"Accept-Encoding": "gzip"}
    _, headers, page = fetch(server, "/", **packed)
    assert (headers["Cache-Control"], gzip.decompress(page)) == ("no-cache", fetch(server, "/")[2])
    assert fetch(server, "/", **packed, **{"If-None-Match": headers["ETag"]})[0] == 304
    script = "/" + re.search(r"assets/[\w-]+\.js", gzip.decompress(page).decode())[0]
    _, headers, code = fetch(server, script, **packed)
    assert (headers["Cache-Control"], headers["Vary"]) == ("max-age=31536000, immutable", "Accept-Encoding")
    assert (headers.get_content_type(), gzip.decompress(code)) == ("text/javascript", fetch(server, script)[2])


@pytest.mark.parametrize("path", ["/records/nothing.json", "/../app.py", "/%2e%2e/app.py", "/docs", "/%00"])
def test_other_paths_are_not_found(server, path):
    assert fetch(server, path)[0] == 404


def test_a_large_body_is_refused_unread(server):
    assert fetch(server, "/", "POST", **{"Content-Length": "999999999"})[0] == 413


def test_a_socket_from_another_sites_page_is_refused(server):
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(server.socket_url, origin="https://other.example", proxy=None),
    ):
        pass


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (None, True),
        ("http://pond.example:8765", True),
        ("https://example.org", True),
        ("http://pond.example:9999", False),
        ("https://example.org.other.example", False),
        ("null", False),
        ("http://[", False),
    ],
)
def test_the_origin_must_be_the_servers_own_or_its_public_url(origin, allowed):
    assert is_own_origin(origin, "pond.example:8765", "https://example.org/pond/") == allowed


def test_requests_are_served_in_order_however_they_arrive(server):
    def ping(number):
        return json.dumps({"type": "ping", "id": number})

    with connect(server.socket_url, proxy=None) as socket:
        socket.send(ping(1))
        socket.socket.sendall(b"".join(Frame(Opcode.TEXT, ping(n).encode()).serialize(mask=True) for n in (2, 3, 4)))
        socket.send(list(ping(5)))  # in fragments
        socket.send(ping(6).encode())
        socket.send('{"type": "ping", "id": 7, "é": 0}')
        socket.send(ping(8))
        replies = [json.loads(socket.recv(10)) for _ in range(15)]
    assert [reply["id"] for reply in replies if "id" in reply] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_an_enormous_message_closes_only_its_socket(server):
    with connect(server.socket_url, proxy=None) as socket:
        socket.send("x" * (MAX_FRAME + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(10)
    assert fetch(server, "/healthz")[0] == 200


def test_sockets_and_requests_are_limited_by_address(strict):
    with ExitStack() as sockets:
        *_, third = (sockets.enter_context(connect(strict.socket_url, proxy=None)) for _ in range(3))
        assert json.loads(third.recv(10))["why"] == "limit"
        fourth = sockets.enter_context(connect(f"{strict.socket_url}?keys=1", proxy=None))
        assert json.loads(fourth.recv(10))["reason"] == {"key": "table-too-many-connections"}
    assert any(fetch(strict, "/")[0] == 429 for _ in range(100))
    assert fetch(strict, "/", **{"X-Forwarded-For": "192.0.2.1"})[0] == 200


def test_files_are_limited_by_address_and_taken_only_from_our_own_pages(strict):
    origins = ["https://other.example", strict.url[:-1], "https://example.org"]
    visitor = {"X-Forwarded-For": "192.0.2.2"}
    assert [fetch(strict, "/replays", "POST", b"", Origin=page, **visitor)[0] for page in origins] == [403, 200, 429]


def test_six_choices_at_once_land_and_the_record_downloads_only_after_the_end(server):
    async def play():
        clients = await seat([server.socket_url] * 6, "top_frog", round_limit=1)
        host = clients[0]
        for _ in ("the lily pads", "the only round"):
            await host.must("list")
            assert host.last["games"]["games"][0]["record"] is None
            assert await asyncio.gather(*(client.act(client.moves[0]) for client in clients)) == ["ok"] * 6
            await asyncio.gather(*(client.must("ping") for client in clients))
        await asyncio.gather(*(client.close() for client in clients))
        return host.game["ending"], host.last["welcome"]["token"]

    ending, token = asyncio.run(play())
    status, headers, text = fetch(server, "/" + ending["record"])
    winners = [standing["seat"] for standing in ending["result"]["standings"] if standing["won"]]
    assert (status, pondside.restore(pondside.Record.from_json(text)).state.winners()) == (200, winners)
    assert ("attachment" in headers["Content-Disposition"], token in server.log + text.decode()) == (True, False)


def test_the_example_bot_plays_a_game(server):
    async def play():
        host = await Client.open(server.socket_url)
        await host.must("create", game="toad", name="Ann", options={"lives": 1, "turn_limit": 2})
        command = [sys.executable, ROOT / "examples" / "socket_bot.py", server.socket_url, host.last["table"]["code"]]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={"no_proxy": "*"}) as bot:
            await asyncio.wait_for(host.until(lambda: len(host.last["table"]["seats"]) == 2), 30)
            await host.must("start")
            while not host.game["ending"]:
                await asyncio.wait_for(host.until(lambda: host.moves or host.game["ending"]), 30)
                if host.moves:
                    await host.act(host.moves[-1])
            await host.close()
            return bot.stdout.read()

    assert "The last with a life" in asyncio.run(play())


def test_the_load_benchmark_runs():
    command = [sys.executable, ROOT / "benchmarks" / "load.py", "--tables=3", "--seconds=2", "--json"]
    report = json.loads(subprocess.check_output(command))
    assert (report["tables"], report["lost"], report["p99_ms"] > 0) == (3, 0, True)
