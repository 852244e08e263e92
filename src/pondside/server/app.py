"""The web application's routes."""

import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from pondside.i18n import reason_of, say
from pondside.protocol.files import record_name
from pondside.protocol.limits import address_of
from pondside.protocol.settings import Settings
from pondside.protocol.site import Site
from pondside.server import uploads
from pondside.server.client_files import ClientFiles
from pondside.server.connection import Outbox
from pondside.server.encoding import JsonEncoder
from pondside.server.guard import Guard
from pondside.server.health import Health
from pondside.server.socket import converse
from pondside.server.wording import route_failure
from pondside.server.work import WorkMeter
from pondside.server.workers.bot_pool import BotPool
from pondside.server.workers.file_pool import FilePool
from pondside.server.workers.own_bots import OwnBot
from pondside.tables.clock import LoopClock
from pondside.tables.levels import Levels
from pondside.tables.refusal import Refusal
from pondside.tables.services import Services
from pondside.tables.storage.store import Store

CLIENT: Final = Path(__file__).with_name("client")


def create_app(store: Store, settings: Settings, own_bots: Sequence[OwnBot] = ()) -> FastAPI:
    """The application closes the store when it shuts down."""
    if not (CLIENT / "index.html").is_file():
        raise ValueError("the browser client isn't built; in a checkout, scripts/run builds it")
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        bot_pool, files = BotPool(own_bots), FilePool()
        levels = Levels([bot.level for bot in own_bots])
        services = Services(store, LoopClock(), bot_pool, coach=bot_pool, levels=levels)
        site = Site(services, settings, JsonEncoder(), JsonEncoder(keys=True))
        yield {"site": site, "work": WorkMeter(site), "outbox": Outbox(), "files": files, "health": Health(store)}
        await bot_pool.close()
        files.close()
        store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard)
    app.add_exception_handler(HTTPException, route_failure)
    app.include_router(uploads.routes)

    @app.get("/healthz")
    @app.head("/healthz")
    async def health(request: Request) -> Response:
        fault = await request.state.health.fault()
        return JSONResponse(
            {"status": "failing", "reason": fault} if fault else {"status": "ok"}, 503 if fault else 200
        )

    @app.get("/tv")
    async def big_screen() -> Response:
        """An address short enough to type with a remote control."""
        return RedirectResponse("./#/screen")

    @app.get("/records/{game_id}.json")
    async def record(game_id: str, request: Request) -> Response:
        work: WorkMeter = request.state.work
        return work.run(address_of(request.scope), lambda: _record_download(request.state.site, game_id))

    @app.websocket("/ws")
    async def socket(websocket: WebSocket) -> None:
        shared = websocket.state
        await converse(shared.site, shared.work, shared.outbox, websocket)

    @app.websocket("/{_:path}")
    async def no_socket(websocket: WebSocket) -> None:
        await websocket.close()

    app.mount("/", ClientFiles(directory=CLIENT, html=True))
    return app


def _record_download(site: Site, game_id: str) -> Response:
    try:
        found = site.registry.record(game_id)
    except Refusal as refusal:
        raise HTTPException(500, reason_of(refusal)) from None
    if found is None:
        raise HTTPException(404, say("upload-no-record"))
    download = {"Content-Disposition": f'attachment; filename="{record_name(found, game_id)}"'}
    return Response(found.to_json(), media_type="application/json", headers=download)
