"""The routes that take a file: a record to replay or review, and a card set to check."""

import asyncio
import gzip
import json
import logging
from base64 import b64decode, b64encode
from typing import Annotated, Final, Literal

from fastapi import APIRouter, HTTPException, Query, Request, Response
from starlette.requests import ClientDisconnect

from pondside.protocol.limits import address_of
from pondside.protocol.replies import Ticket
from pondside.protocol.site import Site
from pondside.server.client_files import takes_gzip
from pondside.server.socket import is_own_origin
from pondside.server.workers.fair_queue import FairQueue, QueueFull
from pondside.server.workers.processes import Workers, command

logger = logging.getLogger(__name__)

FILE_WORKER: Final = command("pondside.server.workers.file_jobs")
AT_ONCE: Final = 2
MOST_WAITING: Final = 8
"""So few that a review is answered within a proxy's minute, unless the machine is busy."""
DEADLINE: Final = 30.0
"""For a file to arrive, and again for it to be read."""

routes = APIRouter()


class FilePool:
    """A few clerks, and a short line for them."""

    def __init__(self) -> None:
        self.workers = Workers(FILE_WORKER)
        self._line = FairQueue(AT_ONCE, MOST_WAITING)

    async def read(self, request: Request, **job: object) -> bytes:
        """The clerk's answer to a request, and to the file that is its body."""
        site: Site = request.state.site
        if not is_own_origin(request.headers.get("origin"), request.headers.get("host"), site.settings.public_url):
            raise HTTPException(403, "Files are taken only from this server's own pages.")
        address = address_of(request.scope)
        limiter = site.reviews if job["kind"] == "review" else site.uploads
        if not limiter.take(address):
            raise HTTPException(429, "That is a lot of files at once. Wait a minute, and try again.")
        try:
            async with asyncio.timeout(DEADLINE):
                data = await request.body()
        except (TimeoutError, ClientDisconnect):
            raise HTTPException(408, "The file didn't arrive in time. Try again.") from None
        try:
            async with self._line.place(address):
                return b64decode(await self.workers.ask({**job, "file": b64encode(data).decode()}, DEADLINE))
        except QueueFull:
            raise HTTPException(503, "The server is busy with other files. Try again in a minute.") from None
        except (OSError, ValueError) as error:
            logger.warning("A file for %s couldn't be read: %r", job["kind"], error)
            cause = "took too long to read" if isinstance(error, TimeoutError) else "couldn't be read"
            raise HTTPException(500, f"That file {cause}.") from None


async def _as_json(request: Request, packed: bytes) -> Response:
    if takes_gzip(request.headers):
        return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})
    return Response(await asyncio.to_thread(gzip.decompress, packed), media_type="application/json")


@routes.post("/replays")
async def replay(request: Request) -> Response:
    return await _as_json(request, await request.state.files.read(request, kind="replay"))


@routes.post("/reviews")
async def review(request: Request, seat: int) -> Response:
    return await _as_json(request, await request.state.reviews.read(request, kind="review", seat=seat))


@routes.get("/card-sets/pondside.{ending}")
async def our_cards(request: Request, ending: Literal["csv", "xlsx"]) -> Response:
    data = await request.state.files.read(request, kind="export", ending=f".{ending}")
    download = {"Content-Disposition": f'attachment; filename="pondside.{ending}"'}
    return Response(data, media_type="application/octet-stream", headers=download)


@routes.post("/card-sets")
async def card_set(request: Request, name: Annotated[str, Query(max_length=1000)] = "") -> Response:
    packed = await request.state.files.read(request, kind="cards", name=name)
    answer = json.loads(gzip.decompress(packed))
    if "faults" in answer:
        return await _as_json(request, packed)
    ticket = Ticket(ticket=request.state.site.check_in(answer), cards=answer["summary"])
    return Response(json.dumps(ticket), media_type="application/json")
