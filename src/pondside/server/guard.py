"""Limits and security headers for every HTTP request."""

from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pondside.i18n import say
from pondside.protocol.limits import MAX_BODY, MAX_CARD_SET, address_of
from pondside.protocol.site import Site
from pondside.server.wording import plain_failure
from pondside.server.work import REQUEST_MS, WorkMeter

MAX_UPLOADS: Final = {"/replays": 2_000_000, "/reviews": 2_000_000, "/card-sets": MAX_CARD_SET}
"""The paths that take a longer body."""
NAMED_BY_CONTENT: Final = ("/assets/", "/pictures/")
POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self';"
    " manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        site: Site = scope["state"]["site"]
        asked, address = Headers(scope=scope), address_of(scope)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                lasting = scope["path"].startswith(NAMED_BY_CONTENT) and message["status"] == 200
                MutableHeaders(scope=message).update(
                    {
                        "Content-Security-Policy": POLICY,
                        "X-Content-Type-Options": "nosniff",
                        "Referrer-Policy": "no-referrer",
                        "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
                    }
                )
            await send(message)

        app, longest = self._app, MAX_UPLOADS.get(scope["path"], MAX_BODY)
        if "transfer-encoding" in asked or int(asked.get("content-length", 0)) > longest:
            reason = say("upload-body-too-long", most=str(longest))
            app = plain_failure(HTTPConnection(scope), 413, reason, {"Connection": "close"})
        elif scope["path"] != "/healthz" and not site.requests.take(address):
            app = plain_failure(HTTPConnection(scope), 429, say("table-too-many-fetches"), {"Retry-After": "1"})
        work: WorkMeter = scope["state"]["work"]
        await work.admit(address)
        work.charge(address, REQUEST_MS)
        await app(scope, receive, send_guarded)
