"""The routes that take a file: a record to replay or review, and a card set to check, with its pictures."""

import asyncio
import gzip
import json
import logging
from collections.abc import AsyncIterator, Awaitable
from typing import Annotated, Final, Literal, TypeVar

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.requests import ClientDisconnect

from pondside.i18n import reason_of, say
from pondside.processes.worker import Overdue
from pondside.protocol import files
from pondside.protocol.limits import RateLimiter, address_of
from pondside.protocol.replies import Ticket
from pondside.protocol.site import Site
from pondside.server.client_files import takes_gzip
from pondside.server.socket import is_own_origin
from pondside.server.wording import as_asked, wants_keys
from pondside.server.work import WorkMeter
from pondside.server.workers import file_jobs
from pondside.server.workers.calls import FAILURES
from pondside.server.workers.fair_queue import QueueFull
from pondside.server.workers.file_pool import FilePool
from pondside.tables.refusal import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")

ARRIVAL: Final = 30.0
ARRIVING: Final = 2_000_000
"""A file must arrive in so many seconds for each so many bytes."""
LONGEST_SILENCE: Final = 25.0
"""A proxy gives up on a server that sends nothing for 30 or 60 seconds."""

routes = APIRouter()


async def _received(request: Request, limiter: RateLimiter) -> tuple[FilePool, str, bytes]:
    """The pool that will read the file, the address that sent it, and the file."""
    site: Site = request.state.site
    if not is_own_origin(request.headers.get("origin"), request.headers.get("host"), site.settings.public_url):
        raise HTTPException(403, say("upload-foreign-page"))
    address = address_of(request.scope)
    if not limiter.take(address):
        raise HTTPException(429, say("upload-too-many"))
    try:
        async with asyncio.timeout(ARRIVAL * max(int(request.headers.get("content-length", 0)) / ARRIVING, 1)):
            return request.state.files, address, await request.body()
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, say("upload-late")) from None


async def _done(job: Awaitable[T]) -> T:
    try:
        return await job
    except QueueFull:
        raise HTTPException(503, say("upload-busy")) from None
    except FAILURES as error:
        logger.warning("A file couldn't be read: %s", error)
        reason = say("upload-slow-to-read" if isinstance(error, Overdue) else "upload-unreadable")
        raise HTTPException(500, reason) from None


async def _respond(request: Request, job: Awaitable[bytes]) -> Response:
    """Send the gzipped JSON that a job gives."""
    answer = asyncio.create_task(_done(job))
    if not (await asyncio.wait([answer], timeout=LONGEST_SILENCE))[0]:
        return StreamingResponse(
            _padded(request, answer), media_type="application/json", headers={"X-Accel-Buffering": "no"}
        )
    if takes_gzip(request.headers):
        return Response(answer.result(), media_type="application/json", headers={"Content-Encoding": "gzip"})
    return Response(await asyncio.to_thread(gzip.decompress, answer.result()), media_type="application/json")


async def _padded(request: Request, answer: asyncio.Task[bytes]) -> AsyncIterator[bytes]:
    """JSON may begin with spaces, which keep the connection open. The status has gone, so a failure becomes a fault."""
    try:
        while not answer.done():
            yield b" "
            await asyncio.wait([answer], timeout=LONGEST_SILENCE)
        yield await asyncio.to_thread(gzip.decompress, answer.result())
    except HTTPException as failure:
        yield json.dumps(as_asked(request, files.faults(failure.detail))).encode()
    finally:
        answer.cancel()  # the visitor may have left


@routes.post("/replays")
async def replay(request: Request) -> Response:
    pool, address, record = await _received(request, request.state.site.uploads)
    return await _respond(request, pool.read(address, file_jobs.replay, record, wants_keys(request)))


@routes.post("/reviews")
async def review(request: Request, seat: int) -> Response:
    pool, address, record = await _received(request, request.state.site.reviews)
    return await _respond(request, pool.review(address, record, seat, wants_keys(request)))


@routes.get("/card-sets/pondside.{ending}")
async def our_cards(request: Request, ending: Literal["csv", "xlsx"]) -> Response:
    pool, address, _ = await _received(request, request.state.site.uploads)
    data = await _done(pool.read(address, files.our_cards, f".{ending}"))
    download = {"Content-Disposition": f'attachment; filename="pondside.{ending}"'}
    return Response(data, media_type="application/octet-stream", headers=download)


@routes.post("/card-sets")
async def card_set(request: Request, name: Annotated[str, Query(max_length=1000)] = "") -> Response:
    site: Site = request.state.site
    pool, address, file = await _received(request, site.uploads)
    cards = await _done(pool.read(address, files.cards_in, file, name))
    answer = cards if "faults" in cards else Ticket(ticket=site.check_in(cards), cards=cards["summary"])
    return JSONResponse(as_asked(request, answer))


@routes.get("/pictures/{key}.zip")
async def pictures(request: Request, key: str) -> Response:
    site: Site = request.state.site
    work: WorkMeter = request.state.work
    address = address_of(request.scope)
    if not site.uploads.take(address):
        raise HTTPException(429, say("upload-too-many"))
    try:
        album = work.run(address, lambda: site.registry.album(key))
    except Refusal as refusal:
        raise HTTPException(500, reason_of(refusal)) from None
    if album is None:
        raise HTTPException(404, say("upload-no-pictures"))
    return Response(album, media_type="application/zip")
