"""A socket whose client has stopped reading is really closed, on either event loop."""

import asyncio
import json
import socket
from contextlib import suppress

import pytest
import uvicorn
from uvicorn.loops.auto import auto_loop_factory
from websockets.asyncio.client import connect
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from pondside.protocol.settings import Limits, Settings
from pondside.server import connection, runner
from pondside.server.app import create_app
from pondside.tables.storage.store import Store


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)


async def stop_reading(database, then):
    """Ask for a game again and again without reading it, until the server can write no more. Then call `then`."""
    app = create_app(Store(database), Settings(limits=Limits(messages=10**6, requests=10**6)))
    server = uvicorn.Server(runner.configuration(app))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        serving = asyncio.create_task(server.serve([listener]))
        await until(lambda: server.started)
        client = await connect(f"ws://127.0.0.1:{listener.getsockname()[1]}/ws", proxy=None, ping_interval=None)
        await client.send('{"type": "hello"}')
        await client.send('{"type": "create", "game": "top_frog", "name": "Ann", "lesson": true}')
        await client.recv()
        join = json.dumps({"type": "join", "code": json.loads(await client.recv())["code"]})
        client.transport.pause_reading()
        (served,) = server.server_state.connections
        site = served.app_state["site"]
        try:
            while served.transport.get_write_buffer_size() < 300_000:
                await client.send(join)
                await asyncio.sleep(0.001)
            await then(client, join, served)
            await until(lambda: not server.server_state.connections and not site.sockets)
            assert not any(table.presence.links for table in site.registry.tables.values())
        finally:
            client.transport.abort()
            server.should_exit = True
            await serving


@pytest.fixture(params=[auto_loop_factory(), asyncio.SelectorEventLoop], ids=["default", "selector"])
def run(request, monkeypatch, tmp_path):
    monkeypatch.setattr(runner, "PING_SECONDS", 1000)
    with asyncio.Runner(loop_factory=request.param) as loop:
        yield lambda then: loop.run(stop_reading(tmp_path / "pond.sqlite3", then))


def test_it_is_cut_off_once_its_backlog_is_full(run):
    async def keep_asking(client, join, served):
        with suppress(ConnectionClosed):
            for _ in range(1000):
                await client.send(join)

    run(keep_asking)


def test_it_is_cut_off_when_it_closes_with_a_backlog_unread(run, monkeypatch):
    async def close(client, join, served):
        client.transport.write(Frame(Opcode.CLOSE, b"").serialize(mask=True))

    monkeypatch.setattr(connection, "CHECK_SECONDS", 0.1)
    run(close)


def test_a_quiet_socket_is_pinged(server):
    """Uvicorn before 0.44 takes the setting, and sends nothing."""
    client = ClientProtocol(parse_uri(server.socket_url))
    client.send_request(client.connect())
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as link:
        link.sendall(b"".join(client.data_to_send()))
        while not any(getattr(event, "opcode", None) is Opcode.PING for event in client.events_received()):
            client.receive_data(data := link.recv(1000))
            assert data


def test_it_is_cut_off_when_it_misses_a_ping(run, monkeypatch):
    async def miss(client, join, served):
        served.keepalive_timeout()

    monkeypatch.setattr(connection, "CHECK_SECONDS", 0.1)
    run(miss)
