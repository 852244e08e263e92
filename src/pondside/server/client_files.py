"""Serves the built client.

Each file is compressed once. Compressing middleware would do it again for every visitor, and 30 may come at once.
"""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

TEXTS: Final = (".html", ".js", ".css", ".svg", ".txt")


def takes_gzip(headers: Headers) -> bool:
    return "gzip" in headers.get("accept-encoding", "")


@lru_cache(maxsize=64)
def _compressed(path: Path, _version: str) -> bytes:
    return gzip.compress(path.read_bytes())


class ClientFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        found = await super().get_response(path, scope)
        if not (isinstance(found, FileResponse) and Path(found.path).suffix in TEXTS):
            return found
        if not takes_gzip(Headers(scope=scope)):
            return found
        version = found.headers["etag"]
        headers = {"ETag": f"W/{version}", "Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        body = await asyncio.to_thread(_compressed, Path(found.path), version)
        return Response(body, headers=headers, media_type=found.media_type)
