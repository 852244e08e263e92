"""Answers a client in the form that it asks for: with sentences in English, or as keys and arguments."""

from collections.abc import Mapping

from fastapi.exception_handlers import http_exception_handler
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from pondside.i18n import Words, with_keys


def wants_keys(request: HTTPConnection) -> bool:
    """Whether the client words its own sentences."""
    return request.query_params.get("keys") == "1"


def as_asked(request: HTTPConnection, answer: object) -> object:
    return with_keys(answer) if wants_keys(request) else answer


def plain_failure(request: HTTPConnection, status: int, reason: Words, headers: Mapping[str, str]) -> Response:
    """A key can't go as plain text, so it goes in `detail`, as a route's failure does."""
    if wants_keys(request):
        return JSONResponse({"detail": with_keys(reason)}, status, headers)
    return PlainTextResponse(reason, status, headers)


async def route_failure(request: Request, failure: Exception) -> Response:
    assert isinstance(failure, HTTPException)
    if wants_keys(request):
        return JSONResponse({"detail": with_keys(failure.detail)}, failure.status_code, failure.headers)
    return await http_exception_handler(request, failure)
