"""Runs the application on uvicorn."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import uvicorn
from fastapi import FastAPI

from pondside.protocol.limits import MAX_FRAME
from pondside.server.collector import collect
from pondside.server.connection import Connection

PING_SECONDS: Final = 10
"""Well inside a proxy's idle limit. A socket that doesn't answer in as long again is closed."""


def _allow_many_sockets() -> None:
    """The usual limit of open files, 256 or 1024, is a few hundred players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240 if hard < 0 else min(hard, 65_536)), hard))


def configuration(app: FastAPI) -> uvicorn.Config:
    """Uvicorn picks the event loop: uvloop, or on Windows the standard library's."""
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws=Connection,
        ws_max_size=MAX_FRAME,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws_per_message_deflate=False,  # it would keep a compressor for each socket; see encoding.py
        timeout_graceful_shutdown=2,
    )


def run(app: FastAPI, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                self.collecting = asyncio.create_task(collect(lambda: len(self.server_state.connections)))
                on_ready()

    _allow_many_sockets()
    # Accepted sockets inherit this. Without it, the second of two quick messages waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(KeyboardInterrupt):
        Server(configuration(app)).run([listener])
